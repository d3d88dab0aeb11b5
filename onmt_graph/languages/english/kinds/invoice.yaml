kind: invoice
implies: thing single
evidence: [id due, id total customer, id total supplier, id total status, id total issued]
subject: ["Invoice {id:raw}", This invoice]
fields:
  - {name: id, headers: [invoice number, invoice no, invoice id, invoice, invoice num, invoice ref, bill number,
     bill no]}
  - {name: customer, takes: text, headers: [customer name, client name, customer, client, bill to, billed to, buyer],
     say: "is addressed to {}", rank: 2}
  - {name: company, takes: text, headers: [company, company name], say: "names the company {}", rank: 3}
  - {name: customer_id, headers: [customer id, client id, customer number], say: "is addressed to customer {}",
     type: string, format: code, rank: 2}
  - {name: supplier, takes: text, headers: [vendor, vendor name, supplier, supplier name, issuer],
     say: "was issued by {}", rank: 2}
  - {name: issued, takes: date, headers: [invoice date, issue date, date issued, issued date, date, billing date],
     say: "was issued on {}", rank: 2}
  - {name: total, takes: amount, headers: [total, total amount, invoice amount, amount, invoice total, grand total,
     invoice value], say: "comes to {}", rank: 3}
  - {name: subtotal, takes: amount, headers: [subtotal, sub total, net amount], title: net amount, rank: 4}
  - {name: tax, takes: amount, headers: [tax, tax amount, vat, gst], say: "carries tax of {}", rank: 4}
  - {name: service, takes: text, headers: [service, item, item description, product], say: "covers {}", rank: 4}
  - {name: due, takes: date, headers: [due date, payment due date, date due, due], say: "has a due date of {}",
     rank: 5}
  - {name: terms, takes: text, headers: [payment terms, terms], say: "has payment terms of {}", rank: 5}
  - {name: paid, takes: date, headers: [payment date, paid date, date paid, paid on, settled date],
     say: "was paid on {}", rank: 6}
  - {name: amount_paid, takes: amount, headers: [amount paid, paid amount], say: "shows {} as paid", rank: 6}
  - {name: balance, takes: amount, headers: [amount due, balance, balance due, outstanding amount],
     say: "has {} outstanding", rank: 6}
  - {name: overdue, takes: number, headers: [days overdue, days late], say: "is {} overdue", unit: days, rank: 6}
  - {name: method, takes: text, headers: [payment method, payment mode], say: "is payable by {lower}", rank: 6}
  - {name: status, takes: text, headers: [status, payment status, invoice status], say: "is marked as {lower}",
     rank: 7}
  - {name: email, takes: text, headers: [email, contact email, client email, customer email], title: contact address,
     rank: 9}
sentences:
  - say: "{subject} was issued[ by {supplier}][ to {customer}[ of {company}]][ to customer {customer_id}][ {issued:on}] for {total}[, with payment due {due:on}]."
examples:
  - row: {invoice no: INV-204, client: Brill Glassworks, invoice date: 2024-03-05, due date: 2024-04-04, amount: £1250, status: Paid}
    text: >-
      Invoice INV-204 was issued to Brill Glassworks on 5 March 2024 for £1,250, with payment due on
      4 April 2024. It is marked as paid.
