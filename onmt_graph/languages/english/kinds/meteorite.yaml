kind: meteorite
implies: thing single
evidence: [fall class, fall mass]
fields:
  - {name: name, takes: text, headers: [name, meteorite, meteorite name]}
  - {name: class, takes: text, headers: [recclass, class, classification], after: "of class {}", title: class}
  - {name: fall, takes: text, headers: [fall, fell found], say: "is listed as “{}”", rank: 4}
  - {name: year, takes: date, headers: [year], say: "is recorded for {}", rank: 4}
  - {name: mass, takes: amount, headers: [mass, weight], title: mass, rank: 5}
  - {name: name_type, takes: text, headers: [nametype, name type], say: "has a {} name", rank: 7}
  - {name: latitude, takes: amount, headers: [reclat, latitude, lat], title: latitude, rank: 9}
  - {name: longitude, takes: amount, headers: [reclong, longitude, long, lon], title: longitude, rank: 9}
  - {name: point, takes: text, headers: [geolocation, geo location], say: false}
sentences:
  - when: fall == 'Fell'
    say: "It fell[ {year:on}][ at latitude {latitude} and longitude {longitude}]."
  - when: fall == 'Found'
    say: "It was found[ {year:on}][ at latitude {latitude} and longitude {longitude}]."
examples:
  - row: {name: Denby Moor, recclass: L6, mass (g): 720, fall: Fell, year: 1951}
    text: >-
      Denby Moor is a meteorite of class L6. It fell in 1951. The meteorite has a mass of 720 g.
