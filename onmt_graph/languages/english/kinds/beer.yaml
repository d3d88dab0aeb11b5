kind: beer
called: [ale, craft beer]
implies: thing single
evidence: [name ibu, name brewery abv, name brewery abv_value, name brewery style, name brewery_id style]
fields:
  - {name: name, headers: [name, beer name, beer, title, product name]}
  - {name: style, takes: text, headers: [style, beer style, style name, beer type], say: "is brewed in the {} style",
     before: "{}", rank: 1}
  - {name: category, takes: text, headers: [category, type], say: "is listed under {}", rank: 3}
  - {name: brewery, takes: text, headers: [brewery, brewery name, brewer, brewed by, brewing company],
     say: "is brewed by {}", after: "from {}", rank: 2}
  - {name: brewery_id, headers: [brewery id, brewer id], say: false}
  - {name: ibu, takes: number, headers: [ibu, ibus, bitterness ibu, international bitterness units],
     say: "has a bitterness of {} IBU", rank: 5}
  - {name: srm, takes: number, headers: [srm, color srm], say: "has a colour of {} SRM", rank: 5}
  - {name: ebc, takes: number, headers: [ebc], say: "has a colour of {} EBC", rank: 5}
  - {name: original_gravity, takes: number, headers: [og, original gravity, target og], title: original gravity,
     rank: 6}
  - {name: final_gravity, takes: number, headers: [fg, final gravity, target fg], title: final gravity, rank: 6}
  - {name: hops, takes: text, headers: [hops, hop varieties], say: "is hopped with {}", rank: 4}
  - {name: malts, takes: text, headers: [malts, malt], say: "is brewed with {}", rank: 4}
  - {name: ounces, takes: number, headers: [ounces, oz], say: "comes in a {} oz size", rank: 5}
  - {name: city, takes: text, headers: [city, brewery city, town], say: "is brewed in {}", rank: 4}
  - {name: country, takes: text, headers: [country, origin, country of origin], say: "comes from {}", rank: 4}
  - {name: first_brewed, takes: date, headers: [first brewed], say: "was first brewed on {}", rank: 4}
  - {name: calories, takes: number, headers: [calories], say: "has {} calories", rank: 6}
  - {name: abv, takes: quantity, headers: [abv, alcohol, alcohol content, alcohol by volume, alcohol percentage,
     strength], say: "has an alcohol content of {}", rank: 5}
  - {name: abv_value, takes: number, headers: [abv, alcohol by volume, beer abv], title: ABV, rank: 5}
  - {name: volume, takes: quantity, headers: [volume, size, bottle size, capacity], say: "comes in a size of {}",
     rank: 5}
  - {name: notes, takes: text, headers: [tasting notes, flavor notes, flavour notes, notes, flavors, flavours],
     say: "has notes of {lower}", rank: 5}
  - {name: pairing, takes: text, headers: [food pairing, food pairings, pairing, pairs with, food match],
     say: "pairs with {lower}", rank: 6}
  - price euros dollars rupees regular_price list_price original_price retail_price rrp sale_price
  - discounted_price discount in_stock stock availability seller units_sold rating stars reviews
  - ratings votes sku barcode description
examples:
  - row: {name: Night Heron, brewery: Marsh Brewing, style: Oatmeal Stout, abv: 5.6%, ibu: 32}
    text: >-
      Night Heron is an Oatmeal Stout beer from Marsh Brewing. It has a bitterness of 32 IBU and an
      alcohol content of 5.6%.
