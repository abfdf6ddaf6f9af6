# Model-written shoppers on the demo store, and what a strong model answered from the prompt alone.
heavy runner bad knees:
- say: hi im 240lb w bad knees, starting to jog again, slow, on pavement. what shoes
  model:
  - - search: {words: running shoes, hints: maximum cushioning road heavier runners knees joints support}
  - 'For slow jogs on pavement, look for plenty of cushioning and a steady base.

    - [p2] is the closest match, with a thick sole made for an easy pace [p2.7] and a wide, steady platform [p2.5], but
    it is listed for women.

    - [p1] is my pick in a men''s fit or if your feet roll inward [p1.7], though it feels heavy at speed [p1.9].

    - [p6] is a soft all-rounder [p6.7], but lets water in [p6.10].

    The listings do not say anything about knees or runner weight. Start with walk-jog intervals, and see a physio if
    your knees hurt. Do you wear men''s or women''s shoes?'
  cards: [pillowtop-shoes, keel-shoes, daybreak-shoes]
- say: why that one tho
  model: ['Mostly the cushioning: [p2] has a very thick sole meant for slow miles [p2.3] [p2.7]. Its broad base also helps
      you stay balanced [p2.5]. A soft, steady shoe can make pavement more comfortable, though no shoe is sure to prevent
      knee pain.

      If you need a men''s fit, I''d go with [p1], which a reviewer found very steady [p1.9].']
  cards: [pillowtop-shoes, keel-shoes]
- say: my buddy swears by carbon plate ones, shouldnt i get those
  model: ['I''d skip them. Carbon plate shoes are generally built for racing, and tend to be stiff, pricey and less stable
      at a slow jog. Comfort and steadiness matter more while you ease back in.

      I''d stick with [p2] for its thick sole made for slow miles [p2.7], or [p1] if you need a men''s fit, which a reviewer
      found very steady [p1.9].']
  cards: [pillowtop-shoes, keel-shoes]
5k racer:
- say: chasing a sub 19 5k, want the fastest shoe u have
  model:
  - - search: {words: running shoes, hints: race racing carbon plate lightweight fast 5k}
  - '[p1] is my pick for race day: it is very light, with a springy full-length carbon plate [p1.2] [p1.3] [p1.6]. It
    is designed for longer races and is at its best for only about 200 miles [p1.5] [p1.6], and one reviewer found it
    very fast but unsteady in tight turns [p1.8].

    If you want one pair for training too, [p5] has an outsole rated for 500 miles [p5.6], but it is heavier [p5.4].'
  cards: [slipstream-shoes, cadence-shoes]
- say: whats the catch
  model: ['Mostly cost and lifespan: [p1] costs [p1.price] and is at its best for only about 200 miles [p1.5]. One reviewer
      also found it unsteady in tight turns [p1.8], which matters on a twisty course. It is a stiff shoe built for half
      and full marathons [p1.6], so try it in a fast session first, then save it for races.']
  cards: [slipstream-shoes]
- say: could i do all my training in it too or what would u get for that
  model: ['I''d save [p1] for races and a few key sessions, as it is at its best for only about 200 miles [p1.5].

      For training I''d get [p5]: its outsole is rated for 500 miles [p5.6], and one reviewer likes it for both easy and
      tempo runs [p5.12]. Another found it firm and snug in the midfoot [p5.13].

      The two together come to [total p1 p5].']
  cards: [slipstream-shoes, cadence-shoes]
de wanderset:
- say: brauch für tageswanderungen rucksack, regenjacke und flasche, zusammen max 200 dollar
  model:
  - - search: {words: hiking backpack, hints: daypack day hikes, max_price: 200}
    - search: {words: rain jacket, hints: waterproof hiking, max_price: 200}
    - search: {words: water bottle, hints: hiking lightweight, max_price: 200}
  - 'Dieses Set passt mit [total p1 p5 p8] in dein Budget:

    - [p1] ist ein luftiger Tagesrucksack mit Regenhülle, nur Sperriges lässt sich schlecht packen [p1.7] [p1.4] [p1.9].

    - [p5] reicht für Schauer, wird aber innen klamm und hielt laut einer Bewertung bei Starkregen nicht dicht [p5.5]
    [p5.7].

    - [p8] ist leicht und robust, beim Trinken im Gehen schwappt aber schnell etwas daneben [p8.7] [p8.9].

    Welche Größe brauchst du bei der Jacke?'
  cards: [larch-backpack, drizzle-jacket, trusty-bottle]
- say: hält die jacke auch richtigen dauerregen aus?
  model: ['Nein, für Dauerregen würde ich [p5] nicht empfehlen: Sie ist für kurze Schauer gedacht, und laut einer Bewertung
      waren die Schultern bei Starkregen durchnässt [p5.5] [p5.7]. Für stundenlangen Regen brauchst du eine Jacke mit
      höherer Wassersäule und getapten Nähten, was dein Budget für alle drei Teile wohl sprengt. Soll ich dir so eine
      trotzdem zeigen?']
  cards: [drizzle-jacket]
- say: kann ich die zurückschicken wenn sie nich passt
  model: [Die Rückgabebedingungen des Shops kenne ich leider nicht. Schau bitte vor dem Kauf dort nach oder frag den Kundenservice.]
cheaper of those bottles:
- say: show me 2 insulated bottles
  model:
  - - search: {words: insulated bottle, hints: vacuum cold hot}
  - '- [p2] is my everyday pick, as it stays cold all day and doesn''t leak, though it needs hand washing [p2.3] [p2.4]
    [p2.6].

    - [p1] holds its temperature longer, but is a bit heavy for hiking [p1.3] [p1.11].'
  cards: [daylong-bottle, thermocline-bottle]
- say: chuck the cheaper of those in my cart, any colour, smallest size
  model:
  - - add_to_cart:
        product: p2
        options: [20 oz, Black]
        done: true
  cart:
  - [daylong-bottle, 20 oz, Black, 1]
- say: actually make it 2
  model:
  - - change_cart: {line: c1, quantity: 2, done: true}
  cart:
  - [daylong-bottle, 20 oz, Black, 2]
- say: nah swap them for just one of the other one, any colour
  model:
  - - add_to_cart:
        product: p1
        options: [Blue]
        quantity: 1
        replaces: c1
        done: true
  cart:
  - [thermocline-bottle, Blue, 1]
de kauf skihandschuhe:
- say: hi brauche wasserdichte handschuhe zum skifahren
  model:
  - - search: {words: ski gloves, hints: waterproof insulated}
  - 'Hi! Zum Skifahren empfehle ich dir [p1]: Sie sind wasserdicht und gut gefüttert [p1.4] [p1.6]. Laut einer Bewertung
    werden die Fingerspitzen bei strengem Frost aber kalt, und das Futter trocknet langsam [p1.12]. Welche Größe brauchst
    du, und lieber Blau oder Schwarz?'
  cards: [chairlift-gloves]
- say: nehme die chairlift in schwarz, größe L
  model:
  - - add_to_cart:
        product: p1
        options: [L, Black]
        done: true
  cart:
  - [chairlift-gloves, L, Black, 1]
- say: dann zur kasse bitte
  model:
  - - checkout: {}
  cart:
  - [chairlift-gloves, L, Black, 1]
- say: ana@example.com
  cart:
  - [chairlift-gloves, L, Black, 1]
- say: Ana Ruiz, 12 Elm Street, Springfield, IL 62701, US
  cart:
  - [chairlift-gloves, L, Black, 1]
- {say: 'ja, bestellen', orders: true}
first pan:
- say: cast iron or nonstick? never really cooked before
  model:
  - - search: {words: nonstick pan, hints: easy clean beginner}
    - search: {words: cast iron skillet, hints: pre-seasoned}
  - 'Nonstick is easier for a first pan: food releases easily and cleanup is simple. Cast iron lasts much longer, but
    takes more care.

    - [p1] is my pick to learn on, a light pan for simple meals [p1.6], though its coating may wear within a year [p1.8]
    and it won''t work on induction [p1.5].

    - [p2] is a nonstick option that does work on induction [p2.6], but costs more.

    - [p4] comes ready to cook in [p4.3], but is heavy [p4.10] and needs washing and drying by hand [p4.6].

    Is your stove induction?'
  cards: [easyflip-pan, evergreen-pan, homestead-skillet]
- say: mostly eggs and im lazy about washing up
  model: ['Go nonstick. [p1] is my pick, as eggs slide right off it [p1.7], though one reviewer found it began sticking
      within a year [p1.8]. It won''t work on induction [p1.5], so if that''s your stove, choose [p2], which does [p2.6]
      and wipes clean [p2.9].']
  cards: [easyflip-pan, evergreen-pan]
- say: oh wait my stove is induction does that matter
  model: ['Yes, it rules out [p1], which won''t work on induction [p1.5]. I''d get [p2]: it is nonstick [p2.4], works
      on your stove [p2.6] and wipes clean [p2.9], though it needs hand washing [p2.7]. [p4] is cheaper and also works
      on induction [p4.4], but takes more upkeep [p4.10].']
  cards: [easyflip-pan, evergreen-pan, homestead-skillet]
