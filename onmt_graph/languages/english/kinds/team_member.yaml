kind: team member
implies: person
evidence: [name role team, name role aged, name role emailed]
fields:
  - {name: name, takes: text, headers: [name, full name]}
  - {name: role, takes: text, headers: [position, role], title: role, rank: 2}
  - {name: team, takes: text, headers: [team, team name, club], say: "is with {}", rank: 2}
  - aged nationality emailed
sentences:
  - say: "{subject}[ ({nationality})][, aged {aged},] is a {role:lower}[ with {team}]."
examples:
  - row: {name: Tomas Reed, team: Ashby, position: Forward}
    text: >-
      Tomas Reed is a forward with Ashby.
