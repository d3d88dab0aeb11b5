subject: Song Clean
fields:
  - {name: PlayCount, unit: times}
  - {name: ARTIST CLEAN, categories: {Rolling Stones: the Rolling Stones, Eagles: the Eagles, Scorpions: the Scorpions}}
sentences:
  - say: "“{Song Clean}” is a song by {ARTIST CLEAN}[, released in {Release Year}]."
  - when: PlayCount > 2
    say: "The classic rock stations in the survey played it {PlayCount}."
  - when: PlayCount == 2
    say: The classic rock stations in the survey played it twice.
  - when: PlayCount == 1
    say: The classic rock stations in the survey played it once.
  - when: PlayCount == 0
    say: None of the classic rock stations in the survey played it.
rest: omit
