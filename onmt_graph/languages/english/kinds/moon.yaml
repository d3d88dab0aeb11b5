kind: moon
called: [natural satellite]
implies: thing single
evidence: [name planet radius, name planet diameter, name planet albedo, name planet period,
  name planet period_number]
fields:
  - {name: name, takes: text, headers: [name, moon, moon name, satellite]}
  - {name: planet, takes: text, headers: [planet, parent planet, host planet], after: "of {}", say: "orbits {}", rank: 3}
  - {name: mass, takes: amount, headers: [mass], title: mass, rank: 5}
  - {name: diameter, takes: amount, headers: [diameter, equatorial diameter, mean diameter], title: diameter, rank: 5}
  - {name: radius, takes: amount, headers: [radius, mean radius, equatorial radius], title: radius, rank: 5}
  - {name: density, takes: amount, headers: [density, mean density], title: density, rank: 5}
  - {name: gravity, takes: amount, headers: [gravity, surface gravity], title: surface gravity, rank: 6}
  - {name: density_si, takes: number, headers: [density kg m3, density kg m, density kg m 3], title: density, rank: 5, unit: kg/m³}
  - {name: density_cgs, takes: number, headers: [density g cm3, density g cm], title: density, rank: 5, unit: g/cm³}
  - {name: gravity_si, takes: number, headers: [gravity m s2, gravity m s, surface gravity m s2, surface gravity m s, gravity m s 2, surface gravity m s 2], title: surface gravity, rank: 6, unit: m/s²}
  - {name: escape, takes: amount, headers: [escape velocity], title: escape velocity, rank: 6}
  - {name: period, takes: quantity, headers: [orbital period, orbit period, period], say: "completes an orbit in {}", rank: 6}
  - {name: period_number, takes: number, headers: [orbital period, orbit period, period], title: orbital period, rank: 6}
  - {name: axis, takes: amount, headers: [semi major axis, semimajor axis], title: semi-major axis, rank: 6}
  - {name: eccentricity, takes: amount, headers: [eccentricity, orbital eccentricity, pl orbeccen], title: orbital eccentricity, rank: 7}
  - {name: inclination, takes: amount, headers: [inclination, orbital inclination], title: orbital inclination, rank: 7}
  - {name: albedo, headers: [albedo, geometric albedo], say: "has an albedo of {}", rank: 7}
  - {name: discovered, headers: [discovered, discovery year, year discovered, discovery date, disc year], say: "was discovered on {}", rank: 4}
  - {name: discoverer, takes: text, headers: [discoverer, discovered by], say: "was discovered by {}", rank: 4}
  - {name: gm, headers: [gm], say: "has a gravitational parameter (GM) of {}", rank: 7}
  - {name: magnitude, headers: [magnitude, apparent magnitude], say: "has a magnitude of {}", rank: 7}
  - {name: distance, takes: amount, headers: [distance from planet, orbital distance, orbital radius], say: "orbits at a distance of {}", rank: 6}
sentences:
  - when: name == 'Moon'
    say: "{subject:the} orbits {planet}."
  - say: "Its albedo is {albedo}[, its gravitational parameter (GM) is {gm}] and its magnitude is {magnitude}."
examples:
  - row: {name: Thessa, planet: Saturn, radius_km: 84, discovered: 1981, orbital_period_days: 2.7, albedo: 0.6}
    text: Thessa is a moon of Saturn discovered in 1981. It has a radius of 84 km and an albedo of 0.6. The moon completes an orbit in 2.7 days.
