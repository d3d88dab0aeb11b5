subject: This respondent
fields:
  - {name: answer, title: view on whether full-body scanners should be used}
  - {name: party_affiliation, title: political affiliation}
sentences:
  - when: party_affiliation == 'Independent'
    say: "This respondent to a 2010 CBS News poll was an {party_affiliation}."
  - say: "This respondent to a 2010 CBS News poll was a {party_affiliation}."
  - when: answer == 'should'
    say: "They said that full-body scanners should be used at airports."
  - when: answer == 'should not'
    say: "They said that full-body scanners should not be used at airports."
  - when: answer == 'do not know / no answer'
    say: "Asked whether full-body scanners should be used at airports, they did not know or gave no answer."
