subject: This visit
fields:
  - {name: n.prod, title: number of products stocked}
  - {name: distance, title: distance walked}
  - {name: delTime, title: delivery time}
sentences:
  - when: row["n.prod"] == 1
    say: "On this visit, the route driver stocked a vending machine with one product and walked a distance of {distance}."
  - say:
      - "On this visit, the route driver stocked a vending machine with {n.prod} products and walked a distance of {distance}."
      - "The route driver walked a distance of {distance} on this visit and stocked {n.prod} products in the vending machine."
  - say: "The delivery time, the time it took to service the machine, was {delTime}."
