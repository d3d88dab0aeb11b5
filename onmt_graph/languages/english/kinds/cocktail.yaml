kind: drink
called: [cocktail]
implies: thing single
evidence: [name glass ingredients, name garnish ingredients, name glass alcoholic, name spirit ingredients]
fields:
  - {name: name, headers: [name, cocktail name, cocktail, drink name, drink, str drink, title]}
  - {name: alcoholic, headers: [alcoholic, str alcoholic], say: "is {lower}", before: "{lower}", takes: text,
     categories: {Alcoholic: alcoholic, Non alcoholic: non-alcoholic, Optional alcohol: optionally alcoholic},
     rank: 1}
  - {name: category, takes: text, headers: [category, str category, type], say: "is listed under {}", rank: 6}
  - {name: spirit, takes: text, headers: [base spirit, spirit, main alcohol], say: "is based on {lower}", rank: 2}
  - {name: ingredients, takes: text, headers: [ingredients], say: "is made with {lower}", delimiter: "|;,", rank: 3}
  - {name: glass, takes: text, headers: [glass, glassware, glass type, str glass], title: glass, rank: 4}
  - {name: garnish, takes: text, headers: [garnish], say: "is garnished with {lower}", rank: 4}
  - {name: bartender, takes: text, headers: [bartender], say: "is credited to {}", rank: 5}
  - {name: abv, takes: amount, headers: [abv], title: ABV, rank: 5}
  - {name: method, takes: text, headers: [instructions, preparation, method, str instructions], format: prose,
     role: prose}
  - calories price rating description
sentences:
  - when: glass.lower().endswith("glass") or glass.lower().endswith("mug")
    say: "It is served in a {glass:lower}[ and garnished with {garnish:lower}]."
examples:
  - row: {name: Harbour Light, ingredients: "gin, lemon juice, honey", glass: Coupe glass, garnish: Lemon peel}
    text: >-
      Harbour Light is a drink made with gin, lemon juice and honey. It is served in a coupe glass
      and garnished with lemon peel.
