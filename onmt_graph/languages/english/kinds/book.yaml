kind: book
called: [novel, literary work, written work, ebook, audiobook, textbook]
implies: thing single
evidence: [author isbn, author isbn13, title isbn, title isbn13, author pages, title author publisher,
  title author genre, title author year rating, title author year average, title author price, name author genre,
  title author narrator, name author narrator, title author first_published, title author weeks,
  title author published rating, title author published average, title author ratings, title author series,
  title author language, title author sales, title author format, title author stock, name author publisher,
  name author price, title surname, title author available, title author copies, title author borrower, name isbn,
  name isbn13, title pages genre]
subject: ["{title}", "{name}"]
fields:
  - {name: title, headers: [title, book title, book, book name, novel, book s title, title of book, name of book,
     books], type: string}
  - name
  - {name: author, takes: text, headers: [author, authors, author name, book author, written by, writer, author s,
     author names, authors name, writers, book authors, author l f, primary author, author s name],
     say: "was written by {}", rank: 2, after: "by {}", delimiter: "/|;"}
  - {name: forename, takes: text, headers: [author first name, author firstname, author first, author fname],
     title: author's first name}
  - {name: surname, takes: text, headers: [author last name, author lastname, author last, author lname,
     author surname], say: "was written by {}", rank: 2, after: "by {}"}
  - {name: genre, takes: text, headers: [genre, genres, main genre, primary genre, book genre, genre s],
     say: "belongs to the {lower} genre", before: "{lower}", rank: 5, delimiter: "|;,",
     categories: {Non Fiction: non-fiction, Non-Fiction: non-fiction, Nonfiction: non-fiction, Novella: novella,
     Thriller: thriller, Self Help: self-help, Dystopian: dystopian}}
  - {name: category, takes: text, headers: [category, categories, subject, subjects, subject name, category name,
     main category, bookshelves, book category, topic, book type], say: "is filed under {}", rank: 5}
  - {name: first_published, takes: date, headers: [original publication year, first published, first publish date,
     first publish year, original publication date, year first published, originally published, first publication,
     first publication year, date first published, original year], say: "was first published on {}", rank: 3}
  - {name: published, takes: date, headers: [publication date, published, published date, publish date,
     date published, publication year, year published, published year, year of publication, pub date, pub year,
     release date, published on, publishing year, publishing date, release year, publish year, published in,
     date of publication, yr published, year of publishing, publication], say: "was published on {}", rank: 3}
  - {name: year, takes: date, headers: [year], say: "dates from {}", rank: 3}
  - {name: publisher, takes: text, headers: [publisher, publishers, published by, publisher name, imprint,
     publishing house, publication house, book publisher], say: "was published by {}", rank: 3}
  - {name: series, takes: text, headers: [series, series name, series title, part of the series],
     say: "is part of the series {}", rank: 4}
  - {name: translator, takes: text, headers: [translator, translated by], say: "was translated by {}", rank: 4}
  - {name: illustrator, takes: text, headers: [illustrator, illustrated by], say: "was illustrated by {}", rank: 4}
  - {name: narrator, takes: text, headers: [narrator, narrated by, narrators], say: "is narrated by {}", rank: 4}
  - {name: editor, takes: text, headers: [editor, editors, edited by], say: "was edited by {}", rank: 4}
  - {name: country, takes: text, headers: [country, country of origin], say: "comes from {}", rank: 4}
  - {name: language, takes: text, headers: [language, language code, lang, language of work or name], say: "is written in {}",
     rank: 5, categories: {en: English, eng: English, en-US: US English, en-GB: British English, fr: French,
     fre: French, es: Spanish, spa: Spanish, de: German, ger: German, it: Italian, ita: Italian, pt: Portuguese,
     por: Portuguese, ja: Japanese, jpn: Japanese, ko: Korean, zh: Chinese, ru: Russian, rus: Russian, hi: Hindi,
     ar: Arabic, nl: Dutch, sv: Swedish, da: Danish, pl: Polish, tr: Turkish, fi: Finnish, th: Thai, ta: Tamil,
     te: Telugu}}
  - {name: original_language, takes: text, headers: [original language], say: "was originally written in {}", rank: 5}
  - {name: original_title, takes: text, headers: [original title], say: "was originally titled {}", rank: 8}
  - {name: subtitle, takes: text, headers: [subtitle], say: "is subtitled “{}”", rank: 4}
  - {name: pages, takes: number, headers: [pages, num pages, number of pages, page count, no of pages, print length,
     total pages, book pages, pages count, num of pages, page number, page numbers, pagecount, no pages, length pages,
     number pages], say: "has {} pages", rank: 5}
  - {name: pages_text, takes: text, headers: [pages, print length], say: "has {}", rank: 5}
  - {name: words, takes: number, headers: [word count, words], say: "runs to {} words", rank: 5}
  - {name: listening, takes: quantity, headers: [listening length, listening time, duration], say: "runs for {}",
     rank: 5}
  - {name: format, takes: text, headers: [format, binding, book format, cover type,
     binding type, format type], say: "comes in {lower} format", rank: 6,
     categories: {Hardcover: hardcover, Kindle Edition: Kindle, Audiobook: audiobook}}
  - {name: edition, headers: [edition], title: edition, rank: 6}
  - {name: age, takes: text, headers: [reading age, age range, age group], say: "is aimed at ages {}", rank: 6}
  - {name: setting, takes: text, headers: [setting, set in], say: "is set in {}", rank: 5}
  - {name: awards, takes: text, headers: [awards, award], say: "has received {}", rank: 7}
  - {name: sold, takes: number, headers: [copies sold, units sold], say: "has sold {} copies", rank: 7}
  - {name: copies, takes: number, headers: [copies, number of copies, total copies], say: "has {} copies in all",
     rank: 7}
  - {name: stock, takes: number, headers: [stock, in stock, stock quantity, copies available, quantity, qty,
     units in stock, available copies], say: "has {} in stock", rank: 8, unit: copies}
  - {name: bestseller, takes: flag, headers: [bestseller, is bestseller, is best seller],
     say: is a bestseller / is not a bestseller, rank: 7}
  - rank
  - {name: average, takes: number, headers: [average rating, avg rating, mean rating, average user rating,
     average score, goodreads rating, book rating, book average rating, ratings average], title: average rating,
     rank: 7}
  - {name: rating, takes: number, headers: [rating, user rating, star rating, stars, score, ratings, book score,
     amazon rating, overall rating], title: rating, rank: 7}
  - {name: ratings, takes: number, headers: [ratings count, rating count, num ratings, number of ratings,
     no of ratings, total ratings, user rating count, rating count tot, votes, num votes, num of ratings,
     rating counts, ratings, total votes, voters, number of votes, work ratings count, people rated], say: "has {}",
     rank: 7, unit: ratings}
  - {name: reviews, takes: number, headers: [reviews, review count, reviews count, num reviews, number of reviews,
     no of reviews, total reviews, text reviews count, work text reviews count, num of reviews, review counts,
     n reviews], say: "has {}", rank: 7, unit: reviews}
  - {name: price, takes: quantity, headers: [price, list price, retail price, cost], say: "costs {}", rank: 7}
  - bare_price
  - {name: isbn, headers: [isbn, isbn10, isbn 10], title: ISBN, rank: 9, type: string, format: code}
  - {name: isbn13, headers: [isbn13, isbn 13], title: ISBN-13, rank: 9, type: string, format: code}
  - {name: key, headers: [book id, bookid, goodreads book id, best book id, work id], say: false}
  - {name: blurb, takes: text, headers: [description, synopsis, summary, blurb, book description], format: prose,
     role: prose}
  - {name: weeks, takes: number, headers: [weeks on list, total weeks, weeks on the list],
     say: "spent {} on the list", rank: 7, unit: weeks}
  - {name: entered, takes: date, headers: [first week], say: "entered the list on {}", rank: 7}
  - {name: debut, takes: number, headers: [debut rank], say: "entered the list at number {}", rank: 7}
  - {name: peak, takes: number, headers: [best rank, peak rank, peak position], say: "peaked at number {}", rank: 7}
  - {name: own_rating, takes: number, headers: [my rating], title: personal rating, rank: 7,
     missingValues: ["", "0", "0.0", NA, N/A, "-"]}
  - {name: read, takes: date, headers: [date read], say: "was read on {}", rank: 8}
  - {name: available, takes: flag, headers: [available, is available, availability],
     say: is available / is not available, rank: 8}
  - {name: sales, takes: amount, headers: [sales, total sales], say: "has sales of {}", rank: 7}
  - {name: about_sales, takes: amount, headers: [approximate sales, estimated sales], say: "has sales of about {}",
     rank: 7}
  - {name: characters, takes: text, headers: [characters, main characters], say: "features {}", rank: 6}
  - {name: volumes, takes: number, headers: [volumes, number of volumes], say: "runs to {}", rank: 5, unit: volumes}
  - {name: chapters, takes: number, headers: [chapters, number of chapters], say: "has {}", rank: 5, unit: chapters}
  - {name: liked, takes: amount, headers: [liked percent], title: approval percentage, rank: 7}
  - {name: downloads, takes: number, headers: [downloads, download count], say: "has had {}", rank: 7,
     unit: downloads}
  - {name: call_number, headers: [call number, shelfmark, dewey], title: call number, rank: 9}
  - {name: status, takes: text, headers: [status, availability, availability status, reading status, read status],
     say: "is listed as {lower}", rank: 8, categories: {Out of Stock: out of stock, AVAILABLE: available,
     BORROWED: borrowed, ISSUED: issued, RESERVED: reserved}}
  - {name: shelf, headers: [exclusive shelf, shelf, shelf number, shelf location], say: "is on the shelf “{}”", rank: 8}
  - {name: loans, takes: number, headers: [times borrowed, borrow count, borrow history count, loan count, checkouts],
     say: "has been borrowed {}", unit: times, categories: {1: once, 2: twice}, rank: 8}
  - {name: borrower, takes: text, headers: [borrower, borrowed by, issued to, borrower name],
     say: "was borrowed by {}", rank: 8}
  - {name: finished, takes: flag, headers: [read, is read, have read], say: has been read / has not been read, rank: 8}
sentences:
  - say: "{subject} is a[ {genre:lower}] book by {forename} {surname}."
  - say: "{subject} is a[ {genre:lower}] book by {author}, listed for {year} at a price of {bare_price}, with {reviews}."
  - when: title == original_title
    say: "{title} is a[ {genre:lower}] book by {author}[, first published {first_published:on}]."
  - when: "len(genre) == 1 and genre[0].lower().endswith(('novel', 'novella', 'memoir', 'biography', 'thriller', 'mystery', 'classic', 'romance', 'satire', 'play', 'textbook'))"
    say: "{subject} is a[ {year}] {genre:lower} by {author}[, from {country:the}][, published by {publisher}[ {published:on}]]."
  - when: "len(genre) == 1 and genre[0].lower().endswith(('fiction', 'literature'))"
    say: "{subject} is a[ {year}] work of {genre:lower} by {author}[, from {country:the}][, published by {publisher}[ {published:on}]]."
  - when: year > 1500
    say: "{subject} is a {year}[ {genre:lower}] book by {author}[, from {country:the}][, published by {publisher}[ {published:on}]]."
  - say: "It is written in {language} and runs to {pages} pages."
  - when: "edition.endswith(('st', 'nd', 'rd', 'th'))"
    say: "This is the {edition:lower} edition."
    rank: 6
  - when: 0 < edition < 100
    say: "This is the {edition:ordinal} edition."
    rank: 6
  - when: copies > 1
    say: "There are {copies} copies in all, with {stock:number} in stock."
    rank: 7
  - say: "It has an average rating of {average} from {ratings}[, with {reviews}]."
  - say: "It is rated {rating} from {ratings}[, with {reviews}]."
  - say: "Its ISBN is {isbn} (ISBN-13: {isbn13})."
  - say: "It entered the list[ at number {debut}] {entered:on} and spent {weeks} on it[, peaking at number {peak}]."
examples:
  - row: {title: The Glass Orchard, author: Mira Osei, publisher: Larch Press, publication date: 2015-04-09,
      pages: 312, language: eng, average rating: 4.12, ratings count: 8731}
    text: >-
      The Glass Orchard is a book by Mira Osei, published by Larch Press on 9 April 2015. It is
      written in English and runs to 312 pages. The book has an average rating of 4.12 from 8,731
      ratings.
