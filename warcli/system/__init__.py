"""What differs between systems. Both modules offer the same names, and `posix` says what each is for."""

import sys

if sys.platform == "win32":
    from warcli.system.windows import *  # noqa: F403
else:
    from warcli.system.posix import *  # noqa: F403
