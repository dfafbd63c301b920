"""An installed qipan, with its source and build trees gone."""
import re
import shutil
from pathlib import Path

import pytest
from helpers import QIPAN, ROOT, run
from jobs import do_the_main_jobs
from learners import save

pytestmark = pytest.mark.release_only
EXAMPLE = re.search(r"```c\n(.*?)```", (ROOT / "docs" / "library.md").read_text(), re.S)[1]


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """The work tree as it stands, through a repository of its own, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("git")
    shutil.copytree(ROOT, folder / "origin", ignore=shutil.ignore_patterns(".git", "build", "node_modules"))
    git = ["git", "-C", folder / "origin", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run(*git, *step)
    run("git", "clone", f"file://{folder}/origin", folder / "clone")
    for tool in ("node", "npm", "clang", "wasm-ld"):
        save(folder / "absent", "#!/bin/sh\nexit 1\n", tool).chmod(0o755)
    run("make", "-C", folder / "clone", env={"PATH": f"{folder}/absent:/usr/bin:/bin"})
    run("cmake", "--install", folder / "clone" / "build", "--prefix", folder / "prefix")
    shutil.rmtree(folder / "origin")
    shutil.rmtree(folder / "clone")
    return folder / "prefix"


@pytest.fixture(scope="module")
def from_package(tmp_path_factory):
    """Unpacked rather than installed, so that the test leaves the machine as it was."""
    folder = tmp_path_factory.mktemp("deb")
    run("cpack", "-B", folder, cwd=Path(QIPAN).parent)
    (package,) = folder.glob("qipan*.deb")
    run("dpkg", "-x", package, folder / "root")
    return folder / "root" / "usr"


@pytest.fixture(params=[pytest.param("from_git", marks=pytest.mark.slow), "from_package"])
def prefix(request):
    return request.getfixturevalue(request.param)


def test_the_main_jobs(prefix, tmp_path):
    do_the_main_jobs(prefix / "bin" / "qipan", tmp_path, has_page=prefix.name == "usr")
    assert (prefix / "lib" / "systemd" / "system" / "qipan@.service").exists()


def test_the_package_has_the_page_and_names_each_library(from_package):
    (package,) = from_package.parents[1].glob("qipan*.deb")
    depends = run("dpkg-deb", "-f", package, "Depends").stdout
    names = "libc6 gmp jansson cmark seccomp utf8proc libarchive13 libmicrohttpd12 libsqlite3 libdw1 libjs-codemirror"
    assert all(name in depends for name in names.split())
    assert (from_package / "share" / "qipan" / "qipan.html").stat().st_size > 100000


@pytest.mark.parametrize("name, flags", [("libqipan.so", "-gD"), ("libqipan.a", "-g")])
def test_only_the_public_functions_are_exported(from_package, name, flags):
    headers = "".join(path.read_text() for path in (from_package / "include" / "qipan").iterdir())
    listed = run("nm", flags, "--defined-only", "-j", next(from_package.rglob(name))).stdout.split()
    assert set(listed) - {"libqipan.o:"} == set(re.findall(r"^QIPAN_API [^(]*\b(qipan_\w+)\(", headers, re.M))


@pytest.mark.parametrize("compiler, source", [("gcc", "example.c"), ("g++", "example.cpp")])
@pytest.mark.parametrize("linking", ["shared", "static"])
def test_the_example_builds_through_pkg_config(prefix, tmp_path, compiler, source, linking):
    description = next(prefix.rglob("qipan.pc"))
    static = linking == "static"
    flags = run("pkg-config", "--cflags", "--libs", *["--static"] * static, description).stdout.split()
    run(
        compiler,
        "-Wall",
        "-Wextra",
        "-Wpedantic",
        "-Werror",
        save(tmp_path, EXAMPLE, source),
        *flags,
        *["-static"] * static,
        cwd=tmp_path,
    )
    assert run(tmp_path / "a.out", env={"LD_LIBRARY_PATH": str(description.parents[1])}).stdout == "524\n"


def test_the_example_builds_through_find_package(prefix, tmp_path):
    targets = [(source, library) for source in ("c", "cpp") for library in ("qipan", "qipan_static")]
    save(
        tmp_path,
        "cmake_minimum_required(VERSION 3.16)\nproject(example C CXX)\nfind_package(qipan 0.1 REQUIRED)\n"
        + "".join(
            f"add_executable({source}_{library} {save(tmp_path, EXAMPLE, 'example.' + source).name})\n"
            f"target_link_libraries({source}_{library} qipan::{library})\n"
            for source, library in targets
        ),
        "CMakeLists.txt",
    )
    run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    assert [run(tmp_path / "build" / f"{source}_{library}").stdout for source, library in targets] == ["524\n"] * 4


def test_the_manual_page_names_every_verb(from_package):
    page = run("man", "--warnings", "-l", from_package / "share" / "man" / "man1" / "qipan.1")
    verbs = re.findall(r"^  (\w+) +[A-Z]", run(QIPAN, "--help").stdout, re.M)
    assert len(verbs) == 13 and page.stderr == ""
    assert all(re.search(rf"^ +{verb} ", page.stdout, re.M) for verb in verbs)


@pytest.mark.parametrize(
    "words, wanted",
    [
        ("ex", ["explain"]),
        ("solve ''", sorted(path.parent.name for path in ROOT.glob("problems/*/problem.txt"))),
        ("check pawn --exh", ["--exhaustive"]),
        ("pack pawn --format h", ["hydro"]),
        ("new me", []),
    ],
)
def test_completions(from_package, words, wanted):
    share = from_package / "share"
    bash = run(
        "bash",
        "-c",
        f'source "$0"; COMP_WORDS=("$1" {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); '
        '_qipan "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"',
        share / "bash-completion" / "completions" / "qipan",
        QIPAN,
    )
    zsh = run(
        "zsh",
        "-c",
        f'compadd() {{ print -l -- ${{(M)@[2,-1]:#$PREFIX*}}; }}; _files() {{ }}; words=("$1" {words}); '
        'CURRENT=$#words; PREFIX=$words[-1]; source "$0"',
        share / "zsh" / "vendor-completions" / "_qipan",
        QIPAN,
    )
    assert sorted(bash.stdout.split()) == sorted(zsh.stdout.split()) == wanted
