"""Shopify's products in JSON (Admin, GraphQL or a storefront's products.json), as the rows of its CSV export."""

from typing import Any

from shopper.tools.catalog.importers.json_objects import cell, objects

_SHOPIFY_KEYS = {"body_html", "vendor", "product_type", "productType", "descriptionHtml"}


def is_shopify_product(product: dict[str, Any]) -> bool:
    variants = objects(product.get("variants"))
    has_options = any(variant.keys() & {"option1", "selectedOptions"} for variant in variants)
    return has_options or ("handle" in product and "variants" in product and bool(product.keys() & _SHOPIFY_KEYS))


def shopify_rows(product: dict[str, Any]) -> list[dict[str, str]]:
    handle = {"Handle": _first(product, "handle", "id")}
    first, *rest = [handle | _variant(variant, product) for variant in objects(product.get("variants")) or [{}]]
    return [_product(product) | first, *rest]


def _first(values: dict[str, Any], *names: str) -> str:
    return next((cell(values[name]) for name in names if values.get(name) is not None), "")


def _product(product: dict[str, Any]) -> dict[str, str]:
    unpublished = any(product.get(name, True) is None for name in ("published_at", "publishedAt"))
    return {
        "Title": _first(product, "title"),
        "Body (HTML)": _first(product, "body_html", "descriptionHtml", "description"),
        "Vendor": _first(product, "vendor"),
        "Type": _first(product, "product_type", "productType", "type"),
        "Tags": _first(product, "tags"),
        "Published": "false" if unpublished else _first(product, "published"),
        "Status": _first(product, "status"),
        "URL": _first(product, "onlineStoreUrl"),
        "Image Src": _image(product),
    }


def _image(product: dict[str, Any]) -> str:
    pictures = objects([product.get("image"), product.get("featuredImage")]) + objects(product.get("images"))
    return _first(pictures[0], "src", "url") if pictures else _first(product, "featured_image")


def _variant(variant: dict[str, Any], product: dict[str, Any]) -> dict[str, str]:
    in_cents = "price_varies" in product  # the shape that a storefront gives its own scripts
    tracked = variant.get("inventory_management", True) and all(
        item.get("tracked", True) for item in objects([variant.get("inventoryItem")])
    )
    return _options(variant, product) | {
        "Variant Price": _price(variant.get("price"), in_cents) or _price(variant.get("priceV2"), in_cents),
        "Variant Compare At Price": _price(variant.get("compare_at_price") or variant.get("compareAtPrice"), in_cents),
        "Variant SKU": _first(variant, "sku"),
        "Variant Barcode": _first(variant, "barcode"),
        "Variant Image": _variant_image(variant, product),
        "Currency": _first(variant, "price_currency"),
        "Variant Inventory Tracker": "shopify" if tracked else "",
        "Variant Inventory Qty": _first(variant, "inventory_quantity", "inventoryQuantity"),
        "Variant Inventory Policy": _first(variant, "inventory_policy", "inventoryPolicy"),
        "Variant Available": _first(variant, "available", "availableForSale"),
    }


def _variant_image(variant: dict[str, Any], product: dict[str, Any]) -> str:
    pictures = objects([variant.get("featured_image"), variant.get("image")])
    if wanted := variant.get("image_id"):
        pictures += [picture for picture in objects(product.get("images")) if picture.get("id") == wanted]
    return _first(pictures[0], "src", "url") if pictures else ""


def _price(value: Any, in_cents: bool) -> str:
    if isinstance(value, dict):
        return f"{_first(value, 'amount')} {_first(value, 'currencyCode', 'currency_code')}"
    return f"{value // 100}.{value % 100:02}" if in_cents and isinstance(value, int) and value >= 0 else cell(value)


def _options(variant: dict[str, Any], product: dict[str, Any]) -> dict[str, str]:
    pairs = [(_first(option, "name"), _first(option, "value")) for option in objects(variant.get("selectedOptions"))]
    if not pairs:
        declared = product.get("options")
        options = declared if isinstance(declared, list) else []
        names = [_first(option, "name") if isinstance(option, dict) else cell(option) for option in options]
        values = [_first(variant, "option1", "title"), _first(variant, "option2"), _first(variant, "option3")]
        pairs = list(zip([*names, "", "", ""], values, strict=False))
    cells = {}
    for n, (name, value) in enumerate(pairs, 1):
        cells[f"Option{n} Name"] = name
        cells[f"Option{n} Value"] = value
    return cells
