"""The README, the tutorial, the Python pages and the command reference say what is so."""

import inspect
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import evigraph
from cli.main import app

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def invoke(line, *more):
    result = CliRunner().invoke(app, [*shlex.split(line)[1:], *more], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_tutorial_and_the_readme(empty_database, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    *first, own = (block.splitlines() for block in blocks("docs/tutorial.md", "sh"))
    loaded, *answers = (invoke(line) for block in first for line in block)
    assert "13 added" in loaded
    assert ["JAK2" in answer for answer in answers] == [True] * 3
    [session] = blocks("README.md", "console")
    command, *answer = session.splitlines()
    assert invoke(command.removeprefix("$ ")).split() == " ".join(answer).split()
    *_, rows = [invoke(line) for line in own[:-1]] + [invoke(own[-1], "--format", "json")]
    pairs = [tuple(row.values()) for row in json.loads(rows)]
    assert ("CASP9", "CASP7") in pairs
    assert ("MAPK1", "CASP7") not in pairs


@pytest.mark.parametrize(
    ("page", "number", "expected"),
    [
        ("python.md", 0, "Binding ['TRAF2', 'CD40'] True"),
        ("python.md", 1, "('JAK2', 'HGNC:6192')"),
        ("training.md", 0, "[ True False]"),
    ],
)
def test_the_python(capsys, page, number, expected):
    exec(blocks(f"docs/{page}", "python")[number], {})
    assert expected in capsys.readouterr().out


def test_every_public_function_shows_its_signature():
    public = [getattr(evigraph, name) for name in evigraph.__all__]
    signatures = [inspect.signature(each) for each in public if inspect.isfunction(each)]
    assert signatures
    assert [each for each in signatures if each.return_annotation is each.empty] == []


def test_the_command_reference_is_current():
    """To renew it: python -m typer cli.main utils docs --name evigraph > docs/commands.md"""
    command = [sys.executable, "-X", "utf8", "-m", "typer", "cli.main", "utils", "docs"]
    made = subprocess.check_output([*command, "--name", "evigraph"], cwd=ROOT, encoding="utf-8")
    assert made == (ROOT / "docs" / "commands.md").read_text("utf-8")


def test_links_between_pages_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        (p, link) for p in pages for link in re.findall(r"\]\(([\w./-]+)[#)]", p.read_text("utf-8"))
    ]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
