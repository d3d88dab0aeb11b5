"""An encoder of your own. Train it with `encoder_type: gated-sum` and

ONMT_GRAPH_ENCODERS=examples/own_encoder.py onmt_train -config config.yaml
"""

from torch import Tensor, nn

from onmt_graph.nn import EncoderConfig, GraphBatch, register_encoder


@register_encoder("gated-sum", bias=True)
class GatedSum(nn.Module):
    """h'_v = LayerNorm(h_v + Σ ReLU(W h_u) ∘ r_e), over the edges e from u to v"""

    def __init__(self, config: EncoderConfig) -> None:
        super().__init__()
        size, bias = config.size, config.options["bias"]
        self.layers = nn.ModuleList(nn.Linear(size, size, bias) for _ in range(config.layers))
        self.relations = nn.Embedding(2 * config.num_labels, size)
        self.norm = nn.LayerNorm(size)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        source, target = graph.edge_index
        relations = self.relations(2 * graph.edge_label + graph.edge_inverse)
        for layer in self.layers:
            x = self.norm(x.index_add(0, target, layer(x).relu()[source] * relations))
        return x
