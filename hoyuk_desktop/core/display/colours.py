"""The roles that a colour can play. The interface's palette gives each its value.

A colour is one of these, a `tinted` one, or `#rrggbb` or `#aarrggbb` for art, which
no theme changes.
"""

# Grounds.
BACKGROUND = "@background"
PANEL = "@panel"
#: A hollow in a panel, in which things lie.
WELL = "@well"
#: What floats over the table, and what is typed into.
POPUP = "@popup"
RAISED = "@raised"
HOVERED = "@hovered"
#: Of the score that wins.
WINNER = "@winner"
#: Of a lesson's tip.
TIP = "@tip"
STRIP_TOP, STRIP_FOOT = "@strip-top", "@strip-foot"
#: What lies under a cover's title.
COVER_FOOT = "@cover-foot"
#: Where a picture will be.
PLACEHOLDER = "@placeholder"
#: What dims the screen under a sheet.
SCRIM = "@scrim"
SHADOW = "@shadow"

# Text, and lines that must be seen as well as text.
TEXT = "@text"
MUTED = "@muted"
DISABLED = "@disabled"
ACCENT = "@accent"
GOOD = "@good"
WARNING = "@warning"
#: Of the sentence that says who is ahead.
LEAD = "@lead"

# Lines.
BORDER = "@border"
#: Of a button or a pale card, which needs none on a dark ground.
EDGE = "@edge"
#: Of what floats.
OUTLINE = "@outline"
#: Of the keyboard's focus, and of what a lesson points at.
POINTER, POINTER_HALO = "@pointer", "@pointer-halo"
LEGAL, LEGAL_HALO = "@legal", "@legal-halo"
#: Round a legal hexagon, and over a legal place.
LEGAL_GLOW, LEGAL_WASH = "@legal-glow", "@legal-wash"
ILLEGAL = "@illegal"
#: Of gauges and icons: gold, or as near to it as shows on the ground.
AMBER = "@amber"

# Fills that are bright in every theme, and what is written on them.
GOLD = "@gold"
CHALK = "@chalk"
INK = "@ink"

# Buttons.
BUTTON, BUTTON_HOVERED = "@button", "@button-hovered"
BUTTON_DISABLED = "@button-disabled"
#: Of the gold button.
GOLD_EDGE = "@gold-edge"
#: Of a scroll bar.
HANDLE = "@handle"

TINT_MARK = "~"


def tinted(deep: str) -> str:
    """A ground for `TEXT` in a game's own hue: this deep colour, or its pastel in a light theme."""
    return TINT_MARK + deep
