kind: ice hockey player
called: [hockey player]
implies: person
evidence: [player goals assists penalty_minutes, name goals assists penalty_minutes, player goals assists plus_minus,
  name goals assists plus_minus, player shoots, name shoots]
subject: ["{player}", "{name}"]
fields:
  - player
  - {name: name, takes: text, headers: [name, full name, long name, short name, display name]}
  - team
  - {name: position, takes: text, headers: [position, pos, positions, player positions, primary position,
     playing role], say: "plays as a {}", rank: 2, delimiter: "|;,", categories: {C: centre, LW: left winger,
     RW: right winger, L: left winger, R: right winger, D: defender, G: goaltender, F: forward}}
  - nationality league season sex age born birthplace height height_text bare_height weight
  - bare_weight shirt college salary rank row_number key
  - {name: games, takes: number, headers: [games, games played, gp, matches, matches played, mp, mat],
     say: "played {}", rank: 5, unit: games}
  - {name: goals, takes: number, headers: [g, goals], say: "scored {}", rank: 5, unit: goals}
  - {name: assists, takes: number, headers: [a, assists], say: "recorded {}", rank: 5, unit: assists}
  - {name: points, takes: number, headers: [pts, points, p], say: "recorded {}", rank: 5, unit: points}
  - {name: penalty_minutes, takes: number, headers: [pim, penalty minutes], say: "recorded {}", rank: 5,
     unit: penalty minutes}
  - {name: shots, takes: number, headers: [shots, sog, s], say: "recorded {}", rank: 5, unit: shots}
  - {name: power_play, takes: number, headers: [ppg, power play goals], say: "scored {}", rank: 5,
     unit: power-play goals}
  - {name: winners, takes: number, headers: [gwg, game winning goals], say: "scored {}", rank: 5,
     unit: game-winning goals}
  - {name: hits, takes: number, headers: [hits, hit], say: "recorded {}", rank: 5, unit: hits}
  - {name: blocks, takes: number, headers: [blocks, blk], say: "recorded {}", rank: 5, unit: blocks}
  - {name: plus_minus, headers: [plus minus, plusminus], say: "has a plus-minus of {}", rank: 6}
  - {name: shoots, takes: text, headers: [shoots], say: "shoots {}", rank: 6, categories: {L: left, R: right}}
  - draft_year draft_round draft_pick experience
sentences:
  - say: "{subject}[ ({nationality})] is an[ {sex}] ice hockey player who played[ as a {position:lower}][ for {team}][ in {league:the}] in the {season} season[, aged {age}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is an[ {age}-year-old][ {sex}] ice hockey player who plays[ as a {position:lower}] for {team}[ in {league:the}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is an[ {age}-year-old][ {sex}] ice hockey player[ who plays as a {position:lower}]."
  - say: "The player recorded {goals} and {assists}[ for {points}][ in {games}][, with {penalty_minutes}]."
    rank: 5
  - say: "The player was drafted in {draft_year}[, in round {draft_round}][, as pick number {draft_pick}]."
    rank: 7
  - say: "The player[, who attended {college},] is {height} tall and weighs {weight}."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {height_text} and a weight of {bare_weight}."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {bare_height} and a weight of {bare_weight}."
    rank: 6
examples:
  - row: {player: Tomas Reed, team: Ashby Herons, pos: C, gp: 80, g: 31, a: 44, pts: 75, pim: 26}
    text: >-
      Tomas Reed is an ice hockey player who plays as a centre for Ashby Herons. The player recorded
      31 goals and 44 assists for 75 points in 80 games, with 26 penalty minutes.
