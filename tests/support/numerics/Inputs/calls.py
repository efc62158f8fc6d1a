"""Prints a CUDA file that calls each fp16 and bf16 function and operator of the newest CUDA.

Each call stands on each side that CUDA allows, and asserts its result type.
usage: calls.py HARVESTED_YAML...
"""

import re
import sys
from pathlib import Path

OVERLOAD = re.compile(
    r"- signature: (?P<name>[^(:\n]+)\((?P<parameters>.*)\)\n"
    r"    result: (?P<result>.*)\n(?:    (?!cuda:).*\n)*?"
    r"    cuda:\n(?:      - .*callable: (?P<callable>\w+).*\n)+"
)
SPECIFIERS = {
    "absent": [],
    "device": ["__device__"],
    "host_device": ["__device__", "__host__", "__host__ __device__"],
}


def call(name, arguments):
    symbol = name.removeprefix("operator")
    if symbol == name:
        return f"{name}({', '.join(arguments)})"
    if len(arguments) == 1:
        return symbol + arguments[0]
    return arguments[0] + symbol if symbol in ("++", "--") else symbol.join(arguments)


def main():
    print("#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n#include <type_traits>")
    text = "".join(Path(path).read_text() for path in sys.argv[1:])
    count = 0
    for overload in OVERLOAD.finditer(text):
        types = overload["parameters"].split(", ")
        names = "abcd"[: len(types)]
        parameters = ", ".join(
            f"[[maybe_unused]] {t} {n}" for t, n in zip(types, names, strict=True)
        )
        expression, result = call(overload["name"], names), overload["result"]
        is_half_operator = overload["name"].startswith("operator") and "__half" in types[0]
        print("#ifndef WITHOUT_HALF_OPERATORS" if is_half_operator else "#if 1")
        for specifiers in SPECIFIERS[overload["callable"]]:
            count += 1
            check = f"static_assert(std::is_same_v<decltype({expression}), {result}>);"
            print(
                f"{specifiers} {result} f{count}({parameters}) {{ {check} return {expression}; }}"
            )
        print("#endif")
    print(f"// {count} calls")


if __name__ == "__main__":
    main()
