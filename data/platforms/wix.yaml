# Wix Stores' first catalog, whose export starts with handleId.
name: Wix
recognised_by: [[handle id, field type]]
columns:
  id: [handle id]
  kind: [field type]
  title: [name]
  description: [description]
  image: [product image url]
  category: [collection]
  sku: [sku]
  price: [price]
  surcharge: [surcharge]
  discount_mode: [discount mode]
  discount: [discount value]
  visibility: [visible]
  stock: [inventory]
  brand: [brand]
  option{n}_name: ["product option name {n}"]
  option{n}_value: ["product option description {n}"]
  custom_text: [custom text mandatory 1]
appended: {description: additional info*}
choice_separators: [";"]
swatch: '(#[0-9a-f]{3,8}|rgba?\([^)]*\)|(?-i:[a-z]+)):(?=\s*\S)'
rules:
  - {when: {kind: variant}, set: {role: variant}}
  - {when: {kind: product}, set: {surcharge: ""}}
  - {when: {discount_mode: percent}, set: {discount_percent: "{discount}"}}
  - {when: {discount_mode: amount}, set: {discount_amount: "{discount}"}}
  - {edit: price, substitute: {'(?<=\d)E(?=\d)': E+}}  # ten million is 1.0E7
  - {when: {sku: ".*,.*"}, set: {tags: "{sku}"}}
  - {edit: category, substitute: {";": "|"}}
  - {edit: image, substitute: {";.*": "", '^wix:image://v1/([^/]*).*': '\1', "^(?!https?://)(?=.)": "https://static.wixstatic.com/media/"}}
  - {when: {custom_text: "true"}, note: "Products that ask the buyer for a text of their own, which is not asked here"}
