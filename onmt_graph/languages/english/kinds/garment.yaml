kind: clothing item
called: [garment, apparel, clothing]
implies: thing
evidence: [name size fit, name size fabric, name sleeve, name neckline, name fabric colour, name fit colour,
  name audience colour usage]
fields:
  - {name: name, headers: [name, product name, title, product title, product display name, product, item name, item,
     garment]}
  - {name: type, takes: text, headers: [garment type, clothing type, article type, apparel type], role: kind, rank: 1}
  - {name: colour, takes: text, headers: [colour, color, base colour, primary color, primary colour, colours, colors,
     colour name, color name], say: "comes in {lower}", delimiter: "|;,", role: name, rank: 4}
  - brand
  - {name: audience, takes: text, headers: [gender, ideal for, target gender, sex], say: "is intended for {lower}",
     categories: {Unisex: unisex use, unisex: unisex use, Male: men, Female: women, male: men, female: women, M: men,
     F: women}, rank: 3}
  - {name: category, takes: text, headers: [category, product category, master category, categories, department,
     product type, type], say: "is in the {lower} category", rank: 3}
  - {name: subcategory, takes: text, headers: [subcategory, sub category], say: "belongs to the {lower} subcategory",
     rank: 3}
  - {name: fabric, takes: text, headers: [fabric, fabric type, fabric composition, composition],
     say: "is made of {lower}", rank: 4}
  - {name: material, takes: text, headers: [material, materials], say: "is made of {lower}", rank: 4}
  - {name: size, headers: [size, size range], say: "is available in size {}", rank: 4}
  - {name: sizes, takes: text, headers: [sizes, available sizes], say: "is available in sizes {}", rank: 4}
  - {name: fit, takes: text, headers: [fit, fit type], say: "has a {} fit", categories: {Slim Fit: slim,
     Regular Fit: regular, Relaxed Fit: relaxed, Loose Fit: loose, Skinny Fit: skinny}, rank: 5}
  - {name: sleeve, takes: text, headers: [sleeve, sleeves, sleeve length, sleeve type, sleeve style],
     title: sleeve style, rank: 5}
  - {name: neckline, takes: text, headers: [neckline, neck, neck type, neck style, collar], title: neckline, rank: 5}
  - {name: pattern, takes: text, headers: [pattern, print, pattern type], say: "has a {} design", rank: 5}
  - {name: style, takes: text, headers: [style], say: "is {lower} in style", role: name, rank: 5}
  - {name: season, takes: text, headers: [season], say: "is meant for {lower}", rank: 5}
  - {name: usage, takes: text, headers: [usage, occasion], say: "is suited to {lower} wear", rank: 5}
  - {name: care, takes: text, headers: [care, care instructions, wash care, washing instructions], title: care advice,
     rank: 8}
  - {name: origin, takes: text, headers: [country of origin, made in], say: "is made in {}", rank: 5}
  - price euros dollars rupees regular_price list_price original_price retail_price rrp sale_price discounted_price
  - discount in_stock stock availability seller units_sold rating stars reviews ratings votes sku barcode
  - description
sentences:
  - when: reviews > 1
    say: "The item has a rating of {rating}, based on {reviews} reviews."
    rank: 7
  - when: ratings > 1
    say: "The item is rated {rating}, based on {ratings} ratings."
    rank: 7
  - {when: sale_price < regular_price, say: "The sale price is {sale_price}, down from {regular_price}.", rank: 6}
  - {when: discounted_price < original_price, say: "The price is {discounted_price}, down from {original_price}.",
     rank: 6}
examples:
  - row: {name: Harbour Shirt, brand: Weft, colour: Navy, fabric: Linen, size: M, fit: Relaxed, price: £45}
    text: >-
      Harbour Shirt is a clothing item from Weft. It comes in navy, and is made of linen and priced at £45. Harbour
      Shirt is available in size M and has a relaxed fit.
