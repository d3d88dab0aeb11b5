kind: channel
called: [youtube channel]
implies: thing single
evidence: [channel subscribers, name subscribers videos, name subscribers views, channel followers watch_time]
subject: ["{channel}", "{name}"]
fields:
  - {name: channel, takes: text, headers: [channel name, youtuber, youtube channel, channel title, channel],
     type: string}
  - {name: name, takes: text, headers: [name, username], type: string}
  - {name: category, takes: text, headers: [category, content category, genre, channel type, topic],
     say: "is listed under {}", after: "in the {} category", rank: 2}
  - {name: country, takes: text, headers: [country, country of origin], say: "is based in {}", rank: 3}
  - {name: started, type: date, headers: [started, created year, created, creation date, joined, join date,
     year started, channel started], say: "was started on {}", rank: 3}
  - {name: language, takes: text, headers: [language, primary language], say: "is in {}", rank: 4}
  - {name: subscribers, takes: number, headers: [subscribers, subscriber count, subs, total subscribers],
     say: "has {} subscribers", rank: 5}
  - {name: followers, takes: number, headers: [followers], say: "has {} followers", rank: 5}
  - {name: videos, takes: number, headers: [video count, videos, uploads, video uploads, total videos,
     number of videos], say: "has {}", rank: 5, unit: videos}
  - {name: views, takes: number, headers: [video views, views, total views, view count], say: "has {}", rank: 5,
     unit: views}
  - {name: watch_time, takes: amount, headers: [watch time], title: watch time, rank: 6}
  - {name: peak, takes: number, headers: [peak viewers], say: "has peaked at {} viewers", rank: 6}
  - {name: viewers, takes: number, headers: [average viewers, avg viewers], say: "averages {} viewers", rank: 6}
  - rank description
sentences:
  - say: "It has {subscribers} subscribers, and {views} across {videos}."
examples:
  - row: {channel name: Slow Kitchen, category: Food, subscribers: 48200, video count: 310, video views: 912400}
    text: >-
      Slow Kitchen is a channel in the Food category. It has 48,200 subscribers, and 912,400 views
      across 310 videos.
