"""The examples of docs/rules.md."""

import json
import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from cli.main import app

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_commands(literature, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    event, rule = literature.result("Binding", "TRAF2")
    printed = {}
    for line in "".join(blocks("sh")).splitlines():
        words = shlex.split(line.replace("RULE_ID", rule).replace("EVENT_ID", event), comments=True)
        result = CliRunner().invoke(app, words[1:])
        assert result.exit_code == 0, (line, result.output, result.exception)
        printed[" ".join(words[1:3] if words[1] in ("rules", "marks") else words[1:2])] = (
            result.stdout
        )
    assert "TRAF2 binds CD40." in printed["rules show"]
    assert "+ Binding “encircles” (Theme: TRAF3, Theme: CD40)" in printed["rules add"]
    assert event in printed["marks list"]
    hit = json.loads(printed["find"])[0]
    assert (hit["distance"], hit["sentence"].split()[0]) == (0, hit["slots"][0]["text"])


def test_the_file_and_the_python(literature, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("my-rules.tsv").write_text(blocks("tsv")[0], "utf-8")
    exec(blocks("python")[0], {})
    assert "Results gained: 1," in capsys.readouterr().out
