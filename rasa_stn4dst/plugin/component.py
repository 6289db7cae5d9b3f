"""The graph component that Rasa trains, stores, loads and calls."""

import logging
import shutil
from pathlib import Path
from typing import Any

import msgspec
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import LoopInterrupted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_stn4dst.core.documents import read_json
from rasa_stn4dst.core.errors import MessageTooLongError
from rasa_stn4dst.core.tracker import Tracker
from rasa_stn4dst.core.values import same_value
from rasa_stn4dst.plugin.arbiter import Verdict, leave_to_stock
from rasa_stn4dst.plugin.conversation import RasaTurn, read_turn
from rasa_stn4dst.plugin.filler import Filler
from rasa_stn4dst.plugin.interactive import keep_exports_clean
from rasa_stn4dst.plugin.options import DEFAULT_EPOCHS, as_rasa_errors, parse_options
from rasa_stn4dst.plugin.plan import Plan
from rasa_stn4dst.plugin.private import REPORT_KEY

logger = logging.getLogger("rasa.stn4dst")  # under "rasa", so that --debug shows it

PLAN_FILE, MODEL_FOLDER = "plan.json", "model"
# The dimensions whose values Duckling rewrites.
_NORMALISED = (
    "time",
    "duration",
    "amount-of-money",
    "number",
    "ordinal",
    "distance",
    "quantity",
    "temperature",
    "volume",
)


class SlotFiller(GraphComponent):  # type: ignore[misc]
    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        with as_rasa_errors():
            self._options = parse_options(config)
        self._storage, self._resource = storage, resource
        self.language = "en"
        self._is_finetuning = False
        self.filler: Filler | None = None  # None in a model without slots to fill

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"epochs": DEFAULT_EPOCHS}  # `--finetune` scales a key of this name

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        from rasa_stn4dst.plugin.training import outside_inputs

        # Rasa asks again for a node that it restores, and passes the cached output as its config.
        if isinstance(config.get("output"), Resource):
            return ""
        with as_rasa_errors():
            return outside_inputs(parse_options(config))

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SlotFiller":
        component = cls(config, model_storage, resource)
        provider = execution_context.graph_schema.nodes.get("nlu_training_data_provider")
        component.language = (provider and provider.config.get("language")) or "en"
        component._is_finetuning = execution_context.is_finetuning
        return component

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "SlotFiller":
        component = cls.create(config, model_storage, resource, execution_context)
        if not execution_context.is_finetuning:
            with as_rasa_errors(), model_storage.read_from(resource) as folder:
                component._read(folder, _normalised_entities(execution_context))
            keep_exports_clean()
        return component

    def train(
        self,
        training_data: TrainingData,
        *,
        domain: Domain | None = None,
        story_graph: StoryGraph | None = None,
    ) -> Resource:
        """`hooks` wires the last two where the graph has them: `rasa train nlu` has neither."""
        from rasa_stn4dst.plugin.training import train_filler

        with as_rasa_errors(), self._storage.write_to(self._resource) as folder:
            if domain is None or story_graph is None:
                logger.info("The slot filler is idle in an NLU-only model: it has no slots.")
                (folder / PLAN_FILE).write_text("null")
                return self._resource
            earlier = folder / MODEL_FOLDER
            start = earlier if self._is_finetuning and earlier.is_dir() else None
            plan, trained = train_filler(
                domain, training_data, story_graph, self.language, self._options, start
            )
            shutil.rmtree(earlier, ignore_errors=True)
            shutil.copytree(trained, earlier)
            (folder / PLAN_FILE).write_bytes(msgspec.json.encode(plan))
        return self._resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages if self.filler else ():
            turn = read_turn(message, tracker)
            verdict = self._settle(turn)
            self._report(message, verdict)
            # Without a conversation (`/model/parse`, test stories) there are no slots to write.
            if tracker.events:
                _apply(verdict, message, tracker)
        return messages

    def _read(self, folder: Path, normalised: set[str]) -> None:
        if plan := read_json(folder / PLAN_FILE, Plan | None):  # type: ignore[arg-type]
            tracker = Tracker.load(folder / MODEL_FOLDER, threads=self._options.threads)
            if (write := self._options.threshold) is not None:
                thresholds = tracker.manifest.thresholds
                tracker.manifest.thresholds = msgspec.structs.replace(thresholds, write=write)
            self.filler = Filler(plan, tracker, normalised)

    def _settle(self, turn: RasaTurn) -> Verdict:
        assert self.filler is not None
        try:
            if turn.text.strip() and not turn.text.lstrip().startswith("/"):
                return self.filler.settle(turn)
        except MessageTooLongError as error:
            logger.debug("The turn is left to Rasa. %s", error)
        except Exception as error:  # an exception here would lose the user's message
            # Its text may quote the user, so only debug output has it.
            logger.error(
                "The slot filler failed (%s). The turn is left to Rasa.", type(error).__name__
            )
            logger.debug("The slot filler's error:", exc_info=error)
        return leave_to_stock(self.filler.plan, turn)

    def _report(self, message: Message, verdict: Verdict) -> None:
        """Record all but the slots that both the filler and stock Rasa leave alone."""
        reports = [
            r for r in verdict.reports if r.outcome != "kept" or not same_value(r.stock, r.old)
        ]
        for r in reports:
            notes = [r.source or "no change", f"confidence {r.confidence:.2f}"]
            notes += [f"by {r.barred_by}"] * bool(r.barred_by) + ["only observed"] * r.observed
            logger.debug(
                "Slot '%s' %s: %r -> %r (%s)", r.slot, r.outcome, r.old, r.new, ", ".join(notes)
            )
        message.set(REPORT_KEY, {"slots": msgspec.to_builtins(reports)}, add_to_output=True)


def _apply(verdict: Verdict, message: Message, tracker: DialogueStateTracker) -> None:
    message.set("entities", verdict.entities, add_to_output=True)
    if verdict.intent:
        written = (r.confidence for r in verdict.reports if r.outcome == "written")
        confidence = max(written, default=1.0)
        intent = {"name": verdict.intent, "confidence": confidence}
        ranking = message.get("intent_ranking") or []
        others = [
            other for other in ranking if other["name"] not in (verdict.intent, "nlu_fallback")
        ]
        message.set("intent", intent, add_to_output=True)
        message.set("intent_ranking", [intent, *others], add_to_output=True)
    for slot, value in verdict.direct.items():
        tracker.update(SlotSet(slot, value))
    if verdict.interrupt_form:
        tracker.update(LoopInterrupted(True))


def _normalised_entities(context: ExecutionContext) -> set[str]:
    return {
        dimension
        for node in context.graph_schema.nodes.values()
        if node.uses.__name__ == "DucklingEntityExtractor"
        for dimension in node.config.get("dimensions") or _NORMALISED
        if dimension in _NORMALISED
    }
