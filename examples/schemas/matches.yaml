subject: "{home_team} v {away_team}"
fields:
  - {name: neutral, say: false}
sentences:
  - when: home_score > away_score
    say: "{home_team} beat {away_team} {home_score}–{away_score}[ in {city}] on {date}."
  - when: home_score < away_score
    say: "{away_team} beat {home_team} {away_score}–{home_score}[ in {city}] on {date}."
  - when: home_score == away_score
    say: "{home_team} and {away_team} drew {home_score}–{away_score}[ in {city}] on {date}."
  - when: tournament == "Friendly"
    say: "It was a friendly[, watched by {attendance} people]."
  - say: "The {tournament} match drew a crowd of {attendance}."
  - say: "It was a {tournament} match."
