kind: animal
called: [pet]
implies: thing single
evidence: [name breed age, name breed sex, name breed species, name breed age_text, name breed owner,
  species breed intake, species breed outcome, species breed sex, species breed vaccinated, name species owner,
  name species vaccinated, species breed licence, species breed age, species intake outcome,
  species intake intake_type, species intake_type colour, species outcome sex, name breed type, type breed age,
  type breed sex, name breed colour, name breed weight, name species age, name species enclosure, name species adopted,
  name size neutered, name size intact]
subject: ["{name}", "Animal {id}", This animal]
fields:
  - {name: name, takes: text, headers: [name, pet name, animal name, dog name, cat name, animal s name, animals name,
     pets name, pet s name]}
  - {name: species, takes: text, headers: [species, animal type, pet type, species name, animal, pet species,
     speciesname, animal species], role: kind, categories: {other: animal, Other: animal, wild: wild animal}, rank: 1}
  - {name: type, takes: text, headers: [type, kind], role: kind, categories: {other: animal, Other: animal}, rank: 1}
  - {name: sex, takes: text, headers: [sex, gender, animal gender, sex upon outcome, sex upon intake],
     say: "is {lower}", before: "{lower}", categories: {M: male, F: female}, rank: 1}
  - {name: id, headers: [animal id, pet id], say: false, type: string, format: code}
  - {name: breed, takes: text, headers: [breed, primary breed, breed name, breed primary, breed 1, breedname,
     dog breed], say: "is of the {} breed", after: "of the {} breed", rank: 2}
  - {name: second_breed, takes: text, headers: [secondary breed, breed secondary, breed 2], title: secondary breed,
     rank: 3}
  - {name: age, takes: amount, headers: [age, age upon outcome, age upon intake], say: "is aged {}", rank: 3}
  - {name: age_text, takes: text, headers: [age, age group], say: "is in the {lower} age group", rank: 3}
  - {name: born, takes: date, headers: [date of birth, dob, birth date, birthday, birth year], say: "was born on {}",
     rank: 3}
  - {name: colour, takes: text, headers: [color, colour, primary color, primary colour, coat color, coat colour,
     base colour, colour primary, color primary, basecolour], say: "is {lower} in colour", rank: 4}
  - {name: coat, takes: text, headers: [coat, coat length, fur length], say: "has a {} coat", rank: 4}
  - {name: size, takes: text, headers: [size], say: "is {lower} in size", rank: 4,
     categories: {S: small, M: medium, L: large, XL: extra large}}
  - {name: weight, takes: quantity, headers: [weight], say: "weighs {}", rank: 4}
  - {name: enclosure, headers: [enclosure, enclosure name], say: "is kept in the enclosure “{}”", rank: 6}
  - {name: keeper, takes: text, headers: [keeper, zookeeper, caretaker], say: "is looked after by {}", rank: 6}
  - {name: temperament, takes: text, headers: [temperament, personality], say: "is described as {lower}", rank: 5}
  - {name: vaccinated, headers: [vaccinated, is vaccinated, shots current], type: boolean,
     say: "is vaccinated / is not vaccinated", rank: 5}
  - {name: neutered, headers: [neutered, spayed neutered, fixed, sterilized, sterilised, spayed or neutered],
     type: boolean, say: "is neutered / is not neutered", rank: 5}
  - {name: shy, headers: [shy], type: boolean, say: "is shy / is not shy", rank: 5}
  - {name: intact, headers: [intact], type: boolean, say: "is intact / is not intact", rank: 5}
  - {name: chipped, headers: [microchipped, chipped], type: boolean, say: "is microchipped / is not microchipped",
     rank: 5}
  - {name: trained, headers: [house trained, housetrained], type: boolean,
     say: "is house-trained / is not house-trained", rank: 5}
  - {name: children, headers: [good with children, good with kids], type: boolean,
     say: "is good with children / is not good with children", rank: 6}
  - {name: dogs, headers: [good with dogs], type: boolean, say: "is good with dogs / is not good with dogs", rank: 6}
  - {name: cats, headers: [good with cats], type: boolean, say: "is good with cats / is not good with cats", rank: 6}
  - {name: owner, takes: text, headers: [owner, owner name], say: "belongs to {}", rank: 6}
  - {name: shelter, takes: text, headers: [shelter, shelter name, rescue], say: "is listed by {}", rank: 6}
  - {name: intake, takes: date, headers: [intake date, date of intake, arrival date, intakedate, date in],
     say: "was taken in on {}", rank: 7}
  - {name: intake_type, takes: text, headers: [intake type, intake reason], title: intake type, rank: 7}
  - {name: outcome, takes: text, headers: [outcome type, outcome], title: outcome, rank: 8}
  - {name: left, takes: date, headers: [outcome date], title: outcome date, rank: 8}
  - {name: condition, takes: text, headers: [intake condition], title: condition at intake, rank: 7}
  - {name: second_colour, takes: text, headers: [secondary color, secondary colour], title: secondary colour, rank: 4}
  - {name: health, takes: text, headers: [health status, health condition, health], title: health, rank: 5}
  - {name: found, takes: text, headers: [found location], say: "was found at {}", rank: 7}
  - {name: fee, takes: amount, headers: [adoption fee], title: adoption fee, rank: 7}
  - {name: adopted, headers: [adopted, is adopted], type: boolean, say: "has been adopted / is not adopted", rank: 8}
  - {name: status, takes: text, headers: [status, adoption status], say: "is listed as {lower}", rank: 8}
  - {name: licence, headers: [license number, licence number], title: licence number, type: string, format: code,
     rank: 8}
  - {name: licensed, takes: date, headers: [license issue date, licence issue date], say: "was licensed on {}",
     rank: 7}
  - {name: zip, headers: [zip code, zip, zipcode], say: "is listed in ZIP code {}", type: string, format: code,
     rank: 8}
  - description
sentences:
  - when: "breed.lower() not in ('mix', 'mixed', 'other')"
    say: "{subject} is a[ {sex:lower}] {breed}[ {species:lower}][ {type:lower}][ aged {age}]."
  - say: "It was licensed {licensed:on} under the number {licence}[, in ZIP code {zip}]."
  - say: "It is {colour:lower} and {second_colour:lower} in colour."
  - say: "It was taken in {intake:on}[ ({intake_type:lower})][, with its condition recorded as “{condition:lower}”]."
  - say: "Its outcome[, {left:on},] was {outcome:lower}."
examples:
  - row: {name: Biscuit, species: Dog, breed: Beagle, sex: Male, age (years): 3, vaccinated: yes, adoption fee: £120}
    text: >-
      Biscuit is a male Beagle dog aged 3 years. It is vaccinated and has an adoption fee of £120.
