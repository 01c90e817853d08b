"""Spoken messages, where a reply was cut off, and consent to a speech provider."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("messages", sa.Column("spoken", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("messages", sa.Column("may_approve", sa.Boolean(), server_default=sa.true(), nullable=False))
    op.add_column("messages", sa.Column("cut_off_at", sa.Integer(), nullable=True))
    op.add_column("patients", sa.Column("hosted_voice_consent", sa.Text(), nullable=True))
