subject: This patient
fields:
  - {name: entry, title: carbon monoxide transfer factor on admission}
  - {name: week, title: carbon monoxide transfer factor one week after admission}
sentences:
  - say:
      - "This smoker had a carbon monoxide transfer factor of {entry} on admission to hospital with chickenpox."
      - "On admission to hospital with chickenpox, this smoker had a carbon monoxide transfer factor of {entry}."
  - when: week > entry
    say: "One week later, it had risen to {week}."
  - when: week < entry
    say: "One week later, it had fallen to {week}."
  - when: week == entry
    say: "One week later, it was again {week}."
  - say: "One week after admission, the patient's carbon monoxide transfer factor was {week}."
