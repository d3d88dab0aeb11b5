kind: specimen
implies: thing single
evidence: [bill species, bill sex, flipper species, flipper sex, sepal_length species,
  sepal_length sex, petal_length species, petal_length sex, hindfoot species, hindfoot sex,
  tarsus species, tarsus sex, shell_weight species, shell_weight sex, sepal_length petal_length,
  species sex mass length, species sex mass wing, species sex mass tail, species sex mass site,
  species sex mass island, species mass length height width, species collector]
subject: This specimen
fields:
  - {name: species, takes: text, headers: [species, species name, common name, scientific name, variety, taxon, species id]}
  - {name: latin, takes: text, headers: [scientific name, latin name], title: scientific name, rank: 8}
  - {name: sex, takes: text, headers: [sex, gender], say: "is {lower}", rank: 1, categories: {M: male, F: female, m: male, f: female, MALE: male, FEMALE: female, I: immature, U: unsexed}}
  - {name: island, takes: text, headers: [island], say: "comes from {}", rank: 3}
  - {name: site, takes: text, headers: [site, location, locality, site name, colony, study site], say: "comes from {}", rank: 3}
  - {name: country, takes: text, headers: [country], say: "comes from {}", rank: 3}
  - {name: region, takes: text, headers: [region], say: "comes from the {} region", rank: 3}
  - {name: date, takes: date, headers: [date, collection date, date collected, capture date, event date, observation date, year], say: "was recorded on {}", rank: 4}
  - {name: collector, takes: text, headers: [collector, collected by, recorded by], say: "was recorded by {}", rank: 4}
  - {name: stage, takes: text, headers: [life stage, stage, age class], title: life stage, rank: 8}
  - {name: age, takes: quantity, headers: [age], say: "is {} old", rank: 4}
  - {name: age_number, takes: number, headers: [age], title: age, rank: 4}
  - {name: bill, takes: amount, headers: [bill length, culmen length, beak length], title: bill length, rank: 5}
  - {name: bill_depth, takes: amount, headers: [bill depth, culmen depth, beak depth], title: bill depth, rank: 5}
  - {name: flipper, takes: amount, headers: [flipper length], title: flipper length, rank: 5}
  - {name: sepal_length, takes: amount, headers: [sepal length], title: sepal length, rank: 5}
  - {name: sepal_width, takes: amount, headers: [sepal width], title: sepal width, rank: 5}
  - {name: petal_length, takes: amount, headers: [petal length], title: petal length, rank: 5}
  - {name: petal_width, takes: amount, headers: [petal width], title: petal width, rank: 5}
  - {name: length, takes: amount, headers: [length, body length, total length], title: length, rank: 5}
  - {name: height, takes: amount, headers: [height], title: height, rank: 5}
  - {name: width, takes: amount, headers: [width], title: width, rank: 5}
  - {name: diameter, takes: amount, headers: [diameter], title: diameter, rank: 5}
  - {name: wing, takes: amount, headers: [wing length, wing, wing chord], title: wing length, rank: 5}
  - {name: wingspan, takes: amount, headers: [wingspan], title: wingspan, rank: 5}
  - {name: tail, takes: amount, headers: [tail length, tail], title: tail length, rank: 5}
  - {name: tarsus, takes: amount, headers: [tarsus length, tarsus], title: tarsus length, rank: 5}
  - {name: hindfoot, takes: amount, headers: [hindfoot length, hind foot length, foot length], title: foot length, rank: 5}
  - {name: head, takes: amount, headers: [head length], title: head length, rank: 5}
  - {name: skull, takes: amount, headers: [skull width], title: skull width, rank: 5}
  - {name: mass, takes: amount, headers: [body mass, weight, mass, body weight, whole weight], say: "weighs {}", rank: 6}
  - {name: shell_weight, takes: amount, headers: [shell weight], title: shell weight, rank: 6}
  - {name: shucked, takes: amount, headers: [shucked weight], title: shucked weight, rank: 6}
  - {name: viscera, takes: amount, headers: [viscera weight], title: viscera weight, rank: 6}
  - {name: rings, takes: number, headers: [rings], say: "has {} rings", rank: 6}
  - {name: habitat, takes: text, headers: [habitat], title: habitat, rank: 8}
  - {name: plot, headers: [plot, plot id], say: "comes from plot {}", rank: 8}
  - {name: tag, headers: [specimen id, individual id, sample id, tag, band number, catalog number, sample number], say: "is recorded as {}", rank: 9, type: string}
  - {name: id, headers: [id, record id], say: false}
  - latitude longitude coordinates object_id global_id geometry
sentences:
  - say: "{subject} is a[ {sex:lower}] {species}[ from {island}][, recorded {date:on}]."
  - say: "Its sepals measure {sepal_length} in length and {sepal_width} in width, and its petals {petal_length} and {petal_width}."
  - say: "It has a bill length of {bill}, a bill depth of {bill_depth} and a flipper length of {flipper}[, with a body mass of {mass}]."
  - say: "It was recorded at latitude {latitude} and longitude {longitude}."
examples:
  - row: {species: Gentoo, island: Biscoe, bill_length_mm: 47.1, bill_depth_mm: 14.8, flipper_length_mm: 215, body_mass_g: 5050, sex: female, year: 2008}
    text: >-
      This specimen is a female Gentoo from Biscoe, recorded in 2008. It has a bill length of 47.1
      mm, a bill depth of 14.8 mm and a flipper length of 215 mm, with a body mass of 5,050 g.
