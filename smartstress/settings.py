"""Settings, from `SMARTSTRESS_*` variables or a `.env` file. docs/running.md describes each."""

from pathlib import Path

from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from smartstress.bundled import bundled_folder
from smartstress.errors import InvalidInputError

DAY_S = 86_400
# Where each patient's own check-in settings start.
DEFAULT_DAILY_BUDGET = 3
DEFAULT_COOLDOWN_MINUTES = 30
DEFAULT_HYSTERESIS = 0.15


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SMARTSTRESS_", env_file=".env", env_ignore_empty=True, extra="ignore")

    home: Path = Field(default_factory=lambda: Path.home() / ".smartstress")
    database_url: str | None = Field(default=None, repr=False)
    models_dir: Path = Field(default_factory=lambda: bundled_folder("models"))
    data_dir: Path | None = None
    crisis_lines_file: Path | None = None
    proposal_ttl_seconds: int = Field(default=14 * DAY_S, gt=0, le=366 * DAY_S)
    worker_concurrency: int = Field(default=2, ge=1, le=16)

    @field_validator("home", "models_dir", "data_dir", "crisis_lines_file")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        raise InvalidInputError(first["msg"], f"SMARTSTRESS_{str(first['loc'][0]).upper()}") from None
