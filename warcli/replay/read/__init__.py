"""Reading a replay, in this order: `source`, `document`, `fields`, `parse`, `verify`."""
