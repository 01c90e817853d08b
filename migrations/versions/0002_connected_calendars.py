"""Outside calendars, the local copy of all calendars, standing approvals, and the record of each write attempt."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "calendar_settings",
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("preferences", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=False),
        sa.Column("feed_digest", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("calendar_settings_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("patient_id", name=op.f("calendar_settings_pkey")),
        sa.UniqueConstraint("feed_digest", name=op.f("calendar_settings_feed_digest_key")),
    )
    op.create_table(
        "connections",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.String(length=32), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("status", sa.String(length=32), nullable=False),
        sa.Column("credentials", sa.LargeBinary(), nullable=True),
        sa.Column("refreshed_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("refresh_due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("reading_digest", sa.Text(), nullable=True),
        sa.Column("skipped", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.Column("untold", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("connections_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("connections_pkey")),
        sa.UniqueConstraint("patient_id", "kind", "account", name=op.f("connections_patient_id_kind_account_key")),
    )
    op.create_index(op.f("connections_patient_id_idx"), "connections", ["patient_id"], unique=False)
    op.create_table(
        "sign_ins",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("state_digest", sa.LargeBinary(), nullable=False),
        sa.Column("verifier", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("sign_ins_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("sign_ins_pkey")),
        sa.UniqueConstraint("state_digest", name=op.f("sign_ins_state_digest_key")),
    )
    op.create_index(op.f("sign_ins_patient_id_idx"), "sign_ins", ["patient_id"], unique=False)
    op.create_table(
        "listed_occurrences",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("entry_id", sa.Uuid(), nullable=True),
        sa.Column("connection_id", sa.Uuid(), nullable=True),
        sa.Column("ref", sa.Text(), nullable=False),
        sa.Column("uid", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("start", sa.DateTime(timezone=True), nullable=False),
        sa.Column("end", sa.DateTime(timezone=True), nullable=False),
        sa.Column("all_day", sa.Boolean(), nullable=False),
        sa.Column("busy", sa.Boolean(), nullable=False),
        sa.Column("recurring", sa.Boolean(), nullable=False),
        sa.Column("task", sa.Boolean(), nullable=False),
        sa.Column("guests", sa.ARRAY(sa.Text(), as_tuple=True), nullable=False),
        sa.Column("organiser", sa.Text(), nullable=True),
        sa.Column("locked", sa.Boolean(), nullable=False),
        sa.Column("revision", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["connection_id"],
            ["connections.id"],
            name=op.f("listed_occurrences_connection_id_fkey"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["entry_id"], ["calendar_entries.id"], name=op.f("listed_occurrences_entry_id_fkey"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("listed_occurrences_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("listed_occurrences_pkey")),
    )
    op.create_index(op.f("listed_occurrences_connection_id_idx"), "listed_occurrences", ["connection_id"], unique=False)
    op.create_index(op.f("listed_occurrences_entry_id_idx"), "listed_occurrences", ["entry_id"], unique=False)
    op.create_index(
        op.f("listed_occurrences_patient_id_start_idx"), "listed_occurrences", ["patient_id", "start"], unique=False
    )
    op.create_table(
        "standing_approvals",
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.String(length=32), nullable=False),
        sa.Column("clinician_id", sa.Uuid(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["patient_id", "clinician_id"],
            ["assignments.patient_id", "assignments.clinician_id"],
            name=op.f("standing_approvals_patient_id_fkey"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("patient_id", "kind", "clinician_id", name=op.f("standing_approvals_pkey")),
    )
    op.add_column("calendar_entries", sa.Column("imported_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("calendar_entries", sa.Column("owner", sa.Text(), nullable=True))
    op.add_column("calendar_entries", sa.Column("listed_from", sa.DateTime(timezone=True), nullable=True))
    op.add_column("calendar_entries", sa.Column("listed_until", sa.DateTime(timezone=True), nullable=True))
    op.add_column(
        "proposals", sa.Column("request", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=True)
    )
    op.add_column(
        "proposals", sa.Column("context", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=True)
    )
    op.add_column("proposals", sa.Column("standing_approver_id", sa.Uuid(), nullable=True))
    op.add_column("proposals", sa.Column("objection", sa.Text(), nullable=True))
    op.add_column("proposals", sa.Column("connection_id", sa.Uuid(), nullable=True))
    op.add_column("proposals", sa.Column("ref", sa.Text(), nullable=True))
    op.add_column("proposals", sa.Column("revision", sa.Text(), nullable=True))
    op.add_column("proposals", sa.Column("undoing", sa.Boolean(), nullable=True))
    op.add_column("proposals", sa.Column("write_due_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("proposals", sa.Column("tries", sa.Integer(), nullable=True))
    op.add_column("proposals", sa.Column("sent_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("proposals", sa.Column("sent_tag", sa.Text(), nullable=True))
    op.create_index(op.f("proposals_connection_id_idx"), "proposals", ["connection_id"], unique=False)
    op.create_index(
        "proposals_write_due",
        "proposals",
        ["write_due_at"],
        unique=False,
        postgresql_where=sa.text("write_due_at IS NOT NULL"),
    )
    op.create_foreign_key(
        op.f("proposals_connection_id_fkey"), "proposals", "connections", ["connection_id"], ["id"], ondelete="CASCADE"
    )
    # Entries are left unlisted: they are read from their text until a worker has listed them.
    op.execute("UPDATE calendar_entries SET imported_at = created_at WHERE imported_digest IS NOT NULL")
    op.execute(
        """
        UPDATE proposals SET
            request = jsonb_build_object(
                'kind', CASE action ->> 'kind' WHEN 'add_break' THEN 'break' ELSE 'move' END,
                'event_id', action -> 'event_id'
            ),
            context = jsonb_build_object('calendar', 'your SmartStress calendar'),
            ref = coalesce(action ->> 'event_id', written ->> 'entry_id'),
            write_due_at = CASE status WHEN 'executing' THEN created_at END,
            undoing = false,
            tries = 0
        """
    )
    for column in ("request", "context", "undoing", "tries"):
        op.alter_column("proposals", column, nullable=False)
    op.drop_column("proposals", "written")
