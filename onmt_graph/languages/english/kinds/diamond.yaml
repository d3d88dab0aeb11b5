kind: diamond
implies: thing single
evidence: [carat clarity, carat cut colour]
subject: ["{name}", This stone]
fields:
  - {name: name, takes: text, headers: [name, title, product name]}
  - {name: carat, takes: number, headers: [carat, carats, carat weight, carat size], say: "weighs {} carats",
     before: "{}-carat", rank: 1}
  - {name: shape, takes: text, headers: [shape], say: "has a {} shape", rank: 3}
  - {name: cut, takes: text, headers: [cut, cut grade, cut quality], title: cut, rank: 3}
  - {name: colour, takes: text, headers: [color, colour, color grade, colour grade], title: colour grade, rank: 3}
  - {name: clarity, takes: text, headers: [clarity, clarity grade], title: clarity grade, rank: 3}
  - {name: polish, takes: text, headers: [polish], say: "is graded {} for polish", rank: 4}
  - {name: symmetry, takes: text, headers: [symmetry], say: "is graded {} for symmetry", rank: 4}
  - {name: report, takes: text, headers: [report, certification, lab, certificate], say: "is certified by {}",
     rank: 7}
  - {name: x, takes: amount, headers: [x, length]}
  - {name: y, takes: amount, headers: [y, width]}
  - {name: z, takes: amount, headers: [z, height]}
  - {name: depth, takes: amount, headers: [depth, depth percent, depth pct], title: depth, rank: 6}
  - {name: table, takes: amount, headers: [table, table percent, table pct], title: table, rank: 6}
  - price
sentences:
  - say: "It is graded {cut} for cut, {colour} for colour and {clarity} for clarity."
  - say: "It measures {x} × {y} × {z}[, with a depth figure of {depth} and a table figure of {table}]."
examples:
  - row: {carat: 0.7, cut: Very Good, color: F, clarity: VS1, price: $2850}
    text: >-
      This stone is a 0.7-carat diamond priced at $2,850. It is graded Very Good for cut, F for
      colour and VS1 for clarity.
