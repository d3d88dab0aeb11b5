"""The seam: the only package that imports OpenNMT-py. docs/host.md lists what it changes."""

# The host comes first, so that its import loads the plugin's modules in their proper order.
import onmt_graph.autoload  # noqa: F401, I001
import onmt  # noqa: F401
