# The export of the product list in PrestaShop's back office.
name: PrestaShop
recognised_by:
  - [name, reference, price tax excl, price tax incl]
  - [image, name, reference, base price, final price]
  - [nom, reference, montant ht, montant ttc]
  - [nom, reference, prix ht, prix ttc]
columns:
  id: [product id, id, id produit]
  image: [image]
  title: [name, nom]
  sku: [reference]
  category: [category, categorie]
  price: [price tax incl, final price, montant ttc, prix ttc]
  stock: [quantity, quantite]
  status: [status, etat]
remarks: [The prices include tax. PrestaShop's product list has no descriptions and no variants.]
rules:
  # Up to version 8 the column holds 1 for an empty shelf and 0 for any other.
  - if_every_row: [{status: "0", stock: '[1-9].*'}, {status: "1", stock: "0|-.*"}]
    set: {status: ""}
    note: Products listed whatever their Status, which in this export only says whether they are sold out
