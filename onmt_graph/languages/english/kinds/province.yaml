kind: province
implies: thing single place
evidence: [name capital population]
fields:
  - {name: name, takes: text, headers: [province, province name]}
  - {name: region, takes: text, headers: [region], role: place, rank: 6}
  - {name: country, takes: text, headers: [country], role: place, rank: 7}
  - capital largest population area area_number acres hectares land_area water_area density
  - density_km density_mi growth median_age households gdp gdp_per_capita household_income
  - income_per_capita income life literacy unemployment poverty hdi
  - {name: established, headers: [established, founded, created, year established, inception], say: "was established on {}", rank: 4}
  - municipalities
  - {name: code, headers: [code, iso code, abbreviation], title: code, rank: 9}
  - latitude longitude coordinates object_id global_id geometry elevation timezone year
  - area_miles area_square_km
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "Its figures are for {year}."
examples:
  - row: {province: Osovale, country: Spain, capital: Marn, population: 612000, area_km2: 8100}
    text: Osovale is a province in Spain. Its capital is Marn. The province has a population of 612,000 and covers 8,100 km².
