kind: building
called: [skyscraper]
implies: thing single place
evidence: [floors height, floors height_number, floors architect, architect style, use metres,
  use feet, use height completed, floors metres, floors feet, floors completed city]
fields:
  - {name: name, takes: text, headers: [name, building name, building, skyscraper]}
  - {name: type, takes: text, headers: [building type, structure type, type], say: "is listed under “{}”", rank: 5}
  - {name: inception, takes: date, headers: [inception], say: "was built on {}", rank: 4}
  - address neighbourhood city location county state region country continent postcode
  - {name: architect, takes: text, headers: [architect, architects, designed by, designer], say: "was designed by {}", rank: 2}
  - {name: developer, takes: text, headers: [developer], say: "was developed by {}", rank: 5}
  - {name: style, takes: text, headers: [architectural style, style, architecture], say: "is in the {} style", rank: 5}
  - {name: use, takes: text, headers: [use, function, primary use, main use, building use, purpose, usage], title: use, role: topic, type: list, rank: 6}
  - {name: material, takes: text, headers: [material, materials, structural material], say: "is built of {lower}", rank: 5}
  - {name: completed, headers: [completed, year completed, completion year, completion, completion date], say: "was completed on {}", rank: 4}
  - {name: year, takes: date, headers: [year], say: "dates from {}", rank: 4}
  - {name: height, takes: quantity, headers: [height, architectural height, building height], say: "is {} tall", rank: 5}
  - {name: height_number, takes: number, headers: [height, architectural height, building height], title: height, rank: 5}
  - {name: metres, takes: number, headers: [metres, meters], say: "is {} tall", rank: 5, unit: m}
  - {name: feet, takes: number, headers: [feet], say: "is {} tall", rank: 5, unit: ft}
  - {name: second_height, takes: quantity, headers: [height], say: "is {} tall", rank: 5}
  - {name: remarks, takes: text, headers: [remarks, notes], format: prose, role: prose}
  - {name: floors, takes: number, headers: [floors, number of floors, floor count, floors above ground, stories, storeys, num floors], say: "has {} floors", rank: 5}
  - {name: lifts, takes: number, headers: [elevators, lifts, number of elevators], say: "has {} lifts", rank: 6}
  - {name: units, takes: number, headers: [units, number of units], say: "has {} units", rank: 6}
  - {name: floor_area, takes: amount, headers: [floor area, gross floor area, gfa], title: floor area, rank: 6}
  - cost
  - {name: listing, takes: text, headers: [listing grade, heritage status], title: heritage listing, rank: 7}
  - rank
  - built opened renovated owner operator manager status latitude longitude coordinates object_id
  - global_id geometry elevation timezone
sentences:
  - say: "It is {metres} ({feet}) tall[ and has {floors} floors]."
  - say: "It is {height} ({second_height}) tall[ and has {floors} floors]."
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {name: Calder Tower, city: Ashby, architect: Ines Varga, completed: 2011, height_m: 214, floors: 52}
    text: >-
      Calder Tower is a building in Ashby, designed by Ines Varga and completed in 2011. It is 214 m
      tall and has 52 floors.
