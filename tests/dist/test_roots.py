"""The archive in bare systems, and the image as a system of its own."""
import os
import re
import shutil
import signal
import sqlite3
import subprocess

import pytest
from classroom import children, wait_for
from helpers import run
from jobs import do_the_main_jobs
from learners import save
from roots import DIST, command_in, debian, made, unpack


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    root = unpack(made("wsl"), tmp_path_factory.mktemp("image"))
    yield root
    shutil.rmtree(root)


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
    assert (DIST / "qipan.cmd").read_bytes().endswith(b"\r\n")
    do_the_main_jobs(command_in(image, tmp_path, "qipan"), tmp_path)


def test_a_class_outlasts_its_image(image, tmp_path):
    """A script stands in for Windows's browser. The server has a network of its own, which nothing else can reach."""
    opened, backups = tmp_path / "opened", tmp_path / "Windows 备份"
    save(tmp_path, f'#!/bin/sh\necho "$1" >{opened}\n', "bin/explorer.exe").chmod(0o755)
    command = [command_in(image, tmp_path, "--unshare-net", "qipan-class"), backups, "--address", "192.0.2.1"]

    def serve_until_ctrl_c():
        opened.unlink(missing_ok=True)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as started:
            link = wait_for(lambda: opened.exists() and opened.read_text())
            (script,) = children(started.pid)
            for process in [script, *children(script)]:
                os.kill(process, signal.SIGINT)
            return link, started.communicate()[0]

    link, said = serve_until_ctrl_c()
    assert "http://192.0.2.1:8042/" in said and "Backed up" in said
    with sqlite3.connect(tmp_path / "class" / ".qipan" / "class.db") as database:
        assert link.strip().endswith(database.execute("SELECT value FROM settings WHERE name = 'secret'").fetchone()[0])
    shutil.rmtree(tmp_path / "class")
    again, said = serve_until_ctrl_c()
    assert again == link and "Restored" in said
