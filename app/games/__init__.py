"""Each game's layout, art, animation and words, in one folder for each."""
