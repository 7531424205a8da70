"""The command group, and the one place where faults become messages and exit codes."""

import os
import sys
from contextlib import suppress
from enum import IntEnum
from importlib import import_module

import click

from warcli import __version__, system
from warcli.errors import WarError
from warcli.signals import die_of
from warcli.terminal.style import say, use_stand_ins
from warcli.text import printable

_COMMANDS = ["play", "auto", "replay", "sim"]


class Exit(IntEnum):
    DONE = 0
    MISMATCH = 1
    BAD_INPUT = 2
    UNFINISHED = 3


class Mismatch(WarError):
    """A replay that is needed does not match the engine."""


class _Commands(click.Group):
    """Imports a command only when it is wanted, which keeps start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"warcli.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="war %(version)s")
def war() -> None:
    """The card game War, with three lifelines and replays that prove themselves.

    \b
    Examples:
      war play
      war auto --seed 42 -o game.yaml
      war replay game.yaml
      war sim --games 10,000
    """


def complain(message: str) -> None:
    say(sys.stderr, printable(message))


def run(args: list[str]) -> int:
    """Click's own `main` is not used, because it exits with 1, our mismatch, for many other things."""
    _prepare_streams()
    if "_WAR_COMPLETE" in os.environ:
        war.main(prog_name="war")
    code = Exit.BAD_INPUT
    try:
        with war.make_context("war", args or ["--help"]) as context:
            return int(war.invoke(context) or Exit.DONE)
    except click.exceptions.Exit as early:  # after --help or --version
        return early.exit_code
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "war"
        message = f"{command}: {error.format_message().rstrip('.')}. See '{command} --help'.".replace(
            "?.", "?"
        )
    except WarError as error:
        message = f"war: {error}"
        code = Exit.MISMATCH if isinstance(error, Mismatch) else code
    except BrokenPipeError:
        die_of(system.SIGPIPE)
    except OSError as error:
        message = f"war: input or output failed: {error.strerror}"
    with suppress(OSError):
        complain(message)
    _drop_unwritten_output()
    return code


def _prepare_streams() -> None:
    # A closed stream is reopened onto nothing, or the next file that we open would take its number.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    use_stand_ins(sys.stdout)
    use_stand_ins(sys.stderr)


def _drop_unwritten_output() -> None:
    """Python would try it again at exit, report the failure a second time and change the exit code."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
