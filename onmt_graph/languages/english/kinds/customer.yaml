kind: customer
implies: person located
evidence: [id sex aged, id churn, id tenure, churn tenure, id first last, id spending, id name emailed, id name city,
  id name segment, id joined, id credit_score, id income, id orders, id spend, id city emailed,
  first last orders spend, name emailed orders spend, name emailed joined]
subject: ["{name}", "{first} {last}", "Customer {id}[ ({last})]", This customer]
fields:
  - {name: name, takes: text, headers: [name, customer name, full name, client name]}
  - first last
  - {name: sex, takes: text, headers: [gender, sex, genre], role: sex}
  - {name: id, headers: [customer id, customerid, customer number, cust id, client id, customer no, customer key,
     customer code, cust no, member id], say: false, type: string, format: code}
  - {name: company, takes: text, headers: [company, company name], say: "is with {}", rank: 4}
  - {name: occupation, takes: text, headers: [occupation, profession, job, job title], title: occupation, rank: 4}
  - {name: segment, takes: text, headers: [segment, customer segment, customer type], say: "is in the {} segment",
     rank: 4}
  - {name: tier, takes: text, headers: [membership type, membership, loyalty tier, membership level, tier,
     loyalty status, loyalty level, loyalty program, membership status, customer tier], say: "has {} membership",
     rank: 4}
  - {name: joined, takes: date, headers: [signup date, sign up date, subscription date, registration date, join date,
     customer since, date joined, created at, date registered, signup, registered, registration, member since,
     dt customer, account created, created date, joined, joining date, date of registration], say: "signed up on {}",
     rank: 4}
  - {name: tenure, takes: amount, headers: [tenure], title: tenure, rank: 5}
  - {name: contract, takes: text, headers: [contract, contract type], say: "is on a {} contract",
     categories: {One year: one-year, Two year: two-year}, rank: 5}
  - {name: plan, takes: text, headers: [plan, subscription type, subscription plan, subscription, plan type],
     say: "is on the {} plan", rank: 5}
  - {name: payment, takes: text, headers: [payment method, preferred payment method, payment mode, payment type,
     payment], say: "pays by {lower}", rank: 6}
  - {name: monthly, takes: amount, headers: [monthly charges, monthly charge, monthly bill, monthly fee],
     say: "is charged {} a month", rank: 6}
  - {name: charges, takes: amount, headers: [total charges], say: "has total charges of {}", rank: 6}
  - {name: spend, takes: amount, headers: [total spend, total spent, lifetime spend, total purchase amount,
     total spending, amount spent, total sales, total amount spent], say: "has spent {} in all",
     rank: 6}
  - {name: orders, takes: number, headers: [orders, total orders, number of orders, orders count, number of purchases,
     order count, total purchases, purchase count, num orders], say: "has placed {} orders", categories: {0: "no"},
     rank: 6}
  - {name: products, takes: number, headers: [num of products, number of products], say: "holds {} products",
     categories: {0: "no"}, rank: 6}
  - {name: income, takes: amount, headers: [annual income, yearly income], title: annual income, rank: 5}
  - {name: salary, takes: amount, headers: [estimated salary], title: estimated salary, rank: 5}
  - {name: balance, takes: amount, headers: [balance, account balance], title: balance, rank: 5}
  - {name: credit_score, takes: number, headers: [credit score], title: credit score, rank: 5}
  - {name: spending, takes: number, headers: [spending score, spending score 1 100], title: spending score, rank: 6}
  - {name: card, headers: [has cr card, has credit card], type: boolean,
     say: "has a credit card / has no credit card", rank: 7}
  - {name: partner, takes: flag, headers: [partner], say: "has a partner / has no partner", rank: 7}
  - {name: dependants, takes: flag, headers: [dependents, dependants], say: "has dependants / has no dependants",
     rank: 7}
  - {name: senior, headers: [senior citizen], type: boolean, say: "is a senior citizen / is not a senior citizen",
     rank: 7}
  - {name: paperless, headers: [paperless billing], type: boolean,
     say: "uses paperless billing / does not use paperless billing", rank: 7}
  - {name: active, headers: [is active member, active member], type: boolean,
     say: "is an active member / is not an active member", rank: 7}
  - {name: last_purchase, takes: date, headers: [last purchase date, last order date, last purchase, last order],
     say: "last made a purchase on {}", rank: 7}
  - {name: churn, headers: [churn, churned, exited, is churned, churn label], type: boolean,
     say: "has churned / has not churned", rank: 8}
  - {name: industry, takes: text, headers: [industry], say: "is in the {} industry", rank: 4}
  - {name: territory_id, headers: [territory id, region id], say: false}
  - {name: item, takes: text, headers: [item purchased, product purchased], say: "bought {}", rank: 5}
  - {name: paid, takes: amount, headers: [purchase amount], say: "spent {}", rank: 5}
  - aged age_group born birthplace hometown marital children education emailed own_phone mobile honorific row_number website
  - {name: city, takes: text, headers: [city, town, location, city name, residence, mailing city],
     say: "is based in {}", rank: 3}
  - {name: state, takes: text, headers: [state, province, state province, state region, region, county,
     mailing state], say: "is based in {}", rank: 3}
  - {name: country, takes: text, headers: [country, country region, geography, country name, mailing country],
     say: "is based in {}", rank: 3}
  - {name: address, takes: text, headers: [address, street address, home address, street, address line 1, address 1,
     address1], title: address, rank: 8}
  - {name: postcode, headers: [postcode, post code, postal code, zip, zip code, zipcode, pincode], title: postcode,
     rank: 8, type: string, format: code}
  - {name: source, takes: text, headers: [lead source, source, acquisition channel, original source, referral source,
     channel], say: "came in through {lower}", rank: 5}
  - {name: owner, takes: text, headers: [lead owner, contact owner, account owner, owner, assigned to, sales rep,
     account manager], say: "is assigned to {}", rank: 6}
  - {name: status, takes: text, headers: [lead status, status, customer status, account status, lifecycle stage,
     stage], say: "is listed as {lower}", rank: 5}
  - {name: contacted, takes: date, headers: [last contacted, last contact date, last contact, last contacted date],
     say: "was last contacted on {}", rank: 7}
  - {name: marketing, takes: flag, headers: [accepts marketing, accepts email marketing, marketing opt in, newsletter,
     subscribed, opt in, marketing consent], say: "accepts marketing / does not accept marketing", rank: 7}
  - {name: months, takes: number, headers: [tenure months, tenure in months, months on book],
     say: "has been a customer for {}", unit: months, rank: 5}
  - {name: lifetime, takes: amount, headers: [lifetime value, customer lifetime value, clv, ltv],
     title: lifetime value, rank: 6}
  - {name: bare_income, takes: amount, headers: [income], title: income, rank: 5}
  - {name: limit, takes: amount, headers: [credit limit], title: credit limit, rank: 5}
  - {name: points, takes: number, headers: [loyalty points, reward points], say: "has {} loyalty points", rank: 6}
  - {name: average, takes: amount, headers: [average order value, avg order value], title: average order value,
     rank: 6}
  - {name: items, takes: number, headers: [items purchased], say: "has bought {} items", rank: 6}
  - {name: recency, takes: number, headers: [days since last purchase], say: "last made a purchase {} ago",
     unit: days, rank: 7}
  - {name: category, takes: text, headers: [preferred category, favorite category, favourite category],
     say: "prefers the {} category", rank: 6}
  - {name: satisfaction, takes: number, headers: [satisfaction score, customer satisfaction],
     title: satisfaction score, rank: 7}
  - {name: calls, takes: number, headers: [support calls, customer service calls], say: "has made {} support calls",
     categories: {0: "no"}, rank: 7}
  - {name: phone_service, takes: flag, headers: [phone service], say: "has a phone service / has no phone service",
     rank: 6}
  - {name: internet, takes: text, headers: [internet service], say: "has {} internet service",
     categories: {"No": "no", Fiber optic: fibre-optic}, rank: 6}
  - {name: is_active, takes: flag, headers: [active, is active], say: "is active / is not active", rank: 7}
  - {name: account, takes: text, headers: [account type], say: "holds a {} account",
     categories: {Savings Account: savings, Current Account: current, Checking Account: checking}, rank: 4}
  - {name: branch, takes: text, headers: [branch, branch name], say: "is with the {} branch", rank: 6}
  - {name: ordered, takes: date, headers: [order date], say: "placed an order on {}", rank: 5}
  - {name: purchased, takes: date, headers: [purchase date], say: "made a purchase on {}", rank: 5}
  - {name: price, takes: amount, headers: [price, total price, bill amount, order amount],
     say: "was charged {}", rank: 5}
  - {name: brand, takes: text, headers: [brand], say: "is associated with the {} brand", rank: 6}
  - {name: date, takes: date, headers: [date], say: "has a record dated {}", rank: 8}
sentences:
  - when: "f'{occupation}'.lower().endswith(('er', 'or', 'ist', 'yst', 'ant', 'dent', 'ian', 'nurse')) and occupation not in ('Other', 'other')"
    say: "{subject} is a[ {aged}-year-old] {occupation:lower}[ at {company}][ based in {city}[, {state}][, {country}]]."
  - say: "{subject}[ of {company}][, aged {aged},] is based in {city}[, {state}][, {country}][, and belongs to the {segment} segment]."
  - say: "{subject}[, aged {aged},] is based in {country:the}[ and belongs to the {segment} segment]."
  - say: "The address is {address}[, postcode {postcode}]."
    rank: 8
  - say: "The contact details are {emailed}[, {mobile}] and {own_phone}."
    rank: 8
  - when: "f'{payment}'.lower() in ('paid', 'unpaid', 'pending', 'due', 'failed', 'refunded', 'completed')"
    say: "Payment is marked as {payment:lower}."
    rank: 8
examples:
  - row: {customer id: C-204, gender: Female, age: 34, city: Leeds, plan: Premium, monthly charges: £24, churn: No}
    text: >-
      Customer C-204, aged 34, is based in Leeds. She is on the Premium plan and is charged £24 a
      month. She has not churned.
