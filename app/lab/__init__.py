"""The balance lab's charts, report and window. Only `window` and `views` know Qt."""
