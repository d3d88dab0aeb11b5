subject: "{homeTeam.name} v {awayTeam.name}"
fields:
  - {name: home, formula: homeScore.current}
  - {name: away, formula: awayScore.current}
  - {name: ending, formula: status.description, missingValues: [Ended], categories: {AET: after overtime, AP: after a shoot-out}}
sentences:
  - when: home > away
    say: "{homeTeam.name} beat {awayTeam.name} {home}–{away} at home in the {tournament.name}[, {ending}]."
  - when: home < away
    say: "{awayTeam.name} won {away}–{home} away to {homeTeam.name} in the {tournament.name}[, {ending}]."
  - when: home == away
    say: "{homeTeam.name} and {awayTeam.name} drew {home}–{away} in the {tournament.name}."
  - say: "The game began on {startTimestamp}."
  - when: home >= away
    say: >-
      The three periods ended {homeScore.period1}–{awayScore.period1}, {homeScore.period2}–{awayScore.period2}
      and {homeScore.period3}–{awayScore.period3}.
  - when: home < away
    say: >-
      The three periods ended {awayScore.period1}–{homeScore.period1}, {awayScore.period2}–{homeScore.period2}
      and {awayScore.period3}–{homeScore.period3}.
rest: omit
