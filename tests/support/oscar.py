"""Starts the django-oscar shop, and reads its database, by which tests judge what the agent did."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

NAMED = """coalesce(parent.title, sold.title),
    coalesce((select group_concat(value_text, ' ') from (select value_text from catalogue_productattributevalue
        where product_id = sold.id order by attribute_id)), '')"""
SOLD = """join catalogue_product sold on sold.id = line.product_id
    left join catalogue_product parent on parent.id = sold.parent_id"""


@dataclass(frozen=True)
class Oscar:
    url: str
    folder: Path

    def rows(self, query, *values):
        with closing(sqlite3.connect(self.folder / "shop.db", timeout=30)) as database, database:
            return database.execute(query, values).fetchall()

    def empty(self):
        for table in ("basket_line", "order_line", "order_order"):
            self.rows(f"delete from {table}")

    @property
    def baskets(self):
        """Every line of every open basket: its title, its option values and its quantity."""
        is_open = "join basket_basket basket on basket.id = line.basket_id where basket.status = 'Open'"
        return sorted(self.rows(f"select {NAMED}, quantity from basket_line line {SOLD} {is_open}"))

    @property
    def ordered(self):
        return sorted(self.rows(f"select {NAMED}, quantity from order_line line {SOLD}"))

    def prices(self, where, *values):
        """The title and price of what is in stock, cheapest first."""
        query = f"select coalesce(parent.title, sold.title) as name, price from partner_stockrecord line {SOLD}"
        found = self.rows(f"{query} where num_in_stock > 0 and {where} order by price", *values)
        return [(title, Decimal(str(price))) for title, price in found]


@contextmanager
def oscar_shop(folder):
    command = [sys.executable, "-P", Path(__file__).with_name("oscar_site.py"), folder]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            port = process.stdout.readline().strip()
            assert port.isdecimal(), (folder / "log").read_text()
            yield Oscar(f"http://127.0.0.1:{port}/", folder)
        finally:
            process.kill()
