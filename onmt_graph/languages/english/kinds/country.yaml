kind: country
called: [sovereign state, nation]
implies: thing single place
evidence: [capital currency, capital calling_code, capital iso3, capital continent population,
  iso2 iso3 calling_code, iso2 iso3 numeric, social_support freedom generosity,
  population land_area fertility, capital subregion population, iso2 iso3 name, capital iso2,
  territory land_area, territory population, territory happiness, territory gdp,
  territory density_km, territory life, capital continent name, name happiness happiness_rank]
subject: ["{name}", "{territory}"]
fields:
  - {name: name, takes: text, headers: [name, country, common name, name common, short name, nation]}
  - {name: territory, takes: text, headers: [country or region, country or dependency, country territory, country other, country or area, country dependency]}
  - {name: inception, takes: date, headers: [inception], say: "was founded on {}", rank: 4}
  - {name: official, takes: text, headers: [official name, name official, long name, formal name, official state name], say: "is officially called {}", rank: 5}
  - {name: subregion, takes: text, headers: [subregion, sub region, sub region name], role: place, rank: 5}
  - {name: region, takes: text, headers: [region, world region, regional indicator, who region, region name], role: place, rank: 6,
     categories: {america: the Americas, Americas: the Americas, east_asia_pacific: East Asia and the Pacific, europe_central_asia: Europe and Central Asia,
       latin_america_caribbean: Latin America and the Caribbean, middle_east_north_africa: the Middle East and North Africa, north_america: North America, south_asia: South Asia,
       sub_saharan_africa: sub-Saharan Africa}}
  - {name: continent, takes: text, headers: [continent, continent name], role: place, rank: 9, categories: {AF: Africa, AN: Antarctica, AS: Asia, EU: Europe, NA: North America, OC: Oceania, SA: South America}}
  - {name: capital, takes: text, headers: [capital, capital city, capital name, capital major city], title: capital, rank: 3}
  - {name: largest, takes: text, headers: [largest city, biggest city, most populous city], title: largest city, rank: 5}
  - population area area_number acres hectares land_area water_area density density_km density_mi
  - growth median_age households gdp gdp_per_capita household_income income_per_capita income life
  - literacy unemployment poverty hdi arable_land area_miles area_square_km birth_rate
  - births_per_1000 child_mortality co2_emissions co2_per_capita corruption corruption_index
  - death_rate dystopia expected_schooling exports fertility forest_area freedom gdp_billions
  - gdp_dollars gdp_growth gdp_per_capita_dollars generosity gini gni happiness happiness_economy
  - happiness_rank hdi_rank health_figure health_spending healthy_life imports income_group
  - infant_deaths infant_mortality inflation internet_users log_gdp maternal_mortality migration
  - net_change phones_per_1000 schooling social_support urban_population urbanisation world_share
  - yearly_change
  - {name: rank, takes: number, headers: [rank, overall rank, ranking], say: "is ranked number {}", rank: 8}
  - {name: official_language, takes: text, headers: [official language], say: "has {} as its official language", rank: 5}
  - {name: official_languages, takes: text, headers: [official languages], title: official languages, rank: 5}
  - {name: language, takes: text, headers: [language, languages, main language, primary language], title: language, rank: 8}
  - {name: currency, takes: text, headers: [currency, currency name, currencies], title: currency, rank: 8}
  - {name: currency_code, takes: text, headers: [currency code], title: currency code, rank: 9}
  - {name: government, takes: text, headers: [government, government type, government form, form of government, governmentform], title: form of government, rank: 5}
  - {name: head, takes: text, headers: [head of state], title: head of state, rank: 5}
  - {name: religion, takes: text, headers: [religion, main religion, major religion], title: main religion, rank: 8}
  - {name: demonym, takes: text, headers: [demonym, nationality], title: demonym, rank: 8}
  - {name: independence, headers: [independence, independence year, independence date, indep year, year of independence, indepyear], say: "became independent on {}", rank: 4}
  - {name: landlocked, takes: flag, headers: [landlocked, is landlocked], say: "is landlocked / is not landlocked", rank: 5}
  - {name: un, takes: flag, headers: [un member], say: "is a UN member / is not a UN member", rank: 5}
  - {name: eu, takes: flag, headers: [eu member], say: "is an EU member / is not an EU member", rank: 5}
  - {name: coastline, takes: amount, headers: [coastline], title: coastline, rank: 6}
  - {name: borders, takes: text, headers: [borders, neighbours, neighbors, bordering countries], say: "borders {}", rank: 5}
  - {name: driving, takes: text, headers: [driving side, drives on], say: "drives on the {lower}", rank: 8}
  - {name: calling_code, headers: [calling code, dialing code, dialling code, phone code, dial code, phonecode, dial, country calling code, telephone code], title: calling code, rank: 9, type: string}
  - {name: tld, takes: text, headers: [tld, internet tld, top level domain], title: internet domain, rank: 9}
  - {name: iso2, takes: text, headers: [iso2, alpha 2, alpha2, cca2, iso a2, iso alpha 2, alpha 2 code, iso3166 1 alpha 2, alpha2 code, two letter country code, iso2 code, iso 2], title: two-letter code, rank: 9}
  - {name: iso3, takes: text, headers: [iso3, alpha 3, alpha3, cca3, iso a3, iso alpha 3, iso alpha, alpha 3 code, iso3166 1 alpha 3, alpha3 code, three letter country code, iso3 code, iso 3, iso3c], title: three-letter code, rank: 9}
  - {name: code, headers: [country code, iso code, code, iso, abbreviation], title: country code, rank: 9}
  - {name: numeric, headers: [numeric code, iso numeric, iso num, ccn3, iso3166 1 numeric, numeric, m49, m49 code, un code], title: numeric code, rank: 9, type: string}
  - latitude longitude coordinates object_id global_id geometry elevation timezone
  - {name: city, takes: text, headers: [city], say: "includes the city of {}", rank: 5}
  - {name: local_name, takes: text, headers: [local name, native name, native], say: "is known locally as {}", rank: 5}
  - {name: subdivisions, takes: text, headers: [iso 3166 2], say: "has its subdivision codes in {}", rank: 9}
  - {name: region_code, headers: [region code], title: region code, rank: 9, type: string}
  - {name: subregion_code, headers: [sub region code, subregion code], title: subregion code, rank: 9, type: string}
  - {name: coast_ratio, takes: number, headers: [coastline coast area ratio], title: coast-to-area ratio, rank: 7}
  - {name: currency_symbol, takes: text, headers: [currency symbol], title: currency symbol, rank: 9}
  - {name: score, takes: number, headers: [score, overall score], title: overall score, rank: 5}
  - {name: error, takes: number, headers: [standard error, standard error of ladder score], title: standard error, rank: 8}
  - {name: family, takes: number, headers: [family], title: family score, rank: 7}
  - year
sentences:
  - say: "{city} is in {subject:the}, at latitude {latitude} and longitude {longitude}."
  - say: "{subject:the}[, in {region},] has a happiness score of {happiness}[ (standard error {error})][ and ranks {happiness_rank:ordinal}]."
  - say: "{subject:the}[, in {region},] ranks {rank:ordinal}, with a score of {score}."
  - when: territory != ''
    say:
      - "{subject:the}[, in {continent},] has a population of {population}."
      - "{subject:the}[, in {continent},] has a land area of {land_area}[, with {density_km} people per km²]."
  - say: "{subject:the} is a country[ in {region}][ in {continent}] whose capital is {capital}."
  - say: "Its income figure is {income} and its health figure is {health_figure}."
  - when: gdp_per_capita < 5
    say: "It scores {gdp_per_capita} for GDP per capita, {social_support} for social support and {healthy_life} for healthy life expectancy."
  - say: "It scores {happiness_economy} for the economy (GDP per capita), {family} for family and {healthy_life} for health (life expectancy)."
  - say: "Its scores are {freedom} for freedom and {generosity} for generosity[, and its corruption indicator is {corruption}]."
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "Its country codes are {iso2}, {iso3} and {numeric}[, and its calling code is {calling_code}]."
  - say: "Its country codes are {iso2}, {iso3} and {code}[, and its calling code is {calling_code}]."
  - say: "Its country codes are {iso2} and {iso3}[, and its calling code is {calling_code}]."
  - say: "It lies in region {region_code} and subregion {subregion_code}."
    rank: 9
  - say: "The figures are for {year}."
    rank: 9
examples:
  - row: {country: Veloria, continent: Europe, capital: Marn, population: 5400000, area_km2: 48200, currency: Crown, life_expectancy: 80.1, iso2: VL, iso3: VLR}
    text: >-
      Veloria is a country in Europe whose capital is Marn. It has a population of 5.4 million and a
      life expectancy of 80.1. The country covers 48,200 km², and its currency is Crown. Its country
      codes are VL and VLR.
