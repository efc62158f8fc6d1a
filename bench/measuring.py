"""What the benchmark's scripts have in common."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SDK = Path(os.environ.get("SDK", Path.home() / ".cache/hipify-half/sdk"))
# The vendors' libraries split their work into different kernels.
LIBRARY_KERNEL = re.compile("cub|thrust|rocprim")

Result = subprocess.CompletedProcess[str]


def fetch(*names: str) -> None:
    subprocess.run([ROOT / "scripts/fetch-sdks", *names], check=True)


def row(*cells: object) -> None:
    print("| " + " | ".join(str(cell).replace("|", r"\|") for cell in cells) + " |", flush=True)


def heading(*heads: str) -> None:
    """Starts a table of one name and several numbers in each row."""
    row(*heads)
    row("---", *["--:"] * (len(heads) - 1))


def run(*command: str | Path, folder: Path | None = None, seconds: int = 300) -> Result:
    return subprocess.run(
        ["timeout", str(seconds), *command],
        cwd=folder,
        capture_output=True,
        errors="replace",
        check=False,
    )


def compile_port(port: Path, *flags: str, folder: Path | None = None) -> Result:
    return run(ROOT / "scripts/hip-compile", "7.2", port, "-w", *flags, folder=folder)


def first_error(result: Result) -> str:
    error = re.search("error: .*", result.stderr)
    return error[0] if error else "the compiler gave up"


def count_kernels(directive: str, assembly: str) -> int:
    names = re.findall(rf"\.{directive} (\w+)", assembly)
    return sum(not LIBRARY_KERNEL.search(name) for name in names)


def kernels_of_nvcc(source: Path, flags: Sequence[str], folder: Path, seconds: int) -> int:
    """How many kernels nvcc emits for sm_80; none if it rejects the source or takes too long."""
    usual = "-arch=sm_80", "--expt-relaxed-constexpr", "-w", "-ptx", "-o", "/dev/stdout"
    ptx = run("nvcc", source, *usual, *flags, folder=folder, seconds=seconds)
    return 0 if ptx.returncode else count_kernels("entry", ptx.stdout)


def device_fault(port: Path, flags: Sequence[str], folder: Path, kernels: int) -> str:
    """Nothing if the port's device side compiles to that many kernels, or else what is wrong."""
    device = compile_port(port, *flags, "--cuda-device-only", "-S", "-o-", folder=folder)
    if device.returncode:
        return first_error(device)
    kept = count_kernels("amdhsa_kernel", device.stdout)
    return f"keeps {kept} of {kernels} kernels" if kept < kernels else ""
