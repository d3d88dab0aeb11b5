subject: item
fields:
  - {name: fat, unit: g}
  - {name: carb, unit: g}
  - {name: fiber, unit: g}
  - {name: protein, unit: g}
  - {name: type, categories: {petite: petites}}
sentences:
  - when: type == "bistro box"
    say: "The {item} {type} has {calories} calories."
  - when: type in item.lower()
    say: "The {item} has {calories} calories."
  - say: "The {item}, from our {type} range, has {calories} calories."
  - say: "It contains {fat} of fat, {carb} of carbohydrate, {fiber} of fibre and {protein} of protein."
