"""Puts the command's folder on a Windows user's PATH, and takes it off.

The installer cannot do this itself: NSIS cuts a text short at 1,024 characters.
"""

import ntpath


def with_folder(path: str, folder: str) -> str:
    """Added so that `without_folder` gives back just what was there."""
    if without_folder(path, folder) != path:
        return path
    return f"{path};{folder}" if path else folder


def without_folder(path: str, folder: str) -> str:
    return ";".join(entry for entry in path.split(";") if _plain(entry) != _plain(folder))


def set_on_path(folder: str, wanted: bool) -> None:
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            before, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            before, kind = "", winreg.REG_EXPAND_SZ
        if after := (with_folder if wanted else without_folder)(before, folder):
            winreg.SetValueEx(key, "Path", 0, kind, after)
        elif before:
            winreg.DeleteValue(key, "Path")


def _plain(entry: str) -> str:
    return ntpath.normcase(entry).rstrip("\\")
