import pytest
from ruamel.yaml import YAML

from rasa_stn4dst import Stn4dstError
from rasa_stn4dst.review.config_edit import with_plugin
from tests.bots import copy_project, inside
from tests.toys import FIXTURES, stn4dst

STOCK = """\
# Our bot
language: en   # for now

pipeline:
- name: WhitespaceTokenizer
- name: DIETClassifier
  epochs: 100  # enough

# How it answers
policies:
- name: RulePolicy
"""


@pytest.mark.parametrize(
    "text",
    [
        STOCK,
        "\ufeff" + STOCK.replace("\n", "\r\n"),
        STOCK.replace("\n- ", "\n    - ").replace("  epochs", "      epochs").rstrip(),
        "pipeline: null\n# - name: WhitespaceTokenizer\npolicies:\n",
        "language: en\n",
        "importers:\n- name: my.Importer\npipeline: []\n",
    ],
)
def test_the_edit_only_adds_lines_and_a_second_one_changes_nothing(text):
    edited = with_plugin(text)
    config = YAML(typ="safe").load(edited)
    assert config["pipeline"][-1] == {"name": "rasa_stn4dst.SlotFiller"}
    assert config["importers"][-1] == {"name": "rasa_stn4dst.Importer"}
    remaining = iter(edited.splitlines())
    assert all(line in remaining for line in text.splitlines() if not line.startswith("pipeline"))
    assert ("\r\n" in edited) == ("\r\n" in text)
    assert with_plugin(edited) == edited


def test_the_stock_importer_is_replaced():
    edited = with_plugin('importers:\n  - name: "MultiProjectImporter"  # two teams\n' + STOCK)
    assert edited.startswith('importers:\n  - name: "rasa_stn4dst.Importer"  # two teams\n')


def test_a_layout_that_cannot_be_edited_is_refused():
    with pytest.raises(Stn4dstError, match="by hand"):
        with_plugin("pipeline: [{name: WhitespaceTokenizer}]\n")


def test_init_lists_the_slots_and_a_dry_run_writes_nothing(tmp_path, capsys):
    project = copy_project(FIXTURES / "shop", tmp_path / "bot")
    (config := project / "config.yml").write_text(STOCK)
    with inside(project):
        code, output, _ = stn4dst(capsys, "init", "--dry-run")
        assert (code, config.read_text()) == (0, STOCK)
        rows = {line.split()[1]: line for line in output.splitlines() if line.startswith("│")}
        assert (
            "when origin is asked" in rows["origin"]
            and "any question of ship_form" in rows["origin"]
        )
        assert "never" in rows["balance"] and "only by custom" in rows["balance"]
        stn4dst(capsys, "init")
        assert config.read_text() == with_plugin(STOCK)
        assert "already has" in stn4dst(capsys, "init")[1]


def test_init_outside_a_project(tmp_path, capsys):
    with inside(tmp_path):
        code, _, errors = stn4dst(capsys, "init")
    assert (code, "config.yml does not exist" in errors) == (1, True)
