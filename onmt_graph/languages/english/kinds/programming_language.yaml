kind: programming language
implies: thing single
evidence: [paradigm appeared, paradigm designer, paradigm typing, typing appeared, extension appeared designer,
  appeared designer users]
fields:
  - {name: name, takes: text, headers: [name, language, language name, programming language, title], type: string}
  - {name: designer, takes: text, headers: [designed by, designer, designers, creator, creators, created by, author,
     inventor], say: "was created by {}", rank: 2}
  - {name: developer, takes: text, headers: [developer, developers, developed by], say: "was developed by {}", rank: 3}
  - {name: origin, takes: text, headers: [origin community], say: "originated at {}", rank: 3}
  - {name: appeared, type: date, headers: [first appeared, appeared, first release, year created, release year, year,
     inception], say: "first appeared on {}", rank: 3}
  - {name: paradigm, takes: text, headers: [paradigm, paradigms, programming paradigm],
     say: "supports {lower} programming", rank: 4, delimiter: "|;,"}
  - {name: typing, takes: text, headers: [typing discipline, typing, type system], say: "has {lower} typing", rank: 5,
     delimiter: "|;,"}
  - {name: influences, takes: text, headers: [influenced by], say: "was influenced by {}", rank: 5}
  - {name: use, takes: text, headers: [primary use, use case, use cases, used for], say: "is used for {lower}", rank: 5}
  - {name: extension, takes: text, headers: [file extension, file extensions, filename extensions, extension,
     extensions], say: "uses {} files", rank: 6}
  - {name: users, takes: number, headers: [number of users, users], say: "has {} users", rank: 6}
  - {name: jobs, takes: number, headers: [number of jobs, jobs], say: "is linked to {} jobs", rank: 6}
  - {name: rank, takes: number, headers: [rank, language rank, popularity rank], say: "is ranked number {}", rank: 7}
  - {name: version, headers: [latest version, stable release, current version, version], say: "is at version {}",
     rank: 8, type: string, format: code}
  - website description
examples:
  - row: {name: Quillon, designed by: Ada Quill, first appeared: 2004, paradigm: functional, typing: static}
    text: >-
      Quillon is a programming language created by Ada Quill. It first appeared in 2004 and supports
      functional programming. The language has static typing.
