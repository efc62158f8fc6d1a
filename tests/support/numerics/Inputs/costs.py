"""Measures what fp16.h and bf16.h cost on gfx942 with HIP 7.2.

usage: costs.py instructions   a Markdown table of instruction counts, HIP's and ours
       costs.py compile-time   the CPU time of compiling a small kernel, without and with them
"""

import re
import resource
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[4]
HIP = "#include <hip/hip_runtime.h>\n#include <hip/hip_fp16.h>\n#include <hip/hip_bf16.h>\n"
OURS = '#include "hipify_half/bf16.h"\n'
KERNEL = "__global__ void k(__half *h, __hip_bfloat16 *b) { *h = __hmax(*h, h[1]); *b *= b[1]; }"
H, H2, B, B2 = "__half", "__half2", "__hip_bfloat16", "__hip_bfloat162"

IN_HIP = [
    (H, "__hadd(a, b)"),
    (H2, "__hfma2(a, b, c)"),
    (H2, "__hadd2(__hmul2_rn(a, b), c)"),
    ("int", "__int2half_rn(a)"),
    ("float", "__float2half_rz(a)"),
    ("float", "__float2bfloat16(a)"),
    (B2, "__hmul2(a, b)"),
    (H, "__hmax(a, b)"),
    (H, "a <= b"),
    (H2, "__hadd2_sat(a, b)"),
    (H, "__half2int_rn(a)"),
    ("int", "__int2half_rz(a)"),
    (B, "__hmax(a, b)"),
    (B, "__hfma(a, b, c)"),
    (B2, "__hfma2(a, b, c)"),
]
SUPPLIED = [
    (H2, "__hmax2(a, b)"),
    (H2, "__hfma2_relu(a, b, c)"),
    (H2, "__hlt2_mask(a, b)"),
    (H2, "atomicAdd(p, a)"),
    (B2, "atomicAdd(p, a)"),
    ("float", "__floats2bfloat162_rn(a, b)"),
    ("float", "__float2bfloat16_rz(a)"),
]


def compile_hip(source, *flags):
    command = [ROOT / "scripts/hip-compile", "7.2", "-", f"-I{ROOT}/src/support", "-O3", *flags]
    return subprocess.check_output(command, input=source, text=True)


def assembly(includes, cases):
    """Each case's instructions, less waits and the return."""
    functions = [
        f'extern "C" __device__ __attribute__((used)) auto f{i}({t} a, {t} b, {t} c, {t} *p)'
        f" {{ return packed({expression}); }}"
        for i, (t, expression) in enumerate(cases)
    ]
    # Operands arrive in registers and results leave in one, whatever the calling convention.
    packed = (
        "template <class T> __device__ unsigned packed(T x) "
        "{ unsigned r; __builtin_memcpy(&r, &x, sizeof x); return r; }\n"
    )
    text = compile_hip(includes + packed + "\n".join(functions), "--cuda-device-only", "-S", "-o-")
    return re.findall(r"^f\d+:(.*?)^\.Lfunc_end", text, re.M | re.S)

print(*[re.sub(r"\n\s*;.*","",x) for x in assembly(HIP+OURS, IN_HIP+SUPPLIED)],sep="\n")
