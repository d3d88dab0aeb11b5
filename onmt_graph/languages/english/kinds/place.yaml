kind: entity
called: [place, site, location, landmark, facility, attraction]
implies: thing single place
evidence: [name latitude longitude, name coordinates, name address hours, name city season,
  name city fee, name address fee, name location fee, name address fee_text, name city fee_text,
  name students founded country, name students founded city]
fields:
  - {name: name, takes: text, headers: [name, place name, site name, location name, facility name, place, site, landmark, attraction, facility, attraction name, poi name, landmark name, monument, place of interest, tourist attraction, destination name]}
  - address neighbourhood city location county state region country continent postcode
  - {name: category, takes: text, headers: [category, categories, type, place type, attraction type, feature type, facility type, site type], title: category, role: topic, rank: 4}
  - {name: noun, role: kind, type: string, rank: 1, formula: "category if category.lower().endswith(('museum', 'gallery', 'park', 'garden', 'beach', 'temple', 'church', 'cathedral', 'mosque', 'shrine', 'castle', 'fort', 'palace', 'monument', 'memorial', 'landmark', 'viewpoint', 'lake', 'waterfall', 'mountain', 'island', 'cave', 'zoo', 'market', 'library', 'school', 'hospital', 'hotel', 'restaurant', 'cafe', 'station', 'bridge', 'tower', 'city', 'town', 'village', 'site', 'attraction', 'centre', 'center')) else ''"}
  - {name: population, takes: amount, headers: [population], title: population, rank: 6}
  - {name: season, takes: text, headers: [best time to visit, best season, best time], title: best time to visit, rank: 7}
  - founded established built opened renovated owner operator manager status area area_number acres
  - hectares annual_visitors visitors fee free accessible step_free ada parking toilets wifi
  - amenities latitude longitude coordinates object_id global_id geometry elevation timezone hours
  - phone email website
  - rating reviews description
  - {name: zone, takes: text, headers: [zone], say: "is in the {} zone", rank: 5}
  - {name: significance, takes: text, headers: [significance], say: "is of {lower} significance", rank: 5}
  - {name: visit, takes: quantity, headers: [time needed to visit, visit duration, recommended duration, time needed], say: "takes {} to visit", rank: 7}
  - {name: google, takes: amount, headers: [google review rating, google rating], title: Google rating, rank: 7}
  - {name: known, takes: text, headers: [known for, famous for], say: "is known for {}", rank: 5}
  - {name: closed, takes: text, headers: [weekly off, closed on], say: "is closed on {}", rank: 8}
  - {name: students, takes: number, headers: [students, number of students, enrollment, enrolment], say: "has {} students", rank: 5}
  - fee_text
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "It is rated {rating}, based on {reviews} reviews."
  - when: fee == 0
    say: "It is free to enter."
  - say: "The best time to visit is {season:lower}."
    rank: 8
  - when: "fee_text.lower() == 'free'"
    say: "It is free to enter."
  - say: "Admission is {fee_text}."
    rank: 7
examples:
  - row: {name: Harbour Steps, address: 4 Quay Road, city: Ashby, postcode: AB1 2CD, category: Viewpoint, latitude: 52.41, longitude: "-1.52"}
    text: >-
      Harbour Steps is a viewpoint at 4 Quay Road, Ashby, AB1 2CD. It lies at latitude 52.41 and
      longitude -1.52.
