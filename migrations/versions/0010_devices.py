"""Charted readings, how each device is doing, and links to Open Wearables."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_MOMENT = sa.DateTime(timezone=True)


def _of_device(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["device_id"], ["devices.id"], f"{table}_device_id_fkey", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "reading_slots",
        sa.Column("device_id", sa.Uuid(), nullable=False),
        sa.Column("start", _MOMENT, nullable=False),
        sa.Column("updated_at", _MOMENT, nullable=False),
        sa.Column("heart_rate", sa.Double(), nullable=True),
        sa.Column("steps", sa.Double(), nullable=False),
        sa.Column("heart_readings", sa.Integer(), nullable=False),
        sa.Column("minutes_asleep", sa.Integer(), nullable=False),
        _of_device("reading_slots"),
        sa.PrimaryKeyConstraint("device_id", "start", name="reading_slots_pkey"),
    )
    op.create_table(
        "device_reports",
        sa.Column("device_id", sa.Uuid(), nullable=False),
        sa.Column("received_at", _MOMENT, nullable=True),
        sa.Column("last_sample", _MOMENT, nullable=True),
        sa.Column("heart_rate", sa.Integer(), nullable=True),
        sa.Column("lag_seconds", sa.Double(), nullable=True),
        sa.Column("lag_since", _MOMENT, nullable=True),
        sa.Column("lag_until", _MOMENT, nullable=True),
        sa.Column("warning", sa.Text(), nullable=True),
        sa.Column("fault", sa.Text(), nullable=True),
        sa.Column("fault_at", _MOMENT, nullable=True),
        _of_device("device_reports"),
        sa.PrimaryKeyConstraint("device_id", name="device_reports_pkey"),
    )
    op.create_table(
        "open_wearables_users",
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], "open_wearables_users_patient_id_fkey", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("patient_id", name="open_wearables_users_pkey"),
        sa.UniqueConstraint("user_id", name="open_wearables_users_user_id_key"),
    )
