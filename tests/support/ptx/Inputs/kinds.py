"""The kinds of number that PTX instructions are tried on, as bit patterns."""

import math
import random
import re
import struct
from dataclasses import dataclass

ROWS = 2048
EDGES = 32
FLOATS = {
    "e4m3": (4, 3),
    "e5m2": (5, 2),
    "f16": (5, 10),
    "bf16": (8, 7),
    "tf32": (8, 23),
    "f32": (8, 23),
    "f64": (11, 52),
}
# The metadata of a sparse matrix: two of four elements, or one of two that are twice as wide.
METADATA = {"pairs": [0x4, 0x8, 0xC, 0x9, 0xD, 0xE], "halves": [0x4, 0xE]}


@dataclass(frozen=True)
class Kind:
    """A name such as s32, f16x2, small_bf16x2 (integers to 3), unit_f32 (up to 1) or count."""

    scale: str
    element: str
    lanes: int

    @staticmethod
    def named(name):
        if name == "count":
            return Kind("count", "u32", 1)
        scale, element, lanes = re.fullmatch(r"(?:(\w+)_)?(\w+?)(?:x(\d))?", name).groups()
        if element not in FLOATS:
            element = "u" + element[1:]
        return Kind(scale or "", element, int(lanes or 1))

    @property
    def is_float(self):
        return self.element in FLOATS

    @property
    def bits(self):
        return 1 + sum(FLOATS[self.element]) if self.is_float else int(self.element[1:])

    def split(self, word):
        return [word >> lane * self.bits & (1 << self.bits) - 1 for lane in range(self.lanes)]

    @property
    def infinity(self):
        exponent, fraction = FLOATS[self.element]
        return (1 << exponent) - 1 << fraction

    def is_nan(self, bits):
        return bits & (1 << self.bits - 1) - 1 > self.infinity

    def decode(self, bits):
        if self.element == "bf16":
            return struct.unpack("<f", struct.pack("<I", bits << 16))[0]
        code = {16: "<e", 32: "<f", 64: "<d"}[self.bits]
        return struct.unpack(code, bits.to_bytes(self.bits // 8, "little"))[0]

    def encode(self, value):
        """Truncates; what is beyond the normal numbers becomes zero or infinity."""
        exponent, fraction = FLOATS[self.element]
        mantissa, power = math.frexp(abs(value))
        field = power - 2 + (1 << exponent - 1)
        size = (field << fraction) + int((2 * mantissa - 1) * (1 << fraction))
        size = min(size, self.infinity) if value and field > 0 else 0
        return (value < 0) << self.bits - 1 | size

    def edges(self):
        top = 1 << self.bits - 1
        if not self.is_float:
            sizes = [0, 1, 2, 7, 8, 127, 128, 255, 256, 32767, 32768, 65535, 0x1000001]
            sizes += [top >> 1, top - 1]
            return [n % (2 * top) for n in [*sizes, top, *(-n for n in sizes[1:]), -129, -32769]]
        normal = 1 << FLOATS[self.element][1]
        sizes = [0, 1, normal - 1, normal, self.infinity - 1, self.infinity, top - 1]
        sizes += map(self.encode, [0.5, 1, 1.5, 2.5, 127.5, 464, 65520, 2.0**31])
        sizes.append(self.encode(1) + 1)
        return sizes + [size | top for size in sizes]

    def draw(self, rng):
        if self.scale == "count":
            return rng.randrange(70)
        if self.scale in METADATA:
            return rng.choice(METADATA[self.scale])
        if self.scale:
            return self.encode(rng.randint(-3, 3) if self.scale == "small" else rng.uniform(-1, 1))
        bits = rng.getrandbits(self.bits)
        if rng.random() < 0.3:
            return bits
        if not self.is_float:
            return (bits >> rng.randrange(self.bits)) * rng.choice([1, -1]) % (1 << self.bits)
        # Near numbers with short fractions cancel, and land on ties.
        cut = rng.randrange(FLOATS[self.element][1])
        return self.encode(rng.uniform(-1, 1) * 2.0 ** rng.randint(-12, 12)) >> cut << cut

    def column(self, index):
        """Columns 0 and 1 begin with every pair of edge values; later ones with some."""
        rng = random.Random(f"{self} {index}")
        edges = [] if self.scale else self.edges()
        words = []
        for row in range(ROWS):
            lanes = [self.draw(rng) for _ in range(self.lanes)]
            if edges and row < EDGES**2:
                pick = [row, row // EDGES][index] if index < 2 else rng.randrange(EDGES)
                lanes[row // 512 % self.lanes] = edges[pick % EDGES]
            words.append(sum(bits << lane * self.bits for lane, bits in enumerate(lanes)))
        return words
