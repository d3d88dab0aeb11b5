kind: air accident
called: [plane crash, aviation accident]
implies: thing single event ended
evidence: [aboard deaths operator, aircraft deaths operator]
subject: This accident
fields:
  - {name: date, takes: date, headers: [date, event date, accident date, acc date], say: "happened on {}", rank: 3}
  - {name: clock, takes: text, headers: [time], say: "happened at {}", rank: 3}
  - {name: location, takes: text, headers: [location, crash site, crash location], role: place, rank: 3}
  - country
  - {name: operator, takes: text, headers: [operator, airline], say: "involved {}", rank: 4}
  - {name: aircraft, takes: text, headers: [aircraft, aircraft type, ac type], say: "involved a {}", rank: 4}
  - {name: type, takes: text, headers: [type], say: "involved a {}", rank: 4}
  - {name: registration, takes: text, headers: [registration, reg], say: "involved the aircraft registered {}", rank: 5}
  - {name: flight, headers: [flight, flight no, flight number], say: "involved flight {}", rank: 5, type: string}
  - {name: route, takes: text, headers: [route], title: route, rank: 5}
  - {name: phase, takes: text, headers: [phase, flight phase, phase of flight], title: flight phase, rank: 5}
  - {name: aboard, takes: number, headers: [aboard, all aboard, occupants], say: "involved {} people on board", rank: 6}
  - {name: deaths, takes: number, headers: [fatalities, deaths, total fatalities], say: "caused {} deaths", rank: 6}
  - {name: ground, takes: number, headers: [ground, ground fatalities], say: "caused {} deaths on the ground", rank: 7, categories: {0: "no"}}
  - {name: cause, takes: text, headers: [cause, crash cause], title: cause, rank: 7}
sentences:
  - say: "{subject} happened {date:on}[ at {clock}][, at {location}[, {country}]]."
  - say:
      - "It involved a {aircraft}[ (registration {registration})] operated by {operator}[, with its route given as “{route}”]."
      - "It involved a {type}[ (registration {registration})] operated by {operator}[, with its route given as “{route}”]."
  - when: deaths <= aboard
    say: "Of the {aboard} on board, {deaths} died."
    rank: 6
examples:
  - row: {date: 1961-03-09, location: Marn, operator: Veloria Air, aircraft: Douglas DC-3, aboard: 21, fatalities: 3}
    text: >-
      This accident happened on 9 March 1961, at Marn. It involved a Douglas DC-3 operated by
      Veloria Air. Of the 21 on board, 3 died.
