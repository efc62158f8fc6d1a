#!/usr/bin/env python3
"""Writes a random CUDA program from forms.txt and idioms.txt. A seed always gives the same program.

Given the values that two builds of it wrote, it names instead the first statement of each kernel
on which they differ.
"""

import argparse
import array
import hashlib
import itertools
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
THREADS = 96
STATEMENTS = 5
IDIOMS = 3
MOST_INPUTS = 12

# The C++ type, and the pool in prelude.cuh that its inputs come from.
TYPES = {
    "H": ("half", "Halves"),
    "H2": ("__half2", "Halves"),
    "B": ("nv_bfloat16", "Bf16s"),
    "B2": ("__nv_bfloat162", "Bf16s"),
    "F": ("float", "Floats"),
    "F2": ("float2", "Floats"),
    "D": ("double", "Doubles"),
    "E4": ("__nv_fp8_e4m3", "Floats"),
    "E5": ("__nv_fp8_e5m2", "Floats"),
    "C": ("signed char", "Integers"),
    "Y": ("unsigned char", "Integers"),
    "Y4": ("uchar4", "Integers"),
    "S": ("short", "Integers"),
    "W": ("unsigned short", "Integers"),
    "I": ("int", "Integers"),
    "U": ("unsigned", "Integers"),
    "L": ("long long", "Integers"),
    "M": ("unsigned long long", "Integers"),
    "Z": ("bool", None),
}
INTEGERS = "CYSWIULM"
NARROW = [
    {"X": "H", "%t": "half", "%p": "half2", "%n": "half", "%r": "half", "%f": "f16"},
    {"X": "B", "%t": "__nv_bfloat16", "%p": "nv_bfloat162", "%n": "bfloat16"}
    | {"%r": "nv_bfloat16", "%f": "bf16"},
]
BYTES = [
    {"Q": "E4", "%q": "__nv_fp8_e4m3", "%i": "__NV_E4M3", "%e": "e4m3"},
    {"Q": "E5", "%q": "__nv_fp8_e5m2", "%i": "__NV_E5M2", "%e": "e5m2"},
]
CHOICE = re.compile(r"\[\[(.*?)\]\]")
OPERAND = re.compile(r"([$@])([A-Z]\d?)")
EXIT = re.compile(r"unless (.*?); (.*)")
PTX = re.compile(r'PTX(\d)\((\w+), ("\w"), "(.*?)", ')


def read_forms(name):
    """(type, whether it must be a whole statement, text) of each form, for each of X, Q and N."""
    forms = {}
    for line in (HERE / name).read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        for narrow, byte, integer in itertools.product(NARROW, BYTES, INTEGERS):
            text = re.sub("^N", integer, line).replace("%N", TYPES[integer][0])
            for key, value in (narrow | byte).items():
                text = re.sub(key if "%" in key else rf"(?:^|(?<=[$@])){key}", value, text)
            kind, expression = text.split(": ", 1)
            forms.setdefault(line, {})[kind.rstrip("!"), kind.endswith("!"), expression] = None
    return [list(variants) for variants in forms.values()]


def write_out_ptx(match):
    count, kind, constraint, opcode = match.groups()
    names = "abc"[: int(count)]
    parameters = ", ".join(f"{kind} {name}" for name in names)
    places = ", ".join(f"%{i}" for i in range(len(names) + 1))
    inputs = ", ".join(f"{constraint}({name})" for name in names)
    statement = f'asm("{opcode} {places};" : "={constraint[1:]}(r) : {inputs});'
    return f"[]({parameters}) {{ {kind} r; {statement} return r; }}("


class Kernel:
    """Its values are its inputs and its statements, in the order of their numbers."""

    def __init__(self, name, forms):
        self.name, self.forms = name, forms
        self.draws = 0
        self.values = []
        self.inputs = 0

    def pick(self, choices):
        """Python's own generator may change between releases."""
        self.draws += 1
        digest = hashlib.sha256(f"{self.name} {self.draws}".encode()).digest()
        return choices[int.from_bytes(digest[:8], "little") % len(choices)]

    def add(self, kind, expression):
        self.values.append((kind, expression))
        return f"v{len(self.values) - 1}"

    def variable(self, kind):
        known = [f"v{i}" for i, value in enumerate(self.values) if value[0] == kind]
        if known and (self.inputs >= MOST_INPUTS or self.pick(range(len(known) + 2)) > 1):
            return self.pick(known[-3:])
        if kind == "Z":
            return f"({self.variable('U')} % 3 == 0)"
        self.inputs += 1
        name, pool = TYPES[kind]
        return self.add(kind, f"input<{name}>(In, {pool}, {self.pick(range(1021))})")

    def expand(self, text, depth):
        def operand(match):
            kind = self.pick(INTEGERS) if match[2] == "N" else match[2]
            if match[1] == "@" or depth == 0 or self.pick(range(3)) == 0:
                return self.variable(kind)
            fitting = [[f for f in family if f[:2] == (kind, False)] for family in self.forms]
            return self.expand(self.pick(self.pick([f for f in fitting if f]))[2], depth - 1)

        def choose(match):
            choice = self.pick(match[1].split())
            return "" if choice == "_" else choice

        return OPERAND.sub(operand, PTX.sub(write_out_ptx, CHOICE.sub(choose, text)))

    def add_statement(self, form, depth):
        self.add(form[0], self.expand(form[2], depth))

    def text(self):
        lines = [f"__global__ void {self.name}(const Word *In, Word *Out) {{"]
        for i, (kind, statement) in enumerate(self.values):
            expression = statement
            if leaves := EXIT.fullmatch(statement):
                lines.append(f"  if ({leaves[1]}) return;")
                expression = leaves[2]
            lines.append(f"  const {TYPES[kind][0]} v{i} = note(Out, {i}, {expression});")
        return "\n".join([*lines, "}"])


def random_kernel(name, forms):
    kernel = Kernel(name, forms)
    for _ in range(STATEMENTS):
        kernel.add_statement(kernel.pick(kernel.pick(forms)), kernel.pick([0, 1, 1, 2]))
    return kernel


def idiom_kernel(name, idioms, forms):
    """Idioms are the statements, and half of what their operands are made from."""
    kernel = Kernel(name, forms + idioms * (len(forms) // len(idioms)))
    for _ in range(IDIOMS):
        form = kernel.pick(kernel.pick(idioms))
        kernel.add_statement(form, kernel.pick([0, 0, 1]))
        if EXIT.match(form[2]):
            break
    return kernel


def kernels_of_every_form(forms, apart):
    """Each form and type, with each of its choices at least once: in one kernel, or apart."""
    for number, form in enumerate(itertools.chain(*forms)):
        kernel = Kernel(f"form{number}", forms)
        for i in range(max((len(c.split()) for c in CHOICE.findall(form[2])), default=1)):
            text = CHOICE.sub(lambda m, i=i: f"[[{(m[1].split() * (i + 1))[i]}]]", form[2])
            kernel.add_statement((*form[:2], text), 0)
            if apart:
                yield kernel
                kernel = Kernel(f"form{number}_{i + 1}", forms)
        if not apart:
            yield kernel


def program(kernels, preludes):
    table = [f'      {{"{k.name}", {k.name}, {len(k.values)}}},' for k in kernels]
    main = ["int main(int, char **Arguments) {", "  return runAll({", *table, "  }, Arguments[1]);"]
    start = [(HERE / name).read_text() for name in preludes]
    return "\n".join([*start, *(k.text() for k in kernels), *main, "}"])


def differences(kernels, paths):
    right, found = (array.array("Q", path.read_bytes()) for path in paths)
    start = 0
    for kernel in kernels:
        end = start + len(kernel.values) * THREADS
        wrong = [i - start for i in range(start, end) if right[i] != found[i]]
        if wrong:
            number, thread = divmod(wrong[0], THREADS)
            expression = kernel.values[number][1]
            used = sorted({int(n) for n in re.findall(r"\bv(\d+)", expression)})
            given = [
                f"{TYPES[kernel.values[n][0]][0]} v{n} = {right[start + n * THREADS + thread]:#x}"
                for n in used
            ]
            yield (
                f"{kernel.name}: {expression}\n  is {found[start + wrong[0]]:#x}, "
                f"not {right[start + wrong[0]]:#x}, with {', '.join(given)}"
            )
        start = end


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int, help="0 gives every form once")
    parser.add_argument("--kernels", type=int, default=100)
    parser.add_argument("--idioms", action="store_true", help="build the kernels from idioms.txt")
    parser.add_argument("--compare", nargs=2, type=Path, metavar=("RIGHT", "FOUND"))
    options = parser.parse_args()
    forms, idioms = read_forms("forms.txt"), read_forms("idioms.txt")
    names = [f"k{options.seed}_{i}" for i in range(options.kernels)]
    if options.seed == 0:
        kernels = list(kernels_of_every_form(idioms if options.idioms else forms, options.idioms))
    elif options.idioms:
        kernels = [idiom_kernel(name, idioms, forms) for name in names]
    else:
        kernels = [random_kernel(name, forms) for name in names]
    if not options.compare:
        print(
            program(kernels, ["prelude.cuh", "idioms.cuh"] if options.idioms else ["prelude.cuh"])
        )
    elif found := list(differences(kernels, options.compare)):
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
