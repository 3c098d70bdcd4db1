"""Every page but the editor, which has a test of its own."""

import pytest
from django.conf import settings

from benchmarks.routes import routes
from tests.annotation.whole_site import furnished_site

pytestmark = pytest.mark.browser
AXE = settings.ASSETS / "node_modules/axe-core/axe.min.js"
PHONE, DESK = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
AS_ANNOTATOR = ["home", "documents", "dashboard", "questions", "account", "export"]


def pages(site, client):
    addresses = [site.address(name) for name, pattern in routes() if name != "editor" and "download" not in name]
    answers = {address: client.get(address) for address in addresses if not address.startswith("/api/")}
    return [address for address, got in answers.items() if got.status_code == 200 and "html" in got["Content-Type"]]


def faults(page, address):
    page.goto(address)
    if address == "/api/docs/":
        page.locator(".opblock").first.wait_for()
    page.evaluate(AXE.read_text())
    violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    found = [(address, violation["id"], violation["nodes"][0]["html"]) for violation in violations]
    page.set_viewport_size(PHONE)
    if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
        found.append((address, "wider than a phone"))
    page.set_viewport_size(DESK)
    return found


@pytest.mark.parametrize(("locale", "scheme"), [("en", "light"), ("fa", "dark")])
def test_every_page_passes_axe_and_fits_a_phone(page_of, client_of, locale, scheme):
    site = furnished_site()
    root, owner = (page_of(site.people[name], locale=locale, color_scheme=scheme) for name in ("root", "owner"))
    blocked = []
    root.on("console", lambda message: "Content Security Policy" in message.text and blocked.append(message.text))
    addresses = pages(site, client_of(site.people["root"]))
    assert len(addresses) > 35
    found = [fault for address in [*addresses, "/api/docs/", "/nowhere/"] for fault in faults(root, address)]
    found += [fault for name in AS_ANNOTATOR for fault in faults(owner, site.address(name))]
    owner.context.clear_cookies()
    found += [fault for name in ("join", "reset-password") for fault in faults(owner, site.address(name))]
    assert owner.locator("html").get_attribute("dir") == {"en": "ltr", "fa": "rtl"}[locale]
    assert not found + blocked
