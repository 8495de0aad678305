"""Where grammars, models and saved play live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_PACKAGED_GRAMMARS = _PACKAGE / "_grammars"


def home() -> Path:
    """The folder of all stored data. It may not exist yet."""
    if chosen := os.environ.get("TABLESIDE_HOME"):
        return Path(chosen).expanduser()
    return usual_home()


def usual_home() -> Path:
    """The data folder, were TABLESIDE_HOME not set."""
    import platformdirs

    return platformdirs.user_data_path("tableside", appauthor=False)


def checkout() -> Path | None:
    """The repository's top folder, unless this is an installed wheel."""
    return None if _PACKAGED_GRAMMARS.is_dir() else _PACKAGE.parent


def grammars() -> Path:
    top = checkout()
    return top / "grammars" if top else _PACKAGED_GRAMMARS
