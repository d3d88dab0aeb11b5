"""Graph encoders in plain PyTorch. Nothing here needs OpenNMT-py."""

from onmt_graph.nn.batch import GraphBatch
from onmt_graph.nn.encoders.attention_encoder import AttentionEncoder
from onmt_graph.nn.encoders.config import AttentionConfig
from onmt_graph.nn.encoders.convolution_encoder import ConvolutionConfig, ConvolutionEncoder
from onmt_graph.nn.encoders.registry import EncoderConfig, register_encoder

__all__ = [
    "AttentionConfig",
    "AttentionEncoder",
    "ConvolutionConfig",
    "ConvolutionEncoder",
    "EncoderConfig",
    "GraphBatch",
    "register_encoder",
]
