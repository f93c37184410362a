"""Reading a command's arguments, with help and complaints in the user's language."""

import argparse
from collections.abc import Callable
from typing import Any, NoReturn

from hoyuk_desktop.core.data.fields import quoted
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.text import Translator


class Arguments(argparse.ArgumentParser):
    """An argument parser that speaks the user's language, in place of argparse's English."""

    def __init__(self, tr: Translator, program: str, about: str = "", epilog: str = "") -> None:
        super().__init__(
            program,
            description=about,
            epilog=epilog,
            add_help=False,
            allow_abbrev=False,
            exit_on_error=False,
        )
        self._usage_title = tr("cli-usage")
        self._operands, self._options = self.add_argument_group(), self.add_argument_group()

    def operand(self, name: str, metavar: str, about: str, **more: Any) -> None:
        """Add a positional argument."""
        self._operands.add_argument(name, metavar=metavar, help=about, **more)

    @property
    def option(self) -> Callable[..., argparse.Action]:
        return self._options.add_argument

    def read(self, arguments: list[str]) -> argparse.Namespace:
        """Parse all the arguments. Raises `Fault`."""
        args, unknown = self.read_known(arguments)
        if unknown:
            raise Fault(Message("cli-unknown", found=quoted(unknown[0])))
        return args

    def read_known(self, arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
        try:
            return self.parse_known_args(arguments)
        except argparse.ArgumentError as error:
            if not error.argument_name:
                self.error(error.message)
            raise Fault(Message("cli-wrong-value", name=error.argument_name)) from None

    def error(self, message: str) -> NoReturn:
        """Raise `Fault` for a missing operand, the only error that argparse still reports here."""
        needed = (str(action.metavar) for action in self._actions if action.required)
        raise Fault(Message("cli-missing", needed=" ".join(needed)))

    def format_help(self) -> str:
        formatter = argparse.HelpFormatter(self.prog)
        formatter.add_usage(None, self._actions, [], f"{self._usage_title} ")
        formatter.add_text(self.description or None)
        for group in (self._operands, self._options):
            formatter.start_section(None)
            formatter.add_arguments(group._group_actions)
            formatter.end_section()
        formatter.add_text(self.epilog or None)
        return formatter.format_help()
