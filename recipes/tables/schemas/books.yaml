subject: title
fields:
  - {name: year, type: year}
  - {name: country, type: list, delimiter: /}
  - {name: language, type: list}
sentences:
  - say: "{title} is a book[ by {author}] from {country:the}."
  - say: "Written in {language}, it dates from {year} and runs to {pages} pages."
