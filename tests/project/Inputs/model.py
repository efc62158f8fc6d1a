"""Random sequences of what users do to mirrors and to ports in place, checked after each step.

usage: model.py FIRST_SEED COUNT, in a folder that has stop.so

The model knows nothing of the program's record. Each line that upstream writes has a word `up<N>`,
and each hand edit a word `mine<N>`, so it can tell whose work a file holds.
"""

import os
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

PROGRAM = shutil.which("hipify-half")
STOPPER = os.path.abspath("stop.so")
KILLED = -9
SECRET = b"password\n"
NAMES = [
    "a.cu",
    "b.cu",
    "h.h",
    "notes",
    "data",
    "sub",
    "sub/c.cu",
    "sub/h.h",
    "sub/notes",
    "notes/n",
]
CONFLICT = re.compile(rb"^<<<<<<< .*\n((?:.*\n)*?)=======\n((?:.*\n)*?)>>>>>>> .*\n", re.M)
seen = Counter()


def words(kind, text):
    if isinstance(text, str):
        return set()
    return set(re.findall(kind.encode() + rb"\d+", text))


def contents(folder):
    """By path from the folder: the bytes of each file, and the text of each link."""
    found = {}
    for parent, folders, files in os.walk(folder):
        for name in files + folders:
            path = os.path.join(parent, name)
            if os.path.islink(path):
                found[path[len(folder) + 1 :]] = os.readlink(path)
            elif name in files:
                found[path[len(folder) + 1 :]] = Path(path).read_bytes()
    return found


def all_text(folder):
    """Work that only a temporary file holds is as good as lost."""
    return b"\n".join(
        text
        for name, text in contents(folder).items()
        if isinstance(text, bytes) and ".hipify-half-" not in name
    )


def is_litter(name):
    return re.search(r"\.prehip|\.hipify-(new|half-)", name) is not None


def remove(path):
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path)
    elif os.path.lexists(path):
        os.remove(path)


def save(path, text):
    """As an editor does, which turns a link into a file."""
    remove(path)
    Path(path).write_bytes(text)


class Model:
    edited_folder = ""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.count = 0
        self.log = []

    def word(self, kind):
        self.count += 1
        return f"{kind}{self.count}".encode()

    def line(self):
        return b"void " + self.word("up") + b"(void *p) { cudaFree(p); }"

    def new_text(self):
        return b"".join(self.line() + b"\n// gap %d\n" % number for number in range(3))

    def changed_upstream(self, text):
        lines = text.split(b"\n")
        lines[self.random.choice([at for at, line in enumerate(lines) if b"void" in line])] = (
            self.line()
        )
        return b"\n".join(lines)

    def changed_by_hand(self, text):
        lines = text.split(b"\n")
        places = [at for at, line in enumerate(lines) if b"void" in line]
        lines[self.random.choice(places or [-1])] += b" // " + self.word("mine")
        return b"\n".join(lines)

    def settled(self, text):
        """Takes upstream's side of each conflict, and adds the hand edits to it."""
        return CONFLICT.sub(
            lambda found: (
                found[2] + b"".join(b"// %s\n" % mine for mine in sorted(words("mine", found[1])))
            ),
            text,
        )

    def start(self, *arguments, **hooks):
        self.log.append(f"hipify-half {' '.join(arguments)} {hooks}")
        if self.random.random() < 0.1:
            hooks = {"STOP_AT": "0", "NO_RENAME_FLAGS": "1"} | hooks
        return subprocess.Popen(
            [PROGRAM, *arguments, "-j1"],
            env=os.environ | hooks | {"LD_PRELOAD": STOPPER} if hooks else None,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def call(self, *calls, **hooks):
        """Runs the calls at once, checks that no hand edit is lost, and gives their statuses."""
        mine = words("mine", all_text(self.edited_folder))
        runs = [self.start(*arguments, **hooks) for arguments in calls]
        for run in runs:
            said = run.communicate()[0]
            self.log.append(f"  {run.returncode}: {said.decode()}")
            assert run.returncode in (0, 1, 2) or (run.returncode == KILLED and hooks), "crashed"
            seen[f"status {run.returncode}"] += 1
            if b"saved\n" in said:
                mine |= words("mine", hooks["SAVE_TEXT"].encode())
        if not any("--force" in arguments for arguments in calls):
            assert mine <= words("mine", all_text(self.edited_folder)), "a hand edit is destroyed"
        return [run.returncode for run in runs]

    def saving(self, path, latest):
        text = "// " + self.word("mine").decode() + "\n"
        return {
            "STOP_AT": str(self.random.randint(1, latest)),
            "SAVE_FILE": path,
            "SAVE_TEXT": text,
        }

    def play(self, steps):
        for step in self.random.choices(
            list(steps), list(steps.values()), k=self.random.randint(6, 14)
        ):
            self.log.append(step.__name__)
            seen[step.__name__] += 1
            step()


class Mirror(Model):
    edited_folder = "out"

    def sequence(self):
        self.has_edits = False
        os.makedirs("src/sub")
        os.mkdir("outside")
        Path("outside/key").write_bytes(SECRET)
        Path("outside/key.h").write_bytes(SECRET)
        for name in ["a.cu", "h.h", "notes", "sub/c.cu"]:
            Path("src", name).write_bytes(self.new_text())
        self.has_other = self.random.random() < 0.2
        if self.has_other:
            os.mkdir("other")
            for name in ["other/o.cu", "other/.gitignore", "src/.gitignore"]:
                Path(name).write_bytes(self.new_text() if name.endswith(".cu") else b"*.o\n")
            self.call(["other", "-o", "out"])
        self.run()
        self.play(
            {
                self.edit_source: 6,
                self.edit_output: 5,
                self.add: 2,
                self.rename: 2,
                self.link: 2,
                self.delete: 1,
            }
            | {
                self.delete_output: 1,
                self.hide: 1,
                self.settle: 3,
                self.clone: 1,
                self.run: 5,
                self.prune: 2,
            }
            | {self.run_part: 2, self.kill: 3, self.race: 1, self.edit_during_run: 1}
        )
        self.run()
        assert self.run("--force", "--prune") == 0, "--force leaves work"
        wanted = {self.output_of(name) for name in contents("src")} | {
            "o.hip",
            "hipify_half/record",
        }
        for name, text in contents("out").items():
            assert is_litter(name) or name in wanted or words("mine", text), f"{name} is not pruned"

    @staticmethod
    def output_of(name):
        return name if os.path.isdir(f"src/{name}") else re.sub(r"\.cu$", ".hip", name)

    def pick(self, folder, links=False):
        names = [
            name
            for name, text in sorted(contents(folder).items())
            if (links or isinstance(text, bytes))
            and not re.search(r"prehip|hipify.half|gitignore|o\.hip", name)
        ]
        return f"{folder}/{self.random.choice(names)}" if names else None

    def free_place(self):
        """Makes room for a file, which may turn a folder into one or the reverse."""
        path = Path("src", self.random.choice(NAMES))
        if path.parent.is_symlink() or not path.parent.is_dir():
            remove(path.parent)
            path.parent.mkdir()
        remove(path)
        self.log.append(f"  {path}")
        return path

    def edit_source(self):
        if path := self.pick("src"):
            Path(path).write_bytes(self.changed_upstream(Path(path).read_bytes()))

    def edit_output(self):
        path = self.pick("out", links=True)
        if path and os.path.isfile(path) and (text := Path(path).read_bytes()) != SECRET:
            self.log.append(f"  {path}")
            self.has_edits = True
            save(path, self.changed_by_hand(text))

    def add(self):
        path = self.free_place()
        path.write_bytes(self.new_text() + (b"\0" if path.name == "data" else b""))

    def rename(self):
        if (path := self.pick("src")) and b"\0" not in (text := Path(path).read_bytes()):
            os.remove(path)
            self.free_place().write_bytes(text)

    def link(self):
        path = self.free_place()
        outside = os.path.relpath("outside", path.parent)
        targets = ["nowhere", f"{outside}/key", outside] + ([] if path.suffix == ".cu" else ["h.h"])
        path.symlink_to(self.random.choice(targets))

    def delete(self):
        self.free_place()

    def delete_output(self):
        if path := self.pick("out", links=True):
            os.remove(path)

    def hide(self):
        if path := self.pick("src"):
            folder = os.path.dirname(path)
            os.chmod(*self.random.choice([(path, 0o600), (folder, 0o700), (folder, 0o711)]))

    def settle(self):
        for name, text in contents("out").items():
            if isinstance(text, bytes) and not is_litter(name) and CONFLICT.search(text):
                seen["settled"] += 1
                save(f"out/{name}", self.settled(text))
                remove(f"out/{name}.hipify-new")

    def clone(self):
        """A clone has only what is committed."""
        for name in contents("out"):
            if is_litter(name):
                remove(f"out/{name}")
        os.mkdir("clone")
        for name in ["src", "out", "outside", "other"][: 3 + self.has_other]:
            os.rename(name, f"clone/{name}")
        os.chdir("clone")

    def call(self, *calls, **hooks):
        before = contents("src"), contents("outside")
        statuses = super().call(*calls, **hooks)
        assert before == (contents("src"), contents("outside")), "an input has changed"
        assert SECRET not in all_text("out"), "a file outside the tree is copied"
        assert not self.has_other or os.path.exists("out/o.hip"), "another tree's port is gone"
        return statuses

    def run(self, *options, twice=False, **hooks):
        before = contents("out")
        statuses = self.call(*[["src", "-o", "out", *options]] * (1 + twice), **hooks)
        assert self.has_edits or set(statuses) <= {0, KILLED}, (
            "work is left, though nobody edited an output"
        )
        if 0 in statuses:
            self.check_current({} if "--force" in options else before)
            if not hooks and self.random.random() < 0.2:
                assert self.call(["src", "-o", "out", "--check"]) == [0], "--check disagrees"
        return statuses[0]

    def check_current(self, before):
        sources, outputs = contents("src"), contents("out")
        for name, source in sources.items():
            place = self.output_of(name)
            if isinstance(source, str):
                assert isinstance(outputs.get(place), str), f"{name} is no link"
                continue
            output = outputs[place]
            assert words("up", output) == words("up", source), f"{place} is stale"
            assert b"<<<<<<<" not in output, f"{place} has a conflict"
            assert (b"hipFree" in output) == name.endswith((".cu", ".h")) or name == ".gitignore"
            if isinstance(old := before.get(place), bytes):
                backups = b"".join(
                    text
                    for other, text in outputs.items()
                    if other.startswith(place + ".prehip") and isinstance(text, bytes)
                )
                assert words("mine", old) <= words("mine", output + backups), (
                    f"an edit has left {place}"
                )
            for bit in (0o40, 0o4):
                assert self.can_read("src", name, bit) or not self.can_read("out", place, bit), (
                    f"{place} is open"
                )
        if any(name.endswith("h.h") and isinstance(text, bytes) for name, text in sources.items()):
            for name in ["h.h", "sub/h.h"]:
                assert name in sources or name not in outputs or words("mine", outputs[name]), (
                    f"{name} hides"
                )

    @staticmethod
    def can_read(top, name, bit):
        path = Path(top, name)
        return path.stat().st_mode & bit and all(
            each.stat().st_mode & bit >> 2 for each in path.parents[:-1]
        )

    def prune(self):
        self.run("--prune")

    def run_part(self):
        path = self.pick("src")
        if not path or not path.endswith((".cu", ".h")):
            return
        if path.startswith("src/sub/") and self.random.random() < 0.5:
            path = "src/sub"
        place = "out/" + self.output_of(path[4:])
        # A run for a part takes the mirror's shape as it finds it.
        if os.path.realpath(place) == os.path.abspath(place) and os.path.exists(place):
            if os.path.isdir(place) == os.path.isdir(path):
                assert self.call([path, "-o", place]) == [0] or self.has_edits, (
                    "a part has work left"
                )

    def kill(self):
        self.edit_source()
        self.run("--prune", STOP_AT=str(self.random.randint(1, 8)))

    def race(self):
        self.edit_source()
        self.run(twice=True)

    def edit_during_run(self):
        self.edit_source()
        if path := self.pick("out"):
            self.has_edits = True
            self.run("--prune", **self.saving(path, 5))


class InPlace(Model):
    edited_folder = "src"
    files = ("src/a.cu", "src/b.cu", "src/sub/h.h")

    def sequence(self):
        os.makedirs("src/sub")
        self.upstream = {path: self.new_text() for path in self.files}
        self.check_out()
        self.play(
            {self.run: 4, self.kill: 4, self.race: 2, self.edit_during_run: 2, self.edit: 2}
            | {self.check_out: 3, self.merge: 4, self.revert: 1}
        )
        self.run()

    def options(self):
        return ["--inplace"] + self.random.choice([[], ["--no-backup"]])

    def sources(self):
        return [Path(path).read_bytes() for path in self.files]

    def check_out(self):
        """Brings back upstream's files, and leaves whatever else is there."""
        for path, text in self.upstream.items():
            save(path, text)

    def edit(self):
        path = self.random.choice(self.files)
        save(path, self.changed_by_hand(Path(path).read_bytes()))

    def call(self, *calls, **hooks):
        before = self.sources()
        statuses = super().call(*calls, **hooks)
        for old, new in zip(before, self.sources(), strict=True):
            assert words("up", old) == words("up", new), "a source has lost code"
            assert words("mine", old) <= words("mine", new), "a source has lost an edit"
        return statuses

    def run(self, folders=("src",)):
        before = self.sources()
        statuses = self.call(*[[folder, *self.options()] for folder in folders])
        for old, new in zip(before, self.sources(), strict=True):
            assert b"sm_70" in old or b"sm_70" not in new, "a killed run's port is slipped in"
        assert set(statuses) == {0}, "a run fails"
        assert all(b"cudaFree" not in text and b"hipFree" in text for text in self.sources()), (
            "half is ported"
        )

    def race(self):
        self.run(["src", self.random.choice(["src", "src/sub", "src/a.cu"])])

    def kill(self):
        """Its ports can be told by the GPU in their markers."""
        self.call(
            ["src", *self.options(), "--cuda-arch=sm_70"], STOP_AT=str(self.random.randint(1, 18))
        )

    def edit_during_run(self):
        before = [b"cudaFree" in text for text in self.sources()]
        was_stopped = any(name.endswith("journal") for name in contents("src"))
        [status] = self.call(
            ["src", *self.options()], **self.saving(self.random.choice(self.files), 14)
        )
        after = [b"cudaFree" in text for text in self.sources()]
        # A port that was edited cannot be taken back, but then the run completes.
        assert not any(after) if status == 0 else after == before or was_stopped, (
            "neither all nor nothing"
        )

    def drive(self, path, base, theirs, *options):
        """Calls the merge driver as git does, and gives its status and result."""
        for name, text in [("base", base), ("ours", Path(path).read_bytes()), ("theirs", theirs)]:
            Path(name).write_bytes(text)
        [status] = self.call(["--merge", "base", "ours", "theirs", path, "src", *options])
        result = Path("ours").read_bytes()
        assert status == (b"<<<<<<<" in result), "the status does not tell of the conflict"
        assert words("mine", Path(path).read_bytes()) <= words("mine", result), (
            "the merge drops an edit"
        )
        return status, result

    def merge(self):
        path = self.random.choice(self.files)
        base, ours = self.upstream[path], Path(path).read_bytes()
        theirs = self.upstream[path] = self.changed_upstream(base)
        options = self.random.choice([[], [], [], ["--mappings=missing"], ["--no-such-option"]])
        status, result = self.drive(path, base, theirs, *options)
        assert status == 0 or options or words("mine", ours) or b"cudaFree" in ours, (
            "a rename conflicts"
        )
        assert words("up", theirs) <= words("up", result), "upstream's change is hidden"
        # Settles a conflict with upstream's file and the hand edits.
        save(
            path,
            theirs + b"".join(b"// %s\n" % mine for mine in sorted(words("mine", ours)))
            if status
            else result,
        )

    def revert(self):
        self.check_out()
        self.run()
        path = self.random.choice(self.files)
        ported = Path(path).read_bytes()
        self.edit()
        status, result = self.drive(path, ported, self.upstream[path])
        assert status == 1 or b"hipFree" not in result, "the revert is undone"


def main(first, count):
    home = os.getcwd()
    os.umask(0o022)
    for seed in range(first, first + count):
        os.chdir(home)
        remove("work")
        os.mkdir("work")
        os.chdir("work")
        model = (Mirror if seed % 4 else InPlace)(seed)
        try:
            model.sequence()
        except Exception:
            print(f"seed {seed} fails after:", *model.log, sep="\n")
            raise
    print(dict(sorted(seen.items())))


main(int(sys.argv[1]), int(sys.argv[2]))
