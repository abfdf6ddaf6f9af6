import io
import json
from pathlib import Path

import pytest
from support.command import run_shopper

from shopper.app.cli.attachments import photo_in
from shopper.domain.errors import PhotoError


@pytest.fixture
def photo(tmp_path: Path) -> Path:
    (tmp_path / "my boots.JPG").touch()
    return tmp_path / "my boots.JPG"


def test_a_path_is_found_however_a_terminal_writes_it(photo: Path) -> None:
    for path in (str(photo), f"'{photo}'", f'"{photo}"', str(photo).replace(" ", "\\ "), photo.as_uri()):
        for line in (f"/photo {path} under $50", f"{path} under $50", f"under $50 {path}"):
            assert photo_in(line, typed=True) == ("under $50", photo)


def test_a_bare_path_in_a_pipe_is_only_text(photo: Path) -> None:
    assert photo_in(str(photo), typed=False) == (str(photo), None)


@pytest.mark.parametrize("line", ["/photo", "/photo ~nobody-at-all/boots.jpg"])
def test_the_command_needs_a_file(line: str) -> None:
    with pytest.raises(PhotoError, match="Write /photo"):
        photo_in(line, typed=True)


@pytest.mark.usefixtures("shop")
def test_the_chat_searches_by_photo(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr("sys.stdin", io.StringIO(f"/photo {tmp_path / 'mug.png'} under $10\n"))
    assert run_shopper("chat", "--json") == 0
    assert [product["id"] for product in json.loads(capsys.readouterr().out)["products"]] == ["camp"]
