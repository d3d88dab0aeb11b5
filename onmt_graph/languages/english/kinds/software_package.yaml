kind: software package
implies: thing single
evidence: [package version licence, package version maintainer, package version downloads]
subject: ["{package}", "{name}"]
fields:
  - {name: package, takes: text, headers: [package, package name, library, software, software name], format: code}
  - {name: name, takes: text, headers: [name], format: code}
  - {name: author, takes: text, headers: [author, authors, developer], say: "was written by {}", after: "by {}", rank: 2}
  - {name: maintainer, takes: text, headers: [maintainer, maintainers], say: "is maintained by {}", rank: 3}
  - {name: language, takes: text, headers: [language, programming language], say: "is written in {}", rank: 3}
  - {name: version, headers: [version, latest version, current version], say: "is at version {}", rank: 4,
     type: string, format: code}
  - {name: released, takes: date, headers: [release date, published, released], say: "was released on {}", rank: 4}
  - {name: licence, takes: text, headers: [license, licence, licenses], say: "is licensed under {}", rank: 5}
  - {name: dependencies, takes: text, headers: [depends, dependencies, requires], say: "depends on {}", rank: 6}
  - {name: downloads, takes: number, headers: [downloads, total downloads], say: "has been downloaded {} times", rank: 7}
  - {name: updated, takes: date, headers: [last updated, updated], say: "was last updated on {}", rank: 8}
  - website description
examples:
  - row: {package: Tidewatch, version: 2.1.0, license: MIT, author: Ada Quill, downloads: 48200}
    text: >-
      Tidewatch is a software package by Ada Quill. It is at version 2.1.0 and is licensed under
      MIT. The package has been downloaded 48,200 times.
