add: >
  add IT | add IT to my cart | add to cart | put IT in my basket | add IT in SIZE | add IT in COLOR SIZE to the cart | add N
  | add N of IT | add N pairs of IT | add IT and IT | add a SIZE IT | add the COLOR one | add a KIND to my cart | add N KIND
  | throw IT in the cart | pop IT in my bag | chuck IT in the trolley | stick N of IT in the basket | can you add IT please
  | I want IT | I want IT in SIZE | I'd like IT | I would like N of IT | I need N of IT in SIZE | give me IT | gimme N of IT
  | can I get IT in SIZE | could I have IT please | get me IT | also add IT | add IT in SIZE too | and IT as well | add both
  | and a SIZE one as well | another one in COLOR | one in SIZE too please | also one in COLOR | IT in SIZE please | N of IT
  | N of IT in COLOR please | cart IT | grab me IT | I'll go with IT | let's go with IT | I'll have IT | put me down for N of IT
  | add all of them | add IT for my sister | plus IT | toss in IT too | I choose IT | IT, SIZE, into the basket | add IT back
  | add | add IT please | add IT to the basket | add IT to my order | add to bag | IT to cart | into the cart with IT
  | in the basket please | basket IT | bag IT | put IT in | put N in my cart | put the SIZE in my basket | bung IT in the basket
  | whack IT in my cart | slip IT into my bag | drop IT in the cart | shove N of IT in the trolley | pop a SIZE in for me
  | throw in a COLOR one | tack IT on | include IT | load up N of IT | go ahead and add IT | just add IT | let's add IT
  | might as well add IT | could you put IT in my cart | would you add N of IT | mind adding IT | can we add IT in COLOR
  | I want to add IT | I'd like to add N in SIZE | I want IT in my basket | please add the SIZE | add the SORT one
  | add the BRAND one | add number N | add N and N | add one of each | add N of each | add N COLOR and N COLOR
  | add one in SIZE and one in SIZE | add IT in my size | add N packs of IT | add N bottles | add IT x N | N x IT | IT x N in SIZE
  | N in SIZE please | N COLOR ones please | IT in COLOR SIZE | add a SIZE as well | add another in SIZE
  | add a second one in COLOR | I also need one in SIZE | I want the COLOR one too | plus one in COLOR | and N in SIZE
  | a SIZE for my husband too | same again but in COLOR as well | I'll have IT too | I'll have a SIZE | I'll have N of the COLOR
  | I'll go for IT | I'm going with IT | I'll grab IT | lemme get IT | let me have N of IT | let me get IT in SIZE
  | can I have IT in COLOR please | may I have N of IT | I pick IT | IT is the one I want | go with the COLOR one in SIZE
  | snag IT for me | hook me up with IT | sign me up for IT | put IT back in my cart | re add IT | add IT anyway
  | add IT but don't check out
buy: >
  buy IT | buy IT now | buy IT in SIZE | buy N of IT | I want to buy IT | I'd like to buy IT in COLOR | I'll buy IT | order IT
  | I'll take IT | I'll take N | I'll take IT in SIZE | purchase IT | I would like to order N of IT | let's buy IT
  | buy the COLOR one | order me IT in SIZE | just buy IT for me | sold, I'll take it | I've decided to buy IT
  | please order IT right away | I'm buying IT | buy both | I want to purchase IT | go ahead and order IT | buy a KIND
  | can you order IT for me | I'll get IT | buy IT please | buy IT for me | buy IT in COLOR SIZE | buy N | buy number N
  | buy the SORT one | buy IT and IT | buy me N in SIZE | buy IT straight away | order N | order IT now | order IT in COLOR
  | order the SIZE | order both of them | order IT for my dad | purchase N of IT | purchase IT in SIZE | I wanna buy IT
  | I'm gonna buy IT | I will purchase IT | I wish to order IT | I'm ready to buy IT | I'd like to go ahead and buy IT
  | I need to order IT today | I'm ordering IT | I'll take both | I'll take the COLOR one | I'll take a SIZE
  | I'll take N in COLOR | I'll order IT then | we'll take IT | let's order IT | let's get IT | let me buy IT
  | place an order for IT | put in an order for N of IT | wrap IT up for me | send me IT | ship me N of IT
  | I want to pay for IT now | get IT ordered | take my money | you've convinced me to buy IT | I'm definitely getting IT
  | go on and buy IT | buy IT again
change: >
  make it SIZE | make it COLOR | make that N | make it N | actually SIZE | change it to SIZE | change the size to SIZE
  | I meant SIZE | change IT to COLOR | switch to COLOR | switch IT to a SIZE | SIZE instead | can I have COLOR instead
  | SIZE not SIZE | swap the SIZE for a SIZE | change the quantity to N | update IT to N | I want N instead | I need N of them
  | just N | only one | I only want one | bump it up to N | drop it to N | reduce IT to N | set the quantity of IT to N
  | N instead of N | but in SIZE | wrong size, I need SIZE | can you make it N pairs | make IT a SIZE
  | I'd rather have it in COLOR | a different size | change the colour | but make it N | let's do N | go down to N | increase to N
  | it should be SIZE | I said N | quantity N | better make it N of IT | exchange it for the COLOR one | N is enough
  | make it a SIZE please | make them COLOR | make those SIZE | make that a COLOR one | make IT N | make it N of IT in SIZE
  | make the quantity N | change to N | change that to COLOR | change IT to SIZE | change IT from SIZE to SIZE
  | change the COLOR one to COLOR | change the amount | change my size in the cart to SIZE | can I change the size
  | can you change IT to N | could we switch it to COLOR | I need to change the quantity | edit the quantity of IT
  | update the size to SIZE | amend IT to N | adjust it to N | correct that to SIZE | fix the size to SIZE | swap it to COLOR
  | swap COLOR for COLOR | trade the SIZE for SIZE | replace the SIZE with a SIZE | switch the colour to COLOR
  | COLOR instead please | in SIZE instead | N not N | qty N | N in total | N altogether | only N please | I only need N
  | I only wanted one | just the one | one is plenty | N is too many | I meant N | I meant COLOR not COLOR | I meant to say SIZE
  | I asked for SIZE | I wanted COLOR | should have been N | that should be a SIZE | you added the wrong size
  | I picked the wrong colour | wrong colour | I put SIZE by mistake | actually make it COLOR | actually I need a SIZE
  | actually I'll take N instead | better go with SIZE instead | let's make it N | up it to N | take it up to N | cut it down to N
  | knock IT down to N | lower the quantity to N | round it up to N | go up a size | one size smaller | size down to SIZE
  | give me the SIZE instead
one_more: >
  one more | add another | another one please | add one more | N more | add N more of IT | one more of IT | an extra one
  | give me another pair | same again | add a second one | double it | throw in another | another of IT | and another
  | one more please | add an extra | add a spare | one extra of IT | I need one more | I'll have another | I'll take one more
  | can I get one more of IT | chuck in one more | another pair of the same | a second one please | add N extra
  | N more of those please | give me N more of IT | increase it by one | bump IT up by N
one_less: >
  one less | one fewer | take one off | remove one | remove N of them | take N of IT out | drop one of IT | minus one
  | one less of IT | N fewer | take one away | take one of them out | knock one off | reduce it by one | lower IT by N
  | remove just one of IT | put one back | that's one too many | I need one fewer | lose one of them | subtract N
swap: >
  swap it for IT | replace IT with IT | swap IT for IT | I want IT instead | make it IT instead | change it to IT
  | switch to IT instead | give me IT instead of IT | not that, I meant IT | exchange IT for IT | IT instead | swap IT with IT
  | swap to IT | swap IT out for IT | switch IT for IT | switch out IT for IT | trade IT for IT | change IT to IT
  | change IT for IT | replace it with IT | replace IT with the BRAND one | replace what's in my cart with IT
  | substitute IT for IT | sub in IT for IT | put IT in instead | put IT in place of IT | add IT instead | add IT instead of IT
  | buy IT instead | I'll take IT instead | I'll go with IT instead | I'll have IT rather than IT | I'd sooner have IT than IT
  | can I have IT instead | can I swap IT for IT | could you exchange it for IT | let's do IT instead
  | actually give me IT instead | IT instead of IT | instead of IT get me IT | I meant to add IT not IT
  | you should have added IT instead | swap it for the cheaper one | swap IT for IT in SIZE | upgrade it to IT
  | use IT in its place | scrap that for IT | go for the other one instead
remove: >
  remove IT | remove IT from my cart | take IT out | take IT out of the basket | delete IT | drop IT | get rid of IT | ditch IT
  | I don't want IT anymore | I don't need IT after all | lose IT | scrap IT | take IT off my order | remove the SIZE one
  | remove the COLOR one | cancel IT | undo that | put IT back | no longer want IT | bin IT | remove N | but without IT | nix IT
  | forget IT | leave IT out | I changed my mind about IT | remove IT and IT | remove | remove IT please | remove number N
  | remove the last thing I added | remove the BRAND one | remove both | remove all the KIND | remove IT in SIZE
  | delete IT from the basket | delete the COLOR ones from my cart | delete line N | take IT off | take out IT | take IT away
  | take the SIZE out | take IT back out | pull IT from my order | get IT out of my cart | kick IT out | chuck IT out
  | toss IT out | throw IT out of the basket | dump IT | axe IT | cut IT | strike IT from the order | scratch IT off
  | knock IT off the order | drop IT from my bag | clear IT from the cart | unadd IT | undo | undo the last add
  | put IT back on the shelf | can you take IT out | could you delete IT for me | I'd like to remove IT | let's lose IT
  | I don't want IT in my cart | I won't be needing IT | I no longer need IT | I can do without IT | I've decided against IT
  | I'm not getting IT after all | I didn't mean to add IT | I added IT by accident | I never asked for IT
  | IT shouldn't be in my basket | IT can go | IT has to come out | minus IT | leave IT off the order
empty_cart: >
  empty my cart | clear the basket | remove everything | delete all items from my cart | start over with an empty cart
  | take everything out | I don't want any of it | wipe the cart | scrap the whole basket | get rid of all of it | empty cart
  | clear cart | empty the trolley | clear out my bag | dump everything | bin the lot | remove all | delete the whole cart
  | reset my basket | put everything back | take it all out | ditch all of them | I want nothing in my cart
  | start my basket again
cart: >
  cart | my cart | show my cart | what's in my basket? | view basket | what have I added so far | what's my total?
  | how much is everything | what does it all come to | how many items are in my cart | let me see my bag | what have I got so far
  | review my cart | is IT in my cart? | did you add IT? | what am I buying | check my basket | basket | view cart | open my bag
  | show me the trolley | what's in there now | what did I add | read my cart back to me | list what I've picked | cart total
  | subtotal | total so far | what do I owe | how much am I at | what's my basket worth | is my cart empty | anything in my basket
  | how many of IT did I add | which size is in my cart | did that go in | can I see my cart before paying | recap my order so far
checkout: >
  checkout | check out | let's check out | I'm ready to pay | proceed to checkout | take me to the checkout | place my order
  | that's all, ring me up | I want to pay now | complete my purchase | buy everything in my cart | finish the order
  | I'm done shopping | order what's in my basket | can I check out now? | let's wrap up and pay | ready to order | go to payment
  | I'd like to settle up | buy | buy now | pay | give me the quote | ok I'm ready now | that's everything | finalize
  | checkout please | check me out | go to checkout | head to the till | take me to the register | on to payment | time to pay
  | pay now | let me pay | I'll pay now | I'd like to pay | can I pay now | ready to check out | I'm ready to buy
  | I want to check out | let's do the checkout | start checkout | continue to checkout | place the order | place it
  | submit my order | send the order through | put the order through | process my order | complete the order
  | finalise my purchase | go ahead with the order | let's finish up | cash me out | ring it all up | bill me
  | tot it up so I can pay | buy it all | buy what's in my cart | order the lot | order everything | purchase my basket
  | I'll take everything in the cart | pay for my items | that's all I need so let's pay | done adding things
  | nothing else to add | I've got everything I need | resume checkout
how_to_buy: >
  how do I buy IT? | how do I order | how does checkout work? | should I buy IT? | is IT worth buying | what happens if I buy IT
  | can I buy IT later? | I might buy IT | I'm thinking about buying IT | if I say yes will I be charged?
  | do I have to buy it now | what if I order and change my mind | will you order it without asking me
  | I'm not sure whether to get IT | can I cancel afterwards? | would you buy IT? | maybe I'll get IT next month
  | what happens when I confirm | do I need an account to order | how do I pay | how do I check out | how can I purchase IT
  | how would I go about ordering IT | how do I add things to my cart | how do I remove something from the basket
  | how does ordering work | what's the process for buying | what are the steps to order | where do I click to buy
  | what do I say to buy IT | what do you need from me to order | explain the checkout | what happens after I order
  | what happens if I add IT | what if I bought N | what if I don't confirm | if I add IT do I have to buy it
  | does adding IT commit me | does checkout charge me straight away | will I be charged now | will I see the total before paying
  | do you ask before placing the order | am I committed yet | is this a real purchase | is it safe to order here
  | do I need to sign up first | can I order as a guest | can I change it after ordering | can I still back out
  | could I take IT out later | can I come back and buy IT tomorrow | will my cart be saved | should I get IT
  | should I order now or wait | should I add IT | do you think I should buy IT | is IT worth it | is IT worth the money
  | would I regret buying IT | why should I buy IT | I may order IT later | I might get IT after payday | I'm tempted to buy IT
  | I'm considering ordering IT | I'll probably buy IT at some point | I'd buy IT if I had the money | I wish I could buy IT
  | I almost bought IT | suppose I ordered IT | I'm on the fence about buying IT | debating whether to add IT
hold: >
  no wait | not yet | hold on | let me think about it | don't order it | don't buy anything yet | I'm not ready | stop | cancel
  | cancel that | no thanks | not right now | I need to ask my partner first | maybe later | hang on a second | don't add IT
  | forget it | leave it | I don't want to buy IT yet | never mind | I'm not sure | don't place the order | I'll sleep on it
  | keep my order | wait | wait a sec | wait a minute | one moment | hold up | hold off | hold off on the order | hold your horses
  | hang on | hang fire | gimme a minute | pause | pause the checkout | slow down | not so fast | whoa stop | abort
  | abort the checkout | stop the checkout | don't | don't do that | don't buy IT | don't order IT yet | don't check out
  | don't charge me | don't confirm | do not submit it | don't go ahead | please don't put it through | I didn't say buy
  | I never said to order it | I'm not buying yet | I'm not ready to pay | I don't want to check out yet | I'm not done shopping
  | I haven't decided | I'm still thinking | I need more time | let me mull it over | I'll think about it
  | I'm having second thoughts | let me check with my wife | let me check my bank first | I'll come back to it | later
  | another time | not today | not for now | not just yet | I'd rather not | I'd rather wait | better not | I don't think so
  | I'll pass for now | leave it as it is | don't change anything | don't remove IT | don't cancel it | don't empty my cart
agree: >
  yes that's right | sounds good to me | yes I think so | that works | sure why not | looks fine | yes go on then | I guess so
  | that's right | correct | exactly | absolutely | of course | definitely | fine by me | works for me | why not | if you would
  | you bet | I suppose so
orders: >
  my orders | where is my order? | show my orders | order history | what did I buy | what have I ordered?
  | did my order go through | order status | track my package | has it shipped yet | list my past purchases
  | what was my last order | show me my receipt | past orders | show my recent purchases | pull up my last order
  | where's my stuff | where's my parcel | any update on my order | has my order been sent | was my order placed
  | check on order N | what's my order number | tracking please | my order hasn't arrived | have I ordered from you before
  | what did I get last time | how much was my last order | can I see my invoice | do I have any open orders
cancel_order: >
  cancel my order | cancel the order | I want to cancel my last order | please cancel the order for IT | undo my purchase
  | cancel order N | I ordered by mistake | call off the order I just placed | can you cancel what I just bought
  | cancel my KIND order | cancel my purchase | cancel my most recent order | cancel the order I made earlier
  | I need to cancel an order | void that order | stop my order from shipping | withdraw my order | scrap the order I placed
  | reverse my last purchase | I don't want what I ordered anymore | I shouldn't have placed that order | kill order N
  | I'd like yesterday's order cancelled
new_contact: >
  change my address | I want to use a different address | the address is wrong | ship it somewhere else | update my email
  | that's the wrong email | I moved, update my delivery address | use another email | wrong address | different address please
  | new address | edit the shipping address | send it to my work instead | deliver to another place | that's my old address
  | I don't live there anymore | can I change where it's going | there's a typo in my email | change email | I have a new email
  | let me fix my postcode | send the receipt to a different email
keep_only: >
  just keep IT | I'll only keep IT | remove everything except IT | take out all but IT | I only want IT now
  | keep IT and drop the rest | get rid of the others and keep IT | only IT, nothing else | leave just IT in the cart
  | keep only IT | keep just the COLOR one | everything out except IT | delete all but IT | clear the cart apart from IT
  | drop everything other than IT | IT is the only thing I want | all I want is IT | nothing but IT in the basket
  | ditch the rest and leave IT | I'll just keep IT and IT
