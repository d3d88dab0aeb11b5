kind: race
implies: thing single event
evidence: [grand_prix winner, name winner laps, name winner time]
subject: ["{grand_prix}", "{name}"]
fields:
  - {name: grand_prix, takes: text, headers: [grand prix]}
  - {name: name, takes: text, headers: [race, race name, marathon]}
  - {name: winner, takes: text, headers: [winner, winner name, winning driver], say: "was won by {}", rank: 2}
  - {name: team, takes: text, headers: [car, team, constructor, winner team], title: winning team, rank: 3}
  - {name: date, takes: date, headers: [date, race date, year], say: "was held on {}", rank: 3}
  - {name: circuit, takes: text, headers: [circuit, track, venue], say: "was held at {}", rank: 4}
  - {name: laps, takes: number, headers: [laps], say: "ran for {} laps", rank: 5}
  - {name: distance, takes: amount, headers: [distance], title: distance, rank: 5}
  - {name: time, takes: text, headers: [time, winning time], title: winning time, rank: 5}
sentences:
  - when: "'Prix' not in grand_prix"
    say: "{winner}[ of {team}] won the {grand_prix} Grand Prix[ {date:on}][, completing {laps} laps][ in a time of {time}]."
  - say: "{subject}[, held {date:on},] was won by {winner}[ of {team}][, who completed {laps} laps][ in a time of {time}]."
examples:
  - row: {race: Morden Grand Prix, date: 2023-05-28, winner: Tomas Reed, team: Larch Racing, laps: 57,
      time: "1:33:56.736"}
    text: >-
      Morden Grand Prix, held on 28 May 2023, was won by Tomas Reed of Larch Racing, who completed
      57 laps in a time of 1:33:56.736.
