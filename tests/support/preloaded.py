"""What the fork server loads once, and every forked command would otherwise spend seconds on."""

import gc

import smartstress.cli.backups
import smartstress.cli.demo.run
import smartstress.cli.doctor
import smartstress.cli.main
import smartstress.cli.plot  # noqa: F401
from smartstress.mindcare.library import load_library
from smartstress.mindcare.understanding.model import load_text_model
from smartstress.settings import Settings

# Both are cached by their settings, so a command that is given others loads its own.
load_library(None, load_text_model(Settings()))
gc.freeze()
