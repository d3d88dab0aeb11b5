subject: "the earthquake of {Year}"
fields:
  - {name: Richter, digits: 1}
  - {name: date, formula: "f'{Day} {Month} {Year}'", type: date}
  - name: Area
    categories: {North: northern, South: southern, East: eastern, West: western, Central: central, Northwest: north-western,
      Northeast: north-eastern, Northwest Border: north-western, Esmeraldas (off coast): off the coast of Esmeraldas,
      SE of Ankara: the area south-east of Ankara, W Arabian Peninsula: the western Arabian Peninsula}
sentences:
  - when: Area == "Border"
    say: "{date:on}, an earthquake[ of magnitude {Richter}] struck the {Region} border."
  - when: Area == "Northwest Border"
    say: "{date:on}, an earthquake[ of magnitude {Richter}] struck the {Area} part of the {Region} border."
  - when: Area in ["North", "South", "East", "West", "Central", "Northwest", "Northeast"]
    say: "{date:on}, an earthquake[ of magnitude {Richter}] struck {Area} {Region}."
  - say: "{date:on}, an earthquake[ of magnitude {Richter}] struck {Area:the}[ in {Region:the}]."
  - say: "{date:on}, an earthquake[ of magnitude {Richter}] struck {Region:the}."
  - {when: Deaths > 1, say: "It killed {Deaths} people."}
  - {when: Deaths == 1, say: It killed one person.}
  - {when: Deaths == 0, say: Nobody was killed.}
rest: omit
