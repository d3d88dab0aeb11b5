kind: hotel
implies: thing single place
evidence: [name class rooms, name class nightly, name check_in check_out rooms, name nightly amenities rating,
  name hotel_class, name class amenities city, name nightly rating city, name class rating reviews rooms,
  name nightly rating location, name nightly available_rooms, name class room_type,
  id name nightly, id name class, name property_type from_price amenities]
fields:
  - {name: name, headers: [name, hotel name, hotel, property name, title]}
  - {name: postcode, headers: [postcode, post code, postal code, zip, zip code, zipcode], title: postcode,
     type: string, format: code, rank: 9}
  - {name: listed, takes: date, headers: [year], say: "is listed for {}", rank: 8}
  - {name: hotel_class, takes: number, headers: [hotel stars, hotel class, hotel star rating], say: "has {} stars",
     before: "{}-star", rank: 1}
  - {name: class, takes: number, headers: [star rating, stars, star, star category], say: "has {} stars",
     before: "{}-star", missingValues: ["", 0, NA, N/A], rank: 1}
  - {name: property_type, takes: text, headers: [property type, accommodation type], role: kind, rank: 1}
  - {name: type, takes: text, headers: [hotel type, type, category], say: "is in the {lower} category", rank: 4}
  - {name: market, takes: text, headers: [segment], say: "belongs to the {lower} segment", rank: 4}
  - {name: price_range, takes: text, headers: [price category, price range], say: "is in the {lower} price range",
     rank: 5}
  - {name: chain, takes: text, headers: [chain, hotel chain, brand, chain name, hotel group], say: "belongs to {}",
     role: name, rank: 3}
  - {name: opened, takes: date, headers: [opened, year opened, opening year, opening date, inception],
     say: "opened on {}", rank: 3}
  - {name: renovated, takes: date, headers: [year renovated, renovated, last renovated], say: "was renovated on {}",
     rank: 4}
  - {name: rooms, takes: number, headers: [rooms, number of rooms, room count, num rooms, no of rooms, total rooms,
     bedrooms], say: "has {} rooms", rank: 4}
  - {name: available_rooms, takes: number, headers: [available rooms, rooms available, rooms left],
     say: "has {} rooms available", categories: {0: "no"}, rank: 5}
  - {name: beds, takes: number, headers: [beds, number of beds], say: "has {} beds", rank: 4}
  - {name: floors, takes: number, headers: [floors, number of floors], say: "has {} floors", rank: 4}
  - {name: room_type, takes: text, headers: [room type, room types], say: "offers the room type {}", rank: 5}
  - {name: nightly, takes: amount, headers: [price per night, nightly rate, rate per night, nightly price,
     cost per night], say: "costs {} a night", rank: 5}
  - {name: from_price, takes: amount, headers: [price from, starting price, min price, price min, lowest price,
     rates from], say: "has rates from {}", rank: 5}
  - price euros dollars rupees
  - {name: price_text, takes: text, headers: [price], say: "is priced at {}", rank: 6}
  - {name: amenities, takes: text, headers: [amenities, facilities, hotel facilities, features],
     say: "lists {lower} among its amenities", type: list, delimiter: "|;,", rank: 6}
  - {name: centre, takes: quantity, headers: [distance to center, distance to centre, distance from center,
     distance from centre, distance to city center, distance to city centre], say: "is {} from the centre", rank: 5}
  - {name: beach, takes: quantity, headers: [distance to beach, distance from beach], say: "is {} from the beach",
     rank: 5}
  - {name: airport, takes: quantity, headers: [distance to airport, distance from airport],
     say: "is {} from the airport", rank: 5}
  - {name: breakfast, headers: [breakfast included, free breakfast], type: boolean,
     say: "includes breakfast / does not include breakfast", rank: 6}
  - {name: pool, headers: [pool, swimming pool, has pool], type: boolean, say: "has a pool / has no pool", rank: 6}
  - {name: spa, headers: [spa, has spa], type: boolean, say: "has a spa / has no spa", rank: 6}
  - {name: gym, headers: [gym, fitness center, fitness centre, has gym], type: boolean, say: "has a gym / has no gym",
     rank: 6}
  - {name: restaurant, takes: flag, headers: [restaurant, has restaurant],
     say: "has a restaurant / has no restaurant", rank: 6}
  - {name: pets, headers: [pets allowed, pet friendly, pets], type: boolean, say: "allows pets / does not allow pets",
     rank: 6}
  - {name: cancellation, headers: [free cancellation], type: boolean,
     say: "offers free cancellation / does not offer free cancellation", rank: 6}
  - {name: check_in, takes: text, headers: [check in, check in time, checkin, checkin time], title: check-in time,
     rank: 8}
  - {name: check_out, takes: text, headers: [check out, check out time, checkout, checkout time],
     title: check-out time, rank: 8}
  - {name: rating, takes: amount, headers: [guest rating, review score, rating, average score, average rating,
     user rating, score, reviewer score], title: rating, rank: 7}
  - stars reviews ratings votes wifi parking accessible phone hours opens closes address
  - {name: neighbourhood, takes: text, headers: [neighbourhood cleansed, neighbourhood, neighborhood, locality,
     suburb, area, area name], role: place, rank: 2}
  - city location district state region country latitude longitude description
  - {name: id, headers: [hotel id, accommodation id], say: false}
  - {name: top_price, takes: amount, headers: [max price, price max, highest price],
     say: "has rates of up to {}", rank: 5}
sentences:
  - when: "f'{type}'.lower().endswith(('hotel', 'motel', 'hostel', 'resort', 'house', 'inn', 'lodge', 'apartment', 'villa', 'homestay', 'cottage', 'cabin', 'campsite'))"
    say: "{subject} is a[ {class}-star][ {hotel_class}-star] {type:lower}[ at {address}][ in {location}][ in {city}[, {state}][, {country}]]."
  - say: "Its rates range from {from_price} to {top_price}."
  - say: "Its check-in time is {check_in} and check-out is at {check_out}."
  - say: "It lies at latitude {latitude} and longitude {longitude}."
    rank: 9
  - when: reviews > 1
    say: "It has a rating of {rating}, based on {reviews} reviews."
  - when: ratings > 1
    say: "It is rated {rating}, based on {ratings} ratings."
examples:
  - row: {name: The Larches, stars: 4, city: Keswick, rooms: 38, price per night: £145, pool: no, review score: 8.7,
      reviews: 640}
    text: >-
      The Larches is a 4-star hotel in Keswick. It has 38 rooms and no pool. The hotel costs £145 a
      night. It has a rating of 8.7, based on 640 reviews.
