kind: medal table entry
implies: thing single
evidence: [gold silver bronze]
fields:
  - {name: name, takes: text, headers: [country, nation, team, team noc, country name, name, athlete, noc, countries,
     country region, team name]}
  - {name: code, takes: text, headers: [country code, noc, code], say: "has the code {}", rank: 9}
  - {name: rank, takes: number, headers: [rank, position, pos, place, ranking], say: "is ranked number {}", rank: 3}
  - {name: gold, takes: number, headers: [gold, gold medals, gold medal, golds, gold count, total gold],
     say: "won {} gold medals", rank: 4}
  - {name: silver, takes: number, headers: [silver, silver medals, silver medal, silvers, silver count, total silver],
     say: "won {} silver medals", rank: 4}
  - {name: bronze, takes: number, headers: [bronze, bronze medals, bronze medal, bronzes, bronze count, total bronze],
     say: "won {} bronze medals", rank: 4}
  - {name: total, takes: number, headers: [total, total medals, medals, total medal, grand total, medal total,
     medal count], say: "won {} in all", rank: 5, unit: medals}
  - {name: total_rank, takes: number, headers: [rank by total], say: "is ranked number {} by total medals", rank: 6}
  - {name: games, takes: text, headers: [games, edition, olympics, competition], title: edition, rank: 3}
  - {name: year, takes: date, headers: [year], title: year, rank: 3}
  - {name: sport, takes: text, headers: [sport, discipline], title: sport, rank: 3}
  - {name: host, takes: text, headers: [host city, host, host country], title: host, rank: 3}
sentences:
  - when: rank > 0
    say: "{subject:the} ranked {rank:ordinal} in the medal table[ for {sport:lower}][ at {games:the}][ in {host}][ {year:on}], with {gold} gold, {silver} silver and {bronze} bronze[, for a total of {total}]."
  - say: "{subject:the} won {gold} gold, {silver} silver and {bronze} bronze medals[ in {sport:lower}][ at {games:the}][ in {host}][ {year:on}][, {total:number} in all]."
  - say: "It ranked {total_rank:ordinal} by total medals."
examples:
  - row: {rank: 4, country: Norway, gold: 9, silver: 5, bronze: 1, total: 15}
    text: >-
      Norway ranked 4th in the medal table, with 9 gold, 5 silver and 1 bronze, for a total of 15
      medals.
