subject: This respondent
fields:
  - {name: bid1, title: first bid, unit: EUR}
  - {name: bidh, title: higher bid, unit: EUR}
  - {name: bidl, title: lower bid, unit: EUR}
  - {name: answers, title: answers, categories: {yy: yes both times, yn: yes and then no, ny: no and then yes, nn: no both times}}
  - {name: age, title: age class}
  - {name: income, title: income class}
sentences:
  - say:
      - "A {sex} respondent in Portugal, in age class {age} and income class {income}, was asked about paying to preserve the Alentejo Natural Park."
      - "This {sex} respondent in Portugal, who was in age class {age} and income class {income}, was asked about willingness to pay to preserve the Alentejo Natural Park."
  - say: "The first amount proposed was {bid1}, with a higher bid of {bidh} and a lower bid of {bidl}."
  - say: "Asked two questions, the respondent answered {answers}."
