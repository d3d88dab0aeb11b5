kind: island
implies: thing single place
evidence: [archipelago area, archipelago population]
fields:
  - {name: name, takes: text, headers: [name, island, island name]}
  - {name: archipelago, takes: text, headers: [archipelago, island group], say: "belongs to the {} group", rank: 4}
  - {name: sea, takes: text, headers: [ocean, sea, body of water, water body], say: "lies in {}", rank: 4}
  - location state region country continent area area_number area_miles area_square_km population
  - density density_km capital largest
  - {name: highest, takes: text, headers: [highest point, highest peak], title: highest point, rank: 6}
  - {name: height, takes: amount, headers: [highest point, highest elevation, max elevation], say: "rises to {}", rank: 6}
  - {name: coastline, takes: amount, headers: [coastline], title: coastline, rank: 6}
  - rank latitude longitude
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}."
examples:
  - row: {island: Great Orrin, country: Veloria, area_km2: 412, population: 9300, highest point: Mount Hale}
    text: >-
      Great Orrin is an island in Veloria. It has a population of 9,300 and covers 412 km². The
      island's highest point is Mount Hale.
