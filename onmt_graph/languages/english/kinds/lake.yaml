kind: lake
implies: thing single place
evidence: [max_depth elevation area, max_depth elevation area_number, mean_depth elevation area,
  mean_depth elevation area_number, inflow outflow, shore acres, shore area, max_depth acres,
  max_depth volume, max_depth outflow]
fields:
  - {name: name, takes: text, headers: [name, lake, lake name]}
  - {name: type, takes: text, headers: [type, lake type, water type], before: "{lower}", title: type}
  - city location county state region country continent area area_number acres hectares
  - {name: max_depth, takes: amount, headers: [max depth, maximum depth, depth max, deepest point], say: "reaches a depth of {}", rank: 6}
  - {name: mean_depth, takes: amount, headers: [mean depth, average depth, avg depth], title: average depth, rank: 6}
  - {name: depth, takes: quantity, headers: [depth], say: "is {} deep", rank: 6}
  - {name: depth_number, takes: number, headers: [depth], title: depth, rank: 6}
  - {name: length, takes: quantity, headers: [length, max length], say: "is {} long", rank: 6}
  - {name: length_number, takes: number, headers: [length, max length], title: length, rank: 6}
  - {name: width, takes: quantity, headers: [width, max width], say: "is {} wide", rank: 6}
  - {name: width_number, takes: number, headers: [width, max width], title: width, rank: 6}
  - {name: volume, takes: amount, headers: [volume, water volume], title: volume, rank: 6}
  - {name: cubic, takes: number, headers: [volume km3, volume km], say: "holds {} of water", rank: 6, unit: km³}
  - {name: shore, takes: amount, headers: [shoreline, shore length, shoreline length, shore], title: shoreline, rank: 6}
  - {name: elevation, takes: amount, headers: [elevation, surface elevation, altitude], say: "lies at an elevation of {}", rank: 6}
  - {name: inflow, takes: text, headers: [inflow, inflows, primary inflows], say: "is fed by {}", rank: 7}
  - {name: outflow, takes: text, headers: [outflow, outflows, primary outflows], say: "drains into {}", rank: 7}
  - {name: islands, takes: number, headers: [islands, number of islands], say: "has {} islands", rank: 7}
  - {name: fish, takes: text, headers: [fish species, fish], say: "is home to {lower}", rank: 7}
  - latitude longitude coordinates object_id global_id geometry timezone
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {lake: Lake Orrin, type: Glacial, country: Finland, area_km2: 84.2, max_depth_m: 61, elevation_m: 112}
    text: >-
      Lake Orrin is a glacial lake in Finland. It covers 84.2 km² and reaches a depth of 61 m. The
      lake lies at an elevation of 112 m.
