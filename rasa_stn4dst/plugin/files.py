"""A Rasa project on disk, read outside `rasa train`."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import structlog
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException

from rasa_stn4dst.core.errors import DataError
from rasa_stn4dst.plugin.importer import Importer
from rasa_stn4dst.plugin.nlu import annotated_entities
from rasa_stn4dst.plugin.options import Options, base_language
from rasa_stn4dst.plugin.plan import Plan, make_plan
from rasa_stn4dst.plugin.private import owners_domain


class ProjectFiles:
    """Rasa's default places, under `root`, unless others are given."""

    def __init__(
        self,
        root: Path = Path(),
        config: Path | None = None,
        domain: Path | None = None,
        data: Path | None = None,
    ) -> None:
        self.root, self.config = root, config or root / "config.yml"
        places = (root / "domain.yml", root / "domain.yaml", root / "domain")
        self.domain = domain or next((place for place in places if place.exists()), places[0])
        data = data or root / "data"
        for path in (self.config, self.domain):
            if not path.exists():
                raise DataError(f"{path} does not exist. Is {root.resolve()} a Rasa project?")
        with reading_with_rasa():
            Domain.load(self.domain)  # an importer only warns of a broken domain
            self.importer = Importer(
                str(self.config), str(self.domain), [str(data)] * data.exists()
            )
        self.options = self.importer.options or Options()

    def plan(self) -> Plan:
        """What the filler may do here, whether or not the config has it yet."""
        with reading_with_rasa():
            annotated = annotated_entities(self.importer.get_nlu_data())
            return make_plan(self.owners_domain(), annotated, self.options)

    def owners_domain(self) -> dict[str, Any]:
        with reading_with_rasa():
            return owners_domain(self.importer.get_domain().as_dict())

    @property
    def language(self) -> str:
        return base_language(self.importer.get_config().get("language"))


@contextmanager
def reading_with_rasa() -> Iterator[None]:
    """Rasa's errors as ours, and without the chatter that its own command line filters out."""
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except RasaException as error:
        raise DataError(str(error)) from error
