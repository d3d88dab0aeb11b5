subject: This country
fields:
  - {name: oil, title: oil producer status, categories: {"yes": an oil producer, "no": not an oil producer}}
  - {name: inter, title: data quality, categories: {"yes": among those with better-quality data, "no": not among those with better-quality data}}
  - {name: oecd, title: OECD membership, categories: {"yes": an OECD member, "no": not an OECD member}}
  - {name: gdp60, title: GDP per capita in 1960}
  - {name: gdp85, title: GDP per capita in 1985}
  - {name: gdpgrowth, title: average growth rate of GDP per capita, unit: "%"}
  - {name: popgrowth, title: average growth rate of the working-age population, unit: "%"}
  - {name: invest, title: average investment as a share of GDP, unit: "%"}
  - {name: school, title: average share of the working-age population in secondary school, unit: "%"}
  - {name: literacy60, title: literacy rate in 1960, unit: "%"}
sentences:
  - when: "oil in ('no', False) and oecd in ('no', False)"
    say: "This country, neither an oil producer nor an OECD member, was {inter} in a study of economic growth."
  - when: "oil in ('yes', True) and oecd in ('no', False)"
    say: "This country, an oil producer outside the OECD, was {inter} in a study of economic growth."
  - when: "oil in ('no', False) and oecd in ('yes', True)"
    say: "This country, an OECD member but not an oil producer, was {inter} in a study of economic growth."
  - say: "This country, {oil} and {oecd}, was {inter} in a study of economic growth."
  - say: "Its GDP per capita was {gdp60} in 1960 and {gdp85} in 1985[, with an average growth rate of {gdpgrowth}]."
  - say: "Its GDP per capita was {gdp60} in 1960[, with an average growth rate of {gdpgrowth} from then to 1985]."
  - say: "Its GDP per capita was {gdp85} in 1985[, after average growth of {gdpgrowth} since 1960]."
  - say: "Growth in its GDP per capita averaged {gdpgrowth} from 1960 to 1985."
  - say: "Over the study period, investment, including that by government, averaged {invest} of GDP[, and growth in the working-age population averaged {popgrowth}]."
  - say: "Over the study period, growth in the working-age population averaged {popgrowth}."
  - say: "On average, {school} of working-age people were enrolled in secondary school[, and {literacy60} of those over 15 could read and write in 1960]."
  - say: "In 1960, {literacy60} of people over 15 could read and write."
