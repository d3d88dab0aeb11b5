kind: loan application
called: [loan]
implies: thing single
evidence: [id amount, amount term, amount rate, amount status, amount purpose]
subject: ["Loan application {id:raw}", "The loan application by {applicant}", This loan application]
fields:
  - {name: id, headers: [loan id, loan number, loan no, application id]}
  - {name: amount, takes: amount, headers: [loan amount, loan amnt, loan amt, credit amount, amount requested],
     say: "is for {}", rank: 2}
  - {name: term, headers: [loan term, loan amount term, term, loan duration, duration, tenure],
     say: "has a term of {}", rank: 2}
  - {name: rate, takes: amount, headers: [interest rate, int rate, loan int rate, apr], title: interest rate, rank: 2}
  - {name: purpose, takes: text, headers: [purpose, loan purpose, loan intent], say: "gives its purpose as {lower}",
     rank: 3}
  - {name: type, takes: text, headers: [loan type], say: "is in the {lower} category", rank: 3}
  - {name: grade, takes: text, headers: [grade, loan grade], say: "is graded {}", rank: 3}
  - {name: instalment, takes: amount, headers: [installment, instalment, emi], say: "has instalments of {}", rank: 3}
  - {name: date, takes: date, headers: [application date, date], say: "is dated {}", rank: 3}
  - {name: applicant, takes: text, headers: [applicant name, borrower name, borrower, applicant, customer name, name],
     say: "was made by {}", role: name, rank: 2}
  - {name: gender, takes: text, headers: [gender, sex, person gender], say: "comes from a {} applicant",
     categories: {M: male, F: female}, rank: 4}
  - {name: age, takes: number, headers: [age, person age, applicant age], say: "comes from an applicant aged {}",
     rank: 4}
  - {name: married, takes: flag, headers: [married],
     say: "comes from a married applicant / comes from an unmarried applicant", rank: 4}
  - {name: marital, takes: text, headers: [marital status], say: "lists the applicant as {lower}", rank: 4}
  - {name: dependants, headers: [dependents, dependants, no of dependents, number of dependents],
     say: "lists {} dependants", categories: {0: "no"}, rank: 5}
  - {name: education, takes: text, headers: [education, education level, person education],
     say: "gives the level of education as “{lower}”", rank: 5}
  - {name: self_employed, takes: flag, headers: [self employed],
     say: "declares self-employment / declares no self-employment", rank: 5}
  - {name: employment, takes: text, headers: [employment status, employment type],
     say: "gives the employment status as {lower}", rank: 5}
  - {name: home, takes: text, headers: [home ownership, person home ownership],
     say: "gives the housing status as “{lower}”", rank: 5}
  - {name: annual_income, takes: amount, headers: [annual income, annual inc, income annum],
     say: "shows an annual income of {}", rank: 6}
  - {name: income, takes: amount, headers: [applicant income, income, person income], say: "shows an income of {}",
     rank: 6}
  - {name: second_income, takes: amount, headers: [coapplicant income, co applicant income],
     say: "shows a co-applicant's income of {}", rank: 6}
  - {name: score, takes: number, headers: [credit score, cibil score, fico, fico score],
     say: "shows a credit score of {}", rank: 6}
  - {name: history, headers: [credit history], say: "has its credit history recorded as {}", rank: 7}
  - {name: ratio, takes: amount, headers: [dti, dti ratio, debt to income ratio],
     say: "shows a debt-to-income ratio of {}", rank: 6}
  - {name: area, takes: text, headers: [property area], say: "concerns a property in a {} area",
     categories: {Semiurban: semi-urban, Urban: urban, Rural: rural}, rank: 7}
  - {name: approved, takes: flag, headers: [approved, loan approved, is approved],
     say: "was approved / was not approved", rank: 8}
  - {name: status_flag, takes: flag, headers: [loan status], say: "has the status “yes” / has the status “no”",
     rank: 8}
  - {name: status, headers: [loan status, status, approval status], say: "has the status “{lower}”", rank: 8}
sentences:
  - say: "{subject} is for {amount}[ over a term of {term}][, at an interest rate of {rate}]."
  - {when: married,
     say: "It comes from a married[ {gender:lower}] applicant[ aged {age}][, with an income of {income}[ and a co-applicant's income of {second_income}]]."}
  - {when: not married,
     say: "It comes from an unmarried[ {gender:lower}] applicant[ aged {age}][, with an income of {income}[ and a co-applicant's income of {second_income}]]."}
  - say: "It comes from an applicant aged {age}[ ({gender:lower})][, with an income of {income}][, with an annual income of {annual_income}]."
examples:
  - row: {loan id: L-310, loan amount: £8000, term (months): 36, interest rate: 7.9%, age: 41, credit score: 712, approved: yes}
    text: >-
      Loan application L-310 is for £8,000 over a term of 36 months, at an interest rate of 7.9%. It
      comes from an applicant aged 41. The application shows a credit score of 712 and was approved.
