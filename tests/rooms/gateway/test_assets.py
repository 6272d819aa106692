import httpx
import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from rooms.gateway.asgi import respond
from rooms.gateway.assets import assets, serve_assets

SCRIPT = "export const greeting = 'hello';\n" * 50


@pytest.fixture
def folder(tmp_path, settings):
    (tmp_path / "static" / "js").mkdir(parents=True)
    (tmp_path / "static" / "js" / "main.js").write_text(SCRIPT)
    (tmp_path / "static" / "clip.mp4").write_bytes(bytes(range(100)))
    (tmp_path / "private.txt").write_text("not for guests")
    settings.STATICFILES_DIRS = [tmp_path / "static"]
    finders.get_finder.cache_clear()
    assets.cache_clear()
    yield tmp_path / "static"
    finders.get_finder.cache_clear()
    assets.cache_clear()


@pytest.fixture
def browser(folder):
    async def pages(scope, receive, send):
        await respond(send, 404, {})

    return httpx.AsyncClient(
        transport=httpx.ASGITransport(serve_assets(pages)), base_url="http://t"
    )


async def test_a_versioned_file_is_compressed_and_kept_for_good(browser):
    response = await browser.get(static("js/main.js"))
    assert response.text == SCRIPT
    assert response.num_bytes_downloaded < len(SCRIPT) / 5
    assert response.headers["content-type"].startswith("text/javascript")
    assert "immutable" in response.headers["cache-control"]
    plain = await browser.get(static("js/main.js"), headers={"accept-encoding": "identity"})
    assert plain.num_bytes_downloaded == len(SCRIPT)


async def test_a_change_to_any_file_leaves_no_browser_with_a_stale_one(browser, folder):
    old_url = static("js/main.js")
    known = {"if-none-match": (await browser.get("/static/js/main.js")).headers["etag"]}
    assert (await browser.get("/static/js/main.js", headers=known)).status_code == 304

    (folder / "clip.mp4").write_bytes(b"new")
    assets.cache_clear()

    assert static("js/main.js") != old_url
    for url in old_url, "/static/js/main.js":
        response = await browser.get(url, headers=known)
        assert (response.status_code, response.headers["cache-control"]) == (200, "no-cache")


async def test_a_bundle_stands_in_for_its_source_and_is_gone_after_an_upgrade(browser, folder):
    (folder / "bundles").mkdir()
    (folder / "bundles" / "index.json").write_text('{"js/main.js": "bundles/main.js"}')
    (folder / "bundles" / "main.js").write_text("bundled")
    old_url = static("js/main.js")
    assert (await browser.get(old_url)).text == "bundled"

    (folder / "bundles" / "main.js").write_text("bundled again")
    assets.cache_clear()

    assert (await browser.get(old_url)).status_code == 410
    assert (await browser.get(static("js/main.js"))).text == "bundled again"


@pytest.mark.parametrize(
    ("asked", "status", "part"),
    [
        ("bytes=0-1", 206, range(2)),
        ("bytes=90-", 206, range(90, 100)),
        ("bytes=90-500", 206, range(90, 100)),
        ("bytes=500-", 200, range(100)),
        ("bytes=nonsense", 200, range(100)),
    ],
)
async def test_a_video_comes_in_ranges(browser, asked, status, part):
    response = await browser.get(static("clip.mp4"), headers={"range": asked})
    assert (response.status_code, response.content) == (status, bytes(part))


@pytest.mark.parametrize("path", ["js/", "missing.js", "%2e%2e/private.txt"])
async def test_nothing_else_is_served(browser, path):
    assert (await browser.get(f"/static/{path}")).status_code == 404
