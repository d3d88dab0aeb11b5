kind: property
called: [home, house, dwelling]
implies: thing single place
evidence: [bedrooms bathrooms, bedrooms price, bedrooms sale_price, bedrooms asking_price, bedrooms square_feet,
  bedrooms area, bedrooms type, rooms type price, type tenure price, square_feet bathrooms price,
  area bathrooms price, square_feet built price, rooms bathrooms price, rooms bathrooms area_value,
  bedrooms area_value, square_feet lot_value, area_value built sale_price, rooms square_metres price,
  rooms area price, bedrooms price_text,
  id category price, id type price, id city price]
subject: ["{name}", "{address}", "{this}"]
fields:
  - {name: name, headers: [name, property name, title, listing title]}
  - {name: address, takes: text, headers: [address, street address, full address, property address, address line 1,
     formatted address, display address, full street address, addr], role: place, rank: 1}
  - {name: street, takes: text, headers: [street, street name, road], role: place, rank: 1}
  - {name: type, takes: text, headers: [property type, home type, house type, dwelling type, type of property,
     property sub type, property subtype, flat type], role: kind, categories: {Detached: detached house,
     Semi-Detached: semi-detached house, Semi-detached: semi-detached house, Terraced: terraced house,
     Residential: residential property, Single Family: single-family home, SINGLE_FAMILY: single-family home,
     Single Family Residential: single-family home, Multi-Family: multi-family property,
     MULTI_FAMILY: multi-family property, CONDO: condo, TOWNHOUSE: townhouse, Commercial: commercial property,
     Industrial: industrial property, Land: plot of land, Other: property}, rank: 1}
  - {name: category, takes: text, headers: [type, building type, bldg type, category], say: "is classed as {lower}",
     rank: 5}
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
  - {name: furnished, takes: flag, headers: [furnished, is furnished], say: "comes furnished / comes unfurnished",
     rank: 5}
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
  - {name: amenities, takes: text, headers: [amenities, facilities, features], say: "offers {lower}", type: list, delimiter: "|;,",
     rank: 6}
  - {name: energy, takes: text, headers: [epc rating, energy rating, epc, energy label, energy class,
     current energy rating], say: "has an energy rating of {}", rank: 7}
  - {name: agent, takes: text, headers: [agent, agent name, listing agent, estate agent, agency, broker, realtor,
     seller g, brokered by, broker title, brokertitle, agency name], say: "is listed by {}", rank: 8}
  - {name: deal, takes: text, headers: [deal type, listing type, purpose, offer type], say: "is listed for {lower}",
     categories: {For Sale: sale, for sale: sale, For Rent: rent, for rent: rent, Buy: sale, buy: sale, Sell: sale,
     sell: sale}, rank: 3}
  - {name: location_id, headers: [location id], say: false}
  - {name: listed, takes: date, headers: [date listed, listing date, listed date, list date, listed on, posted on,
     date posted, date added], say: "was listed on {}", rank: 8}
  - {name: postcode, headers: [postcode, post code, postal code], say: "is in the {} postcode", type: string,
     format: code, rank: 8}
  - {name: zip, headers: [zip, zip code, zipcode], say: "is in ZIP code {}", type: string, format: code, rank: 8}
  - {name: half_baths, takes: number, headers: [half baths, half bath, half bathrooms], say: "has {} half bathrooms",
     categories: {0: "no"}, rank: 4}
  - {name: full_baths, takes: number, headers: [full bath, full baths, full bathrooms], say: "has {} full bathrooms",
     categories: {0: "no"}, rank: 4}
  - {name: kitchens, takes: number, headers: [kitchens], say: "has {} kitchens", rank: 5}
  - {name: hot_water, headers: [hotwaterheating, hot water heating], type: boolean,
     say: "has hot-water heating / has no hot-water heating", rank: 6}
  - {name: preferred, headers: [prefarea, preferred area], type: boolean,
     say: "is in a preferred area / is outside the preferred area", rank: 7}
  - {name: driveway, takes: flag, headers: [driveway], say: "has a driveway / has no driveway", rank: 6}
  - {name: new_build, takes: flag, headers: [new build, new construction, is new],
     say: "is newly built / is not newly built", rank: 6}
  - {name: quality, takes: number, headers: [overall qual, overall quality], title: quality rating, rank: 6}
  - {name: style, takes: text, headers: [house style, style], say: "is built in the {} style", rank: 6}
  - {name: year_sold, takes: date, headers: [yr sold, year sold], say: "sold in {}", rank: 3}
  - {name: tax, takes: amount, headers: [property tax, taxes, annual tax], say: "carries tax of {}", rank: 7}
  - {name: value, takes: amount, headers: [assessed value], title: assessed value, rank: 7}
  - {name: council, takes: text, headers: [council area], say: "is in the {} council area", rank: 8}
  - {name: region_name, takes: text, headers: [regionname], role: place, rank: 6}
  - {name: receptions, takes: number, headers: [receptions, reception rooms, living rooms],
     say: "has {} reception rooms", categories: {0: "no"}, rank: 4}
  - {name: storeys, takes: number, headers: [floors, stories, storeys, number of floors, levels],
     say: "has {} floors", rank: 4}
  - {name: lot, takes: quantity, headers: [lot size, lot area, land size, plot size, land area, plot area, lot],
     say: "stands on a plot of {}", rank: 5}
  - {name: lot_feet, takes: number, headers: [sqft lot, lot sqft], say: "stands on a plot of {} sq ft", rank: 5}
  - {name: lot_acres, takes: number, headers: [acre lot, acres, lot acres, acreage], say: "stands on {} acres",
     rank: 5}
  - {name: lot_value, takes: number, headers: [lot size, lot area, land size, landsize, plot size, land area, lotsize,
     lot], title: plot size, rank: 5}
  - {name: above, takes: number, headers: [sqft above], say: "has {} sq ft above ground", rank: 6}
  - {name: basement_feet, takes: number, headers: [sqft basement, basement sqft],
     say: "has {} sq ft of basement space", rank: 6}
  - {name: built, takes: date, headers: [year built, yr built, built, build year, construction year,
     year of construction, built year, year build, constructed, yearbuilt, year constructed, date built],
     say: "was built in {}", rank: 3}
  - {name: renovated, headers: [year renovated, yr renovated, renovated year, renovation year, year remod add],
     say: "was renovated in {}", type: year, missingValues: ["", 0, 0.0, NA, N/A], rank: 5}
  - {name: age, takes: amount, headers: [age, house age, property age], title: age, rank: 5}
  - {name: building_age, takes: amount, headers: [building age], title: building age, rank: 5}
  - {name: garage, takes: flag, headers: [garage, has garage], say: "has a garage / has no garage", rank: 5}
  - {name: garage_spaces, takes: number, headers: [garage, garage spaces, garage cars, garage size],
     say: "has {} garage spaces", categories: {0: "no"}, rank: 5}
  - {name: basement, takes: flag, headers: [basement, has basement], say: "has a basement / has no basement", rank: 5}
  - {name: guest_room, headers: [guestroom, guest room], type: boolean, say: "has a guest room / has no guest room",
     rank: 5}
  - {name: fireplaces, takes: number, headers: [fireplaces], say: "has {} fireplaces", categories: {0: "no"}, rank: 5}
  - {name: waterfront, headers: [waterfront, is waterfront], type: boolean,
     say: "is on the waterfront / is not on the waterfront", rank: 6}
  - {name: main_road, headers: [mainroad, main road], type: boolean, say: "is on a main road / is not on a main road",
     rank: 6}
  - {name: view, takes: number, headers: [view], title: view rating, rank: 6}
  - {name: condition, takes: text, headers: [condition], say: "is in {lower} condition", rank: 6}
  - {name: condition_score, takes: number, headers: [condition, overall cond, overall condition],
     title: condition rating, rank: 6}
  - {name: grade, takes: number, headers: [grade], title: grade, rank: 6}
  - {name: tenure, takes: text, headers: [tenure], say: "is {lower}", rank: 6}
  - {name: price, takes: amount, headers: [price, house price, property price, total price], say: "is priced at {}",
     rank: 3}
  - {name: price_text, takes: text, headers: [price], say: "is priced at {}", rank: 3}
  - {name: asking_price, takes: amount, headers: [asking price, list price, listing price, listed price],
     say: "is listed at {}", rank: 3}
  - {name: sale_price, takes: amount, headers: [sale price, sold price, saleprice, price paid, last sold price,
     closing price, sold for], say: "sold for {}", rank: 3}
  - {name: sold, takes: date, headers: [sale date, date sold, sold date, date of sale, date of transfer,
     transaction date], say: "sold on {}", rank: 3}
  - {name: sold_text, takes: text, headers: [sale date, date sold, sold date], say: "sold on {}", rank: 3}
  - {name: purchase_price, takes: amount, headers: [purchase price], say: "was bought for {}", rank: 6}
  - {name: purchased, takes: date, headers: [purchase date], say: "was bought on {}", rank: 6}
  - {name: monthly_rent, takes: amount, headers: [price per month, monthly rent], say: "rents for {} a month",
     rank: 3}
  - {name: recorded, takes: date, headers: [date], say: "was recorded on {}", rank: 8}
  - {name: listing, headers: [mls, mls number], say: "is listed under the reference {}", type: string, format: code,
     rank: 9}
  - {name: last_sold, takes: date, headers: [prev sold date, previous sale date, last sold date],
     say: "was previously sold on {}", rank: 8}
  - {name: price_per_foot, takes: amount, headers: [price per sqft, price per sq ft, price per square foot,
     price sqft], say: "costs {} per square foot", rank: 7}
  - {name: fee, takes: amount, headers: [hoa, hoa fee, hoa fees], title: HOA fee, rank: 7}
  - {name: days, takes: number, headers: [days on market, dom], say: "has been on the market for {} days", rank: 8}
  - {name: status, takes: text, headers: [status, listing status, sale status, current status, availability],
     say: "is listed as {lower}", rank: 8}
  - {name: neighbourhood, takes: text, headers: [neighbourhood cleansed, neighbourhood, neighborhood, locality,
     suburb, area, area name, area locality, subdivision, community], role: place, rank: 2}
  - city location district state region country
  - {name: latitude, takes: number, headers: [latitude, lat, lattitude]}
  - {name: longitude, takes: number, headers: [longitude, lon, lng, long, longtitude]}
  - description this
  - {name: id, headers: [property id, house id, home id, apartment id], say: false}
  - {name: unit, headers: [unit number, apartment number, flat number],
     say: "is unit {}", type: string, format: code, rank: 8}
  - {name: period, takes: text, headers: [price period, rent period, rent frequency, rate], title: rate, rank: 7}
  - {name: roommates, takes: number, headers: [roommates, flatmates, housemates],
     say: "is shared with {} roommates", categories: {0: "no"}, rank: 6}
  - {name: short_term, takes: flag, headers: [short term, short let],
     say: "is available short-term / is not available short-term", rank: 7}
  - {name: contact, takes: text, headers: [contact name, contact person], title: contact, rank: 9}
  - {name: contact_phone, headers: [contact phone, contact number, phone], title: contact number, type: string, rank:
     9}
sentences:
  - when: "f'{category}'.lower() in ('apartment', 'flat', 'house', 'villa', 'condo', 'townhouse', 'bungalow', 'cottage', 'penthouse', 'duplex', 'studio')"
    say: "It is a {category:lower}."
    rank: 2
  - when: "f'{period}'.lower().startswith('per ')"
    say: "It is priced at {price} {period:lower}."
  - {say: "The contact is {contact}, on {contact_phone}.", rank: 9}
  - say: "It sold {sold:on}, at a price of {price}."
  - say: "It sold on {sold_text}, at a price of {price}."
  - {when: "f'{category}'.upper() in 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'", say: "Its type is coded {category}.", rank: 9}
  - say: "It sold for {sale_price} {sold:on}."
  - say: "It lies at latitude {latitude} and longitude {longitude}."
    rank: 9
  - when: location in ["Excellent", "excellent", "Great", "great", "Good", "good", "Fair", "fair", "Poor", "poor"]
    say: "Its location is rated {location:lower}."
    rank: 6
  - when: location in ["Urban", "urban", "Suburban", "suburban", "Rural", "rural"]
    say: "It is in a {location:lower} area."
    rank: 6
examples:
  - row: {address: 12 Mill Lane, town: Ashby, property type: Detached, bedrooms: 4, bathrooms: 2, sqft: 1640,
      year built: 1932, asking price: £425000}
    text: >-
      12 Mill Lane is a 4-bedroom detached house in Ashby, built in 1932. It is listed at £425,000,
      and has 2 bathrooms and 1,640 sq ft of floor space.
  - row: {city: Morden, bedrooms: 2, bathrooms: 1, floor area (m2): 68, garden: yes, price: €210000}
    text: >-
      This is a 2-bedroom property in Morden. It is priced at €210,000, and has 1 bathroom, 68 m² of
      floor space and a garden.
