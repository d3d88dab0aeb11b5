kind: nominee
implies: person
evidence: [name category won year, name award won, name category won ceremony, name award outcome,
  name category outcome ceremony]
fields:
  - {name: name, takes: text, headers: [nominee, name, entity, nominee name]}
  - {name: award, takes: text, headers: [award, award name, prize], say: "was nominated for {}", rank: 2}
  - {name: category, takes: text, headers: [category, award category, canonical category, canon category,
     category name], say: "was nominated in the {} category", rank: 2}
  - {name: year, takes: date, headers: [year ceremony, year award, ceremony year, award year, year],
     say: "was nominated in {}", rank: 3}
  - {name: ceremony, takes: number, headers: [ceremony], say: "was nominated at ceremony number {}", rank: 4}
  - {name: film_year, takes: date, headers: [year film, film year], say: "was nominated for a film of {}", rank: 4}
  - {name: work, takes: text, headers: [film, work, movie, title, show, nominated work, film title, nominated for],
     say: "was nominated for {}", rank: 3}
  - {name: artist, takes: text, headers: [artist], say: "is credited to {}", rank: 4}
  - {name: won, headers: [winner, won, win, is winner], say: won / did not win, rank: 5, type: boolean}
  - {name: outcome, takes: text, headers: [result, outcome], title: result, rank: 5}
sentences:
  - when: won == True
    say: "{subject} won[ {award:the}][ in the {category} category][ {year:on}][ for {work}[ ({film_year})]][, at ceremony number {ceremony}]."
  - when: won == False
    say: "{subject} was nominated[ for {award:the}][ in the {category} category][ {year:on}][ for {work}[ ({film_year})]][, at ceremony number {ceremony}], but did not win."
  - when: "outcome.lower() in ('won', 'winner', 'win')"
    say: "{subject} won[ {award:the}][ in the {category} category][ {year:on}][ for {work}]."
  - when: "outcome.lower() in ('nominated', 'nominee')"
    say: "{subject} was nominated[ for {award:the}][ in the {category} category][ {year:on}][ for {work}]."
examples:
  - row: {name: Ines Varga, year: 2020, category: Best Director, film: Night Ferry, winner: false}
    text: >-
      Ines Varga was nominated in the Best Director category in 2020 for Night Ferry, but did not win.
