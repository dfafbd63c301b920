"""Debian 11's kernel has no Landlock. It is started under QEMU, with no network, and runs the tests of confinement."""
import re
import shutil
import subprocess

from helpers import ROOT, run
from learners import save
from roots import debian, made, unpack

BOOT = "root=/dev/vda rw console=ttyS0 quiet panic=1 systemd.unit=guest.service"
GUEST = """#!/bin/sh
uname -r
WANTED='(ordinary or serve) and not ctrl_c and not landlock'
cd /source/tests/cli
export LD_LIBRARY_PATH=/opt/qipan/lib # The tests copy qipan away from its libraries.
QIPAN=/opt/qipan/bin/qipan pytest-3 -q --color=no test_containment.py -k "$WANTED"
journalctl -o cat -u qipan@coach
systemctl poweroff
"""
UNIT = """[Unit]
After=qipan@coach.service
Wants=qipan@coach.service
[Service]
ExecStart=/guest
StandardOutput=tty
TTYPath=/dev/ttyS0
"""


def make_disk(folder):
    root = unpack(debian("old-kernel"), folder / "root")
    unpack(made("linux-x86_64"), root / "opt" / "qipan", "--strip-components=1")
    (root / "usr" / "local" / "bin" / "qipan").symlink_to("/opt/qipan/qipan")
    shutil.copy(root / "opt/qipan/lib/systemd/system/qipan@.service", root / "etc/systemd/system")
    for part in ("tests/cli", "tests/programs", "problems"):
        shutil.copytree(ROOT / part, root / "source" / part)
    with open(root / "etc" / "passwd", "a") as users:
        users.write("coach:x:1000:100::/var/tmp:/bin/sh\n")
    for shared in ("tmp", "var/tmp"):
        (root / shared).chmod(0o1777)
    save(root, GUEST, "guest").chmod(0o755)
    save(root, UNIT, "etc/systemd/system/guest.service")
    run("unshare", "-r", "/sbin/mke2fs", "-q", "-t", "ext4", "-d", root, folder / "disk", "3G")
    return root


def test_programs_are_confined_and_serve_starts_with_the_machine(tmp_path):
    root = make_disk(tmp_path)
    (kernel,), (initrd,) = root.glob("boot/vmlinuz-*"), root.glob("boot/initrd.img-*")
    command = "qemu-system-x86_64 -m 2G -smp 2 -nographic -no-reboot -nic none".split()
    command += ["-kernel", kernel, "-initrd", initrd, "-append", BOOT]
    command += ["-drive", f"file={tmp_path}/disk,format=raw,if=virtio,cache=unsafe"]
    said = subprocess.check_output(command, stdin=subprocess.DEVNULL, errors="replace", timeout=1800)
    shutil.rmtree(tmp_path)
    assert "5.10.0" in said and re.search(r"^\d\d passed, \d+ deselected in", said, re.M), said
    assert "Coach's link" in said, said
