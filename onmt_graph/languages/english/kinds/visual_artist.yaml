kind: artist
called: [painter]
implies: person
evidence: [name paintings nationality, name paintings movement, name art_movement]
fields:
  - {name: name, takes: text, headers: [name, artist, artist name, painter, full name]}
  - {name: nationality, takes: text, headers: [nationality], say: "is of {} nationality", rank: 3, delimiter: "|;,"}
  - {name: art_movement, takes: text, headers: [art movement], say: "is associated with {}", rank: 4, delimiter: "|;,"}
  - {name: movement, takes: text, headers: [movement, genre, style], say: "is associated with {}", rank: 4,
     delimiter: "|;,"}
  - {name: years, takes: text, headers: [years, lifespan], say: "has the dates {}", after: "({})", rank: 2}
  - {name: paintings, takes: number, headers: [paintings, number of paintings], say: "has {} listed", rank: 5,
     unit: paintings}
  - {name: work, takes: text, headers: [famous work, notable work, notable works], say: "is known for {}", rank: 5}
examples:
  - row: {name: Ines Varga, genre: Expressionism, nationality: Hungarian, paintings: 93}
    text: >-
      Ines Varga is an artist of Hungarian nationality. The artist is associated with Expressionism
      and has 93 paintings listed.
