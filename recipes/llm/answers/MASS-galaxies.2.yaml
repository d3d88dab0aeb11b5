subject: This galaxy
fields:
  - {name: dat, title: velocity}
sentences:
  - say:
      - "In a survey of the Corona Borealis region, this galaxy had a velocity of {dat} kilometres per second."
      - "A survey of the Corona Borealis region recorded a velocity of {dat} kilometres per second for this galaxy."
