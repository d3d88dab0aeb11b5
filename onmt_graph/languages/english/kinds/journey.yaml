kind: journey
implies: thing single
evidence: [origin destination distance delay, origin destination departs arrives,
  origin destination departs price, origin destination train]
subject: ["{name}", This journey]
fields:
  - {name: name, takes: text, headers: [train name, service name, route name]}
  - {name: train, headers: [train no, train number], title: train number, rank: 9, type: string}
  - {name: origin, takes: text, headers: [origin, from, source, from station, source station, source station name, departure station, origin station, start station name, start station, from station name], say: "starts at {}", rank: 3}
  - {name: destination, takes: text, headers: [destination, to, dest, to station, destination station, destination station name, arrival station, end station name, end station, to station name], say: "ends at {}", rank: 3}
  - {name: date, takes: date, headers: [date, date of journey, travel date, journey date], say: "is dated {}", rank: 3}
  - {name: departs, headers: [departure time, departure, departs, dep time, start time, started at, start date], title: departure time, rank: 4}
  - {name: arrives, headers: [arrival time, arrival, arrives, arr time, end time, ended at, end date, stop time], title: arrival time, rank: 4}
  - {name: type, takes: text, headers: [train type, bus type, mode, transport mode], title: type of transport, rank: 5}
  - {name: distance, takes: amount, headers: [distance], title: distance, rank: 5}
  - {name: duration, takes: amount, headers: [duration, travel time, journey time, trip duration], title: duration, rank: 5}
  - {name: delay, takes: amount, headers: [delay], title: delay, rank: 5}
  - {name: class, takes: text, headers: [class, train class, ticket class], title: class of travel, rank: 6}
  - {name: price, takes: amount, headers: [price, ticket price, fare], say: "is priced at {}", rank: 7}
  - operator status
sentences:
  - say: "{subject} goes from {origin} to {destination}[ {date:on}]."
  - say: "Its departure time is {departs} and its arrival time is {arrives}."
examples:
  - row: {origin: Marn, destination: Ashby, departure time: "08:15", arrival time: "10:40", distance_km: 212, price_eur: 34}
    text: >-
      This journey goes from Marn to Ashby. Its departure time is 08:15 and its arrival time is
      10:40. The journey has a distance of 212 km and is priced at €34.
