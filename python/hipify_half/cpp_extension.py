"""Stands in for torch.utils.cpp_extension.

On CUDA all calls pass straight through. On ROCm hipify-nvcc compiles the CUDA sources, the others
are ported into the build folder, and PyTorch's own hipify does not run.
"""

import copy
import inspect
import os
import shlex
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from . import _on_cpu
from ._port import (
    TOOLKIT_VARIABLE,
    Mirror,
    PortError,
    architecture_flags,
    capability,
    driver,
    outside_toolkit,
    settings,
    settings_flag,
    split_include_dirs,
    translate_link_flags,
)
from ._startup import hipify_half_hooks

if hipify_half_hooks.is_on_cpu():
    _on_cpu.start()

_torch: Any = import_module("torch.utils.cpp_extension")
_REPLACED = ("BuildExtension", "CUDAExtension", "load", "load_inline")
_WRAPPED = ("_join_rocm_home", "_write_ninja_file", "include_paths", "library_paths")
_original = SimpleNamespace(**{name: getattr(_torch, name) for name in _REPLACED + _WRAPPED})
_lock = threading.RLock()
_FOLDER = "hipify-half"


def __getattr__(name: str) -> Any:
    return getattr(_torch, name)


@contextmanager
def _replacing(module: Any, **members: Any) -> Iterator[None]:
    with _lock:
        originals = {name: getattr(module, name) for name in members}
        vars(module).update(members)
        try:
            yield
        finally:
            vars(module).update(originals)


def _in_place_of_hipify(port: Callable[..., Mapping[str, Any]]) -> AbstractContextManager[None]:
    """PyTorch has no option to leave its hipify out."""
    if import_module("torch.utils.hipify.version").__version__.startswith("1."):
        raise PortError("this PyTorch is too old: its ROCm build renames PyTorch's own classes")
    return _replacing(import_module("torch.utils.hipify.hipify_python"), hipify=port)


def _in_place_of_hipcc(host_flags: Sequence[str] = ()) -> AbstractContextManager[None]:
    """Has PyTorch call hipify-nvcc. `host_flags` go before all others of the host's compiler."""

    def in_rocm(*parts: str) -> Any:
        return str(driver()) if parts == ("bin", "hipcc") else _original._join_rocm_home(*parts)

    def write_ninja_file(**given: Any) -> None:
        given["cflags"] = [*map(shlex.quote, host_flags), *given["cflags"]]
        # Only for CUDA does PyTorch have Ninja follow a kernel's headers.
        with _replacing(import_module("torch.version"), cuda=settings()["cuda-version"]):
            _original._write_ninja_file(**given)

    return _replacing(_torch, _join_rocm_home=in_rocm, _write_ninja_file=write_ninja_file)


def _driver_flags(nvcc_flags: Sequence[str], sources: Sequence[str]) -> list[str]:
    return [
        # PyTorch adds options of hipcc's, and so may a project's branch for ROCm.
        "--forward-unknown-to-host-compiler",
        *(["--on-cpu"] if hipify_half_hooks.is_on_cpu() else []),
        f"--rocm-path={_torch.ROCM_HOME}",
        # These are not the project's, and need no port.
        *(f"-isystem={folder}" for folder in _torch.include_paths("cuda")),
        # The support headers read CUDA's switches, of which HIP has only some.
        *(flag for flag in _torch.COMMON_NVCC_FLAGS if flag.startswith("-D")),
        *architecture_flags(nvcc_flags),
        settings_flag(sources),
        *nvcc_flags,
    ]


def _macros_in(flags: Sequence[str]) -> list[str]:
    return [flag for flag in [*_torch.COMMON_HIP_FLAGS, *flags] if flag.startswith(("-D", "-U"))]


def _searching(folders: Sequence[str]) -> list[str]:
    return [f"-I{Path(folder).absolute()}" for folder in folders]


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
            with _in_place_of_hipcc() if self.extensions != originals else nullcontext():
                super().build_extensions()
        finally:
            self.extensions = originals

    def _port(self, original: Any) -> Any:
        extension = copy.copy(original)
        flags = copy.deepcopy(original.extra_compile_args)
        if not isinstance(flags, dict):
            flags = {"cxx": list(flags), "nvcc": list(flags)}
        host_folders, host_flags = split_include_dirs(flags.get("cxx", ()))
        macros = [
            f"-D{name}" if value is None else f"-D{name}={value}"
            for name, value in original.define_macros
        ]
        mirror = Mirror(Path(self.build_temp).resolve() / _FOLDER / original.name)
        folders = outside_toolkit(original.include_dirs)
        host_folders = [*folders, *outside_toolkit(host_folders)]
        ports = mirror.port(original.sources, host_folders, _macros_in([*macros, *host_flags]))
        extension.sources = [os.path.relpath(port) for port in ports]
        # The host's compiler must find the ports of the headers, and hipify-nvcc the originals.
        extension.include_dirs = []
        extension.extra_compile_args = flags | {
            "cxx": [*_searching(mirror.include_dirs(host_folders)), *host_flags],
            "nvcc": _driver_flags([*_searching(folders), *flags.get("nvcc", ())], original.sources),
        }
        extension.library_dirs = outside_toolkit(original.library_dirs)
        libraries = translate_link_flags([f"-l{name}" for name in original.libraries])
        extension.libraries = [flag.removeprefix("-l") for flag in libraries]
        extension.extra_link_args = translate_link_flags(original.extra_link_args)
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
    host_folders, host_flags = split_include_dirs(given.get("extra_cflags") or ())
    folders = outside_toolkit([*(given.get("extra_include_paths") or ()), *host_folders])
    given["extra_ldflags"] = [
        *(shlex.quote(f"-L{folder}") for folder in _torch.library_paths("cuda")),
        *translate_link_flags(given.get("extra_ldflags") or ()),
    ]
    given["extra_cflags"] = [*_torch.COMMON_HIP_FLAGS, *host_flags]
    # PyTorch puts these into a shell's command as they are.
    nvcc_flags = shlex.split(" ".join(given.get("extra_cuda_cflags") or ()))
    nvcc_folders, nvcc_flags = split_include_dirs(nvcc_flags)
    sources = given.get("sources", [])
    sources = [sources] if isinstance(sources, str) else sources
    nvcc_flags = _driver_flags([*_searching(nvcc_folders), *nvcc_flags], sources)
    given["extra_cuda_cflags"] = [shlex.quote(flag) for flag in nvcc_flags]
    given["extra_include_paths"] = folders
    first_flags: list[str] = []

    def port(output_directory: str, extra_files: list[str], **_: Any) -> dict[str, Any]:
        mirror = Mirror(Path(output_directory).resolve() / _FOLDER)
        ports = mirror.port(extra_files, folders, _macros_in(host_flags))
        # Only now is the build folder known.
        first_flags[:] = _searching(mirror.include_dirs(folders))
        return {
            source: SimpleNamespace(hipified_path=path)
            for source, path in zip(extra_files, ports, strict=True)
        }

    with _in_place_of_hipify(port), _in_place_of_hipcc(first_flags):
        return function(*call.args, **call.kwargs)


def load(*args: Any, **kwargs: Any) -> Any:
    """As PyTorch's."""
    return _load(_original.load, *args, **kwargs)


def load_inline(*args: Any, **kwargs: Any) -> Any:
    """As PyTorch's."""
    return _load(_original.load_inline, *args, **kwargs)


def _answer_as_cuda(toolkit: str) -> None:
    """Gives a setup.py the answers that it would get where CUDA is installed."""
    torch: Any = import_module("torch")
    _torch.CUDA_HOME = toolkit
    torch.version.cuda = settings()["cuda-version"]
    torch.cuda.get_device_capability = lambda *_, **__: capability()


def _searching_first(function: Callable[..., list[str]], *folders: Path) -> Callable[..., Any]:
    def paths(device_type: str = "cpu", *args: Any, **kwargs: Any) -> list[str]:
        first = map(str, folders if device_type == "cuda" else ())
        return [*first, *function(device_type, *args, **kwargs)]

    return paths


def _build_for_cpu(prepared: Path) -> None:
    _torch.ROCM_HOME = _torch._find_rocm_home() or "/usr"
    _torch.HIP_HOME = f"{_torch.ROCM_HOME}/hip"
    _torch.IS_HIP_EXTENSION = True
    _torch.include_paths = _searching_first(_original.include_paths, prepared / "include")
    libraries = (prepared / "lib", prepared / "toolkit/lib64")
    _torch.library_paths = _searching_first(_original.library_paths, *libraries)


def replace_pytorchs() -> None:
    """Makes torch.utils.cpp_extension build as this module does."""
    toolkit = os.environ.get(TOOLKIT_VARIABLE)
    if hipify_half_hooks.is_on_cpu():
        toolkit = toolkit or str(_on_cpu.folder() / "toolkit")
        _build_for_cpu(_on_cpu.folder())
    if not _torch.IS_HIP_EXTENSION:
        raise PortError(
            "python -m hipify_half needs ROCm, and a PyTorch that is built for it; "
            "with PyTorch's CPU build, set HIPIFY_HALF_ON_CPU=1"
        )
    for name in _REPLACED:
        setattr(_torch, name, globals()[name])
    # A program that goes on to run kernels must get the true answers.
    scripts = (frame.f_globals.get("__file__") or "" for frame, _ in traceback.walk_stack(None))
    if toolkit and any(Path(script).name == "setup.py" for script in scripts):
        _answer_as_cuda(toolkit)


if hipify_half_hooks.is_installed():
    replace_pytorchs()
