"""Reads merchants' files: a file becomes a table, its rows are grouped by product, each group becomes a listing."""

from shopper.tools.catalog.importers.reading import CatalogReading, read_catalog

__all__ = ["CatalogReading", "read_catalog"]
