kind: university
called: [college, higher education institution]
implies: thing single place
evidence: [acceptance tuition, acceptance students, acceptance undergraduates,
  undergraduates postgraduates, undergraduates tuition, endowment students, world_rank teaching,
  world_rank research, world_rank students, faculty_ratio students, in_state out_of_state,
  world_rank national_rank, early_pay mid_pay, academic employer, education alumni, acceptance sat,
  applications accepted enrolled, tuition board, graduation faculty_ratio]
subject: ["{university}", "{name}"]
fields:
  - {name: university, takes: text, headers: [university, university name]}
  - {name: name, takes: text, headers: [name, college, college name, institution, institution name, instnm, school name, school, institute, institute name]}
  - {name: noun, role: kind, type: string, rank: 1, formula: "'' if 'universi' in name.lower() else 'college' if name.lower().endswith('college') else 'higher education institution'"}
  - {name: inception, takes: date, headers: [inception], say: "was founded on {}", rank: 4}
  - {name: type, takes: text, headers: [type, control, public private, private public, public or private, control type, sector, institution type], before: "{lower}", title: type, categories: {For Profit: for-profit}}
  - {name: length, takes: text, headers: [degree length], before: "{}", title: degree length, categories: {2 Year: two-year, 4 Year: four-year}}
  - {name: abbreviation, takes: text, headers: [stabbr, state or country], role: place, rank: 5}
  - {name: private, takes: flag, headers: [private, is private], say: "is private / is not private", rank: 4}
  - address neighbourhood city location county state region country continent postcode founded
  - {name: established, headers: [established, established since, established in, year established, established year, establishment year, year of establishment, estd], say: "was established on {}", rank: 4}
  - built opened renovated rating reviews
  - {name: undergraduates, takes: number, headers: [undergraduates, undergraduate enrollment, undergrad enrollment, undergraduate students, ugds, undergrads, undergraduate population, undergrad population], say: "has {} undergraduates", rank: 5}
  - {name: second_state, takes: text, headers: [state code], say: false}
  - {name: postgraduates, takes: number, headers: [postgraduates, graduate students, graduate enrollment, postgraduate students], say: "has {} postgraduates", rank: 5}
  - {name: students, takes: number, headers: [students, enrollment, enrolment, total enrollment, student enrollment, total students, number of students, student count, num students, student population, total enrolment, no of students, no of student, number of student, enrollment total, stats number students], say: "has {} students", rank: 5}
  - {name: student_range, takes: text, headers: [student enrollment, enrollment, enrolment, students], title: enrolment, rank: 5}
  - {name: satisfaction, takes: amount, headers: [student satisfaction], title: student satisfaction score, rank: 7}
  - {name: ratio, headers: [student teacher ratio, pupil teacher ratio, student to teacher ratio], say: "has a student–teacher ratio of {}", rank: 6}
  - {name: graduation, takes: amount, headers: [graduation rate, grad rate], title: graduation rate, rank: 7}
  - {name: sat, takes: amount, headers: [average sat score, sat average, sat avg, avg sat, average sat], title: average SAT score, rank: 7}
  - {name: motto, takes: text, headers: [motto], say: "has the motto “{}”", rank: 8}
  - {name: mascot, takes: text, headers: [mascot], title: mascot, rank: 8}
  - {name: faculty, takes: number, headers: [faculty, academic staff, faculty count, number of faculty], say: "has {} academic staff", rank: 5}
  - {name: faculty_ratio, headers: [student faculty ratio, student staff ratio, student to faculty ratio, s f ratio, no of student per staff, stats student staff ratio, no of students per staff, students per staff], say: "has a student–staff ratio of {}", rank: 6}
  - {name: international, takes: amount, headers: [international students, intl students, international student, stats pc intl students], title: international student figure, rank: 6}
  - {name: acceptance, takes: amount, headers: [acceptance rate, admission rate, admit rate, adm rate, admissions rate], title: acceptance rate, rank: 6}
  - {name: applications, takes: number, headers: [applications, applicants, apps], say: "received {} applications", rank: 6}
  - {name: tuition, takes: amount, headers: [tuition, tuition fee, tuition fees, tuition and fees, annual tuition], say: "has tuition fees of {}", rank: 7}
  - {name: in_state, takes: amount, headers: [in state tuition, tuition in state], say: "charges {} for in-state tuition", rank: 7}
  - {name: out_of_state, takes: amount, headers: [out of state tuition, tuition out of state, outstate], say: "charges {} for out-of-state tuition", rank: 7}
  - {name: board, takes: amount, headers: [room and board, room board], say: "charges {} for room and board", rank: 7}
  - {name: in_state_total, takes: amount, headers: [in state total], title: total in-state cost, rank: 7}
  - {name: out_of_state_total, takes: amount, headers: [out of state total], title: total out-of-state cost, rank: 7}
  - {name: early_pay, takes: amount, headers: [early career pay, starting median salary, starting salary, early career salary], title: early-career pay figure, rank: 7}
  - {name: mid_pay, takes: amount, headers: [mid career pay, mid career median salary, mid career salary], title: mid-career pay figure, rank: 7}
  - {name: domain, takes: text, headers: [domains, domain], title: domain, rank: 9}
  - {name: endowment, takes: amount, headers: [endowment], title: endowment, rank: 7}
  - {name: president, takes: text, headers: [president, vice chancellor, rector], say: "is led by {}", rank: 5}
  - {name: campus, takes: text, headers: [campus setting, setting, campus type], say: "has a {} campus", rank: 6}
  - {name: world_rank, headers: [world rank, world ranking, global rank, global ranking, qs rank, university rank], say: "is ranked number {} in the world", rank: 4}
  - {name: national_rank, headers: [national rank, national ranking, country rank], say: "is ranked number {} nationally", rank: 4}
  - {name: uk_rank, takes: number, headers: [uk rank, uk ranking], say: "is ranked number {} in the UK", rank: 4}
  - {name: us_rank, takes: number, headers: [us rank, us ranking], say: "is ranked number {} in the US", rank: 4}
  - {name: rank, headers: [rank, ranking], say: "is ranked number {}", rank: 4}
  - {name: score, takes: amount, headers: [overall score, total score, score, scores overall, overall], title: overall score, rank: 7}
  - {name: teaching, takes: number, headers: [teaching, teaching score, scores teaching], title: teaching score, rank: 7}
  - {name: research, takes: number, headers: [research, research score, scores research, research environment], title: research score, rank: 7}
  - {name: citations, takes: number, headers: [citations score, citations, scores citations], title: citations figure, rank: 7}
  - {name: academic, takes: number, headers: [academic reputation, academic reputation score, ar score], title: academic reputation score, rank: 7}
  - {name: employer, takes: number, headers: [employer reputation, employer reputation score, er score], title: employer reputation score, rank: 7}
  - {name: education, takes: number, headers: [quality of education], title: quality of education figure, rank: 7}
  - {name: alumni, takes: number, headers: [alumni employment], title: alumni employment figure, rank: 7}
  - {name: year, takes: date, headers: [year], say: "is listed for {}", rank: 8}
  - latitude longitude coordinates object_id global_id geometry elevation timezone hours phone email
  - website
  - {name: accepted, takes: number, headers: [accept, accepted, admitted, admissions], say: "accepted {} applicants", rank: 6}
  - {name: enrolled, takes: number, headers: [enroll, enrolled], say: "enrolled {} students", rank: 6}
  - {name: retention, takes: amount, headers: [retention rate], title: retention rate, rank: 7}
  - {name: act, takes: amount, headers: [act avg, average act, act average], title: average ACT score, rank: 7}
  - {name: outlook, takes: number, headers: [international outlook, international, international outlook score, scores international outlook], title: international outlook score, rank: 7}
  - {name: income, takes: number, headers: [industry income, industry income score, scores industry income, income], title: income figure, rank: 7}
  - {name: faculty_quality, takes: number, headers: [quality of faculty], title: quality of faculty figure, rank: 7}
  - {name: publications, takes: number, headers: [publications], title: publications figure, rank: 7}
  - {name: influence, takes: number, headers: [influence], title: influence figure, rank: 7}
  - {name: impact, takes: number, headers: [broad impact], title: broad impact figure, rank: 7}
  - {name: patents, takes: number, headers: [patents], title: patents figure, rank: 7}
  - {name: sex_ratio, takes: text, headers: [female male ratio, stats female male ratio], title: female-to-male ratio, rank: 7, type: string}
  - {name: stem, takes: amount, headers: [stem, stem percent], title: share in STEM, rank: 7}
  - {name: meaning, takes: amount, headers: [make world better, make world better percent], title: “make the world better” figure, rank: 8}
  - {name: fees, takes: amount, headers: [fees, fee, total fees], say: "has fees of {}", rank: 7}
  - {name: campuses, takes: text, headers: [campuses], say: "teaches at {}", rank: 5}
  - {name: courses, takes: text, headers: [courses, courses offered, programs, programmes], say: "offers {}", rank: 5}
  - {name: affiliation, takes: text, headers: [affiliated to, affiliated university], say: "is affiliated to {}", rank: 5}
  - {name: accreditation, takes: text, headers: [accreditation], title: accreditation, rank: 6}
  - {name: recognised, takes: flag, headers: [recognized, recognised, recognized university], say: "is recognised / is not recognised", rank: 6}
  - {name: distance, takes: flag, headers: [distance education, distance learning], say: "offers distance learning / does not offer distance learning", rank: 6}
sentences:
  - say: "It is ranked number {world_rank} in the world[ and number {national_rank} nationally][ and number {uk_rank} in the UK][ and number {us_rank} in the US][ for {year}][, with an overall score of {score}]."
  - say: "Its tuition is {in_state} for in-state students and {out_of_state} for out-of-state students[, and room and board costs {board}]."
  - say: "The total cost is {in_state_total} in state and {out_of_state_total} out of state."
    rank: 8
  - say: "It scores {teaching} for teaching and {research} for research[, with {citations} for citations][, {income} for income][ and {outlook} for international outlook]."
  - say: "Its figures are {education} for quality of education[, {faculty_quality} for quality of faculty] and {alumni} for alumni employment."
  - say: "In research, its figures are {publications} for publications[, {influence} for influence][, {impact} for broad impact][, {patents} for patents] and {citations} for citations."
    rank: 8
  - say: "It scores {academic} for academic reputation and {employer} for employer reputation."
  - say: "Pay is {early_pay} in early career and {mid_pay} in mid-career."
    rank: 7
  - say: "Its motto is “{motto}”."
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {university: Norwood University, type: Private, city: Norwood, state: Maine, founded: 1868, students: 9400, acceptance rate: "31%", tuition: "$41,200"}
    text: >-
      Norwood University is a private university in Norwood, Maine, founded in 1868. It has 9,400
      students, an acceptance rate of 31% and tuition fees of $41,200.
