subject: This galaxy
fields:
  - {name: dat, title: velocity, unit: km/s}
sentences:
  - say:
      - "This galaxy in a survey of the Corona Borealis region has a velocity of {dat}."
      - "A survey of the Corona Borealis region recorded a velocity of {dat} for this galaxy."
