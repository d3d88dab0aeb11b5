kind: holiday
called: [public holiday]
implies: thing single
evidence: [holiday date type, holiday date country, name date local_name]
subject: ["{holiday}", "{name}"]
fields:
  - {name: holiday, takes: text, headers: [holiday name], type: string}
  - {name: name, takes: text, headers: [name], type: string}
  - {name: country, takes: text, headers: [country, country name, country or region], say: "is observed in {}",
     after: "in {}", rank: 2}
  - {name: date, takes: date, headers: [date, holiday date], say: "falls on {}", rank: 3}
  - {name: weekday, takes: text, headers: [weekday, day, day of week], say: "falls on a {}", rank: 3}
  - {name: local_name, takes: text, headers: [local name], say: "is known locally as {}", rank: 4}
  - {name: type, takes: text, headers: [type, holiday type], title: type, rank: 5}
sentences:
  - say: "It falls on {weekday} {date}."
examples:
  - row: {holiday name: Lantern Day, date: 2024-11-11, country: Norway}
    text: >-
      Lantern Day is a holiday in Norway. It falls on 11 November 2024.
