"""Python imports this as it starts, in each process below `python -m hipify_half`."""

import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path


def run_hidden_module() -> None:
    """The installation may have a module of this name too."""
    here = str(Path(__file__).parent)
    spec = PathFinder.find_spec(__name__, [folder for folder in sys.path if folder != here])
    if spec is not None and spec.loader is not None:
        spec.loader.exec_module(module_from_spec(spec))


import_module("hipify_half_hooks").install()
run_hidden_module()
