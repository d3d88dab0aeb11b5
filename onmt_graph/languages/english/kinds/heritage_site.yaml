kind: heritage site
called: [world heritage site]
implies: thing single place
evidence: [inscribed category, inscribed criteria]
fields:
  - {name: name, takes: text, headers: [name, name en, site, site name]}
  - {name: category, takes: text, headers: [category, type], before: "{lower}", title: category}
  - {name: country, takes: text, headers: [country, states name en, state party, states], role: place, rank: 7}
  - {name: region, takes: text, headers: [region, region en], say: "belongs to the region of {}", rank: 7}
  - {name: inscribed, takes: date, headers: [date inscribed, year inscribed, inscription year, inscribed], say: "was inscribed on {}", rank: 4}
  - {name: criteria, takes: text, headers: [criteria, criteria txt], say: "meets the criteria {}", rank: 5}
  - {name: danger, headers: [danger, in danger], type: boolean, say: "is listed as in danger / is not listed as in danger", rank: 7}
  - area area_number hectares latitude longitude
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}."
examples:
  - row: {name: Old Town of Marn, category: Cultural, country: Spain, date inscribed: 1992, area (ha): 140}
    text: >-
      Old Town of Marn is a cultural heritage site in Spain, inscribed in 1992. It covers 140 ha.
