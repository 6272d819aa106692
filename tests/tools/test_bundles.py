"""The bundler, on a small project of the test's own. Node.js runs what it builds."""

import shutil
import subprocess
from pathlib import Path

import pytest

CI = Path(__file__).resolve().parents[2] / ".ci"
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which("node") and (CI / "node_modules" / "esbuild").exists()),
        reason="This needs Node.js (apt install npm), and: npm ci --prefix .ci",
    ),
]

PROJECT = {
    "templates/page.html": """<script type="module" src="{% static 'js/pages/page/main.js' %}">""",
    "static/js/lib/browser-check.js": "var old = true;",
    "static/js/net/early.js": "var early = true;",
    "static/js/lib/count.js": "let count = 0; export const next = () => ++count;",
    "static/js/lib/word.js": "export const word = () => 'word';",
    "static/js/pages/page/first.js": """
        import { next } from "../../lib/count.js";
        export const seen = [next(), new URL("../../../a.svg", import.meta.url).pathname];
    """,
    "static/js/games/niu/first.js": "export { word } from '../../lib/word.js';",
    "static/js/pages/page/main.js": """
        import { next } from "../../lib/count.js";
        import { word } from "../../lib/word.js";
        async function run(game) {
          console.log(next(), word());
          console.log(...(await import("./first.js")).seen);
          console.log((await import("../../lib/count.js")).next());
          console.log((await import(`../../games/${game}/first.js`)).word());
        }
        run(process.argv[2]);
    """,
    "package.json": '{"type": "module"}',
}


@pytest.fixture
def project(tmp_path):
    for name, text in PROJECT.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path.resolve()


def node(project, *arguments):
    return subprocess.run(["node", *arguments], cwd=project, capture_output=True, text=True)


def test_a_page_is_one_file_and_later_parts_share_its_state(project):
    assert node(project, CI / "bundle.mjs").returncode == 0

    ran = node(project, "static/bundles/page/main.js", "niu")
    assert ran.stdout.splitlines() == ["1 word", f"2 {project}/static/a.svg", "3", "word"]
    built = {path.name: path.read_text() for path in project.glob("static/bundles/page/*")}
    assert set(built) == {"main.js", "count.js", "first.js", "first-2.js"}
    assert 'from"' not in built["main.js"]
    assert project.name not in "".join(built.values())


def test_the_check_finds_a_changed_source_and_a_file_left_over(project):
    node(project, CI / "bundle.mjs")
    assert node(project, CI / "bundle.mjs", "--check").returncode == 0
    (project / "static/js/lib/word.js").write_text("export const word = () => 'other';")
    (project / "static/bundles/old.js").write_text("")

    checked = node(project, CI / "bundle.mjs", "--check")
    assert checked.returncode == 1
    assert "page/main.js is stale" in checked.stderr
    assert "old.js is stale" in checked.stderr


@pytest.mark.parametrize(
    ("name", "source", "complaint"),
    [
        ("word.js", "export const word = () => /(?<=a)b/;", "Lookbehind"),
        ("word.js", "export const word = () => 1n;", "Big integer"),
        ("browser-check.js", "var old = () => true;", "ES5"),
    ],
)
def test_what_an_old_browser_cannot_read_is_refused(project, name, source, complaint):
    (project / "static/js/lib" / name).write_text(source)
    built = node(project, CI / "bundle.mjs")
    assert built.returncode == 1
    assert complaint in built.stderr
