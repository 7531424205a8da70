"""The table, the screens and line mode."""
