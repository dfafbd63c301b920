"""How many one-edit mutants of the catalogue's right programs pass the check. Each survivor is listed, to be read."""
import os
import random
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from measuring import QIPAN, heading, row
from verdicts import CATALOGUE

EACH = 2
SWAPS = {
    " < ": " <= ",
    " <= ": " < ",
    " > ": " >= ",
    " >= ": " > ",
    " == ": " != ",
    " + ": " - ",
    " - ": " + ",
    " + 1": "",
    " - 1": "",
    " && ": " || ",
    " || ": " && ",
    " = 0": " = 1",
    " = 1": " = 0",
    "long long ": "int ",
    "max(": "min(",
    "01]": "00]",
}


class Mutant(NamedTuple):
    problem: str
    text: str
    line: str


def mutants_of(problem: Path) -> list[Mutant]:
    text = re.sub("//.*", "", (problem / "std.cpp").read_text())
    places = [(found.start(), old) for old in SWAPS for found in re.finditer(re.escape(old) + r"(?<!\d(?=\d))", text)]
    mutants = []
    for at, old in random.Random(problem.name).sample(places, min(EACH, len(places))):
        changed = text[:at] + SWAPS[old] + text[at + len(old):]
        line = changed[changed.rfind("\n", 0, at) + 1:].splitlines()[0].strip()
        mutants.append(Mutant(problem.name, changed, line))
    return mutants


def fate(mutant: Mutant) -> str:
    """The first word is enough, so a check that goes on to shrink its failure is stopped."""
    source = Path(f"mutant{id(mutant)}.cpp")
    source.write_text("#include <bits/stdc++.h>\n" + mutant.text)
    command = [str(QIPAN), "check", mutant.problem, str(source), "--jobs", "1", "--lang", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        assert process.stdout
        first = process.stdout.readline()
        process.terminate()
    return str(re.findall(r"\b(?:AC|CE|WA|RE|TLE|MLE|OLE|UB)\b", first)[0])


def mutants() -> None:
    made = [mutant for problem in CATALOGUE for mutant in mutants_of(problem)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        fates = list(pool.map(fate, made))
    heading("problem", f"the {fates.count('AC')} survivors of {len(made) - fates.count('CE')} mutants that compile")
    for mutant, verdict in zip(made, fates):
        if verdict == "AC":
            row(mutant.problem, f"`{mutant.line}`")
