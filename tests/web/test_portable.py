import os
import shutil
import sys
import tarfile

import pytest

from lanwords.web import portable
from lanwords.web.offers import offers_in


def frozen_app(folder, system):
    for part in portable.APP_FILES[system]:
        file = folder / part / "library" if part in ("_internal", "Contents") else folder / part
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(part)
    (folder / "diary.txt").write_text("private")
    return folder


@pytest.mark.parametrize(
    ("system", "files", "kind"),
    [
        ("linux", {"lanwords/lanwords", "lanwords/_internal/library"}, "linux-portable"),
        ("macos", {"LAN Words.app/Contents/library"}, "macos-portable"),
        (
            "windows",
            {"LAN Words/LAN Words.exe", "LAN Words/lanwords.exe", "LAN Words/_internal/library"},
            "windows-portable",
        ),
    ],
)
def test_the_archive_holds_the_app_and_nothing_that_lies_beside_it(tmp_path, system, files, kind):
    archive = portable.pack(frozen_app(tmp_path / "app", system), system, tmp_path)
    shutil.unpack_archive(archive, out := tmp_path / "out")
    assert {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file()} == files
    assert [offer.kind for offer in offers_in(tmp_path)] == [kind]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither modes nor, for most users, links")
def test_modes_and_links_survive_and_the_owner_does_not(tmp_path):
    app = frozen_app(tmp_path / "app", "linux")
    (app / "lanwords").chmod(0o755)
    (app / "_internal" / "link").symlink_to("library")
    with tarfile.open(portable.pack(app, "linux", tmp_path)) as tar:
        assert tar.getmember("lanwords/lanwords").mode == 0o755
        assert tar.getmember("lanwords/_internal/link").linkname == "library"
        assert {member.uname for member in tar} == {""}


def test_packing_stops_when_it_is_no_longer_wanted(tmp_path):
    with pytest.raises(InterruptedError):
        portable.pack(frozen_app(tmp_path / "app", "linux"), "linux", tmp_path, lambda: False)


def test_only_installers_are_offered(tmp_path):
    for name in ("Setup.EXE", "a.dmg", "notes.txt", ".hidden.zip", "._a.dmg", "a.zip.part", "right\u202eleft.exe"):
        (tmp_path / name).write_text("x")
    (tmp_path / "empty.deb").touch()
    (tmp_path / "folder.zip").mkdir()
    (tmp_path / "folder.zip" / "inner.deb").write_text("x")
    if sys.platform != "win32":
        (tmp_path / "link.zip").symlink_to("notes.txt")
    if sys.platform == "linux":
        (tmp_path / os.fsdecode(b"\xff.zip")).write_text("x")
    assert {offer.path.name for offer in offers_in(tmp_path)} == {"Setup.EXE", "a.dmg"}
    assert offers_in(tmp_path / "gone") == []
