"""Runs `shopper import`, or its dry run, and prints the report."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from shopper.app.assistant import Assistant
from shopper.app.cli.terminal import say, show, spinner
from shopper.domain.imports import ImportReport
from shopper.domain.products import Listing, cheapest, option_values
from shopper.domain.render.lists import options
from shopper.domain.render.markdown import counted, full_name, plain, table
from shopper.tools.catalog.importers import CatalogReading, read_catalog
from shopper.tools.catalog.review import ImportReview
from shopper.tools.catalog.store import Catalog, Store
from shopper.tools.lexicon import read_lexicon
from shopper.tools.settings import DEFAULT_SHOP, Settings, read_settings
from shopper.tools.storage.database import FILE, Database

SAMPLES = 3
MAX_REJECTED = 20
PROGRESS_STEP = 1000


def load(args: Namespace) -> None:
    shop = (args.shop or DEFAULT_SHOP).strip()
    with Assistant(args.home) as assistant, spinner("Reading the file") as update:
        before = assistant.services.catalogs.store.live()
        report = assistant.import_catalog(
            args.file,
            shop,
            args.currency,
            columns=dict(args.column),
            reviews=args.reviews,
            progress=lambda done: update(f"{done:,} products read"),
            force=args.force,
        )
    show_remarks(report, every=args.verbose)
    show_changes(report)
    say(f'Imported {counts(report)} as the shop "{shop}". {_rejections(report)}', "bold")
    for old in before:
        if old.demo:
            say("It takes the place of the demo store.")
        elif old.shop == shop:
            advice = "" if args.shop else " To keep two catalogs, give each its own --shop NAME."
            say(f'This replaced the {counted(old.products, "product")} that "{shop}" had.{advice}')


def preview(args: Namespace) -> None:
    """The dry run. It fails wherever the import would."""
    shop = (args.shop or DEFAULT_SHOP).strip()
    with _existing_store(read_settings(args.home)) as store:
        last = store.imported(shop) if store else None
        with spinner("Reading the file") as update:
            reading = read_catalog(
                args.file,
                currency=args.currency,
                columns=dict(args.column),
                reviews=args.reviews,
                remembered=last.choices if last else None,
            )
            review = ImportReview(shop, read_lexicon(), store)
            for _ in review.follow(reading.items):
                if review.products % PROGRESS_STEP == 0:
                    update(f"{review.products:,} products read")
        report = review.report()
        _show_reading(reading, review.sample[:SAMPLES])
        show_remarks(report.replace(notes=[*reading.notes, *report.notes]), every=args.verbose)
        show_changes(report)
        review.accept(Catalog(id="", shop=shop), reading.origin, args.force)
    say(f'Would import {counts(report)} as the shop "{shop}". {_rejections(report)}', "bold")
    say("Nothing was changed.")


@contextmanager
def _existing_store(settings: Settings) -> Iterator[Store | None]:
    """A dry run must not create the home folder."""
    if not settings.database_url and not (settings.home / FILE).exists():
        yield None
        return
    with closing(Database(settings.home, settings.database_url)) as database:
        yield Store(database)


def _show_reading(reading: CatalogReading, samples: list[Listing]) -> None:
    columns = table(["Field", "Column"], [[plain(field), plain(column)] for field, column in reading.columns.items()])
    show("\n\n".join([f"Format: {reading.format}", columns, "\n".join(map(_sample, samples))]))
    say()


def _sample(listing: Listing) -> str:
    facts = [
        f"id: {listing.id}",
        listing.category,
        options(option_values(listing.variants)),
        f"{len(listing.for_sale):,} of {counted(len(listing.variants), 'variant')} in stock",
    ]
    price = cheapest(listing.variants).price
    return f"- **{plain(full_name(listing))}**, {price}  \n  {plain(' · '.join(filter(None, facts)))}"


def show_remarks(report: ImportReport, every: bool) -> None:
    for note in report.notes:
        say(f"Note: {note}")
    shown = report.rejected if every else report.rejected[:MAX_REJECTED]
    for rejected in shown:
        say(f"Rejected {rejected}", "yellow")
    if len(shown) < len(report.rejected):
        say(f"... and {len(report.rejected) - len(shown):,} more. --verbose lists them all.", "yellow")


def show_changes(report: ImportReport) -> None:
    say(f"Changes to products: {report.changes}.")
    for example in report.changes.examples:
        say(f"  {example}", "dim")


def counts(report: ImportReport) -> str:
    return f"{counted(report.products, 'product')} with {counted(report.variants, 'variant')}"


def _rejections(report: ImportReport) -> str:
    left_out = f", which leaves out {counted(report.products_rejected, 'product')}" if report.rejected else ""
    return f"{counted(len(report.rejected), 'row')} rejected{left_out}."
