kind: dinosaur
implies: thing single ended
evidence: [period diet length, diet length oldest, period diet named, period diet type]
fields:
  - {name: name, takes: text, headers: [name, dinosaur, dinosaur name]}
  - {name: diet, takes: text, headers: [diet], before: "{lower}", title: diet, categories: {Carnivore: carnivorous, Herbivore: herbivorous, Omnivore: omnivorous, carnivore: carnivorous, herbivore: herbivorous, omnivore: omnivorous}}
  - {name: type, takes: text, headers: [type], say: "is of the {lower} type", rank: 5}
  - {name: period, takes: text, headers: [period, geological period, era, geologic period, time period], say: "lived in the {}", rank: 3}
  - {name: range, takes: text, headers: [lived in, found in, country, region, location, continent], say: "lived in {}", rank: 3}
  - {name: length, takes: amount, headers: [length], title: length, rank: 5}
  - {name: weight, takes: amount, headers: [weight, mass], title: weight, rank: 5}
  - {name: named, takes: text, headers: [named by, described by], say: "was named by {}", rank: 7}
  - {name: height, takes: amount, headers: [height], title: height, rank: 5}
  - {name: oldest, takes: number, headers: [max ma], say: "dates from at most {} million years ago", rank: 4}
  - {name: youngest, takes: number, headers: [min ma], say: "dates from at least {} million years ago", rank: 4}
  - {name: family, takes: text, headers: [family], say: "belonged to the family {}", rank: 6}
  - {name: class, takes: text, headers: [class], say: "belonged to the class {}", rank: 6}
  - {name: species, takes: text, headers: [species], title: species name, rank: 8}
  - {name: meaning, takes: text, headers: [meaning, name meaning], say: "has a name that means “{}”", rank: 8}
  - {name: occurrence, headers: [occurrence no], say: false}
  - latitude longitude
sentences:
  - say: "It lived in {range} during the {period}."
  - say: "It dates from between {oldest} and {youngest} million years ago."
  - say: "It belonged to the family {family}, in the class {class}."
  - say: "This occurrence is recorded at latitude {latitude} and longitude {longitude}."
    rank: 9
examples:
  - row: {name: Orrinosaurus, diet: herbivorous, period: Late Jurassic, lived in: Portugal, length: 8 m}
    text: >-
      Orrinosaurus was a herbivorous dinosaur with a length of 8 m. It lived in Portugal during the
      Late Jurassic.
