kind: school
called: [high school, primary school, secondary school]
implies: thing single place
evidence: [school_type students, school_type pupils, school_type address, principal students,
  principal pupils, grades students, grades pupils, teachers students, teachers pupils,
  lowest highest, level students address]
fields:
  - {name: name, takes: text, headers: [school name, name, school, establishment name]}
  - {name: inception, takes: date, headers: [inception], say: "was founded on {}", rank: 4}
  - {name: school_type, takes: text, headers: [school type, type of school], before: "{lower}", title: type, rank: 1}
  - {name: type, takes: text, headers: [type, sector, control, funding type], before: "{lower}", title: type, rank: 1}
  - {name: level, takes: text, headers: [level, school level, phase, phase of education, education level], before: "{lower}", title: level, rank: 2}
  - {name: district, takes: text, headers: [school district, district, district name, lea name], say: "belongs to the school district “{}”", rank: 5}
  - address neighbourhood city location county state region country continent postcode founded
  - established built opened renovated
  - {name: grades, takes: text, headers: [grades, grade range, grade span, grades served, grade levels, grades offered, grade levels served], say: "teaches grades {}", rank: 5}
  - {name: lowest, headers: [low grade, lowest grade, grade low], title: lowest grade}
  - {name: highest, headers: [high grade, highest grade, grade high], title: highest grade}
  - {name: ages, takes: text, headers: [age range, ages], say: "takes pupils aged {}", rank: 5}
  - {name: pupils, takes: number, headers: [pupils, number of pupils, total pupils, pupil count, number on roll], say: "has {} pupils", rank: 5}
  - {name: students, takes: number, headers: [students, enrollment, enrolment, total enrollment, total students, number of students, student count, num students, student population, total enrolment, no of students, enrolled students], say: "has {} students", rank: 5}
  - {name: ratio, headers: [student teacher ratio, pupil teacher ratio, student to teacher ratio], say: "has a student–teacher ratio of {}", rank: 6}
  - {name: graduation, takes: amount, headers: [graduation rate, grad rate], title: graduation rate, rank: 7}
  - {name: sat, takes: amount, headers: [average sat score, sat average, sat avg, avg sat, average sat], title: average SAT score, rank: 7}
  - {name: motto, takes: text, headers: [motto], say: "has the motto “{}”", rank: 8}
  - {name: mascot, takes: text, headers: [mascot], title: mascot, rank: 8}
  - {name: teachers, takes: number, headers: [teachers, number of teachers, teacher count, total teachers, fte teachers], say: "has {} teachers", rank: 5}
  - {name: capacity, takes: number, headers: [capacity, school capacity], say: "has {} places", rank: 6}
  - {name: principal, takes: text, headers: [principal, principal name, head teacher, headteacher, head of school], say: "is led by {}", rank: 5}
  - {name: gender, takes: text, headers: [gender], title: intake, rank: 7}
  - {name: religion, takes: text, headers: [religious character, religious affiliation, denomination], title: religious character, rank: 7}
  - {name: ofsted, takes: text, headers: [ofsted rating], say: "is rated {} by Ofsted", rank: 7}
  - {name: charter, takes: flag, headers: [charter, charter school, is charter], say: "is a charter school / is not a charter school", rank: 6}
  - {name: magnet, takes: flag, headers: [magnet, magnet school], say: "is a magnet school / is not a magnet school", rank: 6}
  - {name: boarding, takes: flag, headers: [boarding], say: "takes boarders / takes no boarders", rank: 6}
  - {name: attendance, takes: amount, headers: [attendance rate], title: attendance rate, rank: 7}
  - {name: maths, takes: amount, headers: [average math score, avg math score], title: average maths score, rank: 7}
  - {name: reading, takes: amount, headers: [average reading score, avg reading score], title: average reading score, rank: 7}
  - {name: budget, takes: amount, headers: [budget], title: budget, rank: 7}
  - {name: tuition, takes: amount, headers: [tuition, tuition fee, fees], say: "has tuition fees of {}", rank: 7}
  - {name: school_id, headers: [school id, schoolid], say: false}
  - {name: code, headers: [school code, urn, dbn, school number], title: school code, rank: 9, type: string}
  - latitude longitude coordinates object_id global_id geometry elevation timezone hours phone email
  - website
  - rating reviews
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "It is rated {rating}, based on {reviews} reviews."
  - say: "Its motto is “{motto}”."
  - say: "It teaches grades {lowest} to {highest}."
examples:
  - row: {school name: Elm Grove School, school type: Public, level: Elementary, city: Denby, state: Ohio, enrollment: 412, teachers: 26, principal: Ada Quill}
    text: Elm Grove School is a public elementary school in Denby, Ohio. It has 412 students and 26 teachers. The school is led by Ada Quill.
