kind: company
called: [firm, corporation, startup]
implies: thing single located
evidence: [name industry employees, name industry revenue, name industry founded, name industry headquarters,
  name industry market_cap, name sector market_cap, name sector ticker, name sector headquarters, name ceo,
  name revenue profit employees, name valuation investors, name industry valuation, name industry funding,
  name profit assets, name ticker market_cap, name ticker industry, name revenue headquarters,
  name founder headquarters, name contact contact_title, name sales profit market_value, name valuation founded,
  name funding founded, name industry laid_off, name revenue employees founded, name sector founded stage,
  name sector founded headcount, name sector employees, name sector revenue, name sector funding,
  name founder funding]
fields:
  - {name: name, headers: [name, company name, company, organization name, organisation name, business name,
     startup name, startup, firm, security, organization, organisation, long name, short name, corporate name,
     account name, account, supplier name, vendor name]}
  - {name: industry, takes: text, headers: [industry, industries, industry vertical, primary industry,
     gics sub industry, sub industry, industry group], say: "operates in the {lower} industry",
     after: "in the {lower} industry", rank: 2, missingValues: ["", NA, N/A, "NULL", Unknown, "-", "-1", Other]}
  - {name: sector, takes: text, headers: [sector, gics sector, business sector], say: "belongs to the {lower} sector",
     after: "in the {lower} sector", rank: 2}
  - {name: type, takes: text, headers: [company type, type, ownership, ownership type, legal form],
     say: "is classed as {lower}", rank: 4}
  - {name: headquarters, takes: text, headers: [headquarters, hq, headquarters location, hq location, head office,
     headquarter, hq address, headquarters city state, hqlocation, office location], say: "is headquartered in {}",
     after: "headquartered in {}", rank: 3}
  - {name: city, takes: text, headers: [city, hq city, headquarters city, town, city location], role: place, rank: 3}
  - {name: location, takes: text, headers: [location, locality], role: place, rank: 3}
  - {name: state, takes: text, headers: [state, hq state, headquarters state, province, region], role: place, rank: 5}
  - {name: country, takes: text, headers: [country, hq country, headquarters country, country territory], role: place,
     rank: 7}
  - {name: founded, takes: date, headers: [founded, year founded, founded year, founding year, established,
     founded in, founded at, founded on, foundation year, year established, founding date, inception, date founded,
     year of establishment, incorporated, incorporation date], say: "was founded on {}", rank: 3}
  - {name: founder, takes: text, headers: [founder, founders, founded by], say: "was founded by {}", rank: 3}
  - {name: ceo, takes: text, headers: [ceo, chief executive, ceo name, chief executive officer],
     say: "is led by chief executive {}", rank: 4}
  - {name: parent, takes: text, headers: [parent company, parent, owner], say: "is owned by {}", rank: 4}
  - {name: employees, takes: number, headers: [employees, number of employees, num employees, employee count,
     no of employees, headcount, staff, full time employees, total employees, workforce, employees count,
     total number of employees, number employees, employees number, no employees], say: "employs {} people", rank: 4}
  - {name: size, takes: text, headers: [company size, size, size range], title: size, rank: 4}
  - {name: headcount, takes: text, headers: [employees, employee range, employee count, number of employees],
     title: headcount, rank: 4}
  - {name: rank, takes: number, headers: [rank, ranking, global rank], say: "is ranked number {}", rank: 4}
  - {name: previous_rank, takes: number, headers: [previous rank, prev rank, last year rank],
     say: "was previously ranked number {}", rank: 5}
  - {name: revenue, takes: amount, headers: [revenue, revenues, total revenue, turnover], say: "has revenue of {}",
     rank: 5}
  - {name: annual_revenue, takes: amount, headers: [annual revenue, annual turnover], say: "has annual revenue of {}",
     rank: 5}
  - {name: sales, takes: amount, headers: [sales, net sales], say: "has sales of {}", rank: 5}
  - {name: profit, takes: amount, headers: [profit, profits, net profit], say: "has a profit of {}", rank: 5}
  - {name: income, takes: amount, headers: [net income], say: "has net income of {}", rank: 5}
  - {name: assets, takes: amount, headers: [assets, total assets], say: "has assets of {}", rank: 5}
  - {name: growth, takes: amount, headers: [revenue growth, revenue change, revenue percent change, change in revenue,
     revenue growth rate], say: "has revenue growth of {}", rank: 6}
  - {name: ebitda, takes: amount, headers: [ebitda], say: "has EBITDA of {}", rank: 6}
  - {name: market_cap, takes: amount, headers: [market cap, marketcap, market capitalization, market capitalisation],
     title: market capitalisation, rank: 6}
  - {name: market_value, takes: amount, headers: [market value, marketvalue], title: market value, rank: 6}
  - {name: valuation, takes: amount, headers: [valuation, last valuation, post money valuation],
     say: "is valued at {}", rank: 6}
  - {name: funding, takes: amount, headers: [total funding, funding, funding total, total raised, amount raised,
     funding amount, funds raised, funding total usd, total funding amount, raised], say: "has raised {}", rank: 6}
  - {name: rounds, takes: number, headers: [funding rounds, number of funding rounds],
     say: "has had {} funding rounds", rank: 6}
  - {name: stage, takes: text, headers: [funding stage, stage], say: "is at the {} stage", rank: 6}
  - {name: last_round, takes: text, headers: [last round, last funding round, last funding type],
     title: latest funding round, rank: 6}
  - {name: last_amount, headers: [last round amount, last funding amount], say: "last raised {}", rank: 6}
  - {name: last_date, takes: date, headers: [last round date, last funding date], say: "last raised funds on {}",
     rank: 6}
  - {name: hiring, takes: flag, headers: [hiring, is hiring], say: "is hiring / is not hiring", rank: 7}
  - {name: investors, takes: text, headers: [investors, select investors, key investors, investors name,
     top investors, lead investors], say: "is backed by {}", rank: 6}
  - {name: ticker, takes: text, headers: [ticker, symbol, ticker symbol, stock symbol, stock ticker, stock code,
     trading symbol], say: "trades under the symbol {}", rank: 7}
  - {name: exchange, takes: text, headers: [exchange, stock exchange], say: "is listed on {}", rank: 7}
  - {name: ipo, takes: date, headers: [ipo year, ipo date], say: "went public on {}", rank: 7}
  - {name: share_price, takes: amount, headers: [share price, stock price, price, current price, last sale],
     title: share price, rank: 7}
  - {name: pe, takes: number, headers: [pe ratio, p e ratio, price earnings, p e, pe, trailing pe],
     title: price-to-earnings ratio, digits: 2, rank: 7}
  - {name: eps, takes: amount, headers: [eps, earnings share, earnings per share],
     say: "has earnings per share of {}", rank: 7}
  - {name: dividend, takes: amount, headers: [dividend yield], title: dividend yield, rank: 7}
  - {name: rating, takes: number, headers: [rating, company rating], title: rating, rank: 7}
  - reviews
  - {name: status, takes: text, headers: [status, company status, operating status], say: "is listed as {lower}",
     rank: 8}
  - description
  - {name: category, takes: text, headers: [category], say: "is in the {lower} category",
     after: "in the {lower} category", rank: 2}
  - {name: contact, takes: text, headers: [contact name, contact person, primary contact], title: contact, rank: 5}
  - {name: contact_title, takes: text, headers: [contact title], title: contact's job title, rank: 5}
  - {name: postcode, headers: [postal code, postcode, zip, zip code], title: postcode, type: string, format: code,
     rank: 9}
  - {name: fax, headers: [fax], title: fax number, type: string, rank: 9}
  - {name: investor1, takes: text, headers: [investor 1], say: "is backed by {}", rank: 6}
  - {name: investor2, takes: text, headers: [investor 2], say: "is backed by {}", rank: 6}
  - {name: investor3, takes: text, headers: [investor 3], say: "is backed by {}", rank: 6}
  - {name: investor_count, takes: number, headers: [no of investors, investors count, number of investors],
     say: "has {} investors", rank: 6}
  - {name: joined, headers: [date joined, date added, date first added], say: "joined the list on {}", rank: 7}
  - {name: low, takes: amount, headers: [52 week low, 52w low, fifty two week low], title: 52-week low, rank: 7}
  - {name: high, takes: amount, headers: [52 week high, 52w high, fifty two week high], title: 52-week high, rank: 7}
  - {name: ps, takes: number, headers: [price sales, price to sales, ps ratio], title: price-to-sales ratio,
     digits: 2, rank: 7}
  - {name: pb, takes: number, headers: [price book, price to book, pb ratio], title: price-to-book ratio, digits: 2,
     rank: 7}
  - {name: beta, takes: number, headers: [beta], title: beta, rank: 7}
  - {name: volume, takes: number, headers: [volume], title: trading volume, rank: 7}
  - {name: change, takes: amount, headers: [net change, price change], title: price change, rank: 7}
  - {name: change_rate, takes: quantity, headers: [pct change, change pct, change], title: percentage change, rank: 7}
  - {name: gross, takes: amount, headers: [gross profit], title: gross profit, rank: 6}
  - {name: operating, takes: amount, headers: [operating income, operating profit], title: operating profit, rank: 6}
  - {name: margin, takes: amount, headers: [profit margin, net profit margin, net margin], title: profit margin,
     rank: 6}
  - {name: profit_change, takes: amount, headers: [profit change, profits percent change, profits change],
     title: change in profit, rank: 6}
  - {name: equity, takes: amount, headers: [total equity, shareholder equity, equity], say: "has equity of {}",
     rank: 6}
  - {name: debt, takes: amount, headers: [total debt, debt], say: "has debt of {}", rank: 6}
  - {name: rank_change, takes: number, headers: [rank change, change in rank], title: change in rank, rank: 5}
  - {name: profitable, takes: flag, headers: [profitable], say: "is profitable / is not profitable", rank: 6}
  - {name: laid_off, takes: number, headers: [total laid off, laid off, laid off count], say: "laid off {} people",
     rank: 4}
  - {name: laid_off_share, takes: amount, headers: [percentage laid off], title: layoff share, rank: 5}
  - {name: date, takes: date, headers: [date], say: "is recorded for {}", rank: 8}
  - {name: products, takes: text, headers: [products, main products, specialties], say: "offers {lower}", rank: 4}
  - address phone website
  - {name: ebitda_margin, takes: amount, headers: [ebitda margin], title: EBITDA margin, rank: 6}
  - {name: operating_margin, takes: amount, headers: [operating margin], title: operating margin, rank: 6}
  - {name: gearing, takes: amount, headers: [debt to equity, debt to equity ratio, debt equity], title: debt-to-equity
     ratio, rank: 7}
  - {name: staff_growth, takes: amount, headers: [employee growth, headcount growth],
     say: "has employee growth of {}", rank: 6}
  - {name: remote, takes: text, headers: [remote policy], title: remote-working policy, role: topic, rank: 7}
  - {name: registration, headers: [registration number, company number], title: registration number, type: string,
     format: code, rank: 9}
sentences:
  - when: "industry == sector"
    say: "{subject} is a company in the {industry:lower} sector[, in {location}][, in {city}[, {state}]][, based in {country:the}]."
  - say: "{subject} is a company in the {industry:lower} industry, within the {sector:lower} sector[, in {location}][, in {city}[, {state}]][, based in {country:the}]."
  - say: "Its latest funding round ({last_round})[ raised {last_amount} and] was {last_date:on}."
    rank: 6
  - when: "stage in ('Acquired', 'Public', 'Closed')"
    say: "It is listed as {stage:lower}."
  - say: "It laid off {laid_off} people {date:on}."
    rank: 4
  - say: "Its contact is {contact} ({contact_title})."
    rank: 5
  - say: "It is backed by {investor1}[, {investor3}] and {investor2}."
    rank: 6
  - say: "Its shares[ ({ticker})] are priced at {share_price}, with a 52-week range of {low} to {high}."
    rank: 7
  - say: "Its price ratios are {pe} to earnings, {ps} to sales and {pb} to book value."
    rank: 7
examples:
  - row: {company: Norlight, industry: Lighting, city: Leeds, founded: 1998, ceo: Ines Varga, employees: 240,
      revenue: £31000000}
    text: >-
      Norlight is a company in the lighting industry in Leeds, founded in 1998. It is led by chief
      executive Ines Varga and employs 240 people. The company has revenue of £31 million.
