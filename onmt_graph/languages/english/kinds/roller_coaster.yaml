kind: roller coaster
called: [coaster]
implies: thing single
evidence: [inversions speed, inversions park, inversions height]
fields:
  - {name: name, takes: text, headers: [name, coaster name, coaster, roller coaster]}
  - {name: material, takes: text, headers: [material type, material, track, type main, type], before: "{lower}", title: type, categories: {Wood: wooden}}
  - {name: park, takes: text, headers: [park, amusement park, theme park, park name, location], after: "at {}", say: "is at {}", rank: 3}
  - city state country
  - {name: maker, takes: text, headers: [manufacturer, make], say: "was built by {}", rank: 2}
  - {name: seating, takes: text, headers: [seating type, design], say: "has a {} design", rank: 5}
  - opened
  - {name: height, takes: amount, headers: [height, max height], title: height, rank: 5}
  - {name: length, takes: amount, headers: [length], title: length, rank: 5}
  - {name: drop, takes: amount, headers: [drop], title: drop, rank: 5}
  - {name: speed, takes: amount, headers: [speed, top speed, max speed], say: "reaches a speed of {}", rank: 6}
  - {name: inversions, takes: number, headers: [inversions, num inversions, number of inversions], say: "has {} inversions", categories: {0: "no"}, rank: 6}
  - {name: duration, takes: amount, headers: [duration], title: ride time, rank: 6}
  - status
examples:
  - row: {name: Kestrel, park: Ashby Gardens, type: Steel, opened: 1994, height_m: 31, speed_kmh: 80, inversions: 4}
    text: >-
      Kestrel is a steel roller coaster at Ashby Gardens. It opened in 1994, and has a height of 31
      m and 4 inversions. The coaster reaches a speed of 80 km/h.
