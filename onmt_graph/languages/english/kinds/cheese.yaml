kind: cheese
implies: thing single
evidence: [name milk rind, name milk texture]
fields:
  - {name: name, headers: [cheese, cheese name, name]}
  - {name: type, takes: text, headers: [type, cheese type, category], say: "is {lower}", before: "{lower}", rank: 1}
  - {name: milk, takes: text, headers: [milk, milk type, milk source], say: "is made from {lower} milk",
     delimiter: ",", categories: {cow: cow's, goat: goat's, sheep: sheep's}, rank: 3}
  - {name: region, takes: text, headers: [region, province], say: "comes from {}", rank: 2}
  - {name: country, takes: text, headers: [country, country of origin, origin], say: "comes from {}", rank: 2}
  - {name: family, takes: text, headers: [family], say: "belongs to the {} family", rank: 4}
  - {name: producer, takes: text, headers: [producers, producer, manufacturer, maker], say: "is produced by {}",
     type: string, rank: 4}
  - {name: texture, takes: text, headers: [texture], say: "has a {} texture", rank: 5}
  - {name: flavour, takes: text, headers: [flavor, flavour, taste], say: "has a {} flavour", rank: 5}
  - {name: aroma, takes: text, headers: [aroma], say: "has a {} aroma", rank: 5}
  - {name: rind, takes: text, headers: [rind, rind type], say: "has a {} rind", rank: 6}
  - {name: colour, takes: text, headers: [color, colour], say: "is {lower} in colour", rank: 6}
  - {name: fat, headers: [fat content, fat], say: "has a fat content of {}", rank: 6}
  - {name: calcium, headers: [calcium content, calcium], say: "has a calcium content of {}", rank: 6}
  - vegetarian vegan price
  - {name: synonyms, takes: text, headers: [synonyms, other names], say: "is also known as {}", rank: 8}
  - {name: spellings, takes: text, headers: [alt spellings], say: "is also spelt {}", rank: 8}
sentences:
  - say: "{subject} is a[ {type:lower}] cheese from [{region}, ]{country:the}[, made from {milk:lower} milk]."
  - {when: rind == "rindless", say: It has no rind.}
  - {when: not vegetarian and not vegan, say: It is neither vegetarian nor vegan.}
  - {when: vegetarian and not vegan, say: It is vegetarian but not vegan.}
examples:
  - row: {cheese: Fell Blue, milk: sheep, country: England, type: semi-soft, texture: creamy, flavor: tangy, rind: natural}
    text: >-
      Fell Blue is a semi-soft cheese from England, made from sheep's milk. It has a creamy texture,
      a tangy flavour and a natural rind.
