kind: dish
implies: thing single
evidence: [name course ingredients, name course price, name spice price, name allergens price vegetarian,
  name vegetarian vegan price course, name diet flavour course, name cuisine ingredients, name vegetarian price,
  name restaurant price category, name vegan price, name diet price, name category prep_time price]
fields:
  - {name: name, headers: [name, dish name, dish, item name, menu item, item, food name, title]}
  - {name: cuisine, takes: text, headers: [cuisine, cuisine type], say: "belongs to {} cuisine", before: "{}",
     rank: 1}
  - {name: restaurant, takes: text, headers: [restaurant, restaurant name], say: "is served at {}", after: "at {}",
     rank: 2}
  - {name: course, takes: text, headers: [course, menu section, menu category, meal type, meal],
     say: "is in the {lower} category", rank: 3}
  - {name: category, takes: text, headers: [category, section, type], say: "is in the {lower} category", rank: 3}
  - {name: flavour, takes: text, headers: [flavor profile, flavour profile, flavor, flavour, taste],
     say: "has a {} flavour", rank: 4}
  - {name: spice, takes: text, headers: [spice level, spiciness, heat level], title: spice level, rank: 5}
  - {name: spicy, headers: [spicy, is spicy], type: boolean, say: "is spicy / is not spicy", rank: 5}
  - {name: available, takes: flag, headers: [available, is available, availability],
     say: "is available / is not available", rank: 7}
  - {name: origin, takes: text, headers: [origin, country, country of origin, state], say: "comes from {}", rank: 3}
  - {name: region, takes: text, headers: [region], say: "is associated with the {} region", rank: 4}
  - {name: serving, headers: [serving size, portion, portion size], say: "has a serving size of {}", rank: 5}
  - {name: prep_time, takes: amount, headers: [prep time, preparation time], title: preparation time, rank: 6}
  - {name: cook_time, takes: amount, headers: [cook time, cooking time], title: cooking time, rank: 6}
  - vegetarian vegan gluten_free dairy_free diet
  - {name: ingredients, takes: text, headers: [ingredients, ingredient list, main ingredients, key ingredients,
     ingredients list], say: "is made with {lower}", delimiter: "|;,", rank: 4}
  - allergens calories energy fat fat_value saturates saturates_value trans_fat trans_fat_value carbohydrate
  - carbohydrate_value sugar sugar_value fibre fibre_value salt salt_value sodium sodium_value cholesterol
  - cholesterol_value potassium potassium_value caffeine caffeine_value protein protein_value price euros dollars
  - rupees rating stars reviews ratings votes description
sentences:
  - say: "It has {fat} of fat[, {saturates} of saturated fat][, {trans_fat} of trans fat][, {carbohydrate} of carbohydrate][, {sugar} of sugar][, {fibre} of fibre][, {salt} of salt][, {sodium} of sodium][, {cholesterol} of cholesterol][, {potassium} of potassium][, {caffeine} of caffeine] and {protein} of protein."
  - say: "Its nutritional values are {fat_value} for fat[, {saturates_value} for saturated fat][, {trans_fat_value} for trans fat][, {carbohydrate_value} for carbohydrate][, {sugar_value} for sugar][, {fibre_value} for fibre][, {salt_value} for salt][, {sodium_value} for sodium][, {cholesterol_value} for cholesterol][, {potassium_value} for potassium][, {caffeine_value} for caffeine] and {protein_value} for protein."
    rank: 6
examples:
  - row: {dish: Pumpkin Ravioli, cuisine: Italian, course: Mains, ingredients: "pumpkin, sage, butter",
      vegetarian: yes, calories: 620, price: £14.50}
    text: >-
      Pumpkin Ravioli is an Italian dish in the mains category. It is made with pumpkin, sage and
      butter. The dish is vegetarian and has 620 calories. It is priced at £14.50.
