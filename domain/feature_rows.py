"""Lines up the features of several products, so that a comparison has one row for each thing that they speak of."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Facts
from shopper.domain.words import phrase, term, tokens

MAX_FEATURES, MAX_ROWS, MAX_OTHERS = 15, 10, 4
MAX_LABEL_WORDS = 4
OTHERS = "Also"

Features = dict[str, dict[str, str]]  # one product's: for each feature, its subjects with their row titles


def feature_rows(products: Sequence[Facts], lexicon: Lexicon) -> dict[str, list[list[str]]]:
    """For each row's title, each product's features in its listing's own words. What no two share comes last."""
    left = [{text: _subjects(text, lexicon) for text in product.features[:MAX_FEATURES]} for product in products]
    rows: dict[str, list[list[str]]] = {}
    while len(rows) < MAX_ROWS and (subject := _most_shared(left)):
        title = _title_of(subject, left)
        rows[title] = [_take_cell(features, subject, title) for features in left]
    if any(left):
        rows[OTHERS if rows else "Features"] = [list(features)[:MAX_OTHERS] for features in left]
    return rows


def _title_of(subject: str, left: list[Features]) -> str:
    return next(subjects[subject] for features in left for subjects in features.values() if subject in subjects)


def _take_cell(features: Features, subject: str, title: str) -> list[str]:
    """Removes the product's features on that subject, and returns them as the row shows them."""
    texts = [text for text, subjects in features.items() if subject in subjects]
    for text in texts:
        del features[text]
    return [_without_label(text, title) for text in texts]


def _most_shared(left: list[Features]) -> str | None:
    """The subject that the most products have, if at least two do."""
    counts: Counter[str] = Counter()
    for features in left:
        counts.update(dict.fromkeys(chain.from_iterable(features.values()), 1))
    return next((subject for subject, count in counts.most_common(1) if count > 1), None)


def _subjects(feature: str, lexicon: Lexicon) -> dict[str, str]:
    """What it may be about, likeliest first, each with a title for its row."""
    label, colon, _ = feature.partition(":")
    if colon and 0 < len(label.split()) <= MAX_LABEL_WORDS:
        return {" ".join(phrase(label)): label.strip()}
    aspects = [measure.aspect for measure in lexicon.units.read(phrase(feature)) if measure.aspect]
    names = aspects[:1] or _names_in(feature, lexicon)
    return {" ".join(phrase(name)): name.capitalize() for name in names} | {feature.lower(): feature}


def _names_in(feature: str, lexicon: Lexicon) -> list[str]:
    """The features that the lexicon knows in it, longest first, and then its last word if that is a noun."""
    words = [word for word in tokens(feature) if word.isalpha()]
    runs = [" ".join(words[start : start + length]) for length in (3, 2, 1) for start in range(len(words))]
    names = [found.name for run in runs if (found := lexicon.feature(phrase(run))) and not found.is_material]
    if words and lexicon.is_noun(words[-1]) and not lexicon.units.is_unit(term(words[-1])):
        names.append(words[-1])
    return names


def _without_label(feature: str, title: str) -> str:
    label, colon, rest = feature.partition(":")
    return rest.strip() if colon and rest.strip() and phrase(label) == phrase(title) else feature
