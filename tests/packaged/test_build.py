import hashlib
import plistlib
import struct
from importlib.metadata import PathDistribution, distribution

import dmgbuild.core
import pytest

from installers import contents, icu, macos, release
from installers.notices import notice_of
from installers.product import ICONS, BuildFailed


def test_checksums_and_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(release, "MAX_BYTES", 4)
    file, sums = tmp_path / "a.deb", tmp_path / "sums"
    file.write_bytes(b"four")
    release.seal([file], sums)
    assert sums.read_bytes() == f"{hashlib.sha256(b'four').hexdigest()}  a.deb\n".encode()
    file.write_bytes(b"five.")
    with pytest.raises(BuildFailed, match=r"a\.deb has 5 bytes"):
        release.seal([file], sums)
    assert not sums.exists()


def test_modules_that_are_imported_by_name_are_bundled():
    assert {
        "lanwords.cli.commands.seat",
        "lanwords.net.transport.private_handshake",
        "ui.smoke",
        "resources",
    } <= set(contents.hidden_imports())


def test_linux_keeps_its_own_libraries():
    along = [(f"{name}.0", f"/lib/{name}.0", "BINARY") for name in contents.NOT_ON_EVERY_DESKTOP]
    ours = [("libQt6Core.so.6", "/venv/libQt6Core.so.6", "BINARY"), ("_ssl.so", "/usr/lib/_ssl.so", "EXTENSION")]
    theirs = [("libstdc++.so.6", "/lib/libstdc++.so.6", "BINARY")]
    assert contents.needed_binaries(along + ours + theirs, "linux") == along + ours
    with pytest.raises(BuildFailed, match="lacks libxcb-cursor"):
        contents.needed_binaries(along[1:], "linux")


def test_a_library_needs_a_notice(tmp_path):
    assert "LESSER GENERAL PUBLIC LICENSE" in notice_of(distribution("zeroconf"))
    (tmp_path / "METADATA").write_text("Name: bare\nVersion: 1\n")
    with pytest.raises(BuildFailed, match="bare is in the bundle"):
        notice_of(PathDistribution(tmp_path))


def test_icu_keeps_what_sorts_and_drops_the_rest():
    names = [b"icudt/brkitr/word.brk", b"icudt/coll/de.res", b"icudt/ibm-37.cnv", b"icudt/root.res"]
    table = b"".join(struct.pack("<II", 48 + 32 * at, 176 + 32 * at) for at in range(4))
    padded = b"".join(name.ljust(32, b"\0") for name in names)
    package = struct.pack("<H30xI", 32, 4) + table.ljust(44, b"\0") + padded + padded.upper()
    assert dict(icu.items(icu.slimmed(package))) == {name: name.upper().ljust(32, b"\0") for name in names[1::2]}


def test_a_mac_may_use_the_local_network():
    plist = plistlib.loads(plistlib.dumps(macos.bundle_settings()["info_plist"]))
    assert plist["NSBonjourServices"] == ["_lanwords._tcp"]
    assert "other players" in plist["NSLocalNetworkUsageDescription"]
    icon = (ICONS / "lanwords.icns").read_bytes()
    assert struct.unpack_from(">4sI", icon) == (b"icns", len(icon))


def test_dmgbuild_takes_the_settings_as_far_as_its_first_call_to_macos(tmp_path, monkeypatch):
    class NoMacError(Exception):
        pass

    def run_tool(command, **_):
        raise NoMacError(command[0])

    (app := tmp_path / macos.bundle_settings()["name"]).mkdir()
    monkeypatch.setattr(dmgbuild.core, "run_tool", run_tool)
    monkeypatch.setattr("platform.mac_ver", lambda: ("15.0", ("", "", ""), "arm64"))
    with pytest.raises(NoMacError, match="util"):
        dmgbuild.build_dmg(str(tmp_path / "a.dmg"), "LAN Words", settings=macos.image_settings(app))
