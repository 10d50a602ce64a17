"""The command line. Each command is a module here, with `add_arguments(parser)` and `run(args)`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from pyrules._errors import RiposteError

COMMANDS = {
    "serve": "serve the app on this computer",
    "convert": "convert published stat blocks to the house rules",
    "attack": "resolve one attack between two stat blocks",
    "forecast": "play a fight many times and report the party's chances",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other error, in place of the whole usage."""
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    argv = sys.argv[1:] if argv is None else list(argv)
    parser = _Parser(prog="pyrules", description="Riposte: combat under the house rules.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that each starts quickly.
        if name in argv[:1]:
            command = import_module(f"{__name__}.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    args = parser.parse_args(argv)
    try:
        status: int = args.run(args)
    except (RiposteError, OSError) as error:
        print(f"pyrules: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
