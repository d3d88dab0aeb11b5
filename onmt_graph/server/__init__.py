"""`onmt_graph serve`: the HTTP interface, the batching of requests, and the web page."""
