"""The check of the layers passes a small clean tree, and names each way of spoiling it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

TABLE = ["core/low=", "core/high=low", "host/os=low"]
LOW, HIGH, OS = "src/core/low/low.c", "src/core/high/high.c", "src/host/os/os.c"
CLEAN = {
    "include/catchcourt/low/low.h": "int low(void);\n",
    "src/core/low/secret.h": "",
    "src/core/high/high.h": "",
    LOW: '#include "secret.h"\n#include <stdio.h>\nint low(void) { return 1; }\n',
    HIGH: "#include <catchcourt/low/low.h>\nint high(void) { return low(); }\n",
    OS: '#include <stdio.h>\n#include <time.h>\nvoid *os(void) { return fopen("x", "r"); }\n',
}


def check(root, more):
    commands = []
    for name in CLEAN | more:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(CLEAN.get(name, "") + more.get(name, "") + "\n")
    for name in (name for name in CLEAN | more if name.endswith(".c")):
        subprocess.run(["cc", "-Iinclude", "-c", name, "-o", name + ".o"], cwd=root, check=True)
        commands.append({"file": name, "output": name + ".o"})
    (root / "compile_commands.json").write_text(json.dumps(commands))
    return subprocess.run(
        [sys.executable, Path(__file__).with_name("check.py"), root, root, *TABLE],
        capture_output=True,
        text=True,
    )


def test_a_clean_tree_passes(tmp_path):
    result = check(tmp_path, {})
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    "more, complaint",
    [
        ({LOW: '#include "../high/high.h"'}, "low may not include src/core/high/high.h"),
        ({HIGH: ' # include "../low/secret.h"'}, "secret.h is private"),
        ({LOW: "#define NAME <time.h>\n#include NAME"}, "name the header itself"),
        ({LOW: "#include <pthread.h>"}, "the core may not include pthread.h"),
        ({LOW: 'void *f(void) { return fopen("x", "r"); }'}, "the core may not call fopen"),
        ({LOW: "long time(long *); long f(void) { return time(0); }"}, "may not call time"),
        ({HIGH: "void *os(void); void *f(void) { return os(); }"}, "high may not use os"),
        ({OS: "#include <stdlib.h>\ndouble f(char *s) { return strtod(s, 0); }"}, "strtod follows"),
        ({OS: 'void f(void) { printf("%.1f", 1.5); }'}, "use util/decimal.h"),
        ({"include/catchcourt/high/lonely.h": ""}, "lonely.h: no other layer includes it"),
        ({"src/core/stray/stray.c": "int stray;"}, "stray.c: is in no layer"),
        (
            {
                LOW: "int g(void); int f(void) { return g(); }",
                "src/core/low/g.c": "int low(void); int g(void) { return low(); }",
            },
            "in a circle",
        ),
    ],
)
def test_a_breach_is_named(tmp_path, more, complaint):
    result = check(tmp_path, more)
    assert result.returncode == 1 and complaint in result.stdout, result.stdout + result.stderr
