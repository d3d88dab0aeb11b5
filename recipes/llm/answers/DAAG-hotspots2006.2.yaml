subject: "{column 1}"
fields:
  - {name: column 1, title: site name}
  - {name: age, title: argon-argon age}
  - {name: CI95lim, title: measurement error}
  - {name: geoErr, title: geological uncertainty}
  - {name: totplus, title: total uncertainty above the age}
  - {name: totminus, title: total uncertainty below the age}
  - {name: distance, title: distance from Kilauea along the chain, unit: km}
sentences:
  - say:
      - "The {subject} site lies {distance} from Kilauea along the Hawaiian chain and has an argon-argon age of {age} million years."
      - "The {subject} site, {distance} from Kilauea along the Hawaiian chain, has an argon-argon age of {age} million years."
  - say: "The measurement error, as a 95% confidence limit, is {CI95lim} million years[, and the geological uncertainty is {geoErr} million years]."
  - say: "The geological uncertainty is {geoErr} million years."
  - when: totplus == totminus
    say: "The total uncertainty is {totplus} million years on either side of the age."
  - say: "The total uncertainty extends {totplus} million years above the age and {totminus} million years below it."
