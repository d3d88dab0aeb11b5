subject: This country
fields:
  - {name: oil, title: oil producer status, categories: {"yes": an oil producer, "no": not an oil producer}}
  - {name: inter, title: data quality, categories: {"yes": among the countries with better-quality data, "no": not among the countries with better-quality data}}
  - {name: oecd, title: OECD membership, categories: {"yes": an OECD member, "no": not an OECD member}}
  - {name: gdp60, title: GDP per capita in 1960}
  - {name: gdp85, title: GDP per capita in 1985}
  - {name: gdpgrowth, title: average growth rate of GDP per capita, unit: "%"}
  - {name: popgrowth, title: average growth rate of the working-age population, unit: "%"}
  - {name: invest, title: average investment as a share of GDP, unit: "%"}
  - {name: school, title: average share of the working-age population in secondary school, unit: "%"}
  - {name: literacy60, title: literacy rate in 1960, unit: "%"}
sentences:
  - say: "This country, which is {oil} and is {oecd}, is {inter}."
  - say: "Its GDP per capita was {gdp60} in 1960 and {gdp85} in 1985[, with an average growth rate of {gdpgrowth} over the period]."
  - say: "Its GDP per capita was {gdp60} in 1960[, and its average growth rate from then to 1985 was {gdpgrowth}]."
  - say: "Its GDP per capita was {gdp85} in 1985[, after an average growth rate of {gdpgrowth} since 1960]."
  - say: "The growth rate of its GDP per capita averaged {gdpgrowth} from 1960 to 1985."
  - say: "From 1960 to 1985, investment, including government investment, averaged {invest} of GDP[, while the growth rate of the working-age population averaged {popgrowth}]."
  - say: "From 1960 to 1985, the growth rate of the working-age population averaged {popgrowth}."
  - say: "On average, {school} of the working-age population was enrolled in secondary school over those years[, and in 1960, {literacy60} of people over 15 could read and write]."
  - say: "In 1960, {literacy60} of people over 15 could read and write."
