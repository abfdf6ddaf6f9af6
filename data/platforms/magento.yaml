# Magento 2 and Adobe Commerce.
name: Magento
recognised_by:
  - [sku, attribute set code]
  - [sku, product type, product online]
  - [sku, configurable variations]
columns:
  sku: [sku]
  store_view: [store view code]
  kind: [product type]
  title: [name]
  description: [description]
  summary: [short description]
  category: [categories]
  published: [product online, status]
  visibility: [visibility]
  price: [price]
  sale_price: [special price]
  sale_start: [special price from date, special from date]
  sale_end: [special price to date, special to date]
  created: [created at]
  image: [base image, image, small image]
  attributes: [additional attributes]
  brand: [brand, manufacturer]
  stock: [qty]
  availability: [is in stock]
  backorders: [allow backorders]
  counts_stock: [manage stock]
  follows_store: [use config manage stock]
  children: [configurable variations]
  option_labels: [configurable variation labels]
  custom_options: [custom options]
facts: [color, size, material, country of manufacture]
pair_pattern: '\b(?P<name>\w+)="?(?P<value>.*?)"?(?=,\w+=|$)'
rules:
  - set: {id: "{sku}"}
  # A store view's row holds only what differs there, such as a translation.
  - {when: {store_view: .+}, set: {role: fallback}}
  - {when: {published: "2"}, set: {published: "no"}}
  - {when: {visibility: not visible individually|1}, set: {visibility: hidden}}
  - {when: {kind: grouped}, skip: "Grouped products skipped, because their parts are sold one by one"}
  - {when: {kind: bundle|giftcard}, skip: "Bundles and gift cards skipped, because the buyer's choices set their price"}
  - {when: {kind: configurable, children: ""}, skip: Configurable products skipped because they have no variations}
  - {when: {backorders: "2"}, set: {backorders: "1"}}
  - {when: {counts_stock: "0", follows_store: 0|}, set: {stock: "", availability: ""}}
  - {when: {counts_stock: "0", availability: "1", stock: '[0.]+'}, set: {stock: ""}}
  - {edit: stock, substitute: {'\.0+$': ""}}
  # Dates are in the administrator's locale, which the dates of creation give away.
  - if_every_row: [{created: '((1[0-2]|[1-9])/\d\d?/\d\d, .*m)?'}]
    edit: sale_*
    substitute: {'^(1[0-2]|[1-9])/(\d\d?)/(\d\d)\b.*': '20\3-\1-\2'}
  - {edit: category, substitute: {",(?! )": "|", '(^|\|)default category/?': '\1', '(?<!\\)/': " > ", '\\/': /}}
  - {edit: children, substitute: {',(default|display|image|price)=[^,|]*': ""}}
  - {edit: attributes, substitute: {'\b\w+=no(,|$)': "", ",$": ""}}
  - {when: {image: no_selection}, set: {image: ""}}
  - when: {custom_options: ".*required=1.*"}
    note: Products that ask the buyer for a custom option, which is not asked here
