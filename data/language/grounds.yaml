# A model's step changes the cart, an order or the memory only if the message has one of these phrases for it, or the
# built-in interpreter reads it the same way. Lower case, no apostrophes, numbers as digits.

add: >
  add, buy, order it, order them, order that, order this, order the, order one, purchase, ill take, i will take,
  ill have, i will have, ill get, get me the, ill go with, ill go for, lets go with, go with the, go for the, grab, snag,
  bag it, i want it, i want them, i want that, i want this, put it, put them, put that, put the, pop it, pop the, throw in,
  toss in, chuck in, wrap it up, sold on, hook me up with, sign me up for, swap, replace, has my name on it
checkout: >
  checkout, check out, check me out, buy, purchase, order it, order them, order that, order this, order the, order now,
  pay, ring me up, ring it up, settle up, place the order, place my order, proceed, finish, complete, wrap it up, im done,
  thats all, thats everything, the till, the register
change: >
  change, make it, make that, make them, make those, make the, switch, swap, instead, rather, meant, should be,
  update, bump, only need, only want, just need, just want, but in, better be
one_more: another, one more, 1 more, 2 more, 3 more, more of, extra, a spare, add more
one_less: one less, 1 less, 2 less, fewer, less of, one off, 1 off, one too many, one out
remove: >
  remove, delete, drop, ditch, scrap, scratch, lose the, take out, take off, take it out, take it off, take them out,
  take that out, out of my cart, out of the cart, from my cart, from the cart, get rid, dont want, dont need,
  do not want, do not need, no longer, empty, clear, start over, put back, put it back, put them back, swap, replace, nix
cancel: cancel, call off, call it off, void, undo, stop the order, stop my order, withdraw, by mistake
save: save, favourite, favorite, bookmark, wishlist, wish list, for later, shortlist, keep an eye
reject: >
  not that, not this, not the, not those, not these, not for me, not my, dont like, do not like, dont want, not keen,
  not a fan, hate, dislike, ugly, hideous, pass on, hide, no to, rule out, anything but, nope, nah
remember: >
  remember, always, never, usually, normally, from now on, in future, keep in mind, note, my size, size is, i wear, i take a,
  im a, i am a, im size, i like, i love, i prefer, i hate, i dislike, i avoid, i dont like, i dont wear, i dont do, i only,
  cant stand, allergic, my budget, my favourite, my favorite, makes me, gives me, my feet
forget: forget, erase, wipe, delete my, delete what, clear my history, stop remembering, unsave, reset my
greet: hi, hello, hey, hiya, yo, howdy, greetings, morning, afternoon, evening, good day, hola, im back, sup, anyone there
retake: personalize, personalise, quiz, questions, questionnaire, retake, redo, survey, profile
persona: persona, style, mode, shopper, buyer, treat me
contact: email, e-mail, address, moved, somewhere else

# Before one of the phrases above, these take it back.
denial: >
  dont, do not, not, never, wont, wouldnt, cant, cannot, didnt, without, stop, no need, no way, nobody, instead of,
  show, find, search, see

# Ground for single values.
everything: everything, all, the lot, whole, empty, clear my cart, clear the cart, clear it, start over, wipe, forget me, my data, about me
ask: "?, tell me, wonder, wondering, curious, know, check, can it, can i, will they, price, cost, in stock"
pointing: it, that, this, them, those, these, one, both
swap: swap, replace
single: one, 1, single
dislike: itch, itchy, itches, rash, cant stand, not a fan, not keen, sick of, had enough, off the table, ruled out, boycott
cheapest: cheap, cheaply, affordable, inexpensive, least, low, little, bargain, tight, broke, frugal
dearest: expensive, premium, luxury, splurge, high end, no object, top end
best_rated: best, rated, rating, ratings, reviews, reviewed, stars
popular: popular, everyone, everybody, people, trending, sells
