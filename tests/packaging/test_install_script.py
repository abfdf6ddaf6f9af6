"""scripts/install.py must install from wherever pip would."""

import os
import runpy
from pathlib import Path

import pytest
from support.shop import ROOT

SCRIPT = runpy.run_path(str(ROOT / "scripts" / "install.py"))


@pytest.fixture(autouse=True)
def _no_pip_settings(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)


def uv_variables() -> dict[str, str] | None:
    return SCRIPT["uv_variables"](SCRIPT["pip_settings"]())


def test_uv_gets_pips_settings_in_pips_order_of_precedence(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "pip.conf").write_text(
        "[global]\nindex-url = file:///global\nextra-index-url = file:///global\nfind-links =\n  /one\n  /two\n"
        "[install]\nindex-url = file:///install\nextra-index-url = file:///install\n"
        "[download]\nindex-url = file:///download\n"
    )
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", "file:///a file:///b")
    monkeypatch.setenv("PIP_CONSTRAINT", "/own.txt")
    settings = SCRIPT["pip_settings"]()  # with those of this computer's own files, which may have no translation
    variables = SCRIPT["uv_variables"]({name: settings[name] for name in settings.keys() & SCRIPT["UV_VARIABLES"]})
    assert (variables["UV_INDEX_URL"], variables["UV_EXTRA_INDEX_URL"]) == ("file:///install", "file:///a file:///b")
    assert (variables["UV_FIND_LINKS"], variables["UV_CONSTRAINT"]) == ("/one,/two", "constraints.txt /own.txt")


@pytest.mark.parametrize("name", ["PIP_NO_INDEX", "PIP_REQUIRE_HASHES"])
def test_a_setting_that_uv_would_miss_leaves_the_job_to_pip(name: str, monkeypatch: pytest.MonkeyPatch) -> None:
    assert uv_variables()
    monkeypatch.setenv(name, "1")
    assert uv_variables() is None
