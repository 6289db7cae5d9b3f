"""Keeps the last good model when writing the next one fails."""

from functools import wraps
from pathlib import Path
from typing import Any

from rasa.engine.storage.local_model_storage import LocalModelStorage

from rasa_stn4dst.core.files import replacing
from rasa_stn4dst.plugin.options import as_rasa_errors


def write_archives_whole() -> None:
    """Rasa writes in place, so a kill or a full disk leaves half an archive as the newest model."""
    in_place = LocalModelStorage.create_model_package
    if hasattr(in_place, "__wrapped__"):
        return

    @wraps(in_place)
    def create(storage: LocalModelStorage, model_archive_path: str | Path, *rest: Any) -> Any:
        with as_rasa_errors(), replacing(Path(model_archive_path)) as staged:
            return in_place(storage, staged, *rest)

    LocalModelStorage.create_model_package = create
