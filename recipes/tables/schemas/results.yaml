subject: "{home_team} v {away_team}"
kind: match
fields:
  - {name: neutral, type: boolean}
  - {name: cup, formula: 'tournament.split(" qualification")[0]'}
  - {name: abroad, formula: "'' if country in [home_team, away_team] else country"}
sentences:
  - when: home_score > away_score
    say: "{home_team:the} beat {away_team:the} {home_score}–{away_score} in {city}[, {abroad},] on {date}."
  - when: home_score < away_score
    say: "{away_team:the} beat {home_team:the} {away_score}–{home_score} in {city}[, {abroad},] on {date}."
  - when: home_score == away_score
    say: "{home_team:the} and {away_team:the} drew {home_score}–{away_score} in {city}[, {abroad},] on {date}."
  - when: tournament == "Friendly" and neutral
    say: It was a friendly, played on neutral ground.
  - when: tournament == "Friendly" and not neutral
    say: It was a friendly.
  - when: tournament.endswith(" qualification")
    say: "The match was a {cup} qualifier."
  - when: neutral and not tournament.endswith(" qualification")
    say: "The match was part of the {tournament}, and was played on neutral ground."
  - say: "The match was part of the {tournament}."
rest: omit
