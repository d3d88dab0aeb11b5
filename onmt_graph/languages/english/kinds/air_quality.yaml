kind: air quality reading
implies: thing single
evidence: [fine coarse, fine no2, coarse no2, aqi fine, aqi place, ozone no2]
subject: ["The reading for {place}", This reading]
fields:
  - {name: place, takes: text, headers: [city, location, station, station name, site, site name, name], say: "is for {}", rank: 3}
  - {name: state, takes: text, headers: [state, region], say: "is for {}", rank: 3}
  - {name: country, takes: text, headers: [country], say: "is for {}", rank: 3}
  - {name: date, takes: date, headers: [date, datetime, timestamp, date local, time, year], say: "is dated {}", rank: 3}
  - {name: aqi, takes: number, headers: [aqi, aqi value, air quality index], title: air quality index, rank: 4}
  - {name: level, takes: text, headers: [aqi bucket, aqi category, air quality, category], say: "is classed as {lower}", rank: 4}
  - {name: fine, takes: amount, headers: [pm2 5, pm25, pm 2 5], title: PM2.5 level, rank: 5}
  - {name: coarse, takes: amount, headers: [pm10, pm 10], title: PM10 level, rank: 5}
  - {name: no2, takes: amount, headers: [no2, nitrogen dioxide], title: NO₂ level, rank: 5}
  - {name: so2, takes: amount, headers: [so2, sulfur dioxide, sulphur dioxide], title: SO₂ level, rank: 5}
  - {name: co, takes: amount, headers: [co, carbon monoxide], title: CO level, rank: 5}
  - {name: ozone, takes: amount, headers: [o3, ozone], title: ozone level, rank: 5}
  - {name: nox, takes: amount, headers: [nox], title: NOx level, rank: 6}
  - {name: ammonia, takes: amount, headers: [nh3], title: ammonia level, rank: 6}
  - {name: benzene, takes: amount, headers: [benzene], title: benzene level, rank: 6}
  - {name: temperature, takes: amount, headers: [temperature, temp], title: temperature, rank: 7}
  - {name: humidity, takes: amount, headers: [humidity], title: humidity, rank: 7}
  - {name: wind, takes: amount, headers: [wind speed], title: wind speed, rank: 7}
  - latitude longitude
sentences:
  - say: "{subject}[, {state}][, {country},][ {date:on}] gives an air quality index of {aqi}[, classed as {level:lower}]."
  - say: "{subject}[, {state}][, {country},] shows the air quality {date:on}."
  - say: "Particulate levels are {fine} for PM2.5 and {coarse} for PM10."
  - say: "Gas levels are {no2} for nitrogen dioxide[, {co} for carbon monoxide][, {ozone} for ozone] and {so2} for sulphur dioxide."
  - say: "It was taken at latitude {latitude} and longitude {longitude}."
examples:
  - row: {city: Marn, date: 2021-06-04, pm2.5: 14.2, pm10: 31, aqi: 55, aqi category: Moderate}
    text: >-
      The reading for Marn on 4 June 2021 gives an air quality index of 55, classed as moderate.
      Particulate levels are 14.2 for PM2.5 and 31 for PM10.
