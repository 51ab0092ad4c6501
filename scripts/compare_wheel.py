"""Fail unless a wheel holds exactly the product's files: compare_wheel.py SOURCE WHEEL."""

import sys
import zipfile
from pathlib import Path

NOT_SHIPPED = {"tests", "docs", "examples", "benchmarks", "scripts", "output", "cardwright.egg-info"}


def main(source: Path, wheel: Path) -> int:
    files = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
    wanted = {
        path.as_posix()
        for path in files
        if path.parts[0] not in NOT_SHIPPED
        and not path.parts[0].startswith(".")
        and (len(path.parts) > 1 or path.name in ("__init__.py", "py.typed"))
    }
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name.removeprefix("cardwright/") for name in archive.namelist() if name.startswith("cardwright/")}
    for name in sorted(wanted - shipped):
        print(f"The wheel lacks {name}: list its folder in pyproject.toml.")
    for name in sorted(shipped - wanted):
        print(f"The wheel should not hold {name}.")
    return int(wanted != shipped)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
