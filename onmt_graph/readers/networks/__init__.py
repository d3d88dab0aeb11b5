"""Networks of nodes and edges with attributes: GraphML, GEXF, Neo4j's JSON and node-link JSON."""

from onmt_graph.readers.formats import FileFormat
from onmt_graph.readers.networks import from_json, from_xml

FORMATS = (
    FileFormat("graphml", from_xml.read_graphml, lambda x: x.xml_root == "graphml", (".graphml",)),
    FileFormat("gexf", from_xml.read_gexf, lambda x: x.xml_root == "gexf", (".gexf",)),
    FileFormat("network", from_json.read_network, from_json.is_network),
)
