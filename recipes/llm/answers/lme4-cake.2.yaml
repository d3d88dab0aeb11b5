subject: This chocolate cake
fields:
  - {name: replicate, title: replicate number}
  - {name: temperature, title: baking temperature, unit: °F}
  - {name: angle, title: breaking angle}
  - {name: temp, title: baking temperature, unit: °F, say: false}
sentences:
  - say:
      - "This chocolate cake, replicate {replicate} of recipe {recipe}, was baked at {temperature}."
      - "This chocolate cake was baked at {temperature} as part of replicate {replicate} of recipe {recipe}."
  - say: "It broke at an angle of {angle}."
