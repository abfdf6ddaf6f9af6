# The column names follow the shop's language.
name: Etsy
recognised_by:
  - [title, variation 1 values]
  - [title, currency code, quantity, materials, image 1]
  - [titre, code devise]
  - [titel, wahrungscode, stuckzahl]
  - [titolo, currency code, materiali, immagine 1]
columns:
  id: [listing id]
  title: [title, titre, titel, titolo]
  description: [description, beschreibung, descrizione]
  price: [price, prix, preis, prezzo]
  currency: [currency code, code devise, wahrungscode]
  stock: [quantity, quantite, stuckzahl, quantita]
  tags: [tags, tag]
  material: [materials, materiaux, materialien, materiali]
  image: [image 1, bild 1, immagine 1]
  sku: [sku, reference, bestandseinheit]
  option{n}_name: ["variation {n} name", "nom variation {n}", "variationsname {n}", "nome variante {n}"]
  option{n}_type: ["variation {n} type", "type variation {n}", "variationstyp {n}", "tipo variante {n}"]
  option{n}_value:
    ["variation {n} values", "valeurs variation {n}", "variationswert {n}", "variationswerte {n}", "valori variante {n}"]
# Etsy puts no space after its own commas, so "Gold, matte" is one choice.
choice_separators: [",(?! )", ","]
told_apart_by: [image, sku, description]
rules:
  - {when: {option1_name: ""}, set: {option1_name: "{option1_type}"}}
  - {when: {option2_name: ""}, set: {option2_name: "{option2_type}"}}
  - {when: {option3_name: ""}, set: {option3_name: "{option3_type}"}}
  - {edit: tags, substitute: {_: " "}}
  - {edit: material, substitute: {_: " ", ", ?": ", "}}
  # The file does not say which variation has which SKU. As tags, they still find the listing.
  - {when: {sku: ".*,.*"}, set: {tags: "{tags},{sku}", sku: ""}}
  - when: {option1_value: ".*,.*"}
    note: Listings whose variations all get one price, because Etsy exports no other
