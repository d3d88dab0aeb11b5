kind: head-to-head match
called: [tennis match]
implies: thing event
evidence: [winner loser score, winner loser date, winner loser tournament, winner loser winner_score]
subject: "{winner} v {loser}"
fields:
  - {name: winner, takes: text, headers: [winner name, winner, winning team, winner tie, champion]}
  - {name: loser, takes: text, headers: [loser name, loser, losing team, loser tie, runner up, runners up]}
  - {name: score, takes: text, headers: [score, final score], say: "ended {}", rank: 2}
  - {name: winner_score, takes: number, headers: [winner score, winner pts, winning score, winner points, ptsw],
     title: winning score}
  - {name: loser_score, takes: number, headers: [loser score, loser pts, losing score, loser points, ptsl],
     title: losing score}
  - {name: tournament, takes: text, headers: [tourney name, tournament, competition, event], say: "was part of {}",
     rank: 3}
  - {name: date, takes: date, headers: [date, match date, year], say: "was played on {}", rank: 3}
  - {name: began, takes: date, headers: [tourney date], say: "was part of a tournament that began on {}", rank: 4}
  - {name: round, takes: text, headers: [round, stage], say: "was played in the {lower}", rank: 4,
     categories: {F: final, The Final: final, SF: semi-finals, QF: quarter-finals, R16: round of 16, R32: round of 32,
     R64: round of 64, R128: round of 128, RR: round robin}}
  - {name: surface, takes: text, headers: [surface], say: "took place on a {lower} court", rank: 4}
  - {name: venue, takes: text, headers: [venue, stadium], say: "was played at {}", rank: 4}
  - {name: city, takes: text, headers: [city, location], rank: 3, role: place}
  - {name: best_of, takes: number, headers: [best of], say: "was a best-of-{} contest", rank: 5}
  - {name: minutes, takes: number, headers: [minutes], say: "lasted {} minutes", rank: 5}
  - {name: attendance, takes: number, headers: [attendance], say: "drew a crowd of {}", rank: 6}
  - {name: winner_rank, takes: number, headers: [winner rank, wrank], title: winner's ranking, rank: 6}
  - {name: loser_rank, takes: number, headers: [loser rank, lrank], title: loser's ranking, rank: 6}
  - {name: winner_age, takes: number, headers: [winner age], title: winner's age, rank: 6}
  - {name: loser_age, takes: number, headers: [loser age], title: loser's age, rank: 6}
  - {name: state, takes: text, headers: [state], role: place, rank: 5}
  - {name: mvp, takes: text, headers: [mvp], title: most valuable player, rank: 5}
  - {name: super_bowl, headers: [sb, super bowl], say: "was Super Bowl {}", rank: 3}
  - {name: winner_seed, takes: number, headers: [winner seed], title: winner's seeding, rank: 6}
  - {name: loser_seed, takes: number, headers: [loser seed], title: loser's seeding, rank: 6}
  - {name: winner_country, takes: text, headers: [winner ioc, winner country, winner nationality],
     title: winner's country, rank: 6}
  - {name: loser_country, takes: text, headers: [loser ioc, loser country, runner up nationality],
     title: loser's country, rank: 6}
  - {name: court, takes: text, headers: [court], say: "was played {}", categories: {Outdoor: outdoors,
     Indoor: indoors}, rank: 5}
sentences:
  - say: "{winner}[ ({winner_country})] beat {loser}[ ({loser_country})][ {score}][ {winner_score}–{loser_score}][ in Super Bowl {super_bowl}][ at {tournament:the}][ at {venue}][ in {city}[, {state}]][ {date:on}]."
  - say: "{winner} was ranked number {winner_rank} and {loser} number {loser_rank}."
  - say: "{winner} was aged {winner_age} and {loser} {loser_age}."
  - say: "{mvp} was named most valuable player."
    rank: 5
examples:
  - row: {winner name: Mira Osei, loser name: Ines Varga, score: 6-4 7-5, tournament: Ashby, round: QF,
      surface: Clay, minutes: 104}
    text: >-
      Mira Osei beat Ines Varga 6-4 7-5 at Ashby. It was played in the quarter-finals and took place on a clay
      court. The match lasted 104 minutes.
