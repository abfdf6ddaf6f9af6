# Words of a request for a discount code or a shipping method, as `tokens` spells them.
code: code codes coupon coupons promo promotion promotional voucher discount
shipping: shipping ship shipped delivery deliver delivered postage post mail send sent method methods option options
# They ask for another method without naming it. At a checkout the first kind needs no word for shipping beside it.
speed: faster quicker fastest quickest sooner slower overnight express expedite expedited rush pickup
other_shipping: change other another different choose fast quick cheaper cheapest cheap less free
grumbles: thats too much pricey expensive steep lot anything something any there hmm ugh ouch nah no myself
removal: remove drop delete cancel clear without no dont not off forget
fillers: >
  a an the my our your this that it its is i im id ive ill we me you u can could would will do does like want need have got has
  yes yeah yep sure please pls plz thanks thx ok okay oh also too actually instead just now first wait hey hi sorry oops forgot well rather
  use using apply add enter try put take make switch go get give pick select upgrade prefer set lets let
  with by via to for on in from of as here heres order cart one them
