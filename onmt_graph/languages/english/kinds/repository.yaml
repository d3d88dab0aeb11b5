kind: software project
called: [repo, code repository, software library]
implies: thing single
evidence: [stars forks, stars language issues, stars language licence, forks language]
fields:
  - {name: name, takes: text, headers: [name, repo name, repository name, repository, repo, project, project name,
     full name, name with owner]}
  - {name: owner, takes: text, headers: [owner, owner login, username, user, organization, organisation, author,
     maintainer, owner name, repo owner, org], say: "is maintained by {}", rank: 3}
  - {name: language, takes: text, headers: [language, primary language, programming language, main language,
     languages], say: "is written in {}", rank: 2, after: "written in {}"}
  - {name: created, takes: date, headers: [created at, created, creation date, date created, created on],
     say: "was created on {}", rank: 4}
  - {name: updated, takes: date, headers: [updated at, last updated, updated, last update, last modified,
     date updated], say: "was last updated on {}", rank: 8}
  - {name: pushed, takes: date, headers: [pushed at, last push], say: "was last pushed to on {}", rank: 8}
  - {name: committed, takes: date, headers: [last commit, last commit date], say: "had its last commit on {}",
     rank: 8}
  - {name: licence, takes: text, headers: [license, licence, license name, license spdx id, license key, license type,
     licence name], say: "is licensed under {}", rank: 5, categories: {MIT License: the MIT License,
     MIT: the MIT licence, mit: the MIT licence, Apache License 2.0: the Apache License 2.0, Other: another licence}}
  - {name: stars, takes: number, headers: [stars, stargazers count, star count, stars count, stargazers, github stars,
     num stars, star, stars num, total stars], say: "has {}", rank: 6, unit: stars}
  - {name: forks, takes: number, headers: [forks, forks count, fork count, num forks, fork, total forks],
     say: "has {}", rank: 6, unit: forks}
  - {name: watchers, takes: number, headers: [watchers, watchers count, subscribers count, watch], say: "has {}",
     rank: 6, unit: watchers}
  - {name: issues, takes: number, headers: [open issues, open issues count], say: "has {}", rank: 6,
     unit: open issues}
  - {name: all_issues, takes: number, headers: [issues, issues count, issue count], say: "has {}", rank: 6,
     unit: issues}
  - {name: pulls, takes: number, headers: [pull requests, pull requests count, prs], say: "has {}", rank: 6,
     unit: pull requests}
  - {name: contributors, takes: number, headers: [contributors, contributors count, contributor count], say: "has {}",
     rank: 6, unit: contributors}
  - {name: commits, takes: number, headers: [commits, commit count, commits count], say: "has {}", rank: 6,
     unit: commits}
  - {name: releases, takes: number, headers: [releases, release count], say: "has {} releases", rank: 7}
  - {name: downloads, takes: number, headers: [downloads], say: "has {} downloads", rank: 7}
  - {name: size, takes: amount, headers: [size], title: size, rank: 7}
  - {name: version, headers: [version, latest version, latest release], say: "is at version {}", rank: 7,
     type: string, format: code}
  - {name: branch, takes: text, headers: [default branch], title: default branch, rank: 8}
  - {name: topics, takes: text, headers: [topics, tags, topic], say: "is tagged {}", rank: 5}
  - {name: archived, takes: flag, headers: [archived, is archived], say: is archived / is not archived, rank: 8}
  - {name: fork, takes: flag, headers: [fork, is fork], say: is a fork / is not a fork, rank: 8}
  - {name: private, takes: flag, headers: [private, is private], say: is private / is public, rank: 8}
  - {name: summary, takes: text, headers: [description, about], format: prose, role: prose}
sentences:
  - say: "It has {stars}[, {watchers}][, {contributors}][, {commits}] and {forks}[, with {issues}]."
examples:
  - row: {name: tidepool, language: Rust, stars: 4210, forks: 187, open issues: 23, license: MIT,
      created at: 2019-03-11}
    text: >-
      tidepool is a software project written in Rust, created on 11 March 2019. It is licensed under
      the MIT licence. The project has 4,210 stars and 187 forks, with 23 open issues.
