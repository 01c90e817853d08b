"""Memory, safety plans, consent to a language model, and how each message was answered."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("summary", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=False),
        sa.Column("safety_plan", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=False),
        sa.Column("disclosed_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("risk_asked_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("risk_message_id", sa.Uuid(), nullable=True),
        sa.Column("follow_up", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=True),
        sa.Column("follow_up_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("conversations_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("patient_id", name=op.f("conversations_pkey")),
    )
    op.create_table(
        "memories",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.String(length=32), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("mentions", sa.Integer(), nullable=False),
        sa.Column("edited", sa.Boolean(), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("memories_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("memories_pkey")),
        sa.UniqueConstraint("patient_id", "key", name=op.f("memories_patient_id_key_key")),
    )
    op.create_index(op.f("memories_patient_id_idx"), "memories", ["patient_id"], unique=False)
    op.add_column(
        "messages", sa.Column("chart", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=True)
    )
    op.add_column(
        "messages", sa.Column("steps", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=True)
    )
    op.add_column("messages", sa.Column("reply_status", sa.String(length=32), nullable=True))
    op.add_column("messages", sa.Column("has_image", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("messages", sa.Column("image", sa.Text(), nullable=True))
    op.create_index(
        "messages_being_answered",
        "messages",
        ["id"],
        unique=False,
        postgresql_where=sa.text("reply_status IS NOT NULL"),
    )
    op.create_index(
        "messages_words",
        "messages",
        [sa.literal_column("to_tsvector('english'::regconfig, text)")],
        unique=False,
        postgresql_using="gin",
    )
    op.add_column("patients", sa.Column("language_model_consent", sa.Text(), nullable=True))
