"""Pictures and descriptions of graphs and corpora, for people to look at."""
