"""A process of the pool: reads chunks from standard input and writes their outcomes, until the pipe closes."""

import gc
import pickle
import sys
from contextlib import suppress

from .chunk import lay_out_chunk
from .library import weasyprint


def serve() -> None:
    chunks, outcomes = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # Nothing else may write to the pipe.
    weasyprint()
    gc.freeze()
    outcomes.write(b"!")
    outcomes.flush()
    with suppress(EOFError):
        while True:
            pickle.dump(lay_out_chunk(pickle.load(chunks)), outcomes)
            outcomes.flush()


if __name__ == "__main__":
    serve()
