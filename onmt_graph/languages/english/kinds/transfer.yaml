kind: signing
implies: person
evidence: [name origin destination]
fields:
  - {name: name, takes: text, headers: [player name, player, name]}
  - {name: origin, takes: text, headers: [team from, from club, club from, from club name, from team, selling club,
     old club], say: "left {}", rank: 2}
  - {name: destination, takes: text, headers: [team to, to club, club to, to club name, to team, buying club,
     new club], say: "joined {}", rank: 2}
  - {name: old_league, takes: text, headers: [league from, from league], title: former league, rank: 4}
  - {name: new_league, takes: text, headers: [league to, to league], title: new league, rank: 4}
  - {name: position, takes: text, headers: [position], say: "played as a {}", rank: 3}
  - {name: fee, takes: amount, headers: [transfer fee, fee], title: transfer fee, rank: 4}
  - {name: value, takes: amount, headers: [market value, market value in eur], say: "had a market value of {}",
     rank: 5}
  - {name: season, headers: [season, transfer season], say: "moved in the {} season", rank: 3}
  - {name: date, takes: date, headers: [transfer date, date, year], say: "moved on {}", rank: 3}
  - age nationality key
sentences:
  - say: "{subject}[, a[ {age}-year-old] {position:lower},] moved from {origin}[ ({old_league})] to {destination}[ ({new_league})][ {date:on}][ in the {season} season][ for a fee of {fee}]."
examples:
  - row: {player: Tomas Reed, position: Goalkeeper, from club: Ashby Town, to club: Morden Rovers, season: 2021/22,
      fee: £2500000}
    text: >-
      Tomas Reed, a goalkeeper, moved from Ashby Town to Morden Rovers in the 2021/22 season for a
      fee of £2.5 million.
