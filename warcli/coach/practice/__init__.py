"""`war practice`: finding its positions, and working through a set of them."""
