"""Calls hipify-half. Nothing here knows of PyTorch."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import zlib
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


def driver() -> Path:
    return Path(program()).with_name("hipify-nvcc")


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


def has_manual_findings(*arguments: str | Path) -> bool:
    command = [program(), "--examine", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=False).returncode == 1


@cache
def settings() -> dict[str, str]:
    return dict(re.findall(r"^([\w-]+): (\S+)$", run("--dump-config"), re.MULTILINE))


def capability() -> tuple[int, int]:
    """That of the settings. An AMD GPU's own numbers, such as 9.4, would pass for Hopper's."""
    return divmod(int(settings()["cuda-arch"].removeprefix("sm_")), 10)


def translate_link_flags(flags: Sequence[str]) -> list[str]:
    """The linker's `flags`, with ROCm's libraries in place of CUDA's."""

    def translate(flag: str) -> list[str]:
        words = shlex.split(run("--translate-flags", "--", flag))
        return [word for word in words if word.startswith("-l")]

    return [
        word for flag in flags for word in (translate(flag) if re.match(r"-l.", flag) else [flag])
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


def architecture_flags(flags: Sequence[str]) -> list[str]:
    """Those that PyTorch would add to nvcc's `flags`. hipify-nvcc chooses among them."""
    if re.search(r"\b(sm|compute)_\d", " ".join(flags)):
        return []
    named = re.findall(r"(\d+)\.(\d)", os.environ.get("TORCH_CUDA_ARCH_LIST", ""))
    return [f"-gencode=arch=compute_{a}{b},code=sm_{a}{b}" for a, b in named]


def settings_flag(sources: Sequence[str]) -> str:
    """Changes when a settings file comes or goes, which no depfile can tell Ninja."""
    folders = {folder for source in sources for folder in Path(source).absolute().parents}
    files = sorted(str(folder) for folder in folders if (folder / ".hipify-half.yaml").is_file())
    return f"-DHIPIFY_HALF_SETTINGS={zlib.crc32(repr(files).encode())}"


def read_depfile(path: Path) -> Iterator[tuple[Path, list[Path]]]:
    def unquote(word: str) -> Path:
        return Path(re.sub(r"\\([ #:])", r"\1", word).replace("$$", "$"))

    for rule in path.read_text().replace(" \\\n  ", "\0").splitlines():
        target, *needs = rule.split("\0")
        yield unquote(target.removesuffix(":")), [unquote(need) for need in needs]


@dataclass
class Mirror:
    """A folder with the ports of host sources and of their headers, by absolute path."""

    folder: Path
    source_dirs: Sequence[str] = ()

    def path_of(self, path: Path) -> Path:
        return self.folder / path.relative_to(path.anchor)

    def port(
        self, sources: Sequence[str], include_dirs: Sequence[str], flags: Sequence[str]
    ) -> list[str]:
        """Gives what to compile for each source. `flags` are the host sources' macros.

        Those with kernels stay, as hipify-nvcc ports them.
        """
        options = [f"-I{Path(folder).resolve()}" for folder in include_dirs]
        options += ["--with-headers", "--root=/", "--keep-names=false", "--rocm-path=none"]
        # A link is ported as the file that it stands for, under its own name.
        paths = {
            source: Path(source).parent.resolve() / Path(source).name
            for source in sources
            if Path(source).suffix not in (".cu", ".cuh", ".hip")
        }
        chosen = {
            source: self.wrap(path, flags)
            for source, path in paths.items()
            if path.suffix != ".c" and has_manual_findings(path, *options, "--", *flags)
        }
        paths = {source: path for source, path in paths.items() if source not in chosen}
        if paths:
            depfile = self.folder / "ports.d"
            run(*paths.values(), "-o", self.folder, f"--depfile={depfile}", *options, "--", *flags)
            self.source_dirs = self.folders_for_excluded(depfile, include_dirs)
        for source, path in paths.items():
            # A source that the settings exclude is compiled as it is.
            chosen[source] = self.path_of(path) if self.path_of(path).exists() else path
        return [str(chosen.get(source, source)) for source in sources]

    def wrap(self, source: Path, flags: Sequence[str]) -> Path:
        """A CUDA source that includes `source`, so that only the findings that it reaches count."""
        macros = (flag[2:].partition("=") for flag in flags if flag.startswith("-D"))
        text = "".join(
            f"#ifndef {name}\n#define {name} {value if sign else 1}\n#endif\n"
            for name, sign, value in macros
        )
        text += f'#include "{source}"\n'
        wrapper = self.path_of(source.with_name(source.name + ".cu"))
        if not wrapper.exists() or wrapper.read_text() != text:
            wrapper.parent.mkdir(parents=True, exist_ok=True)
            wrapper.write_text(text)
        return wrapper

    def folders_for_excluded(self, depfile: Path, include_dirs: Sequence[str]) -> list[str]:
        """The ported files' own folders, if only those lead to a header that has no port."""
        needs = {need.resolve() for _, each in read_depfile(depfile) for need in each}
        ported = {need for need in needs if self.path_of(need).exists()}
        searched = [Path(folder).resolve() for folder in include_dirs]
        if all(
            need.suffix == ".yaml" or any(map(need.is_relative_to, searched))
            for need in needs - ported
        ):
            return []
        return sorted({str(need.parent) for need in ported})

    def include_dirs(self, originals: Sequence[str]) -> list[str]:
        """The folders to search, for a source that searched `originals`."""
        # The host's compiler gets the 16-bit types from here.
        host = Path(run("--print-include-dir").strip()) / "hipify_half/host"
        mirrored = (self.path_of(Path(folder).resolve()) for folder in originals)
        present = (str(folder) for folder in mirrored if folder.is_dir())
        return [str(host), *present, *originals, *self.source_dirs]
