kind: bill
implies: thing single
evidence: [total tip party, total tip meal, total tip smoker]
subject: This bill
fields:
  - {name: total, takes: amount, headers: [total bill, bill, bill amount, bill total], say: "came to {}", rank: 2}
  - {name: tip, takes: amount, headers: [tip, tip amount, gratuity], say: "drew a tip of {}", rank: 2}
  - {name: party, takes: number, headers: [size, party size, guests, covers, table size],
     say: "was for a party of {}", rank: 3}
  - {name: meal, takes: text, headers: [time, meal], say: "was for {lower}", rank: 3}
  - {name: day, takes: text, headers: [day, weekday, day of week], say: "dates from a {}", categories: {Mon: Monday,
     Tue: Tuesday, Wed: Wednesday, Thu: Thursday, Thur: Thursday, Fri: Friday, Sat: Saturday, Sun: Sunday}, rank: 3}
  - {name: date, takes: date, headers: [date], say: "is dated {}", rank: 3}
  - {name: payer, takes: text, headers: [sex, gender], say: "was paid by a {} customer", categories: {M: male,
     F: female}, rank: 5}
  - {name: smoker, takes: flag, headers: [smoker], say: "was for a smoking party / was for a non-smoking party",
     rank: 5}
  - {name: server, takes: text, headers: [server, waiter], say: "was handled by {}", rank: 6}
sentences:
  - say: "{subject}[, for {meal:lower}[ on a {day}],] came to {total}[, with a tip of {tip}]."
  - {when: smoker, say: "It was for a smoking party of {party}[, and the customer was {payer:lower}]."}
  - {when: not smoker, say: "It was for a non-smoking party of {party}[, and the customer was {payer:lower}]."}
examples:
  - row: {total bill: £42.50, tip: £5, day: Sat, time: Lunch, size: 3}
    text: >-
      This bill, for lunch on a Saturday, came to £42.50, with a tip of £5. It was for a party of 3.
