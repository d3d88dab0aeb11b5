kind: chemical element
implies: thing single
evidence: [number symbol, number mass]
fields:
  - {name: name, takes: text, headers: [name, element, element name]}
  - {name: symbol, takes: text, headers: [symbol, element symbol, chemical symbol], after: "with the symbol {}", title: symbol}
  - {name: number, takes: number, headers: [atomic number, atomic no, atomicnumber, atomic num], say: "has the atomic number {}", rank: 2}
  - {name: mass, headers: [atomic mass, atomic weight, relative atomic mass, standard atomic weight, atomic mass u, atomic mass amu], say: "has an atomic mass of {}", rank: 3}
  - {name: category, takes: text, headers: [category, type, group block, classification, series, element category, metal type, element type, chemical group, family], say: "is classed as a {}", rank: 4, categories: {Nonmetal: non-metal, Lanthanide: lanthanide, Actinide: actinide, Transactinide: transactinide}}
  - {name: group, headers: [group, group number], say: "is in group {}", rank: 4}
  - {name: period, takes: number, headers: [period], say: "is in period {}", rank: 4}
  - {name: block, takes: text, headers: [block], say: "is in the {}-block", rank: 4}
  - {name: phase, takes: text, headers: [phase, standard state, state, state at room temperature, state of matter, phase at stp], say: "is listed as {lower}", rank: 4, categories: {gas: a gas, Gas: a gas, liq: a liquid, liquid: a liquid, Liquid: a liquid, solid: a solid, Solid: a solid}}
  - {name: appearance, takes: text, headers: [appearance], title: appearance, rank: 8}
  - {name: density, takes: amount, headers: [density], title: density, rank: 6}
  - {name: density_cm, takes: number, headers: [density g cm3, density g cm, density g cc], say: "has a density of {}", rank: 6, unit: g/cm³}
  - {name: melting, takes: amount, headers: [melting point, melt], title: melting point, rank: 5}
  - {name: boiling, takes: amount, headers: [boiling point, boil], title: boiling point, rank: 5}
  - {name: melting_k, takes: number, headers: [melting point k], say: "melts at {}", rank: 5, unit: K}
  - {name: boiling_k, takes: number, headers: [boiling point k], say: "boils at {}", rank: 5, unit: K}
  - {name: electronegativity, takes: amount, headers: [electronegativity, electronegativity pauling], title: electronegativity, rank: 6}
  - {name: radius, takes: amount, headers: [atomic radius], title: atomic radius, rank: 6}
  - {name: ionisation, takes: amount, headers: [ionization energy, ionisation energy, first ionization, first ionization energy, ionization potential], title: ionisation energy, rank: 7}
  - {name: affinity, takes: amount, headers: [electron affinity], title: electron affinity, rank: 7}
  - {name: heat, takes: amount, headers: [specific heat, specific heat capacity], title: specific heat, rank: 7}
  - {name: protons, takes: number, headers: [protons, number of protons, numberof protons], say: "has {} protons", rank: 7}
  - {name: neutrons, takes: number, headers: [neutrons, number of neutrons, numberof neutrons], say: "has {} neutrons", rank: 7}
  - {name: electrons, takes: number, headers: [electrons, number of electrons, numberof electrons], say: "has {} electrons", rank: 7}
  - {name: isotopes, takes: number, headers: [isotopes, number of isotopes, numberof isotopes], say: "has {} isotopes", rank: 7}
  - {name: configuration, takes: text, headers: [electron configuration, electronic configuration, electron config], title: electron configuration, rank: 9}
  - {name: oxidation, takes: text, headers: [oxidation states], title: oxidation states, rank: 9}
  - {name: radioactive, takes: flag, headers: [radioactive], say: "is radioactive / is not radioactive", rank: 7}
  - {name: natural, takes: flag, headers: [natural], say: "occurs naturally / does not occur naturally", rank: 7}
  - {name: metal, takes: flag, headers: [metal], say: "is a metal / is not a metal", rank: 4}
  - {name: discoverer, takes: text, headers: [discoverer, discovered by], say: "was discovered by {}", rank: 8}
  - {name: discovered, headers: [year discovered, discovery year, discovered, year of discovery, year], say: "was discovered on {}", rank: 8}
  - {name: shells, takes: number, headers: [number of shells, numberof shells, shells], say: "has {} electron shells", rank: 7}
  - {name: valence, takes: number, headers: [number of valence, numberof valence, valence electrons], say: "has {} valence electrons", rank: 7}
  - {name: nonmetal, takes: flag, headers: [nonmetal], say: "is a non-metal / is not a non-metal", rank: 4}
  - {name: metalloid, takes: flag, headers: [metalloid], say: "is a metalloid / is not a metalloid", rank: 4}
  - {name: named, takes: text, headers: [named by], say: "was named by {}", rank: 8}
sentences:
  - say: "It is in group {group} and period {period} of the periodic table[, in the {block}-block]."
  - when: discoverer.lower() in ['prehistoric', 'ancient', 'antiquity', 'known to the ancients']
    say: "It has been known since ancient times."
    rank: 8
  - when: discovered in ['Ancient', 'ancient', 'Antiquity']
    say: "It has been known since ancient times."
    rank: 8
examples:
  - row: {name: Lithium, symbol: Li, atomic number: 3, atomic mass: 6.94, category: Alkali metal, group: 1, period: 2, melting point (K): 453.65, year discovered: 1817}
    text: >-
      Lithium is a chemical element with the symbol Li. It has the atomic number 3 and an atomic
      mass of 6.94. The element is in group 1 and period 2 of the periodic table. It is classed as
      an alkali metal and melts at 453.65 K. The element was discovered in 1817.
