"""A wheel and a git URL each give a package that runs away from the checkout. Neither downloads anything."""

import json
import shutil
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from uuid import uuid4

import pytest
from support.chat import ADDRESS, EMAIL
from support.processes import run
from support.shop import ROOT

pytestmark = pytest.mark.slow

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
SHIPPED = ["app", "graph", "nodes", "tools", "domain", "data"]


@pytest.fixture(scope="module")
def source(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A copy of the checkout, so that building leaves nothing in the real one."""
    folder = tmp_path_factory.mktemp("source") / "personal-shopper"
    litter = shutil.ignore_patterns(".[!g]*", ".git", "__pycache__", "*.egg-info")
    return shutil.copytree(ROOT, folder, ignore=lambda parent, names: litter(parent, names) | _built(parent))


def _built(parent: str) -> set[str]:
    return {"build", "dist", "venv"} if Path(parent) == ROOT else set()


@pytest.fixture(scope="module")
def wheel(source: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source)
    return next(folder.glob("*.whl"))


def installed(target: str | Path, folder: Path) -> Path:
    """A new environment that borrows this one's dependencies, though not its editable install. Returns its scripts."""
    venv.create(folder, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
    borrowed = [entry for entry in sys.path if Path(entry).name in ("site-packages", "dist-packages")]
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(borrowed))
    run(*PIP, "--python", folder, "install", *OFFLINE, "--ignore-installed", "--no-compile", target)
    return Path(paths["scripts"])


def assert_sells(scripts: Path, elsewhere: Path) -> None:
    location = run(scripts / "python", "-c", "import shopper; print(shopper.__file__)", cwd=elsewhere)
    assert Path(location).is_relative_to(scripts.parent)
    assert product_ordered(scripts, elsewhere, "buy the Homestead Skillet", "10 in") == "homestead-skillet"  # the demo
    (elsewhere / "products.csv").write_text("id,title,price,stock\nkettle,Copper Kettle,30.00,4\n")
    run(scripts / "shopper", "import", "products.csv", "--currency", "USD", cwd=elsewhere)
    assert product_ordered(scripts, elsewhere, "a kettle under $40", "buy it") == "kettle"


def product_ordered(scripts: Path, elsewhere: Path, *messages: str) -> str:
    """By a new shopper, who is asked for an email and an address."""
    typed = "\n".join([*messages, EMAIL, ADDRESS, "yes"])
    replies = run(scripts / "shopper", "chat", "--json", "--user", uuid4().hex, cwd=elsewhere, typed=typed).splitlines()
    return json.loads(replies[-1])["order"]["lines"][0]["id"]


def test_the_wheel_holds_every_module_and_data_file_and_nothing_else(source: Path, wheel: Path) -> None:
    files = [path for name in SHIPPED for path in (source / name).rglob("*") if path.is_file()]
    wanted = {
        "__init__.py",
        "testing.py",
        "py.typed",
        "personas.yaml",
        *(path.relative_to(source).as_posix() for path in files),
    }
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name.removeprefix("shopper/") for name in names if ".dist-info/" not in name} == wanted
    assert any(name.endswith("/LICENSE") for name in names)


def test_the_wheel_runs_outside_the_checkout(wheel: Path, tmp_path: Path) -> None:
    assert_sells(installed(wheel, tmp_path / "env"), tmp_path)


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_an_install_from_a_git_url_runs_outside_the_checkout(source: Path, tmp_path: Path) -> None:
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *step, cwd=source)
    assert_sells(installed(f"git+{source.as_uri()}", tmp_path / "env"), tmp_path)
