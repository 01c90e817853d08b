"""The command, run in the tests' own process, which saves the seconds that its imports take."""

import io
import os
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

from smartstress.cli.main import app
from smartstress.errors import SmartStressError
from tests.support.processes import environment


def command(clinic, *arguments, **settings):
    """On that clinic's database. `error` is the line that the command would end with, or None."""
    variables = environment({"database_url": clinic.service.database_url, **settings})
    out, err, error = io.StringIO(), io.StringIO(), None
    with patch.dict(os.environ, variables), redirect_stdout(out), redirect_stderr(err):
        try:
            app(args=list(map(str, arguments)), standalone_mode=False)
        except SmartStressError as failure:
            error = str(failure)
    return SimpleNamespace(out=out.getvalue(), err=err.getvalue(), error=error)
