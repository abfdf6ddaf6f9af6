"""Detects whether a message asks for something for women, men or children."""

import re

from shopper.domain.attributes import Audience

_PEOPLE: dict[Audience, str] = {
    "children": r"kids?|kiddo|child|children|toddler|little (?:one|boy|girl)"
    r"|preschool(?:er)?|kindergart(?:en|e?ner)",
    "women": r"wife|girlfriend|gf|mom|mum|mother|sister|daughter|niece|aunt|auntie|grandma|grandmother"
    r"|granny|nan|fiancee|granddaughter|woman|women|lady|ladies|girl|female",
    "men": r"husband|hubby|boyfriend|bf|dad|father|brother|son|nephew|uncle|grandpa|grandfather|grandson|fiance"
    r"|man|men|guy|bloke|dude|boy|male",
}
_ANYONE = "|".join(f"(?P<{audience}>{words})" for audience, words in _PEOPLE.items())
_WANTS = r"(?:needs|wants|would like|is looking|is \d|just|keeps|asked for)"
_WORDINGS = [
    re.compile(rf"\b(?:for|im|i am) (?:(?:my|our|an?|the) (?:[\w-]+ ){{0,3}}?)?(?:{_ANYONE})\b(?! friend)"),
    re.compile(rf"\b(?:get|buy|getting|buying) (?:my|our) (?:{_ANYONE})\b"),
    re.compile(rf"\b(?:my|our) (?:[\w-]+ ){{0,3}}?(?:{_ANYONE}) {_WANTS}"),
    re.compile(r"\bfor (?:(?P<women>her)|(?P<men>him))(?= ?$| ?[,.!?]| (?:under|please|in|and|with)\b)"),
]


def audience_in(message: str) -> Audience | None:
    """None if it names no such group, or more than one."""
    text = re.sub(r"['’]", "", message.lower())
    found = {match.lastgroup for wording in _WORDINGS for match in wording.finditer(text)}
    return next((one for one in _PEOPLE if found == {one}), None)
