kind: voting area
implies: thing single ended
evidence: [name democrat republican]
subject: "{name}"
fields:
  - {name: name, takes: text, headers: [county name, county, precinct, district, state name, state]}
  - {name: state, takes: text, headers: [state name, state, state abbr], role: place, rank: 5}
  - {name: year, takes: date, headers: [year, election year], say: "voted in {}", rank: 3}
  - {name: democrat, takes: number, headers: [votes dem, dem votes, democrat votes, democratic votes],
     say: "cast {} Democratic votes", rank: 4}
  - {name: republican, takes: number, headers: [votes gop, gop votes, rep votes, republican votes],
     say: "cast {} Republican votes", rank: 4}
  - {name: total, takes: number, headers: [total votes, totalvotes], say: "cast {} votes in all", rank: 4}
  - {name: democrat_share, takes: amount, headers: [per dem, dem pct, dem share, dem percent],
     title: Democratic share, rank: 5}
  - {name: republican_share, takes: amount, headers: [per gop, gop pct, rep pct, rep share, rep percent],
     title: Republican share, rank: 5}
  - {name: turnout, takes: amount, headers: [turnout], title: turnout, rank: 6}
sentences:
  - say: "{subject}[, {state},] cast {republican} Republican and {democrat} Democratic votes[ {year:on}][, out of {total} in all]."
examples:
  - row: {county: Harlow County, state: Ohio, year: 2020, dem votes: 7503, rep votes: 9838, total votes: 17770}
    text: >-
      Harlow County, Ohio, cast 9,838 Republican and 7,503 Democratic votes in 2020, out of 17,770
      in all.
