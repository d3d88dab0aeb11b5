kind: river
implies: thing single place the
evidence: [mouth length, mouth length_number, mouth source, mouth discharge,
  length discharge basin, length_number discharge basin, length_number discharge tributary_count]
fields:
  - {name: name, takes: text, headers: [name, river, river name]}
  - {name: countries, takes: text, headers: [countries, countries crossed, flows through], say: "flows through {}", rank: 5}
  - city location county state region country continent
  - {name: length, takes: quantity, headers: [length, total length], say: "is {} long", rank: 4}
  - {name: length_number, takes: number, headers: [length, total length], title: length, rank: 4}
  - {name: second_length, takes: quantity, headers: [length], say: "measures {}", rank: 4}
  - {name: source, takes: text, headers: [source, source location, origin, headwaters], say: "has its source at {}", rank: 5}
  - {name: mouth, takes: text, headers: [mouth, outflow, flows into, empties into, river mouth], say: "flows into {}", rank: 5}
  - {name: basin, takes: amount, headers: [drainage area, basin area, basin size, drainage basin, catchment area, watershed area, basin, drainage, catchment], say: "has a drainage basin of {}", rank: 6}
  - {name: discharge, takes: amount, headers: [discharge, average discharge, avg discharge, mean discharge, average flow], title: discharge, rank: 6}
  - {name: flow, takes: number, headers: [discharge m3 s, average discharge m3 s, avg discharge m3 s, discharge m3s, discharge m s, average discharge m s], say: "has a discharge of {}", rank: 6, unit: m³/s}
  - {name: tributaries, takes: text, headers: [tributaries, major tributaries, main tributaries], say: "is fed by {}", rank: 6}
  - {name: tributary_count, takes: number, headers: [tributaries, number of tributaries], say: "has {} tributaries", rank: 6}
  - {name: cities, takes: text, headers: [cities, major cities], say: "passes {}", rank: 6}
  - {name: depth, takes: amount, headers: [max depth, maximum depth], title: maximum depth, rank: 6}
  - rank
sentences:
  - say: "It flows through {countries:the} into {mouth:the}."
  - say: "It is {length} ({second_length}) long."
examples:
  - row: {river: Toriham, country: Canada, length_km: 612, mouth: Hudson Bay, basin_area_km2: 48000}
    text: >-
      The Toriham is a river in Canada. It is 612 km long and flows into Hudson Bay. The river has a
      drainage basin of 48,000 km².
