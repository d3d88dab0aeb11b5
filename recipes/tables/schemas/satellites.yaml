subject: name
fields:
  - {name: radius, unit: km}
  - {name: density, unit: g/cm³}
  - {name: gm, unit: km³/s², missingValues: ["", "?", "0", "0.0", "0.000"]}
  - {name: magnitude, type: string}
sentences:
  - say: "{name:the} is a natural satellite of {planet}, with a mean radius of {radius}[ and a density of {density}]."
  - say: "Its gravitational parameter is {gm}."
  - say: "It has an apparent magnitude of {magnitude}[ and an albedo of {albedo}]."
  - say: "It has an albedo of {albedo}."
