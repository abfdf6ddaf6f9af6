# The layout that PrestaShop imports, and that export modules write.
name: PrestaShop
recognised_by:
  - [active 0 1, categories x y z]
  - [active 0 1, price tax excl*]
  - [active 0 1, price tax incl*]
columns:
  id: [product id, id]
  published: [active 0 1]
  title: [name]
  category: [categories x y z]
  price: [price tax excluded, price tax excl, price tax excluded or price tax included]
  price_with_tax: [price tax included, price tax incl]
  discount_amount: [discount amount]
  discount_percent: [discount percent]
  sale_start: [discount from yyyy mm dd, discount from]
  sale_end: [discount to yyyy mm dd, discount to]
  sku: [reference]
  brand: [manufacturer, brand]
  barcode: [ean13, upc]
  mpn: [mpn]
  stock: [quantity]
  visibility: [visibility]
  summary: [summary, short description]
  description: [description]
  tags: [tags x y z]
  availability: [available for order 0 no 1 yes]
  when_sold_out: [out of stock action, action when out of stock, out of stock]
  image: [image urls x y z]
  attributes: [feature name value position, feature name value position customized]
pair_pattern: '(?:^|[,;])(?P<name>[^:,;]+):(?P<value>[^:]*(?=:\d+(?:[:,;]|$))|[^:,;]*)(?::\d*){0,2}'
remarks: ["PrestaShop keeps sizes and colours in another file, which is not read: each product has one variant."]
rules:
  - {when: {price: .+}, note: "Prices that are before tax, because the file does not give the rate"}
  - {when: {price: ""}, set: {price: "{price_with_tax}"}}
  # Taking the tax off leaves any number of decimals, so 8.325 has no thousands.
  - {if_every_row: [{price: "[^,]*"}], edit: price, substitute: {'^\d+\.\d{3}$': '\g<0>0'}}
  - {when: {visibility: none}, set: {visibility: hidden}}
  - {when: {when_sold_out: "1"}, set: {backorders: "1"}}
  - {edit: sale_*, substitute: {"^0000-00-00.*": ""}}
  - {edit: category, substitute: {",": "|", "/": " > ", '(^|\|)\s*(home|accueil|inicio)\s*(>|(?=\|)|$)': '\1'}}
