"""Properties of whole runs, on small trees put together at random. usage: properties.py NAME"""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

HEADER_PARTS = [
    "__device__ inline __nv_bfloat16 widen@(NUMBER x) { return __nv_bfloat16(x); }",
    "#ifdef WIDE\n__device__ inline int whole@(__half x) { return (int)x; }\n#endif",
    "template <class T> __device__ T make@(long n) { return T(n); }",
    "__device__ inline int lane@() { return threadIdx.x % warpSize; }",
    "inline void wait@() { cudaDeviceSynchronize(); }",
]
SOURCE_PARTS = [
    '__global__ void a@(int *o) {\n#include "body.inc"\n}',
    "__global__ void b@(int *o, __half *h) { *o = __half2int_rn(*h); }",
    "__global__ void c@(int *o) { *o = threadIdx.x / warpSize; }",
    "__global__ void d@(__nv_bfloat16 *o, long long n) { *o = n; }",
    "__global__ void e@(int *o) { *o = __shfl_xor_sync(0xffffffff, *o, 1); }",
    "#if __CUDA_ARCH__ >= 800\n__device__ int f@(half2 a) { return __hbgt2(a, a); }\n#endif",
    "void g@(void *p) { cudaFree(p); }",
    "__device__ __nv_bfloat16 h@(NUMBER x) { return x; }",
    '__device__ int i@(int x) { asm("not.b32 %0, %0;" : "+r"(x)); return x; }',
]


def parts(choices, count):
    return "".join(
        part.replace("@", str(random.randrange(10**6))) + "\n" for part in random.choices(choices, k=count)
    )


def make_tree():
    """Three sources that give one header and one fragment different meanings."""
    files = {"h.cuh": "#pragma once\n" + parts(HEADER_PARTS, 4), "body.inc": "o[0] = __shfl_sync(~0u, o[1], 0);\n"}
    for name in "abc":
        number = random.choice(["float", "long long", "__half"])
        files[f"{name}.cu"] = (
            "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n"
            + random.choice(["", "#define WIDE\n"])
            + random.choice([f"#define NUMBER {number}\n", f"typedef {number} NUMBER;\n"])
            + '#include "h.cuh"\n'
            + parts(SOURCE_PARTS, 3)
        )
    return files


def write(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    os.makedirs(folder)
    for name, text in files.items():
        Path(folder, name).write_text(text)


def read(folder):
    return {
        str(path.relative_to(folder)): path.read_text()
        for path in Path(folder).rglob("*")
        if path.is_file() and not path.name.startswith(".hipify-half-") and path.name != "record"
    }


def run(*arguments, stop_at=None):
    stopper = {"LD_PRELOAD": os.path.abspath("stop.so"), "STOP_AT": str(stop_at)} if stop_at else {}
    done = subprocess.run(
        ["hipify-half", "--no-cache", *arguments], env=os.environ | stopper, capture_output=True, text=True
    )
    assert done.returncode in (0, -9), done.stderr
    return done.returncode


def stopped():
    """A run that is killed at any write, and run again, ends as one whole run does."""
    files = make_tree()
    for mode in (["--inplace"], ["--inplace", "--no-backup"], ["-o", "out"]):
        result = "out" if "out" in mode else "src"
        write("src", files)
        write("out", {})
        run("src", *mode)
        whole, support = read(result), shutil.move(f"{result}/hipify_half", f"support{len(mode[-1])}")
        for count in range(1, 100):
            write("src", files)
            write("out", {})
            # The support headers are many, and all alike.
            shutil.copytree(support, f"{result}/hipify_half", ignore=shutil.ignore_patterns("record", "warp.h"))
            if run("src", *mode, stop_at=count) == 0:
                break
            run("src", *mode)
            assert read(result) == whole, (mode, count)
        assert 5 < count < 99


def shuffled():
    """Neither the names of the includers, nor their order, nor the threads change a port."""
    for _ in range(6):
        files = make_tree()
        write("src", files)
        run("src", "--inplace", "--no-backup", "-j1")
        first = read("src")
        sources = ["a.cu", "b.cu", "c.cu"]
        names = dict(zip(sources, random.sample(sources, 3), strict=True))
        write("src", {names.get(name, name): text for name, text in files.items()})
        run(*random.sample([f"src/{name}" for name in files], len(files)), "--inplace", "--no-backup", "-j3")
        assert read("src") == {names.get(name, name): text for name, text in first.items()}, files


def merged():
    """CUDA that is merged into a port is ported as it would be in a fresh file."""

    def code(text):
        return [line for line in text.split("\n") if not line.startswith("#include")]

    for _ in range(4):
        files = make_tree()
        write("src", files)
        for _ in range(3):
            run("src", "--inplace", "--no-backup")
            for name in random.sample(["a.cu", "b.cu", "c.cu", "h.cuh"], 2):
                added = parts(HEADER_PARTS if name == "h.cuh" else SOURCE_PARTS, 1)
                files[name] += added
                Path("src", name).write_text(Path("src", name).read_text() + added)
        run("src", "--inplace", "--no-backup")
        write("fresh", files)
        run("fresh", "--inplace", "--no-backup")
        ours, fresh = read("src"), read("fresh")
        assert ours.keys() == fresh.keys()
        for name in files:
            assert code(ours[name]) == code(fresh[name]), (name, ours[name], fresh[name])
            assert set(fresh[name].split("\n")) <= set(ours[name].split("\n")), (ours[name], fresh[name])


random.seed(1)
globals()[sys.argv[1]]()
