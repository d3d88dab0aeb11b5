kind: person
called: [individual]
implies: person
evidence: [first last, name born sex, name born occupation, name born birthplace, name born nationality,
  name born died, name aged occupation, name aged emailed, name sex emailed, name occupation emailed,
  name occupation company, name net_worth, name aged sex, name aged city, name aged salary, name aged hobbies,
  name born emailed, name emailed own_phone, name known_for, aged sex occupation, aged sex education,
  aged sex marital, aged sex bmi, aged sex smoker, aged sex salary, aged sex income, aged marital education,
  name sex city, name occupation country, name occupation city]
subject: ["{name}", "{first}[ {middle}] {last}", This person]
fields:
  - {name: name, takes: text, headers: [name, full name, fullname, person name, person, display name, scientist,
     billionaire, celebrity]}
  - middle first last sex
  - {name: occupation, takes: text, headers: [occupation, job title, profession, job, designation, occupations],
     role: kind, rank: 1}
  - {name: company, takes: text, headers: [company, company name, employer, organization, organisation],
     say: "works for {}", after: "at {}", rank: 2}
  - {name: department, takes: text, headers: [department, dept], say: "works in the {} department", rank: 4}
  - {name: city, takes: text, headers: [city, town, location, city name, residence], say: "is based in {}", rank: 3}
  - {name: state, takes: text, headers: [state, province, state province], say: "is based in {}", rank: 3}
  - {name: country, takes: text, headers: [country, country region, geography, country name, mailing country],
     say: "is based in {}", rank: 3}
  - {name: address, takes: text, headers: [address, street address, home address, street, address line 1, address 1,
     address1], title: address, rank: 8}
  - {name: postcode, headers: [postcode, post code, postal code, zip, zip code, zipcode, pincode], title: postcode,
     rank: 8, type: string, format: code}
  - nationality age_group born birthplace birth_country hometown died deathplace death_cause
  - {name: death_age, takes: number, headers: [age at death, age of death, death age], say: "lived to the age of {}",
     rank: 8}
  - {name: known_for, takes: text, headers: [known for, famous for, notable for, notable work, notable works],
     say: "is known for {}", rank: 4}
  - {name: field, takes: text, headers: [field, fields, field of work, discipline], say: "works in {lower}", rank: 4}
  - {name: alma_mater, takes: text, headers: [alma mater, university, university name, college, college name], say: "attended {}", rank: 5}
  - {name: awards, takes: text, headers: [awards], say: "has received {}", rank: 6}
  - {name: spouse, takes: text, headers: [spouse, spouse name], say: "married {}", rank: 6}
  - {name: net_worth, takes: amount, headers: [net worth, networth, final worth, worth, wealth, total net worth,
     estimated net worth], title: net worth, rank: 5}
  - {name: wealth, takes: text, headers: [source of wealth, wealth source, primary source s of wealth,
     primary source of wealth, source s of wealth, sources of wealth], say: "derives wealth from {}", rank: 5}
  - {name: source, takes: text, headers: [source], title: source, rank: 7}
  - {name: self_made, takes: flag, headers: [self made, selfmade], say: "is self-made / is not self-made", rank: 5}
  - {name: industry, takes: text, headers: [industry, industries], say: "works in the {lower} industry", rank: 5}
  - {name: experience, takes: number, headers: [years of experience, years experience, experience years],
     say: "has {} of experience", unit: years, rank: 5}
  - {name: income, takes: amount, headers: [annual income, yearly income], title: annual income, rank: 5}
  - {name: bare_income, headers: [income], say: "has an income of {}", rank: 5}
  - {name: salary, takes: amount, headers: [salary], say: "earns a salary of {}", rank: 5}
  - {name: hours, takes: number, headers: [hours per week], say: "works {} hours a week", rank: 5}
  - {name: charges, takes: amount, headers: [charges], say: "has charges of {}", rank: 7}
  - {name: expenses, takes: amount, headers: [expenses], say: "has expenses of {}", rank: 7}
  - height bare_height weight bare_weight bmi smoker blood_type
  - {name: steps, takes: number, headers: [daily steps], say: "takes {} steps a day", rank: 6}
  - {name: eyes, takes: text, headers: [eye color, eye colour], say: "has {lower} eyes", rank: 6}
  - {name: hair, takes: text, headers: [hair color, hair colour], say: "has {lower} hair", rank: 6}
  - {name: hobbies, takes: text, headers: [hobbies, hobby, interests], say: "enjoys {lower}", rank: 7}
  - {name: languages, takes: text, headers: [languages, languages spoken], say: "speaks {}", rank: 7}
  - {name: username, takes: text, headers: [username, user name], say: "has the username {}", rank: 8}
  - marital children education ethnicity religion nicknamed honorific rank row_number emailed own_phone mobile
  - {name: aged, takes: number, headers: [age, age years, age in years, current age], say: "is aged {}",
     before: "{}-year-old", rank: 3}
  - {name: region, takes: text, headers: [region], say: "is in the {} region", rank: 4}
  - {name: number, takes: number, headers: ["no"], say: "is number {} in the list", rank: 7}
  - {name: person_id, headers: [person id, user id], say: false}
  - {name: sector, takes: text, headers: [workclass, work class, work type], title: type of employment, rank: 5}
  - {name: sleep, takes: amount, headers: [sleep duration], title: sleep duration, rank: 6}
  - {name: sleep_quality, takes: number, headers: [quality of sleep, sleep quality], title: sleep quality score,
     rank: 6}
  - {name: stress, takes: number, headers: [stress level], title: stress level, rank: 6}
sentences:
  - when: "died.year - born.year - aged in (0, 1)"
    say: "{subject} was a {occupation:lower}[ from {nationality:the}] who was born[ in {birthplace}] {born:on} and died[ in {deathplace}] {died:on}, aged {aged}."
  - say: "{subject} was a {occupation:lower}[ from {nationality:the}] who was born[ in {birthplace}[, {birth_country},]] {born:on} and died[ in {deathplace}] {died:on}."
  - say: "{subject}[, from {nationality:the},] was born[ in {birthplace}[, {birth_country},]] {born:on} and died[ in {deathplace}] {died:on}."
  - say: "{subject}[ of {country:the}][, aged {aged},] is ranked number {rank}, with a net worth of {net_worth}[ from {wealth}][ from {source}][, in the {industry:lower} industry][, and is based in {city}[, {state}]]."
  - say: "{subject}[ of {country:the}][ ({nationality})][, aged {aged},] has a net worth of {net_worth}[ from {wealth}][ from {source}][, in the {industry:lower} industry][, and is based in {city}[, {state}]]."
  - say: "{subject} is a[ {aged}-year-old][ {sex}] {occupation:lower}[ at {company}], based in {city}[, {state}][, {country}]."
  - say: "{subject} is a[ {aged}-year-old][ {sex}] {occupation:lower}[ at {company}], based in {country:the}."
  - say: "{subject} ({sex}[, aged {aged}]) is based in {city}[, {state}][, {country}]."
  - say: "{subject}[, aged {aged},] is based in {city}[, {state}][, {country}]."
  - say: "The address is {address}[, postcode {postcode}]."
    rank: 8
  - say: "The contact details are {emailed}[, {mobile}] and {own_phone}."
    rank: 8
examples:
  - row: {name: Ines Varga, occupation: Poet, nationality: Hungarian, born: 1902, died: 1988}
    text: >-
      Ines Varga was a poet from Hungary who was born in 1902 and died in 1988.
