kind: production
implies: thing single
evidence: [imdb genre, imdb year, imdb_text year, imdb runtime, tomatoes year, tomatoes genre, name cast genre,
  name cast year, name genre certificate duration, name netflix hulu, name tmdb year, name length genre,
  name runtime genre, name minutes genre, name length year, name runtime year, name minutes year,
  name cast rating]
fields:
  - {name: name, headers: [title, name], type: string}
  - {name: year, takes: date, headers: [release year, year, year of release, released year, year released,
     year release, release yr, yr], say: "was released in {}", rank: 1, before: "{}"}
  - {name: genre, takes: text, headers: [genre, genres, main genre, major genre, primary genre, genre names, genre s,
     genre list, genres list, genre 1, genre1], title: genre, rank: 2, before: "{lower}", delimiter: "|;,",
     categories: {Sci-Fi: sci-fi, Film-Noir: film noir, Thriller/Suspense: suspense thriller, Thriller: thriller}}
  - {name: main_genre, takes: text, headers: [main genre, primary genre], say: "has {lower} as its main genre", rank: 5}
  - {name: runtime, takes: quantity, headers: [runtime, running time, run time], say: "runs for {}", rank: 5}
  - {name: minutes, takes: number, headers: [runtime, running time, run time], title: running time, rank: 5}
  - {name: length, takes: text, headers: [runtime, running time, run time], say: "runs for {}", rank: 5}
  - {name: released, takes: date, headers: [release date, released, premiere, date released],
     say: "was released on {}", rank: 4}
  - star1 star2 star3 star4 writer producer composer studio
  - {name: country, takes: text, headers: [country, countries, country of origin, origin country,
     production countries, production country, countries of origin, origin], say: "comes from {}", rank: 5,
     delimiter: "|;,/"}
  - language original_title english_title listed added platform netflix hulu prime disney imdb
  - imdb_text imdb_votes
  - {name: rating, takes: number, headers: [rating, user rating, score, user score, audience rating, movie rating,
     my rating, your rating, star rating, ratings, users rating, viewer rating], title: rating, rank: 7}
  - {name: average, takes: number, headers: [vote average, average rating, avg rating, avg vote, mean rating,
     weighted average vote, av rating, averagerating, average vote, user average, weighted average],
     title: average rating, rank: 7}
  - {name: votes, takes: number, headers: [votes, vote count, num votes, no of votes, number of votes,
     num voted users, total votes, scored by, numvotes, votes count, rating count, ratings count, number of ratings,
     num ratings, no of ratings, user votes, num of votes], say: "has received {}", rank: 7, unit: votes}
  - tomatoes audience critics metascore tmdb popularity certificate age_limit
  - {name: rank, takes: number, headers: [rank, ranking, position], say: "is ranked number {}", rank: 7}
  - keywords tagline
  - {name: key, headers: [imdb id, tconst, imdb title id, show id, movie id, film id, tmdb id, anime id, mal id],
     say: false}
  - poster
  - {name: plot, takes: text, headers: [overview, plot, synopsis, description, summary, plot summary, storyline],
     format: prose, role: prose}
  - {name: cast, takes: text, headers: [cast, stars, actors, starring, main cast, lead actors, cast members,
     star cast, lead actor, star, actor, lead actor actress, lead actress, actors list, top cast, casts, cast list,
     main actors, main actor, leading actor, lead], say: "stars {}", rank: 4, delimiter: "|;,"}
  - {name: voices, takes: text, headers: [voice cast, voice actors], say: "features the voices of {}", rank: 4}
  - {name: ages, takes: text, headers: [age, age group, suitable for], say: "is for ages {}", rank: 5}
  - {name: imdb_rank, takes: number, headers: [imdb rank], say: "is ranked number {} on IMDb", rank: 7}
  - {name: user_reviews, takes: number, headers: [num user for reviews, user reviews, reviews from users,
     audience count], say: "has {}", rank: 7, unit: user reviews}
  - {name: critic_reviews, takes: number, headers: [num critic for reviews, critic reviews, reviews from critics,
     tomatometer count], say: "has {}", rank: 7, unit: critics' reviews}
  - {name: locations, takes: text, headers: [filming locations, filming location], say: "was filmed in {}", rank: 5}
  - {name: services, say: false,
     formula: "['Netflix' if netflix else '', 'Hulu' if hulu else '', 'Prime Video' if prime else '', 'Disney+' if disney else '']"}
  - {name: other_services, say: false,
     formula: "['' if netflix else 'Netflix', '' if hulu else 'Hulu', '' if prime else 'Prime Video', '' if disney else 'Disney+']"}
  - {name: duration, takes: amount, headers: [duration, length], title: running time, rank: 5}
sentences:
  - when: len(genre) > 1
    say: "{subject} is a[ {year}] blend of {genre:lower}[ from {country:the}][, released {released:on}]."
  - when: "genre[0].lower().endswith(('comedy', 'drama', 'thriller', 'western', 'romance', 'documentary', 'musical', 'mystery', 'fantasy', 'adventure', 'biography'))"
    say: "{subject} is a[ {year}] {genre:lower}[ from {country:the}][, released {released:on}]."
  - when: "genre[0].lower() == 'animation' and len(genre) == 1"
    say: "{subject} is a[ {year}] animated production."
  - say: "It stars {star1}[, {star2}][, {star3}] and {star4}."
  - say: "It stars {star1}[, {star2}] and {star3}."
  - say: "It stars {star1} and {star2}."
  - when: "certificate.lower() in ('not rated', 'unrated', 'nr', 'ur')"
    say: "It is unrated."
  - say: "It has an IMDb rating of {imdb} from {imdb_votes}[, and scores {tomatoes} on Rotten Tomatoes]."
  - say: "It has an IMDb rating of {imdb} from {votes}[, and a Metascore of {metascore}]."
  - say: "It has an average rating of {average} from {votes}."
  - say: "It has a rating of {rating} from {votes}[, and a Metascore of {metascore}]."
  - when: "tagline.endswith(('.', '!', '?', '…'))"
    say: "Its tagline is “{tagline}”"
  - say: "Its tagline is “{tagline}”."
  - when: "netflix or hulu or prime or disney"
    say: "It is available on {services}[, but is absent from {other_services}]."
  - when: "imdb_text.startswith('tt')"
    say: "Its IMDb ID is {imdb_text}."
  - say: "It scores {imdb_text} on IMDb and {tomatoes} on Rotten Tomatoes."
  - say: "It scores {tomatoes} on Rotten Tomatoes, with an audience score of {audience}."
examples:
  - row: {title: Harbour Lights, year: 2018, genre: Comedy, imdb: 7.9, netflix: 1}
    text: >-
      Harbour Lights is a 2018 comedy. It has an IMDb rating of 7.9 and is on Netflix.
