kind: ruler
called: [monarch, emperor]
implies: person
evidence: [name start end, name reign dynasty, name start dynasty]
fields:
  - {name: name, takes: text, headers: [name, monarch, ruler, emperor, king, pharaoh]}
  - {name: full, takes: text, headers: [full name, name], title: full name, rank: 7}
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - {name: start, headers: [reign start, start of reign, reign began, reign from, accession],
     say: "began to reign on {}", rank: 2}
  - {name: end, headers: [reign end, end of reign, reign ended, reign to], say: "reigned until {}", rank: 2}
  - {name: reign, takes: text, headers: [reign], say: "reigned in {}", rank: 2}
  - {name: dynasty, takes: text, headers: [dynasty], say: "belonged to the {} dynasty", rank: 3}
  - {name: house, takes: text, headers: [house, royal house], title: royal house, rank: 3}
  - {name: realm, takes: text, headers: [country, kingdom, realm, empire], say: "ruled {}", rank: 2}
  - {name: era, takes: text, headers: [era], say: "belonged to the {} era", rank: 4}
  - {name: predecessor, takes: text, headers: [predecessor], say: "succeeded {}", rank: 5}
  - {name: successor, takes: text, headers: [successor], say: "was succeeded by {}", rank: 5}
  - born birthplace died deathplace death_cause
sentences:
  - when: "start > '1000-01-01'"
    say: "{subject}[, of the {dynasty} dynasty,] reigned[ over {realm:the}] from {start} to {end}."
  - say: "{subject}[, of the {dynasty} dynasty,] reigned[ over {realm:the}] from {start:raw} to {end:raw}."
examples:
  - row: {name: Osric II, dynasty: Larch, reign start: 1204, reign end: 1231, successor: Edda}
    text: >-
      Osric II, of the Larch dynasty, reigned from 1204 to 1231. The ruler was succeeded by Edda.
