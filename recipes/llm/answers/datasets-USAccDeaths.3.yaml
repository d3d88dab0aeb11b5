subject: This month
fields:
  - {name: time, title: month as a decimal year, say: false}
  - {name: year, formula: "int(time)", say: false}
  - {name: value, title: number of accidental deaths}
sentences:
  - when: "round((time - int(time)) * 12) == 0"
    say: "In January {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 1"
    say: "In February {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 2"
    say: "In March {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 3"
    say: "In April {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 4"
    say: "In May {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 5"
    say: "In June {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 6"
    say: "In July {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 7"
    say: "In August {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 8"
    say: "In September {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 9"
    say: "In October {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 10"
    say: "In November {year:raw}, there were {value} accidental deaths in the United States."
  - when: "round((time - int(time)) * 12) == 11"
    say: "In December {year:raw}, there were {value} accidental deaths in the United States."
  - say: "In one month of {year:raw}, there were {value} accidental deaths in the United States."
