"""What the browser sees at one moment."""

import io

from PIL import Image, ImageDraw, ImageFont

from shopper.domain.base import Frozen

WIDTH, HEIGHT = 1024, 768
TICKS = ("radio", "checkbox", "switch")
FIELDS = ("textbox", "select")

_INKS = ("#c2185b", "#1565c0", "#2e7d32", "#6a1b9a", "#bf360c")


class SelectOption(Frozen):
    text: str
    value: str = ""
    disabled: bool = False


class PageLink(Frozen):
    text: str
    href: str


class Control(Frozen):
    """An element that a visitor can use. Its number holds for one observation."""

    n: int
    role: str
    name: str = ""  # as a screen reader would give it
    text: str = ""
    hint: str = ""  # its id, classes and other names in the markup
    type: str = ""
    key: str = ""  # the name under which a form sends it
    href: str = ""
    value: str = ""
    choices: tuple[SelectOption, ...] = ()
    disabled: bool = False
    selected: bool = False
    opens: bool = False
    readonly: bool = False
    required: bool = False
    form: int | None = None
    target: str = ""  # its form's role and action
    layer: int = 0  # which of the things that float over the page it is in; 0 for the page itself
    in_view: bool = False
    box: tuple[int, int, int, int] = (0, 0, 0, 0)

    @property
    def label(self) -> str:
        return self.name if self.text in self.name else f"{self.name} {self.text}"

    @property
    def is_pressed(self) -> bool:
        """Whether it is used by a click alone, and holds no value."""
        return self.role not in (*FIELDS, *TICKS)

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.role, self.name, self.key

    def __str__(self) -> str:
        return f"{self.role} “{self.name[:80]}”"


class Observation(Frozen):
    url: str
    title: str = ""
    html: str = ""  # only what is visible, with data-n on each control
    text: str = ""  # in the window
    controls: tuple[Control, ...] = ()
    links: tuple[PageLink, ...] = ()  # also those in closed menus
    frames: tuple[str, ...] = ()
    above: int = 0  # pixels out of the window
    below: int = 0
    status: int = 200

    def new_since(self, before: "Observation") -> list[Control]:
        known = {control.identity for control in before.controls}
        return [control for control in self.controls if control.identity not in known]


def marked(screenshot: bytes, observation: Observation) -> bytes:
    """The screenshot with a numbered box on each control. They are drawn on the picture, so the page is untouched."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(12)
    for control in (control for control in observation.controls if control.in_view):
        ink, corner = _INKS[control.n % len(_INKS)], (max(control.box[0], 0) + 2, max(control.box[1] - 13, 0))
        pen.rectangle(control.box, outline=ink, width=2)
        left, top, right, bottom = pen.textbbox(corner, str(control.n), font)
        pen.rectangle((left - 2, top - 2, right + 2, bottom + 2), fill=ink)
        pen.text(corner, str(control.n), "white", font)
    picture.save(saved := io.BytesIO(), "JPEG", quality=75)
    return saved.getvalue()
