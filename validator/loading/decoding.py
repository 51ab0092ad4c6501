"""Reading a file's bytes as text."""

import codecs
from pathlib import Path

from ...core import limits
from ...core.codes import LIMIT_EXCEEDED
from ...core.diagnostics import Place, Report
from ..codes import GUESSED_ENCODING, UNREADABLE_FILE

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: Path, asked_at: Place, report: Report) -> bytes | None:
    try:
        if not path.is_file():
            report.add(UNREADABLE_FILE, asked_at, f"There is no file {path}.", "Correct the path.")
            return None
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as problem:
        report.add(UNREADABLE_FILE, asked_at, f"Cannot read {path}: {problem}.", "Check its name and permissions.")
        return None
    if len(data) > limits.FILE_BYTES:
        message = f"{path} is larger than the limit of {limits.FILE_BYTES // 2**20} MB for a file."
        report.add(LIMIT_EXCEEDED, asked_at, message, "Split it into smaller files.")
        return None
    return data


def decode(data: bytes, file: str, report: Report) -> str | None:
    """The text, with every line ending in a line feed."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        guess = from_bytes(data, cp_isolation=["cp1252", "cp1251"]).best()
        if guess is None:
            report.add(UNREADABLE_FILE, Place(file), "This file is not text.", "Save it as UTF-8.")
            return None
        message = f"This file is not UTF-8; it was read as {guess.encoding}."
        report.add(GUESSED_ENCODING, Place(file), message, "Check its accented letters, or save it as UTF-8.")
        text = str(guess)
    return text.replace("\r\n", "\n").replace("\r", "\n")
