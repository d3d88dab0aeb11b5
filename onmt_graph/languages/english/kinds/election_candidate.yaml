kind: election candidate
implies: person
evidence: [candidate party votes, candidate votes constituency, candidate party share, name party votes,
  first last party votes, candidate office votes]
subject: ["{candidate}", "{name}", "{first} {last}"]
fields:
  - {name: candidate, takes: text, headers: [candidate, candidate name]}
  - {name: name, takes: text, headers: [name, full name]}
  - {name: first, takes: text, headers: [first name, firstname, candidate first name], rank: 1, role: name}
  - {name: last, takes: text, headers: [surname, last name, candidate surname], rank: 1, role: surname}
  - {name: party, takes: text, headers: [party, party name, political party, party detailed, party affiliation,
     party simplified, winning party, party abbreviation, party label], say: "stood for {}", rank: 2}
  - {name: constituency, takes: text, headers: [constituency, constituency name, ward, ward name, riding,
     electoral district, seat, pc name, ac name, division, electorate name], say: "stood in {}", rank: 3}
  - {name: district, headers: [district], say: "stood in district {}", rank: 3}
  - {name: county, takes: text, headers: [county, county name], title: county, rank: 6}
  - {name: state, takes: text, headers: [state, state name, province, region], title: area, rank: 6}
  - {name: office, takes: text, headers: [office, race, contest], say: "ran for {}", rank: 3}
  - {name: year, takes: date, headers: [year, election year, election date, date], say: "stood on {}", rank: 3}
  - {name: votes, takes: number, headers: [votes, candidatevotes, candidate votes, votes received, vote count,
     number of votes, total votes, popular vote, popular votes, votes polled, total votes polled, vote total],
     say: "received {}", rank: 4, unit: votes}
  - {name: share, takes: quantity, headers: [vote share, share, percentage, percent, vote percentage, vote pct,
     of votes, pct], say: "took {} of the vote", rank: 4}
  - {name: bare_share, takes: number, headers: [vote share, share, fraction votes], title: vote share, rank: 4}
  - {name: percent, takes: number, headers: [percentage, percent, vote percentage, vote percent, percentage of votes,
     pct, vote pct, of votes], say: "took {}% of the vote", rank: 4}
  - {name: total, takes: number, headers: [totalvotes, total votes, valid votes, total valid votes, votes cast],
     title: total vote, rank: 5}
  - {name: majority, takes: amount, headers: [majority], title: majority, rank: 5}
  - {name: margin, takes: amount, headers: [margin, winning margin], title: margin, rank: 5}
  - {name: change, takes: amount, headers: [change, swing], title: change in vote share, rank: 5}
  - {name: electorate, takes: number, headers: [electorate, registered voters, total electors, electors],
     title: electorate, rank: 6}
  - {name: turnout, takes: amount, headers: [turnout, voter turnout], title: turnout, rank: 6}
  - {name: elected, headers: [elected, won, winner, is winner], say: was the winner / did not win, rank: 5,
     type: boolean}
  - {name: incumbent, headers: [incumbent, sitting mp], say: was the incumbent / was not the incumbent, rank: 5,
     type: boolean}
  - {name: write_in, takes: flag, headers: [writein, write in],
     say: was a write-in candidate / was not a write-in candidate, rank: 7}
  - {name: position, takes: number, headers: [position, rank], say: "finished in position {}", rank: 5}
  - {name: precinct, headers: [precinct, polling station], say: "stood in precinct {}", rank: 3}
  - {name: result, takes: text, headers: [result, outcome], say: "had the result {lower}", rank: 5}
  - {name: electoral, takes: number, headers: [electoral votes, electoral vote], say: "won {} electoral votes",
     categories: {0: "no"}, rank: 5}
  - sex
sentences:
  - say: "{subject}[ ({party})] received {votes}[ out of {total}][ ({share})][ ({percent}%)][ in the election for {office}][ in {constituency}][ in district {district}][ in precinct {precinct}][ in {county}][ in {state}][ {year:on}]."
  - say: "{subject}[ ({party})] took {share} of the vote[ in the election for {office}][ in {constituency}][ in district {district}][ in {county}][ in {state}][ {year:on}]."
  - say: "Turnout was {turnout}[ of an electorate of {electorate}]."
    rank: 5
  - when: "result.lower() in ('win', 'won', 'elected', 'winner')"
    say: "The candidate won."
  - when: "result.lower() in ('loss', 'lost', 'not elected', 'defeated')"
    say: "The candidate did not win."
examples:
  - row: {candidate: Mira Osei, party: Green, constituency: Ashby North, year: 2019, votes: 18204,
      vote share: 41.2%, elected: true}
    text: >-
      Mira Osei (Green) received 18,204 votes (41.2%) in Ashby North in 2019. The candidate was the
      winner.
