kind: cricket match
implies: thing event
evidence: [first second toss, first second by_runs, first second winner best, first second margin_type,
  first second first_runs second_runs]
subject: "{first} v {second}"
fields:
  - {name: first, takes: text, headers: [team1, team 1, home team, team a]}
  - {name: second, takes: text, headers: [team2, team 2, away team, team b]}
  - {name: winner, takes: text, headers: [winner, winning team, match winner], say: "was won by {}", rank: 2}
  - {name: loser, takes: text, headers: [loser, losing team], say: false}
  - {name: by_runs, takes: number, headers: [win by runs, won by runs], title: winning margin in runs, rank: 3,
     unit: runs}
  - {name: by_wickets, takes: number, headers: [win by wickets, won by wickets], title: winning margin in wickets,
     rank: 3, unit: wickets}
  - {name: margin, takes: number, headers: [result margin, margin, margin value, win margin, winning margin], title: winning margin, rank: 3}
  - {name: margin_text, takes: text, headers: [margin], say: "was won by {}", rank: 3}
  - {name: result, takes: text, headers: [result, won by], title: result, rank: 5, categories: {tie: a tie}}
  - {name: toss, takes: text, headers: [toss winner, toss won by], title: toss winner, rank: 4}
  - {name: decision, takes: text, headers: [toss decision, toss choice, elected to], title: toss decision, rank: 4}
  - {name: best, takes: text, headers: [player of match, player of the match, man of the match, man of match,
     potm, mom],
     title: player of the match, rank: 5}
  - {name: date, takes: date, headers: [date, match date], say: "was played on {}", rank: 3}
  - {name: season, headers: [season], say: "was part of the {} season", rank: 3}
  - {name: stage, takes: text, headers: [match type, stage], title: match type, rank: 5}
  - {name: venue, takes: text, headers: [venue, ground, stadium], say: "was played at {}", rank: 4}
  - {name: city, takes: text, headers: [city], rank: 3, role: place}
  - {name: umpire1, takes: text, headers: [umpire1, umpire 1], say: "was umpired by {}", rank: 6}
  - {name: umpire2, takes: text, headers: [umpire2, umpire 2], title: second umpire, rank: 6}
  - {name: umpire3, takes: text, headers: [umpire3, umpire 3], title: third umpire, rank: 6}
  - {name: target, takes: number, headers: [target runs], say: "had a target of {} runs", rank: 5}
  - {name: overs, takes: number, headers: [target overs], say: "was set at {} overs", rank: 5}
  - {name: rain_rule, headers: [dl applied],
     say: "was decided by the Duckworth–Lewis method / did not use the Duckworth–Lewis method", rank: 7,
     type: boolean}
  - {name: super_over, headers: [super over], say: went to a super over / did not go to a super over, rank: 7,
     type: boolean}
  - {name: margin_type, takes: text, headers: [margin type, win type], title: type of margin, rank: 3}
  - {name: first_score, headers: [team1 score, team1score, team 1 score], title: first team's score}
  - {name: second_score, headers: [team2 score, team2score, team 2 score], title: second team's score}
  - {name: first_runs, takes: number, headers: [team1 runs, team1runs, team 1 runs], title: first team's total}
  - {name: second_runs, takes: number, headers: [team2 runs, team2runs, team 2 runs], title: second team's total}
  - {name: first_wickets, takes: number, headers: [team1 wickets, team 1 wickets], title: first team's wicket count}
  - {name: second_wickets, takes: number, headers: [team2 wickets, team 2 wickets], title: second team's wicket count}
sentences:
  - say: "{first} played {second}[ at {venue}][ in {city}][ {date:on}][, in the {season} season]."
  - say: "{toss} won the toss[ and chose to {decision:lower}]."
  - say: "{first} scored {first_score} and {second} {second_score}."
  - say: "{first} made {first_runs}[ for {first_wickets}] and {second} {second_runs}[ for {second_wickets}]."
  - when: by_runs > 0 and by_wickets == 0
    say: "{winner} won the match by {by_runs}."
  - when: by_wickets > 0 and by_runs == 0
    say: "{winner} won the match by {by_wickets}."
  - when: "result in ('runs', 'wickets') and margin != 1"
    say: "{winner} won the match by {margin} {result}."
  - when: "margin_type in ('runs', 'wickets', 'Runs', 'Wickets') and margin != 1"
    say: "{winner} won the match by {margin} {margin_type:lower}."
  - when: "margin_type in ('runs', 'Runs') and margin == 1"
    say: "{winner} won the match by one run."
  - when: "margin_type in ('wickets', 'Wickets') and margin == 1"
    say: "{winner} won the match by one wicket."
  - say: "{winner} won the match[ by {margin_text}]."
  - say: "{best} was player of the match."
  - say: "The umpires were {umpire1} and {umpire2}."
examples:
  - row: {team1: Ashby, team2: Morden, date: 2019-04-12, toss winner: Morden, toss decision: field, winner: Ashby,
      win by runs: 14, win by wickets: 0, player of match: T Reed}
    text: >-
      Ashby played Morden on 12 April 2019. Morden won the toss and chose to field. Ashby won the match by 14 runs.
      T Reed was player of the match.
