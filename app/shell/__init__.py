"""The main window, with its home screen, menus and dialogs."""
