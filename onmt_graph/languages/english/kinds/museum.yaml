kind: museum
called: [art museum]
implies: thing single place
evidence: [museum_type city, museum_type address, museum_type state, collection annual_visitors,
  collection visitors]
fields:
  - {name: name, takes: text, headers: [name, museum name, museum]}
  - {name: inception, takes: date, headers: [inception], say: "was founded on {}", rank: 4}
  - {name: museum_type, takes: text, headers: [museum type, type of museum], before: "{lower}", title: type}
  - {name: theme, takes: text, headers: [type, category, theme, subject, focus, specialty, subject matter, discipline], say: "is listed under “{}”", rank: 5}
  - address neighbourhood city location county state region country continent postcode founded
  - established built opened renovated
  - {name: founder, takes: text, headers: [founder, founded by], say: "was founded by {}", rank: 4}
  - {name: architect, takes: text, headers: [architect], say: "was designed by {}", rank: 5}
  - {name: director, takes: text, headers: [director], title: director, rank: 8}
  - {name: collection, takes: number, headers: [collection size, number of objects, number of artworks, objects, artworks, number of exhibits, exhibits], say: "has {} items in its collection", rank: 5}
  - {name: known, takes: text, headers: [known for, famous for, highlights], say: "is known for {}", rank: 5}
  - {name: revenue, takes: amount, headers: [revenue], say: "has revenue of {}", rank: 7}
  - {name: income, takes: amount, headers: [income], say: "has income of {}", rank: 7}
  - {name: legal, takes: text, headers: [legal name], say: "is registered as {}", rank: 8}
  - {name: accreditation, takes: text, headers: [accreditation], say: "is listed as {lower}", rank: 7}
  - {name: governance, takes: text, headers: [governance], title: form of governance, rank: 7}
  - annual_visitors visitors fee fee_text free owner operator manager status accessible step_free ada parking
  - toilets wifi amenities latitude longitude coordinates object_id global_id geometry elevation
  - timezone hours phone email website
  - rating reviews description
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "It is rated {rating}, based on {reviews} reviews."
  - when: "fee_text.lower() == 'free'"
    say: "It is free to enter."
  - say: "Admission is {fee_text}."
    rank: 7
examples:
  - row: {museum: Ashby Mill Museum, museum type: History, city: Ashby, founded: 1962, annual visitors: 84000, free entry: yes}
    text: Ashby Mill Museum is a history museum in Ashby, founded in 1962. It receives 84,000 visitors a year and is free to enter.
