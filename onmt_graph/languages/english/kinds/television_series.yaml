kind: television series
called: [tv series, tv show, television show, television programme, television program, miniseries, anime]
implies: thing single
evidence: [seasons episodes, seasons network, seasons genre, seasons creator, seasons imdb, episodes genre,
  episodes network, episodes studio, first_aired network, first_aired genre, first_aired last_aired,
  first_aired average, name season average genre]
fields:
  - {name: name, headers: [title, name, show, show name, show title, series, series name, series title, tv show,
     programme, program, anime, anime name, anime title], type: string}
  - {name: format, takes: text, headers: [type, format, show type], title: type, rank: 1, role: kind,
     categories: {TV: TV series, Movie: film, Special: special, Music: music video, Scripted: scripted series,
     Reality: reality series, Documentary: documentary series, Animation: animated series, News: news programme,
     OVA: original video animation, ONA: original net animation}}
  - {name: genre, takes: text, headers: [genre, genres, main genre, major genre, primary genre, show genre,
     genre names, genre s, genre list, genres list, genre 1, genre1], title: genre, rank: 2, before: "{lower}",
     delimiter: "|;,", categories: {Sci-Fi: sci-fi, Film-Noir: film noir, Thriller/Suspense: suspense thriller,
     Biography: biographical, History: historical, Thriller: thriller,
     Animation: animated, Children: children's, Sport: sports}}
  - {name: creator, takes: text, headers: [creator, creators, created by], say: "was created by {}", rank: 2,
     delimiter: "|;,"}
  - {name: director, takes: text, headers: [director, directors, directed by], say: "was directed by {}", rank: 3}
  - {name: network, takes: text, headers: [network, networks, channel, broadcaster, original network,
     original broadcaster, original channel, tv network, original networks, web channel, tv channel],
     say: "was shown on {}", rank: 3}
  - {name: first_aired, takes: date, headers: [first air date, first aired, premiered, premiere date, premiere,
     aired from, original air date, aired date, air date, first aired date, original release, premiere year,
     first broadcast], say: "was first shown on {}", rank: 3}
  - {name: started, takes: date, headers: [start year, start date, release year, release date, year, released,
     start time, year of release, released year, year started, debut], say: "began on {}", rank: 3}
  - {name: years, takes: text, headers: [years, year, aired, original run, years aired, years active],
     title: original run, rank: 4}
  - {name: last_aired, takes: date, headers: [last air date, last aired, aired to, finale date, end year, end date,
     ended, last air year, final episode, finale, year ended], say: "was last shown on {}", rank: 4}
  - {name: seasons, takes: number, headers: [seasons, number of seasons, no of seasons, num seasons, total seasons,
     season count, no seasons, num of seasons, seasons count, n seasons], say: "has {}", rank: 5, unit: seasons}
  - {name: episodes, takes: number, headers: [episodes, number of episodes, no of episodes, num episodes,
     total episodes, episode count, eps, no episodes, num of episodes, episodes count, n episodes], say: "has {}",
     rank: 5, unit: episodes}
  - {name: runtime, takes: quantity, headers: [episode run time, episode runtime, episode duration, episode length,
     average runtime, runtime, duration], title: running time, rank: 5}
  - {name: minutes, takes: number, headers: [episode run time, episode runtime, episode duration, episode length,
     average runtime, runtime, duration], title: running time, rank: 5}
  - {name: length, takes: text, headers: [episode duration, episode length, runtime, duration], say: "runs for {}",
     rank: 5}
  - {name: status, takes: text, headers: [status], say: "is listed as {lower}", rank: 6}
  - {name: in_production, takes: flag, headers: [in production], say: is in production / is not in production,
     rank: 6}
  - {name: source, takes: text, headers: [source, source material], title: source material, rank: 6}
  - {name: members, takes: number, headers: [members], say: "is followed by {} members", rank: 8}
  - {name: favourites, takes: number, headers: [favorites, favourites], say: "has been made a favourite {} times",
     rank: 8}
  - {name: emmys, takes: number, headers: [emmys, emmy wins, emmy awards], say: "has won {} Emmys", rank: 7}
  - star1 star2 star3 star4 writer producer composer studio
  - {name: country, takes: text, headers: [country, countries, country of origin, origin country,
     production countries, production country], say: "comes from {}", rank: 5, delimiter: "|;,"}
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
  - {name: season, headers: [season number], say: "is listed for season {}", rank: 5}
  - {name: share, takes: amount, headers: [share, audience share], title: share, rank: 7}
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
  - {name: day, takes: text, headers: [aired on, air day, broadcast day, schedule days], say: "is broadcast on {}",
     rank: 6}
  - {name: host, takes: text, headers: [host, hosts, presenter, presented by], say: "is presented by {}", rank: 3}
  - {name: season_of, takes: text, headers: [premiered], say: "premiered in {}", rank: 3}
  - {name: demographic, takes: text, headers: [demographic, demographics], say: "is aimed at the {lower} demographic",
     rank: 6}
  - {name: licensors, takes: text, headers: [licensors, licensor], say: "is licensed by {}", rank: 6}
  - {name: japanese, takes: text, headers: [japanese name, title japanese, japanese title],
     say: "is known in Japanese as {}", rank: 8}
sentences:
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
  - say: "It has an average rating of {average} for season {season}."
  - when: "netflix or hulu or prime or disney"
    say: "It is available on {services}[, but is absent from {other_services}]."
  - when: "imdb_text.startswith('tt')"
    say: "Its IMDb ID is {imdb_text}."
  - say: "It scores {imdb_text} on IMDb and {tomatoes} on Rotten Tomatoes."
  - say: "It scores {tomatoes} on Rotten Tomatoes, with an audience score of {audience}."
  - when: "first_aired.year == started"
    say: "It was first shown {first_aired:on}."
examples:
  - row: {title: Harbour Lights, genre: Comedy, creator: Tomas Reed, network: Channel Nine, seasons: 3,
      episodes: 24, imdb rating: 7.9}
    text: >-
      Harbour Lights is a comedy television series created by Tomas Reed and shown on Channel Nine.
      It has 3 seasons, 24 episodes and an IMDb rating of 7.9.
