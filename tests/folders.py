"""Environments that keep a test away from the user's own lists and cache, on every system."""


def user_folders(home):
    return {
        "XDG_DATA_HOME": str(home / "data"),
        "XDG_CACHE_HOME": str(home / "cache"),
        "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home / "data"),
    }


def home_at(folder):
    return {"HOME": str(folder), "USERPROFILE": str(folder)}
