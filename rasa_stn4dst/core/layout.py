"""The model's input, [CLS] dialogue, slot memory, appendix (section 3.1 of the paper).

Training, evaluation and serving all lay a turn out here.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from rasa_stn4dst.core.appendix import CLEAR_WORD, NO_PREFERENCE_WORD, appendix_values, is_special
from rasa_stn4dst.core.cues import Cues, Lexicon
from rasa_stn4dst.core.model_input import (
    N_HINT_TOKENS,
    PAPER_FEATURES,
    Feature,
    ModelInput,
    Passage,
    PlacedWord,
)
from rasa_stn4dst.core.passages import Content, read_content
from rasa_stn4dst.core.schema import Schema, Slot
from rasa_stn4dst.core.state import NO_PREFERENCE, Situation, is_empty
from rasa_stn4dst.core.values import as_text
from rasa_stn4dst.core.words import Vocabulary

MAX_POSITIONS = 510
MAX_ENTRY_TOKENS = 12  # of a name or value as the model reads it; a copy takes the whole value
MAX_SOURCES = 24
_TYPE_FEATURES = {
    "text": 0,
    "float": Feature.FLOAT,
    "bool": Feature.BOOL,
    "categorical": Feature.CATEGORICAL,
    "list": Feature.LIST,
}

Tokens = list[tuple[int, int]]  # (id, feature bits)


class LayoutSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    history: int = 0  # the paper's l
    max_tokens: int = 256  # history is dropped, oldest first, to stay within it
    slots_per_pass: int = 16
    # Off: the paper's input to the letter. On: tokens carry cues, the appendix has more values,
    # and cues stand in for the tokens "-", [NULL] and [APPD], which shortens the input by a third.
    enriched: bool = True


class Layout:
    def __init__(self, schema: Schema, vocabulary: Vocabulary, settings: LayoutSettings) -> None:
        self.schema, self.vocabulary, self.settings = schema, vocabulary, settings
        self._lexicon = Lexicon(schema)
        self._hints = {slot.name: self._hint_ids(slot) for slot in schema.slots}
        self._values = {s.name: appendix_values(s, settings.enriched) for s in schema.slots}

    def passes(self, turn: Situation, only: Collection[str] | None = None) -> list[ModelInput]:
        """As many inputs as it takes to give each slot (or each in `only`) its pointer."""
        content = read_content(turn, self.vocabulary, self.settings.history)
        cues = Cues(turn, content, self._lexicon)
        wanted = [slot for slot in self.schema.slots if only is None or slot.name in only]
        # The asked slot is in every pass, or other slots would claim a bare answer.
        sources = [slot for slot in self.schema.slots if slot.name == turn.asked]
        sources += [s for s in self.schema.slots if not is_empty(turn.state.get(s.name))]
        entries = {slot.name: self._entry(slot, turn, cues) for slot in [*wanted, *sources]}
        room = MAX_POSITIONS - content.n_current_tokens - 4

        inputs = []
        for batch in self._batches(wanted, entries, cues, room * 3 // 4):
            appendix = self._appendix(batch, cues)
            memory = {slot.name: entries[slot.name] for slot in batch}
            used = sum(map(len, [*memory.values(), *(tokens for _, tokens in appendix)]))
            for name in (slot.name for slot in sources):
                fits = used + len(entries[name]) <= room
                if fits and name not in memory and len(memory) < len(batch) + MAX_SOURCES:
                    memory[name] = entries[name]
                    used += len(entries[name])
            shown = content.within(min(self.settings.max_tokens, MAX_POSITIONS) - used - 4)
            inputs.append(self._assemble(turn, shown, cues, batch, memory, appendix))
        return inputs

    def _batches(
        self, slots: list[Slot], entries: dict[str, Tokens], cues: Cues, room: int
    ) -> Iterator[list[Slot]]:
        n_passes = -(-len(slots) // self.settings.slots_per_pass)
        batch: list[Slot] = []
        used = 0
        for slot in slots:
            closed = self._appendix([slot], cues) if slot.type == "categorical" else []
            size = len(entries[slot.name]) + sum(len(tokens) for _, tokens in closed)
            if batch and (len(batch) * n_passes >= len(slots) or used + size > room):
                yield batch
                batch, used = [], 0
            batch.append(slot)
            used += size
        if batch:
            yield batch

    def _entry(self, slot: Slot, turn: Situation, cues: Cues) -> Tokens:
        """[SLOT] name - value"""
        value, marker_id = turn.state.get(slot.name), self.vocabulary.cls_id
        name_ids = self._ids(slot.words)
        value_ids = () if is_empty(value) else self._ids(self._value_words(value))
        if not self.settings.enriched:
            dash = [(token, 0) for token in self._ids("-")]
            shown = [(token, 0) for token in value_ids] or [(marker_id, Feature.NULL)]
            return [(marker_id, Feature.SLOT), *((token, 0) for token in name_ids), *dash, *shown]
        asked = Feature.ASKED if slot.name == turn.asked else 0
        marker = Feature.SLOT | _TYPE_FEATURES[slot.type] | cues.of_slot(slot, name_ids, value)
        marker |= Feature.FREE_TEXT * slot.free_text | Feature.NULL * is_empty(value)
        return [
            (marker_id, marker | asked),
            *((token, Feature.SLOT_NAME | cues.of_token(token) | asked) for token in name_ids),
            *((token, Feature.SLOT_VALUE | cues.of_token(token) | asked) for token in value_ids),
        ]

    def _appendix(self, slots: Iterable[Slot], cues: Cues) -> list[tuple[Any, Tokens]]:
        """[APPD] value, for each value that one of these slots can take without a span."""
        values = {key: value for slot in slots for key, value in self._values[slot.name].items()}
        entries = []
        for value in values.values():
            ids = self._ids(self._value_words(value))[:4] or (self.vocabulary.unknown_id,)
            if self.settings.enriched:
                kind = Feature.SPECIAL_VALUE if is_special(value) else Feature.APPENDIX_VALUE
                tokens = [(token, kind | cues.of_value(value)) for token in ids]
                tokens[0] = (ids[0], tokens[0][1] | Feature.APPD)
            else:
                tokens = [(self.vocabulary.cls_id, Feature.APPD), *((token, 0) for token in ids)]
            entries.append((value, tokens))
        return entries

    def _assemble(
        self,
        turn: Situation,
        content: Content,
        cues: Cues,
        slots: list[Slot],
        memory: dict[str, Tokens],
        appendix: list[tuple[Any, Tokens]],
    ) -> ModelInput:
        tokens, words, n_history_tokens = self._dialogue(content, cues, memory)
        slot_at, value_at = {}, {}
        for name, entry in memory.items():
            slot_at[len(tokens)] = name
            tokens += entry
        for value, entry in appendix:
            value_at[len(tokens)] = value
            tokens += entry
        token_ids, bits = np.array(tokens, dtype=np.int64).T.copy()
        if not self.settings.enriched:
            bits &= PAPER_FEATURES
        model_input = ModelInput(
            token_ids=token_ids,
            segment_ids=(np.arange(len(tokens)) >= n_history_tokens).astype(np.int64),
            features=(bits[:, None] >> np.arange(len(Feature)) & 1).astype(np.float32),
            slot_positions=np.array(list(slot_at), dtype=np.int64),
            hint_ids=np.stack([self._hints[name] for name in memory]),
            allowed=np.ones((len(slots), len(tokens)), dtype=bool),
            slots=slots,
            passages=[Passage(part.speaker, part.text) for part in content.parts],
            words=words,
            memory=slot_at,
            appendix=value_at,
        )
        if self.settings.enriched:
            self._limit_pointers(model_input, turn)
        return model_input

    def _dialogue(
        self, content: Content, cues: Cues, memory: dict[str, Tokens]
    ) -> tuple[Tokens, list[PlacedWord], int]:
        """[CLS] history [SEP] bot ; user [SEP]"""
        separator, boundary = [(self.vocabulary.sep_id, 0)], [(self._ids(";")[0], 0)]
        remembered = {
            token for entry in memory.values() for token, bits in entry if bits & Feature.SLOT_VALUE
        }
        tokens: Tokens = [(self.vocabulary.cls_id, 0)]
        words, n_history_tokens = [], 0
        for index, part in enumerate(content.parts):
            if part.speaker == "bot":
                tokens += separator
                n_history_tokens = len(tokens)
            elif index % 2:
                tokens += boundary
            for word in part.words:
                placed = PlacedWord(len(tokens), len(word.token_ids), index, word.start, word.end)
                words.append(placed)
                bits = cues.of_word(part, word, remembered)
                tokens += [(token, bits) for token in word.token_ids]
        return tokens + separator, words, n_history_tokens

    def _limit_pointers(self, model_input: ModelInput, turn: Situation) -> None:
        """Only word starts, filled slots and the slot's own appendix values can be hit."""
        allowed = model_input.allowed
        allowed[:] = False
        filled = [
            at for at, name in model_input.memory.items() if not is_empty(turn.state.get(name))
        ]
        allowed[:, filled] = True
        word_starts = [word.position for word in model_input.words]
        keys = {at: repr(value) for at, value in model_input.appendix.items()}
        for row, slot in enumerate(model_input.slots):
            own_values = [at for at, key in keys.items() if key in self._values[slot.name]]
            spans = [] if slot.type == "bool" else word_starts
            allowed[row, [model_input.slot_positions[row], *own_values, *spans]] = True

    def _hint_ids(self, slot: Slot) -> Any:
        hints = np.full((2, N_HINT_TOKENS), -1, dtype=np.int64)
        texts = (f"{slot.words} {slot.description}", " ".join(slot.examples or slot.values[:12]))
        for row, text in enumerate(texts if self.settings.enriched else ()):
            ids = self.vocabulary.token_ids(text[:300])[:N_HINT_TOKENS]
            hints[row, : len(ids)] = ids
        return hints

    def _value_words(self, value: Any) -> str:
        if self.settings.enriched and (value is None or value == NO_PREFERENCE):
            return CLEAR_WORD if value is None else NO_PREFERENCE_WORD
        return as_text(value[:MAX_ENTRY_TOKENS] if isinstance(value, list) else value)

    def _ids(self, text: str) -> Sequence[int]:
        return self.vocabulary.token_ids(text[:100])[:MAX_ENTRY_TOKENS]
