subject: "{species} penguin"
fields:
  - {name: species, categories: [{value: Adelie, label: Adélie}]}
sentences:
  - say: "This[ {sex}] {species} penguin was observed on {island} Island in {year}."
  - say:
      - "It weighed {body_mass_g}, and its flippers were {flipper_length_mm} long."
      - "It had a body mass of {body_mass_g} and a flipper length of {flipper_length_mm}."
  - say: "Its bill was {bill_length_mm} long and {bill_depth_mm} deep."
