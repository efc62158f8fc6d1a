"""Prints how many matrix instructions the code object in an offload bundle has."""

import re
import subprocess
import sys
from pathlib import Path

bundle = Path(sys.argv[1]).read_bytes()
listing = subprocess.check_output(
    ["llvm-objdump", "-d", "-"], input=bundle[bundle.index(b"\x7fELF") :]
)
print(len(re.findall(rb"v_mfma|v_wmma", listing)))
