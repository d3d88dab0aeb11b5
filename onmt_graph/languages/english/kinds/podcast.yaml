kind: podcast
called: [podcast show]
implies: thing single
evidence: [podcast host, podcast episodes, podcast genre, name host episodes]
subject: ["{podcast}", "{name}"]
fields:
  - {name: podcast, takes: text, headers: [podcast, podcast name, podcast title]}
  - {name: name, takes: text, headers: [name, title, show, show name]}
  - {name: genre, takes: text, headers: [genre, genres, category, categories, topic], say: "is listed under {}",
     rank: 4}
  - {name: host, takes: text, headers: [host, hosts, hosted by, presenter, host name], say: "is hosted by {}",
     rank: 2, after: "hosted by {}"}
  - {name: publisher, takes: text, headers: [publisher, network, producer, author, studio], say: "is produced by {}",
     rank: 3}
  - {name: started, takes: date, headers: [launch date, launched, start date, first episode, start year, year,
     release date], say: "began on {}", rank: 3}
  - {name: latest, takes: date, headers: [latest episode, last episode, latest episode date],
     say: "had its latest episode on {}", rank: 8}
  - {name: episodes, takes: number, headers: [episodes, number of episodes, total episodes, episode count,
     num episodes], say: "has {} episodes", rank: 5}
  - {name: frequency, takes: text, headers: [frequency, release frequency, schedule], say: "comes out {lower}",
     rank: 5}
  - {name: length, takes: amount, headers: [average episode length, avg episode length, episode length,
     average duration, avg duration], title: episode length, rank: 5}
  - language
  - {name: country, takes: text, headers: [country], say: "comes from {}", rank: 5}
  - {name: explicit, takes: flag, headers: [explicit], say: is marked as explicit / is not marked as explicit,
     rank: 6}
  - {name: listeners, takes: number, headers: [listeners], say: "has {} listeners", rank: 6}
  - {name: monthly, takes: number, headers: [monthly listeners], say: "has {} monthly listeners", rank: 6}
  - {name: subscribers, takes: number, headers: [subscribers], say: "has {} subscribers", rank: 6}
  - {name: downloads, takes: number, headers: [downloads], say: "has {} downloads", rank: 6}
  - {name: rank, takes: number, headers: [rank], say: "is ranked number {}", rank: 7}
  - average
  - {name: rating, takes: number, headers: [rating, user rating, star rating, stars], title: rating, rank: 7}
  - {name: ratings, takes: number, headers: [ratings count, rating count, num ratings, number of ratings,
     no of ratings, total ratings, user rating count, rating count tot, votes, num votes], say: "has {}", rank: 7,
     unit: ratings}
  - {name: reviews, takes: number, headers: [reviews, review count, reviews count, num reviews, number of reviews,
     no of reviews, total reviews, text reviews count], say: "has {}", rank: 7, unit: reviews}
  - description
sentences:
  - say: "It has an average rating of {average} from {ratings}[, with {reviews}]."
  - say: "It is rated {rating} from {ratings}[, with {reviews}]."
examples:
  - row: {podcast: Canal Notes, host: Mira Osei, category: History, episodes: 84, frequency: Weekly, rating: 4.7}
    text: >-
      Canal Notes is a podcast hosted by Mira Osei. It is listed under History, and has 84 episodes and a rating of
      4.7. The podcast comes out weekly.
