"""A shop may send only some of a product's variants. The others are asked for by their options."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from itertools import product as combinations

from shopper.domain.errors import ShopError
from shopper.domain.limits import comes_in_color, comes_in_size
from shopper.domain.money import Money
from shopper.domain.products import Listing, Variant
from shopper.domain.queries import Query
from shopper.tools.shops.ucp.reading import validate
from shopper.tools.shops.ucp.refusals import is_gone
from shopper.tools.shops.ucp.responses import ProductResponse, UcpProduct, UcpVariant
from shopper.tools.shops.ucp.transports import Transport

MAX_PARALLEL = 4
MAX_REQUESTS = 40  # for one product
MAX_COMBINATIONS = 2000
MAX_WIDENED = 8  # products in one search

Selection = dict[str, str]


def with_every_variant(product: UcpProduct, transport: Transport) -> UcpProduct:
    """First by each value of the first option, to which most shops answer with all its variants. Then one by one."""
    if not product.options or not (missing := _missing(product)):
        return product
    first = product.options[0].name
    rows = [{first: value} for value in dict.fromkeys(selection[first] for selection in missing)][:MAX_REQUESTS]
    answers = _fetch([(product, row) for row in rows], transport)
    product = _add_variants(product, answers)
    if len(product.options) == 1 or any(len(answer) > 1 for answer in answers):
        return product
    rest = _missing(product)[: MAX_REQUESTS - len(rows)]
    return _add_variants(product, _fetch([(product, selection) for selection in rest], transport))


def with_wanted_variants(products: list[UcpProduct], query: Query, transport: Transport) -> list[UcpProduct]:
    """So that gloves in size L are not dropped because the shop features size S."""
    selections = (
        [(product, _wanted_selection(product, query)) for product in products] if query.sizes or query.colors else []
    )
    wanted = [(product, each) for product, each in selections if each and not _has(product, each)][:MAX_WIDENED]
    answers = zip(wanted, _fetch(wanted, transport), strict=True)
    widened = {product.id: _add_variants(product, [answer]) for (product, _), answer in answers}
    return [widened.get(product.id, product) for product in products]


def _wanted_selection(product: UcpProduct, query: Query) -> Selection:
    offered = [(option.name, value.label) for option in product.options for value in option.values]
    return {name: value for name, value in reversed(offered) if _is_wanted(name, value, query)}


def _is_wanted(name: str, value: str, query: Query) -> bool:
    variant = Variant(options={name: value}, price=Money(amount=0, currency="XXX"))
    alone = Listing(id="", title="", variants=(variant,))
    sized = any(comes_in_size(alone, variant, size) for size in query.sizes)
    return sized or any(comes_in_color(alone, variant, color) for color in query.colors)


def _missing(product: UcpProduct) -> list[Selection]:
    axes = [[(option.name, value.label) for value in option.values] for option in product.options]
    held = {frozenset(_selection(variant).items()) for variant in product.variants}
    return [dict(pairs) for pairs in islice(combinations(*axes), MAX_COMBINATIONS) if frozenset(pairs) not in held]


def _has(product: UcpProduct, selection: Selection) -> bool:
    return any(selection.items() <= _selection(variant).items() for variant in product.variants)


def _selection(variant: UcpVariant) -> Selection:
    return {option.name: option.label for option in variant.options}


def _add_variants(product: UcpProduct, answers: list[list[UcpVariant]]) -> UcpProduct:
    variants = {variant.id: variant for answer in [product.variants, *answers] for variant in answer}
    return product.replace(variants=list(variants.values()))


def _fetch(wanted: list[tuple[UcpProduct, Selection]], transport: Transport) -> list[list[UcpVariant]]:
    with ThreadPoolExecutor(MAX_PARALLEL) as pool:
        return list(pool.map(lambda pair: _variants(pair[0], pair[1], transport), wanted))


def _variants(product: UcpProduct, selection: Selection, transport: Transport) -> list[UcpVariant]:
    request = {"id": product.id, "selected": [{"name": name, "label": value} for name, value in selection.items()]}
    try:
        return validate(ProductResponse, transport.call("get_product", request)).product.variants
    except ShopError as error:
        if is_gone(error):
            return []
        raise
