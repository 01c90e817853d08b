"""The state of danger, the messages and notes of alerts, repeated escalation, and versions of the notice."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0007"
down_revision = "0006"

_MOMENT, _WORD = sa.DateTime(timezone=True), sa.String(32)
# One with no job has been escalated already, and is due again at once.
_NEXT_ESCALATIONS = """
    UPDATE alerts SET escalate_at = coalesce((
        SELECT min(scheduled_at) FROM procrastinate_jobs
        WHERE task_name = 'escalate_alert' AND status = 'todo' AND args ->> 'target' = alerts.id::text
    ), created_at)
    WHERE kind = 'crisis' AND status = 'open'
"""
# A talk about danger was known by our last message, the question's clock and the hold.
_TALKS_UNDER_WAY = """
    WITH known AS (
        SELECT kept.patient_id, risk_asked_at, last.prompt, held.at IS NOT NULL AS held,
            greatest(last.created_at, held.at, risk_asked_at) AS touched_at,
            last.prompt ->> 'kind' AS kind, last.prompt ->> 'help' AS concern,
            jsonb_build_array(jsonb_build_object('text', worry.text, 'at', worry.created_at)) AS worrying,
            jsonb_build_array(jsonb_build_object('text', answered.text, 'at', answered.created_at)) AS answered,
            worry.id IS NOT NULL AS has_worrying, answered.id IS NOT NULL AS has_answered
        FROM conversations kept
        LEFT JOIN messages worry ON worry.id = kept.risk_message_id
        LEFT JOIN LATERAL (
            SELECT max(position) AS position FROM messages WHERE patient_id = kept.patient_id AND role = 'user'
        ) heard ON true
        -- The question about suicide stayed open until they spoke, whatever else we had said since.
        LEFT JOIN LATERAL (
            SELECT * FROM messages WHERE patient_id = kept.patient_id AND role = 'assistant'
            ORDER BY (position > heard.position AND prompt ->> 'kind' = 'risk') IS TRUE DESC, position DESC LIMIT 1
        ) last ON true
        LEFT JOIN messages answered ON answered.id = last.reply_to
        LEFT JOIN LATERAL (
            SELECT max(created_at) AS at FROM alerts
            WHERE patient_id = kept.patient_id AND kind = 'crisis' AND status <> 'resolved'
        ) held ON true
    ), talks AS (
        SELECT *, CASE
            WHEN held AND concern = 'medical' THEN 'overdose'
            WHEN held THEN 'suicide'
            WHEN kind = 'risk' OR risk_asked_at IS NOT NULL THEN 'possible_suicide'
            WHEN kind = 'crisis' THEN replace(concern, 'threat', 'possible_threat')
        END AS topic FROM known
    )
    INSERT INTO danger_states (patient_id, topic, touched_at, language, question, unanswered_since, withheld, said)
    SELECT patient_id, topic, touched_at, 'en',
        CASE
            WHEN kind = 'risk' THEN 'suicide'
            WHEN prompt = jsonb_build_object('kind', 'crisis', 'step', 1) THEN 'plan'
            WHEN prompt = jsonb_build_object('kind', 'crisis', 'help', 'threat') THEN 'danger'
        END,
        CASE WHEN topic = 'possible_suicide' AND has_worrying THEN risk_asked_at END,
        CASE
            WHEN topic = 'possible_suicide' AND has_worrying THEN jsonb_build_object('crisis', worrying)
            WHEN topic IN ('medical', 'possible_threat', 'abuse') AND has_answered
            THEN jsonb_build_object(concern, answered)
            ELSE '{}'
        END,
        CASE
            WHEN topic <> 'possible_suicide' THEN '{}'
            WHEN kind = 'risk' AND prompt -> 'repeated' IS NULL THEN jsonb_build_object('ask_suicide', 1)
            ELSE jsonb_build_object('ask_suicide', 2)
        END
    FROM talks WHERE topic IS NOT NULL
"""


def upgrade() -> None:
    _alerts()
    _danger_states()
    op.add_column("messages", sa.Column("screened_as", _WORD, nullable=True))
    op.add_column("patients", sa.Column("notice_version", sa.Integer(), nullable=True))
    op.add_column("patients", sa.Column("erased_at", _MOMENT, nullable=True))
    op.execute("UPDATE patients SET notice_version = 1 WHERE welcomed_at IS NOT NULL")

    op.add_column("notifications", sa.Column("round", sa.Integer(), server_default="0", nullable=False))
    op.alter_column("notifications", "round", server_default=None)
    op.drop_constraint("notifications_about_kind_recipient_id_key", "notifications")
    op.create_unique_constraint(
        "notifications_about_kind_recipient_id_round_key",
        "notifications",
        ["about", "kind", "recipient_id", "round"],
        postgresql_nulls_not_distinct=True,
    )


def _alerts() -> None:
    for name in ("opened_at", "sounded_at"):
        op.add_column("alerts", sa.Column(name, _MOMENT, nullable=True))
        op.execute(f"UPDATE alerts SET {name} = created_at")
        op.alter_column("alerts", name, nullable=False)
    op.add_column("alerts", sa.Column("note", sa.Text(), nullable=True))
    op.add_column("alerts", sa.Column("escalate_at", _MOMENT, nullable=True))
    op.execute(_NEXT_ESCALATIONS)
    op.create_table(
        "alert_messages",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("created_at", _MOMENT, nullable=False),
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("alert_id", sa.Uuid(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("asked", sa.Text(), nullable=True),
        sa.Column("passage", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["alert_id"], ["alerts.id"], "alert_messages_alert_id_fkey", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], "alert_messages_patient_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="alert_messages_pkey"),
    )
    op.create_index("alert_messages_alert_id_idx", "alert_messages", ["alert_id"])
    op.create_index("alert_messages_patient_id_idx", "alert_messages", ["patient_id"])
    op.execute(
        "INSERT INTO alert_messages (id, created_at, patient_id, alert_id, text)"
        " SELECT gen_random_uuid(), created_at, patient_id, id, message FROM alerts ORDER BY position"
    )


def _danger_states() -> None:
    op.create_table(
        "danger_states",
        sa.Column("patient_id", sa.Uuid(), nullable=False),
        sa.Column("topic", _WORD, nullable=True),
        sa.Column("touched_at", _MOMENT, nullable=False),
        sa.Column("language", _WORD, nullable=False),
        sa.Column("question", _WORD, nullable=True),
        sa.Column("unanswered_since", _MOMENT, nullable=True),
        sa.Column("withheld", JSONB(none_as_null=True), nullable=False),
        sa.Column("said", JSONB(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], "danger_states_patient_id_fkey", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("patient_id", name="danger_states_pkey"),
    )
    op.execute(_TALKS_UNDER_WAY)
    op.drop_column("conversations", "risk_asked_at")
    op.drop_column("conversations", "risk_message_id")
