"""Builds models that start from T5, and converts a published T5 into a checkpoint."""

from argparse import Namespace
from copy import copy

from onmt.bin.train import _get_parser
from onmt.models import NMTModel
from torch import nn

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Host, Record
from onmt_graph.neural.models import t5
from onmt_graph.neural.models.checkpoint import FORMAT_VERSION
from onmt_graph.neural.prepare.tokenizers import PADDING
from onmt_graph.neural.settings.encoders import first
from onmt_graph.neural.settings.records import ModelSpec
from onmt_graph.nn.pretrained.t5_decoder import T5Decoder
from onmt_graph.nn.pretrained.t5_encoder import T5Encoder
from onmt_graph.nn.pretrained.t5_layers import Linear, T5Config


class T5:
    def build_base_model(self, host: Host, opt: Namespace, vocabs: Record) -> nn.Module:
        config, layout = T5Config(**opt.graph_t5), ModelSpec.of(opt).preparation.layout
        encoder = T5Encoder(config, opt.graph_adapter, is_local=layout == "levi-local")
        table = encoder.embeddings.weight
        model = NMTModel(encoder, T5Decoder(config, table, vocabs["tgt"][PADDING]))
        model.generator = Linear(config.size, config.vocabulary_size)
        if config.is_tied:
            model.generator.weight = table
        model.update_dropout(first(opt.dropout), first(opt.attention_dropout))
        return model

    def build_model(
        self,
        host: Host,
        model_opt: Namespace,
        opt: Namespace,
        vocabs: Record,
        checkpoint: Record,
        device_id: int,
    ) -> nn.Module:
        """Add initial weights for any new adapters, because the host cannot load a subset."""
        if opt.override_opts:
            raise InputError("override_opts cannot change a pretrained model")
        fresh = self.build_base_model(host, model_opt, vocabs).state_dict()
        adapters = {name: weight for name, weight in fresh.items() if ".adapter." in name}
        checkpoint["model"] = adapters | checkpoint["model"]
        model = host(model_opt, opt, vocabs, checkpoint, device_id)
        model.generator.requires_grad_(not model_opt.freeze_word_vecs_dec)
        model.encoder.embeddings.requires_grad_(not model_opt.freeze_word_vecs_enc)
        return model


def converted(name: str, advice: str, run: Namespace | None = None) -> Record:
    """Convert a T5 model into a checkpoint with the options of `run`, or else the defaults."""
    folder = t5.locate(name, advice)
    opt = copy(run) or _get_parser().parse_args(["-data={}", "-src_vocab=-"])
    if run is None:
        opt.data, opt._all_transform, opt.graph_format = {}, [], FORMAT_VERSION
        opt.encoder_type = opt.decoder_type = "transformer"
    return t5.convert(name, folder, opt)
