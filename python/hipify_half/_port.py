"""Calls hipify-half. Nothing here knows of PyTorch."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

# Names the toolkit that `python -m hipify_half` has made.
TOOLKIT_VARIABLE = "HIPIFY_HALF_PYTORCH_TOOLKIT"


class PortError(RuntimeError):
    """The sources or their flags need work that has been described on standard error."""


@cache
def program() -> str:
    for package in metadata.distributions(name="hipify-half"):
        for file in package.files or ():
            if file.name == "hipify-half":
                return str(file.locate())
    found = shutil.which("hipify-half")
    if found is None:
        raise PortError("the program hipify-half is neither in this package nor on the PATH")
    return found


def run(*arguments: str | Path) -> str:
    done = subprocess.run(
        [program(), *arguments], capture_output=True, text=True, errors="replace", check=False
    )
    # Through Python's stream, which is the one that a notebook shows.
    sys.stderr.write(done.stderr)
    if done.returncode == 1:
        raise PortError(
            "the port has manual findings; deal with them, or silence them in .hipify-half.yaml"
        )
    if done.returncode != 0:
        raise PortError(f"hipify-half failed: {done.stderr.strip()}")
    return done.stdout


def translate_flags(flags: Sequence[str]) -> list[str]:
    """Clang's flags for nvcc's, with those that every port needs."""
    return shlex.split(run("--translate-flags", "--", *flags))


def translate_link_flags(flags: Sequence[str]) -> list[str]:
    """The linker's `flags`, with ROCm's libraries in place of CUDA's."""
    return [
        word
        for flag in flags
        for word in (translate_flags([flag]) if re.fullmatch(r"-l.+", flag) else [flag])
        if word == flag or word.startswith("-l")
    ]


def outside_toolkit(folders: Iterable[str | os.PathLike[str]]) -> list[str]:
    """A port has no use for the headers and libraries that stand in for CUDA's."""
    toolkit = os.environ.get(TOOLKIT_VARIABLE)
    return [os.fspath(f) for f in folders if not (toolkit and Path(f).is_relative_to(toolkit))]


def split_include_dirs(flags: Sequence[str]) -> tuple[list[str], list[str]]:
    """The folders that `-I` names among `flags`, and the other flags."""
    folders: list[str] = []
    others: list[str] = []
    words = iter(flags)
    for word in words:
        if word.startswith("-I"):
            folders.append(word[2:] or next(words, ""))
        else:
            others.append(word)
    return folders, others


def architectures(flags: Sequence[str]) -> list[int]:
    """Those that PyTorch would have nvcc build for with `flags`, newest first."""
    named = re.findall(r"\b(?:sm|compute)_(\d+)", " ".join(flags))
    if not named:
        named = re.findall(r"\d+", os.environ.get("TORCH_CUDA_ARCH_LIST", "").replace(".", ""))
    return sorted({int(number) for number in named}, reverse=True)


def settings_name_architecture(source: Path) -> bool:
    files = (folder / ".hipify-half.yaml" for folder in source.parents)
    text = next((file.read_text(errors="replace") for file in files if file.is_file()), "")
    return re.search(r"^[^#\n]*cuda-arch\W*:", text, re.MULTILINE) is not None


def choose_architecture(
    sources: Sequence[Path], options: Sequence[str], flags: Sequence[str]
) -> list[str]:
    """The option for the newest that leaves no manual work, as hipify-nvcc chooses."""
    named = architectures(flags)
    if not named or settings_name_architecture(sources[0]):
        return []

    def is_ready(number: int) -> bool:
        command = [program(), "--examine", f"--cuda-arch=sm_{number}", *map(str, sources)]
        done = subprocess.run([*command, *options, "--", *flags], capture_output=True, check=False)
        return done.returncode == 0

    chosen = next(filter(is_ready, named[:-1]), named[-1])
    if chosen != named[0]:
        sys.stderr.write(f"hipify-half: note: ported for sm_{chosen}; newer ones leave work\n")
    return [f"--cuda-arch=sm_{chosen}"]


def read_depfile(path: Path) -> Iterator[tuple[Path, list[Path]]]:
    def unquote(word: str) -> Path:
        return Path(re.sub(r"\\([ #:])", r"\1", word).replace("$$", "$"))

    for rule in path.read_text().replace(" \\\n  ", "\0").splitlines():
        target, *needs = rule.split("\0")
        yield unquote(target.removesuffix(":")), [unquote(need) for need in needs]


@dataclass
class Mirror:
    """A folder with the ports of some sources and of their headers, by absolute path."""

    folder: Path
    source_dirs: Sequence[str] = ()

    def path_of(self, path: Path) -> Path:
        return self.folder / path.relative_to(path.anchor)

    def port(
        self, sources: Sequence[str], include_dirs: Sequence[str], flags: Sequence[str]
    ) -> list[str]:
        """Gives the port of each source. `flags` are nvcc's."""
        # A link is ported as the file that it stands for, under its own name.
        paths = [Path(source).parent.resolve() / Path(source).name for source in sources]
        depfile = self.folder / "ports.d"
        options = [f"-I{Path(folder).resolve()}" for folder in include_dirs]
        options += ["--with-headers", "--root=/", "--keep-names=false"]
        options += choose_architecture(paths, options, flags)
        run(*paths, "-o", self.folder, f"--depfile={depfile}", *options, "--", *flags)
        ports = [self.path_of(path) for path in paths]
        ports = [port.with_suffix(".hip") if port.suffix == ".cu" else port for port in ports]
        self.touch_includers(ports, depfile)
        self.source_dirs = self.folders_for_excluded(depfile, include_dirs)
        # A source that the settings exclude is compiled as it is.
        return [
            str(port if port.exists() else path) for path, port in zip(paths, ports, strict=True)
        ]

    def folders_for_excluded(self, depfile: Path, include_dirs: Sequence[str]) -> list[str]:
        """The ported files' own folders, if only those lead to a header that has no port."""
        needs = {need.resolve() for _, each in read_depfile(depfile) for need in each}
        ported = {need for need in needs if need.suffix == ".cu" or self.path_of(need).exists()}
        searched = [Path(folder).resolve() for folder in include_dirs]
        if all(
            need.suffix == ".yaml" or any(map(need.is_relative_to, searched))
            for need in needs - ported
        ):
            return []
        return sorted({str(need.parent) for need in ported})

    def touch_includers(self, ports: Sequence[Path], depfile: Path) -> None:
        """PyTorch's builds for ROCm do not follow headers, so a port is made as new as its own."""
        support = list((self.folder / "hipify_half").rglob("*.h"))
        for port, needs in read_depfile(depfile):
            if port not in ports:
                continue
            headers = [*support, *(self.path_of(need.resolve()) for need in needs)]
            times = [path.stat().st_mtime_ns for path in headers if path.exists()]
            if max(times, default=0) > port.stat().st_mtime_ns:
                port.touch()

    def include_dirs(self, originals: Sequence[str]) -> list[str]:
        """The folders to search, for a source that searched `originals`."""
        # The host's compiler gets the 16-bit types from here.
        host = Path(run("--print-include-dir").strip()) / "hipify_half/host"
        mirrored = (self.path_of(Path(folder).resolve()) for folder in originals)
        present = (str(folder) for folder in mirrored if folder.is_dir())
        return [str(host), *present, *originals, *self.source_dirs]
