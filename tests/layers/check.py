"""Usage: check.py SOURCE-ROOT BUILD-DIRECTORY FOLDER=LAYER,LAYER...

Holds the includes in the sources, and the calls in their object files, to the table of layers in
src/meson.build. Prints each breach, and fails if there is one.
"""

import graphlib
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# All that the core may use from outside: nothing that touches a file, clock, thread or locale.
CORE_HEADERS = re.compile(
    r"(limits|math|std(arg|bool|def|int|io|lib)|string|utf8proc|arm_neon|[ei]mmintrin)\.h"
    r"|freetype/\w+\.h|sys/auxv\.h"
)
CORE_CALLS = re.compile(
    r"mem(ccpy|chr|cmp|cpy|move|set)|bcmp|str(chr|cmp|cspn|len|ncmp|nlen|pbrk|rchr|spn|str)"
    r"|v?snprintf|[cm]alloc|aligned_alloc|free|l?abs|qsort|getauxval"
    r"|(atan2|ceil|cos|exp|fabs|floor|fmax|fmin|fmod|hypot|l?l?round|pow|l?rint|sin|sincos|sqrt)f?"
    r"|utf8proc_(category|charwidth|encode_char|iterate|toupper)"
    r"|FT_(Add_Default_Modules|(Done|New)_Library|New_Memory_Face|(Get|Load|Outline)_\w+)"
)
COMPILERS_OWN = re.compile(
    r"__(aeabi|asan|cpu|gcov|sanitizer|stack_chk|ubsan)_\w+|__u?(div|mod|mul)[dt]i3"
    r"|_GLOBAL_OFFSET_TABLE_"
)

# No layer may call these: util/ascii.h, util/text.h and os/parse.h do their jobs.
FOLLOWS_THE_LOCALE = re.compile(
    r"setlocale|atof|strto(d|f|ld)|v?[fs]?scanf|strptime|strn?casecmp|strcoll|__ctype_\w+"
    r"|to(lower|upper)|isw\w+|mb(r?len|r?towc|sr?towcs)|wc(r?tomb|sr?tombs|width)"
)
PRINTS_A_FRACTION = re.compile(r"%[-+ #0-9*]*(\.(\*|[0-9]*[1-9][0-9]*))?l?[efg](?![a-z])")

INCLUDE = re.compile(r"^[ \t]*#[ \t]*include(?:_next)?[ \t]*(.*)", re.MULTILINE)


@dataclass(frozen=True)
class Layer:
    name: str
    folder: str  # such as core/rules
    may_use: frozenset[str]

    def allows(self, other: "Layer") -> bool:
        return other == self or other.name in self.may_use

    @property
    def in_core(self) -> bool:
        return self.folder.startswith("core/")


class Tree:
    def __init__(self, root: Path, table: list[str]) -> None:
        self.root = root.resolve()
        self.layers = {}
        for entry in table:
            folder, uses = entry.split("=")
            name = Path(folder).name
            self.layers[name] = Layer(name, folder, frozenset(uses.split(",")))
        self.files = sorted(
            self.relative(path)
            for top in ("src", "include")
            for path in (self.root / top).rglob("*.[ch]")
        )

    def relative(self, path: Path) -> Path:
        return Path(os.path.relpath(path.resolve(), self.root))

    def layer_of(self, file: Path) -> Layer | None:
        """src/GROUP/LAYER/..., include/catchcourt/LAYER/... or include/catchcourt/LAYER.h"""
        if len(file.parts) < 3 or file.parts[0] not in ("src", "include"):
            return None
        return self.layers.get(file.parts[2].removesuffix(".h"))

    def find(self, file: Path, name: str) -> Path | None:
        """One of the project's own files, wherever a compiler might be told to look."""
        for place in (file.parent, Path("include"), Path("src")):
            if (self.root / place / name).is_file():
                return self.relative(self.root / place / name)
        return None


def check_includes(tree: Tree) -> Iterator[str]:
    headers_used: dict[Path, set[Path]] = {}
    shared: set[Path] = set()
    for file in tree.files:
        layer = tree.layer_of(file)
        if not layer:
            yield f"{file}: is in no layer; add its folder to the table in src/meson.build"
            continue
        headers_used[file] = set()
        for operand in INCLUDE.findall((tree.root / file).read_text()):
            named = re.match(r'[<"]([^>"]+)[>"]', operand)
            header = tree.find(file, named[1]) if named else None
            owner = tree.layer_of(header) if header else None
            if not named:
                yield f"{file}: includes {operand}; name the header itself"
            elif not header:
                if layer.in_core and not CORE_HEADERS.fullmatch(named[1]):
                    yield f"{file}: the core may not include {named[1]}"
            elif not owner or not layer.allows(owner):
                yield f"{file}: {layer.name} may not include {header}"
            elif header.parts[0] == "src" and (owner != layer or file.parts[0] == "include"):
                yield f"{file}: {header} is private to the sources of {owner.name}"
            else:
                headers_used[file].add(header)
                shared |= {header} if owner != layer else set()

    while more := set().union(*(headers_used.get(each, ()) for each in shared)) - shared:
        shared |= more
    for file in headers_used:
        if file.parts[0] == "include" and file not in shared:
            yield f"{file}: no other layer includes it; move it beside its sources"


def check_formats(tree: Tree) -> Iterator[str]:
    for file in tree.files:
        for literal in re.findall(r'"(?:[^"\\\n]|\\.)*"', (tree.root / file).read_text()):
            if PRINTS_A_FRACTION.search(literal):
                yield f"{file}: {literal} follows the locale; use util/decimal.h"


def read_symbols(tree: Tree, build: Path) -> dict[Path, dict[str, str]]:
    """For each source file that was compiled, nm's letter for each of its external names."""
    symbols: dict[Path, dict[str, str]] = {}
    for command in json.loads((build / "compile_commands.json").read_text()):
        file = tree.relative(build / command["file"])
        if tree.layer_of(file):
            listing = subprocess.check_output(["nm", "-gP", build / command["output"]], text=True)
            for name, kind, *_ in map(str.split, listing.splitlines()):
                symbols.setdefault(file, {})[name] = kind
    return symbols


def check_calls(tree: Tree, symbols: dict[Path, dict[str, str]]) -> Iterator[str]:
    homes = {
        name: file for file in symbols for name, kind in symbols[file].items() if kind not in "Uwv"
    }
    calls: dict[Path, set[Path]] = {file: set() for file in symbols}
    for file in symbols:
        layer = tree.layer_of(file)
        assert layer
        for name in (name for name, kind in symbols[file].items() if kind in "Uwv"):
            plain = re.sub(r"^__(?:isoc\d+_(\w+)|(\w+)_chk)$", r"\1\2", name)
            if name in homes:
                owner = tree.layer_of(homes[name])
                assert owner
                if not layer.allows(owner):
                    yield f"{file}: {layer.name} may not use {name}, of {owner.name}"
                if symbols[homes[name]][name] == "T":
                    calls[file].add(homes[name])
            elif FOLLOWS_THE_LOCALE.fullmatch(plain):
                yield f"{file}: {plain} follows the locale"
            elif layer.in_core and not (
                CORE_CALLS.fullmatch(plain) or COMPILERS_OWN.fullmatch(name)
            ):
                yield f"{file}: the core may not call {plain}"
    try:
        graphlib.TopologicalSorter(calls).prepare()
    except graphlib.CycleError as error:
        yield "these call each other in a circle: " + ", ".join(map(str, error.args[1][1:]))


def main(root: str, build: str, *table: str) -> int:
    tree = Tree(Path(root), list(table))
    symbols = read_symbols(tree, Path(build))
    breaches = [*check_includes(tree), *check_formats(tree), *check_calls(tree, symbols)]
    if not symbols:
        breaches.append(f"{build} has no object files to look into")
    print(*breaches, f"{len(tree.files)} files, {len(breaches)} breaches", sep="\n")
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
