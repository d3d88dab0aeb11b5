subject: title
fields:
  - {name: year, type: year}
  - name: country
    type: list
    delimiter: "/,"
    categories: {Sumer and Akkadian Empire: Sumer and the Akkadian Empire}
  - {name: language, type: list}
sentences:
  - say: "{title} is a book[ by {author}], written in {language} and dating from {year}."
  - say: "The work comes from {country:the} and runs to {pages} pages."
