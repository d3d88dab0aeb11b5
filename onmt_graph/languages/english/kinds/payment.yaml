kind: transaction
called: [payment, bank transaction]
implies: thing single
evidence: [id amount, date amount merchant, date amount payee, date amount balance, paid amount, sender payee amount,
  date amount transaction_type, date debit credit balance]
subject: ["Transaction {id:raw}", This transaction]
fields:
  - {name: id, headers: [transaction id, txn id, payment id, trans id, transaction number, transaction no, trans num,
     transaction ref, transaction reference, trx id, transaction code]}
  - {name: amount, takes: amount, headers: [amount, transaction amount, payment amount, amt, amount paid, txn amount,
     value, total, transaction value, payment value, total amount], say: "was for {}", rank: 2}
  - {name: debit, takes: amount, headers: [debit, debit amount, withdrawal, withdrawals, withdrawal amt, paid out,
     money out], say: "was a debit of {}", rank: 2}
  - {name: credit, takes: amount, headers: [credit, credit amount, deposit, deposits, deposit amt, paid in, money in],
     say: "was a credit of {}", rank: 2}
  - {name: paid, takes: date, headers: [payment date, date paid, paid date, paid on], say: "was made on {}", rank: 2}
  - {name: date, takes: date, headers: [transaction date, date, txn date, trans date, timestamp, datetime, created at,
     trans date trans time, posting date, posted date, date time, transaction time stamp, value date],
     say: "was made on {}", rank: 2}
  - {name: time, headers: [time, transaction time], say: "took place at {}", rank: 3}
  - {name: merchant, takes: text, headers: [merchant, merchant name], say: "was made with {}", rank: 3}
  - {name: payee, takes: text, headers: [payee, recipient, beneficiary, receiver, supplier, supplier name, vendor,
     vendor name, paid to, receiver name, recipient name, payee name, beneficiary name], say: "went to {}", rank: 3}
  - {name: sender, takes: text, headers: [sender, payer, sender name, paid by, payer name], say: "came from {}",
     rank: 3}
  - {name: customer, takes: text, headers: [customer, customer name, account holder, cardholder],
     say: "was made by {}", rank: 3}
  - {name: customer_id, headers: [customer id, user id, client id], say: "belongs to customer {}", type: string,
     format: code, rank: 4}
  - {name: transaction_type, takes: text, headers: [transaction type, txn type, debit credit, dr cr],
     say: "is recorded as a {} transaction", rank: 4}
  - {name: type, takes: text, headers: [type], say: "is of the {lower} type", rank: 4}
  - {name: category, takes: text, headers: [category, merchant category, expense type, expense category,
     spending category, sub category, expense area, budget category], say: "falls under {lower}", rank: 4}
  - {name: description, takes: text, headers: [description, transaction description, details, narration, memo,
     transaction details, particulars, narrative], say: "is described as “{}”", rank: 4}
  - {name: method, takes: text, headers: [payment method, method, payment type, payment mode, mode, payment channel],
     say: "was made by {lower}", rank: 5}
  - {name: card, takes: text, headers: [card type, card network, card brand], say: "used a {} card", rank: 5}
  - {name: channel, takes: text, headers: [channel, transaction channel], say: "came through the {lower} channel",
     rank: 5}
  - {name: location, takes: text, headers: [location, city, merchant city, transaction location],
     say: "took place in {}", rank: 5}
  - {name: department, takes: text, headers: [department, directorate, service area], say: "is charged to {}",
     rank: 5}
  - {name: account, headers: [account, account name, account id, account number, account no],
     say: "is recorded on the account {}", type: string, rank: 6}
  - {name: fee, takes: amount, headers: [fee, fees, transaction fee], say: "carried a fee of {}", rank: 6}
  - {name: balance, takes: amount, headers: [balance, running balance, balance after, closing balance, new balance,
     balance amt], say: "left a balance of {}", rank: 7}
  - {name: status, takes: text, headers: [status, transaction status, payment status], say: "is marked as {lower}",
     rank: 8}
  - {name: fraud, headers: [is fraud, fraud, fraudulent, is fraudulent, fraud flag], type: boolean,
     say: "is marked as fraudulent / is not marked as fraudulent", rank: 8}
sentences:
  - say: "{subject}[, made {date:on},][, made {paid:on},] was for {amount}[ at {merchant}]."
  - say: "{subject}[, made {date:on},] was a debit of {debit}[ and a credit of {credit}]."
  - say: "{subject}[, made {date:on},] was a credit of {credit}."
examples:
  - row: {transaction id: T-5521, date: 2024-03-05, amount: £23.40, merchant: Greenleaf, category: Groceries,
      payment method: Debit card, status: Completed}
    text: >-
      Transaction T-5521, made on 5 March 2024, was for £23.40 at Greenleaf. It falls under groceries and was made by
      debit card. The transaction is marked as completed.
