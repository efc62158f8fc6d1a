#!/usr/bin/env python3
"""Prints a program that runs Volta's mma, the wmma instructions and WMMA's packed fragments.

Factors are small integers, so that every sum is exact. Each line of its output is a hash of what a form gave.
"""

import itertools

PRELUDE = r"""#include <cstdio>
#include <cuda_fp16.h>
#include <mma.h>
using namespace nvcuda;
namespace packed = wmma::experimental;

enum Kind { f16, bf16, f32, f64, bits, large };
struct Data { unsigned words[6][1024]; };

// Every run reads other words, so that no layout passes for another.
template <class T> __device__ const T *input(const Data *data, Kind kind, int place) {
  return reinterpret_cast<const T *>(data->words[kind] + 64 * place);
}

template <class Element, int K, class Product> __device__ void fragments(const Data *data, unsigned *out, Product product) {
  wmma::fragment<wmma::matrix_a, 8, 8, K, Element, wmma::row_major> a, filled;
  wmma::fragment<wmma::matrix_b, 8, 8, K, Element, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 8, 8, K, int> c;
  wmma::load_matrix_sync(a, input<int>(data, bits, 0), 2 * K);
  wmma::load_matrix_sync(b, input<char>(data, bits, 1), K);
  wmma::load_matrix_sync(c, input<int>(data, large, 2), 8, wmma::mem_col_major);
  wmma::fill_fragment(filled, 27);
  product(c, a, b);
  wmma::store_matrix_sync(reinterpret_cast<int *>(out), c, 8, wmma::mem_row_major);
  out[64 + threadIdx.x] = a.x[0] + 3 * b.x[0] + filled.x[0] + a.num_elements * a.num_storage_elements + c.x[1] * c.num_elements;
}

void run(const char *name, void (*kernel)(const Data *, unsigned *), const Data *data, unsigned *out) {
  static unsigned results[2048];
  cudaMemset(out, 0, sizeof results);
  kernel<<<1, 32>>>(data, out);
  const cudaError_t status = cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
  unsigned hash = 0;
  for (unsigned word : results) hash = (hash ^ hash >> 15) * 31 + word;
  printf("%s %d %08x\n", name, int(status), hash);
}

void fill(Data &data) {
  unsigned state = 1;
  const auto next = [&] { return state = state * 1664525 + 1013904223; };
  const auto small = [&] { return float(int(next() >> 29) + 1); };
  const auto of = [](auto x) { unsigned long long word = 0; memcpy(&word, &x, sizeof x); return word; };
  for (int i = 0; i < 1024; ++i) {
    data.words[f16][i] = of(__float2half(small()));
    data.words[f16][i] |= of(__float2half(-small() - 0.5f)) << 16;
    data.words[bf16][i] = of(small()) >> 16;
    data.words[bf16][i] |= of(-small());
    data.words[f32][i] = of(small());
    data.words[f64][i] = i % 2 ? of(double(small())) >> 32 : 0;
    data.words[bits][i] = next();
    data.words[bits][i] ^= next() >> 16;
    data.words[large][i] = i % 3 ? 0x7FFFFFF0 + i % 2 * 32 : next();
  }
}
"""
KINDS = {"f16": "f16", "bf16": "bf16", "tf32": "f32", "f32": "f32", "f64": "f64", "s32": "large"}
BITS = {"f16": 16, "bf16": 16, "f64": 64, "s8": 8, "u8": 8, "s4": 4, "u4": 4, "b1": 1}


class Registers:
    def __init__(self, name: str, element: str, count: int) -> None:
        self.name, self.element, self.count = name, element, count
        self.type, self.letter = {"f64": ("double", "d"), "f32": ("float", "f")}.get(element, ("unsigned", "r"))

    def declared(self) -> str:
        return f"{self.type} {self.name}[{self.count}];"

    def operands(self, prefix: str = "") -> list[str]:
        return [f'"{prefix}{self.letter}"({self.name}[{i}])' for i in range(self.count)]

    def source(self, place: int) -> str:
        return f"input<{self.type}>(data, {KINDS.get(self.element, 'bits')}, {place})"

    def saved(self, place: int) -> str:
        return f"memcpy(out + {place} + threadIdx.x * 8, {self.name}, sizeof {self.name});"


def product(mnemonic: str, *parts: Registers) -> str:
    numbers = itertools.count()
    lists = ", ".join("{" + ", ".join(f"%{next(numbers)}" for _ in range(p.count)) + "}" for p in parts)
    inputs = ", ".join(operand for part in parts[1:] for operand in part.operands())
    return f'asm volatile("{mnemonic} {lists};" : {", ".join(parts[0].operands("="))} : {inputs});'


def volta(layouts: str, result: str, start: str) -> list[str]:
    counts = {"f16": 4, "f32": 8}
    d, c = Registers("d", result, counts[result]), Registers("c", start, counts[start])
    a, b = Registers("a", "f16", 2), Registers("b", "f16", 2)
    lines = [part.declared() for part in (d, a, b, c)]
    for place, part in enumerate((a, b, c)):
        lines.append(f"memcpy({part.name}, {part.source(place)} + threadIdx.x * {part.count}, sizeof {part.name});")
    return [*lines, product(f"mma.sync.aligned.m8n8k4.{layouts}.{result}.f16.f16.{start}", d, a, b, c), d.saved(0)]


def wmma(sizes: tuple[int, int, int], layouts: str, types: str, extra: str = "", stride: str = "") -> list[str]:
    m, n, k = sizes
    shape, (result, factor, start) = f"m{m}n{n}k{k}", types.split()

    def registers(name: str, element: str, count: int) -> Registers:
        words = max(count * min(BITS.get(element, 32), 32) // 1024, 1)
        return Registers(name, element, 8 if element == "f16" and name in "ab" else words)

    d, c = registers("d", result, m * n), registers("c", start, m * n)
    a, b = registers("a", factor, m * k), registers("b", factor, k * n)
    lines = [part.declared() for part in (d, a, b, c)]
    first, second = layouts.split(".")
    for place, (part, order) in enumerate(((a, first), (b, second), (c, second))):
        listed = ", ".join(f"%{i}" for i in range(part.count))
        lines.append(
            f'asm volatile("wmma.load.{part.name}.sync.aligned.{order}.{shape}.{part.element} {{{listed}}}, '
            f'[%{part.count}]{stride};" : {", ".join(part.operands("="))} : "l"({part.source(place)}));'
        )
    spelled = f"{result}.{start}" if factor == "f16" else f"{result}.{factor}.{factor}.{start}"
    before, after = (extra, "") if "popc" in extra else ("", extra)
    lines.append(product(f"wmma.mma{before}.sync.aligned.{layouts}.{shape}.{spelled}{after}", d, a, b, c))
    listed = ", ".join(f"%{i + 1}" for i in range(d.count))
    lines.append(
        f'asm volatile("wmma.store.d.sync.aligned.{first}.{shape}.global.{result} [%0], {{{listed}}}{stride};" '
        f':: "l"(__cvta_generic_to_global(out)), {", ".join(d.operands())} : "memory");'
    )
    return [*lines, a.saved(1024), b.saved(1280), d.saved(1536)]


def packed(element: str, depth: int, call: str) -> list[str]:
    arguments = "data, out, [](auto &c, auto &a, auto &b)"
    return [f"fragments<packed::precision::{element}, {depth}>({arguments} {{ wmma::{call}; }});"]


def main() -> None:
    bodies = {
        f"volta {layouts} {result} {start}": volta(layouts, result, start)
        for layouts in ("row.col", "row.row", "col.col", "col.row")
        for result, start in (("f16", "f16"), ("f32", "f32"), ("f32", "f16"))
    }
    for sizes, *rest in (
        ((16, 16, 16), "row.col", "f32 f16 f32", "", ", 24"),
        ((16, 16, 16), "col.row", "f16 f16 f32"),
        ((32, 8, 16), "row.row", "f16 f16 f16"),
        ((8, 32, 16), "col.col", "f32 f16 f16"),
        ((16, 16, 16), "row.row", "f32 bf16 f32"),
        ((8, 32, 16), "col.row", "f32 bf16 f32"),
        ((16, 16, 8), "row.col", "f32 tf32 f32"),
        ((8, 8, 4), "col.row", "f64 f64 f64", "", ", 12"),
        ((16, 16, 16), "row.col", "s32 s8 s32", ".satfinite"),
        ((32, 8, 16), "col.col", "s32 u8 s32"),
        ((8, 8, 32), "row.col", "s32 s4 s32", ".satfinite"),
        ((8, 8, 32), "row.col", "s32 u4 s32", "", ", 64"),
        ((8, 8, 128), "row.col", "s32 b1 s32", ".xor.popc"),
        ((8, 8, 128), "row.col", "s32 b1 s32", ".and.popc"),
    ):
        bodies[f"wmma {sizes} {' '.join(rest[:3])}".strip()] = wmma(sizes, *rest)
    bodies["fragments s4"] = packed("s4", 32, "mma_sync(c, a, b, c, true)")
    bodies["fragments u4"] = packed("u4", 32, "mma_sync(c, a, b, c)")
    bodies["fragments xor"] = packed("b1", 128, "bmma_sync(c, a, b, c)")
    bodies["fragments and"] = packed("b1", 128, "bmma_sync(c, a, b, c, packed::bmmaBitOpAND)")
    bodies["dependent launch and timer"] = [
        'asm volatile("griddepcontrol.wait;" ::: "memory"); asm volatile("griddepcontrol.launch_dependents;");',
        "unsigned long long start, now; unsigned low;",
        'asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(start));',
        'do asm volatile("mov.u64 %0, %globaltimer;" : "=l"(now)); while (now - start < 100000);',
        'asm volatile("mov.u32 %0, %%globaltimer_lo;" : "=r"(low));',
        "out[threadIdx.x] = low - unsigned(start) >= 100000;",
    ]
    print(PRELUDE)
    for number, lines in enumerate(bodies.values()):
        print(f"__global__ void k{number}(const Data *data, unsigned *out) {{", *lines, sep="\n  ", end="\n}\n")
    print("""int main() {
  static Data host;
  Data *data;
  unsigned *out;
  fill(host), cudaMalloc(&data, sizeof host), cudaMalloc(&out, 8192);
  cudaMemcpy(data, &host, sizeof host, cudaMemcpyHostToDevice);""")
    for number, name in enumerate(bodies):
        print(f'  run("{name}", k{number}, data, out);')
    print("}")


if __name__ == "__main__":
    main()
