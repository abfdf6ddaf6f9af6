# What shops write on their controls and pages, and how their markup names them. Each list is one string, split at
# commas. Case, accents and punctuation do not count, and a closing * allows any ending.

# Finding
search: >-
  search*, find, lookup, look up, looking for, keyword*, query, magnif*, suche*, recherche*, chercher, busca*, busqueda,
  pesquis*, cerca, ricerca, zoek*, szukaj, sok, sog, haku, поиск, 検索, 搜索
search_field: q, s, k, kw, term, terms, text, w
not_search: newsletter, subscribe, e mail, email, coupon, voucher, promo, postcode, zip, store locator, find a store, track*
menu: menu, open menu, main menu, navigation, toggle navigation, toggle menu, hamburger, burger
results: search, results, result, matching, suchergebnis*, resultats, resultados, risultati, zoekresultaten
no_results: >-
  no result*, no product*, no match*, no item*, nothing found, nothing match*, not found, 0 result*, 0 product*, found 0,
  0 item* found, no search result*, returned no, not match any, not find any, couldn t find, didn t find,
  keine ergebnisse, keine treffer, keine produkte, aucun*, sin resultados, no se encontr*, nessun*, geen result*
failure: fail*, error*, sorry, cannot, could not, unable, please, must, required, maximum, minimum, not available, out of stock
loading: loading, searching, please wait, one moment, wird geladen, chargement, cargando
next_page: >-
  next, next page, page next, go to next page, older, weiter, nachste, nachste seite, suivant, page suivante, siguiente,
  proxima, successivo, successiva, avanti, volgende, nastepna
more: >-
  load more*, show more*, view more*, see more*, more products, more results, more items, mehr laden, mehr anzeigen,
  voir plus, charger plus, ver mas, cargar mas, carica altri, meer laden
previous: prev, previous, earlier, back, zuruck, precedent, anterior
aside: related*, recommend*, upsell*, up sells, cross sell*, crosssell*, recently viewed
slideshow: carousel, slide*, swiper, slick, owl, gallery, lightbox
everything: >-
  shop, shop all, shop now, all, all products, all items, products, our products, catalog, catalogue, store, browse,
  browse all, view all, collection, collections, alle produkte, produkte, boutique, produits, tienda, productos, prodotti
not_products: >-
  account, log in, login, log out, logout, sign in, sign up, register, contact*, about*, blog, news, help, faq, terms,
  privacy, policy, returns, delivery, shipping, wishlist, wish list, compare, checkout, admin, home, skip to*, cookie*
# On a product's card, these are not its title.
card_action: >-
  view, view product, view details, view item, details, more, more info, more details, read more, learn more, quick view,
  quick shop, quick add, quickview, select options, choose options, choose an option, view options, options, compare,
  add to compare, compare this product, wishlist, add to wishlist, add to wish list, add to favorites, add to favourites,
  sale, on sale, new, sold out, out of stock, in stock, from, now, was, only, price, regular price, sale price,
  unit price, special price, as low as, starting at, each, per, save, off, review, reviews, add your review, shop now,
  ex tax, incl vat, ab, bestseller, best seller, unavailable, rating, rated out of, free shipping, image

# The basket
basket: >-
  cart, basket, bag, trolley, minicart, minibasket, shoppingcart, viewcart, warenkorb, panier, carrito, cesta, carrinho,
  carrello, winkelwagen, winkelmand*, koszyk, varukorg, kurv, handlekurv, ostoskori, корзина, カート, 购物车
# These may stand around the word for basket without making it anything else.
around_basket: >-
  your, my, the, view, see, show, open, go, to, edit, and, shopping, mini, item, items, s, product, products, in, is, empty,
  total, summary, review, contents, toggle, with, has, contains, of, icon, full, page, ihr, dein, mein, zum, anzeigen, ansehen,
  artikel, votre, mon, voir, le, tu, mi, ver, de, compras, il, tuo, je, uw, bekijk, php, html, htm, aspx, index, added
add: >-
  add to cart, add to basket, add to bag, add to trolley, add to shopping, add to my cart, add to my bag, add to my basket,
  add to your cart, add to your bag, add to your basket, add to the, add to order, add item, addtocart, add cart, cart add,
  basket add, bag add, put in, into basket, into cart, in the bag, in the basket, in the cart, in my bag, in my basket,
  in my cart, in den warenkorb, zum warenkorb hinzufugen, au panier, al carrito, a la cesta, ao carrinho, al carrello,
  nel carrello, in winkelwagen, aan winkelwagen, in winkelmand*, do koszyka, i varukorg*, i kurv*, ostoskoriin,
  в корзину, カートに, 加入购物车
add_alone: add, add it, add this, buy, buy it, buy this, bag it, get it, to cart, to basket, to bag, kaufen, acheter, ajouter, comprar, anadir, kopen
not_add: wish*, compare, favo*, registry, list, review, quote, address, view
empty: is empty, s empty, empty cart, empty basket, empty bag, no items, nothing in, no products, ist leer, est vide, esta vacio, vuoto, leeg
line: line, item, row
remove: remove*, delete*, trash, bin, entfernen, loschen, supprimer, retirer, eliminar, quitar, rimuovi, verwijder*, usun
quantity: qty, quantit*, quant, how many, updates, menge, anzahl, cantidad, aantal, ilosc, antal
one_more: plus, increase*, increment*, inc, up, one more
one_less: minus, decrease*, decrement*, dec, down, one less
# In a line of the basket, these are neither its title nor an option.
line_label: >-
  price, unit price, item price, each, total, subtotal, sub total, line total, item total, qty, quantity, remove, delete,
  edit, update, x, product, item, items, description, availability, in stock, available,
  in stock available, save for later, move to wishlist, regular price, sale price, sale, was, now, preis, menge, summe
# These label what is neither a title nor an option, in a line or at the head of its column.
line_aside: >-
  sku, upc, ean, gtin, mpn, isbn, model, model no, model number, code, product code, item no, item number, item code,
  part no, part number, article, article no, art no, ref, reference, artikelnummer, art nr, points, reward*, loyalty*,
  bonus points, earn*, you earn, you will earn, you ll earn

# Options
option: >-
  size, color, colour, material, style, finish, flavor, flavour, scent, length, width, waist, fit, capacity, volume, weight,
  grind, roast, pattern, edition, format, pack, type, storage, strength, variant*, variation*, option*, swatch*, attribute*,
  grosse, farbe, taille, couleur, talla, taglia, colore, maat, kleur
not_option: >-
  language, currency, country, sort*, rating, review*, share, social, tab, tabs, thumb*, gallery, zoom, wish*, compare,
  breadcrumb*, accordion, size guide, size chart, shipping, delivery, per page, clear, reset, notify
prompt: select*, choose*, pick, please, wahle*, bitte, auswahl*, choisi*, selectionn*, elige*, seleccion*, scegli*, kies*
dropdown: dropdown, drop down, select*, combobox, chosen, picker

# What stands in the way
notice: cookie*, consent, gdpr, privacy, tracking, datenschutz
cookies: cookie*
refuse: >-
  reject*, decline*, refuse*, deny, necessary, essential, no thanks, no thank you, not now, maybe later,
  without accepting, ablehnen, notwendige*, rechazar, rifiuta*, weiger*
close: close*, dismiss*, continue shopping, keep shopping, schliessen, fermer, cerrar, chiudi, sluit*
accept: accept*, agree, allow*, got it, ok, okay, understand, understood, fine, akzeptieren, zustimmen, aceptar, accett*, akkoord
human_check: >-
  captcha, recaptcha, hcaptcha, are you a robot, not a robot, are you human, are you a human, you are human, you are a human,
  you re human, human verification, checking your browser, unusual traffic, press hold, press and hold, robot check,
  complete the security check, kein roboter, pas un robot
login: log in, login, log on, sign in, signin, password, anmelden, einloggen, connexion, se connecter, iniciar sesion, accedi, inloggen
guest: guest, gast, invite, invitado, ospite, without an account, without account, without registering, anonymous

# Checking out
checkout: checkout*, check out, kasse, caisse, afrekenen, cassa, kassa*, tramitar
checkout_page: >-
  checkout*, check out, payment*, billing, order review, review order, review your order, order summary, your order,
  preview order, confirm*, kasse, bestellung, zahlung*, commande, paiement, pedido, pago, ordine, pagamento, afrekenen
order: >-
  place order, place my order, place your order, place the order, place an order, submit order, submit my order,
  submit your order, submit payment, confirm order, confirm my order, confirm your order, confirm the order,
  confirm purchase, confirm payment, confirm and, complete order, complete my order, complete your order, complete the order,
  complete purchase, complete my purchase, complete your purchase, complete payment, complete checkout, finish order,
  finalize order, finalise order, send order, order now, buy now, buy it now, buy with, purchase now, book now, pay, pay now,
  make payment, paypal, 1 click, one click, obligation to pay, place bid, zahlungspflichtig*, kostenpflichtig*, jetzt kaufen,
  jetzt bestellen, bestellung abschicken, bestellung abschliessen, bezahlen, payer, obligation de paiement,
  confirmer la commande, valider la commande, passer la commande, pagar, realizar pedido, realizar el pedido,
  confirmar pedido, finalizar pedido, paga, conferma ordine, invia ordine, bestelling plaatsen, plaats bestelling, betalen,
  kupuje i place, zamawiam, slutfor kop, оплатить, подтвердить заказ, 注文を確定, 提交订单
# Of those, the ones that a shop may also write on a button that its markup calls "add to cart".
buy_now: buy now, order now
# Of those, the ones that open another service, and so give no quote.
wallet: paypal, buy with, pay with, apple pay, google pay, shop pay, amazon pay, klarna
# In an address or a form's data, these mean that the request orders or pays.
order_request: >-
  place order, placeorder, submit order, submitorder, confirm order, complete order, create order, order place, order submit,
  order create, complete checkout, checkout complete, wc ajax checkout, payment information, confirm payment, process payment
order_path: order, orders, pay, payments, charge, charges, purchase, buy now, place, complete, confirm
onward: continue*, next, proceed*, save and continue, weiter, continuer, suivant, continuar, siguiente, continua, avanti, verder
named_step: >-
  to shipping, to delivery, to payment, to billing, to review, to address, to summary, review order, review your order,
  as guest, as a guest, guest checkout, zur zahlung*, zum versand, als gast
save: save, use this address, deliver here, ship here, speichern, enregistrer, guardar
# What a choice at a checkout is about.
paying: pay*, zahlung*, paiement, pago
delivering: shipping, delivery, versand*, livraison, envio
# What a checkout calls its steps.
steps:
  details: >-
    address, addresses, details, your details, information, your information, contact, contact information, customer,
    customer information, personal information, billing, billing address, billing details, billing information,
    shipping address, shipping information, delivery address, delivery details, adresse, direccion
  shipping: shipping, shipping method*, shipping options, delivery, delivery method*, delivery options, versand*, livraison, envio
  payment: >-
    payment, payment method*, payment details, payment information, payment options, shipping payment,
    shipping and payment, review payment*, review and payment*, review pay, review and pay, zahlung*, paiement, pago
  review: review, review order, review your order, order review, preview, confirm order, review confirm, review and confirm, prufen
  receipt: confirm, confirmation, order confirmation, bestatigung, confirmacion
harmless: >-
  update*, apply, edit, change, back, previous, cancel, empty, clear, view, show, hide, toggle, calculate, estimate, coupon,
  voucher, promo*, discount code, save for later, aktualisieren, zuruck, modifier, retour
grand_total: >-
  order total, grand total, total to pay, total due, amount due, to pay, total payable, you pay, total incl*, total tax incl*,
  gesamtsumme, gesamtbetrag, total ttc, totale ordine
total: total, gesamt*, summe, totale, totaal, razem, totalt, итого, 合計, 合计
part_total: sub, subtotal, total tax, tax total, total vat, saving*, discount*, excl*, before, zwischensumme, sous, shipping total, total shipping
charge: shipping, delivery, postage, tax, taxes, vat, gst, fee, discount, voucher, coupon, versand*, mwst, livraison, tva, envio, iva
ordered: >-
  thank you for your order, thanks for your order, thank you for your purchase, order has been placed, order was placed,
  order is placed, order placed, order confirmed, order is confirmed, order has been received, order received, order complete*,
  order is complete, order confirmation, placed the order, placed your order, danke fur ihre bestellung,
  dank fur ihre bestellung, merci pour votre commande, commande est confirmee, gracias por tu pedido
terms: terms, conditions, agb, condiciones, condizioni, voorwaarden
pay_later: on delivery, invoice, bank transfer, wire, cheque, check, money order, on collection, in store, rechnung, vorkasse, nachnahme
pay_online: card, cards, paypal, klarna, apple pay, google pay, stripe, ideal, sofort, kreditkarte, carte, tarjeta
card: >-
  card number, card no, cardnumber, card num, credit card, debit card, cc number, cc num*, ccnum*, cc csc, cc exp*, cvv*, cvc*,
  ccv, csc, security code, card expiry, card holder, cardholder, iban, kartennummer, numero de carte, numero de tarjeta
card_frame: card, secure payment, cvc, expiration
deduction: discount, voucher, coupon
secret: password*, passwd, passcode, pwd, pin, one time code, otp, passwort, mot de passe, contrasena

# The fields of a checkout. A field is the first of these that its label, or else its name, fits.
fields:
  email: email*, e mail, courriel, correo
  other: company, organi*, phone*, telephone, tel, mobile, note*, instruction*, comment*, coupon, voucher, discount, title, line 3, line3, third line, vat, tax
  first_name: first name, firstname, given name, forename, fname, vorname, prenom
  last_name: last name, lastname, family name, surname, lname, nachname
  postcode: zip*, postcode, post code, postal*, plz, postleitzahl
  city: city, town, suburb, locality, address level2, stadt, ort, ville, ciudad
  country: country, land, pays, pais
  region: state, province, county, region, address level1, bundesland
  street_more: address 2, address2, line 2, line2, street2, street 2, second line, apartment, apt, suite
  street: street*, address*, line1, line 1, strasse, adresse, direccion
  name: name, full name, fullname, recipient, nom, nombre

# How a task is worded
cheapest: >-
  cheapest, least expensive, least costly, least pricey, lowest price*, lowest cost*, most affordable, best price*,
  costs the least, costs least, cost the least, as cheap as possible, price is lowest, smallest price
priciest: most expensive, priciest, dearest, costliest, highest price*, costs the most, costs most, cost the most
at_most: under, below, less than, cheaper than, at most, no more than, not more than, up to, max, maximum, within, not over, budget of, budget is
at_least: over, above, more than, at least, min, minimum, no less than
putting: add, put, place, pop, throw, toss, stick, drop, chuck, load, buy, order, purchase, grab, reserve, ll take
placing: >-
  place the order, place my order, place an order, place order, place it, pay, complete the order, complete the purchase,
  complete my order, submit the order, confirm the order, finish the order
removing: remove*, delete, take out, empty, clear, change, reduce, lower
ordering: check out, checkout, place the order, place my order, place an order, place order, pay, complete the order, complete the purchase
on_sale: on sale, discounted, reduced, on offer
asking: >-
  add, put, place, pop, throw, toss, stick, drop, chuck, load, grab, reserve, fetch, locate, list, check, open, visit, report,
  tell, name, called, named, titled, site, website, page, catalog, catalogue, carry, carries, sold, sale, listed, cheap,
  version, variant, variation, unit, units, copy, copies, piece, pieces, qty, quantity, x, times, total, exactly, current,
  whole, entire, among, amongst, out, stop, leave, navigate, head, link, url, details, info, information, go, ahead, set,
  sure, category, section, department, chosen, selected, charge, charges, charged, not, no, dont, without, online, shopping
# A thing whose name ends in one of these is for the thing named before it.
accessory: >-
  cover, case, strap, holder, stand, rack, tree, hook, brush, cleaner, lid, sleeve, refill, filter, liner, kit, pouch, clip,
  charger, cable, adapter, mount, sticker, keyring, keychain, wax, polish, spray, lace, laces, bulb, shade, warmer, protector,
  insole, hanger, descaler, coaster, opener, sharpener, patch, pin, poster, magnet, ornament, care, repair
size_system: uk, eu, us, eur, w
# "Two bags of coffee" asks for coffee.
packaging: bags of, packs of, packets of, boxes of, bottles of, jars of, tins of, cans of, rolls of, sets of, bag of, box of
