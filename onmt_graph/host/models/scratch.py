"""Builds models that are trained from scratch: any encoder, with one of the host's decoders."""

from argparse import Namespace
from copy import copy
from typing import Any

import torch
from onmt.constants import DefaultTokens
from onmt.decoders.transformer import TransformerDecoder
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from onmt_graph.errors import InputError
from onmt_graph.host.models.encoder import GraphEncoder, all_encoders
from onmt_graph.host.models.recurrent import GraphRNNDecoder
from onmt_graph.host.seam import Host, Record, specialise
from onmt_graph.neural.models.fine_tuning import load_into_larger
from onmt_graph.neural.prepare.preparer import NO_VALUE
from onmt_graph.neural.settings import ENCODERS_VARIABLE
from onmt_graph.neural.settings.completion import is_plain_transformer
from onmt_graph.neural.settings.records import ModelSpec, state_of
from onmt_graph.nn.decoders.copying import NodeCopyGenerator
from onmt_graph.nn.decoders.progress_decoder import ProgressDecoding
from onmt_graph.nn.decoders.transformer import UnpaddedDecoding
from onmt_graph.nn.decoders.tree_decoder import TreeDecoding
from onmt_graph.nn.ops.dropout import Dropout
from onmt_graph.nn.ops.packed_lstm import PackedLSTM
from onmt_graph.nn.source import Source


class HostTransformerDecoder(TransformerDecoder):
    """Runs the host's own forward pass, for variants such as relative positions."""

    def init_state(self, src: Source, *encoded: Any) -> None:
        super().init_state(src.tokens, *encoded)


class GraphTransformerDecoder(UnpaddedDecoding, TransformerDecoder):
    """Has the same parameters and results as the host's decoder, but skips padding."""


class ProgressDecoder(ProgressDecoding, TransformerDecoder):
    """The decoder for `graph_copy_progress`."""


class TreeDecoder(TreeDecoding, TransformerDecoder):
    """The decoder for `graph_inflection`."""


class Scratch:
    def build_embeddings(
        self, host: Host, opt: Namespace, vocabs: Record, for_encoder: bool = True
    ) -> nn.Module:
        """Make dummy feature vocabularies, from which the host takes its tables' sizes."""
        if for_encoder:
            features = ModelSpec.of(opt).preparation.features.values()
            tables = [
                {DefaultTokens.PAD: NO_VALUE} | dict.fromkeys(range(len(x))) for x in features
            ]
            vocabs, opt = vocabs | {"src_feats": tables}, copy(opt)
            opt.feat_vec_size, opt.feat_vec_exponent = opt.graph_feature_size, -1
            if opt.encoder_type == "transformer":  # project the features back to the model size
                opt.feat_merge = "mlp"
        return host(opt, vocabs, for_encoder)

    def build_decoder(self, host: Host, opt: Namespace, embeddings: nn.Module) -> nn.Module:
        if opt.decoder_type == "rnn" and opt.input_feed:
            return GraphRNNDecoder.from_opt(opt, embeddings)
        if opt.decoder_type != "transformer":
            return host(opt, embeddings)
        if ModelSpec.of(opt).preparation.grammar:
            decoder = TreeDecoder.from_opt(opt, embeddings)
            decoder.follow_subtrees(opt.dec_hid_size, opt.heads)
        elif getattr(opt, "graph_copy_progress", False):
            decoder = ProgressDecoder.from_opt(opt, embeddings)
            reads_values = bool(ModelSpec.of(opt).preparation.usage) and opt.share_vocab
            follows_links = getattr(opt, "graph_copy_neighbours", False)
            decoder.follow_progress(opt.dec_hid_size, opt.heads, follows_links, reads_values)
        else:
            kind = GraphTransformerDecoder if is_plain_transformer(opt) else HostTransformerDecoder
            decoder = kind.from_opt(opt, embeddings)
        decoder._copy |= bool(opt.lambda_coverage)  # the coverage loss needs the attention
        return decoder

    def build_base_model(self, host: Host, opt: Namespace, vocabs: Record) -> nn.Module:
        _check(opt)
        with _WithoutEmptyDraws():
            model = host(opt, vocabs)
        for module in list(model.modules()):  # torch's Dropout and LSTM are slow on a CPU
            for name, child in module.named_children():
                if type(child) is nn.Dropout:
                    setattr(module, name, Dropout(child.p))
                elif type(child) is nn.LSTM:
                    specialise(child, PackedLSTM)
        if not isinstance(model.encoder, GraphEncoder):
            model.encoder.register_forward_pre_hook(lambda _, args: (args[0].tokens, *args[1:]))
        if opt.copy_attn:  # the host's generator mixes up the rows of a batch
            model.generator = NodeCopyGenerator(model.generator.linear, model.generator.linear_copy)
            known, unknown = len(vocabs["tgt"]), vocabs["tgt"][DefaultTokens.UNK]

            def hide_own_tokens(_: nn.Module, args: tuple[Tensor]) -> Tensor:
                """Feed a copied out-of-vocabulary token back to the decoder as <unk>."""
                return torch.where(args[0] < known, args[0], unknown)

            model.decoder.embeddings.register_forward_pre_hook(hide_own_tokens)
        return model

    def build_model(
        self,
        host: Host,
        model_opt: Namespace,
        opt: Namespace,
        vocabs: Record,
        checkpoint: Any,
        device_id: int,
    ) -> nn.Module:
        """Build the model, with two fixes to what the host does.

        LayerNorm gains are reset, because `param_init` overwrites them. A checkpoint's weights are
        loaded here if fine-tuning has made the model larger, because the host cannot do that.
        """
        if checkpoint and not state_of(opt).grown_from:
            return host(model_opt, opt, vocabs, checkpoint, device_id)
        model = host(model_opt, opt, vocabs, None, device_id)
        for module in model.modules():
            if isinstance(module, nn.LayerNorm):
                module.reset_parameters()
        if checkpoint:
            labels = state_of(opt).grown_from, ModelSpec.of(opt).preparation.num_labels
            load_into_larger(model, checkpoint, *labels)
        return model


class _WithoutEmptyDraws(TorchFunctionMode):
    """Skips `normal_` and `empty_like` on meta tensors, which the host first builds layers from.

    Both calls would import parts of torch's compiler, which takes seconds.
    """

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is nn.init.normal_ and kwargs["tensor"].is_meta:
            return kwargs["tensor"]
        if func is torch.empty_like and args[0].is_meta:
            return torch.empty(args[0].shape, dtype=args[0].dtype, **kwargs)
        return func(*args, **(kwargs or {}))


def _check(opt: Namespace) -> None:
    size, width = opt.dec_hid_size, opt.tgt_word_vec_size
    if opt.encoder_type not in all_encoders():
        raise InputError(
            f"the checkpoint's encoder {opt.encoder_type} is not registered; "
            f"{ENCODERS_VARIABLE} must name the file that defines it"
        )
    if opt.decoder_type == "transformer" and size % opt.heads:
        raise InputError(f"a hidden size of {size} cannot be split into {opt.heads} heads")
    if opt.decoder_type == "transformer" and width != size:
        raise InputError(
            f"the Transformer decoder needs word_vec_size ({width}) to equal hidden_size ({size})"
        )
