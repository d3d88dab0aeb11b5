kind: star
implies: thing single
evidence: [spectral magnitude, spectral absolute, spectral luminosity, spectral constellation,
  constellation magnitude distance, constellation magnitude light_years, suns solar_radii,
  constellation ascension magnitude]
subject: ["{name}", This star]
fields:
  - {name: name, takes: text, headers: [name, star name, star, proper name, proper]}
  - {name: constellation, takes: text, headers: [constellation, con], after: "in the constellation {}", say: "is in the constellation {}", rank: 3}
  - {name: spectral, takes: text, headers: [spectral type, spectral class, spect, sp type, spectral, spectrum], say: "is of spectral type {}", rank: 4}
  - {name: type, takes: text, headers: [star type, type, star category], say: "is classed as a {}", rank: 4, categories: {Main Sequence: main-sequence star}}
  - {name: colour, takes: text, headers: [color, colour, star color], say: "is {lower} in colour", rank: 5}
  - {name: bayer, takes: text, headers: [bayer designation, designation, bayer], say: "is designated {}", rank: 5}
  - {name: light_years, takes: number, headers: [distance ly, distance light years, light years, distance in light years], say: "lies {} light years away", rank: 5}
  - {name: parsecs, takes: number, headers: [distance pc, distance parsecs], say: "lies {} parsecs away", rank: 5}
  - {name: distance, takes: amount, headers: [distance, dist], say: "lies at a distance of {}", rank: 5}
  - {name: magnitude, takes: amount, headers: [apparent magnitude, visual magnitude, vmag, magnitude, mag], title: apparent magnitude, rank: 6}
  - {name: absolute, takes: amount, headers: [absolute magnitude, absmag, abs mag, absolute magnitude mv], title: absolute magnitude, rank: 6}
  - {name: kelvin, takes: number, headers: [temperature k, surface temperature k], say: "has a temperature of {}", rank: 6, unit: K}
  - {name: temperature, takes: amount, headers: [temperature, surface temperature, effective temperature], title: temperature, rank: 6}
  - {name: suns, takes: number, headers: [luminosity l lo, luminosity solar, solar luminosity], say: "has {} times the Sun's luminosity", rank: 7}
  - {name: solar_radii, takes: number, headers: [radius r ro, radius solar, solar radii], say: "has {} times the Sun's radius", rank: 7}
  - {name: solar_masses, takes: number, headers: [mass m mo, mass solar, solar masses], say: "has {} times the Sun's mass", rank: 7}
  - {name: luminosity, takes: amount, headers: [luminosity, lum], title: luminosity, rank: 7}
  - {name: radius, takes: amount, headers: [radius], title: radius, rank: 7}
  - {name: mass, takes: amount, headers: [mass], title: mass, rank: 7}
  - {name: parallax, takes: amount, headers: [parallax, plx], title: parallax, rank: 8}
  - {name: ascension, headers: [right ascension, ra], title: right ascension, rank: 9}
  - {name: declination, headers: [declination, dec], title: declination, rank: 9}
  - {name: type_code, takes: number, headers: [star type, type], say: "is listed as type {}", rank: 8}
  - {name: colour_index, takes: number, headers: [b v, color index, ci], title: colour index, rank: 8}
sentences:
  - say: "It lies at right ascension {ascension} and declination {declination}."
examples:
  - row: {name: Alnor, constellation: Lyra, spectral type: K2III, distance_ly: 212, apparent magnitude: 3.4, absolute magnitude: "-0.7"}
    text: >-
      Alnor is a star in the constellation Lyra. It is of spectral type K2III and lies 212 light
      years away. The star has an apparent magnitude of 3.4 and an absolute magnitude of -0.7.
