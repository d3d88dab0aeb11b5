kind: rental property
called: [rental, holiday let, holiday rental, vacation rental]
implies: thing single place
evidence: [room_type minimum_nights, room_type host, host price, guests bedrooms, guests nightly, bedrooms nightly,
  bedrooms rent, bedrooms monthly_rent, bedrooms weekly_rent, type rent, type monthly_rent, rent square_feet,
  rent area, room_type price neighbourhood, rent furnishing, rent bathrooms]
subject: ["{name}", "{address}", This listing]
fields:
  - {name: name, headers: [name, listing name, property name, title, listing title]}
  - {name: type, takes: text, headers: [property type, home type, accommodation type, apartment type], role: kind,
     rank: 1}
  - {name: room_type, takes: text, headers: [room type], say: "is let as {}",
     categories: {Entire home/apt: an entire home or apartment, Entire home: an entire home,
     Entire place: an entire place, Private room: a private room, Shared room: a shared room,
     Hotel room: a hotel room}, rank: 3}
  - {name: class, takes: text, headers: [type, category], say: "is in the {lower} category", rank: 5}
  - {name: host, takes: text, headers: [host name, host, hosted by], say: "is hosted by {}", rank: 3}
  - {name: landlord, takes: text, headers: [landlord, landlord name, owner name], say: "is let by {}", rank: 8}
  - {name: tenants, takes: text, headers: [tenant preferred, preferred tenant, preferred tenants],
     say: "lists its preferred tenants as {lower}", rank: 7}
  - {name: contact, takes: text, headers: [point of contact], say: "has {lower} as its point of contact",
     categories: {Contact Owner: the owner, Contact Agent: an agent, Contact Builder: the builder}, rank: 8}
  - {name: licence, headers: [license, licence], title: licence number, type: string, rank: 9}
  - {name: recent_reviews, takes: number, headers: [number of reviews ltm],
     say: "has had {} reviews in the last twelve months", categories: {0: "no"}, rank: 7}
  - {name: guests, takes: number, headers: [accommodates, guests, max guests, sleeps, person capacity, maximum guests,
     number of guests], say: "sleeps {}", rank: 4}
  - {name: bedrooms, takes: number, headers: [bedrooms, beds, bed, bedroom, number of bedrooms, num bedrooms,
     no of bedrooms, bedroom count, bedrooms count, bedroom abv gr, br, bhk, bedroom 2, bedroom2, bedrooms total,
     bed count, num bed, n bedrooms, bedroomcnt, bed rooms], say: "has {} bedrooms", before: "{}-bedroom", rank: 1}
  - {name: bathrooms, takes: number, headers: [bathrooms, baths, bath, bathroom, number of bathrooms, num bathrooms,
     no of bathrooms, bathroom count, bathrooms count, ba, bathrms, bathrooms total, bath count, num bath,
     n bathrooms, bath rooms, total bathrooms], say: "has {} bathrooms", categories: {0: "no"}, rank: 4}
  - {name: rooms, takes: number, headers: [rooms, total rooms, number of rooms, room count, num rooms, no of rooms],
     say: "has {} rooms", rank: 4}
  - {name: area, takes: quantity, headers: [floor area, living area, area, size, living space, total area, house size,
     property size, built up area, carpet area, internal area], say: "has {} of floor space", rank: 4}
  - {name: square_feet, takes: number, headers: [sqft, sq ft, square feet, square footage, sqft living, total sqft,
     square foot, living sqft, size sqft, squarefeet, property sqft, area sqft, area sq ft, sqft area,
     living area sqft, sq feet, total sq ft, finished sq ft, sqfeet], say: "has {} sq ft of floor space", rank: 4}
  - {name: square_metres, takes: number, headers: [sqm, sq m, m2, square meters, square metres, area sqm,
     floor area sqm, size m2, area m2, living area m2, square meter], say: "has {} m² of floor space", rank: 4}
  - {name: area_value, takes: number, headers: [floor area, living area, area, size, house size, property size,
     building area, gr liv area, total area, living space, carpet area, total floor area], title: floor area, rank: 4}
  - {name: floor, takes: number, headers: [floor, floor number, floor level], say: "is on floor {}", rank: 5}
  - {name: floor_text, takes: text, headers: [floor], say: "gives its floor as “{}”", rank: 5}
  - {name: area_type, takes: text, headers: [area type], say: "is measured by {lower}", rank: 4}
  - {name: parking_flag, takes: flag, headers: [parking, has parking, parking available],
     say: "has parking / has no parking", rank: 5}
  - {name: heating, takes: text, headers: [heating, heating type], say: "lists its heating as {lower}", rank: 6}
  - {name: facing, takes: text, headers: [facing, orientation], say: "faces {lower}", rank: 6}
  - {name: terrace, takes: flag, headers: [terrace, has terrace], say: "has a terrace / has no terrace", rank: 5}
  - {name: total_floors, takes: number, headers: [total floors, building floors],
     say: "is in a building with {} floors", rank: 5}
  - {name: furnishing, takes: text, headers: [furnishing status, furnishingstatus, furnishing, furnished,
     furnish type], say: "is {lower}", before: "{lower}", rank: 2}
  - {name: furnished, takes: flag, headers: [furnished, is furnished], say: "is furnished / is unfurnished", rank: 5}
  - {name: parking_spaces, takes: number, headers: [parking spaces, parking, car spaces, parking spots, car, cars],
     say: "has {} parking spaces", categories: {0: "no"}, rank: 5}
  - {name: garden, headers: [garden, has garden], type: boolean, say: "has a garden / has no garden", rank: 5}
  - {name: pool, headers: [pool, has pool, swimming pool], type: boolean, say: "has a pool / has no pool", rank: 5}
  - {name: balcony, takes: flag, headers: [balcony, has balcony], say: "has a balcony / has no balcony", rank: 5}
  - {name: balconies, takes: number, headers: [balconies, balcony], say: "has {} balconies", categories: {0: "no"},
     rank: 5}
  - {name: air_conditioning, headers: [air conditioning, airconditioning, ac, central air, has ac, airco, aircon],
     type: boolean, say: "has air conditioning / has no air conditioning", rank: 5}
  - {name: lift, headers: [lift, elevator, has elevator, has lift], type: boolean, say: "has a lift / has no lift",
     rank: 5}
  - {name: amenities, takes: text, headers: [amenities, facilities, features], say: "offers {lower}", type: list,
     rank: 6}
  - {name: energy, takes: text, headers: [epc rating, energy rating, epc, energy label, energy class],
     say: "has an energy rating of {}", rank: 7}
  - {name: agent, takes: text, headers: [agent, agent name, listing agent, estate agent, agency, broker, realtor],
     say: "is listed by {}", rank: 8}
  - {name: deal, takes: text, headers: [deal type, listing type, purpose, offer type], say: "is listed for {lower}",
     categories: {For Sale: sale, for sale: sale, For Rent: rent, for rent: rent, Buy: sale, buy: sale, Sell: sale,
     sell: sale}, rank: 3}
  - {name: location_id, headers: [location id], say: false}
  - {name: listed, takes: date, headers: [date listed, listing date, listed date, list date, listed on, posted on,
     date posted], say: "was listed on {}", rank: 8}
  - {name: postcode, headers: [postcode, post code, postal code], say: "is in the {} postcode", type: string,
     format: code, rank: 8}
  - {name: zip, headers: [zip, zip code, zipcode], say: "is in ZIP code {}", type: string, format: code, rank: 8}
  - {name: beds, takes: number, headers: [beds, number of beds], say: "has {} beds", categories: {0: "no"}, rank: 4}
  - {name: bathroom_text, takes: text, headers: [bathrooms text], say: "has {}", rank: 4}
  - {name: nightly, takes: amount, headers: [price per night, nightly rate, nightly price, night price,
     rate per night], say: "costs {} a night", rank: 3}
  - {name: monthly_rent, takes: amount, headers: [monthly rent, rent per month, rent pcm, price per month,
     monthly price, price pcm], say: "rents for {} a month", rank: 3}
  - {name: weekly_rent, takes: amount, headers: [weekly rent, rent per week, rent pw, price per week, weekly price],
     say: "rents for {} a week", rank: 3}
  - {name: rent, takes: amount, headers: [rent, rent amount, rental price, rent price, rental, asking rent],
     say: "rents for {}", rank: 3}
  - {name: price, takes: amount, headers: [price], say: "is priced at {}", rank: 5}
  - {name: deposit, takes: amount, headers: [deposit, security deposit, bond], say: "requires a deposit of {}",
     rank: 6}
  - {name: cleaning, takes: amount, headers: [cleaning fee], title: cleaning fee, rank: 6}
  - {name: service, takes: amount, headers: [service fee], title: service fee, rank: 6}
  - {name: minimum_nights, takes: number, headers: [minimum nights, min nights, minimum stay nights],
     say: "requires a stay of at least {}", unit: nights, rank: 5}
  - {name: maximum_nights, takes: number, headers: [maximum nights, max nights], say: "can be booked for up to {}",
     unit: nights, rank: 6}
  - {name: lease, takes: quantity, headers: [lease term, lease length, minimum term, tenancy length],
     say: "is let for a term of {}", rank: 6}
  - {name: available_from, takes: date, headers: [available from, date available, available date, move in date],
     say: "is available from {}", rank: 6}
  - {name: availability, takes: number, headers: [availability 365, days available],
     say: "is available for {} a year", unit: days, rank: 6}
  - {name: pets, headers: [pets allowed, pet friendly, pets], type: boolean, say: "allows pets / does not allow pets",
     rank: 6}
  - {name: bills, headers: [bills included, utilities included], type: boolean,
     say: "has bills included / does not have bills included", rank: 6}
  - {name: instant, headers: [instant bookable, instant book], type: boolean,
     say: "can be booked instantly / cannot be booked instantly", rank: 6}
  - {name: superhost, headers: [host is superhost, superhost, is superhost], type: boolean,
     say: "is run by a Superhost / is not run by a Superhost", rank: 6}
  - {name: cancellation, takes: text, headers: [cancellation policy], say: "has a {} cancellation policy", rank: 7}
  - {name: rating, takes: amount, headers: [review scores rating, rating, average rating, review score,
     overall satisfaction, guest rating, guest satisfaction overall, review rate number], title: guest rating,
     rank: 7}
  - stars reviews ratings votes
  - {name: monthly_reviews, takes: number, headers: [reviews per month], say: "averages {} reviews a month", rank: 7}
  - {name: last_review, takes: date, headers: [last review, last review date], say: "was last reviewed on {}",
     rank: 7}
  - {name: host_listings, takes: number, headers: [calculated host listings count, host listings count,
     host total listings count], unit: listings}
  - {name: host_id, headers: [host id], say: false}
  - wifi parking accessible address
  - {name: neighbourhood, takes: text, headers: [neighbourhood cleansed, neighbourhood, neighborhood, locality,
     suburb, area, area name, area locality, subdivision, community], role: place, rank: 2}
  - city location district state region country
  - {name: latitude, takes: number, headers: [latitude, lat, lattitude]}
  - {name: longitude, takes: number, headers: [longitude, lon, lng, long, longtitude]}
  - description
  - {name: days, takes: number, headers: [days on market], say: "has been on the market for {} days", rank: 8}
sentences:
  - say: "Its host has {host_listings}."
    rank: 8
  - say: "It lies at latitude {latitude} and longitude {longitude}."
    rank: 9
  - when: reviews > 1
    say: "It has {reviews} reviews[, averaging {monthly_reviews} a month], the latest {last_review:on}."
  - when: location in ["Excellent", "excellent", "Great", "great", "Good", "good", "Fair", "fair", "Poor", "poor"]
    say: "Its location is rated {location:lower}."
    rank: 6
  - when: location in ["Urban", "urban", "Suburban", "suburban", "Rural", "rural"]
    say: "It is in a {location:lower} area."
    rank: 6
examples:
  - row: {name: Quayside Loft, city: Whitby, room type: Entire home/apt, host name: Mara, accommodates: 4,
      price per night: £110, minimum nights: 2}
    text: >-
      Quayside Loft is a rental property in Whitby. It is let as an entire home or apartment and
      hosted by Mara. The property costs £110 a night and sleeps 4. It requires a stay of at least 2
      nights.
