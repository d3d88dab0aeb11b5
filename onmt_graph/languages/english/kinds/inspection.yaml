kind: establishment
implies: thing single place
evidence: [name inspected result, name inspected score, name inspected grade, name inspected violation]
fields:
  - {name: name, headers: [dba name, dba, business name, restaurant name, facility name, establishment name, name]}
  - {name: type, takes: text, headers: [facility type, business type, establishment type], role: kind, rank: 1}
  - {name: cuisine, takes: text, headers: [cuisine description, cuisine], say: "is listed under {} for cuisine",
     rank: 4}
  - {name: inspected, takes: date, headers: [inspection date, date of inspection, last inspection date],
     say: "was inspected on {}", rank: 5}
  - {name: inspection, takes: text, headers: [inspection type], title: inspection type, rank: 5}
  - {name: result, takes: text, headers: [results, result, inspection result], title: inspection result, rank: 5}
  - {name: score, takes: number, headers: [inspection score, score], title: inspection score, rank: 5}
  - {name: grade, takes: text, headers: [grade], say: "was graded {}", rank: 5}
  - {name: violation, takes: text, headers: [violation description, violations, violation], say: "was cited for “{}”",
     type: string, rank: 6}
  - {name: risk, takes: text, headers: [risk, risk category, risk level], say: "is classed as {}", rank: 7}
  - {name: id, headers: [inspection id, business id], say: false}
  - address city district state postcode phone latitude longitude
sentences:
  - say: "It was inspected {inspected:on}[ ({inspection:lower})][, with the result “{result:lower}”][, scoring {score}][, and was graded {grade}]."
  - say: "It lies at latitude {latitude} and longitude {longitude}."
examples:
  - row: {business name: The Copper Pot, facility type: Restaurant, city: Bristol, inspection date: 2024-03-05, result: Pass}
    text: >-
      The Copper Pot is a restaurant in Bristol. It was inspected on 5 March 2024, with the result
      “pass”.
