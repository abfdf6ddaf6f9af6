# Conversations with the fictional demo store. docs/measurements.md explains the keys.
#   shopper eval conversations data/demo/conversations.yaml
catalog: catalog.csv
reviews: reviews.csv
conversations:
  a budget is a hard limit:
    - {say: running shoes under $100, each: ^running shoes, under: 100}
    - {say: only Pacevo, each: running shoes.*pacevo, under: 100}
  an impossible budget shows nothing, and says what it would take:
    - {say: running shoes under $10, shows: none, says: '\$39'}
    - {say: running shoes between 40 and 90 dollars, over: 40, under: 90}
  what the store does not sell is not replaced by something else:
    - {say: "do you sell lawn mowers?", shows: none}
    - {say: "what about yoga mats?", each: ^yoga mats}
  a need finds a product that it does not name:
    - {say: something to keep my hands warm, each: ^gloves}
  superlatives are true:
    - {say: "what is your cheapest backpack?", lowest: Backpacks}
    - {say: "and the most expensive?", highest: Backpacks}
  more and cheaper move on from the list:
    - {say: headphones, each: ^headphones}
    - {say: show me more, each: ^headphones, fresh: true}
    - {say: "anything cheaper?", each: ^headphones, cheaper: true}
  positions refer to the list:
    - {say: water bottles, each: ^water bottles}
    - {say: tell me about the second one, phase: explore, same: [2]}
    - {say: compare 1 and 3, same: [1, 3]}
  a question is answered from the listing:
    - {say: tell me about the Glow Heated Gloves, first: glow heated}
    - {say: "how long does the battery last?", says: 2 to 6 hours, cart: []}
  no option is chosen for the shopper, and a quote is ordered once:
    - {say: buy the Chairlift ski gloves in black, asks: option, cart: []}
    - {say: large, asks: confirm, orders: 0, cart: [[chairlift-gloves, [L, Black], 1]]}
    - {say: yes, phase: finalize, orders: 1, cart: []}
    - {say: yes, orders: 1}
  a correction replaces the line:
    - {say: add the Glow Heated Gloves in medium, cart: [[glow-gloves, [M], 1]]}
    - {say: actually make it XL, cart: [[glow-gloves, [XL], 1]]}
    - {say: make that two, cart: [[glow-gloves, [XL], 2]]}
    - {say: remove it, cart: []}
  a yes with a condition buys nothing:
    - {say: buy the Daybreak running shoes in white size 8, asks: confirm}
    - {say: "yes, but in blue", orders: 0, cart: [[daybreak-shoes, [8, Blue], 1]]}
  the last one in stock can be bought, after a restart, and cancelled:
    - {say: buy the Deadlift gym gloves, asks: confirm, cart: [[deadlift-gloves, [XL], 1]]}
    - {restart: true, say: yes please, orders: 1}
    - {say: cancel my order, then_yes: true, says: is cancelled}
  what was stated outlives the thread, until it is forgotten:
    - {say: my shoe size is 11}
    - {say: I never want to see Velqor}
    - {restart: true, thread: second, say: running shoes, option: ^11$, never: velqor}
    - {say: forget everything, then_yes: true}
    - {say: "what do you know about me?", silent: velqor}
  a new shopper is asked for an email, then five questions:
    - {say: hi, asks: email}
    - {say: it's sam@example.com, asks: profile, email: sam@example.com}
    - {choose: 1, asks: profile}
    - {choose: 1, asks: profile}
    - {choose: 1, asks: profile}
    - {choose: 1, asks: profile}
    - {choose: 1, persona: any}
  the deal hunter sees a discount first:
    - {become: DEAL_HUNTER, say: jackets, each: ^jackets, discounted: true}
