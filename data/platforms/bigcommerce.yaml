name: BigCommerce
recognised_by: [[item, name, inventory tracking], [item, name, options, is visible]]
columns:
  kind: [item]
  id: [id]
  title: [name]
  sku: [sku]
  options: [options]
  tracking: [inventory tracking]
  stock: [current stock]
  price: [price]
  sale_price: [sale price]
  old_price: [retail price]
  description: [description]
  brand: [brand name, brand]
  category: [categories]
  attributes: [custom fields]
  tags: [search keywords]
  barcode: [upc ean, global trade number]
  mpn: [manufacturer part number]
  visibility: [is visible]
  warranty: [warranty]
  image: [internal image url export]
  imported_image: [image url import]
  variant_image: [variant image url]
  is_cover: [image is thumbnail]
pair_pattern: 'Name=(?P<name>[^|]*)\|Value=(?P<value>.*?)(?=[|,]?\s*(?:Type=[^|=]*\|)?Name=|$)'
rules:
  - {when: {kind: variant}, set: {role: variant, visibility: ""}}
  - {when: {kind: image}, set: {role: picture}}
  - {when: {kind: image, is_cover: "true"}, set: {role: cover}}
  - {unless: {kind: product|variant|image}, set: {role: other}}
  - {when: {role: .+}, set: {id: ""}}  # it is the variant's or the picture's own
  - {when: {role: variant, price: "[0.,]+"}, set: {price: ""}}
  - {when: {sale_price: "[0.,]+"}, set: {sale_price: ""}}
  - {when: {sale_price: .+}, set: {old_price: ""}}
  - {when: {tracking: none}, set: {stock_holder: nobody}}
  - {when: {tracking: product}, set: {stock_holder: product}}
  - {when: {image: ""}, set: {image: "{imported_image}"}}
  - {edit: options, substitute: {'\[(#|https?:)[^\]]*\]': ""}}
  - edit: attributes
    substitute: {'\{[^{}]*?"name":\s*"([^"]*)",\s*"value":\s*"((?:[^"\\]|\\.)*)"[^{}]*\},?': 'Name=\1|Value=\2', '^\[|\]$': ""}
  - {edit: description, substitute: {'\\n': " "}}
  - {edit: category, substitute: {";": "|"}}
  - when: {category: '[\d|]+'}
    set: {category: ""}
    note: Products without a category, because BigCommerce exports only its number
