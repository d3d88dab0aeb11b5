subject: city.name
fields:
  - {name: start, formula: "min(list.time)"}
  - {name: low, formula: "min(list.main.temp)", unit: °C, digits: 0}
  - {name: high, formula: "max(list.main.temp)", unit: °C, digits: 0}
  - {name: gust, formula: "max(list.wind.speed)", unit: m/s}
  - {name: total, formula: "sum(list.rain)", unit: mm}
sentences:
  - say: "From {start}, temperatures in {subject} will range from {low} to {high}."
  - say: "Winds will reach {gust}[, and {total} of rain will fall]."
rest: omit
