"""A child process with pipes that time out. Both modules offer the same names, and `posix_process` says
what each is for.

This is apart from `system` itself, so that only a game with a program pays for importing `subprocess`.
"""

import sys

if sys.platform == "win32":
    from warcli.system.windows_process import *  # noqa: F403
else:
    from warcli.system.posix_process import *  # noqa: F403
