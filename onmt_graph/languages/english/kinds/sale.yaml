kind: sale
implies: thing single
evidence: [invoice quantity unit_price, invoice quantity price, transaction quantity product,
  transaction quantity category, date sold product, sale_date product total, date product quantity customer,
  date product quantity seller, date product quantity unit_price total, date category quantity unit_price total,
  date sold total, sale_date quantity, product quantity unit_price total, date product quantity total,
  date product quantity price, date product total region, product sold total, date product total seller,
  date product total payment, invoice product total, transaction product total,
  date product customer total]
subject: ["Sale {transaction:raw}", This sale]
fields:
  - {name: invoice, headers: [invoice no, invoice number, invoice id, invoice, invoiceno, receipt number, receipt id],
     title: invoice number, type: string, format: code, rank: 9}
  - {name: transaction, headers: [transaction id, sale id, sales id, transaction number], title: transaction number,
     type: string, format: code, rank: 9}
  - {name: sale_date, takes: date, headers: [sale date, date of sale, sales date], say: "took place on {}", rank: 2}
  - {name: date, takes: date, headers: [date, invoice date, invoicedate, transaction date, purchase date],
     say: "took place on {}", rank: 2}
  - {name: time, headers: [time, transaction time], say: "took place at {}", rank: 3}
  - {name: sold, takes: number, headers: [units sold, quantity sold, qty sold], say: "was for {} units", rank: 3}
  - {name: quantity, takes: number, headers: [quantity, qty, units, transaction qty, order qty],
     say: "was for {} units", rank: 3}
  - {name: items, takes: number, headers: [items count, item count, total items], say: "was for {} items", rank: 3}
  - {name: customer, takes: text, headers: [customer name, customer, client, client name, buyer, buyer name,
     billing name, customer full name, contact name, purchaser], say: "was made to {}", rank: 2}
  - {name: customer_id, headers: [customer id, customerid, customer number, customer no, client id, user id, cust id],
     say: "involved customer {}", type: string, format: code, rank: 3}
  - {name: product, takes: text, headers: [product name, product, item, item name, lineitem name, item purchased,
     product title, item description, description, product description, product detail, pizza name, coffee name,
     item sold, product ordered], say: "was for {}", rank: 3}
  - {name: product_id, headers: [product id, productid, stock code, stockcode, product code, item id, item code],
     title: product code, type: string, format: code, rank: 9}
  - {name: category, takes: text, headers: [category, product category, product line, productline, item type,
     product type, item category, category name, product group, pizza category, product category name],
     say: "is in the {lower} category", rank: 4}
  - {name: subcategory, takes: text, headers: [sub category, subcategory], say: "belongs to the {} subcategory",
     rank: 4}
  - {name: unit_price, takes: amount, headers: [unit price, price per unit, price each, priceeach, unitprice,
     lineitem price, item price, price per item, unit selling price], say: "had a unit price of {}", rank: 4}
  - {name: price, takes: amount, headers: [price], say: "had a price of {}", rank: 4}
  - {name: total, takes: amount, headers: [total, total amount, order total, total price, grand total, amount,
     order value, order amount, total sales, sales, sales amount, total revenue, revenue, line total, purchase amount,
     total spent, total value, total sale, sale amount, total purchase amount, sales value, net sales, gross sales,
     money, total bill, transaction amount, total order value, sale value], say: "came to {}", rank: 4}
  - {name: subtotal, takes: amount, headers: [subtotal, sub total], say: "had a subtotal of {}", rank: 5}
  - {name: discount, takes: amount, headers: [discount, discount amount, discount rate, discount percent,
     discount applied, discount pct, discount percentage], say: "had a discount of {}", rank: 5}
  - {name: tax, takes: amount, headers: [tax, taxes, tax amount, vat, sales tax, tax 5 pct, gst, tax amt],
     say: "had tax of {}", rank: 5}
  - {name: shipping, takes: amount, headers: [shipping cost, shipping, shipping fee, freight, delivery fee,
     delivery charge, shipping charges], say: "had a delivery charge of {}", rank: 5}
  - {name: final, takes: amount, headers: [final amount, net amount, final price], say: "had a final amount of {}",
     rank: 5}
  - {name: unit_cost, takes: amount, headers: [unit cost], say: "had a unit cost of {}", rank: 5}
  - {name: cost, takes: amount, headers: [total cost, cost, cogs], say: "had a cost of {}", rank: 5}
  - {name: profit, takes: amount, headers: [profit, total profit, gross profit, gross income, net profit],
     say: "had a profit of {}", rank: 5}
  - {name: margin, takes: amount, headers: [profit margin, gross margin, margin], say: "had a margin of {}", rank: 5}
  - {name: margin_share, takes: number, headers: [gross margin percentage], say: "had a gross margin of {}",
     unit: "%", rank: 5}
  - {name: brand, takes: text, headers: [brand], say: "was for the {} brand", rank: 4}
  - {name: size, takes: text, headers: [size, pizza size], say: "was for size {}", rank: 4}
  - {name: colour, takes: text, headers: [color, colour], say: "was for an item in {lower}", rank: 4}
  - {name: coupon, takes: text, headers: [coupon code, promo code, discount code], say: "used the code {}",
     format: code, rank: 6}
  - {name: returned, takes: flag, headers: [returned, is returned], say: "was returned / was not returned", rank: 8}
  - {name: location, takes: text, headers: [location], say: "has its location recorded as {}", rank: 7}
  - {name: email, takes: text, headers: [customer email, client email, email], title: contact address, rank: 9}
  - {name: payment, takes: text, headers: [payment method, payment type, payment, payment mode, paid by,
     mode of payment, cash type, method of payment], say: "was paid for by {lower}", categories: {Ewallet: e-wallet,
     COD: cash on delivery}, rank: 6}
  - {name: channel, takes: text, headers: [sales channel, channel, order channel],
     say: "came through the {lower} channel", categories: {Offline: offline}, rank: 6}
  - {name: seller, takes: text, headers: [salesperson, sales person, sales rep, sales representative, rep, employee,
     sales agent, salesman, salesperson name, sales rep name, cashier, sales manager], say: "was handled by {}",
     rank: 6}
  - {name: store, headers: [branch, store location, branch name], say: "was made at the {} branch", rank: 6}
  - {name: outlet, takes: text, headers: [store name, store, shop, outlet name, restaurant name, restaurant,
     shopping mall, retailer], say: "was made at {}", rank: 4}
  - {name: segment, takes: text, headers: [segment, customer segment, customer type],
     say: "was for a customer in the {} segment", rank: 7}
  - {name: gender, takes: text, headers: [gender, customer gender], say: "involved a {} customer",
     categories: {M: male, F: female}, rank: 8}
  - {name: age, takes: number, headers: [age, customer age], say: "was for a customer aged {}", rank: 8}
  - {name: rating, takes: number, headers: [rating, customer rating, review rating], say: "was rated {}", rank: 8}
  - {name: city, takes: text, headers: [city, town, customer city, store city], say: "is recorded in {}", rank: 7}
  - {name: state, takes: text, headers: [state, province], say: "is recorded in {}", rank: 7}
  - {name: country, takes: text, headers: [country, country region], say: "is recorded in {}", rank: 7}
  - {name: region, takes: text, headers: [region, territory, sales region], say: "belongs to the {} region", rank: 7}
  - {name: postcode, headers: [postal code, postcode, zip, zip code], title: postal code, type: string, format: code,
     rank: 9}
sentences:
  - say: "{subject}[, on invoice {invoice},] was made[ {sale_date:on}][ {date:on}][ at {time}][ to {customer}][ in {city}[, {state}][, {country}]]."
  - {when: sold == 1,
     say: "It was for one unit[ of {product}][ in the {category} category][ at {unit_price}][, and came to {total}]."}
  - {when: sold != 1,
     say: "It was for {sold} units[ of {product}][ in the {category} category][ at {unit_price} each][, and came to {total}]."}
  - {when: quantity == 1,
     say: "It was for one unit[ of {product}][ in the {category} category][ at {unit_price}][, and came to {total}]."}
  - {when: quantity != 1,
     say: "It was for {quantity} units[ of {product}][ in the {category} category][ at {unit_price} each][, and came to {total}]."}
  - say: "It was made to a {gender:lower} customer[ ({customer_id})][ aged {age}][ in the {segment} segment]."
  - when: "f'{payment}'.lower() in ('paid', 'unpaid', 'pending', 'due', 'failed', 'refunded', 'completed')"
    say: "Payment is marked as {payment:lower}."
    rank: 8
examples:
  - row: {date: 2024-03-05, product: Arc Lamp, units sold: 3, unit price: £45, revenue: £135, sales rep: Tom Reed}
    text: >-
      This sale was made on 5 March 2024. It was for 3 units of Arc Lamp at £45 each, and came to
      £135. The sale was handled by Tom Reed.
