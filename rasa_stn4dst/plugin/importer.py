"""Reads a project as Rasa does, and adds the mappings through which the filler writes."""

from functools import cached_property
from pathlib import Path
from typing import Any

import rasa.engine.recipes
from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.importers.multi_project import MultiProjectImporter
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.io import read_config_file

from rasa_stn4dst.plugin.answer_rule import is_handled, with_answer_rule
from rasa_stn4dst.plugin.nlu import annotated_entities
from rasa_stn4dst.plugin.options import Options, as_rasa_errors, filler_entry, parse_options
from rasa_stn4dst.plugin.plan import Plan, make_plan
from rasa_stn4dst.plugin.private import extend_domain, owners_domain


class Importer(TrainingDataImporter):  # type: ignore[misc]
    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: list[str] | str | None = None,
    ) -> None:
        self._files = RasaFileImporter(config_file, domain_path, training_data_paths)
        if self._files.get_config().get("imports"):
            self._files = MultiProjectImporter(config_file, domain_path, training_data_paths)
        with as_rasa_errors():
            entry = filler_entry(self._files.get_config())
            self.options: Options | None = None if entry is None else parse_options(entry)

    def get_config(self) -> dict[str, Any]:
        config: dict[str, Any] = self._files.get_config()
        if self.options and len(config["pipeline"]) == 1:
            # The filler was added to an empty pipeline, which stood for Rasa's default one.
            return config | {"pipeline": [*default_pipeline(), *config["pipeline"]]}
        return config

    def get_config_file_for_auto_config(self) -> str | None:
        path: str | None = self._files.get_config_file_for_auto_config()
        return path

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        stories = self._files.get_stories(exclusion_percentage)
        if self.plan and self.plan.answer_intent and self.plan.has_answer_rule:
            return with_answer_rule(stories, self.plan.answer_intent)
        return stories

    def get_conversation_tests(self) -> StoryGraph:
        return self._files.get_conversation_tests()

    def get_domain(self) -> Domain:
        if self.plan is None:
            return self._files.get_domain()
        return Domain.from_dict(extend_domain(self._owners_domain, self.plan))

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        data = self._files.get_nlu_data(language)
        # As keywords the answers would match nothing, and Rasa would drop each keyword within one.
        steps = self._files.get_config().get("pipeline") or []
        by_keyword = any("KeywordIntentClassifier" in step["name"] for step in steps)
        if self.options and self.plan and self.plan.answer_intent and not by_keyword:
            from rasa_stn4dst.plugin.answers import with_answers

            with as_rasa_errors():
                language = self._files.get_config().get("language") or "en"
                return with_answers(data, self._owners_domain, self.plan, self.options, language)
        return data

    @cached_property
    def plan(self) -> Plan | None:
        """None without the filler, and without a domain, as under `rasa train nlu`."""
        if self.options is None or not self._owners_domain.get("slots"):
            return None
        annotated = annotated_entities(self._files.get_nlu_data())
        with as_rasa_errors():
            plan = make_plan(self._owners_domain, annotated, self.options)
        policies = self._files.get_config().get("policies") or [
            {"name": "RulePolicy"}
        ]  # the default
        if plan.answer_intent and any("RulePolicy" in policy["name"] for policy in policies):
            plan.has_answer_rule = not is_handled(self._files.get_stories(), plan.answer_intent)
        return plan

    @cached_property
    def _owners_domain(self) -> dict[str, Any]:
        return owners_domain(self._files.get_domain().as_dict())


def default_pipeline() -> list[dict[str, Any]]:
    path = Path(rasa.engine.recipes.__file__).with_name("config_files") / "default_config.yml"
    pipeline: list[dict[str, Any]] = read_config_file(path)["pipeline"]
    return pipeline
