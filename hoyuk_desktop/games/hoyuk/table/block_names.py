"""The letter by which the board and the log name each block."""

from string import ascii_uppercase

from hoyuk_desktop.core.kit.grid import Cells

from ..rules.model.village import Village


def block_name(village: Village, cells: Cells) -> str:
    """Returns the letter of the block in or beside which these cells lie: A to Z, then AA.

    Letters follow the order of founding, so an empty place gives that of the next block.
    """
    block = village.block_at(cells)
    founded = enumerate(village.foundations)
    number = next((index for index, cell in founded if cell & block), len(village.foundations))
    repeats, letter = divmod(number, len(ascii_uppercase))
    return ascii_uppercase[letter] * (repeats + 1)


def block_names(village: Village, blocks: tuple[Cells, ...]) -> tuple[str, ...]:
    """Returns the letters of some blocks, in alphabetical order."""
    return tuple(sorted(block_name(village, block) for block in blocks))


def named_blocks(village: Village) -> list[tuple[str, Cells]]:
    """Returns each block with its letter, in alphabetical order."""
    return sorted((block_name(village, block.cells), block.cells) for block in village.blocks)
