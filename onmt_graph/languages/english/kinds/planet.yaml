kind: planet
called: [exoplanet]
implies: thing single
evidence: [moons period, moons period_number, moons diameter, moons sun, moons sun_number,
  moons mass, host method discovered, host period discovered, host period_number discovered,
  host days, method period_number, method period, method days, method discovered mass_multiple,
  sun diameter, sun_number diameter]
subject: ["{name}", This planet]
fields:
  - {name: name, takes: text, headers: [name, planet, planet name, pl name]}
  - {name: type, takes: text, headers: [planet type, type], before: "{lower}", title: type, categories: {Super Earth: super-Earth}}
  - {name: host, takes: text, headers: [host star, hostname, host name, star name, star, pl hostname, host], say: "orbits {}", rank: 3}
  - {name: method, takes: text, headers: [discovery method, discoverymethod, detection method, method], say: "was discovered by the {lower} method", rank: 4}
  - {name: facility, takes: text, headers: [discovery facility, disc facility], say: "was found by {}", rank: 4}
  - {name: siblings, takes: number, headers: [sy pnum, pl pnum, number of planets, num planets], say: "is in a system of {} planets", rank: 8}
  - {name: colour, takes: text, headers: [color, colour], say: "is {lower} in colour", rank: 7}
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
  - {name: axis, takes: amount, headers: [semi major axis, semimajor axis, pl orbsmax, orbit semi major axis], title: semi-major axis, rank: 6}
  - {name: eccentricity, takes: amount, headers: [eccentricity, orbital eccentricity, pl orbeccen], title: orbital eccentricity, rank: 7}
  - {name: inclination, takes: amount, headers: [inclination, orbital inclination], title: orbital inclination, rank: 7}
  - {name: albedo, headers: [albedo, geometric albedo], say: "has an albedo of {}", rank: 7}
  - {name: discovered, headers: [discovered, discovery year, year discovered, discovery date, disc year, year], say: "was discovered on {}", rank: 4}
  - {name: discoverer, takes: text, headers: [discoverer, discovered by], say: "was discovered by {}", rank: 4}
  - {name: earths, takes: number, headers: [pl bmasse, mass earth, mass earths, earth masses], say: "has {} times the mass of Earth", rank: 5}
  - {name: earth_radii, takes: number, headers: [pl rade, radius earth, earth radii], say: "has {} times the radius of Earth", rank: 5}
  - {name: jupiters, takes: number, headers: [pl bmassj, mass jupiter, jupiter masses], say: "has {} times the mass of Jupiter", rank: 5}
  - {name: days, takes: number, headers: [pl orbper], say: "completes an orbit in {}", rank: 6, unit: days}
  - {name: sun, takes: quantity, headers: [distance from sun, distance from the sun, distance to sun], say: "lies {} from the Sun", rank: 6}
  - {name: sun_number, takes: number, headers: [distance from sun, distance from the sun, distance to sun], say: "has a distance from the Sun of {}", rank: 6}
  - {name: mass_scaled, takes: number, headers: [mass 10 24kg, mass 10 24 kg], title: mass, rank: 5, unit: × 10²⁴ kg}
  - {name: sun_scaled, takes: number, headers: [distance from sun 10 6 km, distance from sun million km], say: "lies {} million km from the Sun", rank: 6}
  - {name: au, takes: number, headers: [distance from sun au, distance au], say: "lies at a distance of {}", rank: 6, unit: AU}
  - {name: light_years, takes: number, headers: [distance ly, distance light years], say: "lies {} light years away", rank: 6}
  - {name: distance, takes: amount, headers: [distance], say: "lies at a distance of {}", rank: 6}
  - {name: day, takes: amount, headers: [length of day, day length, day], title: day length, rank: 6}
  - {name: rotation, takes: amount, headers: [rotation period], title: rotation period, rank: 6}
  - {name: velocity, takes: amount, headers: [orbital velocity, orbital speed], title: orbital velocity, rank: 6}
  - {name: tilt, takes: amount, headers: [axial tilt, obliquity to orbit], title: axial tilt, rank: 7}
  - {name: temperature, takes: amount, headers: [mean temperature, average temperature, avg temp, mean temp, temperature], title: mean temperature, rank: 7}
  - {name: surface, takes: amount, headers: [surface temperature], title: surface temperature, rank: 7}
  - {name: equilibrium, takes: amount, headers: [equilibrium temperature, pl eqt], title: equilibrium temperature, rank: 7}
  - {name: moons, takes: number, headers: [moons, number of moons, moon count, num moons, satellites, no of moons, known moons, number of satellites, num of moons, natural satellites, confirmed moons], say: "has {} moons", categories: {0: "no"}, rank: 8}
  - {name: rings, takes: flag, headers: [rings, has rings, ring system, has ring, ring], say: "has a ring system / has no ring system", rank: 8}
  - {name: magnetic, takes: flag, headers: [global magnetic field, magnetic field, has global magnetic field], say: "has a magnetic field / has no magnetic field", rank: 8}
  - {name: atmosphere, takes: text, headers: [atmosphere, atmospheric composition], say: "has an atmosphere of {lower}", rank: 8}
  - {name: number, takes: number, headers: [number], say: "is listed with the number {}", rank: 9}
  - {name: mass_multiple, takes: number, headers: [mass multiplier], title: mass multiplier, rank: 5}
  - {name: mass_unit, takes: text, headers: [mass wrt], title: unit of mass, rank: 5}
  - {name: radius_multiple, takes: number, headers: [radius multiplier], title: radius multiplier, rank: 5}
  - {name: radius_unit, takes: text, headers: [radius wrt], title: unit of radius, rank: 5}
  - {name: orbital_radius, takes: amount, headers: [orbital radius], title: orbital radius, rank: 6}
  - {name: stellar_magnitude, takes: number, headers: [stellar magnitude], title: stellar magnitude, rank: 7}
  - {name: perihelion, takes: amount, headers: [perihelion], title: perihelion, rank: 7}
  - {name: aphelion, takes: amount, headers: [aphelion], title: aphelion, rank: 7}
  - {name: pressure, takes: amount, headers: [surface pressure], title: surface pressure, rank: 7}
  - {name: order, takes: number, headers: [order from sun, position from sun, order from the sun], say: "is planet number {} from the Sun", rank: 3}
  - {name: composition, takes: text, headers: [composition], say: "is composed of {lower}", rank: 7}
sentences:
  - say: "It has {mass_multiple} times the mass of {mass_unit}[ and {radius_multiple} times the radius of {radius_unit}]."
  - say: "It has {radius_multiple} times the radius of {radius_unit}."
examples:
  - row: {planet: Orrin b, host star: Orrin, discovery year: 2016, discovery method: Transit, orbital_period_days: 12.4, distance_ly: 140}
    text: >-
      Orrin b is a planet that orbits Orrin. It was discovered by the transit method in 2016 and
      completes an orbit in 12.4 days. The planet lies 140 light years away.
