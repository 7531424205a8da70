"""The `war` command's entry point."""

import gc
import sys

from warcli.system.signals import run_interruptibly


def main() -> None:
    sys.exit(run_interruptibly(_command))


def _command() -> int:
    from warcli.cli.main import run  # imported here, so that Ctrl-C is quiet during start-up too

    gc.freeze()  # what was imported lives to the end, so the collector need not search it
    return run(sys.argv[1:])


if __name__ == "__main__":
    main()
