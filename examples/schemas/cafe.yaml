language: de
subject: item
fields:
  - {name: type, categories: [{value: bakery, label: Backstube}, {value: soup, label: Suppenküche}]}
  - {name: price, unit: EUR}
  - {name: calories, unit: kcal}
  - {name: fat, unit: g}
  - {name: protein, unit: g}
  - {name: vegan, type: boolean, trueValues: [ja], falseValues: [nein]}
sentences:
  - when: vegan
    say: "Aus unserer {type}: {item}, vegan, für {price}."
  - when: not vegan
    say: "Aus unserer {type}: {item} für {price}."
  - say: "Eine Portion hat {calories}, {fat} Fett und {protein} Eiweiß."
