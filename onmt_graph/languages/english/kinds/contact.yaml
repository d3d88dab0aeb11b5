kind: contact
called: [lead]
implies: person
evidence: [first last job_title company, first last company emailed, name company emailed source,
  first last emailed source, name job_title company]
subject: ["{name}", "{first}[ {middle}] {last}"]
fields:
  - {name: name, takes: text, headers: [name, full name, contact name, lead name, contact]}
  - middle first last job_title
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - {name: company, takes: text, headers: [company, company name, account name, organization, organisation, employer],
     say: "works for {}", rank: 2}
  - {name: department, takes: text, headers: [department, dept], say: "works in the {} department", rank: 4}
  - {name: industry, takes: text, headers: [industry], say: "works in the {lower} industry", rank: 4}
  - {name: city, takes: text, headers: [city, town, location, city name, residence, mailing city],
     say: "is based in {}", rank: 3}
  - {name: state, takes: text, headers: [state, province, state province, state region, region, county,
     mailing state], say: "is based in {}", rank: 3}
  - {name: country, takes: text, headers: [country, country region, geography, country name, mailing country],
     say: "is based in {}", rank: 3}
  - {name: address, takes: text, headers: [address, street address, home address, street, address line 1, address 1,
     address1], title: address, rank: 8}
  - {name: postcode, headers: [postcode, post code, postal code, zip, zip code, zipcode, pincode], title: postcode,
     rank: 8, type: string, format: code}
  - {name: source, takes: text, headers: [lead source, source, acquisition channel, original source, referral source,
     channel], say: "came in through {lower}", rank: 5}
  - {name: owner, takes: text, headers: [lead owner, contact owner, account owner, owner, assigned to, sales rep,
     account manager], say: "is assigned to {}", rank: 6}
  - {name: status, takes: text, headers: [lead status, status, customer status, account status, lifecycle stage,
     stage], say: "is listed as {lower}", rank: 5}
  - {name: contacted, takes: date, headers: [last contacted, last contact date, last contact, last contacted date],
     say: "was last contacted on {}", rank: 7}
  - {name: marketing, takes: flag, headers: [accepts marketing, accepts email marketing, marketing opt in, newsletter,
     subscribed, opt in, marketing consent], say: "accepts marketing / does not accept marketing", rank: 7}
  - {name: score, takes: number, headers: [lead score], title: lead score, rank: 5}
  - {name: value, takes: amount, headers: [deal value, deal size, estimated value, opportunity value],
     title: deal value, rank: 6}
  - {name: created, takes: date, headers: [created date, create date, created at, date added, date created, created],
     say: "was added on {}", rank: 6}
  - {name: size, headers: [company size], say: "is with a company of size {}", rank: 6}
  - aged born honorific emailed own_phone mobile website
sentences:
  - when: "' of ' in job_title or ',' in job_title or f'{job_title}'.startswith(('Chief', 'Vice', 'VP', 'Head', 'CEO', 'CTO', 'CFO', 'COO', 'President', 'Owner', 'Founder'))"
    say: "{subject} is {job_title} at {company}[ in {city}[, {state}][, {country}]]."
  - say: "{subject} is a {job_title:lower} at {company}[ in {city}[, {state}][, {country}]]."
  - say: "{subject} works for {company}[ in {city}[, {state}][, {country}]]."
  - say: "The address is {address}[, postcode {postcode}]."
    rank: 8
  - say: "The contact details are {emailed}[, {mobile}] and {own_phone}."
    rank: 8
examples:
  - row: {name: Tom Reed, title: Head of Sales, company: Norlight, city: Leeds, email: "tom@example.com",
      lead source: Referral, lead status: Qualified}
    text: >-
      Tom Reed is Head of Sales at Norlight in Leeds. The contact came in through referral and is
      listed as qualified. Tom Reed can be emailed at tom@example.com.
