"""The card table. `table_state` describes it, `table_drawing` draws it, and `animation` acts events out."""
