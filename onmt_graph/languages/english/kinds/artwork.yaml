kind: artwork
called: [work of art, painting, sculpture]
implies: thing single
evidence: [artist medium, artist museum, title artist dimensions, title artist movement, title accession,
  title medium dimensions]
subject: ["{title}", "{name}"]
fields:
  - {name: title, headers: [title, artwork, artwork title, painting, painting name, work, artwork name], type: string}
  - name
  - {name: form, takes: text, headers: [object name, object type, artwork type], title: type, rank: 1, role: kind}
  - {name: artist, takes: text, headers: [artist, artist name, artist display name, painter, sculptor, creator, maker,
     artist s, artist full name, attribution, artists, artist maker], say: "was made by {}", rank: 2, after: "by {}"}
  - {name: year, takes: date, headers: [year, date, year created, date created, creation date, object date,
     creation year, inception, year made, date made, year of creation, completion date, year painted,
     production date], say: "was made in {}", rank: 3}
  - {name: period, takes: text, headers: [date, year, object date, date text, dated, display date, creation date,
     date created], say: "is dated {}", rank: 3}
  - {name: medium, takes: text, headers: [medium, materials, material, technique, made from material, media,
     materials techniques], title: medium, after: "in {lower}", rank: 1}
  - {name: classification, takes: text, headers: [classification, type, category], say: "is listed under {}", rank: 5}
  - {name: movement, takes: text, headers: [movement, art movement, style, school], say: "is associated with {}",
     rank: 5}
  - {name: era, takes: text, headers: [period, era], title: period, rank: 5}
  - {name: culture, takes: text, headers: [culture], title: culture, rank: 5}
  - {name: genre, takes: text, headers: [genre], title: genre, rank: 5}
  - {name: subject_matter, takes: text, headers: [subject, depicts, subject matter], say: "depicts {}", rank: 5}
  - {name: dimensions, takes: text, headers: [dimensions, size, measurements, dimension, size cm], say: "measures {}",
     rank: 4}
  - {name: height, takes: quantity, headers: [height], say: "is {} high", rank: 4}
  - {name: width, takes: quantity, headers: [width], say: "is {} wide", rank: 4}
  - {name: depth, takes: quantity, headers: [depth], say: "is {} deep", rank: 4}
  - {name: museum, takes: text, headers: [museum, gallery, museum name, museum location, held by, owner],
     say: "is held by {}", rank: 6}
  - {name: collection, takes: text, headers: [collection, repository, institution], say: "is held by {}", rank: 6}
  - {name: location, takes: text, headers: [location, current location], say: "is located in {}", rank: 6}
  - {name: department, takes: text, headers: [department], say: "belongs to the {} department", rank: 6}
  - {name: nationality, takes: text, headers: [nationality, artist nationality],
     say: "is by an artist of {} nationality", rank: 5, categories: {(American): American, (French): French,
     (German): German, (British): British, (Dutch): Dutch, (Spanish): Spanish, (Italian): Italian,
     (Japanese): Japanese}}
  - {name: biography, takes: text, headers: [artist bio, artist display bio], say: "is by an artist listed as {}",
     rank: 5}
  - {name: acquired, takes: date, headers: [date acquired, acquisition year, acquisition date, accession year,
     year acquired, acquired], say: "was acquired on {}", rank: 7}
  - {name: credit, takes: text, headers: [credit line, credit], say: "carries the credit “{}”", rank: 8, type: string,
     format: code}
  - {name: on_view, takes: flag, headers: [on view, is on view, on display], say: is on display / is not on display,
     rank: 7}
  - {name: public_domain, takes: flag, headers: [is public domain, public domain],
     say: is in the public domain / is not in the public domain, rank: 8}
  - {name: sale_price, headers: [sale price, sold for, hammer price], say: "sold for {}", rank: 7}
  - {name: value, takes: amount, headers: [estimated value, estimate], say: "is valued at {}", rank: 7}
  - {name: accession, headers: [accession number, object number, inventory number], title: accession number, rank: 9}
  - {name: price, takes: quantity, headers: [price, list price, retail price, cost], say: "costs {}", rank: 7}
  - bare_price
  - {name: status, takes: text, headers: [status, availability], say: "is listed as {lower}", rank: 8,
     categories: {SOLD: sold}}
  - {name: alt, takes: text, headers: [alt text, alt], say: false}
  - description
  - {name: artist_born, takes: date, headers: [artist birth year, artist begin date],
     say: "is by an artist born in {}", rank: 6}
  - {name: inscription, takes: text, headers: [inscription], say: "is inscribed “{}”", rank: 8}
  - {name: highlight, takes: flag, headers: [is highlight],
     say: is a collection highlight / is not a collection highlight, rank: 8}
sentences:
  - say: "It is {height} high and {width} wide[, with a depth of {depth}]."
examples:
  - row: {title: Low Tide at Ashby, artist: Ines Varga, year: 1912, medium: Oil on canvas, height (cm): 61,
      width (cm): 92, museum: Morden Art Gallery}
    text: >-
      Low Tide at Ashby is an artwork in oil on canvas by Ines Varga, made in 1912. It is 61 cm high
      and 92 cm wide. The artwork is held by Morden Art Gallery.
