"""Telling a paste from typing, where the terminal does not mark pastes.

Fingers press one key at a time, and a paste arrives all at once. Keys also arrive together if they were
typed while the game was busy or starting. Only then does it matter whether the text reads like words.
"""

import re

# Words and numbers such as "hello", "12:30" or "123", as opposed to a few commands such as "nh13".
_PROSE = re.compile(r"[eiou]\w|\w[eiou]|[^\x00-\x7f]{2}|\d[^\w\s]\d|\d{3}", re.IGNORECASE)
_MOST_TYPED_AHEAD = 20  # characters, with a held key counted once


def is_paste(text: str, may_be_typed_ahead: bool) -> bool:
    """For characters that arrived together."""
    # A held key comes in bursts over a slow link, and a script may send a key along with Space or Enter.
    one_key = len(set(text) - set(" \n")) <= 1 and not any(map(str.isdigit, text))
    if len(text) <= 1 or one_key:
        return False
    if not may_be_typed_ahead:
        return True
    return bool(_PROSE.search(text)) or len(re.sub(r"(?s)(.)\1+", r"\1", text)) > _MOST_TYPED_AHEAD
