# Fixed phrases, by what they signal. Lower case, no apostrophes, numbers as digits; the longest phrase wins.

marks: # each is tagged where it stands
  at_most: >
    under, below, less than, less then, lower than, cheaper than, fewer than, beneath, up to, upto, max, maximum, at most,
    within, budget, budgets, limit, limits, cap of, capped at, cap it at, ceiling, spend, spending, pay, afford, sub, <, south of, shy of,
    no more than, not more than, no higher than,
    only have, only got, ive got, i have, i got, tops out at, no pricier than, stretch to, go to, raise it to, raise to,
    bump it to, manage, lets say, working with, spare
  at_least: >
    over, above, more than, more then, higher than, greater than, pricier than, dearer than, at least, min, minimum,
    starting at, starting from, upwards of, north of, >, no less than, not less than, exceed, exceeding, exceeds, beyond, past, more expensive than
  about: around, about, roughly, approximately, approx, near, close to, ~
  between: between, from, in the range of, range
  or_less: or less, or under, or below, or cheaper, or lower, and under, and below, tops, at the most, at the very most, at the outside, at best, to spend
  or_more: or more, or over, or above, or higher, and up, and over, and above, +, plus, upwards, or up
  cheapest: >
    cheapest, least expensive, lowest price, lowest priced, lowest cost, most affordable, least pricey, least costly,
    costs the least, cost the least, best price, low to high, lowest to highest, lowest first, most budget friendly,
    sort by price, sorted by price, most inexpensive, cheepest, lowest, least money, least i can (pay|spend), rock bottom, easiest on the wallet,
    easiest on my wallet, kindest to my wallet, easiest on the pocket, best bargain, best deal on, best deal for, least dear, smallest price tag, lowest price tag
  cheap: >
    cheap, inexpensive, affordable, budget friendly, low cost, low priced, not expensive, not too expensive,
    nothing too expensive, nothing expensive, not too pricey, nothing too pricey, on a budget, on a tight budget,
    wont break the bank, doesnt break the bank, reasonably priced, economical, easy on the wallet, wallet friendly,
    dirt cheap, doesnt cost a fortune, wont cost the earth, not too dear, nothing too dear
  priciest: >
    most expensive, priciest, dearest, highest price, highest priced, costliest, costs the most, cost the most,
    high to low, highest to lowest, top of the line, top priced, top price, high-end, high end, top of the range, most premium, most costly, most pricey, fanciest,
    highest first, the most you charge, biggest price tag, highest price tag
  best_rated: >
    best rated, top rated, highest rated, best reviewed, best reviews, highest rating, best rating, best ratings,
    (highly|well) (rated|reviewed)
  popular: most popular, best selling, bestselling, best seller, best sellers, bestseller, bestsellers, most reviewed
  sale: >
    on sale, in the sale, discounted, on discount, on offer, on special, marked down, reduced, clearance, on clearance,
    deals, deal on, discounts on, sale, sales, bargains, special offers, markdowns, with a discount
  every: both, all of them, all of these, all of those, all 3, all 4, all 5, them all, the lot, everything, each of them
  not: >
    no, not, non, without, except, except for, excluding, exclude, anything but, everything but, any but, all but,
    brand but, color but, colour but, other than, apart from, aside from, besides, instead of, rather than, avoid,
    avoiding, nothing, none, never, dont, do not, doesnt, isnt, arent, cant, cannot, wont, wouldnt, hate, dislike, detest,
    allergic to, minus, skip, leave out, hide, sick of, tired of, neither, nor, no more, filter out, stop showing, less of,
    free of, free from, so over
  gift: gift, gifts, prezzie, pressie, present, presents, birthday, anniversary, christmas, xmas, secret santa, housewarming, for him, for her, for someone

currencies: # tagged like the marks. Several share a name such as "kr"; all that matters is that it is not the shop's
  USD: $, dollar, dollars, buck, bucks, usd, us dollars, dollers
  EUR: €, euro, euros, eur
  GBP: £, quid, gbp, pounds sterling
  JPY: ¥, yen, jpy
  INR: ₹, rupees, rupee, inr
  SEK: kr, kronor, krona, sek, swedish (kronor|krona|crowns)
  NOK: kroner, krone, nok, norwegian (kroner|krone|crowns)
  DKK: dkk, danish (kroner|krone|crowns)
  CHF: francs, swiss francs, chf
  CAD: cad, canadian dollars
  AUD: aud, (australian|aussie) dollars
  NZD: nzd, (new zealand|nz) dollars
  MXN: peso, pesos, mexican pesos, mxn
  BRL: reais, brl
  PLN: zloty, zlotys, zł, pln
  CZK: koruna, czk
  HUF: forint, forints, huf
  CNY: yuan, rmb, cny
  KRW: won, korean won, krw
  ZAR: rand, zar
  TRY: lira, turkish lira
  RUB: rubles, roubles
  THB: baht, thb
  AED: dirhams, aed
  ILS: shekels
  NGN: naira

amounts: # rewritten before anything is tagged, as are a few abbreviations
  money is no object: any price
  money no object: any price
  price is no object: any price
  sz: size
  for guys: for men
  for blokes: for men
  for a guy: for men
  for gals: for women
  time for: i need
  r they: are they
  r these: are these
  whatcha: what do you
  w/: with
  w/o: without
  col: color
  abt: about
  rn: now
  wat: what
  wht: what
  hw: how
  my feet are: my shoe size is
  my foot size: my shoe size
  twice: 2 times
  wifes: wife
  husbands: husband
  teh: the
  da: the
  shud: should
  shld: should
  wud: would
  cud: could
  cn: can
  plse: please
  rmv: remove
  qnty: quantity
  which means: so
  that means: so
  therefore: so
  waists: waist is
  yall: you
  favs: favourites
  faves: favourites
  mediums: medium
  larges: large
  smalls: small
  tshirt: t-shirt
  t shirt: t-shirt
  2moro: tomorrow
  ea: each
  a couple 100: "200"
  a couple of 100: "200"
  couple 100: "200"
  a few 100: "300"
  a grand: $ 1000
  half a grand: $ 500
  a tenner: "10 dollars"
  a fiver: "5 dollars"
  half a dozen: "6"
  a dozen: "12"
  a couple of: "2"
  a couple: "2"
  a single: one

words: # looked for anywhere in a clause
  # After a comma or an "and", one of these starts a new request.
  opener: >
    i, im, id, ill, ive, we, show, add, put, remove, delete, drop, take, buy, order, checkout, check, tell, find, get,
    give, make, change, swap, can, could, would, will, do, does, is, are, what, whats, which, how, where, forget,
    remember, compare, save, empty, clear, lets, let, go, please, then, also, now, my, it, its, they, she, he, shes, hes,
    need, looking, got, search, cancel, proceed, throw, pop, chuck, ditch, lose, have, pay, ring, never, dont, just,
    undo, keep, leave, replace, switch, reorder, erase, download
  interjection: >
    hi, hello, hey, hiya, yo, ok, okay, oh, ah, um, uh, hmm, hm, yeah, yes, yep, yup, sure, right, alright, actually,
    well, so, and, but, then, also, now, please, pls, plz, thanks, cool, great, nice, perfect, lovely, sorry, oops, wait,
    no, nah, nope, lol, haha, wow, ouch, just, ooh, oo, yay, hah, ugh, erm, er, there, awesome, fine, good, btw, anyway
  definite: the, that, this, those, these, my, your
  anaphor: one, ones, them, those, these, they, it, only, same
  asking: >
    want, need, show, find, looking, sell, have, got, get, search, after, like, see, also, any, buy, about, recommend
  question: >
    what, whats, wheres, hows, whos, whens, how, why, when, where, which, who, should, shall, is, are, does, do you, do u, do they, do i, do we, do these,
    do those, do the, do any, did, am, was, if, suppose, would it,
    will it, will i, would i, would you recommend, can i buy, could i buy, can i order, could i order, can i purchase,
    got, any, have you, has it, anything
  hedge: >
    might, maybe later, someday, thinking, considering, wondering, later, if, whether, before, not sure, unsure, tomorrow,
    next week, next month, payday, worth
  order_verb: add, buy, order, purchase, put, throw, chuck, pop, stick, toss
  cart: cart, basket, trolley, my bag, the bag, my order, the order
  unit_of_sale: pair, pairs, of, x, unit, units, more, copies, pcs, times, extra
  counting: qty, quantity, x, amount
  numbering: >
    number, no, nr, num, #, option, item, result, product
  lasting: >
    always, never, ever, remember, usually, normally, generally, future, from now on, note, hate, allergic, favourite,
    favorite, keep in mind, again, going forward, fyi, for the record, for reference, just so you know
  cheaper: >
    cheaper, less expensive, costs less, cost less, more affordable, lower price, lower priced, for less, less pricey,
    less money, spend less
  before_a_name: vs, versus, compare, about, add, buy, order, remove, than, or, and, with, against, of, between, is, does
  spending: go, spend, pay, stretch
  attitude: real, genuine, actual, stand, keen, wear, bear, fan, big, huge, care, mad, crazy, trust, into, fond, bother, fussed, anymore, include, contain, suggest, touch, tolerate, abide, enjoy, ever
  priced: price, cost, costs, much, dearer, pricier, cheaper, expensive, go for
  of_money: >
    cheap, cheaper, cheapest, expensive, pricey, pricy, pricier, price, prices, priced, cost, costs, costly, less, lower, budget, afford, affordable,
    steep, dear, dearer, (too|that|so) (much|high|rich), money, spend, pay, wallet, bank, broke, deal, bargain, ouch, economical, inexpensive, save
  fitting: compatible, works, work, usable, suitable, suited, put, use
  not_yet: next, future, later, order, list, wishlist, favourites, favorites, records, consideration, reference, information, review
  editing: swap, switch, change, replace, remove, exchange, make it, take it out, add, buy, cancel
  shade: dark, light, pale, deep, bright, darker, lighter
  stocking: have, sell, stock, got, carry, offer, offers, find, any
  in_need: i, im, ive, my, me, we, our, to, for, its, too, keep, keeps, always, something, anything, help
  denial: dont, do not, not, never, wont, wouldnt, cant, cannot
  looking: show me, tell me, how to, look at, let me see, id like to see, curious
  ordinal_idiom: thought, thoughts, gen, generation, aid, time, hand, off, class, birthday, place
  size_word: regular, tall, petite, twin, queen, king, mini, standard, jumbo, junior
  dropping: forget, never mind, nevermind, scrap, scratch, enough, done with, nvm
  liking: loves, likes, enjoys, into, adores, obsessed, keen, fan
  quiz: questions, quiz, questionnaire, survey
  anew: again, redo, retake, restart, over
  ceiling: all, max, maximum, budget, limit, ceiling, cap, most
  past_purchase: i bought, i ordered, i purchased, ive bought, ive ordered, i buy, i order, have i bought, have i ordered
  # After a change in the same message, one of these takes it back.
  retracting: >
    no wait, wait no, no actually, actually no, never mind, nevermind, nvm, just kidding, jk, only joking, or not, forget (it|that),
    (actually|no|wait) (dont|leave it|leave them|keep it|keep them), not yet, hold on, not really, maybe not
  # With one of these, the words after a comma are a remark of their own, and no part of the request before it.
  remarking: >
    is, are, was, were, am, im, its, theyre, thats, isnt, arent, too, i, ive, we, they, he, she, my, dont, doesnt, wont, cant, got, have,
    has, already, turns out, no need, not (needed|necessary|my)
  because: because, cos, coz, cuz, cause, bc, since, as (i|im|ive|it|its|they|theyre|we|my), so (i|we|that)
  # At a profile question.
  going_back: >
    go back, going back, back (up|one|a step|please), step back, (previous|last|earlier|prior) (question|answer), undo, redo that,
    change (my|that) answer, (wrong|not my) answer, picked the wrong, not what i (meant|said), (one|question) before
  asking_why: >
    why (do|are|would|dyou|d) (you|u), why ask, why all, why (does|should) (it|that|this|i), why (the|these|this) (question|questions),
    whats (this|that|it) for, what is (this|that|it) for, what (do|will) you (need|want|use|do with), whats the point, how come,
    what (does|has) (it|that|this) (matter|got to do), whats it to you, why is (that|this)
  none_of_these: none of (these|those|them|the above|that|the options), neither of (these|those|them), (none|nothing) (fits|fit|apply|applies)
  # Common in other languages, and hardly met in English.
  foreign: >
    quiero, busco, necesito, tienes, tienen, una, unas, unos, para, por, favor, gracias, hola, los, las, je, cherche, veux, voudrais,
    des, une, pour, avez, vous, merci, bonjour, ich, suche, möchte, brauche, eine, einen, haben, sie, für, bitte, und, vorrei,
    cerco, delle, grazie, quero, procuro, uma, obrigado, ik, zoek, een, voor, jag, söker, vill, och
  # A clause with one of these is not cut into a request and a remark.
  conditional: >
    if (i|it|its|they|theyre|the|there|theres|that|thats not|not|my|he|she|we|you (have|find|think)), unless, when, whenever, once (i|it|they|the),
    until, provided, as long as, in case, depending, whether, later, tomorrow, maybe, perhaps, might (remove|add|swap|change|cancel), suppose, supposing,
    imagine, (he|she|they|wife|husband|friend|mum|mom|dad) (said|says|told|thinks), but only, but not (yet|now), just kidding, not really
  earlier_order: order, reorder, re-order, rebuy, repurchase, last (time|week|month), before, usual, ordered, bought
  saving: save, saved, bookmark, favourite, favorite, favourites, favorites, fave, wishlist, wish list, shortlist, later, heart, star, pin, remember, aside
  renewing: change, update, edit, fix, wrong, incorrect, typo, different, new, another, else, old, moved, instead, work, office, dont live
  # "Clear everything" in one clause, and "keep the gloves" in another, are one request.
  clearing: remove, delete, clear, empty, drop, ditch, scrap, bin, dump, lose, rid, take, forget, erase, wipe, cancel
  sweeping: everything, all, the lot, the rest, the others, cart, basket, trolley, my data, profile, account
  sparing: >
    keep, leave, except, except for, not, (apart|aside) from, other than, besides, save for, excluding, with the exception of,
    (hang|hold) (on to|onto), retain, spare, (still|only|just) remember, still (want|need), (can|should|must|) stay, stays,
    (dont|do not) (remove|delete|touch|forget|erase|lose|cancel|wipe|clear)
  subject: the, my, it, they, he, she, because, since, cos
  pronoun: it, this, that, these, those
  # As a clause by itself, or at the end of one, these cast doubt on the request that follows.
  unsettling: dont, do not, never, maybe, perhaps, later, tomorrow, said, says, suppose, hypothetically, imagine, say
  browsing: show, find, see, look, looking, search, want, need, any, what, tell, compare, got, after, browse, recommend, list
  # With one of these, a statement may be about another time or another person.
  distancing: was, were, had, did, would, could, might, should, will, he, hes, she, shes, his, her, him, they, their, someone, wish, hope, before
  enough: enough, plenty
  sizing: size, sizes, sized, wear, take, im, i am
  polite_question: (can|could|would|will|may) (you|u|ya|i|we), please, pls, mind, possible, any chance
  stated: i (said|told|like|love|hate|prefer|dislike|avoid|mentioned|wear), im, preferences, preference, profile
  dislike: avoid, avoiding, hate, dislike, detest, allergic
  reversal: >
    no, not, dont, never, stop, stopped, quit, longer, anymore, any more, used to, now, again, but, off, from, forget,
    remove, delete, clear, erase, scrap, drop, undo, disregard, take back
  condition: if, when, once, unless, suppose, supposing, before, after, until
  body: waist, chest, head, hand, inseam, collar, neck
  request: >
    looking for, look for, searching for, search for, shopping for, interested in, i need, i want, would like, id like, find me, find,
    get me, im after, in need of, in search of
  vegan: im vegan, i am vegan, im a vegan, i am a vegan, as a vegan
  after_a_price: total, altogether, overall, combined, max, maximum, budget, limit, minimum, range
  # In a request for several things.
  in_total: >
    total, in all, all in, all-in, altogether, all together, together, combined, overall, for everything, for all, for both, the lot,
    whole (lot|thing|set|kit|outfit), budget, to spend, i have, ive got, i got, between them, all up, all told
  for_each: each, apiece, per item, a piece
  joining_a_set: add, plus, also, too, as well, and, include, throw in
  leaving_a_set: drop, remove, lose, skip, ditch, forget, without, scrap, take out, leave out, dont need, rid of
  swapping: swap, switch, replace, change, instead, rather than, not the
  another: different, another, other, swap, change, replace, dont like
  collection: outfit, kit, set, setup, bundle, routine, starter, gear, everything, total, combined, altogether, together, overall
  # With a product open, one of these asks for other products.
  seeking: >
    (do|did|dont) (you|u) (also|guys|) (have|sell|stock|carry|do), (have|got) (you|u), (you|u) (got|have|sell), got (any|anything|a|an|some), show me,
    any (other|others), anything (else|similar|cheaper|with|in|for|like|under), something (else|similar|to|for|with|that), what (else|other),
    (what|how) about, can (you|u) (show|find|recommend|suggest), can i see, looking for, which (ones|of), i (also|) (need|want) (a|an|some)
  required: (do|would|will) i need
  policy: >
    ship, ships, shipping, shipped, deliver, delivery, delivered, arrive, return, returns, returned, refund, exchange, pay, payment, paypal,
    discount, coupon, promo, code, voucher, send it back, gift wrap, klarna
  stocked: stock, available, availability, left, sold out, (pre|back)(order|-order|ordered| order), restock, still have, have (it|them|any|this|these)
  optioned: size, sizes, colour, colours, color, colors, options, (come|comes|available) in, flavours, flavors, grind, grinds, variants, lengths
  complaints: >
    complaint, complaints, complain, complained, complaining, negative, negatives, (bad|poor|critical|low|lowest|worse) (review|reviews|rated|rating|ratings),
    worst, harshest, meanest, nastiest, most critical, grumble, grumbles, moan, moans, downside, downsides, drawback, drawbacks, cons, problem, problems, issue, issues, trouble, dislike, disliked, unhappy, disappointed,
    criticism, gripes, (1|2|3|one) (star|stars), (1|2|3)-star, not like, (dont|didnt) (people|reviewers|buyers|customers|they) like, anything bad,
    the catch, the bad, wrong with, hate about, regret, red flags, least happy, say bad
  praise: >
    (positive|good|best|top|glowing) (review|reviews), (5|five) star (review|reviews), (people|reviewers|buyers|customers) (like|love) about, pros
  reviewers: review, reviews, reviewer, reviewers, people, anyone, anybody, buyers, customers, owners, users, others
  # In a follow-up.
  waiving: >
    (doesnt|dont|does not|do not) (need|have) to, need not, neednt, dont (care|need), not (fussed|bothered), forget, never mind, drop the, scrap the,
    doesnt matter, is optional, no need for, not (important|necessary|needed|essential)
  wanting: want, need, needs, show, find, looking, sell, search, after, recommend, buy, get, see, any
  having: with, to have, must have, should have, has, that have, (they|those|these|them|any) have
  owning: my, our, (i|we) (just|) (got|bought), to have, must have, should have, has, that have, i (have|use|own|got|brew with|cook on|make), ive got, we (have|use), in a, on a, on an, for a, for an, for, with, with a, fit, fits, to, in, on
  of_this_purchase: get me, choose, want, need, would like, id like, id prefer, looking, something, them, ones, this time, today, show
  material: leather, wool, cotton, silk, plastic, polyester, nylon, down, fur, suede, metal, wood, glass, latex, denim
  size_system: us, uk, eu, a, an, is, of, be, in, mens, womens, to, should, the, now

topics: # of what can be forgotten, or lifted from a search
  size: size, sizes, sizing
  color: color, colour, colors, colours
  brand: brand, brands, make, maker
  budget: budget, price, prices, cost, spending, money, limit, spend
  avoid: dislikes, exclusions, blocklist, blacklist
  email: email, e-mail, (email|e-mail) address
  address: address
  persona: persona, style, personality
  saved: favourites, favorites, favourite list, favs, faves, saved, saves, wishlist, wish list, shortlist, bookmarks, unsave
  history: history, searches, learned, learnt, activity, viewed, browsing

subjects: # of a question whose answer shares no word with it; words.yaml has the words of the answers
  material: made of, made f, made o, made from, made out of, material, materials, fabric, composition
  origin: where, made in, origin, come from, manufactured
  weight: heavy, heavier, heaviest, weigh, weighs, weight, light, lighter, lightest
  measures: bigger, biggest, larger, largest, smaller, smallest, how big, how large, how tall, how wide, how long is, dimensions, measurements, capacity, volume, how much can
  capacity: capacity, volume, hold, holds, how many (litres|liters|ounces|oz|ml|quarts)
  thickness: thick, thickness
  care: wash, washable, clean, care, washing, dryer
  warranty: warranty, guarantee, guaranteed
  duration: how long do, how long does, how long will, battery, charge, last
  maker: who makes, what brand, which brand, manufacturer, who made
  water: waterproof, rain, rains, wet, water, dry
  warmth: warm, warmer, warmest, cold, insulated

watching: # the parts of a request to watch a price or stock
  tell: tell me, let me know, lmk, message me, email me, text me, give me a shout, give me a heads up, shout, to know, to hear, keep me posted, remind me, drop me a line
  watching: >
    notify me, alert me, ping me, warn me, be notified, watch it, watch this, watch that, watch the, watch them, watch these,
    watch its, watch for, watch number, keep watch, an eye on, an eye out, track the price, track its price, track it,
    track this, track that, monitor it, monitor the price, monitor this, price alert, price watch, an alert, stock alert,
    a watch on, start watching, start tracking
  under_way: watching, tracking, monitoring, the alert, that alert, my alert, the watch on, the watch for, that watch
  watches: my watches, my alerts, price alerts, price watches, watchlist, watch list, you watching, i watching, you tracking, i tracking, all alerts, all watches, any alerts
  stop: stop, cancel, remove, delete, clear, turn off, no longer, dont need, dont bother, quit, end
  if: if, should, in case
  when: when, once, whenever, as soon as, the moment, ever
  falls: >
    drops, dips, they drop, prices drop, price drop, drop in price, drop below, drop under, drop to, they dip, falls below, falls under, falls to, fall below, price falls, goes down, go down, comes down,
    come down, gets cheaper, get cheaper, becomes cheaper, goes on sale, go on sale, gets discounted, is reduced,
    gets reduced, gets marked down, goes lower, price cut
  reaches: goes, go, gets, get, hits, hit, reaches, reach, falls, sinks, slips, becomes, to
  under: under, below, less than, lower than, cheaper than, beneath
  price: price, prices, cheaper, on sale, discounted
  stock: in stock, available
  restocked: back in stock, in stock again, available again, restocked, restock, restocks, comes back, come back, is back, its back, are back, becomes available
