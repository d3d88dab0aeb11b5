kind: politician
called: [legislator, senator, president, prime minister, member of parliament]
implies: person
evidence: [name party constituency, name party chamber, name party took_office, name party state born,
  name party district state, first last party state, first last party constituency, first last party chamber,
  name took_office left_office, name took_office term_end party, name party vice, name party term_start,
  name party period, name congress chamber, name took_office term_end office president, name party office]
subject: ["{name}", "{first}[ {middle}] {last}[ {suffix}]"]
fields:
  - {name: name, takes: text, headers: [name, full name, appointee, bioname, president, president name, member name,
     member, senator, representative, legislator, mp, prime minister, politician, governor, mayor, minister,
     official name, leader]}
  - middle first last
  - {name: suffix, takes: text, headers: [suffix], role: name}
  - {name: sex, takes: text, headers: [gender, sex], role: sex}
  - {name: party, takes: text, headers: [party, political party, party name, party affiliation, affiliation],
     title: party, before: "{}", categories: {D: Democratic, R: Republican, Democrat: Democratic}, rank: 2}
  - {name: office, takes: text, headers: [office, position, role], say: "has held the office of {}", rank: 2}
  - {name: chamber, takes: text, headers: [chamber, house, legislative body], say: "has served in the {}",
     categories: {house: House, senate: Senate, Commons: House of Commons, Lords: House of Lords}, rank: 3}
  - {name: constituency, takes: text, headers: [constituency, constituency name, riding, electorate, seat],
     say: "was elected for {}", rank: 3}
  - {name: state, takes: text, headers: [state, state name, province, state abbrev, state code], title: state,
     rank: 3}
  - {name: district, headers: [district, congressional district, district number], title: district, rank: 3}
  - {name: congress, takes: number, headers: [congress], say: "served in Congress number {}", rank: 4}
  - {name: elected, takes: date, headers: [elected, year elected, date elected], say: "was elected on {}", rank: 4}
  - {name: first_elected, headers: [first elected], say: "was first elected in {}", type: date, rank: 3}
  - {name: took_office, takes: date, headers: [took office, inauguration date, assumed office, in office from,
     start date, entered office, date of inauguration, inauguration, office start, appointed],
     say: "took office on {}", rank: 4}
  - {name: term_start, takes: date, headers: [term start, termstart, start of term, term began],
     say: "began a term on {}", rank: 4}
  - {name: left_office, takes: date, headers: [left office, term ended, in office until, office end,
     date left office], say: "left office on {}", rank: 5}
  - {name: term_end, takes: date, headers: [term end, end of term, end date], title: term end date}
  - {name: terms, takes: number, headers: [terms, terms served, number of terms], say: "has served {} terms", rank: 5}
  - {name: vice, takes: text, headers: [vice president, vp], say: "had {} as vice president", rank: 5}
  - {name: predecessor, takes: text, headers: [predecessor, preceded by], say: "succeeded {}", rank: 5}
  - {name: successor, takes: text, headers: [successor, succeeded by], say: "was succeeded by {}", rank: 6}
  - {name: prior, takes: text, headers: [prior office, previous office, prior, previous position, prior occupation],
     say: "was previously {}", rank: 6}
  - {name: incumbent, headers: [incumbent], type: boolean,
     say: "is listed as an incumbent / is not listed as an incumbent", rank: 6}
  - {name: majority, takes: number, headers: [majority], title: majority, rank: 6}
  - {name: committees, takes: text, headers: [committees, committee], say: "sits on {}", rank: 6}
  - age_group born birthplace hometown marital children education emailed own_phone mobile died deathplace religion
  - {name: period, takes: text, headers: [years in office, term of office, in office, term, tenure],
     say: "held office in {}", rank: 4}
  - {name: number, takes: number, headers: [presidency, number, "no", order, president number],
     say: "is number {} in the order of office", rank: 5}
  - {name: president, takes: text, headers: [president], say: "served under President {}", rank: 4}
  - {name: start_age, takes: number, headers: [age when took office, age at inauguration, inauguration age],
     say: "took office at the age of {}", rank: 5}
  - {name: occupation, takes: text, headers: [occupation, profession], say: "has worked as a {}", rank: 6}
  - {name: college, takes: text, headers: [college, alma mater, university], say: "attended {}", rank: 6}
  - {name: twitter, takes: text, headers: [twitter, twitter handle], say: "is on Twitter as {}", rank: 9}
  - {name: aged, takes: number, headers: [age, age years], say: "is recorded as aged {}", rank: 7}
  - {name: ordinal, takes: text, headers: [presidency, number, "no", order], say: "was the {} holder of the office",
     rank: 5}
sentences:
  - say: "{subject}[, a {party} politician,] sat in the {chamber}[ for {state}] in the {congress:ordinal} Congress[, for a term that began {term_start:on}]."
  - say: "{subject}[, a {party} politician,] served as {office}[ under President {president}] from {took_office} to {term_end}."
  - say: "{subject}[, a {party} politician,] was elected to the {chamber} for {state}[, district {district}]."
  - say: "{subject}[, a {party} politician[ from {hometown}],] held office from {took_office} to {left_office}[, starting at the age of {start_age}][, with {vice} as vice president]."
  - say: "{subject}[, a {party} politician,] began a term {term_start:on}, to run until {term_end}."
  - say: "{subject}[, a {party} politician,] became the {ordinal} holder of the office ({period})."
  - when: "number > 0"
    say: "The politician was the {number:ordinal} holder of the office."
    rank: 3
examples:
  - row: {name: Ada Quill, gender: F, party: Green, constituency: Ashby North, first elected: 2015,
      date of birth: 1971-06-02}
    text: >-
      Ada Quill is a Green politician. She was elected for Ashby North and born on 2 June 1971. She
      was first elected in 2015.
