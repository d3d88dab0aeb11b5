subject: name
fields:
  - {name: north, formula: abs(latitude), digits: 2}
  - {name: west, formula: abs(longitude), digits: 2}
sentences:
  - when: name == city
    say: "The airport at {city}, [{state}, ]{country}, has the code {iata}."
  - say: "{name} ({iata}) is an airport in [{city}, ][{state}, ]{country}."
  - when: latitude >= 0 and longitude < 0
    say: "It lies at {north}° N, {west}° W."
  - when: latitude >= 0 and longitude >= 0
    say: "It lies at {north}° N, {west}° E."
  - when: latitude < 0 and longitude < 0
    say: "It lies at {north}° S, {west}° W."
