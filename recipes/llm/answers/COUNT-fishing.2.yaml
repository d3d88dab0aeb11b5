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
      - "In {year}, during the {period} study period, the count at catch site {site} came to {totabund} fish."
      - "A total of {totabund} fish were counted at catch site {site} in {year}, during the {period} study period."
  - say: "The site had a mean water depth of {meandepth}, an adjusted area of {sweptarea} and a density index of {density}."
