"""Stands in for torch.utils.cpp_extension.

On CUDA all calls pass straight through. On ROCm the sources are ported into the build folder, and
PyTorch's own hipify does not run.
"""

import copy
import inspect
import os
import re
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ._port import (
    TOOLKIT_VARIABLE,
    Mirror,
    PortError,
    outside_toolkit,
    run,
    split_include_dirs,
    translate_flags,
    translate_link_flags,
)

_torch: Any = import_module("torch.utils.cpp_extension")
_REPLACED = ("BuildExtension", "CUDAExtension", "load", "load_inline")
_original = SimpleNamespace(**{name: getattr(_torch, name) for name in _REPLACED})
_hipify_lock = threading.RLock()
_FOLDER = "hipify-half"


def __getattr__(name: str) -> Any:
    return getattr(_torch, name)


@contextmanager
def _in_place_of_hipify(port: Callable[..., Mapping[str, Any]]) -> Iterator[None]:
    """PyTorch has no option to leave its hipify out."""
    if import_module("torch.utils.hipify.version").__version__.startswith("1."):
        raise PortError("this PyTorch is too old: its ROCm build renames PyTorch's own classes")
    hipify: Any = import_module("torch.utils.hipify.hipify_python")
    with _hipify_lock:
        original, hipify.hipify = hipify.hipify, port
        try:
            yield
        finally:
            hipify.hipify = original


def _device_flags(nvcc_flags: Sequence[str]) -> list[str]:
    # The support headers read CUDA's switches, of which HIP has only some.
    switches = [flag for flag in _torch.COMMON_NVCC_FLAGS if flag.startswith("-D")]
    return [*switches, *translate_flags(nvcc_flags)]


def CUDAExtension(name: str, sources: Sequence[str], *args: Any, **kwargs: Any) -> Any:
    """As PyTorch's. It must be built by this module's BuildExtension."""
    if not _torch.IS_HIP_EXTENSION:
        return _original.CUDAExtension(name, sources, *args, **kwargs)
    with _in_place_of_hipify(lambda **_: {}):
        extension = _original.CUDAExtension(name, sources, *args, **kwargs)
    extension.sources = [os.fspath(source) for source in sources]
    extension.needs_port = True
    return extension


class BuildExtension(_torch.BuildExtension):  # type: ignore[misc]
    """As PyTorch's, but ports each CUDAExtension first."""

    extensions: list[Any]

    def build_extensions(self) -> None:
        # The extensions themselves keep naming the originals, which an sdist lists.
        originals = self.extensions
        self.extensions = [
            self._port(each) if getattr(each, "needs_port", False) else each for each in originals
        ]
        try:
            super().build_extensions()
        finally:
            self.extensions = originals

    def _port(self, original: Any) -> Any:
        extension = copy.copy(original)
        flags = copy.deepcopy(original.extra_compile_args)
        if not isinstance(flags, dict):
            flags = {"cxx": list(flags), "nvcc": list(flags)}
        folders, nvcc_flags = split_include_dirs(flags.get("nvcc", ()))
        macros = [
            f"-D{name}" if value is None else f"-D{name}={value}"
            for name, value in original.define_macros
        ]
        mirror = Mirror(Path(self.build_temp).resolve() / _FOLDER / original.name)
        folders = outside_toolkit([*original.include_dirs, *folders])
        ports = mirror.port(
            original.sources, folders, [*_torch.COMMON_HIP_FLAGS, *macros, *nvcc_flags]
        )
        extension.sources = [os.path.relpath(port) for port in ports]
        extension.include_dirs = mirror.include_dirs(folders)
        extension.library_dirs = outside_toolkit(original.library_dirs)
        libraries = translate_link_flags([f"-l{name}" for name in original.libraries])
        extension.libraries = [flag.removeprefix("-l") for flag in libraries]
        extension.extra_link_args = translate_link_flags(original.extra_link_args)
        extension.extra_compile_args = flags | {"nvcc": _device_flags(nvcc_flags)}
        return extension

    def _hipify_compile_flags(self, extension: Any) -> None:
        # PyTorch would turn -DUSE_CUDA_GRAPHS into -DUSE_HIP_GRAPHS, which no port tests.
        if not getattr(extension, "needs_port", False):
            super()._hipify_compile_flags(extension)


def _load(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    if not _torch.IS_HIP_EXTENSION:
        return function(*args, **kwargs)
    call = inspect.signature(function).bind(*args, **kwargs)
    given = call.arguments
    folders, nvcc_flags = split_include_dirs(given.get("extra_cuda_cflags") or ())
    host_flags = [*_torch.COMMON_HIP_FLAGS, *(given.get("extra_cflags") or ())]
    folders = outside_toolkit([*(given.get("extra_include_paths") or ()), *folders])
    given["extra_ldflags"] = translate_link_flags(given.get("extra_ldflags") or ())
    given["extra_cflags"] = host_flags
    given["extra_cuda_cflags"] = _device_flags(nvcc_flags)
    given["extra_include_paths"] = folders

    def port(output_directory: str, extra_files: list[str], **_: Any) -> dict[str, Any]:
        mirror = Mirror(Path(output_directory).resolve() / _FOLDER)
        macros = [flag for flag in host_flags if flag.startswith(("-D", "-U"))]
        ports = mirror.port(extra_files, folders, ["-DWITH_HIP", *macros, *nvcc_flags])
        # Only now is the build folder known. PyTorch has yet to read this list.
        folders[:] = mirror.include_dirs(folders)
        return {
            source: SimpleNamespace(hipified_path=path)
            for source, path in zip(extra_files, ports, strict=True)
        }

    with _in_place_of_hipify(port):
        return function(*call.args, **call.kwargs)


def load(*args: Any, **kwargs: Any) -> Any:
    """As PyTorch's."""
    return _load(_original.load, *args, **kwargs)


def load_inline(*args: Any, **kwargs: Any) -> Any:
    """As PyTorch's."""
    return _load(_original.load_inline, *args, **kwargs)


def _answer_as_cuda(toolkit: str) -> None:
    """Gives a setup.py the answers that it would get where CUDA is installed."""
    settings = dict(re.findall(r"^([\w-]+): (\S+)$", run("--dump-config"), re.MULTILINE))
    capability = divmod(int(settings["cuda-arch"].removeprefix("sm_")), 10)
    torch: Any = import_module("torch")
    _torch.CUDA_HOME = toolkit
    torch.version.cuda = settings["cuda-version"]
    # An AMD GPU's own numbers, such as 9.4, would pass for Hopper's.
    torch.cuda.get_device_capability = lambda *_, **__: capability


def _replace_pytorchs(toolkit: str) -> None:
    if not _torch.IS_HIP_EXTENSION:
        raise PortError("python -m hipify_half needs ROCm, and a PyTorch that is built for it")
    for name in _REPLACED:
        setattr(_torch, name, globals()[name])
    # A program that goes on to run kernels must get the true answers.
    scripts = (frame.f_globals.get("__file__") or "" for frame, _ in traceback.walk_stack(None))
    if any(Path(script).name == "setup.py" for script in scripts):
        _answer_as_cuda(toolkit)


if _toolkit := os.environ.get(TOOLKIT_VARIABLE):
    _replace_pytorchs(_toolkit)
