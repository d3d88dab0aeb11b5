kind: region
implies: thing single place
evidence: [name capital municipalities]
fields:
  - {name: name, takes: text, headers: [region, region name]}
  - {name: inception, takes: date, headers: [inception], say: "was established on {}", rank: 4}
  - capital largest population area area_number acres hectares land_area water_area density
  - density_km density_mi growth median_age households gdp gdp_per_capita household_income
  - income_per_capita income life literacy unemployment poverty hdi municipalities
examples:
  - row: {region: Upper Calder, capital: Denby, population: 940000, municipalities: 112}
    text: Upper Calder is a region. Its capital is Denby. The region has a population of 940,000 and 112 municipalities.
