"""Lets this package act when PyTorch is imported. It imports nothing of either until then."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType


def is_on_cpu() -> bool:
    return os.environ.get("HIPIFY_HALF_ON_CPU", "") not in ("", "0")


class TorchLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        on_cpu = import_module("hipify_half._on_cpu")
        on_cpu.load_backend()
        super().exec_module(module)
        on_cpu.show_device()


class ExtensionLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        ours = import_module("hipify_half.cpp_extension")
        # If that module has started this import, it is not whole yet, and makes the call itself.
        if hasattr(ours, "replace_pytorchs"):
            ours.replace_pytorchs()


class Finder:
    is_hipify_half = True

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        loader: type[SourceFileLoader]
        if name == "torch.utils.cpp_extension":
            loader = ExtensionLoader
        elif name == "torch" and is_on_cpu():
            loader = TorchLoader
        else:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is not None and spec.origin is not None:
            spec.loader = loader(name, spec.origin)
        return spec


def is_installed() -> bool:
    return any(hasattr(finder, "is_hipify_half") for finder in sys.meta_path)


def install() -> None:
    if not is_installed():
        sys.meta_path.insert(0, Finder())
