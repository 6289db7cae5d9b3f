"""Writing logged conversations as dialogue files, a few at a time, for a person to review."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from rasa_stn4dst.core.errors import DataError, SettingsError
from rasa_stn4dst.core.files import replacing
from rasa_stn4dst.plugin.stores import Event
from rasa_stn4dst.review.history import logged_turns
from rasa_stn4dst.review.labelling import Labeller
from stn4dst_training.corpora.dialogue_files import WrittenDialogue, dialogues_yaml

REVIEW_FIRST, THE_REST = "1-review-first", "2-the-rest"
_PER_FILE = 100


def import_conversations(
    conversations: Iterable[list[Event]], labeller: Labeller, out: Path
) -> Counter[str]:
    """How many dialogues went into each group of files."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise SettingsError(f"{out} is not empty, and may hold your reviews. Give another --out.")
    counts: Counter[str] = Counter()
    waiting: dict[str, list[WrittenDialogue]] = {REVIEW_FIRST: [], THE_REST: []}
    with replacing(out) as folder:
        folder.mkdir()

        def flush(group: str) -> None:
            if waiting[group]:
                path = folder / f"{group}-{-(-counts[group] // _PER_FILE):04}.yml"
                path.write_text(dialogues_yaml(waiting[group]), "utf-8", "replace")
                waiting[group].clear()

        for number, events in enumerate(conversations, 1):
            turns, needs_review = labeller.label(list(logged_turns(events)))
            if turns:
                group = REVIEW_FIRST if needs_review else THE_REST
                # A sender's id is often a phone number, so it stays out of the files.
                waiting[group].append(WrittenDialogue(name=f"conversation {number}", turns=turns))
                counts[group] += 1
                if len(waiting[group]) == _PER_FILE:
                    flush(group)
        for group in waiting:
            flush(group)
        if not counts:
            raise DataError("No conversation has a message that a user typed.")
    return counts
