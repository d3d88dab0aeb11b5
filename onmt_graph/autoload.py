"""Loads the plugin when a program imports OpenNMT-py.

OpenNMT-py has no plugin mechanism, so `onmt_graph.pth` imports this module whenever Python starts.
It must not slow down other programs, so it imports only `sys` until `onmt` is imported.
"""

import sys

TYPE_CHECKING = False  # importing `typing` takes milliseconds
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType


class _HostFinder:
    """An import hook that runs our code just before and just after `onmt` is imported."""

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> "ModuleSpec | None":
        if name != "onmt":
            return None
        from importlib.machinery import SourceFileLoader

        class Loader(SourceFileLoader):
            def exec_module(self, module: "ModuleType") -> None:
                import os
                from contextlib import nullcontext

                from onmt_graph.runtime.allocation import lasting_objects

                is_on = os.environ.get("ONMT_GRAPH_DISABLE", "") in ("", "0")
                is_command = os.path.basename(sys.argv[0]).startswith("onmt_")
                with lasting_objects() if is_on and is_command else nullcontext():
                    from onmt_graph.host.shim import make_host_importable

                    make_host_importable()
                    super().exec_module(module)
                    if is_on:
                        import onmt_graph.host.plugin  # noqa: F401

        for finder in sys.meta_path:
            spec = None if finder is self else finder.find_spec(name, None)
            if spec is not None:
                if isinstance(spec.loader, SourceFileLoader):
                    spec.loader = Loader(name, spec.loader.path)
                return spec
        return None


sys.meta_path.insert(0, _HostFinder())
