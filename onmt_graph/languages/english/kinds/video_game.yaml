kind: video game
called: [computer game, videogame]
implies: thing single
evidence: [platform genre publisher, platform genre developer, platform global_sales, developer publisher,
  platform esrb, platform metascore, game platform, game developer, game genre year, game genre released,
  developer playtime, platform genre critics, name developer genre released, name developer genre year,
  name positive negative, name platform user_score, name platform genre editors_choice, name console genre,
  console global_sales, console metascore, game console, console esrb, name platform genre year, game genre rating]
subject: ["{game}", "{name}"]
fields:
  - {name: game, headers: [game, game name, game title], type: string}
  - {name: name, headers: [name, title], type: string}
  - {name: year, takes: date, headers: [release year, year, year of release, released year, year released,
     launch year, yr], say: "was released in {}", rank: 1, before: "{}"}
  - {name: genre, takes: text, headers: [genre, genres, main genre, game genre, genre s, primary genre], title: genre,
     rank: 2, before: "{lower}", delimiter: "|;,", categories: {Misc: miscellaneous, Platformer: platform, Shooter: shooter,
     RPG: role-playing}}
  - {name: console, takes: text, headers: [console, consoles, release console], say: "is available on {}", rank: 3,
     after: "for {}"}
  - {name: platform, takes: text, headers: [platform, platforms, system, platform s, initial platform], say: "is available on {}", rank: 3,
     after: "for {}"}
  - {name: developer, takes: text, headers: [developer, developers, developed by, studio, dev, developer s, team,
     developer name, game developer], say: "was developed by {}", rank: 3, format: code}
  - {name: publisher, takes: text, headers: [publisher, publishers, published by, publisher s, publisher name,
     game publisher], say: "was published by {}", rank: 3, format: code}
  - {name: released, takes: date, headers: [release date, released, date released, date of release, released on,
     publication date, initial release date, first release date, launch date, original release date],
     say: "was released on {}", rank: 4}
  - {name: series, takes: text, headers: [series, franchise, game series], say: "is part of the {} series", rank: 5}
  - {name: engine, takes: text, headers: [engine, game engine], say: "was built with {}", rank: 5}
  - {name: modes, takes: text, headers: [game mode, game modes, modes, mode], say: "offers {lower} play", rank: 5}
  - {name: players, headers: [players, max players, number of players, no of players, no players, number players,
     num players], say: "supports {} players", rank: 5}
  - {name: multiplayer, takes: flag, headers: [multiplayer], say: has a multiplayer mode / has no multiplayer mode,
     rank: 5}
  - {name: online, takes: flag, headers: [online], say: can be played online / cannot be played online, rank: 5}
  - {name: esrb, takes: text, headers: [esrb rating, esrb], say: "has an ESRB rating of {}", rank: 5}
  - {name: pegi, headers: [pegi, pegi rating], say: "has a PEGI rating of {}", rank: 5}
  - {name: age_rating, takes: text, headers: [age rating, content rating, rating], say: "is rated {}", rank: 5}
  - {name: required_age, takes: number, headers: [required age], title: minimum age, rank: 5}
  - {name: features, takes: text, headers: [categories, features], say: "is filed under {}", rank: 6}
  - {name: tags, takes: text, headers: [tags, steamspy tags, popular tags], say: "is tagged {}", rank: 8}
  - {name: achievements, takes: number, headers: [achievements], say: "has {} achievements", rank: 6}
  - {name: playtime, takes: amount, headers: [average playtime, playtime, average playtime forever],
     title: average playtime, rank: 6}
  - {name: median_playtime, takes: amount, headers: [median playtime, median playtime forever],
     title: median playtime, rank: 6}
  - {name: owners, headers: [owners, estimated owners], say: "has {} owners", rank: 6}
  - {name: global_sales, takes: amount, headers: [global sales, total sales, worldwide sales],
     say: "has global sales of {}", rank: 6}
  - {name: na_sales, takes: amount, headers: [na sales, north america sales, north american sales],
     say: "has sales of {} in North America", rank: 6}
  - {name: eu_sales, takes: amount, headers: [eu sales, europe sales, european sales],
     say: "has sales of {} in Europe", rank: 6}
  - {name: pal_sales, takes: amount, headers: [pal sales], say: "has sales of {} in the PAL region", rank: 6}
  - {name: jp_sales, takes: amount, headers: [jp sales, japan sales], say: "has sales of {} in Japan", rank: 6}
  - {name: other_sales, takes: amount, headers: [other sales, rest of world sales], say: "has sales of {} elsewhere",
     rank: 6}
  - {name: copies, takes: number, headers: [copies sold, units sold, total shipped, total copies sold],
     say: "has sold {} copies", rank: 6}
  - rank metascore
  - {name: critics, takes: number, headers: [critic score, critics score, critic rating], title: critic score,
     rank: 7}
  - {name: critic_count, takes: number, headers: [critic count, critics count, number of critics],
     say: "has been reviewed by {}", rank: 7, unit: critics}
  - {name: user_score, takes: number, headers: [user score, user review, userscore, users score, user rating score],
     title: user score, rank: 7, missingValues: ["", tbd, N/A, NA, NaN]}
  - {name: user_count, takes: number, headers: [user count], say: "has been rated by {}", rank: 7, unit: users}
  - {name: positive, takes: number, headers: [positive ratings, positive, positive reviews],
     say: "has {} positive ratings", rank: 7}
  - {name: negative, takes: number, headers: [negative ratings, negative, negative reviews],
     say: "has {} negative ratings", rank: 7}
  - average
  - {name: rating, takes: number, headers: [rating, user rating, star rating, stars, score], title: rating, rank: 7}
  - {name: ratings, takes: number, headers: [ratings count, rating count, num ratings, number of ratings,
     no of ratings, total ratings, user rating count, rating count tot, votes, num votes], say: "has {}", rank: 7,
     unit: ratings}
  - {name: reviews, takes: number, headers: [reviews, review count, reviews count, num reviews, number of reviews,
     no of reviews, total reviews, text reviews count], say: "has {}", rank: 7, unit: reviews}
  - {name: price, takes: quantity, headers: [price, list price, retail price, cost], say: "costs {}", rank: 7}
  - bare_price
  - {name: key, headers: [appid, app id, game id], say: false}
  - {name: summary, takes: text, headers: [summary, description, short description, about the game], format: prose,
     role: prose}
  - {name: number, takes: number, headers: [number, "no"], say: "is number {} in the list", rank: 8}
  - {name: sales, takes: amount, headers: [sales], say: "has sales of {}", rank: 6}
  - {name: editors_choice, takes: flag, headers: [editors choice, editor s choice],
     say: is an Editors' Choice / is not an Editors' Choice, rank: 7}
  - {name: verdict, takes: text, headers: [score phrase, verdict, review summary, overall review],
     say: "is rated “{}”", rank: 7}
  - {name: month, takes: number, headers: [release month], title: release month, rank: 4}
  - {name: day, takes: number, headers: [release day], title: release day, rank: 4}
  - {name: date, formula: "f'{year}-{0 if month < 10 else \"\"}{month}-{0 if day < 10 else \"\"}{day}'",
     type: date, say: false}
  - {name: peak_players, takes: number, headers: [peak players, peak ccu, all time peak],
     say: "has peaked at {} players", rank: 7}
  - {name: recommendations, takes: number, headers: [recommendations], say: "has {} recommendations", rank: 7}
  - {name: dlc, takes: number, headers: [dlc count, dlcs], say: "has {}", rank: 6, unit: downloadable add-ons}
  - {name: free, takes: flag, headers: [is free, free, free to play], say: is free to play / is not free to play,
     rank: 7}
  - {name: windows, takes: flag, headers: [windows, win], say: runs on Windows / does not run on Windows, rank: 6}
  - {name: mac, takes: flag, headers: [mac, macos], say: runs on macOS / does not run on macOS, rank: 6}
  - {name: linux, takes: flag, headers: [linux], say: runs on Linux / does not run on Linux, rank: 6}
  - {name: languages, takes: text, headers: [languages, supported languages], say: "is available in {}", rank: 6}
sentences:
  - when: "month > 0 and day > 0"
    say: "It was released {date:on}."
  - when: released.year == year
    say: "It was released {released:on}."
  - say: "Its global sales are {global_sales}: {na_sales} in North America[, {eu_sales} in Europe][, {pal_sales} in the PAL region][, {jp_sales} in Japan] and {other_sales} elsewhere."
  - say: "It has a score of {critics} from {critic_count}, and {user_score} from {user_count}."
  - say: "It has a score of {critics} from {critic_count}."
  - say: "It has a score of {user_score} from {user_count}."
  - say: "It has an average rating of {average} from {ratings}[, with {reviews}]."
  - say: "It is rated {rating} from {ratings}[, with {reviews}]."
  - say: "It has {positive} positive and {negative} negative ratings."
  - say: "It has an average playtime of {playtime} and a median of {median_playtime}."
  - when: "required_age == 0"
    say: "It has no minimum age."
examples:
  - row: {name: Ember Trail, platform: PS4, year: 2018, genre: Adventure, developer: Larch Studio,
      publisher: Morden Games, metascore: 84}
    text: >-
      Ember Trail is a 2018 adventure video game for PS4 developed by Larch Studio and published by
      Morden Games. It has a Metascore of 84.
