subject: This visit
fields:
  - {name: n.prod, title: number of products stocked}
  - {name: distance, title: distance walked}
  - {name: delTime, title: delivery time}
sentences:
  - when: row["n.prod"] == 1
    say: "On this visit, the route driver walked a distance of {distance} and stocked a vending machine with one product."
  - say: "On this visit, the route driver walked a distance of {distance} and stocked a vending machine with {n.prod} products."
  - say: "The time taken to service the machine was {delTime}."
