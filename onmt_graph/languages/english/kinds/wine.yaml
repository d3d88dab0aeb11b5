kind: wine
implies: thing single
evidence: [winery grape, winery vintage, winery points, winery region, winery country, winery price,
  name grape vintage, name grapes_only region, name appellation vintage, fixed_acidity quality]
subject: ["{name}", This wine]
fields:
  - {name: name, headers: [name, wine name, wine, title, product name, label]}
  - {name: vintage, takes: date, headers: [vintage, year, vintage year], say: "is from the {} vintage", before: "{}",
     rank: 1}
  - {name: colour, takes: text, headers: [color, colour, wine color, wine colour], say: "is {lower}",
     before: "{lower}", rank: 2}
  - {name: type, takes: text, headers: [type, wine type, style, wine style, category],
     say: "is in the {lower} category", rank: 4}
  - {name: winery, takes: text, headers: [winery, winery name, wine producer, vineyard, chateau, domaine],
     say: "is produced by {}", after: "from {}", rank: 2}
  - {name: producer, takes: text, headers: [producer, brand, estate], say: "is produced by {}", rank: 2}
  - {name: grapes_only, takes: text, headers: [grape, grapes, grape variety, grape varieties, varietal, varietals],
     say: "is made from {}", rank: 3}
  - {name: grape, takes: text, headers: [variety], say: "is of the {} variety", rank: 3}
  - {name: designation, takes: text, headers: [designation, cuvee], say: "carries the designation {}", rank: 4}
  - {name: appellation, takes: text, headers: [appellation, denomination, region 1], rank: 2}
  - {name: subregion, takes: text, headers: [region 2, subregion, sub region]}
  - {name: region, takes: text, headers: [region, wine region]}
  - {name: province, takes: text, headers: [province, state]}
  - {name: country, takes: text, headers: [country, country of origin]}
  - {name: body, takes: text, headers: [body], title: body, rank: 5}
  - {name: sweetness, takes: text, headers: [sweetness], say: "is {lower}", rank: 5}
  - {name: points, takes: number, headers: [points], say: "was awarded {} points", rank: 7}
  - {name: taster, takes: text, headers: [taster name, taster, reviewer, critic], say: "was reviewed by {}", rank: 7}
  - {name: taster_handle, headers: [taster twitter handle], say: false}
  - {name: abv, takes: quantity, headers: [abv, alcohol, alcohol content, alcohol by volume, alcohol percentage,
     strength], say: "has an alcohol content of {}", rank: 5}
  - {name: abv_value, takes: number, headers: [abv, alcohol by volume, beer abv], title: ABV, rank: 5}
  - {name: fixed_acidity, takes: amount, headers: [fixed acidity], title: fixed acidity, rank: 6}
  - {name: sugar, takes: amount, headers: [residual sugar], title: residual sugar content, rank: 6}
  - {name: alcohol, takes: number, headers: [alcohol], title: alcohol content, rank: 5}
  - {name: quality, takes: number, headers: [quality], title: quality score, rank: 4}
  - {name: volume, takes: quantity, headers: [volume, size, bottle size, capacity], say: "comes in a size of {}",
     rank: 5}
  - {name: notes, takes: text, headers: [tasting notes, flavor notes, flavour notes, notes, flavors, flavours],
     say: "has notes of {lower}", rank: 5}
  - {name: pairing, takes: text, headers: [food pairing, food pairings, pairing, pairs with, food match],
     say: "pairs with {lower}", rank: 6}
  - price euros dollars rupees regular_price list_price original_price retail_price rrp sale_price discounted_price
  - discount in_stock stock availability seller units_sold rating stars reviews ratings votes sku barcode
  - description
sentences:
  - say: "It comes from {appellation:the}[, {subregion}][, {region}][, {province}][, {country}]."
  - say: "It comes from {subregion:the}[, {region}][, {province}][, {country}]."
  - say: "It comes from {region:the}[, {province}][, {country}]."
  - say: "It comes from {province:the}[, {country}]."
  - say: "It comes from {country:the}."
examples:
  - row: {name: Old Terrace Reserve, winery: Casa Brava, grape: Tempranillo, vintage: 2018, region: Rioja,
      country: Spain, abv: 14%, price: €19}
    text: >-
      Old Terrace Reserve is a 2018 wine from Casa Brava. It is made from Tempranillo and has an
      alcohol content of 14%. The wine comes from Rioja, Spain. It is priced at €19.
