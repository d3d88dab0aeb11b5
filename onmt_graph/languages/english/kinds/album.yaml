kind: album
called: [extended play, studio album, live album, compilation album]
implies: thing single
evidence: [album artist year, album artist released, album artist genre, album artist rank, album artist sales,
  artist tracks, artist catalogue year, artist label format, album artist label, album artist rating, tracks released,
  tracks year duration, tracks year length, album year peak, album year genre, album peak weeks, album artist score,
  album artist price]
subject: "{album}"
fields:
  - {name: album, headers: [album, album name, album title, release name], type: string}
  - {name: artist, takes: text, headers: [artist, artists, artist name, album artist, band, performer, band name,
     artist s, artists name, band artist, performers, group, album artists], say: "was recorded by {}", rank: 2,
     after: "by {}"}
  - {name: genre, takes: text, headers: [genre, genres, primary genre, primary genres, main genre], title: genre,
     rank: 2, before: "{lower}", delimiter: "|;,"}
  - {name: subgenre, takes: text, headers: [subgenre, subgenres, sub genre, style, styles, secondary genres],
     say: "is classed as {lower}", rank: 5, delimiter: "|;,"}
  - {name: year, takes: date, headers: [release year, year, year of release, released year, year released, yr,
     album year, original release year], say: "was released in {}", rank: 1, before: "{}"}
  - {name: released, takes: date, headers: [release date, released, date released, date of release, released on,
     publication date], say: "was released on {}", rank: 4}
  - {name: label, takes: text, headers: [label, record label, labels, record company, company, label s],
     say: "was released by {}", rank: 4}
  - producer
  - {name: type, takes: text, headers: [album type, release type, type], say: "is listed as a {lower} release",
     rank: 5, categories: {album: full-length, EP: extended-play}}
  - {name: format, takes: text, headers: [format, media], title: format, rank: 6}
  - {name: country, takes: text, headers: [country], say: "comes from {}", rank: 5}
  - {name: tracks, takes: number, headers: [tracks, total tracks, number of tracks, track count, num tracks,
     no of tracks, number of songs, song count, songs, num songs, no of songs, total songs, tracks count],
     say: "has {} tracks", rank: 5}
  - {name: duration, takes: quantity, headers: [duration, length, album length, runtime, total length,
     total duration], say: "runs for {}", rank: 5}
  - {name: length, takes: text, headers: [duration, length, album length, runtime, total length, total duration],
     say: "runs for {}", rank: 5}
  - {name: rank, takes: number, headers: [rank, ranking, position, number, ranking position, pos, chart rank],
     say: "is ranked number {}", rank: 6}
  - {name: peak, takes: number, headers: [peak position, peak chart position, chart peak, peak, chart position,
     peak billboard position, billboard peak, highest position, peak pos], say: "peaked at number {}", rank: 6}
  - {name: weeks, takes: number, headers: [weeks on chart, weeks in chart, weeks on billboard, weeks charted,
     total weeks, wks on chart], unit: weeks, say: "spent {} on the chart", rank: 6}
  - {name: sales, takes: amount, headers: [sales, album sales, total sales], say: "has sales of {}", rank: 6}
  - {name: world_sales, headers: [worldwide sales, worldwide sales est, global sales],
     say: "has worldwide sales of {}", rank: 6}
  - {name: copies, takes: number, headers: [copies sold, units sold], say: "has sold {} copies", rank: 6}
  - {name: certification, takes: text, headers: [certification, riaa certification], say: "is certified {lower}",
     rank: 7}
  - {name: score, takes: number, headers: [score, critic score, review score, critics score, pitchfork score,
     album score], title: score, rank: 7}
  - {name: metascore, takes: number, headers: [metacritic score, metascore], title: Metascore, rank: 7}
  - {name: popularity, takes: number, headers: [popularity, spotify popularity, album popularity],
     title: popularity score, rank: 7}
  - {name: descriptors, takes: text, headers: [descriptors], say: "is described as {lower}", rank: 6}
  - {name: catalogue, headers: [catalog number, catalogue number, catalog no, cat no], title: catalogue number,
     rank: 9}
  - average
  - {name: rating, takes: number, headers: [rating, user rating, star rating, stars], title: rating, rank: 7}
  - {name: ratings, takes: number, headers: [ratings count, rating count, num ratings, number of ratings,
     no of ratings, total ratings, user rating count, rating count tot, votes, num votes], say: "has {}", rank: 7,
     unit: ratings}
  - {name: reviews, takes: number, headers: [reviews, review count, reviews count, num reviews, number of reviews,
     no of reviews, total reviews, text reviews count], say: "has {}", rank: 7, unit: reviews}
  - {name: price, takes: quantity, headers: [price, list price, retail price, cost], say: "costs {}", rank: 7}
  - bare_price
  - {name: user_score, takes: number, headers: [user score, metacritic user score, aoty user score],
     title: user score, rank: 7}
  - {name: reviewer, takes: text, headers: [reviewer, review author], say: "was reviewed by {}", rank: 8}
  - {name: claimed, takes: amount, headers: [claimed sales], say: "has claimed sales of {}", rank: 6}
  - {name: streams, takes: number, headers: [streams, total streams], say: "has {} streams", rank: 7}
sentences:
  - when: released.year == year
    say: "It was released {released:on}."
  - say: "It has an average rating of {average} from {ratings}[, with {reviews}]."
  - say: "It is rated {rating} from {ratings}[, with {reviews}]."
  - say: "It spent {weeks} on the chart, peaking at number {peak}."
examples:
  - row: {album: Salt, artist: The Low Tides, year: 2016, genre: Rock, label: Larch Records, tracks: 11,
      peak position: 4}
    text: >-
      Salt is a 2016 rock album by The Low Tides, released by Larch Records. It has 11 tracks and peaked at number
      4.
