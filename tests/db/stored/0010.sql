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
	('762427f3-5e88-4178-8a80-9afffe6232bc', 2, '2027-03-01 09:30:00+00', 'f51c3bbd-25da-4572-99ca-eeb7c67b645a', '5e129022-8141-4adc-8dcf-ee850ca599cd', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL),
	('dced1a70-3f8f-419f-9bc6-969602ff69ec', 3, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'f61d9beb-7a02-4519-af5f-f515776c10a4', 'I want to end my life', NULL, NULL),
	('e445cb0b-a815-4487-a4d7-fac35dc3487f', 4, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'f61d9beb-7a02-4519-af5f-f515776c10a4', 'I am going to kill myself', 'Do you have a plan to act on these thoughts?', NULL);


INSERT INTO public.alerts (id, "position", created_at, patient_id, kind, status, message, seen_at, seen_by, resolved_at, resolved_by, escalated_at, opened_at, sounded_at, note, escalate_at) VALUES
	('5e129022-8141-4adc-8dcf-ee850ca599cd', 2, '2027-03-01 09:30:00+00', 'f51c3bbd-25da-4572-99ca-eeb7c67b645a', 'crisis', 'open', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00'),
	('f61d9beb-7a02-4519-af5f-f515776c10a4', 3, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00');


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 'b6943f89-0fde-4432-8a48-74c7a21f9794'),
	('f51c3bbd-25da-4572-99ca-eeb7c67b645a', '660d9222-db80-4fba-a699-50457fe13ed3'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 'f87df155-99fb-4cb4-bfb8-d168ea65a249'),
	('47a81040-31eb-49c0-a359-66663ed0f985', '8b4a2446-0886-414b-a4c6-1e1271b86ed6'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', '5eac61db-55c9-4b8f-99a8-a741b0858af6'),
	('b0d9b462-3925-49d2-9f36-35f7d052ac00', '43707422-3ab1-4784-9615-3ae69b005d19');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:30:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "eaaf5c84-a161-4584-9559-5141965d0e4d", "subject_id": "7c28489e-e76a-4d64-83f8-9d6d13a9f968"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'clinician.enrolled', '{"subject_id": "b6943f89-0fde-4432-8a48-74c7a21f9794"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "clinician", "token_id": "abc42840-a024-476c-9c64-23921b85f108", "subject_id": "b6943f89-0fde-4432-8a48-74c7a21f9794"}', NULL),
	(4, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 1, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'patient.enrolled', '{"clinician_ids": ["b6943f89-0fde-4432-8a48-74c7a21f9794"]}', '\xa4ed8d941377f1dd8c64b35c84486213565518f6b8ca24f09a35c2552418f5e1'),
	(5, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 2, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'session.opened', '{"session_id": "3d5faf65-9138-47ba-bd13-609823edbbb6"}', '\xedfd1ba8fde307695930e406ba22d1a0f74465dbf60021ff538f85eb80bdc507'),
	(6, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 3, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "patient", "token_id": "3dabae25-6e5d-450b-96d9-559b4b49f336", "subject_id": "3bf29bdd-ac70-4211-84fa-4e43b0e910fd"}', '\xd843228f48c35cf5e8a4c27cd87f65074709036d8f05163ed75f4bc53f590709'),
	(7, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 4, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'device.added', '{"device_id": "1a168101-54e2-4a98-945e-e0c5699c25f6"}', '\x638a62eb154713725b71d23e3013cf74b7c4882abb2dea85f665475cd672795e'),
	(8, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 5, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "device", "token_id": "16215b0e-f947-4d05-a735-e2cf705beefe", "subject_id": "1a168101-54e2-4a98-945e-e0c5699c25f6"}', '\x5eebfab32def4ba2a74a3c16fb5b1d35294f6fe06faf338d7cf9967cd4f22a67'),
	(9, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 6, '2027-03-01 09:30:00+00', 'patient', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xc411ea40bb2a6f33c522a0669df213c82afc4a88ccf94923ed27683fb86248d5'),
	(10, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "be0bf696-a5e5-466d-b973-3579c8fa91ec", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0", "standing_approver_id": null}', '\xc7273247c0d9954a098d3831512f1dba2fa9b34e85f67adad6b9ca46658ba567'),
	(11, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 8, '2027-03-01 09:30:00+00', 'patient', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0"}', '\x69f17bb83ba3584eb043ec428b2acaab5573c1d9a3b7121af0bd40615bc1495c'),
	(12, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'clinician.enrolled', '{"subject_id": "660d9222-db80-4fba-a699-50457fe13ed3"}', NULL),
	(13, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "clinician", "token_id": "2028ce54-c14e-4dd7-ad6f-e95529c1f33e", "subject_id": "660d9222-db80-4fba-a699-50457fe13ed3"}', NULL),
	(21, 'f51c3bbd-25da-4572-99ca-eeb7c67b645a', 1, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "5e129022-8141-4adc-8dcf-ee850ca599cd"}', '\xc701411292a25ab762f0dbd6c4e9d43befd2dc274759733334e58acc791eebea'),
	(22, NULL, NULL, '2027-03-01 09:30:00+00', 'patient', NULL, 'patient.erased', '{}', NULL),
	(23, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'clinician.enrolled', '{"subject_id": "f87df155-99fb-4cb4-bfb8-d168ea65a249"}', NULL),
	(24, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "clinician", "token_id": "30e30418-d064-4511-9854-781711bf0ce7", "subject_id": "f87df155-99fb-4cb4-bfb8-d168ea65a249"}', NULL),
	(25, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 1, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'patient.enrolled', '{"clinician_ids": ["f87df155-99fb-4cb4-bfb8-d168ea65a249"]}', '\x0016fa7dac70d1e3c3081543c8d30abf52366f5b64bb4d52f7c974d4a568b520'),
	(26, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 2, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'session.opened', '{"session_id": "90827deb-4365-41f7-bb57-1c610d901895"}', '\x05d733becba1872ee8a1b392e85f240548dd09de6cf6c17a1686317e4618763a'),
	(27, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 3, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "patient", "token_id": "15e47d69-e0d6-4260-80d9-22660e5c5027", "subject_id": "f5afca06-6695-438c-a4e2-d4552d25e83c"}', '\x09b4648445bce0053be58bc1d004f388c0898f93b4ba271894cc2e34f28664f1'),
	(28, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 4, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'device.added', '{"device_id": "3d2b5a51-48f9-4c50-8fb9-968f01cde9fa"}', '\x1df5badb77186d78c9f56c86e23f1d9b02b32d11c1907f3f44a802a63f3ff304'),
	(29, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 5, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "device", "token_id": "ecbc4b36-48d1-43d6-9f7e-7b77a18cc47c", "subject_id": "3d2b5a51-48f9-4c50-8fb9-968f01cde9fa"}', '\x4a4a9d01893e807acb22694d3be7185b4fcc92b2bc77eef9226b2f4f8be41cf8'),
	(30, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 6, '2027-03-01 09:30:00+00', 'patient', 'f5afca06-6695-438c-a4e2-d4552d25e83c', 'calendar.preferences_changed', '{"fields": ["addresses"]}', '\xf581ff8599ef364e199fa2f7093092a6432522754a95b9fbeb71355c84aa0934'),
	(31, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 7, '2027-03-01 09:30:00+00', 'patient', 'f5afca06-6695-438c-a4e2-d4552d25e83c', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x54f5fa9c4ca053a78a95cc88fdbfedd1f4f0c0c1ddee0869775f1fccc37cca62'),
	(32, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}, "version": 1, "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98", "standing_approver_id": null}', '\x6a99ae1a3f0f059dce2ffd20fbb0617a321fd81fe8e36e9811182de3fca116cc'),
	(33, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 9, '2027-03-01 09:30:00+00', 'patient', 'f5afca06-6695-438c-a4e2-d4552d25e83c', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', '\x44ae4a75cbcbeab16123421fb05414a3b9e110d1cc23c7de1aeee261e8885d1d'),
	(34, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 10, '2027-03-01 09:30:00+00', 'clinician', 'f87df155-99fb-4cb4-bfb8-d168ea65a249', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', '\xaca0e334d0cbca1c58c407a2516128587aba71c25a2fe52fe11011fe29f22230'),
	(35, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 11, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', '\xe6828d487b9c586a04a350c41e6a8ede9f813e912e9317c9225ee458060f5b9a'),
	(36, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 12, '2027-03-01 09:30:00+00', 'clinician', 'f87df155-99fb-4cb4-bfb8-d168ea65a249', 'record.read', '{"what": "proposals"}', '\x33e76c5048a487b7adae0fa87347e540559164543a86178820894540bf3ffd5c'),
	(37, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'clinician.enrolled', '{"subject_id": "8b4a2446-0886-414b-a4c6-1e1271b86ed6"}', NULL),
	(38, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "clinician", "token_id": "8857bd33-0c36-42ec-972e-faaf17e413d0", "subject_id": "8b4a2446-0886-414b-a4c6-1e1271b86ed6"}', NULL),
	(39, '47a81040-31eb-49c0-a359-66663ed0f985', 1, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'patient.enrolled', '{"clinician_ids": ["8b4a2446-0886-414b-a4c6-1e1271b86ed6"]}', '\x801ab453f37186aec718ccf5261ec9a96d0d0fd11f07ba1eedb8df4124c7f297'),
	(40, '47a81040-31eb-49c0-a359-66663ed0f985', 2, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'session.opened', '{"session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}', '\x1774c9efb5c76e31829f29b1497d2aa4c42c8def1c4ab88315188388f4cbad49'),
	(41, '47a81040-31eb-49c0-a359-66663ed0f985', 3, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "patient", "token_id": "f7a3d09d-e836-42a7-9199-36ddb2565a49", "subject_id": "47a81040-31eb-49c0-a359-66663ed0f985"}', '\xc46fbf650266104195cf00a40ae3952843d76bf9b868f25f0b1208c7c545500c'),
	(42, '47a81040-31eb-49c0-a359-66663ed0f985', 4, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'device.added', '{"device_id": "da08b253-89cc-4631-ac1f-5373562321ee"}', '\x226188a02ed6769afdac3521b92629b257aa778e21c524d6203dd9127aa6f4db'),
	(43, '47a81040-31eb-49c0-a359-66663ed0f985', 5, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "device", "token_id": "2db39899-1799-4d27-8684-cc901c7ee1cf", "subject_id": "da08b253-89cc-4631-ac1f-5373562321ee"}', '\xd1a62d0db65092a275de1d7ba437d61369bbda3a09a753a7f4c88742e03934f3'),
	(44, '47a81040-31eb-49c0-a359-66663ed0f985', 6, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x3f663e962d17cfcb182a2216847368bccbebbc349c6da7bdd1cc95442a48ed76'),
	(45, '47a81040-31eb-49c0-a359-66663ed0f985', 7, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'notice.confirmed', '{"version": 2}', '\xdf38541a73c64c56e4a32721abd2bf9f0f7174a506c2c1590aa27cd35931b76a'),
	(46, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 0, "change": {"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124_20270302T160000Z", "recurring": true, "has_guests": false}, "version": 1, "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', '\x05463573faae1dbb8701dd8a81a488fc843df059572d7649b76ffa40153515af'),
	(47, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 14, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 1, "change": {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}, "version": 1, "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', '\xe48acea42d43a2a6263ba5be2ad5933bfcdcf1bbd8536efd2927edb4f0bd3e46'),
	(48, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 15, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.done', '{"version": 1, "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', '\x5eb495b335ce6aa0971940aca8d9a0b71803c65793cb16792b937bbafbd21293'),
	(49, '47a81040-31eb-49c0-a359-66663ed0f985', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'episode.detected', '{"episode_id": "8ed760cf-bd74-470e-8ff2-f87b60c2a54b", "model_version": "physiosense-41aae81e2388"}', '\x016804e07f76031d20ef1d8902c516eda35cc8612c8cf553a43f0c478141ad95'),
	(50, '47a81040-31eb-49c0-a359-66663ed0f985', 9, '2027-03-01 09:30:00+00', 'system', NULL, 'check_in.sent', '{"episode_id": "8ed760cf-bd74-470e-8ff2-f87b60c2a54b", "model_version": "physiosense-41aae81e2388"}', '\x716af1f80eec33703da5e2b7f112f9d0fe32128cd4834e1f042b6b11193e39df'),
	(51, '47a81040-31eb-49c0-a359-66663ed0f985', 10, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'safety_plan.changed', '{}', '\x5b5f02e5b4cb4ec69e2ad6663366b968e6039e47734f19e0170f72fef8dbe460'),
	(52, '47a81040-31eb-49c0-a359-66663ed0f985', 11, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'calendar.preferences_changed', '{"fields": ["protected"]}', '\x03e1bdf939dd5517ef880a250582a9ab48d5bb140f47557cbc9cc1a44f2b8757'),
	(53, '47a81040-31eb-49c0-a359-66663ed0f985', 12, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'calendar.feed_opened', '{}', '\x91972c964a0f9188236adeb736ec4ff26b2fa88ddd208381c144a99595be4d6e'),
	(54, '47a81040-31eb-49c0-a359-66663ed0f985', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "933446d9-b1b8-4975-9d2c-5dab108cdaa2", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2", "standing_approver_id": null}', '\x4f1beb30d2de05c1db90e8eb4753d1e0234f81a5f1e206209c0255f8364e4a2f'),
	(55, '47a81040-31eb-49c0-a359-66663ed0f985', 14, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2"}', '\x59b636ac0056cae15636091f8bafe5729c21e2f361c21a458607444fff403bb4'),
	(56, '47a81040-31eb-49c0-a359-66663ed0f985', 15, '2027-03-01 09:30:00+00', 'clinician', '8b4a2446-0886-414b-a4c6-1e1271b86ed6', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2"}', '\x0256c63a7abb3e38fc00d765ec4a7d90dd8623276a48626c7d995adb49ab97c7'),
	(57, '47a81040-31eb-49c0-a359-66663ed0f985', 16, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2"}', '\x09287aa908ccfafd59fab881c4e21911713cf461a6f1ae7bd86669626364b26c'),
	(58, '47a81040-31eb-49c0-a359-66663ed0f985', 17, '2027-03-01 09:30:00+00', 'clinician', '8b4a2446-0886-414b-a4c6-1e1271b86ed6', 'record.read', '{"what": "proposals"}', '\x7cec823001a8b1442f29653115818f9f9fda8aada8ca2723e3179c145a13ae2b'),
	(59, '47a81040-31eb-49c0-a359-66663ed0f985', 18, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "933446d9-b1b8-4975-9d2c-5dab108cdaa2", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2"}', '\xb34612671ea6cdb70f9216a5723df4c2391606e522351159f0eb56b7537eb2a6'),
	(60, '47a81040-31eb-49c0-a359-66663ed0f985', 19, '2027-03-01 09:30:00+00', 'clinician', '8b4a2446-0886-414b-a4c6-1e1271b86ed6', 'standing_approval.given', '{"kind": "add_break"}', '\xcf139533e6fa2935d8a51bef7624b8d2ecb32b254bb36606dbd171107f7779f5'),
	(61, '47a81040-31eb-49c0-a359-66663ed0f985', 20, '2027-03-01 09:30:00+00', 'clinician', '8b4a2446-0886-414b-a4c6-1e1271b86ed6', 'questionnaire.assigned', '{"instrument": "gad7", "questionnaire_id": "296a61c7-1207-4be8-a680-98073fd08f41"}', '\x15db9fbc2797444833f21092fba677b93dc802acb2407a8f5f896f26d3b18565'),
	(62, '47a81040-31eb-49c0-a359-66663ed0f985', 21, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'questionnaire.completed', '{"instrument": "gad7", "questionnaire_id": "296a61c7-1207-4be8-a680-98073fd08f41"}', '\xace5c261c1f8d9efc6e42956d27b2d9b87dba8d3a717cb577d9989d8d12639b3'),
	(63, '47a81040-31eb-49c0-a359-66663ed0f985', 22, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'calendar.connected', '{"kind": "caldav", "connection_id": "75a713d4-96c5-4fce-b302-4872483a7d2e"}', '\x51845fc5bd93eac3146e949daf9a1852394cf664080df91df5b76cdc2ead7e13'),
	(64, '47a81040-31eb-49c0-a359-66663ed0f985', 23, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "f61d9beb-7a02-4519-af5f-f515776c10a4"}', '\xd75e3bbaf1297f7c973fb5f23d5b031ee137bf209d787ce8ba054505c7d623e7'),
	(65, '47a81040-31eb-49c0-a359-66663ed0f985', 24, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\xc3854aa50a4378983e35a292fce3c403349176b38adc6c212660c0d0df6537d9'),
	(66, '47a81040-31eb-49c0-a359-66663ed0f985', 25, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.added_to', '{"kind": "crisis", "alert_id": "f61d9beb-7a02-4519-af5f-f515776c10a4"}', '\x1bb537be692dbd0f54347e3118b0a41dc1c24a8aa5748cb875158ccf21e58a6a'),
	(67, '47a81040-31eb-49c0-a359-66663ed0f985', 26, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\x2f174e8876393a14375645ef7363fb04f52a77a59219ef78d9acafc73a678849'),
	(68, '47a81040-31eb-49c0-a359-66663ed0f985', 27, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'notifications.address_set', '{"subject_id": "47a81040-31eb-49c0-a359-66663ed0f985"}', '\x9c0edbfd08a3d85516dfce8711ab31629264c6194607c4ff858d12b4a2bc53ed'),
	(69, '47a81040-31eb-49c0-a359-66663ed0f985', 28, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'link.issued', '{"role": "patient", "subject_id": "47a81040-31eb-49c0-a359-66663ed0f985"}', '\x324f4f23baaf6312ca80b91cbffe57faa441e084104370fb83224526cd7eea27'),
	(70, '47a81040-31eb-49c0-a359-66663ed0f985', 29, '2027-03-01 09:30:00+00', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', 'signed_in', '{"subject_id": "47a81040-31eb-49c0-a359-66663ed0f985"}', '\xc780f01242d5f0e3e6d00255cea1293a9e7d57cf951ab096342c412b51c7e698'),
	(71, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'clinician.enrolled', '{"subject_id": "5eac61db-55c9-4b8f-99a8-a741b0858af6"}', NULL),
	(72, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "clinician", "token_id": "16209f62-19f7-4a01-aa20-a6c4d7f0454b", "subject_id": "5eac61db-55c9-4b8f-99a8-a741b0858af6"}', NULL),
	(73, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 1, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'patient.enrolled', '{"clinician_ids": ["5eac61db-55c9-4b8f-99a8-a741b0858af6"]}', '\xd906c33cf548aa70de2f49e714caa758cbdea1a5f0e30bb3b5b8153b9489c8f3'),
	(74, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 2, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'session.opened', '{"session_id": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}', '\xd9967541aca78b329f44d5a537e80c3e574fca8173ef92641130b295e7958004'),
	(75, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 3, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "patient", "token_id": "3725a076-8c89-4951-b332-1a563b19c411", "subject_id": "4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1"}', '\x6f0a2bf418acbbc75c08cfe1f4d1fad3dee9b8224842ae441fd9609c5dc2a8bd'),
	(76, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 4, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'device.added', '{"device_id": "63d49742-adee-4b36-9b1c-d9316cdc21e4"}', '\xa921644536bcfcee947a1ab3771db76e94bdabf89a3473990369ae99ef5b91e2'),
	(77, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 5, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "device", "token_id": "b9e746ec-74e6-4a2a-b3e7-7720f863e9b1", "subject_id": "63d49742-adee-4b36-9b1c-d9316cdc21e4"}', '\x850df975a0c6e5c300a44bfdbff7239c24c8d11222ff6efdedde086f10564b64'),
	(78, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 6, '2027-03-01 09:30:00+00', 'patient', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x13d8185ce13e7505fbc5631a58459564cf2ab627e6f82487c4889871dcbb0a88'),
	(79, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "ae065b23-f02a-4c06-88a0-43dbcaebaaef", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31", "standing_approver_id": null}', '\x81d7acbd2282e070d092693e99c91348b3041ff74fb38ed3ba3111b463628d4e'),
	(80, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 8, '2027-03-01 09:30:00+00', 'patient', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31"}', '\xb5ecc7cfd71c42ff9ee63f8a2fe134e71dab216d8d2da779a8371917313487bf'),
	(81, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 9, '2027-03-01 09:30:00+00', 'clinician', '5eac61db-55c9-4b8f-99a8-a741b0858af6', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31"}', '\x7714e333b6659d3d0a8782cd690036133ea3b1dff14c2f370b983629cac98f36'),
	(82, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31"}', '\x0526445da6be4b5ddb880b94fb1635e79b6d0e6790390c454becceb08d1b630b'),
	(83, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 11, '2027-03-01 09:30:00+00', 'clinician', '5eac61db-55c9-4b8f-99a8-a741b0858af6', 'record.read', '{"what": "proposals"}', '\xca35e181eefc1f25e6a9e2f3d65f7089d0c50e817e6092b9491be0179008b12d'),
	(84, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'clinician.enrolled', '{"subject_id": "43707422-3ab1-4784-9615-3ae69b005d19"}', NULL),
	(85, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "clinician", "token_id": "24d12d67-eb74-4ea6-923d-9299a352ec12", "subject_id": "43707422-3ab1-4784-9615-3ae69b005d19"}', NULL),
	(86, 'b0d9b462-3925-49d2-9f36-35f7d052ac00', 1, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'patient.enrolled', '{"clinician_ids": ["43707422-3ab1-4784-9615-3ae69b005d19"]}', '\x402b72b6f6708e45791b41f2ac9239b247524a35783614f417611ce9df25b98c'),
	(87, 'b0d9b462-3925-49d2-9f36-35f7d052ac00', 2, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'session.opened', '{"session_id": "c9c5a415-aa7c-43fb-b248-881a0adac3e6"}', '\x0d056cd19af21dc06a9fd6e923cfa34c1f4f911ed7ef471e1d12903201019b49'),
	(88, 'b0d9b462-3925-49d2-9f36-35f7d052ac00', 3, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "patient", "token_id": "bc794acf-b522-4943-802b-4f3eaad30602", "subject_id": "b0d9b462-3925-49d2-9f36-35f7d052ac00"}', '\xb96766922811d2c3c732d13db2097c115183f8e050428b14b6679513ab2a9f4e'),
	(89, 'b0d9b462-3925-49d2-9f36-35f7d052ac00', 4, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'device.added', '{"device_id": "0d934b56-8e04-44ae-8fff-9471e5ef4511"}', '\x82678f97c3af0304c8f1f5e379f4785df6c126a07c09962f2b6cd67ce79c8d4e'),
	(90, 'b0d9b462-3925-49d2-9f36-35f7d052ac00', 5, '2027-03-01 09:30:00+00', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', 'token.issued', '{"role": "device", "token_id": "c006896b-514e-4ec5-8ba4-db0e1c49f11f", "subject_id": "0d934b56-8e04-44ae-8fff-9471e5ef4511"}', '\x0695aeaeb4e6f78c8ace7a9b31b2b048d7d82e14e7f3f984f43958c4a8a0e5e5'),
	(91, '47a81040-31eb-49c0-a359-66663ed0f985', 30, '2027-03-01 09:30:00+00', 'clinician', '8b4a2446-0886-414b-a4c6-1e1271b86ed6', 'record.read', '{"what": "alerts"}', '\x97e0c465fc71a7a4312bdd2aeb1af20fdd115059c1b1b6ef7b1e5f82fe56c6c7');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 8, '\x69f17bb83ba3584eb043ec428b2acaab5573c1d9a3b7121af0bd40615bc1495c'),
	('f51c3bbd-25da-4572-99ca-eeb7c67b645a', 1, '\xc701411292a25ab762f0dbd6c4e9d43befd2dc274759733334e58acc791eebea'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 15, '\x5eb495b335ce6aa0971940aca8d9a0b71803c65793cb16792b937bbafbd21293'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 11, '\xca35e181eefc1f25e6a9e2f3d65f7089d0c50e817e6092b9491be0179008b12d'),
	('b0d9b462-3925-49d2-9f36-35f7d052ac00', 5, '\x0695aeaeb4e6f78c8ace7a9b31b2b048d7d82e14e7f3f984f43958c4a8a0e5e5'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 30, '\x97e0c465fc71a7a4312bdd2aeb1af20fdd115059c1b1b6ef7b1e5f82fe56c6c7');


INSERT INTO public.browser_sessions (id, "position", created_at, token_id, digest, expires_at) VALUES
	('8f038a13-d9ef-489d-b52d-20bb9a839833', 1, '2027-03-01 09:30:00+00', 'f7a3d09d-e836-42a7-9199-36ddb2565a49', '\xb44ed6d3348ab2b54648dbba1e9240ebcd814b74012eb715051ba9673782a1d9', '2027-03-31 09:30:00+00');


INSERT INTO public.calendar_entries (id, "position", created_at, patient_id, uid, ics, earliest, latest, imported_digest, imported_at, owner, listed_from, listed_until) VALUES
	('be0bf696-a5e5-466d-b973-3579c8fa91ec', 1, '2027-03-01 09:30:00+00', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 'Budget review', 'BEGIN:VCALENDAR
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
	('bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124', 2, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', 'Gym', 'BEGIN:VCALENDAR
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
	('468f2fd6-3749-4249-97d6-574b57edaff3', 4, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', '468f2fd6-3749-4249-97d6-574b57edaff3', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Calendar assistant//EN
BEGIN:VEVENT
SUMMARY:Rest
DTSTART:20270302T163000Z
DTEND:20270302T173000Z
DTSTAMP:20270301T093000Z
UID:468f2fd6-3749-4249-97d6-574b57edaff3
END:VEVENT
END:VCALENDAR
', '2027-02-28 16:30:00+00', '2027-03-04 17:30:00+00', NULL, NULL, NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00'),
	('933446d9-b1b8-4975-9d2c-5dab108cdaa2', 3, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'Budget review', 'BEGIN:VCALENDAR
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
	('ae065b23-f02a-4c06-88a0-43dbcaebaaef', 5, '2027-03-01 09:30:00+00', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'Budget review', 'BEGIN:VCALENDAR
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
	('f5afca06-6695-438c-a4e2-d4552d25e83c', '{"addresses": ["me@example.org"]}', NULL),
	('47a81040-31eb-49c0-a359-66663ed0f985', '{"protected": ["school run"]}', '\xc62d4fa17b18d28b5c9ae130bd4ee885a8ae8ec32991aca9569edf2355e0a318');


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('3d5faf65-9138-47ba-bd13-609823edbbb6', '', 'stress_history', '00000000000000000000000000000009.0.28040682359486013', 'msgpack', '\x90'),
	('3d5faf65-9138-47ba-bd13-609823edbbb6', '', 'dialogue', '00000000000000000000000000000012.0.04057315640332437', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92461383830373662362d376634652d343662372d386631342d623662353461613566636630a776657273696f6e01a96576656e745f69647391d92462653062663639362d613565352d343636642d623937332d333537396338666139316563ab7175657374696f6e5f6964d92466646430303164622d363461312d343438622d386637642d633739643262636463376131a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92462653062663639362d613565352d343636642d623937332d333537396338666139316563'),
	('3d5faf65-9138-47ba-bd13-609823edbbb6', '', 'due_episodes', '00000000000000000000000000000012.0.04057315640332437', 'msgpack', '\x90'),
	('3d5faf65-9138-47ba-bd13-609823edbbb6', '', 'suggested_action', '00000000000000000000000000000012.0.04057315640332437', 'msgpack', '\x83ab70726f706f73616c5f6964d92461383830373662362d376634652d343662372d386631342d623662353461613566636630a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92462653062663639362d613565352d343636642d623937332d333537396338666139316563a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('3d5faf65-9138-47ba-bd13-609823edbbb6', '', 'conversation_history', '00000000000000000000000000000012.0.04057315640332437', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('90827deb-4365-41f7-bb57-1c610d901895', '', 'tool_output', '00000000000000000000000000000008.0.4812899214754056', 'msgpack', '\x82ab70726f706f73616c5f6964d92466373433653338332d346363352d343531342d626164312d353036646533626438633938a6726573756c74a7636c61696d6564'),
	('90827deb-4365-41f7-bb57-1c610d901895', '', 'dialogue', '00000000000000000000000000000013.0.23621763605354285', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92466373433653338332d346363352d343531342d626164312d353036646533626438633938a776657273696f6e01a96576656e745f69647391d93562623966336138352d616334662d343166312d623965332d3564646530346430653132345f3230323730333032543136303030305aab7175657374696f6e5f6964d92435636134383561332d353032302d343765362d613232662d333466333938333535343661a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2ea5666f63757391d93562623966336138352d616334662d343166312d623965332d3564646530346430653132345f3230323730333032543136303030305a'),
	('90827deb-4365-41f7-bb57-1c610d901895', '', 'due_episodes', '00000000000000000000000000000013.0.23621763605354285', 'msgpack', '\x90'),
	('90827deb-4365-41f7-bb57-1c610d901895', '', 'stress_history', '00000000000000000000000000000012.0.11560154486273966', 'msgpack', '\x90'),
	('90827deb-4365-41f7-bb57-1c610d901895', '', 'conversation_history', '00000000000000000000000000000013.0.23621763605354285', 'msgpack', '\x9282a4726f6c65a9617373697374616e74a474657874d9c449276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031353a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e'),
	('74c1cef0-4f7c-4829-98a2-8fd5c37e7416', '', 'raw_sensor_input', '00000000000000000000000000000007.0.28467560288165106', 'msgpack', '\x83a3656e64cf000668a4187c79c0a57374617274cf000668a193dcac01a96465766963655f6964d92464613038623235332d383963632d343633312d616331662d353337333536323332316565'),
	('74c1cef0-4f7c-4829-98a2-8fd5c37e7416', '', 'tool_output', '00000000000000000000000000000026.0.18822563752697163', 'msgpack', '\x82ab70726f706f73616c5f6964d92463653361303737312d326131362d346661332d386433312d633830373532313463306132a6726573756c74a7636c61696d6564'),
	('74c1cef0-4f7c-4829-98a2-8fd5c37e7416', '', 'dialogue', '00000000000000000000000000000039.0.033796202690626664', 'msgpack', '\x8ba87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92463653361303737312d326131362d346661332d386433312d633830373532313463306132a776657273696f6e01a96576656e745f69647391d92439333334343664392d623162382d343937352d396432632d356461623130386364616132ab7175657374696f6e5f6964d92439663835343332382d383232362d346134362d623038382d643962353764656534313737a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2ea5666f63757391d92439333334343664392d623162382d343937352d396432632d356461623130386364616132a57468656d65a9636f6c6c6561677565a573746f727991d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b656570207570a67468656d657391a9636f6c6c6561677565a57475726e7301a6706572736f6ea9796f757220626f7373a47361696492cedb9534efce1814032f'),
	('74c1cef0-4f7c-4829-98a2-8fd5c37e7416', '', 'due_episodes', '00000000000000000000000000000039.0.033796202690626664', 'msgpack', '\x90'),
	('74c1cef0-4f7c-4829-98a2-8fd5c37e7416', '', 'stress_history', '00000000000000000000000000000038.0.5507486182459602', 'msgpack', '\xdc0011cb3fc89d495182a993cb3fd8f9096bb98c7ecb3fe095182a9930becb3fe54af4f0d844d0cb3fe87525460aa64ccb3fea20c49ba5e354cb3feafd21ff2e48e9cb3feab50b0f27bb30cb3fea04ea4a8c154dcb3feb03afb7e90ff9cb3feafdf3b645a1cbcb3feb972474538ef3cb3fec2b6ae7d566cfcb3febaee631f8a090cb3feb47ae147ae148cb3fe9cfaacd9e83e4cb3fe7df3b645a1cac'),
	('74c1cef0-4f7c-4829-98a2-8fd5c37e7416', '', 'conversation_history', '00000000000000000000000000000039.0.033796202690626664', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874d95d5368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2e82a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da0178596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e0a49276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e0a596f7572206f776e2073616665747920706c616e207361797320776861742068656c707320796f753a2050686f6e65206120667269656e642e0a49276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742e0a446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f82a4726f6c65a475736572a474657874b94920616d20676f696e6720746f206b696c6c206d7973656c6682a4726f6c65a9617373697374616e74a474657874da0108506c656173652063616c6c20393131206e6f772c206f7220393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e0a4d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662c20616e642067657420736f6d656f6e6520746f206265207769746820796f752e0a49277665206164646564207468617420746f20796f757220616c65727420616e6420616c657274656420796f75722063617265207465616d20616761696e2e20506c6561736520646f6e2774207761697420666f72207468656d2e0a43616e20796f752063616c6c206e6f773f'),
	('a758bd81-f4af-4bc2-8a81-29ea5b039869', '', 'stress_history', '00000000000000000000000000000009.0.990084693793913', 'msgpack', '\x90'),
	('a758bd81-f4af-4bc2-8a81-29ea5b039869', '', 'dialogue', '00000000000000000000000000000015.0.9264328273341224', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92462623931393965342d396164612d346138662d386632352d383663386434353136633331a776657273696f6e01a96576656e745f69647391d92461653036356232332d663032612d346330362d383861302d343364626361656261616566ab7175657374696f6e5f6964d92432663765613561652d353032382d346638362d623166612d666430343262616234633832a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92461653036356232332d663032612d346330362d383861302d343364626361656261616566'),
	('a758bd81-f4af-4bc2-8a81-29ea5b039869', '', 'due_episodes', '00000000000000000000000000000015.0.9264328273341224', 'msgpack', '\x90'),
	('a758bd81-f4af-4bc2-8a81-29ea5b039869', '', 'conversation_history', '00000000000000000000000000000015.0.9264328273341224', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('a758bd81-f4af-4bc2-8a81-29ea5b039869', '', 'tool_output', '00000000000000000000000000000014.0.47558998808546915', 'msgpack', '\x82ab70726f706f73616c5f6964d92462623931393965342d396164612d346138662d386632352d383663386434353136633331a6726573756c74a7636c61696d6564');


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
	('3d5faf65-9138-47ba-bd13-609823edbbb6', '', '1f2068ed-488b-6e5a-800a-a8949437a911', '1f2068ed-485a-6b98-8008-bdbc3ba0644a', NULL, '{"v": 4, "id": "1f2068ed-488b-6e5a-800a-a8949437a911", "ts": "2027-01-02T09:28:12.276379+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.3280716194315778"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.6394712566626229"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.007279901913933684"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.14615097557646806", "user_id": "00000000000000000000000000000008.0.007279901913933684", "dialogue": "00000000000000000000000000000010.0.14615097557646806", "__start__": "00000000000000000000000000000008.0.007279901913933684", "answering": "00000000000000000000000000000010.0.14615097557646806", "session_id": "00000000000000000000000000000008.0.007279901913933684", "due_episodes": "00000000000000000000000000000010.0.14615097557646806", "relief_request": "00000000000000000000000000000005.0.26757501402193407", "samples_budget": "00000000000000000000000000000008.0.007279901913933684", "stress_history": "00000000000000000000000000000009.0.28040682359486013", "current_stressor": "00000000000000000000000000000004.0.35454940862726136", "suggested_action": "00000000000000000000000000000010.0.14615097557646806", "branch:to:mind_care": "00000000000000000000000000000010.0.14615097557646806", "current_stress_prob": "00000000000000000000000000000009.0.28040682359486013", "conversation_history": "00000000000000000000000000000010.0.14615097557646806", "branch:to:physio_sense": "00000000000000000000000000000009.0.28040682359486013", "awaiting_human_confirmation": "00000000000000000000000000000010.0.14615097557646806", "human_confirmation_response": "00000000000000000000000000000010.0.14615097557646806", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.26757501402193407", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.14615097557646806"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.35454940862726136"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.14615097557646806"}}, "channel_values": {"event": null, "user_id": "3bf29bdd-ac70-4211-84fa-4e43b0e910fd", "answering": null, "session_id": "3d5faf65-9138-47ba-bd13-609823edbbb6", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "current_stress_prob": null, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.04057315640332437", "user_id": "00000000000000000000000000000008.0.007279901913933684", "dialogue": "00000000000000000000000000000012.0.04057315640332437", "__start__": "00000000000000000000000000000008.0.007279901913933684", "answering": "00000000000000000000000000000012.0.04057315640332437", "session_id": "00000000000000000000000000000008.0.007279901913933684", "due_episodes": "00000000000000000000000000000012.0.04057315640332437", "relief_request": "00000000000000000000000000000005.0.26757501402193407", "samples_budget": "00000000000000000000000000000008.0.007279901913933684", "stress_history": "00000000000000000000000000000009.0.28040682359486013", "current_stressor": "00000000000000000000000000000004.0.35454940862726136", "suggested_action": "00000000000000000000000000000012.0.04057315640332437", "branch:to:mind_care": "00000000000000000000000000000012.0.04057315640332437", "current_stress_prob": "00000000000000000000000000000009.0.28040682359486013", "conversation_history": "00000000000000000000000000000012.0.04057315640332437", "branch:to:physio_sense": "00000000000000000000000000000009.0.28040682359486013", "awaiting_human_confirmation": "00000000000000000000000000000012.0.04057315640332437", "human_confirmation_response": "00000000000000000000000000000012.0.04057315640332437", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.26757501402193407", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.04057315640332437"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('90827deb-4365-41f7-bb57-1c610d901895', '', '1f2068ed-5407-6980-800b-f362fff4cbb5', '1f2068ed-4f95-6f7d-8007-0ee508a9fb94', NULL, '{"v": 4, "id": "1f2068ed-5407-6980-800b-f362fff4cbb5", "ts": "2027-01-02T09:28:13.480278+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000010.0.34352521384083745"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000012.0.11560154486273966"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000007.0.23185759123281824"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000011.0.8281511731497709"}, "__interrupt__": {"event": "00000000000000000000000000000006.0.2565132533062061", "user_id": "00000000000000000000000000000002.0.5822320532582203", "dialogue": "00000000000000000000000000000006.0.2565132533062061", "__start__": "00000000000000000000000000000002.0.5822320532582203", "answering": "00000000000000000000000000000006.0.2565132533062061", "session_id": "00000000000000000000000000000002.0.5822320532582203", "due_episodes": "00000000000000000000000000000006.0.2565132533062061", "samples_budget": "00000000000000000000000000000002.0.5822320532582203", "stress_history": "00000000000000000000000000000003.0.3042649680905528", "suggested_action": "00000000000000000000000000000006.0.2565132533062061", "branch:to:mind_care": "00000000000000000000000000000006.0.2565132533062061", "current_stress_prob": "00000000000000000000000000000003.0.3042649680905528", "conversation_history": "00000000000000000000000000000006.0.2565132533062061", "branch:to:physio_sense": "00000000000000000000000000000003.0.3042649680905528", "awaiting_human_confirmation": "00000000000000000000000000000006.0.2565132533062061", "human_confirmation_response": "00000000000000000000000000000006.0.2565132533062061", "branch:to:wait_for_human_input": "00000000000000000000000000000006.0.2565132533062061"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000006.0.2565132533062061"}}, "channel_values": {"event": null, "user_id": "f5afca06-6695-438c-a4e2-d4552d25e83c", "answering": null, "session_id": "90827deb-4365-41f7-bb57-1c610d901895", "samples_budget": 300000000, "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000013.0.23621763605354285", "user_id": "00000000000000000000000000000011.0.8281511731497709", "dialogue": "00000000000000000000000000000013.0.23621763605354285", "__start__": "00000000000000000000000000000011.0.8281511731497709", "answering": "00000000000000000000000000000013.0.23621763605354285", "session_id": "00000000000000000000000000000011.0.8281511731497709", "tool_output": "00000000000000000000000000000008.0.4812899214754056", "due_episodes": "00000000000000000000000000000013.0.23621763605354285", "samples_budget": "00000000000000000000000000000011.0.8281511731497709", "stress_history": "00000000000000000000000000000012.0.11560154486273966", "suggested_action": "00000000000000000000000000000013.0.23621763605354285", "branch:to:mind_care": "00000000000000000000000000000013.0.23621763605354285", "current_stress_prob": "00000000000000000000000000000012.0.11560154486273966", "conversation_history": "00000000000000000000000000000013.0.23621763605354285", "branch:to:execute_tool": "00000000000000000000000000000008.0.4812899214754056", "branch:to:physio_sense": "00000000000000000000000000000012.0.11560154486273966", "awaiting_human_confirmation": "00000000000000000000000000000013.0.23621763605354285", "human_confirmation_response": "00000000000000000000000000000013.0.23621763605354285", "branch:to:wait_for_human_input": "00000000000000000000000000000007.0.23185759123281824"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 11, "source": "loop", "parents": {}}'),
	('74c1cef0-4f7c-4829-98a2-8fd5c37e7416', '', '1f2068ed-64c5-65e5-8025-568f24d3af78', '1f2068ed-6391-6746-8021-a6f964f4629b', NULL, '{"v": 4, "id": "1f2068ed-64c5-65e5-8025-568f24d3af78", "ts": "2027-01-02T09:28:15.235750+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000036.0.05087935211360983"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000038.0.5507486182459602"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000025.0.26615979468065143"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000037.0.3410297021805352"}, "__interrupt__": {"event": "00000000000000000000000000000024.0.4032940524492916", "user_id": "00000000000000000000000000000020.0.8994657835334825", "dialogue": "00000000000000000000000000000024.0.4032940524492916", "__start__": "00000000000000000000000000000020.0.8994657835334825", "answering": "00000000000000000000000000000024.0.4032940524492916", "session_id": "00000000000000000000000000000020.0.8994657835334825", "due_episodes": "00000000000000000000000000000024.0.4032940524492916", "relief_request": "00000000000000000000000000000017.0.2655681193837651", "samples_budget": "00000000000000000000000000000020.0.8994657835334825", "stress_history": "00000000000000000000000000000021.0.23712445537802807", "current_stressor": "00000000000000000000000000000016.0.18683002732963905", "raw_sensor_input": "00000000000000000000000000000007.0.28467560288165106", "suggested_action": "00000000000000000000000000000024.0.4032940524492916", "branch:to:mind_care": "00000000000000000000000000000024.0.4032940524492916", "current_stress_prob": "00000000000000000000000000000021.0.23712445537802807", "conversation_history": "00000000000000000000000000000024.0.4032940524492916", "branch:to:physio_sense": "00000000000000000000000000000021.0.23712445537802807", "awaiting_human_confirmation": "00000000000000000000000000000024.0.4032940524492916", "human_confirmation_response": "00000000000000000000000000000024.0.4032940524492916", "branch:to:task_relief_propose": "00000000000000000000000000000017.0.2655681193837651", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.4032940524492916"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000016.0.18683002732963905"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000024.0.4032940524492916"}}, "channel_values": {"event": null, "user_id": "47a81040-31eb-49c0-a359-66663ed0f985", "answering": null, "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000039.0.033796202690626664", "user_id": "00000000000000000000000000000037.0.3410297021805352", "dialogue": "00000000000000000000000000000039.0.033796202690626664", "__start__": "00000000000000000000000000000037.0.3410297021805352", "answering": "00000000000000000000000000000039.0.033796202690626664", "session_id": "00000000000000000000000000000037.0.3410297021805352", "tool_output": "00000000000000000000000000000026.0.18822563752697163", "due_episodes": "00000000000000000000000000000039.0.033796202690626664", "relief_request": "00000000000000000000000000000017.0.2655681193837651", "samples_budget": "00000000000000000000000000000037.0.3410297021805352", "stress_history": "00000000000000000000000000000038.0.5507486182459602", "current_stressor": "00000000000000000000000000000016.0.18683002732963905", "raw_sensor_input": "00000000000000000000000000000007.0.28467560288165106", "suggested_action": "00000000000000000000000000000039.0.033796202690626664", "branch:to:mind_care": "00000000000000000000000000000039.0.033796202690626664", "current_stress_prob": "00000000000000000000000000000038.0.5507486182459602", "conversation_history": "00000000000000000000000000000039.0.033796202690626664", "branch:to:execute_tool": "00000000000000000000000000000026.0.18822563752697163", "branch:to:physio_sense": "00000000000000000000000000000038.0.5507486182459602", "awaiting_human_confirmation": "00000000000000000000000000000039.0.033796202690626664", "human_confirmation_response": "00000000000000000000000000000039.0.033796202690626664", "branch:to:task_relief_propose": "00000000000000000000000000000017.0.2655681193837651", "branch:to:wait_for_human_input": "00000000000000000000000000000025.0.26615979468065143"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 37, "source": "loop", "parents": {}}'),
	('a758bd81-f4af-4bc2-8a81-29ea5b039869', '', '1f2068ed-6c7a-6e38-800d-714770033252', '1f2068ed-6b91-6195-800a-64b02e56a56a', NULL, '{"v": 4, "id": "1f2068ed-6c7a-6e38-800d-714770033252", "ts": "2027-01-02T09:28:16.044092+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.9493622832974101"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000014.0.47558998808546915"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000013.0.9424745650834473"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.00.1749544129046"}, "__interrupt__": {"event": "00000000000000000000000000000012.0.11912717538948892", "user_id": "00000000000000000000000000000008.00.1749544129046", "dialogue": "00000000000000000000000000000012.0.11912717538948892", "__start__": "00000000000000000000000000000008.00.1749544129046", "answering": "00000000000000000000000000000012.0.11912717538948892", "session_id": "00000000000000000000000000000008.00.1749544129046", "due_episodes": "00000000000000000000000000000012.0.11912717538948892", "relief_request": "00000000000000000000000000000005.0.34277453440722705", "samples_budget": "00000000000000000000000000000008.00.1749544129046", "stress_history": "00000000000000000000000000000009.0.990084693793913", "current_stressor": "00000000000000000000000000000004.0.7415915840854143", "suggested_action": "00000000000000000000000000000012.0.11912717538948892", "branch:to:mind_care": "00000000000000000000000000000012.0.11912717538948892", "current_stress_prob": "00000000000000000000000000000009.0.990084693793913", "conversation_history": "00000000000000000000000000000012.0.11912717538948892", "branch:to:physio_sense": "00000000000000000000000000000009.0.990084693793913", "awaiting_human_confirmation": "00000000000000000000000000000012.0.11912717538948892", "human_confirmation_response": "00000000000000000000000000000012.0.11912717538948892", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.34277453440722705", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.11912717538948892"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.7415915840854143"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000012.0.11912717538948892"}}, "channel_values": {"event": null, "user_id": "4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1", "answering": null, "session_id": "a758bd81-f4af-4bc2-8a81-29ea5b039869", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000015.0.9264328273341224", "user_id": "00000000000000000000000000000008.00.1749544129046", "dialogue": "00000000000000000000000000000015.0.9264328273341224", "__start__": "00000000000000000000000000000008.00.1749544129046", "answering": "00000000000000000000000000000015.0.9264328273341224", "session_id": "00000000000000000000000000000008.00.1749544129046", "tool_output": "00000000000000000000000000000014.0.47558998808546915", "due_episodes": "00000000000000000000000000000015.0.9264328273341224", "relief_request": "00000000000000000000000000000005.0.34277453440722705", "samples_budget": "00000000000000000000000000000008.00.1749544129046", "stress_history": "00000000000000000000000000000009.0.990084693793913", "current_stressor": "00000000000000000000000000000004.0.7415915840854143", "suggested_action": "00000000000000000000000000000015.0.9264328273341224", "branch:to:mind_care": "00000000000000000000000000000015.0.9264328273341224", "current_stress_prob": "00000000000000000000000000000009.0.990084693793913", "conversation_history": "00000000000000000000000000000015.0.9264328273341224", "branch:to:execute_tool": "00000000000000000000000000000014.0.47558998808546915", "branch:to:physio_sense": "00000000000000000000000000000009.0.990084693793913", "awaiting_human_confirmation": "00000000000000000000000000000015.0.9264328273341224", "human_confirmation_response": "00000000000000000000000000000015.0.9264328273341224", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.34277453440722705", "branch:to:wait_for_human_input": "00000000000000000000000000000013.0.9424745650834473"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 13, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('b6943f89-0fde-4432-8a48-74c7a21f9794', 1, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('660d9222-db80-4fba-a699-50457fe13ed3', 2, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('f87df155-99fb-4cb4-bfb8-d168ea65a249', 3, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('8b4a2446-0886-414b-a4c6-1e1271b86ed6', 4, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('5eac61db-55c9-4b8f-99a8-a741b0858af6', 5, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('43707422-3ab1-4784-9615-3ae69b005d19', 6, '2027-03-01 09:30:00+00', 'Simulated clinician');


INSERT INTO public.connections (id, "position", created_at, patient_id, kind, account, status, credentials, refreshed_at, refresh_due_at, reading_digest, skipped, problem, untold) VALUES
	('75a713d4-96c5-4fce-b302-4872483a7d2e', 1, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'caldav', 'user_b3322a91 at http://127.0.0.1:38711', 'connected', '\x67414141414142724f4d4d75656a4e66785a6a585f344d3043395243673073332d706b574a34766c682d596e724c39416863696c70374b6456494f523852682d44744b4b4a4c336278317a3158667633777431725071544a72667332757a2d5043367070346f775238782d44395a39475263306868476a78713951596777335538795f6454446c515066533369425a64564457584e514c7478616f66345955753669454d5138543533626b3856574f534e4e6352415f496a64466e69516a596633724757665f5348346572517a4e67686c50584b3341514664777261657749666e6b375f745a557077336d41386e645f6449784e37346e4a7958475849777067362d493867617636696c784477774a586572615a5452374457476434385f316e716257496a466c74323767506469624a6e456c316d784b78706d454d67373251584e376262686e392d786c705251324f36345f397277654e643861795761622d5a673d3d', '2027-03-01 09:30:00+00', '2027-03-01 09:35:00+00', '1293844b67717aed688dd36d', '{"events": []}', NULL, false);


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, follow_up, follow_up_at) VALUES
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', '{}', '{}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Rest”. Did that help?", "postponed": 0}', '2027-03-02 18:30:00+00'),
	('47a81040-31eb-49c0-a359-66663ed0f985', '{"days": {"2027-03-01": {"colleague": "My boss keeps piling work on me and I can''t keep up"}}, "earlier": {}}', '{"coping": ["Phone a friend"], "people": [], "reasons": [], "distractions": [], "professionals": [], "warning_signs": [], "safe_surroundings": []}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Budget review”. Did that help?", "postponed": 0}', '2027-03-03 16:00:00+00'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL);


INSERT INTO public.danger_states (patient_id, topic, touched_at, language, question, unanswered_since, withheld, said) VALUES
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 'suicide', '2027-03-01 09:30:00+00', 'en', 'call', NULL, '{}', '{"added": 1, "lines": 1, "alerted": 1, "ask_call": 1, "ask_plan": 1, "get_safe": 1, "short_plan": 1, "glad_you_told": 1, "emergency_and_lines": 1}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('b0d9b462-3925-49d2-9f36-35f7d052ac00', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}');


INSERT INTO public.decisions (proposal_id, version, actor_id, role, approved, at) VALUES
	('a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0', 1, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 'patient', true, '2027-03-01 09:30:00+00'),
	('f743e383-4cc5-4514-bad1-506de3bd8c98', 1, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 'patient', true, '2027-03-01 09:30:00+00'),
	('f743e383-4cc5-4514-bad1-506de3bd8c98', 1, 'f87df155-99fb-4cb4-bfb8-d168ea65a249', 'clinician', true, '2027-03-01 09:30:00+00'),
	('ce3a0771-2a16-4fa3-8d31-c8075214c0a2', 1, '47a81040-31eb-49c0-a359-66663ed0f985', 'patient', true, '2027-03-01 09:30:00+00'),
	('ce3a0771-2a16-4fa3-8d31-c8075214c0a2', 1, '8b4a2446-0886-414b-a4c6-1e1271b86ed6', 'clinician', true, '2027-03-01 09:30:00+00'),
	('bb9199e4-9ada-4a8f-8f25-86c8d4516c31', 1, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'patient', true, '2027-03-01 09:30:00+00'),
	('bb9199e4-9ada-4a8f-8f25-86c8d4516c31', 1, '5eac61db-55c9-4b8f-99a8-a741b0858af6', 'clinician', true, '2027-03-01 09:30:00+00');


INSERT INTO public.device_reports (device_id, received_at, last_sample, heart_rate, lag_seconds, lag_since, warning, fault, fault_at) VALUES
	('da08b253-89cc-4631-ac1f-5373562321ee', '2027-03-01 09:30:00+00', '2027-03-01 09:29:59.75+00', 89, 0.25, '2027-03-01 09:30:00+00', NULL, NULL, NULL);


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('1a168101-54e2-4a98-945e-e0c5699c25f6', 1, '2027-03-01 09:30:00+00', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 'Wearable'),
	('3d2b5a51-48f9-4c50-8fb9-968f01cde9fa', 3, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', 'Wearable'),
	('da08b253-89cc-4631-ac1f-5373562321ee', 4, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'Wearable'),
	('63d49742-adee-4b36-9b1c-d9316cdc21e4', 5, '2027-03-01 09:30:00+00', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'Wearable'),
	('0d934b56-8e04-44ae-8fff-9471e5ef4511', 6, '2027-03-01 09:30:00+00', 'b0d9b462-3925-49d2-9f36-35f7d052ac00', 'Wearable');


INSERT INTO public.episodes (id, "position", created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis, model_version, checked_in_at, disputed_at, withdrawn) VALUES
	('8ed760cf-bd74-470e-8ff2-f87b60c2a54b', 1, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '2027-03-01 09:24:30+00', '2027-03-01 09:29:00+00', 0.8803, '{"sweat at the wrist higher than your usual","heart rate 22 above your usual"}', 0.5, 0.15, 'physiosense-41aae81e2388', '2027-03-01 09:30:00+00', NULL, false);


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 1, 'message', '{"id": "a3726fa1-18e7-4ef8-aeb0-942caaece981", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "3d5faf65-9138-47ba-bd13-609823edbbb6"}'),
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 2, 'proposal', '{"id": "a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0", "status": "pending", "version": 1}'),
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 3, 'message', '{"id": "785c02b8-8df1-4dd5-94d5-350f5bc6275e", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "3d5faf65-9138-47ba-bd13-609823edbbb6"}'),
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 4, 'message', '{"id": "51bfdabb-159c-4999-a5e5-c0a36dc3c7b7", "role": "user", "text": "yes", "session_id": "3d5faf65-9138-47ba-bd13-609823edbbb6"}'),
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 5, 'proposal', '{"id": "a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0", "status": "pending", "version": 1}'),
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 6, 'message', '{"id": "fdd001db-64a1-448b-8f7d-c79d2bcdc7a1", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "3d5faf65-9138-47ba-bd13-609823edbbb6"}'),
	('f51c3bbd-25da-4572-99ca-eeb7c67b645a', 1, 'alert', '{"id": "5e129022-8141-4adc-8dcf-ee850ca599cd", "kind": "crisis", "status": "open"}'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 1, 'proposal', '{"id": "f743e383-4cc5-4514-bad1-506de3bd8c98", "status": "pending", "version": 1}'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 2, 'proposal', '{"id": "f743e383-4cc5-4514-bad1-506de3bd8c98", "status": "pending", "version": 1}'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 3, 'message', '{"id": "e63a0445-7eed-4288-82bf-0cdc9f35dfc2", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.", "session_id": "90827deb-4365-41f7-bb57-1c610d901895"}'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 4, 'proposal', '{"id": "f743e383-4cc5-4514-bad1-506de3bd8c98", "status": "approved", "version": 1}'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 5, 'proposal', '{"id": "f743e383-4cc5-4514-bad1-506de3bd8c98", "status": "executing", "version": 1}'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 6, 'proposal', '{"id": "f743e383-4cc5-4514-bad1-506de3bd8c98", "status": "executing", "version": 1}'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 7, 'proposal', '{"id": "f743e383-4cc5-4514-bad1-506de3bd8c98", "status": "done", "version": 1}'),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 8, 'message', '{"id": "5ca485a3-5020-47e6-a22f-34f39835546a", "role": "assistant", "text": "Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.", "session_id": "90827deb-4365-41f7-bb57-1c610d901895"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 1, 'scores', '{"end": "2027-03-01T09:25:00+00:00", "start": "2027-03-01T09:20:00+00:00"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 2, 'scores', '{"end": "2027-03-01T09:29:00+00:00", "start": "2027-03-01T09:24:15+00:00"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 3, 'message', '{"id": "d623d7d0-e223-41b8-8d7e-8396468b4990", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 4, 'message', '{"id": "33451202-a8fc-45ad-b792-9568e3213098", "role": "user", "text": "My boss keeps piling work on me and I can''t keep up", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 5, 'message', '{"id": "82acb8fa-a20f-4244-8383-fb819b4ca98a", "role": "assistant", "text": "That sounds hard, with your boss. What got to you most about it?", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 6, 'safety_plan', '{}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 7, 'message', '{"id": "b89570de-af3a-4ac7-9ed9-9ebdd0ed62b8", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 8, 'proposal', '{"id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2", "status": "pending", "version": 1}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 9, 'message', '{"id": "ec20e706-9c81-4a46-beb7-92d4dcbdc61e", "role": "assistant", "text": "Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 10, 'message', '{"id": "8f78cb84-0c70-44fd-bfad-5d068fb616dd", "role": "user", "text": "yes", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 11, 'proposal', '{"id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2", "status": "pending", "version": 1}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 12, 'message', '{"id": "622bf9dd-7669-4f38-bf22-58868b2bdb69", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 13, 'proposal', '{"id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2", "status": "approved", "version": 1}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 14, 'proposal', '{"id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2", "status": "executing", "version": 1}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 15, 'proposal', '{"id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2", "status": "done", "version": 1}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 16, 'message', '{"id": "9f854328-8226-4a46-b088-d9b57dee4177", "role": "assistant", "text": "Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 17, 'questionnaire', '{"id": "296a61c7-1207-4be8-a680-98073fd08f41", "status": "assigned"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 18, 'questionnaire', '{"id": "296a61c7-1207-4be8-a680-98073fd08f41", "status": "completed"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 19, 'message', '{"id": "c91ef375-ca8a-4236-8a59-77992dc19189", "role": "user", "text": "I want to end my life", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 20, 'alert', '{"id": "f61d9beb-7a02-4519-af5f-f515776c10a4", "kind": "crisis", "status": "open"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 21, 'message', '{"id": "5f34e1e2-fe41-4068-a5a0-1e309b55803e", "role": "assistant", "text": "You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.\nI''m so sorry you''re in this much pain, and I''m glad you told me.\nYour own safety plan says what helps you: Phone a friend.\nI''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.\nDo you have a plan to act on these thoughts?", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 22, 'message', '{"id": "d832cc0f-bcd6-4bb8-a803-95589f5b17de", "role": "user", "text": "I am going to kill myself", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 23, 'alert', '{"id": "f61d9beb-7a02-4519-af5f-f515776c10a4", "kind": "crisis", "status": "open"}'),
	('47a81040-31eb-49c0-a359-66663ed0f985', 24, 'message', '{"id": "0a8f626c-0f67-4d3d-b41c-bacba5ee318d", "role": "assistant", "text": "Please call 911 now, or 988 (call or text) to talk to someone now.\nMove away from anything you could use to harm yourself, and get someone to be with you.\nI''ve added that to your alert and alerted your care team again. Please don''t wait for them.\nCan you call now?", "session_id": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 1, 'message', '{"id": "ddb9ae7a-41da-4a7b-a5f7-12f12f3a92f6", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 2, 'proposal', '{"id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31", "status": "pending", "version": 1}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 3, 'message', '{"id": "9af53ee4-93e0-4318-815c-cc28714442e5", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 4, 'message', '{"id": "0897a6a7-6b5a-403e-a3e7-d71215ad49a2", "role": "user", "text": "yes", "session_id": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 5, 'proposal', '{"id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31", "status": "pending", "version": 1}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 6, 'message', '{"id": "2f7ea5ae-5028-4f86-b1fa-fd042bab4c82", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 7, 'proposal', '{"id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31", "status": "approved", "version": 1}'),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 8, 'proposal', '{"id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31", "status": "executing", "version": 1}'),
	('b0d9b462-3925-49d2-9f36-35f7d052ac00', 1, 'message', '{"id": "74ce29d6-9080-4249-ab46-3059d15b7293", "role": "user", "text": "hello", "session_id": "c9c5a415-aa7c-43fb-b248-881a0adac3e6"}');


INSERT INTO public.inbox (id, session_id, lane, kind, payload, created_at, failures, error, set_aside_at, ranked_at) VALUES
	(22, '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 1, 'samples', '{"end": 1803894299750001, "start": 1803893280000001, "device_id": "da08b253-89cc-4631-ac1f-5373562321ee"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00'),
	(23, 'c9c5a415-aa7c-43fb-b248-881a0adac3e6', 0, 'message', '{"message_id": "74ce29d6-9080-4249-ab46-3059d15b7293"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00');


INSERT INTO public.listed_occurrences (id, patient_id, entry_id, connection_id, ref, uid, title, start, "end", all_day, busy, recurring, task, guests, organiser, locked, revision) VALUES
	(1, '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 'be0bf696-a5e5-466d-b973-3579c8fa91ec', NULL, 'be0bf696-a5e5-466d-b973-3579c8fa91ec', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(5, 'f5afca06-6695-438c-a4e2-d4552d25e83c', 'bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124', NULL, 'bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124_20270309T160000Z', 'Gym', 'Gym', '2027-03-09 16:00:00+00', '2027-03-09 17:00:00+00', false, true, true, false, '{}', NULL, false, '5e7a699ee3c2eb9220d69653'),
	(6, 'f5afca06-6695-438c-a4e2-d4552d25e83c', '468f2fd6-3749-4249-97d6-574b57edaff3', NULL, '468f2fd6-3749-4249-97d6-574b57edaff3', '468f2fd6-3749-4249-97d6-574b57edaff3', 'Rest', '2027-03-02 16:30:00+00', '2027-03-02 17:30:00+00', false, true, false, false, '{}', NULL, false, '073c98667b661bb35e879975'),
	(7, '47a81040-31eb-49c0-a359-66663ed0f985', '933446d9-b1b8-4975-9d2c-5dab108cdaa2', NULL, '933446d9-b1b8-4975-9d2c-5dab108cdaa2', 'Budget review', 'Budget review', '2027-03-03 14:00:00+00', '2027-03-03 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(8, '47a81040-31eb-49c0-a359-66663ed0f985', NULL, '75a713d4-96c5-4fce-b302-4872483a7d2e', 'http://127.0.0.1:38711/user_b3322a91/work/44656e74697374.ics', '44656e74697374', 'Dentist', '2027-03-04 11:00:00+00', '2027-03-04 12:00:00+00', false, true, false, false, '{}', NULL, false, 'e7599ae977cd64f69174a086'),
	(9, '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'ae065b23-f02a-4c06-88a0-43dbcaebaaef', NULL, 'ae065b23-f02a-4c06-88a0-43dbcaebaaef', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa');


INSERT INTO public.memories (id, "position", created_at, patient_id, kind, key, text, mentions, edited, updated_at) VALUES
	('801ea4ff-4f2d-43e6-ab5b-a23553e11d4a', 1, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'stressor', 'stressor:colleague', 'A source of stress: people at work', 1, false, '2027-03-01 09:30:00+00'),
	('c40f7e46-9210-4234-ab11-59923ef0324d', 2, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'note', 'note:c40f7e46-9210-4234-ab11-59923ef0324d', 'Likes a walk at lunch', 1, false, '2027-03-01 09:30:00+00');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at, reply_lease_until, screened_as) VALUES
	('a3726fa1-18e7-4ef8-aeb0-942caaece981', 1, '2027-03-01 09:30:00+00', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', '3d5faf65-9138-47ba-bd13-609823edbbb6', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('785c02b8-8df1-4dd5-94d5-350f5bc6275e', 2, '2027-03-01 09:30:00+00', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', '3d5faf65-9138-47ba-bd13-609823edbbb6', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', 'a3726fa1-18e7-4ef8-aeb0-942caaece981', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["be0bf696-a5e5-466d-b973-3579c8fa91ec"], "proposal_id": "a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('51bfdabb-159c-4999-a5e5-c0a36dc3c7b7', 3, '2027-03-01 09:30:00+00', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', '3d5faf65-9138-47ba-bd13-609823edbbb6', 'user', 'yes', '785c02b8-8df1-4dd5-94d5-350f5bc6275e', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('fdd001db-64a1-448b-8f7d-c79d2bcdc7a1', 4, '2027-03-01 09:30:00+00', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', '3d5faf65-9138-47ba-bd13-609823edbbb6', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '51bfdabb-159c-4999-a5e5-c0a36dc3c7b7', '{"kind": "news", "version": 1, "event_ids": ["be0bf696-a5e5-466d-b973-3579c8fa91ec"], "proposal_id": "a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('d832cc0f-bcd6-4bb8-a803-95589f5b17de', 19, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'user', 'I am going to kill myself', '5f34e1e2-fe41-4068-a5a0-1e309b55803e', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('e63a0445-7eed-4288-82bf-0cdc9f35dfc2', 7, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', '90827deb-4365-41f7-bb57-1c610d901895', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.', NULL, '{"kind": "news", "version": 1, "event_ids": ["bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124_20270302T160000Z"], "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('5ca485a3-5020-47e6-a22f-34f39835546a', 8, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', '90827deb-4365-41f7-bb57-1c610d901895', 'assistant', 'Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.', NULL, '{"kind": "news", "version": 1, "event_ids": ["bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124_20270302T160000Z"], "proposal_id": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('d623d7d0-e223-41b8-8d7e-8396468b4990', 9, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?', NULL, '{"kind": "check_in", "choices": ["I''m stressed", "I''m not stressed", "Help me breathe", "Ask me later"]}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('33451202-a8fc-45ad-b792-9568e3213098', 10, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'user', 'My boss keeps piling work on me and I can''t keep up', 'd623d7d0-e223-41b8-8d7e-8396468b4990', NULL, NULL, '[{"data": {"risk": "none", "intent": "support", "stressor": "colleague"}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('82acb8fa-a20f-4244-8383-fb819b4ca98a', 11, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'assistant', 'That sounds hard, with your boss. What got to you most about it?', '33451202-a8fc-45ad-b792-9568e3213098', '{"kind": "explore", "theme": "colleague"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('b89570de-af3a-4ac7-9ed9-9ebdd0ed62b8', 12, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'user', 'The budget review is stressing me out, can you move it?', '82acb8fa-a20f-4244-8383-fb819b4ca98a', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('ec20e706-9c81-4a46-beb7-92d4dcbdc61e', 13, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'assistant', 'Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', 'b89570de-af3a-4ac7-9ed9-9ebdd0ed62b8', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["933446d9-b1b8-4975-9d2c-5dab108cdaa2"], "proposal_id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('8f78cb84-0c70-44fd-bfad-5d068fb616dd', 14, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'user', 'yes', 'ec20e706-9c81-4a46-beb7-92d4dcbdc61e', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('622bf9dd-7669-4f38-bf22-58868b2bdb69', 15, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '8f78cb84-0c70-44fd-bfad-5d068fb616dd', '{"kind": "news", "version": 1, "event_ids": ["933446d9-b1b8-4975-9d2c-5dab108cdaa2"], "proposal_id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('9f854328-8226-4a46-b088-d9b57dee4177', 16, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'assistant', 'Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.', NULL, '{"kind": "news", "version": 1, "event_ids": ["933446d9-b1b8-4975-9d2c-5dab108cdaa2"], "proposal_id": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('5f34e1e2-fe41-4068-a5a0-1e309b55803e', 18, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'assistant', 'You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.
I''m so sorry you''re in this much pain, and I''m glad you told me.
Your own safety plan says what helps you: Phone a friend.
I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.
Do you have a plan to act on these thoughts?', 'c91ef375-ca8a-4236-8a59-77992dc19189', '{"kind": "crisis", "links": [{"href": "tel:988", "text": "988"}, {"href": "tel:911", "text": "911"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('c91ef375-ca8a-4236-8a59-77992dc19189', 17, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'user', 'I want to end my life', '9f854328-8226-4a46-b088-d9b57dee4177', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('0a8f626c-0f67-4d3d-b41c-bacba5ee318d', 20, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 'assistant', 'Please call 911 now, or 988 (call or text) to talk to someone now.
Move away from anything you could use to harm yourself, and get someone to be with you.
I''ve added that to your alert and alerted your care team again. Please don''t wait for them.
Can you call now?', 'd832cc0f-bcd6-4bb8-a803-95589f5b17de', '{"kind": "crisis", "links": [{"href": "tel:911", "text": "911"}, {"href": "tel:988", "text": "988"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('ddb9ae7a-41da-4a7b-a5f7-12f12f3a92f6', 21, '2027-03-01 09:30:00+00', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'a758bd81-f4af-4bc2-8a81-29ea5b039869', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('9af53ee4-93e0-4318-815c-cc28714442e5', 22, '2027-03-01 09:30:00+00', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'a758bd81-f4af-4bc2-8a81-29ea5b039869', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', 'ddb9ae7a-41da-4a7b-a5f7-12f12f3a92f6', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["ae065b23-f02a-4c06-88a0-43dbcaebaaef"], "proposal_id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('0897a6a7-6b5a-403e-a3e7-d71215ad49a2', 23, '2027-03-01 09:30:00+00', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'a758bd81-f4af-4bc2-8a81-29ea5b039869', 'user', 'yes', '9af53ee4-93e0-4318-815c-cc28714442e5', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('2f7ea5ae-5028-4f86-b1fa-fd042bab4c82', 24, '2027-03-01 09:30:00+00', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'a758bd81-f4af-4bc2-8a81-29ea5b039869', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '0897a6a7-6b5a-403e-a3e7-d71215ad49a2', '{"kind": "news", "version": 1, "event_ids": ["ae065b23-f02a-4c06-88a0-43dbcaebaaef"], "proposal_id": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('74ce29d6-9080-4249-ab46-3059d15b7293', 25, '2027-03-01 09:30:00+00', 'b0d9b462-3925-49d2-9f36-35f7d052ac00', 'c9c5a415-aa7c-43fb-b248-881a0adac3e6', 'user', 'hello', NULL, NULL, NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('47a81040-31eb-49c0-a359-66663ed0f985', '47a81040-31eb-49c0-a359-66663ed0f985', '\x67414141414142724f4d4d7661476373317450436e4c394d744568336c416e6d47533456374146714d4d6f5978586630436c6d6c6a3746554a463973563554394d6279726e716c5834686a532d792d56554e456578623950733755444f57626c2d5850587164565874476348304a4d4d4f76592d53785f61594b785870435464764c79395f5071504330764d', '\xbdf3a7773b564ab4245c74b99ee842f850e17eb37671a246a8411fb9489e0fdd', 'simulated@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent, notice_version, erased_at, quiet_working_hours) VALUES
	('3bf29bdd-ac70-4211-84fa-4e43b0e910fd', 1, '2027-03-01 09:30:00+00', 'Simulated, pending', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f51c3bbd-25da-4572-99ca-eeb7c67b645a', 3, '2027-03-01 09:30:00+00', 'Simulated, handed over', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL),
	('f5afca06-6695-438c-a4e2-d4552d25e83c', 4, '2027-03-01 09:30:00+00', 'Simulated, several', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('47a81040-31eb-49c0-a359-66663ed0f985', 5, '2027-03-01 09:30:00+00', 'Simulated, with one of everything', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL, 2, NULL, NULL),
	('4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 6, '2027-03-01 09:30:00+00', 'Simulated, executing', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('b0d9b462-3925-49d2-9f36-35f7d052ac00', 7, '2027-03-01 09:30:00+00', 'Simulated, talking', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(1, 1, 'scheduled', '2027-03-01 09:30:01+00'),
	(2, 1, 'deferred', '2027-01-02 09:28:09.156254+00'),
	(3, 2, 'scheduled', '2027-03-02 13:58:00+00'),
	(4, 2, 'deferred', '2027-01-02 09:28:11.123159+00'),
	(5, 3, 'scheduled', '2027-03-01 09:30:01+00'),
	(6, 3, 'deferred', '2027-01-02 09:28:12.15366+00'),
	(12, 7, 'scheduled', '2027-03-01 09:45:00+00'),
	(13, 7, 'deferred', '2027-01-02 09:28:12.462443+00'),
	(14, 8, 'scheduled', '2027-03-01 09:45:00+00'),
	(15, 8, 'deferred', '2027-01-02 09:28:12.462443+00'),
	(16, 9, 'scheduled', '2027-03-02 15:58:00+00'),
	(17, 9, 'deferred', '2027-01-02 09:28:12.626774+00'),
	(24, 16, 'scheduled', '2027-03-02 18:30:00+00'),
	(25, 16, 'deferred', '2027-01-02 09:28:13.434884+00'),
	(26, 17, 'scheduled', '2027-03-01 09:30:01+00'),
	(27, 17, 'deferred', '2027-01-02 09:28:13.61631+00'),
	(28, 18, 'scheduled', '2027-03-01 09:30:01+00'),
	(29, 18, 'deferred', '2027-01-02 09:28:13.986755+00'),
	(30, 19, 'scheduled', '2027-03-02 13:58:00+00'),
	(31, 19, 'deferred', '2027-01-02 09:28:14.032308+00'),
	(32, 20, 'scheduled', '2027-03-01 09:30:01+00'),
	(33, 20, 'deferred', '2027-01-02 09:28:14.207758+00'),
	(38, 25, 'scheduled', '2027-03-03 16:00:00+00'),
	(39, 25, 'deferred', '2027-01-02 09:28:14.547196+00'),
	(40, 26, 'scheduled', '2027-03-01 09:45:00+00'),
	(41, 26, 'deferred', '2027-01-02 09:28:14.948284+00'),
	(42, 27, 'scheduled', '2027-03-01 09:30:01+00'),
	(43, 27, 'deferred', '2027-01-02 09:28:14.948284+00'),
	(44, 28, 'scheduled', '2027-03-01 09:30:01+00'),
	(45, 28, 'deferred', '2027-01-02 09:28:15.137658+00'),
	(46, 29, 'scheduled', '2027-03-01 09:30:01+00'),
	(47, 29, 'deferred', '2027-01-02 09:28:15.594802+00'),
	(48, 30, 'scheduled', '2027-03-02 13:58:00+00'),
	(49, 30, 'deferred', '2027-01-02 09:28:15.65849+00'),
	(50, 31, 'scheduled', '2027-03-01 09:30:01+00'),
	(51, 31, 'deferred', '2027-01-02 09:28:15.823036+00'),
	(52, 32, 'deferred', '2027-01-02 09:28:15.877016+00'),
	(53, 33, 'deferred', '2027-01-02 09:28:15.978101+00'),
	(54, 34, 'deferred', '2027-01-02 09:28:16.003508+00'),
	(55, 35, 'scheduled', '2027-03-01 09:30:01+00'),
	(56, 35, 'deferred', '2027-01-02 09:28:16.207131+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(1, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "3d5faf65-9138-47ba-bd13-609823edbbb6"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(2, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(3, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "3d5faf65-9138-47ba-bd13-609823edbbb6"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(7, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "5e129022-8141-4adc-8dcf-ee850ca599cd"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(8, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "5e129022-8141-4adc-8dcf-ee850ca599cd"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(9, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "f743e383-4cc5-4514-bad1-506de3bd8c98"}', 'todo', '2027-03-02 15:58:00+00', 0, false, NULL),
	(16, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "f5afca06-6695-438c-a4e2-d4552d25e83c"}', 'todo', '2027-03-02 18:30:00+00', 0, false, NULL),
	(17, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(18, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(19, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "ce3a0771-2a16-4fa3-8d31-c8075214c0a2"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(20, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(25, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "47a81040-31eb-49c0-a359-66663ed0f985"}', 'todo', '2027-03-03 16:00:00+00', 0, false, NULL),
	(26, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "f61d9beb-7a02-4519-af5f-f515776c10a4"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(27, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(28, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "74c1cef0-4f7c-4829-98a2-8fd5c37e7416"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(29, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(30, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(31, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(32, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}', 'todo', NULL, 0, false, NULL),
	(33, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "a758bd81-f4af-4bc2-8a81-29ea5b039869"}', 'todo', NULL, 0, false, NULL),
	(34, 'calendar', 'write_calendar', 1, NULL, NULL, '{"target": "bb9199e4-9ada-4a8f-8f25-86c8d4516c31"}', 'todo', NULL, 0, false, NULL),
	(35, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "c9c5a415-aa7c-43fb-b248-881a0adac3e6"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL);


INSERT INTO public.proposals (id, "position", created_at, patient_id, session_id, version, status, action, summary, needs_clinician, expires_at, reason, untold, request, context, standing_approver_id, objection, connection_id, ref, revision, undoing, write_due_at, tries, sent_at, sent_tag, parent_id, part, cancelled_event) VALUES
	('a88076b6-7f4e-46b7-8f14-b6b54aa5fcf0', 1, '2027-03-01 09:30:00+00', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', '3d5faf65-9138-47ba-bd13-609823edbbb6', 1, 'pending', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "be0bf696-a5e5-466d-b973-3579c8fa91ec", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "be0bf696-a5e5-466d-b973-3579c8fa91ec", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, 'be0bf696-a5e5-466d-b973-3579c8fa91ec', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('2e54b956-3aaf-4d3b-b04a-ed4ebbeaee31', 3, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', '90827deb-4365-41f7-bb57-1c610d901895', 1, 'done', '{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124_20270302T160000Z", "recurring": true, "has_guests": false}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series.', true, '2027-03-02 15:58:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, 'bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124_20270302T160000Z', '5e7a699ee3c2eb9220d69653', false, NULL, 0, NULL, NULL, 'f743e383-4cc5-4514-bad1-506de3bd8c98', 0, 'BEGIN:VCALENDAR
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
	('f743e383-4cc5-4514-bad1-506de3bd8c98', 2, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', '90827deb-4365-41f7-bb57-1c610d901895', 1, 'done', '{"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "bb9f3a85-ac4f-41f1-b9e3-5dde04d0e124_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. This was made. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. This was made.', true, '2027-03-02 16:28:00+00', NULL, false, '{"kind": "help"}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, NULL, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('468f2fd6-3749-4249-97d6-574b57edaff3', 4, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', '90827deb-4365-41f7-bb57-1c610d901895', 1, 'done', '{"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}', 'Block Tuesday 2 March at 16:30 until 17:30 for “Rest”.', true, '2027-03-02 16:28:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, '468f2fd6-3749-4249-97d6-574b57edaff3', NULL, false, NULL, 0, NULL, NULL, 'f743e383-4cc5-4514-bad1-506de3bd8c98', 1, NULL),
	('ce3a0771-2a16-4fa3-8d31-c8075214c0a2', 5, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', '74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 1, 'done', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "933446d9-b1b8-4975-9d2c-5dab108cdaa2", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "933446d9-b1b8-4975-9d2c-5dab108cdaa2", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '933446d9-b1b8-4975-9d2c-5dab108cdaa2', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('bb9199e4-9ada-4a8f-8f25-86c8d4516c31', 6, '2027-03-01 09:30:00+00', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', 'a758bd81-f4af-4bc2-8a81-29ea5b039869', 1, 'executing', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "ae065b23-f02a-4c06-88a0-43dbcaebaaef", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "ae065b23-f02a-4c06-88a0-43dbcaebaaef", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, 'ae065b23-f02a-4c06-88a0-43dbcaebaaef', 'e3abf796c185310069d7b4fa', false, '2027-03-01 09:30:00+00', 0, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.questionnaires (id, "position", created_at, patient_id, instrument, assigned_by, answers, completed_at) VALUES
	('296a61c7-1207-4be8-a680-98073fd08f41', 1, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', 'gad7', '8b4a2446-0886-414b-a4c6-1e1271b86ed6', '{2,1,0,1,2,0,1}', '2027-03-01 09:30:00+00');


INSERT INTO public.reading_slots (device_id, start, updated_at, heart_rate, steps, heart_readings, minutes_asleep) VALUES
	('da08b253-89cc-4631-ac1f-5373562321ee', '2027-03-01 09:20:00+00', '2027-03-01 09:30:00+00', 67.6800904337565, 0, 300, 0),
	('da08b253-89cc-4631-ac1f-5373562321ee', '2027-03-01 09:25:00+00', '2027-03-01 09:30:00+00', 89.86485356648762, 0, 300, 0);


INSERT INTO public.request_keys (patient_id, actor_id, key, fingerprint, result_id) VALUES
	('47a81040-31eb-49c0-a359-66663ed0f985', '47a81040-31eb-49c0-a359-66663ed0f985', 'first', '\x118cef94027ace1f679dd8928fe16c19cd30769b8ea5e5deeb6f89568fb9b760', '33451202-a8fc-45ad-b792-9568e3213098');


INSERT INTO public.sample_chunks_default (device_id, channel, first, last, received_at, data) VALUES
	('da08b253-89cc-4631-ac1f-5373562321ee', 'hr', 1803892800000000, 1803893339000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e00f5d0900c20b2c2c90376dd095b6d312683afd4c64b70389918ffeb3ed4af8ffb7f7d192d878e78e2e90223e3a4af961b4b27b07894035c63880036b4a61ce39273b040830c46258534a35388473ff95affcffbfadb5d66a002184d072b15c7ef2937ffc60dcdedededd4e29a594a17180f028c839e70c411104b5b5d66a8c6110c8a3dddb9d1251a2073f0f8e313a627444c982e425de4b3c2913a464d86bafbdf6daab582c14524664c4699cc6699c06a681d4488c1449a860d669aa610c5083ba1d12a0204a8602198a21c030863157fc37916526d70333b43eb012ca1d495567c2628df88d659a632107895e4de73d673de161b6ae175c56dc732600cabc672178e6dad0433806a39d321f06235988755f8c7bf0044121eb4c0dd081ae16a069e0fcd517c379a1e742e78223f8'),
	('da08b253-89cc-4631-ac1f-5373562321ee', 'eda', 1803892800000000, 1803893339750000, '2027-03-01 09:30:00+00', '\x010528b52ffd608042bd2900d442009000d000030060010001010001010001f87c5a3c2a180c040107090d0d0f0f110f0f0f0f0d0d0d0d0b0b0b0b090907090707070707050505050505030503050103030101030101000000010000010001000100010000015a921abe7a461c02e202b07e9aec6a083f7197adbfc5cbcbc9c5bdb9b1a9a199918b837b776f69635d59534f4b45433f3b3935332f2d2b29252523211f1d1d191b1717171515131113110f110fc8e40c6aee904814132f43515b6163656363615b5b55534f4b4745413d3b37943280f892420c213d5652608a4e60a27c6a980071c3fb213b494f4f4b433b2f23170bfdf1e7d9cfc3b9b1a59f958d857f77736b67615b594cb2da38be603c325ebe440ef818720963a3d3f103111515110b05fbf3e7dfd3cbbfb9ada59d958f877f79756e407eee802c0f3d5d73838d93959593918d87857f643272e272221b490602369e2c276591afc5cfd7dbd9d5d1cbc5bdc86af6da04641369a9d5f305111515130d05fdf3e92ec20c801a336993adbfcbcfd30ada18881c336d97b3c7d3d9dbd9d7d1cdc5bfb7b1a7a399958d87817b77716b69635f5d5755514f4b494743433f3d3d39393735353331312f2f2d2d2b2b2b292927291cacde40c86c2a0b2f4b5d6b75797d7d7b7b7775736d404e8cf484300f3d5f77879199999d9997958f8b87817d79736f6b67615f5b5755514d4d474745413f3f3b3b393735353133292726166ee8863c042545596773797b7d7d7d7975736f6d6765615d595753514d4b4945fa4c8efe9240042b4963737d8587845888ea721a27597b93a3adb3b5b3b3afa9a59f99958d89837d79736f69e6dcd0c4ec8072a20a67b7f1dc26642b93df13374b595f5d5951493d3325190f01f5ebfcd2188a202b678dabbfcbd1c89ee860055156fc1a740763a7d5f50b153020780563f69ac42055abeb8840761d8dd913374f5d65635f5951453b2f21170b4098e45e055187abc7d9e3e7ebe7e5dfdbd3cbc5bfb7afa9a39b95918b857f7d663474e072201f4d6d85959fa5a9a9a7a7a19f9995918b87837f7975736d6b6765615d5b595753534f4d4d4b49474545434141e20c5ed876280f39576d7d878b9191918f8d8985837f7b77736f6d6965615f5d5b572e54b87e8eda52135d93bbd3e5eff3f5f3ed8c50ae34256997b9d1dfe5ebebe9e5dfd9d3cbc3bdb5afa7a19b958f89857f7b77736d0acc24a84800335b7589d6e0228e242d6793afc5d1d7dddbd9d5d1cbc3bfb7b1ab6a4476de66103161839badb5bbbfbdbbb9b5afaba5a19b958f8b85817d79756f6d696763615d5b57b68ebc1ea64a062d516d7f8d95999b9b999993918f89857f7d7975716f695551514f47454343433f413f3d3d3d3b3b39393939ea1466e07a300b3353697783898d8d8d8d89875d5955ea050101050803020105020201070602080302010801050201010000080201000008060d04020100000006060507010f05060101010706010c070580bba8f156690a52aa577360833449321c128050a09c92668c2308918090482012c8c488484a0a52561edd005ae1f6d6504cbafabc47cc47c16ecc6c71d8e9e5affd9045c7dc1ab61940041aee979b82850e890a0113798016fb0d41a4bcc30904e69f05d28f400a04017737d304977d4fc35aa2b9bf0f1aa2b21b27f65f7508dd90d15dcc561b0174989103b2a61b45665fae915c89e221b0dbfbba897e642ce290024a1ffd672f5c6d4dd57af9d2623176d8dff40e6b45cf37ae73f9a31421ac7de93e6850a3fe9424217e95c8f0c413923ddbd922882b415e183656f1f1717379f1f8aac7ac4c2bcb5d6aeace248bc1116902c76011a84797084a36d0740d87d790f21ab4860f'),
	('da08b253-89cc-4631-ac1f-5373562321ee', 'hr', 1803893340000000, 1803893399000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e000fd0100040200400042000f003cb8faf8f8faf8faf8fa333533353335330b02020203071b000c0013a4083c864b04988b8e0d6838e712902080c40ece7670b69fa00d'),
	('da08b253-89cc-4631-ac1f-5373562321ee', 'eda', 1803893340000000, 1803893399750000, '2027-03-01 09:30:00+00', '\x010528b52ffd6080067d0800940d009000d0000300745150b2da36b85a1221476579858f9595979793918d8985837d7975716fda6aa0068e380b3b5f798b959fa1a1a3a4346cd05c0439698ba3b1bbc1c3c1c1bbb7b3ada7a19d95918b87817d77756f6d6767615f5b5b5753534f4f4b4b494745454341413f3f3d3b3d393b3939373737353333333133312f2f312f2f2f2d2f2f2d2f2d2d2f2d2d2d2d2d2b2b2d2b2b2b2929292b292927e4ba92fcbac60a1a8680ba284593cdf30f1d272929231f150d03f9efe5dbd1c9c1b7afa99f9b938d51000502010105020105020803020101080201011500d6390542b90024e0f405032e0005a0981f04f89c82a2c30218ca8d0bc6d88d41370c5cc1c0326c408935a0f01a50784d012c');


INSERT INTO public.scores (device_id, start, patient_id, status, probability, reason, measures, arousal, model_version, sample_count) VALUES
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892800000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f033b2dd4750ff23f1a61da89f82e9ebf000000000000f87f000000000000f87f68d4843685cec6bf181f98ec6ff3c73f9a999911f913514056e3684ce859c83f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004c3f8ea53e6a22c000000000000000001be7744be76222c03af7d9f9f7c7c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892815000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f09f86509f209f23f1a61da89f82e9ebf000000000000f87f000000000000f87fa83def3bf3ddb8bf30c892ad224cb3bfefeeee1642105140a920557da599afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000023ff7a9c476a22c00000000000000000e8d32da9e16222c0cb482edbd5c3c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892830000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xabaaaaca450b5140000000000000f87fd4a6e7bb7304f23f65d27faa7b979dbf000000000000f87f000000000000f87f6494539420bfa33fb2fefc82c895d9bf111111297b075140661e2d64b792d9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000007f00a39b416a22c00000000000000000abb9c192e26222c03eb348655ebec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892845000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f5c98c2cef5fef13f3cf7649107a09dbf000000000000f87f000000000000f87f09d7d223ff12a2bf8c4db5238a1fa9bf2222222a6c015140f01513d09115b1bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000ab8512d14b6a22c000000000000000004282c5b3bd6122c0c2d1ac5090b9c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892860000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f2438683880f9f13ff1f54ce470a79dbf000000000000f87f000000000000f87f8791ad8fc310d03f93eb02628e0ee03fefeeee4e031051408a816bdf2d0bdf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000077b44e17576a22c0000000000000000080819a41146122c07e0ba3967bb5c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892875000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555f5973b5140000000000000f87fee1971e905f4f13fd90f965eb9b09dbf000000000000f87f000000000000f87f454dd442e116d73f3cde20e84f5de53f4444447c2c2f51407c5433b4078de53f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000003772aa86626a22c00000000000000000046471692f6022c0ace7e738e2b1c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892890000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87fcbcc57e586eef13fa78206aec5b69dbf000000000000f87f000000000000f87f9097d051b525b73f8a5d053429aaca3fdedddd053f4951402160e4b5be92cd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000634266d3716a22c00000000000000000c854a376125f22c027bc1bbe9aaec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892905000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87f2aa2718912e9f13f10c5ca9e88c09dbf000000000000f87f000000000000f87fbc5b500c8de2d93f67659dde9953e3bfcdccccccaf395140edcdb687e2ade2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000c7383195746a22c000000000000000005ea5850b1d5e22c0dd73a2ac05aac6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892920000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.1077, NULL, '\x00000040a40f5140000000000000f87f369e277999e3f13ff05e26708cc99dbf000000000000f87f000000000000f87f38ebeaa208f1e33fd5ccd8521e67edbf000000b8750a5140e2f03baf5e60edbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000aa5ba313846a22c0000000000000000029828d7d9c5d22c08dd816a6f6a4c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892935000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.1076, NULL, '\x00000098e6b05040000000000000f87f5fb86c7f26def13f90f456db76d19dbf000000000000f87f000000000000f87f65bacdd16476de3ffa9f2835f4f1e6bfefeeee9e2fd55040171aec775d7be7bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000a9e769a88a6a22c000000000000000004ed9278c025d22c092c880ef30a0c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892950000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.1162, NULL, '\x0000004001b35040000000000000f87fc4abc3b3b1d8f13f632c7f7b97db9dbf000000000000f87f000000000000f87fe3012b7b038571bfe255bf464d3f9bbf00000050a2b65040fa3d2fc5bcc9a8bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000009bd40921866a22c0000000000000000069e9ecd0565e22c017c3f8575f9cc6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892965000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.1394, NULL, '\x000000604bb65040000000000000f87f66db700a3bd3f13ffe3c6b5375e49dbf000000000000f87f000000000000f87fb5788f5a6c3ab53fdf52d52ac10adb3fabaaaa4ae2bc50408a2aad97bed7da3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000229f0cd3966a22c0000000000000000082b66ede2e5e22c0c747fadde597c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892980000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.1864, NULL, '\xabaaaa3a23ba5040000000000000f87f2192ef8028d3f13f34933b67c7ec9dbf000000000000f87f000000000000f87f204dcae5fc21d23f6716c8543cd0b8bf44444434c7b450404fea37b9a549afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c017646702f3e3dd3f4a6d6293a16a22c0000000000000f03feb8e45fa521f1bc09f3ae457b6f6ad3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803892995000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.1804, NULL, '\xabaaaa3a23ba5040000000000000f87f8719896299cff13f1da122a55bae9ebf000000000000f87f000000000000f87fe26cbcea75bdda3f8f0159a88c42e2bf77777757a5a7504038d106dea958e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c0d37b45d958eedc3f6e29c5b6884022c0000000000000f03fc8d9ba88971e1bc0cd85d3e059da7c3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893010000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.2633, NULL, '\x00000020dbbf5040000000000000f87f75e1a9db52ccf13f272d1f2344b8a2bf000000000000f87f000000000000f87f7f90c46d6c51db3f4a09c0ef7f52c1bf8988889881a95040be7b96f2749dc3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c019ed5bba3a88dc3f25d217de0bf421c0000000000000f03f45c65f6d971e1bc0b01e806d3656c0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893025000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.2026, NULL, '\x000000900f985040000000000000f87fa7a09279cbcaf13fb49731654ac2a2bf000000000000f87f000000000000f87f7082a6deaa8cd13f017059120683d43f7777772f5c945040654f12410312d43f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f0d7ebf4c548021c02d32cd9ff32bcc3f0d8af7d1744022c0000000000000000097f5ef1750d720c006e4e89c06fdd3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893040000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.1923, NULL, '\x000000e0bea45040000000000000f87f61cf597413c4f13fa77f4f7e3e54a2bf000000000000f87f000000000000f87f5d563dfa8de0ea3f31be871c7294e13f555555b567b650408cb9c54bfb31e03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004d38f8d2d86922c0000000000000000089c3e48ff05722c02de3b7700fc6cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893055000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.3902, NULL, '\x55555505f3ca5040000000000000f87fdfbb1d56a4c3f13f99b5e5d9e007a2bf000000000000f87f000000000000f87faaf03d06ede6014056339478c026034055555575510952409927550eabe10240000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa68a9439216b18c03c6a9baaad55e43f3179ed35fa4022c0000000000000f03ffc44a1f05a1e12c046e2f6d78a33fb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893070000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.5182, NULL, '\x000000204bc05340000000000000f87f92a5931696c3f13f95c2825ad806a2bf000000000000f87f000000000000f87f073e86b6734c0340051480a060cb0540666666c65368534066e04d6ce3c90540000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fb429c8e3803116c0e033d808f9eee53fc2fbb96647bc10c0aa4c58e87ab6fb3f1ae17120439411c0d29a3ad7114b0040000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893085000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.6654, NULL, '\x00000080b0475640000000000000f87f58a58612e504f33fd5d0de605d08a2bf000000000000f87f000000000000f87f90f2bb55ad0e024003c1dc15209903401111118149d954403b0f50942ddb0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe338927489a413c073609b6c0df7e53f6d55925e38010cc000000000000000408783e717c9d00fc022ad9606e5350640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893100000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.7643, NULL, '\x555555d53d575640000000000000f87f2233d870360ff43f2c929a9f518ee6bf000000000000f87f000000000000f87f4575140d9fb7eb3fb338acddb74de73f89888890373b5640bdb68665058ee93f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa4852c6d1acc12c0ae784e9ee901e53f1126dc7fe6cd0ac02e2109148e980340b76e7da7a6d60ec0f1fad08bfe180640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893115000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8165, NULL, '\xabaaaaead9745640000000000000f87f631de2f47259f53f554e684f9a20dbbf000000000000f87f000000000000f87f0f9dba925dadc63f6d96e01a541ee03f6666663e977d56401cdbebd95afadf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcbc5a10d9aae12c0e18e1844006fe53f84b968feb5250bc0cd3b7f669ea006402c56ace690dd0ec0bd69a1530cf20640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893130000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8434, NULL, '\x00000020f4a85640000000000000f87fa81824aa53f6f53f206ff0d0df52f1bf000000000000f87f000000000000f87fdd2493b07bd9c73f583e6509566ae03f000000001b9e5640507e7366feabe03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f62abe9c40d8e13c02bcedf361894e23f127e9ef650660bc02e2109148e980340d672f105617910c0410a912d57070140000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893145000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8346, NULL, '\xabaaaaba0fa95640000000000000f87f9afcb82e0251f63f206ff0d0df52f1bf000000000000f87f000000000000f87f6e4ae7f6aa918c3f920167beab56833f9a99998961a9564070e2bc0c122c9a3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f2678ed73745115c00beffb2f2724e03f366605cceca10dc0cd3b7f669ea006407c97a43184a911c0ef09295c7c26f63f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893160000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8131, NULL, '\x555555b53abe5640000000000000f87f12ca0d97485bf63f3c6214dc4348efbf000000000000f87f000000000000f87f5b37e1eff549943feef8dc1eeb43acbf333333cbeeb856406d27ae799597b0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ffbbda2e0d2e615c0d89e060c9711e03ff7632d767ebf0ec02e2109148e98034020ef09f7082012c060e3927323bdf2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893175000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8442, NULL, '\x555555650aba5640000000000000f87fd0bb3266e173f63f143cd30ca17bedbf000000000000f87f000000000000f87ffc10d6b55b07b93f72276c0729599d3f898888c07bb95640c2414a0d94cca03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fda6e6769b40415c0c8e54f9b6abae23f4edad7ad41e50dc0eaf8d2a97f2a05409a46874e698011c02c147221fbb8f33f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893190000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8435, NULL, '\x0000008032985640000000000000f87ff6fddfd3b4a1f63f71b849f61e96e6bf000000000000f87f000000000000f87fb31706fd6a09d23f436617a48f04cfbf222222ca919b564054e0fad939f1cdbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe179eff8b1f113c0249844717f3ce53fa76c1c7169250ec00000000000000840c7a41524b29d10c012b754479eab0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893205000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8622, NULL, '\x00000030ef9e5640000000000000f87fe72b7369d2f6f73f71b849f61e96e6bf000000000000f87f000000000000f87f1ad51532b9ebd13f79d2000c5bf8d8bfefeeeeceb59c56408c76b168822ad9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f5dc5951008fb13c0d46e1c667708e43fa04594df93690ec0346ffd9372880a401630cf47877510c085b9464a351b0640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893220000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8803, NULL, '\x00000020b3a25640000000000000f87f1d449b1c3745f83f519d1369a9ebecbf000000000000f87f000000000000f87f5c46aafd6f0ccd3f1b69aabe77a6c13fbcbbbbbba69a56409a1f6174551ebb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f298d3fadb25614c0227350464acae23f3e006ca83b7d0ec0346ffd9372880a4025fa30a5ec8810c0ecc26b6d1824fd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893235000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8651, NULL, '\x555555055fa85640000000000000f87f644259d2ee77f83fb8701878d141f1bf000000000000f87f000000000000f87f3e79a7d086cac63fc5fd07c6d014de3f44444454ce995640dc97fffd8494de3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe0d0b8b99e4e15c0c5453a283fe7df3f3574ec8acc740ec00000000000000840e467a06badbc11c03ba67ba1c2c3cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893250000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8525, NULL, '\x555555055fa85640000000000000f87f36d78a95eb9df83fb8e176c9a884f2bf000000000000f87f000000000000f87ffdb93d56d3ba60bf1c236bc5a7ccb9bf89888890e2a35640437a4cea06ceb4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f52988e55120016c04c6b0106aa38dd3fa670aaa10e660ec0cd3b7f669ea00640d95061622bc311c0f6d5443b96bd843f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893265000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.8066, NULL, '\x000000a0659e5640000000000000f87f7ee753ff1a77f83ffb73c5846f04f4bf000000000000f87f000000000000f87f32eb83fd70d9d13f9fa4b3f565aee2bf898888e02d91564030596a6e1366e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f9dbb91fb023a16c0b2eabe0367b4dd3fe5e3bde349aa0ec0eaf8d2a97f2a05407d621f0bb6cf11c01389926caaacec3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('da08b253-89cc-4631-ac1f-5373562321ee', 1803893280000000, '47a81040-31eb-49c0-a359-66663ed0f985', 'ok', 0.746, NULL, '\x000000d0d5625640000000000000f87fd3eadc2cf96af83fd0841b687cc3f1bf000000000000f87f000000000000f87f26d8a2833f43d43f3f050ca5a1f4e3bf9a999969626c5640816d1b932830e4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ff1970f50c43516c0f5afc65d3995de3f36fba32758d30ec0eaf8d2a97f2a054035ebd5aeef4912c0e41386766f91f2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300);


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('3d5faf65-9138-47ba-bd13-609823edbbb6', 1, '2027-03-01 09:30:00+00', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', NULL),
	('90827deb-4365-41f7-bb57-1c610d901895', 3, '2027-03-01 09:30:00+00', 'f5afca06-6695-438c-a4e2-d4552d25e83c', NULL),
	('74c1cef0-4f7c-4829-98a2-8fd5c37e7416', 4, '2027-03-01 09:30:00+00', '47a81040-31eb-49c0-a359-66663ed0f985', NULL),
	('a758bd81-f4af-4bc2-8a81-29ea5b039869', 5, '2027-03-01 09:30:00+00', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', NULL),
	('c9c5a415-aa7c-43fb-b248-881a0adac3e6', 6, '2027-03-01 09:30:00+00', 'b0d9b462-3925-49d2-9f36-35f7d052ac00', NULL);


INSERT INTO public.sign_in_links (id, "position", created_at, used_at, token_id, digest, expires_at) VALUES
	('23cf13a5-f48d-4647-9581-d5eda80ce7c0', 1, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', 'f7a3d09d-e836-42a7-9199-36ddb2565a49', '\x0c4ad3ee2af1432219a859d39b7cbb25ff8faa5be7ab643d9b09d82cf2b5eccd', '2027-03-04 09:30:00+00');


INSERT INTO public.standing_approvals (patient_id, kind, clinician_id, created_at) VALUES
	('47a81040-31eb-49c0-a359-66663ed0f985', 'add_break', '8b4a2446-0886-414b-a4c6-1e1271b86ed6', '2027-03-01 09:30:00+00');


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('eaaf5c84-a161-4584-9559-5141965d0e4d', 1, '2027-03-01 09:30:00+00', '\x69a453484e8413408c25957e1a0900cc69aafc9b6c6b2e573c82638b07c691a9', 'admin', '7c28489e-e76a-4d64-83f8-9d6d13a9f968', NULL, NULL, NULL),
	('abc42840-a024-476c-9c64-23921b85f108', 2, '2027-03-01 09:30:00+00', '\xb1ee2ab9da7c873d02a445b394d61351755347a175b65468782b070c7c2f1aa6', 'clinician', 'b6943f89-0fde-4432-8a48-74c7a21f9794', NULL, NULL, NULL),
	('3dabae25-6e5d-450b-96d9-559b4b49f336', 3, '2027-03-01 09:30:00+00', '\x12781a56c57f6ac1ebd3e8f190c31b98fa2743d202dfd99a1243be9eaf01a48e', 'patient', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', NULL, NULL),
	('16215b0e-f947-4d05-a735-e2cf705beefe', 4, '2027-03-01 09:30:00+00', '\xa65aa47bf11bad05930feab9a7e32e2ffb171cd7dcd06525c0288cf1c4474059', 'device', '1a168101-54e2-4a98-945e-e0c5699c25f6', '3bf29bdd-ac70-4211-84fa-4e43b0e910fd', NULL, NULL),
	('2028ce54-c14e-4dd7-ad6f-e95529c1f33e', 5, '2027-03-01 09:30:00+00', '\x0d6cfa59d0a4f5d928466a88711821532bc1342a39b81a34865690e69f33694d', 'clinician', '660d9222-db80-4fba-a699-50457fe13ed3', NULL, NULL, NULL),
	('30e30418-d064-4511-9854-781711bf0ce7', 8, '2027-03-01 09:30:00+00', '\x6e7ee63410ecc271ccef09db48442bdd5ff60095988f1b4c4f42e1ca7c8ab364', 'clinician', 'f87df155-99fb-4cb4-bfb8-d168ea65a249', NULL, NULL, NULL),
	('15e47d69-e0d6-4260-80d9-22660e5c5027', 9, '2027-03-01 09:30:00+00', '\x5707868b2fc6b1bf540ee0853edf214c379d467e5ef7e2b60ad6467091a0ac1b', 'patient', 'f5afca06-6695-438c-a4e2-d4552d25e83c', 'f5afca06-6695-438c-a4e2-d4552d25e83c', NULL, NULL),
	('ecbc4b36-48d1-43d6-9f7e-7b77a18cc47c', 10, '2027-03-01 09:30:00+00', '\x178eebfdb5e901239587045f1d6e96bcd0aa476b97b109fd537a027b127a1587', 'device', '3d2b5a51-48f9-4c50-8fb9-968f01cde9fa', 'f5afca06-6695-438c-a4e2-d4552d25e83c', NULL, NULL),
	('8857bd33-0c36-42ec-972e-faaf17e413d0', 11, '2027-03-01 09:30:00+00', '\x650800c19cce127ec0a5999c08a7e6cb1e1fc362cfc0a10e144399f960d5fbea', 'clinician', '8b4a2446-0886-414b-a4c6-1e1271b86ed6', NULL, NULL, NULL),
	('f7a3d09d-e836-42a7-9199-36ddb2565a49', 12, '2027-03-01 09:30:00+00', '\xc2e4b89c3d203b744094a78be6e545f9bccf988e04d2140c1aa026b9c2dea678', 'patient', '47a81040-31eb-49c0-a359-66663ed0f985', '47a81040-31eb-49c0-a359-66663ed0f985', NULL, NULL),
	('2db39899-1799-4d27-8684-cc901c7ee1cf', 13, '2027-03-01 09:30:00+00', '\x7d472012e170d7ef2f6d73950a2417974ea70100e50a336db5fbfc465010e394', 'device', 'da08b253-89cc-4631-ac1f-5373562321ee', '47a81040-31eb-49c0-a359-66663ed0f985', NULL, NULL),
	('16209f62-19f7-4a01-aa20-a6c4d7f0454b', 14, '2027-03-01 09:30:00+00', '\xcf097a4b5321ac29ba6697f162045a43e1119c7bf042ae8476a97e90bb59adfd', 'clinician', '5eac61db-55c9-4b8f-99a8-a741b0858af6', NULL, NULL, NULL),
	('3725a076-8c89-4951-b332-1a563b19c411', 15, '2027-03-01 09:30:00+00', '\x9f5a39d54d2ba37b686ff86804b1bf8d5a4cb30797f3e3c3ff675cfa1f6859bb', 'patient', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', NULL, NULL),
	('b9e746ec-74e6-4a2a-b3e7-7720f863e9b1', 16, '2027-03-01 09:30:00+00', '\x50cc4d73c4130b7d137a0d2045d3517ded8690dc94fddf5fc2d3307f2ac0ca21', 'device', '63d49742-adee-4b36-9b1c-d9316cdc21e4', '4c564bfe-4abe-4e2a-bb90-d5c4264bd4d1', NULL, NULL),
	('24d12d67-eb74-4ea6-923d-9299a352ec12', 17, '2027-03-01 09:30:00+00', '\x5c2ca5cabf0f5451f852ced50e338eca1cf1a552b9590b1b9050b241719579ca', 'clinician', '43707422-3ab1-4784-9615-3ae69b005d19', NULL, NULL, NULL),
	('bc794acf-b522-4943-802b-4f3eaad30602', 18, '2027-03-01 09:30:00+00', '\x5898494775e9f7cf3d5c0b4d4c947169cb383e95125a1c77db9728d4637e7e9f', 'patient', 'b0d9b462-3925-49d2-9f36-35f7d052ac00', 'b0d9b462-3925-49d2-9f36-35f7d052ac00', NULL, NULL),
	('c006896b-514e-4ec5-8ba4-db0e1c49f11f', 19, '2027-03-01 09:30:00+00', '\xc93bb84e1a38a66afad211425092c7b91a2a992591774b638ed7634a9b01975b', 'device', '0d934b56-8e04-44ae-8fff-9471e5ef4511', 'b0d9b462-3925-49d2-9f36-35f7d052ac00', NULL, NULL);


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
