"""Self-ratings, confirmed episodes, and the check-ins that need no episode."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0011"
down_revision = "0010"

_MOMENT = sa.DateTime(timezone=True)


def _of_patient(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], f"{table}_patient_id_fkey", ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("episodes", sa.Column("confirmed_at", _MOMENT, nullable=True))
    op.add_column("patients", sa.Column("chosen_time", JSONB(), nullable=True))
    for name in ("before_stressful_times", "before_full_days"):
        op.add_column("patients", sa.Column(name, sa.Boolean(), server_default=sa.true(), nullable=False))
    op.create_table(
        "self_ratings",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("created_at", _MOMENT, nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("rating", sa.SmallInteger(), nullable=True),
        sa.CheckConstraint("rating BETWEEN 0 AND 10", name="self_ratings_rating_check"),
        _of_patient("self_ratings"),
        sa.PrimaryKeyConstraint("id", name="self_ratings_pkey"),
    )
    op.create_index("self_ratings_patient_id_idx", "self_ratings", ["patient_id"])
    op.create_index("self_ratings_patient_id_created_at_idx", "self_ratings", ["patient_id", "created_at"])
    op.create_table(
        "check_in_schedules",
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("look_at", _MOMENT, nullable=False),
        sa.Column("timezone", sa.Text(), nullable=False),
        sa.Column("chosen_from", sa.Date(), nullable=True),
        sa.Column("ahead_from", sa.Date(), nullable=True),
        _of_patient("check_in_schedules"),
        sa.PrimaryKeyConstraint("patient_id", name="check_in_schedules_pkey"),
    )
