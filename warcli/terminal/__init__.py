"""Everything that people see and press: words, charts, the table and its keys."""
