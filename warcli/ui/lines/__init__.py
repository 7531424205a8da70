"""Line mode: commands in and sentences out, for scripts, screen readers and terminals that cannot draw."""
