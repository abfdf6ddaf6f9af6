# The wording of changes. A clause changes something only if these phrases and its slots (products, options, numbers)
# account for every word of it. Otherwise the shopper is asked.
#
# Lower case, no apostrophes, numbers as digits. "(a|b|)" is a choice, and "..." stands for any words in between. The
# longest phrase wins; of two that are the same, the later one does. `shared` is part of each of the other sections.

shared:
  # Only words that leave the meaning as it is. Nothing about another time, another person or a possibility.
  filler: >
    please, pls, plz, thanks, thank you, thx, ty, ta, cheers, kindly, ok, okay, k, alright, all right, right, yes, yeah, yea,
    yep, yup, sure, fine, cool, great, good, nice, perfect, lovely, oh, ah, um, uh, erm, er, hmm, hm, ugh, argh, lol, haha,
    hi, hello, hey, yo, mate, man, dude, buddy, sir, so, well, then, now, right now, right away, for now, anyway, btw,
    by the way, honestly, really, definitely, totally, completely, entirely, simply, quickly, tho, though, after all,
    for me, for myself, for us, me, i, id, ill, ive, we, you, u, lets, let us, let me, do, go ahead, go ahead and, go on,
    go and, (can|could|would|will|wud) (you|u|ya), (can|could|may) (i|we), (would|do) you mind, mind, is it possible to,
    (would it be|) possible to, any chance you (can|could), if (possible|you can|you could|you would|you dont mind|thats ok),
    (i|we) (want|need) (you|) to, (id|i would) (like|love) (you|) to, (i|) (wanna|gotta), i have to, need to, want to,
    (im|i am) (going to|gonna), i will, i (think|guess|reckon|suppose), ive decided to, i decided to, better, you can,
    you know what, tell you what, dont forget to, make sure (you|to), be a dear and, asap, thatd be great, tbh, tbf, frankly, literally, seriously, kinda, sorta, surely, already, straight away, immediately, instantly, either way,
    anyhow, however, in fact, as it happens, looking at it, thinking it over, on reflection, to be fair, i realise, i realize, turns out,
    ive realised, ive realized, just realised, just realized, bro, pal, dear, hun, friend, man, darn, crap, shucks, gosh, jeez, yay, woops, aw, aww,
    thanks a lot, thanks so much, very much, much appreciated, kk, alrighty, righto, okey, welp, yo, pretty please, if you please, be a love and,
    do me a (favour|favor) and, how about (we|you), why dont (we|you), feel free to, id appreciate it if you (could|would),
    imo, to be honest, ig, innit,
    1st, 1st of all, 1st off, after that, before that, finally, lastly, last but not least, on 2nd (thought|thoughts), (come|coming) to think of it,
    thinking about it, in that case, hang on, hold on, one (sec|second|more thing), real quick, go, gonna, for sure, obviously, basically,
    (good|) (morning|afternoon|evening), hi again, yikes, whoa, wow, ooh, oof, damn, dammit, shoot, argh, omg, eh, meh, hmmm, umm, ahh, ohh,
    as (is|it is)
  hedge: >
    maybe, perhaps, might, possibly, probably, if, unless, whether, when, once, until, in case, depending, later, tomorrow,
    someday, eventually, next (week|month|time|year), would, wouldve, should i, shall i, wonder, wondering, thinking,
    considering, debating, tempted, suppose, supposing, imagine, almost, nearly, was going to, used to, wish, not sure,
    unsure, or, said, says, told
  deny: >
    dont, do not, dnt, never, wont, will not, wouldnt, shouldnt, mustnt, didnt, did not, cant, cannot, no need to, not to,
    (dont|do not|didnt|never) (want|need|have|ask|asked) (you|) to, (im|i am) not (going to|gonna), id rather not,
    rather you didnt, without, no way, no chance, not a chance, nobody, no one, hardly, refuse to, doubt
  the: the, my, our
  it: it, them, that, this, those, these, em, they, (that|this) (one|pair|item), (those|these) ones
  every: all, everything, every, all of (it|them|these|those), (it|them) all, the (whole|) lot, every (item|thing), each
  both: both, both of (them|these|those), them both, the 2 of them
  except: >
    except, except for, apart from, aside from, other than, besides, bar, save for, excluding, but (keep|leave|not),
    with the exception of, (and|but) (only|just|still|) remember
  all_but: (all|everything) but

cart:
  filler: >
    of, size, sized, sizes, (in|) (color|colour), quantity, quantities, qty, amount, number of, length, waist, flavour, flavor, scent,
    unit, units, x, us, uk, eu, total, in total, altogether, be,
    (i|you|we) (just|) (added|put in|picked|chose), of the 2, there, in there, from there, here, anymore, any more,
    (in|) (the|) same (size|color|colour), to try, to try on, (ill|i will|to|so i can) try (them|) both (on|), (so i can|to) see (which|what) fits (best|better|),
    to compare, to be safe, to be sure, as a spare,
    by, the following, (will|should) do, it is, a (bit|little|tad|touch), slightly, way, far, much, kinda, kind of, rather
  # A statement changes nothing by itself: "I'm 42", "blue is nice". It may answer a question, or go with a request.
  is: >
    is, are, its, theyre, thats, im, i am, im a, i am a, (i|) (usually|normally|) wear, i (usually|normally|) take a, works,
    (im|i am) (usually|normally), (will|would|should) be (fine|good|great|ok|perfect), fits, fits me
  a: a, an, some, any
  one: one, ones
  pair: >
    pair, pairs, item, items, thing, things, line, entry, product, version, option, model, set,
    (bag|bags|box|boxes|pack|packs|bottle|bottles|tube|tubes|tin|tins|jar|jars|can|cans) of
  in: in, as
  to: to, for, with, into, over to, to be, on, >, =
  and: and, plus, as well as, along with, alongside, in addition to, but
  was: instead of, in place of, rather than, than, not, from, in exchange for
  instead: >
    instead, in its place, in their place, (i|) (meant|mean), i meant to (say|add|get|pick), (id|i would) (rather|sooner|prefer),
    (id|i would) (rather|sooner) (have|get|take),
    i prefer, i (said|asked for|wanted), wanted, i was (after|going for)
  actually: actually, sorry, oops, whoops, wait, my bad, my mistake, change of (plan|plans|heart), (i|ive|) changed my mind
  "no": no, nope, nah, wrong (one|item|product)
  again: again
  also: too, also, as well, while youre at it, on top
  only: only, just, nothing but, all i (want|need) is, (is|are|will be) (enough|plenty), nothing else
  cart: >
    (in|into|to|from|out of|off|off of|on|onto|) (my|the|this|our|) (shopping|) (cart|basket|trolley),
    (in|into|to|from|out of|off) (my|the) (bag|order|list), whats in (my|the) (cart|basket|bag)
  each: of each, each, apiece, of (both|everything), of each (one|item), for (both|each)
  other: other, the other, (a|) different (one|model)
  rest: the rest, the others, everything else, all the (rest|others), the other (stuff|things|items)
  cheaper: cheaper, less expensive
  pricier: pricier, dearer, more expensive
  first: top (one|item|line), at the top, on top of the list
  last: bottom (one|item|line), at the bottom, last, latest, most recent, (the|) last (thing|item|one) (i|you) added

  another: another, an extra, a spare, a (2nd|second) (one|pair), an additional, 1 of the same, (the|) same again
  more: more, extra, additional, (increase|raise|bump|up) ... by, bump ... up by, plus one
  complaint: (is|are) (way|far|much|a bit|just|probably|definitely|) too many
  less: less, fewer, too many, (reduce|lower|decrease|cut|drop) ... by, minus, subtract
  double: double, double up, double up on, twice as many
  half: half, half a, a half, 1/2
  up: >
    (a|) (size|sizes) (up|bigger|larger|longer|higher), up (a|one) size, go up, up ... (size|sizes), (the|) next size (up|),
    the next one up, bigger, larger, longer, roomier, looser, size ... up, upsize, one up, (go|move|bump|take) ... up a size
  down: >
    (a|) (size|sizes) (down|smaller|shorter|lower), down (a|one) size, go down, down ... (size|sizes), (the|) next size down,
    the next one down, smaller, shorter, tighter, snugger, size ... down, downsize, one down,
    (go|move|bump|take) ... down a size
  largest: biggest, largest, longest
  smallest: smallest, shortest
  too_small: >
    too (small|tight|short|snug|narrow|little), not (big|large|long) enough, (run|runs|come up|comes up) (a bit|) small, (is|are|was|were) (a bit|a little|) (tight|snug),
    (a bit|a little|a tad) small
  too_big: >
    too (big|large|loose|long|baggy|wide|roomy), (run|runs|come up|comes up) (a bit|) (big|large), (is|are|was|were) (a bit|a little|) (loose|baggy|huge),
    (a bit|a little|a tad) (big|large)
  other_size: >
    (another|a different|different|the other|other|a new|the wrong|wrong) size,
    (change|switch|swap|fix|edit|update|adjust) (the|) size, (i|you) (picked|chose|got|added|put) the wrong size
  other_color: >
    (another|a different|different|the other|other|a new|the wrong|wrong) (color|colour|shade),
    (change|switch|swap|fix|edit|update) (the|) (color|colour), (i|you) (picked|chose|got|added|put) the wrong (color|colour)

  want: >
    want, need, (id|i would|wed) (also|really|) (like|love), (give|get|send) (me|us), gimme, dont forget, send, (can|could|may) (i|we) (get|have),
    (want|need|like) to (try|have|get), try, let me (try|have), lemme (try|get|have), (ill|i will) need
  take: >
    (ill|i will|well|lets|im going to|im gonna|id like to|i want to|) (take|go with|go for|grab|snag), going with,
    (ill|i will|well|lets) (have|get|do), i (choose|pick), ive decided on, sold on, ring up,
    hook me up with, sign me up for, put me down for, bag
  add: >
    add, adding, include, (put|pop|throw|chuck|toss|stick|bung|slip|drop) in, (put|pop|throw|chuck|toss|stick|bung|slip|drop) ... in,
    (put|pop|throw|chuck|toss|stick|bung|slip|drop) ... (in|into|to|on) (my|the|) (shopping|) (cart|basket|bag|trolley|order),
    add (on|in), tack on, one (of|) each of (these|the following)
  buy: buy, purchase, order, check out with, checkout with, pay for
  set: >
    make, making, change, changing, set, update, edit, amend, adjust, correct, fix, alter, modify, should (be|have been),
    (needs|need|has|have|ought) to be, must be, (can|could) ... be, (is|are) (meant|supposed) to be, ought to have been, (bump|up|increase|raise|round|take|bring|put|go) ... up to,
    (bump|up|increase|raise|reduce|lower|decrease|cut|drop|knock|move|go) ... to,
    (cut|drop|knock|take|bring|go|bump|put) ... (down|back) to, (up|down|back) to, (go|size|drop|bump) (up|down|back) to, go to
  swap: >
    swap, swapping, swop, switch, switching, replace, replacing, exchange, trade, substitute, sub, upgrade,
    (swap|switch|sub|trade) (out|in), (swap|switch|sub|trade) ... out
  unwanted: >
    (dont|do not|no longer|wont|dnt) (really|actually|even|) (want|need|fancy), wont be needing, no need for, no more, can do without,
    (ive|) (decided against|gone off), (ive|) changed my mind (about|on), not getting, forget, forget about, never mind, skip,
    without, pass on, (can|must|should|has to|have to) (go|come out|come off), dont bother with
  remove: >
    remove, removing, delete, deleting, drop, dropping, ditch, scrap, scratch, lose, bin, dump, axe, cut, nix, kill, trash,
    discard, strike, chuck, toss, unadd, cancel, clear, get rid of, getting rid of, rid of, away with,
    (take|taking|pull|get|kick|chuck|toss|throw|leave|knock|scratch|cross|cut|strike) (out|off|away),
    (take|taking|pull|get|kick|chuck|toss|throw|leave|knock|scratch|cross|cut|strike) ... (out|off|away|back out),
    (take|pull) ... from, put ... back on the shelf
  keep: keep, leave, keeping, hang on to, hold on to
  empty: >
    (empty|clear|wipe|reset|dump|scrap|delete|trash|bin|ditch|cancel) (out|) (my|the|) (whole|entire|) (shopping|) (cart|basket|trolley|bag) (out|),
    empty (it|it all|it out), start (over|again|fresh|afresh) with (an empty|a fresh|a new) (cart|basket),
    (dont|do not) want any of (it|this|them|these|that)

  undo: >
    undo, undoing, un-do, revert, reverse, roll back, rollback, roll ... back, ctrl z, ctrl + z, ctrl-z, cmd z,
    (go|step) back (a|one|1) step, (one|1) step back, step back, go back ... steps, take (that|it) back, i take (that|it) back,
    (undo|revert|reverse|cancel|roll back|take back|scrap|scratch|strike|ignore|forget) (the|that|my|your|this)
    (last|latest|previous|) (change|edit|step|action|thing|move),
    (undo|revert|reverse) (the|that|my) (last|previous) one, (undo|revert|reverse) (the|that|my) (last|price|) (filter|search),
    (undo|revert|reverse|cancel) (what|whatever|the last thing|the thing|the last change) (i|you|we) (just|) (did|said|changed|made),
    (undo|revert|reverse) (the|that|my) (last|previous) bit, go back one,
    undo (the|) one before (that|it|), (undo|revert) (once more|one more|another), undo ... (changes|steps|things|times)
  scratch: >
    (scratch|cancel|strike|scrap|ignore|disregard) that, (that|this|it) was (a mistake|an accident|wrong|by mistake|by accident),
    (didnt|did not) mean (to|that|it|to do that|to do it), (didnt|did not) want (that|it|to do that)
  put_back: >
    put back, put ... back, (undo|revert|reverse) (the|that|my) (last|) (add|addition|swap),
    (didnt|did not|never) (mean|want) to (add|change|swap), added ... by (mistake|accident), accidentally added
  restore: >
    restore, still (want|need), re-add, readd, re add, undelete, unremove, reinstate, recover, (bring|add|get|change|switch|swap|set) back,
    (bring|add|get|give|want|need|have|change|switch|swap|set|turn|pop|stick|chuck|throw) ... back,
    (put|add|pop|stick|chuck|throw|bring) ... back (in|into|on), (put|add) back in, back (in|into) (my|the) (cart|basket|bag) (with|it goes|they go|),
    back in (it goes|they go), (return|reset|set|change|switch|put|revert) ... to (the|its|their) (old|original|previous) (size|color|colour|quantity),
    (go|revert|change|switch|put it|change it|set it|) back to (how|the way|what) (it|they|things|i) (was|were|had) (before|),
    (go|revert|change|switch|) back to (before|the (old|original|previous|earlier) (size|color|colour|quantity|amount)),
    (go back to|revert to|change back to|back to|) the (size|color|colour|quantity|amount|one|ones) (i had|it was|from|) (before|1st|earlier|originally),
    (go back|revert|change back|back) to (how many|the size|the color|the colour|the quantity|the one) (i had|it was) (before|),
    the (previous|original|old) (size|color|colour|quantity) (was (right|better|fine)|),
    (restore|recover|bring back|give me back) (my|the) (cart|basket|bag|trolley), (bring|give me|want|get|have) (my|the)
    (cart|basket|bag|trolley|stuff|things|items) back,
    (put|make|leave|change|set|switch|swap|turn) ... (back|back to|) (how|as|like|the way|what) (it was|they were|i had) (before|),
    (undo|revert|reverse) (the|that|my) (last|) (removal|remove|delete|deletion),
    (didnt|did not|never) (mean|want) to (remove|delete|empty|clear|drop|take out),
    (didnt|did not|never) (mean|want) to (empty|clear|delete) (my|the) (whole|entire|) (cart|basket|bag),
    (removed|deleted|emptied|cleared) ... by (mistake|accident), accidentally (removed|deleted|emptied|cleared)
  elsewhere: >
    favourites, favorites, favs, faves, wishlist, wish list, shortlist, saved, for later, profile, preferences, preference,
    memory, history, data, account, address, email, filter, filters, limit, budget, search, results, persona, about me,
    my ... size, my size, my sizes, remember, always, from now on, alert, alerts, (send|ship|deliver) ... to, something, anything

orders:
  filler: (still|do) (want|need) (you|) to, im, what, whatever, exact, exactly, identical, ordered, bought, got, had, before, placed, made, actually, sorry, whole, entire, anymore, a, an
  cancel: >
    cancel, cancelling, canceling, cancle, cancell, void, withdraw, call off, call ... off, scrap, kill, stop, revoke, undo,
    reverse, nix, abort, (want|like|need|get) ... (cancelled|canceled), (dont|do not|no longer) (want|need)
  remove: remove, delete, drop, ditch, get rid of, (take|knock|leave) ... (off|out), take (off|out)
  reorder: >
    reorder, re-order, redo, re order, rebuy, re-buy, repurchase, repeat, duplicate, (my|the) usual, another (order|round) of,
    (another|a 2nd|a new|an identical) order (just|exactly|) (like|the same as),
    (that|the|my|this) (exact|same|last|) order (once more|one more time|again),
    (the|) (exact|) same order, (order|buy|get|send|place|do|like|want|need|have) ... (once more|one more time),
    (order|buy|get|purchase|send|place|do|have|want|need|like|take) ... again, (the|) same (order|thing|things|stuff|) again,
    (the|) same (order|thing|things|stuff|items|) as (last time|before|last week|last month|my last order|the last order|usual),
    (order|buy|get|add|send|want|like|need|have|take) ... (last time|from my last order|from last time), another of (my|the) last order
  readdress: >
    (change|update|fix|correct|edit|amend|switch) ... address, (wrong|different|another|new|old) (shipping|delivery|) address,
    address is (wrong|incorrect), redirect, reroute, readdress, (somewhere|someplace) else, elsewhere, another place
  order: order, purchase, delivery, parcel, package, shipment, (what|that|the one|the stuff|(that|the) thing) i (just|) (ordered|bought)
  one_before: one (i|) (placed|made|) before (it|that|this|last|the last|the latest) (one|order|)
  order_before: order (i|) (placed|made|) before (it|that|this|last|the last|the latest) (one|order|)
  address: (delivery|order) (address|details|info|history)
  orders: orders, purchases, deliveries, parcels, packages
  first: 1st, oldest, older, earlier, earliest, original, one before, former
  last: last, latest, newest, newer, recent, most recent, previous, later one, new one, latter, just (now|placed|made)
  other: other, others
  with: with, containing, that has, which has, for, of
  from: from, out of, off, in, on, part of
  one: one, ones
  only: only, just
  and: and, but
  keep: keep, leave, not, but (keep|leave|not), (still|do) (want|need)
  ask: >
    how (do|can|would|to), what (if|happens), is it too late, (can|could) i still, am i able, (has|was|is|did|have|will|does),
    why, cancellation, cancelled, canceled, policy

memory:
  filler: >
    about, of, from, for, in, on, off, out, out of, that, what, as, is, are, im, im a, i am a, stored, list, one, ones,
    (that|what|) (i|ive) (ever|) (said|told you|gave you|mentioned|like|liked|love|prefer|hate|dislike|avoid|wear|am|take),
    (you|youve|u|you have|u have) (have|got|know|hold|keep|remember|stored|saved|learned|learnt) (about me|on me|of me|for me|on file|),
    on file, (from|in) (your|my) (memory|records|system|notes|profile|preferences|account), preference, preferences, thing, stuff,
    shipping, delivery, home, old, usual, favourite, favorite, search, actually, sorry, just, only, too, also, anymore, item, items, else, wish,
    any, whole, entire, (dont|do not) like, permanently, for good
  the: the
  my: my, our, your
  forget: >
    forget, erase, wipe, purge, unlearn, disregard, unset, reset,
    (stop|quit) (remembering|storing|saving|keeping|using|holding), (dont|do not|never) (remember|store|save|keep|hold on to),
    (dont|do not) want you (to|) (remember|store|keep|remembering|storing|keeping|have|having)
  remove: >
    remove, delete, clear, drop, scrap, ditch, bin, lose, empty, get rid of, take (off|out), take ... (off|out),
    (want|like|need|get|have) ... (deleted|erased|wiped|removed), (can|could|may) i (have|get) ... (deleted|erased|wiped|removed)
  unsave: unsave, un-save, unfavourite, unfavorite, unfave, unbookmark
  data: >
    data, (personal|) (information|info|details|records), profile, account, about me, my preferences, your memory,
    (everything|all|whatever|what) (that|) (you|youve) (have|got|know|hold|remember|stored|saved) (about me|on me|of me|),
    everything about me, who i am, i was ever here
  me: me
  every: the rest, the rest of
  and: and, but
  erase: (close|deactivate) my account
  export: >
    download, export, (can|could|may) i (have|get), copy, send me, email me, give me, hand over, access, print, printout, back up, backup, request, dump of,
    file, csv, json, pdf, spreadsheet, takeout, (my|) own records, (to|on|onto) my (computer|laptop|phone), requesting
  orders: orders, order history, purchases

sizes:
  filler: a, an, in, for, and, the, around, round, on, at, us, uk, eu, usually, normally, always, actually, oops, sorry, fyi, wise, that, these days, currently
  size: size, sizes, sizing
  body: waist, chest, head, hand, inseam, collar, neck
  mine: >
    my, im, i am, ive got, i have, and (i|) (wear|take), i (usually|normally|always|) (wear|take), is, are, remember, note, for the record, for future reference, for next time, from now on, size :, sizes :
