"""For each game, the changes of components that its net is trained over."""
