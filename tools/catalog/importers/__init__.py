"""Reads merchants' files: a file becomes a table, its rows are grouped by product, each group becomes a listing."""

from shopper.tools.catalog.importers.reading import Reading, read_catalog

__all__ = ["Reading", "read_catalog"]
