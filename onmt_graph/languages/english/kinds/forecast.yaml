kind: weather report
called: [forecast, weather forecast, weather observation]
implies: thing single
evidence: [high low precipitation, high low rain, high low conditions, high low wind,
  high low humidity, high low chance, high low date, plain_high plain_low conditions,
  plain_high plain_low precipitation, plain_high plain_low humidity, plain_high plain_low chance,
  plain_high plain_low rain_chance, temperature humidity conditions, temperature humidity date,
  temperature humidity place, temperature precipitation place, temperature rain place,
  temperature place date, temperature wind date, mean humidity date, mean humidity wind place,
  mean precipitation wind place, mean place date, temperature conditions date,
  temperature conditions place, temperature conditions weekday, temperature summary place, high low weekday, high low place,
  temperature_text conditions weekday, temperature_text conditions date, rain date, precipitation date]
subject: The report
fields:
  - {name: place, takes: text, headers: [city, location, city name, location name, place, station name, name, station, station city], say: "covers {}", rank: 3}
  - {name: state, takes: text, headers: [state, region, province, station state], say: "covers {}", rank: 3}
  - {name: country, takes: text, headers: [country, sys country], say: "covers {}", rank: 3}
  - {name: date, takes: date, headers: [date, datetime, date time, forecast date, formatted date, observation time, timestamp, time, day, dt txt, last updated, dt], say: "is for {}", rank: 3}
  - {name: weekday, takes: text, headers: [day, day of week, weekday, period], say: "is for {}", rank: 3}
  - {name: clock, takes: text, headers: [time], say: "is for {}", rank: 3}
  - {name: conditions, takes: text, headers: [conditions, condition, weather, weather condition, weather description, forecast, short forecast, short description, condition text, weather type, weather main, outlook, events, weather conditions], say: "describes the conditions as {lower}", rank: 4}
  - {name: noun, say: false, formula: "'weather' if conditions.lower().endswith(('y', 'clear', 'overcast', 'fair', 'fine', 'hot', 'cold', 'warm', 'cool', 'mild', 'humid', 'wet', 'good', 'bad')) and not conditions.lower().endswith(('sky', 'nearby', 'day', 'likely')) else ''"}
  - {name: summary, takes: text, headers: [summary, description, daily summary], say: "describes the conditions as {lower}", rank: 4}
  - {name: high, takes: amount, headers: [temp max, max temp, max temperature, temperature max, maximum temperature, high temp, high temperature, temp high, tmax, tempmax, maxtemp, temperature 2m max, actual max temp, maximum temp, temperature high], title: high, rank: 4}
  - {name: low, takes: amount, headers: [temp min, min temp, min temperature, temperature min, minimum temperature, low temp, low temperature, temp low, tmin, tempmin, mintemp, temperature 2m min, actual min temp, minimum temp, temperature low], title: low, rank: 4}
  - {name: plain_high, takes: amount, headers: [high], title: high, rank: 4}
  - {name: plain_low, takes: amount, headers: [low], title: low, rank: 4}
  - {name: temperature, takes: amount, headers: [temperature, temp, air temperature, temperature 2m, main temp], title: temperature, rank: 4}
  - {name: temperature_text, takes: text, headers: [temperature], say: "gives the temperature as “{}”", rank: 4}
  - {name: mean, takes: amount, headers: [mean temperature, avg temp, average temperature, mean temp, tavg, temp avg, meantemp, avg temperature, actual mean temp, temperature avg, temp mean, temperature mean], title: average temperature, rank: 4}
  - {name: feels, takes: amount, headers: [feels like, feels like temperature, feelslike, apparent temperature], title: feels-like temperature, rank: 5}
  - {name: precipitation, takes: amount, headers: [precipitation, precip, prcp, precipitation sum, total precipitation, actual precipitation, precipitation amount], say: "has precipitation of {}", rank: 5}
  - {name: rain, takes: amount, headers: [rainfall, rain, daily rainfall, total rainfall, rain sum], say: "has rainfall of {}", rank: 5}
  - {name: snow, takes: amount, headers: [snowfall, snow], say: "has snowfall of {}", rank: 5}
  - {name: chance, takes: amount, headers: [precipitation probability, chance of precipitation, precip probability, precip chance, precipitation chance, precipprob], say: "puts the chance of precipitation at {}", rank: 5}
  - {name: rain_chance, takes: amount, headers: [chance of rain, rain chance, rain probability], say: "puts the chance of rain at {}", rank: 5}
  - {name: precipitation_type, takes: text, headers: [precip type, precipitation type, preciptype], say: "gives the precipitation type as {lower}", rank: 5}
  - {name: humidity, takes: amount, headers: [humidity, relative humidity, rel hum, main humidity, mean humidity, relative humidity 2m, avg humidity, average humidity], title: humidity, rank: 6}
  - {name: dew, takes: amount, headers: [dew point, dewpoint, dew, dew point temp], title: dew point, rank: 6}
  - {name: pressure, takes: amount, headers: [pressure, air pressure, sea level pressure, atmospheric pressure, main pressure, meanpressure, mean pressure, sealevelpressure], title: pressure, rank: 6}
  - {name: wind, takes: amount, headers: [wind speed, wind, windspeed, avg wind speed, wspd, awnd, windspeed 10m, wind speed 10m, wind speed 10m max, mean wind speed, average wind speed], title: wind speed, rank: 6}
  - {name: direction, takes: text, headers: [wind direction, wind dir], say: "gives the wind direction as {}", rank: 6}
  - {name: bearing, takes: amount, headers: [wind direction, wind bearing, wind deg, wind degree, wind dir, wind bearing degrees], title: wind bearing, rank: 6}
  - {name: gust, takes: amount, headers: [wind gust, gust, wind gust speed, windgust, gusts], say: "has gusts of {}", rank: 6}
  - {name: gust_direction, takes: text, headers: [wind gust dir, gust direction], title: gust direction, rank: 6}
  - {name: cloud, takes: amount, headers: [cloud cover, cloudcover, cloudiness, clouds, cloud], say: "has cloud cover of {}", rank: 7}
  - {name: visibility, takes: amount, headers: [visibility], say: "has visibility of {}", rank: 7}
  - {name: uv, takes: amount, headers: [uv index, uv, uvindex], title: UV index, rank: 7}
  - {name: sunshine, takes: amount, headers: [sunshine, sunshine hours], title: sunshine figure, rank: 7}
  - {name: sunrise, headers: [sunrise], say: "puts sunrise at {}", rank: 8}
  - {name: sunset, headers: [sunset], say: "puts sunset at {}", rank: 8}
  - {name: rain_today, takes: flag, headers: [rain today], say: "shows rain that day / shows no rain that day", rank: 8}
  - {name: rain_tomorrow, takes: flag, headers: [rain tomorrow], say: "shows rain the next day / shows no rain the next day", rank: 8}
  - {name: icon, headers: [icon], say: false}
  - latitude longitude coordinates object_id global_id geometry
  - {name: uncertainty, takes: amount, headers: [average temperature uncertainty], title: temperature uncertainty, rank: 5}
  - {name: snow_depth, takes: amount, headers: [snow depth, snwd], title: snow depth, rank: 5}
  - {name: evaporation, takes: amount, headers: [evaporation], say: "has evaporation of {}", rank: 7}
sentences:
  - say:
      - "{subject}[ from {place}[, {state}][, {country},]][ for {date}][ for {weekday}][ at {clock}] shows[ {conditions:lower}[ {noun}] and] temperatures from {low} to {high}[, with rainfall of {rain}][, with precipitation of {precipitation}]."
      - "{subject}[ from {place}[, {state}][, {country},]][ for {date}][ for {weekday}][ at {clock}] shows[ {conditions:lower}[ {noun}] and] temperatures from {plain_low} to {plain_high}[, with rainfall of {rain}][, with precipitation of {precipitation}]."
      - "{subject}[ from {place}[, {state}][, {country},]][ for {date}][ for {weekday}][ at {clock}] shows[ {conditions:lower}[ {noun}] and] a temperature of {temperature}[ (feels like {feels})][, with rainfall of {rain}][, with precipitation of {precipitation}]."
      - "{subject}[ from {place}[, {state}][, {country},]][ for {date}][ for {weekday}][ at {clock}] shows[ {conditions:lower}[ {noun}] and] an average temperature of {mean}[ (uncertainty {uncertainty})][, with rainfall of {rain}][, with precipitation of {precipitation}]."
  - say:
      - "{subject}[ from {place}[, {state}][, {country},]][ for {date}][ for {weekday}][ at {clock}] shows[ {conditions:lower}[ {noun}] and] rainfall of {rain}[, with humidity at {humidity}]."
      - "{subject}[ from {place}[, {state}][, {country},]][ for {date}][ for {weekday}][ at {clock}] shows[ {conditions:lower}[ {noun}] and] precipitation of {precipitation}[, with humidity at {humidity}]."
  - say: "{subject}[ from {place}[, {state}][, {country},]][ for {date}][ for {weekday}][ at {clock}] shows {conditions:lower}[ {noun}]."
  - say: "{subject} is for {place}[, {state}][, {country}][ {date:on}]."
  - say: "The weather is described as {summary:lower}."
  - say: "Humidity is {humidity}[ and the dew point is {dew}]."
  - say: "The wind speed is {wind}[ from the {direction}][ on a bearing of {bearing}][, with gusts of {gust}][, and the pressure is {pressure}]."
  - say: "Gusts reach {gust}[ from the {gust_direction}]."
  - say: "Cloud cover is {cloud} and visibility is {visibility}."
  - say: "Cloud cover is {cloud}."
  - say: "Sunrise is at {sunrise} and sunset at {sunset}."
  - say: "The readings are for latitude {latitude} and longitude {longitude}."
examples:
  - row: {city: Ashby, date: 2024-03-05, condition: Light rain, max_temp_c: 11, min_temp_c: 4, humidity: "82%", wind_speed_kmh: 18, wind direction: SW}
    text: >-
      The report from Ashby for 5 March 2024 shows light rain and temperatures from 4 °C to 11 °C.
      Humidity is 82%. The wind speed is 18 km/h from the SW.
