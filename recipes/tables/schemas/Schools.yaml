subject: name_full
sentences:
  - say: "{name_full:the} is a school in {city}, {state}, {country}."
  - say: "Its ID in the Lahman baseball database is {schoolID}."
