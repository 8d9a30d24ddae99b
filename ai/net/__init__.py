"""The policy and the value: what they read, how they are run, and the file of their weights."""
