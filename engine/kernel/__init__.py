"""What the compiled rules of every game are built from: moves, luck, bits and the `State`."""
