# How a model may word the line that opens a page of results. A draft with any other word gives way to the template.

# Words and fixed phrases that claim nothing. Keep out numbers, negations, verdicts on a product ("best", "warm"),
# and words of money, stock, delivery or ordering. A word that is safe in one phrase only goes in as that phrase.
vocabulary: >
  a, an, the, I, I've, I'd, me, my, you, your, we, we've, here, here's, this, these, what, is, are, for, on, about, of,
  to, in, at, with, and, so, now, then, let's, found, find, finds, turned up, came up, lined up, laid out, rounded up,
  pulled together, put together, gathered, picked out, pick, picks, options, option, ideas, idea, results, selection,
  shortlist, short list, list, look, looking, looked, take a look, have a look, search, searched, see, browse, compare,
  consider, weigh up, start, facts, details, below, side by side, at a glance, in mind, worth a look, a closer look,
  take your time, here you go, here we go, there you go, good news, happy to help, with pleasure, of course, all right,
  okay, right, well, ooh, voila, enjoy, happy browsing, happy hunting, as you asked, with care, carefully, my friend,
  with your wallet in mind, with an eye on the label

instructions: |
  Write the short line that introduces a page of products to a shopper, in the given tone. Answer in JSON.
  Use only the vocabulary below, plain punctuation, and the slots on offer, each at most once. Code fills the slots.
  {request} is what was searched for. It is required, straight after "for", "on" or "about".
  {count} becomes "5 options" or "1 option".
  {cheapest}, {rated} and {saving} each become a whole sentence about a product. Put at most one at the end, if this
  shopper would care.

examples:
  - given: {tone: calm and precise, shopper: Careful Buyer, products: 4, slots: "{request} {count} {rated}"}
    opening: "Here are {count} for {request}, laid out to compare. {rated}"
  - given: {tone: lively and brief, shopper: Quick Buyer, products: 1, slots: "{request} {count}"}
    opening: "Ooh, take a look! My pick for {request}:"
