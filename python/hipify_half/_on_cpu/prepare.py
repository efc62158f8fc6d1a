"""Makes what PyTorch's CPU build lacks to build and load an extension for ROCm.

usage: prepare.py FOLDER, which has a toolkit for the CPU in toolkit/
"""

import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# Where each folder of headers lies in PyTorch's sources, which its hipify goes by.
GPU_HEADERS = {
    "c10/cuda": "",
    "torch/headeronly": "",
    "ATen/cuda": "aten/src",
    "ATen/native/cuda": "aten/src",
    "THC": "aten/src",
}


def write_headers(installed: Path, made: Path) -> None:
    """The ROCm build's are those for CUDA, which every build installs, after PyTorch's hipify."""
    tree = made / "tree"
    for name, place in GPU_HEADERS.items():
        if (installed / name).is_dir():
            shutil.copytree(installed / name, tree / place / name)
    (tree / "c10/cuda/impl/cuda_cmake_macros.h").write_text("#define C10_CUDA_BUILD_SHARED_LIBS\n")
    enabled = {"ROCM": 1, "CUDNN": 0, "CUSPARSELT": 0, "HIPSPARSELT": 0, "MAGMA": 0}
    (tree / "aten/src/ATen/cuda/CUDAConfig.h").write_text(
        "".join(f"#define AT_{name}_ENABLED() {value}\n" for name, value in enabled.items())
    )
    hipify: Any = import_module("torch.utils.hipify.hipify_python")
    hipify.hipify(str(tree), output_directory=str(tree), hip_clang_launch=True)
    for part in (tree / "aten/src").iterdir():
        part.rename(tree / part.name)
    shutil.rmtree(tree / "aten")
    # By this file hipify-nvcc knows the folder for PyTorch's, and leaves it unported.
    shutil.copy(installed / "ATen/Config.h", tree / "ATen")
    tree.rename(made / "include")


def build_library(extensions: Any, made: Path) -> None:
    compiler = shlex.split(os.environ.get("CXX", "c++"))
    folders = [made / "include", *extensions.include_paths(), made / "toolkit/include"]
    flags = ["-std=c++20", "-fPIC", "-O1", "-w", *(f"-isystem{each}" for each in folders)]

    def compile_one(name: str, macros: list[str]) -> Path:
        source, output = HERE / f"{name}.cpp", made / f"{name}.o"
        subprocess.run([*compiler, *flags, *macros, "-c", source, "-o", output], check=True)
        return output

    # USE_ROCM would change the classes that tensors.cpp shares with PyTorch.
    with ThreadPoolExecutor(int(os.environ.get("MAX_JOBS") or 2)) as pool:
        objects = list(
            pool.map(compile_one, ("runtime", "tensors"), (extensions.COMMON_HIP_FLAGS, []))
        )
    library = made / "lib/libc10_hip.so"
    library.parent.mkdir()
    search = [made / "toolkit/lib64", *extensions.library_paths()]
    link = [word for each in search for word in (f"-L{each}", "-Xlinker", f"-rpath={each}")]
    link += ["-lc10", "-ltorch_cpu", "-lamdhip64", f"-Wl,-soname,{library.name}"]
    subprocess.run([*compiler, "-shared", *objects, "-o", library, *link], check=True)
    for each in objects:
        each.unlink()
    # This comes last, and tells that all is there.
    library.with_name("libtorch_hip.so").symlink_to(library.name)


def main(made: Path) -> None:
    # An earlier run may have been stopped.
    for part in ("tree", "include", "lib"):
        shutil.rmtree(made / part, ignore_errors=True)
    extensions: Any = import_module("torch.utils.cpp_extension")
    installed = next(filter(lambda at: Path(at, "c10/cuda").is_dir(), extensions.include_paths()))
    write_headers(Path(installed), made)
    build_library(extensions, made)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
