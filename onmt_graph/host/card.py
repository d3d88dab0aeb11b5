"""What a checkpoint says about itself."""

from onmt_graph.host.checkpoint import open_graph_checkpoint, preparation_of, seen_labels
from onmt_graph.host.seam import Record


def describe(path: str) -> Record:
    """Plain data. A model from `onmt_graph train` has more to say than one from `onmt_train`."""
    opt = open_graph_checkpoint(path)["opt"]
    preparation = preparation_of(opt)
    values = "copied word by word" if preparation.copying else "learned by heart, and not copied"
    if preparation.usage and preparation.usage["has_values"]:
        values = "copied whole"
    return {
        "source": ", ".join(each["path_src"] for name, each in opt.data.items() if name != "valid"),
        "scores": {},
        **(getattr(opt, "graph_card", None) or {}),
        "format": opt.graph_format,
        "encoder": opt.encoder_type,
        "decoder": opt.decoder_type,
        "values": values,
        "search": opt.graph_decoding or {},
        "predicates": seen_labels(opt),
        "validation": getattr(opt, "graph_valid_score", None),
    }
