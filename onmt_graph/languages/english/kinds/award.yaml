kind: prize winner
called: [laureate, award winner]
implies: person
evidence: [laureate year, winner award year, winner category year, name year category motivation,
  name year award motivation, name prize year]
subject: ["{laureate}", "{winner}", "{name}", "{first} {last}"]
fields:
  - {name: laureate, takes: text, headers: [laureate, laureate name, awardee, honoree]}
  - {name: winner, takes: text, headers: [winner, winner name]}
  - {name: name, takes: text, headers: [name, full name, fullname, recipient]}
  - {name: first, takes: text, headers: [firstname, first name], rank: 1, role: name}
  - {name: last, takes: text, headers: [surname, last name], rank: 1, role: surname}
  - {name: prize, takes: text, headers: [prize, prize name], say: "won {}", rank: 2}
  - {name: award, takes: text, headers: [award, award name], say: "won {}", rank: 2}
  - {name: category, takes: text, headers: [category, field, award category], say: "won in the {} category", rank: 2}
  - {name: year, takes: date, headers: [year, award year, prize year], say: "won in {}", rank: 2}
  - {name: work, takes: text, headers: [work, film, title, book, winning work, movie, novel], say: "won for {}",
     rank: 3}
  - {name: motivation, takes: text, headers: [motivation, citation, rationale, reason], title: citation, type: string}
  - {name: share, takes: text, headers: [prize share, share], say: "received {} of the prize", rank: 4,
     categories: {"1/1": all, "1/2": half, "1/3": a third, "1/4": a quarter}}
  - {name: amount, takes: amount, headers: [prize amount, prize money], say: "received {}", rank: 4}
  - {name: type, takes: text, headers: [laureate type], say: false}
  - {name: birth_city, takes: text, headers: [birth city, born city, city of birth, birthplace],
     say: "was born in {}", rank: 5}
  - {name: birth_country, takes: text, headers: [birth country, born country], say: "was born in {}", rank: 5}
  - {name: country, takes: text, headers: [country, nationality], say: "comes from {}", rank: 5}
  - {name: organisation, takes: text, headers: [organization name, affiliation, institution, university, organization,
     university name], say: "was affiliated with {}", rank: 6}
  - {name: organisation_city, takes: text, headers: [organization city], say: "worked in {}", rank: 6}
  - {name: organisation_country, takes: text, headers: [organization country], say: "worked in {}", rank: 6}
  - {name: death_city, takes: text, headers: [death city, died city], say: "died in {}", rank: 8}
  - {name: death_country, takes: text, headers: [death country, died country], say: "died in {}", rank: 8}
  - {name: key, headers: [laureate id], say: false}
  - born died
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - {name: age, takes: number, headers: [age], say: "is recorded as aged {}", rank: 4}
sentences:
  - when: "f'{year}' in prize and category in prize"
    say: "{subject} won {prize:the}[ for {work}]."
  - say: "{subject} won {prize:the}[ in the {category} category][ {year:on}][ for {work}]."
  - say: "{subject} won {award:the}[ in the {category} category][ {year:on}][ for {work}]."
  - say: "{subject} won in the {category} category[ {year:on}][ for {work}]."
  - when: "motivation.endswith(('.', '!', '?', '…'))"
    say: "The citation reads: “{motivation}”"
    rank: 3
  - say: "The citation reads: “{motivation}”."
    rank: 3
  - say: "Born in {birth_city}[, {birth_country}][, {born:on}], the winner died[ in {death_city}[, {death_country}],] {died:on}."
    rank: 5
  - say: "The winner was born in {birth_city}[, {birth_country}][, {born:on}]."
    rank: 5
  - say: "The winner was affiliated with {organisation:the}[ in {organisation_city}[, {organisation_country}]]."
    rank: 3
  - say: "{subject} died in {death_city}[, {death_country}][, {died:on}]."
    rank: 8
examples:
  - row: {year: 2014, award: Larch Prize, category: Poetry, winner: Mira Osei, work: The Glass Orchard}
    text: >-
      Mira Osei won the Larch Prize in the Poetry category in 2014 for The Glass Orchard.
