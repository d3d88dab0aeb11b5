subject: name
fields:
  - {name: radius, unit: km}
  - {name: density, unit: g/cm³}
  - {name: gm, unit: km³/s²}
  - {name: magnitude, type: string}
  - {name: band, formula: '"R" if "R" in magnitude else "r" if "r" in magnitude else "V" if "V" in magnitude else ""', type: string}
  - {name: brightness, formula: 'magnitude.upper().split("R")[0].split("V")[0]'}
sentences:
  - say: "{name:the} is a natural satellite of {planet}, with a mean radius of {radius}[ and a density of {density}]."
  - when: gm > 0
    say: "Its gravitational parameter is {gm}."
  - say: "It has an apparent magnitude of {brightness}[ in the {band} band][ and an albedo of {albedo}]."
  - say: "It has an albedo of {albedo}."
rest: omit
