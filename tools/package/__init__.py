"""Building the installers. packaging/ holds what they are made from."""
