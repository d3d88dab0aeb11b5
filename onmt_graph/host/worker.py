"""The subprocess of `onmt_graph train`: runs onmt_build_vocab and then onmt_train.

Running both in one process saves an import of torch. The arguments are cpu, cuda or auto, and then
onmt_train's flags. The process ends when its standard input closes, so a killed parent leaves no
trainer behind.
"""

import os
import sys
import threading
import time


def main() -> None:
    started = time.monotonic()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    from onmt.bin import build_vocab, train

    import onmt_graph.host.plugin  # noqa: F401 (also under ONMT_GRAPH_DISABLE)
    from onmt_graph.neural.settings.records import is_graph_run, state_of
    from onmt_graph.runtime.devices import choose_device

    if choose_device(sys.argv.pop(1)) != "cpu":
        sys.argv += ["-world_size", "1", "-gpu_ranks", "0"]
    opt, _ = train._get_parser().parse_known_args()
    if not opt.train_from:
        flags = ["-config", opt.config, "-n_sample", "-1", "-overwrite"]
        build_vocab.build_vocab_main(build_vocab._get_parser().parse_known_args(flags)[0])
    if is_graph_run(opt):
        state_of(opt).started = started  # `graph_minutes` counts from here
    train.train(opt)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
