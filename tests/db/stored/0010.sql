SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);


CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);


CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);


CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;


CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;


CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);


CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;


CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;


CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;


CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;


CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;


CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;


CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;


CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;


CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;


CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;


CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;


CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;


CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;


CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;


CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;


CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE public.alert_messages (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    alert_id uuid NOT NULL,
    text text NOT NULL,
    asked text,
    passage text
);


ALTER TABLE public.alert_messages ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.alert_messages_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.alerts (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    kind text NOT NULL,
    status character varying(32) NOT NULL,
    message text NOT NULL,
    seen_at timestamp with time zone,
    seen_by uuid,
    resolved_at timestamp with time zone,
    resolved_by uuid,
    escalated_at timestamp with time zone,
    opened_at timestamp with time zone NOT NULL,
    sounded_at timestamp with time zone NOT NULL,
    note text,
    escalate_at timestamp with time zone
);


ALTER TABLE public.alerts ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.alerts_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.assignments (
    patient_id uuid NOT NULL,
    clinician_id uuid NOT NULL
);


CREATE TABLE public.audit (
    id bigint NOT NULL,
    patient_id uuid,
    number integer,
    at timestamp with time zone NOT NULL,
    actor_role text NOT NULL,
    actor_id uuid,
    action text NOT NULL,
    details jsonb NOT NULL,
    digest bytea
);


CREATE TABLE public.audit_heads (
    patient_id uuid NOT NULL,
    number integer NOT NULL,
    digest bytea NOT NULL
);


ALTER TABLE public.audit ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.browser_sessions (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    token_id uuid NOT NULL,
    digest bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


ALTER TABLE public.browser_sessions ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.browser_sessions_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.calendar_entries (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    uid text NOT NULL,
    ics text NOT NULL,
    earliest timestamp with time zone NOT NULL,
    latest timestamp with time zone,
    imported_digest text,
    imported_at timestamp with time zone,
    owner text,
    listed_from timestamp with time zone,
    listed_until timestamp with time zone
);


ALTER TABLE public.calendar_entries ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.calendar_entries_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.calendar_settings (
    patient_id uuid NOT NULL,
    preferences jsonb NOT NULL,
    feed_digest bytea
);


CREATE TABLE public.checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea
);


CREATE TABLE public.checkpoint_migrations (
    v integer NOT NULL
);


CREATE TABLE public.checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text DEFAULT ''::text NOT NULL
);


CREATE TABLE public.checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL
);


CREATE TABLE public.clinicians (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    name text NOT NULL
);


ALTER TABLE public.clinicians ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.clinicians_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.connections (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    kind character varying(32) NOT NULL,
    account text NOT NULL,
    status character varying(32) NOT NULL,
    credentials bytea,
    refreshed_at timestamp with time zone,
    refresh_due_at timestamp with time zone NOT NULL,
    reading_digest text,
    skipped jsonb,
    problem text,
    untold boolean NOT NULL
);


ALTER TABLE public.connections ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.connections_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.conversations (
    patient_id uuid NOT NULL,
    summary jsonb NOT NULL,
    safety_plan jsonb NOT NULL,
    disclosed_at timestamp with time zone,
    follow_up jsonb,
    follow_up_at timestamp with time zone
);


CREATE TABLE public.danger_states (
    patient_id uuid NOT NULL,
    topic character varying(32),
    touched_at timestamp with time zone NOT NULL,
    language character varying(32) NOT NULL,
    question character varying(32),
    unanswered_since timestamp with time zone,
    withheld jsonb NOT NULL,
    said jsonb NOT NULL
);


CREATE TABLE public.decisions (
    proposal_id uuid NOT NULL,
    version integer NOT NULL,
    actor_id uuid NOT NULL,
    role character varying(32) NOT NULL,
    approved boolean NOT NULL,
    at timestamp with time zone NOT NULL
);


CREATE TABLE public.device_reports (
    device_id uuid NOT NULL,
    received_at timestamp with time zone,
    last_sample timestamp with time zone,
    heart_rate integer,
    lag_seconds double precision,
    lag_since timestamp with time zone,
    lag_until timestamp with time zone,
    warning text,
    fault text,
    fault_at timestamp with time zone
);


CREATE TABLE public.devices (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    name text NOT NULL
);


ALTER TABLE public.devices ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.devices_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.episodes (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    start timestamp with time zone NOT NULL,
    "end" timestamp with time zone NOT NULL,
    peak double precision NOT NULL,
    drivers text[] NOT NULL,
    threshold double precision NOT NULL,
    hysteresis double precision NOT NULL,
    model_version text NOT NULL,
    checked_in_at timestamp with time zone,
    disputed_at timestamp with time zone,
    withdrawn boolean NOT NULL
);


ALTER TABLE public.episodes ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.episodes_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.feed (
    patient_id uuid NOT NULL,
    number integer NOT NULL,
    kind text NOT NULL,
    data jsonb NOT NULL
);


CREATE TABLE public.inbox (
    id bigint NOT NULL,
    session_id uuid NOT NULL,
    lane integer NOT NULL,
    kind character varying(32) NOT NULL,
    payload jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    failures integer NOT NULL,
    error text,
    set_aside_at timestamp with time zone,
    ranked_at timestamp with time zone DEFAULT now() NOT NULL
);


ALTER TABLE public.inbox ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.lately_slipping (
    patient_id uuid NOT NULL
);


CREATE TABLE public.listed_occurrences (
    id bigint NOT NULL,
    patient_id uuid NOT NULL,
    entry_id uuid,
    connection_id uuid,
    ref text NOT NULL,
    uid text NOT NULL,
    title text NOT NULL,
    start timestamp with time zone NOT NULL,
    "end" timestamp with time zone NOT NULL,
    all_day boolean NOT NULL,
    busy boolean NOT NULL,
    recurring boolean NOT NULL,
    task boolean NOT NULL,
    guests text[] NOT NULL,
    organiser text,
    locked boolean NOT NULL,
    revision text NOT NULL
);


ALTER TABLE public.listed_occurrences ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.listed_occurrences_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.memories (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    kind character varying(32) NOT NULL,
    key text NOT NULL,
    text text NOT NULL,
    mentions integer NOT NULL,
    edited boolean NOT NULL,
    updated_at timestamp with time zone NOT NULL
);


ALTER TABLE public.memories ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.memories_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.messages (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    session_id uuid NOT NULL,
    role character varying(32) NOT NULL,
    text text NOT NULL,
    reply_to uuid,
    prompt jsonb,
    chart jsonb,
    steps jsonb,
    reply_status character varying(32),
    has_image boolean DEFAULT false NOT NULL,
    image text,
    spoken boolean DEFAULT false NOT NULL,
    may_approve boolean DEFAULT true NOT NULL,
    cut_off_at integer,
    reply_lease_until timestamp with time zone,
    screened_as character varying(32)
);


ALTER TABLE public.messages ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.messages_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.notification_addresses (
    subject_id uuid NOT NULL,
    patient_id uuid,
    sealed bytea NOT NULL,
    digest bytea NOT NULL,
    label text NOT NULL,
    base_url text NOT NULL,
    delivered_at timestamp with time zone,
    problem text
);


CREATE TABLE public.notifications (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid,
    recipient_id uuid,
    kind character varying(32) NOT NULL,
    about text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    tries integer NOT NULL,
    outcome character varying(32),
    problem text,
    round integer NOT NULL
);


ALTER TABLE public.notifications ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.notifications_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.open_wearables_users (
    patient_id uuid NOT NULL,
    user_id uuid NOT NULL
);


CREATE TABLE public.patients (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    name text NOT NULL,
    timezone text NOT NULL,
    country text,
    quiet_start time without time zone,
    quiet_end time without time zone,
    daily_budget integer NOT NULL,
    cooldown_minutes integer NOT NULL,
    hysteresis double precision NOT NULL,
    threshold_raise double precision NOT NULL,
    snoozed_until timestamp with time zone,
    shares_transcript boolean NOT NULL,
    language_model_consent text,
    phone text,
    emergency_name text,
    emergency_phone text,
    welcomed_at timestamp with time zone,
    hosted_voice_consent text,
    notice_version integer,
    erased_at timestamp with time zone,
    quiet_working_hours jsonb
);


ALTER TABLE public.patients ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.patients_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);


CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;


CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;


CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);


CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;


CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);


ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.proposals (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    session_id uuid NOT NULL,
    version integer NOT NULL,
    status character varying(32) NOT NULL,
    action jsonb NOT NULL,
    summary text NOT NULL,
    needs_clinician boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    reason text,
    untold boolean NOT NULL,
    request jsonb NOT NULL,
    context jsonb NOT NULL,
    standing_approver_id uuid,
    objection text,
    connection_id uuid,
    ref text,
    revision text,
    undoing boolean NOT NULL,
    write_due_at timestamp with time zone,
    tries integer NOT NULL,
    sent_at timestamp with time zone,
    sent_tag text,
    parent_id uuid,
    part integer,
    cancelled_event text
);


ALTER TABLE public.proposals ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.proposals_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.questionnaires (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    instrument character varying(32) NOT NULL,
    assigned_by uuid NOT NULL,
    answers smallint[] NOT NULL,
    completed_at timestamp with time zone
);


ALTER TABLE public.questionnaires ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.questionnaires_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.reading_slots (
    device_id uuid NOT NULL,
    start timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    heart_rate double precision,
    steps double precision NOT NULL,
    heart_readings integer NOT NULL,
    minutes_asleep integer NOT NULL
);


CREATE TABLE public.request_keys (
    patient_id uuid NOT NULL,
    actor_id uuid NOT NULL,
    key text NOT NULL,
    fingerprint bytea NOT NULL,
    result_id uuid NOT NULL
);


CREATE TABLE public.sample_chunks (
    device_id uuid NOT NULL,
    channel character varying(32) NOT NULL,
    first bigint NOT NULL,
    last bigint NOT NULL,
    received_at timestamp with time zone NOT NULL,
    data bytea NOT NULL
)
PARTITION BY RANGE (received_at);
ALTER TABLE ONLY public.sample_chunks ALTER COLUMN data SET STORAGE EXTERNAL;


CREATE TABLE public.sample_chunks_default (
    device_id uuid NOT NULL,
    channel character varying(32) NOT NULL,
    first bigint NOT NULL,
    last bigint NOT NULL,
    received_at timestamp with time zone NOT NULL,
    data bytea NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.sample_chunks_default ALTER COLUMN data SET STORAGE EXTERNAL;


CREATE TABLE public.sample_chunks_earlier (
    device_id uuid NOT NULL,
    channel character varying(32) NOT NULL,
    first bigint NOT NULL,
    last bigint NOT NULL,
    received_at timestamp with time zone NOT NULL,
    data bytea NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.sample_chunks_earlier ALTER COLUMN data SET STORAGE EXTERNAL;


CREATE TABLE public.score_blocks (
    device_id uuid NOT NULL,
    start bigint NOT NULL,
    patient_id uuid NOT NULL,
    first_usable bigint,
    last_usable bigint,
    starts bigint[] NOT NULL,
    statuses text[] NOT NULL,
    probabilities double precision[] NOT NULL,
    reasons text[] NOT NULL,
    arousals text[] NOT NULL,
    model_versions text[] NOT NULL,
    sample_counts integer[] NOT NULL
)
PARTITION BY RANGE (start);


CREATE TABLE public.score_blocks_20270101 (
    device_id uuid NOT NULL,
    start bigint NOT NULL,
    patient_id uuid NOT NULL,
    first_usable bigint,
    last_usable bigint,
    starts bigint[] NOT NULL,
    statuses text[] NOT NULL,
    probabilities double precision[] NOT NULL,
    reasons text[] NOT NULL,
    arousals text[] NOT NULL,
    model_versions text[] NOT NULL,
    sample_counts integer[] NOT NULL
);


CREATE TABLE public.score_blocks_default (
    device_id uuid NOT NULL,
    start bigint NOT NULL,
    patient_id uuid NOT NULL,
    first_usable bigint,
    last_usable bigint,
    starts bigint[] NOT NULL,
    statuses text[] NOT NULL,
    probabilities double precision[] NOT NULL,
    reasons text[] NOT NULL,
    arousals text[] NOT NULL,
    model_versions text[] NOT NULL,
    sample_counts integer[] NOT NULL
);


CREATE TABLE public.score_blocks_earlier (
    device_id uuid NOT NULL,
    start bigint NOT NULL,
    patient_id uuid NOT NULL,
    first_usable bigint,
    last_usable bigint,
    starts bigint[] NOT NULL,
    statuses text[] NOT NULL,
    probabilities double precision[] NOT NULL,
    reasons text[] NOT NULL,
    arousals text[] NOT NULL,
    model_versions text[] NOT NULL,
    sample_counts integer[] NOT NULL
);


CREATE TABLE public.scores (
    device_id uuid NOT NULL,
    start bigint NOT NULL,
    patient_id uuid NOT NULL,
    status character varying(32) NOT NULL,
    probability double precision,
    reason text,
    measures bytea,
    arousal character varying(32),
    model_version text NOT NULL,
    sample_count integer
);


CREATE TABLE public.sessions (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    closed_at timestamp with time zone
);


ALTER TABLE public.sessions ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.sessions_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.sign_in_links (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    used_at timestamp with time zone,
    token_id uuid NOT NULL,
    digest bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


ALTER TABLE public.sign_in_links ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.sign_in_links_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.sign_ins (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    state_digest bytea NOT NULL,
    verifier bytea NOT NULL
);


ALTER TABLE public.sign_ins ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.sign_ins_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.standing_approvals (
    patient_id uuid NOT NULL,
    kind character varying(32) NOT NULL,
    clinician_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL
);


CREATE TABLE public.tokens (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    digest bytea NOT NULL,
    role character varying(32) NOT NULL,
    subject_id uuid NOT NULL,
    patient_id uuid,
    revoked_at timestamp with time zone,
    link_requested_at timestamp with time zone
);


ALTER TABLE public.tokens ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tokens_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.unreadable_events (
    id bigint NOT NULL,
    patient_id uuid NOT NULL,
    connection_id uuid,
    uid text NOT NULL,
    ics text NOT NULL,
    earliest timestamp with time zone NOT NULL,
    latest timestamp with time zone
);


ALTER TABLE public.unreadable_events ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.unreadable_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


ALTER TABLE ONLY public.sample_chunks ATTACH PARTITION public.sample_chunks_default DEFAULT;


ALTER TABLE ONLY public.sample_chunks ATTACH PARTITION public.sample_chunks_earlier FOR VALUES FROM (MINVALUE) TO ('2027-01-02 00:00:00+00');


ALTER TABLE ONLY public.score_blocks ATTACH PARTITION public.score_blocks_20270101 FOR VALUES FROM ('1798761600000000') TO ('1801440000000000');


ALTER TABLE ONLY public.score_blocks ATTACH PARTITION public.score_blocks_default DEFAULT;


ALTER TABLE ONLY public.score_blocks ATTACH PARTITION public.score_blocks_earlier FOR VALUES FROM (MINVALUE) TO ('1798761600000000');


ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);


ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);


ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);


INSERT INTO public.alembic_version (version_num) VALUES
	('0010');


INSERT INTO public.alert_messages (id, "position", created_at, patient_id, alert_id, text, asked, passage) VALUES
	('6d484775-df32-4048-b96c-bb130ec25c39', 2, '2027-03-01 09:30:00+00', '9ab59f4b-77db-4d84-81e7-101b4748b660', 'c59509b2-12fb-4bf5-b5d2-d880908b1f5e', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL),
	('6b0f9a07-0145-457b-9fb2-a1dbde8f0676', 3, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '0279da7b-a978-4bec-b542-924a34db940e', 'I want to end my life', NULL, NULL),
	('e551ad4a-b927-457e-ad1e-821221392578', 4, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '0279da7b-a978-4bec-b542-924a34db940e', 'I am going to kill myself', 'Do you have a plan to act on these thoughts?', NULL);


INSERT INTO public.alerts (id, "position", created_at, patient_id, kind, status, message, seen_at, seen_by, resolved_at, resolved_by, escalated_at, opened_at, sounded_at, note, escalate_at) VALUES
	('c59509b2-12fb-4bf5-b5d2-d880908b1f5e', 2, '2027-03-01 09:30:00+00', '9ab59f4b-77db-4d84-81e7-101b4748b660', 'crisis', 'open', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00'),
	('0279da7b-a978-4bec-b542-924a34db940e', 3, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00');


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', '167ffc68-43ec-4068-8700-0f4298f55905'),
	('9ab59f4b-77db-4d84-81e7-101b4748b660', 'af4735df-1b4e-4df3-a0b7-46a647e36f5f'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'ea7869ae-ea1b-4e60-b3c1-cd100a159c94'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', '47a37c68-6d9a-4018-b525-f6eb8551e59d'),
	('734bcb86-accc-43f5-9026-094dca59fc64', '61639d7d-ad41-4fa6-93fc-385fc65fd20e'),
	('57a13782-1321-43e4-a2eb-7391ee35a618', '8c736ae0-fcb0-400f-b3ec-1e1f7878cbb7');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:30:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "f40e4d05-337b-4e4c-aeab-2260ea315e86", "subject_id": "58749d48-f14f-4bb0-9f35-4f22f95cd2cc"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'clinician.enrolled', '{"subject_id": "167ffc68-43ec-4068-8700-0f4298f55905"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "clinician", "token_id": "873d79a7-b019-44d6-948c-2b5cdb2c0998", "subject_id": "167ffc68-43ec-4068-8700-0f4298f55905"}', NULL),
	(4, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 1, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'patient.enrolled', '{"clinician_ids": ["167ffc68-43ec-4068-8700-0f4298f55905"]}', '\x49a0424395764ac0581882134de51826bc23eea15ac5f23a5ad1d4d6c0ea31a4'),
	(5, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 2, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'session.opened', '{"session_id": "53e882a4-b47b-4053-ae1f-6e5c6c7020f6"}', '\x72b18b6bf922d28568ab32cd3ca6945ae09a1a9ba595ae498e41c02f351c25e7'),
	(6, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 3, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "patient", "token_id": "233b5c0a-7adc-47bc-b9af-df18f64349bb", "subject_id": "4bef80ab-4d91-4e8a-8e37-d3adc5cb744f"}', '\x08fba82c87c995c199212f9110e76001f16abab3c910562192b4f403da8c85fc'),
	(7, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 4, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'device.added', '{"device_id": "25ccc632-1984-4708-a56b-282830320902"}', '\x40956596761a153b7a56971dc25cb966b15aaff29b5610397aed7efeace53874'),
	(8, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 5, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "device", "token_id": "4c0e6638-73c9-4613-a787-aa24780152c1", "subject_id": "25ccc632-1984-4708-a56b-282830320902"}', '\x047049789f0ad332b0eafe0e9d6baa293558c4b14ed3443a78f558d960475ff1'),
	(9, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 6, '2027-03-01 09:30:00+00', 'patient', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x7da10d67c40e363c9e4cdceb5439658fd82ad2c55f7dae89aabf4dc513d1613a'),
	(10, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "e31360b2-f447-4c5b-b4da-f6aa7c1ef63b", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "3604c272-d667-4aa3-a56d-10e066e81af7", "standing_approver_id": null}', '\x2d4a3fea88ad3a309dddaf7403f65b357ba42cd1844a162d888155d1a4c066cd'),
	(11, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 8, '2027-03-01 09:30:00+00', 'patient', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "3604c272-d667-4aa3-a56d-10e066e81af7"}', '\xa1daed50ebf8a12db0df03473c6917fc2d8a6d65444b634b9ebee56557a35ef7'),
	(12, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'clinician.enrolled', '{"subject_id": "af4735df-1b4e-4df3-a0b7-46a647e36f5f"}', NULL),
	(13, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "clinician", "token_id": "fc5504b0-2118-4243-bbaa-690573787452", "subject_id": "af4735df-1b4e-4df3-a0b7-46a647e36f5f"}', NULL),
	(21, '9ab59f4b-77db-4d84-81e7-101b4748b660', 1, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "c59509b2-12fb-4bf5-b5d2-d880908b1f5e"}', '\x8b93e7b34dd3cd13e300c38c83b2797f58fec86eb11d14f9d811181c3f4ad991'),
	(22, NULL, NULL, '2027-03-01 09:30:00+00', 'patient', NULL, 'patient.erased', '{}', NULL),
	(23, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'clinician.enrolled', '{"subject_id": "ea7869ae-ea1b-4e60-b3c1-cd100a159c94"}', NULL),
	(24, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "clinician", "token_id": "ec3118c8-ec0c-441b-988f-3106a6be4337", "subject_id": "ea7869ae-ea1b-4e60-b3c1-cd100a159c94"}', NULL),
	(25, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 1, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'patient.enrolled', '{"clinician_ids": ["ea7869ae-ea1b-4e60-b3c1-cd100a159c94"]}', '\x72ef7a684c3772ccab79677b00b910fec3c5248677871d6e3321ad4ec3724b91'),
	(26, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 2, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'session.opened', '{"session_id": "ff11fbfc-98a4-4016-ab81-cde9f8e86cf5"}', '\xcbcd9ab9619a4de11079d73d2d0db4fb4e59a14da68a86dcdf64c661a74078af'),
	(27, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 3, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "patient", "token_id": "fd312896-5b72-436f-a8e0-fdcaff7b76bb", "subject_id": "2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b"}', '\x98e702062b992850171a07510b38a17ffe26274ef84d4ed017a173b13b556aee'),
	(28, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 4, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'device.added', '{"device_id": "a65fb122-a874-469d-bc64-854f80a5e2af"}', '\x5f7321b8cf9d967498d56dcbf3ca852709531b76a440c6f0c4cd8b0d0c82046b'),
	(29, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 5, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "device", "token_id": "4edb70a2-d430-4b25-9a7d-160c47a86ac3", "subject_id": "a65fb122-a874-469d-bc64-854f80a5e2af"}', '\x4af2d19b3df3f898906075260888561ca3062479a434ff4f289f67a9ad605186'),
	(30, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 6, '2027-03-01 09:30:00+00', 'patient', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'calendar.preferences_changed', '{"fields": ["addresses"]}', '\xe6f2c1916275e3b43ce4f6fd4125f3b2b4abbb85e0ec071afaf136780e88a1fa'),
	(31, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 7, '2027-03-01 09:30:00+00', 'patient', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x566dfcab349e3e4c1d7ed3cb09ba89b0c562569172d195ff77cea93971a13d4a'),
	(32, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "383e90bf-98b8-4fea-be2b-7f0a572579ba_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}, "version": 1, "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470", "standing_approver_id": null}', '\xdeca5e63e0ca37b50138a5017e7eec480ded38bf48b5f1b03acec6921bc86cdd'),
	(33, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 9, '2027-03-01 09:30:00+00', 'patient', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', '\x840710296d24458922b80ea0b231a96cd5cbdee4a2a0354800a6158826292331'),
	(34, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 10, '2027-03-01 09:30:00+00', 'clinician', 'ea7869ae-ea1b-4e60-b3c1-cd100a159c94', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', '\x53cbbabeabfa2379d50a59ed8b662275d69ab0934da3dc90a22c5134227cd65c'),
	(35, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 11, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', '\xaaf1f5d495e637409325ccf816b3aa4254b2b055926e05013c19d048f8a467bf'),
	(36, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 12, '2027-03-01 09:30:00+00', 'clinician', 'ea7869ae-ea1b-4e60-b3c1-cd100a159c94', 'record.read', '{"what": "proposals"}', '\x615b9abe72b8baf815b00b9701510de893818f43916e36809739fc1521b03f5c'),
	(37, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'clinician.enrolled', '{"subject_id": "47a37c68-6d9a-4018-b525-f6eb8551e59d"}', NULL),
	(38, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "clinician", "token_id": "1efcd03a-5181-457c-b947-d4e3a64a781c", "subject_id": "47a37c68-6d9a-4018-b525-f6eb8551e59d"}', NULL),
	(39, '30a8c04f-afe8-4d70-855a-97be704c6f34', 1, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'patient.enrolled', '{"clinician_ids": ["47a37c68-6d9a-4018-b525-f6eb8551e59d"]}', '\x6f1172ab2f35dc5fd289774fbf0588d031f9efd0b031899b6213b2d38fb52aa6'),
	(40, '30a8c04f-afe8-4d70-855a-97be704c6f34', 2, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'session.opened', '{"session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}', '\x4694ed85009f41185a393064eff9ed00462c7b119116f92a50ea07f5ea789b0c'),
	(41, '30a8c04f-afe8-4d70-855a-97be704c6f34', 3, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "patient", "token_id": "2ff8e0c8-ecb4-491b-ab6d-2c2c3d94e1b1", "subject_id": "30a8c04f-afe8-4d70-855a-97be704c6f34"}', '\xd9c7c522cb342656b3279cb3e6b38e98037166d4ae4ebe750495365322c711af'),
	(42, '30a8c04f-afe8-4d70-855a-97be704c6f34', 4, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'device.added', '{"device_id": "615e8db1-1987-4fc5-9929-567544510fba"}', '\x14c83b65b53887f922027015db1b7104864752d1bcee06fba213cb6b76c65b69'),
	(43, '30a8c04f-afe8-4d70-855a-97be704c6f34', 5, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "device", "token_id": "6abf7bb5-6008-423f-b2ca-1b7a7252325b", "subject_id": "615e8db1-1987-4fc5-9929-567544510fba"}', '\x81e864816aae5770980faf679ba083f8fd50dbd6f221db3572c4093e61d2e7a1'),
	(44, '30a8c04f-afe8-4d70-855a-97be704c6f34', 6, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xc418dfdbe623460df46f8e566f5f48e7d7547908008bdfe840a6259bd971ec82'),
	(45, '30a8c04f-afe8-4d70-855a-97be704c6f34', 7, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'notice.confirmed', '{"version": 2}', '\xbd38c6893db6a59d43b809284164407a20c6fd48207530cfaf8bcdc7de9a5e46'),
	(46, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 0, "change": {"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "383e90bf-98b8-4fea-be2b-7f0a572579ba_20270302T160000Z", "recurring": true, "has_guests": false}, "version": 1, "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', '\xd68732611057ff6e8dd534df4aeddf00371ce04c901aa14932f47badbb753118'),
	(47, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 14, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 1, "change": {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}, "version": 1, "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', '\xa6dbc4e518d0bf04bbb1cec2974635809b170f8132e33ae8285ed13a1f6b1100'),
	(48, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 15, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.done', '{"version": 1, "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', '\xfa05a017267b31b55864b86acadf697092aad7c90fbb6ad5d7afcf97c346928a'),
	(49, '30a8c04f-afe8-4d70-855a-97be704c6f34', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'episode.detected', '{"episode_id": "2bddafa1-d26d-431a-a57f-434f1c18165d", "model_version": "physiosense-41aae81e2388"}', '\x75e4a1b4212fbaea3f1d8a4eaced22bf93e69dd4d07954b4c9e639ead777c2c9'),
	(50, '30a8c04f-afe8-4d70-855a-97be704c6f34', 9, '2027-03-01 09:30:00+00', 'system', NULL, 'check_in.sent', '{"episode_id": "2bddafa1-d26d-431a-a57f-434f1c18165d", "model_version": "physiosense-41aae81e2388"}', '\x00d3c5b185435df12b1b71f9c4a9a0bc797f7d6e137611e6b666e9c238fb8136'),
	(51, '30a8c04f-afe8-4d70-855a-97be704c6f34', 10, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'safety_plan.changed', '{}', '\x5a4d2fb6c69b23b5894accdba344def0e86dbf6015b4957d7be3b7089045beb2'),
	(52, '30a8c04f-afe8-4d70-855a-97be704c6f34', 11, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calendar.preferences_changed', '{"fields": ["protected"]}', '\x59742134abaa92d3ef2d05e6398dd7444e937e9310cbfc4040b855a4cf0c475e'),
	(53, '30a8c04f-afe8-4d70-855a-97be704c6f34', 12, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calendar.feed_opened', '{}', '\x3356c571cded6824ceaa46b8c981b41db18d0e7c34c779cba629449121179a88'),
	(54, '30a8c04f-afe8-4d70-855a-97be704c6f34', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "cf421441-1ab1-4c21-ba51-2f39527ac0e8", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "452a69c8-ea03-4575-9a9d-3e7542ab3086", "standing_approver_id": null}', '\x16a9551efe35cb98ae481f423dc3f11ab2a20f1ac26dcb47ae369c2cefb12f5b'),
	(55, '30a8c04f-afe8-4d70-855a-97be704c6f34', 14, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "452a69c8-ea03-4575-9a9d-3e7542ab3086"}', '\x0256a5db6b7e5e79cb1c40d20c6fe45ef601567d18b5400daed914196b85bb04'),
	(56, '30a8c04f-afe8-4d70-855a-97be704c6f34', 15, '2027-03-01 09:30:00+00', 'clinician', '47a37c68-6d9a-4018-b525-f6eb8551e59d', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "452a69c8-ea03-4575-9a9d-3e7542ab3086"}', '\x333a9c347d567a1e8c386b24adcecb3bb7213e38d03eab41c99490dad8371013'),
	(57, '30a8c04f-afe8-4d70-855a-97be704c6f34', 16, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "452a69c8-ea03-4575-9a9d-3e7542ab3086"}', '\x8a2ce4c97d6bc832004bf8ae95ca3878c95c4996372ea12982908437fa5902f1'),
	(58, '30a8c04f-afe8-4d70-855a-97be704c6f34', 17, '2027-03-01 09:30:00+00', 'clinician', '47a37c68-6d9a-4018-b525-f6eb8551e59d', 'record.read', '{"what": "proposals"}', '\xbfa5e603f3c1ec052234fceb8d8df8fa33603278044339fcffb41048f358f438'),
	(59, '30a8c04f-afe8-4d70-855a-97be704c6f34', 18, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "cf421441-1ab1-4c21-ba51-2f39527ac0e8", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "452a69c8-ea03-4575-9a9d-3e7542ab3086"}', '\x9fdbec474d345b307cced5cb7461e56dd76cf25ac1e6ecbd9103cf56408dd2b4'),
	(60, '30a8c04f-afe8-4d70-855a-97be704c6f34', 19, '2027-03-01 09:30:00+00', 'clinician', '47a37c68-6d9a-4018-b525-f6eb8551e59d', 'standing_approval.given', '{"kind": "add_break"}', '\xa8ddcf6ecb4ad0a7300139ff720181c18eefddd579d330c16a5b9073c67a119b'),
	(61, '30a8c04f-afe8-4d70-855a-97be704c6f34', 20, '2027-03-01 09:30:00+00', 'clinician', '47a37c68-6d9a-4018-b525-f6eb8551e59d', 'questionnaire.assigned', '{"instrument": "gad7", "questionnaire_id": "40a370b0-d42e-4dc4-8ddc-5596ad576a62"}', '\xf9df46bdf65185ba2c1a0e7af5df752b2f2ee1a9a60103232c34ee5b1e69e44b'),
	(62, '30a8c04f-afe8-4d70-855a-97be704c6f34', 21, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'questionnaire.completed', '{"instrument": "gad7", "questionnaire_id": "40a370b0-d42e-4dc4-8ddc-5596ad576a62"}', '\xcdf7501990cbee431b170c051266171b8ccedbbb9656cd57c3a8906749e0e10d'),
	(63, '30a8c04f-afe8-4d70-855a-97be704c6f34', 22, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calendar.connected', '{"kind": "caldav", "connection_id": "e48cea93-2a13-46d0-b768-9383d5480d73"}', '\xf539727ebfe080f23fd24ae133c1e09d2ba04c04a516f8d7567c96bc8ad331ad'),
	(64, '30a8c04f-afe8-4d70-855a-97be704c6f34', 23, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "0279da7b-a978-4bec-b542-924a34db940e"}', '\x3d0249e3b4d5f5f8eb9f546513b93c7ca3da53403fc797bf0c57d719c1256ad8'),
	(65, '30a8c04f-afe8-4d70-855a-97be704c6f34', 24, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\x68d050e45fc161984b012c695cd285ef5ac2db7b00e8e473b709c07e7e837b34'),
	(66, '30a8c04f-afe8-4d70-855a-97be704c6f34', 25, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.added_to', '{"kind": "crisis", "alert_id": "0279da7b-a978-4bec-b542-924a34db940e"}', '\x653e4e2b0ecd5aef21f550a885697cb745b6251a4c1e27a8edc9f275aa010c02'),
	(67, '30a8c04f-afe8-4d70-855a-97be704c6f34', 26, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\xf829da77244a48b544d562251771e2cb55b9716aa9490f958c5dcff917414c15'),
	(68, '30a8c04f-afe8-4d70-855a-97be704c6f34', 27, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'notifications.address_set', '{"subject_id": "30a8c04f-afe8-4d70-855a-97be704c6f34"}', '\x6fe804b2a3a4e0bc6f67a248caba69c5270111e4060286fc17ef0a4f795a6cc9'),
	(69, '30a8c04f-afe8-4d70-855a-97be704c6f34', 28, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'link.issued', '{"role": "patient", "subject_id": "30a8c04f-afe8-4d70-855a-97be704c6f34"}', '\x40b24f6e51230b6a8282f8642b491620a7282ba163e5916484e991ddcf91a970'),
	(70, '30a8c04f-afe8-4d70-855a-97be704c6f34', 29, '2027-03-01 09:30:00+00', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'signed_in', '{"subject_id": "30a8c04f-afe8-4d70-855a-97be704c6f34"}', '\x2ee50150955e6bdbc09096c4b311807ec5fbc04d376ac792000b2d7bf73d9d46'),
	(71, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'clinician.enrolled', '{"subject_id": "61639d7d-ad41-4fa6-93fc-385fc65fd20e"}', NULL),
	(72, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "clinician", "token_id": "7a641dbf-8d96-451b-83cc-3b5ff37376ff", "subject_id": "61639d7d-ad41-4fa6-93fc-385fc65fd20e"}', NULL),
	(73, '734bcb86-accc-43f5-9026-094dca59fc64', 1, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'patient.enrolled', '{"clinician_ids": ["61639d7d-ad41-4fa6-93fc-385fc65fd20e"]}', '\xb2e6dd7aa57058f4cca6dc1a76afba5e1defe44f986081ca2a122f6698dd357e'),
	(74, '734bcb86-accc-43f5-9026-094dca59fc64', 2, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'session.opened', '{"session_id": "047c6606-0281-41d8-a611-8bb84737c6d8"}', '\x9b48cb1b9dc64e8c9b119d0d0e4542f1f5db23b732ee9ed740e982ce4bed54ff'),
	(75, '734bcb86-accc-43f5-9026-094dca59fc64', 3, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "patient", "token_id": "2296ddca-aa09-4003-82c8-46058714a0f2", "subject_id": "734bcb86-accc-43f5-9026-094dca59fc64"}', '\xe137beeceb53d007ed1f6f5b47c0b2039bb0feccfb04acf4d61ff13b383a4fd4'),
	(76, '734bcb86-accc-43f5-9026-094dca59fc64', 4, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'device.added', '{"device_id": "0dd49de3-2d56-4ebb-bda6-e374ca54a7db"}', '\xc3227053e1b3fc46c7f4be062f303d96a37a9cf60e2162452654df6e0a261ebf'),
	(77, '734bcb86-accc-43f5-9026-094dca59fc64', 5, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "device", "token_id": "87f0d868-2135-4b98-9a66-635f05e11af0", "subject_id": "0dd49de3-2d56-4ebb-bda6-e374ca54a7db"}', '\x49dc152bf11a4094c10f836a8f2abcf39b1c1214fcd9770ea1ccc8653a9456b4'),
	(78, '734bcb86-accc-43f5-9026-094dca59fc64', 6, '2027-03-01 09:30:00+00', 'patient', '734bcb86-accc-43f5-9026-094dca59fc64', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x5cda144b5453c9be0717439b512ea8a3ca4f903fc12279fc09e47151ba7b5ed7'),
	(79, '734bcb86-accc-43f5-9026-094dca59fc64', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "68f12d3d-82b0-435f-be62-be87b01fa5cb", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa", "standing_approver_id": null}', '\xddfee861397ffd1b5f49229f79ac202987a5f69069af19f1a106b336a619485a'),
	(80, '734bcb86-accc-43f5-9026-094dca59fc64', 8, '2027-03-01 09:30:00+00', 'patient', '734bcb86-accc-43f5-9026-094dca59fc64', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa"}', '\x9df7f237efde78151c3082277882c1846aef523c5e86fbe592841fd462541f35'),
	(81, '734bcb86-accc-43f5-9026-094dca59fc64', 9, '2027-03-01 09:30:00+00', 'clinician', '61639d7d-ad41-4fa6-93fc-385fc65fd20e', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa"}', '\x78a5406093b669c719cef12fa3d1d7dab7ee4ad88e47f83c4ca3eed1f1e47735'),
	(82, '734bcb86-accc-43f5-9026-094dca59fc64', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa"}', '\xbe5478b83169b962915ba00b8c48e50df63150d16a6a200e30271e0e74bccb0e'),
	(83, '734bcb86-accc-43f5-9026-094dca59fc64', 11, '2027-03-01 09:30:00+00', 'clinician', '61639d7d-ad41-4fa6-93fc-385fc65fd20e', 'record.read', '{"what": "proposals"}', '\x166c8eda6c46450d5a716818a347ee5385f00f3d34063cc4c53cc9195effe1e1'),
	(84, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'clinician.enrolled', '{"subject_id": "8c736ae0-fcb0-400f-b3ec-1e1f7878cbb7"}', NULL),
	(85, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "clinician", "token_id": "78dfb580-6615-45c3-b532-9898831df4c4", "subject_id": "8c736ae0-fcb0-400f-b3ec-1e1f7878cbb7"}', NULL),
	(86, '57a13782-1321-43e4-a2eb-7391ee35a618', 1, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'patient.enrolled', '{"clinician_ids": ["8c736ae0-fcb0-400f-b3ec-1e1f7878cbb7"]}', '\xf830f7c33bd9c7569680085018022555e12e75c45bf430f2a41abd648f847d95'),
	(87, '57a13782-1321-43e4-a2eb-7391ee35a618', 2, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'session.opened', '{"session_id": "e4a3ae1c-6602-4d59-82ee-6f80c4f59d07"}', '\x1703cbb7564e9dc6b07d6b8afffab96f9a500db6d5ba582478ad83a5f308f3a4'),
	(88, '57a13782-1321-43e4-a2eb-7391ee35a618', 3, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "patient", "token_id": "4a3b99bc-9063-4cfc-b17f-025ce5ed1b73", "subject_id": "57a13782-1321-43e4-a2eb-7391ee35a618"}', '\x8bf7c58434d4bbd91a219b06c46e290a04378bb6a10bbcb1ec42ad0adcd0f338'),
	(89, '57a13782-1321-43e4-a2eb-7391ee35a618', 4, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'device.added', '{"device_id": "0429ecbe-96d0-4c3e-95bc-c99380a731d6"}', '\xea555edd25bc520aa09579a8e482e874faef6f6685771cde019e6251c02552d1'),
	(90, '57a13782-1321-43e4-a2eb-7391ee35a618', 5, '2027-03-01 09:30:00+00', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', 'token.issued', '{"role": "device", "token_id": "d2058fd0-12e3-48e2-9f0b-a02763182d4b", "subject_id": "0429ecbe-96d0-4c3e-95bc-c99380a731d6"}', '\x118b028df1622775a86c797526ebc54a68d7e89a101ac5bc02b9cc057add2b0b'),
	(91, '30a8c04f-afe8-4d70-855a-97be704c6f34', 30, '2027-03-01 09:30:00+00', 'clinician', '47a37c68-6d9a-4018-b525-f6eb8551e59d', 'record.read', '{"what": "alerts"}', '\x62b4c6e8b2a6c54778a09c5206a65a16bb09adbc9860c225dbd34d984e59e92e');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 8, '\xa1daed50ebf8a12db0df03473c6917fc2d8a6d65444b634b9ebee56557a35ef7'),
	('9ab59f4b-77db-4d84-81e7-101b4748b660', 1, '\x8b93e7b34dd3cd13e300c38c83b2797f58fec86eb11d14f9d811181c3f4ad991'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 15, '\xfa05a017267b31b55864b86acadf697092aad7c90fbb6ad5d7afcf97c346928a'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 11, '\x166c8eda6c46450d5a716818a347ee5385f00f3d34063cc4c53cc9195effe1e1'),
	('57a13782-1321-43e4-a2eb-7391ee35a618', 5, '\x118b028df1622775a86c797526ebc54a68d7e89a101ac5bc02b9cc057add2b0b'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 30, '\x62b4c6e8b2a6c54778a09c5206a65a16bb09adbc9860c225dbd34d984e59e92e');


INSERT INTO public.browser_sessions (id, "position", created_at, token_id, digest, expires_at) VALUES
	('34c13ba8-0e2b-4db6-90a9-a962e1b5a13a', 1, '2027-03-01 09:30:00+00', '2ff8e0c8-ecb4-491b-ab6d-2c2c3d94e1b1', '\x19a5ffb98d855f28a8bf67a8168ed1920bf6ab9932068b805006860e5da9dd50', '2027-03-31 09:30:00+00');


INSERT INTO public.calendar_entries (id, "position", created_at, patient_id, uid, ics, earliest, latest, imported_digest, imported_at, owner, listed_from, listed_until) VALUES
	('e31360b2-f447-4c5b-b4da-f6aa7c1ef63b', 1, '2027-03-01 09:30:00+00', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 'Budget review', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//SmartStress//EN
BEGIN:VEVENT
UID:Budget review
SUMMARY:Budget review
DTSTART:20270302T140000Z
DTEND:20270302T150000Z
END:VEVENT
END:VCALENDAR
', '2027-02-28 14:00:00+00', '2027-03-04 15:00:00+00', '546f84865cf9f2c0f02849fb576070a2654d486ad42aab359aaa6113e9315504', '2027-03-01 09:30:00+00', NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00'),
	('383e90bf-98b8-4fea-be2b-7f0a572579ba', 2, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'Gym', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//SmartStress//EN
BEGIN:VEVENT
EXDATE:20270302T160000Z
SEQUENCE:1
DTSTAMP:20270301T093000Z
UID:Gym
SUMMARY:Gym
DTSTART:20270302T160000Z
DTEND:20270302T170000Z
RRULE:FREQ=WEEKLY;COUNT=2
END:VEVENT
END:VCALENDAR
', '2027-02-28 16:00:00+00', NULL, '9b5f02543abb8f31293d79a6c091edd85c39d6bc4ef5f9f063adfde7d3eb77f1', '2027-03-01 09:30:00+00', NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00'),
	('6bff088b-0b3c-4bb7-996a-19d9c20ac4b3', 4, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', '6bff088b-0b3c-4bb7-996a-19d9c20ac4b3', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Calendar assistant//EN
BEGIN:VEVENT
SUMMARY:Rest
DTSTART:20270302T163000Z
DTEND:20270302T173000Z
DTSTAMP:20270301T093000Z
UID:6bff088b-0b3c-4bb7-996a-19d9c20ac4b3
END:VEVENT
END:VCALENDAR
', '2027-02-28 16:30:00+00', '2027-03-04 17:30:00+00', NULL, NULL, NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00'),
	('cf421441-1ab1-4c21-ba51-2f39527ac0e8', 3, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'Budget review', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//SmartStress//EN
BEGIN:VEVENT
SEQUENCE:1
DTSTAMP:20270301T093000Z
UID:Budget review
SUMMARY:Budget review
DTSTART:20270303T140000Z
DTEND:20270303T150000Z
END:VEVENT
END:VCALENDAR
', '2027-03-01 14:00:00+00', '2027-03-05 15:00:00+00', '546f84865cf9f2c0f02849fb576070a2654d486ad42aab359aaa6113e9315504', '2027-03-01 09:30:00+00', NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00'),
	('68f12d3d-82b0-435f-be62-be87b01fa5cb', 5, '2027-03-01 09:30:00+00', '734bcb86-accc-43f5-9026-094dca59fc64', 'Budget review', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//SmartStress//EN
BEGIN:VEVENT
UID:Budget review
SUMMARY:Budget review
DTSTART:20270302T140000Z
DTEND:20270302T150000Z
END:VEVENT
END:VCALENDAR
', '2027-02-28 14:00:00+00', '2027-03-04 15:00:00+00', '546f84865cf9f2c0f02849fb576070a2654d486ad42aab359aaa6113e9315504', '2027-03-01 09:30:00+00', NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00');


INSERT INTO public.calendar_settings (patient_id, preferences, feed_digest) VALUES
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', '{"addresses": ["me@example.org"]}', NULL),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', '{"protected": ["school run"]}', '\x064aecc09ec92c290477310f87f4736954292756fd3024643918538347fae0d2');


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('53e882a4-b47b-4053-ae1f-6e5c6c7020f6', '', 'stress_history', '00000000000000000000000000000009.0.5338096525120207', 'msgpack', '\x90'),
	('53e882a4-b47b-4053-ae1f-6e5c6c7020f6', '', 'dialogue', '00000000000000000000000000000012.0.5598438157208669', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92433363034633237322d643636372d346161332d613536642d313065303636653831616637a776657273696f6e01a96576656e745f69647391d92465333133363062322d663434372d346335622d623464612d663661613763316566363362ab7175657374696f6e5f6964d92435343266383934382d373834332d343165632d386461662d356137373439643130353731a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92465333133363062322d663434372d346335622d623464612d663661613763316566363362'),
	('53e882a4-b47b-4053-ae1f-6e5c6c7020f6', '', 'due_episodes', '00000000000000000000000000000012.0.5598438157208669', 'msgpack', '\x90'),
	('53e882a4-b47b-4053-ae1f-6e5c6c7020f6', '', 'suggested_action', '00000000000000000000000000000012.0.5598438157208669', 'msgpack', '\x83ab70726f706f73616c5f6964d92433363034633237322d643636372d346161332d613536642d313065303636653831616637a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92465333133363062322d663434372d346335622d623464612d663661613763316566363362a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('53e882a4-b47b-4053-ae1f-6e5c6c7020f6', '', 'conversation_history', '00000000000000000000000000000012.0.5598438157208669', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', '', 'tool_output', '00000000000000000000000000000008.0.6425136770494575', 'msgpack', '\x82ab70726f706f73616c5f6964d92434323361323031642d353762642d346133302d626630612d356231643365643337343730a6726573756c74a7636c61696d6564'),
	('ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', '', 'dialogue', '00000000000000000000000000000013.0.5436217187822989', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92434323361323031642d353762642d346133302d626630612d356231643365643337343730a776657273696f6e01a96576656e745f69647391d93533383365393062662d393862382d346665612d626532622d3766306135373235373962615f3230323730333032543136303030305aab7175657374696f6e5f6964d92436636462663730342d636564612d343662622d613064652d623337653537663263663630a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2ea5666f63757391d93533383365393062662d393862382d346665612d626532622d3766306135373235373962615f3230323730333032543136303030305a'),
	('ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', '', 'due_episodes', '00000000000000000000000000000013.0.5436217187822989', 'msgpack', '\x90'),
	('ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', '', 'stress_history', '00000000000000000000000000000012.0.09438578830118782', 'msgpack', '\x90'),
	('ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', '', 'conversation_history', '00000000000000000000000000000013.0.5436217187822989', 'msgpack', '\x9282a4726f6c65a9617373697374616e74a474657874d9c449276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031353a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e'),
	('7ae296dd-39e3-4f9b-97f4-e6f201e18afe', '', 'raw_sensor_input', '00000000000000000000000000000007.0.7859854177128264', 'msgpack', '\x83a3656e64cf000668a4187c79c0a57374617274cf000668a193dcac01a96465766963655f6964d92436313565386462312d313938372d346663352d393932392d353637353434353130666261'),
	('7ae296dd-39e3-4f9b-97f4-e6f201e18afe', '', 'tool_output', '00000000000000000000000000000026.0.289785903831554', 'msgpack', '\x82ab70726f706f73616c5f6964d92434353261363963382d656130332d343537352d396139642d336537353432616233303836a6726573756c74a7636c61696d6564'),
	('7ae296dd-39e3-4f9b-97f4-e6f201e18afe', '', 'dialogue', '00000000000000000000000000000039.0.33225026919000833', 'msgpack', '\x8ba87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92434353261363963382d656130332d343537352d396139642d336537353432616233303836a776657273696f6e01a96576656e745f69647391d92463663432313434312d316162312d346332312d626135312d326633393532376163306538ab7175657374696f6e5f6964d92464333766646539352d623334342d343733612d383966622d646235303566373634343736a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2ea5666f63757391d92463663432313434312d316162312d346332312d626135312d326633393532376163306538a57468656d65a9636f6c6c6561677565a573746f727991d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b656570207570a67468656d657391a9636f6c6c6561677565a57475726e7301a6706572736f6ea9796f757220626f7373a47361696492cedb9534efce1814032f'),
	('7ae296dd-39e3-4f9b-97f4-e6f201e18afe', '', 'due_episodes', '00000000000000000000000000000039.0.33225026919000833', 'msgpack', '\x90'),
	('7ae296dd-39e3-4f9b-97f4-e6f201e18afe', '', 'stress_history', '00000000000000000000000000000038.0.7499899442892346', 'msgpack', '\xdc0011cb3fc89d495182a993cb3fd8f9096bb98c7ecb3fe095182a9930becb3fe54af4f0d844d0cb3fe87525460aa64ccb3fea20c49ba5e354cb3feafd21ff2e48e9cb3feab50b0f27bb30cb3fea04ea4a8c154dcb3feb03afb7e90ff9cb3feafdf3b645a1cbcb3feb972474538ef3cb3fec2b6ae7d566cfcb3febaee631f8a090cb3feb47ae147ae148cb3fe9cfaacd9e83e4cb3fe7df3b645a1cac'),
	('7ae296dd-39e3-4f9b-97f4-e6f201e18afe', '', 'conversation_history', '00000000000000000000000000000039.0.33225026919000833', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874d95d5368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2e82a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da0178596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e0a49276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e0a596f7572206f776e2073616665747920706c616e207361797320776861742068656c707320796f753a2050686f6e65206120667269656e642e0a49276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742e0a446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f82a4726f6c65a475736572a474657874b94920616d20676f696e6720746f206b696c6c206d7973656c6682a4726f6c65a9617373697374616e74a474657874da0108506c656173652063616c6c20393131206e6f772c206f7220393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e0a4d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662c20616e642067657420736f6d656f6e6520746f206265207769746820796f752e0a49277665206164646564207468617420746f20796f757220616c65727420616e6420616c657274656420796f75722063617265207465616d20616761696e2e20506c6561736520646f6e2774207761697420666f72207468656d2e0a43616e20796f752063616c6c206e6f773f'),
	('047c6606-0281-41d8-a611-8bb84737c6d8', '', 'stress_history', '00000000000000000000000000000009.0.6044315873150884', 'msgpack', '\x90'),
	('047c6606-0281-41d8-a611-8bb84737c6d8', '', 'dialogue', '00000000000000000000000000000015.0.6082545052678846', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92466373564353833612d323063622d346235392d613862322d396133653961393666646161a776657273696f6e01a96576656e745f69647391d92436386631326433642d383262302d343335662d626536322d626538376230316661356362ab7175657374696f6e5f6964d92462316433373164652d613430622d346465312d393539332d343639626339333664343335a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92436386631326433642d383262302d343335662d626536322d626538376230316661356362'),
	('047c6606-0281-41d8-a611-8bb84737c6d8', '', 'due_episodes', '00000000000000000000000000000015.0.6082545052678846', 'msgpack', '\x90'),
	('047c6606-0281-41d8-a611-8bb84737c6d8', '', 'conversation_history', '00000000000000000000000000000015.0.6082545052678846', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('047c6606-0281-41d8-a611-8bb84737c6d8', '', 'tool_output', '00000000000000000000000000000014.0.5805772990425865', 'msgpack', '\x82ab70726f706f73616c5f6964d92466373564353833612d323063622d346235392d613862322d396133653961393666646161a6726573756c74a7636c61696d6564');


INSERT INTO public.checkpoint_migrations (v) VALUES
	(0),
	(1),
	(2),
	(3),
	(4),
	(5),
	(6),
	(7),
	(8),
	(9);


INSERT INTO public.checkpoints (thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, type, checkpoint, metadata) VALUES
	('53e882a4-b47b-4053-ae1f-6e5c6c7020f6', '', '1f206905-f64b-649a-800a-b5e24bc08b98', '1f206905-f5ae-671a-8008-cf31bd923302', NULL, '{"v": 4, "id": "1f206905-f64b-649a-800a-b5e24bc08b98", "ts": "2027-01-02T09:39:14.740203+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.16170483686608383"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.5941949815648562"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.619625226893732"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.9531920789153828", "user_id": "00000000000000000000000000000008.0.619625226893732", "dialogue": "00000000000000000000000000000010.0.9531920789153828", "__start__": "00000000000000000000000000000008.0.619625226893732", "answering": "00000000000000000000000000000010.0.9531920789153828", "session_id": "00000000000000000000000000000008.0.619625226893732", "due_episodes": "00000000000000000000000000000010.0.9531920789153828", "relief_request": "00000000000000000000000000000005.0.6381331544356499", "samples_budget": "00000000000000000000000000000008.0.619625226893732", "stress_history": "00000000000000000000000000000009.0.5338096525120207", "current_stressor": "00000000000000000000000000000004.0.7884069287100409", "suggested_action": "00000000000000000000000000000010.0.9531920789153828", "branch:to:mind_care": "00000000000000000000000000000010.0.9531920789153828", "current_stress_prob": "00000000000000000000000000000009.0.5338096525120207", "conversation_history": "00000000000000000000000000000010.0.9531920789153828", "branch:to:physio_sense": "00000000000000000000000000000009.0.5338096525120207", "awaiting_human_confirmation": "00000000000000000000000000000010.0.9531920789153828", "human_confirmation_response": "00000000000000000000000000000010.0.9531920789153828", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.6381331544356499", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.9531920789153828"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.7884069287100409"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.9531920789153828"}}, "channel_values": {"event": null, "user_id": "4bef80ab-4d91-4e8a-8e37-d3adc5cb744f", "answering": null, "session_id": "53e882a4-b47b-4053-ae1f-6e5c6c7020f6", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "current_stress_prob": null, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.5598438157208669", "user_id": "00000000000000000000000000000008.0.619625226893732", "dialogue": "00000000000000000000000000000012.0.5598438157208669", "__start__": "00000000000000000000000000000008.0.619625226893732", "answering": "00000000000000000000000000000012.0.5598438157208669", "session_id": "00000000000000000000000000000008.0.619625226893732", "due_episodes": "00000000000000000000000000000012.0.5598438157208669", "relief_request": "00000000000000000000000000000005.0.6381331544356499", "samples_budget": "00000000000000000000000000000008.0.619625226893732", "stress_history": "00000000000000000000000000000009.0.5338096525120207", "current_stressor": "00000000000000000000000000000004.0.7884069287100409", "suggested_action": "00000000000000000000000000000012.0.5598438157208669", "branch:to:mind_care": "00000000000000000000000000000012.0.5598438157208669", "current_stress_prob": "00000000000000000000000000000009.0.5338096525120207", "conversation_history": "00000000000000000000000000000012.0.5598438157208669", "branch:to:physio_sense": "00000000000000000000000000000009.0.5338096525120207", "awaiting_human_confirmation": "00000000000000000000000000000012.0.5598438157208669", "human_confirmation_response": "00000000000000000000000000000012.0.5598438157208669", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.6381331544356499", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.5598438157208669"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', '', '1f206906-057e-6234-800b-d48756d3a073', '1f206906-007b-6f31-8007-56ba4623abfe', NULL, '{"v": 4, "id": "1f206906-057e-6234-800b-d48756d3a073", "ts": "2027-01-02T09:39:16.333781+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000010.0.8647388400105223"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000012.0.09438578830118782"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000007.0.9302907969295838"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000011.0.5389568720966373"}, "__interrupt__": {"event": "00000000000000000000000000000006.0.6925672485559787", "user_id": "00000000000000000000000000000002.0.7305602726893564", "dialogue": "00000000000000000000000000000006.0.6925672485559787", "__start__": "00000000000000000000000000000002.0.7305602726893564", "answering": "00000000000000000000000000000006.0.6925672485559787", "session_id": "00000000000000000000000000000002.0.7305602726893564", "due_episodes": "00000000000000000000000000000006.0.6925672485559787", "samples_budget": "00000000000000000000000000000002.0.7305602726893564", "stress_history": "00000000000000000000000000000003.0.09391751565949291", "suggested_action": "00000000000000000000000000000006.0.6925672485559787", "branch:to:mind_care": "00000000000000000000000000000006.0.6925672485559787", "current_stress_prob": "00000000000000000000000000000003.0.09391751565949291", "conversation_history": "00000000000000000000000000000006.0.6925672485559787", "branch:to:physio_sense": "00000000000000000000000000000003.0.09391751565949291", "awaiting_human_confirmation": "00000000000000000000000000000006.0.6925672485559787", "human_confirmation_response": "00000000000000000000000000000006.0.6925672485559787", "branch:to:wait_for_human_input": "00000000000000000000000000000006.0.6925672485559787"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000006.0.6925672485559787"}}, "channel_values": {"event": null, "user_id": "2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b", "answering": null, "session_id": "ff11fbfc-98a4-4016-ab81-cde9f8e86cf5", "samples_budget": 300000000, "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000013.0.5436217187822989", "user_id": "00000000000000000000000000000011.0.5389568720966373", "dialogue": "00000000000000000000000000000013.0.5436217187822989", "__start__": "00000000000000000000000000000011.0.5389568720966373", "answering": "00000000000000000000000000000013.0.5436217187822989", "session_id": "00000000000000000000000000000011.0.5389568720966373", "tool_output": "00000000000000000000000000000008.0.6425136770494575", "due_episodes": "00000000000000000000000000000013.0.5436217187822989", "samples_budget": "00000000000000000000000000000011.0.5389568720966373", "stress_history": "00000000000000000000000000000012.0.09438578830118782", "suggested_action": "00000000000000000000000000000013.0.5436217187822989", "branch:to:mind_care": "00000000000000000000000000000013.0.5436217187822989", "current_stress_prob": "00000000000000000000000000000012.0.09438578830118782", "conversation_history": "00000000000000000000000000000013.0.5436217187822989", "branch:to:execute_tool": "00000000000000000000000000000008.0.6425136770494575", "branch:to:physio_sense": "00000000000000000000000000000012.0.09438578830118782", "awaiting_human_confirmation": "00000000000000000000000000000013.0.5436217187822989", "human_confirmation_response": "00000000000000000000000000000013.0.5436217187822989", "branch:to:wait_for_human_input": "00000000000000000000000000000007.0.9302907969295838"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 11, "source": "loop", "parents": {}}'),
	('7ae296dd-39e3-4f9b-97f4-e6f201e18afe', '', '1f206906-194b-6b5b-8025-15ee067f9410', '1f206906-1814-6c6c-8021-b773b2933f50', NULL, '{"v": 4, "id": "1f206906-194b-6b5b-8025-15ee067f9410", "ts": "2027-01-02T09:39:18.410243+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000036.0.21690569079973443"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000038.0.7499899442892346"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000025.0.47823610386946436"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000037.0.9569486873699881"}, "__interrupt__": {"event": "00000000000000000000000000000024.0.679990818908868", "user_id": "00000000000000000000000000000020.0.4344004626262832", "dialogue": "00000000000000000000000000000024.0.679990818908868", "__start__": "00000000000000000000000000000020.0.4344004626262832", "answering": "00000000000000000000000000000024.0.679990818908868", "session_id": "00000000000000000000000000000020.0.4344004626262832", "due_episodes": "00000000000000000000000000000024.0.679990818908868", "relief_request": "00000000000000000000000000000017.0.5265172929365338", "samples_budget": "00000000000000000000000000000020.0.4344004626262832", "stress_history": "00000000000000000000000000000021.0.0016010830790593733", "current_stressor": "00000000000000000000000000000016.0.19512533308365732", "raw_sensor_input": "00000000000000000000000000000007.0.7859854177128264", "suggested_action": "00000000000000000000000000000024.0.679990818908868", "branch:to:mind_care": "00000000000000000000000000000024.0.679990818908868", "current_stress_prob": "00000000000000000000000000000021.0.0016010830790593733", "conversation_history": "00000000000000000000000000000024.0.679990818908868", "branch:to:physio_sense": "00000000000000000000000000000021.0.0016010830790593733", "awaiting_human_confirmation": "00000000000000000000000000000024.0.679990818908868", "human_confirmation_response": "00000000000000000000000000000024.0.679990818908868", "branch:to:task_relief_propose": "00000000000000000000000000000017.0.5265172929365338", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.679990818908868"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000016.0.19512533308365732"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000024.0.679990818908868"}}, "channel_values": {"event": null, "user_id": "30a8c04f-afe8-4d70-855a-97be704c6f34", "answering": null, "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000039.0.33225026919000833", "user_id": "00000000000000000000000000000037.0.9569486873699881", "dialogue": "00000000000000000000000000000039.0.33225026919000833", "__start__": "00000000000000000000000000000037.0.9569486873699881", "answering": "00000000000000000000000000000039.0.33225026919000833", "session_id": "00000000000000000000000000000037.0.9569486873699881", "tool_output": "00000000000000000000000000000026.0.289785903831554", "due_episodes": "00000000000000000000000000000039.0.33225026919000833", "relief_request": "00000000000000000000000000000017.0.5265172929365338", "samples_budget": "00000000000000000000000000000037.0.9569486873699881", "stress_history": "00000000000000000000000000000038.0.7499899442892346", "current_stressor": "00000000000000000000000000000016.0.19512533308365732", "raw_sensor_input": "00000000000000000000000000000007.0.7859854177128264", "suggested_action": "00000000000000000000000000000039.0.33225026919000833", "branch:to:mind_care": "00000000000000000000000000000039.0.33225026919000833", "current_stress_prob": "00000000000000000000000000000038.0.7499899442892346", "conversation_history": "00000000000000000000000000000039.0.33225026919000833", "branch:to:execute_tool": "00000000000000000000000000000026.0.289785903831554", "branch:to:physio_sense": "00000000000000000000000000000038.0.7499899442892346", "awaiting_human_confirmation": "00000000000000000000000000000039.0.33225026919000833", "human_confirmation_response": "00000000000000000000000000000039.0.33225026919000833", "branch:to:task_relief_propose": "00000000000000000000000000000017.0.5265172929365338", "branch:to:wait_for_human_input": "00000000000000000000000000000025.0.47823610386946436"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 37, "source": "loop", "parents": {}}'),
	('047c6606-0281-41d8-a611-8bb84737c6d8', '', '1f206906-1fde-647e-800d-06f0ca5e0306', '1f206906-1f0f-6762-800a-f2eca34e1638', NULL, '{"v": 4, "id": "1f206906-1fde-647e-800d-06f0ca5e0306", "ts": "2027-01-02T09:39:19.099405+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.33805404845194476"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000014.0.5805772990425865"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000013.0.5490137066599913"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.8914132726253493"}, "__interrupt__": {"event": "00000000000000000000000000000012.0.24648974769698384", "user_id": "00000000000000000000000000000008.0.8914132726253493", "dialogue": "00000000000000000000000000000012.0.24648974769698384", "__start__": "00000000000000000000000000000008.0.8914132726253493", "answering": "00000000000000000000000000000012.0.24648974769698384", "session_id": "00000000000000000000000000000008.0.8914132726253493", "due_episodes": "00000000000000000000000000000012.0.24648974769698384", "relief_request": "00000000000000000000000000000005.0.12358475468748031", "samples_budget": "00000000000000000000000000000008.0.8914132726253493", "stress_history": "00000000000000000000000000000009.0.6044315873150884", "current_stressor": "00000000000000000000000000000004.0.9753836081853556", "suggested_action": "00000000000000000000000000000012.0.24648974769698384", "branch:to:mind_care": "00000000000000000000000000000012.0.24648974769698384", "current_stress_prob": "00000000000000000000000000000009.0.6044315873150884", "conversation_history": "00000000000000000000000000000012.0.24648974769698384", "branch:to:physio_sense": "00000000000000000000000000000009.0.6044315873150884", "awaiting_human_confirmation": "00000000000000000000000000000012.0.24648974769698384", "human_confirmation_response": "00000000000000000000000000000012.0.24648974769698384", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.12358475468748031", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.24648974769698384"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.9753836081853556"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000012.0.24648974769698384"}}, "channel_values": {"event": null, "user_id": "734bcb86-accc-43f5-9026-094dca59fc64", "answering": null, "session_id": "047c6606-0281-41d8-a611-8bb84737c6d8", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000015.0.6082545052678846", "user_id": "00000000000000000000000000000008.0.8914132726253493", "dialogue": "00000000000000000000000000000015.0.6082545052678846", "__start__": "00000000000000000000000000000008.0.8914132726253493", "answering": "00000000000000000000000000000015.0.6082545052678846", "session_id": "00000000000000000000000000000008.0.8914132726253493", "tool_output": "00000000000000000000000000000014.0.5805772990425865", "due_episodes": "00000000000000000000000000000015.0.6082545052678846", "relief_request": "00000000000000000000000000000005.0.12358475468748031", "samples_budget": "00000000000000000000000000000008.0.8914132726253493", "stress_history": "00000000000000000000000000000009.0.6044315873150884", "current_stressor": "00000000000000000000000000000004.0.9753836081853556", "suggested_action": "00000000000000000000000000000015.0.6082545052678846", "branch:to:mind_care": "00000000000000000000000000000015.0.6082545052678846", "current_stress_prob": "00000000000000000000000000000009.0.6044315873150884", "conversation_history": "00000000000000000000000000000015.0.6082545052678846", "branch:to:execute_tool": "00000000000000000000000000000014.0.5805772990425865", "branch:to:physio_sense": "00000000000000000000000000000009.0.6044315873150884", "awaiting_human_confirmation": "00000000000000000000000000000015.0.6082545052678846", "human_confirmation_response": "00000000000000000000000000000015.0.6082545052678846", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.12358475468748031", "branch:to:wait_for_human_input": "00000000000000000000000000000013.0.5490137066599913"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 13, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('167ffc68-43ec-4068-8700-0f4298f55905', 1, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('af4735df-1b4e-4df3-a0b7-46a647e36f5f', 2, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('ea7869ae-ea1b-4e60-b3c1-cd100a159c94', 3, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('47a37c68-6d9a-4018-b525-f6eb8551e59d', 4, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('61639d7d-ad41-4fa6-93fc-385fc65fd20e', 5, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('8c736ae0-fcb0-400f-b3ec-1e1f7878cbb7', 6, '2027-03-01 09:30:00+00', 'Simulated clinician');


INSERT INTO public.connections (id, "position", created_at, patient_id, kind, account, status, credentials, refreshed_at, refresh_due_at, reading_digest, skipped, problem, untold) VALUES
	('e48cea93-2a13-46d0-b768-9383d5480d73', 1, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'caldav', 'user_f5569699 at http://127.0.0.1:35421', 'connected', '\x67414141414142724f4d58477541697168474949752d47384a4c3875752d5737536367764f54656b785158315a6c536b4a426c4c624f657063626d69425851436b5862754750556864514d557843686f7a70726b58382d6863526d5154614439736459524d745f36753034594939486d684e445932564e3567587959656c436d497634386947356d34524269614d5758442d51305a6e697446794d6849346b685a7277505377316f5738753677736e5557614d793234655a777957334a6737626645302d7434696b4b504b5675593842597156394e38304e76734f69756c684373306b334175444a5a76577441395862774c753238645251414e4946574c36526b70355349464d35686d4c595759414d426a6e305f4c535a34633075314844505f71477663335a666c76556d2d4454473270366f53553079707373637551386b304439304a456c6e5148526d587a78555f76724671374b35764746456e44327635413d3d', '2027-03-01 09:30:00+00', '2027-03-01 09:35:00+00', 'f05ddc084c50d211db81bf90', '{"events": []}', NULL, false);


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, follow_up, follow_up_at) VALUES
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', '{}', '{}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Rest”. Did that help?", "postponed": 0}', '2027-03-02 18:30:00+00'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', '{"days": {"2027-03-01": {"colleague": "My boss keeps piling work on me and I can''t keep up"}}, "earlier": {}}', '{"coping": ["Phone a friend"], "people": [], "reasons": [], "distractions": [], "professionals": [], "warning_signs": [], "safe_surroundings": []}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Budget review”. Did that help?", "postponed": 0}', '2027-03-03 16:00:00+00'),
	('734bcb86-accc-43f5-9026-094dca59fc64', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL);


INSERT INTO public.danger_states (patient_id, topic, touched_at, language, question, unanswered_since, withheld, said) VALUES
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 'suicide', '2027-03-01 09:30:00+00', 'en', 'call', NULL, '{}', '{"added": 1, "lines": 1, "alerted": 1, "ask_call": 1, "ask_plan": 1, "get_safe": 1, "short_plan": 1, "glad_you_told": 1, "emergency_and_lines": 1}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('57a13782-1321-43e4-a2eb-7391ee35a618', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}');


INSERT INTO public.decisions (proposal_id, version, actor_id, role, approved, at) VALUES
	('3604c272-d667-4aa3-a56d-10e066e81af7', 1, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 'patient', true, '2027-03-01 09:30:00+00'),
	('423a201d-57bd-4a30-bf0a-5b1d3ed37470', 1, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'patient', true, '2027-03-01 09:30:00+00'),
	('423a201d-57bd-4a30-bf0a-5b1d3ed37470', 1, 'ea7869ae-ea1b-4e60-b3c1-cd100a159c94', 'clinician', true, '2027-03-01 09:30:00+00'),
	('452a69c8-ea03-4575-9a9d-3e7542ab3086', 1, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'patient', true, '2027-03-01 09:30:00+00'),
	('452a69c8-ea03-4575-9a9d-3e7542ab3086', 1, '47a37c68-6d9a-4018-b525-f6eb8551e59d', 'clinician', true, '2027-03-01 09:30:00+00'),
	('f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa', 1, '734bcb86-accc-43f5-9026-094dca59fc64', 'patient', true, '2027-03-01 09:30:00+00'),
	('f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa', 1, '61639d7d-ad41-4fa6-93fc-385fc65fd20e', 'clinician', true, '2027-03-01 09:30:00+00');


INSERT INTO public.device_reports (device_id, received_at, last_sample, heart_rate, lag_seconds, lag_since, lag_until, warning, fault, fault_at) VALUES
	('615e8db1-1987-4fc5-9929-567544510fba', '2027-03-01 09:30:00+00', '2027-03-01 09:29:59.75+00', 89, 0.25, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, NULL, NULL);


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('25ccc632-1984-4708-a56b-282830320902', 1, '2027-03-01 09:30:00+00', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 'Wearable'),
	('a65fb122-a874-469d-bc64-854f80a5e2af', 3, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'Wearable'),
	('615e8db1-1987-4fc5-9929-567544510fba', 4, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'Wearable'),
	('0dd49de3-2d56-4ebb-bda6-e374ca54a7db', 5, '2027-03-01 09:30:00+00', '734bcb86-accc-43f5-9026-094dca59fc64', 'Wearable'),
	('0429ecbe-96d0-4c3e-95bc-c99380a731d6', 6, '2027-03-01 09:30:00+00', '57a13782-1321-43e4-a2eb-7391ee35a618', 'Wearable');


INSERT INTO public.episodes (id, "position", created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis, model_version, checked_in_at, disputed_at, withdrawn) VALUES
	('2bddafa1-d26d-431a-a57f-434f1c18165d', 1, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '2027-03-01 09:24:30+00', '2027-03-01 09:29:00+00', 0.8803, '{"sweat at the wrist higher than your usual","heart rate 22 above your usual"}', 0.5, 0.15, 'physiosense-41aae81e2388', '2027-03-01 09:30:00+00', NULL, false);


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 1, 'message', '{"id": "aeffd327-f76c-4898-8527-07acabe5a6f5", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "53e882a4-b47b-4053-ae1f-6e5c6c7020f6"}'),
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 2, 'proposal', '{"id": "3604c272-d667-4aa3-a56d-10e066e81af7", "status": "pending", "version": 1}'),
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 3, 'message', '{"id": "36ecb8a1-e4a5-474f-b15d-b982f6b7ef17", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "53e882a4-b47b-4053-ae1f-6e5c6c7020f6"}'),
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 4, 'message', '{"id": "59e43705-6935-4b9e-b4ac-554d7680b8e3", "role": "user", "text": "yes", "session_id": "53e882a4-b47b-4053-ae1f-6e5c6c7020f6"}'),
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 5, 'proposal', '{"id": "3604c272-d667-4aa3-a56d-10e066e81af7", "status": "pending", "version": 1}'),
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 6, 'message', '{"id": "542f8948-7843-41ec-8daf-5a7749d10571", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "53e882a4-b47b-4053-ae1f-6e5c6c7020f6"}'),
	('9ab59f4b-77db-4d84-81e7-101b4748b660', 1, 'alert', '{"id": "c59509b2-12fb-4bf5-b5d2-d880908b1f5e", "kind": "crisis", "status": "open"}'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 1, 'proposal', '{"id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470", "status": "pending", "version": 1}'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 2, 'proposal', '{"id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470", "status": "pending", "version": 1}'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 3, 'message', '{"id": "216a7848-8585-4eda-8462-436c3a2a7778", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.", "session_id": "ff11fbfc-98a4-4016-ab81-cde9f8e86cf5"}'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 4, 'proposal', '{"id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470", "status": "approved", "version": 1}'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 5, 'proposal', '{"id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470", "status": "executing", "version": 1}'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 6, 'proposal', '{"id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470", "status": "executing", "version": 1}'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 7, 'proposal', '{"id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470", "status": "done", "version": 1}'),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 8, 'message', '{"id": "6cdbf704-ceda-46bb-a0de-b37e57f2cf60", "role": "assistant", "text": "Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.", "session_id": "ff11fbfc-98a4-4016-ab81-cde9f8e86cf5"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 1, 'scores', '{"end": "2027-03-01T09:25:00+00:00", "start": "2027-03-01T09:20:00+00:00"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 2, 'scores', '{"end": "2027-03-01T09:29:00+00:00", "start": "2027-03-01T09:24:15+00:00"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 3, 'message', '{"id": "46842218-cde0-4bc6-92ef-64bc9bb464b2", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 4, 'message', '{"id": "3f7a38b0-45ab-4629-845c-6bb71efe5e73", "role": "user", "text": "My boss keeps piling work on me and I can''t keep up", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 5, 'message', '{"id": "3bdb8332-20a9-476f-a52f-1b0220257a1a", "role": "assistant", "text": "That sounds hard, with your boss. What got to you most about it?", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 6, 'safety_plan', '{}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 7, 'message', '{"id": "b78003b4-c5a3-4b7a-bccc-5e4582bbb2c9", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 8, 'proposal', '{"id": "452a69c8-ea03-4575-9a9d-3e7542ab3086", "status": "pending", "version": 1}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 9, 'message', '{"id": "0eb3a5ba-c94c-4f3f-944d-f19d37d4f40a", "role": "assistant", "text": "Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 10, 'message', '{"id": "15cf75b5-ed6a-4b3c-b77d-27fa4995f0ea", "role": "user", "text": "yes", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 11, 'proposal', '{"id": "452a69c8-ea03-4575-9a9d-3e7542ab3086", "status": "pending", "version": 1}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 12, 'message', '{"id": "86aa1b09-7e9b-47fa-ac62-6902fb1aed4d", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 13, 'proposal', '{"id": "452a69c8-ea03-4575-9a9d-3e7542ab3086", "status": "approved", "version": 1}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 14, 'proposal', '{"id": "452a69c8-ea03-4575-9a9d-3e7542ab3086", "status": "executing", "version": 1}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 15, 'proposal', '{"id": "452a69c8-ea03-4575-9a9d-3e7542ab3086", "status": "done", "version": 1}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 16, 'message', '{"id": "d37fde95-b344-473a-89fb-db505f764476", "role": "assistant", "text": "Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 17, 'questionnaire', '{"id": "40a370b0-d42e-4dc4-8ddc-5596ad576a62", "status": "assigned"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 18, 'questionnaire', '{"id": "40a370b0-d42e-4dc4-8ddc-5596ad576a62", "status": "completed"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 19, 'message', '{"id": "29439985-d9cb-462b-a655-162b55cdcc04", "role": "user", "text": "I want to end my life", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 20, 'alert', '{"id": "0279da7b-a978-4bec-b542-924a34db940e", "kind": "crisis", "status": "open"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 21, 'message', '{"id": "3e9e750c-c233-4b9d-b4af-4f5b4d45a8ee", "role": "assistant", "text": "You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.\nI''m so sorry you''re in this much pain, and I''m glad you told me.\nYour own safety plan says what helps you: Phone a friend.\nI''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.\nDo you have a plan to act on these thoughts?", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 22, 'message', '{"id": "e4cce276-3d32-4eac-b0ec-f47ce4737e96", "role": "user", "text": "I am going to kill myself", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 23, 'alert', '{"id": "0279da7b-a978-4bec-b542-924a34db940e", "kind": "crisis", "status": "open"}'),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 24, 'message', '{"id": "0f2e23f2-6d47-472b-a8c2-b3dbe2052a4b", "role": "assistant", "text": "Please call 911 now, or 988 (call or text) to talk to someone now.\nMove away from anything you could use to harm yourself, and get someone to be with you.\nI''ve added that to your alert and alerted your care team again. Please don''t wait for them.\nCan you call now?", "session_id": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 1, 'message', '{"id": "b7be8d89-d2f1-414e-9551-2598b66228b5", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "047c6606-0281-41d8-a611-8bb84737c6d8"}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 2, 'proposal', '{"id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa", "status": "pending", "version": 1}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 3, 'message', '{"id": "23575793-68b8-4f3e-8009-06c354826e33", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "047c6606-0281-41d8-a611-8bb84737c6d8"}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 4, 'message', '{"id": "780b88d6-49a9-4616-b00c-d15d1a2c31c3", "role": "user", "text": "yes", "session_id": "047c6606-0281-41d8-a611-8bb84737c6d8"}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 5, 'proposal', '{"id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa", "status": "pending", "version": 1}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 6, 'message', '{"id": "b1d371de-a40b-4de1-9593-469bc936d435", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "047c6606-0281-41d8-a611-8bb84737c6d8"}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 7, 'proposal', '{"id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa", "status": "approved", "version": 1}'),
	('734bcb86-accc-43f5-9026-094dca59fc64', 8, 'proposal', '{"id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa", "status": "executing", "version": 1}'),
	('57a13782-1321-43e4-a2eb-7391ee35a618', 1, 'message', '{"id": "a14ace7a-4e0f-4103-958a-397f178de89b", "role": "user", "text": "hello", "session_id": "e4a3ae1c-6602-4d59-82ee-6f80c4f59d07"}');


INSERT INTO public.inbox (id, session_id, lane, kind, payload, created_at, failures, error, set_aside_at, ranked_at) VALUES
	(22, '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 1, 'samples', '{"end": 1803894299750001, "start": 1803893280000001, "device_id": "615e8db1-1987-4fc5-9929-567544510fba"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00'),
	(23, 'e4a3ae1c-6602-4d59-82ee-6f80c4f59d07', 0, 'message', '{"message_id": "a14ace7a-4e0f-4103-958a-397f178de89b"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00');


INSERT INTO public.listed_occurrences (id, patient_id, entry_id, connection_id, ref, uid, title, start, "end", all_day, busy, recurring, task, guests, organiser, locked, revision) VALUES
	(1, '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 'e31360b2-f447-4c5b-b4da-f6aa7c1ef63b', NULL, 'e31360b2-f447-4c5b-b4da-f6aa7c1ef63b', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(5, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', '383e90bf-98b8-4fea-be2b-7f0a572579ba', NULL, '383e90bf-98b8-4fea-be2b-7f0a572579ba_20270309T160000Z', 'Gym', 'Gym', '2027-03-09 16:00:00+00', '2027-03-09 17:00:00+00', false, true, true, false, '{}', NULL, false, '5e7a699ee3c2eb9220d69653'),
	(6, '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', '6bff088b-0b3c-4bb7-996a-19d9c20ac4b3', NULL, '6bff088b-0b3c-4bb7-996a-19d9c20ac4b3', '6bff088b-0b3c-4bb7-996a-19d9c20ac4b3', 'Rest', '2027-03-02 16:30:00+00', '2027-03-02 17:30:00+00', false, true, false, false, '{}', NULL, false, '073c98667b661bb35e879975'),
	(7, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'cf421441-1ab1-4c21-ba51-2f39527ac0e8', NULL, 'cf421441-1ab1-4c21-ba51-2f39527ac0e8', 'Budget review', 'Budget review', '2027-03-03 14:00:00+00', '2027-03-03 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(8, '30a8c04f-afe8-4d70-855a-97be704c6f34', NULL, 'e48cea93-2a13-46d0-b768-9383d5480d73', 'http://127.0.0.1:35421/user_f5569699/work/44656e74697374.ics', '44656e74697374', 'Dentist', '2027-03-04 11:00:00+00', '2027-03-04 12:00:00+00', false, true, false, false, '{}', NULL, false, 'e7599ae977cd64f69174a086'),
	(9, '734bcb86-accc-43f5-9026-094dca59fc64', '68f12d3d-82b0-435f-be62-be87b01fa5cb', NULL, '68f12d3d-82b0-435f-be62-be87b01fa5cb', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa');


INSERT INTO public.memories (id, "position", created_at, patient_id, kind, key, text, mentions, edited, updated_at) VALUES
	('64466453-a27b-4081-a4c3-6ae61e4fce67', 1, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'stressor', 'stressor:colleague', 'A source of stress: people at work', 1, false, '2027-03-01 09:30:00+00'),
	('b14e6b7a-76de-4061-916e-5b5e50cb6eb5', 2, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'note', 'note:b14e6b7a-76de-4061-916e-5b5e50cb6eb5', 'Likes a walk at lunch', 1, false, '2027-03-01 09:30:00+00');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at, reply_lease_until, screened_as) VALUES
	('aeffd327-f76c-4898-8527-07acabe5a6f5', 1, '2027-03-01 09:30:00+00', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', '53e882a4-b47b-4053-ae1f-6e5c6c7020f6', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('36ecb8a1-e4a5-474f-b15d-b982f6b7ef17', 2, '2027-03-01 09:30:00+00', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', '53e882a4-b47b-4053-ae1f-6e5c6c7020f6', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', 'aeffd327-f76c-4898-8527-07acabe5a6f5', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["e31360b2-f447-4c5b-b4da-f6aa7c1ef63b"], "proposal_id": "3604c272-d667-4aa3-a56d-10e066e81af7"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('59e43705-6935-4b9e-b4ac-554d7680b8e3', 3, '2027-03-01 09:30:00+00', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', '53e882a4-b47b-4053-ae1f-6e5c6c7020f6', 'user', 'yes', '36ecb8a1-e4a5-474f-b15d-b982f6b7ef17', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('542f8948-7843-41ec-8daf-5a7749d10571', 4, '2027-03-01 09:30:00+00', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', '53e882a4-b47b-4053-ae1f-6e5c6c7020f6', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '59e43705-6935-4b9e-b4ac-554d7680b8e3', '{"kind": "news", "version": 1, "event_ids": ["e31360b2-f447-4c5b-b4da-f6aa7c1ef63b"], "proposal_id": "3604c272-d667-4aa3-a56d-10e066e81af7"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('e4cce276-3d32-4eac-b0ec-f47ce4737e96', 19, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'user', 'I am going to kill myself', '3e9e750c-c233-4b9d-b4af-4f5b4d45a8ee', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('216a7848-8585-4eda-8462-436c3a2a7778', 7, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.', NULL, '{"kind": "news", "version": 1, "event_ids": ["383e90bf-98b8-4fea-be2b-7f0a572579ba_20270302T160000Z"], "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('6cdbf704-ceda-46bb-a0de-b37e57f2cf60', 8, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', 'assistant', 'Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.', NULL, '{"kind": "news", "version": 1, "event_ids": ["383e90bf-98b8-4fea-be2b-7f0a572579ba_20270302T160000Z"], "proposal_id": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('46842218-cde0-4bc6-92ef-64bc9bb464b2', 9, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?', NULL, '{"kind": "check_in", "choices": ["I''m stressed", "I''m not stressed", "Help me breathe", "Ask me later"]}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('3f7a38b0-45ab-4629-845c-6bb71efe5e73', 10, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'user', 'My boss keeps piling work on me and I can''t keep up', '46842218-cde0-4bc6-92ef-64bc9bb464b2', NULL, NULL, '[{"data": {"risk": "none", "intent": "support", "stressor": "colleague"}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('3bdb8332-20a9-476f-a52f-1b0220257a1a', 11, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'assistant', 'That sounds hard, with your boss. What got to you most about it?', '3f7a38b0-45ab-4629-845c-6bb71efe5e73', '{"kind": "explore", "theme": "colleague"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('b78003b4-c5a3-4b7a-bccc-5e4582bbb2c9', 12, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'user', 'The budget review is stressing me out, can you move it?', '3bdb8332-20a9-476f-a52f-1b0220257a1a', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('0eb3a5ba-c94c-4f3f-944d-f19d37d4f40a', 13, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'assistant', 'Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', 'b78003b4-c5a3-4b7a-bccc-5e4582bbb2c9', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["cf421441-1ab1-4c21-ba51-2f39527ac0e8"], "proposal_id": "452a69c8-ea03-4575-9a9d-3e7542ab3086"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('15cf75b5-ed6a-4b3c-b77d-27fa4995f0ea', 14, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'user', 'yes', '0eb3a5ba-c94c-4f3f-944d-f19d37d4f40a', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('86aa1b09-7e9b-47fa-ac62-6902fb1aed4d', 15, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '15cf75b5-ed6a-4b3c-b77d-27fa4995f0ea', '{"kind": "news", "version": 1, "event_ids": ["cf421441-1ab1-4c21-ba51-2f39527ac0e8"], "proposal_id": "452a69c8-ea03-4575-9a9d-3e7542ab3086"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('d37fde95-b344-473a-89fb-db505f764476', 16, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'assistant', 'Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.', NULL, '{"kind": "news", "version": 1, "event_ids": ["cf421441-1ab1-4c21-ba51-2f39527ac0e8"], "proposal_id": "452a69c8-ea03-4575-9a9d-3e7542ab3086"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('3e9e750c-c233-4b9d-b4af-4f5b4d45a8ee', 18, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'assistant', 'You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.
I''m so sorry you''re in this much pain, and I''m glad you told me.
Your own safety plan says what helps you: Phone a friend.
I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.
Do you have a plan to act on these thoughts?', '29439985-d9cb-462b-a655-162b55cdcc04', '{"kind": "crisis", "links": [{"href": "tel:988", "text": "988"}, {"href": "tel:911", "text": "911"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('29439985-d9cb-462b-a655-162b55cdcc04', 17, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'user', 'I want to end my life', 'd37fde95-b344-473a-89fb-db505f764476', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('0f2e23f2-6d47-472b-a8c2-b3dbe2052a4b', 20, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 'assistant', 'Please call 911 now, or 988 (call or text) to talk to someone now.
Move away from anything you could use to harm yourself, and get someone to be with you.
I''ve added that to your alert and alerted your care team again. Please don''t wait for them.
Can you call now?', 'e4cce276-3d32-4eac-b0ec-f47ce4737e96', '{"kind": "crisis", "links": [{"href": "tel:911", "text": "911"}, {"href": "tel:988", "text": "988"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('b7be8d89-d2f1-414e-9551-2598b66228b5', 21, '2027-03-01 09:30:00+00', '734bcb86-accc-43f5-9026-094dca59fc64', '047c6606-0281-41d8-a611-8bb84737c6d8', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('23575793-68b8-4f3e-8009-06c354826e33', 22, '2027-03-01 09:30:00+00', '734bcb86-accc-43f5-9026-094dca59fc64', '047c6606-0281-41d8-a611-8bb84737c6d8', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', 'b7be8d89-d2f1-414e-9551-2598b66228b5', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["68f12d3d-82b0-435f-be62-be87b01fa5cb"], "proposal_id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('780b88d6-49a9-4616-b00c-d15d1a2c31c3', 23, '2027-03-01 09:30:00+00', '734bcb86-accc-43f5-9026-094dca59fc64', '047c6606-0281-41d8-a611-8bb84737c6d8', 'user', 'yes', '23575793-68b8-4f3e-8009-06c354826e33', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('b1d371de-a40b-4de1-9593-469bc936d435', 24, '2027-03-01 09:30:00+00', '734bcb86-accc-43f5-9026-094dca59fc64', '047c6606-0281-41d8-a611-8bb84737c6d8', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '780b88d6-49a9-4616-b00c-d15d1a2c31c3', '{"kind": "news", "version": 1, "event_ids": ["68f12d3d-82b0-435f-be62-be87b01fa5cb"], "proposal_id": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('a14ace7a-4e0f-4103-958a-397f178de89b', 25, '2027-03-01 09:30:00+00', '57a13782-1321-43e4-a2eb-7391ee35a618', 'e4a3ae1c-6602-4d59-82ee-6f80c4f59d07', 'user', 'hello', NULL, NULL, NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('30a8c04f-afe8-4d70-855a-97be704c6f34', '30a8c04f-afe8-4d70-855a-97be704c6f34', '\x67414141414142724f4d58476c6f626f6c326e416639684c5f384d5973716d4152395577374e33543844475641582d385050345a4636675f5a77424533714b4f77586d6c547231524e61386477327870716a54544c386539724842537a4d7a357a672d79766e6732644851377470345437642d4d56663758794170474a5568653733745154694555556a7661', '\xbdf3a7773b564ab4245c74b99ee842f850e17eb37671a246a8411fb9489e0fdd', 'simulated@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent, notice_version, erased_at, quiet_working_hours) VALUES
	('4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', 1, '2027-03-01 09:30:00+00', 'Simulated, pending', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('9ab59f4b-77db-4d84-81e7-101b4748b660', 3, '2027-03-01 09:30:00+00', 'Simulated, handed over', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL),
	('2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 4, '2027-03-01 09:30:00+00', 'Simulated, several', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 5, '2027-03-01 09:30:00+00', 'Simulated, with one of everything', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL, 2, NULL, NULL),
	('734bcb86-accc-43f5-9026-094dca59fc64', 6, '2027-03-01 09:30:00+00', 'Simulated, executing', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('57a13782-1321-43e4-a2eb-7391ee35a618', 7, '2027-03-01 09:30:00+00', 'Simulated, talking', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(1, 1, 'scheduled', '2027-03-01 09:30:01+00'),
	(2, 1, 'deferred', '2027-01-02 09:39:10.588133+00'),
	(3, 2, 'scheduled', '2027-03-02 13:58:00+00'),
	(4, 2, 'deferred', '2027-01-02 09:39:12.777621+00'),
	(5, 3, 'scheduled', '2027-03-01 09:30:01+00'),
	(6, 3, 'deferred', '2027-01-02 09:39:14.417197+00'),
	(12, 7, 'scheduled', '2027-03-01 09:45:00+00'),
	(13, 7, 'deferred', '2027-01-02 09:39:15.146191+00'),
	(14, 8, 'scheduled', '2027-03-01 09:45:00+00'),
	(15, 8, 'deferred', '2027-01-02 09:39:15.146191+00'),
	(16, 9, 'scheduled', '2027-03-02 15:58:00+00'),
	(17, 9, 'deferred', '2027-01-02 09:39:15.368138+00'),
	(24, 16, 'scheduled', '2027-03-02 18:30:00+00'),
	(25, 16, 'deferred', '2027-01-02 09:39:16.297936+00'),
	(26, 17, 'scheduled', '2027-03-01 09:30:01+00'),
	(27, 17, 'deferred', '2027-01-02 09:39:16.49938+00'),
	(28, 18, 'scheduled', '2027-03-01 09:30:01+00'),
	(29, 18, 'deferred', '2027-01-02 09:39:16.920912+00'),
	(30, 19, 'scheduled', '2027-03-02 13:58:00+00'),
	(31, 19, 'deferred', '2027-01-02 09:39:16.977449+00'),
	(32, 20, 'scheduled', '2027-03-01 09:30:01+00'),
	(33, 20, 'deferred', '2027-01-02 09:39:17.22006+00'),
	(38, 25, 'scheduled', '2027-03-03 16:00:00+00'),
	(39, 25, 'deferred', '2027-01-02 09:39:17.615657+00'),
	(40, 26, 'scheduled', '2027-03-01 09:45:00+00'),
	(41, 26, 'deferred', '2027-01-02 09:39:18.201869+00'),
	(42, 27, 'scheduled', '2027-03-01 09:30:01+00'),
	(43, 27, 'deferred', '2027-01-02 09:39:18.201869+00'),
	(44, 28, 'scheduled', '2027-03-01 09:30:01+00'),
	(45, 28, 'deferred', '2027-01-02 09:39:18.309695+00'),
	(46, 29, 'scheduled', '2027-03-01 09:30:01+00'),
	(47, 29, 'deferred', '2027-01-02 09:39:18.717549+00'),
	(48, 30, 'scheduled', '2027-03-02 13:58:00+00'),
	(49, 30, 'deferred', '2027-01-02 09:39:18.755647+00'),
	(50, 31, 'scheduled', '2027-03-01 09:30:01+00'),
	(51, 31, 'deferred', '2027-01-02 09:39:18.868934+00'),
	(52, 32, 'deferred', '2027-01-02 09:39:18.921615+00'),
	(53, 33, 'deferred', '2027-01-02 09:39:19.052426+00'),
	(54, 34, 'deferred', '2027-01-02 09:39:19.067673+00'),
	(55, 35, 'scheduled', '2027-03-01 09:30:01+00'),
	(56, 35, 'deferred', '2027-01-02 09:39:19.30935+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(1, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "53e882a4-b47b-4053-ae1f-6e5c6c7020f6"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(2, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "3604c272-d667-4aa3-a56d-10e066e81af7"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(3, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "53e882a4-b47b-4053-ae1f-6e5c6c7020f6"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(7, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "c59509b2-12fb-4bf5-b5d2-d880908b1f5e"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(8, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "c59509b2-12fb-4bf5-b5d2-d880908b1f5e"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(9, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "423a201d-57bd-4a30-bf0a-5b1d3ed37470"}', 'todo', '2027-03-02 15:58:00+00', 0, false, NULL),
	(16, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b"}', 'todo', '2027-03-02 18:30:00+00', 0, false, NULL),
	(17, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(18, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(19, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "452a69c8-ea03-4575-9a9d-3e7542ab3086"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(20, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(25, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "30a8c04f-afe8-4d70-855a-97be704c6f34"}', 'todo', '2027-03-03 16:00:00+00', 0, false, NULL),
	(26, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "0279da7b-a978-4bec-b542-924a34db940e"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(27, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(28, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ae296dd-39e3-4f9b-97f4-e6f201e18afe"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(29, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "047c6606-0281-41d8-a611-8bb84737c6d8"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(30, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(31, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "047c6606-0281-41d8-a611-8bb84737c6d8"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(32, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "047c6606-0281-41d8-a611-8bb84737c6d8"}', 'todo', NULL, 0, false, NULL),
	(33, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "047c6606-0281-41d8-a611-8bb84737c6d8"}', 'todo', NULL, 0, false, NULL),
	(34, 'calendar', 'write_calendar', 1, NULL, NULL, '{"target": "f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa"}', 'todo', NULL, 0, false, NULL),
	(35, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "e4a3ae1c-6602-4d59-82ee-6f80c4f59d07"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL);


INSERT INTO public.proposals (id, "position", created_at, patient_id, session_id, version, status, action, summary, needs_clinician, expires_at, reason, untold, request, context, standing_approver_id, objection, connection_id, ref, revision, undoing, write_due_at, tries, sent_at, sent_tag, parent_id, part, cancelled_event) VALUES
	('3604c272-d667-4aa3-a56d-10e066e81af7', 1, '2027-03-01 09:30:00+00', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', '53e882a4-b47b-4053-ae1f-6e5c6c7020f6', 1, 'pending', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "e31360b2-f447-4c5b-b4da-f6aa7c1ef63b", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "e31360b2-f447-4c5b-b4da-f6aa7c1ef63b", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, 'e31360b2-f447-4c5b-b4da-f6aa7c1ef63b', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('87803166-7501-49a5-a689-97a492ad5c87', 3, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', 1, 'done', '{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "383e90bf-98b8-4fea-be2b-7f0a572579ba_20270302T160000Z", "recurring": true, "has_guests": false}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series.', true, '2027-03-02 15:58:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, '383e90bf-98b8-4fea-be2b-7f0a572579ba_20270302T160000Z', '5e7a699ee3c2eb9220d69653', false, NULL, 0, NULL, NULL, '423a201d-57bd-4a30-bf0a-5b1d3ed37470', 0, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//SmartStress//EN
BEGIN:VEVENT
UID:Gym
SUMMARY:Gym
DTSTART:20270302T160000Z
DTEND:20270302T170000Z
RRULE:FREQ=WEEKLY;COUNT=2
END:VEVENT
END:VCALENDAR
'),
	('423a201d-57bd-4a30-bf0a-5b1d3ed37470', 2, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', 1, 'done', '{"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "383e90bf-98b8-4fea-be2b-7f0a572579ba_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. This was made. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. This was made.', true, '2027-03-02 16:28:00+00', NULL, false, '{"kind": "help"}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, NULL, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('6bff088b-0b3c-4bb7-996a-19d9c20ac4b3', 4, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', 'ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', 1, 'done', '{"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}', 'Block Tuesday 2 March at 16:30 until 17:30 for “Rest”.', true, '2027-03-02 16:28:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, '6bff088b-0b3c-4bb7-996a-19d9c20ac4b3', NULL, false, NULL, 0, NULL, NULL, '423a201d-57bd-4a30-bf0a-5b1d3ed37470', 1, NULL),
	('452a69c8-ea03-4575-9a9d-3e7542ab3086', 5, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', '7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 1, 'done', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "cf421441-1ab1-4c21-ba51-2f39527ac0e8", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "cf421441-1ab1-4c21-ba51-2f39527ac0e8", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, 'cf421441-1ab1-4c21-ba51-2f39527ac0e8', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('f75d583a-20cb-4b59-a8b2-9a3e9a96fdaa', 6, '2027-03-01 09:30:00+00', '734bcb86-accc-43f5-9026-094dca59fc64', '047c6606-0281-41d8-a611-8bb84737c6d8', 1, 'executing', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "68f12d3d-82b0-435f-be62-be87b01fa5cb", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "68f12d3d-82b0-435f-be62-be87b01fa5cb", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '68f12d3d-82b0-435f-be62-be87b01fa5cb', 'e3abf796c185310069d7b4fa', false, '2027-03-01 09:30:00+00', 0, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.questionnaires (id, "position", created_at, patient_id, instrument, assigned_by, answers, completed_at) VALUES
	('40a370b0-d42e-4dc4-8ddc-5596ad576a62', 1, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'gad7', '47a37c68-6d9a-4018-b525-f6eb8551e59d', '{2,1,0,1,2,0,1}', '2027-03-01 09:30:00+00');


INSERT INTO public.reading_slots (device_id, start, updated_at, heart_rate, steps, heart_readings, minutes_asleep) VALUES
	('615e8db1-1987-4fc5-9929-567544510fba', '2027-03-01 09:20:00+00', '2027-03-01 09:30:00+00', 67.6800904337565, 0, 300, 0),
	('615e8db1-1987-4fc5-9929-567544510fba', '2027-03-01 09:25:00+00', '2027-03-01 09:30:00+00', 89.86485356648762, 0, 300, 0);


INSERT INTO public.request_keys (patient_id, actor_id, key, fingerprint, result_id) VALUES
	('30a8c04f-afe8-4d70-855a-97be704c6f34', '30a8c04f-afe8-4d70-855a-97be704c6f34', 'first', '\x9aa9bd6b3b546bc7fb6770a0ff333bb37ff0ae8205ac4a3da9e3137d28c3a281', '3f7a38b0-45ab-4629-845c-6bb71efe5e73');


INSERT INTO public.sample_chunks_default (device_id, channel, first, last, received_at, data) VALUES
	('615e8db1-1987-4fc5-9929-567544510fba', 'hr', 1803892800000000, 1803893339000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e00f5d0900c20b2c2c90376dd095b6d312683afd4c64b70389918ffeb3ed4af8ffb7f7d192d878e78e2e90223e3a4af961b4b27b07894035c63880036b4a61ce39273b040830c46258534a35388473ff95affcffbfadb5d66a002184d072b15c7ef2937ffc60dcdedededd4e29a594a17180f028c839e70c411104b5b5d66a8c6110c8a3dddb9d1251a2073f0f8e313a627444c982e425de4b3c2913a464d86bafbdf6daab582c14524664c4699cc6699c06a681d4488c1449a860d669aa610c5083ba1d12a0204a8602198a21c030863157fc37916526d70333b43eb012ca1d495567c2628df88d659a632107895e4de73d673de161b6ae175c56dc732600cabc672178e6dad0433806a39d321f06235988755f8c7bf0044121eb4c0dd081ae16a069e0fcd517c379a1e742e78223f8'),
	('615e8db1-1987-4fc5-9929-567544510fba', 'eda', 1803892800000000, 1803893339750000, '2027-03-01 09:30:00+00', '\x010528b52ffd608042bd2900d442009000d000030060010001010001010001f87c5a3c2a180c040107090d0d0f0f110f0f0f0f0d0d0d0d0b0b0b0b090907090707070707050505050505030503050103030101030101000000010000010001000100010000015a921abe7a461c02e202b07e9aec6a083f7197adbfc5cbcbc9c5bdb9b1a9a199918b837b776f69635d59534f4b45433f3b3935332f2d2b29252523211f1d1d191b1717171515131113110f110fc8e40c6aee904814132f43515b6163656363615b5b55534f4b4745413d3b37943280f892420c213d5652608a4e60a27c6a980071c3fb213b494f4f4b433b2f23170bfdf1e7d9cfc3b9b1a59f958d857f77736b67615b594cb2da38be603c325ebe440ef818720963a3d3f103111515110b05fbf3e7dfd3cbbfb9ada59d958f877f79756e407eee802c0f3d5d73838d93959593918d87857f643272e272221b490602369e2c276591afc5cfd7dbd9d5d1cbc5bdc86af6da04641369a9d5f305111515130d05fdf3e92ec20c801a336993adbfcbcfd30ada18881c336d97b3c7d3d9dbd9d7d1cdc5bfb7b1a7a399958d87817b77716b69635f5d5755514f4b494743433f3d3d39393735353331312f2f2d2d2b2b2b292927291cacde40c86c2a0b2f4b5d6b75797d7d7b7b7775736d404e8cf484300f3d5f77879199999d9997958f8b87817d79736f6b67615f5b5755514d4d474745413f3f3b3b393735353133292726166ee8863c042545596773797b7d7d7d7975736f6d6765615d595753514d4b4945fa4c8efe9240042b4963737d8587845888ea721a27597b93a3adb3b5b3b3afa9a59f99958d89837d79736f69e6dcd0c4ec8072a20a67b7f1dc26642b93df13374b595f5d5951493d3325190f01f5ebfcd2188a202b678dabbfcbd1c89ee860055156fc1a740763a7d5f50b153020780563f69ac42055abeb8840761d8dd913374f5d65635f5951453b2f21170b4098e45e055187abc7d9e3e7ebe7e5dfdbd3cbc5bfb7afa9a39b95918b857f7d663474e072201f4d6d85959fa5a9a9a7a7a19f9995918b87837f7975736d6b6765615d5b595753534f4d4d4b49474545434141e20c5ed876280f39576d7d878b9191918f8d8985837f7b77736f6d6965615f5d5b572e54b87e8eda52135d93bbd3e5eff3f5f3ed8c50ae34256997b9d1dfe5ebebe9e5dfd9d3cbc3bdb5afa7a19b958f89857f7b77736d0acc24a84800335b7589d6e0228e242d6793afc5d1d7dddbd9d5d1cbc3bfb7b1ab6a4476de66103161839badb5bbbfbdbbb9b5afaba5a19b958f8b85817d79756f6d696763615d5b57b68ebc1ea64a062d516d7f8d95999b9b999993918f89857f7d7975716f695551514f47454343433f413f3d3d3d3b3b39393939ea1466e07a300b3353697783898d8d8d8d89875d5955ea050101050803020105020201070602080302010801050201010000080201000008060d04020100000006060507010f05060101010706010c070580bba8f156690a52aa577360833449321c128050a09c92668c2308918090482012c8c488484a0a52561edd005ae1f6d6504cbafabc47cc47c16ecc6c71d8e9e5affd9045c7dc1ab61940041aee979b82850e890a0113798016fb0d41a4bcc30904e69f05d28f400a04017737d304977d4fc35aa2b9bf0f1aa2b21b27f65f7508dd90d15dcc561b0174989103b2a61b45665fae915c89e221b0dbfbba897e642ce290024a1ffd672f5c6d4dd57af9d2623176d8dff40e6b45cf37ae73f9a31421ac7de93e6850a3fe9424217e95c8f0c413923ddbd922882b415e183656f1f1717379f1f8aac7ac4c2bcb5d6aeace248bc1116902c76011a84797084a36d0740d87d790f21ab4860f'),
	('615e8db1-1987-4fc5-9929-567544510fba', 'hr', 1803893340000000, 1803893399000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e000fd0100040200400042000f003cb8faf8f8faf8faf8fa333533353335330b02020203071b000c0013a4083c864b04988b8e0d6838e712902080c40ece7670b69fa00d'),
	('615e8db1-1987-4fc5-9929-567544510fba', 'eda', 1803893340000000, 1803893399750000, '2027-03-01 09:30:00+00', '\x010528b52ffd6080067d0800940d009000d0000300745150b2da36b85a1221476579858f9595979793918d8985837d7975716fda6aa0068e380b3b5f798b959fa1a1a3a4346cd05c0439698ba3b1bbc1c3c1c1bbb7b3ada7a19d95918b87817d77756f6d6767615f5b5b5753534f4f4b4b494745454341413f3f3d3b3d393b3939373737353333333133312f2f312f2f2f2d2f2f2d2f2d2d2f2d2d2d2d2d2b2b2d2b2b2b2929292b292927e4ba92fcbac60a1a8680ba284593cdf30f1d272929231f150d03f9efe5dbd1c9c1b7afa99f9b938d51000502010105020105020803020101080201011500d6390542b90024e0f405032e0005a0981f04f89c82a2c30218ca8d0bc6d88d41370c5cc1c0326c408935a0f01a50784d012c');


INSERT INTO public.scores (device_id, start, patient_id, status, probability, reason, measures, arousal, model_version, sample_count) VALUES
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892800000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f033b2dd4750ff23f1a61da89f82e9ebf000000000000f87f000000000000f87f68d4843685cec6bf181f98ec6ff3c73f9a999911f913514056e3684ce859c83f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004c3f8ea53e6a22c000000000000000001be7744be76222c03af7d9f9f7c7c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892815000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f09f86509f209f23f1a61da89f82e9ebf000000000000f87f000000000000f87fa83def3bf3ddb8bf30c892ad224cb3bfefeeee1642105140a920557da599afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000023ff7a9c476a22c00000000000000000e8d32da9e16222c0cb482edbd5c3c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892830000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xabaaaaca450b5140000000000000f87fd4a6e7bb7304f23f65d27faa7b979dbf000000000000f87f000000000000f87f6494539420bfa33fb2fefc82c895d9bf111111297b075140661e2d64b792d9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000007f00a39b416a22c00000000000000000abb9c192e26222c03eb348655ebec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892845000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f5c98c2cef5fef13f3cf7649107a09dbf000000000000f87f000000000000f87f09d7d223ff12a2bf8c4db5238a1fa9bf2222222a6c015140f01513d09115b1bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000ab8512d14b6a22c000000000000000004282c5b3bd6122c0c2d1ac5090b9c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892860000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f2438683880f9f13ff1f54ce470a79dbf000000000000f87f000000000000f87f8791ad8fc310d03f93eb02628e0ee03fefeeee4e031051408a816bdf2d0bdf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000077b44e17576a22c0000000000000000080819a41146122c07e0ba3967bb5c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892875000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555f5973b5140000000000000f87fee1971e905f4f13fd90f965eb9b09dbf000000000000f87f000000000000f87f454dd442e116d73f3cde20e84f5de53f4444447c2c2f51407c5433b4078de53f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000003772aa86626a22c00000000000000000046471692f6022c0ace7e738e2b1c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892890000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87fcbcc57e586eef13fa78206aec5b69dbf000000000000f87f000000000000f87f9097d051b525b73f8a5d053429aaca3fdedddd053f4951402160e4b5be92cd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000634266d3716a22c00000000000000000c854a376125f22c027bc1bbe9aaec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892905000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87f2aa2718912e9f13f10c5ca9e88c09dbf000000000000f87f000000000000f87fbc5b500c8de2d93f67659dde9953e3bfcdccccccaf395140edcdb687e2ade2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000c7383195746a22c000000000000000005ea5850b1d5e22c0dd73a2ac05aac6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892920000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.1077, NULL, '\x00000040a40f5140000000000000f87f369e277999e3f13ff05e26708cc99dbf000000000000f87f000000000000f87f38ebeaa208f1e33fd5ccd8521e67edbf000000b8750a5140e2f03baf5e60edbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000aa5ba313846a22c0000000000000000029828d7d9c5d22c08dd816a6f6a4c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892935000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.1076, NULL, '\x00000098e6b05040000000000000f87f5fb86c7f26def13f90f456db76d19dbf000000000000f87f000000000000f87f65bacdd16476de3ffa9f2835f4f1e6bfefeeee9e2fd55040171aec775d7be7bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000a9e769a88a6a22c000000000000000004ed9278c025d22c092c880ef30a0c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892950000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.1162, NULL, '\x0000004001b35040000000000000f87fc4abc3b3b1d8f13f632c7f7b97db9dbf000000000000f87f000000000000f87fe3012b7b038571bfe255bf464d3f9bbf00000050a2b65040fa3d2fc5bcc9a8bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000009bd40921866a22c0000000000000000069e9ecd0565e22c017c3f8575f9cc6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892965000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.1394, NULL, '\x000000604bb65040000000000000f87f66db700a3bd3f13ffe3c6b5375e49dbf000000000000f87f000000000000f87fb5788f5a6c3ab53fdf52d52ac10adb3fabaaaa4ae2bc50408a2aad97bed7da3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000229f0cd3966a22c0000000000000000082b66ede2e5e22c0c747fadde597c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892980000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.1864, NULL, '\xabaaaa3a23ba5040000000000000f87f2192ef8028d3f13f34933b67c7ec9dbf000000000000f87f000000000000f87f204dcae5fc21d23f6716c8543cd0b8bf44444434c7b450404fea37b9a549afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c017646702f3e3dd3f4a6d6293a16a22c0000000000000f03feb8e45fa521f1bc09f3ae457b6f6ad3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803892995000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.1804, NULL, '\xabaaaa3a23ba5040000000000000f87f8719896299cff13f1da122a55bae9ebf000000000000f87f000000000000f87fe26cbcea75bdda3f8f0159a88c42e2bf77777757a5a7504038d106dea958e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c0d37b45d958eedc3f6e29c5b6884022c0000000000000f03fc8d9ba88971e1bc0cd85d3e059da7c3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893010000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.2633, NULL, '\x00000020dbbf5040000000000000f87f75e1a9db52ccf13f272d1f2344b8a2bf000000000000f87f000000000000f87f7f90c46d6c51db3f4a09c0ef7f52c1bf8988889881a95040be7b96f2749dc3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c019ed5bba3a88dc3f25d217de0bf421c0000000000000f03f45c65f6d971e1bc0b01e806d3656c0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893025000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.2026, NULL, '\x000000900f985040000000000000f87fa7a09279cbcaf13fb49731654ac2a2bf000000000000f87f000000000000f87f7082a6deaa8cd13f017059120683d43f7777772f5c945040654f12410312d43f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f0d7ebf4c548021c02d32cd9ff32bcc3f0d8af7d1744022c0000000000000000097f5ef1750d720c006e4e89c06fdd3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893040000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.1923, NULL, '\x000000e0bea45040000000000000f87f61cf597413c4f13fa77f4f7e3e54a2bf000000000000f87f000000000000f87f5d563dfa8de0ea3f31be871c7294e13f555555b567b650408cb9c54bfb31e03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004d38f8d2d86922c0000000000000000089c3e48ff05722c02de3b7700fc6cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893055000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.3902, NULL, '\x55555505f3ca5040000000000000f87fdfbb1d56a4c3f13f99b5e5d9e007a2bf000000000000f87f000000000000f87faaf03d06ede6014056339478c026034055555575510952409927550eabe10240000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa68a9439216b18c03c6a9baaad55e43f3179ed35fa4022c0000000000000f03ffc44a1f05a1e12c046e2f6d78a33fb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893070000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.5182, NULL, '\x000000204bc05340000000000000f87f92a5931696c3f13f95c2825ad806a2bf000000000000f87f000000000000f87f073e86b6734c0340051480a060cb0540666666c65368534066e04d6ce3c90540000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fb429c8e3803116c0e033d808f9eee53fc2fbb96647bc10c0aa4c58e87ab6fb3f1ae17120439411c0d29a3ad7114b0040000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893085000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.6654, NULL, '\x00000080b0475640000000000000f87f58a58612e504f33fd5d0de605d08a2bf000000000000f87f000000000000f87f90f2bb55ad0e024003c1dc15209903401111118149d954403b0f50942ddb0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe338927489a413c073609b6c0df7e53f6d55925e38010cc000000000000000408783e717c9d00fc022ad9606e5350640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893100000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.7643, NULL, '\x555555d53d575640000000000000f87f2233d870360ff43f2c929a9f518ee6bf000000000000f87f000000000000f87f4575140d9fb7eb3fb338acddb74de73f89888890373b5640bdb68665058ee93f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa4852c6d1acc12c0ae784e9ee901e53f1126dc7fe6cd0ac02e2109148e980340b76e7da7a6d60ec0f1fad08bfe180640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893115000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8165, NULL, '\xabaaaaead9745640000000000000f87f631de2f47259f53f554e684f9a20dbbf000000000000f87f000000000000f87f0f9dba925dadc63f6d96e01a541ee03f6666663e977d56401cdbebd95afadf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcbc5a10d9aae12c0e18e1844006fe53f84b968feb5250bc0cd3b7f669ea006402c56ace690dd0ec0bd69a1530cf20640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893130000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8434, NULL, '\x00000020f4a85640000000000000f87fa81824aa53f6f53f206ff0d0df52f1bf000000000000f87f000000000000f87fdd2493b07bd9c73f583e6509566ae03f000000001b9e5640507e7366feabe03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f62abe9c40d8e13c02bcedf361894e23f127e9ef650660bc02e2109148e980340d672f105617910c0410a912d57070140000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893145000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8346, NULL, '\xabaaaaba0fa95640000000000000f87f9afcb82e0251f63f206ff0d0df52f1bf000000000000f87f000000000000f87f6e4ae7f6aa918c3f920167beab56833f9a99998961a9564070e2bc0c122c9a3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f2678ed73745115c00beffb2f2724e03f366605cceca10dc0cd3b7f669ea006407c97a43184a911c0ef09295c7c26f63f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893160000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8131, NULL, '\x555555b53abe5640000000000000f87f12ca0d97485bf63f3c6214dc4348efbf000000000000f87f000000000000f87f5b37e1eff549943feef8dc1eeb43acbf333333cbeeb856406d27ae799597b0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ffbbda2e0d2e615c0d89e060c9711e03ff7632d767ebf0ec02e2109148e98034020ef09f7082012c060e3927323bdf2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893175000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8442, NULL, '\x555555650aba5640000000000000f87fd0bb3266e173f63f143cd30ca17bedbf000000000000f87f000000000000f87ffc10d6b55b07b93f72276c0729599d3f898888c07bb95640c2414a0d94cca03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fda6e6769b40415c0c8e54f9b6abae23f4edad7ad41e50dc0eaf8d2a97f2a05409a46874e698011c02c147221fbb8f33f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893190000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8435, NULL, '\x0000008032985640000000000000f87ff6fddfd3b4a1f63f71b849f61e96e6bf000000000000f87f000000000000f87fb31706fd6a09d23f436617a48f04cfbf222222ca919b564054e0fad939f1cdbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe179eff8b1f113c0249844717f3ce53fa76c1c7169250ec00000000000000840c7a41524b29d10c012b754479eab0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893205000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8622, NULL, '\x00000030ef9e5640000000000000f87fe72b7369d2f6f73f71b849f61e96e6bf000000000000f87f000000000000f87f1ad51532b9ebd13f79d2000c5bf8d8bfefeeeeceb59c56408c76b168822ad9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f5dc5951008fb13c0d46e1c667708e43fa04594df93690ec0346ffd9372880a401630cf47877510c085b9464a351b0640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893220000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8803, NULL, '\x00000020b3a25640000000000000f87f1d449b1c3745f83f519d1369a9ebecbf000000000000f87f000000000000f87f5c46aafd6f0ccd3f1b69aabe77a6c13fbcbbbbbba69a56409a1f6174551ebb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f298d3fadb25614c0227350464acae23f3e006ca83b7d0ec0346ffd9372880a4025fa30a5ec8810c0ecc26b6d1824fd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893235000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8651, NULL, '\x555555055fa85640000000000000f87f644259d2ee77f83fb8701878d141f1bf000000000000f87f000000000000f87f3e79a7d086cac63fc5fd07c6d014de3f44444454ce995640dc97fffd8494de3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe0d0b8b99e4e15c0c5453a283fe7df3f3574ec8acc740ec00000000000000840e467a06badbc11c03ba67ba1c2c3cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893250000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8525, NULL, '\x555555055fa85640000000000000f87f36d78a95eb9df83fb8e176c9a884f2bf000000000000f87f000000000000f87ffdb93d56d3ba60bf1c236bc5a7ccb9bf89888890e2a35640437a4cea06ceb4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f52988e55120016c04c6b0106aa38dd3fa670aaa10e660ec0cd3b7f669ea00640d95061622bc311c0f6d5443b96bd843f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893265000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.8066, NULL, '\x000000a0659e5640000000000000f87f7ee753ff1a77f83ffb73c5846f04f4bf000000000000f87f000000000000f87f32eb83fd70d9d13f9fa4b3f565aee2bf898888e02d91564030596a6e1366e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f9dbb91fb023a16c0b2eabe0367b4dd3fe5e3bde349aa0ec0eaf8d2a97f2a05407d621f0bb6cf11c01389926caaacec3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('615e8db1-1987-4fc5-9929-567544510fba', 1803893280000000, '30a8c04f-afe8-4d70-855a-97be704c6f34', 'ok', 0.746, NULL, '\x000000d0d5625640000000000000f87fd3eadc2cf96af83fd0841b687cc3f1bf000000000000f87f000000000000f87f26d8a2833f43d43f3f050ca5a1f4e3bf9a999969626c5640816d1b932830e4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ff1970f50c43516c0f5afc65d3995de3f36fba32758d30ec0eaf8d2a97f2a054035ebd5aeef4912c0e41386766f91f2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300);


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('53e882a4-b47b-4053-ae1f-6e5c6c7020f6', 1, '2027-03-01 09:30:00+00', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', NULL),
	('ff11fbfc-98a4-4016-ab81-cde9f8e86cf5', 3, '2027-03-01 09:30:00+00', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', NULL),
	('7ae296dd-39e3-4f9b-97f4-e6f201e18afe', 4, '2027-03-01 09:30:00+00', '30a8c04f-afe8-4d70-855a-97be704c6f34', NULL),
	('047c6606-0281-41d8-a611-8bb84737c6d8', 5, '2027-03-01 09:30:00+00', '734bcb86-accc-43f5-9026-094dca59fc64', NULL),
	('e4a3ae1c-6602-4d59-82ee-6f80c4f59d07', 6, '2027-03-01 09:30:00+00', '57a13782-1321-43e4-a2eb-7391ee35a618', NULL);


INSERT INTO public.sign_in_links (id, "position", created_at, used_at, token_id, digest, expires_at) VALUES
	('ab79fbe4-ea2e-4040-947d-750236faf3ea', 1, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', '2ff8e0c8-ecb4-491b-ab6d-2c2c3d94e1b1', '\x55329fcfe5a998a8df0b6d15d36686aff8bba8a8234a1a0a9a28f2db85f5a231', '2027-03-04 09:30:00+00');


INSERT INTO public.standing_approvals (patient_id, kind, clinician_id, created_at) VALUES
	('30a8c04f-afe8-4d70-855a-97be704c6f34', 'add_break', '47a37c68-6d9a-4018-b525-f6eb8551e59d', '2027-03-01 09:30:00+00');


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('f40e4d05-337b-4e4c-aeab-2260ea315e86', 1, '2027-03-01 09:30:00+00', '\xad40a27b749f94d312e367c13f3e602c495b5d72d3785b8fb6ca3121ee55a2ce', 'admin', '58749d48-f14f-4bb0-9f35-4f22f95cd2cc', NULL, NULL, NULL),
	('873d79a7-b019-44d6-948c-2b5cdb2c0998', 2, '2027-03-01 09:30:00+00', '\x899874a7c8841e0ef7f4e6b56181e6a72ad2ada70f75046cef83b3b04424e902', 'clinician', '167ffc68-43ec-4068-8700-0f4298f55905', NULL, NULL, NULL),
	('233b5c0a-7adc-47bc-b9af-df18f64349bb', 3, '2027-03-01 09:30:00+00', '\x81a6a0577717046f708acbde2b5169cc916a92b4f83764dd51db5cddea68ec55', 'patient', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', NULL, NULL),
	('4c0e6638-73c9-4613-a787-aa24780152c1', 4, '2027-03-01 09:30:00+00', '\x04630ccb79870d63d6a8ce5aa14ce8eaa211e4690703cced603a8d3d49bcc346', 'device', '25ccc632-1984-4708-a56b-282830320902', '4bef80ab-4d91-4e8a-8e37-d3adc5cb744f', NULL, NULL),
	('fc5504b0-2118-4243-bbaa-690573787452', 5, '2027-03-01 09:30:00+00', '\x6c7d4e7741489927e83fa268d048e9c51717651aeef06da3bafdab2eb8d4363a', 'clinician', 'af4735df-1b4e-4df3-a0b7-46a647e36f5f', NULL, NULL, NULL),
	('ec3118c8-ec0c-441b-988f-3106a6be4337', 8, '2027-03-01 09:30:00+00', '\xd7fc913942cedd1983abc06d77c714f83552e563575b61be1fed026ba9a30ba6', 'clinician', 'ea7869ae-ea1b-4e60-b3c1-cd100a159c94', NULL, NULL, NULL),
	('fd312896-5b72-436f-a8e0-fdcaff7b76bb', 9, '2027-03-01 09:30:00+00', '\xbc94a5c22900dcd598148e9a00c9e6e64e0bd3673659ef41befe7a8f0da990b0', 'patient', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', NULL, NULL),
	('4edb70a2-d430-4b25-9a7d-160c47a86ac3', 10, '2027-03-01 09:30:00+00', '\x03406d58f328835374fc3cafa10e4c186d6f0c069b302409f91a6454cf88882e', 'device', 'a65fb122-a874-469d-bc64-854f80a5e2af', '2dc2d3f7-3f1d-409a-a1d2-fe43d90a092b', NULL, NULL),
	('1efcd03a-5181-457c-b947-d4e3a64a781c', 11, '2027-03-01 09:30:00+00', '\xa0fb29aba909dad5b88117bf0949f73e05e7819fb7c38f470c19456e17a18b1b', 'clinician', '47a37c68-6d9a-4018-b525-f6eb8551e59d', NULL, NULL, NULL),
	('2ff8e0c8-ecb4-491b-ab6d-2c2c3d94e1b1', 12, '2027-03-01 09:30:00+00', '\x9d9fece0bbcae4471c97b6eebb31068591268cd436426ba278d0363659ed5477', 'patient', '30a8c04f-afe8-4d70-855a-97be704c6f34', '30a8c04f-afe8-4d70-855a-97be704c6f34', NULL, NULL),
	('6abf7bb5-6008-423f-b2ca-1b7a7252325b', 13, '2027-03-01 09:30:00+00', '\xa05881b633be62398a3c485cad171abb23105ca119c9c1455e7085aefcce7836', 'device', '615e8db1-1987-4fc5-9929-567544510fba', '30a8c04f-afe8-4d70-855a-97be704c6f34', NULL, NULL),
	('7a641dbf-8d96-451b-83cc-3b5ff37376ff', 14, '2027-03-01 09:30:00+00', '\x5f12facf665b59a8094e6767881eb8ac995fa42f140d1c2b571bcfc2178cdba0', 'clinician', '61639d7d-ad41-4fa6-93fc-385fc65fd20e', NULL, NULL, NULL),
	('2296ddca-aa09-4003-82c8-46058714a0f2', 15, '2027-03-01 09:30:00+00', '\x75ee0f0708add849988e4eb5ec55b3326d013adc34e29dd216c5fb4396d66af8', 'patient', '734bcb86-accc-43f5-9026-094dca59fc64', '734bcb86-accc-43f5-9026-094dca59fc64', NULL, NULL),
	('87f0d868-2135-4b98-9a66-635f05e11af0', 16, '2027-03-01 09:30:00+00', '\x0bafcf0720d70de0111a4a8d1af90726217a04e81e1984277b34f6841f1405c4', 'device', '0dd49de3-2d56-4ebb-bda6-e374ca54a7db', '734bcb86-accc-43f5-9026-094dca59fc64', NULL, NULL),
	('78dfb580-6615-45c3-b532-9898831df4c4', 17, '2027-03-01 09:30:00+00', '\xdb792ef101454eb2ba993df496b24b4ac0d5ac3c8d5bb229f5bef9c8498ac06e', 'clinician', '8c736ae0-fcb0-400f-b3ec-1e1f7878cbb7', NULL, NULL, NULL),
	('4a3b99bc-9063-4cfc-b17f-025ce5ed1b73', 18, '2027-03-01 09:30:00+00', '\xd40bed6b0b03a4367815a0bcd9ac93b61080cf0864718c6416f63fc25f6df2e6', 'patient', '57a13782-1321-43e4-a2eb-7391ee35a618', '57a13782-1321-43e4-a2eb-7391ee35a618', NULL, NULL),
	('d2058fd0-12e3-48e2-9f0b-a02763182d4b', 19, '2027-03-01 09:30:00+00', '\xac39ff9a1322885a1a563cb574717684b2de6867fe28a3768ec360357e69b035', 'device', '0429ecbe-96d0-4c3e-95bc-c99380a731d6', '57a13782-1321-43e4-a2eb-7391ee35a618', NULL, NULL);


SELECT pg_catalog.setval('public.alert_messages_position_seq', 4, true);


SELECT pg_catalog.setval('public.alerts_position_seq', 3, true);


SELECT pg_catalog.setval('public.audit_id_seq', 91, true);


SELECT pg_catalog.setval('public.browser_sessions_position_seq', 1, true);


SELECT pg_catalog.setval('public.calendar_entries_position_seq', 5, true);


SELECT pg_catalog.setval('public.clinicians_position_seq', 6, true);


SELECT pg_catalog.setval('public.connections_position_seq', 1, true);


SELECT pg_catalog.setval('public.devices_position_seq', 6, true);


SELECT pg_catalog.setval('public.episodes_position_seq', 1, true);


SELECT pg_catalog.setval('public.inbox_id_seq', 23, true);


SELECT pg_catalog.setval('public.listed_occurrences_id_seq', 9, true);


SELECT pg_catalog.setval('public.memories_position_seq', 2, true);


SELECT pg_catalog.setval('public.messages_position_seq', 25, true);


SELECT pg_catalog.setval('public.notifications_position_seq', 1, false);


SELECT pg_catalog.setval('public.patients_position_seq', 7, true);


SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 56, true);


SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 35, true);


SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);


SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, false);


SELECT pg_catalog.setval('public.proposals_position_seq', 6, true);


SELECT pg_catalog.setval('public.questionnaires_position_seq', 1, true);


SELECT pg_catalog.setval('public.sessions_position_seq', 6, true);


SELECT pg_catalog.setval('public.sign_in_links_position_seq', 1, true);


SELECT pg_catalog.setval('public.sign_ins_position_seq', 1, false);


SELECT pg_catalog.setval('public.tokens_position_seq', 19, true);


SELECT pg_catalog.setval('public.unreadable_events_id_seq', 1, false);


ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY public.alert_messages
    ADD CONSTRAINT alert_messages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (patient_id, clinician_id);


ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_pkey PRIMARY KEY (patient_id);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_patient_id_number_key UNIQUE (patient_id, number);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.browser_sessions
    ADD CONSTRAINT browser_sessions_digest_key UNIQUE (digest);


ALTER TABLE ONLY public.browser_sessions
    ADD CONSTRAINT browser_sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.calendar_entries
    ADD CONSTRAINT calendar_entries_patient_id_uid_key UNIQUE (patient_id, uid);


ALTER TABLE ONLY public.calendar_entries
    ADD CONSTRAINT calendar_entries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.calendar_settings
    ADD CONSTRAINT calendar_settings_feed_digest_key UNIQUE (feed_digest);


ALTER TABLE ONLY public.calendar_settings
    ADD CONSTRAINT calendar_settings_pkey PRIMARY KEY (patient_id);


ALTER TABLE ONLY public.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (thread_id, checkpoint_ns, channel, version);


ALTER TABLE ONLY public.checkpoint_migrations
    ADD CONSTRAINT checkpoint_migrations_pkey PRIMARY KEY (v);


ALTER TABLE ONLY public.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx);


ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id);


ALTER TABLE ONLY public.clinicians
    ADD CONSTRAINT clinicians_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_patient_id_kind_account_key UNIQUE (patient_id, kind, account);


ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (patient_id);


ALTER TABLE ONLY public.danger_states
    ADD CONSTRAINT danger_states_pkey PRIMARY KEY (patient_id);


ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (proposal_id, version, actor_id);


ALTER TABLE ONLY public.device_reports
    ADD CONSTRAINT device_reports_pkey PRIMARY KEY (device_id);


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.episodes
    ADD CONSTRAINT episodes_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (patient_id, number);


ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.lately_slipping
    ADD CONSTRAINT lately_slipping_pkey PRIMARY KEY (patient_id);


ALTER TABLE ONLY public.listed_occurrences
    ADD CONSTRAINT listed_occurrences_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_patient_id_key_key UNIQUE (patient_id, key);


ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.notification_addresses
    ADD CONSTRAINT notification_addresses_pkey PRIMARY KEY (subject_id);


ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_about_kind_recipient_id_round_key UNIQUE NULLS NOT DISTINCT (about, kind, recipient_id, round);


ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.open_wearables_users
    ADD CONSTRAINT open_wearables_users_pkey PRIMARY KEY (patient_id);


ALTER TABLE ONLY public.open_wearables_users
    ADD CONSTRAINT open_wearables_users_user_id_key UNIQUE (user_id);


ALTER TABLE ONLY public.patients
    ADD CONSTRAINT patients_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);


ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_parent_id_part_key UNIQUE (parent_id, part);


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.questionnaires
    ADD CONSTRAINT questionnaires_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.reading_slots
    ADD CONSTRAINT reading_slots_pkey PRIMARY KEY (device_id, start);


ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_pkey PRIMARY KEY (patient_id, actor_id, key);


ALTER TABLE ONLY public.sample_chunks
    ADD CONSTRAINT sample_chunks_pkey PRIMARY KEY (device_id, channel, first, received_at);


ALTER TABLE ONLY public.sample_chunks_default
    ADD CONSTRAINT sample_chunks_default_pkey PRIMARY KEY (device_id, channel, first, received_at);


ALTER TABLE ONLY public.sample_chunks_earlier
    ADD CONSTRAINT sample_chunks_earlier_pkey PRIMARY KEY (device_id, channel, first, received_at);


ALTER TABLE ONLY public.score_blocks
    ADD CONSTRAINT score_blocks_pkey PRIMARY KEY (device_id, start);


ALTER TABLE ONLY public.score_blocks_20270101
    ADD CONSTRAINT score_blocks_20270101_pkey PRIMARY KEY (device_id, start);


ALTER TABLE ONLY public.score_blocks_default
    ADD CONSTRAINT score_blocks_default_pkey PRIMARY KEY (device_id, start);


ALTER TABLE ONLY public.score_blocks_earlier
    ADD CONSTRAINT score_blocks_earlier_pkey PRIMARY KEY (device_id, start);


ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (device_id, start);


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_digest_key UNIQUE (digest);


ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_state_digest_key UNIQUE (state_digest);


ALTER TABLE ONLY public.standing_approvals
    ADD CONSTRAINT standing_approvals_pkey PRIMARY KEY (patient_id, kind, clinician_id);


ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_digest_key UNIQUE (digest);


ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.unreadable_events
    ADD CONSTRAINT unreadable_events_pkey PRIMARY KEY (id);


CREATE INDEX alert_messages_alert_id_idx ON public.alert_messages USING btree (alert_id);


CREATE INDEX alert_messages_patient_id_idx ON public.alert_messages USING btree (patient_id);


CREATE INDEX alerts_patient_id_idx ON public.alerts USING btree (patient_id);


CREATE INDEX alerts_resolved_at_idx ON public.alerts USING btree (resolved_at);


CREATE INDEX alerts_unresolved ON public.alerts USING btree (patient_id) WHERE ((status)::text <> 'resolved'::text);


CREATE INDEX assignments_clinician_id_idx ON public.assignments USING btree (clinician_id);


CREATE INDEX audit_reads ON public.audit USING btree (actor_id, at) WHERE (action = 'record.read'::text);


CREATE INDEX browser_sessions_token_id_idx ON public.browser_sessions USING btree (token_id);


CREATE INDEX calendar_entries_patient_id_idx ON public.calendar_entries USING btree (patient_id);


CREATE INDEX checkpoint_blobs_thread_id_idx ON public.checkpoint_blobs USING btree (thread_id);


CREATE INDEX checkpoint_writes_thread_id_idx ON public.checkpoint_writes USING btree (thread_id);


CREATE INDEX checkpoints_thread_id_idx ON public.checkpoints USING btree (thread_id);


CREATE INDEX connections_patient_id_idx ON public.connections USING btree (patient_id);


CREATE INDEX decisions_at_idx ON public.decisions USING btree (at);


CREATE INDEX devices_patient_id_idx ON public.devices USING btree (patient_id);


CREATE INDEX episodes_patient_id_end_idx ON public.episodes USING btree (patient_id, "end");


CREATE INDEX episodes_patient_id_idx ON public.episodes USING btree (patient_id);


CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));


CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);


CREATE INDEX inbox_samples_in_line ON public.inbox USING btree (ranked_at) WHERE ((lane = 1) AND (set_aside_at IS NULL));


CREATE INDEX inbox_session_id_lane_id_idx ON public.inbox USING btree (session_id, lane, id);


CREATE INDEX listed_occurrences_connection_id_idx ON public.listed_occurrences USING btree (connection_id);


CREATE INDEX listed_occurrences_entry_id_idx ON public.listed_occurrences USING btree (entry_id);


CREATE INDEX listed_occurrences_patient_id_start_idx ON public.listed_occurrences USING btree (patient_id, start);


CREATE INDEX memories_patient_id_idx ON public.memories USING btree (patient_id);


CREATE INDEX messages_being_answered ON public.messages USING btree (id) WHERE (reply_status IS NOT NULL);


CREATE INDEX messages_patient_id_created_at_idx ON public.messages USING btree (patient_id, created_at);


CREATE INDEX messages_patient_id_idx ON public.messages USING btree (patient_id);


CREATE INDEX messages_reply_to_idx ON public.messages USING btree (reply_to);


CREATE INDEX messages_session_id_position_idx ON public.messages USING btree (session_id, "position");


CREATE INDEX messages_words ON public.messages USING gin (to_tsvector('english'::regconfig, text));


CREATE INDEX notification_addresses_digest_idx ON public.notification_addresses USING btree (digest);


CREATE INDEX notification_addresses_patient_id_idx ON public.notification_addresses USING btree (patient_id);


CREATE INDEX notifications_due ON public.notifications USING btree (due_at) WHERE (outcome IS NULL);


CREATE INDEX notifications_patient_id_idx ON public.notifications USING btree (patient_id);


CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);


CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));


CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);


CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);


CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);


CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);


CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);


CREATE INDEX proposals_connection_id_idx ON public.proposals USING btree (connection_id);


CREATE UNIQUE INDEX proposals_one_pending ON public.proposals USING btree (session_id) WHERE ((status)::text = 'pending'::text);


CREATE INDEX proposals_open ON public.proposals USING btree (patient_id) WHERE ((status)::text = ANY ((ARRAY['pending'::character varying, 'approved'::character varying, 'executing'::character varying])::text[]));


CREATE INDEX proposals_patient_id_idx ON public.proposals USING btree (patient_id);


CREATE INDEX proposals_untold ON public.proposals USING btree (session_id) WHERE untold;


CREATE INDEX proposals_write_due ON public.proposals USING btree (write_due_at) WHERE (write_due_at IS NOT NULL);


CREATE INDEX questionnaires_patient_id_idx ON public.questionnaires USING btree (patient_id);


CREATE INDEX sample_chunks_device_id_last_idx ON ONLY public.sample_chunks USING btree (device_id, last);


CREATE INDEX sample_chunks_default_device_id_last_idx ON public.sample_chunks_default USING btree (device_id, last);


CREATE INDEX sample_chunks_earlier_device_id_last_idx ON public.sample_chunks_earlier USING btree (device_id, last);


CREATE INDEX score_blocks_patient_id_start_idx ON ONLY public.score_blocks USING btree (patient_id, start);


CREATE INDEX score_blocks_20270101_patient_id_start_idx ON public.score_blocks_20270101 USING btree (patient_id, start);


CREATE INDEX score_blocks_default_patient_id_start_idx ON public.score_blocks_default USING btree (patient_id, start);


CREATE INDEX score_blocks_earlier_patient_id_start_idx ON public.score_blocks_earlier USING btree (patient_id, start);


CREATE INDEX scores_patient_id_start_idx ON public.scores USING btree (patient_id, start);


CREATE INDEX scores_usable ON public.scores USING btree (patient_id, start) WHERE ((status)::text = 'ok'::text);


CREATE UNIQUE INDEX sessions_one_open ON public.sessions USING btree (patient_id) WHERE (closed_at IS NULL);


CREATE INDEX sessions_patient_id_idx ON public.sessions USING btree (patient_id);


CREATE INDEX sign_in_links_token_id_idx ON public.sign_in_links USING btree (token_id);


CREATE INDEX sign_ins_patient_id_idx ON public.sign_ins USING btree (patient_id);


CREATE INDEX tokens_patient_id_idx ON public.tokens USING btree (patient_id);


CREATE INDEX tokens_subject_id_idx ON public.tokens USING btree (subject_id);


CREATE INDEX unreadable_events_connection_id_idx ON public.unreadable_events USING btree (connection_id);


CREATE INDEX unreadable_events_patient_id_idx ON public.unreadable_events USING btree (patient_id);


ALTER INDEX public.sample_chunks_device_id_last_idx ATTACH PARTITION public.sample_chunks_default_device_id_last_idx;


ALTER INDEX public.sample_chunks_pkey ATTACH PARTITION public.sample_chunks_default_pkey;


ALTER INDEX public.sample_chunks_device_id_last_idx ATTACH PARTITION public.sample_chunks_earlier_device_id_last_idx;


ALTER INDEX public.sample_chunks_pkey ATTACH PARTITION public.sample_chunks_earlier_pkey;


ALTER INDEX public.score_blocks_patient_id_start_idx ATTACH PARTITION public.score_blocks_20270101_patient_id_start_idx;


ALTER INDEX public.score_blocks_pkey ATTACH PARTITION public.score_blocks_20270101_pkey;


ALTER INDEX public.score_blocks_patient_id_start_idx ATTACH PARTITION public.score_blocks_default_patient_id_start_idx;


ALTER INDEX public.score_blocks_pkey ATTACH PARTITION public.score_blocks_default_pkey;


ALTER INDEX public.score_blocks_patient_id_start_idx ATTACH PARTITION public.score_blocks_earlier_patient_id_start_idx;


ALTER INDEX public.score_blocks_pkey ATTACH PARTITION public.score_blocks_earlier_pkey;


CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();


CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();


CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();


CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();


CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();


CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();


CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();


ALTER TABLE ONLY public.alert_messages
    ADD CONSTRAINT alert_messages_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES public.alerts(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.alert_messages
    ADD CONSTRAINT alert_messages_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_clinician_id_fkey FOREIGN KEY (clinician_id) REFERENCES public.clinicians(id);


ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.browser_sessions
    ADD CONSTRAINT browser_sessions_token_id_fkey FOREIGN KEY (token_id) REFERENCES public.tokens(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.calendar_entries
    ADD CONSTRAINT calendar_entries_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.calendar_settings
    ADD CONSTRAINT calendar_settings_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.danger_states
    ADD CONSTRAINT danger_states_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_proposal_id_fkey FOREIGN KEY (proposal_id) REFERENCES public.proposals(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.device_reports
    ADD CONSTRAINT device_reports_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.episodes
    ADD CONSTRAINT episodes_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.lately_slipping
    ADD CONSTRAINT lately_slipping_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.listed_occurrences
    ADD CONSTRAINT listed_occurrences_connection_id_fkey FOREIGN KEY (connection_id) REFERENCES public.connections(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.listed_occurrences
    ADD CONSTRAINT listed_occurrences_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.calendar_entries(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.listed_occurrences
    ADD CONSTRAINT listed_occurrences_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.notification_addresses
    ADD CONSTRAINT notification_addresses_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.open_wearables_users
    ADD CONSTRAINT open_wearables_users_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;


ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_connection_id_fkey FOREIGN KEY (connection_id) REFERENCES public.connections(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.proposals(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.questionnaires
    ADD CONSTRAINT questionnaires_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.reading_slots
    ADD CONSTRAINT reading_slots_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE public.sample_chunks
    ADD CONSTRAINT sample_chunks_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;


ALTER TABLE public.score_blocks
    ADD CONSTRAINT score_blocks_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;


ALTER TABLE public.score_blocks
    ADD CONSTRAINT score_blocks_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_token_id_fkey FOREIGN KEY (token_id) REFERENCES public.tokens(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.standing_approvals
    ADD CONSTRAINT standing_approvals_patient_id_fkey FOREIGN KEY (patient_id, clinician_id) REFERENCES public.assignments(patient_id, clinician_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.unreadable_events
    ADD CONSTRAINT unreadable_events_connection_id_fkey FOREIGN KEY (connection_id) REFERENCES public.connections(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.unreadable_events
    ADD CONSTRAINT unreadable_events_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;
