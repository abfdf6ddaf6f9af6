# Wix Stores' newer catalog, which has a row for each picture.
name: Wix
recognised_by: [[handle, field type]]
columns:
  id: [handle]
  kind: [field type]
  title: [name]
  description: [plain description, description]
  image: [media]
  category: [category slugs, primary category slug]
  sku: [sku]
  barcode: [barcode]
  price: [price]
  old_price: [strikethrough price]
  visibility: [visible]
  stock: [inventory]
  preorder: [pre order enabled]
  brand: [brand]
  option{n}_name: ["product option name {n}"]
  option{n}_value: ["product option choices {n}"]
  modifier: [modifier mandatory 1]
  modifier_name: [modifier name 1]
  modifier_type: [modifier type 1]
  modifier_choices: [modifier description 1]
choice_separators: [";"]
swatch: '(#[0-9a-f]{3,8}|rgba?\([^)]*\)|(?-i:[a-z]+)):(?=\s*\S)'
rules:
  - {when: {kind: variant}, set: {role: variant}}
  - {when: {kind: media}, set: {role: picture}}
  - {when: {preorder: "true", stock: "out_of_stock|0|-.*"}, set: {availability: preorder}}
  - {edit: category, substitute: {";": "|", "-": " ", '\ball products\b': ""}}
  - {edit: image, substitute: {";.*": "", '^wix:image://v1/([^/]*).*': '\1', "^(?!https?://)(?=.)": "https://static.wixstatic.com/media/"}}
  - {when: {image: '.*\.(mp4|mov|webm)'}, set: {image: ""}}
  - when: {modifier: "true", modifier_type: .*_choices, option6_value: ""}
    set: {option6_name: "{modifier_name}", option6_value: "{modifier_choices}", modifier: ""}
  - {when: {modifier: "true"}, note: "Products that ask the buyer for a modifier, which is not asked here"}
