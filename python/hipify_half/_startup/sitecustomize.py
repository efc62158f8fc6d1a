"""Python imports this as it starts, in each process below `python -m hipify_half`."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType


class Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        # It puts its own functions into that module.
        import_module("hipify_half.cpp_extension")


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "torch.utils.cpp_extension" else None
        if spec is not None and spec.origin is not None:
            spec.loader = Loader(name, spec.origin)
        return spec


def run_hidden_module() -> None:
    """The installation may have a module of this name too."""
    here = str(Path(__file__).parent)
    spec = PathFinder.find_spec(__name__, [folder for folder in sys.path if folder != here])
    if spec is not None and spec.loader is not None:
        spec.loader.exec_module(module_from_spec(spec))


sys.meta_path.insert(0, Finder())
run_hidden_module()
