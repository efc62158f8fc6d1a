"""Prints the fenced blocks of one language. usage: blocks.py LANGUAGE FILE..."""

import re
import sys
from pathlib import Path

for name in sys.argv[2:]:
    text = Path(name).read_text(encoding="utf-8")
    print(*re.findall(rf"^```{sys.argv[1]}\n(.*?)^```", text, re.M | re.S), sep="", end="")
