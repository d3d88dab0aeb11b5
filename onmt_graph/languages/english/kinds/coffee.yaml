kind: coffee
called: [coffee bean, coffee blend]
implies: thing single
evidence: [roaster roast, roaster origin, name roast origin, name roast notes, aroma aftertaste acidity,
  cup_points origin, process altitude origin]
subject: ["{name}", This coffee]
fields:
  - {name: name, headers: [name, coffee name, coffee, title, product name, blend name]}
  - {name: species, takes: text, headers: [species, bean type, bean], say: "is of the {} species", before: "{}",
     rank: 1}
  - {name: origin, takes: text, headers: [origin, country of origin, origin country, origin 1, country, bean origin],
     say: "comes from {}", after: "from {}", rank: 2}
  - {name: roaster, takes: text, headers: [roaster, roastery, roasted by], say: "is roasted by {}", rank: 2}
  - {name: roaster_country, takes: text, headers: [loc country, roaster location, roaster country],
     say: "is roasted in {}", rank: 3}
  - {name: roast, takes: text, headers: [roast, roast level, roast type], say: "has a {} roast",
     categories: {Light Roast: light, Medium Roast: medium, Dark Roast: dark}, rank: 3}
  - {name: region, takes: text, headers: [region, growing region], say: "is grown in {}", rank: 3}
  - {name: farm, takes: text, headers: [farm name, farm, estate], say: "comes from the farm {}", rank: 3}
  - {name: producer, takes: text, headers: [producer, grower], say: "is produced by {}", rank: 3}
  - {name: variety, takes: text, headers: [variety, varietal, cultivar], say: "is of the {} variety", rank: 4}
  - {name: process, takes: text, headers: [processing method, process, processing],
     say: "is processed by the {lower} method", rank: 4}
  - {name: altitude, headers: [altitude, elevation], say: "is grown at an altitude of {}", rank: 4}
  - {name: altitude_metres, takes: number, headers: [altitude mean meters, altitude masl, masl],
     say: "is grown at an altitude of {} m", rank: 4}
  - {name: harvest, headers: [harvest year, harvest], say: "is from the {} harvest", rank: 4}
  - {name: notes, takes: text, headers: [tasting notes, flavor notes, flavour notes, notes],
     say: "has notes of {lower}", rank: 5}
  - {name: cup_points, takes: number, headers: [total cup points, cupping score, cup score], title: cupping score,
     rank: 6}
  - {name: aroma, takes: number, headers: [aroma], title: aroma score, rank: 7}
  - {name: flavour, takes: number, headers: [flavor, flavour], title: flavour score, rank: 7}
  - {name: aftertaste, takes: number, headers: [aftertaste], title: aftertaste score, rank: 7}
  - {name: acidity, takes: number, headers: [acidity, acid], title: acidity score, rank: 7}
  - {name: body, takes: number, headers: [body], title: body score, rank: 7}
  - {name: balance, takes: number, headers: [balance], title: balance score, rank: 7}
  - {name: uniformity, takes: number, headers: [uniformity], title: uniformity score, rank: 7}
  - {name: sweetness, takes: number, headers: [sweetness], title: sweetness score, rank: 7}
  - {name: clean_cup, takes: number, headers: [clean cup], title: clean cup score, rank: 7}
  - {name: bags, takes: number, headers: [number of bags], say: "comes in a lot of {} bags", rank: 8}
  - {name: weight, takes: quantity, headers: [weight, bag weight, bag size], say: "comes in bags of {}", rank: 6}
  - {name: review, takes: text, headers: [review, desc 1], format: prose, role: prose}
  - price euros dollars rupees regular_price list_price original_price retail_price rrp sale_price discounted_price
  - discount in_stock stock availability seller units_sold rating stars reviews ratings votes sku barcode
  - description
sentences:
  - say: "It scores {aroma} for aroma[, {flavour} for flavour][, {aftertaste} for aftertaste][, {balance} for balance][, {uniformity} for uniformity][, {sweetness} for sweetness], {acidity} for acidity and {body} for body."
examples:
  - row: {name: Morning Ridge, roaster: Ember Works, origin: Kenya, roast: Light, process: Washed,
      tasting notes: "blackcurrant, lime", price: £11}
    text: >-
      Morning Ridge is a coffee from Kenya. It is roasted by Ember Works and processed by the washed method. The
      coffee has a light roast, and has notes of blackcurrant and lime. It is priced at £11.
