kind: video
called: [youtube video, online video]
implies: thing single
evidence: [title channel views, title views likes duration, title views likes length, video views,
  title uploaded views, title views dislikes, title speaker views, title channel likes]
subject: ["“{video}”", "“{title}”"]
fields:
  - {name: video, takes: text, headers: [video title, video name, video], type: string}
  - {name: title, headers: [title, name], type: string}
  - {name: channel, takes: text, headers: [channel, channel title, channel name, uploader, creator, channel owner,
     youtuber], say: "was posted by {}", rank: 2}
  - {name: speaker, takes: text, headers: [speaker, main speaker, speaker name, presenter], say: "features {}",
     rank: 3}
  - {name: event, takes: text, headers: [event], say: "was recorded at {}", rank: 4}
  - {name: uploaded, takes: date, headers: [upload date, uploaded, uploaded at, date uploaded],
     say: "was uploaded on {}", rank: 2}
  - {name: published, takes: date, headers: [published at, publish time, publish date, published, published date,
     publication date, date, posted, posted date, published on, publish at, publishedat], say: "was posted on {}",
     rank: 2}
  - {name: trending, headers: [trending date], say: "was trending on {}", rank: 5}
  - {name: category, takes: text, headers: [category, category name, genre, topic], say: "is listed under {}",
     rank: 4}
  - {name: category_id, headers: [category id], say: false}
  - {name: video_id, headers: [video id], say: false}
  - {name: channel_id, headers: [channel id], say: false}
  - {name: duration, takes: quantity, headers: [duration, length, video length, video duration], say: "runs for {}",
     rank: 4}
  - {name: length, takes: text, headers: [duration, length, video length, video duration], say: "runs for {}",
     rank: 4}
  - {name: bare_length, takes: number, headers: [duration, length], title: duration, rank: 4}
  - language
  - {name: resolution, takes: text, headers: [resolution, definition, quality], say: "is available in {}", rank: 5}
  - {name: views, takes: number, headers: [views, view count, views count, total views, viewcount, video views,
     number of views, plays, play count], say: "has {}", rank: 6, unit: views}
  - {name: likes, takes: number, headers: [likes, like count, likes count, video likes, number of likes],
     say: "has {}", rank: 6, unit: likes}
  - {name: dislikes, takes: number, headers: [dislikes, dislike count], say: "has {}", rank: 6, unit: dislikes}
  - {name: shares, takes: number, headers: [shares, share count], say: "has {}", rank: 6, unit: shares}
  - {name: comments, takes: number, headers: [comments, comment count, comments count, num comments, comment total,
     number of comments, video comments], say: "has {}", rank: 6, unit: comments}
  - {name: no_comments, takes: flag, headers: [comments disabled], say: has comments turned off / allows comments,
     rank: 8}
  - {name: no_ratings, takes: flag, headers: [ratings disabled], say: has ratings turned off / allows ratings,
     rank: 8}
  - {name: captions, takes: flag, headers: [caption, captions, has captions], say: has captions / has no captions,
     rank: 8}
  - {name: tags, takes: text, headers: [tags, keywords], say: "is tagged {}", rank: 7}
  - {name: summary, takes: text, headers: [description], format: prose, role: prose}
  - {name: author, takes: text, headers: [author], say: "is by {}", after: "by {}", rank: 2}
  - {name: filmed, takes: date, headers: [film date, recorded date], say: "was recorded on {}", rank: 3}
  - {name: occupation, takes: text, headers: [speaker occupation], say: "has a speaker described as “{}”", rank: 5}
  - {name: subscribers, takes: number, headers: [subscribers, channel subscribers],
     say: "comes from a channel with {} subscribers", rank: 7}
sentences:
  - say: "It has {views}[, {likes}][, {dislikes}][, {shares}] and {comments}."
  - say: "It has {views} and {likes}."
examples:
  - row: {title: How Locks Work, channel: Canal Notes, published at: 2022-02-07, views: 182400, likes: 9100,
      comments: 412}
    text: >-
      “How Locks Work” is a video posted by Canal Notes on 7 February 2022. It has 182,400 views,
      9,100 likes and 412 comments.
