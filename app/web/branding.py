"""The shop's name, logo and colours, as the pages use them."""

import colorsys
from dataclasses import dataclass

from shopper.domain.shop_config import Logo, ShopConfig

DEFAULT_TITLE = "Personal Shopper"
DEFAULT_ACCENT = "#14594a"
WHITE = "#ffffff"
BLACK = "#000000"
DARK_SURFACE = "#1c2220"
TEXT_CONTRAST = 4.6  # WCAG asks for 4.5
TINT_SHARE = 0.14


@dataclass(frozen=True)
class Brand:
    title: str
    accent: str
    logo: Logo | None

    @property
    def button_style(self) -> str:
        fill = _fill(self.accent)
        return f"background: {fill}; color: {_text_color_on(fill)};"

    @property
    def css(self) -> str:
        """Empty for the default colour, which base.css has."""
        if self.accent == DEFAULT_ACCENT:
            return ""
        light = _variables(self.accent, WHITE)
        dark = _variables(self.accent, DARK_SURFACE)
        return f":root {{ {light} }}\n@media (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n"


def brand_of(configs: list[ShopConfig], title: str | None) -> Brand:
    config = configs[0] if configs else ShopConfig()
    return Brand(title or config.title or DEFAULT_TITLE, config.accent or DEFAULT_ACCENT, config.logo)


def _variables(accent: str, surface: str) -> str:
    """CSS variables. Buttons keep the owner's colour if it stands out; text takes the nearest readable shade."""
    is_light = surface == WHITE
    tint = _hex([a * TINT_SHARE + b * (1 - TINT_SHARE) for a, b in zip(_rgb(accent), _rgb(surface), strict=True)])
    text = _readable(accent, ["#f1ede6" if is_light else "#262d2a", tint], step=-0.02 if is_light else 0.02)
    fill = _fill(accent) if _contrast(accent, surface) >= (1.2 if is_light else 3) else text
    return f"--accent: {text}; --fill: {fill}; --on-fill: {_text_color_on(fill)}; --tint: {tint};"


def _fill(accent: str) -> str:
    """Black looks muddy on a middle tone, so that is darkened until white can be read on it."""
    return _readable(accent, [WHITE], step=-0.02) if _contrast(accent, WHITE) >= 3.5 else accent


def _readable(color: str, backgrounds: list[str], step: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_rgb(color))
    while any(_contrast(color, background) < TEXT_CONTRAST for background in backgrounds):
        lightness = min(1, max(0, lightness + step))
        color = _hex(list(colorsys.hls_to_rgb(hue, lightness, saturation)))
    return color


def _text_color_on(color: str) -> str:
    return max((WHITE, BLACK), key=lambda ink: _contrast(ink, color))


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: str) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in _rgb(color))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _rgb(color: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(color[1:])]


def _hex(parts: list[float]) -> str:
    return "#" + bytes(round(part * 255) for part in parts).hex()
