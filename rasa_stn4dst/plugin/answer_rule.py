"""A rule for `answer_intent` outside a form, where no story of the owner's has one.

Without it Rasa's policies fall back on such a message, and the fallback undoes the change.
"""

from rasa.shared.core.events import ActiveLoop, UserUttered
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import StoryGraph

from rasa_stn4dst.plugin.private import ACKNOWLEDGEMENT

_NAME = "stn4dst: acknowledge a change outside a form"


def with_answer_rule(stories: StoryGraph, intent: str) -> StoryGraph:
    rule = {
        "rule": _NAME,
        "condition": [{"active_loop": None}],
        "steps": [{"intent": intent}, {"action": ACKNOWLEDGEMENT}],
    }
    steps = YAMLStoryReader().read_from_parsed_yaml({"version": "3.1", "rules": [rule]})
    return stories.merge(StoryGraph(steps))


def has_answer_rule(stories: StoryGraph) -> bool:
    return any(step.block_name == _NAME for step in stories.story_steps)


def is_handled(stories: StoryGraph, intent: str) -> bool:
    for step in stories.story_steps:
        in_form = False
        for event in step.events:
            if isinstance(event, ActiveLoop):
                in_form = event.name not in (None, "should_not_be_set")
            elif isinstance(event, UserUttered) and event.intent_name == intent and not in_form:
                return True
    return False
