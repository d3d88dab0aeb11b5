kind: airline
called: [air carrier]
implies: thing single
evidence: [fleet destinations, fleet hub, fleet iata, fleet alliance, name callsign iata,
  name callsign icao]
fields:
  - {name: name, takes: text, headers: [name, airline, airline name, carrier name]}
  - {name: type, takes: text, headers: [type, airline type, business model], before: "{lower}", title: type}
  - {name: country, takes: text, headers: [country, country name, home country], after: "from {}", say: "is based in {}", rank: 3}
  - {name: headquarters, takes: text, headers: [headquarters, hq, head office, base], say: "is based in {}", rank: 3}
  - {name: founded, headers: [founded, year founded, founded year, established, inception], say: "was founded on {}", rank: 2}
  - {name: hub, takes: text, headers: [hub, main hub, primary hub, hub airport], say: "has its hub at {}", rank: 5}
  - {name: hubs, takes: text, headers: [hubs], say: "flies from {}", rank: 5}
  - {name: alliance, takes: text, headers: [alliance, airline alliance], say: "is a member of {}", rank: 5}
  - {name: fleet, takes: number, headers: [fleet size, fleet, number of aircraft, aircraft count, total aircraft], say: "has a fleet of {} aircraft", rank: 5}
  - {name: destinations, takes: number, headers: [destinations, number of destinations, destination count], say: "flies to {} destinations", rank: 5}
  - {name: fleet_age, takes: amount, headers: [average fleet age, avg fleet age, fleet age], title: average fleet age, rank: 6}
  - {name: passengers, takes: number, headers: [annual passengers, passengers per year], say: "carries {} passengers a year", rank: 6}
  - {name: employees, takes: number, headers: [employees, number of employees, staff], say: "employs {} people", rank: 6}
  - {name: revenue, takes: amount, headers: [revenue], say: "has revenue of {}", rank: 7}
  - {name: parent, takes: text, headers: [parent company, parent, owner], say: "is owned by {}", rank: 5}
  - {name: low_cost, takes: flag, headers: [low cost, is low cost], say: "is a low-cost carrier / is not a low-cost carrier", rank: 5}
  - {name: active, takes: flag, headers: [active, is active], say: "is active / is not active", rank: 8}
  - {name: alias, takes: text, headers: [alias], say: "is also known as {}", rank: 5}
  - {name: callsign, takes: text, headers: [callsign, call sign], say: "uses the call sign {}", rank: 8}
  - {name: iata, headers: [iata, iata code], title: IATA code, rank: 9, type: string}
  - {name: icao, headers: [icao, icao code], title: ICAO code, rank: 9, type: string}
  - hours phone email website
  - rating reviews
sentences:
  - say: "It is rated {rating}, based on {reviews} reviews."
  - say: "It has the IATA code {iata} and the ICAO code {icao}[, and uses the call sign {callsign}]."
examples:
  - row: {name: Norvale Air, country: Norway, founded: 1994, fleet size: 42, destinations: 61, iata: NV, icao: NVA, callsign: NORVALE}
    text: >-
      Norvale Air is an airline from Norway, founded in 1994. It has a fleet of 42 aircraft and
      flies to 61 destinations. The airline has the IATA code NV and the ICAO code NVA, and uses the
      call sign NORVALE.
