subject: This patient
fields:
  - {name: entry, title: carbon monoxide transfer factor on admission}
  - {name: week, title: carbon monoxide transfer factor one week after admission}
sentences:
  - say:
      - "This smoker's carbon monoxide transfer factor was {entry} on admission to hospital with chickenpox."
      - "On admission to hospital with chickenpox, this smoker had a carbon monoxide transfer factor of {entry}."
  - when: week > entry
    say: "One week later, it was higher, at {week}."
  - when: week < entry
    say: "One week later, it was lower, at {week}."
  - when: week == entry
    say: "One week later, it was the same."
  - say: "One week after admission, the patient's carbon monoxide transfer factor was {week}."
