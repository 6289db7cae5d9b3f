"""Working copies of Rasa projects, and the tools that configure and score them."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Annotated, Any

import typer

from rasa_stn4dst.core.errors import Stn4dstError

Tools = Annotated[Path, typer.Option(help="The folder of score_cases.py and with_plugin.py.")]


class Project:
    def __init__(self, source: Path, work: Path, tools: Path) -> None:
        self.folder, self.tools = (work / source.name).resolve(), tools.resolve()
        if not self.folder.exists():
            shutil.copytree(source, self.folder, copy_function=shutil.copyfile)
            for path in (self.folder, *self.folder.rglob("*")):
                path.chmod(0o755 if path.is_dir() else 0o644)

    def cases(self, name: str = "cases.jsonl") -> list[dict[str, Any]]:
        return list(map(json.loads, (self.folder / name).read_bytes().splitlines()))

    def python(self, *arguments: object) -> str:
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise Stn4dstError(
                f"{' '.join(command)} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}"
            )
        return done.stdout

    def add_plugin(self, name: str, *, opened: bool) -> Path:
        options = ["--open-for", "cases.jsonl"] * opened
        self.python(self.tools / "with_plugin.py", ".", f"{name}.yml", *options)
        return self.folder / f"{name}.yml"

    def train(self, name: str, config: Path | str = "config.yml", *, afresh: bool = False) -> float:
        """Returns the seconds that `rasa train` took."""
        if afresh:
            shutil.rmtree(self.folder / ".rasa", ignore_errors=True)
        start = time.monotonic()
        self.python("-m", "rasa", "train", "-c", config, "--fixed-model-name", name)
        return time.monotonic() - start

    def archive(self, name: str) -> Path:
        return self.folder / "models" / f"{name}.tar.gz"

    def score(self, name: str, cases: str = "cases.jsonl") -> tuple[dict[str, Any], list[str]]:
        """The scorer's figures, and a line for each case that failed."""
        output = self.python(self.tools / "score_cases.py", self.archive(name), cases, "--misses")
        *misses, figures = output.splitlines()
        (self.folder / f"{name}-misses.txt").write_text("\n".join(misses), "utf-8")
        return json.loads(figures), [line.rpartition(", got ")[0] for line in misses]
