kind: athlete
called: [olympian]
implies: person
evidence: [name sport event medal, name sport games, name event medal year, name sport medal, name sport earnings,
  name sport team born, name sport team bare_height]
fields:
  - {name: name, takes: text, headers: [athlete, athlete name, name, full name]}
  - {name: team, takes: text, headers: [team, country, nation, nationality, country name], say: "represented {}",
     rank: 2}
  - {name: noc, takes: text, headers: [noc, country code], say: "competed under the code {}", rank: 8}
  - {name: sport, takes: text, headers: [sport, sports], say: "competed in {lower}", rank: 3}
  - {name: discipline, takes: text, headers: [discipline], title: discipline, rank: 4}
  - {name: event, takes: text, headers: [event, event title, event name], say: "took part in {}", rank: 3}
  - {name: games, takes: text, headers: [games, olympics, edition], say: "competed at the {} Games", rank: 3}
  - {name: year, takes: date, headers: [year], say: "competed in {}", rank: 3}
  - {name: season, takes: text, headers: [season], title: season, rank: 8}
  - {name: city, takes: text, headers: [city, host city], say: "competed in {}", rank: 3}
  - {name: medal, takes: text, headers: [medal, medal type, medal name], say: "won a {lower} medal", rank: 4,
     type: string, categories: {GOLD: gold, SILVER: silver, BRONZE: bronze, Gold Medal: gold, Silver Medal: silver,
     Bronze Medal: bronze}}
  - sex
  - {name: age, takes: number, headers: [age], say: "was {} years old", rank: 5}
  - {name: height, takes: quantity, headers: [height], say: "was {} tall", rank: 6}
  - {name: bare_height, takes: number, headers: [height], say: "had a height of {}", rank: 6}
  - {name: weight, takes: quantity, headers: [weight], say: "weighed {}", rank: 6}
  - {name: bare_weight, takes: number, headers: [weight], say: "had a weight of {}", rank: 6}
  - {name: earnings, takes: amount, headers: [earnings, total earnings, total pay], say: "earned {}", rank: 4}
  - {name: previous, takes: number, headers: [previous year rank, previous rank],
     say: "was previously ranked number {}", rank: 7}
  - born rank row_number
sentences:
  - say: "{subject}[ ({team})], a competitor in {sport:lower}, earned {earnings}[ {year:on}][, ranking {rank:ordinal}]."
  - when: "games == f'{year} {season}'"
    say: "{subject}[, a {sex} athlete,] competed[ for {team:the}[ ({noc})]][ in {sport:lower}] at the {games} Games[ in {city}][, aged {age}]."
  - when: "sport == discipline"
    say: "{subject}[, a {sex} athlete,] competed[ for {team:the}[ ({noc})]] in {sport:lower}[ in {city}][ {year:on}][, aged {age}]."
  - say: "{subject}[, a {sex} athlete,] competed[ for {team:the}[ ({noc})]][ in {sport:lower}[ ({discipline:lower})]][ in {city}][ {year:on}][, aged {age}]."
  - when: "medal.lower().startswith(('gold', 'silver', 'bronze'))"
    say: "The athlete won {medal:lower}[ in the {event} event]."
    rank: 3
  - when: "medal.lower() in ('no medal', 'no')"
    say: "The athlete won no medal[ in the {event} event]."
    rank: 3
  - say: "The event was {event}."
    rank: 3
  - say: "The athlete was {height} tall and weighed {weight}."
    rank: 6
  - say: "The athlete had a listed height of {bare_height} and a weight of {bare_weight}."
    rank: 6
examples:
  - row: {name: Mira Osei, country: Ghana, sport: Athletics, event: Long Jump, year: 2012, city: London,
      medal: Silver}
    text: >-
      Mira Osei competed for Ghana in athletics in London in 2012. The athlete won silver in the Long Jump event.
