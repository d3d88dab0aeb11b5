kind: vessel
called: [ship, cruise ship]
implies: thing single
evidence: [imo flag, imo type, imo tonnage, mmsi name, tonnage built, tonnage length,
  tonnage length_number, tonnage crew, tonnage passengers, beam draught, beam displacement,
  line plain_tonnage]
fields:
  - {name: name, takes: text, headers: [name, ship name, vessel name, ship, vessel]}
  - {name: inception, takes: date, headers: [inception], say: "was built on {}", rank: 4}
  - {name: type, takes: text, headers: [ship type, vessel type, type], role: kind, categories: {Cargo: cargo ship, Container: container ship, Passenger: passenger ship, Cruise: cruise ship, Fishing: fishing vessel, General Cargo: general cargo ship, Sailing: sailing vessel, Ro-Ro: ro-ro ship, Research: research vessel}}
  - {name: class, takes: text, headers: [class, ship class], title: class, rank: 8}
  - {name: builder, takes: text, headers: [builder, shipyard, shipbuilder, built by], say: "was built by {}", rank: 2}
  - {name: built, headers: [year built, built, build year, year of build, built year], say: "was built on {}", rank: 2}
  - {name: launched, headers: [launched, launch date, launch year, year launched], say: "was launched on {}", rank: 4}
  - {name: commissioned, headers: [commissioned, commission date], say: "was commissioned on {}", rank: 4}
  - {name: service, headers: [entered service, in service], say: "entered service on {}", rank: 4}
  - {name: flag, takes: text, headers: [flag, flag state, flag country, registry], say: "is flagged in {}", rank: 5}
  - {name: port, takes: text, headers: [home port, homeport, port of registry], say: "is based at {}", rank: 5}
  - {name: line, takes: text, headers: [cruise line, shipping line], say: "sails for {}", rank: 5}
  - {name: active, takes: flag, headers: [active], say: "is active / is not active", rank: 8}
  - {name: age, takes: quantity, headers: [age], say: "is {} old", rank: 6}
  - {name: age_number, takes: number, headers: [age], title: age, rank: 6}
  - {name: length, takes: quantity, headers: [length, length overall, loa], say: "is {} long", rank: 6}
  - {name: length_number, takes: number, headers: [length, length overall, loa], title: length, rank: 6}
  - {name: beam, takes: amount, headers: [beam, width, breadth], title: beam, rank: 6}
  - {name: beam_metres, takes: number, headers: [beam m, width m, breadth m], title: beam, rank: 6, unit: m}
  - {name: draught_metres, takes: number, headers: [draught m, draft m], title: draught, rank: 6, unit: m}
  - {name: draught, takes: amount, headers: [draught, draft], title: draught, rank: 6}
  - {name: tonnage, takes: amount, headers: [gross tonnage, gt, grt], title: gross tonnage, rank: 6}
  - {name: plain_tonnage, takes: amount, headers: [tonnage], title: tonnage, rank: 6}
  - {name: deadweight, takes: amount, headers: [deadweight, dwt, deadweight tonnage], title: deadweight tonnage, rank: 6}
  - {name: displacement, takes: amount, headers: [displacement], title: displacement, rank: 6}
  - {name: teu, takes: number, headers: [teu, teu capacity], say: "has a capacity of {} TEU", rank: 6}
  - {name: passengers, takes: number, headers: [passenger capacity, max passengers, passengers], say: "can carry {} passengers", rank: 7}
  - {name: crew, takes: number, headers: [crew, crew size, complement], title: crew, rank: 7}
  - {name: cabins, takes: number, headers: [cabins], say: "has {} cabins", rank: 7}
  - {name: decks, takes: number, headers: [decks], say: "has {} decks", rank: 7}
  - {name: speed, takes: amount, headers: [max speed, top speed, maximum speed], title: top speed, rank: 7}
  - {name: plain_speed, takes: amount, headers: [speed], title: speed, rank: 7}
  - {name: decommissioned, headers: [decommissioned], say: "was decommissioned on {}", rank: 8}
  - {name: fate, takes: text, headers: [fate], title: fate, rank: 8}
  - {name: imo, headers: [imo, imo number, imo no], title: IMO number, rank: 9, type: string}
  - {name: mmsi, headers: [mmsi], title: MMSI, rank: 9, type: string}
  - {name: callsign, takes: text, headers: [call sign, callsign], title: call sign, rank: 9}
  - owner operator manager status
examples:
  - row: {name: Nordic Heron, type: Tanker, flag: Malta, year built: 2009, length_m: 183, beam_m: 32, gross tonnage: 29400, imo: 9000001}
    text: >-
      Nordic Heron is a tanker built in 2009. It is flagged in Malta and is 183 m long. The tanker
      has a beam of 32 m and a gross tonnage of 29,400. Its IMO number is 9000001.
