subject: "The {leg} leg of compressor {compressor}"
fields:
  - {name: Freq, title: number of piston-ring failures}
sentences:
  - when: Freq == 0
    say: "{compressor}, one of four identical steam-driven compressors in the same building, had no piston-ring failures in its {leg:lower} leg."
  - when: Freq == 1
    say: "{compressor}, one of four identical steam-driven compressors in the same building, had a single piston-ring failure in its {leg:lower} leg."
  - say:
      - "{compressor}, one of four identical steam-driven compressors in the same building, had {Freq} piston-ring failures in its {leg:lower} leg."
      - "There were {Freq} piston-ring failures in the {leg:lower} leg of compressor {compressor}, one of four identical steam-driven machines in the same building."
