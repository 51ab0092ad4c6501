"""The real server's guards and files."""

import io
import os
from urllib.parse import urlsplit

import httpx
import pytest
from PIL import Image

from cardwright.core import limits
from cardwright.web.server import listen

CAST = "game: 7tv\nroster: {members: [Kingpin]}\n"


@pytest.fixture
def client(served):
    with httpx.Client(base_url=served.address, headers={"Origin": served.address}, trust_env=False, timeout=90) as made:
        yield made


@pytest.fixture
def ask(client):
    def ask(route, status=200, **keys):
        response = client.post(f"/page/{route}", json=keys)
        assert response.status_code == status, response.text
        return response.json()

    return ask


def png():
    saved = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(saved, "PNG")
    return saved.getvalue()


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_is_a_clear_error(served, run):
    port = urlsplit(served.address).port
    assert f"port {port}: it is in use" in run("serve", "--port", port, "--no-browser", status=2).stderr


def test_a_missing_folder_is_a_clear_error(run):
    assert "does not exist" in run("serve", "nowhere", "--no-browser", status=2).stderr


@pytest.mark.parametrize(
    "headers", [{"Host": "example.invalid"}, {"Origin": "http://example.invalid"}, {"Origin": "null"}]
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.get("/", headers=headers).status_code == 403
    assert client.post("/page/home", json={}, headers=headers).status_code == 403


def test_the_page_needs_no_origin_but_a_request_does(client):
    del client.headers["Origin"]
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]
    assert client.post("/page/home", json={}).status_code == 403


def test_nothing_outside_the_folder_is_read_or_written(served, ask, client, write):
    outside = write("game: 7tv\nprofiles: [{name: Stowaway, based_on: Kingpin}]\n", "outside.yaml")
    (served.folder / "link.yaml").symlink_to(outside)
    (served.folder / "portraits").symlink_to(outside.parent)
    for name in (str(outside), os.path.relpath(outside, served.folder), "link.yaml", "portraits/outside.yaml"):
        assert "outside the folder" in ask("open", 400, file=name)["message"]
        assert "outside the folder" in ask("save", 400, file=name, text=CAST, version=None)["message"]
    assert ask("home")["files"] == []
    assert "Stowaway" not in str(ask("offers", file="cast.yaml", text=CAST + "include: [link.yaml]\n"))
    upload = client.post("/page/portrait", params={"file": "cast.yaml", "name": "a.png"}, content=png())
    assert upload.status_code == 400
    assert os.listdir(outside.parent) == ["outside.yaml"] and "Stowaway" in outside.read_text()


@pytest.mark.parametrize("name", ["notes.txt", ".github/ci.yaml", "a\0.yaml", "x" * 300 + ".yaml"])
def test_only_rosters_are_saved(served, ask, name):
    ask("save", 400, file=name, text=CAST, version=None)
    assert not os.listdir(served.folder)


def test_saving_stops_if_the_file_is_not_the_one_that_was_opened(served, ask):
    path = served.folder / "cast.yaml"
    version = ask("save", file="cast.yaml", text=CAST, version=None)["version"]
    assert "already a file" in ask("save", 409, file="cast.yaml", text=CAST, version=None)["message"]
    path.write_text("# Theirs\n" + CAST)
    assert "changed on disk" in ask("save", 409, file="cast.yaml", text=CAST, version=version)["message"]
    assert path.read_text().startswith("# Theirs") and os.listdir(served.folder) == ["cast.yaml"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_windows_file_keeps_its_line_endings_and_mark(served, ask, encoding):
    data = CAST.replace("\n", "\r\n").encode(encoding)
    (served.folder / "cast.yaml").write_bytes(data)
    opened = ask("open", file="cast.yaml")
    ask("save", file="cast.yaml", text=opened["text"], version=opened["version"])
    assert (served.folder / "cast.yaml").read_bytes() == data
    ask("save", file="cast.yaml", text=opened["text"] + "# Zoë\n", version=opened["version"])
    assert (served.folder / "cast.yaml").read_bytes() == f"\ufeff{CAST}# Zoë\n".replace("\n", "\r\n").encode()


def test_a_broken_file_is_listed_and_says_where(served, ask):
    (served.folder / "cast.yaml").write_text(text := "game: 7tv\nroster: {members: [\n")
    assert [(file["file"], file["errors"]) for file in ask("home")["files"]] == [("cast.yaml", 1)]
    assert ask("edit", 422, file="cast.yaml", text=text)["faults"][0]["where"].startswith("cast.yaml, line ")


def test_uploads_are_bounded_and_must_be_pictures(served, client):
    def upload(data):
        return client.post("/page/portrait", params={"file": "cast.yaml", "name": "../My Boss.html"}, content=data)

    assert upload(bytes(limits.FILE_BYTES + 1)).status_code == 413
    assert upload(b"<svg/>").status_code == upload(png()[:60]).status_code == 400
    assert not os.listdir(served.folder)
    image = upload(png()).json()["image"]
    assert image.startswith("portraits/my-boss-") and image.endswith(".png")
    assert (served.folder / image).read_bytes() == png()
