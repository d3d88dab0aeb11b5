kind: airport
called: [airfield, aerodrome]
implies: thing single place
evidence: [iata latitude, iata city, iata runways, iata elevation, icao latitude, icao city,
  icao runways, icao elevation, runways passengers, faa latitude, faa city, code runways,
  scheduled latitude]
fields:
  - {name: name, takes: text, headers: [name, airport name, airport]}
  - {name: inception, takes: date, headers: [inception], say: "was built on {}", rank: 4}
  - {name: type, takes: text, headers: [type, airport type], role: kind, categories: {closed: closed airport, balloonport: balloon port, small: small airport, medium: medium airport, large: large airport, Small: small airport, Medium: medium airport, Large: large airport, medium_airport: medium-sized airport, International: international airport, Domestic: domestic airport, Regional: regional airport, Public: public airport, Private: private airport, Military: military airport}}
  - {name: continent, takes: text, headers: [continent], role: place, rank: 9, categories: {AF: Africa, AN: Antarctica, AS: Asia, EU: Europe, NA: North America, OC: Oceania, SA: South America}}
  - city location county state region country
  - {name: iso_region, takes: text, headers: [iso region], title: region code, rank: 9}
  - {name: serves, takes: text, headers: [city served, serves], say: "serves {}", rank: 3}
  - {name: iata, headers: [iata, iata code, iata faa, code iata, airport iata, iata airport code], say: "has the IATA code {}", rank: 5, type: string}
  - {name: icao, headers: [icao, icao code, code icao, icao id, icao airport code], say: "has the ICAO code {}", rank: 5, type: string}
  - {name: faa, headers: [faa, faa code, faa id, locid], say: "has the FAA code {}", rank: 5, type: string}
  - {name: code, headers: [airport code, code, ident, code iata icao, iata icao, airport id code], say: "has the code {}", rank: 5, type: string}
  - {name: gps, headers: [gps code], title: GPS code, rank: 9}
  - {name: local, headers: [local code], title: local code, rank: 9}
  - {name: runways, takes: number, headers: [runways, number of runways, runway count, num runways], say: "has {} runways", rank: 6}
  - {name: runway, takes: amount, headers: [runway length], title: runway length, rank: 6}
  - {name: longest, takes: amount, headers: [longest runway], say: "has a longest runway of {}", rank: 6}
  - {name: terminals, takes: number, headers: [terminals, number of terminals], say: "has {} terminals", rank: 6}
  - {name: gates, takes: number, headers: [gates, number of gates], say: "has {} gates", rank: 6}
  - {name: annual, takes: number, headers: [annual passengers, passengers per year, yearly passengers], say: "handles {} passengers a year", rank: 6}
  - {name: passengers, takes: number, headers: [passengers, total passengers, passenger traffic, passenger count], title: passenger count, rank: 6}
  - {name: scheduled, takes: flag, headers: [scheduled service], say: "has scheduled services / has no scheduled services", rank: 7}
  - {name: international, takes: flag, headers: [international, is international], say: "is international / is not international", rank: 7}
  - {name: hub, takes: text, headers: [hub for], say: "is a hub for {}", rank: 5}
  - {name: zone, takes: text, headers: [tz database time zone, tz database timezone, tzone, timezone, time zone, tz], say: "is in the {} time zone", rank: 8}
  - {name: offset, takes: number, headers: [utc offset, tz, timezone], title: UTC offset, rank: 8}
  - {name: dst, takes: text, headers: [dst], title: daylight saving code, rank: 9}
  - founded established built opened renovated owner operator manager status latitude longitude
  - coordinates object_id global_id geometry elevation hours phone email website
  - {name: count, takes: number, headers: [cnt, count], say: "is listed with a count of {}", rank: 8}
  - {name: flights, takes: number, headers: [flights, total flights, number of flights], title: flight count, rank: 6}
  - {name: movements, takes: number, headers: [aircraft movements, movements], title: aircraft movement count, rank: 6}
  - {name: cargo, takes: amount, headers: [cargo, total cargo, freight], title: cargo total, rank: 6}
  - {name: surface, takes: text, headers: [surface, runway surface], title: runway surface, rank: 7}
  - {name: year, takes: date, headers: [year], say: "is listed for {}", rank: 8}
  - rank
sentences:
  - say: "It handled {passengers} passengers in {year}[, ranking {rank:ordinal}]."
  - say: "It is in the {zone} time zone, with a UTC offset of {offset}[ and the daylight saving code {dst}]."
  - say: "It has the IATA code {iata} and the ICAO code {icao}."
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {name: Denby Field, city: Denby, country: Canada, iata: DNY, icao: CDNY, runways: 2, elevation_ft: 412, latitude: 49.21, longitude: "-97.44"}
    text: >-
      Denby Field is an airport in Denby, Canada. It has the IATA code DNY and the ICAO code CDNY.
      The airport has 2 runways. It lies at latitude 49.21 and longitude -97.44, at an elevation of
      412 ft.
