kind: post
called: [forum post]
implies: thing single
evidence: [title subreddit, title points comments, title upvotes comments, title score comments posted]
subject: "“{title}”"
fields:
  - {name: title, takes: text, headers: [title, post title], type: string}
  - {name: author, takes: text, headers: [author, by, user, username, posted by], say: "was posted by {}",
     after: "by {}", rank: 2, format: code}
  - {name: subreddit, takes: text, headers: [subreddit], say: "appeared in the {} subreddit",
     after: "in the {} subreddit", rank: 2, format: code}
  - {name: posted, takes: date, headers: [created at, created, created utc, timestamp, posted, posted at, date, time],
     say: "was published on {}", rank: 3}
  - {name: points, takes: number, headers: [points, num points], say: "has {}", rank: 5, unit: points}
  - {name: upvotes, takes: number, headers: [upvotes, ups, up votes], say: "has {}", rank: 5, unit: upvotes}
  - {name: downvotes, takes: number, headers: [downvotes, downs, down votes], say: "has {}", rank: 5, unit: downvotes}
  - {name: score, takes: number, headers: [score], title: score, rank: 5}
  - {name: comments, takes: number, headers: [num comments, comments, comment count, comms num, number of comments],
     say: "has {}", rank: 5, unit: comments}
  - {name: ratio, takes: amount, headers: [upvote ratio], title: upvote ratio, rank: 6}
  - {name: flair, takes: text, headers: [flair, link flair text, tags], say: "is tagged {}", rank: 6}
examples:
  - row: {title: A map of every ferry route, author: aquill, points: 386, num comments: 52, created at: 2016-08-04}
    text: >-
      “A map of every ferry route” is a post by aquill, published on 4 August 2016. It has 386
      points and 52 comments.
