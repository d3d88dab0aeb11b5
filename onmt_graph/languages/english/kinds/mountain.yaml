kind: mountain
called: [peak, summit]
implies: thing single place
evidence: [prominence height, prominence height_number, range height, range height_number,
  first_ascent height, first_ascent height_number, plain_range first_ascent, first_ascent metres,
  range metres, plain_range prominence, plain_range latitude height,
  plain_range latitude height_number, plain_range country height, plain_range country height_number,
  peak height, peak height_number, peak metres, peak feet]
subject: ["{name}", "{peak}"]
fields:
  - {name: name, takes: text, headers: [name, peak, summit]}
  - {name: peak, takes: text, headers: [mountain, mountain name, peak name, mountain peak]}
  - {name: range, takes: text, headers: [mountain range], after: "in the {}", say: "is in the {}", rank: 3}
  - {name: plain_range, takes: text, headers: [range], after: "in the {}", say: "is in the {}", rank: 3}
  - city location county state region country continent
  - {name: height, takes: quantity, headers: [height, elevation, altitude, elev], before: "{}", say: "rises to {}", rank: 4}
  - {name: height_number, takes: number, headers: [height, elevation, altitude, elev], title: height, rank: 4}
  - {name: metres, takes: number, headers: [metres, meters], say: "rises to {}", rank: 4, unit: m}
  - {name: feet, takes: number, headers: [feet], say: "stands {} high", rank: 4, unit: ft}
  - {name: second_height, takes: quantity, headers: [height, elevation], say: "stands {} high", rank: 4}
  - {name: prominence, takes: amount, headers: [prominence, topographic prominence], title: prominence, rank: 5}
  - {name: isolation, takes: amount, headers: [isolation], title: topographic isolation, rank: 5}
  - {name: parent, takes: text, headers: [parent mountain, parent peak, parent], title: parent peak, rank: 7}
  - {name: first_ascent, headers: [first ascent, first ascent year, year of first ascent, first climbed, first ascent date, ascent year, first summit], say: "was first climbed on {}", rank: 6}
  - {name: climbers, takes: text, headers: [first ascent by, first ascensionists, first climbers, first climbed by], say: "was first climbed by {}", rank: 6}
  - {name: nation, takes: text, headers: [first ascent country], say: "was first climbed by a party from {}", rank: 6, type: list}
  - {name: alias, takes: text, headers: [alternative name, peak alternative name, other names, alternative names], say: "is also known as {}", rank: 3}
  - {name: climbed, takes: text, headers: [climbing status], say: "is listed as {lower}", rank: 7, categories: {Unclimbed: unclimbed}}
  - {name: rock, takes: text, headers: [rock type, geology], say: "is made of {lower}", rank: 7}
  - {name: ascents, takes: number, headers: [ascents, successful ascents], say: "has had {} ascents", rank: 7}
  - {name: difficulty, takes: text, headers: [difficulty], say: "is graded {lower}", rank: 7}
  - rank
  - latitude longitude coordinates object_id global_id geometry
  - {name: failed, takes: number, headers: [failed attempts], say: "has had {} failed attempts", rank: 7}
  - {name: deaths, takes: number, headers: [deaths, fatalities], say: "has seen {} deaths", rank: 8}
sentences:
  - when: climbed == 'Climbed'
    say: "It was first climbed {first_ascent:on}[, by a party from {nation}]."
  - say: "It rises to {metres} ({feet})."
  - say: "It rises to {height} ({second_height})[ and has a prominence of {prominence}]."
  - say: "It lies at latitude {latitude} and longitude {longitude}."
examples:
  - row: {name: Mount Harrow, range: Calder, country: Chile, height_m: 4812, prominence_m: 1320, first ascent: 1932}
    text: >-
      Mount Harrow is a 4,812 m mountain in the Calder in Chile. It has a prominence of 1,320 m and
      was first climbed in 1932.
