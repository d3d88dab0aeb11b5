subject: details.name
fields:
  - {name: screen, formula: 'details.detailSpec["Display"].specifications["Size"].value.split(" inches")[0]'}
  - {name: resolution, formula: 'details.quickSpec["Display resolution"].value'}
  - {name: system, formula: 'details.detailSpec["Platform"].specifications["OS"].value.split(",")[0]'}
  - {name: chipset, formula: 'details.quickSpec["Chipset"].value'}
  - {name: memory, formula: 'details.quickSpec["RAM size"].value.split(" RAM")[0]', type: string}
  - {name: camera, formula: 'details.quickSpec["Camera pixels"].value', type: string, missingValues: ["", "NO"]}
  - {name: battery, formula: 'details.quickSpec["Battery size"].value'}
  - {name: weight, formula: 'details.detailSpec["Body"].specifications["Weight"].value.split(" (")[0]'}
  - {name: status, formula: 'details.detailSpec["Launch"].specifications["Status"].value'}
sentences:
  - say: "The {details.name} has a {screen}-inch screen[ with a resolution of {resolution}]."
  - say: "The {details.name} has a screen with a resolution of {resolution}."
  - say: "It runs {system}[ on the {chipset} chipset][, with {memory} of RAM]."
  - say: "The device has a {camera} camera[ and a {battery} battery][, and weighs {weight}]."
  - say: "The device has a {battery} battery[ and weighs {weight}]."
  - say: "The device weighs {weight}."
  - when: status == "Discontinued"
    say: The model has been discontinued.
rest: omit
