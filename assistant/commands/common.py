"""The kits that every game has: the KIT of each module in this folder."""

import importlib
import pkgutil

from assistant import commands
from assistant.commands.kit import Kit

# A recap and the running list follow this order. The rest come after, by name.
_FIRST = ("scenes", "characters", "tags", "threads", "tracks", "tables", "journal")


def _kits() -> tuple[Kit, ...]:
    names = [found.name for found in pkgutil.iter_modules(commands.__path__) if not found.ispkg]
    modules = (importlib.import_module(f"{commands.__name__}.{name}") for name in dict.fromkeys((*_FIRST, *names)))
    return tuple(module.KIT for module in modules if hasattr(module, "KIT"))


COMMON = _kits()
