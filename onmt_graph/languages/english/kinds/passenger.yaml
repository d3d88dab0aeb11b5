kind: passenger
implies: person
evidence: [survived fare, id class, class fare embarked, name class seat, name flight seat, survived class age,
  survived class name]
subject: ["{name}", "{first} {last}", "Passenger {id}", This passenger]
fields:
  - {name: name, takes: text, headers: [name, passenger name, full name, passenger]}
  - first last
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - {name: id, headers: [passenger id, passengerid, passenger number], say: false, type: string, format: code}
  - {name: age, takes: number, headers: [age], say: "was aged {}", rank: 2}
  - {name: class, headers: [pclass, passenger class, class, ticket class, travel class, cabin class],
     say: "travelled in {lower} class", categories: {1: first, 2: second, 3: third, Eco: economy,
     Eco Plus: economy plus, First Class: first, Business Class: business, Economy Class: economy}, rank: 3}
  - {name: embark_town, takes: text, headers: [embark town, port of embarkation, embarkation port, boarded],
     say: "embarked at {}", rank: 4}
  - {name: embarked, takes: text, headers: [embarked], say: "embarked at port {}", rank: 4}
  - {name: origin, takes: text, headers: [origin, from, departure city], say: "travelled from {}", rank: 4}
  - {name: destination, takes: text, headers: [destination, to], say: "was bound for {}", rank: 4}
  - {name: flight, headers: [flight, flight number, flight no], say: "was on flight {}", rank: 4}
  - {name: fare, takes: amount, headers: [fare, ticket price, fare paid], say: "paid a fare of {}", rank: 5}
  - {name: ticket, headers: [ticket, ticket number, ticket no], say: "held ticket {}", type: string, format: code,
     rank: 5}
  - {name: cabin, headers: [cabin, cabin number], say: "stayed in cabin {}", rank: 5}
  - {name: deck, takes: text, headers: [deck], say: "was on deck {}", rank: 5}
  - {name: seat, headers: [seat, seat number], say: "had seat {}", rank: 5}
  - {name: siblings, takes: number, headers: [sib sp, sibsp, siblings spouses aboard, siblings spouses],
     say: "had {} aboard", unit: siblings or spouses, categories: {0: no siblings or spouse,
     1: one sibling or spouse}, rank: 6}
  - {name: parents, takes: number, headers: [parch, parents children aboard, parents children], say: "had {} aboard",
     unit: parents or children, categories: {0: no parents or children, 1: one parent or child}, rank: 6}
  - {name: alone, headers: [alone, is alone], type: boolean, say: "travelled alone / did not travel alone", rank: 6}
  - {name: survived, headers: [survived, survival], type: boolean, say: "survived / did not survive", rank: 8}
  - {name: class_name, takes: text, headers: [class], say: false}
  - {name: alive, takes: flag, headers: [alive], say: "survived / did not survive", rank: 8}
  - {name: who, takes: text, headers: [who], say: "was listed as a {}", rank: 7}
  - {name: boat, headers: [boat, lifeboat], say: "was in lifeboat {}", rank: 8}
  - {name: home, takes: text, headers: [home dest], title: home or destination, rank: 7}
  - {name: adult_male, takes: flag, headers: [adult male], say: "was an adult male / was not an adult male", rank: 7}
sentences:
  - say: "{subject}[, aged {age},] travelled in {class:lower} class[ on ticket {ticket}][, in cabin {cabin}][, from {embark_town}[ ({embarked})]][, for a fare of {fare}]."
  - say: "The passenger had {siblings} and {parents} aboard."
    rank: 6
examples:
  - row: {name: Edith Marsh, sex: female, age: 29, pclass: 2, fare: 26, cabin: D14, survived: 1}
    text: >-
      Edith Marsh, aged 29, travelled in second class, in cabin D14, for a fare of 26. She survived.
