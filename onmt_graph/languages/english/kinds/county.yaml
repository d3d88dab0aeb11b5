kind: county
implies: thing single place
evidence: [seat population]
fields:
  - {name: name, takes: text, headers: [county, county name, name]}
  - state region country continent capital
  - {name: seat, takes: text, headers: [county seat, county town], say: "has its seat at {}", rank: 3}
  - largest population area area_number acres hectares land_area water_area density density_km
  - density_mi growth median_age households gdp gdp_per_capita household_income income_per_capita
  - income life literacy unemployment poverty hdi
  - {name: established, headers: [established, founded, created, year established, inception], say: "was established on {}", rank: 4}
  - municipalities
  - {name: fips, headers: [fips, fips code, county fips], title: FIPS code, rank: 9, type: string}
  - {name: code, headers: [code, iso code, abbreviation], title: code, rank: 9}
  - latitude longitude coordinates object_id global_id geometry elevation timezone year
  - area_miles area_square_km
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "Its figures are for {year}."
examples:
  - row: {county: Harlow County, state: Ohio, county seat: Denby, population: 48210, area_sq_mi: 412}
    text: >-
      Harlow County is in Ohio, and has its seat at Denby and a population of 48,210. It covers 412
      mi².
