"""That the installed app decodes JPEG, as the editor must for an owner's photographs.

No command reads a photograph, so the app is made to draw a table whose pieces each hold one.
"""

from base64 import b64encode
from pathlib import Path

from PySide6.QtGui import QColor, QImage

from bundle import icons
from hoyuk_desktop.storage import saves
from proof.checks import App, expect

_PIECE = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
viewBox="0 0 64 64"><image width="64" height="64" xlink:href="data:image/jpeg;base64,{}"/></svg>"""


def check_jpeg(app: App, folder: Path, save: Path) -> None:
    """This spoils the art of the app in `folder`."""
    photograph = QImage(64, 64, QImage.Format.Format_RGB32)
    photograph.fill(QColor("magenta"))
    piece = _PIECE.format(b64encode(icons.encoded(photograph, "JPEG")).decode())
    for art in folder.rglob(f"resources/{saves.load(save).match.game.box.id}/*.svg"):
        art.write_text(piece, "utf-8")
    app("render", save, picture := save.with_name("photographs.png"), "--size=640x360")
    drawn = QImage(str(picture))
    colours = (drawn.pixelColor(x, y) for x in range(drawn.width()) for y in range(drawn.height()))
    is_shown = any(min(c.red(), c.blue()) > 200 and c.green() < 50 for c in colours)
    expect(is_shown, "it reads JPEG pictures")
