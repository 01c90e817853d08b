"""Long baselines, each score's threshold and sensors, and a threshold that fades back."""

import math
import struct

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "long_baselines",
        sa.Column("device_id", sa.Uuid(), nullable=False),
        sa.Column("block", sa.BigInteger(), nullable=False),
        sa.Column("first_window", sa.BigInteger(), nullable=False),
        sa.Column("windows", sa.Integer(), nullable=False),
        sa.Column("summary", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["device_id"], ["devices.id"], "long_baselines_device_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("device_id", "block", name="long_baselines_pkey"),
    )
    op.add_column("scores", sa.Column("informed", sa.SmallInteger(), nullable=True))
    op.add_column("scores", sa.Column("threshold", sa.Double(), nullable=True))
    op.add_column("score_blocks", sa.Column("informeds", sa.ARRAY(sa.SmallInteger()), nullable=True))
    op.add_column("score_blocks", sa.Column("thresholds", sa.ARRAY(sa.Double()), nullable=True))
    op.add_column("episodes", sa.Column("basis", sa.String(32), nullable=True))
    # Two measures are new, and unknown for the windows that a baseline still needs.
    unknown = struct.pack("<2d", math.nan, math.nan).hex()
    op.execute(f"UPDATE scores SET measures = measures || decode('{unknown}', 'hex') WHERE measures IS NOT NULL")

    op.add_column("patients", sa.Column("threshold_raise_set", sa.Double(), server_default="0", nullable=False))
    op.add_column("patients", sa.Column("threshold_answered_at", sa.DateTime(timezone=True), nullable=True))
    # Each dispute added .05. That part fades from the last dispute on, and the rest was set by someone.
    op.execute(
        """
        UPDATE patients SET (threshold_raise_set, threshold_answered_at) = (
            SELECT greatest(round(threshold_raise::numeric - 0.05 * count(disputed_at), 4), 0), max(disputed_at)
            FROM episodes WHERE patient_id = patients.id
        ) WHERE threshold_raise > 0
        """
    )
