kind: cricketer
called: [cricket player]
implies: person
evidence: [player runs innings average, name runs innings average, player runs strike_rate, name runs strike_rate,
  player wickets economy, name wickets economy, player runs wickets, name runs wickets, player runs hundreds,
  name runs hundreds, name batting_style, player batting_style]
subject: ["{player}", "{name}"]
fields:
  - {name: player, takes: text, headers: [player, player name, batsman, batter, bowler, athlete, athlete name]}
  - {name: name, takes: text, headers: [name, full name, long name, short name, display name]}
  - team
  - {name: position, takes: text, headers: [position, pos, positions, player positions, primary position,
     playing role, role], say: "plays as a {}", rank: 2, delimiter: "|;,"}
  - nationality league season sex age born birthplace height height_text bare_height weight
  - bare_weight shirt college salary rank row_number key
  - {name: games, takes: number, headers: [games, games played, gp, g, matches, matches played, mp, mat],
     say: "played {}", rank: 5, unit: matches}
  - {name: innings, takes: number, headers: [inns, innings, inn], say: "played {} innings", rank: 5}
  - {name: span, takes: text, headers: [span, career span], title: career span, rank: 4}
  - {name: runs, takes: number, headers: [runs, total runs, runs scored], say: "has a tally of {}", rank: 5,
     unit: runs}
  - {name: wickets, takes: number, headers: [wkts, wickets], say: "took {}", rank: 5, unit: wickets}
  - {name: not_outs, takes: number, headers: ["no", not outs, not out], say: "recorded {}", rank: 5, unit: not-outs}
  - {name: balls, takes: number, headers: [bf, balls faced], say: "faced {}", rank: 5, unit: balls}
  - {name: overs, takes: number, headers: [overs, ov], say: "bowled {}", rank: 5, unit: overs}
  - {name: hundreds, takes: number, headers: ["100", "100s", hundreds, centuries], say: "made {}", rank: 5,
     unit: centuries}
  - {name: fifties, takes: number, headers: ["50", "50s", fifties, half centuries], say: "made {}", rank: 5,
     unit: half-centuries}
  - {name: fours, takes: number, headers: ["4s", fours], say: "hit {}", rank: 5, unit: fours}
  - {name: sixes, takes: number, headers: ["6s", sixes], say: "hit {}", rank: 5, unit: sixes}
  - {name: ducks, takes: number, headers: ["0", ducks], say: "recorded {}", rank: 5, unit: ducks}
  - {name: catches, takes: number, headers: [catches, ct], say: "took {}", rank: 5, unit: catches}
  - {name: average, takes: amount, headers: [ave, avg, average, batting average], title: average, rank: 6}
  - {name: bowling_average, takes: amount, headers: [bowling average], title: bowling average, rank: 6}
  - {name: strike_rate, takes: amount, headers: [sr, strike rate], title: strike rate, rank: 6}
  - {name: economy, takes: amount, headers: [econ, economy, economy rate], title: economy rate, rank: 6}
  - {name: highest, headers: [hs, highest score, high score], say: "has a highest score of {}", rank: 6}
  - {name: best, headers: [bbi, best bowling], say: "has best bowling figures of {}", rank: 6}
  - {name: batting_style, takes: text, headers: [batting style], title: batting style, rank: 6}
  - {name: bowling_style, takes: text, headers: [bowling style], title: bowling style, rank: 6}
sentences:
  - say: "{subject}[ ({nationality})] is a[ {sex}] cricketer who played[ as a {position:lower}][ for {team}][ in {league:the}] in the {season} season[, aged {age}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sex}] cricketer who plays[ as a {position:lower}] for {team}[ in {league:the}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sex}] cricketer[ who plays as a {position:lower}]."
  - say: "The player scored {runs}[ in {innings} innings][ over {games}][ at an average of {average}[ and a strike rate of {strike_rate}]], with a highest score of {highest}."
    rank: 5
  - say: "The player has {runs} and {wickets}[ from {games}]."
    rank: 5
  - say: "The record includes {hundreds}[, {fifties}][, {fours}] and {sixes}."
    rank: 5
  - say: "The record includes {hundreds} and {fifties}."
    rank: 5
  - say: "The player took {wickets}[ in {overs}][ at an economy rate of {economy}]."
    rank: 5
  - say: "The player[, who attended {college},] is {height} tall and weighs {weight}."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {height_text} and a weight of {bare_weight}."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {bare_height} and a weight of {bare_weight}."
    rank: 6
examples:
  - row: {player: Tomas Reed, country: England, matches: 88, innings: 84, runs: 3120, highest score: 141,
      average: 41.6, strike rate: 87.2, hundreds: 6, fifties: 19}
    text: >-
      Tomas Reed (England) is a cricketer. The player scored 3,120 runs in 84 innings over 88
      matches at an average of 41.6 and a strike rate of 87.2, with a highest score of 141. The
      record includes 6 centuries and 19 half-centuries.
