subject: This respondent
fields:
  - {name: bid1, title: first bid, unit: EUR, digits: 0}
  - {name: bidh, title: higher bid, unit: EUR, digits: 0}
  - {name: bidl, title: lower bid, unit: EUR, digits: 0}
  - {name: answers, title: answers, categories: {yy: yes both times, yn: yes and then no, ny: no and then yes, nn: no both times}}
  - {name: age, title: age class}
  - {name: income, title: income class}
sentences:
  - when: sex == 'female'
    say: "A woman in Portugal, in age class {age} and income class {income}, was asked how much she would be willing to pay to preserve the Alentejo Natural Park."
  - when: sex == 'male'
    say: "A man in Portugal, in age class {age} and income class {income}, was asked how much he would be willing to pay to preserve the Alentejo Natural Park."
  - say: "The first amount proposed was {bid1}, with a higher bid of {bidh} and a lower bid of {bidl}."
  - when: sex == 'female'
    say: "She answered {answers}."
  - when: sex == 'male'
    say: "He answered {answers}."
  - say: "The respondent answered {answers}."
