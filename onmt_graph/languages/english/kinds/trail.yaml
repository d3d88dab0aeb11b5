kind: trail
called: [hike, hiking trail]
implies: thing single place
evidence: [gain difficulty, gain route_type, gain_number difficulty, gain_number route_type,
  name difficulty length elevation, name difficulty length_number elevation, trailhead length, trailhead length_number]
fields:
  - {name: name, takes: text, headers: [name, trail name, trail, hike name, hike]}
  - {name: park, takes: text, headers: [park, park name, area name, national park], role: place, rank: 2}
  - {name: city, takes: text, headers: [city, city name, town, nearest town], role: place, rank: 3}
  - location county state region country continent
  - {name: length, takes: quantity, headers: [length, distance, trail length], say: "is {} long", rank: 4}
  - {name: length_number, takes: number, headers: [length, distance, trail length], title: length, rank: 4}
  - {name: miles, takes: number, headers: [miles], say: "is {} long", rank: 4, unit: miles}
  - {name: gain, takes: quantity, headers: [elevation gain, ascent, total ascent, gain, elev gain], say: "climbs {}", rank: 5}
  - {name: gain_number, takes: number, headers: [elevation gain, ascent, total ascent, gain, elev gain], title: elevation gain, rank: 5}
  - {name: highest, takes: amount, headers: [highest point, max elevation, high point], say: "reaches an elevation of {}", rank: 6}
  - {name: difficulty, takes: text, headers: [difficulty, difficulty level, grade], say: "is graded {lower}", rank: 5}
  - {name: difficulty_rating, takes: number, headers: [difficulty rating, difficulty], title: difficulty rating, rank: 5}
  - {name: route_type, takes: text, headers: [route type, trail type], say: "follows a {} route", rank: 5, categories: {out and back: out-and-back, Out and Back: out-and-back, Out & Back: out-and-back, point to point: point-to-point, Point to Point: point-to-point}}
  - {name: time, takes: quantity, headers: [duration, estimated time, time, est time], say: "takes {}", rank: 6}
  - {name: time_number, takes: number, headers: [duration, estimated time, time, est time], title: duration, rank: 6}
  - {name: time_text, takes: text, headers: [duration, estimated time, time, est time], title: duration, rank: 6}
  - {name: surface, takes: text, headers: [surface, surface type], say: "has a {} surface", rank: 6}
  - {name: trailhead, takes: text, headers: [trailhead, start point, starting point], say: "starts at {}", rank: 5}
  - {name: season, takes: text, headers: [best season, best time], say: "is best in {}", rank: 7}
  - {name: dogs, takes: flag, headers: [dogs allowed, dog friendly, dogs], say: "allows dogs / does not allow dogs", rank: 7}
  - {name: permit, takes: flag, headers: [permit required], say: "requires a permit / requires no permit", rank: 7}
  - {name: activities, takes: text, headers: [activities, uses], say: "is used for {lower}", rank: 7}
  - {name: features, takes: text, headers: [features, highlights], say: "features {lower}", rank: 7}
  - owner operator manager status latitude longitude coordinates object_id global_id geometry
  - {name: elevation, takes: amount, headers: [elevation], title: listed elevation, rank: 5}
  - timezone
  - rating reviews
sentences:
  - say: "It lies at latitude {latitude} and longitude {longitude}."
  - say: "It is rated {rating}, based on {reviews} reviews."
examples:
  - row: {trail: Heron Loop, park: Elder Ridge, length_km: 8.4, elevation_gain_m: 320, difficulty: Moderate, route type: Loop, dogs allowed: no}
    text: >-
      Heron Loop is a trail in Elder Ridge. It is 8.4 km long and climbs 320 m. The trail is graded
      moderate and follows a loop route. It does not allow dogs.
