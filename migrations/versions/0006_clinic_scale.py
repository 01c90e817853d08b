"""The order in which samples are scored, their retention, replies' leases, and who is slipping."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.add_column("inbox", sa.Column("ranked_at", moment, server_default=sa.func.now(), nullable=False))
    waiting = sa.text("lane = 1 AND set_aside_at IS NULL")
    op.create_index("inbox_samples_in_line", "inbox", ["ranked_at"], postgresql_where=waiting)

    op.create_index("sample_chunks_device_id_last_idx", "sample_chunks", ["device_id", "last"])
    op.drop_index("sample_chunks_device_id_first_idx", "sample_chunks")
    # Chunks are compressed already, and one from a live upload fits in its row.
    op.execute("ALTER TABLE sample_chunks ALTER data SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160)")
    op.add_column("scores", sa.Column("sealed", sa.Boolean(), server_default=sa.false(), nullable=False))

    op.add_column("messages", sa.Column("reply_lease_until", moment, nullable=True))

    op.create_index("scores_usable", "scores", ["patient_id", "start"], postgresql_where=sa.text("status = 'ok'"))
    op.create_index("decisions_at_idx", "decisions", ["at"])
    op.create_index("alerts_resolved_at_idx", "alerts", ["resolved_at"])
    op.create_table(
        "lately_slipping",
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], "lately_slipping_patient_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("patient_id", name="lately_slipping_pkey"),
    )

    # Each turn prunes its own checkpoints.
    op.execute("DELETE FROM procrastinate_jobs WHERE task_name = 'prune_checkpoints' AND status = 'todo'")
