kind: musical artist
called: [recording artist]
implies: person
evidence: [artist listeners, name listeners, artist genre followers, name genre followers popularity,
  artist grammys]
subject: ["{artist}", "{name}"]
fields:
  - {name: artist, takes: text, headers: [artist, artist name]}
  - name
  - {name: genre, takes: text, headers: [genre, genres, main genre, primary genre], say: "plays {lower}", rank: 4,
     delimiter: "|;,"}
  - {name: origin, takes: text, headers: [country, origin, country of origin, hometown, artist country],
     say: "comes from {}", rank: 2, after: "from {}"}
  - {name: debut, headers: [debut, debut year], say: "debuted in {}", rank: 4, type: date}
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
  - row: {artist: Mira Osei, country: Ghana, genre: Jazz, monthly listeners: 482000, followers: 91300}
    text: >-
      Mira Osei is a musical artist from Ghana. The artist plays jazz, and has 482,000 monthly
      listeners and 91,300 followers.
