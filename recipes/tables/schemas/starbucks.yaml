subject: item
fields:
  - {name: fat, unit: g}
  - {name: carb, unit: g}
  - {name: fiber, unit: g}
  - {name: protein, unit: g}
  - name: type
    categories: {bakery: bakery item, hot breakfast: hot breakfast item, petite: petite treat}
sentences:
  - say: "The {item} is a {type} with {calories} calories."
  - say: "It contains {fat} of fat, {carb} of carbohydrate, {fiber} of fibre and {protein} of protein."
