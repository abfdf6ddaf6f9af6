"""A real django-oscar shop. Run with a folder, it makes its database there, prints its port and serves."""

import sys
from decimal import Decimal
from itertools import product
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

import django
import oscar
import oscar.defaults
import yaml
from django.conf import settings

# Oscar's own page asks another site for jQuery before it falls back on its copy.
BASE = """{% extends "oscar/base.html" %}{% load static %}
{% block cdn_scripts %}<script src="{% static 'oscar/js/jquery/jquery.min.js' %}"></script>{% endblock %}"""
PROCESSORS = """django.template.context_processors.request django.contrib.auth.context_processors.auth
django.contrib.messages.context_processors.messages django.template.context_processors.i18n
oscar.apps.search.context_processors.search_form oscar.apps.checkout.context_processors.checkout
oscar.core.context_processors.metadata"""
MIDDLEWARE = """django.contrib.sessions.middleware.SessionMiddleware django.middleware.csrf.CsrfViewMiddleware
django.contrib.auth.middleware.AuthenticationMiddleware django.contrib.messages.middleware.MessageMiddleware
oscar.apps.basket.middleware.BasketMiddleware"""

urlpatterns = []


def configure(folder):
    (folder / "templates/oscar").mkdir(parents=True)
    (folder / "templates/oscar/base.html").write_text(BASE)
    templates = {
        "DIRS": [folder / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {"context_processors": PROCESSORS.split()},
    }
    settings.configure(
        **{name: value for name, value in vars(oscar.defaults).items() if name.startswith("OSCAR_")}
        | {"OSCAR_ALLOW_ANON_CHECKOUT": True, "OSCAR_DEFAULT_CURRENCY": "USD", "OSCAR_PRODUCTS_PER_PAGE": 6},
        SECRET_KEY="only for tests",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        SITE_ID=1,
        INSTALLED_APPS=[*oscar.INSTALLED_APPS, "sorl.thumbnail"],
        MIDDLEWARE=MIDDLEWARE.split(),
        TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", **templates}],
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": folder / "shop.db",
                "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
            }
        },
        MIGRATION_MODULES=_NoMigrations(),
        HAYSTACK_CONNECTIONS={
            "default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "PATH": str(folder / "index")}
        },
        EMAIL_BACKEND="django.core.mail.backends.locmem.EmailBackend",
        STATIC_URL="/static/",
        MEDIA_URL="/media/",
        MEDIA_ROOT=folder / "media",
    )
    django.setup()


class _NoMigrations(dict):
    """The tables are made straight from the models, which takes a second and not half a minute."""

    def __contains__(self, app):
        return True

    def __missing__(self, app):
        return None


def stock():
    from oscar.apps.address.models import Country
    from oscar.apps.catalogue.categories import create_from_breadcrumbs
    from oscar.apps.catalogue.models import ProductClass
    from oscar.apps.partner.models import Partner

    Country.objects.create(iso_3166_1_a2="US", printable_name="United States", is_shipping_country=True)
    Country.objects.create(iso_3166_1_a2="DE", printable_name="Germany", is_shipping_country=True)
    goods, partner = ProductClass.objects.create(name="Goods"), Partner.objects.create(name="Depot")
    for name in ("Size", "Colour", "Grind"):
        goods.attributes.create(name=name, code=name.lower(), type="text")
    for department, entries in yaml.safe_load(Path(__file__).with_name("oscar_stock.yaml").read_text()).items():
        category = create_from_breadcrumbs(department)
        for title, facts in entries.items():
            add(goods, partner, title, facts if isinstance(facts, dict) else {"price": facts}).categories.add(category)


def add(goods, partner, title, facts):
    options = facts.get("options", {})
    made = goods.products.create(
        title=title, structure="parent" if options else "standalone", description=facts.get("about", "")
    )
    for values in product(*options.values()):
        name = " ".join(map(str, values))
        own = f"{title} - {name}" if facts.get("titled") else ""
        sold = made.children.create(structure="child", title=own) if options else made
        for option, value in zip(options, values, strict=True):
            goods.attributes.get(name=option).save_value(sold, str(value))
        price = Decimal(str(facts.get("pricier", {}).get(name, facts["price"])))
        count = 0 if name in facts.get("gone", ()) else facts.get("stock", 20)
        sold.stockrecords.create(partner=partner, partner_sku=f"{title} {name}", price=price, num_in_stock=count)
    return made


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads, request_queue_size = True, 64


class Quiet(WSGIRequestHandler):
    def log_message(self, *details):
        pass


def serve(folder):
    configure(folder)
    from django.apps import apps
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.management import call_command
    from django.core.wsgi import get_wsgi_application
    from django.urls import include, path

    urlpatterns.extend(
        [path("i18n/", include("django.conf.urls.i18n")), path("", include(apps.get_app_config("oscar").urls[0]))]
    )
    call_command("migrate", run_syncdb=True, verbosity=0)
    stock()
    call_command("rebuild_index", interactive=False, verbosity=0)
    server = make_server("127.0.0.1", 0, StaticFilesHandler(get_wsgi_application()), Server, Quiet)
    print(server.server_port, flush=True)
    server.serve_forever()


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
