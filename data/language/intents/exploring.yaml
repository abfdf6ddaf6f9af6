show: >
  IT | IT please | tell me about IT | tell me more about IT | tell me more | more about IT | show me IT | let me see IT | open IT
  | what about IT? | and IT? | how about IT | details on IT | more details | more info on IT please | what is IT | what's IT like?
  | I'm interested in IT | IT looks good | I like the look of IT | can I have a closer look at IT | go back to IT | view IT
  | what can you tell me about IT | I'm curious about IT | tell me about N | info on N | and N? | tell me about the COLOR one
  | the BRAND one | what's the deal with IT | give me the lowdown on IT | no I meant IT | pull up IT | I like IT
  | check out IT for me | let's see IT | lemme see IT | let's have a look at IT | can I see IT | could you show me IT
  | I want to see IT | I'd like to look at IT | I want to know more about IT | I'd like to hear about IT | bring up IT
  | open up IT for me | click on IT | zoom in on IT | expand IT | give me a look at IT | let's have a gander at IT
  | walk me through IT | talk me through IT | fill me in on IT | give me a rundown of IT | sum up IT for me
  | what's the story with IT | what's IT all about | info about IT | IT details | IT more info | any more information on IT
  | need more detail about IT | can you go into detail on IT | what else can you say about IT | IT looks interesting
  | IT caught my eye | IT sounds promising | IT seems nice | IT might work | I'm drawn to IT | I quite fancy the look of IT
  | maybe IT | IT again | back to IT | let me take another look at IT | now IT | now show me IT | what was IT again
  | show me a picture of IT | what does IT look like | got a photo of IT | show number N | open N | let's see N | details for N
  | show me the COLOR one | let me look at the BRAND one | what about the one with the hood | just show me IT
  | I only want to look at IT
description: >
  description | describe IT | show the full description | read me the description of IT | what does the description say
  | full description please | description of IT | can you describe IT | how is IT described | what does the listing say
  | read out the blurb | show the product text | I want the long description | what does the seller say about IT
  | let me read the description
features: >
  features | what are its features? | specs | show me the specs of IT | specifications please | what features does IT have
  | technical details | list the key features | spec sheet | tech specs for IT | IT specs | full specification of IT
  | what are the specs on IT | main features please | what can IT do | run me through the features | give me the highlights of IT
  | what are the selling points | bullet points for IT
reviews: >
  reviews | show me the reviews | what do people say about IT? | are the reviews good? | how is IT rated | any reviews for IT
  | what's the rating | do customers like IT | how many stars does IT have | is IT any good? | what do buyers think | IT reviews
  | ratings | read me some reviews of IT | what are people saying | how are the reviews on IT | is IT well reviewed
  | does IT have good ratings | any complaints about IT | any bad reviews | are people happy with IT | customer feedback on IT
  | what score does IT get | how many reviews has IT got | has anyone tried IT | what did other shoppers make of IT
ask_price: >
  how much is IT? | how much? | what's the price | what does IT cost | price of IT | how much are they | how much is IT in SIZE
  | is IT SALE? | what would IT set me back | what's IT going for | how much would N of IT cost
  | how much would it be if I bought IT | was IT more expensive before | remind me of the price | what's the damage on IT
  | if I bought IT what would I pay | price | cost | price please | IT price | how much for IT | how much does IT cost
  | how much is that one again | how much was IT | what's the cost of IT | what's the price on IT | what's IT priced at
  | what's the price tag | what do you charge for IT | what are you asking for IT | how much do you want for IT
  | what would I be paying for IT | what's IT selling for | how many dollars is IT | how pricey is IT | is IT expensive
  | is IT PRICE | is IT still PRICE | tell me the price of IT | can you check the price on IT | I'd like to know what IT costs
  | any idea how much IT is | I can't see a price | how much for N | what would N cost me | how much each
  | is that the price per pair | is that price for one or for the pack | how much is the COLOR one | what does the SIZE cost
  | does the SIZE cost more | is IT the same price in COLOR | is IT SALE right now | how much is off IT
  | what was the original price | has IT come down in price | what's the full price of IT | how much to buy IT
  | how much are IT and IT | prices for these
ask_stock: >
  is IT in stock? | is IT available | how many are left? | do you still have IT | is IT sold out | how many of IT do you have
  | can I buy IT? | could I order IT today? | is it possible to buy IT | are they in stock | is IT still for sale | in stock
  | IT in stock | got IT in stock | any left | are there any of IT left | have you still got IT | is IT out of stock
  | have you run out of IT | availability of IT | check stock on IT | is IT available right now | do you have N of IT in stock
  | have you got enough for N | when will IT be back in stock | are you restocking IT | is IT running low
  | can IT still be ordered | has IT been discontinued
ask_options: >
  does IT come in COLOR? | does IT come in SIZE | do you have IT in SIZE? | is IT available in COLOR | what sizes are there?
  | what sizes does IT come in | which colors do you have | what colours does IT come in? | any other colours? | is there a SIZE
  | do they come in SIZE | what are the options for IT | have you got IT in COLOR | is the SIZE in stock?
  | what lengths are available | can I buy IT in SIZE? | what color is IT | what size is IT | does IT come in a bigger size
  | which flavours are there | sizes | colours | what sizes | other colors | size options for IT | colour choices for IT
  | list the sizes of IT | show me the colours for IT | which sizes are left | what sizes have you got IT in
  | what shades does IT come in | what scents are available | what finishes can I pick from | what variants are there
  | what pack sizes does IT come in | which capacities are offered for IT | are there other versions of IT
  | what widths do they do | what's the biggest size IT comes in | what's the smallest size | how high do the sizes go
  | does IT go up to SIZE | do they do half sizes | is IT one size | does IT come in other colours | does IT only come in COLOR
  | is COLOR the only colour | is there a COLOR version of IT | do they make IT in COLOR | do they do IT in a SIZE
  | does IT exist in COLOR | is IT sold in SIZE | is IT in stock in SIZE | IT available in SIZE | got IT in SIZE
  | you got IT in COLOR | any chance IT comes in COLOR | I wonder if IT comes in SIZE | can you check if IT comes in COLOR
  | would you have IT in a SIZE | is there a SIZE in IT | is SIZE available | is COLOR an option
  | is the COLOR one available in SIZE | any SIZE left in IT | is SIZE sold out | does IT come in SIZE and COLOR
  | does IT come in my size | have you got IT in my size | is there a smaller size | does IT come any longer
  | which colours come in SIZE | what sizes are left in COLOR | is it possible to order IT in COLOR
ask_fact: >
  is IT waterproof? | does IT have pockets? | what is IT made of | what material is IT | how heavy is IT? | how big is IT
  | can IT go in the washing machine? | does IT work with a phone | will IT fit a KIND? | does IT come with a KIND? | is IT warm
  | where is IT made? | does IT have a warranty | how long does the battery last | are they good for beginners? | who makes IT
  | is IT suitable for outdoors | what are the dimensions | how do I clean IT | does IT run small? | can I use IT in the rain
  | is IT real leather | what's the capacity of IT | how many cores does IT have | do they have a lining
  | is there a KIND included | what's the fabric | how much does IT weigh | what brand is IT | does IT need assembly
  | how tall is IT | is IT vegan? | what kind of KIND does IT have | how much memory has IT got | I wonder if IT is breathable
  | tell me if IT has a zip | do you know whether IT is recycled | can it hold a KIND | would IT survive frost
  | does IT support bluetooth | what sort of wood is IT | where do they make IT | will my things stay dry in IT
  | what type of socket does IT use | any idea how IT fits | is IT machine washable | is IT dishwasher safe | is IT wireless
  | is IT noisy | is IT comfortable | is IT stretchy | is IT see through | is IT itchy | is IT organic | is IT gluten free
  | is IT cruelty free | is IT spicy | is IT adjustable | is IT unisex | is IT for men or women | is IT easy to set up
  | is IT hard to install | is IT safe for kids | is IT ok for sensitive skin | is IT good for gaming
  | is IT warm enough for skiing | is IT true to size | is IT compatible with my KIND | is IT big enough for a KIND
  | is IT wool or synthetic | is the hood removable | is the cover washable | are the batteries included | are they non slip
  | are the sleeves long | IT waterproof or not | does IT fold up | does IT shrink | does IT rust | does IT stain easily
  | does IT contain nuts | does IT have caffeine in | does IT smell strong | does IT need batteries | does IT get hot
  | does IT come assembled | does IT keep drinks cold | does IT have any padding | does IT work in the cold | does IT play music
  | do they fit wide feet | do they pill | has IT got a timer | has IT got a KIND built in | will IT last | will IT keep me warm
  | will IT fade in the sun | will IT work with my KIND | will IT fit in hand luggage | would IT suit a beginner
  | would IT be ok in snow | would IT do for a wedding | can IT be left outside | can IT be mounted on a wall
  | can I tumble dry IT | can I freeze IT | can I wear IT swimming | can you put IT in the microwave | can I add more memory to IT
  | could a child use IT | can the straps be taken off | do I need tools for IT | do I need a KIND to use IT
  | should I size up in IT | what's in IT | what are the ingredients | what's in the box | what comes with IT | what's IT for
  | what does IT taste like | what's the fit like | what's the weight of IT | what's the screen resolution | what's the wattage
  | what ports does IT have | what temperature is IT rated to | what age is IT for | what's the sole made from
  | what's the shelf life | what country is IT from | what spf is IT | which KIND does IT work with | how wide is IT
  | how thick is IT | how long is the cable | how fast is IT | how loud is IT | how durable is IT | how warm is IT
  | how many pockets | how many come in a pack | how many calories are in IT | how many people does IT sleep
  | how much does IT hold | how much weight can IT take | how much power does IT draw | how do I cook IT | how do you apply IT
  | how does IT close | how often should I water IT | how long does IT take to charge | when does IT expire | dimensions of IT
  | battery life | care instructions | any allergens | I need to know if IT is windproof | can you check whether IT has a lining
  | not sure if IT is washable
compare: >
  compare IT and IT | compare N and N | compare them | compare IT with IT | IT vs IT | N vs N | IT versus IT | compare these
  | what's the difference between IT and IT? | how does IT compare to IT | how do they differ | put them side by side
  | show N and N side by side | compare all of them | compare IT | what's the difference | how does IT stack up against IT
  | which is cheaper, IT or IT | can I see a comparison | compare the KIND | compare the two | compare IT to IT
  | comparison of IT and IT | IT against IT | IT and IT side by side | line up IT and IT | weigh up IT against IT
  | difference between N and N | how is IT different from IT | what sets IT apart from IT | are IT and IT the same
  | what does IT have that IT doesn't | is IT lighter than IT | which is warmer, IT or IT | which of the two is bigger
  | pros and cons of each | make me a table of these | why does IT cost more than IT | can you contrast them
advise: >
  which one would you pick? | which do you recommend | which is better, IT or IT? | which one is best | what would you choose
  | I can't decide | help me choose | IT or IT? | which should I get | what's your favourite of these | should I get IT or IT
  | I'm torn between IT and IT | pick one for me | you choose | you decide | what would you go for | which would you buy
  | what's your top pick | which is the better buy | which is the best value | which one suits me
  | which of these is best for a beginner | would you go with IT or IT | is IT better than IT | what do you reckon, IT or IT
  | can't make up my mind between them | I'm stuck between the two | which is the winner | if you were me which one
save: >
  save IT | save IT for later | add IT to my favourites | put IT on my wishlist | bookmark IT | favorite IT | remember IT for me
  | keep IT in mind for later | mark IT as a favourite | add IT to my wish list | heart IT | save that for me | wishlist IT
  | fave IT | star IT | pin IT | shortlist IT | put IT on my shortlist | stick IT in my favourites | add IT to my saved items
  | keep IT for another time | make a note of IT | set IT aside for later | I want to come back to IT so save it
  | move IT to my wishlist | can you bookmark IT for me
reject: >
  not IT | not that one | I don't like IT | IT is not for me | no, not IT | IT is ugly | hide IT | don't show me IT again
  | I hate IT | anything but IT | not keen on IT | pass on IT | I'm not interested in IT | not a fan of IT | IT is hideous
  | IT looks awful | IT isn't my style | IT won't do | IT doesn't do it for me | I'm not feeling IT | don't fancy IT
  | definitely not IT | rule out IT | stop suggesting IT | IT is a no | no to IT | I don't like the look of IT
  | IT is not what I'm after
