kind: team
called: [sports team, football club, football team, sports club, basketball team]
implies: thing single located
evidence: [team won lost, team played points, team goals_for goals_against, team stadium, team coach league,
  team founded league, name won drawn lost, name stadium league, name stadium coach, team conference division,
  team conference city, team league city]
subject: ["{team}", "{name}"]
fields:
  - {name: team, takes: text, headers: [team, team name, club, club name, squad, tm]}
  - name
  - {name: position, takes: number, headers: [position, pos, rank, rk, place, standing, league position],
     say: "is ranked number {}", rank: 3}
  - {name: league, takes: text, headers: [league, competition, league name, comp, lg, league division],
     say: "plays in {}", rank: 3}
  - {name: conference, takes: text, headers: [conference, conf], say: "is in the {} conference", rank: 4}
  - {name: division, takes: text, headers: [division, div], title: division, rank: 4}
  - {name: group, takes: text, headers: [group], title: group, rank: 4}
  - {name: season, headers: [season, year, season end year, year id], say: "is listed for the {} season", rank: 3}
  - {name: played, takes: number, headers: [played, p, pld, mp, gp, matches played, games played, matches, games, g,
     pl, m], say: "has played {}", rank: 4, unit: games}
  - {name: won, takes: number, headers: [won, w, wins, win, matches won, games won], say: "has {}", rank: 5,
     unit: wins, categories: {0: no wins}}
  - {name: drawn, takes: number, headers: [drawn, d, draws, draw, matches drawn], say: "has {}", rank: 5, unit: draws,
     categories: {0: no draws}}
  - {name: tied, takes: number, headers: [tied, t, ties], say: "has {}", rank: 5, unit: ties}
  - {name: lost, takes: number, headers: [lost, l, losses, loss, loses, defeats, matches lost, games lost],
     say: "has {}", rank: 5, unit: defeats, categories: {0: no defeats}}
  - {name: overtime, takes: number, headers: [otl, ot losses, overtime losses], say: "has {}", rank: 5,
     unit: overtime losses}
  - {name: points, takes: number, headers: [points, pts, total points], say: "has {}", rank: 5, unit: points}
  - {name: goals_for, takes: number, headers: [goals for, gf, goals scored, goals, scored goals],
     say: "has scored {}", rank: 6, unit: goals}
  - {name: goals_against, takes: number, headers: [goals against, ga, goals conceded, conceded, goals allowed],
     say: "has conceded {}", rank: 6, unit: goals}
  - {name: scored, takes: number, headers: [f, for, scored], say: "has scored {}", rank: 6}
  - {name: against, takes: number, headers: [a, against], say: "has conceded {}", rank: 6}
  - {name: difference, headers: [goal difference, gd, goal diff], say: "has a goal difference of {}", rank: 6}
  - {name: points_for, takes: number, headers: [points for, pf], say: "has scored {} points", rank: 6}
  - {name: points_against, takes: number, headers: [points against, pa], say: "has conceded {} points", rank: 6}
  - {name: win_rate, takes: amount, headers: [win percentage, win pct, pct, w l, win rate, win],
     title: winning percentage, rank: 6}
  - {name: behind, takes: number, headers: [gb, games behind], say: "is {} games behind", rank: 6}
  - {name: run_rate, headers: [nrr, net run rate], say: "has a net run rate of {}", rank: 6}
  - {name: xg, takes: number, headers: [xg], title: expected goals figure, rank: 6}
  - {name: xga, takes: number, headers: [xga], title: expected goals against figure, rank: 6}
  - {name: form, takes: text, headers: [form, last 5], title: recent form, rank: 7}
  - {name: top_scorer, takes: text, headers: [top scorer, top team scorer], title: top scorer, rank: 7}
  - {name: attendance, takes: number, headers: [attendance, average attendance], title: attendance, rank: 7}
  - {name: city, takes: text, headers: [city, town, location], rank: 3, role: place}
  - {name: state, takes: text, headers: [state], rank: 5, role: place}
  - {name: country, takes: text, headers: [country], rank: 7, role: place}
  - {name: founded, takes: date, headers: [founded, year founded, established, formed, founded year, inception,
     year formed, first season], say: "was founded on {}", rank: 2}
  - {name: stadium, takes: text, headers: [stadium, home ground, ground, arena, home venue, venue, home stadium,
     ballpark], say: "plays at {}", rank: 4}
  - {name: capacity, takes: number, headers: [capacity, stadium capacity, arena capacity],
     say: "has a ground capacity of {}", rank: 5}
  - {name: coach, takes: text, headers: [coach, head coach], say: "is coached by {}", rank: 5}
  - {name: manager, takes: text, headers: [manager], say: "is managed by {}", rank: 5}
  - {name: captain, takes: text, headers: [captain], say: "is captained by {}", rank: 5}
  - {name: owner, takes: text, headers: [owner, owners], say: "is owned by {}", rank: 6}
  - {name: nickname, takes: text, headers: [nickname], say: "is nicknamed {}", rank: 5}
  - {name: colours, takes: text, headers: [colors, colours, team colors], say: "plays in {lower}", rank: 6}
  - {name: titles, takes: number, headers: [titles, championships, league titles], say: "has won {} titles", rank: 6}
  - {name: squad_size, takes: number, headers: [squad size], say: "has a squad of {} players", rank: 6}
  - {name: value, headers: [market value, total market value, value], say: "is valued at {}", rank: 7}
  - {name: abbreviation, takes: text, headers: [abbreviation, abbr, abbrev, short name], say: "is abbreviated to {}",
     rank: 9}
  - latitude longitude
  - {name: key, headers: [team id, season id, club id], say: false}
  - {name: tier, takes: number, headers: [tier], say: "is in tier {}", rank: 4}
  - {name: division_number, takes: number, headers: [division, div], say: "plays in division {}", rank: 4}
  - {name: mascot, takes: text, headers: [team name, mascot], say: "is known as the {}", rank: 3}
  - {name: differential, takes: number, headers: [points differential, point differential, points difference,
     point diff, pd], title: points difference, rank: 6}
  - {name: margin, takes: number, headers: [margin of victory, mov], title: average margin, rank: 6}
  - {name: playoffs, headers: [playoffs, made playoffs], type: boolean, trueValues: [Playoffs, "1", "Yes", "yes", "Y",
     "True", "TRUE", "true"], falseValues: [No Playoffs, "0", "No", "no", "N", "False", "FALSE", "false"],
     say: "made the play-offs / missed the play-offs", rank: 7}
  - {name: runs_for, takes: number, headers: [runs scored, rs], say: "scored {} runs", rank: 6}
  - {name: runs_against, takes: number, headers: [runs allowed, ra], say: "allowed {} runs", rank: 6}
  - {name: shots, takes: number, headers: [shots], say: "had {} shots", rank: 6}
  - {name: possession, takes: amount, headers: [possession, poss, possession pct], title: possession figure, rank: 6}
  - {name: clean_sheets, takes: number, headers: [clean sheets], say: "kept {} clean sheets", categories: {0: "no"},
     rank: 6}
  - {name: yellow, takes: number, headers: [yellow cards], say: "had {} yellow cards", categories: {0: "no"}, rank: 7}
  - {name: red, takes: number, headers: [red cards], say: "had {} red cards", categories: {0: "no"}, rank: 7}
  - {name: home_record, takes: text, headers: [home, home record], title: home record, rank: 7}
  - {name: away_record, takes: text, headers: [away, road, away record], title: away record, rank: 7}
  - {name: streak, takes: text, headers: [streak, strk], title: current streak, rank: 7}
  - {name: confederation, takes: text, headers: [confederation], say: "belongs to {}", rank: 4}
  - {name: previous, takes: number, headers: [previous points], say: "previously had {}", unit: points, rank: 6}
sentences:
  - when: position > 0
    say: "{subject} ranked {position:ordinal}[ in {league:the}][ in its division ({division})][ in the {season} season][, with {points}[ from {played}]]."
  - say: "{subject} earned {points}[ from {played}][ in {league:the}][ in the {season} season]."
  - when: points != None
    say: "The team had {won}[, {drawn}][, {tied}][, {overtime}] and {lost}."
  - say: "{subject}[ ({mascot})] recorded {won}[, {drawn}][, {tied}][, {overtime}] and {lost}[ in {played}][ in {league:the}][ in the {season} season]."
  - say: "It scored {goals_for}[ and conceded {goals_against:number}][, for a goal difference of {difference}]."
  - say: "It scored {scored} and conceded {against}[, for a goal difference of {difference}]."
  - say: "It scored {points_for} points and conceded {points_against}[, for a difference of {differential}]."
  - say: "It plays at {stadium}, which holds {capacity}."
  - say: "It is based at latitude {latitude}, longitude {longitude}."
examples:
  - row: {pos: 2, team: Ashby Town, played: 38, won: 24, drawn: 8, lost: 6, gf: 71, ga: 33, gd: 38, pts: 80}
    text: >-
      Ashby Town ranked 2nd, with 80 points from 38 games. The team had 24 wins, 8 draws and 6
      defeats. It scored 71 goals and conceded 33, for a goal difference of 38.
  - row: {club: Morden Rovers, city: Morden, founded: 1894, league: Northern League, stadium: Mill Lane,
      capacity: 8200, manager: Tomas Reed}
    text: >-
      Morden Rovers is a team in Morden, founded in 1894. It plays in the Northern League and is
      managed by Tomas Reed. The team plays at Mill Lane, which holds 8,200.
