"""The family of models that are trained from scratch: any encoder, and the host's decoders."""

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
    """The host's own code, for variants such as relative positions."""

    def init_state(self, src: Source, *encoded: Any) -> None:
        super().init_state(src.tokens, *encoded)


class GraphTransformerDecoder(UnpaddedDecoding, TransformerDecoder):
    """The host's parameters and results, with less work."""


class ProgressDecoder(ProgressDecoding, TransformerDecoder):
    """With `graph_copy_progress`."""


class TreeDecoder(TreeDecoding, TransformerDecoder):
    """With `graph_inflection`."""


class Scratch:
    def build_embeddings(
        self, host: Host, opt: Namespace, vocabs: Record, for_encoder: bool = True
    ) -> nn.Module:
        """The host sizes its feature tables by vocabularies, which only a text corpus has."""
        if for_encoder:
            features = ModelSpec.of(opt).preparation.features.values()
            tables = [
                {DefaultTokens.PAD: NO_VALUE} | dict.fromkeys(range(len(x))) for x in features
            ]
            vocabs, opt = vocabs | {"src_feats": tables}, copy(opt)
            opt.feat_vec_size, opt.feat_vec_exponent = opt.graph_feature_size, -1
            if opt.encoder_type == "transformer":  # it needs the concatenation at its own size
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
        decoder._copy |= bool(opt.lambda_coverage)  # or a Transformer returns no attention
        return decoder

    def build_base_model(self, host: Host, opt: Namespace, vocabs: Record) -> nn.Module:
        _check(opt)
        with _WithoutEmptyDraws():
            model = host(opt, vocabs)
        for module in list(model.modules()):  # torch's own are slow on a CPU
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
                """A token that only a node has is fed back to the decoder as <unk>."""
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
        """`param_init` overwrites LayerNorm gains, and the host cannot load into a larger model."""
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
    """The host first builds its layers without storage. Drawing values for those, or asking for
    their like, imports parts of torch's compiler, which takes seconds."""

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
