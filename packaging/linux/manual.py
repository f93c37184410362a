"""The manual page, in roff. The commands are described in the app's own words."""

from hoyuk_desktop.cli import COMMANDS
from hoyuk_desktop.text import Translator
from product import BUILT, NAME, PROGRAM, VERSION, translate

SECTION = 6  # games


def page(language: str) -> str:
    app = Translator(language)

    def ours(code: str) -> str:
        return _escaped(translate(language, code))

    def item(term: str, text: str) -> str:
        return f".TP\n.B {_escaped(term)}\n{text}"

    commands = (item(name, _escaped(app("cli-about", command=name))) for name in COMMANDS)
    program = _escaped(PROGRAM)
    lines = (
        f'.TH {program.upper()} {SECTION} {BUILT:%Y-%m-%d} "{NAME} {VERSION}"',
        ".nh\n.ad l",  # hyphenation would be English
        f".SH {ours('man-name')}",
        rf"{program} \- {ours('summary')}",
        f".SH {ours('man-synopsis')}",
        rf"\fB{program}\fR [\fIFILE\fR] [\fB\-\-lang\fR \fILANG\fR] [\fB\-\-version\fR]",
        ".br",
        rf"\fB{program}\fR \fICOMMAND\fR ...",
        f".SH {ours('man-description')}",
        ours("description"),
        item("FILE", _escaped(app("cli-save"))),
        item("--lang LANG", _escaped(app("cli-lang"))),
        f".SH {ours('man-commands')}",
        ours("man-help"),
        *commands,
        f".SH {ours('man-files')}",
        item(f"~/.local/share/{PROGRAM}/saves/", ours("man-saves")),
        item(f"~/.config/{PROGRAM}/settings.yaml", ours("man-settings")),
        f".SH {ours('man-status')}",
        ours("man-statuses"),
    )
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    return text.replace("-", r"\-").replace("~", r"\(ti")
