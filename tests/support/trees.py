"""Model-written sentences in the ten-column format."""

from onmt_graph.graph import Graph


def ten_columns(table):
    """From lines of `form lemma upos feats head label`. A blank line ends a sentence."""
    lines, id = [], 0
    for row in table.strip().split("\n"):
        id = id + 1 if row.strip() else 0
        if id:
            form, lemma, upos, feats, head, label = row.split()
            row = "\t".join([str(id), form, lemma, upos, "_", feats, head, label, "_", "_"])
        lines.append(row.strip())
    return lines


def described(graph: Graph):
    """{"head label dependent": "its features"}"""
    heads = {target: f"{graph.nodes[source].text} {label}" for source, label, target in graph.edges}
    return {
        f"{heads.get(index, 'ROOT')} {node.text}": "|".join(
            f"{name}={value}" for name, value in node.feats.items() if name != "upos"
        )
        for index, node in enumerate(graph.nodes)
    }
