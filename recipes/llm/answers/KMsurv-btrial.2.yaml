subject: This patient
fields:
  - {name: time, title: time until death or time on the study, unit: months}
  - {name: death, categories: {1: died, 0: still alive}}
  - {name: im, title: immunohistochemical response, categories: {1: negative, 2: positive}}
sentences:
  - when: death == 1
    say: "This patient in the survival study had a {im} immunohistochemical response and died after {time}."
  - when: death == 0
    say: "This patient had a {im} immunohistochemical response and was still alive after {time} on the survival study."
