kind: space mission
called: [spaceflight, space flight]
implies: thing single
evidence: [rocket launched, rocket date, launch_site launched, mission_status rocket_status]
fields:
  - {name: name, takes: text, headers: [mission, mission name, name, detail]}
  - {name: type, takes: text, headers: [mission type, type], before: "{lower}", title: type}
  - {name: agency, takes: text, headers: [agency, space agency, company, company name, organisation, organization, operator, launch provider, provider], after: "by {}", say: "is run by {}", rank: 2}
  - {name: country, takes: text, headers: [country], say: "is listed under {}", rank: 7}
  - {name: launched, headers: [launch date, launched, launch year, date of launch, launch], say: "has a launch date of {}", rank: 3}
  - {name: date, takes: date, headers: [date, datum, year], say: "is dated {}", rank: 3}
  - {name: clock, takes: text, headers: [launch time, time], title: launch time, rank: 3}
  - {name: rocket, takes: text, headers: [launch vehicle, rocket, rocket name, launcher, booster version, rocket type], say: "uses the {} launch vehicle", rank: 4}
  - {name: launch_site, takes: text, headers: [launch site, launchpad, launch pad, launch location], say: "has {} as its launch site", rank: 4}
  - {name: location, takes: text, headers: [location], say: "has {} as its launch site", rank: 4}
  - {name: spacecraft, takes: text, headers: [spacecraft], say: "uses the spacecraft {}", rank: 4}
  - {name: target, takes: text, headers: [destination, target, target name, target body], say: "has {} as its target", rank: 5}
  - {name: orbit, takes: text, headers: [orbit, orbit type], title: orbit, rank: 6}
  - {name: crew, takes: number, headers: [crew size, crew], title: crew, rank: 5}
  - {name: crew_names, takes: text, headers: [crew, crew members, astronauts], say: "is crewed by {}", rank: 5}
  - {name: crewed, takes: flag, headers: [crewed, manned], say: "is crewed / is uncrewed", rank: 5}
  - {name: duration, headers: [duration, mission duration], say: "has a duration of {}", rank: 6}
  - {name: payload, takes: text, headers: [payload, payload name], title: payload, rank: 6}
  - {name: payload_mass, takes: amount, headers: [payload mass, payload weight], title: payload mass, rank: 6}
  - {name: customer, takes: text, headers: [customer], title: customer, rank: 7}
  - {name: cost, takes: amount, headers: [cost, mission cost, price, budget], title: cost, rank: 7}
  - {name: objective, takes: text, headers: [objective, purpose], title: objective, rank: 7}
  - {name: mission_status, takes: text, headers: [mission status, status mission, outcome, mission outcome, launch outcome, result, status, launch status], say: "is recorded as “{}”", rank: 8}
  - {name: success, takes: flag, headers: [success], say: "was a success / was not a success", rank: 8}
  - {name: rocket_status, takes: text, headers: [rocket status, status rocket], title: rocket status, rank: 8, categories: {StatusActive: active, StatusRetired: retired, Active: active, Retired: retired}}
sentences:
  - when: mission_status in ['Success', 'Successful', 'success']
    say:
      - "It was launched {launched:on}[ at {clock}][ from {launch_site}][ on a {rocket}], and was a success."
      - "It was launched {date:on}[ at {clock}][ from {location}][ on a {rocket}], and was a success."
  - when: mission_status in ['Failure', 'Failed', 'failure']
    say:
      - "It was attempted {launched:on}[ at {clock}][ from {launch_site}][ on a {rocket}], and ended in failure."
      - "It was attempted {date:on}[ at {clock}][ from {location}][ on a {rocket}], and ended in failure."
  - when: mission_status in ['Partial Failure', 'Partial Success']
    say:
      - "It was launched {launched:on}[ at {clock}][ from {launch_site}][ on a {rocket}], and was a {mission_status:lower}."
      - "It was launched {date:on}[ at {clock}][ from {location}][ on a {rocket}], and was a {mission_status:lower}."
  - {say: "The rocket is listed as {rocket_status}.", rank: 8}
examples:
  - row: {mission: Heron 2, agency: Norvale Space, launch date: 2018-06-02, launch vehicle: Vega, launch site: Kourou, destination: Mars, outcome: Success}
    text: >-
      Heron 2 is a space mission by Norvale Space. It was launched on 2 June 2018 from Kourou on a
      Vega, and was a success. The mission has Mars as its target.
