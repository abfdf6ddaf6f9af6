"""A Shopify store as an anonymous agent meets it, with the recorded departures from the schemas."""

from itertools import count

from support.ucp_merchant.goods import Declined, error
from support.ucp_merchant.merchant import Merchant

EXTENSION = "The checkout needs an extension, which only its page can run."


class ShopifyMerchant(Merchant):
    def __init__(self, **options):
        self._numbers = count(41000001)
        super().__init__("mcp", cards=True, **options)
        self.barred, self.variants_sent = {"complete_checkout", "get_order"}, "featured"
        self.messages.append(error("extension_interaction_required", EXTENSION, "requires_buyer_input"))

    def variant_id(self, id, values):
        return f"gid://shopify/ProductVariant/{next(self._numbers)}"

    def cart(self, link):
        """What opening a cart permalink would put in the cart."""
        pairs = [item.split(":") for item in link.removeprefix(f"{self.url}/cart/").split(",")]
        items = [(self.items[f"gid://shopify/ProductVariant/{number}"], int(quantity)) for number, quantity in pairs]
        return [(item.title, *item.options.values(), quantity) for item, quantity in items]

    def as_sent(self, answer):
        if "product" in answer:
            del answer["product"]["description"]
        for product in answer.get("products", [answer["product"]] if "product" in answer else []):
            for variant in product["variants"]:
                del variant["description"]
                variant |= {"condition": ["new"], "eligible": {"native_checkout": False}}
        for method in answer.get("fulfillment", {}).get("methods", []):
            for destination in method["destinations"]:
                del destination["type"]
        return answer

    def _lines(self, request, creating=False):
        if unknown := [line["item"]["id"] for line in request["line_items"] if line["item"]["id"] not in self.items]:
            raise Declined("invalid", f"There is no merchandise with the id {unknown[0]}.")
        return super()._lines(request, creating)

    def _delivery(self, request, line_ids):
        """It selects the address and the cheapest option by itself."""
        cheapest = {"selected_option_id": min(self.shipping, key=self.shipping.get)}
        chosen = {"selected_destination_id": "home", "groups": [cheapest]}
        methods = [method | chosen for method in request.get("fulfillment", {}).get("methods", [])]
        return super()._delivery({"fulfillment": {"methods": methods}}, line_ids)
