subject: city.name
fields:
  - {name: first, formula: "min(list.dt_txt)"}
  - {name: last, formula: "max(list.dt_txt)"}
  - {name: high, formula: "max(list.main.temp)", unit: °C, digits: 0}
  - {name: low, formula: "min(list.main.temp)", unit: °C, digits: 0}
  - {name: wind, formula: "max(list.wind.speed)", unit: m/s, digits: 1}
  - {name: humidity, formula: "mean(list.main.humidity)", unit: "%", digits: 0}
  - {name: rain, formula: 'sum(list.rain["3h"])', unit: mm, digits: 1}
  - {name: snow, formula: 'sum(list.snow["3h"])', unit: mm, digits: 1}
sentences:
  - say: "Between {first} and {last} UTC, temperatures in {city.name} will range from {low} to {high}."
  - say: "Winds will reach {wind}, and humidity will average {humidity}."
  - say: "The forecast is for {rain} of rain[ and {snow} of snow] in all."
  - say: "The forecast is for {snow} of snow in all."
  - when: max(list.pop) == 0
    say: No rain or snow is expected.
rest: omit
