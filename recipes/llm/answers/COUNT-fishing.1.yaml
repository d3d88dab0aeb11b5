subject: "Catch site {site}"
fields:
  - {name: site, title: catch site number}
  - {name: totabund, title: total number of fish counted}
  - {name: density, title: density index, digits: 6}
  - {name: meandepth, title: mean water depth}
  - {name: period, title: study period, categories: {"1977-1989": "1977–1989", "2000-2002": "2000–2002"}}
  - {name: sweptarea, title: adjusted area, digits: 0}
sentences:
  - say:
      - "In {year}, during the {period} study period, a total of {totabund} fish were counted at catch site {site}."
      - "The count at catch site {site} in {year}, part of the {period} study period, came to {totabund} fish."
  - say:
      - "The site had a mean water depth of {meandepth} and an adjusted area of {sweptarea}, and its density index was {density}."
      - "The density index was {density} at the site, which had an adjusted area of {sweptarea} and a mean water depth of {meandepth}."
