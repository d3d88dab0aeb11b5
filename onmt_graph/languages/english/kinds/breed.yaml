kind: breed
called: [dog breed, cat breed]
implies: thing single the
evidence: [temperament lifespan, temperament lifespan_number, temperament lifespan_text,
  temperament lifespan_years, temperament origin, temperament coat, breed_group lifespan,
  breed_group lifespan_number, breed_group lifespan_text, breed_group weight,
  breed_group weight_number, breed_group weight_text, shedding grooming, temperament min_life,
  breed_group min_life, bred breed_group]
fields:
  - {name: name, takes: text, headers: [breed, breed name, name, dog breed, dog breeds, cat breed]}
  - {name: size, takes: text, headers: [size, size category], before: "{lower}", title: size}
  - {name: origin, takes: text, headers: [origin, country of origin, country], after: "from {}", say: "comes from {}", rank: 3}
  - {name: breed_group, takes: text, headers: [breed group, akc group], say: "is in the {} group", rank: 4}
  - {name: group, takes: text, headers: [group, type], say: "is in the {} group", rank: 4}
  - {name: bred, takes: text, headers: [bred for, purpose, original purpose], say: "was bred for {lower}", rank: 4}
  - {name: temperament, takes: text, headers: [temperament, personality, character traits, traits], say: "is described as {lower}", rank: 5, type: list}
  - {name: coat, takes: text, headers: [coat, coat type], say: "has a {} coat", rank: 5}
  - {name: coat_length, takes: text, headers: [coat length], title: coat length, rank: 7}
  - {name: colours, takes: text, headers: [colors, colours, color, colour, coat color, fur color, main fur color, coat colors, coat colour], say: "comes in {lower}", rank: 5}
  - {name: eyes, takes: text, headers: [color of eyes, eye color, eye colour, main eye color], say: "has {lower} eyes", rank: 5}
  - {name: lifespan, takes: quantity, headers: [lifespan, life span, life expectancy, average lifespan, avg lifespan, longevity], say: "lives for {}", rank: 6}
  - {name: lifespan_number, takes: number, headers: [lifespan, life span, life expectancy, average lifespan, avg lifespan, longevity], title: lifespan, rank: 6}
  - {name: lifespan_text, takes: text, headers: [lifespan, life span, life expectancy, average lifespan, longevity], say: "has a lifespan of {}", rank: 6}
  - {name: lifespan_years, takes: text, headers: [lifespan years, life span years, life expectancy years], say: "lives for {} years", rank: 6}
  - {name: weight, takes: quantity, headers: [weight, average weight, avg weight, body weight, body mass, mass], say: "weighs {}", rank: 6}
  - {name: weight_number, takes: number, headers: [weight, average weight, avg weight, body weight, body mass, mass], title: weight, rank: 6}
  - {name: weight_text, takes: text, headers: [weight, average weight, weight range], say: "has a weight of {}", rank: 6}
  - {name: weight_kg, takes: text, headers: [weight kg], say: "weighs {} kg", rank: 6}
  - {name: weight_lb, takes: text, headers: [weight lbs, weight lb], say: "weighs {} lb", rank: 6}
  - {name: stature, takes: quantity, headers: [height, average height], say: "stands {} tall", rank: 6}
  - {name: height, headers: [height, average height, avg height], say: "has a height of {}", rank: 6}
  - {name: height_cm, takes: text, headers: [height cm], say: "stands {} cm tall", rank: 6}
  - {name: height_in, takes: text, headers: [height in, height inches], say: "stands {} inches tall", rank: 6}
  - {name: min_life, takes: amount, headers: [min life expectancy, min expectancy, min lifespan, longevity min, minimum life span, min life span, lifespan min, life span min], title: minimum life expectancy, rank: 6}
  - {name: max_life, takes: amount, headers: [max life expectancy, max expectancy, max lifespan, longevity max, maximum life span, max life span, lifespan max, life span max], title: maximum life expectancy, rank: 6}
  - {name: min_weight, takes: amount, headers: [min weight, weight min, minimum weight, weight low], title: minimum weight, rank: 6}
  - {name: max_weight, takes: amount, headers: [max weight, weight max, maximum weight, weight high], title: maximum weight, rank: 6}
  - {name: min_height, takes: amount, headers: [min height, height min, minimum height, low height, height low], title: minimum height, rank: 6}
  - {name: max_height, takes: amount, headers: [max height, height max, maximum height, upper height, height high], title: maximum height, rank: 6}
  - {name: energy, headers: [energy level, energy, energy level category], title: energy level, rank: 7}
  - {name: exercise, headers: [exercise needs, exercise requirements], say: "has its exercise needs rated {lower}", rank: 7}
  - {name: grooming, headers: [grooming, grooming needs, grooming frequency, grooming frequency category], say: "has its grooming needs rated {lower}", rank: 7}
  - {name: shedding, headers: [shedding, shedding level, shedding category, amount of shedding], title: shedding level, rank: 7}
  - {name: trainability, headers: [trainability, trainability category], title: trainability rating, rank: 7}
  - {name: intelligence, headers: [intelligence, intelligence rating], title: intelligence rating, rank: 7}
  - {name: children, takes: flag, headers: [good with children, good with kids, child friendly], say: "is good with children / is not good with children", rank: 7}
  - {name: hypoallergenic, takes: flag, headers: [hypoallergenic], say: "is hypoallergenic / is not hypoallergenic", rank: 7}
  - {name: health, takes: text, headers: [common health problems, health issues, health problems], say: "is prone to {lower}", rank: 8}
  - {name: popularity, takes: number, headers: [popularity rank, popularity ranking], say: "is ranked number {} in popularity", rank: 8}
sentences:
  - say: "{subject:the} is a[ {size:lower}] breed[ from {origin:the}] that stands {stature} tall and weighs {weight}."
  - say: "It ranges in height from {min_height} to {max_height}[, and in weight from {min_weight} to {max_weight}]."
  - say: "Its life expectancy ranges from {min_life} to {max_life}."
examples:
  - row: {breed: Calder Terrier, origin: Scotland, size: Small, breed group: Terrier, temperament: "Alert, Loyal", life span: 12-15 years, weight_kg: 8, hypoallergenic: no}
    text: >-
      The Calder Terrier is a small breed from Scotland. It is in the Terrier group, and is
      described as alert and loyal. The breed has a lifespan of 12-15 years and weighs 8 kg. It is
      not hypoallergenic.
