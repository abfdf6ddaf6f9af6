"""Draws a flat picture of each product in the demo store, in each of its colours.

A drawing is a list of shapes on a 100 by 100 grid, back to front, separated by semicolons. Each is "INK FORM NUMBERS":

    poly X Y X Y ...        box LEFT TOP RIGHT BOTTOM RADIUS        line WIDTH X Y X Y ...
    blob X Y X Y ...        oval LEFT TOP RIGHT BOTTOM              curve WIDTH X Y X Y ...

A blob is a poly with rounded corners, as a curve is a line. A star after the form adds the shape's mirror image.
"""

import csv
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw

DEMO = Path(__file__).resolve().parent.parent / "data" / "demo"
SIZE = 320
UNIT = 16  # pixels per grid step; drawing large and then shrinking smooths the edges

Point = tuple[float, float]

COLOURS = {
    **{"Black": "#2b2c31", "Charcoal": "#4d525b", "Grey": "#959aa2", "Silver": "#b7bec6", "White": "#fcfcfa"},
    **{"Cream": "#f2e6c9", "Tan": "#c9a173", "Brown": "#7b5134", "Rust": "#b65c34", "Orange": "#ee8434"},
    **{"Yellow": "#f2c53d", "Olive": "#757d45", "Green": "#46945f", "Teal": "#2a9294", "Light Blue": "#96c0e4"},
    **{"Blue": "#3f72b8", "Navy": "#293c66", "Purple": "#8060b0", "Pink": "#eda0b6", "Red": "#d2453f"},
    "Burgundy": "#802c42",
}
PACKAGING = ["Rust", "Teal", "Green", "Blue", "Burgundy", "Orange", "Purple", "Olive"]  # when there is no colour
FIXED_INKS = {"paper": "#fffdf8", "iron": "#383a41", "steel": "#aab1ba", "wood": "#c08f58", "bean": "#5c3a26"}

SHOE = """dark blob 12 30 20 31 21 44 12 46; dark blob 39 40 42 27 50 29 51 42;
    main blob 11 66 10 50 13 35 18 35 25 43 35 43 42 33 47 33 64 48 86 53 92 61 90 67 50 68;
    dark blob 11 66 10 52 12 46 22 51 28 66; light curve 2.4 32 57 46 59 60 55;
    paper line 1.4 48 38 44 42; paper line 1.4 53 42 49 46; paper line 1.4 58 46 54 50;
    iron blob 9 66 10 74 22 74 74 74 88 72 92 64; paper blob 8 60 16 61 55 65 82 64 93 60 91 69 76 71 18 71 8 71"""
HIPS = """dark box 34 12 66 17 1; light curve* .7 35 25 41 24 42 18; light curve .7 50 18 50 31 53 29 53 18;
    wood oval 48.7 13.2 51.3 15.8"""
TORSO = "main poly* 50 22 42 19 31 22 31 82 50 82"
SLEEVES = "main poly* 31 22 23 28 12 72 22 75 32 42; dark line* 3 13 73 21.5 75.3; dark line* .6 31 40 31 81"
NECK = "dark blob 40 18 44 19 56 19 60 18 57 29 43 29"
TEE = f"{TORSO}; main poly* 31 22 25 25 13 41 25 49 32 40; dark line* 1 15 40 26 47; {NECK}"
COAT = f"{TORSO}; {SLEEVES}; dark box 30.5 79 69.5 84 1; dark line* 1.4 40 61 36 71; light line 1.2 50 27 50 83"
COLLAR = "dark box 41 15 59 23 2; light poly* 41 15 50 26 43 31 37 21"
HOOD = "main blob 35 28 35 8 65 8 65 28 50 32; dark blob 40 24 41 12 59 12 60 24 50 30"
PALM = "main box 17 42 42.5 72 7; main line 6.5 39 62 45.5 48"
CUFF = "dark box 18 68 41 81 2; light line 1 21 73 38 73"
FINGERS = "main line 5.6 20 50 18 33; main line 5.8 26 48 25 26; main line 5.8 32 48 32 23; main line 5.8 39 48 39 28"
STUBS = "main box 16.8 37 22.8 54 1; main box 23.4 34 29.4 50 1; main box 30 33 36 50 1; main box 36.6 35 42.5 54 1"
PACK = "dark curve* 4 32 30 17 48 20 76 30 78; dark curve 2.5 42 22 42 11 58 11 58 22"
POCKET = "dark box 34 56 66 79 4; light line 1 38 62 62 62; light line 1.4 59 62 59 67"
CANS = """dark curve 5 23 56 21 17 79 17 77 56; main curve 7 31 28 39 21 61 21 69 28;
    iron box* 26 48 37 81 5; main box* 15 51 30 78 7; light line* 1.4 20 59 20 70"""
BOTTLE = "main box 35 27 65 88 8; main box 42 20 58 32 1; light line 2 40 39 40 76"
POT = """dark box* 11 45 26 50 2.5; main box 20 40 80 76 9; main box 20 40 80 55 0; light line 2 27 50 27 66;
    iron box 44 25 56 33 3; dark blob 19 42 22 34 50 30 78 34 81 42; dark box 17 38 83 42 2"""
PAN = "iron line 6 62 43 87 22; main oval 10 27 72 85; dark oval 15 32 67 80"
LABEL = "main oval 46 54 54 62; steel line 1 44 67 56 67; steel line 1 46 71 54 71"
JAR = "main box 27 46 73 78 7; paper box 25 33 75 47 3; paper box 38 52 62 74 2; " + LABEL
TUBE = "paper box 40 74 60 87 2; main poly 31 17 69 17 61 77 39 77; dark box 30 13 70 18 1; paper box 41 48 59 73 2; "
DROPPER = "iron box 46 13 54 32 4; wood box 43 29 57 41 1; main box 35 39 65 86 7; paper box 39 50 61 76 2; " + LABEL


def pair(drawing: str) -> str:
    """The drawing beside its mirror image."""
    return ";".join(f"{ink} {form}* {rest}" for ink, form, rest in (s.split(None, 2) for s in drawing.split(";")))


# For each category, the drawing under the first key with a word in the product's title. The empty key fits any title.
DRAWINGS = {
    "Running Shoes": {
        "trail fell mountain": "".join(f"iron box {x} 70 {x + 5} 77 1;" for x in range(14, 80, 9)) + SHOE,
        "": SHOE,
    },
    "Jeans": {
        "flare bootcut wide-leg": f"main poly* 50 14 34 14 31 34 33 58 25 88 47 88 47 58 50 38; {HIPS}",
        "skinny slim tapered": f"main poly* 50 14 34 14 31 32 36 88 45 88 50 38; light box* 35.5 84 45.5 88 0; {HIPS}",
        "": f"main poly* 50 14 34 14 31 32 30 88 46 88 50 38; dark box* 30 85 46 88 0; {HIPS}",
    },
    "T-Shirts": {
        "long-sleeve": f"{TORSO}; {SLEEVES}; {NECK}",
        "striped": TEE + "".join(f"; paper box 31 {y} 69 {y + 3} 0" for y in range(36, 80, 8)),
        "graphic": f"{TEE}; paper oval 51 38 60 47; light poly 37 62 45 46 51 56 55 51 63 62",
        "pocket": f"{TEE}; dark box 55 37 64 47 1",
        "v-neck": f"{TEE}; dark poly 41 21 59 21 50 36",
        "cropped": f"{TEE}; ground box 28 64 72 84 0",
        "": TEE,
    },
    "Jackets": {
        "puffer quilted": COAT + "".join(f"; dark line .8 32 {y} 68 {y}" for y in range(35, 76, 10)) + f"; {COLLAR}",
        "hooded rain parka ski windbreaker": f"{COAT}; {HOOD}",
        "denim shirt chore field": f"{COAT}; {COLLAR}; dark box* 35 37 45 47 1; light line* .8 36 40 44 40",
        "": f"{COAT}; {COLLAR}",
    },
    "Gloves": {
        "mitten": pair(f"{PALM}; main box 16 24 41 66 12; {CUFF}"),
        "fingerless": pair(f"{PALM}; {STUBS}; dark box 22 50 37 61 4; {CUFF}"),
        "": pair(f"{PALM}; {FINGERS}; {CUFF}"),
    },
    "Backpacks": {
        "roll-top": f"{PACK}; main box 27 20 73 86 7; dark box 24 17 76 27 4; iron box 48 17 52 44 1; {POCKET}",
        "leather canvas hiking trekking": f"""{PACK}; main box 26 20 74 86 11; {POCKET}; dark box 25 19 75 45 10;
            wood box* 36 34 40 53 1""",
        "": f"{PACK}; main box 26 19 74 86 15; light curve 1 32 46 32 26 68 26 68 46; {POCKET}",
    },
    "Headphones": {
        "wired": pair("iron curve 1 33 50 33 64 50 68 50 88; iron oval 34 22 45 32; main oval 24 18 40 34")
        + "; main line* 4 31 30 33 50",
        "earbuds": pair("iron oval 37 22 47 31; main oval 27 17 42 32; main line 5 31 27 31 45")
        + "; main box 26 54 74 84 13; dark line .9 28 65 72 65; dark oval 48.5 70 51.5 73",
        "bone": "main curve 3 27 62 12 42 30 24 70 24 88 42 73 62; dark box* 22 56 35 73 6",
        "gaming office": f"{CANS}; iron curve 2 22 76 28 88 46 87; iron box 44 84 53 90 3",
        "": CANS,
    },
    "Coffee": {
        "": """main poly 31 20 69 20 74 84 26 84; dark box 29 14 71 23 1; dark box 26 81 74 86 1;
            paper box 35 37 65 72 3; bean oval 44 41 56 57; paper curve .9 51 41 47 47 53 51 49 57;
            steel line 1 41 62 59 62; steel line 1 44 66 56 66""",
    },
    "Water Bottles": {
        "straw kids squeeze": f"steel line 3 51 18 55 9; {BOTTLE}; dark box 38 17 62 28 4; dark box 35 52 65 60 0",
        "flat": "steel box 44 15 56 25 2; main box 27 24 73 86 6; light line 2 33 33 33 76",
        "half-gallon": """iron curve 2.5 39 22 38 8 62 8 61 22; main box 28 25 72 88 9; iron box 38 18 62 27 2;
            light line 2 34 38 34 76""",
        "": f"iron curve 2 44 18 43 8 57 8 56 18; {BOTTLE}; iron box 40 15 60 24 2",
    },
    "Cookware": {
        "saucepan saute": """iron line 4.5 62 47 90 40; main box 12 42 64 72 8; main box 12 42 64 55 0;
            dark box 10 39 66 43 2; light line 2 18 50 18 63""",
        "wok": """wood line 5 72 47 92 38; main blob 8 43 8 43 20 72 64 72 76 43 76 43; dark oval 8 37 76 50""",
        "dish": "dark box* 7 44 20 56 3; main box 14 28 86 72 8; paper box 19 33 81 67 5",
        "grill": PAN + "".join(f"; light line 1.4 {x} 42 {x} 70" for x in range(27, 56, 7)),
        "pan skillet": f"{PAN}; light curve 1.4 21 55 23 42 36 37",
        "": POT,
    },
    "Skincare": {
        "serum oil": DROPPER,
        "sunscreen hand eye": TUBE + LABEL,
        "cleanser lotion toner": """iron box 48 15 52 28 0; iron box 37 12 56 17 2; paper box 43 24 57 33 1;
            main box 34 31 66 88 7; paper box 39 48 61 77 2; """
        + LABEL,
        "": JAR,
    },
    "Yoga Mats": {
        "round": "main oval 13 13 87 87; light oval 24 24 76 76; main oval 27 27 73 73; light oval 41 41 59 59",
        "": """main poly 26 36 78 36 92 72 26 72; dark box 26 71 92 73 0; light line .8 46 54 79 54;
            dark line 19 29 35 21 63.5; light oval 11.5 54 30.5 73; dark curve 1.2 27 72 13 70 14 56 28 57 27 68 18 68
            18 61 23 62""",
    },
}


def mix(colour: str, other: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def inks_for(product: dict[str, str]) -> dict[str, str]:
    name = product["color"] or PACKAGING[sum(product["id"].encode()) % len(PACKAGING)]
    main = COLOURS[name]
    return FIXED_INKS | {
        "main": main,
        "dark": mix(main, "#000000", 0.25) if name != "Black" else "#484a52",
        "light": mix(main, "#ffffff", 0.4),
        "ground": "#c5d0d9" if name in ("White", "Cream") else mix(main, "#f3f0ea", 0.9),
    }


def rounded(points: list[Point], closed: bool) -> list[Point]:
    """Cuts the corners again and again (Chaikin's method)."""
    for _ in range(4):
        edges = pairwise(points + points[:1] if closed else points)
        cut = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in edges for t in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points


def draw_shape(pen: ImageDraw.ImageDraw, ink: str, form: str, numbers: list[float], mirrored: bool) -> None:
    width = numbers[0] if form in ("line", "curve") else 0
    radius = numbers[-1] if form == "box" else 0
    numbers = numbers[1:] if width else numbers
    points = [(100 * UNIT - x if mirrored else x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
    if form in ("blob", "curve"):
        points = rounded(points, closed=form == "blob")
    if form in ("poly", "blob"):
        pen.polygon(points, ink)
    elif width:
        pen.line(points, ink, round(width))
        for point in points:
            pen.circle(point, width / 2, ink)
    else:
        (left, top), (right, bottom) = points
        bounds = (min(left, right), top, max(left, right), bottom)
        if form == "oval":
            pen.ellipse(bounds, ink)
        else:
            pen.rounded_rectangle(bounds, radius, ink)


def picture(product: dict[str, str]) -> Image.Image:
    title = set(product["title"].lower().split())
    drawing = next(d for words, d in DRAWINGS[product["category"]].items() if not words or title & set(words.split()))
    inks = inks_for(product)
    image = Image.new("RGB", (100 * UNIT, 100 * UNIT), inks["ground"])
    pen = ImageDraw.Draw(image)
    for shape in drawing.split(";"):
        ink, form, *numbers = shape.split()
        for mirrored in (False, True) if form.endswith("*") else (False,):
            draw_shape(pen, inks[ink], form.rstrip("*"), [float(n) * UNIT for n in numbers], mirrored)
    return image.resize((SIZE, SIZE), Image.Resampling.BOX).quantize(64)


def main() -> None:
    with (DEMO / "catalog.csv").open(encoding="utf-8", newline="") as catalog:
        rows = list(csv.DictReader(catalog))
    products = {row["id"]: row for row in rows if row["title"]}  # further variants leave the title empty
    pictured = {row["image"]: products[row["id"]] | {"color": row["color"]} for row in rows if row["image"]}
    (DEMO / "pictures").mkdir(exist_ok=True)
    for path, product in pictured.items():
        picture(product).save(DEMO / path, optimize=True)


if __name__ == "__main__":
    main()
