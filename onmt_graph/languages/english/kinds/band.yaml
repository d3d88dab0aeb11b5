kind: band
called: [musical group, musical ensemble, rock group]
implies: thing single located
evidence: [band formed, band genre, name formed genre, name genre members albums]
subject: ["{band}", "{name}"]
fields:
  - {name: band, takes: text, headers: [band, band name]}
  - {name: name, takes: text, headers: [name, artist, artist name, group, group name]}
  - {name: genre, takes: text, headers: [genre, genres, style, music genre], say: "plays {lower}", rank: 1,
     before: "{lower}", delimiter: "|;,"}
  - {name: origin, takes: text, headers: [origin, country, country of origin, hometown, artist country],
     say: "comes from {}", rank: 2, after: "from {}"}
  - {name: city, takes: text, headers: [city, location of formation], say: "was formed in {}", rank: 3}
  - {name: formed, headers: [formed, year formed, formed in, formation year, formed year], say: "was formed in {}",
     rank: 3, type: date}
  - {name: founded, takes: date, headers: [founded, year founded, inception], say: "was formed in {}", rank: 3}
  - {name: debut, headers: [debut, debut year], say: "made its debut in {}", rank: 3, type: date}
  - {name: split, headers: [split, disbanded, year disbanded, split up], say: "split up in {}", rank: 8, type: date}
  - {name: members, takes: number, headers: [members, number of members, member count], say: "has {} members",
     rank: 4}
  - {name: lineup, takes: text, headers: [members, band members, lineup], say: "is made up of {}", rank: 4}
  - {name: singer, takes: text, headers: [lead singer, vocalist, singer, lead vocalist], say: "is fronted by {}",
     rank: 4}
  - {name: themes, takes: text, headers: [theme, themes, lyrical themes], say: "writes about {lower}", rank: 5}
  - {name: status, takes: text, headers: [status], say: "is listed as {lower}", rank: 7}
  - {name: albums, takes: number, headers: [albums, number of albums, studio albums, album count, num albums],
     say: "has released {} albums", rank: 5}
  - {name: label, takes: text, headers: [label, record label, labels], say: "has recorded for {}", rank: 5}
  - {name: active, takes: text, headers: [years active, active years], title: period of activity, rank: 5}
  - {name: hit, takes: text, headers: [biggest hit, top track, top song, best known song, most popular song, top hit,
     signature song], say: "is known for “{}”", rank: 5}
  - {name: listeners, takes: number, headers: [monthly listeners, spotify monthly listeners],
     say: "has {} monthly listeners", rank: 6}
  - {name: fans, takes: number, headers: [fans], say: "has {} fans", rank: 6}
  - {name: followers, takes: number, headers: [followers, spotify followers, follower count, followers total],
     say: "has {} followers", rank: 6}
  - {name: streams, takes: number, headers: [streams, total streams], say: "has {} streams", rank: 6}
  - {name: popularity, takes: number, headers: [popularity, artist popularity], title: popularity score, rank: 7}
  - {name: grammys, takes: number, headers: [grammys, grammy awards, grammy wins, grammys won],
     say: "has won {} Grammys", rank: 7}
  - {name: sold, takes: number, headers: [records sold], say: "has sold {} records", rank: 7}
  - {name: rank, takes: number, headers: [rank, ranking], say: "is ranked number {}", rank: 7}
  - {name: claimed, headers: [claimed sales], say: "has claimed sales of {}", rank: 7}
examples:
  - row: {band name: The Low Tides, genre: Rock, origin: Sweden, formed: 2004, members: 4, albums: 6}
    text: >-
      The Low Tides is a rock band from Sweden, formed in 2004. It has 4 members and has released 6 albums.
