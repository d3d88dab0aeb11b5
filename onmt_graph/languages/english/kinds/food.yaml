kind: food item
called: [food, cereal, snack, food product]
implies: thing
evidence: [name calories fat, name calories fat_value, name calories protein, name calories protein_value,
  name calories sugar, name calories sugar_value, name calories caffeine, name energy fat, name energy protein,
  name protein fat carbohydrate, name protein_value fat_value carbohydrate_value, name calories serving,
  name calories_100]
fields:
  - {name: name, headers: [name, food name, item name, item, food, food item, menu item, menu items, product name,
     product, beverage, drink, cereal, cereal name, dish, dish name, description, shrt desc, food name en,
     food description, item description, fruit, vegetable, meal, meal name]}
  - {name: restaurant, takes: text, headers: [restaurant, chain, restaurant name], say: "is served at {}", rank: 2}
  - {name: brand, takes: text, headers: [brand, brands, brand name, manufacturer, company, brand owner],
     say: "is made by {}", role: name, rank: 2}
  - {name: maker_code, takes: text, headers: [mfr], title: manufacturer code, rank: 9}
  - {name: category, takes: text, headers: [category, food category, food group, menu category, beverage category,
     categories, group, food type, type, meal type, section, food category name, item category, menu, main category],
     say: "is in the {lower} category", rank: 3}
  - {name: preparation, takes: text, headers: [beverage prep, preparation, prep], title: preparation, rank: 3}
  - {name: serving, headers: [serving size, serving, portion, portion size, per serve size, measure, serving weight,
     serv size, serving description], say: "has a serving size of {}", rank: 4}
  - {name: grams, takes: number, headers: [grams], say: "weighs {}", unit: g, rank: 4}
  - {name: cups, takes: number, headers: [cups], say: "has a serving size of {}", unit: cups, rank: 4}
  - {name: size, takes: text, headers: [size], say: "comes in size {}", rank: 4}
  - {name: milk, takes: text, headers: [milk, milk type], say: "lists its milk as {lower}", rank: 4}
  - {name: whip, headers: [whip, whipped cream], type: boolean,
     say: "comes with whipped cream / comes without whipped cream", rank: 4}
  - {name: water, takes: amount, headers: [water], title: water content, rank: 6}
  - {name: magnesium, takes: amount, headers: [magnesium], title: magnesium content, rank: 6}
  - {name: zinc, takes: amount, headers: [zinc], title: zinc content, rank: 6}
  - {name: calories_100, takes: number, headers: [calories per 100g, calories per 100 g, kcal per 100g,
     energy kcal 100g, calories 100g, cals per100grams], say: "has {} calories per 100 g", rank: 5}
  - {name: fat_100, takes: amount, headers: [fat per 100g, fat 100g], say: "has a fat content of {} per 100 g",
     rank: 5}
  - {name: carbohydrate_100, takes: amount, headers: [carbs per 100g, carbohydrates per 100g, carbohydrates 100g],
     say: "has a carbohydrate content of {} per 100 g", rank: 5}
  - {name: sugar_100, takes: amount, headers: [sugar per 100g, sugars per 100g, sugars 100g],
     say: "has a sugar content of {} per 100 g", rank: 5}
  - {name: protein_100, takes: amount, headers: [protein per 100g, proteins 100g, protein 100g],
     say: "has a protein content of {} per 100 g", rank: 5}
  - calories energy fat fat_value saturates saturates_value trans_fat trans_fat_value carbohydrate
  - carbohydrate_value sugar sugar_value fibre fibre_value salt salt_value sodium sodium_value cholesterol
  - cholesterol_value potassium potassium_value caffeine caffeine_value protein protein_value
  - {name: fat_calories, takes: number, headers: [calories from fat, cal fat, fat calories],
     say: "gets {} calories from fat", rank: 6}
  - {name: vitamin_a_share, takes: amount, headers: [vitamin a daily value, vitamin a dv, vit a daily value,
     vit a dv], say: "provides {} of the daily value of vitamin A", unit: "%", rank: 6}
  - {name: vitamin_a, takes: amount, headers: [vitamin a, vit a], title: vitamin A content, rank: 6}
  - {name: vitamin_c_share, takes: amount, headers: [vitamin c daily value, vitamin c dv, vit c daily value,
     vit c dv], say: "provides {} of the daily value of vitamin C", unit: "%", rank: 6}
  - {name: vitamin_c, takes: amount, headers: [vitamin c, vit c], title: vitamin C content, rank: 6}
  - {name: calcium_share, takes: amount, headers: [calcium daily value, calcium dv],
     say: "provides {} of the daily value of calcium", unit: "%", rank: 6}
  - {name: calcium, takes: amount, headers: [calcium], title: calcium content, rank: 6}
  - {name: iron_share, takes: amount, headers: [iron daily value, iron dv],
     say: "provides {} of the daily value of iron", unit: "%", rank: 6}
  - {name: iron, takes: amount, headers: [iron], title: iron content, rank: 6}
  - {name: vitamins, takes: number, headers: [vitamins], title: vitamin content, rank: 6}
  - {name: nutriscore, takes: text, headers: [nutriscore grade, nutri score, nutriscore, nutrition grade],
     say: "has a Nutri-Score of {}", rank: 7}
  - {name: glycaemic, takes: number, headers: [glycemic index, glycaemic index, gi], title: glycaemic index, rank: 7}
  - {name: shelf, takes: number, headers: [shelf], say: "is displayed on shelf {}", rank: 8}
  - vegetarian vegan gluten_free dairy_free diet
  - {name: ingredients, takes: text, headers: [ingredients, ingredient list, main ingredients, key ingredients,
     ingredients list], say: "is made with {lower}", delimiter: "|;,", rank: 4}
  - allergens price euros dollars rupees rating stars reviews ratings votes
sentences:
  - when: "not f'{name}'.endswith('s')"
    say: "{subject} has {calories} calories, with {fat} of fat[, {saturates} of saturated fat][, {trans_fat} of trans fat][, {carbohydrate} of carbohydrate][, {sugar} of sugar][, {fibre} of fibre][, {salt} of salt][, {sodium} of sodium][, {cholesterol} of cholesterol][, {potassium} of potassium][, {caffeine} of caffeine] and {protein} of protein."
  - say: "There are {calories} calories in {subject}, with {fat} of fat[, {saturates} of saturated fat][, {trans_fat} of trans fat][, {carbohydrate} of carbohydrate][, {sugar} of sugar][, {fibre} of fibre][, {salt} of salt][, {sodium} of sodium][, {cholesterol} of cholesterol][, {potassium} of potassium][, {caffeine} of caffeine] and {protein} of protein."
  - say: "There is {energy} of energy in {subject}, with {fat} of fat[, {saturates} of saturated fat][, {trans_fat} of trans fat][, {carbohydrate} of carbohydrate][, {sugar} of sugar][, {fibre} of fibre][, {salt} of salt][, {sodium} of sodium][, {cholesterol} of cholesterol][, {potassium} of potassium][, {caffeine} of caffeine] and {protein} of protein."
  - say: "The nutritional values are {fat_value} for fat[, {saturates_value} for saturated fat][, {trans_fat_value} for trans fat][, {carbohydrate_value} for carbohydrate][, {sugar_value} for sugar][, {fibre_value} for fibre][, {salt_value} for salt][, {sodium_value} for sodium][, {cholesterol_value} for cholesterol][, {potassium_value} for potassium][, {caffeine_value} for caffeine] and {protein_value} for protein."
    rank: 5
  - when: "not f'{name}'.endswith('s')"
    say: "{subject} has {calories} calories."
  - say: "There are {calories} calories in {subject}."
  - say: "There are {calories} calories in {subject}, with {fat} of fat[, {saturates} of saturated fat][, {trans_fat} of trans fat][, {carbohydrate} of carbohydrate][, {sugar} of sugar][, {fibre} of fibre][, {sodium} of sodium][, {cholesterol} of cholesterol] and {caffeine} of caffeine."
  - say: "There is {energy} of energy in {subject}."
  - say: "The share of the daily value is {vitamin_a_share} for vitamin A, {vitamin_c_share} for vitamin C, {calcium_share} for calcium and {iron_share} for iron."
  - {when: "f'{category}'.upper() in 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'", say: "Its type is coded {category}.", rank: 9}
examples:
  - row: {item: Oat Cookies, category: Bakery, calories: 210, fat (g): 9, carbs (g): 29, protein (g): 3,
      sodium (mg): 140}
    text: >-
      There are 210 calories in Oat Cookies, with 9 g of fat, 29 g of carbohydrate, 140 mg of sodium
      and 3 g of protein. They are in the bakery category.
