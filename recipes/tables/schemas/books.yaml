subject: title
fields:
  - {name: year, type: year}
  - name: country
    type: list
    delimiter: "/,"
    categories: {Sumer and Akkadian Empire: Sumer and the Akkadian Empire}
  - {name: language, type: list}
sentences:
  - say: "{title}[, by {author},] was written in {language} and dates from {year}."
  - say: "The book runs to {pages} pages and belongs to the literature of {country:the}."
