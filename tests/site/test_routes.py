import pytest


@pytest.mark.parametrize(
    ("browser_languages", "home"),
    [("", "/ar/"), ("fr", "/ar/"), ("ar-MA,en;q=0.5", "/ar/"), ("fr,en-GB;q=0.8", "/en/")],
)
def test_the_root_goes_to_the_browsers_language(client, browser_languages, home):
    response = client.get("/", headers={"Accept-Language": browser_languages})
    assert (response.status_code, response["Location"]) == (302, home)
    assert "Accept-Language" in response["Vary"]


def test_the_health_check_needs_no_database(client):
    assert client.get("/healthz").content == b"ok\n"


def test_the_sitemap_lists_a_page_in_both_languages(client):
    sitemap = client.get("/sitemap.xml").text
    assert "<loc>http://testserver/ar/</loc>" in sitemap
    assert 'hreflang="en" href="http://testserver/en/"' in sitemap
