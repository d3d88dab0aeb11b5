subject: Name
fields:
  - {name: Regular price, unit: USD}
  - {name: Sale price, unit: USD}
  - {name: section, formula: 'Categories.split(" > ")[-1]', categories: {Tshirts: T-shirts}}
  - {name: Categories, type: string}
  - {name: Color, type: list}
  - {name: Size, type: list}
  - {name: stock, formula: '"" if "Donation" in Name else "in stock" if row["In stock?"] else "out of stock"'}
  - {name: featured, formula: '"featured product" if row["Is featured?"] and Type == "simple" else ""'}
  - {name: product, formula: 'Name.split(" - ")[0]', categories: {T-Shirt: T-shirt, Hoodie: hoodie}}
  - {name: logo, formula: '"a logo" if Name.endswith(", Yes") else "no logo" if Name.endswith(", No") else ""'}
sentences:
  - when: Type == "variation"
    say: "This {product:lower} (SKU {SKU}) comes in {Color:lower}[ and has {logo}]."
  - when: section == "Donation"
    say: "The {Name} (SKU {SKU}) is a gift of {Regular price:short}."
  - when: Type == "variable"
    say: "The {Name} (SKU {SKU}), from our {section} range, comes in {Color:lower}[, in the sizes {Size:lower}]."
  - when: Name == "Sunglasses"
    say: "The {Name} (SKU {SKU})[, a {featured},] are in our {section} range."
  - say: "The {Name} (SKU {SKU})[, a {featured},] is in our {section} range[ and comes in {Color:lower}]."
  - when: Name == "Sunglasses"
    say: "They are {stock} and cost {Regular price:short}."
  - say: "It is {stock} and on sale for {Sale price:short}, down from {Regular price:short}."
  - say: "It is {stock}[ and costs {Regular price:short}]."
rest: omit
