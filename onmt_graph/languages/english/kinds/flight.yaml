kind: flight
implies: thing single
evidence: [origin destination number, origin destination airline, origin destination tail,
  origin destination air_time, origin destination carrier departure_delay,
  origin destination carrier arrival_delay]
subject: ["{airline} flight {number}", "Flight {number}", This flight]
fields:
  - {name: number, headers: [flight number, flight no, flight num, flight, flight code, fl num, op carrier fl num, flight id], title: flight number, rank: 9, type: string}
  - {name: airline, takes: text, headers: [airline, airline name, op carrier, unique carrier, op unique carrier, airline code, operating airline, reporting airline, carrier name, airline company], say: "is operated by {}", rank: 2}
  - {name: carrier, takes: text, headers: [carrier, carrier code], say: "is operated by {}", rank: 2}
  - {name: origin, takes: text, headers: [origin, origin airport, from, source, source city, departure airport, departure city, origin city, source airport, from airport, dep airport, departure, origin airport code, origin code, origin city name, airport from, from city, departure iata], say: "leaves from {}", rank: 3}
  - {name: destination, takes: text, headers: [destination, dest, destination airport, to, destination city, arrival airport, arrival city, dest city, dest airport, to airport, arr airport, arrival, destination code, dest city name, airport to, to city, arrival iata], say: "flies to {}", rank: 3}
  - {name: date, takes: date, headers: [date, flight date, fl date, departure date, date of journey, travel date], say: "is dated {}", rank: 4}
  - {name: year, takes: date, headers: [year, yr]}
  - {name: month, headers: [month, mo], categories: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September, 10: October, 11: November, 12: December}}
  - {name: day, takes: number, headers: [day, day of month, dayof month, dy]}
  - {name: weekday, takes: text, headers: [day of week, weekday], say: "falls on {}", rank: 4}
  - {name: scheduled_departure, headers: [scheduled departure, sched dep time, crs dep time, scheduled departure time, std], say: "has a scheduled departure time of {}", rank: 4, type: string}
  - {name: scheduled_arrival, headers: [scheduled arrival, sched arr time, crs arr time, scheduled arrival time, sta], say: "has a scheduled arrival time of {}", rank: 4, type: string}
  - {name: departs, headers: [departure time, dep time, departure, departs, depart time], say: "has a departure time of {}", rank: 4, type: string}
  - {name: arrives, headers: [arrival time, arr time, arrival, arrives], say: "has an arrival time of {}", rank: 4, type: string}
  - {name: actual_departure, headers: [actual departure, actual departure time], say: "actually left at {}", rank: 5, type: string}
  - {name: actual_arrival, headers: [actual arrival, actual arrival time], say: "actually arrived at {}", rank: 5, type: string}
  - {name: departure_delay, takes: amount, headers: [departure delay, dep delay, depdelay], title: departure delay, rank: 5}
  - {name: arrival_delay, takes: amount, headers: [arrival delay, arr delay, arrdelay], title: arrival delay, rank: 5}
  - {name: delay, takes: amount, headers: [delay], title: delay, rank: 5}
  - {name: duration, headers: [duration, flight duration, flight time, elapsed time, actual elapsed time], say: "has a duration of {}", rank: 6}
  - {name: air_time, takes: amount, headers: [air time], title: air time, rank: 6}
  - {name: distance, takes: quantity, headers: [distance, flight distance], say: "covers {}", rank: 6}
  - {name: distance_number, takes: number, headers: [distance, flight distance], title: distance, rank: 6}
  - {name: stops, takes: number, headers: [stops, number of stops, total stops, layovers], say: "makes {} stops", rank: 6}
  - {name: stops_text, takes: text, headers: [stops, total stops], say: "makes {}", rank: 6, categories: {zero: no stops, non-stop: no stops, nonstop: no stops, Non-stop: no stops, Direct: no stops, one: one stop, two_or_more: two or more stops}}
  - {name: aircraft, takes: text, headers: [aircraft, aircraft type, aircraft model, equipment, plane], say: "uses {} aircraft", rank: 6}
  - {name: tail, takes: text, headers: [tail number, tailnum, tail num, aircraft registration], say: "uses the aircraft registered {}", rank: 8}
  - {name: terminal, headers: [terminal], say: "uses terminal {}", rank: 7}
  - {name: gate, headers: [gate], say: "uses gate {}", rank: 7}
  - {name: cabin, takes: text, headers: [class, cabin, cabin class, travel class], say: "is offered in {lower} class", rank: 7}
  - {name: price, takes: amount, headers: [price, fare, ticket price], say: "is priced at {}", rank: 7}
  - {name: passengers, takes: number, headers: [passengers, passenger count], say: "carries {} passengers", rank: 6}
  - {name: seats, takes: number, headers: [seats, capacity], say: "has {} seats", rank: 6}
  - {name: available, takes: number, headers: [seats available, available seats], say: "has {} seats available", rank: 7}
  - {name: days_left, takes: number, headers: [days left, days until departure], say: "is {} days from departure", rank: 7}
  - {name: cancelled, takes: flag, headers: [cancelled, canceled], say: "was cancelled / was not cancelled", rank: 8}
  - {name: diverted, takes: flag, headers: [diverted], say: "was diverted / was not diverted", rank: 8}
  - {name: status, takes: text, headers: [status, flight status], say: "is listed as {lower}", rank: 8}
  - {name: route, takes: text, headers: [route], say: "follows the route {}", rank: 6}
  - {name: taxi_out, takes: amount, headers: [taxi out], title: taxi-out time, rank: 7}
  - {name: taxi_in, takes: amount, headers: [taxi in], title: taxi-in time, rank: 7}
  - {name: info, takes: text, headers: [additional info], say: "carries the note “{}”", rank: 9, missingValues: ["", No info, No Info]}
sentences:
  - say:
      - "{subject} is a service from {origin} to {destination} {date:on}."
      - "{subject} is a service from {origin} to {destination} on {day} {month} {year}."
  - say: "{subject} is a service[ from {origin}][ to {destination}]."
  - when: departs.lower() in ['early morning', 'early_morning', 'morning', 'afternoon', 'evening', 'night', 'late night', 'late_night']
    say: "It has a {departs:lower} departure[ and a {arrives:lower} arrival]."
  - say: "It is scheduled to depart at {scheduled_departure} and to arrive at {scheduled_arrival}."
  - say: "Its departure time is {departs}[, with a delay of {departure_delay},] and its arrival time is {arrives}[, with a delay of {arrival_delay}]."
  - say: "It has a departure delay of {departure_delay} and an arrival delay of {arrival_delay}."
  - when: stops == 0
    say: "It is non-stop."
examples:
  - row: {flight_number: NV204, airline: Norvale Air, origin: Oslo, destination: Lisbon, date: 2024-05-14, departure_time: "08:15", arrival_time: "11:40", distance_km: 2740, status: On Time}
    text: >-
      Norvale Air flight NV204 is a service from Oslo to Lisbon on 14 May 2024. Its departure time
      is 08:15 and its arrival time is 11:40. The flight covers 2,740 km and is listed as on time.
