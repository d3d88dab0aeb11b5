kind: employee
called: [staff member, worker]
implies: person located
evidence: [id department, id job_title, id salary, id hired, name department salary, name job_title hired,
  name department hired, first last hired, first last department salary, first last job_title salary,
  name job_title salary, attrition department, attrition job_title, department job_title years_at_company,
  first salary hired, first salary unit, first last job_title department,
  name job_title annual_salary, name job_title total_pay, name department annual_salary, id attrition,
  job_title experience salary aged, department salary aged, department salary satisfaction,
  first last job_title manager,
  name job_title department, name job_title hourly, name job_title shift, name department aged]
subject: ["{name}", "{first}[ {middle}] {last}", "{first}", "Employee {id}", This employee]
fields:
  - {name: name, takes: text, headers: [name, employee name, full name, staff name, emp name, employee]}
  - middle first last job_title
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - {name: id, headers: [employee id, emp id, employee number, emp no, employee no, staff id, empid, eeid,
     employee code, staff number], say: false, type: string, format: code}
  - {name: department, takes: text, headers: [department, dept, department name, dept name, department description,
     department title], say: "works in the {} department", rank: 2}
  - {name: company, takes: text, headers: [company, employer, agency, organization, organisation, company name],
     say: "works for {}", rank: 2}
  - {name: unit, takes: text, headers: [business unit, division, team], say: "is part of {}", rank: 4}
  - {name: manager, takes: text, headers: [manager, manager name, reports to, supervisor, line manager,
     supervisor name, reporting manager], say: "reports to {}", rank: 4}
  - {name: hired, takes: date, headers: [hire date, date of hire, date hired, hiring date, join date, joining date,
     date of joining, start date, date joined, joining year, doj, date of employment, original hire date,
     date started, employment date, hired, joined, dateof hire], say: "joined on {}", rank: 4}
  - {name: type, takes: text, headers: [employment type, employee type, contract type, full or part time,
     employment category, full time part time, work type], say: "is employed on a {} basis",
     categories: {F: full-time, P: part-time, FT: full-time, PT: part-time, Full Time: full-time,
     Part Time: part-time}, rank: 4}
  - {name: level, headers: [job level, grade, pay grade, level], say: "is at job level {}", rank: 5}
  - {name: salary, takes: amount, headers: [salary, base salary, base pay, basic salary, current salary,
     salary amount, regular pay, basic pay, salaries, pay], say: "earns a salary of {}", rank: 5}
  - {name: annual_salary, takes: amount, headers: [annual salary, yearly salary, salary per year, annual rt,
     annual pay, annual base salary, current annual salary], say: "earns {} a year", rank: 5}
  - {name: monthly_salary, takes: amount, headers: [monthly income, monthly salary, salary per month],
     say: "earns {} a month", rank: 5}
  - {name: hourly, takes: amount, headers: [hourly rate, hourly pay, hourly wage], title: hourly rate, rank: 5}
  - {name: bonus, takes: amount, headers: [bonus, bonus percent, annual bonus], title: bonus, rank: 5}
  - {name: overtime_pay, takes: amount, headers: [overtime pay], say: "has overtime pay of {}", rank: 5}
  - {name: total_pay, takes: amount, headers: [total pay, total compensation, gross pay, total earnings, total salary,
     total wages, annual compensation], say: "has total pay of {}", rank: 5}
  - {name: years_at_company, takes: number, headers: [years at company, years of service, years in company,
     time spend company], say: "has been with the company for {}", unit: years, rank: 5}
  - {name: years_in_role, takes: number, headers: [years in current role, years in role],
     say: "has been in the current role for {}", unit: years, rank: 6}
  - {name: experience, takes: number, headers: [years of experience, years experience, total working years,
     experience years, experience in years], say: "has {} of experience", unit: years, rank: 5}
  - {name: hours, takes: number, headers: [hours per week, weekly hours, work hours per week],
     say: "works {} hours a week", rank: 6}
  - {name: projects, takes: number, headers: [number project, projects, projects handled, number of projects],
     say: "has {} projects", categories: {0: "no"}, rank: 6}
  - {name: completed, takes: number, headers: [projects completed], say: "has completed {} projects",
     categories: {0: "no"}, rank: 6}
  - {name: training, takes: number, headers: [training hours], say: "has {} hours of training", rank: 6}
  - {name: overtime_hours, takes: number, headers: [overtime hours], say: "has {} hours of overtime", rank: 6}
  - {name: attendance, takes: amount, headers: [attendance rate], title: attendance rate, rank: 7}
  - {name: manager_id, headers: [manager id, reports to, supervisor id], say: false}
  - {name: department_id, headers: [department id, dept id], say: false}
  - {name: overtime, takes: flag, headers: [over time, overtime], say: "works overtime / does not work overtime",
     rank: 6}
  - {name: remote, takes: flag, headers: [remote, is remote, remote work],
     say: "works remotely / does not work remotely", rank: 6}
  - {name: travel, takes: text, headers: [business travel], say: "makes {lower} business trips",
     categories: {Travel_Rarely: rare, Travel_Frequently: frequent, Non-Travel: "no"}, rank: 6}
  - {name: field, takes: text, headers: [education field, field of study], say: "studied {lower}",
     categories: {Other: another field, Medical: a medical field, Technical Degree: for a technical degree}, rank: 6}
  - {name: performance, headers: [performance rating, performance score, performance, last evaluation,
     performance review, appraisal score], say: "has a performance rating of {}", rank: 7}
  - {name: satisfaction, takes: number, headers: [job satisfaction, satisfaction level, employee satisfaction,
     satisfaction score, satisfaction rating], title: job satisfaction score, rank: 7}
  - {name: balance, takes: number, headers: [work life balance], title: work-life balance score, rank: 7}
  - {name: status, takes: text, headers: [status, employment status, employee status], say: "is listed as {lower}",
     rank: 8}
  - {name: attrition, headers: [attrition, left, left company, leave or not, resigned, termd, terminated],
     type: boolean, say: "has left the company / is still with the company", rank: 8}
  - {name: left, takes: date, headers: [termination date, exit date, leaving date, date of termination, end date,
     dateof termination, resignation date], say: "left on {}", rank: 8}
  - aged age_group born birthplace hometown marital children education emailed own_phone mobile honorific ethnicity
  - {name: city, takes: text, headers: [city, town, location, city name, office, office location, work location, site,
     branch], say: "is based in {}", rank: 3}
  - {name: state, takes: text, headers: [state, province, state province, state region, region, county,
     mailing state], say: "is based in {}", rank: 3}
  - {name: country, takes: text, headers: [country, country region, geography, country name, mailing country],
     say: "is based in {}", rank: 3}
  - {name: address, takes: text, headers: [address, street address, home address, street, address line 1, address 1,
     address1], title: address, rank: 8}
  - {name: postcode, headers: [postcode, post code, postal code, zip, zip code, zipcode, pincode], title: postcode,
     rank: 8, type: string, format: code}
  - {name: bare_experience, takes: number, headers: [experience], title: experience figure, rank: 6}
  - {name: other_pay, takes: amount, headers: [other pay], say: "has other pay of {}", rank: 5}
  - {name: benefits, takes: amount, headers: [benefits, total benefits], say: "has benefits of {}", rank: 5}
  - {name: package, takes: amount, headers: [total pay benefits], say: "receives {} in pay and benefits", rank: 6}
  - {name: commission, takes: amount, headers: [commission, commission pct, comm], title: commission, rank: 5}
  - {name: year, takes: date, headers: [year, fiscal year], say: "is recorded for {}", rank: 7}
  - {name: hired_text, takes: text, headers: [hire date, date of joining, joining date, start date],
     say: "joined on {}", rank: 4}
  - {name: skills, takes: text, headers: [skills, skill set], say: "is skilled in {}", rank: 6}
  - {name: senior, takes: flag, headers: [senior management],
     say: "is in senior management / is not in senior management", rank: 5}
  - {name: active, takes: flag, headers: [active, is active], say: "is active / is not active", rank: 8}
  - {name: promoted, headers: [promoted, is promoted], type: boolean,
     say: "has been promoted / has not been promoted", rank: 7}
  - {name: since_promotion, takes: number, headers: [years since last promotion],
     say: "has gone {} without a promotion", unit: years, rank: 7}
  - {name: monthly_hours, takes: number, headers: [average monthly hours, average montly hours],
     say: "works {} hours a month on average", rank: 6}
  - {name: commute, takes: amount, headers: [distance from home], title: distance from home, rank: 7}
  - {name: engagement, takes: number, headers: [engagement score, engagement survey], title: engagement score,
     rank: 7}
  - {name: absences, takes: number, headers: [absences], say: "has {} absences", categories: {0: "no"}, rank: 7}
  - {name: recruited, takes: text, headers: [recruitment source, recruitment channel],
     say: "was recruited through {}", rank: 6}
  - {name: extension, headers: [extension, ext], say: "is on extension {}", rank: 9, type: string}
  - {name: shift, takes: text, headers: [shift, shift type, work shift], say: "works the {lower} shift",
     categories: {Day Shift: day, Night Shift: night, Morning Shift: morning, Evening Shift: evening}, rank: 4}
  - {name: worked, takes: number, headers: [hours worked], say: "has worked {} hours", rank: 6}
  - {name: this_week, takes: number, headers: [hours this week], say: "has {} hours this week", rank: 6}
  - {name: most_hours, takes: number, headers: [max weekly hours, max hours per week],
     say: "can work up to {} hours a week", rank: 6}
  - {name: expiry, takes: date, headers: [certification expiry, cert expiry, cert expires],
     say: "is certified until {}", rank: 7}
  - {name: access, takes: text, headers: [access level], say: "has {lower} access", rank: 7}
sentences:
  - when: "' of ' in job_title or ',' in job_title or f'{job_title}'.startswith(('Chief', 'Vice', 'VP', 'Head', 'CEO', 'CTO', 'CFO', 'COO', 'President', 'Owner', 'Founder'))"
    say: "{subject} is {job_title}[ in the {department} department][ at {company}][ in {city}[, {state}][, {country}]][, having joined {hired:on}]."
  - when: "' ' not in job_title and f'{job_title}'.lower().endswith(('ing', 'ance', 'ity', 'ics', 'ion', 'ions', 'ment', 'sales', 'support')) or job_title in ('HR', 'IT', 'QA')"
    say: "{subject}[, aged {aged},] works in {job_title:lower}[ at {company}][ in {city}[, {state}][, {country}]][, on a salary of {salary}][, having joined {hired:on}]."
  - say: "{subject}[, aged {aged},] works as a {job_title:lower}[ in the {department} department][ at {company}][ in {city}[, {state}][, {country}]][, on a salary of {salary}][, having joined {hired:on}]."
  - say: "{subject}[, aged {aged},] works in the {department} department[ at {company}][ in {city}[, {state}][, {country}]][, on a salary of {salary}][, having joined {hired:on}]."
  - say: "Pay[ for {year}] comes to {total_pay} in all, including {overtime_pay} in overtime[ and {other_pay} in other pay]."
    rank: 5
  - say: "The address is {address}[, postcode {postcode}]."
    rank: 8
  - say: "The contact details are {emailed}[, {mobile}] and {own_phone}."
    rank: 8
examples:
  - row: {name: Tom Reed, gender: Male, job title: Accountant, department: Finance, hire date: 2019-04-01,
      annual salary: £41000, manager: Ines Varga}
    text: >-
      Tom Reed works as an accountant in the Finance department, having joined on 1 April 2019. He reports to Ines
      Varga and earns £41,000 a year.
