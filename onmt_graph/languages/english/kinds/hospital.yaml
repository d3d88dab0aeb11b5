kind: hospital
implies: thing single place
evidence: [hospital_type city, hospital_type address, hospital_type state, beds emergency,
  beds trauma, beds icu, beds doctors, beds helipad, beds specialties, departments beds]
fields:
  - {name: name, takes: text, headers: [name, hospital name, hospital, facility name]}
  - {name: inception, takes: date, headers: [inception], say: "was founded on {}", rank: 4}
  - {name: hospital_type, takes: text, headers: [hospital type], before: "{lower}", title: type, categories: {Acute Care Hospitals: acute care, Critical Access Hospitals: critical access, Childrens: children's}}
  - {name: type, takes: text, headers: [type, facility type], before: "{lower}", title: type, categories: {GENERAL ACUTE CARE: general acute care, CRITICAL ACCESS: critical access, PSYCHIATRIC: psychiatric, Clinic: clinic-type}}
  - {name: ownership, takes: text, headers: [ownership, hospital ownership, ownership type], say: "has its ownership listed as “{}”", rank: 7}
  - address neighbourhood city location county state region country continent postcode founded
  - established built opened renovated
  - {name: beds, takes: number, headers: [beds, number of beds, bed count, total beds, num beds, bed capacity, staffed beds, licensed beds, no of beds, beds total], say: "has {} beds", rank: 5}
  - {name: icu, takes: number, headers: [icu beds], say: "has {} intensive care beds", rank: 5}
  - {name: available, takes: number, headers: [available beds, beds available], say: "has {} beds available", rank: 5}
  - {name: doctors, takes: number, headers: [doctors, physicians, number of doctors], say: "has {} doctors", rank: 5}
  - {name: nurses, takes: number, headers: [nurses, number of nurses], say: "has {} nurses", rank: 5}
  - {name: staff, takes: number, headers: [staff, employees, staff count], say: "employs {} people", rank: 6}
  - {name: emergency, takes: flag, headers: [emergency services, emergency, emergency department, has emergency, emergency available, emergency service], say: "provides emergency services / does not provide emergency services", rank: 6}
  - {name: trauma, headers: [trauma level, trauma, trauma center level], title: trauma level, rank: 7}
  - {name: helipad, takes: flag, headers: [helipad], say: "has a helipad / has no helipad", rank: 6}
  - {name: teaching, takes: flag, headers: [teaching, teaching hospital], say: "is a teaching hospital / is not a teaching hospital", rank: 6}
  - {name: specialties, takes: text, headers: [specialties, specialty, specialities, speciality, specialization, specializations, specialisation], say: "specialises in {lower}", rank: 5}
  - {name: departments, takes: text, headers: [departments, departments available], say: "has departments for {lower}", rank: 5, type: list, delimiter: "|;,"}
  - {name: system, takes: text, headers: [health system, trust, network], say: "is part of {}", rank: 5}
  - {name: overall, takes: amount, headers: [hospital overall rating, overall rating], title: overall rating, rank: 7}
  - {name: provider, headers: [provider id, facility id], say: false}
  - owner operator manager status latitude longitude coordinates object_id global_id geometry
  - elevation timezone hours phone email website
  - rating reviews
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
  - say: "It is rated {rating}, based on {reviews} reviews."
examples:
  - row: {hospital name: St Orrin Hospital, hospital type: Acute Care, address: 12 Mill Road, city: Denby, state: OH, zip: 43012, beds: 240, emergency services: yes, phone: 555-0142}
    text: St Orrin Hospital is an acute care hospital at 12 Mill Road, Denby, OH, 43012. It has 240 beds and provides emergency services. The hospital can be reached on 555-0142.
