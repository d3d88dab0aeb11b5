kind: game character
called: [pokemon, pokémon, game creature]
implies: thing single
evidence: [hp attack defence, hp armour, hp challenge, attack defence special_attack]
fields:
  - {name: name, takes: text, headers: [name, pokemon, pokémon, pokemon name, monster, creature, character]}
  - {name: type1, takes: text, headers: [type 1, type1, primary type, type, element, types], say: "is of the {} type",
     rank: 2}
  - {name: type2, takes: text, headers: [type 2, type2, secondary type], say: "has the secondary type {}", rank: 2}
  - {name: generation, headers: [generation, gen, generation id, generation number], say: "belongs to generation {}",
     rank: 3}
  - {name: number, headers: [pokedex number, pokedex no, national number, dex number, pokedex, national dex, dex no,
     ndex, pokedex id], say: "has the Pokédex number {}", rank: 8}
  - {name: classification, takes: text, headers: [classification, species, category], say: "is classed as {}",
     rank: 3}
  - {name: size, takes: text, headers: [size], say: "is {lower} in size", rank: 3}
  - {name: alignment, takes: text, headers: [alignment], say: "is aligned as {lower}", rank: 4}
  - {name: rarity, takes: text, headers: [rarity], say: "has a rarity of {lower}", rank: 4}
  - {name: legendary, headers: [legendary, is legendary], say: is legendary / is not legendary, rank: 4,
     type: boolean}
  - {name: mythical, headers: [mythical, is mythical], say: is mythical / is not mythical, rank: 4, type: boolean}
  - {name: abilities, takes: text, headers: [abilities], say: "has the abilities {}", rank: 5}
  - {name: ability, takes: text, headers: [ability, ability 1, ability1, abilities 1, primary ability],
     say: "has the ability {}", rank: 5}
  - {name: hidden, takes: text, headers: [hidden ability, ability hidden, ability 3],
     say: "has the hidden ability {}", rank: 5}
  - {name: evolves, takes: text, headers: [evolves from], say: "evolves from {}", rank: 5}
  - {name: height, takes: quantity, headers: [height], say: "is {} tall", rank: 6}
  - {name: weight, takes: quantity, headers: [weight], say: "weighs {}", rank: 6}
  - {name: level, takes: number, headers: [level], say: "is at level {}", rank: 4}
  - {name: hp, takes: number, headers: [hp, hit points, health, health points], say: "has {} HP", rank: 5}
  - {name: attack, takes: number, headers: [attack, atk], title: attack stat, rank: 5}
  - {name: defence, takes: number, headers: [defense, defence, def], title: defence stat, rank: 5}
  - {name: special_attack, takes: number, headers: [sp atk, sp attack, special attack, spatk, sp att, spa,
     sp atk base], title: special attack stat, rank: 5}
  - {name: special_defence, takes: number, headers: [sp def, sp defense, special defense, special defence, spdef],
     title: special defence stat, rank: 5}
  - {name: speed, takes: number, headers: [speed, spd], title: speed stat, rank: 5}
  - {name: total, takes: number, headers: [total, base total, total points, base stat total, bst, total stats,
     stats total, sum], title: stat total, rank: 5}
  - {name: armour, takes: number, headers: [ac, armor class, armour class], title: armour class, rank: 5}
  - {name: challenge, headers: [cr, challenge rating], say: "has a challenge rating of {}", rank: 5}
  - {name: capture, takes: number, headers: [capture rate, catch rate], title: capture rate, rank: 7}
  - {name: experience, takes: number, headers: [base experience, xp, base exp, exp, base xp], title: experience value,
     rank: 7}
  - {name: happiness, takes: number, headers: [base happiness, base friendship], title: base happiness, rank: 7}
  - {name: ability2, takes: text, headers: [ability 2, ability2, secondary ability], say: "has the second ability {}",
     rank: 5}
  - {name: egg1, takes: text, headers: [egg group 1, egg group, egg type 1, egg groups],
     say: "belongs to the {} egg group", rank: 7}
  - {name: egg2, takes: text, headers: [egg group 2, egg type 2], say: "is also in the {} egg group", rank: 7}
  - {name: growth, takes: text, headers: [growth rate], say: "has a {lower} growth rate", rank: 7}
  - {name: colour, takes: text, headers: [color, colour], say: "is {lower} in colour", rank: 6}
  - {name: evolves_to, takes: text, headers: [evolves to, evolves into], say: "evolves into {}", rank: 5}
  - {name: weakness, takes: text, headers: [weaknesses, weakness], say: "is weak against {}", rank: 6}
  - {name: stage, takes: number, headers: [stage, evolution stage], say: "is at stage {}", rank: 4}
sentences:
  - say: "{subject} is a game character of the {type1} and {type2} types[, from generation {generation}]."
  - say: "{subject} is a game character of the {type1} type[, from generation {generation}]."
  - say: "Its stats are {hp} HP[, {attack} attack][, {defence} defence][, {special_attack} special attack][, {special_defence} special defence] and {speed} speed[, for a total of {total}]."
  - say: "Its stats are {hp} HP[, {attack} attack] and {defence} defence[, for a total of {total}]."
  - say: "It belongs to the {egg1} and {egg2} egg groups."
examples:
  - row: {name: Cindertail, type 1: Fire, type 2: Flying, hp: 78, attack: 84, defense: 70, speed: 100,
      generation: 3, legendary: false}
    text: >-
      Cindertail is a game character of the Fire and Flying types, from generation 3. It is not
      legendary. The character's stats are 78 HP, 84 attack, 70 defence and 100 speed.
