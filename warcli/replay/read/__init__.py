"""Reading a replay, in this order: `source`, `document`, `fields`, `parse`, `verify`.

`glance` is for questions that need none of that.
"""
