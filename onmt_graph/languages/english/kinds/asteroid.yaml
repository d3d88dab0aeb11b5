kind: asteroid
implies: thing single
evidence: [miss hazardous, smallest largest magnitude, hazardous magnitude]
subject: ["{name}", This asteroid]
fields:
  - {name: name, takes: text, headers: [name, full name, asteroid, asteroid name, designation]}
  - {name: body, takes: text, headers: [orbiting body], say: "has {} as its orbiting body", rank: 7}
  - {name: diameter, takes: amount, headers: [diameter], title: diameter, rank: 5}
  - {name: smallest, takes: amount, headers: [est diameter min, estimated diameter min], title: minimum estimated diameter, rank: 5}
  - {name: largest, takes: amount, headers: [est diameter max, estimated diameter max], title: maximum estimated diameter, rank: 5}
  - {name: magnitude, takes: number, headers: [absolute magnitude, absolute magnitude h], title: absolute magnitude, rank: 6}
  - {name: albedo, takes: number, headers: [albedo], title: albedo, rank: 6}
  - {name: velocity, takes: amount, headers: [relative velocity], title: relative velocity, rank: 6}
  - {name: miss, takes: amount, headers: [miss distance], title: miss distance, rank: 6}
  - {name: approach, takes: date, headers: [close approach date], say: "has a close approach on {}", rank: 6}
  - {name: class, takes: text, headers: [orbit class, class], title: orbit class, rank: 7}
  - {name: sentry, takes: flag, headers: [sentry object], say: "is a Sentry object / is not a Sentry object", rank: 8}
  - {name: hazardous, takes: flag, headers: [hazardous, is hazardous, pha, potentially hazardous, is potentially hazardous asteroid], say: "is flagged as a hazard / is not flagged as a hazard", rank: 8}
sentences:
  - say: "Its estimated diameter is between {smallest} and {largest}."
examples:
  - row: {name: 2031 QX4, est_diameter_min: 0.12, est_diameter_max: 0.27, absolute_magnitude: 21.7, hazardous: "False"}
    text: >-
      2031 QX4 is an asteroid with an absolute magnitude of 21.7. Its estimated diameter is between
      0.12 and 0.27. The asteroid is not flagged as a hazard.
