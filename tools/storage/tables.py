"""The schema as the code reads it. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    UniqueConstraint,
)

from shopper.tools.storage.columns import Counter, Text

metadata = MetaData()

# One import of one shop. An import fills a new catalog and then makes it the live one, in one step.
catalogs = Table(
    "catalogs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("shop", Text, nullable=False),
    Column("live", Boolean, nullable=False),
    Column("demo", Boolean, nullable=False),
    Column("summary", JSON),
)

listings = Table(
    "listings",
    metadata,
    Column("catalog", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("id", Text, nullable=False),
    Column("listing", Text, nullable=False),
    UniqueConstraint("catalog", "number", name="listing_number"),
    UniqueConstraint("catalog", "id", name="listing_id"),
)

shoppers = Table(
    "shoppers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("email", Text),
    Column("address", Text),
    Column("persona", Text),
    Column("answers", JSON),
    Column("preferences", JSON),
)

events = Table(
    "events",
    metadata,
    Column("id", Counter, primary_key=True),
    Column("shopper", Text, nullable=False, index=True),
    Column("event", Text, nullable=False),
)

# Who owns a thread, and the quote that its last reply showed. A caller can write a checkpoint, but not this.
threads = Table(
    "threads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("shopper", Text, nullable=False, index=True),
    Column("quote", Text),
    Column("erased_at", Double),  # tells a conversation in someone else's checkpointer to start afresh
)

orders = Table(
    "orders",
    metadata,
    Column("number", Counter, primary_key=True),
    Column("id", Text, nullable=False),
    Column("shopper", Text, nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("placed_at", Text, nullable=False),
    Column("quote", Text, nullable=False),
    UniqueConstraint("id", name="order_id"),
)

# Each shop's shop.yaml, with the files that it names.
shop_configs = Table(
    "shop_configs",
    metadata,
    Column("shop", Text, primary_key=True),
    Column("version", Text, nullable=False),
    Column("config", Text, nullable=False),
)

# What each order took of a stock figure. It counts for as long as imports give that same figure.
sales = Table(
    "sales",
    metadata,
    Column("order_id", Text, nullable=False, index=True),
    Column("shop", Text, nullable=False),
    Column("product", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("sku", Text, nullable=False),
    Column("pool", Text, nullable=False),
    Column("quantity", Integer, nullable=False),
    Column("figure", BigInteger, nullable=False),
    Index("ix_sales_product", "shop", "product"),
)

# Anonymous visitors' orders that the owner has not taken up yet. `email` and `network` are digests.
holds = Table(
    "holds",
    metadata,
    Column("order_id", Text, primary_key=True),
    Column("shop", Text, nullable=False),
    Column("shopper", Text, nullable=False),
    Column("email", Text, nullable=False),
    Column("network", Text, nullable=False),
    Column("units", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# Mail and webhook posts that are not delivered yet. One with no `due_at` is not tried again unless the owner asks.
outbox = Table(
    "outbox",
    metadata,
    Column("number", Counter, primary_key=True),
    Column("message", Text, nullable=False),
    Column("withheld", Boolean, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Column("error", Text, nullable=False),
)

# What shoppers searched for, opened and ordered, for the owner's report.
activity = Table(
    "activity",
    metadata,
    Column("number", Counter, primary_key=True),
    Column("shopper", Text, nullable=False, index=True),
    Column("at", Double, nullable=False, index=True),
    Column("persona", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
)

# Each turn that the web page or the HTTP API served, as it was shown.
pages = Table(
    "pages",
    metadata,
    Column("number", Counter, primary_key=True),
    Column("id", Text, nullable=False),
    Column("shopper", Text, nullable=False, index=True),
    Column("thread", Text, nullable=False),
    Column("shown_at", Text, nullable=False, index=True),
    Column("said", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Column("html", Text, nullable=False),
    UniqueConstraint("id", name="page_id"),
)

# Emails that a visitor has proved to be theirs. `shoppers.email` is only what somebody typed.
verified_emails = Table(
    "verified_emails",
    metadata,
    Column("email", Text, primary_key=True),
    Column("shopper", Text, nullable=False, index=True),
)

codes = Table(
    "codes",
    metadata,
    Column("shopper", Text, primary_key=True),
    Column("email", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("expires_at", Text, nullable=False),
    Column("tries", Integer, nullable=False),
)

# When each anonymous visitor was last here. Without `needs_token`, an A2A context id alone opens them.
visitors = Table(
    "visitors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False, index=True),
    Column("needs_token", Boolean, nullable=False),
)

# Each token that has been used, with its renewals. The owner's have an empty `shopper`.
sessions = Table(
    "sessions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("shopper", Text, nullable=False, index=True),
    Column("used_at", Double, nullable=False),
    Column("ended", Boolean, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
)

# A shopper's tokens from before `ended_at` are void. `revoked_at` is the last time that the owner did that.
token_cutoffs = Table(
    "token_cutoffs",
    metadata,
    Column("shopper", Text, primary_key=True),
    Column("ended_at", Double, nullable=False),
    Column("revoked_at", Double, nullable=False),
)

# One-time pages on which an MCP client's user gives a yes. `reply` is what came of the answer.
confirmations = Table(
    "confirmations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("shopper", Text, nullable=False, index=True),
    Column("thread", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("quote_id", Text, nullable=False),
    Column("cookie", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("agreed", Boolean, nullable=False),
    Column("reply", Text),
)

# Outside shops that the owner added.
sources = Table(
    "sources",
    metadata,
    Column("name", Text, primary_key=True),
    Column("source", Text, nullable=False),
)

# Products of shops that are searched live, as they were last read. They serve "the second one" without a new request.
sightings = Table(
    "sightings",
    metadata,
    Column("shop", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("listing", Text, nullable=False),
    Column("read_at", Text, nullable=False, index=True),
)

watches = Table(
    "watches",
    metadata,
    Column("shopper", Text, primary_key=True),
    Column("shop", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("watch", Text, nullable=False),
    Column("is_met", Boolean, nullable=False),
)

photos = Table(
    "photos",
    metadata,
    Column("reference", Text, primary_key=True),
    Column("owner", Text, nullable=False, index=True),
    Column("kept_at", Double, nullable=False, index=True),
    Column("jpeg", LargeBinary, nullable=False),
)

# A2A tasks, with their messages and artifacts. `answered` is the id of the last question that a caller took up.
tasks = Table(
    "tasks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("shopper", Text, nullable=False, index=True),
    Column("context", Text, nullable=False),
    Column("state", Integer, nullable=False),
    Column("answered", Text),
    Column("saved_at", Double, nullable=False, index=True),
    Column("task", LargeBinary, nullable=False),
)

# Each call that counts against a rate limit.
calls = Table(
    "calls",
    metadata,
    Column("key", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("ix_calls_key", "key", "expires_at"),
)

# The key that signs tokens, on PostgreSQL. A SQLite home has it in a file that only its owner can read.
secrets = Table("secrets", metadata, Column("secret", Text, primary_key=True))
