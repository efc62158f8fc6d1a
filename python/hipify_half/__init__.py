"""Builds PyTorch's CUDA extensions for AMD GPUs too.

Import from here what you would from torch.utils.cpp_extension.
"""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    # PyTorch is slow to import, and not every user of the programs has it.
    if name.startswith("_") or name == "pytest_plugin":
        raise AttributeError(name)
    extensions = import_module(".cpp_extension", __name__)
    return extensions if name == "cpp_extension" else getattr(extensions, name)
