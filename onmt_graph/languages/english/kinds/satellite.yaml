kind: satellite
called: [artificial satellite]
implies: thing single
evidence: [perigee apogee, norad launched]
fields:
  - {name: name, takes: text, headers: [name, satellite name, name of satellite, official name of satellite, satellite]}
  - {name: purpose, takes: text, headers: [purpose], say: "is used for {lower}", rank: 3}
  - {name: users, takes: text, headers: [users], before: "{lower}", title: users}
  - {name: operator, takes: text, headers: [operator, operator owner, owner], say: "is operated by {}", rank: 2}
  - {name: country, takes: text, headers: [country, country of operator owner], title: country of operation, rank: 8}
  - {name: contractor, takes: text, headers: [contractor, manufacturer], say: "was built by {}", rank: 4}
  - {name: launched, takes: date, headers: [launch date, date of launch, launched, launch year], say: "was launched on {}", rank: 4}
  - {name: site, takes: text, headers: [launch site], say: "was launched from {}", rank: 4}
  - {name: rocket, takes: text, headers: [launch vehicle], title: launch vehicle, rank: 4}
  - {name: orbit, takes: text, headers: [class of orbit, orbit class, orbit], title: class of orbit, rank: 5, categories: {LEO: low Earth, MEO: medium Earth, Elliptical: elliptical}}
  - {name: perigee, takes: amount, headers: [perigee], title: perigee, rank: 5}
  - {name: apogee, takes: amount, headers: [apogee], title: apogee, rank: 5}
  - {name: inclination, takes: amount, headers: [inclination], title: inclination, rank: 6}
  - {name: period, takes: amount, headers: [period, orbital period], title: orbital period, rank: 6}
  - {name: mass, takes: amount, headers: [launch mass], title: launch mass, rank: 6}
  - {name: lifetime, takes: amount, headers: [expected lifetime], title: expected lifetime, rank: 7}
  - {name: norad, headers: [norad number, norad id, norad cat id], title: NORAD number, rank: 9, type: string}
  - {name: cospar, headers: [cospar number, cospar id], title: COSPAR number, rank: 9, type: string}
sentences:
  - say: "It is operated by {operator}[ ({country})][ and used for {purpose:lower}]."
  - say: "It was launched {launched:on}[ from {site}][ on a {rocket}]."
  - say: "It is in[ {orbit}] orbit, with a perigee of {perigee} and an apogee of {apogee}."
examples:
  - row: {name: Heron 4, operator: Norvale Space, purpose: Communications, launch date: 2014-02-06, perigee (km): 702, apogee (km): 711}
    text: >-
      Heron 4 is a satellite. It is operated by Norvale Space and used for communications. The
      satellite was launched on 6 February 2014. It is in orbit, with a perigee of 702 km and an
      apogee of 711 km.
