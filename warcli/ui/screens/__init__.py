"""Full screens that take keys."""
