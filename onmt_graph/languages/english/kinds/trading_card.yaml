kind: card
called: [trading card]
implies: thing single
evidence: [name mana rarity, name mana card_type, name toughness power, name card_set rarity]
fields:
  - {name: name, takes: text, headers: [name, card name, card], type: string}
  - {name: rarity, takes: text, headers: [rarity], title: rarity, before: "{lower}", rank: 1}
  - {name: card_set, takes: text, headers: [set name, card set, set, expansion], say: "belongs to the {} set",
     after: "from the {} set", rank: 2}
  - {name: card_type, takes: text, headers: [type line, card type, type, types], say: "is of the type {}", rank: 3}
  - {name: class, takes: text, headers: [card class, player class, class], say: "belongs to the {lower} class", rank: 3}
  - {name: mana, headers: [mana cost, mana], say: "has a mana cost of {}", rank: 4}
  - {name: mana_value, takes: number, headers: [cmc, mana value, converted mana cost], title: mana value, rank: 4}
  - {name: power, headers: [power], say: "has {} power", rank: 5}
  - {name: toughness, headers: [toughness], say: "has {} toughness", rank: 5}
  - {name: attack, takes: number, headers: [attack, atk], say: "has {} attack", rank: 5}
  - {name: defence, takes: number, headers: [defense, defence, def], say: "has {} defence", rank: 5}
  - {name: health, takes: number, headers: [health], say: "has {} health", rank: 5}
  - {name: hp, takes: number, headers: [hp], say: "has {} HP", rank: 5}
  - {name: artist, takes: text, headers: [artist, illustrator], say: "is illustrated by {}", rank: 6}
  - {name: released, takes: date, headers: [released at, release date], say: "was released on {}", rank: 6}
  - {name: number, headers: [collector number, card number], title: collector number, rank: 9}
  - price
examples:
  - row: {name: Harbour Warden, rarity: Rare, set name: Low Tide, mana cost: 4, power: 2, toughness: 5}
    text: >-
      Harbour Warden is a rare card from the Low Tide set. It has a mana cost of 4, 2 power and 5
      toughness.
