kind: board game
called: [boardgame, tabletop game]
implies: thing single
evidence: [min_players max_players, players play_time, players bare_time, players designer, mechanics complexity,
  mechanics designer, players time_text]
fields:
  - {name: name, headers: [name, title, game, game name, primary, names, board game], type: string}
  - {name: designer, takes: text, headers: [designer, designers, designed by, boardgamedesigner],
     say: "was designed by {}", rank: 2, delimiter: "|;,"}
  - {name: year, takes: date, headers: [year published, yearpublished, year, release year, published,
     publication date], say: "was published on {}", rank: 3}
  - {name: publisher, takes: text, headers: [publisher, publishers, boardgamepublisher], say: "was published by {}",
     rank: 3, delimiter: "|;,", format: code}
  - {name: artist, takes: text, headers: [artist, artists, illustrator, boardgameartist],
     say: "was illustrated by {}", rank: 4, delimiter: "|;,"}
  - {name: category, takes: text, headers: [category, categories, boardgamecategory, genre, theme],
     say: "is filed under {}", rank: 5, delimiter: "|;,"}
  - {name: domain, takes: text, headers: [domains, domain], say: "is classed among {lower}", rank: 5,
     delimiter: "|;,"}
  - {name: mechanics, takes: text, headers: [mechanics, mechanic, boardgamemechanic, mechanisms],
     say: "involves {lower}", rank: 5, delimiter: "|;,"}
  - {name: min_players, takes: number, headers: [min players, minplayers, minimum players, minimum number of players],
     say: "needs at least {} players", rank: 4}
  - {name: max_players, takes: number, headers: [max players, maxplayers, maximum players, maximum number of players],
     say: "takes up to {} players", rank: 4}
  - {name: players, headers: [players, number of players, player count], say: "is for {} players", rank: 4}
  - {name: play_time, takes: quantity, headers: [play time, playing time, playtime, playingtime, duration, avg time,
     mfg playtime, time, game length], say: "takes {} to play", rank: 5}
  - {name: bare_time, takes: number, headers: [play time, playing time, playtime, playingtime, duration, avg time,
     mfg playtime, time, game length], title: playing time, rank: 5}
  - {name: time_text, takes: text, headers: [play time, playing time, playtime, duration], title: playing time,
     rank: 5}
  - {name: min_time, takes: amount, headers: [min playtime, minplaytime, min play time, min time],
     title: minimum playing time, rank: 5}
  - {name: max_time, takes: amount, headers: [max playtime, maxplaytime, max play time, max time],
     title: maximum playing time, rank: 5}
  - {name: age, takes: number, headers: [min age, minage, minimum age, age, mfg age rec, min age rec],
     say: "is for ages {} and up", rank: 5}
  - {name: ages, takes: text, headers: [age, ages, age range, recommended age], say: "is for ages {}", rank: 5}
  - {name: complexity, takes: number, headers: [complexity, complexity average, average weight, averageweight,
     avg weight, game weight, weight, complexity rating, avgweight], title: complexity rating, rank: 6, digits: 2}
  - {name: bgg_rank, takes: number, headers: [bgg rank], say: "is ranked number {} on BoardGameGeek", rank: 7}
  - {name: rank, takes: number, headers: [rank, board game rank], say: "is ranked number {}", rank: 7}
  - {name: geek_rating, takes: number, headers: [geek rating, bayes average, bayesaverage], title: Geek rating,
     rank: 7, digits: 2}
  - {name: owners, takes: number, headers: [owned users, owned, num owned, owners], say: "is owned by {} users",
     rank: 7}
  - {name: expansions, takes: number, headers: [expansions, number of expansions], say: "has {} expansions", rank: 6}
  - {name: average, takes: number, headers: [average rating, avg rating, mean rating, average user rating,
     average score, rating average, average], title: average rating, rank: 7, digits: 2}
  - {name: rating, takes: number, headers: [rating, user rating, star rating, stars], title: rating, rank: 7}
  - {name: ratings, takes: number, headers: [users rated, usersrated, ratings count, rating count, num ratings,
     number of ratings, no of ratings, total ratings, user rating count, rating count tot, votes, num votes,
     num user ratings, num voters, user ratings], say: "has {}", rank: 7, unit: ratings}
  - {name: reviews, takes: number, headers: [reviews, review count, reviews count, num reviews, number of reviews,
     no of reviews, total reviews, text reviews count], say: "has {}", rank: 7, unit: reviews}
  - {name: price, takes: quantity, headers: [price, list price, retail price, cost], say: "costs {}", rank: 7}
  - bare_price
  - {name: key, headers: [game id, bgg id], say: false}
  - description
  - {name: family, takes: text, headers: [family, families, boardgamefamily], say: "is grouped under {}", rank: 8,
     delimiter: "|;,"}
  - {name: expansion, takes: text, headers: [expansion, expansions, boardgameexpansion],
     say: "can be expanded with {}", rank: 8, delimiter: "|;,"}
  - {name: best, headers: [best players, best player count], say: "is best with {} players", rank: 5}
  - {name: wishing, takes: number, headers: [wishing, num wish, wishlist], say: "is on {} wish lists", rank: 8}
  - {name: plays, takes: number, headers: [num plays, numplays, plays, play count, times played], say: "has {}",
     rank: 8, unit: recorded plays}
  - {name: comment, takes: text, headers: [comment, user comment, comments, notes], say: "carries the comment “{}”",
     rank: 9, format: code}
sentences:
  - say: "It was published by {publisher}[ {year:on}]."
  - when: min_players == max_players and min_players != 1
    say: "It is for {min_players} players[ aged {age} and up][, and takes {play_time} to play]."
  - when: min_players < max_players
    say: "It is for {min_players} to {max_players} players[ aged {age} and up][, and takes {play_time} to play][, with a playing time of {bare_time}]."
  - when: min_time < max_time
    say: "Its playing time ranges from {min_time} to {max_time}."
  - say: "It has an average rating of {average} from {ratings}[, with {reviews}]."
  - say: "It is rated {rating} from {ratings}[, with {reviews}]."
  - when: plays == 0
    say: "It has no recorded plays."
  - say: "It is for {players} players[ aged {ages}], and takes {play_time} to play."
examples:
  - row: {name: Canal Barons, designer: Tomas Reed, year published: 2017, min players: 2, max players: 5,
      play time (min): 60, min age: 10, average rating: 7.6, users rated: 4210}
    text: >-
      Canal Barons is a board game designed by Tomas Reed and published in 2017. It is for 2 to 5
      players aged 10 and up, and takes 60 minutes to play. The game has an average rating of 7.60
      from 4,210 ratings.
