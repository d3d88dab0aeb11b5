# A frozen sample: every later release must give the texts in test_contract.py for it.
subject: "{home_team} v {away_team}"
kind: match
language: en-GB
missingValues: ["", NA]
fields:
  - {name: date, type: date}
  - {name: neutral, type: boolean, say: false}
  - {name: att, title: attendance, type: integer}
  - {name: ticket, type: number, unit: EUR, digits: 2, say: "cost {} to attend"}
  - {name: stage, categories: [{value: GS, label: group stage}, {value: QF, label: quarter-final}]}
  - {name: margin, formula: "abs(home_score - away_score)", say: false}
sentences:
  - when: home_score > away_score
    say: "{home_team} beat {away_team} {home_score}–{away_score}[ in {city}][ on {date}]."
  - when: home_score < away_score
    say: "{away_team} beat {home_team} {away_score}–{home_score}[ in {city}][ on {date}]."
  - say: "It was a {stage} match, won by {margin}."
  - say: ["{att} people saw it.", "The crowd was {att}."]
rest: say
phrases:
  referee: "{subject} was refereed by {object}."
