# What product pages say, and how their markup names things. Each list is one string, split at commas.

# Visible words, in any case. A closing * allows any ending.
phrases:
  buy: >-
    add to cart, add to bag, add to basket, add to trolley, add to shopping, add to your, add to my bag, add to order,
    buy, order now, pre-order, preorder, place bid, bid now, warenkorb, einkaufswagen, kaufen, bestellen, au panier,
    acheter, achat, j'achète, commander, al carrito, a la cesta, al carro, a la bolsa, comprar, ao carrinho, ao cesto,
    al carrello, nel carrello, acquista, compra, winkelwagen, winkelmand*, kopen, do koszyka, kup, do košíku, do košíka,
    koupit, kúpiť, kosárba, în coș, in cos, cumpără, varukorg*, kundvagn*, köp, i kurv*, handlekurv*, køb, kjøp,
    ostoskoriin, osta, ostukorvi, korvi, grozam, grozā, pirkt, į krepšelį, pirkti, u košaricu, v košarico, u korpu, kupi,
    в корзину, купить, купити, кошик*, купи, в количка*, στο καλάθι, αγορά, sepete ekle, satın al, keranjang, beli,
    vào giỏ, mua ngay, カートに, 購入, 购物车, 购买, 購物車, 購買, 장바구니, 구매하기, ตะกร้า, أضف, اشتر*, לסל, לעגלה
  price: >-
    price, now, only, sale, preis, jetzt, nur, prix, precio, ahora, preço, por, prezzo, prijs, nu, cena, pris, hinta,
    hind, kaina, ár, preț, pret, cijena, цена, ціна, τιμή, fiyat*, harga, giá, 価格, 价格, 售價, 售价, 特價, 特价, 優惠價, 税込,
    판매가, ราคา, السعر, מחיר
  former_price: >-
    was, rrp, msrp, srp, mrp, m.r.p, list price, regular price, reg, retail, original*, orig, old price, previous*,
    starting price, starting bid, opening bid,
    compare at, compare to, normally, instead of, uvp, statt, vorher, bisher, ursprünglich, au lieu de, prix conseillé,
    prix initial, ancien prix, prix public, avant, antes, pvp, pvpr, precio normal, precio habitual, listino, anziché,
    invece di, adviesprijs, původ*, běžná cena, pôvod*, bežná cena, cena regularna, cena katalogowa, ord. pris,
    ordinarie, tidigare, førpris, før, normalpris, norm, tavahind, старая цена, стара ціна, 定価, 参考価格, 原价, 原價,
    建議售價, 市價, 정가
  # Those of the above that are the price to pay when they stand alone.
  ordinary_price: regular price, starting price, starting bid, opening bid, precio normal, precio habitual, cena regularna
  other_amount_before: >-
    save, saving*, discount, coupon, voucher, cashback, deposit, shipping, delivery, postage, fee, over, above, under,
    up to, spend, orders, worth, value, total, subtotal, payments of, installments of, instalments of, as low as,
    per month, monthly, estimate, est, approx*, warranty, sparen, ersparnis, rabatt, gutschein, versand*, lieferung,
    pfand, grundpreis, über, économi*, remise, réduction, livraison, frais, dont, éco-part*, soit, ahorr*, descuento,
    envío, despacho, cuotas, economize, poupe, desconto, frete, portes, risparmi*, sconto, spedizione, bespaar, korting,
    verzend*, bezorg*, boven, oszczędz*, dostaw*, wysyłk*, rata, powyżej, ušetř*, ušetr*, sleva, zľava, doprav*, nad,
    spara, spar, frakt, fragt, över, säästä*, toimitus*, yli, экономия, скидка, выгода, доставк*, знижка, kargo, 送料, 运费,
    運費, 每期, 배송비, 할인액, 적립
  other_amount_after: >-
    off, discount, saving*, cashback, coupon, voucher, gift card, credit, shipping, delivery, postage, deposit, or more,
    de frais, de livraison, de envío, di spedizione, verzendkosten,
    a month, per month, monthly, /mo, /month, p/m, per week, /week, /wk, /kg, per kg, /100, per 100, /l, /lb, /oz,
    /fl, /ounce, /count, /litre, /liter, /1 kg, /1 l, rabatt, sparen, gespart, gutschein, versand*, pfand, /monat,
    mtl, pro monat, monatlich, de réduction, de remise, d'achat*, d'éco*, offert*, /mois, par mois, de descuento, /mes,
    al mes, de desconto, /mês, sem juros, di sconto, /mese, al mese, korting, per maand, /mnd, /mies*, taniej, /měs*,
    /mån*, /md, /kk, /kuu*, /mēn*, /mėn*, /мес*, в месяц, 引き, 할인, 적립
  before_tax: >-
    excl. vat, ex vat, ex. vat, exc vat, exc. vat, excl vat, excluding vat, excl. tax, ex tax, ex gst, netto, ht,
    zzgl. mwst, exkl. mwst, ohne mwst, sin iva, sem iva, iva esclusa, excl. btw, bez dph, bez vat, exkl. moms, ekskl. moms
  other_products: >-
    related, you may also, you might also, also bought, also viewed, similar, recommended, recently viewed,
    bought together, ähnliche, kauften auch, similaires, aimerez aussi, relacionados, similares, correlati, simili,
    gerelateerde, vergelijkbare, podobne, podobné, liknande, похожие, схожі, 関連商品
  sold_out: >-
    out of stock, sold out, unavailable, not available, no longer available, not in stock, discontinued, ausverkauft,
    nicht verfügbar, nicht lieferbar, nicht auf lager, nicht mehr verfügbar, épuisé, rupture de stock, indisponible,
    non disponible, agotado, sin stock, no disponible, esgotado, indisponível, esaurito, non disponibile, uitverkocht,
    niet op voorraad, niet leverbaar, niedostępny, vyprodáno, vypredané, není skladem, slutsåld, slut i lager,
    ej i lager, udsolgt, utsolgt, ikke på lager, loppuunmyyty, нет в наличии, немає в наявності, tükendi, stokta yok,
    在庫切れ, 売り切れ, 缺货, 售罄, 품절
  in_stock: >-
    in stock, auf lager, sofort lieferbar, en stock, em estoque, em stock, disponibile, op voorraad, w magazynie,
    skladem, skladom, i lager, på lager, varastossa, raktáron, în stoc, в наличии, в наявності, stokta, 在庫あり, 有货
  brand: brand, manufacturer, marke, hersteller, marque, marca, merk, marka, producent, značka, výrobce, märke, бренд
  out_of_five: out of 5, /5, von 5, sur 5, de 5, su 5, van 5, van de 5, z 5, av 5, из 5

# Words in an element's class or id, which are split at dashes, underscores and capitals.
names:
  price: price*, *price, preis, prix, precio, preco, prezzo, prijs, cena, pris, hinta, fiyat, cost, prc
  current: current*, sale, saleprice, final*, now, special, new, actual, our*, main, selling, sell, offer, discounted, big, large
  former: >-
    old*, was, wasprice, strike*, *through, crossed*, struck, compare*, rrp, msrp, mrp, uvp, listprice, original*, orig,
    previous, prev, before, former, barre, barred, ancien, tachado, antes, statt
  regular: regular, list, retail, normal, standard, base
  other_amount: >-
    save, saving*, shipping, ship, delivery, postage, installment*, instalment*, monthly, month, financ*, credit, loan,
    leasing, klarna, afterpay, affirm, parcel*, cuota*, ppu, per, coupon, voucher, points, loyalty, warranty, insurance,
    ecotax, deposit, subtotal, threshold, approx*, converted
  aside: >-
    relat*, recommend*, reco, recs, similar*, upsell*, cross, crosssell*, xsell, carousel, slider, swiper, slick, owl,
    recent*, viewed, accessor*, suggest*, sponsor*, bestseller*, also, together, bundle, minicart, mini, menu, nav,
    navigation, navbar, footer, banner, newsletter, cookie*, modal, popup, review, reviews, comment*, filter*, tile, teaser
  basket: cart, basket, bag, header
  cents: cent, cents, decimal*, fraction*, pence, penny, sup, currency, symbol
  hidden: hidden, hide
  title: title, name, heading, headline, titre, titel, nombre
  product: product*, item, article, artikel, produit, producto, produkt, goods, pdp
  buy: add to cart, addtocart, add to bag, add to basket, add cart, buy, buynow
  picture: product*, gallery, main, zoom, primary
  decoration: logo*, icon*, sprite, badge, flag, banner, avatar, placeholder, spinner

# Signs, besides ISO codes and those that the catalog importers know.
signs: >-
  $, £, ¥, €, ₹, ₩, ₽, ₺, ₪, ₫, ₱, ฿, ₴, ₦, US$, US $, C$, C $, CA$, A$, AU$, AU $, NZ$, HK$, S$, R$, MX$, NT$, zł, Kč,
  円, 元, kr, kr., Kr, Kr., Rs, Rs., TL, RM, Rp, Rp., Ft, lei, Lei, LEI, Fr., RMB, Euro, euro, euros, Eur, eur, R
local_signs:
  {원: KRW, ₸: KZT, тг: KZT, грн: UAH, лв: BGN, ден: MKD, din: RSD, дин: RSD, đ: VND, บาท: THB, ৳: BDT, ₾: GEL, ₼: AZN,
   ֏: AMD, S/: PEN, S/.: PEN, KSh: KES, Ksh: KES, CDN$: CAD, U$S: USD, ر.س: SAR, د.إ: AED, ج.م: EGP, د.ك: KWD, ر.ق: QAR,
   ש"ח: ILS, б.р.: BYN, бел. руб: BYN, Dhs: AED MAD, DH: MAD AED, руб: RUB BYN, р.: RUB BYN, 元: CNY TWD,
   RUR: RUB, NTD: TWD, NIS: ILS}
# ISO codes that are more often words or abbreviations.
not_codes: ALL, TOP, CUP, PEN, SOS, MOP, BOB, GEL, AMD, MAD, BAM, RUB, TRY, PHP, CAD, SSP, TMT, SDG, USN, CHE, COU, STN, MRU

# These settle a sign that several currencies share.
countries:
  {us: USD, ca: CAD, au: AUD, nz: NZD, sg: SGD, hk: HKD, tw: TWD, mx: MXN, ar: ARS, cl: CLP, co: COP, uy: UYU, do: DOP,
   br: BRL, ec: USD, jm: JMD, uk: GBP, gb: GBP, eg: EGP, jp: JPY, cn: CNY, se: SEK, "no": NOK, dk: DKK, is: ISK, in: INR,
   pk: PKR, lk: LKR, np: NPR, mu: MUR, ru: RUB, by: BYN, ae: AED, ma: MAD, za: ZAR, pe: PEN, ge: GEL, am: AMD, ba: BAM,
   tr: TRY, ph: PHP}
languages: {sv: SEK, da: DKK, "no": NOK, nb: NOK, nn: NOK, is: ISK, ja: JPY, hi: INR, ru: RUB, tr: TRY}
