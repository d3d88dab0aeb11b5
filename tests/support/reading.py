"""Reading a file that a test spells out, and a small file of each format."""

import json

from onmt_graph.graph import Graph, fact_lines
from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions
from support import INPUTS


def read(path, content=None, format=None, **options):
    """The records that `convert` would write."""
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    graphs = read_graphs(path, format, ReadOptions(**options))
    return [json.loads(graph.to_json()) for graph in graphs]


_QUAD = '<http://x.org/Café> <http://x.org/code> "007"^^<http://www.w3.org/2001/XMLSchema#int>'
SAMPLES = {
    "a.jsonl": '{"triples": [["Café", "code", "007"]], "texts": ["Café."]}\n{"nodes": ["b"]}\n',
    "a.json": '[\n {"triples": [["Café", "code", 1.10]]},\n {"nodes": ["a"], "edges": []}\n]',
    "a.csv": 'id,subject,predicate,object,text\n1,Café,code,007,"Café, 007."\n1,Café,in,NA,\n',
    "a.tsv": "name\tcode\tregion\ttext\nCafé\t007\tNA\tCafé is in NA.\nKettle\t1.10\t\tA kettle.\n",
    "a.txt": "Café | code | 007\nCafé | in | NA\nCafé is in NA.\n\nKettle | version | 1.10\n",
    "a.ttl": '@prefix : <http://x.org/> .\n:Café :code 007 ; :near [ :tag "a"@en ], ( :b :c ) .\n',
    "a.nt": f"{_QUAD} .\n_:a <http://x.org/near> <http://x.org/Café> .\n",
    "a.nq": f"{_QUAD} <http://x.org/g> .\n",
    "a.jsonld": '{"@context": {"@vocab": "http://x.org/"},\n "@id": "Café", "at": {"n": 1.10}}\n',
    "a.trig": "@prefix : <http://x.org/> .\n:g { :Café :code 007 . :b :near :Café }\n",
    "a.rdf": '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="a://x/">\n'
    '<rdf:Description rdf:about="a://x/Café"><code>007</code></rdf:Description>\n</rdf:RDF>\n',
    "a.md": "# Café\n\n| name | code |\n|---|--:|\n| **Café** | 007 |\n| a \\| b | NA |\n",
    "records.json": '[\n{"name": "Café", "code": 1.10, "at": {"town": "Ulm"}, "tags": ["a", "b"]}]',
    "gem.jsonl": '{"input": ["Café | code | 007"], "target": "Café.", "references": []}\n',
    "e2e.csv": 'mr,ref\n"food[Greek], name[Café]",Café is Greek.\n',
    "sparql.tsv": '?s\t?p\t?o\n<http://x.org/Café>\t<http://x.org/code>\t"007"@en\n',
    "a.amr": '# ::id 1\n# ::snt Café.\n(c / x :name (n / name :op1 "Café") :ARG0-of (o / go-01))\n',
    "dart.json": '[\n{"tripleset": [["Café", "N", "007"]], "annotations": [{"text": "A."}]}\n]\n',
    "agenda.tsv": "Café .\ta map ; trees\t<method> <task>\t0 0 1\twe use <method_0> .\t0 -1\n",
    **{
        name.rpartition("/")[2]: (INPUTS / name).read_text(encoding="utf-8")
        for name in (
            "agenda-no-relations.json",
            "webnlg-nested-text.xml",
            "contraction.conllu",
            "reported/wikibase.json",
            "reported/wikibase.ttl",
            "reported/sparql-table.json",
            "reported/sparql-table.csv",
            *("exports/neo4j.jsonl", "exports/pandas-split.json", "exports/totto.jsonl"),
            *("exports/network.graphml", "exports/network.gexf", "exports/wikidata-ended.json"),
        )
    },
}


def facts(path, content=None, **options):
    """A string for each graph. Content that is neither text nor bytes is saved as JSON."""
    content = content if isinstance(content, str | bytes | None) else json.dumps(content)
    return [
        "; ".join(fact_lines(Graph.from_json(json.dumps(record))))
        for record in read(path, content, **options)
    ]
