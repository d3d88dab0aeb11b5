kind: episode
called: [television episode, tv episode, television series episode]
implies: thing single
evidence: [title season number, title season aired, title number aired, episode_title series, episode_title aired,
  title in_season, episode_title number]
subject: ["“{episode_title}”", "“{title}”"]
fields:
  - {name: episode_title, takes: text, headers: [episode title, episode name, ep title, ep name, episode],
     type: string}
  - {name: title, headers: [title, name], type: string}
  - {name: series, takes: text, headers: [series, show, show name, series name, series title, show title, tv show,
     programme, podcast, podcast name, podcast title], say: "is from {}", rank: 2}
  - {name: season, headers: [season, season number, season num, season no, series number, series],
     say: "is part of season {}", rank: 2}
  - {name: in_season, headers: [episode in season, number in season, no in season, episode num in season,
     episode number in season], say: "is episode {} of its season", rank: 2}
  - {name: number, headers: [episode, episode number, episode num, episode no, ep, ep num, ep no,
     episode no in season, episode index, ep number, episode nr], say: "is episode {}", rank: 2}
  - {name: overall, headers: [no overall, number in series, episode num overall, overall episode number,
     episode overall, number overall, no in series, episode number overall, overall episode, overall,
     episode in series, overall no], say: "is episode {} overall", rank: 2}
  - {name: director, takes: text, headers: [director, directors, directed by, director s, episode director],
     say: "was directed by {}", rank: 3}
  - {name: writer, takes: text, headers: [writer, writers, written by, writer s, teleplay by, episode writer],
     say: "was written by {}", rank: 3}
  - {name: aired, takes: date, headers: [air date, original air date, airdate, aired, first aired, date aired,
     broadcast date, original airdate, airing date, original broadcast date, date of broadcast, first broadcast],
     say: "was first shown on {}", rank: 4}
  - {name: released, takes: date, headers: [release date, released, date, published, publish date, publication date,
     year], say: "was released on {}", rank: 4}
  - {name: host, takes: text, headers: [host, hosts, presenter], say: "is hosted by {}", rank: 4}
  - {name: guests, takes: text, headers: [guest, guests, guest stars, guest star, guest name], say: "features {}",
     rank: 5}
  - {name: runtime, takes: quantity, headers: [runtime, running time, duration, length], say: "runs for {}", rank: 5}
  - {name: minutes, takes: number, headers: [runtime, running time, duration, length], title: running time, rank: 5}
  - {name: length, takes: text, headers: [runtime, running time, duration, length], say: "runs for {}", rank: 5}
  - {name: us_viewers, takes: number, headers: [us viewers, u s viewers], say: "drew {} viewers in the US", rank: 6}
  - {name: us_millions, takes: number, headers: [us viewers in millions, us viewers millions, u s viewers millions,
     us viewers million, viewers us millions], say: "drew {} million viewers in the US", rank: 6}
  - {name: viewers, takes: number, headers: [viewers, viewership], title: viewing figure, rank: 6}
  - {name: downloads, takes: number, headers: [downloads], say: "has been downloaded {} times", rank: 6}
  - {name: imdb, takes: number, headers: [imdb rating, imdb score, imdb], title: IMDb rating, rank: 7}
  - {name: rating, takes: number, headers: [rating, ratings, average rating, score, stars, user rating, avg rating,
     vote average], title: rating, rank: 7}
  - {name: votes, takes: number, headers: [votes, imdb votes, total votes, num votes, vote count, number of votes],
     say: "has received {}", rank: 7, unit: votes}
  - {name: code, headers: [production code, prod code], title: production code, rank: 9}
  - {name: plot, takes: text, headers: [description, desc, summary, synopsis, plot, overview, about], format: prose,
     role: prose}
  - {name: uk_viewers, takes: number, headers: [uk viewers], title: UK viewing figure, rank: 6}
  - {name: millions, takes: number, headers: [viewers in millions, viewers millions, viewership mil,
     viewership millions], say: "drew {} million viewers", rank: 6}
  - {name: format, takes: text, headers: [type, episode type], title: type, role: kind, rank: 1,
     categories: {bonus: bonus episode}, missingValues: ["", NA, N/A, episode, Episode, regular, full]}
  - {name: story, headers: [story number, story no], say: "is part of story {}", rank: 5}
  - {name: arc, takes: text, headers: [serial title, story arc, arc], say: "is part of {}", rank: 5}
  - {name: era, takes: text, headers: [era], say: "belongs to the {} era", rank: 5}
  - {name: cast, takes: text, headers: [cast, starring, stars, main chars, characters], say: "features {}", rank: 5}
  - {name: network, takes: text, headers: [network, channel], say: "was shown on {}", rank: 4}
sentences:
  - say: "{subject} is episode {in_season} of season {season}[ of {series}][, and episode {overall} overall]."
  - say: "{subject} is episode {number} of season {season}[ of {series}]."
  - say: "It was directed by {director}[, written by {writer}] and first shown {aired:on}."
  - say: "It has an IMDb rating of {imdb} from {votes}."
  - say: "It is rated {rating} from {votes}."
  - when: "us_viewers < 1000"
    say: "It has a US viewing figure of {us_viewers}."
examples:
  - row: {series: Harbour Lights, season: 2, episode: 5, title: The Long Tide, air date: 2018-10-14,
      director: Ines Varga, writer: Tomas Reed, imdb rating: 8.4, votes: 1930}
    text: >-
      “The Long Tide” is episode 5 of season 2 of Harbour Lights. It was directed by Ines Varga,
      written by Tomas Reed and first shown on 14 October 2018. The episode has an IMDb rating of
      8.4 from 1,930 votes.
