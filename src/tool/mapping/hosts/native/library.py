"""Builds a project in C or C++ as a library, and notes what is in it.

The arguments are a compiler with its flags, `--`, and the files. One that wants a header which is
not here, such as that of a window, is left out.
"""

from __future__ import annotations

import os
import pickle
import platform
import subprocess
import sys
from pathlib import Path

from symbols import Reader

HERE = Path(__file__).parent
LIBRARY, SYMBOLS = HERE / "program.so", HERE / "program.symbols"
# A project may use a small function only from a file that is left out.
COMPILE = ["-c", "-g", "-fPIC", "-fkeep-inline-functions", "-Dmain=gamespec_main"]
LINK = ["c++", "-w", "-shared", "-fPIC", "-Wl,-Bsymbolic,--wrap=__cxa_throw,-z,lazy"]
ENGLISH = {**os.environ, "LANGUAGE": "C"}


def build(compiler: list[str], files: list[str]) -> None:
    objects = []
    for at, file in enumerate(files):
        made = HERE / f"{at}.o"
        done = subprocess.run(
            [*compiler, *COMPILE, file, "-o", made], capture_output=True, env=ENGLISH, check=False
        )
        if done.returncode == 0:
            objects.append(made)
        elif b"No such file" not in done.stderr:
            sys.exit(done.stderr.decode(errors="replace"))
    if subprocess.call([*LINK, HERE / "guard.cpp", *objects, "-o", LIBRARY]):
        sys.exit(1)
    dump = subprocess.check_output(["readelf", "--debug-dump=info", LIBRARY], env=ENGLISH)
    program = Reader(dump.decode(errors="replace").splitlines()).program()
    SYMBOLS.write_bytes(pickle.dumps(program))


if __name__ == "__main__":
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        sys.exit("error: functions in C and C++ can only be called on Linux for x86-64")
    sys.setrecursionlimit(10_000)
    split = sys.argv.index("--")
    build(sys.argv[1:split], sys.argv[split + 1 :])
