kind: traded asset
called: [stock, share]
implies: thing single
evidence: [open high low close, date adjusted close, ticker date price, ticker date close]
subject: ["{name}", "{ticker}", This asset]
fields:
  - {name: name, takes: text, headers: [name, company, company name, stock name, stock, security, coin name]}
  - {name: ticker, takes: text, headers: [ticker, symbol, ticker symbol, stock symbol, index],
     say: "trades under the symbol {}", rank: 8}
  - {name: date, takes: date, headers: [date, trade date, trading date, timestamp, datetime, day, time],
     say: "is quoted for {}", rank: 3}
  - {name: open, takes: amount, headers: [open, open price, opening price, opening, price open], say: "opened at {}",
     rank: 4}
  - {name: high, takes: amount, headers: [high, high price, day high, highest price, price high],
     say: "reached a high of {}", rank: 5}
  - {name: low, takes: amount, headers: [low, low price, day low, lowest price, price low],
     say: "fell to a low of {}", rank: 5}
  - {name: close, takes: amount, headers: [close, close price, closing price, close last, closing, price close],
     say: "closed at {}", rank: 4}
  - {name: adjusted, takes: amount, headers: [adj close, adjusted close, adjclose, adj close price],
     say: "had an adjusted close of {}", rank: 5}
  - {name: previous, takes: amount, headers: [prev close, previous close], say: "had a previous close of {}", rank: 5}
  - {name: last, takes: amount, headers: [last, last price, ltp], say: "last traded at {}", rank: 5}
  - {name: vwap, takes: amount, headers: [vwap], say: "had a volume-weighted average price of {}", rank: 6}
  - {name: volume, headers: [volume, vol, trading volume, volume traded, shares traded, total volume],
     say: "had a trading volume of {}", rank: 6}
  - {name: turnover, takes: amount, headers: [turnover], say: "had a turnover of {}", rank: 6}
  - {name: trades, takes: number, headers: [trades, number of trades, no of trades], say: "saw {} trades", rank: 6}
  - {name: change, takes: amount, headers: [change, price change, change percent, pct change, percent change,
     daily change], say: "changed by {}", rank: 6}
  - {name: market_cap, takes: amount, headers: [market cap, marketcap, market capitalization],
     say: "had a market capitalisation of {}", rank: 7}
  - {name: dividend, takes: amount, headers: [dividends, dividend], say: "paid a dividend of {}", missingValues: ["",
     NA], rank: 7}
  - {name: price, takes: amount, headers: [price, share price, stock price], say: "was priced at {}", rank: 4}
  - {name: splits, takes: number, headers: [stock splits], title: stock split figure, rank: 8}
  - {name: interest, takes: number, headers: [open int, open interest], say: "had an open interest of {}", rank: 7}
sentences:
  - say: "{subject} opened at {open}[ {date:on}] and closed at {close}."
  - say: "{subject} closed at {close}[ {date:on}]."
  - say: "It traded between a low of {low} and a high of {high}[, on a volume of {volume}]."
  - say: "The adjusted close was {adjusted}."
  - say: "{subject} was priced at {price} {date:on}."
examples:
  - row: {date: 2024-03-05, ticker: NRLT, open: 41.2, high: 42.75, low: 40.9, close: 42.1, volume: 183400}
    text: >-
      NRLT opened at 41.2 on 5 March 2024 and closed at 42.1. It traded between a low of 40.9 and a high of 42.75, on
      a volume of 183,400.
