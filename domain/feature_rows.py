"""Lines up the features of several products, so that a comparison has one row for each thing that they speak of."""

from collections import Counter
from collections.abc import Sequence

from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Facts
from shopper.domain.words import phrase, term, tokens

MAX_FEATURES, MAX_ROWS, MAX_OTHERS = 15, 10, 4
MAX_LABEL_WORDS = 4
OTHERS = "Also"


def feature_rows(products: Sequence[Facts], lexicon: Lexicon) -> dict[str, list[list[str]]]:
    """For each row's title, each product's features in its listing's own words. What no two share comes last."""
    left = [{text: _subjects(text, lexicon) for text in product.features[:MAX_FEATURES]} for product in products]
    rows: dict[str, list[list[str]]] = {}
    while len(rows) < MAX_ROWS and (subject := _most_shared(left)):
        cells = [[text for text, subjects in own.items() if subject in subjects] for own in left]
        title = next(subjects[subject] for own in left for subjects in own.values() if subject in subjects)
        rows[title] = [[_without_label(text, title) for text in cell] for cell in cells]
        left = [{text: subjects for text, subjects in own.items() if subject not in subjects} for own in left]
    if any(left):
        rows[OTHERS if rows else "Features"] = [list(own)[:MAX_OTHERS] for own in left]
    return rows


def _most_shared(left: list[dict[str, dict[str, str]]]) -> str | None:
    counts = Counter(subject for own in left for subject in dict.fromkeys(x for one in own.values() for x in one))
    return next((subject for subject, count in counts.most_common(1) if count > 1), None)


def _subjects(feature: str, lexicon: Lexicon) -> dict[str, str]:
    """What it may be about, likeliest first, each with a title for its row."""
    label, colon, _ = feature.partition(":")
    if colon and 0 < len(label.split()) <= MAX_LABEL_WORDS:
        return {" ".join(phrase(label)): label.strip()}
    names = [measure.aspect for measure in lexicon.units.read(phrase(feature)) if measure.aspect][:1]
    if not names:
        words = [word for word in tokens(feature) if word.isalpha()]
        runs = [" ".join(words[start : start + length]) for length in (3, 2, 1) for start in range(len(words))]
        known = [found.name for run in runs if (found := lexicon.feature(phrase(run))) and not found.is_material]
        is_a_noun = words and lexicon.is_noun(words[-1]) and not lexicon.units.is_unit(term(words[-1]))
        names = [*known, *(words[-1:] if is_a_noun else [])]
    return {" ".join(phrase(name)): name.capitalize() for name in names} | {feature.lower(): feature}


def _without_label(feature: str, title: str) -> str:
    label, colon, rest = feature.partition(":")
    return rest.strip() if colon and rest.strip() and phrase(label) == phrase(title) else feature
