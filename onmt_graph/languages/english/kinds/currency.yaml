kind: currency
implies: thing single
evidence: [minor code numeric, minor code symbol, decimals code numeric, decimals code symbol,
  subunit symbol, subunit code, bank symbol, bank code]
subject: "The {name}"
fields:
  - {name: name, takes: text, headers: [currency, currency name, name, currency unit]}
  - {name: country, takes: text, headers: [country, countries, entity, used in, used by], after: "used in {}", say: "is used in {}", rank: 3}
  - {name: code, takes: text, headers: [currency code, alphabetic code, iso code, code, iso 4217, iso 4217 code, alpha code, currency iso code], say: "has the code {}", rank: 4}
  - {name: symbol, takes: text, headers: [symbol, currency symbol, sign], say: "has the symbol {}", rank: 4}
  - {name: numeric, headers: [numeric code, iso numeric, number, numeric], say: "has the numeric code {}", rank: 4, type: string}
  - {name: minor, takes: number, headers: [minor unit, minor units], say: "is written with {} decimal places", rank: 6, categories: {0: "no"}}
  - {name: decimals, takes: number, headers: [decimal digits, decimal places, decimals], say: "is written with {} decimal places", rank: 6}
  - {name: subunit, takes: text, headers: [subunit, fractional unit, minor unit], title: subunit, rank: 6}
  - {name: bank, takes: text, headers: [central bank, issuing authority], say: "is issued by {}", rank: 5}
  - {name: introduced, headers: [introduced, year introduced, inception], say: "was introduced on {}", rank: 4}
  - {name: pegged, takes: text, headers: [pegged to], say: "is pegged to {}", rank: 6}
  - {name: rate, takes: amount, headers: [exchange rate, rate], title: exchange rate, rank: 7}
  - {name: withdrawn, takes: date, headers: [withdrawal date], say: "was withdrawn on {}", rank: 8}
examples:
  - row: {currency: Velorian Crown, code: VLC, symbol: kr, country: Veloria, decimal places: 2, central bank: Bank of Veloria}
    text: >-
      The Velorian Crown is a currency used in Veloria. It has the code VLC and the symbol kr. The
      currency is issued by the Bank of Veloria and written with 2 decimal places.
