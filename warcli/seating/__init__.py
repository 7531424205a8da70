"""Who sits down in `auto` and `tournament`: levels, and programs that run as processes."""
