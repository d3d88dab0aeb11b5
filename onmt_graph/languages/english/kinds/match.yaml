kind: match
called: [fixture, football match]
implies: thing event
evidence: [home away home_score away_score, home away date, home away score, home away venue]
subject: "{home} v {away}"
fields:
  - {name: home, takes: text, headers: [home team, home, hometeam, home side, home team name, home club, team home,
     home neutral, home name, team1, team 1, team a, home team abbr, local team, host team, home club name]}
  - {name: away, takes: text, headers: [away team, away, awayteam, away side, away team name, away club, team away,
     visitor, visiting team, visitor team, visitor neutral, away name, road team, team2, team 2, team b, visitors,
     guest team, away club name]}
  - {name: home_score, takes: number, headers: [home score, home goals, home points, home pts, fthg, hg,
     home team score, home team goals, home goal, home team goal, score home, goals home, pts home, hgoal,
     full time home goals, home runs, score1, score 1, team1 score, team 1 score, team a score, home club goals,
     home final score, home ft, goals home team, pts1], title: home score}
  - {name: away_score, takes: number, headers: [away score, away goals, away points, away pts, ftag, ag,
     away team score, away team goals, away goal, away team goal, score away, goals away, pts away, vgoal,
     full time away goals, visitor score, visitor points, visitor pts, away runs, score2, score 2, team2 score,
     team 2 score, team b score, away club goals, away final score, away ft, goals away team, pts2],
     title: away score}
  - {name: score, takes: text, headers: [score, ft, final score, full time, full time score], say: "ended {}",
     rank: 2}
  - {name: winner, takes: text, headers: [winner, winning team], say: "was won by {}", rank: 2}
  - {name: outcome, takes: text, headers: [result, outcome], say: "ended in {}", rank: 2, type: string,
     categories: {H: a home win, A: an away win, D: a draw}}
  - {name: loser, takes: text, headers: [losing team, loser], say: false}
  - {name: result_code, takes: text, headers: [ftr, full time result], say: false}
  - {name: half_code, takes: text, headers: [htr, half time result], say: false}
  - {name: competition, takes: text, headers: [tournament, competition, league, competition name, league name, cup,
     tournament name, comp], say: "was part of {}", rank: 3, categories: {Friendly: a friendly}}
  - {name: division, headers: [div, division], say: "was played in division {}", rank: 3}
  - {name: stage, takes: text, headers: [stage, round, phase], say: "was played in {}", rank: 4,
     categories: {Final: the final, Semi-finals: the semi-finals, Semifinals: the semi-finals,
     Quarter-finals: the quarter-finals, Quarterfinals: the quarter-finals, Round of 16: the round of 16,
     Group stage: the group stage, Group Stage: the group stage}}
  - {name: round, headers: [round, round number, matchday, match day], say: "was part of round {}", rank: 4}
  - {name: group, takes: text, headers: [group], say: "was played in {}", rank: 4, categories: {A: Group A,
     B: Group B, C: Group C, D: Group D, E: Group E, F: Group F, G: Group G, H: Group H}}
  - {name: number, headers: [match number, match no, game number], say: "was number {} in the schedule", rank: 8}
  - {name: day, takes: text, headers: [day, weekday, day of week, dayofweek], say: "was played on a {}", rank: 4,
     categories: {Mon: Monday, Tue: Tuesday, Wed: Wednesday, Thu: Thursday, Fri: Friday, Sat: Saturday, Sun: Sunday}}
  - {name: date, takes: date, headers: [date, match date, game date, datetime, date time, schedule date, utc date,
     kickoff date, gameday, game day, played on, game date est], say: "was played on {}", rank: 3}
  - {name: date_text, takes: text, headers: [date, match date, game date], say: "was played on {}", rank: 3}
  - {name: time, headers: [time, kick off, kickoff, kickoff time, kick off time, start time], say: "started at {}",
     rank: 4}
  - {name: season, headers: [season, season year, schedule season], say: "was part of the {} season", rank: 3}
  - {name: year, takes: date, headers: [year], say: "was played in {}", rank: 3}
  - {name: week, takes: number, headers: [week, wk, matchweek, gameweek, schedule week], say: "was played in week {}",
     rank: 4}
  - {name: playoff, takes: flag, headers: [playoff, playoffs, schedule playoff],
     say: was a play-off / was not a play-off, rank: 4}
  - {name: city, takes: text, headers: [city, town, host city], rank: 3, role: place}
  - {name: country, takes: text, headers: [country, host country], rank: 7, role: place}
  - {name: venue, takes: text, headers: [venue, stadium, ground, arena, stadium name, location, venue name,
     ground name], say: "was played at {}", rank: 4}
  - {name: neutral, headers: [neutral, neutral venue, neutral site, stadium neutral],
     say: was played at a neutral venue / was not played at a neutral venue, rank: 5, type: boolean}
  - {name: attendance, takes: number, headers: [attendance, crowd, spectators, attend, att, crowd size],
     say: "drew a crowd of {}", rank: 6}
  - {name: referee, takes: text, headers: [referee, ref, referee name], say: "was refereed by {}", rank: 5}
  - {name: overtime, takes: flag, headers: [overtime, ot], say: went to overtime / did not go to overtime, rank: 4}
  - {name: extra_time, takes: flag, headers: [extra time, aet], say: went to extra time / did not go to extra time,
     rank: 4}
  - {name: half_time, takes: text, headers: [ht, half time, half time score], say: "stood at {} at half-time",
     rank: 4}
  - {name: home_half, takes: amount, headers: [hthg, half time home goals, home ht score],
     title: home half-time score}
  - {name: away_half, takes: amount, headers: [htag, half time away goals, away ht score],
     title: away half-time score}
  - {name: home_penalties, takes: amount, headers: [home penalties, home penalty, home pens],
     title: home penalty score}
  - {name: away_penalties, takes: amount, headers: [away penalties, away penalty, away pens],
     title: away penalty score}
  - {name: home_shots, takes: amount, headers: [home shots, home team shots, hs], title: home shot count}
  - {name: away_shots, takes: amount, headers: [away shots, away team shots, as], title: away shot count}
  - {name: home_target, takes: amount, headers: [home shots on target, home team shots on target, hst],
     title: home count of shots on target}
  - {name: away_target, takes: amount, headers: [away shots on target, away team shots on target, ast],
     title: away count of shots on target}
  - {name: home_corners, takes: amount, headers: [home corners, home team corners, hc], title: home corner count}
  - {name: away_corners, takes: amount, headers: [away corners, away team corners, ac], title: away corner count}
  - {name: home_fouls, takes: amount, headers: [home fouls, home team fouls, hf], title: home foul count}
  - {name: away_fouls, takes: amount, headers: [away fouls, away team fouls, af], title: away foul count}
  - {name: home_yellow, takes: amount, headers: [home yellow cards, home team yellow cards, hy],
     say: "saw the home side receive {}", unit: yellow cards, categories: {0: no yellow cards}}
  - {name: away_yellow, takes: amount, headers: [away yellow cards, away team yellow cards, ay],
     say: "saw the away side receive {}", unit: yellow cards, categories: {0: no yellow cards}}
  - {name: home_red, takes: amount, headers: [home red cards, home team red cards, hr],
     say: "saw the home side receive {}", unit: red cards, categories: {0: no red cards}}
  - {name: away_red, takes: amount, headers: [away red cards, away team red cards, ar],
     say: "saw the away side receive {}", unit: red cards, categories: {0: no red cards}}
  - {name: home_possession, takes: amount, headers: [home possession, home team possession], title: home possession}
  - {name: away_possession, takes: amount, headers: [away possession, away team possession], title: away possession}
  - {name: home_xg, takes: amount, headers: [home xg, home team xg], title: home expected goals figure}
  - {name: away_xg, takes: amount, headers: [away xg, away team xg], title: away expected goals figure}
  - {name: home_manager, takes: text, headers: [home manager, home coach], title: home manager, rank: 6}
  - {name: away_manager, takes: text, headers: [away manager, away coach], title: away manager, rank: 6}
  - {name: key, headers: [match id, game id, fixture id], say: false}
  - {name: conditions, takes: text, headers: [win conditions], format: prose, role: prose}
sentences:
  - when: winner == home and home_score > away_score
    say: "{home} beat {away} {home_score}–{away_score}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}]."
  - when: winner == away and home_score < away_score
    say: "{away} beat {home} {away_score}–{home_score}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}]."
  - when: home_score > away_score
    say: "{home} beat {away} {home_score}–{away_score}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}]."
  - when: home_score < away_score
    say: "{away} beat {home} {away_score}–{home_score}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}]."
  - when: home_score - away_score == 0
    say: "{home} and {away} drew {home_score}–{away_score}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}]."
  - say: "{home} v {away}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}] ended {score}."
  - when: "'-' in outcome or '–' in outcome"
    say: "{home} v {away}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}] ended {outcome}."
  - when: winner == home
    say: "{home} beat {away}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}]."
  - when: winner == away
    say: "{away} beat {home}[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}]."
  - say: "{home} v {away} is a fixture[ in {competition:the}][ at {venue}][ in {city}[, {country}]][ {date:on}][ on {date_text}]."
  - when: home_penalties > away_penalties
    say: "{home} won {home_penalties}–{away_penalties} on penalties."
  - when: home_penalties < away_penalties
    say: "{away} won {away_penalties}–{home_penalties} on penalties."
  - say: "The half-time score was {home} {home_half}, {away} {away_half}."
  - when: not neutral
    say: "It was a home match for {home}."
  - say: "{home} had {home_shots} shots[ ({home_target} on target)] to {away_shots}[ ({away_target} on target)] for {away}."
  - say: "Possession was {home_possession} for {home} and {away_possession} for {away}."
  - say: "Expected goals were {home_xg} for {home} and {away_xg} for {away}."
  - say: "The corner count was {home_corners} for {home} and {away_corners} for {away}."
  - say: "{home} committed {home_fouls} fouls to {away_fouls} by {away}."
  - say: "{home} received {home_yellow}[ and {home_red}], while {away} received {away_yellow}[ and {away_red}]."
  - say: "{home} were managed by {home_manager}, and {away} by {away_manager}."
examples:
  - row: {home team: Ashby, away team: Morden, home score: 1, away score: 3, date: 2022-11-22, attendance: 4120}
    text: >-
      Morden beat Ashby 3–1 on 22 November 2022. It drew a crowd of 4,120.
  - row: {HomeTeam: Ashby, AwayTeam: Morden, FTHG: 2, FTAG: 2, FTR: D, HTHG: 1, HTAG: 0, HTR: H, HS: 14, AS: 9,
      Referee: T Reed}
    text: >-
      Ashby and Morden drew 2–2. The half-time score was Ashby 1, Morden 0. Ashby had 14 shots to 9
      for Morden. It was refereed by T Reed.
