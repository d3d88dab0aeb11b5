kind: reporting country
implies: thing single place ended
evidence: [name year population, name year life, name year gdp, name year gdp_per_capita,
  name year co2_emissions, name year happiness, name year fertility, name year unemployment,
  name year inflation, name year hdi, name year gdp_growth, name year infant_mortality,
  name year gdp_dollars, name year gdp_per_capita_dollars, name year co2_per_capita,
  name year child_mortality, name year gini, name year literacy, name year internet_users,
  name year health_spending, name year birth_rate, name year value]
fields:
  - {name: name, takes: text, headers: [country, country name, entity, country or area, country territory, nation, country or region, country or dependency, country other, country region, countries]}
  - {name: year, takes: date, headers: [year, yr]}
  - {name: region, takes: text, headers: [region, world region, subregion, regional indicator, who region]}
  - {name: continent, takes: text, headers: [continent]}
  - {name: code, headers: [country code, iso code, code, iso3, iso alpha, iso, iso3c, iso alpha3, iso3 code], say: false}
  - {name: code2, headers: [iso2, iso alpha 2, iso2c], say: false}
  - {name: numeric, headers: [iso num, numeric code], say: false}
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
  - {name: status, takes: text, headers: [status, development status], say: "was classed as {lower}", rank: 5}
  - {name: cluster, takes: number, headers: [cluster], say: "belonged to cluster {}", rank: 8}
  - {name: indicator, takes: text, headers: [indicator, indicator name, series name, variable, measure], title: indicator, rank: 4}
  - {name: value, takes: amount, headers: [value, obs value], title: value, rank: 4}
  - {name: adult_mortality, takes: amount, headers: [adult mortality], title: adult mortality figure, rank: 7}
  - {name: infants, takes: number, headers: [infant deaths], title: infant deaths figure, rank: 7}
  - {name: alcohol, takes: amount, headers: [alcohol, alcohol consumption], title: alcohol figure, rank: 7}
  - {name: school_figure, takes: number, headers: [schooling], title: schooling figure, rank: 7}
sentences:
  - say: "In {year}, {subject:the}[ ({region})][, in {continent},] had a value of {value}[ for “{indicator}”]."
  - say:
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had a population of {population}[ and a life expectancy of {life}]."
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had a life expectancy of {life}."
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had a GDP of {gdp}."
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had a GDP per capita of {gdp_per_capita}."
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had a happiness score of {happiness}."
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had CO₂ emissions of {co2_emissions}."
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had an unemployment rate of {unemployment}."
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had a fertility rate of {fertility}."
      - "In {year}, {subject:the}[ ({region})][, in {continent},] had an inflation rate of {inflation}."
  - say: "These figures are for {subject:the}[ ({region})][, in {continent},] in {year}."
examples:
  - row: {entity: Veloria, continent: Europe, year: 1987, lifeExp: 74.2, pop: 4812000, gdpPercap: 15210.5}
    text: >-
      In 1987, Veloria, in Europe, had a population of 4,812,000 and a life expectancy of 74.2. It
      had a GDP per capita of 15,210.5.
