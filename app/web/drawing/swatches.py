"""The colours that an option's value names."""

import re

from PIL import ImageColor

MAX_COLORS = 2

# Trade names that CSS lacks, and plain ones that it makes garish.
_SHADES = {
    "black": "#1c1c1e", "red": "#c5302b", "blue": "#2f62c4", "green": "#2f7d4a", "yellow": "#f2cd3a",
    "orange": "#ee8130", "purple": "#74449c", "pink": "#f0a3bb", "brown": "#75492b", "navy": "#1f2d52",
    "olive": "#6b6d38", "khaki": "#b7a77c", "beige": "#dfd0b4", "lime": "#a5d23c", "gold": "#cfa63c",
    "charcoal": "#3f4347", "graphite": "#4a4d52", "anthracite": "#383e42", "gunmetal": "#53585c", "slate": "#66737f",
    "smoke": "#8c9094", "ash": "#b4b8b6", "heather": "#a9abb0", "stone": "#b9b2a3", "onyx": "#1c1c1e",
    "cream": "#f6eed8", "natural": "#e8dcc4", "oatmeal": "#ddd2bd", "sand": "#d8c39c", "taupe": "#93826f",
    "camel": "#c0935c", "cognac": "#9a5426", "mocha": "#7a5c47", "chocolate": "#52321f", "nutmeg": "#84502f",
    "rust": "#b0502a", "burgundy": "#71202f", "wine": "#6b2335", "scarlet": "#d6281f", "blush": "#eec1bc",
    "mustard": "#d3a127", "moss": "#66733f", "sage": "#9cad8d", "mint": "#a9e0c5", "emerald": "#14875d",
    "forest": "#24503a", "cobalt": "#1d4bb0", "denim": "#46668f", "indigo": "#2e3a73", "sky": "#8cc4ea",
    "azure": "#3c8fdd", "lilac": "#c3a6d6", "plum": "#69345e", "copper": "#b46a3a", "brass": "#b69a48",
}  # fmt: skip


def swatch_colors(value: str) -> list[str]:
    """One for each part of "Black/Red". None at all unless every part names a colour."""
    colors = [_color(re.findall("[a-z]+", part)) for part in re.split(r"[/&+,]| and ", value.lower())]
    return colors[:MAX_COLORS] if all(colors) else []


def _color(words: list[str]) -> str:
    """CSS knows "light blue" as one word. Otherwise the first word that is a colour decides: "navy blue" is navy."""
    names = ["".join(words), *words]
    return next((_SHADES.get(name, name) for name in names if name in _SHADES or name in ImageColor.colormap), "")
