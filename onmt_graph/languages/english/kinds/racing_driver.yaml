kind: racing driver
implies: person
evidence: [key first last born nationality, name poles podiums, name entries wins poles]
subject: ["{name}", "{first} {last}"]
fields:
  - {name: name, takes: text, headers: [driver, driver name, name]}
  - first last nationality born birthplace
  - {name: key, headers: [driver ref], say: false}
  - {name: team, takes: text, headers: [team, constructor], say: "drives for {}", rank: 3}
  - {name: number, headers: [number, permanent number, driver number], say: "races with number {}", rank: 5}
  - {name: code, takes: text, headers: [code, abbreviation], say: "has the code {}", rank: 5}
  - {name: entries, takes: number, headers: [race entries, entries, grands prix entered], say: "has entered {}",
     unit: races, rank: 5}
  - {name: starts, takes: number, headers: [race starts, starts], say: "has made {}", unit: starts, rank: 5}
  - {name: titles, takes: number, headers: [championships, world championships, titles], say: "has {} championships",
     categories: {0: "no"}, rank: 5}
  - {name: wins, takes: number, headers: [race wins, wins], say: "has {} wins", categories: {0: "no"}, rank: 5}
  - {name: poles, takes: number, headers: [pole positions, poles], say: "has {} pole positions",
     categories: {0: "no"}, rank: 5}
  - {name: podiums, takes: number, headers: [podiums], say: "has {} podiums", categories: {0: "no"}, rank: 5}
  - {name: fastest, takes: number, headers: [fastest laps], say: "has set {} fastest laps", categories: {0: "no"},
     rank: 6}
  - {name: points, takes: number, headers: [points, career points], say: "has scored {}", unit: points, rank: 6}
sentences:
  - say: "{subject} is a racing driver from {nationality:the}[, born {born:on}]."
examples:
  - row: {driver: Tomas Reed, nationality: Welsh, race wins: 3, pole positions: 1, podiums: 12, points: 410}
    text: >-
      Tomas Reed is a racing driver from Wales. The driver has 3 wins, 1 pole position and 12
      podiums. Tomas Reed has scored 410 points.
