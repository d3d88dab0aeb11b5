kind: character
called: [fictional character, superhero]
implies: person
evidence: [name alignment, name real_name powers, name real_name universe, name homeworld, character portrayed,
  name house species, character role series, character species, name strength intelligence, name strength dexterity,
  name eyes hair appearances, name first_appearance appearances, name first_appearance sex,
  name first_appearance publisher, name first_appearance real_name, name first_appearance series,
  name first_appearance portrayed, name species catchphrase, name house patronus, name portrayed series,
  name voiced series]
subject: ["{character}", "{name}"]
fields:
  - {name: character, takes: text, headers: [character, character name, hero, hero name, superhero, superhero name]}
  - name
  - {name: species, takes: text, headers: [species, race], title: species, rank: 1, before: "{}",
     categories: {Human: human, Mutant: mutant, Alien: alien, Droid: droid, Android: android, Cyborg: cyborg,
     Elf: elf, Dwarf: dwarf}}
  - {name: series, takes: text, headers: [series, show, franchise, film, films, movie, movies, book, books, game,
     anime, tv shows, appears in, present in work], say: "appears in {}", rank: 2}
  - {name: universe, takes: text, headers: [universe], say: "belongs to the {} universe", rank: 3}
  - {name: publisher, takes: text, headers: [publisher], say: "is published by {}", rank: 3, after: "from {}"}
  - {name: creator, takes: text, headers: [creator, created by, creators], say: "was created by {}", rank: 3}
  - {name: real_name, takes: text, headers: [real name, alter ego, secret identity, full name, civilian name],
     say: "is also known as {}", rank: 3}
  - {name: alias, takes: text, headers: [alias, aliases, nickname], say: "goes by {}", rank: 4}
  - {name: portrayed, takes: text, headers: [portrayed by, played by, actor], say: "is played by {}", rank: 4}
  - {name: voiced, takes: text, headers: [voiced by, voice actor], say: "is voiced by {}", rank: 4}
  - {name: first_appearance, headers: [first appearance, first appeared], say: "first appeared in {}", rank: 4}
  - {name: appearances, takes: number, headers: [appearances], say: "has made {} appearances", rank: 5}
  - {name: homeworld, takes: text, headers: [homeworld, home world, home planet], say: "comes from {}",
     after: "from {}", rank: 3}
  - {name: born, headers: [birth year, year of birth], say: "has a birth year of {}", rank: 7}
  - {name: house, takes: text, headers: [house], say: "belongs to {}", rank: 4}
  - {name: affiliation, takes: text, headers: [affiliation, team, faction, allegiance, group affiliation, loyalty,
     allegiances, affiliations, teams, organization], say: "is affiliated with {}", rank: 4}
  - {name: role, takes: text, headers: [role, class, character class], say: "has the role of {lower}", rank: 4}
  - {name: alignment, takes: text, headers: [alignment, align], say: "is aligned as {lower}", rank: 5,
     categories: {Good Characters: good, Bad Characters: bad, Neutral Characters: neutral}}
  - {name: powers, takes: text, headers: [powers, superpowers, abilities, superpower, power],
     say: "has the powers of {lower}", rank: 5}
  - {name: weapon, takes: text, headers: [weapon, weapons], say: "is armed with {lower}", rank: 5}
  - {name: eyes, takes: text, headers: [eye color, eye colour, eye, eyes], say: "has {lower} eyes", rank: 6}
  - {name: hair, takes: text, headers: [hair color, hair colour, hair], say: "has {lower} hair", rank: 6,
     categories: {No Hair: "no", none: "no"}}
  - {name: skin, takes: text, headers: [skin color, skin colour], say: "has {lower} skin", rank: 6, delimiter: ",/"}
  - {name: height, takes: quantity, headers: [height], say: "is {} tall", rank: 6}
  - {name: bare_height, takes: number, headers: [height], title: height, rank: 6, missingValues: ["", "-99", "-99.0",
     NA, unknown]}
  - {name: weight, takes: quantity, headers: [weight, mass], say: "weighs {}", rank: 6}
  - {name: bare_weight, takes: number, headers: [weight, mass], title: weight, rank: 6, missingValues: ["", "-99",
     "-99.0", NA, unknown]}
  - {name: alive, takes: flag, headers: [alive], say: is alive / is dead, rank: 8}
  - {name: status, takes: text, headers: [status, alive], say: "is listed as {lower}", rank: 8,
     categories: {Living Characters: living, Deceased Characters: deceased}}
  - {name: level, takes: number, headers: [level], say: "is at level {}", rank: 6}
  - {name: strength, takes: number, headers: [strength], title: strength score, rank: 7}
  - {name: intelligence, takes: number, headers: [intelligence], title: intelligence score, rank: 7}
  - {name: speed, takes: number, headers: [speed], title: speed score, rank: 7}
  - {name: durability, takes: number, headers: [durability], title: durability score, rank: 7}
  - {name: power, takes: number, headers: [power], title: power score, rank: 7}
  - {name: combat, takes: number, headers: [combat], title: combat score, rank: 7}
  - {name: dexterity, takes: number, headers: [dexterity], title: dexterity score, rank: 7}
  - {name: constitution, takes: number, headers: [constitution], title: constitution score, rank: 7}
  - {name: wisdom, takes: number, headers: [wisdom], title: wisdom score, rank: 7}
  - {name: charisma, takes: number, headers: [charisma], title: charisma score, rank: 7}
  - {name: agility, takes: number, headers: [agility], title: agility score, rank: 7}
  - {name: sex, takes: text, headers: [sex, gender], rank: 1, role: sex, categories: {Male Characters: male,
     Female Characters: female}}
  - {name: gender, takes: text, headers: [gender], say: false}
  - {name: occupation, takes: text, headers: [job, occupation, profession], say: "is listed as a {lower}", rank: 4}
  - {name: personality, takes: text, headers: [personality], say: "has a {lower} personality", rank: 4}
  - {name: catchphrase, takes: text, headers: [catchphrase, catch phrase, phrase], say: "has the catchphrase “{}”",
     rank: 7}
  - {name: birthday, headers: [birthday], say: "has a birthday on {}", rank: 7}
  - {name: song, takes: text, headers: [favorite song, favourite song, song], say: "is associated with the song “{}”",
     rank: 7}
  - {name: hobby, takes: text, headers: [hobby, hobbies], say: "enjoys {lower}", rank: 5}
  - {name: patronus, takes: text, headers: [patronus], title: Patronus, rank: 6}
  - {name: ancestry, takes: text, headers: [blood status, ancestry], say: "is {lower}", rank: 4}
  - {name: vehicles, takes: text, headers: [vehicles, vehicle], say: "has used the {}", rank: 8}
  - {name: starships, takes: text, headers: [starships], say: "has flown the {}", rank: 8}
  - {name: identity, takes: text, headers: [identity], say: "has a {lower} identity", rank: 5}
  - {name: base, takes: text, headers: [base, base of operations], say: "is based in {}", rank: 5}
  - {name: birthplace, takes: text, headers: [place of birth, birthplace], say: "was born in {}", rank: 4}
  - {name: weakness, takes: text, headers: [weakness, weaknesses], say: "is vulnerable to {}", rank: 6}
  - {name: key, headers: [full id, page id], say: false}
  - {name: slug, headers: [urlslug], say: false}
  - {name: year, takes: date, headers: [year], say: "dates from {}", rank: 4}
sentences:
  - say: "{subject} scores {strength} for strength[, {dexterity} for dexterity][, {constitution} for constitution][, {wisdom} for wisdom][, {charisma} for charisma][, {agility} for agility][, {speed} for speed][, {durability} for durability][, {power} for power][, {combat} for combat] and {intelligence} for intelligence."
  - when: eyes.lower().endswith('eyes') and hair.lower().endswith('hair') and hair != 'No Hair'
    say: "The character has {eyes:lower} and {hair:lower}."
    rank: 6
  - when: eyes.lower().endswith('eyes')
    say: "The character has {eyes:lower}."
    rank: 6
  - when: hair.lower().endswith('hair') and hair != 'No Hair'
    say: "The character has {hair:lower}."
    rank: 6
examples:
  - row: {name: Captain Ember, publisher: Larch Comics, gender: Female, alignment: good, eye color: Green,
      hair color: Black, height (cm): 178}
    text: >-
      Captain Ember is a character from Larch Comics. She is aligned as good, and has green eyes and
      black hair. She is 178 cm tall.
