import pytest


@pytest.mark.parametrize(
    ("browser_languages", "home"),
    [("", "/ar/"), ("es", "/ar/"), ("ar-MA,en;q=0.5", "/ar/"), ("es,en-GB;q=0.8", "/en/"), ("fr-MA,ar;q=0.8", "/fr/")],
)
def test_the_root_goes_to_the_browsers_language(client, browser_languages, home):
    response = client.get("/", headers={"Accept-Language": browser_languages})
    assert (response.status_code, response["Location"]) == (302, home)
    assert "Accept-Language" in response["Vary"]


def test_the_health_check_needs_no_database(client):
    assert client.get("/healthz").content == b"ok\n"


def test_the_sitemap_lists_a_page_in_every_language(client):
    sitemap = client.get("/sitemap.xml").text
    assert "<loc>http://testserver/ar/</loc>" in sitemap
    assert 'hreflang="en" href="http://testserver/en/"' in sitemap
    assert 'hreflang="fr" href="http://testserver/fr/"' in sitemap
