"""The card table. It is drawn from a `View` alone, so it cannot show a secret."""
