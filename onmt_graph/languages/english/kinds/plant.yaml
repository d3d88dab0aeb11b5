kind: plant
called: [houseplant, plant species, herb]
implies: thing single
evidence: [name sun water, name sun soil, name water soil growth, latin sun, latin water, latin soil,
  latin bloom, latin flower, latin zone, name bloom flower, name sun zone, name sun bloom]
subject: ["{name}", "{latin}"]
fields:
  - {name: name, takes: text, headers: [common name, name, plant, flower name, flower, herb, herb name, crop, crop name, vegetable, species]}
  - {name: latin, takes: text, headers: [scientific name, latin name, botanical name], say: "is known botanically as {}", rank: 2}
  - {name: family, takes: text, headers: [family], after: "in the family {}", say: "belongs to the family {}", rank: 2}
  - {name: growth, takes: text, headers: [growth rate, growth, growth speed], say: "has {lower} growth", after: "with {lower} growth", rank: 3}
  - {name: group, takes: text, headers: [type, category], say: "is in the {} category", rank: 3}
  - {name: native, takes: text, headers: [native to, native range, native region, origin], say: "is native to {}", rank: 4}
  - {name: height, headers: [height, mature height, max height], say: "grows to a height of {}", rank: 5}
  - {name: spread, headers: [spread, mature spread], say: "has a spread of {}", rank: 5}
  - {name: flower, takes: text, headers: [flower color, flower colour, bloom color, bloom colour], say: "has {lower} flowers", rank: 5}
  - {name: bloom, takes: text, headers: [bloom time, bloom season, flowering season, flowering time, blooming season, bloom period], say: "flowers in {}", rank: 5}
  - {name: sun, takes: text, headers: [sunlight, sun exposure, light requirements, light requirement, sun requirements, sunlight requirement, sunlight needs, light needs, sun, light], say: "is suited to “{lower}” light conditions", rank: 6}
  - {name: soil, takes: text, headers: [soil, soil type, preferred soil], say: "grows in {lower} soil", rank: 6}
  - {name: water, takes: text, headers: [watering, water needs, water requirements, water requirement, watering frequency, water frequency, watering schedule, water], title: watering advice, rank: 7}
  - {name: fertiliser, takes: text, headers: [fertilizer, fertiliser, fertilizer type, fertilization type, fertilization], say: "takes {lower} fertiliser", categories: {"No": "no", None: "no"}, rank: 7}
  - {name: temperature, headers: [temperature, ideal temperature, temperature range], say: "is suited to a temperature of {}", rank: 7}
  - {name: humidity, takes: text, headers: [humidity], say: "is suited to {lower} humidity", rank: 7}
  - {name: zone, headers: [hardiness zone, hardiness zones, usda zone], say: "is hardy in zone {}", rank: 7}
  - {name: ph, headers: [soil ph, ph, ph range], say: "is suited to a pH of {}", rank: 7}
  - {name: care, takes: text, headers: [care level, difficulty, care difficulty], say: "is rated {lower} for care", rank: 8}
  - {name: toxic, takes: flag, headers: [toxic to pets], say: "is toxic to pets / is not toxic to pets", rank: 8}
  - {name: edible, takes: flag, headers: [edible], say: "is edible / is not edible", rank: 8}
  - bare_price price description
sentences:
  - when: sun.lower().split()[-1] in ['sun', 'sunlight', 'shade', 'light']
    say: "It prefers {sun:lower}."
  - when: soil.lower().split()[-1] in ['soil', 'soils', 'mix', 'compost', 'loam']
    say: "It grows in {soil:lower}."
  - when: water.lower() in ['low', 'medium', 'moderate', 'average', 'high']
    say: "Its water needs are {water:lower}."
  - when: water.lower() in ['daily', 'weekly', 'monthly', 'regularly', 'sparingly']
    say: "It should be watered {water:lower}."
  - when: water.lower().startswith(('water ', 'keep ', 'let ', 'allow '))
    say: "{water}."
    rank: 8
  - say: "The advice on watering is “{water}”."
    rank: 8
examples:
  - row: {plant name: Silver Sage, growth: slow, soil: sandy, sunlight: Full sun, watering: Weekly}
    text: >-
      Silver Sage is a plant with slow growth. It prefers full sun. The plant grows in sandy soil.
      It should be watered weekly.
