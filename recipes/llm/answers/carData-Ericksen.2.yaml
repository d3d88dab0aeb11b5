subject: rownames
fields:
  - {name: rownames, title: area name}
  - {name: minority, title: share of people who are black or Hispanic, unit: "%"}
  - {name: crime, title: serious crimes per 1000 people}
  - {name: poverty, title: share of people who are poor, unit: "%"}
  - {name: language, title: share of people who have trouble speaking or writing English, unit: "%"}
  - {name: highschool, title: share of those aged 25 or over who had not finished high school, unit: "%"}
  - {name: housing, title: share of housing in small multi-unit buildings, unit: "%"}
  - {name: city, title: type of area, categories: {city: major city, state: state or rest of a state}}
  - {name: conventional, title: share of households counted by conventional in-person enumeration, unit: "%"}
  - {name: undercount, title: preliminary estimate of the census undercount, unit: "%"}
sentences:
  - when: "city == 'state' and rownames == 'California.R'"
    say: "In California outside its large cities, the preliminary estimate of the 1980 US Census undercount was {undercount}, and {conventional} of households were counted by conventional in-person enumeration."
  - when: "city == 'state' and '.R' in rownames"
    say: "In the area listed as {rownames}, the rest of a state once its large cities were left out, the preliminary estimate of the 1980 US Census undercount was {undercount}, and {conventional} of households were counted by conventional in-person enumeration."
  - when: "city == 'state'"
    say: "In {rownames}, the preliminary estimate of the 1980 US Census undercount was {undercount}, and {conventional} of households were counted by conventional in-person enumeration."
  - when: "city == 'city'"
    say: "In {rownames}, a major city, the preliminary estimate of the 1980 US Census undercount was {undercount}, and {conventional} of households were counted by conventional in-person enumeration."
  - say: "Of the people living there, {minority} were black or Hispanic, {poverty} were poor and {language} had trouble speaking or writing English."
  - say: "Among those aged 25 or over, {highschool} had not finished high school."
  - say: "There were {crime} serious crimes per 1000 people, and {housing} of housing was in small multi-unit buildings."
