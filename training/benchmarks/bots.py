"""Stock Rasa beside the plugin, on a bot's hard cases."""

from collections import Counter
from pathlib import Path

from benchmarks.projects import Project, Tools
from benchmarks.record import DEFAULT_WORK, Work, record


def bots(bot: Path, tools: Tools, no_options: bool = False, work: Work = DEFAULT_WORK) -> None:
    """Train and score BOT (a stock project with cases.jsonl) without and with the plugin."""
    project = Project(bot, work, tools)
    configs = {"stock": Path("config.yml"), "opened": project.add_plugin("opened", opened=True)}
    if no_options:
        configs["no-options"] = project.add_plugin("no-options", opened=False)
    scored = {}
    for name, config in configs.items():
        project.train(name, config)
        scored[name] = project.score(name)
    stock, stock_misses = scored["stock"]
    n_stock_right = stock["cases"] - len(stock_misses)
    lost = [(Counter(misses) - Counter(stock_misses)).total() for _, misses in scored.values()]
    figures = [own for own, _ in scored.values()]
    rows = [[key, *(own[key] for own in figures)] for key in ("right", "wrote_a_wrong_value")]
    rows.append([f"lost of stock's {n_stock_right} right cases", *lost])
    rows += [[kind, *(own["by_kind"][kind] for own in figures)] for kind in stock["by_kind"]]
    record(work / f"{bot.name}.md", [f"{bot.name}, {stock['cases']} cases", *configs], rows)
