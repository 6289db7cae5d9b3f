"""Commands that an owner runs inside a Rasa project."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from rasa_stn4dst.core.console import console, progress_bar, results
from rasa_stn4dst.core.extras import require_extra
from rasa_stn4dst.core.files import write_text
from rasa_stn4dst.core.folder import MANIFEST

if TYPE_CHECKING:
    from rasa_stn4dst.review.chats import Chat

Config = Annotated[Path, Option("--config", "-c", help="The project's config.")]
DomainPath = Annotated[Path | None, Option("--domain", "-d", help="The domain file or folder.")]
Data = Annotated[Path | None, Option(help="The folder of NLU data and stories.")]
Model = Annotated[Path, Option("--model", "-m", help="A trained model, or a folder: its latest.")]
Endpoints = Annotated[Path, Option(help="The file that names the tracker store.")]
Exported = Annotated[Path | None, Argument(help="Exported trackers, in place of the store.")]


def init(
    config: Config = Path("config.yml"),
    domain: DomainPath = None,
    data: Data = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show the change, and write nothing.")
    ] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask.")] = False,
) -> None:
    """Add the slot filler to config.yml, and show what it may do with each slot."""
    require_extra("rasa")
    from difflib import unified_diff

    from rasa_stn4dst.plugin.files import ProjectFiles
    from rasa_stn4dst.review.config_edit import with_plugin
    from rasa_stn4dst.review.permissions import permissions_table

    plan = ProjectFiles(Path(), config, domain, data).plan()
    results.print(permissions_table(plan))
    plan.check_has_work()
    text = config.read_bytes().decode("utf-8")
    edited = with_plugin(text)
    if edited == text:
        results.print(f"{config} already has the slot filler.")
        return
    diff = unified_diff(
        text.splitlines(), edited.splitlines(), str(config), str(config), lineterm="", n=1
    )
    results.print("\n".join(diff))
    if not dry_run and (yes or not sys.stdin.isatty() or typer.confirm(f"Change {config}?", True)):
        write_text(config, edited)
        results.print(f"Changed {config}. Next: rasa train")


def test(
    paths: Annotated[
        list[Path] | None, Argument(help="Dialogue files and test stories; tests/ by default.")
    ] = None,
    model: Model = Path("models"),
    out: Annotated[Path, Option(help="The folder for the reports.")] = Path("results"),
    fail_under: Annotated[
        float, Option(min=0, max=1, help="Exit with 1 below this turn accuracy.")
    ] = 0,
) -> None:
    """Replay dialogues through the bot, with and without the filler. No custom action runs."""
    require_extra("rasa")
    from rasa_stn4dst.plugin.bot import Bot
    from rasa_stn4dst.review.replay import read_tests, replay
    from rasa_stn4dst.review.report import make_report, summary_tables, write_report

    bot = Bot(model)
    dialogues = read_tests(paths or [Path("tests")], bot)
    report = make_report(bot.archive.name, list(replay(bot, dialogues)))
    results.print(*summary_tables(report))
    if observed := [slot.name for slot in bot.plan.managed if slot.observed]:
        results.print(f"Only observed, so the same on both sides: {', '.join(observed)}.")
    results.print(f"Report: {write_report(report, out)}")
    if report.filler.turn_accuracy < fail_under:
        console.print(f"Turn accuracy {report.filler.turn_accuracy:.3f} is under {fail_under}.")
        raise typer.Exit(1)


def inspect(
    model: Model = Path("models"),
    endpoints: Annotated[
        Path | None, Option(help="Run custom actions on this file's action server.")
    ] = None,
    port: Annotated[int, Option("--port", "-p", min=0, max=65535)] = 5077,
    dialogues: Annotated[Path, Option(help="Where training dialogues are saved.")] = Path(
        "dialogues"
    ),
    tests: Annotated[Path, Option(help="Where test dialogues are saved.")] = Path(
        "tests/dialogues"
    ),
) -> None:
    """Chat with the bot, or with a bare model folder, and watch the model work."""
    from rasa_stn4dst.review.inspector import Inspector

    with (
        Inspector(_chat(model, endpoints), port, dialogues, tests) as server,
        suppress(KeyboardInterrupt),
    ):
        results.print(f"The inspector is at {server.url} (Ctrl+C stops it).")
        server.serve_forever()


def disagreements(
    exported: Exported = None,
    endpoints: Endpoints = Path("endpoints.yml"),
    examples: Annotated[int, Option(min=0, help="How many to show of each slot and kind.")] = 2,
) -> None:
    """Sum up where the filler and stock Rasa differed in real conversations."""
    require_extra("rasa")
    from rasa_stn4dst.review.disagreements import disagreement_tables

    with _conversations(exported, endpoints) as conversations:
        tables = disagreement_tables(conversations, examples)
    results.print(*tables)


def import_history(
    exported: Exported = None,
    endpoints: Endpoints = Path("endpoints.yml"),
    config: Config = Path("config.yml"),
    domain: DomainPath = None,
    data: Data = None,
    out: Annotated[Path, Option(help="A new folder for the dialogue files.")] = Path("imported"),
    omit: Annotated[
        list[str] | None, Option(help="Leave this slot's values out. Repeatable.")
    ] = None,
) -> None:
    """Write real conversations as dialogue files, the doubtful ones first."""
    require_extra("rasa")
    from rasa_stn4dst.plugin.files import ProjectFiles
    from rasa_stn4dst.plugin.project import domain_schema
    from rasa_stn4dst.review.importing import REVIEW_FIRST, import_conversations
    from rasa_stn4dst.review.labelling import Labeller

    files = ProjectFiles(Path(), config, domain, data)
    plan = files.plan()
    labeller = Labeller(
        plan, domain_schema(files.owners_domain(), plan, files.language), omit or []
    )
    with _conversations(exported, endpoints) as conversations:
        counts = import_conversations(conversations, labeller, out)
    results.print(
        f"Wrote {counts.total()} dialogues to {out};"
        f" {counts[REVIEW_FIRST]} are in {REVIEW_FIRST}-*.yml."
        " Review them, then move them to dialogues/ or tests/dialogues/."
    )


def _chat(model: Path, endpoints: Path | None) -> "Chat":
    if (model / MANIFEST).is_file():
        from rasa_stn4dst.review.chats import ModelChat

        return ModelChat(model)
    require_extra("rasa")
    from rasa_stn4dst.plugin.bot import Bot
    from rasa_stn4dst.review.bot_chat import BotChat

    return BotChat(Bot(model, endpoints))


@contextmanager
def _conversations(
    exported: Path | None, endpoints: Path
) -> Iterator[Iterator[list[dict[str, Any]]]]:
    from rasa_stn4dst.plugin.stores import from_export, from_store

    source = from_export(exported) if exported else from_store(endpoints)
    with progress_bar() as bar:
        yield iter(bar.track(source.events, source.total, description="Reading"))
