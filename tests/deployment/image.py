"""`make image`: builds the Dockerfile, and plays in what compose.yaml starts from it.

It needs root, podman, mmdebstrap and docker-compose, and no image registry: the base image is
Debian's Python, put together here. Podman keeps its images in a temporary folder.
"""

import os
import resource
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.deployment.compose import compose_command
from tests.deployment.playing import SHORTEST_RULES, deal, show_hands
from tests.support.browser import HOST, code_of, wait_until_online
from tests.support.client import Guest
from tests.support.server import ROOT, eventually, free_port

pytestmark = [pytest.mark.slow, pytest.mark.timeout(3600)]

BASE = "localhost/stand-in-python"
IMAGE = "docker.io/library/paizhuo-paizhuo"  # as Compose names what it builds


def output(*command, **options):
    return subprocess.check_output([str(part) for part in command], **options)


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """`podman(...)`, and `compose(...)` on that podman, with the image built."""
    if os.geteuid() or not all(map(shutil.which, ("podman", "mmdebstrap"))):
        pytest.skip("This needs root, and: apt install podman runc netavark catatonit mmdebstrap")
    folder, port = tmp_path_factory.mktemp("engine"), free_port()
    # By default podman asks for higher limits than a test machine may have.
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    (folder / "containers.conf").write_text(
        f'[containers]\ndefault_ulimits = ["nofile={files}:{files}", "nproc=4096:4096"]\n'
        '[engine]\nruntime = "runc"\n'
        f'[network]\nnetwork_backend = "netavark"\nnetwork_config_dir = "{folder}/networks"\n'
    )
    env = {
        **os.environ,
        "CONTAINERS_CONF": str(folder / "containers.conf"),
        "DOCKER_HOST": f"unix://{folder}/socket",
        "PAIZHUO_PORT": f"127.0.0.1:{port}",
    }
    own_podman = ["podman", "--root", folder / "images", "--runroot", folder / "run"]
    # Otherwise it leaves a mount behind, and the folder cannot be deleted.
    own_podman += ["--storage-driver", "overlay", "--storage-opt", "overlay.skip_mount_home=true"]
    engine = SimpleNamespace(
        port=port,
        url=f"http://127.0.0.1:{port}",
        podman=lambda *words: output(*own_podman, *words, env=env).decode().strip(),
        compose=lambda *words, **more: output(*compose_command(), *words, env=env, **more),
    )
    make_base(engine)
    wheels = download_wheels(folder / "wheels")
    build = ("build", "--format", "docker", "--network", "none", "--build-arg", f"BASE={BASE}")
    engine.podman(*build, "--volume", f"{wheels}:/wheels:ro", "--tag", IMAGE, ROOT)
    service = [*own_podman, "system", "service", "--time", "0", env["DOCKER_HOST"]]
    with subprocess.Popen(service, env=env) as process:
        try:
            eventually((folder / "socket").exists)
            yield engine
            engine.compose("down", "--volumes")
        finally:
            engine.podman("rm", "--all", "--force")
            process.terminate()


def make_base(engine):
    """Its pip looks for libraries in /wheels alone, so that the build needs no network."""
    archive = ROOT / "build" / "stand-in-python.tar"
    if not archive.exists():
        archive.parent.mkdir(exist_ok=True)
        python = "--include=python3-venv,python-is-python3"
        output("mmdebstrap", "--variant=apt", python, "bookworm", archive)
    settings = ("PIP_NO_INDEX=1", "PIP_FIND_LINKS=/wheels", "PATH=/usr/bin:/usr/sbin")
    engine.podman("import", *(f"--change=ENV {each}" for each in settings), archive, BASE)


def download_wheels(folder):
    pip = (sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder)
    for_the_base = ("--python-version", "3.11", "--only-binary", ":all:")
    pins = ("--constraint", "requirements-dev.txt", "--requirement", "requirements.txt")
    more = ("psycopg[binary]", "hatchling", "async-timeout==5.0.1")  # the last is for Python 3.11.2
    output(*pip, *for_the_base, *pins, *more, cwd=ROOT)
    return folder


def start(engine):
    engine.compose("up", "--detach", "--no-build", "paizhuo")
    container = engine.compose("ps", "--quiet").decode().strip()
    eventually(lambda: b"Listening on" in engine.compose("logs", "--tail", "3"), seconds=300)
    return container


def test_a_party_is_played_backed_up_and_restored_with_no_setting(engine, phones_at):
    container = start(engine)
    engine.podman("healthcheck", "run", container)
    assert engine.podman("exec", container, "id", "-u") == "10001"

    phones = phones_at(f"http://{HOST}:{engine.port}")
    ann = phones.open_room("Ann", "niu", SHORTEST_RULES)
    expect(ann.locator(".invitation-url")).to_have_text(ann.url)
    invitations = Guest(engine).http.get(f"/r/{code_of(ann)}/invitations.json").json()
    assert invitations["invitations"] == []  # asked at 127.0.0.1, and the container's is no answer
    bo = phones.join(code_of(ann), "Bo")
    deal(ann, bo)
    show_hands(ann, bo)

    backup = engine.compose("exec", "-T", "paizhuo", "paizhuo", "backup", "-")
    engine.compose("stop")
    assert engine.podman("inspect", "--format", "{{.State.ExitCode}}", container) == "0"
    engine.compose("down", "--volumes")
    restore = ("run", "--rm", "-T", "paizhuo", "restore", "--force", "-")
    assert b"Rooms restored: 1." in engine.compose(*restore, input=backup)
    start(engine)
    bo.reload()
    wait_until_online(bo)
    expect(bo.locator(".niu-rank")).to_have_count(2)

    link = engine.compose("exec", "-T", "paizhuo", "paizhuo", "host", ann.url).split()[0].decode()
    new_phone = phones.new()
    new_phone.goto(link)
    new_phone.get_by_role("button", name="Take the room back").tap()
    new_phone.wait_for_url(ann.url)
