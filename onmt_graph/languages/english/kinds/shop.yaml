kind: store
called: [shop, outlet, retail store]
implies: thing single place
evidence: [number address, number city state, store_name address, store_name city hours,
  number store_name city, number city format, number city manager, store_name mall]
subject: ["{store_name}", "{name}", "Store {number:raw}", This store]
fields:
  - {name: store_name, takes: text, headers: [store name, shop name, outlet name, store label, shop label]}
  - {name: name, takes: text, headers: [name, branch name, location name, store, shop, branch, title]}
  - {name: number, headers: [store number, store no, store code, store id, shop id, shop number, outlet id, storenum,
     store num, store nbr], say: "is numbered {}", type: string, format: code, rank: 9}
  - {name: brand, takes: text, headers: [brand, chain, banner, retailer], say: "belongs to {}", role: name,
     before: "{}", rank: 2}
  - {name: type, takes: text, headers: [store type, shop type, outlet type, type, category, type store],
     say: "is in the {lower} category", after: "in the {lower} category", rank: 4}
  - {name: format, takes: text, headers: [store format, format], say: "has a {} format", rank: 4}
  - {name: ownership, takes: text, headers: [ownership type, ownership], say: "is {lower}", rank: 4}
  - {name: opened, headers: [opened, opening date, open date, date opened, year opened, established, inception,
     opendate], say: "opened on {}", rank: 3}
  - {name: manager, takes: text, headers: [manager, store manager, manager name], say: "is managed by {}", rank: 4}
  - {name: area, takes: quantity, headers: [floor area, store size, size, sales area, store area, square footage],
     say: "has {} of floor space", rank: 5}
  - {name: square_feet, takes: number, headers: [sqft, sq ft, square feet, square footage],
     say: "has {} sq ft of floor space", rank: 5}
  - {name: staff, takes: number, headers: [employees, staff, number of employees, staff count],
     say: "employs {} people", rank: 5}
  - {name: services, takes: text, headers: [services, features, amenities, facilities], say: "offers {lower}",
     type: list, delimiter: "|;,", rank: 5}
  - {name: drive_through, headers: [drive thru, drive through, has drive thru], type: boolean,
     say: "has a drive-through / has no drive-through", rank: 6}
  - {name: collect, headers: [click and collect, click collect], type: boolean,
     say: "offers click and collect / does not offer click and collect", rank: 6}
  - {name: pharmacy, takes: flag, headers: [pharmacy, has pharmacy], say: "has a pharmacy / has no pharmacy", rank: 6}
  - {name: always_open, headers: [open 24 hours, 24 hours, 24h], type: boolean,
     say: "is open 24 hours / is not open 24 hours", rank: 6}
  - rating stars reviews ratings votes wifi parking accessible phone hours opens closes
  - {name: address, takes: text, headers: [address, street address, streetaddr, store address, address line 1,
     street], role: place, rank: 1}
  - {name: neighbourhood, takes: text, headers: [neighbourhood cleansed, neighbourhood, neighborhood, locality,
     suburb, area, area name], role: place, rank: 2}
  - {name: city, takes: text, headers: [city, town, store city, strcity], role: place, rank: 3}
  - {name: state, takes: text, headers: [state, province, state province, store state, strstate], role: place,
     rank: 5}
  - postcode location district region country latitude longitude description
  - {name: mall, takes: text, headers: [mall, mall name, shopping mall, shopping centre, shopping center], role:
     place, rank: 1}
  - {name: floor, takes: number, headers: [floor, floor number], say: "is on floor {}", rank: 4}
  - {name: sales, takes: amount, headers: [sales, total sales], say: "has sales of {}", rank: 6}
  - {name: revenue, takes: amount, headers: [revenue, turnover], say: "has revenue of {}", rank: 6}
sentences:
  - say: "It is open from {opens} to {closes}."
  - say: "It lies at latitude {latitude} and longitude {longitude}."
    rank: 9
examples:
  - row: {store name: Quay Street, brand: Greenleaf, address: 4 Quay Street, city: Truro, manager: Ines Varga,
      opening hours: "8am–8pm", store number: 1042}
    text: >-
      Quay Street is a Greenleaf store at 4 Quay Street, Truro. It is managed by Ines Varga, and its
      opening hours are 8am–8pm. The store is numbered 1042.
