name: Squarespace
recognised_by:
  - [product id non editable]
  - [product type non editable]
  - [title, on sale, hosted image urls]
columns:
  id: [product id non editable, product id]
  title: [title]
  description: [description]
  sku: [sku]
  barcode: [gtin]
  mpn: [mpn]
  price: [price]
  sale_price: [sale price]
  on_sale: [on sale]
  stock: [stock]
  category: [categories]
  tags: [tags]
  visibility: [visible]
  image: [hosted image urls]
  option{n}_name: ["option name {n}"]
  option{n}_value: ["option value {n}"]
rules:
  - set: {role: offer}
  - {when: {id: "", title: ""}, set: {role: variant}}
  # The sale price stays filled in after a sale.
  - {unless: {on_sale: "yes|true|y|1"}, set: {sale_price: ""}}
  - {edit: category, substitute: {',\s*': "|", '(^|\|)/': '\1', "/": " > ", "-": " "}}
