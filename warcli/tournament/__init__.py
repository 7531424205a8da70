"""Every player against every other: `games` plays them, and `standings` adds them up."""
