kind: power plant
called: [power station]
implies: thing single place
evidence: [fuel capacity latitude, fuel capacity commissioned, fuel capacity operator,
  fuel capacity started, fuel capacity turbines, fuel capacity status, fuel capacity owner,
  reactor capacity]
fields:
  - {name: name, takes: text, headers: [name, plant name, power plant, power station, plant, station name, project name]}
  - {name: inception, takes: date, headers: [inception], say: "was built on {}", rank: 4}
  - {name: fuel, takes: text, headers: [primary fuel, fuel, fuel type, energy source, primary source, fuel1, main fuel], before: "{lower}", say: "runs on {lower}", categories: {Hydro: hydroelectric, hydro: hydroelectric, Coal: coal-fired, coal: coal-fired, Gas: gas-fired, gas: gas-fired, Natural Gas: gas-fired, Oil: oil-fired, oil: oil-fired}}
  - {name: other_fuel, takes: text, headers: [other fuel1, secondary fuel, other fuel], say: "also uses {lower}", rank: 6}
  - {name: country, takes: text, headers: [country long, country name, country], role: place, rank: 7}
  - {name: country_code, takes: text, headers: [country, country code], say: false}
  - city location county state region continent
  - {name: capacity, takes: quantity, headers: [capacity, installed capacity, nameplate capacity, total capacity, net capacity], title: capacity, rank: 5}
  - {name: technology, takes: text, headers: [technology], say: "uses {lower} technology", rank: 5}
  - {name: reactor, takes: text, headers: [reactor type, reactor model], title: reactor type, rank: 6}
  - {name: units, takes: number, headers: [units, number of units], say: "has {} units", rank: 6}
  - {name: turbines, takes: number, headers: [turbines, number of turbines], say: "has {} turbines", rank: 6}
  - {name: commissioned, headers: [commissioning year, commissioned, year commissioned, commission year, commissioning date], say: "was commissioned on {}", rank: 4}
  - {name: started, headers: [start year, operational from, operating year, year online], say: "began operating on {}", rank: 4}
  - {name: retired, headers: [retired, decommissioned, retirement year], say: "has a retirement date of {}", rank: 8}
  - {name: annual, takes: amount, headers: [annual generation, annual output], say: "generates {} a year", rank: 6}
  - {name: generation, takes: amount, headers: [generation, net generation], say: "has generated {}", rank: 6}
  - {name: estimated, takes: amount, headers: [estimated generation], title: estimated generation, rank: 6}
  - {name: emissions, takes: amount, headers: [co2 emissions], say: "has CO₂ emissions of {}", rank: 7}
  - {name: source, takes: text, headers: [source, data source], say: "is listed by {}", rank: 9}
  - {name: key, headers: [gppd idnr], say: false}
  - built opened renovated owner operator manager status latitude longitude coordinates object_id
  - global_id geometry elevation timezone
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {name: Feneford Dam, country: Norway, primary_fuel: Hydro, capacity_mw: 240, commissioning_year: 1974, owner: Norvale Energy}
    text: Feneford Dam is a hydroelectric power plant in Norway, commissioned in 1974. It has a capacity of 240 MW and is owned by Norvale Energy.
