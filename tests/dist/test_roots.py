"""The archive in bare systems, and the image as a system of its own."""
import re
import shutil

import pytest
from helpers import run
from jobs import do_the_main_jobs
from roots import DIST, command_in, debian, made, unpack


@pytest.mark.parametrize("suite", ["bullseye", "bookworm", "trixie"])
def test_the_archive_runs_where_it_is_unpacked(tmp_path, suite):
    root, home = unpack(debian(suite), tmp_path / "root"), tmp_path / "家 1"
    (own,) = unpack(made("linux-x86_64"), home).iterdir()
    do_the_main_jobs(command_in(root, home, own / "qipan"), home)
    shutil.rmtree(root)


def test_the_archive_asks_for_no_newer_glibc_and_has_its_licences(tmp_path):
    (own,) = unpack(made("linux-x86_64"), tmp_path).iterdir()
    files = [own / "bin" / "qipan", *own.glob("lib/*.so*")]
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", run("objdump", "-p", *files).stdout))) <= 31
    listed = re.findall(r"^(\S+):", (own / "licences" / "SOURCES").read_text(), re.M)
    assert len(listed) > 20 and all((own / "licences" / name).stat().st_size > 100 for name in listed)


def test_the_image_does_the_main_jobs(image, tmp_path):
    assert "default=qipan" in (image / "etc" / "wsl.conf").read_text()
    assert (image / "bin" / "mount").exists() and (image / "usr/share/zoneinfo/Asia/Shanghai").exists()
    assert (DIST / "qipan.cmd").read_bytes().endswith(b"\r\n")
    do_the_main_jobs(command_in(image, tmp_path, "qipan"), tmp_path)
