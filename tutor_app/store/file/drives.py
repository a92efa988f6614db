"""What kind of drive a file is on."""

from pathlib import Path

import platformdirs

from tutor_app.domain.privacy import keep_private

# File systems of network shares, of folders shared with a virtual machine, and of USB sticks.
_NOT_FIXED = (
    *("nfs", "cifs", "smb", "afp", "webdav", "dav", "fuse", "ceph", "afs", "lustre"),
    *("9p", "vboxsf", "virtiofs"),
    *("vfat", "fat", "exfat", "msdos"),
)


def data_folder() -> Path:
    """The user's own, on this computer."""
    folder = platformdirs.user_data_path("Tutor", appauthor=False, ensure_exists=True)
    keep_private(folder)
    return folder


def on_fixed_drive(path: Path) -> bool:
    """False for a drive that may be unplugged, or that other computers may be using."""
    import psutil

    path = path.resolve()
    if path.drive.startswith("\\\\"):
        return False
    mounts = [m for m in psutil.disk_partitions(all=True) if path.is_relative_to(m.mountpoint)]
    # Of two mounts at one place, the later hides the earlier.
    mount = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    return mount is None or not (
        mount.fstype.lower().startswith(_NOT_FIXED)
        or {"remote", "removable"}.intersection(mount.opts.split(","))
    )
