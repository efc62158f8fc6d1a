"""Builds the wheel for pip: the Python package, and what `cmake --install` gives.

The programs are installed as they are, so that a compile does not wait for Python to start.
CMAKE_ARGS holds further arguments for CMake. It needs no package, and so no package index.
"""

import base64
import csv
import hashlib
import io
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PROGRAMS = ("hipify-half", "hipify-nvcc")
LIBRARY_FOLDER = "lib/hipify-half"
# Every system that can run the programs has these.
SYSTEM_LIBRARY = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so|ld-")
SOURCES = (
    *("CMakeLists.txt", "LICENSE", "README.md", "pyproject.toml"),
    *("cmake", "docs", "mappings", "python", "src", "tests"),
)


def version() -> str:
    found: list[str] = re.findall(r"project\(\w+ VERSION (\S+)", (ROOT / SOURCES[0]).read_text())
    return found[0]


def entry_points() -> bytes:
    return "".join(
        f"[{group}]\n" + "".join(f"{name} = {target}\n" for name, target in entries.items())
        for group, entries in PROJECT["entry-points"].items()
    ).encode()


def metadata() -> bytes:
    return (
        f"Metadata-Version: 2.1\nName: {PROJECT['name']}\nVersion: {version()}\n"
        f"Summary: {PROJECT['description']}\nRequires-Python: {PROJECT['requires-python']}\n"
    ).encode()


def install(work: Path) -> Path:
    build, prefix = work / "build", work / "prefix"
    settings = [
        "-DCMAKE_BUILD_TYPE=Release",
        f"-DCMAKE_INSTALL_RPATH=$ORIGIN/../{LIBRARY_FOLDER}",
        *shlex.split(os.environ.get("CMAKE_ARGS", "")),
    ]
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))
    subprocess.run(["cmake", "-S", ROOT, "-B", build, *settings], check=True)
    subprocess.run(["cmake", "--build", build, "-j", jobs, "--target", *PROGRAMS], check=True)
    subprocess.run(["cmake", "--install", build, "--strip", "--prefix", prefix], check=True)
    return prefix


def bundle_libraries(prefix: Path) -> None:
    folder = prefix / LIBRARY_FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    needed = subprocess.check_output(["ldd", *sorted((prefix / "bin").iterdir())], text=True)
    for name, path in set(re.findall(r"(\S+) => (.+) \(0x", needed)):
        if not SYSTEM_LIBRARY.match(Path(name).name):
            shutil.copy(path, folder / name)


def files_below(folder: Path) -> list[Path]:
    paths = folder.rglob("*")
    return sorted(path for path in paths if path.is_file() and "__pycache__" not in path.parts)


class Wheel:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.record: list[tuple[str, str, int | str]] = []

    def add(self, name: str, data: bytes, mode: int = 0o644) -> None:
        entry = zipfile.ZipInfo(name)
        entry.external_attr = (0o100000 | mode) << 16
        self.archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        self.record.append((name, f"sha256={digest}", len(data)))

    def add_record(self, name: str) -> None:
        text = io.StringIO()
        csv.writer(text).writerows([*self.record, (name, "", "")])
        self.add(name, text.getvalue().encode())


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    stem = f"hipify_half-{version()}"
    tag = "py3-none-" + re.sub(r"\W", "_", sysconfig.get_platform())
    name = f"{stem}-{tag}.whl"
    with tempfile.TemporaryDirectory() as work:
        prefix = install(Path(work))
        bundle_libraries(prefix)
        with zipfile.ZipFile(Path(wheel_directory) / name, "w") as archive:
            wheel = Wheel(archive)
            for path in files_below(ROOT / "python/hipify_half"):
                wheel.add(str(path.relative_to(ROOT / "python")), path.read_bytes())
            wheel.add("hipify_half.pth", (ROOT / "python/hipify_half.pth").read_bytes())
            for path in files_below(prefix):
                if path.parent == prefix / "bin":
                    wheel.add(f"{stem}.data/scripts/{path.name}", path.read_bytes(), 0o755)
                else:
                    wheel.add(f"{stem}.data/data/{path.relative_to(prefix)}", path.read_bytes())
            about = f"Wheel-Version: 1.0\nGenerator: {stem}\nRoot-Is-Purelib: false\nTag: {tag}\n"
            wheel.add(f"{stem}.dist-info/WHEEL", about.encode())
            wheel.add(f"{stem}.dist-info/METADATA", metadata())
            wheel.add(f"{stem}.dist-info/entry_points.txt", entry_points())
            wheel.add(f"{stem}.dist-info/LICENSE", (ROOT / "LICENSE").read_bytes())
            wheel.add_record(f"{stem}.dist-info/RECORD")
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    stem = f"hipify_half-{version()}"
    with tarfile.open(Path(sdist_directory) / f"{stem}.tar.gz", "w:gz") as archive:
        for source in SOURCES:
            archive.add(ROOT / source, f"{stem}/{source}")
        about = tarfile.TarInfo(f"{stem}/PKG-INFO")
        about.size = len(metadata())
        archive.addfile(about, io.BytesIO(metadata()))
    return f"{stem}.tar.gz"
