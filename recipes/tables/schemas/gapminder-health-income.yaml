subject: country
fields:
  - {name: income, unit: USD}
  - {name: health, unit: years, digits: 1}
  - name: region
    categories:
      america: the Americas
      east_asia_pacific: East Asia and the Pacific
      europe_central_asia: Europe and Central Asia
      middle_east_north_africa: Middle East and North Africa
      south_asia: South Asia
      sub_saharan_africa: sub-Saharan Africa
sentences:
  - when: region in ["europe_central_asia", "middle_east_north_africa", "east_asia_pacific"]
    say: "{country:the} has a population of {population}, and belongs to the {region} region."
  - say: "{country:the}, in {region}, has a population of {population}."
  - say: "Its life expectancy is {health}, and its income per person is {income:short}."
