"""The folder that a run leaves: report.html, and each step's screenshot and HTML."""

import secrets
import shutil
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from jinja2 import Environment, Template

from shopper.tools.browser.errors import TaskError
from shopper.tools.browser.safeguards import without_card_numbers
from shopper.tools.settings import packaged

MAX_REPORTS = 50  # for each shopper


@dataclass
class ReportStep:
    url: str
    thought: str = ""
    action: str = ""
    effect: str = ""
    ok: bool = True


@dataclass
class RunReport:
    folder: Path
    task: str
    steps: list[ReportStep] = field(default_factory=list)

    @classmethod
    def begin(cls, parent: Path, task: str) -> "RunReport":
        folder = parent / "reports" / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        try:
            parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(parents=True)
        except OSError as error:
            raise TaskError(f"SHOPPER_HOME: cannot write a report in {parent}: {error.strerror}") from error
        for old in sorted(folder.parent.iterdir())[:-MAX_REPORTS]:
            shutil.rmtree(old, ignore_errors=True)
        return cls(folder, task)

    @property
    def path(self) -> Path:
        return self.folder / "report.html"

    def add_step(self, url: str, picture: bytes, source: str) -> None:
        """The source is saved as text, so that opening it runs none of the shop's scripts."""
        self.steps.append(ReportStep(url))
        (self.folder / f"{len(self.steps):03}.jpg").write_bytes(picture)
        (self.folder / f"{len(self.steps):03}.html.txt").write_text(source, encoding="utf-8", errors="replace")

    def write(self, status: str, answer: str) -> None:
        page = _template().render(task=self.task, status=status, answer=answer, steps=self.steps)
        self.path.write_text(page, encoding="utf-8", errors="replace")


@cache
def _template() -> Template:
    environment = Environment(autoescape=True)
    environment.filters["discreet"] = without_card_numbers
    return environment.from_string(packaged("tools/browser/report.html").read_text(encoding="utf-8"))
