subject: "{home_team} v {away_team}"
kind: match
fields:
  - {name: neutral, type: boolean}
sentences:
  - when: home_score > away_score
    say: "{home_team:the} beat {away_team:the} {home_score}–{away_score} in {city}, {country}, on {date}."
  - when: home_score < away_score
    say: "{away_team:the} beat {home_team:the} {away_score}–{home_score} in {city}, {country}, on {date}."
  - when: home_score == away_score
    say: "{home_team:the} and {away_team:the} drew {home_score}–{away_score} in {city}, {country}, on {date}."
  - when: tournament == "Friendly" and neutral
    say: It was a friendly, played on neutral ground.
  - when: tournament == "Friendly" and not neutral
    say: "It was a friendly, with {home_team:the} at home."
  - when: neutral
    say: "The match was part of the {tournament}, and was played on neutral ground."
  - when: not neutral
    say: "The match was part of the {tournament}, with {home_team:the} at home."
