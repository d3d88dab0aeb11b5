kind: team match
implies: thing event
evidence: [team opponent scored conceded, team opponent result]
subject: "{team} v {opponent}"
fields:
  - {name: team, takes: text, headers: [team, team name, tm, club, squad]}
  - {name: opponent, takes: text, headers: [opponent, opp, opponent name, opposition, opponent team, opp team]}
  - {name: scored, takes: number, headers: [gf, goals for, team score, points for, pts, points, score, team points],
     title: score}
  - {name: conceded, takes: number, headers: [ga, goals against, opponent score, opp score, points against, opp pts,
     opp points, opponent points], title: opposing score}
  - {name: result, takes: text, headers: [result, w l, outcome, win loss], say: "ended in {}", rank: 2, type: string,
     categories: {W: a win, L: a defeat, D: a draw, T: a tie, Win: a win, Loss: a defeat, Draw: a draw}}
  - {name: date, takes: date, headers: [date, match date, game date], say: "was played on {}", rank: 3}
  - {name: competition, takes: text, headers: [competition, comp, league, tournament], say: "was part of {}", rank: 3}
  - {name: season, headers: [season], say: "was part of the {} season", rank: 3}
  - {name: week, takes: number, headers: [week], say: "was played in week {}", rank: 4}
  - {name: venue, takes: text, headers: [venue, home away, location, ground, stadium], say: "was played at {}",
     rank: 4, categories: {Home: home, H: home, Away: the opponent's ground, A: the opponent's ground,
     away: the opponent's ground, Neutral: a neutral venue, N: a neutral venue}}
  - {name: attendance, takes: number, headers: [attendance, crowd], say: "drew a crowd of {}", rank: 6}
  - {name: referee, takes: text, headers: [referee], say: "was refereed by {}", rank: 5}
  - {name: key, headers: [match id, game id], say: false}
sentences:
  - when: scored > conceded and result in ('W', 'Win')
    say: "{team} beat {opponent} {scored}–{conceded}[ at {venue}][ in {competition:the}][ {date:on}]."
  - when: scored < conceded and result in ('L', 'Loss')
    say: "{team} lost {scored}–{conceded} to {opponent}[ at {venue}][ in {competition:the}][ {date:on}]."
  - when: scored == conceded and result in ('D', 'Draw', 'T')
    say: "{team} drew {scored}–{conceded} with {opponent}[ at {venue}][ in {competition:the}][ {date:on}]."
  - say: "{team} played {opponent}[ at {venue}][ in {competition:the}][ {date:on}][, scoring {scored} and conceding {conceded}]."
examples:
  - row: {team: Ashby, opponent: Morden, date: 2021-08-21, venue: Home, result: W, gf: 5, ga: 0, attendance: 4120}
    text: >-
      Ashby beat Morden 5–0 at home on 21 August 2021. It drew a crowd of 4,120.
