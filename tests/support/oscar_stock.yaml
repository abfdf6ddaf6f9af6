# A fictional shop: department, then title, then its price or its facts.
Kitchen > Mugs:
  Alder Mug: 14
  Birch Mug: 12.5
  Cedar Camp Mug: 18
  Dune Stoneware Mug: 22
  Ember Travel Mug: 27
  Fjord Enamel Mug: 11
  Grove Espresso Mug: {price: 6, stock: 0}
  Heath Glass Mug: 16
  Isle Tin Mug: 8.75
Kitchen > Tools:
  Mug Tree: 7
  Copper Kettle: 64
  Gooseneck Kettle: 48
  Whistling Stovetop Kettle: 35.5
  Cast Iron Skillet: 42
  Salt and Pepper Mill: 29
  Olive Wood Chopping Board with Groove: 38
  Bread Knife: {price: 31, stock: 2}
Pantry:
  Highland Coffee: {price: 13, options: {Grind: [Whole Bean, Filter, Espresso]}}
  Lowland Decaf Coffee: 12
  Jasmine Green Tea: 9
  Smoked Black Tea: 10.5
  Wildflower Honey: 8
Clothing > Tops:
  Harbor T-Shirt: {price: 24, options: {Size: [S, M, L, XL], Colour: [Blue, Red]}, gone: [XL Red]}
  Meadow T-Shirt: {price: 19, options: {Size: [S, M, L], Colour: [Green, White]}}
  Summit Hoodie: {price: 58, options: {Size: [Small, Medium, Large]}, titled: true, pricier: {Large: 62}}
  Valley Hoodie: {price: 49, options: {Size: [Small, Medium]}}
  Flannel Shirt: 45
  Linen Shirt: 52
Clothing > Footwear:
  Ridge Trail Shoes: {price: 110, options: {Size: [8, 9, 9.5, 10, 11]}}
  Canal Sneakers: {price: 75, options: {Size: [8, 9, 10]}}
  Moor Boots: 160
  Felt Slippers: 34
Clothing > Extras:
  Merino Wool Socks: 17
  Cotton Ankle Socks: 7.5
  Wool Hiking Socks: 15
  Ranch Gloves: {price: 39, options: {Colour: [Black, Brown, Light Brown]}}
  Tundra Gloves: 55
  Ribbed Beanie: 21
  Canvas Tote Bag: 18
Outdoors:
  Scout Backpack: 69
  Pioneer Backpack: 129
  Daybreak Backpack: 54
  Backpack Rain Cover: 15
  3 Season Tent: 240
  Steel Water Bottle: {price: 25, about: Keeps drinks cold for a day. Dishwasher safe.}
  Folding Camp Stool: 28
  Storm Lantern: 33
Home:
  Brass Desk Lamp: 89
  Paper Floor Lamp: 59
  Arc Reading Lamp: 1149
  Wool Blanket: 95
  Beeswax Candle: 9.5
  Dotted Notebook: 12
  Ruled Notebook: 10
