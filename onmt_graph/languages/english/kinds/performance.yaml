kind: live performance
implies: thing single upcoming
evidence: [performer venue date]
subject: "{performer} at {venue}"
fields:
  - {name: performer, takes: text, headers: [artist, artist name, performer, band, orchestra, headliner, act]}
  - {name: venue, takes: text, headers: [venue, venue name, hall]}
  - {name: date, takes: date, headers: [date, concert date, event date, show date], title: date, rank: 3}
  - {name: time, headers: [time, start time], title: start time, rank: 3}
  - city state country
  - {name: type, takes: text, headers: [event type, type], say: "is listed under {}", rank: 6}
  - {name: genre, takes: text, headers: [genre], say: "is classed as {lower}", rank: 6}
  - {name: tour, takes: text, headers: [tour, tour name], say: "is part of {}", rank: 4}
  - {name: conductor, takes: text, headers: [conductor], say: "is conducted by {}", rank: 4}
  - {name: soloists, takes: text, headers: [soloist, soloists], say: "features {}", rank: 4}
  - {name: support, takes: text, headers: [support, support act, opening act, opener], say: "has support from {}",
     rank: 4}
  - {name: attendance, takes: number, headers: [attendance], title: attendance, rank: 6}
  - {name: price, takes: amount, headers: [ticket price, price], title: ticket price, rank: 7}
  - {name: key, headers: [concert id, event id, show id], say: false}
sentences:
  - say: "{performer:the} is billed at {venue}[ in {city}[, {state}][, {country}]][ {date:on}][ at {time}]."
examples:
  - row: {artist: Ada Quill, venue: Corn Hall, city: Ashby, date: 2031-04-02, ticket price: £25}
    text: >-
      Ada Quill is billed at Corn Hall in Ashby on 2 April 2031. It has a ticket price of £25.
