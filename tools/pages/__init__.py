"""Reads a shop's product page: its structured data first, then what a visitor sees. Nothing here fetches."""

from shopper.tools.pages.reader import read_product_page

__all__ = ["read_product_page"]
