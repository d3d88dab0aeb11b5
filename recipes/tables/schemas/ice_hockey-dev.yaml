subject: "{homeTeam.name} v {awayTeam.name}"
fields:
  - {name: home, formula: homeScore.current}
  - {name: away, formula: awayScore.current}
sentences:
  - when: home > away
    say: "{homeTeam.name} beat {awayTeam.name} {home}–{away} at home in the {tournament.name}."
  - when: home < away
    say: "{awayTeam.name} won {away}–{home} away to {homeTeam.name} in the {tournament.name}."
  - when: home == away
    say: "{homeTeam.name} and {awayTeam.name} drew {home}–{away} in the {tournament.name}."
  - say: "The game began on {startTimestamp}."
  - say: >-
      With the home side's goals first, the three periods ended {homeScore.period1}–{awayScore.period1},
      {homeScore.period2}–{awayScore.period2} and {homeScore.period3}–{awayScore.period3}.
  - when: status.description == "AET"
    say: It was decided in overtime.
rest: omit
