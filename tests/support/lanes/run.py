#!/usr/bin/env python3
"""Runs a HIP program on the CPU, its kernels on a model of AMD's wavefronts.

The device code is compiled for each GPU, retargeted and run at that GPU's wavefront size. The
program must print the same for all of them; that output is printed once.
"""

import argparse
import difflib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
from retarget import retarget  # noqa: E402

MODEL = Path(__file__).resolve().parent
HIP_COMPILE = MODEL.parents[2] / "scripts/hip-compile"


def run(*command, **how):
    """The command's output. A failure ends this program."""
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False, **how)
    if result.returncode:
        sys.exit(f"{result.stdout}{command[0]} failed with status {result.returncode}")
    return result.stdout


def compile_hip(options, arch, *flags):
    flags = ("-DNDEBUG", f"-I{MODEL}", *flags, *options.flags)
    return run(HIP_COMPILE, options.hip, options.source, *flags, env=os.environ | {"ARCH": arch})


def build_host(options, work):
    """The objects that all GPUs share: the program's host code and the model."""
    run("clang++-22", "-std=c++20", "-O1", "-c", *MODEL.glob("*.cpp"), cwd=work)
    (work / "no-binary").write_text("none")
    no_binary = ("-Xclang", "-fcuda-include-gpubinary", "-Xclang", work / "no-binary")
    compile_hip(options, options.arch[0], "--cuda-host-only", *no_binary, "-c", f"-o{work}/host.o")
    return list(work.glob("*.o"))


def inline_all(module):
    """Puts all of a kernel into one function, in which the cross-lane sites have an order.

    No lane is ever preempted, so atomic operations become plain ones.
    """
    passes = ("-passes=cgscc(inline),function(lower-atomic),strip",)
    no_limits = ("-inline-all-viable-calls", "-amdgpu-inline-max-bb=0")
    return run("opt-22", *passes, *no_limits, "-S", input=re.sub(r" noinline\b", "", module))


def run_on(options, arch, objects, work):
    module = compile_hip(options, arch, "--cuda-device-only", "-O2", "-S", "-emit-llvm", "-o-")
    device, program = work / f"{arch}.ll", work / arch
    device.write_text(retarget(inline_all(module), 64 if arch.startswith("gfx9") else 32))
    # Without PIE, shared memory has addresses that fit 32 bits, as on the GPU.
    x86 = ("-march=x86-64-v3", "-ffp-contract=off", "-fno-pie", "-no-pie")
    no_passes = ("-O1", "-Xclang", "-disable-llvm-passes", "-Wno-override-module")
    run("clang++-22", *x86, *no_passes, device, *objects, "-o", program)
    return run(program, timeout=300)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hip", default="7.2", help="the HIP release")
    parser.add_argument("--arch", action="append", help="default: gfx942 and gfx1100")
    parser.add_argument("--keep", type=Path, help="build in this folder and leave it")
    parser.add_argument("source")
    parser.add_argument("flags", nargs=argparse.REMAINDER, help="for the HIP compiler")
    options = parser.parse_args()
    options.arch = options.arch or ["gfx942", "gfx1100"]

    with tempfile.TemporaryDirectory() as scratch:
        work = (options.keep or Path(scratch)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        objects = build_host(options, work)
        first, *others = (run_on(options, arch, objects, work) for arch in options.arch)
    print(first, end="")
    for arch, other in zip(options.arch[1:], others, strict=True):
        if other != first:
            lines = first.splitlines(keepends=True), other.splitlines(keepends=True)
            sys.exit("".join(difflib.unified_diff(*lines, options.arch[0], arch, n=0)))


if __name__ == "__main__":
    main()
