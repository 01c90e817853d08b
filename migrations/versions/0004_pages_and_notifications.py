"""Sign-in, contact details, notifications, questionnaires, who saw each alert, and the audit chain."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_FILL_IN_ALERTS = """
UPDATE alerts SET
    (seen_at, seen_by) = (
        SELECT at, actor_id FROM audit
        WHERE patient_id = alerts.patient_id AND details ->> 'alert_id' = alerts.id::text AND actor_role = 'clinician'
        ORDER BY number LIMIT 1
    ),
    (resolved_at, resolved_by) = (
        SELECT at, actor_id FROM audit
        WHERE patient_id = alerts.patient_id AND details ->> 'alert_id' = alerts.id::text AND action = 'alert.resolved'
        ORDER BY number LIMIT 1
    )
"""
_CHAIN_THE_TRAILS = r"""
WITH RECURSIVE chain (patient_id, number, digest) AS (
    SELECT id, 0, uuid_send(id) FROM patients
    UNION ALL
    SELECT chain.patient_id, entry.number, sha256(chain.digest || convert_to(concat_ws(
        E'\n', (extract(epoch FROM at) * 1000000)::bigint, actor_role, coalesce(actor_id::text, ''), action,
        details::text
    ), 'UTF8'))
    FROM chain, LATERAL (
        SELECT * FROM audit WHERE patient_id = chain.patient_id AND number > chain.number ORDER BY number LIMIT 1
    ) AS entry
), chained AS (
    UPDATE audit SET digest = chain.digest FROM chain
    WHERE (audit.patient_id, audit.number) = (chain.patient_id, chain.number)
)
INSERT INTO audit_heads (patient_id, number, digest)
SELECT DISTINCT ON (patient_id) * FROM chain WHERE number > 0 ORDER BY patient_id, number DESC
"""


def upgrade() -> None:
    op.create_table(
        "audit_heads",
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("audit_heads_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("patient_id", name=op.f("audit_heads_pkey")),
    )
    op.create_table(
        "notification_addresses",
        sa.Column("subject_id", sa.Uuid(), nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=True),
        sa.Column("sealed", sa.LargeBinary(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("base_url", sa.Text(), nullable=False),
        sa.Column("delivered_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("notification_addresses_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("subject_id", name=op.f("notification_addresses_pkey")),
    )
    op.create_index(op.f("notification_addresses_digest_idx"), "notification_addresses", ["digest"], unique=False)
    op.create_index(
        op.f("notification_addresses_patient_id_idx"), "notification_addresses", ["patient_id"], unique=False
    )
    op.create_table(
        "notifications",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=True),
        sa.Column("recipient_id", sa.Uuid(), nullable=True),
        sa.Column("kind", sa.String(length=32), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("outcome", sa.String(length=32), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("notifications_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("notifications_pkey")),
        sa.UniqueConstraint(
            "about",
            "kind",
            "recipient_id",
            name=op.f("notifications_about_kind_recipient_id_key"),
            postgresql_nulls_not_distinct=True,
        ),
    )
    op.create_index(
        "notifications_due", "notifications", ["due_at"], unique=False, postgresql_where=sa.text("outcome IS NULL")
    )
    op.create_index(op.f("notifications_patient_id_idx"), "notifications", ["patient_id"], unique=False)
    op.create_table(
        "questionnaires",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("instrument", sa.String(length=32), nullable=False),
        sa.Column("assigned_by", sa.Uuid(), nullable=False),
        sa.Column("answers", sa.ARRAY(sa.SmallInteger()), nullable=False),
        sa.Column("completed_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("questionnaires_patient_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("questionnaires_pkey")),
    )
    op.create_index(op.f("questionnaires_patient_id_idx"), "questionnaires", ["patient_id"], unique=False)
    op.create_table(
        "browser_sessions",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("token_id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["token_id"], ["tokens.id"], name=op.f("browser_sessions_token_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("browser_sessions_pkey")),
        sa.UniqueConstraint("digest", name=op.f("browser_sessions_digest_key")),
    )
    op.create_index(op.f("browser_sessions_token_id_idx"), "browser_sessions", ["token_id"], unique=False)
    op.create_table(
        "sign_in_links",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("used_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("token_id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["token_id"], ["tokens.id"], name=op.f("sign_in_links_token_id_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("sign_in_links_pkey")),
        sa.UniqueConstraint("digest", name=op.f("sign_in_links_digest_key")),
    )
    op.create_index(op.f("sign_in_links_token_id_idx"), "sign_in_links", ["token_id"], unique=False)
    op.add_column("alerts", sa.Column("seen_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("alerts", sa.Column("seen_by", sa.Uuid(), nullable=True))
    op.add_column("alerts", sa.Column("resolved_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("alerts", sa.Column("resolved_by", sa.Uuid(), nullable=True))
    op.add_column("alerts", sa.Column("escalated_at", sa.DateTime(timezone=True), nullable=True))
    op.create_index(
        "alerts_unresolved", "alerts", ["patient_id"], unique=False, postgresql_where=sa.text("status <> 'resolved'")
    )
    op.add_column("audit", sa.Column("digest", sa.LargeBinary(), nullable=True))
    op.create_index(
        "audit_reads", "audit", ["actor_id", "at"], unique=False, postgresql_where=sa.text("action = 'record.read'")
    )
    op.add_column("patients", sa.Column("phone", sa.Text(), nullable=True))
    op.add_column("patients", sa.Column("emergency_name", sa.Text(), nullable=True))
    op.add_column("patients", sa.Column("emergency_phone", sa.Text(), nullable=True))
    op.add_column("patients", sa.Column("welcomed_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("tokens", sa.Column("link_requested_at", sa.DateTime(timezone=True), nullable=True))
    op.execute(_FILL_IN_ALERTS)
    op.execute(_CHAIN_THE_TRAILS)
