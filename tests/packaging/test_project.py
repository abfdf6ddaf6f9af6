import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support.shop import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PINS = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if line and not line.startswith("#")]


def test_constraints_pin_all_that_make_test_installs_within_the_declared_ranges() -> None:
    extras = PROJECT["optional-dependencies"]
    pinned = {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in map(Requirement, PINS)}
    unpinned = [
        str(needed)
        for needed in map(Requirement, [*PROJECT["dependencies"], *extras["studio"], *extras["dev"]])
        if (name := canonicalize_name(needed.name)) != PROJECT["name"]
        if name not in pinned or pinned[name] not in needed.specifier
    ]
    assert unpinned == [], "run `make constraints`"
    assert "torch" not in pinned


def test_constraints_hold_versions_and_no_addresses() -> None:
    assert PINS and [pin for pin in PINS if "==" not in pin or "/" in pin] == []


def test_the_licence_is_mit() -> None:
    assert PROJECT["license"] == "MIT" and "MIT" in (ROOT / "LICENSE").read_text(encoding="utf-8")
