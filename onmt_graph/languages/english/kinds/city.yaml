kind: city
implies: thing single place
evidence: [mayor population, name population latitude longitude country,
  name population latitude longitude state, name cost rent, name population growth state,
  name population density state, name population density country, subcountry geoname]
fields:
  - {name: name, takes: text, headers: [city, city name]}
  - {name: ascii, takes: text, headers: [city ascii, ascii name, asciiname, name ascii], say: false}
  - {name: county, takes: text, headers: [county, county name, district], role: place, rank: 4}
  - {name: state, takes: text, headers: [state, state name, province, admin name, state province, prefecture, state code, state id, st, state abbr], role: place, rank: 5}
  - region country continent population area area_number acres hectares land_area water_area density
  - density_km density_mi growth median_age households gdp gdp_per_capita household_income
  - income_per_capita income life literacy unemployment poverty hdi
  - {name: metro, takes: amount, headers: [metro population, metropolitan population, population metro, metro area population], title: metropolitan population, rank: 6}
  - {name: urban, takes: amount, headers: [urban population, population urban], title: urban population, rank: 6}
  - {name: proper, takes: amount, headers: [population proper, city population], say: "has a population of {} in the city proper", rank: 6}
  - {name: is_capital, takes: flag, headers: [is capital, capital, capital city], say: "is a capital / is not a capital", rank: 4}
  - {name: capital_level, takes: text, headers: [capital], say: "is {}", rank: 4, categories: {primary: the national capital, admin: a regional capital, minor: a local administrative centre}}
  - {name: mayor, takes: text, headers: [mayor, mayor name], title: mayor, rank: 5}
  - {name: founded, headers: [founded, year founded, founded year, founding year, established, inception], say: "was founded on {}", rank: 4}
  - {name: incorporated, headers: [incorporated, year incorporated], say: "was incorporated on {}", rank: 4}
  - {name: nickname, takes: text, headers: [nickname], say: "is nicknamed “{}”", rank: 5}
  - {name: known, takes: text, headers: [known for, famous for], say: "is known for {}", rank: 5}
  - {name: language, takes: text, headers: [language, main language], title: main language, rank: 8}
  - {name: climate, takes: text, headers: [climate, climate type], say: "has a {} climate", rank: 6}
  - {name: temperature, takes: amount, headers: [average temperature, avg temperature, avg temp, mean temperature], title: average temperature, rank: 6}
  - {name: rainfall, takes: amount, headers: [annual rainfall, annual precipitation], title: annual rainfall, rank: 6}
  - {name: cost, takes: amount, headers: [cost of living index], title: cost of living index, rank: 7}
  - {name: rent, takes: amount, headers: [rent index], title: rent index, rank: 7}
  - {name: quality, takes: amount, headers: [quality of life index], title: quality of life index, rank: 7}
  - {name: safety, takes: amount, headers: [safety index], title: safety index, rank: 7}
  - {name: crime, takes: amount, headers: [crime index], title: crime index, rank: 7}
  - rank
  - {name: iso2, takes: text, headers: [iso2], say: false}
  - {name: iso3, takes: text, headers: [iso3], say: false}
  - latitude longitude coordinates object_id global_id geometry elevation timezone year
  - area_miles area_square_km
  - {name: geoname, headers: [geonameid, geoname id], say: false}
  - {name: cost_rent, takes: amount, headers: [cost of living plus rent index], title: cost of living plus rent index, rank: 7}
  - {name: groceries, takes: amount, headers: [groceries index], title: groceries index, rank: 7}
  - {name: restaurants, takes: amount, headers: [restaurant price index], title: restaurant price index, rank: 7}
  - {name: purchasing, takes: amount, headers: [local purchasing power index, purchasing power index], title: purchasing power index, rank: 7}
  - {name: health, takes: amount, headers: [health care index, healthcare index], title: health care index, rank: 7}
  - {name: pollution, takes: amount, headers: [pollution index], title: pollution index, rank: 7}
  - {name: sunshine, takes: number, headers: [sunshine hours, annual sunshine hours], say: "has {} hours of sunshine", rank: 7}
  - {name: fips, headers: [county fips, fips], title: FIPS code, rank: 9, type: string}
  - {name: second_state, takes: text, headers: [state id, state code, state abbr], title: state code, rank: 9}
  - {name: subcountry, takes: text, headers: [subcountry], role: place, rank: 5}
sentences:
  - say: "{subject}[, in {country},] has a cost of living index of {cost} and a rent index of {rent}[, or {cost_rent} for the two together]."
  - say: "It scores {groceries} for groceries, {restaurants} for restaurant prices and {purchasing} for purchasing power."
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "Its figures are for {year}."
examples:
  - row: {city: Port Ellis, state: Oregon, country: United States, population: 182300, founded: 1851, lat: 44.12, lng: "-123.91"}
    text: >-
      Port Ellis is a city in Oregon, United States, founded in 1851. It has a population of
      182,300. The city lies at latitude 44.12 and longitude -123.91.
