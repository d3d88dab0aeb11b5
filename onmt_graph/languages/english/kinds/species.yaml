kind: species
called: [animal species]
implies: thing single
evidence: [latin status, latin habitat, latin diet, latin lifespan, latin lifespan_number,
  latin native, habitat diet, latin family name, kingdom phylum family, name genus order,
  latin order family, name status habitat, name status diet,
  name diet lifespan, name diet lifespan_years, name status family, name predators habitat,
  name habitat lifespan, name habitat lifespan_number, latin genus family, latin kingdom]
subject: ["{name}", "{latin}"]
fields:
  - {name: name, takes: text, headers: [common name, name, common names, animal, animal name, english name, vernacular name, bird name, species]}
  - {name: latin, takes: text, headers: [scientific name, latin name, botanical name, binomial name, binomial, sci name, latin], say: "is known scientifically as {}", rank: 2}
  - {name: family, takes: text, headers: [family], after: "in the family {}", say: "belongs to the family {}", rank: 2}
  - {name: genus, takes: text, headers: [genus], say: "belongs to the genus {}", rank: 3}
  - {name: order, takes: text, headers: [order], say: "belongs to the order {}", rank: 3}
  - {name: class, takes: text, headers: [class], say: "belongs to the class {}", rank: 3,
     categories: {Mammal: of mammals, Bird: of birds, Reptile: of reptiles, Amphibian: of amphibians, Insect: of insects}}
  - {name: phylum, takes: text, headers: [phylum], say: "belongs to the phylum {}", rank: 3}
  - {name: kingdom, takes: text, headers: [kingdom], say: "belongs to the kingdom {}", rank: 3}
  - {name: group, takes: text, headers: [category, type, group, animal type, taxon group, taxonomic group, class type, animal class], say: "is in the {} category", rank: 3}
  - {name: native, takes: text, headers: [native to, native range, native region, origin], say: "is native to {}", rank: 4}
  - {name: range, takes: text, headers: [distribution, range, countries found, found in, country, countries, region, regions, location, geographic range, continent], say: "is found in {}", rank: 4}
  - {name: habitat, takes: text, headers: [habitat, habitats, primary habitat], after: "found in {lower} habitats", say: "is found in {lower} habitats", rank: 5, type: list, categories: {Forests: forest, Grasslands: grassland, Wetlands: wetland, Oceans: ocean, Mountains: mountain, Deserts: desert, Savannas: savanna, Rainforests: rainforest, Rivers: river, Plains: plains, Woodlands: woodland, Lakes: lake}}
  - {name: diet, takes: text, headers: [diet, diet type, feeding type, vore], say: "has a {} diet", rank: 5, categories: {Carnivore: carnivorous, carnivore: carnivorous, Herbivore: herbivorous, herbivore: herbivorous, Omnivore: omnivorous, omnivore: omnivorous, Insectivore: insectivorous, insectivore: insectivorous, Piscivore: piscivorous, piscivore: piscivorous, Frugivore: frugivorous, frugivore: frugivorous, carni: carnivorous, herbi: herbivorous, omni: omnivorous, insecti: insectivorous}}
  - {name: food, takes: text, headers: [food, prey, main prey], say: "feeds on {lower}", rank: 5}
  - {name: predators, takes: text, headers: [predators], say: "is preyed on by {lower}", rank: 7}
  - {name: lifespan, takes: quantity, headers: [lifespan, life span, life expectancy, average lifespan, avg lifespan, longevity], say: "lives for {}", rank: 6}
  - {name: lifespan_number, takes: number, headers: [lifespan, life span, life expectancy, average lifespan, avg lifespan, longevity], title: lifespan, rank: 6}
  - {name: lifespan_text, takes: text, headers: [lifespan, life span, life expectancy, average lifespan, longevity], say: "has a lifespan of {}", rank: 6}
  - {name: lifespan_years, takes: text, headers: [lifespan years, life span years, life expectancy years], say: "lives for {} years", rank: 6}
  - {name: weight, takes: quantity, headers: [weight, average weight, avg weight, body weight, body mass, mass, bodywt, body wt], say: "weighs {}", rank: 6}
  - {name: weight_number, takes: number, headers: [weight, average weight, avg weight, body weight, body mass, mass, bodywt, body wt], title: weight, rank: 6}
  - {name: weight_text, takes: text, headers: [weight, average weight, weight range], say: "has a weight of {}", rank: 6}
  - {name: weight_kg, takes: text, headers: [weight kg], say: "weighs {} kg", rank: 6}
  - {name: weight_lb, takes: text, headers: [weight lbs, weight lb], say: "weighs {} lb", rank: 6}
  - {name: height, headers: [height, average height, avg height], say: "has a height of {}", rank: 6}
  - {name: height_cm, takes: text, headers: [height cm], say: "stands {} cm tall", rank: 6}
  - {name: height_in, takes: text, headers: [height in, height inches], say: "stands {} inches tall", rank: 6}
  - {name: length, headers: [length, body length], say: "has a length of {}", rank: 6}
  - {name: wingspan, headers: [wingspan], say: "has a wingspan of {}", rank: 6}
  - {name: speed, headers: [top speed, max speed], say: "has a top speed of {}", rank: 6}
  - {name: average_speed, headers: [average speed], say: "has an average speed of {}", rank: 6}
  - {name: gestation, headers: [gestation, gestation period], say: "has a gestation period of {}", rank: 7}
  - {name: offspring, headers: [litter size, offspring per birth, offspring, number of offspring], say: "has {} young at a time", rank: 7}
  - {name: clutch, headers: [clutch size], say: "has a clutch size of {}", rank: 7}
  - {name: social, takes: text, headers: [social structure], title: social structure, rank: 7}
  - {name: brain, takes: amount, headers: [brain weight, brainwt, brain wt], title: brain weight, rank: 6}
  - {name: sleep, takes: amount, headers: [total sleep, sleep total], title: total sleep time, rank: 7}
  - {name: rem, takes: amount, headers: [rem sleep, sleep rem], title: REM sleep time, rank: 7}
  - {name: cycle, takes: amount, headers: [sleep cycle], title: sleep cycle, rank: 7}
  - {name: awake, takes: amount, headers: [awake], title: waking time, rank: 7}
  - {name: colour, takes: text, headers: [color, colour], say: "is {lower} in colour", rank: 6}
  - {name: nocturnal, takes: flag, headers: [nocturnal], say: "is nocturnal / is not nocturnal", rank: 7}
  - {name: venomous, takes: flag, headers: [venomous], say: "is venomous / is not venomous", rank: 7}
  - {name: migratory, takes: flag, headers: [migratory], say: "is migratory / is not migratory", rank: 7}
  - {name: edible, takes: flag, headers: [edible], say: "is edible / is not edible", rank: 7}
  - {name: population, headers: [population, estimated population, population size], say: "has a population of {}", rank: 8}
  - {name: trend, takes: text, headers: [population trend], title: population trend, rank: 8}
  - {name: status, takes: text, headers: [conservation status, iucn status, red list status, red list category, iucn category, conservation, iucn, iucn red list status, endangered status, threat status], say: "has the conservation status “{}”", rank: 8, categories: {LC: Least Concern, NT: Near Threatened, VU: Vulnerable, EN: Endangered, CR: Critically Endangered, EW: Extinct in the Wild, EX: Extinct, DD: Data Deficient, lc: Least Concern, nt: Near Threatened, vu: Vulnerable, en: Endangered, cr: Critically Endangered}}
  - {name: continent, takes: text, headers: [continent], say: "is found in {}", rank: 4}
  - {name: last_seen, headers: [year last seen, last seen], say: "was last seen in {}", rank: 8}
  - {name: threats, takes: text, headers: [threats, main threats, biggest threat], say: "is threatened by {lower}", rank: 8}
  - {name: legs, takes: number, headers: [legs, number of legs], say: "has {} legs", rank: 5, categories: {0: "no"}}
  - {name: speed_kmh, takes: text, headers: [average speed km h], say: "has an average speed of {} km/h", rank: 6}
  - {name: top_kmh, takes: text, headers: [top speed km h], say: "can reach {} km/h", rank: 6}
  - {name: gestation_days, takes: text, headers: [gestation period days, gestation days], say: "has a gestation period of {} days", rank: 7}
  - {name: length_cm, takes: text, headers: [length cm], say: "is {} cm long", rank: 6}
sentences:
  - when: status in ['Extinct', 'Extinct in the Wild', 'EX', 'EW']
    say: "{subject} is a species recorded from {range:the}[, in {continent}], and is classed as “{status}”."
  - say: "It is found in {range:the}[ ({continent})]."
  - say: "It belongs to the order {order}, in the class {class}[, the phylum {phylum}][ and the kingdom {kingdom}]."
  - say: "It belongs to the genus {genus}, in the order {order}."
examples:
  - row: {common name: Marsh Heron, scientific name: Ardea palustris, family: Ardeidae, habitat: Wetlands, diet: Carnivore, lifespan_years: 15, conservation status: Vulnerable}
    text: >-
      Marsh Heron is a species in the family Ardeidae found in wetland habitats. It is known
      scientifically as Ardea palustris and has a carnivorous diet. The species lives for 15 years
      and has the conservation status “Vulnerable”.
