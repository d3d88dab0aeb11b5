subject: Name
fields:
  - {name: Regular price, unit: USD}
  - {name: Sale price, unit: USD}
  - {name: section, formula: 'Categories.split(" > ")[-1]'}
  - {name: Categories, type: string}
  - {name: Color, type: list}
  - {name: Size, type: list}
sentences:
  - when: Type == "variation"
    say: "{Name} (SKU {SKU}) is a variant of the product {Parent}."
  - say: "{Name} (SKU {SKU}) is in our {section} range."
  - say: "It is on sale for {Sale price:short}, down from {Regular price:short}."
  - say: "It costs {Regular price:short}."
  - when: Type == "variable"
    say: "It comes in {Color:lower}[, in the sizes {Size:lower}]."
  - say: "The colour is {Color:lower}."
  - when: row["In stock?"]
    say: It is in stock.
  - when: not row["In stock?"]
    say: It is out of stock.
  - when: row["Is featured?"]
    say: This is one of our featured products.
rest: omit
