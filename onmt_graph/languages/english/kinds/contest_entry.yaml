kind: contest entry
implies: thing single
evidence: [song artist country points, song artist country running_order]
subject: "“{song}”"
fields:
  - {name: song, takes: text, headers: [song, song title, song name], type: string}
  - {name: artist, takes: text, headers: [artist, performer, artist name, singer], say: "was performed by {}", rank: 2}
  - {name: country, takes: text, headers: [artist country, to country, country], say: "represented {}", rank: 2}
  - {name: event, takes: text, headers: [event, contest], say: "competed at {}", rank: 3}
  - {name: year, takes: date, headers: [year], say: "competed in {}", rank: 3}
  - {name: host_city, takes: text, headers: [host city], say: "was performed in {}", rank: 4}
  - {name: host_country, takes: text, headers: [host country], say: "was performed in {}", rank: 4}
  - {name: round, takes: text, headers: [section, round, stage], say: "competed in the {lower}", rank: 4,
     categories: {grand-final: grand final, first-semi-final: first semi-final, second-semi-final: second semi-final}}
  - {name: running_order, takes: number, headers: [running order, draw, running final],
     say: "was number {} in the running order", rank: 5}
  - {name: language, takes: text, headers: [language], say: "was sung in {}", rank: 5}
  - {name: place, takes: number, headers: [place, rank, final place, place final, position], say: "was placed number {}",
     rank: 6}
  - {name: points, takes: number, headers: [points, total points, final points, points final], say: "scored {}",
     rank: 6, unit: points}
  - {name: qualified, takes: flag, headers: [qualified], say: qualified / is not listed as a qualifier, rank: 7}
  - {name: winner, takes: flag, headers: [winner], say: was the winner / was not the winner, rank: 7}
sentences:
  - say: "{subject}, performed by {artist}, was the entry for {country:the}[ at {event}][ {year:on}]."
  - say: "The contest was held in {host_city}[, {host_country:the}]."
  - say: "The song came {place:ordinal}[ in the {round:lower}][ with {points}]."
examples:
  - row: {year: 2011, country: Norway, artist: Ada Quill, song: Night Ferry, place: 3, points: 187}
    text: >-
      “Night Ferry”, performed by Ada Quill, was the entry for Norway in 2011. The song came 3rd
      with 187 points.
