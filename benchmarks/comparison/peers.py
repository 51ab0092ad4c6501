"""The other tools, in an environment of their own."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

REQUIREMENTS = ("protograf>=0.6,<0.7", "check-jsonschema>=0.30")
_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 13))"


def install(folder: Path, python: str | None) -> Path:
    """Returns the environment's interpreter. It is made only once."""
    interpreter, stamp = folder / "bin" / "python", folder / "requirements.txt"
    wanted = "\n".join(REQUIREMENTS)
    if not (interpreter.exists() and stamp.exists() and stamp.read_text() == wanted):
        print(f"Installing {' and '.join(REQUIREMENTS)} in {folder}", file=sys.stderr)
        subprocess.run([find_python(python), "-m", "venv", folder], check=True)
        subprocess.run([interpreter, "-m", "pip", "install", "--quiet", *REQUIREMENTS], check=True, stdout=sys.stderr)
        stamp.write_text(wanted)
    return interpreter


def versions(interpreter: Path) -> str:
    script = (
        "import platform; from importlib.metadata import version as v; "
        "print(f\"protograf {v('protograf')} and check-jsonschema {v('check-jsonschema')}\", "
        "'on Python', platform.python_version())"
    )
    return _output([str(interpreter), "-c", script])


def find_python(given: str | None) -> str:
    for candidate in [given] if given else _candidates():
        if (found := shutil.which(candidate)) and not _run([found, "-c", _NEW_ENOUGH]).returncode:
            return found
    raise SystemExit("protograf needs Python 3.13 or later. Name such an interpreter with --python.")


def _candidates() -> Iterator[str]:
    yield from (sys.executable, "python3.13", "python3.14", "python3")
    if shutil.which("uv"):
        yield _output(["uv", "python", "find", ">=3.13"])
    if shutil.which("pyenv"):
        yield from map(os.fspath, sorted(Path(_output(["pyenv", "root"])).glob("versions/3.1[3-9]*/bin/python")))


def _run(words: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(words, capture_output=True, text=True, check=False)


def _output(words: list[str]) -> str:
    return _run(words).stdout.strip()
