# Examples of what a clause can mean, separated by "|". A message is classed by its likeness to them.
# Capitals stand for what the tagger found: KIND, BRAND, COLOR, SIZE, PRICE, SORT, SALE, N (a number), and IT (one
# product, by name or position; it is also learned as "it" and "the KIND").
search: >
  KIND | COLOR KIND | BRAND KIND | KIND PRICE | KIND in SIZE | SIZE COLOR KIND PRICE | SORT KIND | KIND SALE | KIND please
  | I need KIND | I need a new KIND | I want a KIND | I want some COLOR KIND | I'd like a pair of KIND | I would like a SIZE KIND
  | I'm looking for KIND | looking for a KIND PRICE | I am after a KIND | show me KIND | show me your KIND | show me the KIND
  | show me all the KIND you have | do you have KIND? | do you have any KIND in COLOR? | do you sell KIND | do you carry BRAND?
  | got any KIND? | have you got a KIND | any KIND SALE? | are there any KIND PRICE | is there a KIND in SIZE | find me a KIND
  | what KIND do you have? | which KIND come in COLOR? | what have you got in KIND | what's your SORT KIND? | which KIND is SORT
  | what is the SORT KIND you sell | can I see some KIND | can you help me find a KIND | could you recommend a good KIND
  | I want to buy a KIND | I'd like to order some KIND | I'm interested in buying KIND | I need to get a KIND for work
  | get me some KIND | I'm in the market for a KIND | shopping for KIND | search for KIND | let's look at KIND | now KIND
  | what about KIND | how about a KIND instead | ok now I need KIND too | actually I want KIND | KIND but not BRAND
  | KIND, anything but COLOR | a KIND without leather | KIND that aren't COLOR | I need a KIND for my sister | I'd love a KIND
  | a KIND as a gift for my dad | how much are your KIND? | what do KIND cost | I need N KIND | where are the KIND
  | I want a KIND that is easy to clean and long lasting | I'm looking for a waterproof KIND with pockets | KIND for hiking
  | what do you have from BRAND | anything by BRAND? | everything BRAND | what's SALE? | what can I get PRICE | any SALE today
  | what's the SORT thing you sell | do you have a theremin? | do you sell live lobsters | I need paracetamol | lawn flamingo
  | I'm looking for some kombucha | I want to buy a submarine | show me KIND again | back to KIND | can I get a KIND PRICE
  | I've got PRICE for a KIND | which KIND would you recommend | what's a good KIND for a beginner | browse KIND
  | my son wants a KIND | she needs a SIZE KIND | do you have IT? | I'm looking for IT | all offers for IT | SORT offer for IT
  | switch to KIND | the SORT KIND | give me your SORT KIND | list your KIND | need KIND asap | do you stock KIND by BRAND
  | KIND for men | womens KIND in SIZE | kids KIND PRICE | BRAND KIND in COLOR SIZE | COLOR or COLOR KIND | KIND and KIND
  | SORT BRAND KIND PRICE | KIND from BRAND or BRAND | KIND with a long cable | organic KIND | gluten free KIND
  | KIND for sensitive skin | KIND for a small balcony | KIND no BRAND PRICE | KIND that folds flat | KIND to go with my KIND
  | a decent KIND PRICE | some KIND would be good | any KIND | KIND ideas | KIND recommendations | best KIND for gaming
  | new KIND needed | replacement KIND | hook me up with some KIND | sort me out with a KIND | lemme see KIND
  | gimme some KIND options | hit me with your best KIND | whatcha got for KIND | u got KIND | y'all carry KIND | you guys do KIND
  | do you do KIND at all | don't suppose you have any KIND | you wouldn't happen to sell KIND | any chance you have a COLOR KIND
  | I was wondering if you had KIND | I was hoping to find a KIND PRICE | would you mind showing me some KIND
  | might you have a KIND in SIZE | I'm hunting for a KIND | on the lookout for COLOR KIND | trying to track down a BRAND KIND
  | in search of a sturdy KIND | I could do with a new KIND | could really use some KIND | I fancy a COLOR KIND | I'm craving KIND
  | I'm due a new KIND | time for a new KIND | it's about time I got a proper KIND | gotta get some KIND | wanna get a KIND
  | I have to pick up a KIND for school | I'm here for KIND | came to look at KIND | I need to replace my KIND
  | I want to upgrade my KIND | I need to stock up on KIND | we need a KIND for the spare room | we're after a bigger KIND
  | I'm thinking of getting a KIND | thinking about a new KIND | maybe a KIND | perhaps some COLOR KIND
  | I might need a KIND as well | I'm considering a KIND PRICE | I'd also like to see KIND | next I need a KIND
  | moving on to KIND | KIND next | let's try KIND instead | can we look at KIND now | I meant KIND | I asked for KIND
  | show KIND rather than KIND | last thing on my list is KIND | point me to the KIND | take me to your KIND section
  | where do you keep the KIND | where can I find KIND | pull up some KIND | bring up BRAND KIND | dig out some KIND PRICE
  | look up KIND for me | suggest a KIND for a teenager | pick out a nice KIND for my wife | help me choose a KIND
  | what KIND should I get for travelling | which KIND are good for wide feet | what sort of KIND do you stock
  | what are my options for KIND | what's available in KIND | what's your range of KIND like | what brands of KIND do you carry
  | which of your KIND are waterproof | how many different KIND do you have | are any KIND in stock
  | is there such a thing as a wireless KIND | what does a decent KIND go for | what KIND can I get PRICE | does BRAND make KIND
  | what does BRAND have SALE | show me what's SALE | SALE items | anything good SALE this week | what are your SORT
  | my daughter has asked for a KIND | my husband needs new KIND | he's after a BRAND KIND | mum would like a COLOR KIND
  | buying a KIND for my nephew | I'd like to get my girlfriend a KIND | KIND for a N year old | I wanna buy KIND in SIZE
  | can I buy KIND here | looking to purchase a KIND with good reviews | I need a SIZE KIND in COLOR that isn't BRAND
  | I want KIND made of cotton PRICE | a KIND that won't rust | I need a KIND which is quiet and doesn't take up much room
  | I'd prefer a KIND that is unscented | need a KIND to wear to a wedding | I need a KIND to keep me warm
  | I only need a basic KIND | just some plain COLOR KIND | PRICE for a KIND | do you stock harpoons | got any saffron
  | I'm after a didgeridoo | show me telescopes | any tarot cards | where's the marmite
need: >
  something to keep my ears warm | I need something for carrying my lunch | something to sit on | anything that stops the rain?
  | what can I use to cut branches | I want something to protect my eyes | my feet are always cold | my neck gets freezing
  | I need a way to store my photos | what do you have for dry skin? | I keep getting soaked on the way to work
  | somewhere to put my books | I need to light up a dark room | help me stay warm | gear for sleeping outdoors
  | what should I wear to run in | I want to listen to music on the train | my back hurts at my desk | my plants need watering
  | something to carry my KIND in | I need something to hold my KIND | it's too dark in my bedroom | stuff to drink tea from
  | I don't want to crack my skull | I have nowhere to keep my clothes | my computer is running out of space
  | what can I use to hang my KIND | what would help me carry my KIND | the cat keeps scratching the door | anything to fix that?
  | I want to make the room feel cosier | have you got anything I could write in | we've run out of places to sit
  | something to block out the sun | something for the rain | something to wear under my KIND | something that keeps drinks cold
  | something to stop my KIND slipping | something to clean my KIND with | something to protect my KIND from scratches
  | something for frizzy hair | something to snack on | something quick for breakfast | something to dig with
  | something to put flowers in | something for my hands in the snow | need something to charge my KIND on the go
  | I need something to sleep in | I'm after something to cover the patio | looking for something to keep the wind off
  | I want something that plays music outdoors | I'd like something to help me sleep | find me something to keep the flies away
  | show me something I can swim in | do you sell anything that gets stains out | got anything for blisters
  | anything for dark circles | anything to keep my head dry | is there anything that helps with sore knees
  | have you got something to boil water in | do you have anything to stop a door slamming | what do I need to go camping
  | what do I need to start painting | what would I use to trim a hedge | what's good for chapped lips | what helps with dandruff
  | what works on weeds | what will keep my legs warm | what could I put on a bare wall | what should I get for a muddy trail
  | what do people use to back up files | what do you recommend for oily skin | what can I wear in the pool
  | what's best for keeping food fresh | what should I pack for the snow | what do I wear to an interview
  | how do I keep my hands warm on the slopes | how can I stop my KIND fogging up | how can I get better wifi upstairs
  | how do I keep slugs off my lettuce | how am I supposed to carry all my gear | any way to make my KIND run cooler
  | is there a way to tidy all these cables | I need to keep the sun out of my eyes | I need to see where I'm going at night
  | I have to get water to the end of the garden | I want to track my runs | I want to make proper coffee at home
  | I'd like to grow herbs indoors | I'm trying to get fit at home | trying to organise my garage | I need to be seen when cycling
  | gotta haul a week of groceries | help me get rid of the smell in the fridge | I need help keeping my desk tidy
  | I need protection for my wrists | need somewhere to store my KIND | a place to hang wet things | a thing for opening jars
  | one of those things you kneel on | the thingy that holds a KIND up | kit for a rainy hike | equipment for working out
  | supplies for a picnic | my hands go numb in winter | my ears are freezing | my toes get wet every time it rains
  | the sun keeps getting in my eyes | I burn really easily | my skin is so flaky | my hair won't stay in place
  | my KIND keep falling down | my KIND keeps overheating | my battery always dies by lunchtime | my games keep lagging
  | the lawn is completely overgrown | the floor is freezing in the mornings | the light wakes me up too early
  | I can't hear anything on calls | I can't reach the top branches | I keep losing my keys | I keep slipping on the ice
  | I get so sweaty at the gym | I'm sick of being cold at the bus stop | my tea goes cold too fast
  | there's clutter all over the hallway | mosquitoes are eating me alive | I'm thirsty on long rides
  | I don't want to get sunburnt | I've nothing to carry it all in | guests have nowhere to sleep
remark: >
  I'm going on holiday next week | we just moved house | I just bought a KIND | I already have a KIND | my old KIND broke
  | I lost my KIND | my KIND are falling apart | winter is coming | I'm a beginner | it's for a wedding | I'm starting a new job
  | it's my mum's birthday soon | I'm heading to the mountains this weekend | money is tight | mine are worn out | that's a lot
  | I'm building a new KIND | I'm redoing the garden | that looks nice | oh that is so cute | sounds good | interesting | hmm | um
  | let me see | my mistake | I changed my mind | on second thought | scratch that | one more thing | quick question | I love it
  | forget the KIND | never mind the KIND | enough about KIND | I'm done with KIND | I travel a lot | she loves gardening
  | I'm off to Spain on Friday | we're going camping in June | got a ski trip coming up | I have a job interview on Monday
  | my sister is getting married | we're expecting a baby | I've just taken up running | I started yoga last month
  | I'm training for a marathon | I'm new to all this | never done this before | I've been skiing for years | I work from home
  | I'm on my feet all day | I commute by train | I live in a small flat | we have N kids | we got a puppy | I'm a student
  | I'm at uni | we're having people over on Saturday | we're doing up the kitchen | school starts soon | summer is nearly here
  | it rains a lot where I live | I just got paid | payday is next week | I'm in a bit of a rush | I'm on my lunch break
  | long story | it's for my son | it's for work | it's a surprise | this is for everyday use | they're for a trip
  | mostly for weekends | he's really into cycling | she's turning N | he is hard to buy for | she already has everything
  | my wife sent me | a friend recommended you | I saw an ad for this place | my KIND finally died | my KIND got stolen
  | the dog chewed my KIND | I left my KIND on the bus | my current KIND is N years old | I've had the same KIND forever
  | my last KIND lasted ages | I own a BRAND KIND | I've got plenty of KIND already | my brother has the same KIND
  | I used to have one like that | the zip went on my old one | mine has seen better days | he's grown out of his KIND
  | that's the KIND sorted | forget about KIND for now | I'm finished looking at KIND | I see | got it | makes sense | fair enough
  | good to know | noted | huh | ooh | not bad | that's handy | those are pretty | how lovely | that's a good price
  | cheaper than I expected | didn't know that | I thought so | so many choices | decisions decisions | my bad | typo
  | ignore that | come to think of it | change of plan | here's the thing | to be honest | by the way | before I forget
  | while I'm here | I have a question | just curious | just wondering | if possible | if you don't mind | if that's ok | no rush
  | sorry to be a pain | bear with me | you know what | tell you what
browse: >
  I need a gift | a gift for my dad | I'm looking for a present PRICE | gift ideas for a friend | what do you sell?
  | what have you got | what kind of things do you have | show me what you have | I'm just browsing | I want to buy something
  | I need something | surprise me | any ideas? | I don't know what I want | what categories are there | I want to treat myself
  | something nice for my wife | help me find something | show me your products | what does this shop carry | I'd like to shop
  | something for my brother's birthday | I want to look for something else | start a new search | show me around | just looking
  | just having a nose around | only window shopping | I'm not after anything in particular | not sure what I'm looking for
  | inspire me | I need some inspiration | give me some ideas | show me something cool | show me anything
  | got anything interesting | what's new in | what's good here | what's worth a look | what can I buy here
  | what sort of shop is this | what departments do you have | list your categories | let me see the catalogue
  | what stuff do you guys stock | I fancy a bit of shopping | I feel like spending some money | recommend me something
  | where do I even start | I need a present for my mum | need a christmas gift PRICE | what should I get my boyfriend
  | what would a N year old like | something for a coworker | something for the kids | secret santa ideas | stocking fillers
  | help me pick an anniversary present | I've no idea what to get her | any suggestions for a housewarming
  | a little something for my gran | something for myself | let's look at something totally different | new search
  | can we start from scratch
refine: >
  PRICE | PRICE please | only PRICE | keep it PRICE | make it PRICE | anything PRICE? | I can go PRICE | can't go PRICE
  | I don't want to spend PRICE | my budget is PRICE | let's say PRICE then | raise it to PRICE | and price PRICE | only BRAND
  | just the BRAND ones | what about BRAND? | BRAND | any from BRAND? | COLOR | in COLOR | COLOR ones | only COLOR ones please
  | any in COLOR? | do you have them in COLOR | have you got any of those in SIZE | what about COLOR instead | SIZE | in SIZE
  | only ones that come in SIZE | I need SIZE | which of those come in SIZE? | which ones are PRICE | it should be COLOR
  | it has to be SIZE | also choose SIZE | I want the color to be COLOR | no BRAND | not COLOR | anything but BRAND
  | I don't want COLOR | without the BRAND ones | exclude BRAND | nothing in leather | none of the wool ones | hide the COLOR ones
  | waterproof ones | only the ones with a hood | it must be wireless | they should be machine washable | for women
  | the men's ones | any of those SALE? | only the ones SALE | SORT | and the SORT? | which is SORT? | SORT first
  | show me the SORT one | what's the SORT one | something warmer | a lighter one | made of wood | she's a SIZE | he likes COLOR
  | her size is SIZE | narrow it down to BRAND | filter by COLOR | same but in COLOR | I'd rather have COLOR | PRICE max
  | PRICE ideally | preferably PRICE | has to be PRICE | nothing PRICE | no PRICE | I've only got PRICE
  | I was thinking more like PRICE | try PRICE | stick to PRICE | bring it down to PRICE | up the budget to PRICE
  | I could do PRICE at a push | somewhere PRICE | what about PRICE | got any PRICE | are any of these PRICE | show the ones PRICE
  | limit it to PRICE | PRICE this time | COLOR and PRICE | SIZE and PRICE | BRAND only PRICE | COLOR in SIZE | COLOR if possible
  | preferably COLOR | COLOR or COLOR | maybe in COLOR | try COLOR | how about in COLOR | show me those in COLOR
  | got any COLOR ones | are there any COLOR ones | I'm after a COLOR one | I was picturing something COLOR
  | something in COLOR would be nice | I feel like COLOR today | let's see COLOR ones instead | they need to be COLOR
  | do any of them come in COLOR | any colour except COLOR | no COLOR ones | lose the COLOR ones | not COLOR this time
  | I'm not feeling COLOR for this one | less COLOR | something brighter | plain ones | nothing with a pattern | SIZE only
  | SIZE ones | just show SIZE | filter to SIZE | what's there in SIZE | anything in a SIZE | which are available in SIZE
  | do any of these come in SIZE | only what's in stock in SIZE | they must come in SIZE | I'm looking for SIZE | he takes a SIZE
  | my son wears SIZE | she's usually SIZE | she prefers BRAND | he hates COLOR | her favourite colour is COLOR
  | BRAND ones please | stick with BRAND | let's see BRAND | try BRAND instead | BRAND or BRAND | ideally from BRAND
  | which of these are BRAND | does BRAND do any | skip the BRAND ones | not BRAND this time | no BRAND today | other than BRAND
  | apart from BRAND | take BRAND out of these | minus the BRAND stuff | a brand that isn't BRAND | with pockets | with a lid
  | without a hood | no zips | not leather | nothing scented | cotton only | cordless ones | in stainless steel
  | needs to be dishwasher safe | it has to have bluetooth | must be dairy free | I want it to be foldable
  | I'd prefer something with long sleeves | ideally insulated | are any of them waterproof | which of these are vegan
  | which ones have a backlight | any that are rechargeable | do you have one with wheels | is there one without sugar
  | something smaller | bigger ones | something a bit more formal | more casual | less bulky | a quieter one | for kids
  | for a man | ladies ones | for outdoor use | not the kids ones | those are for men and I need womens | at least N stars
  | only well reviewed ones | in stock only | sort them SORT | order by SORT | rank these by rating | put the SORT at the top
  | which of them is the SORT | which are SALE | just the SALE ones
lift: >
  any price | price doesn't matter | forget the budget | ignore the price limit | never mind the price | no budget
  | money is no object | any color is fine | I don't care about the colour | any brand will do | other brands too
  | the brand doesn't matter | any size | drop the size filter | remove the filters | clear all filters
  | show me all of them anyway | it doesn't have to be BRAND | doesn't need to be COLOR | BRAND is fine after all
  | lift the price cap | whatever the price | cost is not an issue | I don't mind what it costs | take the price filter off
  | scrap the limit | no upper limit | regardless of price | any colour really | I'm not fussy about colour
  | colour's not important | show all colours | doesn't matter who makes it | I'm open to any brand | not just BRAND
  | it needn't be waterproof | drop the COLOR requirement | never mind the size | show all sizes | they don't have to be SALE
  | widen the search | reset the filters | without the filters
more: >
  more | show me more | more please | next | next page | what else? | what else have you got | any others? | anything else
  | other options | do you have any other ones | keep going | see more results | is that all? | show me different ones
  | I don't like any of these | none of those | next one | another option | load more | the rest | more KIND | any more KIND?
  | what other KIND do you have | got more? | show me some others | give me a few more choices | nothing there grabs me
  | show another | more options | more results | gimme more | keep them coming | carry on | scroll down | next few | next N
  | show N more results | show me N more | page N | the next lot | another page | let's see some more | can I see a few others
  | are there more | is that it | are those the only ones | that all you got | surely you have more | what else is there
  | what other ones are there | any other suggestions | anything different | try again | show me the remaining ones
  | more of these to look at | none of these work for me | not feeling any of them | nothing here I like
  | these aren't quite right | I've seen these already | show me other KIND | show me one more option | got another one to show me
previous: >
  previous | previous page | the page before | go back a page | show the earlier ones | the ones before these | first page again
  | prev | last page please | one page back | back a page | scroll up | the previous ones | show the last lot again
  | the earlier results were better | what was on the page before | go to the first page | the set before this
back: >
  back | go back | back to the list | back to the results | show me the list again | return to the search
  | what were the options again | show those again | take me back | let me see the results again | back to results
  | back to my search | return to the list | list again | bring the list back | can I see the options again
  | go back to the others | let me see the others again | close this and show the list | where were we | what were those again
  | repeat the results | back to what you showed me
cheaper: >
  cheaper | anything cheaper? | something cheaper please | too expensive | those are too pricey | that's out of my budget
  | less expensive ones | do you have a cheaper KIND | cheaper KIND | lower price | I can't afford that | a bit steep
  | more affordable options | anything that costs less | can you go lower | cheaper than IT | way too much money
  | a bit dear for me | something easier on the wallet | got anything for less | ouch, pricey | over my budget
  | I'd like to spend less | cheaper please | cheaper ones | any cheaper | got a cheaper one | is there a cheaper version
  | show me less pricey stuff | something a bit less expensive | same thing but cheaper | like IT but cheaper
  | a cheaper alternative to IT | anything that costs less than IT | IT is too expensive | IT costs too much
  | IT is out of my price range | I can't stretch to IT | that's more than I wanted to pay | more than I can spend
  | I'm not paying that | I'm not made of money | that's daylight robbery | what a rip off | yikes that's expensive
  | these are all so expensive | kinda pricey | bit much | too rich for my blood | too dear | way over budget | my wallet says no
  | I'm too broke for those | I'm too skint for that | those prices are crazy | lower the price range | bring the price down a bit
  | go cheaper | even cheaper | still too much | still a bit high | needs to be cheaper | I was hoping to pay less
  | don't want to spend that much | is there a budget version | something more reasonable | anything lower priced | less money
  | a more basic one that costs less | show me cheaper BRAND ones | cheaper ones in COLOR | what about something less costly
  | do they get any cheaper
pricier: >
  something more expensive | pricier ones | anything higher end? | more premium options | I can spend more | those look too cheap
  | show me fancier ones | a step up in price | more upmarket KIND | dearer ones | more expensive | show me the posh ones
  | something more luxurious | I want better quality than these | I'm happy to pay more | I don't mind paying extra
  | go up in price | anything pricier than IT | what do I get if I spend more | a higher tier | got a premium version
  | I want to splash out a bit more | these are too basic
similar: >
  more like IT | anything similar? | something like IT | similar products | alternatives to IT | others like that
  | show me similar ones | more like this | similar to IT | anything else like IT | got others in the same style
  | something along those lines | what's comparable to IT | any alternatives | what's close to IT | same sort of thing as IT
  | find me a lookalike | is there a dupe for IT | related items | I like IT but want to see similar ones | more in that vein
