kind: baseball player
implies: person
evidence: [player home_runs rbi, name home_runs rbi, player at_bats hits, name at_bats hits, player era innings,
  name era innings, player bats throws, name bats throws]
subject: ["{player}", "{name}"]
fields:
  - player
  - {name: name, takes: text, headers: [name, full name, long name, short name, display name]}
  - team
  - {name: position, takes: text, headers: [position, pos, positions, player positions, primary position,
     playing role], say: "plays as a {}", rank: 2, delimiter: "|;,", categories: {P: pitcher, SP: starting pitcher,
     RP: relief pitcher, C: catcher, 1B: first baseman, 2B: second baseman, 3B: third baseman, SS: shortstop,
     LF: left fielder, CF: centre fielder, RF: right fielder, OF: outfielder, DH: designated hitter}}
  - nationality league season sex age born birthplace height height_text bare_height weight
  - bare_weight shirt college salary rank row_number key
  - {name: games, takes: number, headers: [games, games played, gp, g, matches, matches played, mp, mat],
     say: "played {}", rank: 5, unit: games}
  - {name: at_bats, takes: number, headers: [ab, at bats, at bat], say: "had {}", rank: 5, unit: at-bats}
  - {name: hits, takes: number, headers: [h, hits], say: "recorded {}", rank: 5, unit: hits}
  - {name: runs, takes: number, headers: [r, runs], say: "recorded {}", rank: 5, unit: runs}
  - {name: doubles, takes: number, headers: ["2b", doubles], say: "recorded {}", rank: 5, unit: doubles}
  - {name: triples, takes: number, headers: ["3b", triples], say: "recorded {}", rank: 5, unit: triples}
  - {name: home_runs, takes: number, headers: [hr, home runs, hm run], say: "recorded {}", rank: 5, unit: home runs}
  - {name: rbi, takes: number, headers: [rbi, rbis, runs batted in], say: "recorded {} RBI", rank: 5}
  - {name: walks, takes: number, headers: [bb, walks], say: "recorded {}", rank: 5, unit: walks}
  - {name: strikeouts, takes: number, headers: [so, strikeouts, k], say: "recorded {}", rank: 5, unit: strikeouts}
  - {name: steals, takes: number, headers: [sb, stolen bases], say: "recorded {}", rank: 5, unit: stolen bases}
  - {name: wins, takes: number, headers: [w, wins], say: "recorded {}", rank: 5, unit: wins}
  - {name: losses, takes: number, headers: [l, losses], say: "recorded {}", rank: 5, unit: losses}
  - {name: saves, takes: number, headers: [sv, saves], say: "recorded {}", rank: 5, unit: saves}
  - {name: innings, takes: number, headers: [ip, innings pitched], say: "pitched {} innings", rank: 5}
  - {name: average, takes: amount, headers: [avg, ba, batting average], title: batting average, rank: 6}
  - {name: obp, takes: amount, headers: [obp], title: on-base percentage, rank: 6}
  - {name: slg, takes: amount, headers: [slg], title: slugging percentage, rank: 6}
  - {name: ops, takes: amount, headers: [ops], title: OPS, rank: 6}
  - {name: era, takes: amount, headers: [era], title: ERA, rank: 6}
  - {name: whip, takes: amount, headers: [whip], title: WHIP, rank: 6}
  - {name: war, takes: amount, headers: [war], title: WAR, rank: 6}
  - {name: bats, takes: text, headers: [bats], say: "bats {}", rank: 6, categories: {R: right-handed, L: left-handed,
     B: from both sides, S: from both sides}}
  - {name: throws, takes: text, headers: [throws], say: "throws {}", rank: 6, categories: {R: right-handed,
     L: left-handed}}
sentences:
  - say: "{subject}[ ({nationality})] is a[ {sex}] baseball player who played[ as a {position:lower}][ for {team}][ in {league:the}] in the {season} season[, aged {age}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sex}] baseball player who plays[ as a {position:lower}] for {team}[ in {league:the}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sex}] baseball player[ who plays as a {position:lower}]."
  - say: "{subject} recorded[ {hits},][ {runs},][ {doubles},][ {triples},] {home_runs} and {rbi} RBI[ in {at_bats}][ over {games}]."
  - say: "The player had an ERA of {era}[ over {innings} innings][, with {wins} and {losses}]."
    rank: 5
  - say: "The figures also include {walks}[, {strikeouts}] and {steals}."
    rank: 5
  - say: "The figures also include {walks} and {strikeouts}."
    rank: 5
  - say: "The player[, who attended {college},] is {height} tall and weighs {weight}."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {height_text} and a weight of {bare_weight}."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {bare_height} and a weight of {bare_weight}."
    rank: 6
examples:
  - row: {player: Tomas Reed, team: Ashby Herons, pos: SS, g: 142, ab: 530, h: 158, hr: 22, rbi: 81, avg: 0.298}
    text: >-
      Tomas Reed is a baseball player who plays as a shortstop for Ashby Herons. Tomas Reed recorded
      158 hits, 22 home runs and 81 RBI in 530 at-bats over 142 games. The player has a batting
      average of 0.298.
