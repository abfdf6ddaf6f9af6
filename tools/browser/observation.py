"""What the browser sees at one moment."""

import io

from PIL import Image, ImageDraw, ImageFont

from shopper.domain.base import Frozen

WIDTH, HEIGHT = 1024, 768
CHECKABLE_ROLES = ("radio", "checkbox", "switch")
FIELD_ROLES = ("textbox", "select")

_BOX_COLORS = ("#c2185b", "#1565c0", "#2e7d32", "#6a1b9a", "#bf360c")


class SelectOption(Frozen):
    text: str
    value: str = ""
    disabled: bool = False


class PageLink(Frozen):
    text: str
    href: str


class Control(Frozen):
    """An element that a visitor can use. Its number, `n`, is valid for one observation only."""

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
    layer: int = 0  # the overlay (dialog, drawer, banner) that it is in; 0 for the page itself
    in_view: bool = False
    box: tuple[int, int, int, int] = (0, 0, 0, 0)

    @property
    def label(self) -> str:
        return self.name if self.text in self.name else f"{self.name} {self.text}"

    @property
    def is_button_or_link(self) -> bool:
        """Whether it is used by a click alone and holds no value. Tabs and menu items count too."""
        return self.role not in (*FIELD_ROLES, *CHECKABLE_ROLES)

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.role, self.name, self.key

    def shares_form_with(self, other: "Control") -> bool:
        return self.form is not None and self.form == other.form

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

    def find(self, control: Control) -> Control | None:
        """This observation's counterpart of a control from an earlier one."""
        return next(iter(self.find_all(control)), None)

    def find_all(self, control: Control) -> list[Control]:
        return [other for other in self.controls if other.identity == control.identity]

    def new_since(self, before: "Observation") -> list[Control]:
        known = {control.identity for control in before.controls}
        return [control for control in self.controls if control.identity not in known]


def annotate_screenshot(screenshot: bytes, observation: Observation) -> bytes:
    """Draws a numbered box on each control. Drawing on the picture leaves the page itself untouched."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(12)
    for control in observation.controls:
        if not control.in_view:
            continue
        color = _BOX_COLORS[control.n % len(_BOX_COLORS)]
        corner = (max(control.box[0], 0) + 2, max(control.box[1] - 13, 0))
        draw.rectangle(control.box, outline=color, width=2)
        left, top, right, bottom = draw.textbbox(corner, str(control.n), font)
        draw.rectangle((left - 2, top - 2, right + 2, bottom + 2), fill=color)
        draw.text(corner, str(control.n), "white", font)
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=75)
    return file.getvalue()
