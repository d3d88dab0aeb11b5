kind: student
called: [pupil, learner]
implies: person
evidence: [id gpa, id major, id sex, id aged, id attendance, id maths, first last gpa, first last major,
  sex maths reading, name maths english, sex study_hours, study_hours attendance, study_hours exam,
  name maths science, name maths physics, id grade, id first last, name gpa, name cgpa, name major year,
  name maths reading, study_hours marks, daily_hours exam, id attendance_rate, study_hours attendance_rate,
  name marks, name aged grade, name aged major, name subject_name score, name subject_name grade, name major grade,
  name major semester, id name, name grade attendance, name grade attendance_rate, name class section]
subject: ["{name}", "{first}[ {middle}] {last}", "Student {id}", This student]
fields:
  - {name: name, takes: text, headers: [name, student name, full name, pupil name, student]}
  - middle first last
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - {name: id, headers: [student id, studentid, student number, student no, roll no, roll number, pupil id, rollno,
     roll, enrollment no, registration number, admission no], say: false, type: string, format: code}
  - {name: school, takes: text, headers: [school, school name, university, college, institution], say: "attends {}",
     rank: 2}
  - {name: major, takes: text, headers: [major, field of study, course, programme, program, degree program,
     subject area, course name], say: "studies {}", rank: 2}
  - {name: branch, takes: text, headers: [branch, stream], say: "studies {}", rank: 2}
  - {name: department, takes: text, headers: [department, faculty], say: "is in the {} department", rank: 3}
  - {name: year, takes: number, headers: [year of study, study year, year group, year], say: "is in year {}", rank: 3}
  - {name: grade_level, takes: number, headers: [grade level], say: "is in grade {}", rank: 3}
  - {name: class, headers: [class, form], say: "is in class {}", rank: 3}
  - {name: section, headers: [section], say: "is in section {}", rank: 3}
  - {name: enrolled, takes: date, headers: [enrollment date, enrolment date, enrollment year, enrolment year,
     admission date, admission year, date of admission, date enrolled], say: "enrolled on {}", rank: 4}
  - {name: graduation, takes: date, headers: [graduation year, graduation date], say: "has a graduation date of {}",
     rank: 7}
  - {name: gpa, takes: number, headers: [gpa, grade point average], title: GPA, rank: 5}
  - {name: cgpa, takes: number, headers: [cgpa], title: CGPA, rank: 5}
  - {name: maths, takes: amount, headers: [math score, maths score, math, maths, mathematics, math marks, maths marks,
     mathematics score, math grade], say: "scored {} in maths", rank: 5}
  - {name: reading, takes: amount, headers: [reading score, reading], say: "scored {} in reading", rank: 5}
  - {name: writing, takes: amount, headers: [writing score, writing], say: "scored {} in writing", rank: 5}
  - {name: english, takes: amount, headers: [english score, english, english marks], say: "scored {} in English",
     rank: 5}
  - {name: science, takes: amount, headers: [science score, science, science marks], say: "scored {} in science",
     rank: 5}
  - {name: physics, takes: amount, headers: [physics score, physics, physics marks], say: "scored {} in physics",
     rank: 5}
  - {name: chemistry, takes: amount, headers: [chemistry score, chemistry, chemistry marks],
     say: "scored {} in chemistry", rank: 5}
  - {name: biology, takes: amount, headers: [biology score, biology], say: "scored {} in biology", rank: 5}
  - {name: history, takes: amount, headers: [history score, history], say: "scored {} in history", rank: 5}
  - {name: midterm, takes: amount, headers: [midterm score, midterm], say: "scored {} in the midterm", rank: 5}
  - {name: exam, takes: amount, headers: [exam score, final exam score, final exam, exam marks, final score,
     final marks], say: "scored {} in the exam", rank: 5}
  - {name: previous, takes: amount, headers: [previous scores, previous score, previous grade], title: previous score,
     rank: 5}
  - {name: grade, headers: [final grade, grade, letter grade, overall grade], say: "has a grade of {}", rank: 6}
  - {name: credits, takes: number, headers: [credits, credits earned, credits completed], say: "has {} credits",
     rank: 6}
  - {name: attendance_rate, takes: quantity, headers: [attendance, attendance rate, attendance percentage],
     say: "has {} attendance", rank: 6}
  - {name: attendance, takes: amount, headers: [attendance, attendance rate, attendance percentage, attendance pct,
     attendance percent], title: attendance figure, rank: 6}
  - {name: absences, takes: number, headers: [absences, absence days, number of absences, days absent],
     say: "has {} absences", categories: {0: "no"}, rank: 6}
  - {name: study_hours, takes: number, headers: [hours studied, study hours], say: "studied for {} hours", rank: 6}
  - {name: weekly_hours, takes: number, headers: [study hours per week, weekly study hours, weekly self study hours],
     say: "studies for {} hours a week", rank: 6}
  - {name: daily_hours, takes: number, headers: [study hours per day, daily study hours],
     say: "studies for {} hours a day", rank: 6}
  - {name: sleep, takes: number, headers: [sleep hours, hours of sleep], say: "sleeps for {} hours", rank: 6}
  - {name: preparation, takes: text, headers: [test preparation course, test preparation, test prep],
     say: "has {} test preparation course", categories: {none: taken no, completed: completed a}, missingValues: [""],
     rank: 6}
  - {name: parents, takes: text, headers: [parental level of education, parental education, parent education,
     parental education level], say: "has parents whose level of education is {lower}", rank: 7}
  - {name: lunch, takes: text, headers: [lunch, lunch type], say: "gets a {} lunch", rank: 7}
  - {name: ethnicity, takes: text, headers: [race ethnicity, ethnicity, ethnic group], title: ethnicity, rank: 7}
  - {name: activities, takes: flag, headers: [extracurricular activities, extracurricular, activities],
     say: "takes part in extracurricular activities / takes no part in extracurricular activities", rank: 7}
  - {name: job, takes: flag, headers: [part time job], say: "has a part-time job / has no part-time job", rank: 7}
  - {name: internet, takes: flag, headers: [internet access, internet],
     say: "has internet access / has no internet access", rank: 7}
  - {name: scholarship, takes: flag, headers: [scholarship, scholarship holder],
     say: "holds a scholarship / holds no scholarship", rank: 7}
  - {name: adviser, takes: text, headers: [advisor, adviser, tutor], say: "is advised by {}", rank: 7}
  - aged age_group born birthplace hometown marital children education emailed own_phone mobile
  - {name: computing, takes: amount, headers: [computer, computer science, computer score, computing],
     say: "scored {} in computing", rank: 5}
  - {name: geography, takes: amount, headers: [geography score, geography], say: "scored {} in geography", rank: 5}
  - {name: social, takes: amount, headers: [social studies, social science], say: "scored {} in social studies",
     rank: 5}
  - {name: subject_name, takes: text, headers: [subject], say: "takes {}", rank: 3}
  - {name: marks, takes: amount, headers: [marks, marks obtained], say: "has a mark of {}", rank: 5}
  - {name: score, takes: amount, headers: [score, test score], say: "scored {}", rank: 5}
  - {name: total, takes: amount, headers: [total, total marks, total score], title: total, rank: 6}
  - {name: average, takes: amount, headers: [average, average score, average marks], title: average, rank: 6}
  - {name: percentage, takes: amount, headers: [percentage], title: percentage, rank: 6}
  - {name: assignments, takes: amount, headers: [assignment score, assignments avg, assignment marks],
     title: assignment score, rank: 6}
  - {name: quiz, takes: amount, headers: [quiz score, quizzes avg], title: quiz score, rank: 6}
  - {name: semester, takes: number, headers: [semester], say: "is in semester {}", rank: 3}
  - {name: standing, takes: text, headers: [year, class year, academic year, class level], title: year, rank: 4}
  - {name: passed, takes: flag, headers: [passed, pass], say: "passed / did not pass", rank: 7}
  - {name: tutoring, takes: flag, headers: [tutoring], say: "receives tutoring / receives no tutoring", rank: 7}
  - {name: guardian, takes: text, headers: [guardian, guardian name, parent name], title: guardian, rank: 8}
  - {name: city, takes: text, headers: [city, town], say: "is based in {}", rank: 4}
sentences:
  - say: "{subject}[, aged {aged},] studies {major}[ at {school}][ and has a GPA of {gpa}]."
  - say: "{subject}[, aged {aged},] attends {school}[ and has a GPA of {gpa}]."
  - say: "{subject}[, aged {aged},] is in class {class}[, section {section}][, and has a mark of {marks}]."
  - say: "{subject}[, aged {aged},] scored {score} in {subject_name}[, with a grade of {grade}]."
  - say: "{subject}[, aged {aged},] has a mark of {marks} in {subject_name}[ and a grade of {grade}]."
  - say: "{subject}[, aged {aged},] has a grade of {grade} in {subject_name}."
  - say: "{subject} scored {maths} in maths, {reading} in reading and {writing} in writing."
  - say: "{subject} scored {maths} in maths[, {science} in science][, {physics} in physics][, {chemistry} in chemistry][, {biology} in biology][, {history} in history][, {geography} in geography][, {social} in social studies][, {computing} in computing] and {english} in English."
  - say: "{subject} scored {maths} in maths, {physics} in physics and {chemistry} in chemistry."
examples:
  - row: {name: Mara Lind, gender: F, age: 20, major: Geology, gpa: 3.6, credits: 84}
    text: >-
      Mara Lind, aged 20, studies Geology and has a GPA of 3.6. She has 84 credits.
