"""Samples are partitioned by day of arrival. Older scores are packed into blocks, which are partitioned by month."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_BLOCK = 30 * 60 * 10**6
_RECENT = 7 * _BLOCK


def upgrade() -> None:
    op.execute("SET LOCAL timezone = 'UTC'")
    _partition_samples()
    _add_blocks()
    _pack_scores()


def _partition_samples() -> None:
    """The old table becomes the first partition, so that no sample is copied."""
    after_the_last = "SELECT coalesce(max(received_at)::date + 1, current_date) FROM sample_chunks"
    boundary = op.get_bind().scalar(sa.text(after_the_last))
    op.execute(f"""
        ALTER TABLE sample_chunks RENAME TO sample_chunks_earlier;
        ALTER TABLE sample_chunks_earlier DROP CONSTRAINT sample_chunks_pkey;
        ALTER INDEX sample_chunks_device_id_last_idx RENAME TO sample_chunks_earlier_device_id_last_idx;
        CREATE TABLE sample_chunks (
            LIKE sample_chunks_earlier INCLUDING STORAGE,
            CONSTRAINT sample_chunks_pkey PRIMARY KEY (device_id, channel, first, received_at),
            CONSTRAINT sample_chunks_device_id_fkey FOREIGN KEY (device_id) REFERENCES devices ON DELETE CASCADE
        ) PARTITION BY RANGE (received_at);
        CREATE INDEX sample_chunks_device_id_last_idx ON sample_chunks (device_id, last);
        ALTER TABLE sample_chunks ATTACH PARTITION sample_chunks_earlier FOR VALUES FROM (MINVALUE) TO ('{boundary}');
        CREATE TABLE sample_chunks_default PARTITION OF sample_chunks DEFAULT WITH (toast_tuple_target = 8160);
    """)


def _add_blocks() -> None:
    month = "date_trunc('month', now())"
    micros = "(extract(epoch FROM {}) * 1000000)::bigint"
    edges = f"SELECT {month}, {micros.format(month)}, {micros.format(f'{month} + make_interval(months => 1)')}"
    first_day, begins, ends = op.get_bind().execute(sa.text(edges)).one()
    op.execute(f"""
        CREATE TABLE score_blocks (
            device_id uuid NOT NULL CONSTRAINT score_blocks_device_id_fkey REFERENCES devices ON DELETE CASCADE,
            start bigint NOT NULL,
            patient_id uuid NOT NULL CONSTRAINT score_blocks_patient_id_fkey REFERENCES patients ON DELETE CASCADE,
            first_usable bigint,
            last_usable bigint,
            starts bigint[] NOT NULL,
            statuses text[] NOT NULL,
            probabilities float8[] NOT NULL,
            reasons text[] NOT NULL,
            arousals text[] NOT NULL,
            model_versions text[] NOT NULL,
            sample_counts integer[] NOT NULL,
            CONSTRAINT score_blocks_pkey PRIMARY KEY (device_id, start)
        ) PARTITION BY RANGE (start);
        CREATE INDEX score_blocks_patient_id_start_idx ON score_blocks (patient_id, start);
        CREATE TABLE score_blocks_earlier PARTITION OF score_blocks FOR VALUES FROM (MINVALUE) TO ({begins});
        CREATE TABLE score_blocks_{first_day:%Y%m%d} PARTITION OF score_blocks FOR VALUES FROM ({begins}) TO ({ends});
        CREATE TABLE score_blocks_default PARTITION OF score_blocks DEFAULT;
    """)


def _pack_scores() -> None:
    """Emptying the table, and putting its last hours back, returns its space at once."""
    op.execute(f"""
        CREATE TEMPORARY TABLE counted ON COMMIT DROP AS
        SELECT device_id, (max(start) - {_RECENT}) / {_BLOCK} * {_BLOCK} AS recent_from FROM scores GROUP BY device_id;
        CREATE TEMPORARY TABLE recent ON COMMIT DROP AS
        SELECT device_id, start, patient_id, status, probability, reason, measures, arousal, model_version,
            CASE WHEN sealed THEN 2147483647 END AS sample_count
        FROM scores JOIN counted USING (device_id) WHERE start >= recent_from;
        INSERT INTO score_blocks
        SELECT device_id, start / {_BLOCK} * {_BLOCK}, patient_id,
            min(start) FILTER (WHERE status = 'ok'), max(start) FILTER (WHERE status = 'ok'),
            array_agg(start), array_agg(status), array_agg(probability), array_agg(reason), array_agg(arousal),
            array_agg(model_version), array_agg(CASE WHEN sealed THEN 2147483647 END)
        FROM scores JOIN counted USING (device_id) WHERE start < recent_from GROUP BY 1, 2, 3;
        TRUNCATE scores;
        ALTER TABLE scores DROP sealed, ADD sample_count integer;
        INSERT INTO scores (
            device_id, start, patient_id, status, probability, reason, measures, arousal, model_version, sample_count
        ) SELECT * FROM recent;
    """)
