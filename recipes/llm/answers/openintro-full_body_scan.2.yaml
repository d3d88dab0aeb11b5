subject: This respondent
fields:
  - {name: answer, title: view on whether full-body scanners should be used}
  - {name: party_affiliation, title: political affiliation}
sentences:
  - when: answer == 'should'
    say: "In a 2010 CBS News poll, this {party_affiliation} respondent said that full-body scanners should be used at airports."
  - when: answer == 'should not'
    say: "In a 2010 CBS News poll, this {party_affiliation} respondent said that full-body scanners should not be used at airports."
  - when: answer == 'do not know / no answer'
    say: "Asked in a 2010 CBS News poll whether full-body scanners should be used at airports, this {party_affiliation} respondent did not know or gave no answer."
