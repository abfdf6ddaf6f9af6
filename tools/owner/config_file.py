"""Reads a shop.yaml and the files that it names."""

from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import Field, ValidationError
from pydantic_core import ErrorDetails

from shopper.domain.errors import PhotoError, SettingsError
from shopper.domain.shop_config import (
    Discount,
    Limits,
    Listed,
    Logo,
    Notify,
    PolicyFile,
    ShippingMethod,
    ShopConfig,
    TaxRule,
    Terms,
)
from shopper.tools.catalog.shops import DEMO
from shopper.tools.policies.passages import passages_of
from shopper.tools.settings import packaged
from shopper.tools.text_files import decode_text
from shopper.tools.text_yaml import TextLoader

MAX_FILE_BYTES = 1_000_000
MAX_POLICY_FILES, MAX_PROBLEMS = 50, 8
POLICY_SUFFIXES = (".md", ".markdown", ".txt", ".html", ".htm")
LOGO_TYPES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp", ".gif": "gif", ".svg": "svg+xml"}


class ShopFile(Terms):
    policies: Annotated[tuple[str, ...], Listed, Field(max_length=MAX_POLICY_FILES)] = ()
    logo: str | None = None


SECTIONS = (ShopFile, ShippingMethod, TaxRule, Discount, Notify, Limits)


class _ShopFileLoader(TextLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        # Keys with no value are dropped, except two kinds that must fail validation: `accent: #14594a`, whose colour
        # YAML takes for a comment, and unknown keys, such as the 50 of `{price: 4,50}`.
        return {
            key: value
            for key, value in mapping.items()
            if value not in ("", "null", "~") or key == "accent" or key not in _keys()
        }


def read_shop_file(path: Path, shop: str, replaces_one: bool = False) -> ShopConfig:
    text = _text(path).replace("\N{NO-BREAK SPACE}", " ")  # as in an example that was copied from a web page
    if replaces_one and not text.strip():
        raise SettingsError(f"{path.name} is empty. To clear the shop's configuration, write {{}} in it.")
    try:
        written = ShopFile.model_validate(yaml.load(text, _ShopFileLoader) or {})
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SettingsError(f"{path.name}, line {line}, is not valid YAML: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise SettingsError(f"{path.name} is not a text file in YAML.") from error
    except ValidationError as error:
        problems = [_problem(one) for one in sorted(error.errors(), key=lambda one: one["type"] == "missing")]
        raise SettingsError(f"{path.name}: {'. '.join(problems[:MAX_PROBLEMS])}.") from error
    policies = tuple(_policy(_beside(path, name)) for name in written.policies)
    logo = _logo(_beside(path, written.logo)) if written.logo else None
    return ShopConfig(**dict(written) | {"shop": shop, "policies": policies, "logo": logo})


def _beside(path: Path, name: str) -> Path:
    return path.parent / Path(name.replace("\\", "/")).expanduser()


def _problem(error: ErrorDetails) -> str:
    place = ", ".join(f"entry {part + 1}" if isinstance(part, int) else part for part in error["loc"])
    match error["type"]:
        case "extra_forbidden" if error["input"] == "":
            cause = "no such key. Write a number such as 4.50 with no comma, and put text that has one in quotes"
        case "extra_forbidden":
            similar = get_close_matches(str(error["loc"][-1]), set(_keys()) - {error["loc"][-1]}, 1)
            cause = f'no such key here. Try "{similar[0]}"' if similar else "no such key"
        case "model_type":
            cause = "it should hold keys and values, such as `name: value`"
        case "decimal_parsing":
            cause = f'"{error["input"]}" should be a number such as 4.50, with a point and no currency'
        case "string_pattern_mismatch":
            cause = "a code has 2 to 40 letters, digits and hyphens"
        case _:
            cause = error["msg"].removeprefix("Value error, ")
    return f"{place}: {cause}".removeprefix(": ").rstrip(".")


def _keys() -> list[str]:
    return [key for section in SECTIONS for key in section.model_fields]


def _policy(path: Path) -> PolicyFile:
    if path.suffix.lower() not in POLICY_SUFFIXES:
        raise SettingsError(f"{path.name}: a policy is a Markdown, text or HTML file. Save it as .md, .txt or .html.")
    if not (text := _text(path)).strip():
        raise SettingsError(f"{path.name} is empty.")
    if "\x00" in text:  # UTF-16 without a byte order mark
        raise _not_text(path)
    policy = PolicyFile(name=path.name, text=text)
    if not passages_of(policy):
        raise SettingsError(f"{path.name} has no text to quote. Copy the words of the page into a .txt file.")
    return policy


def _logo(path: Path) -> Logo:
    from shopper.tools.vision.images import decoded

    if not (kind := LOGO_TYPES.get(path.suffix.lower())):
        raise SettingsError(f"{path.name}: a logo is a PNG, JPEG, WebP, GIF or SVG file.")
    content = _bytes(path)
    try:
        if kind != "svg+xml":
            decoded(content)
    except PhotoError as error:
        raise SettingsError(f"{path.name} is damaged, or too small or too large for a logo.") from error
    return Logo(media_type=f"image/{kind}", content=content)


def _text(path: Path) -> str:
    try:
        return str(decode_text(_bytes(path)))
    except UnicodeError as error:
        raise _not_text(path) from error


def _not_text(path: Path) -> SettingsError:
    return SettingsError(f"{path.name} is not text. Save it in UTF-8.")


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > MAX_FILE_BYTES:
        raise SettingsError(f"{path.name} is too large. The limit is {MAX_FILE_BYTES // 10**6} MB.")
    return content


@cache
def read_demo_config() -> ShopConfig:
    return read_shop_file(packaged("data/demo/shop.yaml"), DEMO)
