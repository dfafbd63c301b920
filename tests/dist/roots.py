"""Bare Debian systems, and what `make dist` has made."""
import shlex

from helpers import ROOT, run
from learners import save

DIST, WORK = ROOT / "build" / "dist", ROOT / "build" / "dist-work"


def made(ending):
    (path,) = DIST.glob(f"qipan-*-{ending}.tar.gz")
    return path


def unpack(archive, folder, *options):
    folder.mkdir(exist_ok=True)
    run("tar", "xf", archive, "-C", folder, "--no-same-owner", "--exclude=./dev/*", *options)
    return folder


def debian(name):
    run("scripts/debian-root", name, cwd=ROOT)
    return WORK / f"{name}.tar"


def command_in(root, folder, *command):
    """A script that runs the command as an ordinary user of that root, who can write only in the folder."""
    words = ["bwrap", "--unshare-user", "--uid", "1000", "--gid", "1000", "--die-with-parent", "--ro-bind", root, "/"]
    words += ["--dev", "/dev", "--bind", "/proc", "/proc", "--tmpfs", "/tmp", "--bind", folder, folder, "--clearenv"]
    words += ["--setenv", "HOME", folder, "--setenv", "PATH", f"{folder}/bin:/usr/local/bin:/usr/bin:/bin", *command]
    script = save(folder, f'#!/bin/sh\nexec {shlex.join(map(str, words))} "$@"\n', "enter")
    script.chmod(0o755)
    return script
