subject: "the earthquake of {Year}"
fields:
  - {name: Richter, digits: 1}
  - {name: date, formula: "f'{Day} {Month} {Year}'", type: date}
sentences:
  - say: "{date:on}, an earthquake[ of magnitude {Richter}] struck {Region:the}[ ({Area})]."
  - say: "{date:on}, an earthquake[ of magnitude {Richter}] struck {Area:the}."
  - when: Deaths > 1
    say: "It killed {Deaths} people."
  - when: Deaths == 1
    say: It killed one person.
  - when: Deaths == 0
    say: Nobody was killed.
rest: omit
