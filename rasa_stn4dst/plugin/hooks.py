"""Changes to Rasa's graphs and action calls, through its plugin hooks."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Any

import pluggy
from rasa.engine.graph import SchemaNode
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.plugin import plugin_manager

from rasa_stn4dst.core.errors import SettingsError
from rasa_stn4dst.plugin.archive import write_archives_whole
from rasa_stn4dst.plugin.component import SlotFiller
from rasa_stn4dst.plugin.options import IMPORTER_NAME, as_rasa_errors
from rasa_stn4dst.plugin.private import owners_domain, owners_event, owners_parse_data

_hook = pluggy.HookimplMarker("rasa")
# Rasa reads the parsed message from the node of this name.
LAST_NLU_NODE = "run_RegexMessageHandler"
_REPLACED_IMPORTERS = ("RasaFileImporter", "MultiProjectImporter")


def register(filler_class: type) -> None:
    kind = DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR
    DefaultV1Recipe.register(kind, is_trainable=True)(filler_class)
    plugin_manager().register(_Hooks())


class _Hooks:
    """Rasa calls the graph hooks twice: before the NLU nodes exist, and again before Core's."""

    @_hook
    def modify_default_recipe_graph_train_nodes(
        self, train_config: dict[str, Any], train_nodes: dict[str, SchemaNode]
    ) -> None:
        for name in _filler_nodes(train_nodes):
            with as_rasa_errors():
                _check_importers(train_config)
            write_archives_whole()
            train_nodes[name].needs = {
                "training_data": "nlu_training_data_provider",
                "domain": "domain_provider",
                "story_graph": "story_graph_provider",
            }

    @_hook
    def modify_default_recipe_graph_predict_nodes(
        self, predict_nodes: dict[str, SchemaNode]
    ) -> None:
        """Move the filler to the very end, where it sees the final intent and buttons' payloads."""
        for name in _filler_nodes(predict_nodes):
            filler = predict_nodes.pop(name)
            for node in predict_nodes.values():
                if node.needs.get("messages") == name:
                    node.needs["messages"] = filler.needs["messages"]
            predict_nodes["unpack_payload"] = predict_nodes[LAST_NLU_NODE]
            needs = filler.needs | {"messages": "unpack_payload"}
            predict_nodes[LAST_NLU_NODE] = replace(filler, needs=needs)

    @_hook
    def prefix_stripping_for_custom_actions(self, json_body: dict[str, Any]) -> dict[str, Any]:
        """An action server sees nothing private."""
        tracker = dict(json_body["tracker"])
        tracker["events"] = [owners_event(event) for event in tracker.get("events") or []]
        if tracker.get("latest_message"):
            tracker["latest_message"] = owners_parse_data(tracker["latest_message"])
        if (loop := tracker.get("active_loop") or {}).get("trigger_message"):
            tracker["active_loop"] = loop | {
                "trigger_message": owners_parse_data(loop["trigger_message"])
            }
        domain = {"domain": owners_domain(json_body["domain"])} if "domain" in json_body else {}
        return json_body | {"tracker": tracker} | domain


def _filler_nodes(nodes: dict[str, SchemaNode]) -> list[str]:
    return [name for name, node in nodes.items() if issubclass(node.uses, SlotFiller)]


def _check_importers(config: dict[str, Any]) -> None:
    """Rasa only logs an importer that it cannot find, and the filler could then write nothing."""
    names = [str(importer.get("name")) for importer in config.get("importers") or []]
    lines = f"\n\nimporters:\n  - name: {IMPORTER_NAME}\n"
    if IMPORTER_NAME not in names:
        near = get_close_matches(IMPORTER_NAME, names, n=1, cutoff=0.75)
        instead = f" in place of '{near[0]}'" if near else ""
        raise SettingsError(
            f"The slot filler needs its importer. Put this in config.yml{instead}:{lines}"
        )
    for name in names:
        if name.rpartition(".")[2] in _REPLACED_IMPORTERS or names.count(IMPORTER_NAME) > 1:
            raise SettingsError(
                f"Listing '{name}' as well reads the project twice. List only:{lines}"
            )
