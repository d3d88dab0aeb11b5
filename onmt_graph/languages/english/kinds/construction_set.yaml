kind: construction set
called: [lego set]
implies: thing single
evidence: [name pieces theme, name pieces minifigures, name pieces number year]
fields:
  - {name: name, takes: text, headers: [set name, name], type: string}
  - {name: pieces, takes: number, headers: [pieces, num parts, piece count, parts, number of pieces, num pieces],
     say: "has {} pieces", before: "{}-piece", rank: 1}
  - {name: theme, takes: text, headers: [theme, theme name], say: "belongs to the {} theme", after: "in the {} theme",
     rank: 2}
  - {name: year, takes: date, headers: [year, release year, year released], say: "was released in {}", rank: 3}
  - {name: subtheme, takes: text, headers: [subtheme, sub theme], say: "belongs to the {} subtheme", rank: 4}
  - {name: minifigures, takes: number, headers: [minifigs, minifigures], say: "includes {}", rank: 5, unit: minifigures}
  - {name: ages, takes: text, headers: [ages, age range], say: "is for ages {}", rank: 5}
  - {name: age, takes: number, headers: [agerange min, min age, minimum age], say: "is for ages {} and up", rank: 5}
  - {name: price, takes: amount, headers: [price, list price, retail price, us retail price], say: "is priced at {}",
     rank: 6}
  - {name: number, headers: [set num, set number, set id, set no], title: set number, rank: 9, format: code}
  - {name: theme_id, headers: [theme id], say: false}
  - rating reviews
examples:
  - row: {set num: 4410-1, name: Harbour Crane, year: 2012, theme: Town, num parts: 412}
    text: >-
      Harbour Crane is a 412-piece construction set in the Town theme, released in 2012. Its set
      number is 4410-1.
