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
    categories: {Original Screenplay: with an original screenplay, Remake: a remake of an earlier one, Based on Play: based on a play,
      Spin-Off: spun off from an earlier work, Based on Book/Short Story: adapted from a literary work, Based on Toy: based on a toy,
      Based on Real Life Events: based on real events, Based on TV: based on a television show, Based on Game: based on a game,
      Based on Comic/Graphic Novel: based on a comic, Traditional/Legend/Fairytale: based on a traditional tale,
      Based on Short Film: based on a short film, Based on Musical/Opera: based on a work of musical theatre, Disney Ride: based on a Disney ride,
      Based on Magazine Article: based on a magazine article, Based on Factual Book/Article: based on a work of non-fiction}
sentences:
  - say: "{Title} is a {Major Genre:lower} film[ by {Director}][, {Source}]."
  - say: "{Title} is a film by {Director}[, {Source}]."
  - say: "{Title} is a film[, {Source}]."
  - say: "Rated {MPAA Rating}, it was released[ by {Distributor}] on {Release Date}[ and runs for {Running Time min}]."
  - say: "It was released[ by {Distributor}] on {Release Date}[ and runs for {Running Time min}]."
  - when: row["Worldwide Gross"] > row["US Gross"]
    say: "Made for {Production Budget:short}, the film grossed ${Worldwide Gross:number} worldwide, including ${US Gross:number} in the US."
  - say: "Made for {Production Budget:short}, the film grossed {US Gross:short} in the US."
  - say: "Its budget was {Production Budget:short}."
  - say: "It scores {IMDB Rating} on IMDb[ from {IMDB Votes} votes][, and {Rotten Tomatoes Rating} on Rotten Tomatoes]."
  - say: "It scores {Rotten Tomatoes Rating} on Rotten Tomatoes."
rest: omit
