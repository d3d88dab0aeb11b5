kind: vehicle
called: [car, automobile, used car, motorcycle, motorbike]
implies: thing single the
evidence: [make model mileage, make model mileage_value, make model transmission, make model fuel, make model body,
  make model vin, make model doors, make model drive, make body power_hp, make transmission fuel,
  model transmission fuel, name transmission fuel, name mpg cylinders, model mpg cylinders, make mpg cylinders,
  name mpg power_hp, make model city_mpg, name kilometres year, make model kilometres, make model acceleration,
  make model top_speed seats, make model power_hp, make model engine_size, make model range battery,
  name power_hp cylinders, model mileage_value fuel, name fuel kilometres, make model power torque, name year mileage,
  name year mileage_value, model year mileage_value, make year mileage_value, make model odometer,
  make model odometer_value, make model miles, name year fuel price, name year transmission, make year fuel,
  make model seat_height, make model litres]
subject: ["{name}", "The [{year} ]{make}[ {model}][ {trim}]", "The [{year} ]{model}[ {trim}]"]
fields:
  - {name: name, headers: [name, car name, car, vehicle name, title, vehicle, make model, make and model,
     listing title, car title]}
  - {name: make, takes: text, headers: [make, manufacturer, brand, car make, company, maker, car brand, vehicle make,
     make name, company name, company names, mark, manufacturer name, car company, inventory make], say: "is made by
     {}", after: "from {}", role: name, rank: 2}
  - {name: model, headers: [model, model name, car model, vehicle model, cars names, genmodel, inventory model],
     title: model, role: name, format: code, rank: 2}
  - {name: trim, takes: text, headers: [trim, variant, version, trim level], title: trim, role: name, rank: 3}
  - {name: year, takes: date, headers: [year, model year, year of manufacture, manufacture year, production year,
     prod year, make year, yr, year model], say: "dates from {}", before: "{}", rank: 1}
  - {name: year_number, takes: number, headers: [model year, year], say: "is from model year {}", rank: 6}
  - {name: colour, takes: text, headers: [colour, color, exterior color, exterior colour, paint color, ext col, body
     color, paint, ext color, inventory color], say: "is finished in {lower}", before: "{lower}", rank: 2}
  - {name: body, takes: text, headers: [body type, body style, body, bodytype, vehicle style, carbody, car type,
     vehicle type, body shape, frame style, inventory frame style], role: kind, rank: 1}
  - {name: class, takes: text, headers: [class, vehicle class, segment, category, type, market category,
     vehicle size], say: "is in the {lower} class", categories: {suv: SUV, 2seater: two-seater}, rank: 5}
  - {name: fuel, takes: text, headers: [fuel type, fuel, fueltype, engine fuel type, fuel types, fuel type 1,
     engine fuel], title: fuel type, before: "{lower}", categories: {Other: other-fuel, other: other-fuel,
     Electricity: electric, Gas: gas-powered, gas: gas-powered}, rank: 3}
  - {name: transmission, takes: text, headers: [transmission, transmission type, gearbox, gear box type, gearbox type,
     trans, gear type], say: "has a {} transmission", categories: {AUTOMATIC: automatic, MANUAL: manual,
     Auto: automatic, Semi-Auto: semi-automatic, A/T: automatic, M/T: manual, Semi-Automatic: semi-automatic},
     rank: 4}
  - {name: drive, takes: text, headers: [drivetrain, drive, drive type, drive wheels, driven wheels, drivewheel, drv,
     drive train, wheel drive, powertrain, power train, drive system], say: "has {lower}",
     categories: {FWD: front-wheel drive, fwd: front-wheel drive, Front: front-wheel drive, front: front-wheel drive,
     f: front-wheel drive, RWD: rear-wheel drive, rwd: rear-wheel drive, Rear: rear-wheel drive,
     rear: rear-wheel drive, r: rear-wheel drive, AWD: all-wheel drive, awd: all-wheel drive, All: all-wheel drive,
     4WD: four-wheel drive, 4wd: four-wheel drive, 4x4: four-wheel drive, 4: four-wheel drive}, rank: 4}
  - {name: engine_size, takes: amount, headers: [engine size, enginesize, engine capacity, engine displacement,
     engine volume, displacement, displ, disp, engine size cc, motor size], title: engine size, rank: 4}
  - {name: engine_rating, takes: quantity, headers: [engine], say: "has a {} engine", rank: 4}
  - {name: engine_value, takes: number, headers: [engine], title: engine size, rank: 4}
  - {name: engine, takes: text, headers: [engine, engine type], title: engine, rank: 4}
  - {name: cylinders, takes: number, headers: [cylinders, engine cylinders, cyl, number of cylinders,
     num of cylinders, no of cylinders, cylindernumber, cylinder number, num cylinders], say: "has {} cylinders",
     rank: 4}
  - {name: power_hp, takes: number, headers: [horsepower, hp, engine hp, horse power, horse power hp, power hp,
     engine power hp], say: "produces {} horsepower", rank: 5}
  - {name: power_bhp, takes: number, headers: [bhp, max power bhp, power bhp], say: "produces {} bhp", rank: 5}
  - {name: power, takes: quantity, headers: [power, max power, engine power, horsepower, power output],
     say: "produces {}", rank: 5}
  - {name: power_value, takes: number, headers: [power, max power, engine power], title: power output, rank: 5}
  - {name: torque, takes: amount, headers: [torque, max torque], title: torque, rank: 5}
  - {name: gears, takes: number, headers: [gears, gear, number of gears], say: "has {} gears", rank: 5}
  - {name: doors, takes: number, headers: [doors, number of doors, num of doors, door count, no of doors, doornumber,
     door number, num doors], say: "has {} doors", rank: 5}
  - {name: seats, takes: number, headers: [seats, seating capacity, number of seats, no of seats, seating],
     say: "has {} seats", rank: 5}
  - {name: interior, takes: text, headers: [interior color, interior colour, int col, interior],
     say: "has a {} interior", rank: 5}
  - {name: odometer, takes: quantity, headers: [odometer, odometer reading, distance driven],
     say: "has {} on the clock", rank: 3}
  - {name: mileage, takes: quantity, headers: [mileage, milage], title: mileage, rank: 3}
  - {name: mileage_value, takes: number, headers: [mileage, milage], title: mileage, rank: 3}
  - {name: mileage_text, takes: text, headers: [mileage, milage], title: mileage, rank: 5}
  - {name: odometer_value, takes: number, headers: [odometer, odometer reading], title: odometer reading, rank: 3}
  - {name: kilometres, takes: number, headers: [km driven, kms driven, kilometers driven, kilometres driven,
     driven kms, kilometer, kilometers, kilometres, km, kms, kilometers run, km travelled, driven km, km run, kms run,
     distance km], say: "has covered {} km", rank: 3}
  - {name: miles, takes: number, headers: [miles, miles driven], say: "has covered {} miles", rank: 3}
  - {name: mpg, takes: number, headers: [mpg, miles per gallon, combined mpg, combination mpg, mpg combined,
     comb mpg], say: "does {} mpg", rank: 6}
  - {name: city_mpg, takes: number, headers: [city mpg, mpg city, citympg, cty, city fuel economy, mpg c],
     say: "does {} mpg in the city", rank: 6}
  - {name: highway_mpg, takes: number, headers: [highway mpg, mpg highway, highwaympg, hwy, hwy mpg, mpg h,
     highway fuel economy], say: "does {} mpg on the highway", rank: 6}
  - {name: city_use, takes: amount, headers: [fuel consumption city, city consumption],
     say: "has a city fuel consumption of {}", rank: 6}
  - {name: highway_use, takes: amount, headers: [fuel consumption hwy, fuel consumption highway],
     say: "has a highway fuel consumption of {}", rank: 6}
  - {name: combined_use, takes: amount, headers: [fuel consumption comb, fuel consumption combined, fuel consumption,
     consumption], title: fuel consumption, rank: 6}
  - {name: city_litres, takes: number, headers: [fuel consumption city l 100 km], say: "uses {} l/100 km in the city",
     rank: 6}
  - {name: highway_litres, takes: number, headers: [fuel consumption hwy l 100 km],
     say: "uses {} l/100 km on the highway", rank: 6}
  - {name: litres, takes: number, headers: [fuel consumption comb l 100 km, fuel consumption l 100 km,
     fuel l per 100km, l per 100km], say: "uses {} l/100 km", rank: 6}
  - {name: sprint, takes: number, headers: [accel sec, acceleration sec],
     say: "has an acceleration time of {} seconds", rank: 6}
  - {name: quarter_mile, takes: number, headers: [qsec], say: "covers a quarter of a mile in {} seconds", rank: 6}
  - {name: axle, takes: number, headers: [drat, axle ratio, rear axle ratio], title: rear axle ratio, rank: 6}
  - {name: carburettors, takes: number, headers: [carb, carburetors, carburettors], say: "has {} carburettors",
     rank: 5}
  - {name: gearbox_code, takes: number, headers: [am], title: transmission code, rank: 9}
  - {name: engine_code, takes: number, headers: [vs], title: engine code, rank: 9}
  - {name: fuel_code, takes: text, headers: [fl], title: fuel code, rank: 9}
  - {name: aspiration, takes: text, headers: [aspiration], title: aspiration, categories: {std: standard}, rank: 5}
  - {name: tank, takes: amount, headers: [fuel tank capacity, fuel capacity, tank capacity, fuel tank],
     title: fuel tank capacity, rank: 6}
  - {name: wheelbase, takes: amount, headers: [wheelbase, wheel base], title: wheelbase, rank: 6}
  - {name: length, takes: amount, headers: [length, carlength, car length], title: length, rank: 6}
  - {name: width, takes: amount, headers: [width, carwidth, car width], title: width, rank: 6}
  - {name: height, takes: amount, headers: [height, carheight, car height], title: height, rank: 6}
  - {name: airbags, takes: number, headers: [airbags, number of airbags], say: "has {} airbags",
     categories: {0: "no"}, rank: 6}
  - {name: leather, takes: flag, headers: [leather interior, leather],
     say: "has a leather interior / has no leather interior", rank: 6}
  - {name: rapid, takes: flag, headers: [rapid charge, fast charging],
     say: "supports rapid charging / does not support rapid charging", rank: 6}
  - {name: plug, takes: text, headers: [plug type, charging port], say: "charges through a {} plug", rank: 6}
  - {name: charge_speed, takes: amount, headers: [fast charge, fast charge speed],
     title: fast-charging speed, rank: 6}
  - {name: owner_count, takes: number, headers: [owner], title: owner figure, rank: 7}
  - {name: sold_for, takes: amount, headers: [sale price, sold price, sellingprice], title: selling price, rank: 7}
  - {name: invoice, takes: amount, headers: [invoice, invoice price], title: invoice price, rank: 7}
  - {name: top_speed, takes: amount, headers: [top speed, max speed, maximum speed, total speed, speed],
     title: top speed, rank: 6}
  - {name: acceleration, takes: amount, headers: [acceleration, accel], title: acceleration figure, rank: 6}
  - {name: range, takes: amount, headers: [range, electric range, driving range, range wltp, epa range], title: range,
     rank: 6}
  - {name: battery, takes: quantity, headers: [battery, battery capacity, battery pack, battery size, battery kwh],
     title: battery capacity, rank: 6}
  - {name: weight, takes: quantity, headers: [weight, curb weight, kerb weight], say: "weighs {}", rank: 6}
  - {name: weight_value, takes: number, headers: [weight, curb weight, kerb weight, curbweight, wt], title: weight,
     rank: 6}
  - {name: origin, takes: text, headers: [origin, country of origin], say: "comes from {}", after: "from {}",
     categories: {usa: the USA, japan: Japan, europe: Europe, non-USA: outside the USA}, rank: 6}
  - {name: origin_code, takes: number, headers: [origin], title: origin code, rank: 9}
  - {name: condition, takes: text, headers: [condition, vehicle condition], say: "is listed as {lower}", rank: 7}
  - {name: owners, takes: number, headers: [previous owners, number of owners, no of owners, owners, owner count,
     past owners, prev owners, number of previous owners, num owners], say: "has had {} owners",
     categories: {0: "no"}, rank: 7}
  - {name: ownership, takes: text, headers: [owner type, owner, ownership, no of owners], title: ownership status,
     rank: 7}
  - {name: accidents, takes: text, headers: [accident, accidents, accident history],
     say: "has an accident history of “{lower}”", rank: 7}
  - {name: clean_title, takes: flag, headers: [clean title], say: "has a clean title / has no clean title", rank: 7}
  - {name: emissions, takes: amount, headers: [co2 emissions, co2, co2 emission], say: "has CO₂ emissions of {}",
     rank: 6}
  - {name: title_status, takes: text, headers: [title status], title: title status, rank: 7}
  - price euros dollars rupees
  - {name: price_text, takes: text, headers: [price], say: "is priced at {}", rank: 6}
  - {name: daily, takes: amount, headers: [price per day, daily rate, rent per day], say: "costs {} a day", rank: 6}
  - {name: msrp, takes: amount, headers: [msrp, list price, base msrp, ex showroom price, showroom price,
     retail price], title: list price, rank: 7}
  - {name: tax, takes: amount, headers: [tax, road tax], title: tax charge, rank: 7}
  - {name: seller_type, takes: text, headers: [seller type, selling type, mode of sale], say: "is offered by {}",
     categories: {Individual: a private seller, individual: a private seller, Private: a private seller,
     private: a private seller, Dealer: a dealer, dealer: a dealer, Trustmark Dealer: a Trustmark dealer}, rank: 8}
  - {name: seller, takes: text, headers: [seller, dealer, dealer name, seller name, dealership],
     say: "is offered by {}", rank: 8}
  - {name: location, takes: text, headers: [location, city, town], say: "is located in {}", rank: 8}
  - {name: registered, takes: date, headers: [registration date, first registration, first registered,
     registration year, year of registration, reg year, date of registration], say: "was registered on {}", rank: 8}
  - {name: vin, headers: [vin], title: VIN, rank: 9}
  - description
  - {name: seat_height, takes: amount, headers: [seat height], title: seat height, rank: 6}
  - {name: licence, takes: text, headers: [licence class, licence category], title: licence class, rank: 7}
  - {name: status, takes: text, headers: [status, availability], say: "is listed as {lower}", rank: 8}
  - stock
sentences:
  - say: "It does {city_mpg} mpg in the city and {highway_mpg} mpg on the highway[, or {mpg} mpg combined]."
  - when: ownership in ["First", "First Owner"]
    say: "It has had one owner."
  - when: ownership in ["Second", "Second Owner"]
    say: "It has had two owners."
  - {when: 'fuel in ["D", "E", "N", "X", "Z"]', say: "Its fuel code is {fuel}.", rank: 9}
  - say: "{subject:the} has a {cylinders}-cylinder engine[ with a displacement of {engine_size}][, producing {power_hp} horsepower]."
  - say: "It uses {city_litres} l/100 km in the city and {highway_litres} on the highway[, or {litres} combined]."
  - say: "It has a length of {length}, a width of {width} and a height of {height}."
  - when: ownership in ["Third", "Third Owner"]
    say: "It has had three owners."
examples:
  - row: {make: Ford, model: Focus, year: 2017, colour: Blue, body type: Hatchback, fuel: Petrol,
      transmission: Manual, miles: 48200, price: £8450}
    text: >-
      The 2017 Ford Focus is a blue petrol hatchback that has covered 48,200 miles. It has a manual
      transmission and is priced at £8,450.
