kind: aircraft
called: [airplane, aeroplane, airliner, aircraft model]
implies: thing single
evidence: [wingspan range, wingspan max_speed, wingspan cruise, wingspan maker, wingspan engines,
  first_flight maker, first_flight max_speed, ceiling range, mtow range, mtow maker,
  registration maker seats, registration maker engines, maker engines seats cruise]
subject: ["{name}", "{registration}", "{model}"]
fields:
  - {name: name, takes: text, headers: [name, aircraft name, aircraft, aircraft model, plane]}
  - {name: model, takes: text, headers: [model], before: "{}", title: model, rank: 3}
  - {name: type, takes: text, headers: [aircraft type, type, role, category], say: "is classed as “{lower}”", rank: 4}
  - {name: maker, takes: text, headers: [manufacturer, maker, make, company, built by], say: "was made by {}", rank: 2}
  - {name: country, takes: text, headers: [country, country of origin, origin], after: "from {}", say: "comes from {}", rank: 3}
  - {name: first_flight, headers: [first flight, maiden flight, first flight year, first flight date, first flown], say: "first flew on {}", rank: 4}
  - {name: introduced, headers: [introduced, introduction, entered service, service entry], say: "entered service on {}", rank: 4}
  - {name: year, takes: date, headers: [year, year built, year of manufacture], say: "dates from {}", rank: 4}
  - {name: built, takes: number, headers: [number built, units built, units produced, produced], say: "has a production total of {}", rank: 8}
  - {name: seats, takes: number, headers: [seats, passengers, passenger capacity, seating capacity, max passengers], say: "has {} seats", rank: 5}
  - {name: capacity, takes: amount, headers: [capacity], title: capacity, rank: 5}
  - {name: crew, takes: number, headers: [crew], title: crew, rank: 5}
  - {name: engines, takes: number, headers: [engines, number of engines, engine count, num engines], say: "has {} engines", rank: 5}
  - {name: engine, takes: text, headers: [engine type, engine, powerplant, engine model], title: engine type, rank: 6}
  - {name: length, takes: quantity, headers: [length], say: "is {} long", rank: 6}
  - {name: length_number, takes: number, headers: [length], title: length, rank: 6}
  - {name: wingspan, takes: amount, headers: [wingspan, wing span], title: wingspan, rank: 6}
  - {name: height, takes: amount, headers: [height], title: height, rank: 6}
  - {name: empty, takes: amount, headers: [empty weight], title: empty weight, rank: 6}
  - {name: mtow, takes: amount, headers: [mtow, max takeoff weight, maximum takeoff weight, max take off weight], title: maximum take-off weight, rank: 6}
  - {name: fuel, takes: amount, headers: [fuel capacity], title: fuel capacity, rank: 6}
  - {name: max_speed, takes: amount, headers: [max speed, top speed, maximum speed], say: "reaches a top speed of {}", rank: 7}
  - {name: cruise, takes: amount, headers: [cruise speed, cruising speed], say: "cruises at {}", rank: 7}
  - {name: range_nautical, takes: number, headers: [range nm, range nmi], title: range, rank: 7, unit: nautical miles}
  - {name: range, takes: amount, headers: [range, max range], title: range, rank: 7}
  - {name: ceiling, takes: amount, headers: [service ceiling, ceiling], title: service ceiling, rank: 7}
  - {name: ceiling_metres, takes: number, headers: [ceiling m, service ceiling m], title: service ceiling, rank: 7, unit: m}
  - {name: price, takes: amount, headers: [price, unit cost, list price], say: "costs {}", rank: 7}
  - {name: registration, takes: text, headers: [registration, tail number, tailnum], say: "is registered as {}", rank: 9}
  - owner operator manager status
sentences:
  - when: engines > 1
    say: "It has {engines} {engine:lower} engines[ and {seats} seats]."
examples:
  - row: {name: Varga V200, manufacturer: Varga Aero, first flight: 1998, seats: 120, engines: 2, wingspan_m: 31.2, range_km: 4200, cruise_speed_kmh: 820}
    text: >-
      Varga V200 is an aircraft made by Varga Aero. It first flew in 1998, and has 120 seats, 2
      engines and a wingspan of 31.2 m. The aircraft cruises at 820 km/h and has a range of 4,200
      km.
