"""Registers the graph encoders with the host."""

from argparse import Namespace

from onmt.encoders import str2enc
from onmt.encoders.encoder import EncoderBase
from onmt.modules import Embeddings

from onmt_graph.errors import InputError
from onmt_graph.neural.settings.encoders import (
    GRAPH_ENCODERS,
    build_encoder,
    encoder_dropout,
    graph_encoders,
)
from onmt_graph.nn.encoders.node_encoder import NodeEncoder
from onmt_graph.nn.ops.segments import back_end


class GraphEncoder(NodeEncoder, EncoderBase):
    @classmethod
    def from_opt(cls, opt: Namespace, embeddings: Embeddings) -> "GraphEncoder":
        if embeddings.position_encoding:  # the order of the nodes must not matter
            embeddings.position_encoding = False
            del embeddings.make_embedding.pe
        try:
            back_end()  # fail now, and not at the first batch
            encoder = cls(build_encoder(opt), embeddings, opt.enc_hid_size, encoder_dropout(opt))
        except ValueError as error:
            raise InputError(f"encoder_type {opt.encoder_type}: {error}") from None
        encoder.recurrent_layers = opt.dec_layers if opt.decoder_type == "rnn" else 0
        encoder.has_cell_state = opt.rnn_type == "LSTM"
        encoder.local_dropout = opt.graph_local_attention_dropout
        encoder.own_dropout = getattr(opt, "graph_encoder_dropout", None)
        return encoder


def all_encoders() -> list[str]:
    """Return the names of all encoders, after registering the user's own with the host."""
    for name in graph_encoders():
        if str2enc.setdefault(name, GraphEncoder) is not GraphEncoder:
            raise InputError(f"the encoder name {name} is taken by OpenNMT-py")
    return list(str2enc)


str2enc.update(dict.fromkeys(GRAPH_ENCODERS, GraphEncoder))
