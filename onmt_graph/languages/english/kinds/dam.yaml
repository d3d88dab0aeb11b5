kind: dam
implies: thing single place
evidence: [dam_type river, dam_height river, reservoir river height]
fields:
  - {name: name, takes: text, headers: [name, dam name, dam, name of dam]}
  - {name: dam_type, takes: text, headers: [dam type], before: "{lower}", title: type}
  - {name: river, takes: text, headers: [river, river name], after: "on the {}", say: "is on the {}", rank: 3}
  - city location county state region country
  - {name: completed, headers: [completed, year completed, year of completion, inception], say: "was completed on {}", rank: 4}
  - {name: dam_height, takes: amount, headers: [dam height], title: height, rank: 5}
  - {name: height, takes: amount, headers: [height], title: height, rank: 5}
  - {name: length, takes: amount, headers: [length, dam length, crest length], title: length, rank: 5}
  - {name: reservoir, takes: text, headers: [reservoir, reservoir name], say: "holds back {}", rank: 6}
  - {name: storage, takes: amount, headers: [storage, storage capacity, reservoir capacity], title: storage capacity, rank: 6}
  - {name: purpose, takes: text, headers: [purpose, primary purpose, main use], say: "is used for {lower}", rank: 6}
  - built opened owner operator status latitude longitude
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}."
examples:
  - row: {name: Feneford Dam, dam type: Gravity, river: Toriham, country: Canada, year completed: 1962, height_m: 84}
    text: >-
      Feneford Dam is a gravity dam on the Toriham in Canada, completed in 1962. It has a height of
      84 m.
