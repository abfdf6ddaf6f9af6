name: Square
recognised_by:
  - [token, item name, variation name]
  - [item name, variation name, square online item visibility]
  - [item name, variation name, current quantity*]
columns:
  title: [item name]
  tags: [customer facing name]
  token: [token]
  unit: [unit and precision]
  variation: [variation name]
  sku: [sku]
  barcode: [gtin]
  description: [description]
  category: [categories, category, reporting category]
  more_categories: [additional categories]
  visibility: [square online item visibility, visibility]
  archived: [archived]
  price: [price]
  sale_price: [online sale price]
  option{n}_name: ["option name {n}"]
  option{n}_value: ["option value {n}"]
summed: {stock: current quantity*}
facts: ["weight?*"]
placeholders: [regular, regular price, default]
told_apart_by: [token, sku]
rules:
  - set: {role: offer}
  - {when: {visibility: unavailable}, set: {visibility: hidden}}
  - {when: {archived: "y|yes|true"}, set: {visibility: hidden}}
  - {when: {price: variable|, title: .+}, skip: Variations skipped because their price is set at the till}
  - {when: {option1_value: ""}, set: {option1_name: Variant, option1_value: "{variation}"}}
  - when: {option1_name: Variant, option1_value: '(\d?x*-?|extra )(s|m|l|small|medium|large)'}
    set: {option1_name: Size}
  # The unit is followed by its precision, as in "Pound 1.00".
  - {edit: unit, substitute: {' [01]?(\.0*1?)?$': ""}}
  - set: {"fact: Priced per": "{unit}"}
  - {when: {more_categories: .+}, set: {category: "{category},{more_categories}"}}
  - {edit: category, substitute: {' ?\([A-Z0-9]{24}\)': "", '(?<!\\),': "|", '\\,': ","}}
