"""Prints a CUDA program that runs random choices of the kernels in tiled.cuh."""

import argparse
import random

TYPES = ["F16", "F16Short", "F16IntoF16", "Bf16", "Tf32", "E4m3", "S8", "U8"]
FLOWS = ["Together", "Together", "OwnTrips", "Leaves", "Skips", "Breaks"]
BETWEEN = ["Nothing", "Scales", "Chains", "Crosses", "Stores", "Masks"]
FRAGMENTS = [
    ("F16", "half, float"),
    ("F16", "half, half"),
    ("Bf16", "__nv_bfloat16, float"),
    ("S8", "signed char, int"),
]


def tiled(chance: random.Random, number: int) -> tuple[str, str]:
    """Prints a kernel's choices, and returns the kernel and the type of its factors."""
    kind = chance.choice(TYPES)
    # Halves of a tf32 are no small integers.
    sources = ["Whole", "Halves", "Shared", "Global", "Computed"] + ["Turned"] * (kind != "Tf32")
    choices = [
        kind,
        chance.randint(1, 2),
        chance.randint(1, 4),
        chance.choice([*sources, "Carried"]),
        chance.choice(sources),
        chance.randint(0, 1),
        chance.randint(0, 1),
        chance.choice(FLOWS),
        chance.choice(BETWEEN),
        chance.choice(["Plain", "Async", "AsyncAhead"]),
    ]
    listed = ", ".join(map(str, choices))
    print(f"struct K{number} {{ static constexpr Choices choices = {{{listed}}}; }};")
    return f"tiled<K{number}>", kind


def fragments(chance: random.Random) -> tuple[str, str]:
    kind, types = chance.choice(FRAGMENTS)
    shape = chance.choice(["16, 16", "16, 16", "32, 8", "8, 32"])
    orders = ", ".join(f"nvcuda::wmma::{chance.choice(['row', 'col'])}_major" for _ in "ab")
    return f"fragments<{shape}, {types}, {orders}, {chance.choice(FLOWS[1:3])}>", kind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--kernels", type=int, default=12)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    print('#include "tiled.cuh"')
    runs = []
    for number in range(options.kernels):
        kernel, kind = fragments(chance) if number % 6 == 5 else tiled(chance, number)
        warps = chance.randint(2, 5)
        width = chance.choice([32 * warps, 32, 16])
        pads = kind not in ("S8", "U8") and chance.random() < 0.3
        block = f"dim3({width}, {32 * warps // width})"
        runs.append(f"  run({number}, {kernel}, {kind}, {block}, {str(pads).lower()});")
    print("int main() {", *runs, "}", sep="\n")


if __name__ == "__main__":
    main()
