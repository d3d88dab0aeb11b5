kind: election result
implies: thing single ended
evidence: [constituency winner party, constituency winner majority, constituency party majority,
  constituency electorate turnout]
subject: "{constituency}"
fields:
  - {name: winner, takes: text, headers: [winner, winning candidate, elected member, mp, leading candidate],
     say: "was won by {}", rank: 2}
  - {name: runner_up, takes: text, headers: [runner up, trailing candidate], title: runner-up, rank: 5}
  - {name: second_party, takes: text, headers: [second party, runner up party, trailing party], title: second party,
     rank: 5}
  - {name: party, takes: text, headers: [party, first party, winner party, leading party, party name, political party,
     party detailed, party affiliation, party simplified, winning party], say: "went to {}", rank: 2}
  - {name: constituency, takes: text, headers: [constituency, constituency name, ward, ward name, riding,
     electoral district, seat, pc name, ac name], title: constituency, rank: 3}
  - {name: district, headers: [district], title: district, rank: 3}
  - {name: county, takes: text, headers: [county, county name], title: county, rank: 6}
  - {name: state, takes: text, headers: [state, state name, province, region], title: area, rank: 6}
  - {name: office, takes: text, headers: [office, race, contest], title: office, rank: 3}
  - {name: year, takes: date, headers: [year, election year, election date, date], say: "was declared on {}", rank: 3}
  - {name: votes, takes: number, headers: [votes, candidatevotes, candidate votes, votes received, vote count,
     number of votes, total votes], say: "received {}", rank: 4, unit: votes}
  - {name: share, takes: quantity, headers: [vote share, share, percentage, percent, vote percentage, vote pct,
     of votes, pct], say: "took {} of the vote", rank: 4}
  - {name: bare_share, takes: number, headers: [vote share, share, fraction votes], title: vote share, rank: 4}
  - {name: percent, takes: number, headers: [percentage, percent, vote percentage, vote percent, percentage of votes,
     pct], say: "took {}% of the vote", rank: 4}
  - {name: total, takes: number, headers: [totalvotes, total votes, valid votes, total valid votes, votes cast],
     title: total vote, rank: 5}
  - {name: majority, takes: amount, headers: [majority], title: majority, rank: 5}
  - {name: margin, takes: amount, headers: [margin, winning margin], title: margin, rank: 5}
  - {name: change, takes: amount, headers: [change, swing], title: change in vote share, rank: 5}
  - {name: electorate, takes: number, headers: [electorate, registered voters, total electors, electors],
     title: electorate, rank: 6}
  - {name: turnout, takes: amount, headers: [turnout, voter turnout], title: turnout, rank: 6}
sentences:
  - say: "{winner}[ ({party})] won {subject}[ in {state}][ {year:on}][ with {votes}][, by a majority of {majority}][, by a margin of {margin}]."
  - say: "The seat of {subject}[ in {state}] went to {party:the}[ {year:on}][, with a majority of {majority}]."
  - say: "The runner-up was {runner_up}[ ({second_party})]."
  - say: "Turnout in {subject} was {turnout}[, from an electorate of {electorate}]."
examples:
  - row: {constituency: Ashby North, winner: Mira Osei, party: Green, votes: 18204, majority: 2310, turnout: 67.4%,
      electorate: 65540}
    text: >-
      Mira Osei (Green) won Ashby North with 18,204 votes, by a majority of 2,310. Turnout in Ashby North was 67.4%,
      from an electorate of 65,540.
