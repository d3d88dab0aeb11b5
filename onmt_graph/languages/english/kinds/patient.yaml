kind: patient
implies: person
evidence: [id aged, id sex, id born, name aged condition, name admitted discharged, aged sex diagnosis]
subject: ["{name}", "{first} {last}", "Patient {id}", This patient]
fields:
  - {name: name, takes: text, headers: [name, patient name, full name, patient]}
  - first last
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - {name: id, headers: [patient id, patientid, patient number, patient no], say: false, type: string, format: code}
  - {name: condition, takes: text, headers: [medical condition], say: "has the condition {lower}", rank: 3}
  - {name: diagnosis, takes: text, headers: [diagnosis, primary diagnosis, disease],
     say: "has a diagnosis of {lower}", rank: 3}
  - {name: admitted, takes: date, headers: [date of admission, admission date, admit date], say: "was admitted on {}",
     rank: 4}
  - {name: discharged, takes: date, headers: [discharge date, date of discharge], say: "was discharged on {}",
     rank: 4}
  - {name: admission, takes: text, headers: [admission type], title: admission type, rank: 5}
  - {name: hospital, takes: text, headers: [hospital, hospital name], say: "was seen at {}", rank: 4}
  - {name: doctor, takes: text, headers: [doctor, doctor name, physician, attending physician], say: "was seen by {}",
     rank: 4}
  - {name: room, headers: [room number, room], say: "had room {}", rank: 5}
  - {name: medication, takes: text, headers: [medication, medications, drug], say: "was given {}", rank: 5}
  - {name: treatment, takes: text, headers: [treatment], say: "was treated with {lower}", rank: 5}
  - {name: pressure, headers: [blood pressure, bp], say: "has a blood pressure of {}", rank: 6}
  - {name: pulse, takes: amount, headers: [heart rate, pulse], title: heart rate, rank: 6}
  - {name: cholesterol, takes: amount, headers: [cholesterol, chol], title: cholesterol level, rank: 6}
  - {name: glucose, takes: amount, headers: [glucose, glucose level, blood sugar], title: glucose level, rank: 6}
  - {name: insurer, takes: text, headers: [insurance provider, insurer], say: "is insured with {}", rank: 7}
  - {name: bill, takes: amount, headers: [billing amount, bill amount, total bill], say: "was billed {}", rank: 7}
  - aged born height bare_height weight bare_weight bmi smoker blood_type emailed own_phone
sentences:
  - say: "{subject}[, aged {aged},] was admitted[ to {hospital}][ with {condition:lower}][ with a diagnosis of {diagnosis:lower}] {admitted:on}[ and discharged {discharged:on}]."
examples:
  - row: {name: Tom Reed, age: 52, gender: Male, medical condition: Asthma, admission date: 2024-03-05,
      discharge date: 2024-03-08, doctor: Ines Varga}
    text: >-
      Tom Reed, aged 52, was admitted with asthma on 5 March 2024 and discharged on 8 March 2024. He
      was seen by Ines Varga.
