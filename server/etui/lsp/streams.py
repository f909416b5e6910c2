"""The server's own copies of standard input and output."""

import io
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO


def own_streams() -> tuple[BinaryIO, BinaryIO]:
    """Workers get the null device. On Windows, one that shares a pipe with a blocked read hangs."""
    messages_in, messages_out = os.fdopen(os.dup(0), "rb"), _Outlet(io.FileIO(os.dup(1), "wb"))
    with Path(os.devnull).open("r+b") as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(nothing.fileno(), 1)
    return messages_in, messages_out


class _Outlet(io.BufferedWriter):
    """Once the editor has gone, what is still on its way to it is of no use."""

    def write(self, data: Any) -> int:
        with suppress(OSError, ValueError):
            super().write(data)
        return len(data)

    def flush(self) -> None:
        with suppress(OSError, ValueError):
            super().flush()

    def close(self) -> None:
        with suppress(OSError):
            super().close()
