kind: park
called: [national park, state park]
implies: thing single place
evidence: [park_type acres, park_type area, park_type area_number, park_type address,
  playground acres, playground area, playground area_number, code acres]
fields:
  - {name: name, takes: text, headers: [name, park name, park, national park]}
  - {name: inception, takes: date, headers: [inception], say: "was established on {}", rank: 4}
  - {name: park_type, takes: text, headers: [park type, park class], say: "is classed as “{}”", rank: 5}
  - {name: type, takes: text, headers: [type, designation, unit type], say: "is classed as “{}”", rank: 5}
  - address neighbourhood city location county state region country continent postcode founded
  - established built opened renovated area area_number acres hectares annual_visitors visitors fee
  - free
  - {name: playground, takes: flag, headers: [playground, has playground], say: "has a playground / has no playground", rank: 7}
  - {name: picnic, takes: flag, headers: [picnic area, picnic areas, picnic], say: "has a picnic area / has no picnic area", rank: 7}
  - {name: camping, takes: flag, headers: [camping, camping available, campground], say: "offers camping / does not offer camping", rank: 7}
  - {name: dogs, takes: flag, headers: [dogs allowed, dog friendly], say: "allows dogs / does not allow dogs", rank: 7}
  - {name: trails, takes: number, headers: [trails, number of trails], say: "has {} trails", rank: 6}
  - {name: activities, takes: text, headers: [activities], say: "offers {lower}", rank: 7}
  - {name: known, takes: text, headers: [known for, famous for], say: "is known for {}", rank: 5}
  - {name: highest, takes: text, headers: [highest point], title: highest point, rank: 6}
  - {name: code, headers: [park code, unit code], title: park code, rank: 9}
  - owner operator manager status accessible step_free ada parking toilets wifi amenities latitude
  - longitude coordinates object_id global_id geometry elevation timezone hours phone email website
  - rating reviews
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "It is rated {rating}, based on {reviews} reviews."
examples:
  - row: {park name: Elder Ridge, state: Utah, established: 1964, acres: 33750, annual visitors: 412000, camping: yes}
    text: Elder Ridge is a park in Utah, established in 1964. It covers 33,750 acres and receives 412,000 visitors a year. The park offers camping.
