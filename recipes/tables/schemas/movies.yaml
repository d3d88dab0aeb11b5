subject: Title
fields:
  - {name: US Gross, unit: USD, missingValues: ["", "0"]}
  - {name: Worldwide Gross, unit: USD, missingValues: ["", "0"]}
  - {name: US DVD Sales, unit: USD}
  - {name: Production Budget, unit: USD}
  - {name: Rotten Tomatoes Rating, unit: "%"}
  - {name: MPAA Rating, missingValues: ["", Not Rated, Open]}
  - {name: Major Genre, categories: {Thriller/Suspense: thriller, Concert/Performance: concert}}
  - name: Source
    categories: {Original Screenplay: has an original screenplay, Remake: is a remake, Spin-Off: is a spin-off,
      Based on Book/Short Story: is based on a book or short story, Based on Play: is based on a play,
      Based on Real Life Events: is based on real events, Based on TV: is based on a television show,
      Based on Comic/Graphic Novel: is based on a comic or graphic novel, Based on Game: is based on a game,
      Traditional/Legend/Fairytale: is based on a traditional tale, Based on Short Film: is based on a short film,
      Based on Musical/Opera: is based on a musical or opera, Based on Toy: is based on a toy, Disney Ride: is based on a Disney ride,
      Based on Magazine Article: is based on a magazine article, Based on Factual Book/Article: is based on a factual book or article}
sentences:
  - say: "{Title} is a[ {Major Genre:lower}] film[ directed by {Director}] that was released[ by {Distributor}] on {Release Date}."
  - say: "It {Source}."
  - say: "It runs for {Running Time min}[ and is rated {MPAA Rating}]."
  - say: "It is rated {MPAA Rating}."
  - when: row["Worldwide Gross"] > row["US Gross"]
    say: "Made for {Production Budget:short}, the film grossed {Worldwide Gross:short} worldwide, including {US Gross:short} in the US."
  - say: "Made for {Production Budget:short}, the film grossed {US Gross:short} in the US."
  - say: "Its budget was {Production Budget:short}."
  - say: "It is rated {IMDB Rating} on IMDb[ from {IMDB Votes} votes][, and scores {Rotten Tomatoes Rating} on Rotten Tomatoes]."
  - say: "It scores {Rotten Tomatoes Rating} on Rotten Tomatoes."
rest: omit
