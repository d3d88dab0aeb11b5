kind: bridge
called: [viaduct, footbridge]
implies: thing single place
evidence: [span opened, span crosses, span carries, crosses carries, crosses length,
  crosses length_number, crosses opened, river material length, river material length_number,
  river material opened]
fields:
  - {name: name, takes: text, headers: [name, bridge name, bridge, structure name]}
  - {name: inception, takes: date, headers: [inception], say: "was built on {}", rank: 4}
  - {name: material, takes: text, headers: [material, main material], before: "{lower}", say: "is built of {lower}", rank: 1}
  - {name: design, takes: text, headers: [bridge type, type, design, structure type], before: "{lower}", title: design, rank: 2}
  - {name: river, takes: text, headers: [river], after: "over the {}", say: "crosses the {}", rank: 3}
  - {name: crosses, takes: text, headers: [crosses, spans, feature crossed, features intersected, crossing], say: "crosses {}", rank: 5}
  - {name: carries, takes: text, headers: [carries, facility carried], say: "carries {}", rank: 5}
  - {name: purpose, takes: text, headers: [purpose], before: "{lower}", title: purpose}
  - city location county state region country continent
  - {name: designer, takes: text, headers: [designer, designed by, architect, engineer], say: "was designed by {}", rank: 2}
  - {name: completed, headers: [completed, year completed, completion year, erected, year erected], say: "was completed on {}", rank: 4}
  - {name: length, takes: quantity, headers: [length, total length, structure length, bridge length], say: "is {} long", rank: 5}
  - {name: length_number, takes: number, headers: [length, total length, structure length, bridge length], title: length, rank: 5}
  - {name: span, takes: amount, headers: [main span, longest span, max span, span, span length], title: main span, rank: 6}
  - {name: width, takes: quantity, headers: [width, deck width], say: "is {} wide", rank: 6}
  - {name: width_number, takes: number, headers: [width, deck width], title: width, rank: 6}
  - {name: height, takes: quantity, headers: [height], say: "is {} high", rank: 6}
  - {name: height_number, takes: number, headers: [height], title: height, rank: 6}
  - {name: clearance, takes: amount, headers: [clearance, clearance below, vertical clearance], title: clearance, rank: 6}
  - {name: spans, takes: number, headers: [spans, number of spans], say: "has {} spans", rank: 6}
  - {name: lanes, takes: number, headers: [lanes, number of lanes], say: "has {} lanes", rank: 6}
  - {name: traffic, takes: number, headers: [daily traffic, average daily traffic, adt, aadt], say: "carries {} vehicles a day", rank: 6}
  - {name: toll, takes: flag, headers: [toll, tolled], say: "charges a toll / charges no toll", rank: 7}
  - {name: condition, takes: text, headers: [condition, overall condition], say: "is in {lower} condition", rank: 7}
  - cost built opened renovated owner operator manager status latitude longitude coordinates
  - object_id global_id geometry elevation timezone
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {name: Coroton Bridge, river: Toriham, town: Dunestow, material: timber, opened: 1943, length_m: 448}
    text: Coroton Bridge is a timber bridge over the Toriham in Dunestow. It opened in 1943 and is 448 m long.
