subject: This chocolate cake
fields:
  - {name: replicate, title: replicate number}
  - {name: temperature, title: baking temperature, unit: °F}
  - {name: angle, title: breaking angle}
  - {name: temp, title: baking temperature, unit: °F, say: false}
sentences:
  - say:
      - "This chocolate cake, from replicate {replicate} of recipe {recipe}, was baked at {temperature}."
      - "In replicate {replicate} of recipe {recipe}, this chocolate cake was baked at {temperature}."
  - say: ["It broke at an angle of {angle}.", "The angle at which it broke was {angle}."]
