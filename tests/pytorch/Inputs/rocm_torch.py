"""Lets PyTorch's own cpp_extension and hipify be imported without PyTorch's libraries.

Those take gigabytes and a GPU. What they would answer is given here: that this is a ROCm build,
unless TORCH_PLATFORM is cuda. Extensions link against empty libraries and are not loaded.
"""

import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import ModuleType, SimpleNamespace

import setuptools  # noqa: F401 (it refuses to come after pip)

# isort: split
from pip._vendor.packaging import version

release = Path(os.environ["SDK"]) / "pytorch-2.14"
home = Path("torch-home").resolve()
on_rocm = os.environ.get("TORCH_PLATFORM") != "cuda"


def module(name, **members):
    made = sys.modules[name] = ModuleType(name)
    vars(made).update(members)
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, made)


def answers(**values):
    return SimpleNamespace(**{name: lambda value=value: value for name, value in values.items()})


if not home.exists():
    (home / "lib").mkdir(parents=True)
    (home / "include").symlink_to(release / "include")
    for library in ("c10", "c10_hip", "torch", "torch_cpu", "torch_hip", "torch_python"):
        command = ["cc", "-shared", "-x", "c", os.devnull, "-o", home / f"lib/lib{library}.so"]
        subprocess.run(command, check=True)

module(
    "torch",
    __path__=[str(release / "python/torch")],
    __version__="2.14.1",
    _C=SimpleNamespace(),
    backends=SimpleNamespace(cuda=answers(is_built=True), mps=answers(is_built=False)),
    cuda=answers(_is_compiled=True, is_available=False),
    distributed=answers(is_available=False),
    ops=SimpleNamespace(load_library=lambda path: print("loading", path)),
    xpu=answers(_is_compiled=False),
)
module(
    "torch.version",
    __version__="2.14.1",
    hip="7.2.0" if on_rocm else None,
    cuda=None if on_rocm else "13.0",
)
module("torch._utils_internal", get_file_path=lambda _: str(home))
module("torch._vendor")
module("torch._vendor.packaging")
sys.modules["torch._vendor.packaging.version"] = version
module("torch.utils", __path__=[str(release / "python/torch/utils")])
module("torch.utils._filelock", FileLock=nullcontext)
module("typing_extensions", deprecated=lambda *_, **__: lambda function: function)
