subject: country
fields:
  - {name: income, unit: USD}
  - {name: health, unit: years, digits: 1}
  - name: region
    categories:
      america: the Americas
      east_asia_pacific: East Asia and the Pacific
      europe_central_asia: Europe and Central Asia
      middle_east_north_africa: the Middle East and North Africa
      south_asia: South Asia
      sub_saharan_africa: sub-Saharan Africa
sentences:
  - say: "{country:the}, in {region}, has a population of {population}."
  - say: "Life expectancy there is {health}, and income per person is {income:short}."
