"""An import, or a trial of one, as the owner sees it."""

from argparse import Namespace

from shopper.app.assistant import DEFAULT_SHOP, Assistant
from shopper.app.cli.terminal import say, show, spinner
from shopper.domain.errors import CatalogError
from shopper.domain.imports import ImportReport
from shopper.domain.products import Listing, cheapest, option_values
from shopper.domain.render.lists import options
from shopper.domain.render.markdown import counted, full_name, plain, table
from shopper.tools.catalog.importers import read_catalog
from shopper.tools.catalog.loading import Tally
from shopper.tools.language.lexicon import read_lexicon

SAMPLES, MOST_REJECTED = 3, 20
PROGRESS_STEP = 1000


def load(args: Namespace) -> None:
    shop = (args.shop or DEFAULT_SHOP).strip()
    with Assistant(args.home) as assistant, spinner("Reading the file") as update:
        before = assistant._tools.shops.store.live()
        report = assistant.import_catalog(
            args.file,
            shop,
            args.currency,
            columns=dict(args.column),
            reviews=args.reviews,
            progress=lambda done: update(f"{done:,} products read"),
        )
    show_remarks(report, every=args.verbose)
    say(f'Imported {counts(report)} as the shop "{shop}". {_rejections(report)}', "bold")
    for old in before:
        if old.demo:
            say("It takes the place of the demo store.")
        elif old.shop == shop:
            advice = "" if args.shop else " To keep two catalogs, give each its own --shop NAME."
            say(f'This replaced the {counted(old.products, "product")} that "{shop}" had.{advice}')


def preview(args: Namespace) -> None:
    """Opens no home folder, so it cannot change one."""
    tally, samples = Tally(read_lexicon()), list[Listing]()
    with spinner("Reading the file") as update:
        reading = read_catalog(args.file, currency=args.currency, columns=dict(args.column), reviews=args.reviews)
        for listing in tally.count(reading.items):
            if len(samples) < SAMPLES:
                samples.append(listing)
            if tally.products % PROGRESS_STEP == 0:
                update(f"{tally.products:,} products read")
    report = tally.report((args.shop or DEFAULT_SHOP).strip()).but(notes=reading.notes)
    columns = table(["Field", "Column"], [[plain(field), plain(column)] for field, column in reading.columns.items()])
    show("\n\n".join([f"Format: {reading.format}", columns, "\n".join(map(_sample, samples))]))
    say()
    show_remarks(report, every=args.verbose)
    if not report.products:
        raise CatalogError("The file holds no product to sell.")
    say(f'Would import {counts(report)} as the shop "{report.shop}". {_rejections(report)}', "bold")
    say("Nothing was changed.")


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
    shown = report.rejected if every else report.rejected[:MOST_REJECTED]
    for rejected in shown:
        say(f"Rejected {rejected}", "yellow")
    if len(shown) < len(report.rejected):
        say(f"... and {len(report.rejected) - len(shown):,} more. --verbose lists them all.", "yellow")


def counts(report: ImportReport) -> str:
    return f"{counted(report.products, 'product')} with {counted(report.variants, 'variant')}"


def _rejections(report: ImportReport) -> str:
    return f"{counted(len(report.rejected), 'row')} rejected."
