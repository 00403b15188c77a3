"""Progress on stderr: a bar in a terminal, a line elsewhere."""

import logging
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.progress import track


def steps[T](items: Sequence[T], description: str) -> Iterable[T]:
    console = Console(stderr=True)
    if console.is_terminal:
        return track(items, description, console=console)
    logging.getLogger("evigraph").info("%s (%d)", description, len(items))
    return items
