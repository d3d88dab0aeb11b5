# What headers and cells show of a column's type.

# In any letter case.
missing marks: ["", na, n/a, n.a., "#n/a", <na>, nan, nat, "null", none, nil, unknown, undefined,
  tba, tbc, tbd, no data, no rating, no score yet, no user score yet,
  no review, not applicable, not reported, not specified, not stated, "#div/0!", "#value!",
  "-", "--", "---", "–", "—", "?", ., .., ..., \n]

# Words of a header.
signs:
  # Its values are said as typed: neither numbers, nor words in snake case.
  code: asin barcode bic callsign code cusip doi duns ean ean13 email fax fips geoid guid gtin handle hash
    iata iban icao id identifier imei imo isbn isbn10 isbn13 isin iso isrc issn key login mmsi mpn naics
    npi orcid phone pin pincode plate pmid postal postalcode postcode ref sedol serial sku slug ssn symbol
    tel telephone ticker ukprn upc urn username uuid version vin zip zipcode
  # The same, as the last word.
  numbering: no nr num number
  # `NA` and `NO` are values here.
  abbreviation: code continent country element iso lang language locale region symbol
  name: name surname
  year: year yr built founded established born died vintage season inception released published
    constructed erected inaugurated renovated yob
  date: date day time timestamp at on since until created updated modified start end
  # Not `total` or `gross`, which a weight or a count may have too.
  money: total gross amount balance budget charge cost costs deposit donation earnings expenditure expenses fare
    fares fee fees funding gdp income mrp msrp pay payment price prices profit profits rent revenue
    revenues rrp salaries salary sales spend spending subtotal tuition turnover valuation value wage
    wages worth
  # The first word of a yes or a no.
  question: is has have can was does allow allows
  row number: rownames rowname rownum row rowid index idx unnamed
  key: id uuid guid slug handle hash
  # Before the last word of a header, as in `efficiency_wh_km`.
  part of a unit: per m k g kg mg km kw wh kwh l ml
  coordinate: lat latitude lon long lng longitude coordinates x y
  # As the last word. Such a column tells when, and not of what.
  period: month weekday quarter season
  statistic: average minimum maximum median min max
  # The first word of a count, which is no yes or no even if all are 0 or 1.
  count: num number no nb n total
  website: website homepage web site
  minutes: time duration runtime length prep cook delay wait
  currencies: usd eur gbp jpy cny chf sek nok dkk inr aud nzd brl mxn zar pln czk huf krw
    aed hkd idr myr ngn sgd thb twd vnd
  # Even in brackets, these need a word that says what is measured.
  doubtful units: min m h s c f w v l g nm cl lm ah gw

# Powers of ten.
scales:
  3: k K thousand thousands 000s
  5: lakh lakhs
  6: m M mn mm MM million millions
  7: crore crores
  9: bn B billion billions
  12: trillion trillions

# Headers have these for a unit, though no text does.
short units: {in: inch, s: sec, secs: sec, c: °C, f: °F}

# Each word, with its short forms. One that is a word itself counts only in a header that the
# phrasebook or a kind has.
abbreviations: {account: acct, address: addr, altitude: alt, amount: amt, attendance: att, available: avail,
  average: avg mean, category: cat catg, college: coll, colour: color clr, company: co, count: cnt,
  country: ctry cntry, currency: curr ccy, customer: cust, date: dt, department: dept, description: desc descr,
  destination: dest, diameter: diam, discount: disc, distance: dist, duration: dur, education: edu,
  elevation: elev, employee: emp, established: estd, estimated: est, experience: exp, frequency: freq,
  height: hgt, hours: hrs, image: img, information: info, language: lang, length: len, level: lvl,
  licence: license, location: loc, manager: mgr, manufacturer: mfr mfg, maximum: max, message: msg,
  minimum: min, minutes: mins, name: nm, neighbourhood: neighborhood, number: num nbr nb nr no,
  organisation: org organization, original: orig, pct: percent percentage perc, points: pts,
  population: pop, position: pos, precipitation: precip prcp, previous: prev, product: prod,
  publication: pub publish publishing, quantity: qty, reference: ref, required: req reqd, speed: spd,
  standard: std, temperature: temp, total: tot, transaction: txn, university: univ uni, value: val,
  volume: vol, weight: wt wgt, year: yr, years: yrs}
