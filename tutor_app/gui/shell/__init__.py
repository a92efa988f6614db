"""The frame round the screens: the window, its menus and the open file."""
