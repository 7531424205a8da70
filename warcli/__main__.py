"""The `war` command's entry point."""

import sys

from warcli import signals, system


def main() -> None:
    try:
        signals.raise_on_signals()
        from warcli.cli.main import run  # late, so that Ctrl-C is quiet during start-up too

        sys.exit(run(sys.argv[1:]))
    except signals.Signalled as signalled:
        system.die_of(signalled.number)


if __name__ == "__main__":
    main()
