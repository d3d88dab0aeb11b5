kind: race entrant
called: [runner, finisher]
implies: person
evidence: [name position finish_time, name bib time, name bib finish_time, driver position, driver grid,
  runner time, runner finish_time, name position time pace, name position time race, name position time club,
  name position laps, name position time category, name horse_rider position]
subject: ["{driver}", "{runner}", "{name}"]
fields:
  - {name: driver, takes: text, headers: [driver, driver name, rider, rider name]}
  - {name: runner, takes: text, headers: [runner, runner name, athlete, athlete name, swimmer, competitor]}
  - {name: name, takes: text, headers: [name, full name, participant, horse, horse name]}
  - {name: position, takes: number, headers: [position, pos, place, overall place, overall position, finish position,
     finishing position, overall, rank, overall rank, position order, pl], say: "finished in position {}", rank: 2}
  - {name: position_text, takes: text, headers: [position, pos, place], say: "was classified {}", rank: 2}
  - {name: race, takes: text, headers: [race, race name, grand prix, event, event name, marathon],
     say: "took part in {}", rank: 2}
  - {name: circuit, takes: text, headers: [circuit, track, course], say: "raced at {}", rank: 3}
  - {name: date, takes: date, headers: [date, race date, year, season], say: "raced on {}", rank: 3}
  - {name: finish_time, headers: [finish time, official time, chip time, net time, finishing time, race time],
     say: "finished in {}", rank: 3, type: string}
  - {name: time, headers: [time, time retired, result], say: "recorded a time of {}", rank: 3, type: string}
  - {name: gun_time, headers: [gun time, gross time], say: "had a gun time of {}", rank: 4, type: string}
  - {name: half, headers: [half, half time, halfway], say: "reached halfway in {}", rank: 4, type: string}
  - {name: pace, headers: [pace, avg pace, average pace], say: "kept a pace of {}", rank: 4, type: string}
  - {name: gap, headers: [gap, behind], say: "had a gap of {}", rank: 4, type: string}
  - {name: distance, takes: quantity, headers: [distance], say: "covered {}", rank: 4}
  - {name: team, takes: text, headers: [team, constructor, car, constructor name], say: "raced for {}", rank: 3}
  - {name: club, takes: text, headers: [club], say: "represented {}", rank: 3}
  - {name: horse_rider, takes: text, headers: [jockey], say: "was ridden by {}", rank: 3}
  - {name: trainer, takes: text, headers: [trainer], say: "was trained by {}", rank: 4}
  - {name: country, takes: text, headers: [country, nationality, nation, nat], title: nationality, rank: 6}
  - {name: city, takes: text, headers: [city, hometown], say: "lives in {}", rank: 6}
  - sex
  - {name: age, takes: number, headers: [age], say: "was aged {}", rank: 6}
  - {name: category, takes: text, headers: [category, age group, division, age category, cat, class],
     say: "competed in the {} category", rank: 5, categories: {Men: men's, Women: women's,
     Wheelchair Men: men's wheelchair, Wheelchair Women: women's wheelchair}}
  - {name: category_place, takes: number, headers: [category position, category place, division place,
     age group place, cat pos, division, category rank], say: "was number {} in the category", rank: 5}
  - {name: gender_place, takes: number, headers: [gender place, gender position, gender rank, gender pos],
     say: "was number {} by gender", rank: 5}
  - {name: bib, headers: [bib, bib number, bib no, race number], say: "wore bib {}", rank: 7, type: string}
  - {name: car, headers: ["no", number, car number, driver number], say: "carried number {}", rank: 7}
  - {name: grid, takes: number, headers: [grid, starting grid, grid position, start position],
     say: "started from grid position {}", rank: 4}
  - {name: laps, takes: number, headers: [laps, laps completed], say: "completed {}", rank: 4, unit: laps}
  - {name: fastest, headers: [fastest lap time, best lap, best lap time], say: "set a best lap of {}", rank: 5,
     type: string}
  - {name: points, takes: number, headers: [points, pts], say: "scored {}", rank: 5, unit: points}
  - {name: status, takes: text, headers: [status], say: "was listed as {lower}", rank: 6}
  - {name: wins, takes: number, headers: [wins], say: "had {}", rank: 5, unit: wins}
  - {name: podiums, takes: number, headers: [podiums], say: "had {}", rank: 5, unit: podiums}
sentences:
  - when: position > 0
    say: "{subject}[ ({country})][ of {team}][ of {club}] finished {position:ordinal}[ in {race:the}][ at {circuit}][ {date:on}], with a time of {finish_time}."
  - when: position > 0 and time.startswith('+')
    say: "{subject}[ ({country})][ of {team}][ of {club}] finished {position:ordinal}[ in {race:the}][ at {circuit}][ {date:on}], at a gap of {time}."
  - when: position > 0 and ':' in time
    say: "{subject}[ ({country})][ of {team}][ of {club}] finished {position:ordinal}[ in {race:the}][ at {circuit}][ {date:on}], with a time of {time}."
  - when: position > 0
    say: "{subject}[ ({country})][ of {team}][ of {club}] was placed {position:ordinal}[ in {race:the}][ at {circuit}][ {date:on}], with {points} and {wins}."
  - when: position > 0
    say: "{subject}[ ({country})][ of {team}][ of {club}] was placed {position:ordinal}[ in {race:the}][ at {circuit}][ {date:on}]."
  - when: position in ('NC', 'DNF', 'Ret') and time in ('DNF', 'Ret', 'Retired')
    say: "{subject}[ ({country})][ of {team}][ of {club}] did not finish[ in {race:the}][ at {circuit}][ {date:on}]."
  - when: position in ('DNF', 'Ret')
    say: "{subject}[ ({country})][ of {team}][ of {club}] did not finish[ in {race:the}][ at {circuit}][ {date:on}]."
  - when: position == 'NC'
    say: "{subject}[ ({country})][ of {team}][ of {club}] was not classified[ in {race:the}][ at {circuit}][ {date:on}]."
  - when: position in ('DQ', 'DSQ')
    say: "{subject}[ ({country})][ of {team}][ of {club}] was disqualified[ in {race:the}][ at {circuit}][ {date:on}]."
  - say: "{subject}[ ({country})][ of {team}][ of {club}] recorded a time of {finish_time}[ in {race:the}][ at {circuit}][ {date:on}]."
  - when: "':' in time"
    say: "{subject}[ ({country})][ of {team}][ of {club}] recorded a time of {time}[ in {race:the}][ at {circuit}][ {date:on}]."
  - when: time in ('DNF', 'Ret', 'Retired')
    say: "{subject} did not finish."
  - when: time == 'DNS'
    say: "{subject} did not start."
  - when: time in ('DSQ', 'DQ')
    say: "{subject} was disqualified."
  - say: "Starting from grid position {grid}[ with number {car}], the driver completed {laps}[ and scored {points}]."
    rank: 4
  - say: "The entrant[, aged {age},] competed in the {category} category[, wearing bib {bib}]."
    rank: 4
examples:
  - row: {place: 3, name: Mira Osei, club: Ashby Harriers, bib: 214, finish time: "2:41:07", category: F35}
    text: >-
      Mira Osei of Ashby Harriers finished 3rd, with a time of 2:41:07. The entrant competed in the F35 category,
      wearing bib 214.
  - row: {driver: Tomas Reed, team: Larch Racing, grand prix: Morden Grand Prix, position: 12, grid: 15, laps: 57,
      points: 0}
    text: >-
      Tomas Reed of Larch Racing was placed 12th in Morden Grand Prix. Starting from grid position 15, the driver
      completed 57 laps and scored 0 points.
