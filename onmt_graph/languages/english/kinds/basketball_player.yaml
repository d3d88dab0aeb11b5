kind: basketball player
implies: person
evidence: [player points rebounds assists, name points rebounds assists, player ppg rpg, name ppg rpg, player ppg apg,
  name ppg apg]
subject: ["{player}", "{name}"]
fields:
  - player
  - {name: name, takes: text, headers: [name, full name, long name, short name, display name]}
  - team
  - {name: position, takes: text, headers: [position, pos, positions, player positions, primary position,
     playing role], say: "plays as a {}", rank: 2, delimiter: "|;,", categories: {PG: point guard, SG: shooting guard,
     SF: small forward, PF: power forward, C: centre, G: guard, F: forward, G-F: guard-forward, F-G: forward-guard,
     F-C: forward-centre, C-F: centre-forward}}
  - nationality league season sex age born birthplace height height_text bare_height weight
  - bare_weight shirt college salary rank row_number key
  - {name: games, takes: number, headers: [games, games played, gp, g, matches, matches played, mat],
     say: "appeared in {}", rank: 5, unit: games}
  - {name: starts, takes: number, headers: [gs, games started], say: "made {}", rank: 5, unit: starts}
  - {name: minutes, takes: number, headers: [mp, min, minutes, minutes played, min played], say: "played {} minutes",
     rank: 5}
  - {name: mpg, takes: number, headers: [mpg, minutes per game], say: "averaged {} minutes per game", rank: 5}
  - {name: points, takes: number, headers: [pts, points], say: "recorded {}", rank: 5, unit: points}
  - {name: rebounds, takes: number, headers: [reb, trb, rebounds, total rebounds, rb], say: "recorded {}", rank: 5,
     unit: rebounds}
  - {name: assists, takes: number, headers: [ast, assists], say: "recorded {}", rank: 5, unit: assists}
  - {name: steals, takes: number, headers: [stl, steals], say: "recorded {}", rank: 5, unit: steals}
  - {name: blocks, takes: number, headers: [blk, blocks], say: "recorded {}", rank: 5, unit: blocks}
  - {name: turnovers, takes: number, headers: [tov, turnovers, to], say: "recorded {}", rank: 5, unit: turnovers}
  - {name: fouls, takes: number, headers: [pf, personal fouls, fouls], say: "recorded {}", rank: 5,
     unit: personal fouls}
  - {name: offensive, takes: number, headers: [orb, oreb, offensive rebounds], say: "recorded {}", rank: 5,
     unit: offensive rebounds}
  - {name: defensive, takes: number, headers: [drb, dreb, defensive rebounds], say: "recorded {}", rank: 5,
     unit: defensive rebounds}
  - {name: ppg, takes: number, headers: [ppg, points per game], say: "averaged {} points per game", rank: 5}
  - {name: rpg, takes: number, headers: [rpg, rebounds per game], say: "averaged {} rebounds per game", rank: 5}
  - {name: apg, takes: number, headers: [apg, assists per game], say: "averaged {} assists per game", rank: 5}
  - {name: spg, takes: number, headers: [spg, steals per game], say: "averaged {} steals per game", rank: 5}
  - {name: bpg, takes: number, headers: [bpg, blocks per game], say: "averaged {} blocks per game", rank: 5}
  - {name: fg_made, takes: number, headers: [fgm, fg]}
  - {name: fg_tried, takes: number, headers: [fga], say: "attempted {} field goals", rank: 6}
  - {name: three_made, takes: number, headers: ["3pm", fg3m, "3p"]}
  - {name: three_tried, takes: number, headers: ["3pa", fg3a], say: "attempted {} three-pointers", rank: 6}
  - {name: two_made, takes: number, headers: ["2pm", "2p"]}
  - {name: two_tried, takes: number, headers: ["2pa"], say: "attempted {} two-pointers", rank: 6}
  - {name: ft_made, takes: number, headers: [ftm, ft]}
  - {name: ft_tried, takes: number, headers: [fta], say: "attempted {} free throws", rank: 6}
  - {name: two_rate, takes: amount, headers: ["2p pct", "2p", two p percent, two p], title: two-point percentage,
     rank: 6}
  - {name: efg, takes: amount, headers: [efg, e fg], title: effective field-goal percentage, rank: 6}
  - {name: fg_rate, takes: amount, headers: [fg, fg pct, fg percent, field goal percentage, fg percentage,
     field goal pct], title: field-goal percentage, rank: 6}
  - {name: three_rate, takes: amount, headers: ["3p", "3p pct", fg3 pct, three point percentage, "3p percentage",
     three p percent, three p], title: three-point percentage, rank: 6}
  - {name: ft_rate, takes: amount, headers: [ft, ft pct, ft percent, free throw percentage, ft percentage],
     title: free-throw percentage, rank: 6}
  - {name: per, takes: amount, headers: [per, player efficiency rating], title: player efficiency rating, rank: 6}
  - {name: net, takes: amount, headers: [net rating], title: net rating, rank: 6}
  - {name: hand, takes: text, headers: [shooting hand, preferred hand, prefered hand, hand, shoots], say: "favours the {lower} hand",
     rank: 7, categories: {R: right, L: left, RIGHT: right, LEFT: left}}
  - draft_year draft_round draft_pick experience
sentences:
  - say: "{subject}[ ({nationality})] is a[ {sex}] basketball player who played[ as a {position:lower}][ for {team}][ in {league:the}] in the {season} season[, aged {age}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sex}] basketball player who plays[ as a {position:lower}] for {team}[ in {league:the}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sex}] basketball player[ who plays as a {position:lower}]."
  - say: "The player averaged {ppg} points[, {rpg} rebounds][, {spg} steals][, {bpg} blocks] and {apg} assists per game[ over {games}]."
    rank: 5
  - say: "The player averaged {ppg} points and {rpg} rebounds per game[ over {games}]."
    rank: 5
  - when: points % 1 or rebounds % 1
    say: "The player averaged {points}, {rebounds} and {assists}[ in {minutes} minutes][ over {games}[ ({starts})]]."
    rank: 5
  - say: "The player recorded {points}, {rebounds} and {assists}[ in {minutes} minutes][ over {games}[ ({starts})]]."
    rank: 5
  - when: points % 1 == 0
    say: "The player scored {points} in {games}."
    rank: 5
  - say: "Shooting was {fg_made} of {fg_tried} from the field[ ({fg_rate})][, {two_made} of {two_tried} on two-pointers[ ({two_rate})]][, {three_made} of {three_tried} on three-pointers[ ({three_rate})]][ and {ft_made} of {ft_tried} on free throws[ ({ft_rate})]]."
    rank: 5
  - say: "The rebounds comprised {offensive:number} offensive and {defensive:number} defensive."
    rank: 5
  - say: "The figures also include {steals}[, {turnovers}][, {fouls}] and {blocks}."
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
  - row: {player: Tomas Reed, team: Ashby Herons, pos: PG, age: 27, gp: 74, pts: 21.4, reb: 4.2, ast: 7.9, stl: 1.3,
      blk: 0.4}
    text: >-
      Tomas Reed is a 27-year-old basketball player who plays as a point guard for Ashby Herons. The
      player averaged 21.4 points, 4.2 rebounds and 7.9 assists over 74 games. The figures also
      include 1.3 steals and 0.4 blocks.
