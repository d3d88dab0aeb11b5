kind: library
called: [public library]
implies: thing single place
evidence: [circulation visits, circulation address, collection address, collection visits,
  library_type city, library_type address]
fields:
  - {name: name, takes: text, headers: [name, library name, library, branch name, branch, library branch]}
  - {name: inception, takes: date, headers: [inception], say: "was founded on {}", rank: 4}
  - {name: library_type, takes: text, headers: [library type], before: "{lower}", title: type}
  - {name: type, takes: text, headers: [type], say: "is listed under “{}”", rank: 5}
  - {name: system, takes: text, headers: [library system, system], say: "is part of {}", rank: 5}
  - address neighbourhood city location county state region country continent postcode founded
  - established built opened renovated
  - {name: collection, takes: number, headers: [collection size, volumes, holdings, total collection], say: "holds {} items", rank: 5}
  - {name: books, takes: number, headers: [books, number of books, book count], say: "holds {} books", rank: 5}
  - {name: circulation, takes: number, headers: [circulation, total circulation, loans, checkouts], say: "has recorded {} loans", rank: 6}
  - {name: visits, takes: number, headers: [visits, library visits], say: "has recorded {} visits", rank: 6}
  - {name: members, takes: number, headers: [members, registered users, registered borrowers, cardholders], say: "has {} registered users", rank: 6}
  - {name: computers, takes: number, headers: [computers, public computers], say: "has {} computers", rank: 6}
  - {name: rooms, takes: number, headers: [meeting rooms, study rooms], say: "has {} bookable rooms", rank: 6}
  - {name: served, takes: number, headers: [population served, service population], say: "serves a population of {}", rank: 6}
  - {name: floor_area, takes: amount, headers: [floor area], title: floor area, rank: 6}
  - annual_visitors visitors fee free accessible step_free ada parking toilets wifi amenities
  - latitude longitude coordinates object_id global_id geometry elevation timezone hours phone email
  - website
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {library: Denby Central Library, address: 3 Market Street, city: Denby, opened: 1928, collection size: 84000, wifi: yes}
    text: >-
      Denby Central Library is at 3 Market Street, Denby and opened in 1928. It holds 84,000 items
      and has Wi-Fi.
