kind: player
implies: person
evidence: [player team position, player team games, player team points, name team position shirt,
  name team position height, name team position bare_height, name team position height_text, player elo, name elo,
  player rank points, player goals assists, name goals assists, player team goals, player caps, player team value,
  name team value position, player position college, player position bare_height, player team age,
  player nationality position, name team position nationality, name team position college,
  name rank points nationality]
subject: ["{player}", "{name}"]
fields:
  - {name: player, takes: text, headers: [player, player name]}
  - {name: name, takes: text, headers: [name, full name, long name, short name, display name]}
  - team
  - {name: position, takes: text, headers: [position, pos, positions, player positions, primary position,
     playing role], say: "plays as a {}", rank: 2, delimiter: "|;,", categories: {QB: quarterback, WR: wide receiver,
     TE: tight end, PG: point guard, SG: shooting guard, SF: small forward, GK: goalkeeper, DF: defender,
     MF: midfielder, FW: forward, FWD: forward, PF: power forward, MID: midfielder, DEF: defender}}
  - nationality league season sex age born birthplace height height_text bare_height weight
  - bare_weight shirt college salary rank row_number key
  - {name: sport, takes: text, headers: [sport], say: "plays {lower}", rank: 2}
  - {name: games, takes: number, headers: [games, games played, gp, matches, matches played, mp, mat, appearances,
     apps], say: "appeared in {}", rank: 5, unit: games}
  - {name: points, takes: number, headers: [points, pts, ranking points], say: "has {}", rank: 5, unit: points}
  - {name: wins, takes: number, headers: [wins, won], say: "has {}", rank: 5, unit: wins}
  - {name: draws, takes: number, headers: [draws, drawn], say: "has {}", rank: 5, unit: draws}
  - {name: losses, takes: number, headers: [losses, lost], say: "has {}", rank: 5, unit: losses}
  - {name: titles, takes: number, headers: [titles], say: "has won {}", rank: 5, unit: titles}
  - {name: touchdowns, takes: number, headers: [td, tds, touchdowns], say: "recorded {}", rank: 5, unit: touchdowns}
  - {name: passing, takes: number, headers: [passing yards, pass yds], say: "recorded {}", rank: 5,
     unit: passing yards}
  - {name: rushing, takes: number, headers: [rushing yards, rush yds], say: "recorded {}", rank: 5,
     unit: rushing yards}
  - {name: receiving, takes: number, headers: [receiving yards, rec yds], say: "recorded {}", rank: 5,
     unit: receiving yards}
  - {name: receptions, takes: number, headers: [receptions, rec], say: "recorded {}", rank: 5, unit: receptions}
  - {name: interceptions, takes: number, headers: [interceptions, int], say: "recorded {}", rank: 5,
     unit: interceptions}
  - {name: aces, takes: number, headers: [aces], say: "has served {}", rank: 6, unit: aces}
  - {name: tries, takes: number, headers: [tries], say: "scored {}", rank: 5, unit: tries}
  - {name: elo, takes: amount, headers: [elo, elo rating, fide rating], title: Elo rating, rank: 6}
  - {name: hand, takes: text, headers: [hand, handedness, playing hand, preferred hand, plays], say: "plays {lower}", rank: 6, categories: {R: right-handed,
     L: left-handed, Right: right-handed, Left: left-handed}}
  - {name: turned_pro, takes: date, headers: [turned pro], say: "turned professional in {}", rank: 5}
  - {name: earnings, headers: [prize money, earnings, career earnings], say: "has earned {}", rank: 7}
  - draft_year draft_round draft_pick experience
  - {name: goals, takes: number, headers: [goals, gls, goals scored], say: "scored {}", rank: 5, unit: goals,
     categories: {0: no goals}}
  - {name: assists, takes: number, headers: [assists, ast], say: "recorded {}", rank: 5, unit: assists,
     categories: {0: no assists}}
  - {name: minutes, takes: number, headers: [minutes, minutes played, mins, min], say: "played {} minutes", rank: 5}
  - {name: caps, takes: number, headers: [caps], say: "has won {}", rank: 5, unit: caps}
  - {name: value, headers: [market value, value], say: "is valued at {}", rank: 7}
  - {name: overall, takes: amount, headers: [overall, overall rating, ovr], title: overall rating, rank: 6}
  - birth_country hometown
  - {name: tournaments, takes: number, headers: [tournaments played, tournaments, events played],
     say: "has played {}", unit: tournaments, rank: 6}
  - {name: debut, takes: date, headers: [debut, debut date, debut year], say: "debuted on {}", rank: 5}
  - {name: career_start, takes: date, headers: [year start, first season], say: "began playing in {}", rank: 5}
  - {name: career_end, takes: date, headers: [year end, last season], say: "played until {}", rank: 5}
sentences:
  - say: "{subject}[ ({nationality})] played[ {sport:lower}][ as a {position:lower}][ for {team}][ in {league:the}] in the {season} season[, aged {age}][, wearing number {shirt}][, and is ranked number {rank}]."
  - say: "{subject}[ ({nationality})][, aged {age},] plays[ {sport:lower}][ as a {position:lower}] for {team}[ in {league:the}][, wearing number {shirt}][, and is ranked number {rank}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sport:lower}] player[ ranked number {rank}][ who plays as a {position:lower}]."
  - say: "The player has won {caps} and scored {goals}."
    rank: 5
  - say: "The player's career ran from {career_start} to {career_end}."
    rank: 5
  - say: "The player scored {goals}[ and recorded {assists}][ in {games}]."
    rank: 5
  - say: "The player has {wins}[, {draws}] and {losses}[ from {games}]."
    rank: 5
  - say: "The player was drafted in {draft_year}[, in round {draft_round}][, as pick number {draft_pick}]."
    rank: 7
  - say: "The player[, who attended {college},] is {height} tall and weighs {weight}[, and earns a salary of {salary}]."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {height_text} and a weight of {bare_weight}[, and earns a salary of {salary}]."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {bare_height} and a weight of {bare_weight}[, and earns a salary of {salary}]."
    rank: 6
examples:
  - row: {name: Tomas Reed, team: Ashby Herons, number: 12, position: QB, age: 26, height (cm): 191,
      weight (kg): 98, college: Morden State}
    text: >-
      Tomas Reed, aged 26, plays as a quarterback for Ashby Herons, wearing number 12. The player,
      who attended Morden State, is 191 cm tall and weighs 98 kg.
