kind: wildfire
called: [bushfire, forest fire]
implies: thing single event ended
evidence: [burned started, burned cause, burned year, size cause]
subject: ["{name}", This fire]
fields:
  - {name: name, takes: text, headers: [fire name, incident name, name]}
  - location county state country
  - {name: started, takes: date, headers: [start date, started, alarm date, date], say: "started on {}", rank: 4}
  - {name: discovered, takes: date, headers: [discovery date], say: "was discovered on {}", rank: 4}
  - {name: year, takes: date, headers: [fire year, year, archive year], say: "burned in {}", rank: 4}
  - {name: cause, takes: text, headers: [cause, fire cause, stat cause descr], say: "had its cause recorded as “{lower}”", rank: 5}
  - {name: burned, takes: number, headers: [acres burned, burned acres], say: "burned {}", unit: acres, rank: 5}
  - {name: size, takes: amount, headers: [fire size], title: size, rank: 5}
  - {name: destroyed, takes: number, headers: [structures destroyed], say: "destroyed {} structures", categories: {0: "no"}, rank: 6}
  - {name: deaths, takes: number, headers: [deaths, fatalities], say: "caused {} deaths", categories: {0: "no"}, rank: 6}
  - {name: contained, takes: date, headers: [containment date, cont date, contained], say: "was contained on {}", rank: 8}
  - latitude longitude
sentences:
  - say: "It was at latitude {latitude} and longitude {longitude}."
examples:
  - row: {fire name: Elder Ridge, state: Oregon, start date: 2017-08-02, acres burned: 4120, structures destroyed: 3}
    text: >-
      Elder Ridge was a wildfire in Oregon. It started on 2 August 2017 and burned 4,120 acres. The
      wildfire destroyed 3 structures.
