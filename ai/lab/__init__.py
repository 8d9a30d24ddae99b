"""The balance lab: many games under several sets of options, kept on disk and summed up."""
