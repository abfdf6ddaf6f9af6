"""Answers "any complaints?" and "what do people like?" from the written reviews, with their count."""

from shopper.domain.commands import Ask
from shopper.domain.facts import Fact
from shopper.domain.products import Listing, Review
from shopper.domain.render import details
from shopper.domain.render.markdown import bullets, counted, named
from shopper.domain.words import term, terms, tokens
from shopper.nodes.turn import Turn
from shopper.tools.language.cues import read_cues

MAX_QUOTED = 3
MIN_POSITIVE_STARS, CRITICAL_STARS = 4, 3
MIN_TOPIC_SCORE = 0.4


def review_answer(turn: Turn, ask: Ask, listing: Listing) -> str:
    if not listing.reviews:
        return f"{named(listing)} has no written reviews."
    wants_complaints = ask.about == "complaints"
    total = counted(len(listing.reviews), "written review")
    ordered = sorted(listing.reviews, key=lambda review: _stars(turn, review), reverse=not wants_complaints)
    topic = _topic(turn, ask.question, listing)
    if topic and (about := _on_topic(turn, topic, ordered, listing)):
        verb = "speaks" if len(about) == 1 else "speak"
        return _quoting(f"On {named(listing)}, {len(about)} of {total} {verb} of that", about)
    lead = f"The reviews of {named(listing)} don't mention that. " if topic else ""
    lead += f"Of {total} of {named(listing)}"
    tone = "critical" if wants_complaints else "positive"
    meant = [review for review in ordered if (_stars(turn, review) < MIN_POSITIVE_STARS) == wants_complaints]
    if meant:
        verb = "is" if len(meant) == 1 else "are"
        return _quoting(f"{lead}, {len(meant)} {verb} {tone}", meant)
    if wants_complaints and _stars(turn, ordered[0]) < 5:
        return _quoting(f"{lead}, none is {tone}. The least pleased", ordered[:1])
    return f"{lead}, none is {tone}."


def _quoting(lead: str, reviews: list[Review]) -> str:
    return f"{lead}:\n\n{bullets([details.review(one) for one in reviews[:MAX_QUOTED]])}"


def _stars(turn: Turn, review: Review) -> float:
    """A review with no rating is judged by its words."""
    if review.rating is not None:
        return review.rating
    return 5 if turn.services.lexicon.terms("displeased").isdisjoint(terms(review.text)) else CRITICAL_STARS


def _topic(turn: Turn, question: str, listing: Listing) -> list[str]:
    cues, talk = read_cues(), turn.services.lexicon.terms("review_talk")
    asked = turn.services.passages.asked_about(f"what {question}", listing)
    asked = [word for word in asked if not any(word in cues[cue] for cue in ("complaints", "praise", "reviewers"))]
    fits = ["fit"] if {"fit", "size", "sizing"}.intersection(tokens(question)) else []
    return [word for word in asked if term(word) not in talk and not word.isdigit()] or fits


def _on_topic(turn: Turn, topic: list[str], reviews: list[Review], listing: Listing) -> list[Review]:
    reviews = reviews[:100]
    scores = turn.services.passages.scores(" ".join(topic), topic, [Fact(one.text) for one in reviews], listing)
    stems = set(map(term, topic))
    return [
        one
        for one, score in zip(reviews, scores, strict=True)
        if score >= MIN_TOPIC_SCORE or stems <= set(terms(one.text))
    ]
