subject: "{month} {year}"
fields:
  - {name: time, title: month as a decimal year, say: false}
  - {name: year, formula: "int(time + 0.01)", say: false}
  - name: month
    formula: "int(round((time - int(time + 0.01)) * 12)) + 1"
    categories: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September, 10: October, 11: November, 12: December}
    say: false
  - {name: value, title: number of accidental deaths}
sentences:
  - say:
      - "In {month} {year:raw}, there were {value} accidental deaths in the United States."
      - "Accidental deaths in the United States totalled {value} in {month} {year:raw}."
