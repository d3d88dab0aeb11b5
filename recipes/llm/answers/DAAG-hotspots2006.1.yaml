subject: "{column 1}"
fields:
  - {name: column 1, title: site name}
  - {name: age, title: argon-argon age, unit: million years}
  - {name: CI95lim, title: measurement error, unit: million years}
  - {name: geoErr, title: geological uncertainty, unit: million years}
  - {name: totplus, title: total uncertainty above the age, unit: million years}
  - {name: totminus, title: total uncertainty below the age, unit: million years}
  - {name: distance, title: distance from Kilauea along the chain, unit: km}
sentences:
  - say:
      - "{subject} lies {distance} from Kilauea along the Hawaiian chain and has an argon-argon age of {age}."
      - "Argon-argon dating gives an age of {age} for {subject}, a site {distance} from Kilauea along the Hawaiian chain."
  - say: "The measurement error of that age, as a 95% confidence limit, is {CI95lim}[, and the geological uncertainty is {geoErr}]."
  - say: "The geological uncertainty of the age is {geoErr}."
  - when: totplus == totminus
    say: "The total uncertainty is {totplus} on either side of the age."
  - say: "The total uncertainty is {totplus} above the age and {totminus} below it."
