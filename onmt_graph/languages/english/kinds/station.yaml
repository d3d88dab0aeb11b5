kind: station
called: [railway station, train station, metro station, subway station]
implies: thing single place
evidence: [platforms line, platforms lines, platforms opened, platforms operator,
  platforms passengers, name lines zone, name line zone opened, docks latitude,
  name line_count zone]
fields:
  - {name: name, takes: text, headers: [name, station name, station, stop name]}
  - address neighbourhood city location county state region country continent postcode
  - {name: line, takes: text, headers: [line, line name, railway line], say: "is served by the line “{}”", rank: 4}
  - {name: lines, takes: text, headers: [lines, routes, daytime routes, lines served], say: "is served by {}", rank: 4}
  - {name: network, takes: text, headers: [network, system], say: "is part of {}", rank: 5}
  - {name: line_count, takes: number, headers: [total lines, number of lines, lines], say: "is served by {} lines", rank: 4}
  - {name: rail, headers: [rail, national rail], type: boolean, say: "has a rail connection / has no rail connection", rank: 6}
  - {name: zone, headers: [zone, fare zone, zones], say: "is in zone {}", rank: 5}
  - {name: platforms, takes: number, headers: [platforms, number of platforms, platform count], say: "has {} platforms", rank: 6}
  - {name: tracks, takes: number, headers: [tracks, number of tracks], say: "has {} tracks", rank: 6}
  - {name: docks, takes: number, headers: [docks, total docks, dock count, dpcapacity], say: "has {} docks", rank: 6}
  - {name: capacity, takes: number, headers: [capacity], title: capacity, rank: 6}
  - {name: bikes, takes: number, headers: [bikes available, available bikes, num bikes available], say: "has {} bikes available", rank: 6}
  - {name: passengers, takes: number, headers: [annual passengers, passengers per year, annual ridership, yearly passengers], say: "handles {} passengers a year", rank: 6}
  - {name: daily, takes: number, headers: [daily passengers, daily ridership, passengers per day, average daily ridership], say: "handles {} passengers a day", rank: 6}
  - {name: usage, takes: number, headers: [entries and exits, entries exits], say: "has had {} entries and exits", rank: 6}
  - {name: interchange, takes: flag, headers: [interchange, is interchange], say: "is an interchange / is not an interchange", rank: 5}
  - {name: code, headers: [station code, code, crs, crs code], title: station code, rank: 9}
  - built opened renovated owner operator manager status accessible step_free ada parking toilets
  - wifi amenities latitude longitude coordinates object_id global_id geometry elevation timezone
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {station: Morden Cross, city: Ashby, opened: 1887, platforms: 4, zone: 2, annual passengers: 1250000, step free: yes}
    text: >-
      Morden Cross is a station in Ashby. It opened in 1887 and is in zone 2. The station has 4
      platforms and step-free access. It handles 1.25 million passengers a year.
