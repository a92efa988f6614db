"""Where the details of an unexpected error go, since users are shown no traceback."""

import logging
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from tutor_app.domain.privacy import create_private, keep_private
from tutor_app.services.shipped import data_folder


def log_file() -> Path:
    return data_folder() / "errors.log"


class _PrivateLog(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        create_private(Path(self.baseFilename))
        return super()._open()


def start_logging() -> None:
    keep_private(*data_folder().glob(f"{log_file().name}*"))
    log = _PrivateLog(log_file(), maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True)
    log.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logging.getLogger().addHandler(log)
