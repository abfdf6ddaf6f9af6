# What shoppers write with a photo, other than what the product is like. Each entry is a regular expression.

# Instructions, and questions about the shop. They are cut out before the rest is read as a search.
asides:
  - (?:to|in|into|from|on|out of) (?:(?:my|the|our) )?(?:shopping )?(?:cart|trolley|wish ?list|list|favou?rites)
  - (?:to|in|into|from|out of) (?:my|the|our) (?:shopping )?(?:bag|basket|order)
  - to (?:bag|basket)
  - (?:add|buy|order|take|get me|want|need|grab) (?:\d\d?|two|three|four|five|six|a couple)(?= ?(?:$|[,.!?](?!\d)|(?:of|more|pairs?|in|to|please|and)\b))
  - (?:\d\d?|two|three|four|five|six|a couple)(?<!size \d)(?<!size \d\d) (?:pairs? )?of (?:these|those|this|that|them)
  - (?:put|throw|pop|stick|toss|grab|check|ship|send|deliver|return|reserve|hold|watch|track|wrap|bag) (?:it|this|that|these|those|them|me|one)
  - check ?out
  - place (?:an|the|my) order
  - how (?:long|soon|fast|big|good)
  - (?:when|if|once|is|are) (?:it|this|that|they|these|those)(?:'s|'re| is| are| goes| go)? on sale
  - (?:top|best|highly)[ -]rated
  - (?:same|this|that|similar) (?:style|design|model|look|shape)
  - (?:on|from|with) my (?:phone|laptop|computer|camera)
  - my (?:old|last|current) (?:ones?|pair)
  - by (?:today|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day)

# These ask for the product itself, which a photo cannot name for sure.
buying:
  - (?:add|buy|order|purchase|grab|i'?ll take) (?:it|this|that|these|those|them|the|one|two|three|\d+)
  - place (?:an|the|my) order
  - (?:to|in|into) (?:my |the )?(?:cart|basket|bag)

# What follows one of these says what the product is like.
describing: [but, with, except]
