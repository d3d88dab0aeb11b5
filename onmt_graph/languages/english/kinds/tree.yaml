kind: tree
called: [street tree]
implies: thing single place
evidence: [trunk common, trunk latin, planted common address, planted common height,
  planted common height_number, planted latin address, planted latin height,
  planted latin height_number]
subject: This tree
fields:
  - {name: common, takes: text, headers: [common name, spc common, species common, tree species, species, species name, tree name, tree type, species common name, tree common name], say: "is a {}", rank: 1}
  - {name: latin, takes: text, headers: [scientific name, latin name, botanical name, spc latin, species latin, species botanical, botanical, species scientific name], title: scientific name, rank: 2}
  - {name: genus, takes: text, headers: [genus, genus name], say: "belongs to the genus {}", rank: 4}
  - {name: family, takes: text, headers: [family], say: "belongs to the family {}", rank: 4}
  - {name: cultivar, takes: text, headers: [cultivar, cultivar name], say: "is of the cultivar {}", rank: 4}
  - {name: borough, takes: text, headers: [boroname, borough name], role: place, rank: 4}
  - address neighbourhood city location county state region country continent postcode
  - {name: planted, headers: [date planted, planted, plant date, year planted, planting date, planting year, plantdate], say: "was planted on {}", rank: 4}
  - {name: height, takes: quantity, headers: [height, tree height], say: "is {} tall", rank: 5}
  - {name: height_number, takes: number, headers: [height, tree height], title: height, rank: 5}
  - {name: trunk, takes: amount, headers: [dbh, tree dbh, diameter at breast height, trunk diameter, diameter breast height, stem diameter], title: trunk diameter, rank: 5}
  - {name: trunk_inches, takes: number, headers: [dbh in, dbh inches], title: trunk diameter, rank: 5, unit: inches}
  - {name: diameter, takes: amount, headers: [diameter], title: diameter, rank: 5}
  - {name: girth, takes: amount, headers: [girth, circumference, trunk circumference], title: girth, rank: 5}
  - {name: spread, takes: amount, headers: [spread, crown spread, canopy spread, crown width, canopy width], title: crown spread, rank: 5}
  - {name: age, takes: quantity, headers: [age], say: "is {} old", rank: 5}
  - {name: age_number, takes: number, headers: [age], title: age, rank: 5}
  - {name: maturity, takes: text, headers: [age class, maturity], say: "is classed as {lower}", rank: 6}
  - {name: health, takes: text, headers: [health, tree health], say: "is in {lower} health", rank: 6}
  - {name: condition, takes: text, headers: [condition, tree condition], say: "is in {lower} condition", rank: 6}
  - {name: site, takes: text, headers: [site type, located in, planting site, site info, curb loc, location type], title: site type, rank: 7}
  - {name: caretaker, takes: text, headers: [caretaker, maintained by], say: "is looked after by {}", rank: 7, categories: {Private: a private party}}
  - {name: inspected, takes: date, headers: [last inspected, inspection date, last inspection], say: "was inspected on {}", rank: 8}
  - {name: id, headers: [tree id, id, tree number, tree no], title: record number, rank: 9, type: string}
  - owner operator manager status latitude longitude coordinates object_id global_id geometry
  - {name: legal, takes: text, headers: [legal status], say: "is listed as “{}”", rank: 7}
  - {name: date, takes: date, headers: [date], say: "has a record dated {}", rank: 8}
  - {name: volume, takes: amount, headers: [volume], title: volume, rank: 5}
sentences:
  - say: "{subject} is a {common:lower}[ ({latin})]."
  - say: "{subject} is a specimen of {latin}."
  - when: status == 'Alive'
    say: "It is alive and in {health:lower} health."
  - say: "It lies at latitude {latitude} and longitude {longitude}."
examples:
  - row: {tree_id: 4182, common name: Red Maple, scientific name: Acer rubrum, address: 14 Mill Road, borough: Denby, dbh_cm: 38, health: Good, year planted: 1994}
    text: >-
      This tree is a red maple (Acer rubrum). It is at 14 Mill Road, Denby and was planted in 1994.
      The tree has a trunk diameter of 38 cm and is in good health. Its record number is 4182.
