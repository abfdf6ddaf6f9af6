"""The manual's links and paths lead somewhere, its lists are complete, and its examples run."""

import re
import runpy
import shlex
import shutil

from support.command import run_shopper
from support.shop import ROOT

import shopper
from shopper import Assistant
from shopper.app.evaluation.script import Step
from shopper.app.web.settings import WebSettings
from shopper.tools.settings import Settings

PAGES = {path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]}
README = PAGES[ROOT / "README.md"]


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def anchors(text):
    headings = (re.sub(r"\]\(.*?\)", "", heading) for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_transcript_and_the_drawing_are_what_the_product_gives_today():
    refreshed = runpy.run_path(str(ROOT / "scripts" / "refresh_readme.py"))["refreshed"]
    assert refreshed(README) == README, "run scripts/refresh_readme.py"


def test_the_readme_links_every_page_of_the_manual_and_no_other():
    pages = {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")}
    assert set(re.findall(r"\((docs/\w+\.md)", README)) == pages


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for path, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / file).resolve() if file else path
            if not target.exists() or (anchor and anchor not in anchors(PAGES[target])):
                broken.append(f"{path.name}: {file}#{anchor}")
    assert broken == []


def test_every_path_that_is_named_exists():
    folders = "app|benchmarks|data|docs|domain|examples|graph|nodes|scripts|tests|tools"
    paths = re.findall(rf"(?<=[`= ])(?:{folders})/[\w/.*-]*[\w*]", "\n".join(PAGES.values()))
    assert len(paths) > 30
    assert [path for path in paths if not any(ROOT.glob(path.replace("NAME", "*")))] == []


def test_the_language_files_that_contributors_are_sent_to_exist():
    rows = [line for line in PAGES[ROOT / "CONTRIBUTING.md"].splitlines() if line.startswith("|")]
    files = re.findall(r"`(\S+\.yaml)`", "\n".join(rows))
    assert files and [file for file in files if not any((ROOT / "data" / "language").glob(file))] == []


def test_every_public_name_is_listed():
    assert [name for name in shopper.__all__ if not re.search(rf"`{name}[`(]", page("python"))] == []


def test_every_key_of_a_conversation_step_is_listed():
    assert [key for key in Step.model_fields if f"`{key}`" not in page("measurements")] == []


def test_the_settings_listed_are_those_that_are_read():
    fields = Settings.model_fields | WebSettings.model_fields
    read = {field.validation_alias or f"SHOPPER_{name.upper()}" for name, field in fields.items()}
    assert set(re.findall(r"`((?:SHOPPER|OPENAI|PERPLEXITY)_\w+)`", page("settings"))) == read | {"SHOPPER_SECRET"}


def test_the_python_examples_run(capsys):
    for example in examples("python", "python"):
        exec(example, {})
    printed = capsys.readouterr().out
    assert [text for text in ("placed", "[Buy Now]", "Copper Kettle €45.00 €60.00") if text not in printed] == []


def test_the_examples_for_extending_run(capsys):
    names = {}
    for example in examples("extending", "python"):
        exec(example, names)
    printed = capsys.readouterr().out
    assert "Sencha Green Tea" in printed and names["state"]["messages"][-1].text in printed
    assert "340" in names["loyalty_points"].invoke({}, {"configurable": {"user_id": "ana"}})
    assert "Mat" in names["state"]["messages"][-1].text


def test_what_shoppers_are_told_to_say_does_what_the_page_says(home):
    table = "".join(line for line in page("shoppers").splitlines() if line.startswith("|"))
    with Assistant(home) as assistant:
        replies = {text: assistant.send(text) for text in re.findall(r"`(.*?)`", table)}
        [order], profile = assistant.orders(), assistant.profile()
    assert (order.status, order.lines[0].quantity, profile.email) == ("cancelled", 2, None)
    assert len(replies["compare the first two"].products) == 2 and "10" in replies["what do you know about me?"].text
    asked_back = [text for text, reply in replies.items() if reply.question and reply.question.kind == "clarify"]
    assert asked_back == ["send it to 9 Oak Lane, Salem 97301 instead", "cancel my order", "forget everything"]
    assert order.lines[0].options == {"Size": "L", "Color": "Grey"}
    assert order.address == "Ana Ruiz, 12 Elm Street, Apt 4, Springfield 62702"
    assert (order.shipping, order.discount_code) == ("Express", "WELCOME10")
    assert replies["order the same again"].quote.lines == order.lines


def test_the_owners_steps_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests" / "support" / "catalog.csv", "products.csv")
    (tmp_path / "shop.yaml").write_text(examples("configuration", "yaml")[0])
    (tmp_path / "returns.md").write_text("Send it back within 30 days.")
    blocks = [block for block in examples("owners", "sh") if block.startswith("shopper")]
    commands = [shlex.split(line, comments=True)[1:] for block in blocks for line in block.splitlines()]
    assert [run_shopper(*command) for command in commands] == [0] * 8
    assert "Gloves" in capsys.readouterr().out and (tmp_path / "backups" / "monday" / "shopper.db").exists()


def test_the_example_table_imports_and_the_example_conversation_passes(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "beans.csv").write_text(examples("catalogs", "csv")[0])
    assert run_shopper("import", "beans.csv") == 0
    assert "1 product with 2 variants" in capsys.readouterr().out
    shutil.copy(ROOT / "tests" / "support" / "catalog.csv", "products.csv")
    (tmp_path / "talks.yaml").write_text(examples("measurements", "yaml")[0])
    assert run_shopper("eval", "conversations", "talks.yaml", "--runs", "1", "--need", "1") == 0


def test_the_transcript_does_not_depend_on_what_other_shoppers_asked_before(home):
    with Assistant(home) as assistant:
        for user, text in enumerate(["something to keep my hands warm, no wool", "keep my hands dry"]):
            assistant.send(text, user=str(user))
    assert runpy.run_path(str(ROOT / "scripts" / "refresh_readme.py"))["refreshed"](README) == README
