"""Graph encoders in plain PyTorch. Nothing here needs OpenNMT-py."""

from onmt_graph.nn.batch import GraphBatch
from onmt_graph.nn.config import AttentionConfig
from onmt_graph.nn.convolution_encoder import ConvolutionConfig, ConvolutionEncoder
from onmt_graph.nn.encoders import AttentionEncoder
from onmt_graph.nn.registry import EncoderConfig, register_encoder

__all__ = [
    "AttentionConfig",
    "AttentionEncoder",
    "ConvolutionConfig",
    "ConvolutionEncoder",
    "EncoderConfig",
    "GraphBatch",
    "register_encoder",
]
