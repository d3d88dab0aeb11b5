kind: live performance
implies: thing single upcoming
evidence: [performer venue date]
subject: ["{performer} at {venue}", "A performance by {performer}"]
fields:
  - {name: performer, takes: text, headers: [artist, artist name, main artist, artists, performer, performers, band,
     bands, bands seen, orchestra, headliner, act]}
  - {name: venue, takes: text, headers: [venue, venue name, hall]}
  - {name: date, takes: date, headers: [date, concert date, event date, show date, start date], title: date, rank: 3}
  - {name: time, headers: [time, start time, start], say: "starts at {}", rank: 3}
  - {name: end_time, headers: [end time, end], say: "ends at {}", rank: 3}
  - location city state country status
  - {name: type, takes: text, headers: [event type, type], title: type, role: topic, rank: 6}
  - {name: genre, takes: text, headers: [genre], say: "belongs to the {lower} genre", rank: 6}
  - {name: tour, takes: text, headers: [tour, tour name, festival], say: "is part of {}", rank: 4}
  - {name: title, takes: text, headers: [concert name, show name], say: "is billed as {}", rank: 4}
  - {name: organiser, takes: text, headers: [organiser, organizer, organisation, promoter], say: "is organised by {}", rank: 4}
  - {name: conductor, takes: text, headers: [conductor], say: "is conducted by {}", rank: 4}
  - {name: soloists, takes: text, headers: [soloist, soloists, accompanists, guests], say: "features {}", rank: 4}
  - {name: support, takes: text, headers: [support, support act, opening act, opener], say: "has support from {}",
     rank: 4}
  - {name: attendance, takes: number, headers: [attendance], title: attendance, rank: 6}
  - {name: price, takes: amount, headers: [ticket price, price], title: ticket price, rank: 7}
  - {name: key, headers: [concert id, event id, show id], say: false}
sentences:
  - say: "A performance by {performer:the} takes place[ at {venue}][ in {location}][ in {city}[, {state}][, {country}]] {date:on}[ at {time}]."
examples:
  - row: {artist: Ada Quill, venue: Corn Hall, city: Ashby, date: 2031-04-02, ticket price: £25}
    text: >-
      A performance by Ada Quill takes place at Corn Hall in Ashby on 2 April 2031. It has a ticket
      price of £25.
