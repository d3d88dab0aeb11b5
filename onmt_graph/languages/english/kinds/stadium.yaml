kind: stadium
called: [ballpark, football stadium]
implies: thing single place
evidence: [capacity surface, capacity roof, capacity tenant, capacity team opened,
  capacity team city built, capacity team conference, capacity team latitude]
fields:
  - {name: name, takes: text, headers: [name, stadium, stadium name, venue name, venue, ballpark, ground, arena]}
  - address neighbourhood city location county state region country continent postcode
  - {name: tenant, takes: text, headers: [home team, home teams, tenant, tenants, home club, home team s, tenant s, main tenant], say: "is home to {}", rank: 4}
  - {name: team, takes: text, headers: [team, teams, club, team s], say: "is home to {}", rank: 4}
  - {name: capacity, takes: number, headers: [capacity, seating capacity, seats, total capacity, stadium capacity, seat capacity, max capacity], say: "holds {} spectators", rank: 5}
  - {name: sport, takes: text, headers: [sport, sports, main sport, main use], say: "is used for {lower}", rank: 5}
  - {name: league, takes: text, headers: [league, competition], say: "hosts {} games", rank: 5}
  - {name: conference, takes: text, headers: [conference], title: conference, rank: 8}
  - {name: surface, takes: text, headers: [surface, playing surface, field surface, surface type], say: "has a {} surface", rank: 6}
  - {name: roof, takes: text, headers: [roof, roof type], title: roof type, rank: 7}
  - {name: has_roof, takes: flag, headers: [roof, has roof], say: "has a roof / has no roof", rank: 6}
  - {name: architect, takes: text, headers: [architect], say: "was designed by {}", rank: 5}
  - cost
  - {name: record, takes: number, headers: [record attendance], title: record attendance, rank: 6}
  - {name: average, takes: number, headers: [average attendance, avg attendance], title: average attendance, rank: 6}
  - {name: expanded, headers: [expanded], say: "was expanded on {}", rank: 5}
  - built opened renovated owner operator manager status latitude longitude coordinates object_id
  - global_id geometry elevation timezone
  - {name: division, takes: text, headers: [div, division], title: division, rank: 8}
sentences:
  - say: "It is home to {team}, of the {conference} conference[ (division {division})]."
  - say: "It lies at latitude {latitude} and longitude {longitude}[, at an elevation of {elevation}]."
examples:
  - row: {stadium: Quay Park, city: Ashby, team: Ashby Rovers, capacity: 24500, opened: 1998, surface: Grass}
    text: >-
      Quay Park is a stadium in Ashby. It is home to Ashby Rovers and opened in 1998. The stadium
      holds 24,500 spectators and has a grass surface.
