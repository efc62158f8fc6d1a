"""Prints each case whose line on stdin differs from the GPU's, then a summary.

usage: compare.py RECORDED. The comment in results/results.cu describes the lines.
"""

import re
import sys

RUN = re.compile(r"([0-9a-f]{4})\+(\d+):(-?\d+)")


def read(lines):
    """Each case's name, with its digests or with its nonzero errors by input."""
    errors = {}
    for line in lines:
        name, *fields = line.rstrip("\n").split("\t")
        if not fields[0].startswith("~"):
            yield name, fields
            continue
        if fields[0] != "~ ditto":
            errors = {
                int(first, 16) + step: int(error)
                for first, length, error in RUN.findall(fields[0])
                for step in range(int(length))
            }
        yield name, errors


def faults(recorded, found):
    if isinstance(recorded, list):
        # The GPU is the reference for both sides: CUDA's host code is off in four cases.
        sides = zip(("device", "host"), found, strict=False)
        return [f"other bits on the {side}" for side, digest in sides if digest != recorded[0]]
    distances = [(abs(recorded.get(x, 0) - found.get(x, 0)), x) for x in recorded | found]
    ulps, worst = max(distances, default=(0, 0))
    return [f"{ulps} ulps off at {worst:#06x}"] if ulps > 1 else []


def main():
    with open(sys.argv[1]) as file:
        recorded = list(read(file))
    agreeing = 0
    # By position, since porting renames the fp8 functions.
    for (name, wanted), (_, found) in zip(recorded, read(sys.stdin), strict=True):
        if why := faults(wanted, found):
            print(f"{name}: {', '.join(why)}")
        else:
            agreeing += 1
    print(f"{agreeing} of {len(recorded)} cases agree")
    sys.exit(agreeing != len(recorded))


if __name__ == "__main__":
    main()
