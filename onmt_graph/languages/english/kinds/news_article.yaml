kind: news article
called: [blog post, newspaper article]
implies: thing single
evidence: [headline published, headline author, headline publication, headline section,
  title author publication published, title reading_time, title reading_minutes, title claps,
  title author section published]
subject: ["“{headline}”", "“{title}”"]
fields:
  - {name: headline, takes: text, headers: [headline, headline text, headlines], type: string}
  - {name: title, takes: text, headers: [title, article title, post title], type: string}
  - {name: author, takes: text, headers: [author, authors, byline, journalist, reporter, writer, author name],
     say: "was written by {}", rank: 2}
  - {name: publication, takes: text, headers: [publication, newspaper, outlet, news outlet, news source, source name,
     source, site name], say: "was published by {}", rank: 3}
  - {name: publisher, takes: text, headers: [publisher], say: "was published by {}", rank: 3}
  - {name: published, takes: date, headers: [published at, published, publish date, published date, publication date,
     date published, pub date, date], say: "was published on {}", rank: 3}
  - {name: section, takes: text, headers: [section, section name, news desk, desk], say: "appeared in the {} section",
     rank: 4}
  - {name: category, takes: text, headers: [category, topic, subject], say: "is filed under {}", rank: 4}
  - {name: tags, takes: text, headers: [tags, keywords], say: "is tagged {}", rank: 6}
  - {name: words, takes: number, headers: [word count, words, wordcount], say: "runs to {} words", rank: 5}
  - {name: reading_time, takes: quantity, headers: [reading time, read time], say: "takes {} to read", rank: 5}
  - {name: reading_minutes, takes: number, headers: [reading time, read time], title: reading time, rank: 5}
  - language
  - {name: views, takes: number, headers: [views, page views, pageviews, view count], say: "has {} views", rank: 7}
  - {name: claps, takes: number, headers: [claps], say: "has {} claps", rank: 7}
  - {name: likes, takes: number, headers: [likes, like count], say: "has {} likes", rank: 7}
  - {name: shares, takes: number, headers: [shares, share count], say: "has {} shares", rank: 7}
  - {name: comments, takes: number, headers: [comments, comment count, num comments, number of comments],
     say: "has {} comments", rank: 7}
  - {name: responses, takes: number, headers: [responses], say: "has {} responses", rank: 7}
  - {name: sentiment, takes: text, headers: [sentiment], say: "is classed as {lower} in sentiment", rank: 6}
  - {name: subtitle, takes: text, headers: [subtitle, subheading, standfirst], title: subtitle, type: string}
  - {name: summary, takes: text, headers: [short description, description, summary, abstract, snippet, excerpt],
     format: prose, role: prose}
sentences:
  - say: "{subject} is an article[ by {author}], published by {publication}[ {published:on}]."
  - say: "{subject} is an article[ by {author}], published[ by {publisher}] {published:on}."
  - say: "{subject} is an article by {author}."
  - when: "subtitle.endswith(('.', '!', '?', '…'))"
    say: "Its subtitle is “{subtitle}”"
  - say: "Its subtitle is “{subtitle}”."
examples:
  - row: {headline: Ferry Service Returns to Ashby, author: Mira Osei, publication: The Morden Post,
      date: 2023-05-02, section: Travel, word count: 640}
    text: >-
      “Ferry Service Returns to Ashby” is an article by Mira Osei, published by The Morden Post on 2
      May 2023. It appeared in the Travel section and runs to 640 words.
