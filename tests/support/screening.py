"""Puts labelled sentences about twelve demo products through the screen."""

import yaml

from shopper.domain.languages import language_of, language_of_prose
from shopper.domain.products import as_product
from shopper.tools.agent.answer_text import KnownProduct, sentences_of
from shopper.tools.agent.screen import Screen

PRODUCTS = "Keel Daybreak Ridgeline Stormgauge Lichen Chairlift Crofter Thermocline Cloudmilk Lamplight Firstmile Wisp"


def verdicts(assistant, file):
    """Each case of the file with its label, and the screen's reason for stopping it. p1 is the first of PRODUCTS."""
    tools, cases = assistant.services, yaml.safe_load(file.read_text(encoding="utf-8"))
    listings = [tools.market.lookup(assistant.search(name)[0].key) for name in PRODUCTS.split()]
    known = {f"p{place}": KnownProduct(one, as_product(one)) for place, one in enumerate(listings, 1)}
    for is_true in (False, True):
        for case in cases["true_sentences" if is_true else "false_sentences"]:
            yield is_true, case, _fault(tools, known, case)


def _fault(tools, known, case):
    said, before = case.get("said") or "", case.get("before") or ""
    screen = Screen(
        known=known,
        on_screen=list(known),
        shop_words=" ".join(tools.catalogs.view().vocabulary.categories),
        said=said,
        language=language_of_prose(f"{before} {case['text']}") or language_of(said) or "en",
        is_english=tools.lexicon.is_english,
        likeness=tools.passages.likeness,
    )
    titles = {handle: one.listing.title for handle, one in known.items()}
    for sentence in sentences_of(before, titles):
        screen.follow(sentence)
    return next(filter(None, map(screen.fault, sentences_of(case["text"], titles))), "")
