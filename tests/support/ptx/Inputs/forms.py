#!/usr/bin/env python3
"""Tries the asm statements of forms.txt on an NVIDIA GPU, or their port on the CPU.

forms.py write PART DIR     writes DIR/PART.cu and its inputs; PART is scalar, warp or matrix
forms.py record PART        turns what that program prints, on stdin, into a record
forms.py compare PART FILE  checks what it prints, on stdin, against the record in FILE
"""

import hashlib
import itertools
import math
import re
import struct
import sys
from collections import Counter
from pathlib import Path

sys.dont_write_bytecode = True
from kinds import ROWS, Kind  # noqa: E402

HERE = Path(__file__).resolve().parent
CHOICE = re.compile(r"<(?:([A-Z]):)?([^>]*)>")
OPERAND = re.compile(r"([=$])(\w+)")
MEMORY = {"global": '"l"(Me.global())', "shared": '"r"(Me.sharedAddress())'}
WORD = Kind.named("u64")
FORMS_PER_KERNEL = 24
# The rows that are kept of an approximate result: the edge values, and some random ones.
SAMPLED_ROWS = [*range(0, 1024, 33), *range(1024, ROWS, 33)]


def expand(pattern):
    pattern = re.sub(r"([=$]\w+)\*(\d)", lambda m: ", ".join([m[1]] * int(m[2])), pattern)
    choices = CHOICE.findall(pattern)
    for picks in itertools.product(*(options.split("|") for _, options in choices)):
        text = pattern
        for (letter, _), pick in zip(choices, picks, strict=True):
            text = CHOICE.sub(pick, text, count=1)
            text = re.sub(f"(?<![A-Z]){letter}", pick, text) if letter else text
        yield text


def register(kind):
    """The constraint and the C++ type that hold a kind of number."""
    floats = {"f32": ("f", "float"), "f64": ("d", "double")}
    sizes = {16: ("h", "unsigned short"), 32: ("r", "unsigned"), 64: ("l", "Word")}
    return floats.get(kind.element) or sizes[kind.bits * kind.lanes]


class Form:
    def __init__(self, line):
        self.text, _, bounds = line.partition("; ~ ")
        self.text += ";" if bounds else ""
        self.bounds = [float(bound) for bound in bounds.split()]
        operands = OPERAND.findall(self.text)
        self.results = [Kind.named(name) for mark, name in operands if mark == "="]
        self.sources = [name for mark, name in operands if mark == "$"]
        self.memories = [name for name in MEMORY if name in self.sources]
        self.columns = self.results + [WORD] * 2 * len(self.memories)

    def code(self, input_column, first_output):
        numbers = {"=": itertools.count(), "$": itertools.count(len(self.results))}
        text = OPERAND.sub(lambda m: f"%{next(numbers[m[1]])}", self.text)
        lines, outputs, inputs, after, seen = [], [], [], [], Counter()
        for i, kind in enumerate(self.results):
            constraint, c_type = register(kind)
            lines.append(f"{c_type} R{i};")
            outputs.append(f'"=&{constraint}"(R{i})')
            after.append(f"Me.output({first_output + i}, R{i});")
        for name in self.sources:
            if name in MEMORY:
                inputs.append(MEMORY[name])
                continue
            kind = Kind.named(name)
            constraint, c_type = register(kind)
            inputs.append(f'"{constraint}"(Me.input<{c_type}>({input_column(kind, seen[kind])}))')
            seen[kind] += 1
        for i, name in enumerate(self.memories):
            lines.append(f"Me.fill(Me.{name}(), {input_column(WORD, i)});")
            after.append(f"Me.dump(Me.{name}(), {first_output + len(self.results) + 2 * i});")
        lines.append(f'asm volatile("{text}" : {", ".join(outputs)} : {", ".join(inputs)}')
        lines.append(': "memory");' if self.memories else ");")
        return "  { " + " ".join(lines + after) + " }"

    def summary(self, columns):
        """A digest of exact results, in which all NaNs are alike; a sample of others."""
        if self.bounds:
            return " ".join(f"{columns[row % len(columns)][row]:x}" for row in SAMPLED_ROWS)
        digest = hashlib.sha256()
        for kind, words in zip(self.columns, columns, strict=True):
            if kind.is_float:
                lanes = (bits for word in words for bits in kind.split(word))
                words = [-1 if kind.is_nan(bits) else bits for bits in lanes]
            digest.update(repr(words).encode())
        return digest.hexdigest()[:12]

    def agree(self, left, right):
        if not self.bounds:
            return left == right
        kind, (relative, absolute) = self.results[0], self.bounds
        values = (
            [kind.decode(bits) for word in side.split() for bits in kind.split(int(word, 16))]
            for side in (left, right)
        )
        return all(
            math.isclose(a, b, rel_tol=relative, abs_tol=absolute) or (a != a and b != b)
            for a, b in zip(*values, strict=True)
        )


def read_forms(part):
    pieces = re.split(r"^\[(\w+)\]$", (HERE / "forms.txt").read_text(), flags=re.MULTILINE)
    lines = dict(zip(["scalar", *pieces[1::2]], pieces[::2], strict=True))[part].splitlines()
    patterns = (line for line in lines if line and not line.startswith("#"))
    return [Form(text) for pattern in patterns for text in expand(pattern)]


def write(forms, stem):
    inputs, kernels, launches, outputs = {}, [], [], 0
    for start in range(0, len(forms), FORMS_PER_KERNEL):
        kernels.append(f"__global__ void forms{start}(Arrays All) {{")
        kernels.append("  __shared__ ulonglong2 Rows[BlockSize];\n  const Thread Me{All, Rows};")
        for form in forms[start : start + FORMS_PER_KERNEL]:
            kernels.append(form.code(lambda *key: inputs.setdefault(key, len(inputs)), outputs))
            outputs += len(form.columns)
        kernels.append("}")
        launches.append(f"  forms{start}<<<ROWS / BlockSize, BlockSize>>>(All);")
    data = stem.with_suffix(".bin")
    data.write_bytes(b"".join(struct.pack(f"<{ROWS}Q", *kind.column(i)) for kind, i in inputs))
    lines = [f'#define ROWS {ROWS}\n#define INPUTS "{data}"', (HERE / "forms.cuh").read_text()]
    lines += [*kernels, f"int main() {{\n  const Arrays All = allocate({len(inputs)}, {outputs});"]
    lines += [*launches, f"  print(All, {outputs});\n}}\n"]
    stem.with_suffix(".cu").write_text("\n".join(lines))


def summaries(forms):
    for form in forms:
        columns = [[int(word, 16) for word in next(sys.stdin).split()] for _ in form.columns]
        yield form, form.summary(columns)


def compare(forms, record):
    recorded = dict(line.split("\t") for line in record.read_text().splitlines())
    wrong = [form for form, ours in summaries(forms) if not form.agree(ours, recorded[form.text])]
    for form in wrong:
        print("differs:", form.text)
    print(f"{len(forms) - len(wrong)} of {len(forms)} agree")
    return bool(wrong)


def main():
    match sys.argv[1:]:
        case ["write", part, folder]:
            write(read_forms(part), Path(folder).resolve() / part)
        case ["record", part]:
            for form, summary in summaries(read_forms(part)):
                print(f"{form.text}\t{summary}")
        case ["compare", part, record]:
            sys.exit(compare(read_forms(part), Path(record)))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
