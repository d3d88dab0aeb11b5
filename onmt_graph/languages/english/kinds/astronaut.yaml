kind: astronaut
implies: person
evidence: [name selected mission, name flights flight_hours, name spacewalks, name selected flights]
fields:
  - {name: name, takes: text, headers: [name, astronaut, astronaut name]}
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - nationality born birthplace died
  - {name: selected, takes: date, headers: [year of selection, selection year], say: "was selected in {}", rank: 4}
  - {name: service, takes: text, headers: [military civilian], say: "had a {lower} background", rank: 4}
  - {name: branch, takes: text, headers: [military branch], say: "served in {}", rank: 5}
  - {name: alma_mater, takes: text, headers: [alma mater], say: "attended {}", rank: 5}
  - {name: mission, takes: text, headers: [mission title, missions, mission], say: "flew on {}", rank: 2}
  - {name: year, takes: date, headers: [year of mission, mission year], say: "flew in {}", rank: 2}
  - {name: role, takes: text, headers: [occupation, role], say: "served as {lower}", rank: 3}
  - {name: flights, takes: number, headers: [total number of missions, space flights, total flights],
     say: "made {} in all", unit: space flights, rank: 5}
  - {name: mission_hours, takes: number, headers: [hours mission, mission hours], say: "spent {} on the mission",
     unit: hours, rank: 5}
  - {name: flight_hours, takes: amount, headers: [space flight, space flight hr, total hrs sum],
     title: total flight time, rank: 6}
  - {name: spacewalks, takes: number, headers: [space walks, spacewalks], say: "made {} spacewalks",
     categories: {0: "no"}, rank: 6}
  - {name: status, takes: text, headers: [status], say: "is listed as {lower}", rank: 8}
sentences:
  - say: "{subject}[ of {nationality:the}] flew on {mission}[ {year:on}][ as {role:lower}]."
examples:
  - row: {name: Mira Osei, sex: female, nationality: Ghana, year of selection: 1998, mission title: Larch 4,
      year of mission: 2003, space flights: 2}
    text: >-
      Mira Osei of Ghana flew on Larch 4 in 2003. She was selected in 1998 and made 2 space flights
      in all.
