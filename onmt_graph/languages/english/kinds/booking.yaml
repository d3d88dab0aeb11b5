kind: booking
called: [reservation]
implies: thing single
evidence: [id check_in, id start end, id date, id booked, id nights, id room_type, id guest, id status,
  lead_time room_type, lead_time adults]
subject: ["Booking {id:raw}", This booking]
fields:
  - {name: id, headers: [booking id, reservation id, booking number, booking no, booking ref, booking reference,
     reservation number, confirmation number, confirmation code]}
  - {name: guest, takes: text, headers: [guest name, customer name, guest, customer, name, client name,
     passenger name, full name, booked by], say: "is in the name of {}", rank: 2}
  - {name: guest_id, headers: [customer id, guest id, user id, client id], say: "belongs to customer {}",
     type: string, format: code, rank: 2}
  - {name: venue, takes: text, headers: [hotel name, hotel, property name, property, restaurant name, restaurant,
     venue], say: "is at {}", rank: 2}
  - {name: service, takes: text, headers: [service, service name, event name, event, movie, package, activity],
     say: "is for {}", rank: 2}
  - {name: check_in, takes: date, headers: [check in date, checkin date, check in, checkin, arrival date, arrival],
     say: "starts on {}", rank: 3}
  - {name: check_out, takes: date, headers: [check out date, checkout date, check out, checkout, departure date,
     departure], say: "ends on {}", rank: 3}
  - {name: start, takes: date, headers: [start date, booking start date, from date, date from], say: "starts on {}",
     rank: 3}
  - {name: end, takes: date, headers: [end date, booking end date, to date, date to], say: "ends on {}", rank: 3}
  - {name: date, takes: date, headers: [date, reservation date], say: "is dated {}", rank: 3}
  - {name: time, headers: [time, booking time, reservation time, time slot, slot], say: "is timed at {}", rank: 3}
  - {name: room, headers: [room number, room no, room id, room], say: "is for room {}", type: string, rank: 3}
  - {name: room_type, takes: text, headers: [room type, room type reserved, reserved room type, room category,
     room class], title: room type, rank: 5}
  - {name: table, headers: [table number, table no, table], say: "is for table {}", type: string, rank: 3}
  - {name: seat, headers: [seat number, seat no, seat], say: "is for seat {}", type: string, rank: 4}
  - {name: origin, takes: text, headers: [origin, from, pickup location], say: "is for travel from {}", rank: 3}
  - {name: destination, takes: text, headers: [destination, to, drop location], say: "is for travel to {}", rank: 3}
  - {name: nights, takes: number, headers: [nights, number of nights, no of nights, num nights, total nights],
     say: "covers {}", unit: nights, rank: 4}
  - {name: week_nights, takes: number, headers: [no of week nights, stays in week nights, week nights],
     say: "covers {} week nights", categories: {0: "no"}, rank: 4}
  - {name: weekend_nights, takes: number, headers: [no of weekend nights, stays in weekend nights, weekend nights],
     say: "takes in {} weekend nights", categories: {0: "no"}, rank: 4}
  - {name: guests, takes: number, headers: [guests, number of guests, no of guests, num guests, no guests, party size,
     people, persons, pax], say: "is for a party of {}", rank: 4}
  - {name: adults, takes: number, headers: [adults, no of adults, number of adults], unit: adults, say: "is for {}",
     rank: 4}
  - {name: children, takes: number, headers: [children, no of children, number of children],
     say: "includes {} children", categories: {0: "no"}, rank: 4}
  - {name: meal, takes: text, headers: [meal, meal plan, type of meal plan, board], title: meal plan, rank: 5}
  - {name: purpose, takes: text, headers: [travel purpose, purpose, trip purpose], say: "is for {lower} purposes",
     rank: 5}
  - {name: booked, takes: date, headers: [booking date, date booked, booked on, booked at, created at],
     say: "was made on {}", rank: 5}
  - {name: lead_time, takes: amount, headers: [lead time], title: lead time, rank: 5}
  - {name: channel, takes: text, headers: [booking channel, channel, booking platform, platform, booking source,
     distribution channel], say: "came through the {} channel", rank: 5}
  - {name: segment, takes: text, headers: [market segment, market segment type], say: "belongs to the {} segment",
     rank: 5}
  - {name: nightly, takes: amount, headers: [price per night, nightly rate, quoted nightly rate, rate per night],
     say: "costs {} a night", rank: 6}
  - {name: daily, takes: amount, headers: [price per day, daily rate, rate per day], say: "costs {} a day", rank: 6}
  - {name: average, takes: amount, headers: [adr, average daily rate], title: average daily rate, rank: 6}
  - {name: total, takes: amount, headers: [total, total amount, total price, total cost, total bill, amount,
     booking value, booking amount, price, fare], say: "comes to {}", rank: 6}
  - {name: payment, takes: text, headers: [payment method, payment type, payment mode], say: "is payable by {lower}",
     rank: 7}
  - {name: status, takes: text, headers: [booking status, reservation status, status], say: "is marked as {lower}",
     rank: 7}
  - {name: cancelled, headers: [is canceled, is cancelled, canceled, cancelled], type: boolean,
     say: "was cancelled / was not cancelled", rank: 7}
  - {name: phone, headers: [phone, phone number, contact number, mobile, contact], title: contact number,
     type: string, rank: 9}
  - {name: email, takes: text, headers: [email, guest email, customer email], title: contact address, rank: 9}
sentences:
  - say: "{subject}[, in the name of {guest},][, for customer {guest_id},] is for a stay[ at {venue}][ in room {room}[ ({room_type})]] from {check_in} to {check_out}."
  - say: "{subject}[, in the name of {guest},][, for customer {guest_id},][ is for room {room} and] runs from {start} to {end}."
  - say: "It is for travel from {origin} to {destination}."
examples:
  - row: {booking id: B-2210, guest name: Ines Varga, hotel: The Larches, check in: 2024-03-05, check out: 2024-03-08, guests: 2, total: £435, status: Confirmed}
    text: >-
      Booking B-2210, in the name of Ines Varga, is for a stay at The Larches from 5 March 2024 to 8
      March 2024. It is for a party of 2 and comes to £435. The booking is marked as confirmed.
