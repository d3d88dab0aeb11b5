kind: song
called: [single, musical work composition, music track]
implies: thing single
evidence: [song artist, track artist, title artist album, name artist album, title artist peak, title artist streams,
  artist danceability, artist tempo, title danceability, name danceability, track danceability, title artist duration,
  title artist length, song album, track album, song year rank, song peak, title artist bpm, title artist plays,
  title singer, song singer, track singer, title artist mood, title artist popularity, song genre, song film]
subject: ["“{song}”", "“{track}”", "“{title}”", "“{name}”"]
fields:
  - {name: song, headers: [song, song name, song title, single], type: string}
  - {name: track, takes: text, headers: [track name, track title, track], type: string}
  - {name: title, headers: [title], type: string}
  - {name: name, headers: [name], type: string}
  - {name: artist, takes: text, headers: [artist, artists, artist name, artist s name, artist names, artist name s,
     track artist, performer, band, artist s, performers, artist band, main artist, primary artist,
     artists name, artists names, lead artist, song artist], say: "is performed by {}", rank: 2,
     after: "by {}"}
  - {name: singer, takes: text, headers: [singer, singers, singer name, vocalist, sung by], say: "is sung by {}",
     rank: 2}
  - {name: featuring, takes: text, headers: [featuring, featured artist, featured artists], say: "features {}",
     rank: 3}
  - {name: genre, takes: text, headers: [genre, track genre, top genre, genres, playlist genre, music genre,
     the genre of the track, artist genre, artist genres, style, primary genre], title: genre, rank: 1,
     before: "{lower}"}
  - {name: subgenre, takes: text, headers: [subgenre, sub genre, playlist subgenre], say: "is classed as {lower}",
     rank: 5}
  - {name: album, takes: text, headers: [album, album name, album title, track album name, spotify track album,
     from album, track album], say: "appears on the album {}", rank: 4}
  - {name: year, takes: date, headers: [release year, year, released year, year released, song year, year of release,
     yr, released in], say: "was released in {}", rank: 3}
  - {name: released, takes: date, headers: [release date, released, album release date, track album release date,
     publication date, date released, album date, track release date], say: "was released on {}", rank: 3}
  - {name: writer, takes: text, headers: [songwriter, songwriters, writer, writers, written by, writer s,
     songwriter s], say: "was written by {}", rank: 4}
  - {name: composer, takes: text, headers: [composer, composers], say: "was composed by {}", rank: 4}
  - {name: lyricist, takes: text, headers: [lyricist, lyrics by], say: "has lyrics by {}", rank: 4}
  - producer
  - {name: label, takes: text, headers: [label, record label, record company, labels], say: "was released by {}", rank: 3}
  - {name: track_number, headers: [track number, track no, track], say: "is track {}", rank: 4}
  - {name: disc, headers: [disc number, disc], say: "is on disc {}", rank: 4}
  - {name: duration, takes: quantity, headers: [duration, length, track duration, track length, song duration],
     say: "lasts {}", rank: 5}
  - {name: length, takes: text, headers: [duration, length, time, track duration, track length, runtime, running time,
     song length, song duration], say: "lasts {}", rank: 5}
  - {name: bare_length, takes: number, headers: [duration, length, dur], title: duration, rank: 5}
  - {name: milliseconds, takes: number, headers: [milliseconds], say: "lasts {} milliseconds", rank: 5}
  - {name: bpm, takes: number, headers: [bpm, beats per minute, beats per minute bpm, tempo bpm],
     say: "has a tempo of {} BPM", rank: 5}
  - {name: tempo, takes: amount, headers: [tempo], title: tempo, rank: 5}
  - {name: key, headers: [key, musical key], say: "has a key value of {}", rank: 6}
  - {name: mode, takes: text, headers: [mode], say: "is in the {lower} mode", rank: 5}
  - {name: mode_number, takes: number, headers: [mode], title: mode value, rank: 6}
  - {name: metre, headers: [time signature], title: time signature, rank: 6}
  - {name: loudness, takes: amount, headers: [loudness], title: loudness, rank: 6}
  - {name: explicit, headers: [explicit, is explicit, explicit track, spotify track explicit],
     say: is marked as explicit / is not marked as explicit, rank: 5, type: boolean}
  - {name: language, takes: text, headers: [language], say: "is sung in {}", rank: 5}
  - {name: rank, takes: number, headers: [rank, position, chart position, ranking, week position, this week,
     current position, chart rank, daily rank], say: "is ranked number {}", rank: 6}
  - {name: peak, takes: number, headers: [peak position, peak rank, peak, peak pos, highest position,
     highest charting position, best position, peak chart position, chart peak, highest rank, best rank,
     top position], say: "peaked at number {}", rank: 6}
  - {name: last_week, takes: number, headers: [last week, previous position, last week position,
     previous week position, previous rank, previous week], say: "was number {} the week before", rank: 6}
  - {name: weeks, takes: number, headers: [weeks on chart, weeks on board, wks on chart, weeks in chart, weeks,
     weeks on the chart, total weeks, weeks charted, number of weeks, woc], say: "has spent {} on the chart", rank: 6,
     unit: weeks}
  - {name: date, takes: date, headers: [date], title: date, rank: 6}
  - {name: chart_date, takes: date, headers: [chart date, week, chart week, week id], say: "was in the chart on {}",
     rank: 6}
  - {name: streams, takes: number, headers: [streams, total streams, stream count, stream, number of streams,
     streams count], say: "has been streamed {} times", rank: 7}
  - {name: spotify_streams, takes: number, headers: [spotify streams], say: "has been streamed {} times on Spotify", rank: 7}
  - {name: plays, takes: number, headers: [play count, plays, playcount, times played], say: "has been played {}",
     rank: 7, unit: times, categories: {1: once, 2: twice}}
  - {name: views, takes: number, headers: [views, youtube views], say: "has {} views", rank: 7}
  - {name: popularity, takes: number, headers: [popularity, track popularity, song popularity, pop,
     spotify popularity, spotify track popularity, popularity score], title: popularity score, rank: 7}
  - {name: playlist, takes: text, headers: [playlist, playlist name], say: "is on the playlist {}", rank: 7}
  - {name: danceability, takes: amount, headers: [danceability, dnce], title: danceability score, rank: 7}
  - {name: energy, takes: amount, headers: [energy, nrgy], title: energy score, rank: 7}
  - {name: valence, takes: amount, headers: [valence, val], title: valence score, rank: 7}
  - {name: acousticness, takes: amount, headers: [acousticness, acous], title: acousticness score, rank: 7}
  - {name: instrumentalness, takes: amount, headers: [instrumentalness], title: instrumentalness score, rank: 7}
  - {name: liveness, takes: amount, headers: [liveness, live], title: liveness score, rank: 7}
  - {name: speechiness, takes: amount, headers: [speechiness, spch], title: speechiness score, rank: 7}
  - {name: price, takes: quantity, headers: [price, list price, retail price, cost], say: "costs {}", rank: 7}
  - bare_price
  - {name: isrc, headers: [isrc], title: ISRC, rank: 9}
  - {name: track_id, headers: [track id, song id, spotify id, uri, track uri], say: false}
  - {name: album_id, headers: [album id, track album id], say: false}
  - {name: combined, takes: text, headers: [combined], say: false}
  - rating
  - {name: decibels, takes: number, headers: [loudness db, db], say: "has a loudness of {} dB", rank: 6}
  - {name: whole_minutes, say: false, formula: round(duration / 1000) // 60, unit: minutes}
  - {name: seconds, say: false, formula: round(duration / 1000) % 60, unit: seconds}
  - {name: daily, takes: number, headers: [daily streams, daily], say: "gets {} streams a day", rank: 7}
  - {name: playlists, takes: number, headers: [in spotify playlists, spotify playlist count], say: "is on {}",
     rank: 7, unit: Spotify playlists}
  - {name: likes, takes: number, headers: [likes, youtube likes], say: "has {} likes", rank: 7}
  - {name: listeners, takes: number, headers: [listeners], say: "has {} listeners", rank: 7}
  - {name: entered, takes: date, headers: [date entered, entry date, chart debut], say: "entered the chart on {}",
     rank: 6}
  - {name: weeks_top, takes: number, headers: [weeks at number one, weeks at 1, weeks at no 1],
     say: "spent {} at number one", rank: 6, unit: weeks}
  - {name: added, takes: date, headers: [added at, date added], say: "was added on {}", rank: 8}
  - {name: certification, takes: text, headers: [certification], say: "is certified {lower}", rank: 7}
  - {name: country, takes: text, headers: [artist country, artist nationality], say: "is by an artist from {}",
     rank: 4}
  - {name: points, takes: number, headers: [points, total points], say: "scored {}", rank: 7, unit: points}
  - {name: month, takes: number, headers: [released month, release month], title: release month, rank: 4}
  - {name: day, takes: number, headers: [released day, release day], title: release day, rank: 4}
  - {name: full_date, formula: "f'{year}-{0 if month < 10 else \"\"}{month}-{0 if day < 10 else \"\"}{day}'",
     type: date, say: false}
  - {name: film, takes: text, headers: [movie, film, movie name, film name], say: "is from the film {}", rank: 4}
  - {name: mood, takes: text, headers: [mood, emotion], say: "is tagged with the mood “{lower}”", rank: 6}
sentences:
  - when: "year and month and day"
    say: "{subject} is a song by {artist}, released {full_date:on}."
  - when: "duration > 60000"
    say: "It lasts {whole_minutes} and {seconds}."
  - when: "mode.lower() in ('major', 'minor')"
    say: "It is in {key} {mode:lower}[, with a tempo of {tempo}][, at {bpm} BPM]."
  - say: "It was number {rank} in the chart {date:on}[, having been number {last_week} the week before], and has spent {weeks} there[, peaking at number {peak}]."
  - say: "It was number {rank} in the chart {chart_date:on}[, having been number {last_week} the week before]."
  - say: "It scores {danceability} for danceability[, {valence} for valence][, {acousticness} for acousticness][, {instrumentalness} for instrumentalness][, {liveness} for liveness][, {speechiness} for speechiness] and {energy} for energy."
  - say: "It has spent {weeks} on the chart, peaking at number {peak}."
  - when: "key.startswith(('A', 'B', 'C', 'D', 'E', 'F', 'G'))"
    say: "It is in the key of {key}."
examples:
  - row: {track name: Paper Moons, artist: The Low Tides, album: Salt, year: 2016, genre: Rock, bpm: 118,
      danceability: 0.61, energy: 0.83}
    text: >-
      “Paper Moons” is a rock song by The Low Tides, released in 2016. It appears on the album Salt
      and has a tempo of 118 BPM. The song scores 0.61 for danceability and 0.83 for energy.
