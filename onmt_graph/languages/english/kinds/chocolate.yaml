kind: chocolate
called: [chocolate bar]
implies: thing single
evidence: [cocoa maker, cocoa origin, cocoa rating]
subject: ["The {bar} bar", "{name}", This bar]
fields:
  - {name: name, takes: text, headers: [name, product name]}
  - {name: bar, takes: text, headers: [bar name, specific bean origin or bar name], type: string}
  - {name: cocoa, takes: amount, headers: [cocoa percent, cocoa pct, cocoa percentage, cocoa, cacao percent,
     cocoa content], title: cocoa content, rank: 3}
  - {name: maker, headers: [company manufacturer, company, manufacturer, maker, brand, company maker if known],
     say: "is made by {}", type: string, rank: 2}
  - {name: location, takes: text, headers: [company location], say: "comes from a company in {}", rank: 3}
  - {name: origin, takes: text, headers: [country of bean origin, broad bean origin, bean origin],
     say: "uses beans from {}", categories: {Blend: a blend of origins}, rank: 3}
  - {name: bean, takes: text, headers: [bean type], say: "is made from {} beans", rank: 4}
  - {name: ingredients, takes: text, headers: [ingredients], say: "lists its ingredients as “{}”", type: string,
     format: code, rank: 5}
  - {name: notes, takes: text, headers: [most memorable characteristics, tasting notes], say: "is described as “{}”",
     type: string, rank: 5}
  - {name: reviewed, takes: date, headers: [review date, review year], say: "was reviewed on {}", rank: 7}
  - {name: reference, headers: [ref], say: false}
  - rating price
sentences:
  - say: "{subject} is made by {maker}[ ({location})][ with beans from {origin:the}], and has a cocoa content of {cocoa}."
  - say: "It was rated {rating} {reviewed:on}."
examples:
  - row: {bar name: Rio Alto, company: Ember Works, bean origin: Peru, cocoa percent: 72%, rating: 3.5}
    text: >-
      The Rio Alto bar is made by Ember Works with beans from Peru, and has a cocoa content of 72%.
      It has a rating of 3.5.
