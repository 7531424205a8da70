"""Programs that measure and fit. They are run by make, not by pytest."""
