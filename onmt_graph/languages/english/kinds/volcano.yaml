kind: volcano
implies: thing single place
evidence: [eruption elevation, eruption country, eruption type, volcano_type elevation,
  volcano_type country, eruption_year country]
fields:
  - {name: name, takes: text, headers: [name, volcano name, volcano]}
  - {name: volcano_type, takes: text, headers: [volcano type, primary volcano type], role: kind, categories: {Shield: shield volcano, Shield(s): shield volcano, Stratovolcano: stratovolcano, Stratovolcano(es): stratovolcano, Submarine: submarine volcano, Complex: complex volcano, Compound: compound volcano, Pyroclastic cone(s): pyroclastic cone, Lava dome(s): lava dome, Fissure vent(s): fissure vent, Caldera(s): caldera, Maar(s): maar, Complex(es): complex volcano}}
  - {name: type, takes: text, headers: [type, morphology], role: kind, categories: {Shield: shield volcano, Stratovolcano: stratovolcano, Submarine: submarine volcano, Complex: complex volcano}}
  - {name: region, takes: text, headers: [region], say: "belongs to the region “{}”", rank: 5}
  - {name: subregion, takes: text, headers: [subregion], title: subregion, rank: 8}
  - city location county state country continent
  - {name: elevation, takes: amount, headers: [elevation, height, summit elevation, elev, altitude], say: "has a summit elevation of {}", rank: 5}
  - {name: eruption, headers: [last eruption, last known eruption, last erupted, latest eruption], say: "last erupted on {}", rank: 6}
  - {name: eruption_year, headers: [last eruption year], say: "last erupted in {}", rank: 6, type: year}
  - {name: eruptions, takes: number, headers: [eruptions, number of eruptions], say: "has had {} eruptions", rank: 6}
  - {name: vei, takes: number, headers: [vei, volcanic explosivity index], title: Volcanic Explosivity Index, rank: 7}
  - {name: status, takes: text, headers: [status, activity, activity status], say: "is listed as {lower}", rank: 6}
  - {name: rock, takes: text, headers: [dominant rock type, rock type, major rock 1], title: main rock type, rank: 7}
  - {name: setting, takes: text, headers: [tectonic setting, tectonic settings], title: tectonic setting, rank: 7}
  - {name: evidence, takes: text, headers: [activity evidence, evidence category], title: evidence of activity, rank: 8}
  - {name: number, headers: [volcano number, number], title: catalogue number, rank: 9, type: string}
  - latitude longitude coordinates object_id global_id geometry timezone
  - {name: near, takes: amount, headers: [population within 10, population within 10km], say: "has {} living within 10 km", rank: 8, unit: people}
  - {name: wider, takes: amount, headers: [population within 30, population within 30km], say: "has {} living within 30 km", rank: 8, unit: people}
  - {name: far, takes: amount, headers: [population within 100, population within 100km], say: "has {} living within 100 km", rank: 8, unit: people}
  - {name: close, takes: amount, headers: [population within 5, population within 5km], say: "has {} living within 5 km", rank: 8, unit: people}
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {volcano: Mount Sarn, country: Peru, type: Stratovolcano, elevation_m: 5120, last eruption: 1987}
    text: >-
      Mount Sarn is a stratovolcano in Peru. It has a summit elevation of 5,120 m and last erupted
      in 1987.
