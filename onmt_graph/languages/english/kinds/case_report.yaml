kind: reporting area
implies: thing single place ended
evidence: [place confirmed deaths, place cases deaths, place new_cases new_deaths,
  place confirmed recovered]
subject: "{place}"
fields:
  - {name: place, takes: text, headers: [county, province state, state, state unionterritory, country, country region, country other, location, countries and territories, region]}
  - {name: within, takes: text, headers: [state, country, country region, who region, continent, region], say: "is in {}", rank: 3}
  - {name: date, takes: date, headers: [date, observation date, date reported, date rep, report date, year], say: "is reported for {}", rank: 3}
  - {name: confirmed, takes: number, headers: [confirmed, confirmed cases, total confirmed], say: "has {}", rank: 4, unit: confirmed cases}
  - {name: cases, takes: number, headers: [total cases, cases, cumulative cases], say: "has {}", rank: 4, unit: cases}
  - {name: deaths, takes: number, headers: [deaths, total deaths, cumulative deaths], say: "has {}", rank: 4, unit: deaths}
  - {name: recovered, takes: number, headers: [recovered, total recovered, recoveries, cured], say: "has {} recoveries", rank: 5}
  - {name: active, takes: number, headers: [active, active cases], say: "has {} active cases", rank: 5}
  - {name: critical, takes: number, headers: [serious critical, critical], say: "has {} serious or critical cases", rank: 5}
  - {name: new_cases, takes: number, headers: [new cases], say: "has {} new cases", rank: 6}
  - {name: new_deaths, takes: number, headers: [new deaths], say: "has {} new deaths", rank: 6}
  - {name: new_recovered, takes: number, headers: [new recovered], say: "has {} new recoveries", rank: 6}
  - {name: tests, takes: number, headers: [total tests, tests], say: "has {} tests on record", rank: 7}
  - {name: fips, headers: [fips], title: FIPS code, rank: 9, type: string}
  - population latitude longitude
  - {name: disease, takes: text, headers: [disease], say: "has figures for {}", rank: 3}
sentences:
  - say:
      - "{subject:the}[ ({within})] had {confirmed}[ of {disease}][ and {deaths}] on record[ {date:on}]."
      - "{subject:the}[ ({within})] had {cases}[ of {disease}][ and {deaths}] on record[ {date:on}]."
  - say: "It lies at latitude {latitude} and longitude {longitude}."
examples:
  - row: {country: Veloria, date: 2020-06-04, confirmed: 4120, deaths: 61, recovered: 3300}
    text: >-
      Veloria had 4,120 confirmed cases and 61 deaths on record on 4 June 2020. It had 3,300
      recoveries.
