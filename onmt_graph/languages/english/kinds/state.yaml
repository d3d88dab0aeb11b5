kind: state
called: [us state]
implies: thing single place
evidence: [statehood capital, statehood population, governor capital]
fields:
  - {name: name, takes: text, headers: [state, state name, name, state ut, state territory]}
  - {name: inception, takes: date, headers: [inception], say: "was established on {}", rank: 4}
  - {name: region, takes: text, headers: [region, census region], say: "is in the {} region", rank: 3}
  - {name: division, takes: text, headers: [division, census division], say: "is in the {} division", rank: 5}
  - {name: country, takes: text, headers: [country, country name], role: place, rank: 7}
  - {name: capital, takes: text, headers: [capital, capital city, state capital], title: capital, rank: 3}
  - {name: largest, takes: text, headers: [largest city, biggest city, most populous city], title: largest city, rank: 5}
  - {name: statehood, headers: [statehood, statehood year, statehood date, date of statehood, admission date, admitted, year admitted, admitted to union, admission, date admitted, admitted to the union], say: "gained statehood on {}", rank: 4}
  - population area area_number acres hectares land_area water_area density density_km density_mi
  - growth median_age households gdp gdp_per_capita household_income income_per_capita income life
  - literacy unemployment poverty hdi
  - {name: governor, takes: text, headers: [governor], title: governor, rank: 5}
  - {name: nickname, takes: text, headers: [nickname, state nickname], say: "is nicknamed “{}”", rank: 5}
  - {name: motto, takes: text, headers: [motto, state motto], say: "has the motto “{}”", rank: 8}
  - {name: counties, takes: number, headers: [counties, number of counties], say: "has {} counties", rank: 6}
  - {name: districts, takes: number, headers: [districts, number of districts], say: "has {} districts", rank: 6}
  - {name: electoral, takes: number, headers: [electoral votes], say: "has {} electoral votes", rank: 6}
  - {name: bird, takes: text, headers: [state bird], title: state bird, rank: 8}
  - {name: flower, takes: text, headers: [state flower], title: state flower, rank: 8}
  - {name: language, takes: text, headers: [official language], title: official language, rank: 8}
  - {name: abbreviation, takes: text, headers: [abbreviation, abbr, abbrev, abb, state code, state abbreviation, code, postal code, postal, postal abbreviation, usps, state abbr, state abbrev, postal abbr, stusps], say: "has the abbreviation {}", rank: 9}
  - {name: fips, headers: [fips, fips code, state fips], title: FIPS code, rank: 9, type: string}
  - latitude longitude coordinates object_id global_id geometry elevation timezone year
  - {name: city, takes: text, headers: [city], say: "includes the city of {}", rank: 5}
  - area_miles area_square_km
  - {name: murder, takes: amount, headers: [murder rate, murder], title: murder figure, rank: 7}
  - {name: illiteracy, takes: amount, headers: [illiteracy, illiteracy rate], title: illiteracy rate, rank: 7}
  - {name: school, takes: amount, headers: [hs grad, high school graduation rate], title: high school graduation rate, rank: 7}
  - {name: seats, takes: number, headers: [house seats, number of reps, representatives, congressional districts], say: "has {} seats in the House", rank: 6}
  - {name: highest, takes: text, headers: [highest point], title: highest point, rank: 8}
  - {name: tree, takes: text, headers: [state tree], title: state tree, rank: 8}
  - {name: sex_ratio, takes: number, headers: [sex ratio], title: sex ratio, rank: 7}
  - {name: wage, takes: amount, headers: [minimum wage], title: minimum wage, rank: 7}
  - {name: order, takes: number, headers: [admission number, order of admission], say: "was state number {} to be admitted", rank: 4}
  - website
sentences:
  - say: "{city} is in {subject}, at latitude {latitude} and longitude {longitude}."
  - say: "In {year}, {subject} had a population of {population}."
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "Its figures are for {year}."
examples:
  - row: {state: Calder, abbreviation: CD, capital: Port Ellis, largest city: Norwood, population: 3120450, area_sq_mi: 41200, statehood: 1859}
    text: Calder is a state. Its capital is Port Ellis. The state gained statehood in 1859, and its largest city is Norwood. It has a population of 3,120,450 and covers 41,200 mi². The state has the abbreviation CD.
