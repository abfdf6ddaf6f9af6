# The names that catalog files give to each field. Case, accents, spaces and punctuation do not count.
# Other shop platforms are described in ../platforms.
# Fields choose in the order written: each takes the first of its names that the file has and no field took before.

table:
  id: [id, product id, item id, handle, product code, item code, item number, item no, product number, product no,
       article number, article no, article id, asin, uniq id, offer id, pid, slug, artikelnummer, artikelnr, art nr]
  sku: [sku, product sku, item sku, sku id, sku code, seller sku, variant sku, stock code, code, reference, ref,
        referencia, codigo, codice, part number, part no]
  barcode: [barcode, bar code, gtin, ean, upc, isbn, ean13, gtin13, ean code, upc code, variant barcode]
  mpn: [mpn, manufacturer part number, mfr part number, manufacturer sku, model number, model no, part number, part no]
  group: [item group id, parent id, parent sku, parent product id]
  title: [title, product title, product name, item name, item title, name, product, item, article name, article,
          display name, titel, produktname, artikelname, bezeichnung, artikelbezeichnung, produkt, artikel, titre, nom,
          nom du produit, designation, produit, titulo, nombre, nombre del producto, producto, nome, nome do produto,
          produto, titolo, prodotto, naam, productnaam, item description, product description, description]
  price: [final price, current price, selling price, sell price, our price, price, product price,
          item price, variant price, price incl vat, price inc vat, price incl tax, price including tax, gross price,
          unit price, price each, price per unit, regular price, retail price, base price, standard price, list price,
          actual price, original price, sales price, price amount, price value, preis, verkaufspreis, bruttopreis, vk, prix,
          prix ttc, prix de vente, precio, precio de venta, pvp, preco, prezzo, prijs, pris, cena]
  sale_price: [sale price, sale price amount, sale price value, sales price, special price,
               discounted price, discount price, offer price, promo price,
               promotional price, deal price, sonderpreis, angebotspreis, prix promo, precio oferta]
  old_price: [compare at price, compare price, old price, was price, previous price, original price, initial price,
              regular price, list price, price before discount, retail price, msrp, rrp, mrp, uvp, streichpreis]
  sale_period: [sale price effective date]
  sale_start: [sale start, sale starts, sale start date, special price from date]
  sale_end: [sale end, sale ends, sale end date, special price to date]
  currency: [currency, currency code, price currency, price currency code,
             wahrung, waehrung, devise, moneda, moeda, valuta]
  stock: [stock, stock quantity, stock qty, stock level, stock count, quantity, qty, inventory, inventory quantity,
          inventory qty, inventory count, quantity in stock, qty in stock, units in stock, quantity available,
          available quantity, qty available, on hand, quantity on hand, qty on hand, bestand, lagerbestand, menge,
          quantite, existencias, cantidad, estoque, voorraad]
  availability: [availability, in stock, is in stock, stock status, available, is available, availability status,
                 verfugbarkeit, disponibilite, disponibilidad, disponible]
  sold_out: [sold out, out of stock, is sold out, is out of stock]
  published: [published, is published, active, is active, enabled, visible]
  status: [status, product status]
  description: [description, product description, long description, full description, item description, body html,
                body, desc, details, product details, about product, about, beschreibung, descripcion, descricao,
                descrizione, omschrijving]
  summary: [short description, summary, kurzbeschreibung]
  brand: [brand, brand name, product brand, brands, manufacturer, vendor, maker, make, marke, hersteller, marque, marca,
          merk]
  category: [category, categories, category path, product category, category name, product type, breadcrumbs,
             breadcrumb, category tree, main category, type, department, collection, kategorie, categorie, categoria]
  taxonomy: [google product category]
  url: [url, link, product url, product link, product page, page url, item url, permalink, lien, enlace]
  image: [image, image link, image url, main image, main image url, product image, product image url, image src, img,
          img url, img link, photo, photo url, picture, picture url, images, image urls, image 1, image url 1,
          thumbnail, bild, bild url, imagen, imagem, foto]
  variant_image: [variant image, variant image url, variation image]
  rating: [rating, average rating, avg rating, product rating, star rating, stars, review rating, rating value,
           rating rate, rating average, bewertung]
  review_count: [review count, reviews count, number of reviews, num reviews, total reviews, rating count,
                 ratings count, number of ratings, no of ratings, reviews]
  features: [features, key features, product features, product highlight, product highlights, highlights,
             bullet points, bullets, merkmale]
  tags: [tags, tag, keywords, labels]
  material: [material, materials, fabric, composition, materiau, matiere]
  warranty: [warranty, guarantee, garantie, garantia]
  certifications: [certifications, certificates, certification]
  size: [size, grosse, groesse, taille, talla, tamanho, taglia, maat]
  color: [color, colour, farbe, couleur, cor, colore, kleur]
  pattern: [pattern]
  flavor: [flavor, flavour]
  variant: [variant, variation, variant name, variant title, variation name, option]
  sizes: [sizes, available sizes]
  colors: [colors, colours, available colors, available colours]

shopify:
  id: [handle, url handle]
  sku: [variant sku, sku]
  barcode: [variant barcode, barcode]
  mpn: [google shopping mpn]
  title: [title]
  price: [variant price, price]
  old_price: [variant compare at price, compare at price]
  currency: [currency]
  stock: [variant inventory qty, inventory quantity]
  tracker: [variant inventory tracker, inventory tracker]
  backorders: [variant inventory policy, continue selling when out of stock, inventory policy]
  availability: [variant available]
  published: [published, published on online store]
  status: [status]
  description: [body html, description]
  brand: [vendor]
  category: [type, custom product type, product type]
  taxonomy: [product category, standardized product type, google shopping google product category]
  tags: [tags]
  url: [url]
  image: [image src, product image url]
  variant_image: [variant image, variant image url]
  rating: [product rating product metafields reviews rating]
  review_count: [product rating count product metafields reviews rating count]

woocommerce:
  id: [id]
  sku: [sku, artikelnummer, ugs]
  barcode: [gtin upc ean or isbn, gtin upc ean oder isbn, gtin upc ean ou isbn, gtin upc ean o isbn]
  kind: [type, typ, tipo]
  group: [parent, ubergeordnetes produkt, superior]
  title: [name, nom, nombre]
  price: [regular price, regularer preis, tarif regulier, precio normal]
  sale_price: [sale price, angebotspreis, tarif promo, precio rebajado]
  sale_start: [date sale price starts, datum an dem angebotspreis beginnt, date de debut de promo,
               dia en que empieza el precio rebajado]
  sale_end: [date sale price ends, datum an dem angebotspreis endet, date de fin de promo,
             dia en que termina el precio rebajado]
  currency: [currency]
  stock: [stock, bestand, lager, inventario]
  availability: [in stock, vorratig, en stock, en inventario, existencias]
  backorders: [backorders allowed, lieferruckstande erlaubt]
  published: [published, veroffentlicht, publie, publicado]
  visibility: [visibility in catalog, visibility in catalogue, sichtbarkeit im katalog, visibilite dans le catalogue,
               visibilidad en el catalogo]
  description: [description, beschreibung, descripcion]
  summary: [short description, kurzbeschreibung, description courte, descripcion corta]
  brand: [brands, brand, marken, marques, marcas]
  category: [categories, kategorien, categorias]
  tags: [tags, schlagworter, etiquettes, etiquetas]
  url: [external url]
  image: [images, bilder, imagenes]

reviews:
  id: [product id, product handle, handle, item id, product sku, sku, asin, product, id]
  rating: [rating, review rating, star rating, stars, score, review score, overall]
  text: [text, review text, review, body, review body, review content, content, comment, comment content]
  title: [review title, title, headline, summary]

# What the words in the name of a table's other columns say about them. A column that none of these fits is a fact.
unread:
  # These are named to the owner, who may have meant them to be read.
  price: [price, prices, pricing, cost, costs, msrp, rrp, mrp, uvp, map, discount, sale, promo, wholesale, retail, fee,
          amount, rate, surcharge, net, gross, usd, eur, gbp, preis, prix, precio, preco, prezzo, prijs, rabatt, remise]
  stock figure: [stock, qty, quantity, inventory, inv, on hand, onhand, available, avail, availability, units, left,
                 remaining, sold out, backorder, backorders, bestand, lager, menge, quantite, cantidad, existencias]
  status: [status, state, active, inactive, enabled, disabled, visible, visibility, hidden, hide, published, live,
           online, draft, archived, deleted, discontinued, listed, show, aktiv, actif, statut, estado]
  rating: [rating, ratings, stars, score, review, reviews, bewertung]
  # These are for the owner's eyes, or for a program's.
  private: [margin, markup, profit, cogs, commission, revenue, sales, sold, purchase, buy, buying, paid, trade, dealer,
            reseller, b2b, supplier, suppliers, vendor, distributor, factory, source, sourced from, internal, private,
            confidential, secret, admin, staff, employee, owner, manager, buyer, customer, note, notes, comment,
            comments, remark, remarks, memo, todo, warehouse, bin, shelf, aisle, rack, location, reorder, moq, lead time,
            po, invoice, account, contact, email, phone, password, token, tax, taxable, vat, hs, tariff, customs,
            ek, einkauf, lieferant, intern, notiz, notizen, bemerkung, marge, fournisseur, achat, commentaire,
            proveedor, costo, coste, margen, nota, notas, fornitore, fornecedor, custo, leverancier, inkoop]
  technical: [id, ids, uuid, guid, key, code, sku, skus, ref, reference, "no", number, nr, barcode, gtin, ean, upc, asin,
              handle, slug, url, urls, link, links, domain, image, images, img, photo, picture, thumbnail, video, file,
              seo, meta, custom label, ads, adwords, promotion, created, updated, modified, added, date, time,
              timestamp, position, sort, rank, index, row, unnamed, column, views, clicks, currency, shipping, parent,
              related, category, categories, title, description, template, layout, options, featured, new, identifier,
              destination, config, channel, adult, bundle, gift message]
  # Phrases that hold one of those words, and are facts all the same.
  fact: [tasting notes, flavor notes, flavour notes, scent notes, fragrance notes, top notes, heart notes, middle notes,
         base notes, care notes, fit notes, shelf life, net weight, gross weight, net content, net volume, burn time,
         cooking time, drying time, charging time, charge time, run time, play time, release date, publication date,
         number of, refresh rate, frame rate, flow rate, energy rating, ip rating, age rating, power rating,
         temperature rating, waterproof rating, spf rating, pack quantity, quantity per, units per, light source,
         power source, solid state]
