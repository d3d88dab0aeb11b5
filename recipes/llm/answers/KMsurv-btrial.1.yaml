subject: This patient
fields:
  - {name: time, title: time to death or time on the study, unit: months}
  - {name: death, title: outcome, categories: {1: died, 0: still alive}}
  - {name: im, title: immunohistochemical response, categories: {1: negative, 2: positive}}
sentences:
  - say:
      - "This patient in the survival study had a {im} immunohistochemical response."
      - "The immunohistochemical response of this patient in the survival study was {im}."
  - when: death == 1
    say: "The patient died after {time}."
  - when: death == 0
    say: "The patient was still alive after {time} on the study."
