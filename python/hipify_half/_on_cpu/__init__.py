"""Makes PyTorch's CPU build pass for its ROCm build, with one GPU that `--on-cpu` stands in for.

Tensors on "cuda" are true tensors of that device to the dispatcher, to autograd and to an
extension's checks. Their memory is the host's, and PyTorch's own operators on them are the CPU's.
"""

import ctypes
import fcntl
import hashlib
import os
import re
import subprocess
import sys
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path

from .._port import PortError, driver
from .._startup import hipify_half_hooks

HERE = Path(__file__).resolve().parent


def gpu() -> str:
    """The first that the environment names; only one is run."""
    named = os.environ.get("PYTORCH_ROCM_ARCH") or os.environ.get("HIPIFY_HALF_OFFLOAD_ARCH") or ""
    return re.split(r"[,; ]", named.strip())[0] or "gfx942"


@cache
def torch_folder() -> Path:
    spec = PathFinder.find_spec("torch")
    if spec is None or spec.origin is None:
        raise PortError("HIPIFY_HALF_ON_CPU needs PyTorch's CPU build, and there is no PyTorch")
    folder = Path(spec.origin).parent
    if any((folder / f"lib/libtorch_{kind}.so").exists() for kind in ("cuda", "hip")):
        raise PortError(f"HIPIFY_HALF_ON_CPU needs PyTorch's CPU build; {folder} is for GPUs")
    return folder


def digest() -> str:
    """Tells apart all that the headers and the library are made from."""
    files = [torch_folder() / "version.py", HERE / "prepare.py", *sorted(HERE.glob("*.cpp"))]
    places = [torch_folder(), driver(), *map(os.environ.get, ("ROCM_PATH", "CXX"))]
    return hashlib.sha256(repr((places, [*map(Path.read_bytes, files)])).encode()).hexdigest()[:16]


def run_plainly(*command: str | Path) -> None:
    """Runs a program that needs PyTorch as it is."""
    search = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    startup = Path(hipify_half_hooks.__file__).resolve().parent
    plain = os.environ | {"PYTHONPATH": os.pathsep.join(f for f in search if Path(f) != startup)}
    done = subprocess.run(command, env=plain, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise PortError(f"cannot prepare PyTorch for the CPU:\n{done.stdout}{done.stderr}")


@cache
def folder() -> Path:
    """Holds a toolkit, and the headers and the library that the CPU build lacks."""
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve()
    made = cache_home / "hipify-half" / f"pytorch-{digest()}"
    made.mkdir(parents=True, exist_ok=True)
    with (made / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        run_plainly(driver(), "--on-cpu", "--make-toolkit", made / "toolkit")
        if not (made / "lib/libtorch_hip.so").exists():
            sys.stderr.write(f"hipify-half: preparing PyTorch for the CPU, once, in {made}\n")
            run_plainly(sys.executable, "-P", HERE / "prepare.py", made)
    return made


@cache
def load_backend() -> ctypes.CDLL:
    """PyTorch looks for a CUDA backend only once, so this must come before its import."""
    # Tensors lie in the host's heap, and the CPU's operators read them without waiting.
    os.environ.update(HSA_XNACK="1", HIP_LAUNCH_BLOCKING="1", PYTORCH_ROCM_ARCH=gpu())
    ctypes.CDLL(str(torch_folder() / "lib/libtorch_global_deps.so"), ctypes.RTLD_GLOBAL)
    # It may need a newer C++ library than the system has, and knows where that is.
    ctypes.CDLL(str(torch_folder() / "lib/libtorch_cpu.so"))
    return ctypes.CDLL(str(folder() / "lib/libc10_hip.so"))


def show_device() -> None:
    import_module(".device", __name__).show()


def start() -> None:
    """For a process in which neither the wheel nor `python -m hipify_half` has done this."""
    if "torch" in sys.modules and load_backend.cache_info().currsize == 0:
        raise PortError(
            "PyTorch was imported before HIPIFY_HALF_ON_CPU could take effect; "
            "put `python -m hipify_half` before the command"
        )
    hipify_half_hooks.install()
