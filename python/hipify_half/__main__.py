"""Runs a command in which PyTorch's own cpp_extension builds as this package's does."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from ._port import TOOLKIT_VARIABLE, driver


def prepended(variable: str, folder: Path) -> str:
    return os.pathsep.join(filter(None, (str(folder), os.environ.get(variable))))


def main(command: list[str]) -> int:
    if not command or command[0].startswith("-"):
        sys.stderr.write(f"usage: python -m hipify_half COMMAND [ARGUMENT...]\n{__doc__}\n")
        return 0 if command[:1] in (["-h"], ["--help"]) else 2
    with tempfile.TemporaryDirectory(prefix="hipify-half-") as toolkit:
        if status := subprocess.call([driver(), "--make-toolkit", toolkit]):
            return status
        environment = os.environ | {
            TOOLKIT_VARIABLE: toolkit,
            "CUDA_HOME": toolkit,
            "PATH": prepended("PATH", Path(toolkit) / "bin"),
            "PYTHONPATH": prepended("PYTHONPATH", Path(__file__).resolve().parent / "_startup"),
        }
        try:
            status = subprocess.call(command, env=environment)
        except OSError as error:
            sys.stderr.write(f"hipify_half: {command[0]}: {error.strerror}\n")
            return 127
        return status if status >= 0 else 128 - status


sys.exit(main(sys.argv[1:]))
