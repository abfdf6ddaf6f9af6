# Ways to raise a topic of policies.yaml with none of its words. A message that leads nowhere else is compared with
# these by meaning. Those under `none` are near to them, and are not for the shop's policies.
person: >
  get me a manager | I want a real person | are there any humans here | put somebody on | nobody answers my messages
  | I keep writing and get no reply | this bot is no help | you are useless | who is in charge here | I want to complain
  | I need to speak to whoever runs this shop | this is terrible service | stop the bot | how do I reach you
complaint: >
  it came in pieces | what you sent me is not what I ordered | it fell apart after a week | it stopped working already
  | the box was empty | something is missing from the parcel | it turned up smashed | the one I got is faulty
  | I got somebody else's order | it came with a hole in it | I only received half of my order
lost: >
  it says delivered but I have nothing | my parcel never turned up | still waiting for my order after two weeks
  | the courier lost it | nothing has come yet | somebody took my package from the porch
billing_error: you took my money twice | I was charged too much | there is a charge on my card that I don't recognise
faults: what if it breaks on the way | what happens if it gets smashed in transit | and if it turns up ruined
returns: >
  what if I don't want it after all | can I give it back | am I stuck with it if I hate it | can I try it and decide later
  | what if it is not right for me | what if she already has one
exchanges: can I trade it for another one | could I get a different one instead afterwards | can I change it later for another size
delivery_time: >
  how long does it take | how long is the wait | will it go out today | how soon can I have it | when would it come
  | is it sent the same day | if I order now when does it leave | will it make it by the weekend | how many days
shipping_cost: what does it cost to send | how much to post it | do I pay extra to have it sent
collection: >
  can I come and get it | can I fetch it myself | could I swing by for it | can I get it from the shop in person
  | I live nearby, can I stop by and take it
location: where are you | where is the shop | what town are you in | can I come and look in person | how do I find the shop
hours: are you in today | what time do you shut | are you there at the weekend | how late can I come by
payment: what cards work | how do I settle up | when do you take the money | is my card safe with you
none: >
  what is the weather | tell me a joke | who are you | what is my bank balance | my credit card was declined at the store
  | book me a table | how long do I cook rice | what time is it | where am I | call my mum | how do I buy this
  | I don't like these | show me something else | that is too expensive | where is the nearest petrol station
  | how long is the flight | how long is it | will it fit me | can I get it in another colour | can I have this one
  | report a lost bank card | when is my bill due | thanks, that was helpful | what can you do
