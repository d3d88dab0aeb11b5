kind: tournament
implies: thing single event
evidence: [year host winner second, year winner second third, year winner second teams]
subject: ["The {year} {name}", "The {year} tournament"]
fields:
  - {name: year, takes: date, headers: [year, edition]}
  - {name: name, takes: text, headers: [tournament, competition]}
  - {name: host, takes: text, headers: [host, hosts, host country, host nation, country], say: "was hosted by {}",
     rank: 2}
  - {name: winner, takes: text, headers: [winner, winners, champion, champions], say: "was won by {}", rank: 2}
  - {name: second, takes: text, headers: [runner up, runners up, second, second place], title: runner-up, rank: 3}
  - {name: third, takes: text, headers: [third, third place], say: "had {} in third place", rank: 3}
  - {name: fourth, takes: text, headers: [fourth, fourth place], say: "had {} in fourth place", rank: 3}
  - {name: teams, takes: number, headers: [teams, qualified teams, number of teams], say: "had {} teams", rank: 5}
  - {name: games, takes: number, headers: [games, matches, matches played], say: "had {} matches", rank: 5}
  - {name: goals, takes: number, headers: [goals, goals scored], say: "had {} goals", rank: 5}
  - {name: attendance, takes: number, headers: [attendance, total attendance], say: "had an attendance of {}",
     rank: 6}
  - {name: top_scorer, takes: text, headers: [top scorer], title: top scorer, rank: 6}
sentences:
  - say: "{subject}[, hosted by {host:the},] was won by {winner:the}[, ahead of {second:the}[ in second place, {third:the} in third[ and {fourth:the} in fourth]]]."
examples:
  - row: {year: 1998, host: Norway, winner: Chile, runner up: Ghana, teams: 16, matches: 32}
    text: >-
      The 1998 tournament, hosted by Norway, was won by Chile, ahead of Ghana. It had 16 teams and
      32 matches.
