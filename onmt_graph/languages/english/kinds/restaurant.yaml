kind: restaurant
called: [eatery, diner, bistro]
implies: thing single place
evidence: [name cuisine city, name cuisine address, name cuisine location, name cuisine neighbourhood,
  name cuisine price_range, name cuisines city, name cuisines address, name cuisines location, name cuisines for_two,
  name michelin, name booking delivery, name cuisine rating price_text, name cuisine seats, name cuisines booking,
  name cuisine rating, name cuisines rating, name cuisine price_level, name for_two]
fields:
  - {name: name, headers: [name, restaurant name, restaurant, dba, business name, title]}
  - {name: postcode, headers: [postcode, post code, postal code, zip, zip code, zipcode], title: postcode,
     type: string, format: code, rank: 9}
  - {name: listed, takes: date, headers: [year], say: "is listed for {}", rank: 8}
  - {name: cuisine, takes: text, headers: [cuisine, cuisine type, food type, cuisine description, cuisine style,
     type of food, food], say: "serves {lower} cuisine", before: "{lower}", delimiter: "|;,", rank: 1}
  - {name: cuisines, takes: text, headers: [cuisines], title: cuisine, type: list, rank: 3}
  - {name: type, takes: text, headers: [rest type, restaurant type, type, category, categories, establishment type],
     say: "is in the {lower} category", rank: 4}
  - {name: chef, takes: text, headers: [chef, head chef], say: "has {} as its chef", rank: 4}
  - {name: opened, takes: date, headers: [opened, year opened, established, opening date, founded, inception],
     say: "opened on {}", rank: 4}
  - {name: michelin, takes: number, headers: [michelin stars, michelin star], say: "has {} Michelin stars",
     categories: {0: "no"}, rank: 4}
  - {name: award, takes: text, headers: [award, distinction], say: "holds the distinction {}", rank: 4}
  - {name: speciality, takes: text, headers: [specialty, speciality, signature dish, known for],
     say: "is known for {lower}", rank: 4}
  - {name: liked, takes: text, headers: [dish liked, popular dishes], say: "is popular for {}", rank: 5}
  - {name: price_range, takes: text, headers: [price range, price level, price category, price tier, price band,
     price bucket], say: "is in the {lower} price range", rank: 5}
  - {name: price_level, takes: number, headers: [price range, price level, price tier], title: price level, rank: 5}
  - {name: price_text, takes: text, headers: [price], say: "is in the {} price range", rank: 5}
  - {name: for_two, takes: amount, headers: [average cost for two, cost for two, approx cost for two people,
     price for two, cost for 2, cost for two people], say: "costs about {} for two", rank: 5}
  - {name: average_price, takes: amount, headers: [average price, avg price, average cost, avg cost],
     title: average price, rank: 5}
  - {name: approximate, takes: amount, headers: [approx cost], title: approximate cost, rank: 5}
  - {name: seats, takes: number, headers: [seats, seating capacity, capacity, covers], say: "seats {}", rank: 5}
  - {name: booking, headers: [has table booking, table booking, book table, reservations, takes reservations,
     accepts reservations], type: boolean, say: "takes bookings / does not take bookings", rank: 6}
  - {name: delivery, headers: [has online delivery, delivery, online delivery, offers delivery, has delivery,
     delivery available], type: boolean, say: "offers delivery / does not offer delivery", rank: 6}
  - {name: online, headers: [online order, online ordering], type: boolean,
     say: "takes online orders / does not take online orders", rank: 6}
  - {name: takeaway, headers: [takeaway, takeout, take out, take away], type: boolean,
     say: "offers takeaway / does not offer takeaway", rank: 6}
  - {name: outdoor, headers: [outdoor seating, terrace], type: boolean,
     say: "has outdoor seating / has no outdoor seating", rank: 6}
  - {name: vegetarian, headers: [vegetarian friendly, vegetarian options, vegetarian], type: boolean,
     say: "caters for vegetarians / is not listed as vegetarian-friendly", rank: 6}
  - {name: vegan, headers: [vegan options, vegan friendly], type: boolean,
     say: "has vegan options / has no vegan options", rank: 6}
  - {name: family, headers: [family friendly, kid friendly, good for kids], type: boolean,
     say: "is family-friendly / is not family-friendly", rank: 6}
  - amenities
  - {name: delivery_time, takes: quantity, headers: [delivery time], say: "delivers in {}", rank: 6}
  - {name: verdict, takes: text, headers: [rating text], say: "is rated {lower}", rank: 7}
  - {name: rating_colour, headers: [rating color], say: false}
  - rating
  - {name: score, takes: number, headers: [ratings], title: ratings figure, rank: 7}
  - stars reviews ratings votes wifi parking accessible phone hours opens closes address
  - {name: neighbourhood, takes: text, headers: [neighbourhood cleansed, neighbourhood, neighborhood, locality,
     suburb, area, area name], role: place, rank: 2}
  - city location district state region country latitude longitude description
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}."
    rank: 9
  - when: reviews > 1
    say: "It has a rating of {rating}, based on {reviews} reviews."
  - when: ratings > 1
    say: "It is rated {rating}, based on {ratings} ratings."
  - when: votes > 1
    say: "It is rated {rating}, based on {votes} votes."
  - when: score <= 5 and reviews > 1
    say: "It has a rating of {score}, based on {reviews} reviews."
examples:
  - row: {name: The Copper Pot, cuisine: Portuguese, city: Bristol, price range: ££, rating: 4.5, reviews: 312,
      takeaway: yes}
    text: >-
      The Copper Pot is a Portuguese restaurant in Bristol. It is in the ££ price range and offers
      takeaway. The restaurant has a rating of 4.5, based on 312 reviews.
