kind: research paper
called: [scholarly article, academic paper, scientific article, journal article, conference paper, preprint]
implies: thing single
evidence: [title author journal, title doi, title author abstract, title author citations, title journal year,
  title journal citations, title source_title, title author conference]
subject: "“{title}”"
fields:
  - {name: title, takes: text, headers: [title, paper title, article title, document title, publication title, paper],
     type: string}
  - {name: author, takes: text, headers: [authors, author, author names, author full names, author s,
     author name string], say: "was written by {}", rank: 2, after: "by {}"}
  - {name: first_author, takes: text, headers: [first author, lead author], say: "has {} as its first author",
     rank: 3}
  - {name: journal, takes: text, headers: [journal, journal name, journal title, journal book, published in],
     say: "was published in {}", rank: 3}
  - {name: source_title, takes: text, headers: [source title, container title], say: "was published in {}", rank: 3}
  - {name: venue, takes: text, headers: [venue, publication, source], say: "appeared in {}", rank: 3}
  - {name: conference, takes: text, headers: [conference, conference name, booktitle], say: "was presented at {}",
     rank: 4}
  - {name: year, takes: date, headers: [year, publication year, pub year, year published, publication date, published,
     published date, publish date, date], say: "was published on {}", rank: 3}
  - {name: submitted, takes: date, headers: [submitted, submission date, date submitted], say: "was submitted on {}",
     rank: 4}
  - {name: updated, takes: date, headers: [updated, update date, last updated], say: "was last updated on {}",
     rank: 8}
  - {name: publisher, takes: text, headers: [publisher], say: "is published by {}", rank: 5}
  - {name: volume, headers: [volume, vol], say: "is in volume {}", rank: 5}
  - {name: issue, headers: [issue, issue number], say: "is in issue {}", rank: 5}
  - {name: pages, takes: text, headers: [pages, page range, page s], say: "is on pages {}", rank: 5}
  - {name: first_page, headers: [page start, start page, first page], say: "starts on page {}", rank: 5}
  - {name: last_page, headers: [page end, end page, last page], say: "ends on page {}", rank: 5}
  - {name: page_count, takes: number, headers: [page count, number of pages, num pages, pages], say: "has {} pages",
     rank: 5}
  - {name: type, takes: text, headers: [document type, publication type, article type, type],
     say: "is classed as “{lower}”", rank: 5}
  - {name: field, takes: text, headers: [field, field of study, research area, subject area, discipline, subject,
     topic, category, categories, primary category], say: "is listed under {}", rank: 5}
  - {name: keywords, takes: text, headers: [keywords, author keywords, index keywords], say: "has the keywords {}",
     rank: 6}
  - {name: affiliation, takes: text, headers: [affiliation, affiliations, institution], say: "is affiliated with {}",
     rank: 6}
  - language
  - {name: citations, takes: number, headers: [citations, cited by, citation count, times cited, cited by count,
     num citations, n citation, cites, number of citations], say: "has {} citations", rank: 7}
  - {name: references, takes: number, headers: [references, reference count, number of references],
     say: "cites {} references", rank: 7}
  - {name: downloads, takes: number, headers: [downloads], say: "has been downloaded {} times", rank: 7}
  - {name: open_access, takes: flag, headers: [open access, is open access, is oa],
     say: is open access / is not open access, rank: 7}
  - {name: peer_reviewed, takes: flag, headers: [peer reviewed], say: was peer-reviewed / was not peer-reviewed,
     rank: 7}
  - {name: doi, headers: [doi], title: DOI, rank: 9}
  - {name: pmid, headers: [pmid, pubmed id], title: PubMed ID, rank: 9, type: string, format: code}
  - {name: arxiv, headers: [arxiv id], title: arXiv ID, rank: 9}
  - {name: issn, headers: [issn], title: ISSN, rank: 9}
  - {name: abstract, takes: text, headers: [abstract], format: prose, role: prose}
sentences:
  - say: "{subject} is a paper[ by {author}], published in {journal}[ (volume {volume}[, issue {issue}][, pages {pages}][, pages {first_page}–{last_page}])][ {year:on}]."
  - say: "{subject} is a paper[ by {author}], published in {source_title}[ (volume {volume}[, issue {issue}][, pages {pages}][, pages {first_page}–{last_page}])][ {year:on}]."
examples:
  - row: {title: Tidal Sorting of Estuary Sands, authors: Mira Osei and Tomas Reed, journal: Coastal Letters,
      year: 2021, volume: 14, issue: 2, citations: 37, doi: 10.5555/cl.2021.014}
    text: >-
      “Tidal Sorting of Estuary Sands” is a paper by Mira Osei and Tomas Reed, published in Coastal
      Letters (volume 14, issue 2) in 2021. It has 37 citations, and its DOI is 10.5555/cl.2021.014.
