subject: "The {leg} leg of compressor {compressor}"
fields:
  - {name: Freq, title: number of piston-ring failures}
sentences:
  - when: Freq == 0
    say: "The {leg:lower} leg of compressor {compressor} had no piston-ring failures."
  - when: Freq == 1
    say: "The {leg:lower} leg of compressor {compressor} had one piston-ring failure."
  - say:
      - "The {leg:lower} leg of compressor {compressor}, one of four identical steam-driven compressors in the same building, had {Freq} piston-ring failures."
      - "There were {Freq} piston-ring failures in the {leg:lower} leg of {compressor}, one of four identical steam-driven compressors in the same building."
