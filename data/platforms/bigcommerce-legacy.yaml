# BigCommerce's older export, with Product, SKU and Rule rows.
name: BigCommerce
recognised_by:
  - [item type, product id, product code sku]
  - [item type, product id, track inventory]
  - [product id, calculated price, product inventoried]
columns:
  kind: [item type]
  id: [product id]
  title: [product name, name]
  sku: [product code sku, code]
  brand: [brand name, brand]
  description: [product description, description]
  price: [price, calculated price]
  sale_price: [sale price]
  old_price: [retail price]
  warranty: [product warranty, warranty]
  availability: [allow purchases]
  visibility: [product visible]
  tracking: [track inventory, product inventoried]
  stock: [current stock level, stock level]
  category: [category, category string, category details]
  image: [product image url 1, product image file 1, images, product images]
  tags: [search keywords]
  barcode: [product upc ean, upc ean, gps global trade item number]
  mpn: [gps manufacturer part number, manufacturer part number]
  attributes: [product custom fields, custom fields]
pair_pattern: '(?:^|\n)(?P<name>[^=\n]+)=(?P<value>[^\n]*)'
rules:
  - {when: {kind: sku}, set: {role: variant, visibility: ""}}
  - {when: {kind: rule}, set: {role: adjustment}}
  - {when: {kind: rule, visibility: "n|0"}, set: {role: other}}  # the rule is switched off
  - {when: {role: .+}, set: {options: "{title}", title: "", id: ""}}
  - edit: options
    substitute: {'^\[\w+\]': "", ',(\[\w+\]|(?=[^,=]+=))': '\n', ':(#[0-9a-f]{3,6}\|?)+|:\S+\.(png|jpe?g|gif)': ""}
  - {edit: attributes, substitute: {'"?;"?': '\n', '^"|"$': ""}}
  - {when: {role: variant, price: "[0.,]+"}, set: {price: ""}}
  - {when: {sale_price: "[0.,]+"}, set: {sale_price: ""}}
  - {when: {sale_price: .+}, set: {old_price: ""}}
  - {when: {price: '\[(add|remove)\].*'}, set: {surcharge: "{price}", price: ""}}
  - {edit: surcharge, substitute: {'\[add\]': "", '\[remove\]': "-"}}
  - {edit: price, substitute: {'\[fixed\]': ""}}
  - {when: {tracking: none|n|0}, set: {stock_holder: nobody}}
  - {when: {tracking: by product}, set: {stock_holder: product}}
  - edit: category
    substitute: {'Category (ID|Name): [^|]*?Category Path: ': "", ";": "|", '(?<!\\)/': " > ", '\\/': /}
  - {edit: image, substitute: {'^Product Image .*?URL: ([^,|]*).*': '\1'}}
  - {unless: {image: "https?://.*"}, edit: image, substitute: {"^/?(?=.)": /}}  # a path on the shop's site
