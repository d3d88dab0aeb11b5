kind: app
called: [mobile app, mobile application]
implies: thing single
evidence: [app category, app rating, app installs, app developer, name installs category, name installs rating,
  android rating, bundle developer, prime_genre rating, name in_app]
subject: ["{app}", "{name}"]
fields:
  - {name: app, takes: text, headers: [app, app name, app title]}
  - {name: name, takes: text, headers: [name, title, track name, application, application name]}
  - {name: developer, takes: text, headers: [developer, developer name, developer id, publisher, seller, offered by,
     developer s, company, seller name, artist name, author], say: "was developed by {}", rank: 2, format: code}
  - {name: category, takes: text, headers: [category, app category, primary category], say: "is listed under {}",
     rank: 3, after: "in the {} category"}
  - {name: prime_genre, takes: text, headers: [prime genre, primary genre], say: "is listed under {}",
     after: "in the {} category", rank: 3}
  - {name: genres, takes: text, headers: [genres, genre], say: "is classed under {}", rank: 4}
  - {name: platform, takes: text, headers: [platform, platforms, os, operating system], say: "runs on {}", rank: 4}
  - {name: released, takes: date, headers: [released, release date, original release date, launch date],
     say: "was released on {}", rank: 3}
  - {name: updated, takes: date, headers: [last updated, updated, last update, current version release date,
     last updated date, updated on, updated at, date updated], say: "was last updated on {}", rank: 8}
  - {name: version, headers: [current ver, current version, version, ver, latest version], say: "is at version {}",
     rank: 8, type: string, format: code}
  - {name: android, headers: [android ver, android version, minimum android, min android version, requires android],
     say: "requires Android {}", rank: 6, type: string, format: code}
  - {name: ios, headers: [required ios version, minimum os version, ios version], say: "requires iOS {}", rank: 6,
     type: string, format: code}
  - {name: size, takes: quantity, headers: [size, app size, file size], say: "takes up {}", rank: 5}
  - {name: size_text, headers: [size, app size, file size], say: "has a size of {}", rank: 5}
  - {name: bytes, takes: number, headers: [size bytes], say: "takes up {} bytes", rank: 5}
  - {name: installs, headers: [installs, downloads, number of installs, install count, total downloads,
     minimum installs, min installs, num downloads, download count, number of downloads], say: "has {} installs",
     rank: 6}
  - {name: users, takes: number, headers: [active users, monthly active users], say: "has {} active users", rank: 6}
  - {name: content_rating, headers: [content rating, cont rating, age rating, content advisory rating, age group],
     say: "has a content rating of {}", rank: 5}
  - {name: payment, takes: text, headers: [type, pricing, price type], say: "is {lower}", rank: 4,
     categories: {Paid: a paid app, Freemium: freemium}}
  - {name: free, takes: flag, headers: [free, is free], say: is free / is not free, rank: 4}
  - {name: in_app, takes: flag, headers: [in app purchases, offers iap, has in app purchases],
     say: offers in-app purchases / has no in-app purchases, rank: 6}
  - {name: ads, takes: flag, headers: [ad supported, contains ads, ads], say: contains adverts / contains no adverts,
     rank: 6}
  - {name: editors_choice, takes: flag, headers: [editors choice],
     say: is an Editors' Choice / is not an Editors' Choice, rank: 7}
  - {name: languages, takes: number, headers: [languages, lang num, number of languages],
     say: "supports {} languages", rank: 6}
  - {name: bundle, takes: text, headers: [bundle id, package name, app id], title: app ID, rank: 9}
  - average
  - {name: rating, takes: number, headers: [rating, user rating, star rating, stars, score], title: rating, rank: 7}
  - {name: ratings, takes: number, headers: [ratings count, rating count, num ratings, number of ratings,
     no of ratings, total ratings, user rating count, rating count tot, votes, num votes], say: "has {}", rank: 7,
     unit: ratings}
  - {name: reviews, takes: number, headers: [reviews, review count, reviews count, num reviews, number of reviews,
     no of reviews, total reviews, text reviews count], say: "has {}", rank: 7, unit: reviews}
  - {name: price, takes: quantity, headers: [price, list price, retail price, cost], say: "costs {}", rank: 7}
  - bare_price
  - description
sentences:
  - when: version.lower() != 'varies with device' and android.lower() != 'varies with device'
    say: "It is at version {version}[, requires Android {android}] and was last updated {updated:on}."
  - when: price == 0 and payment == 'Free'
    say: "It is free."
  - when: bare_price == 0 and payment == 'Free'
    say: "It is free."
  - when: payment == 'Paid'
    say: "It is a paid app, costing {price}."
  - when: payment == 'Paid'
    say: "It is a paid app, priced at {bare_price}."
  - say: "It has an average rating of {average} from {ratings}[, with {reviews}]."
  - say: "It is rated {rating} from {ratings}[, with {reviews}]."
  - say: "It has a rating of {rating} and {reviews}."
  - when: version.lower() == 'varies with device' and android.lower() == 'varies with device'
    say: "Its version, and the Android version that it needs, vary with the device."
  - when: version.lower() == 'varies with device'
    say: "Its version varies with the device."
  - when: android.lower() == 'varies with device'
    say: "It needs a version of Android that depends on the device."
  - when: size_text == 'Varies with device'
    say: "Its size depends on the device."
examples:
  - row: {app: Tide Times, developer: Larch Studio, category: Weather, rating: 4.4, reviews: 1820,
      installs: "100,000+", last updated: 2023-08-14}
    text: >-
      Tide Times is an app in the Weather category, developed by Larch Studio. It has 100,000+
      installs and was last updated on 14 August 2023. The app has a rating of 4.4 and 1,820
      reviews.
