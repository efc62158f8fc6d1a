"""lit configuration. Parameter: -Dbuild=DIR, by default build/ in the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

config = globals()["config"]
lit_config = globals()["lit_config"]

root = Path(__file__).resolve().parent.parent
build = Path(lit_config.params.get("build", root / "build")).resolve()
sdk = Path(os.environ.get("SDK", Path.home() / ".cache/hipify-half/sdk"))
llvm = subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()

config.name = "hipify-half"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cu", ".hip", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(root / "tests")
config.test_exec_root = str(build / "tests")

config.environment["SDK"] = str(sdk)
config.environment["XDG_CACHE_HOME"] = str(build / "tests/cache")
config.environment["PATH"] = os.pathsep.join([str(build / "bin"), llvm, os.environ["PATH"]])
config.substitutions += [
    # %hip-compile RELEASE FILE [FLAGS]: see scripts/hip-compile.
    ("%hip-compile", str(root / "scripts/hip-compile")),
    # %hip-check FILE [FLAGS]: compiles both sides on both supported releases.
    ("%hip-check", str(root / "tests/hip-check")),
    # %run-on-cpu [--hip RELEASE] [--arch GPU] FILE [FLAGS]: see tests/run-on-cpu.
    ("%run-on-cpu", str(root / "tests/run-on-cpu")),
    # %on-cpu: hipify-nvcc --on-cpu, with HIP 7.2's headers.
    ("%on-cpu", f"env ROCM_PATH={sdk}/hip-7.2 hipify-nvcc --on-cpu"),
    # %exits STATUS COMMAND: see tests/exits.
    ("%exits", str(root / "tests/exits")),
    # Unpacks the test's files into a folder with an awkward name, and goes there.
    ("%enter", 'rm -rf %t && split-file %s "%t/é ü" && cd "%t/é ü"'),
    ("%python", sys.executable),
    ("%root", str(root)),
    ("%build", str(build)),
    ("%sdk", str(sdk)),
]

for release in ("6.4", "7.2"):
    if not (sdk / f"hip-{release}/include/hip/hip_runtime.h").exists():
        lit_config.fatal(f"no HIP {release} headers in {sdk}; run scripts/test")

# Users may lack these. CI must not, or their tests would silently never run.
optional = {
    "nvcc": shutil.which("nvcc") is not None,
    "cuda-headers": all((sdk / f"cuda-{v}").is_dir() for v in ("12.1", "12.2")),
    "rocm-clangs": all((sdk / f"clang-{v}").is_dir() for v in (19, 20)),
    "cutlass": (sdk / "cutlass-4.3").is_dir(),
    "pytorch-cpu": (sdk / "pytorch-cpu-2.14").is_dir(),
    "new-glibc": (sdk / "glibc-2.39").is_dir(),
}
for feature, present in optional.items():
    if present:
        config.available_features.add(feature)
    elif os.environ.get("CI") == "true":
        lit_config.fatal(f"CI=true, but {feature} is missing")
