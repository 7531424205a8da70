"""What each choice is worth, and the computer's levels. It sees a `View`, never the engine."""
