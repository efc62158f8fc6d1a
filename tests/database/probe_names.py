"""Prints a HIP source that compiles only if each mapped name is declared."""

import argparse
import csv
import re
from collections import defaultdict
from pathlib import Path

# Thrust's namespaces come with whichever of its headers a program includes.
DEFAULT_HEADERS = {"thrust": "thrust/system/hip/detail/execution_policy.h"}

# HIP 7.2's fp4 and fp6 headers define the same helpers, in a namespace named `internal`.
CLASHING_HEADER = "hip/hip_fp6.h"

# These are not ROCm's. tests/pytorch/harvest.test looks for them.
PYTORCH_FOLDERS = ("ATen/", "c10/", "THH/")


def read_table(path):
    """The rows of a page that has one section."""
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()[2:]))


def version(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def probe(row):
    name = row["HIP"]
    if row["Kind"] == "namespace":
        return f"namespace {{ namespace probe_{row['CUDA'].replace(':', '_')} = {name}; }}"
    # A using-declaration cannot name a static member of a class.
    if row["Kind"] == "function" and name.count("::") > 2:
        own = f"probe_{row['CUDA'].replace(':', '_')}"
        return f"template <class T> auto {own}(T t) -> decltype(::{name}(t));"
    declaration = f"namespace probe_{name.replace(':', '_')} {{ using ::{name}; }}"
    return declaration if "::" in name else f"#ifndef {name}\n{declaration}\n#endif"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=Path)
    parser.add_argument("release", type=version)
    parser.add_argument("--headers-in", type=Path, help="skip headers that this folder lacks")
    args = parser.parse_args()

    needs = defaultdict(list)
    for row in read_table(args.tables / "All_names.csv"):
        if row["HIP"] and version(row["Added in HIP"]) <= args.release:
            header = row["Header"] or DEFAULT_HEADERS.get(row["Library"], "")
            needs[row["Support header"], header].append(probe(row))
    for row in read_table(args.tables / "Headers.csv"):
        if not row["HIP"].endswith("/") and not row["HIP"].startswith(PYTORCH_FOLDERS):
            needs.setdefault((row["Support header"], row["HIP"]), [])

    # A name is probed before any header that it does not ask for, bar those earlier in this order.
    def order(need):
        return need[0], need[1] != "hip/hip_runtime.h", not need[1], need[1]

    print('#include "hipify_half/bfloat16.h"')
    for support, header in sorted(needs, key=order):
        if args.headers_in and not (args.headers_in / header).exists():
            continue
        if header == CLASHING_HEADER:
            print(f"#define internal fp6_internal\n#include <{header}>\n#undef internal")
        elif header:
            print(f"#include <{header}>")
        if support:
            print(f'#include "hipify_half/{support}"')
        print(*needs[support, header], sep="\n")


if __name__ == "__main__":
    main()
