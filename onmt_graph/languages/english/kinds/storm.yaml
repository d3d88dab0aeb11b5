kind: storm
called: [hurricane, cyclone, typhoon, tropical cyclone]
implies: thing single event ended
evidence: [name wind pressure category, name wind pressure basin,
  name wind plain_pressure category, name wind plain_pressure basin,
  name plain_wind pressure category, name plain_wind pressure basin,
  name plain_wind plain_pressure category, name plain_wind plain_pressure basin,
  name wind landfall, name wind damage, name plain_wind landfall, name plain_wind damage,
  name category deaths damage, name plain_wind plain_pressure status, name wind pressure status]
fields:
  - {name: name, takes: text, headers: [name, storm name, storm, hurricane name, hurricane, cyclone name]}
  - {name: category, takes: number, headers: [category, saffir simpson category, max category, cat], after: "of category {}", title: category}
  - {name: category_text, takes: text, headers: [category, classification], say: "was classed as “{}”", rank: 4}
  - {name: status, takes: text, headers: [status, storm type], say: "was classed as “{lower}”", rank: 4, categories: {extratropical: extratropical storm, HU: hurricane, TS: tropical storm, TD: tropical depression, EX: extratropical storm}}
  - {name: basin, takes: text, headers: [basin, ocean], after: "in the {} basin", say: "was in the {} basin", rank: 3}
  - {name: date, takes: date, headers: [date, datetime, iso time], say: "was recorded on {}", rank: 4}
  - {name: season, takes: date, headers: [season, year], say: "was recorded in {}", rank: 4}
  - {name: month, headers: [month], title: month, categories: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September, 10: October, 11: November, 12: December}}
  - {name: day, takes: number, headers: [day], title: day}
  - {name: hour, takes: number, headers: [hour], title: hour}
  - {name: storm_diameter, takes: amount, headers: [tropicalstorm force diameter, ts diameter], title: storm-force wind diameter, rank: 6}
  - {name: hurricane_diameter, takes: amount, headers: [hurricane force diameter, hu diameter], title: hurricane-force wind diameter, rank: 6}
  - {name: start, takes: date, headers: [start date, formed, date formed, start], say: "formed on {}", rank: 4}
  - {name: end, takes: date, headers: [end date, dissipated, date dissipated, end], say: "ended on {}", rank: 4}
  - {name: wind, takes: amount, headers: [max wind, max wind speed, maximum wind, peak wind, max winds, maximum sustained wind, highest winds, peak winds], say: "had peak winds of {}", rank: 5}
  - {name: plain_wind, takes: amount, headers: [wind, wind speed], say: "had winds of {}", rank: 5}
  - {name: pressure, takes: amount, headers: [min pressure, minimum pressure, lowest pressure], title: minimum pressure, rank: 5}
  - {name: plain_pressure, takes: amount, headers: [pressure, central pressure], title: pressure, rank: 5}
  - {name: landfall, takes: text, headers: [landfall, landfall location], say: "made landfall in {}", rank: 6}
  - {name: affected, takes: text, headers: [areas affected, affected areas, states affected], say: "affected {}", rank: 6}
  - {name: deaths, takes: number, headers: [deaths, fatalities, total deaths, death toll], say: "caused {} deaths", rank: 7}
  - {name: injuries, takes: number, headers: [injuries], say: "caused {} injuries", rank: 7}
  - {name: damage, takes: quantity, headers: [damage, damages, total damage, cost], say: "did {} of damage", rank: 8}
  - {name: damage_figure, headers: [damage, damages, total damage], title: damage figure, rank: 8}
  - latitude longitude coordinates object_id global_id geometry
sentences:
  - say: "On {day} {month} {season}[ at {hour}:00], {subject} was a[ category {category}] {status:lower}[ at latitude {latitude} and longitude {longitude}]."
  - say: "It was at latitude {latitude} and longitude {longitude}."
examples:
  - row: {name: Odile, year: 1996, category: 3, basin: Atlantic, max_wind_mph: 120, min_pressure_hpa: 955, deaths: 14}
    text: >-
      Odile was a storm of category 3 in the Atlantic basin, recorded in 1996. It had peak winds of
      120 mph and a minimum pressure of 955 hPa. The storm caused 14 deaths.
