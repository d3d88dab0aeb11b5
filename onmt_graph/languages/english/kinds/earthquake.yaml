kind: earthquake
called: [quake]
implies: thing single event ended
evidence: [richter year, richter date, richter place, magnitude depth latitude,
  magnitude depth place, magnitude depth date, magnitude depth deaths, magnitude tsunami,
  magnitude tsunami_flag, magnitude epicentre, magnitude latitude date, magnitude latitude year,
  magnitude depth year, magnitude scale, magnitude depth stations, magnitude deaths place date,
  magnitude deaths place year]
subject:
  - "A magnitude {magnitude} {type:lower}"
  - "A magnitude {magnitude} earthquake"
  - "An earthquake measuring {richter} on the Richter scale"
  - This earthquake
fields:
  - {name: type, takes: text, headers: [type, event type], role: kind}
  - {name: magnitude, takes: amount, headers: [magnitude, mag, eq primary, mw, magnitude mw, earthquake magnitude, impact magnitude, magnitudes], title: magnitude}
  - {name: richter, takes: number, headers: [richter, richter scale, richter magnitude], say: "measured {} on the Richter scale", rank: 4}
  - {name: place, takes: text, headers: [place, location, location name, area, region, country], role: place, rank: 3}
  - {name: region, takes: text, headers: [region, state, province], role: place, rank: 5}
  - {name: country, takes: text, headers: [country], role: place, rank: 7}
  - {name: epicentre, takes: text, headers: [epicenter, epicentre], say: "had its epicentre at {}", rank: 4}
  - {name: date, takes: date, headers: [date, time, date time, datetime, origin time, timestamp, event date, event time, date and time], say: "occurred on {}", rank: 4}
  - {name: clock, takes: text, headers: [time], say: "occurred at {}", rank: 4}
  - {name: year, takes: date, headers: [year, yr], say: "occurred in {}", rank: 4}
  - {name: month, headers: [month, mo], categories: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September, 10: October, 11: November, 12: December}}
  - {name: day, takes: number, headers: [day, day of month, dayof month, dy]}
  - {name: depth, takes: amount, headers: [depth, focal depth, location depth], say: "occurred at a depth of {}", rank: 5}
  - {name: scale, takes: text, headers: [mag type, magnitude type, magtype], say: "was measured on the {} scale", rank: 6}
  - {name: intensity, headers: [mmi, intensity, max intensity], say: "reached an intensity of {}", rank: 6}
  - {name: cdi, takes: number, headers: [cdi], title: reported intensity, rank: 6}
  - {name: felt, takes: number, headers: [felt], say: "drew {} reports from people who felt it", rank: 6}
  - {name: deaths, takes: number, headers: [deaths, fatalities, total deaths, death toll, killed, number of deaths, death, dead], say: "killed {} people", rank: 6}
  - {name: injuries, takes: number, headers: [injuries, injured, total injuries], say: "injured {} people", rank: 7}
  - {name: damage, takes: amount, headers: [damage, total damage], say: "caused damage of {}", rank: 6}
  - {name: tsunami, takes: flag, headers: [tsunami], say: "was flagged for a tsunami / was not flagged for a tsunami", rank: 7}
  - {name: tsunami_flag, takes: number, headers: [tsunami], say: "was {} for a tsunami", rank: 7, categories: {0: not flagged, 1: flagged}}
  - {name: alert, takes: text, headers: [alert, alert level], say: "had a {} alert", rank: 7}
  - {name: significance, takes: number, headers: [sig, significance, impact significance], title: significance score, rank: 7}
  - {name: stations, takes: number, headers: [nst, stations], say: "was located by {} stations", rank: 8}
  - {name: gap, takes: number, headers: [gap, azimuthal gap, impact gap], title: azimuthal gap, rank: 8}
  - {name: dmin, takes: number, headers: [dmin], title: nearest-station distance, rank: 8}
  - {name: rms, takes: number, headers: [rms], title: RMS residual, rank: 8}
  - {name: network, takes: text, headers: [net, network], say: "was reported by the {} network", rank: 8}
  - {name: status, takes: text, headers: [status], say: "had the status “{lower}”", rank: 8}
  - {name: title, takes: text, headers: [title], say: false}
  - {name: updated, takes: date, headers: [updated], say: false}
  - {name: id, headers: [id, event id], say: false}
  - latitude longitude coordinates object_id global_id geometry
  - {name: depth_km, takes: number, headers: [depth km], say: "occurred at a depth of {}", rank: 5, unit: km}
  - {name: houses, takes: number, headers: [houses destroyed, total houses destroyed], say: "destroyed {} houses", rank: 7}
  - {name: continent, takes: text, headers: [continent], role: place, rank: 9}
  - {name: source, takes: text, headers: [source, location source], say: "was reported by {}", rank: 8}
  - {name: depth_error, takes: number, headers: [depth error], title: depth error, rank: 9}
  - {name: horizontal_error, takes: number, headers: [horizontal error], title: horizontal error, rank: 9}
  - {name: magnitude_error, takes: number, headers: [mag error, magnitude error], title: magnitude error, rank: 9}
sentences:
  - when: place.lower() in ['north', 'south', 'east', 'west', 'northeast', 'northwest', 'southeast', 'southwest']
    say:
      - "{subject} struck the {place:lower} of {region:the} {date:on}[ at {clock}]."
      - "{subject} struck the {place:lower} of {region:the} on {day} {month} {year}[ at {clock}]."
  - when: place.lower().endswith('border')
    say:
      - "{subject} struck the {region} {place:lower} {date:on}[ at {clock}]."
      - "{subject} struck the {region} {place:lower} on {day} {month} {year}[ at {clock}]."
  - say:
      - "{subject} struck[ {place}[, {region}][, {country}]] {date:on}[ at {clock}]."
      - "{subject} struck[ {place}[, {region}][, {country}]] on {day} {month} {year}[ at {clock}]."
  - say: "{subject} struck[ {place}[, {region}][, {country}]][ in {year}]."
  - say: "Its epicentre was at latitude {latitude} and longitude {longitude}[, at a depth of {depth}]."
  - when: deaths == 0
    say: "No deaths were recorded."
  - say: "The record's status is {status:lower}."
    rank: 9
examples:
  - row: {date: 2019-04-12, place: Port Ellis, country: Chile, magnitude: 6.1, depth_km: 24, deaths: 3}
    text: >-
      A magnitude 6.1 earthquake struck Port Ellis, Chile on 12 April 2019. It occurred at a depth
      of 24 km and killed 3 people.
