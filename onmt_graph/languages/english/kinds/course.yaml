kind: course
called: [online course, training course]
implies: thing single
evidence: [course instructor, course credits, course level, course provider, course lectures, course students,
  course code, course department, title instructor credits, title instructor level, title instructor students,
  title instructor duration, title code credits, title lectures, title instructor rating, title instructor price,
  title instructor bare_price, title instructor duration_text, title credits department, title credits prerequisites,
  course duration, course duration_text, course rating]
subject: ["{course}", "{title}"]
fields:
  - {name: course, takes: text, headers: [course title, course name, module title, module name]}
  - {name: title, takes: text, headers: [title, name, course, module, subject name]}
  - {name: level, takes: text, headers: [level, difficulty, difficulty level, course difficulty, course level,
     skill level, course difficulty level, levels, instructional level], say: "is at {lower} level", rank: 4,
     categories: {Beginner Level: beginner, Intermediate Level: intermediate, Expert Level: expert}}
  - {name: topic, takes: text, headers: [subject, topic, category, subject area, course subject, discipline,
     course category, field, area, sub category], say: "covers {}", rank: 2, after: "in {}"}
  - {name: provider, takes: text, headers: [provider, institution, university, organization, organisation,
     course organization, offered by, partner, school, course provider, university name, course university, institute,
     educator, company, course by, institution name], say: "is offered by {}", rank: 3}
  - {name: department, takes: text, headers: [department, dept, faculty, department name],
     say: "is run by the {} department", rank: 3}
  - {name: instructor, takes: text, headers: [instructor, instructors, instructor name, teacher, lecturer, professor,
     tutor, taught by, trainer, faculty name, teacher name, instructor s, instructors name, course instructor,
     created by], say: "is taught by {}", rank: 3}
  - {name: platform, takes: text, headers: [platform, site], say: "is available on {}", rank: 4}
  - {name: credits, takes: number, headers: [credits, credit, credit points, units], say: "is worth {} credits",
     rank: 4}
  - {name: credit_hours, takes: number, headers: [credit hours], say: "carries {} credit hours", rank: 4}
  - {name: ects, takes: number, headers: [ects, ects credits], say: "is worth {} ECTS credits", rank: 4}
  - {name: term, takes: text, headers: [semester, term, term name], say: "runs in {}", rank: 5,
     categories: {Fall: the fall, Autumn: the autumn, Spring: the spring, Summer: the summer, Winter: the winter}}
  - {name: term_number, takes: number, headers: [semester], say: "runs in semester {}", rank: 5}
  - {name: starts, takes: date, headers: [start date, starts, launch date], say: "has a start date of {}", rank: 5}
  - {name: ends, takes: date, headers: [end date, ends], say: "has an end date of {}", rank: 5}
  - {name: published, takes: date, headers: [published timestamp, published, published date, published time],
     say: "was published on {}", rank: 8}
  - {name: days, takes: text, headers: [days, meeting days, day], say: "meets on {}", rank: 5}
  - {name: time, takes: text, headers: [time, meeting time, schedule, meeting pattern, timing, timings],
     say: "is scheduled for {}", rank: 5}
  - {name: room, headers: [room, classroom], say: "is held in room {}", rank: 5}
  - {name: campus, takes: text, headers: [campus, location], title: location, rank: 5}
  - {name: mode, takes: text, headers: [mode, delivery mode, delivery, format, study mode], title: mode of study,
     rank: 5}
  - {name: duration, takes: quantity, headers: [duration, content duration, length, course duration, course length,
     estimated time, time to complete, course time], say: "lasts {}", rank: 5}
  - {name: duration_text, takes: text, headers: [duration, content duration, length, course duration, course length,
     estimated time, time to complete, course time], say: "lasts {}", rank: 5}
  - {name: bare_duration, takes: number, headers: [duration, content duration, length], title: duration, rank: 5}
  - {name: hours, takes: number, headers: [hours, total hours], say: "takes {} hours", rank: 5}
  - {name: lectures, takes: number, headers: [num lectures, lectures, number of lectures, num published lectures],
     say: "has {} lectures", rank: 5}
  - {name: lessons, takes: number, headers: [lessons, number of lessons], say: "has {} lessons", rank: 5}
  - {name: language, takes: text, headers: [language], say: "is taught in {}", rank: 5}
  - {name: prerequisites, takes: text, headers: [prerequisites, prerequisite, prereqs, prereq], say: "requires {}",
     rank: 6}
  - {name: skills, takes: text, headers: [skills, skills gained, course skills, skills covered, associated skills],
     say: "teaches {}", rank: 6, delimiter: "|;,"}
  - {name: certificate, takes: text, headers: [certificate type, course certificate type],
     say: "leads to a {lower} certificate", rank: 6, categories: {COURSE: course, SPECIALIZATION: specialization,
     PROFESSIONAL CERTIFICATE: professional, Professional Certificate: professional}}
  - {name: has_certificate, takes: flag, headers: [certificate, has certificate],
     say: comes with a certificate / comes with no certificate, rank: 6}
  - {name: students, headers: [enrolled, students enrolled, enrollment, enrolment, course students enrolled, students,
     num students, enrollments, enrolled count, total students, number of students, enrolled students,
     number of enrollments, participants, learners, total enrollment], say: "has {} students enrolled", rank: 6}
  - {name: subscribers, takes: number, headers: [num subscribers, subscribers], say: "has {} subscribers", rank: 6}
  - {name: capacity, takes: number, headers: [capacity, seats, max enrollment, places], say: "has {} places", rank: 6}
  - {name: paid, takes: flag, headers: [is paid, paid], say: is a paid course / is free, rank: 7}
  - {name: code, headers: [course code, module code, course number, code, subject code], say: "has the code {}",
     rank: 9}
  - {name: key, headers: [course id], say: false}
  - average
  - {name: rating, takes: number, headers: [rating, user rating, star rating, stars, course rating, ratings,
     course ratings], title: rating, rank: 7}
  - {name: ratings, takes: number, headers: [ratings count, rating count, num ratings, number of ratings,
     no of ratings, total ratings, user rating count, rating count tot, votes, num votes], say: "has {}", rank: 7,
     unit: ratings}
  - {name: reviews, takes: number, headers: [reviews, review count, reviews count, num reviews, number of reviews,
     no of reviews, total reviews, text reviews count], say: "has {}", rank: 7, unit: reviews}
  - {name: price, takes: quantity, headers: [price, fee, course fee, tuition, cost], say: "costs {}", rank: 7}
  - {name: bare_price, takes: number, headers: [price, fee, course fee, tuition, cost], say: "is priced at {}",
     rank: 7}
  - {name: summary, takes: text, headers: [description, course description, summary], format: prose, role: prose}
  - {name: level_number, takes: number, headers: [level, course level], say: "is at level {}", rank: 4}
  - {name: effort, takes: text, headers: [effort, course effort, weekly effort], say: "calls for {}", rank: 5}
  - {name: weeks, takes: number, headers: [weeks, number of weeks], say: "lasts {}", rank: 5, unit: weeks}
  - {name: subtitles, takes: text, headers: [subtitles, subtitle languages], say: "has subtitles in {}", rank: 6}
  - {name: section, headers: [section], say: "is listed as section {}", rank: 8}
sentences:
  - say: "{course}[ ({code})] is a[ {credits}-credit] course[ in {topic}][ from {provider:the}][ in the {department} department][ taught by {instructor}]."
  - say: "{title}[ ({code})] is a[ {credits}-credit] course[ in {topic}][ from {provider:the}][ in the {department} department][ taught by {instructor}]."
  - say: "It has {students} students enrolled for {capacity} places."
  - when: paid
    say: "It is priced at {bare_price}."
  - when: paid
    say: "It costs {price}."
  - when: not paid and bare_price == 0
    say: "It is free."
  - say: "It has an average rating of {average} from {ratings}[, with {reviews}]."
  - say: "It is rated {rating} from {ratings}[, with {reviews}]."
  - say: "It has a rating of {rating} and {reviews}."
  - when: level == 'All Levels'
    say: "It is open to all levels."
examples:
  - row: {course title: Reading Old Maps, subject: Geography, instructor: Mira Osei, level: Beginner, credits: 10,
      duration: 8 weeks}
    text: >-
      Reading Old Maps is a 10-credit course in Geography taught by Mira Osei. It is at beginner
      level and lasts 8 weeks.
