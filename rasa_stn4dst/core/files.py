"""Writing files and folders so that a failure never leaves half of one."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(destination: Path) -> Iterator[Path]:
    """Yield a path to write a file or folder at. It takes `destination`'s place on success."""
    destination = destination.resolve()  # write through a link, not over it
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".stn4dst-") as scratch:
        staged = Path(scratch, "new")
        yield staged
        if destination.exists():
            shutil.copymode(destination, staged)
        if not (staged.is_dir() and destination.is_dir()):
            staged.replace(destination)
            return
        earlier = destination.rename(Path(scratch, "earlier"))
        try:
            staged.rename(destination)
        except BaseException:
            earlier.rename(destination)
            raise


def write_text(destination: Path, text: str) -> None:
    with replacing(destination) as staged:
        staged.write_bytes(text.encode("utf-8"))
