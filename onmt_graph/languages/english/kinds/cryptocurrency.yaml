kind: cryptocurrency
implies: thing single
evidence: [name supply]
fields:
  - {name: name, takes: text, headers: [name, coin, coin name]}
  - {name: symbol, takes: text, headers: [symbol, ticker], say: "trades under the symbol {}", rank: 3}
  - {name: rank, takes: number, headers: [rank, market cap rank, cmc rank], say: "is ranked number {}", rank: 3}
  - {name: price, takes: amount, headers: [price, current price], say: "is priced at {}", rank: 4}
  - {name: market_cap, takes: amount, headers: [market cap, marketcap], title: market capitalisation, rank: 5}
  - {name: volume, takes: amount, headers: [volume 24h, 24h volume, volume 24 h, 24 h volume],
     title: 24-hour trading volume, rank: 5}
  - {name: total_volume, takes: amount, headers: [total volume, volume], title: trading volume, rank: 5}
  - {name: supply, headers: [circulating supply, available supply], say: "has a circulating supply of {}", rank: 6}
  - {name: total_supply, takes: amount, headers: [total supply], title: total supply, rank: 6}
  - {name: max_supply, takes: amount, headers: [max supply], title: maximum supply, rank: 6}
  - {name: day, takes: amount, headers: [change 24h, 24h, 24h change, 24h pct, percent change 24h,
     price change percentage 24h], title: 24-hour change, rank: 7}
  - {name: week, takes: amount, headers: [change 7d, 7d, 7d change, 7d pct, percent change 7d],
     title: seven-day change, rank: 7}
sentences:
  - say: "{subject}[ ({symbol})] is a cryptocurrency priced at {price}[, with a market capitalisation of {market_cap}]."
examples:
  - row: {name: Larchcoin, symbol: LRC, price: $2.40, market cap: $48000000, circulating supply: 20000000}
    text: >-
      Larchcoin (LRC) is a cryptocurrency priced at $2.40, with a market capitalisation of $48
      million. It has a circulating supply of 20 million.
