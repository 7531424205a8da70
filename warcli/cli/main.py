"""The command group, and the one place where faults become messages and exit codes."""

import os
import sys
from contextlib import ExitStack, suppress
from importlib import import_module

import click

from warcli import __version__, system
from warcli.cli.output import Exit, complain
from warcli.game.errors import Mismatch, WarError
from warcli.system.signals import die_of, emergency_cleanup
from warcli.ui.streams import drop_output, is_terminal, use_stand_ins

_COMMANDS = ["play", "puzzle", "practice", "auto", "replay", "review", "sim", "tournament"]


class _Commands(click.Group):
    """Imports a command only when it is wanted, which keeps start-up short.

    The group's `commands` are empty ones, from whose names Click suggests what a mistyped command meant.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"warcli.cli.{cmd_name}_command"), cmd_name)
        return command


@click.group(
    cls=_Commands,
    commands=list(map(click.Command, _COMMANDS)),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="war %(version)s")
def war() -> None:
    """The card game War: classic, or with lifelines to dodge a war or set a trap.

    \b
    Examples:
      war play --vs cpu
      war auto --seed 42 -o game.yaml
      war replay game.yaml
      war sim --games 10,000
    """


def run(args: list[str]) -> int:
    """Run a command. Click's `main` is not used: it exits with 1 for many faults, and our 1 is a mismatch."""
    _prepare_streams()
    if "_WAR_COMPLETE" in os.environ:
        war.main(prog_name="war")
    with ExitStack() as console_modes:
        system.switch_on_escapes(undo=console_modes)
        emergency_cleanup.callback(console_modes.close)
        return _run(_spelt_out(args))


def _spelt_out(args: list[str]) -> list[str]:
    """A bare `war` is `war play` at a terminal, and else `war --help`. `war help sim` is `war sim --help`."""
    if not args and system.is_tty(sys.stdin) and is_terminal(sys.stdout):
        return ["play"]
    if args and args[0] != "help":
        return args
    return [*(word for word in args if word != "help"), "--help"]


def _run(args: list[str]) -> int:
    command = f"war {args[0]}" if args[0] in _COMMANDS else "war"
    code = Exit.BAD_INPUT
    try:
        with war.make_context("war", args) as context:
            return int(war.invoke(context) or Exit.DONE)
    except click.exceptions.Exit as early:  # after --help or --version
        return early.exit_code
    except click.UsageError as error:
        cause = error.format_message()
        stop = "" if cause.endswith((".", "?", "?)")) else "."
        message = f"{command}: {cause}{stop} See '{command} --help'."
    except WarError as error:
        message = f"war: {error}"
        code = Exit.MISMATCH if isinstance(error, Mismatch) else code
    except MemoryError:
        message = "war: out of memory. Allow it more, or give it less at a time."
    except OSError as error:
        if system.is_broken_pipe(error):
            die_of(system.SIGPIPE)
        message = f"war: {error.filename or 'input or output failed'}: {error.strerror}"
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
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            drop_output(stream)
