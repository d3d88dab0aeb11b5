kind: job
called: [vacancy, job posting, job listing, job opening]
implies: thing single located
evidence: [title posted, title closing, title job_description, title salary_min, title salary_range,
  title company location, title level remote_ratio, heading company posted type, heading company salary_min,
  heading company job_description, title level salary, title company skills, title company salary_text,
  heading company location, heading company skills, heading company salary, heading company salary_text,
  heading company experience_text, heading location salary_text, heading company city type, title company city,
  title company experience_text, title company type,
  id heading department, id heading location, id title status, heading location type salary]
subject: ["{title}", "{heading}", This job]
fields:
  - {name: title, takes: text, headers: [job title, position title, business title, vacancy title, job name, position,
     role, job role, job position, designation]}
  - {name: heading, takes: text, headers: [title]}
  - {name: type, takes: text, headers: [employment type, job type, work type, contract type, formatted work type,
     contract time, job schedule type, type], say: "is {lower}", before: "{lower}", categories: {FT: full-time,
     PT: part-time, CT: contract, FL: freelance, FULL_TIME: full-time, PART_TIME: part-time, full_time: full-time,
     part_time: part-time, Full Time: full-time, Part Time: part-time, fulltime: full-time, parttime: part-time},
     rank: 1}
  - {name: company, takes: text, headers: [company, company name, employer, employer name, organization, organisation,
     hiring company, agency, companies], say: "is with {}", after: "at {}", rank: 2}
  - {name: location, takes: text, headers: [location, locations, work location], role: place, rank: 3}
  - {name: city, takes: text, headers: [city, town], role: place, rank: 3}
  - {name: state, takes: text, headers: [state, province, region], role: place, rank: 5}
  - {name: country, takes: text, headers: [country, job country], role: place, rank: 7}
  - {name: department, takes: text, headers: [department, team, division], say: "is in the {} department",
     after: "in the {} department", rank: 1}
  - {name: category, takes: text, headers: [category, job category, function, job function],
     say: "is in the {lower} category", rank: 4}
  - {name: industry, takes: text, headers: [industry], say: "is in the {lower} industry", rank: 4}
  - {name: sector, takes: text, headers: [sector], say: "is in the {lower} sector", rank: 4}
  - {name: level, takes: text, headers: [experience level, seniority level, seniority, career level, job level, level,
     formatted experience level], say: "is at {lower} level", before: "{lower}-level", rank: 1,
     categories: {EN: entry, MI: mid, SE: senior, EX: executive, Entry level: entry, Entry Level: entry,
     Entry-level: entry, Mid Level: mid, Mid-level: mid, Mid-Senior level: mid-senior, Senior Level: senior,
     Senior-level: senior, Executive-level: executive}}
  - {name: salary, takes: amount, headers: [salary, salary in usd, pay, compensation], say: "pays {}", rank: 5}
  - {name: annual_salary, takes: amount, headers: [annual salary, yearly salary, salary year avg],
     say: "pays {} a year", rank: 5}
  - {name: hourly, takes: amount, headers: [hourly rate, hourly pay, hourly wage], say: "pays {} an hour", rank: 5}
  - {name: salary_text, takes: text, headers: [salary, pay, compensation], say: "pays {}", rank: 5,
     missingValues: ["", NA, N/A, "NULL", None, "-", Not disclosed, Not Disclosed, Not specified, Not Specified,
     Not mentioned, Not Mentioned, Not provided, Not Provided, Not available, Not Available],
     categories: {Competitive: a competitive salary, Negotiable: a negotiable salary}}
  - {name: salary_range, takes: text, headers: [salary range, pay range, salary band], say: "pays {}", rank: 5}
  - {name: estimate, headers: [salary estimate, estimated salary, salary est], say: "has an estimated salary of {}",
     rank: 5}
  - {name: salary_min, takes: amount, headers: [min salary, salary min, minimum salary, salary from,
     salary range from, min amount], say: "pays at least {}", rank: 5}
  - {name: salary_max, takes: amount, headers: [max salary, salary max, maximum salary, salary to, salary range to,
     max amount], say: "pays up to {}", rank: 5}
  - {name: period, takes: text, headers: [pay period, salary period, salary frequency, pay frequency],
     title: pay period, rank: 5}
  - {name: remote, takes: flag, headers: [remote, is remote, remote allowed, telecommuting, work from home,
     remote work, is remote job], say: "can be done remotely / is not remote", rank: 5}
  - {name: arrangement, takes: text, headers: [work mode, workplace type, work setting, remote, work arrangement,
     onsite remote], say: "is {lower}", rank: 5}
  - {name: remote_ratio, takes: number, headers: [remote ratio], title: remote-working ratio, rank: 6}
  - {name: hours, takes: number, headers: [hours per week, weekly hours], say: "involves {} hours a week", rank: 5}
  - {name: years, takes: number, headers: [years of experience, years experience, min years experience,
     experience years], say: "asks for {} of experience", unit: years, rank: 6}
  - {name: experience, takes: quantity, headers: [experience, experience required, required experience],
     say: "asks for {} of experience", rank: 6}
  - {name: experience_text, takes: text, headers: [experience, experience required, required experience,
     experience range], title: required experience, rank: 6}
  - {name: education, takes: text, headers: [education, required education, qualifications, qualification,
     education level], title: required qualification, rank: 6}
  - {name: skills, takes: text, headers: [skills, required skills, key skills, skills required, skill, tech stack,
     technologies],
     say: "calls for skills in {}", type: list, delimiter: "|;,", rank: 6}
  - {name: benefits, takes: text, headers: [benefits, perks], say: "offers {lower}", rank: 7}
  - {name: openings, takes: number, headers: [openings, vacancies, number of positions, of positions, positions],
     say: "has {} openings", rank: 7}
  - {name: applicants, takes: number, headers: [applicants, applications, applies, number of applicants],
     say: "has {} applicants", categories: {0: "no"}, rank: 7}
  - {name: company_size, headers: [company size], title: company size, categories: {S: small, M: medium, L: large},
     rank: 7}
  - {name: work_year, takes: date, headers: [work year], say: "is recorded for {}", rank: 7}
  - {name: company_location, takes: text, headers: [company location], say: "is with a company based in {}", rank: 6}
  - {name: posted, takes: date, headers: [date posted, posted date, posted, posting date, posted on, job posting date,
     posted at, job posted date, post date, published date, listed date], say: "was posted on {}", rank: 8}
  - {name: closing, takes: date, headers: [closing date, application deadline, deadline, apply by, post until],
     say: "closes to applications on {}", rank: 8}
  - {name: job_description, takes: text, headers: [job description, job summary], format: prose, role: prose}
  - description
  - {name: converted, takes: amount, headers: [salary, salary in usd], say: "pays the equivalent of {}", rank: 5}
  - {name: residence, takes: text, headers: [employee residence], say: "is held by someone living in {}", rank: 6}
  - {name: company_rating, takes: number, headers: [company rating, rating], title: company rating, rank: 7}
  - {name: views, takes: number, headers: [views], say: "has had {} views", rank: 8}
  - {name: portal, takes: text, headers: [job portal, job via, job board], say: "is advertised on {}", rank: 8}
  - {name: contact, takes: text, headers: [contact person, recruiter, hiring manager], title: contact, rank: 8}
  - {name: posted_text, takes: text, headers: [date posted, posted, posted date, posted on, posted time, time posted],
     say: "was posted {lower}", rank: 8}
  - {name: requirements, takes: text, headers: [requirements], say: "lists these requirements: {}", rank: 8}
  - {name: stipend, headers: [stipend], say: "has a stipend of {}", rank: 5}
  - {name: source, takes: text, headers: [source, platform], say: "is listed on {}", rank: 8}
  - {name: id, headers: [job id, vacancy id, requisition id], say: false}
  - {name: status, takes: text, headers: [status, job status], say: "is listed as {lower}", rank: 8}
sentences:
  - when: "location in ('Remote', 'remote', 'Work From Home', 'Work from home')"
    say: "{subject} is a remote[ {type:lower}] job[ at {company}]."
  - when: "location in ('Hybrid', 'Islandwide', 'Nationwide', 'Worldwide', 'Anywhere', 'Multiple Locations')"
    say: "{subject} is a[ {type:lower}] job[ at {company}], with its location given as “{location}”."
  - when: "f'{experience_text}'.lower() in ('entry', 'junior', 'mid', 'senior')"
    say: "It is a {experience_text:lower}-level position."
    rank: 4
  - when: "f'{experience_text}'.endswith(('Yrs', 'yrs', 'Years', 'years'))"
    say: "It asks for {experience_text} of experience."
  - say: "It pays between {salary_min} and {salary_max}."
  - when: "salary == converted"
    say: "It paid {salary} in {work_year}."
  - say: "It paid {salary}[ ({converted})] in {work_year}."
  - say: "The employer is based in {company_location:the}[, and its size is {company_size:lower}][, while the employee lives in {residence:the}]."
    rank: 7
examples:
  - row: {job title: Data Analyst, company: Norlight, location: Leeds, job type: Full-time, min salary: £32000,
      max salary: £38000, date posted: 2024-03-05}
    text: >-
      Data Analyst is a full-time job at Norlight in Leeds, posted on 5 March 2024. It pays between
      £32,000 and £38,000.
