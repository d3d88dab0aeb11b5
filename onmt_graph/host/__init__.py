"""The only package that imports OpenNMT-py, which the code calls "the host".

docs/host.md lists what the plugin changes in it.
"""

# Import OpenNMT-py first: that loads the plugin's modules in the right order.
import onmt_graph.autoload  # noqa: F401, I001
import onmt  # noqa: F401
