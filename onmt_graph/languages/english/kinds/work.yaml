kind: creative work
implies: thing single
evidence: [name artist year, name artist genre, name author year, name artist rank, name artist price,
  name genre year, name genre rating, name year rating, name genre released]
fields:
  - {name: name, headers: [title], type: string}
  - {name: artist, takes: text, headers: [artist, artist name], say: "is by {}", rank: 2}
  - {name: year, takes: date, headers: [year, release year], say: "dates from {}", rank: 3}
  - {name: released, takes: date, headers: [release date, released], say: "was released on {}", rank: 3}
  - {name: genre, takes: text, headers: [genre, genres], say: "belongs to the {lower} genre", rank: 4, delimiter: "|;,"}
  - {name: author, takes: text, headers: [author, authors, author name], say: "is by {}", rank: 2}
  - {name: label, takes: text, headers: [label, record label, company], say: "was released by {}", rank: 4}
  - {name: country, takes: text, headers: [country], say: "comes from {}", rank: 5}
  - {name: rank, takes: number, headers: [rank, ranking, position], say: "is ranked number {}", rank: 6}
  - {name: price, takes: amount, headers: [price], say: "is priced at {}", rank: 7}
  - {name: gender, takes: text, headers: [gender, artist gender], say: "is by an artist listed as {lower}", rank: 5}
  - {name: platform, takes: text, headers: [platform], say: "is available on {}", rank: 5}
  - {name: rating, takes: number, headers: [rating, score, user rating], title: rating, rank: 7}
sentences:
  - say: "{subject}[ ({year})] is by {artist} and belongs to the {genre:lower} genre."
  - say: "{subject}[ ({year})] is by {author} and belongs to the {genre:lower} genre."
  - say: "{subject}, by {artist}, dates from {year}."
  - say: "{subject}, by {author}, dates from {year}."
  - when: len(genre) > 1
    say: "{subject} is a[ {year}] blend of {genre:lower}[, released {released:on}]."
  - when: "genre[0].lower().endswith(('comedy', 'drama', 'thriller', 'western', 'romance', 'documentary', 'musical', 'mystery', 'fantasy', 'adventure', 'biography'))"
    say: "{subject} is a[ {year}] {genre:lower}[, released {released:on}]."
  - say: "{subject}[ ({year})] belongs to the {genre:lower} genre[ and was released {released:on}]."
  - say: "{subject} dates from {year}."
examples:
  - row: {title: Night Ferry, artist: Ada Quill, year: 1999, genre: Jazz}
    text: >-
      Night Ferry (1999) is by Ada Quill and belongs to the jazz genre.
