kind: language
called: [natural language]
implies: thing single
evidence: [speakers family, speakers script, native family, native script, iso1 family,
  iso1 native_name, iso3 family, iso3 native_name, endangerment speakers]
fields:
  - {name: name, takes: text, headers: [language, language name, name, name in english, english name]}
  - {name: family, takes: text, headers: [language family, family, language group], after: "in the {} family", say: "belongs to the {} family", rank: 2}
  - {name: branch, takes: text, headers: [branch, subfamily], say: "belongs to the {} branch", rank: 3}
  - {name: native_name, takes: text, headers: [native name, endonym, autonym], say: "is known to its speakers as {}", rank: 4}
  - {name: countries, takes: text, headers: [countries, spoken in, country, region, regions, main countries, macroarea, area spoken], say: "is spoken in {}", rank: 4}
  - {name: official, takes: text, headers: [official in, official language in], say: "is official in {}", rank: 5}
  - {name: native, takes: number, headers: [native speakers, first language speakers, l1 speakers], say: "has {} native speakers", rank: 5}
  - {name: second, takes: number, headers: [second language speakers, l2 speakers], say: "has {} second-language speakers", rank: 5}
  - {name: speakers, takes: number, headers: [total speakers, speakers, number of speakers, speaker count], say: "has {} speakers in all", rank: 5}
  - {name: script, takes: text, headers: [script, writing system], say: "is written in the {} script", rank: 6}
  - {name: order, takes: text, headers: [word order], say: "has {} word order", rank: 7}
  - {name: endangerment, takes: text, headers: [degree of endangerment, endangerment, endangerment status], say: "is classed as {lower}", rank: 7}
  - rank
  - {name: iso1, takes: text, headers: [iso 639 1, iso639 1, 639 1], title: ISO 639-1 code, rank: 9}
  - {name: iso3, takes: text, headers: [iso 639 3, iso639 3, 639 3, iso639 3 codes], title: ISO 639-3 code, rank: 9}
  - {name: code, takes: text, headers: [iso code, language code, code], title: code, rank: 9}
  - latitude longitude coordinates object_id global_id geometry
sentences:
  - say: "It is mapped at latitude {latitude} and longitude {longitude}."
examples:
  - row: {language: Velorian, family: Uralic, native speakers: 4200000, script: Latin, iso 639-3: vlr}
    text: Velorian is a language in the Uralic family. It has 4.2 million native speakers and is written in the Latin script. The language's ISO 639-3 code is vlr.
