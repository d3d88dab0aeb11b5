kind: footballer
called: [soccer player]
implies: person
evidence: [player goals appearances, name goals appearances, name goals caps, name foot, player foot,
  name overall potential, player goals yellow, name goals yellow, player clean_sheets, name clean_sheets,
  player goals xg, name goals xg, player goals caps]
subject: ["{player}", "{name}"]
fields:
  - player
  - {name: name, takes: text, headers: [name, full name, long name, short name, display name]}
  - team
  - {name: position, takes: text, headers: [position, pos, positions, player positions, primary position,
     playing role], say: "plays as a {}", rank: 2, delimiter: "|;,", categories: {GK: goalkeeper, GKP: goalkeeper,
     DF: defender, DEF: defender, Defence: defender, MF: midfielder, MID: midfielder, Midfield: midfielder,
     FW: forward, FWD: forward, Attack: forward, ST: striker, CF: centre-forward, LF: left forward, RF: right forward,
     LS: striker, RS: striker, LCB: centre-back, RCB: centre-back, LCM: central midfielder, RCM: central midfielder,
     LW: left winger, RW: right winger, CAM: attacking midfielder, CM: central midfielder, CDM: defensive midfielder,
     LM: left midfielder, RM: right midfielder, CB: centre-back, LB: left-back, RB: right-back, LWB: left wing-back,
     RWB: right wing-back}}
  - nationality league season sex age born birthplace height height_text bare_height weight
  - bare_weight shirt college salary rank row_number key
  - {name: appearances, takes: number, headers: [appearances, apps, matches, matches played, mp, games, games played,
     games apps, total appearances], say: "made {}", rank: 5, unit: appearances}
  - {name: starts, takes: number, headers: [starts], say: "made {}", rank: 5, unit: starts}
  - {name: minutes, takes: number, headers: [minutes, min, mins, minutes played], say: "played {} minutes", rank: 5}
  - {name: goals, takes: number, headers: [goals, gls, goals scored, total goals], say: "scored {}", rank: 5,
     unit: goals, categories: {0: no goals}}
  - {name: assists, takes: number, headers: [assists, ast], say: "provided {}", rank: 5, unit: assists,
     categories: {0: no assists}}
  - {name: penalties, takes: number, headers: [penalty goals, penalties scored, pk], say: "scored {}", rank: 5,
     unit: penalties}
  - {name: shots, takes: number, headers: [shots, sh, total shots], say: "had {}", rank: 5, unit: shots}
  - {name: on_target, takes: number, headers: [shots on target, sot, on target], say: "had {}", rank: 5,
     unit: shots on target}
  - {name: passes, takes: number, headers: [passes], say: "made {}", rank: 5, unit: passes}
  - {name: tackles, takes: number, headers: [tackles, tkl], say: "made {}", rank: 5, unit: tackles,
     categories: {0: no tackles}}
  - {name: saves, takes: number, headers: [saves], say: "made {}", rank: 5, unit: saves, categories: {0: no saves}}
  - {name: clean_sheets, takes: number, headers: [clean sheets, cs], say: "kept {}", rank: 5, unit: clean sheets,
     categories: {0: no clean sheets}}
  - {name: yellow, takes: number, headers: [yellow cards, crd y, crdy, yellow, yc], say: "received {}", rank: 5,
     unit: yellow cards, categories: {0: no yellow cards}}
  - {name: red, takes: number, headers: [red cards, crd r, crdr, red, rc], say: "received {}", rank: 5,
     unit: red cards, categories: {0: no red cards}}
  - {name: caps, takes: number, headers: [caps, international caps], say: "has won {}", rank: 5, unit: caps}
  - {name: xg, takes: amount, headers: [xg, expected goals], title: expected goals figure, rank: 6}
  - {name: xa, takes: amount, headers: [xa, xag, expected assists], title: expected assists figure, rank: 6}
  - {name: pass_rate, takes: amount, headers: [pass accuracy, pass completion], title: pass accuracy, rank: 6}
  - {name: overall, takes: amount, headers: [overall, overall rating, ovr], title: overall rating, rank: 6}
  - {name: potential, takes: amount, headers: [potential], title: potential rating, rank: 6}
  - {name: pace, takes: amount, headers: [pace], title: pace rating, rank: 6}
  - {name: shooting, takes: amount, headers: [shooting], title: shooting rating, rank: 6}
  - {name: passing, takes: amount, headers: [passing], title: passing rating, rank: 6}
  - {name: dribbling, takes: amount, headers: [dribbling], title: dribbling rating, rank: 6}
  - {name: defending, takes: amount, headers: [defending], title: defending rating, rank: 6}
  - {name: physical, takes: amount, headers: [physic, physical, physicality], title: physical rating, rank: 6}
  - {name: foot, takes: text, headers: [preferred foot, foot], say: "prefers the {lower} foot", rank: 6,
     categories: {both: left or right, Both: left or right}}
  - {name: value, headers: [market value, value, market value in eur, current value, value eur],
     say: "is valued at {}", rank: 7}
  - {name: wage, headers: [wage, wages, wage eur], say: "earns a wage of {}", rank: 7}
  - {name: clause, headers: [release clause], title: release clause, rank: 7}
  - {name: joined, takes: date, headers: [joined, club joined], say: "joined the club on {}", rank: 7}
  - {name: contract, takes: date, headers: [contract until, contract valid until, contract expires,
     contract expiration date, contract end, contract expiry], say: "is under contract until {}", rank: 8}
  - birth_country
  - {name: weekly, takes: amount, headers: [weekly wage], say: "earns {} a week", rank: 7}
  - {name: weak_foot, takes: number, headers: [weak foot], title: weak-foot rating, rank: 7}
  - {name: skill_moves, takes: number, headers: [skill moves], title: skill-moves rating, rank: 7}
  - {name: reputation, takes: number, headers: [international reputation], title: international reputation rating,
     rank: 7}
  - {name: rating, takes: number, headers: [rating, average rating], title: rating, rank: 6}
sentences:
  - say: "{subject}[ ({nationality})] is a[ {sex}] footballer who played[ as a {position:lower}][ for {team}][ in {league:the}] in the {season} season[, aged {age}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sex}] footballer who plays[ as a {position:lower}] for {team}[ in {league:the}][, wearing number {shirt}]."
  - say: "{subject}[ ({nationality})] is a[ {age}-year-old][ {sex}] footballer[ who plays as a {position:lower}]."
  - say: "The player has won {caps} and scored {goals}."
    rank: 5
  - say: "The player scored {goals}[ and provided {assists}][ in {appearances}[ ({starts})]][, playing {minutes} minutes]."
    rank: 5
  - say: "The player had {shots}, with {on_target:number} on target."
    rank: 5
  - say: "{subject}[ kept {clean_sheets} and] received {yellow} and {red}."
    rank: 5
  - say: "The player has an overall rating of {overall}[ and a potential of {potential}][, and prefers the {foot:lower} foot]."
    rank: 6
  - say: "The ratings by skill are {pace} for pace[, {shooting} for shooting][, {passing} for passing][, {dribbling} for dribbling][, {defending} for defending] and {physical} for physicality."
    rank: 6
  - say: "The player[, who attended {college},] is {height} tall and weighs {weight}."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {height_text} and a weight of {bare_weight}."
    rank: 6
  - say: "The player[, who attended {college},] has a listed height of {bare_height} and a weight of {bare_weight}."
    rank: 6
  - say: "The player made {tackles} and {saves}."
    rank: 5
examples:
  - row: {player: Tomas Reed, club: Ashby Town, position: FW, nationality: Wales, age: 24, appearances: 31,
      goals: 17, assists: 1, yellow cards: 3, red cards: 0}
    text: >-
      Tomas Reed (Wales) is a 24-year-old footballer who plays as a forward for Ashby Town. The
      player scored 17 goals and provided 1 assist in 31 appearances. Tomas Reed received 3 yellow
      cards and no red cards.
