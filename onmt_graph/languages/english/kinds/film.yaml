kind: film
called: [movie, feature film]
implies: thing single
evidence: [title director year, title director released, director runtime, director minutes, director length,
  director genre, director cast, director imdb, box_office genre, box_office year, box_office released,
  title worldwide year, title worldwide released, title worldwide budget, title domestic budget, title minutes budget,
  title format cast, original_title average released, title budget gross, title genre gross, title studio year gross,
  title format imdb, title genre film_id, title director box_office, title director budget, title director rating,
  title director country, title distributor released, title oscars year, title domestic foreign, title domestic year,
  title domestic worldwide, title film_id year, title film_id rating]
subject: ["{title}", "{name}", "{original_title}"]
fields:
  - {name: title, headers: [title, movie title, film title, movie, film, movie name, film name, primary title,
     series title, film s title, name of movie, release group], type: string}
  - name
  - {name: format, takes: text, headers: [type, title type, content type], title: type, rank: 1, role: kind,
     categories: {Movie: film, movie: film, MOVIE: film, Feature: feature film, SHOW: TV show, TV Show: TV show,
     TV Series: TV series, tvSeries: TV series, tvMovie: TV film, tvEpisode: TV episode, tvMiniSeries: TV miniseries,
     short: short film, Short: short film, Action: action film, Horror: horror film, Adventure: adventure film}}
  - {name: year, takes: date, headers: [release year, year, year of release, released year, year released, title year,
     start year, movie year, film year, year release, release yr, yr], say: "was released in {}", rank: 1,
     before: "{}"}
  - {name: genre, takes: text, headers: [genre, genres, main genre, major genre, primary genre, film genre,
     movie genre, genre names, genre s, genre list, genres list, genre 1, genre1], title: genre, rank: 2,
     before: "{lower}", delimiter: "|;,", categories: {Sci-Fi: sci-fi, Film-Noir: film noir,
     Thriller/Suspense: suspense thriller, Biography: biographical, History: historical, Thriller: thriller,
     Animation: animated, Children: children's, Sport: sports}}
  - {name: main_genre, takes: text, headers: [main genre, primary genre], say: "has {lower} as its main genre", rank: 5}
  - {name: director, takes: text, headers: [director, directors, directed by, director name, director s,
     film director, directors name, dir, director 1, filmmaker, movie director, directors names],
     say: "was directed by {}", rank: 2, delimiter: "|;,"}
  - {name: released, takes: date, headers: [release date, released, date released, date of release, released on,
     publication date, premiere, premiere date, original release date, theatrical release date, release,
     us release date, release date theaters, in theaters date, opening date, date of release us],
     say: "was released on {}", rank: 4}
  - {name: released_text, takes: text, headers: [release date, released], say: "was released on {}", rank: 4}
  - {name: distributor, takes: text, headers: [distributor, distributed by, distribution company, distributors,
     distributor s, distributing studio], say: "was distributed by {}", rank: 4}
  - {name: runtime, takes: quantity, headers: [runtime, running time, run time, duration, length, movie length,
     film length], say: "runs for {}", rank: 5, categories: {1 Season: one season, 2 Seasons: 2 seasons,
     3 Seasons: 3 seasons, 4 Seasons: 4 seasons, 5 Seasons: 5 seasons}}
  - {name: minutes, takes: number, headers: [runtime, running time, run time, duration, length], title: running time,
     rank: 5, missingValues: ["", "0", "0.0", NA, N/A, NaN, nan, "null", "NULL", None, Unknown, "-", "?", \N]}
  - {name: length, takes: text, headers: [runtime, running time, run time, duration, length], say: "runs for {}",
     rank: 5, categories: {1 Season: one season, 2 Seasons: 2 seasons, 3 Seasons: 3 seasons, 4 Seasons: 4 seasons,
     5 Seasons: 5 seasons}}
  - {name: in_minutes, takes: number, headers: [minutes, mins, runtime minutes, duration minutes],
     say: "runs for {} minutes", rank: 5}
  - {name: source, takes: text, headers: [source material, based on, source, adapted from], say: "is based on {}",
     rank: 6, categories: {Original Screenplay: an original screenplay, Remake: an earlier film,
     Based on Book/Short Story: a book or short story, Based on Play: a play, Based on Real Life Events: real events,
     Based on TV: a television programme, Based on Comic/Graphic Novel: a comic or graphic novel,
     Based on Game: a game, Based on Short Film: a short film, Based on Musical/Opera: a musical or opera,
     Based on Magazine Article: a magazine article, Traditional/Legend/Fairytale: a traditional tale}}
  - {name: creative_type, takes: text, headers: [creative type], say: "is classed as {lower}", rank: 5}
  - {name: franchise, takes: text, headers: [franchise, collection name, collection, belongs to collection,
     film series], say: "is part of {}", rank: 5}
  - {name: cinematographer, takes: text, headers: [cinematographer, cinematography, director of photography],
     say: "was shot by {}", rank: 5}
  - {name: editor, takes: text, headers: [editor, edited by, film editor], say: "was edited by {}", rank: 5}
  - {name: budget, headers: [budget, production budget, movie budget, estimated budget, film budget],
     say: "had a budget of {}", rank: 6, missingValues: &unknown ["", "0", "0.0", $0, NA, N/A, n/a, "#N/A", NaN, nan,
     "null", "NULL", None, Unknown, unknown, "-", –, —, "?", \N]}
  - {name: box_office, headers: [box office, box office gross, box office revenue, box office collection,
     box office earnings], say: "took {} at the box office", rank: 6,
     missingValues: *unknown}
  - {name: gross, headers: [gross, total gross, lifetime gross, gross earnings, gross revenue, revenue, gross income,
     gross collection, earnings], say: "grossed {}", rank: 6, missingValues: *unknown}
  - {name: worldwide, headers: [worldwide gross, worldwide, world gross, global gross, worldwide box office,
     worldwide gross income, gross worldwide, world wide sales, worldwide lifetime gross, worldwide collection,
     global box office, total worldwide gross, box office worldwide, worldwide revenue, gross world wide,
     worldwide sales, world sales], say: "grossed {} worldwide", rank: 6,
     missingValues: *unknown}
  - {name: domestic, headers: [domestic gross, domestic, domestic box office, domestic sales, dom gross, domgross,
     domestic lifetime gross, domestic total gross, box office domestic, domestic collection, domestic revenue,
     dom sales], say: "grossed {} domestically", rank: 6,
     missingValues: *unknown}
  - {name: us_gross, headers: [us gross, usa gross income, gross usa, us box office, gross us canada,
     box office us canada, us canada gross, us and canada gross, gross in us], say: "grossed {} in the US", rank: 6,
     missingValues: *unknown}
  - {name: foreign, headers: [foreign gross, international gross, foreign, international, overseas gross,
     international sales, international box office, int gross, intl gross, overseas, foreign lifetime gross,
     box office other, international revenue], say: "grossed {} internationally", rank: 6,
     missingValues: *unknown}
  - {name: opening, headers: [opening weekend, opening weekend gross, opening gross, opening, open weekend,
     domestic opening, opening weekend usa, opening revenue], say: "took {} on its opening weekend", rank: 6,
     missingValues: *unknown}
  - {name: dvd, headers: [us dvd sales], say: "made {} from DVD sales in the US", rank: 6}
  - {name: profit, headers: [profit], say: "made a profit of {}", rank: 6}
  - {name: theatres, takes: number, headers: [theaters, theatres, cinemas, num theaters, number of theaters,
     theater count, total theaters, max theaters],
     say: "was shown in {} cinemas", rank: 6}
  - {name: oscars, takes: number, headers: [oscars, oscars won, oscar wins, academy awards], say: "won {} Oscars",
     rank: 7}
  - {name: awards, takes: number, headers: [awards, awards won, wins], say: "won {} awards", rank: 7}
  - {name: nominations, takes: number, headers: [nominations, award nominations, noms, nominations count,
     total nominations], say: "received {} nominations", rank: 7}
  - {name: adult, headers: [adult, is adult], say: is classed as an adult film / is not classed as an adult film,
     rank: 8, type: boolean}
  - {name: status, takes: text, headers: [status], say: "is listed as {lower}", rank: 8}
  - star1 star2 star3 star4 writer producer composer studio
  - {name: country, takes: text, headers: [country, countries, country of origin, origin country,
     production countries, production country, countries of origin, origin], say: "comes from {}", after: "from {}",
     rank: 5, delimiter: "|;,/"}
  - language english_title listed added platform netflix hulu prime disney imdb
  - imdb_text imdb_votes
  - {name: rating, takes: number, headers: [rating, user rating, score, user score, audience rating, movie rating,
     my rating, your rating, star rating, ratings, users rating, viewer rating], title: rating, rank: 7}
  - {name: average, takes: number, headers: [vote average, average rating, avg rating, avg vote, mean rating,
     weighted average vote, av rating, averagerating, average vote, user average, weighted average],
     title: average rating, rank: 7}
  - {name: votes, takes: number, headers: [votes, vote count, num votes, no of votes, number of votes,
     num voted users, total votes, scored by, numvotes, votes count, rating count, ratings count, number of ratings,
     num ratings, no of ratings, user votes, num of votes], say: "has received {}", rank: 7, unit: votes}
  - tomatoes audience critics metascore tmdb popularity age_limit
  - {name: rank, takes: number, headers: [rank, ranking, position], say: "is ranked number {}", rank: 7}
  - keywords tagline
  - {name: film_id, headers: [movie id, film id, movieid], say: false}
  - {name: key, headers: [imdb id, tconst, imdb title id, show id, tmdb id, anime id, mal id],
     say: false}
  - poster
  - {name: plot, takes: text, headers: [overview, plot, synopsis, description, summary, plot summary, storyline],
     format: prose, role: prose}
  - {name: certificate, takes: text, headers: [mpaa rating, film rating, certificate, certification, content rating,
     age rating, rated, mpaa, age certification, rating, maturity rating, censor], say: "is rated {}", rank: 5,
     type: string}
  - {name: gross_millions, takes: number, headers: [revenue millions, gross millions, revenue in millions,
     gross in millions], say: "grossed {} million", rank: 6}
  - {name: number, takes: number, headers: [number, "no"], say: "is number {} in the list", rank: 8}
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
  - {name: adjusted, headers: [inflation adjusted gross, adjusted gross, gross adjusted, revenue adj,
     adjusted for inflation, adj lifetime gross], say: "grossed {} after adjusting for inflation", rank: 6,
     missingValues: *unknown}
  - {name: original_title, takes: text, headers: [original title, original name, native title], say: false,
     type: string}
  - {name: other_title, formula: "original_title if original_title != title else ''", type: string,
     say: "was originally titled {}", rank: 8}
  - {name: about, takes: text, headers: [subject], say: "is about {}", rank: 5}
  - {name: profitability, takes: amount, headers: [profitability], title: profitability figure, rank: 7}
  - {name: roi, takes: amount, headers: [roi, return on investment], title: return on investment, rank: 7}
  - {name: tickets, takes: number, headers: [tickets sold, admissions, est tickets], say: "sold {} tickets", rank: 6}
  - {name: oscar_nominations, takes: number, headers: [oscar nominations, oscars nominated,
     academy award nominations], say: "received {}", rank: 7, unit: Oscar nominations}
  - {name: stars, takes: number, headers: [stars], say: "is rated {} stars", rank: 7}
  - {name: bechdel, takes: text, headers: [bechdel, bechdel test, bechdel result], say: "is recorded as {} the Bechdel test",
     rank: 7, categories: {PASS: passing, Pass: passing, pass: passing, FAIL: failing, Fail: failing, fail: failing}}
  - {name: cinema_score, takes: text, headers: [cinema score, cinemascore], title: CinemaScore, rank: 7}
  - {name: aspect, headers: [aspect ratio], say: "has an aspect ratio of {}", rank: 8}
  - {name: colour, takes: text, headers: [color, colour], say: "is in {lower}", rank: 8, categories: {Color: colour,
     Black and White: black and white}}
  - {name: site, takes: text, headers: [site, imdb link, movie imdb link], say: false}
  - {name: international, headers: [intgross], title: international gross, rank: 6}
  - {name: opening_theatres, takes: number, headers: [opening theaters, theaters open week, open theaters],
     say: "opened in {} cinemas", rank: 6}
sentences:
  - when: "status == 'Released'"
    say: "It was released {released:on}."
  - when: released.year == year
    say: "It was released {released:on}."
  - say: "It stars {star1}[, {star2}][, {star3}] and {star4}."
  - say: "It stars {star1}[, {star2}] and {star3}."
  - say: "It stars {star1} and {star2}."
  - when: worldwide % 100000 == 0
    say: "It grossed {worldwide} worldwide[ ({us_gross} in the US)][ ({domestic} domestically[ and {foreign} internationally])] on a budget of {budget}."
  - say: "It grossed {worldwide} worldwide[ ({us_gross} in the US)][ ({domestic} domestically[ and {foreign} internationally])]."
  - say: "It grossed {domestic} domestically[ and {foreign} internationally][ on a budget of {budget}]."
  - say: "It took {box_office} at the box office on a budget of {budget}."
  - when: gross % 100000 == 0
    say: "It grossed {gross} on a budget of {budget}."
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
  - say: "It grossed {gross}, or {adjusted} after adjusting for inflation."
examples:
  - row: {title: Night Ferry, genre: Drama, director: Ines Varga, year: 2019, runtime (min): 94}
    text: >-
      Night Ferry is a 2019 drama film directed by Ines Varga. It runs for 94 minutes.
  - row: {title: The Salt Road, genres: "Action, Sci-Fi", release date: 2011-06-03, budget: $12000000,
      worldwide gross: $48500000, imdb rating: 6.8, imdb votes: 20417}
    text: >-
      The Salt Road is an action and sci-fi film, released on 3 June 2011. It grossed $48.5 million
      worldwide on a budget of $12 million. The film has an IMDb rating of 6.8 from 20,417 votes.
