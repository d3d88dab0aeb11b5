kind: tornado
implies: thing single event ended
evidence: [magnitude length width start_latitude, magnitude length width injuries, scale length,
  scale deaths]
subject: This tornado
fields:
  - {name: date, takes: date, headers: [date, datetime, begin date], say: "occurred on {}", rank: 3}
  - {name: clock, takes: text, headers: [time], say: "occurred at {}", rank: 3}
  - {name: year, takes: date, headers: [yr, year], say: "occurred in {}", rank: 3}
  - {name: month, takes: number, headers: [mo, month], title: month}
  - {name: day, takes: number, headers: [dy, day], title: day}
  - {name: state, takes: text, headers: [st, state], role: place, rank: 5}
  - county
  - {name: magnitude, takes: number, headers: [mag, magnitude], title: magnitude, rank: 4, missingValues: ["", NA, "-9"]}
  - {name: scale, headers: [f scale, ef scale, tor f scale, fujita scale, ef rating], say: "was rated {}", rank: 4}
  - {name: length, takes: amount, headers: [len, length, path length, tor length], title: path length, rank: 5}
  - {name: width, takes: amount, headers: [wid, width, path width, tor width], title: width, rank: 5}
  - {name: injuries, takes: number, headers: [inj, injuries], say: "caused {}", rank: 6, unit: injuries}
  - {name: deaths, takes: number, headers: [fat, fatalities, deaths], say: "caused {}", rank: 6, unit: deaths}
  - {name: loss, takes: amount, headers: [loss, property loss], title: loss figure, rank: 7}
  - {name: start_latitude, takes: number, headers: [slat, start lat, start latitude, begin lat], title: starting latitude, rank: 9}
  - {name: start_longitude, takes: number, headers: [slon, start lon, start longitude, begin lon], title: starting longitude, rank: 9}
  - {name: end_latitude, takes: number, headers: [elat, end lat, end latitude], title: final latitude, rank: 9}
  - {name: end_longitude, takes: number, headers: [elon, end lon, end longitude], title: final longitude, rank: 9}
sentences:
  - when: date.month == month and date.day == day and year
    say: "{subject} struck[ {state}] {date:on}[ at {clock}]."
  - say: "{subject} struck[ {state}] {date:on}[ at {clock}]."
  - when: injuries == 0 and deaths == 0
    say: "It caused no injuries or deaths."
  - say: "It caused {injuries} and {deaths}."
  - say: "It began at latitude {start_latitude} and longitude {start_longitude}[, and ended at {end_latitude}, {end_longitude}]."
examples:
  - row: {date: 1987-05-14, state: Kansas, magnitude: 2, injuries: 4, fatalities: 0, length_km: 12, width_m: 90}
    text: >-
      This tornado struck Kansas on 14 May 1987. It had a magnitude of 2, a path length of 12 km and
      a width of 90 m. The tornado caused 4 injuries and 0 deaths.
