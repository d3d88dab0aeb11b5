kind: review
called: [customer review, product review]
implies: thing single
evidence: [text rating product_id, text rating reviewer, text rating date, text rating headline, text rating id,
  id rating product_id, id rating product, id rating reviewer]
subject: ["The review listed under {name}", This review]
fields:
  - {name: id, headers: [review id], say: false}
  - {name: name, takes: text, headers: [name, title]}
  - {name: product, takes: text, headers: [product name, product, product title, item name, hotel name,
     restaurant name, restaurant, business name, movie title, app name], say: "is about {}", rank: 2}
  - {name: product_id, headers: [product id, asin, item id, clothing id], say: "is about product {}", type: string,
     format: code, rank: 2}
  - {name: reviewer, takes: text, headers: [reviewer name, reviewer, user name, username, customer name, author,
     profile name, user, customer], say: "was written by {}", rank: 2}
  - {name: reviewer_id, headers: [customer id, user id, reviewer id], say: "was written by user {}", type: string,
     format: code, rank: 2}
  - {name: date, takes: date, headers: [review date, date, date of review, review time, created at, timestamp],
     say: "was written on {}", rank: 2}
  - {name: rating, takes: amount, headers: [rating, score, review score, review rating, star rating, stars, overall],
     say: "gives a rating of {}", rank: 3}
  - {name: headline, takes: text, headers: [review title, review headline, review summary], say: "is headed “{}”",
     type: string, rank: 4}
  - {name: text, takes: text, headers: [review text, review, review body, review content, comment, comments,
     feedback], say: "reads “{}”", type: string, rank: 4}
  - {name: sentiment, takes: text, headers: [sentiment], say: "is classed as {lower}", rank: 5}
  - {name: verified, takes: flag, headers: [verified purchase, verified],
     say: "is marked as verified / is not marked as verified", rank: 6}
  - {name: helpful, takes: number, headers: [helpful votes, helpful, helpful count, thumbs up count],
     say: "has {} helpful votes", categories: {0: "no"}, rank: 6}
sentences:
  - say: "{subject}[ by {reviewer}][ by user {reviewer_id}][, dated {date},] gives {product} a rating of {rating}."
  - say: "{subject}[ by {reviewer}][ by user {reviewer_id}][, dated {date},] gives[ product {product_id}] a rating of {rating}."
  - say: "It[ is headed “{headline}” and] reads: “{text}”"
    rank: 4
examples:
  - row: {product: Arc Lamp, reviewer: Ines Varga, rating: 4, review date: 2024-03-05, review text: Bright and easy to put together.}
    text: >-
      This review by Ines Varga, dated 5 March 2024, gives Arc Lamp a rating of 4. It reads: “Bright
      and easy to put together.”
