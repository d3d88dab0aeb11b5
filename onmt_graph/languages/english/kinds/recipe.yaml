kind: recipe
implies: thing single
evidence: [name prep_time servings, name prep_value servings, name cook_time servings, name cook_value servings,
  name prep_time cook_time, name prep_value cook_value, name ingredients method, name ingredients total_time,
  name ingredients minutes, name total_time servings, name prep_minutes cook_minutes, name prep_text cook_text,
  name ingredients servings, name ingredients cook_time, name ingredients prep_time, name ingredients cook_value,
  name prep_time difficulty, name prep_value difficulty, name cook_time difficulty, name cook_value difficulty,
  name cuisine difficulty]
fields:
  - {name: name, headers: [name, recipe name, title, recipe title, recipe, dish name, dish]}
  - {name: difficulty, takes: text, headers: [difficulty, difficulty level, skill level],
     say: "is rated {lower} for difficulty", rank: 4}
  - {name: cuisine, takes: text, headers: [cuisine, cuisine type], say: "belongs to {} cuisine", before: "{}",
     rank: 1}
  - {name: author, takes: text, headers: [author, author name, chef, recipe author, submitted by, created by],
     say: "is by {}", after: "by {}", rank: 2}
  - {name: course, takes: text, headers: [course, meal type, category, recipe category, dish type, meal, type],
     say: "is in the {lower} category", rank: 3}
  - {name: servings, takes: number, headers: [servings, serves, number of servings, portions, recipe servings,
     num servings], say: "serves {}", rank: 4}
  - {name: yield, headers: [yield, makes, recipe yield], say: "makes {}", rank: 4}
  - {name: prep_time, takes: quantity, headers: [prep time, preparation time, prep, preptime],
     say: "takes {} to prepare", rank: 5}
  - {name: cook_time, takes: quantity, headers: [cook time, cooking time, cook, cooktime], say: "takes {} to cook",
     rank: 5}
  - {name: total_time, takes: quantity, headers: [total time, ready in, time, totaltime, duration],
     say: "takes {} in all", rank: 5}
  - {name: prep_minutes, takes: number, headers: [prep minutes, prep time minutes, prep time in mins,
     preparation minutes], say: "takes {} to prepare", unit: minutes, rank: 5}
  - {name: cook_minutes, takes: number, headers: [cook minutes, cook time minutes, cook time in mins,
     cooking minutes], say: "takes {} to cook", unit: minutes, rank: 5}
  - {name: minutes, takes: number, headers: [minutes, ready in minutes, total minutes, total time in mins,
     total time minutes], say: "takes {} in all", unit: minutes, rank: 5}
  - {name: prep_value, takes: number, headers: [prep time, preparation time, preptime], title: preparation time,
     rank: 5}
  - {name: cook_value, takes: number, headers: [cook time, cooking time, cooktime], title: cooking time, rank: 5}
  - {name: total_value, takes: number, headers: [total time, totaltime, time], title: total time, rank: 5}
  - {name: prep_text, takes: text, headers: [prep time, preparation time], say: "takes {} to prepare", rank: 5}
  - {name: cook_text, takes: text, headers: [cook time, cooking time], say: "takes {} to cook", rank: 5}
  - {name: total_text, takes: text, headers: [total time, ready in], say: "takes {} in all", rank: 5}
  - {name: ingredient_count, takes: number, headers: [n ingredients, number of ingredients, num ingredients,
     ingredient count], say: "has {} ingredients", rank: 4}
  - {name: steps, takes: number, headers: [n steps, number of steps, num steps, steps], say: "has {} steps", rank: 4}
  - {name: ingredients, takes: text, headers: [ingredients, ingredient list, main ingredients, key ingredients,
     ingredients list], say: "calls for {lower}", delimiter: "|;,", rank: 4}
  - {name: serving_calories, takes: number, headers: [calories per serving, kcal per serving],
     say: "has {} calories per serving", rank: 6}
  - vegetarian vegan gluten_free dairy_free diet allergens calories energy fat fat_value saturates saturates_value
  - trans_fat trans_fat_value carbohydrate carbohydrate_value sugar sugar_value fibre fibre_value salt salt_value
  - sodium sodium_value cholesterol cholesterol_value potassium potassium_value caffeine caffeine_value protein
  - protein_value rating stars reviews ratings votes
  - {name: tags, takes: text, headers: [tags, keywords], say: "is tagged {}", rank: 8}
  - {name: method, takes: text, headers: [instructions, directions, method, steps, recipe instructions,
     preparation steps], format: prose, role: prose}
  - description
sentences:
  - say: "It takes {prep_time} to prepare and {cook_time} to cook[, and is ready in {total_time}]."
  - say: "It takes {prep_minutes} to prepare and {cook_minutes} to cook[, and is ready in {minutes}]."
  - say: "It takes {prep_text} to prepare and {cook_text} to cook[, and is ready in {total_text}]."
  - say: "It has {fat} of fat[, {saturates} of saturated fat][, {trans_fat} of trans fat][, {carbohydrate} of carbohydrate][, {sugar} of sugar][, {fibre} of fibre][, {salt} of salt][, {sodium} of sodium][, {cholesterol} of cholesterol][, {potassium} of potassium][, {caffeine} of caffeine] and {protein} of protein."
  - say: "Fat is listed at {fat_value}[, saturated fat at {saturates_value}][, trans fat at {trans_fat_value}][, carbohydrate at {carbohydrate_value}][, sugar at {sugar_value}][, fibre at {fibre_value}][, salt at {salt_value}][, sodium at {sodium_value}][, cholesterol at {cholesterol_value}][, potassium at {potassium_value}][, caffeine at {caffeine_value}] and protein at {protein_value}."
    rank: 6
  - when: reviews > 1
    say: "It has a rating of {rating}, based on {reviews} reviews."
  - when: ratings > 1
    say: "It is rated {rating}, based on {ratings} ratings."
examples:
  - row: {recipe: Leek and Barley Soup, cuisine: Scottish, servings: 4, prep time (min): 15, cook time (min): 40,
      calories: 280}
    text: >-
      Leek and Barley Soup is a Scottish recipe that serves 4. It takes 15 minutes to prepare and 40
      minutes to cook. The recipe has 280 calories.
