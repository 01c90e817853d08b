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
    escalated_at timestamp with time zone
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
    risk_asked_at timestamp with time zone,
    risk_message_id uuid,
    follow_up jsonb,
    follow_up_at timestamp with time zone
);


CREATE TABLE public.decisions (
    proposal_id uuid NOT NULL,
    version integer NOT NULL,
    actor_id uuid NOT NULL,
    role character varying(32) NOT NULL,
    approved boolean NOT NULL,
    at timestamp with time zone NOT NULL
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
    set_aside_at timestamp with time zone
);


ALTER TABLE public.inbox ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    cut_off_at integer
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
    problem text
);


ALTER TABLE public.notifications ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.notifications_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    hosted_voice_consent text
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
    sent_tag text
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
    model_version text NOT NULL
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


ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);


ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);


ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);


INSERT INTO public.alembic_version (version_num) VALUES
	('0005');


INSERT INTO public.alerts (id, "position", created_at, patient_id, kind, status, message, seen_at, seen_by, resolved_at, resolved_by, escalated_at) VALUES
	('affb16f2-7d03-47ac-801b-941b1f60e7a5', 1, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('dabb12d9-a23d-4322-b827-b7effd2eff40', '245cf3dc-cf6f-4d61-828f-23fb92189234'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '74b052ed-b740-4d40-87c1-818deb11fbe8'),
	('efe95050-3723-4660-9331-8c335f6319e3', 'b00b79af-cac7-4558-9e21-bf21ee44dfe5');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:30:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "71b87785-8d88-41c9-a2ef-46a66b2792d9", "subject_id": "4df85e97-18d5-46b8-a5c2-87544df752f4"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'clinician.enrolled', '{"subject_id": "245cf3dc-cf6f-4d61-828f-23fb92189234"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "clinician", "token_id": "3362ed95-1b4e-47a9-bd4f-2a947c050935", "subject_id": "245cf3dc-cf6f-4d61-828f-23fb92189234"}', NULL),
	(4, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 1, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'patient.enrolled', '{"clinician_ids": ["245cf3dc-cf6f-4d61-828f-23fb92189234"]}', '\xf6b0de831c86d59c70b51d1272a2fa65502dd3d4a6f055cb9a2f522779b38fce'),
	(5, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 2, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'session.opened', '{"session_id": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1"}', '\x3975dec0729c395584fee35d9ece80462d6481cfb3c6fedfe6e5a749320cd368'),
	(6, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 3, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "patient", "token_id": "0ef7662b-027d-43c4-b30a-d1ff7e767bc3", "subject_id": "dabb12d9-a23d-4322-b827-b7effd2eff40"}', '\xd46160d85ec1ccaad744ead351cbcfbcd44d4722d7640533ef6b4aef456accf6'),
	(7, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 4, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'device.added', '{"device_id": "089145bf-7ccc-47ab-8bf2-14c3596171d1"}', '\x1214e6171a600e64c1363027469e674e1258cc76a1df8ef66d2c3d30cf328c67'),
	(8, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 5, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "device", "token_id": "2837e275-654c-4129-afb7-59d8d44aed84", "subject_id": "089145bf-7ccc-47ab-8bf2-14c3596171d1"}', '\x3cb168b42b949bf31d3299a9f3f1343443186f06b05dc6d87c65a156b2548b52'),
	(9, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 6, '2027-03-01 09:30:00+00', 'patient', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x6006fb576800a2798ba7c2d94ca05bd97adacdf9232ecf1fb7c3d9b57a34024b'),
	(10, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "8418f2a7-3922-463e-b9f1-a9f856a824a4", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "1e81a097-e3a9-4b09-94d3-8abe7c003239", "standing_approver_id": null}', '\x8acf4f11d23dee7346e67c70646e4a51adef2dd207b9b48efd40fe2a022925af'),
	(11, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 8, '2027-03-01 09:30:00+00', 'patient', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "1e81a097-e3a9-4b09-94d3-8abe7c003239"}', '\x916a2ae94d4a31b41f65621e9829534a98261a73c099248b5428fa3eba150c28'),
	(12, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'clinician.enrolled', '{"subject_id": "74b052ed-b740-4d40-87c1-818deb11fbe8"}', NULL),
	(13, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "clinician", "token_id": "29d9f626-75b2-4c08-ba67-821aafba3685", "subject_id": "74b052ed-b740-4d40-87c1-818deb11fbe8"}', NULL),
	(14, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 1, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'patient.enrolled', '{"clinician_ids": ["74b052ed-b740-4d40-87c1-818deb11fbe8"]}', '\x1742c6cfac2fb864062ad47121f85c0d89c485cce279fcefe395e0cc47089f11'),
	(15, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 2, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'session.opened', '{"session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}', '\x6f4f2806c343d83b55966c08c64fa5d9cd7c25fbb576e2b889df02e2b43a04c3'),
	(16, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 3, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "patient", "token_id": "f6432385-7d63-4b8e-a74f-eeea80e49498", "subject_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044"}', '\xd118492cd1090e364cafa8f39e8acdd0c995dc4ef2d6a7367442f5d043e69cc4'),
	(17, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 4, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'device.added', '{"device_id": "65e5c25c-2b79-4a5d-8ee7-758297e6fb85"}', '\xb033e06d7cb80c5e0c885e5347172bb5cd1cbe49d748fd3cc4807f76b912b3b2'),
	(18, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 5, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "device", "token_id": "63ecd89c-5959-49a6-a538-af417c64f4f0", "subject_id": "65e5c25c-2b79-4a5d-8ee7-758297e6fb85"}', '\xedb8feb0ab69a73a7664ca0da904d9a1d944c43080ac3789605736968c2e48df'),
	(19, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 6, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x6b697a1d54c5db8bacc9e88c58722a2b0d5f8e8229e195d5d69207a37f57dc5c'),
	(20, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'episode.detected', '{"episode_id": "40990fc5-f837-4654-87d1-81b7b95a562f", "model_version": "physiosense-41aae81e2388"}', '\x2f7025dd3b608f4de4c254630b19f5e5a947ddf1ada2b1f7540c6be0aa5a8573'),
	(21, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'check_in.sent', '{"episode_id": "40990fc5-f837-4654-87d1-81b7b95a562f", "model_version": "physiosense-41aae81e2388"}', '\x68a0ed9f2eefd9cadc719a22f4b69badaa5aab857172ef85ecf28e45abdcb790'),
	(22, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 9, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-01T10:45:00Z", "kind": "add_break", "start": "2027-03-01T10:30:00Z", "title": "Break"}, "version": 1, "proposal_id": "e452be6b-d1ee-425b-8784-058c20ad161e", "standing_approver_id": null}', '\x4163c3b7fbb5f4c72432a2d500c5540926ab27e6a273954a6cd3d699f509a0ad'),
	(23, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 10, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'safety_plan.changed', '{}', '\xb143f125ff1823956e6888e4433eba6242198385e31f140967cc006ed81eb63c'),
	(24, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 11, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calendar.preferences_changed', '{"fields": ["protected"]}', '\xa90f18a2637b47aa5bf09cd2cdf711600eba97210098a75ba7043d655fffda48'),
	(25, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 12, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calendar.feed_opened', '{}', '\x9b95538ea675a3d0f7613ced0f1533cf2492c71877067db66d7c8f5f8afb6630'),
	(26, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.superseded', '{"reason": "you asked for something else", "version": 1, "proposal_id": "e452be6b-d1ee-425b-8784-058c20ad161e", "unconfirmed": false}', '\xeca63ec937c5677bcb97feab60261b0af3227f481999a327acc69c8091bc7ddd'),
	(27, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 14, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "9951e01a-4f19-4fb5-9712-e2e7ab168e64", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "900e7ea4-4460-4ba5-a059-c8a710d16d51", "standing_approver_id": null}', '\x1604e0bc19ba572bd8808fc110086ce961c7ac18e09d31368d331e0b65453e02'),
	(28, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 15, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "900e7ea4-4460-4ba5-a059-c8a710d16d51"}', '\x0cd41d9fc609bcb04e950b068af0271dda5dcac946492c7554930969f1082b16'),
	(29, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 16, '2027-03-01 09:30:00+00', 'clinician', '74b052ed-b740-4d40-87c1-818deb11fbe8', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "900e7ea4-4460-4ba5-a059-c8a710d16d51"}', '\x975c8e833d37d3bedce482337196e6fb52a468f3d3e91ec0b11b9295b9bd16c5'),
	(30, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 17, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "900e7ea4-4460-4ba5-a059-c8a710d16d51"}', '\x7a1d0f38cd0a7ddbb55fb623f68fac603bab4c5d420c8d79984107305c1a3916'),
	(31, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 18, '2027-03-01 09:30:00+00', 'clinician', '74b052ed-b740-4d40-87c1-818deb11fbe8', 'record.read', '{"what": "proposals"}', '\x59cd982a70138a590191ea4211ce6ac2b40be43ca9981f83802a0cde9b6f2c29'),
	(32, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 19, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "9951e01a-4f19-4fb5-9712-e2e7ab168e64", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "900e7ea4-4460-4ba5-a059-c8a710d16d51"}', '\x9c0f1ec160e800660cba8148f636c9e5cdbe0078b63f2f74d848c8fd42a9c2c7'),
	(33, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 20, '2027-03-01 09:30:00+00', 'clinician', '74b052ed-b740-4d40-87c1-818deb11fbe8', 'standing_approval.given', '{"kind": "add_break"}', '\x86197bc744e9a2b7958625a5e9f7106e91e51d3dcd29680a4e6cd68f1db2d001'),
	(34, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 21, '2027-03-01 09:30:00+00', 'clinician', '74b052ed-b740-4d40-87c1-818deb11fbe8', 'questionnaire.assigned', '{"instrument": "gad7", "questionnaire_id": "87ea3962-e2f2-47da-b599-90d939eda9b4"}', '\xb1d5eb817921546adffc1d66ba570adaec9775237bb18ac4cf7edb60e58a735b'),
	(35, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 22, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'questionnaire.completed', '{"instrument": "gad7", "questionnaire_id": "87ea3962-e2f2-47da-b599-90d939eda9b4"}', '\xb332cf771d6b6de00521f375ef941d3f6cec01a4db26ffc27829078bc1b06f2d'),
	(36, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 23, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calendar.connected', '{"kind": "caldav", "connection_id": "c4a85f3f-d6e3-4dd1-afe6-2e1fa3575dfc"}', '\x8fd95c219274149743ef059458422fec5f63cc3b8219fc77004f7cab4c111b10'),
	(37, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 24, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "affb16f2-7d03-47ac-801b-941b1f60e7a5"}', '\xbf076d8ca0f6fe467d1ff96f69b7ab78a299307e5fadf92acddd551fa9f507e5'),
	(38, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 25, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'notifications.address_set', '{"subject_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044"}', '\x4b03bdd7249fb11e9e7622b8005ac3a50254aa2b8e483ff1dd0d699957621bee'),
	(39, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 26, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'link.issued', '{"role": "patient", "subject_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044"}', '\x7e8b4b0be29a6de1ba8862fe9a0b40ef05c9adc966505cf33b9e042d49a9c61a'),
	(40, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 27, '2027-03-01 09:30:00+00', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'signed_in', '{"subject_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044"}', '\xf09c8e42e3095b14865e3b5f3991375fb24325bbb8717f50e822ca9759c9c85f'),
	(41, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'clinician.enrolled', '{"subject_id": "b00b79af-cac7-4558-9e21-bf21ee44dfe5"}', NULL),
	(42, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "clinician", "token_id": "109938bb-9cb4-46ac-b717-7972391ecad0", "subject_id": "b00b79af-cac7-4558-9e21-bf21ee44dfe5"}', NULL),
	(43, 'efe95050-3723-4660-9331-8c335f6319e3', 1, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'patient.enrolled', '{"clinician_ids": ["b00b79af-cac7-4558-9e21-bf21ee44dfe5"]}', '\xa2da858879b4992b72ff28fd9d13bfdd964c46bcda7c92a7c71501ea93a4d8b0'),
	(44, 'efe95050-3723-4660-9331-8c335f6319e3', 2, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'session.opened', '{"session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}', '\xf15732e26559bd254321d2084163c640da17d4d9e50bddd2d7e338c32adb2150'),
	(45, 'efe95050-3723-4660-9331-8c335f6319e3', 3, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "patient", "token_id": "89afa794-ff42-4130-a751-7f57a5cbc670", "subject_id": "efe95050-3723-4660-9331-8c335f6319e3"}', '\xdc96fa682662d3264b361034146363c1b0da8d5142a197c76a83734a2ddd48d0'),
	(46, 'efe95050-3723-4660-9331-8c335f6319e3', 4, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'device.added', '{"device_id": "b33d3b1c-abec-4d5a-86e2-91715b8ba81d"}', '\x2c250b44c45b0eb492367793be8bae187542ce7b69994edb496b8e2012154542'),
	(47, 'efe95050-3723-4660-9331-8c335f6319e3', 5, '2027-03-01 09:30:00+00', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', 'token.issued', '{"role": "device", "token_id": "26ba6ceb-9d33-4ba5-9d83-0a6ca0439b2c", "subject_id": "b33d3b1c-abec-4d5a-86e2-91715b8ba81d"}', '\x0637861434cc2741ba30edb3d6c1f51ac81ec2d035ba20e3eb511022e1da953c'),
	(48, 'efe95050-3723-4660-9331-8c335f6319e3', 6, '2027-03-01 09:30:00+00', 'patient', 'efe95050-3723-4660-9331-8c335f6319e3', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xc6953bb9943113e951fad94e20f562b7f0ea0a4131bb992c3abac99ec9bb6495'),
	(49, 'efe95050-3723-4660-9331-8c335f6319e3', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "6ce6113c-2d74-48bd-98e6-06872790e6ef", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "518d9c6f-28a0-4bce-ba55-8e331c73e962", "standing_approver_id": null}', '\x15259b6e690699cccebef227ed12ad3625076f94b39fbdff3dd992a540fd6569'),
	(50, 'efe95050-3723-4660-9331-8c335f6319e3', 8, '2027-03-01 09:30:00+00', 'patient', 'efe95050-3723-4660-9331-8c335f6319e3', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "518d9c6f-28a0-4bce-ba55-8e331c73e962"}', '\x455f865335568cd632b34e65daaf72ca6a142e45417a273ca8ab15fc30422503'),
	(51, 'efe95050-3723-4660-9331-8c335f6319e3', 9, '2027-03-01 09:30:00+00', 'clinician', 'b00b79af-cac7-4558-9e21-bf21ee44dfe5', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "518d9c6f-28a0-4bce-ba55-8e331c73e962"}', '\x591b0a5409207b9622cbb619a1d1c8b8f371ee13c467dc577010eb239633bb83'),
	(52, 'efe95050-3723-4660-9331-8c335f6319e3', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "518d9c6f-28a0-4bce-ba55-8e331c73e962"}', '\x68b59ce31ea7153febff86da407bb06e3792a3b10096ac56aee40c190bfb261b'),
	(53, 'efe95050-3723-4660-9331-8c335f6319e3', 11, '2027-03-01 09:30:00+00', 'clinician', 'b00b79af-cac7-4558-9e21-bf21ee44dfe5', 'record.read', '{"what": "proposals"}', '\x605bda53aa3cd26e5a79ab94aa5538320a5f051ffa76038a63431fd61938d975'),
	(54, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 28, '2027-03-01 09:30:00+00', 'clinician', '74b052ed-b740-4d40-87c1-818deb11fbe8', 'record.read', '{"what": "alerts"}', '\xa337bf355d8f1c583c5426cc2822e6804b0fbc11090a4302d4f6ce14d4e2b9c1');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('dabb12d9-a23d-4322-b827-b7effd2eff40', 8, '\x916a2ae94d4a31b41f65621e9829534a98261a73c099248b5428fa3eba150c28'),
	('efe95050-3723-4660-9331-8c335f6319e3', 11, '\x605bda53aa3cd26e5a79ab94aa5538320a5f051ffa76038a63431fd61938d975'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 28, '\xa337bf355d8f1c583c5426cc2822e6804b0fbc11090a4302d4f6ce14d4e2b9c1');


INSERT INTO public.browser_sessions (id, "position", created_at, token_id, digest, expires_at) VALUES
	('b8aa30da-42cc-4a5b-aff1-6914b3c03913', 1, '2027-03-01 09:30:00+00', 'f6432385-7d63-4b8e-a74f-eeea80e49498', '\xac0cbf67ff1d1297302d6e54f9bdf1d0c4bebbbaa61ce6602b2d0d4e0f81648a', '2027-03-31 09:30:00+00');


INSERT INTO public.calendar_entries (id, "position", created_at, patient_id, uid, ics, earliest, latest, imported_digest, imported_at, owner, listed_from, listed_until) VALUES
	('8418f2a7-3922-463e-b9f1-a9f856a824a4', 1, '2027-03-01 09:30:00+00', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'Budget review', 'BEGIN:VCALENDAR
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
	('9951e01a-4f19-4fb5-9712-e2e7ab168e64', 2, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'Budget review', 'BEGIN:VCALENDAR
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
	('6ce6113c-2d74-48bd-98e6-06872790e6ef', 3, '2027-03-01 09:30:00+00', 'efe95050-3723-4660-9331-8c335f6319e3', 'Budget review', 'BEGIN:VCALENDAR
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
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '{"protected": ["school run"]}', '\xf6d448939e2b8edcadee022eac8b1ac5492b655583baa03149fe4fcc1aa8ed2d');


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'due_episodes', '00000000000000000000000000000006.0.6214188844998806', 'msgpack', '\x90'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'suggested_action', '00000000000000000000000000000006.0.6214188844998806', 'msgpack', '\x83ab70726f706f73616c5f6964d92431653831613039372d653361392d346230392d393464332d386162653763303033323339a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92438343138663261372d333932322d343633652d623966312d613966383536613832346134a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'conversation_history', '00000000000000000000000000000006.0.6214188844998806', 'msgpack', '\x9282a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f31653831613039372d653361392d346230392d393464332d3861626537633030333233392f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'due_episodes', '00000000000000000000000000000010.0.7028381675227348', 'msgpack', '\x90'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'suggested_action', '00000000000000000000000000000010.0.7028381675227348', 'msgpack', '\x83ab70726f706f73616c5f6964d92431653831613039372d653361392d346230392d393464332d386162653763303033323339a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92438343138663261372d333932322d343633652d623966312d613966383536613832346134a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'conversation_history', '00000000000000000000000000000010.0.7028381675227348', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f31653831613039372d653361392d346230392d393464332d3861626537633030333233392f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'due_episodes', '00000000000000000000000000000012.0.9911773641025051', 'msgpack', '\x90'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'suggested_action', '00000000000000000000000000000012.0.9911773641025051', 'msgpack', '\x83ab70726f706f73616c5f6964d92431653831613039372d653361392d346230392d393464332d386162653763303033323339a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92438343138663261372d333932322d343633652d623966312d613966383536613832346134a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', 'conversation_history', '00000000000000000000000000000012.0.9911773641025051', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f31653831613039372d653361392d346230392d393464332d3861626537633030333233392f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'raw_sensor_input', '00000000000000000000000000000003.0.9916003263417137', 'msgpack', '\x83a3656e64cf000668a1db5f6771a57374617274cf000668a181fb0901a96465766963655f6964d92436356535633235632d326237392d346135642d386565372d373538323937653666623835'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'stress_history', '00000000000000000000000000000003.0.9916003263417137', 'msgpack', '\xdc0011cb3fc89d495182a993cb3fd8f9096bb98c7ecb3fe095182a9930becb3fe54af4f0d844d0cb3fe87525460aa64ccb3fea20c49ba5e354cb3feafd21ff2e48e9cb3feab50b0f27bb30cb3fea04ea4a8c154dcb3feb03afb7e90ff9cb3feafdf3b645a1cbcb3feb972474538ef3cb3fec2b6ae7d566cfcb3febaee631f8a090cb3feb47ae147ae148cb3fe9cfaacd9e83e4cb3fe7df3b645a1cac'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000004.0.013560565868053764', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000004.0.013560565868053764', 'msgpack', '\x9182a4726f6c65a9617373697374616e74a474657874da011949276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f7572207765617261626c652073686f776564207369676e7320746861742063616e20676f2077697468207374726573732066726f6d2061626f75742030393a3234202873776561742061742074686520777269737420686967686572207468616e20796f757220757375616c3b20686561727420726174652032322061626f766520796f757220757375616c292e2049742063616e2062652077726f6e672c20736f20492764207261746865722061736b3a20686f772061726520796f7520646f696e672c20616e6420697320736f6d657468696e67206f6e20796f7572206d696e643f'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000010.0.7304616122838405', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'suggested_action', '00000000000000000000000000000010.0.7304616122838405', 'msgpack', '\x83ab70726f706f73616c5f6964d92465343532626536622d643165652d343235622d383738342d303538633230616431363165a9746f6f6c5f6e616d65a96164645f627265616baa746f6f6c5f696e70757484a3656e64b4323032372d30332d30315431303a34353a30305aa46b696e64a96164645f627265616ba57374617274b4323032372d30332d30315431303a33303a30305aa57469746c65a5427265616b'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000010.0.7304616122838405', 'msgpack', '\x9382a4726f6c65a9617373697374616e74a474657874da011949276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f7572207765617261626c652073686f776564207369676e7320746861742063616e20676f2077697468207374726573732066726f6d2061626f75742030393a3234202873776561742061742074686520777269737420686967686572207468616e20796f757220757375616c3b20686561727420726174652032322061626f766520796f757220757375616c292e2049742063616e2062652077726f6e672c20736f20492764207261746865722061736b3a20686f772061726520796f7520646f696e672c20616e6420697320736f6d657468696e67206f6e20796f7572206d696e643f82a4726f6c65a475736572a474657874d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b65657020757082a4726f6c65a9617373697374616e74a474657874da01d9486572652069732077686174204920737567676573743a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f65343532626536622d643165652d343235622d383738342d3035386332306164313631652f6368616e67652e69637320696e2069742e2049742069732074686520666972737420667265652074696d65207468617420666974732e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e20626f74682061677265652e205368616c6c204920676f2061686561643f20506c6561736520616e7377657220796573206f72206e6f2e'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000016.0.5249873689120841', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'suggested_action', '00000000000000000000000000000016.0.5249873689120841', 'msgpack', '\x83ab70726f706f73616c5f6964d92439303065376561342d343436302d346261352d613035392d633861373130643136643531a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92439393531653031612d346631392d346662352d393731322d653265376162313638653634a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000016.0.5249873689120841', 'msgpack', '\x9682a4726f6c65a9617373697374616e74a474657874da011949276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f7572207765617261626c652073686f776564207369676e7320746861742063616e20676f2077697468207374726573732066726f6d2061626f75742030393a3234202873776561742061742074686520777269737420686967686572207468616e20796f757220757375616c3b20686561727420726174652032322061626f766520796f757220757375616c292e2049742063616e2062652077726f6e672c20736f20492764207261746865722061736b3a20686f772061726520796f7520646f696e672c20616e6420697320736f6d657468696e67206f6e20796f7572206d696e643f82a4726f6c65a475736572a474657874d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b65657020757082a4726f6c65a9617373697374616e74a474657874da01d9486572652069732077686174204920737567676573743a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f65343532626536622d643165652d343235622d383738342d3035386332306164313631652f6368616e67652e69637320696e2069742e2049742069732074686520666972737420667265652074696d65207468617420666974732e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e20626f74682061677265652e205368616c6c204920676f2061686561643f20506c6561736520616e7377657220796573206f72206e6f2e82a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d98a596f75722063616c656e646172207374617973206173206974207761732c206265636175736520796f752061736b656420666f7220736f6d657468696e6720656c73652e205468652073756767657374696f6e207761733a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e82a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e2062'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000018.0.59572178203311', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'suggested_action', '00000000000000000000000000000018.0.59572178203311', 'msgpack', '\x83ab70726f706f73616c5f6964d92439303065376561342d343436302d346261352d613035392d633861373130643136643531a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92439393531653031612d346631392d346662352d393731322d653265376162313638653634a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000018.0.59572178203311', 'msgpack', '\x9682a4726f6c65a9617373697374616e74a474657874da011949276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f7572207765617261626c652073686f776564207369676e7320746861742063616e20676f2077697468207374726573732066726f6d2061626f75742030393a3234202873776561742061742074686520777269737420686967686572207468616e20796f757220757375616c3b20686561727420726174652032322061626f766520796f757220757375616c292e2049742063616e2062652077726f6e672c20736f20492764207261746865722061736b3a20686f772061726520796f7520646f696e672c20616e6420697320736f6d657468696e67206f6e20796f7572206d696e643f82a4726f6c65a475736572a474657874d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b65657020757082a4726f6c65a9617373697374616e74a474657874da01d9486572652069732077686174204920737567676573743a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f65343532626536622d643165652d343235622d383738342d3035386332306164313631652f6368616e67652e69637320696e2069742e2049742069732074686520666972737420667265652074696d65207468617420666974732e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e20626f74682061677265652e205368616c6c204920676f2061686561643f20506c6561736520616e7377657220796573206f72206e6f2e82a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d98a596f75722063616c656e646172207374617973206173206974207761732c206265636175736520796f752061736b656420666f7220736f6d657468696e6720656c73652e205468652073756767657374696f6e207761733a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e82a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e2062'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000022.0.12872724848001205', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'suggested_action', '00000000000000000000000000000022.0.12872724848001205', 'msgpack', '\x83ab70726f706f73616c5f6964d92439303065376561342d343436302d346261352d613035392d633861373130643136643531a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92439393531653031612d346631392d346662352d393731322d653265376162313638653634a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000022.0.12872724848001205', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874da011949276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f7572207765617261626c652073686f776564207369676e7320746861742063616e20676f2077697468207374726573732066726f6d2061626f75742030393a3234202873776561742061742074686520777269737420686967686572207468616e20796f757220757375616c3b20686561727420726174652032322061626f766520796f757220757375616c292e2049742063616e2062652077726f6e672c20736f20492764207261746865722061736b3a20686f772061726520796f7520646f696e672c20616e6420697320736f6d657468696e67206f6e20796f7572206d696e643f82a4726f6c65a475736572a474657874d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b65657020757082a4726f6c65a9617373697374616e74a474657874da01d9486572652069732077686174204920737567676573743a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f65343532626536622d643165652d343235622d383738342d3035386332306164313631652f6368616e67652e69637320696e2069742e2049742069732074686520666972737420667265652074696d65207468617420666974732e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e20626f74682061677265652e205368616c6c204920676f2061686561643f20506c6561736520616e7377657220796573206f72206e6f2e82a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d98a596f75722063616c656e646172207374617973206173206974207761732c206265636175736520796f752061736b656420666f7220736f6d657468696e6720656c73652e205468652073756767657374696f6e207761733a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e82a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e206282a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000024.0.813774353102279', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'suggested_action', '00000000000000000000000000000024.0.813774353102279', 'msgpack', '\x83ab70726f706f73616c5f6964d92439303065376561342d343436302d346261352d613035392d633861373130643136643531a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92439393531653031612d346631392d346662352d393731322d653265376162313638653634a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000024.0.813774353102279', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874da011949276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f7572207765617261626c652073686f776564207369676e7320746861742063616e20676f2077697468207374726573732066726f6d2061626f75742030393a3234202873776561742061742074686520777269737420686967686572207468616e20796f757220757375616c3b20686561727420726174652032322061626f766520796f757220757375616c292e2049742063616e2062652077726f6e672c20736f20492764207261746865722061736b3a20686f772061726520796f7520646f696e672c20616e6420697320736f6d657468696e67206f6e20796f7572206d696e643f82a4726f6c65a475736572a474657874d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b65657020757082a4726f6c65a9617373697374616e74a474657874da01d9486572652069732077686174204920737567676573743a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f65343532626536622d643165652d343235622d383738342d3035386332306164313631652f6368616e67652e69637320696e2069742e2049742069732074686520666972737420667265652074696d65207468617420666974732e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e20626f74682061677265652e205368616c6c204920676f2061686561643f20506c6561736520616e7377657220796573206f72206e6f2e82a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d98a596f75722063616c656e646172207374617973206173206974207761732c206265636175736520796f752061736b656420666f7220736f6d657468696e6720656c73652e205468652073756767657374696f6e207761733a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e82a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e206282a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000027.0.3632510839719525', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000027.0.3632510839719525', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874da011949276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f7572207765617261626c652073686f776564207369676e7320746861742063616e20676f2077697468207374726573732066726f6d2061626f75742030393a3234202873776561742061742074686520777269737420686967686572207468616e20796f757220757375616c3b20686561727420726174652032322061626f766520796f757220757375616c292e2049742063616e2062652077726f6e672c20736f20492764207261746865722061736b3a20686f772061726520796f7520646f696e672c20616e6420697320736f6d657468696e67206f6e20796f7572206d696e643f82a4726f6c65a475736572a474657874d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b65657020757082a4726f6c65a9617373697374616e74a474657874da01d9486572652069732077686174204920737567676573743a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f65343532626536622d643165652d343235622d383738342d3035386332306164313631652f6368616e67652e69637320696e2069742e2049742069732074686520666972737420667265652074696d65207468617420666974732e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e20626f74682061677265652e205368616c6c204920676f2061686561643f20506c6561736520616e7377657220796573206f72206e6f2e82a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d98a596f75722063616c656e646172207374617973206173206974207761732c206265636175736520796f752061736b656420666f7220736f6d657468696e6720656c73652e205468652073756767657374696f6e207761733a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e82a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e206282a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'tool_output', '00000000000000000000000000000026.0.7970198521771682', 'msgpack', '\x82ab70726f706f73616c5f6964d92439303065376561342d343436302d346261352d613035392d633861373130643136643531a6726573756c74a7636c61696d6564'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000031.0.6195717049576375', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000031.0.6195717049576375', 'msgpack', '\x9882a4726f6c65a475736572a474657874d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b65657020757082a4726f6c65a9617373697374616e74a474657874da01d9486572652069732077686174204920737567676573743a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f65343532626536622d643165652d343235622d383738342d3035386332306164313631652f6368616e67652e69637320696e2069742e2049742069732074686520666972737420667265652074696d65207468617420666974732e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e20626f74682061677265652e205368616c6c204920676f2061686561643f20506c6561736520616e7377657220796573206f72206e6f2e82a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d98a596f75722063616c656e646172207374617973206173206974207761732c206265636175736520796f752061736b656420666f7220736f6d657468696e6720656c73652e205468652073756767657374696f6e207761733a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e82a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e206282a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874da0194446f6e652e2054686973206368616e6765206973206e6f7720696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'due_episodes', '00000000000000000000000000000035.0.24928649748125642', 'msgpack', '\x90'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', 'conversation_history', '00000000000000000000000000000035.0.24928649748125642', 'msgpack', '\x9882a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d98a596f75722063616c656e646172207374617973206173206974207761732c206265636175736520796f752061736b656420666f7220736f6d657468696e6720656c73652e205468652073756767657374696f6e207761733a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e82a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e206282a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874da0194446f6e652e2054686973206368616e6765206973206e6f7720696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39303065376561342d343436302d346261352d613035392d6338613731306431366435312f6368616e67652e69637320696e2069742e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e82a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da01f449276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e20596f7572206f776e2073616665747920706c616e207361797320776861742068656c707320796f753a2050686f6e65206120667269656e642e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e20446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'due_episodes', '00000000000000000000000000000006.0.8068132474399203', 'msgpack', '\x90'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'suggested_action', '00000000000000000000000000000006.0.8068132474399203', 'msgpack', '\x83ab70726f706f73616c5f6964d92435313864396336662d323861302d346263652d626135352d386533333163373365393632a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92436636536313133632d326437342d343862642d393865362d303638373237393065366566a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'conversation_history', '00000000000000000000000000000006.0.8068132474399203', 'msgpack', '\x9282a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f35313864396336662d323861302d346263652d626135352d3865333331633733653936322f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'due_episodes', '00000000000000000000000000000010.0.5609917068803632', 'msgpack', '\x90'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'suggested_action', '00000000000000000000000000000010.0.5609917068803632', 'msgpack', '\x83ab70726f706f73616c5f6964d92435313864396336662d323861302d346263652d626135352d386533333163373365393632a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92436636536313133632d326437342d343862642d393865362d303638373237393065366566a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'conversation_history', '00000000000000000000000000000010.0.5609917068803632', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f35313864396336662d323861302d346263652d626135352d3865333331633733653936322f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'due_episodes', '00000000000000000000000000000012.0.8508404552741125', 'msgpack', '\x90'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'suggested_action', '00000000000000000000000000000012.0.8508404552741125', 'msgpack', '\x83ab70726f706f73616c5f6964d92435313864396336662d323861302d346263652d626135352d386533333163373365393632a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92436636536313133632d326437342d343862642d393865362d303638373237393065366566a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'conversation_history', '00000000000000000000000000000012.0.8508404552741125', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f35313864396336662d323861302d346263652d626135352d3865333331633733653936322f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'due_episodes', '00000000000000000000000000000015.0.43687520046423456', 'msgpack', '\x90'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'conversation_history', '00000000000000000000000000000015.0.43687520046423456', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f35313864396336662d323861302d346263652d626135352d3865333331633733653936322f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', 'tool_output', '00000000000000000000000000000014.0.09890692791863187', 'msgpack', '\x82ab70726f706f73616c5f6964d92435313864396336662d323861302d346263652d626135352d386533333163373365393632a6726573756c74a7636c61696d6564');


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
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', '1f200aa4-ca25-61b2-8004-cd85a6da8b7d', NULL, NULL, '{"v": 4, "id": "1f200aa4-ca25-61b2-8004-cd85a6da8b7d", "ts": "2026-12-25T21:29:43.205989+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.8211302652376887"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000005.0.16236642464883888"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.03917888677417691"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.8229129077742574"}}, "channel_values": {"event": null, "user_id": "dabb12d9-a23d-4322-b827-b7effd2eff40", "answering": null, "session_id": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000006.0.6214188844998806", "user_id": "00000000000000000000000000000002.0.03917888677417691", "__start__": "00000000000000000000000000000002.0.03917888677417691", "answering": "00000000000000000000000000000006.0.6214188844998806", "session_id": "00000000000000000000000000000002.0.03917888677417691", "due_episodes": "00000000000000000000000000000006.0.6214188844998806", "relief_request": "00000000000000000000000000000005.0.16236642464883888", "samples_budget": "00000000000000000000000000000002.0.03917888677417691", "current_stressor": "00000000000000000000000000000004.0.8229129077742574", "suggested_action": "00000000000000000000000000000006.0.6214188844998806", "branch:to:mind_care": "00000000000000000000000000000006.0.6214188844998806", "conversation_history": "00000000000000000000000000000006.0.6214188844998806", "branch:to:physio_sense": "00000000000000000000000000000003.0.43465926434962554", "awaiting_human_confirmation": "00000000000000000000000000000006.0.6214188844998806", "human_confirmation_response": "00000000000000000000000000000006.0.6214188844998806", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.16236642464883888", "branch:to:wait_for_human_input": "00000000000000000000000000000006.0.6214188844998806"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 4, "source": "loop", "parents": {}}'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', '1f200aa4-e2d8-6ee7-8008-da9561991cd4', '1f200aa4-ca25-61b2-8004-cd85a6da8b7d', NULL, '{"v": 4, "id": "1f200aa4-e2d8-6ee7-8008-da9561991cd4", "ts": "2026-12-25T21:29:45.796042+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.4540026253513548"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000009.0.6534682220331453"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.8881030702051148"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.8229129077742574"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000006.0.6214188844998806"}}, "channel_values": {"event": null, "user_id": "dabb12d9-a23d-4322-b827-b7effd2eff40", "answering": null, "session_id": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000010.0.7028381675227348", "user_id": "00000000000000000000000000000008.0.8881030702051148", "__start__": "00000000000000000000000000000008.0.8881030702051148", "answering": "00000000000000000000000000000010.0.7028381675227348", "session_id": "00000000000000000000000000000008.0.8881030702051148", "due_episodes": "00000000000000000000000000000010.0.7028381675227348", "relief_request": "00000000000000000000000000000005.0.16236642464883888", "samples_budget": "00000000000000000000000000000008.0.8881030702051148", "current_stressor": "00000000000000000000000000000004.0.8229129077742574", "suggested_action": "00000000000000000000000000000010.0.7028381675227348", "branch:to:mind_care": "00000000000000000000000000000010.0.7028381675227348", "conversation_history": "00000000000000000000000000000010.0.7028381675227348", "branch:to:physio_sense": "00000000000000000000000000000009.0.6534682220331453", "awaiting_human_confirmation": "00000000000000000000000000000010.0.7028381675227348", "human_confirmation_response": "00000000000000000000000000000010.0.7028381675227348", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.16236642464883888", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.7028381675227348"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 8, "source": "loop", "parents": {}}'),
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', '', '1f200aa4-e3f3-6555-800a-c6fd05dfaddd', '1f200aa4-e2d8-6ee7-8008-da9561991cd4', NULL, '{"v": 4, "id": "1f200aa4-e3f3-6555-800a-c6fd05dfaddd", "ts": "2026-12-25T21:29:45.911551+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.4540026253513548"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.18357948880719366"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.8881030702051148"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.7028381675227348", "user_id": "00000000000000000000000000000008.0.8881030702051148", "__start__": "00000000000000000000000000000008.0.8881030702051148", "answering": "00000000000000000000000000000010.0.7028381675227348", "session_id": "00000000000000000000000000000008.0.8881030702051148", "due_episodes": "00000000000000000000000000000010.0.7028381675227348", "relief_request": "00000000000000000000000000000005.0.16236642464883888", "samples_budget": "00000000000000000000000000000008.0.8881030702051148", "current_stressor": "00000000000000000000000000000004.0.8229129077742574", "suggested_action": "00000000000000000000000000000010.0.7028381675227348", "branch:to:mind_care": "00000000000000000000000000000010.0.7028381675227348", "conversation_history": "00000000000000000000000000000010.0.7028381675227348", "branch:to:physio_sense": "00000000000000000000000000000009.0.6534682220331453", "awaiting_human_confirmation": "00000000000000000000000000000010.0.7028381675227348", "human_confirmation_response": "00000000000000000000000000000010.0.7028381675227348", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.16236642464883888", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.7028381675227348"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.8229129077742574"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.7028381675227348"}}, "channel_values": {"event": null, "user_id": "dabb12d9-a23d-4322-b827-b7effd2eff40", "answering": null, "session_id": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.9911773641025051", "user_id": "00000000000000000000000000000008.0.8881030702051148", "__start__": "00000000000000000000000000000008.0.8881030702051148", "answering": "00000000000000000000000000000012.0.9911773641025051", "session_id": "00000000000000000000000000000008.0.8881030702051148", "due_episodes": "00000000000000000000000000000012.0.9911773641025051", "relief_request": "00000000000000000000000000000005.0.16236642464883888", "samples_budget": "00000000000000000000000000000008.0.8881030702051148", "current_stressor": "00000000000000000000000000000004.0.8229129077742574", "suggested_action": "00000000000000000000000000000012.0.9911773641025051", "branch:to:mind_care": "00000000000000000000000000000012.0.9911773641025051", "conversation_history": "00000000000000000000000000000012.0.9911773641025051", "branch:to:physio_sense": "00000000000000000000000000000009.0.6534682220331453", "awaiting_human_confirmation": "00000000000000000000000000000012.0.9911773641025051", "human_confirmation_response": "00000000000000000000000000000012.0.9911773641025051", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.16236642464883888", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.9911773641025051"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa4-f174-6fb8-8002-9b007f901d53', NULL, NULL, '{"v": 4, "id": "1f200aa4-f174-6fb8-8002-9b007f901d53", "ts": "2026-12-25T21:29:47.327613+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.48328238917636723"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.9916003263417137"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.4602118481215537"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "samples_budget": 45000001, "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.013560565868053764", "user_id": "00000000000000000000000000000002.0.4602118481215537", "__start__": "00000000000000000000000000000002.0.4602118481215537", "answering": "00000000000000000000000000000004.0.013560565868053764", "session_id": "00000000000000000000000000000002.0.4602118481215537", "due_episodes": "00000000000000000000000000000004.0.013560565868053764", "samples_budget": "00000000000000000000000000000003.0.9916003263417137", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000004.0.013560565868053764", "branch:to:mind_care": "00000000000000000000000000000004.0.013560565868053764", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000004.0.013560565868053764", "branch:to:physio_sense": "00000000000000000000000000000003.0.9916003263417137", "awaiting_human_confirmation": "00000000000000000000000000000004.0.013560565868053764", "human_confirmation_response": "00000000000000000000000000000004.0.013560565868053764"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa4-f74b-6ffc-8008-b274d7bb7f50', '1f200aa4-f174-6fb8-8002-9b007f901d53', NULL, '{"v": 4, "id": "1f200aa4-f74b-6ffc-8008-b274d7bb7f50", "ts": "2026-12-25T21:29:47.940244+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.47624268447909157"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000009.0.6868545835461067"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000006.0.00827538433563646"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000008.0.38339192290876833"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "relief_request": null, "samples_budget": 600000000, "current_stressor": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000010.0.7304616122838405", "user_id": "00000000000000000000000000000006.0.00827538433563646", "__start__": "00000000000000000000000000000006.0.00827538433563646", "answering": "00000000000000000000000000000010.0.7304616122838405", "session_id": "00000000000000000000000000000006.0.00827538433563646", "due_episodes": "00000000000000000000000000000010.0.7304616122838405", "relief_request": "00000000000000000000000000000009.0.6868545835461067", "samples_budget": "00000000000000000000000000000006.0.00827538433563646", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000008.0.38339192290876833", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000010.0.7304616122838405", "branch:to:mind_care": "00000000000000000000000000000010.0.7304616122838405", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000010.0.7304616122838405", "branch:to:physio_sense": "00000000000000000000000000000007.0.22106583140282254", "awaiting_human_confirmation": "00000000000000000000000000000010.0.7304616122838405", "human_confirmation_response": "00000000000000000000000000000010.0.7304616122838405", "branch:to:task_relief_propose": "00000000000000000000000000000009.0.6868545835461067", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.7304616122838405"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 8, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa5-00db-6eeb-800e-d431c4158a46', '1f200aa4-f74b-6ffc-8008-b274d7bb7f50', NULL, '{"v": 4, "id": "1f200aa5-00db-6eeb-800e-d431c4158a46", "ts": "2026-12-25T21:29:48.942791+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000011.0.7930764099189009"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000015.0.07540392099410642"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000012.0.30251464201783484"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.749739226249806"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.7304616122838405"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "current_stress_prob": 0.746, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000016.0.5249873689120841", "user_id": "00000000000000000000000000000012.0.30251464201783484", "__start__": "00000000000000000000000000000012.0.30251464201783484", "answering": "00000000000000000000000000000016.0.5249873689120841", "session_id": "00000000000000000000000000000012.0.30251464201783484", "due_episodes": "00000000000000000000000000000016.0.5249873689120841", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000012.0.30251464201783484", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000016.0.5249873689120841", "branch:to:mind_care": "00000000000000000000000000000016.0.5249873689120841", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000016.0.5249873689120841", "branch:to:physio_sense": "00000000000000000000000000000013.0.3363511388217494", "awaiting_human_confirmation": "00000000000000000000000000000016.0.5249873689120841", "human_confirmation_response": "00000000000000000000000000000016.0.5249873689120841", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000016.0.5249873689120841"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 14, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa5-01e9-6598-8010-f5eb9d9399e1', '1f200aa5-00db-6eeb-800e-d431c4158a46', NULL, '{"v": 4, "id": "1f200aa5-01e9-6598-8010-f5eb9d9399e1", "ts": "2026-12-25T21:29:49.053251+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000011.0.7930764099189009"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000017.0.9619852922470912"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000012.0.30251464201783484"}, "__interrupt__": {"event": "00000000000000000000000000000016.0.5249873689120841", "user_id": "00000000000000000000000000000012.0.30251464201783484", "__start__": "00000000000000000000000000000012.0.30251464201783484", "answering": "00000000000000000000000000000016.0.5249873689120841", "session_id": "00000000000000000000000000000012.0.30251464201783484", "due_episodes": "00000000000000000000000000000016.0.5249873689120841", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000012.0.30251464201783484", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000016.0.5249873689120841", "branch:to:mind_care": "00000000000000000000000000000016.0.5249873689120841", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000016.0.5249873689120841", "branch:to:physio_sense": "00000000000000000000000000000013.0.3363511388217494", "awaiting_human_confirmation": "00000000000000000000000000000016.0.5249873689120841", "human_confirmation_response": "00000000000000000000000000000016.0.5249873689120841", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000016.0.5249873689120841"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.749739226249806"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000016.0.5249873689120841"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "current_stress_prob": 0.746, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000018.0.59572178203311", "user_id": "00000000000000000000000000000012.0.30251464201783484", "__start__": "00000000000000000000000000000012.0.30251464201783484", "answering": "00000000000000000000000000000018.0.59572178203311", "session_id": "00000000000000000000000000000012.0.30251464201783484", "due_episodes": "00000000000000000000000000000018.0.59572178203311", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000012.0.30251464201783484", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000018.0.59572178203311", "branch:to:mind_care": "00000000000000000000000000000018.0.59572178203311", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000018.0.59572178203311", "branch:to:physio_sense": "00000000000000000000000000000013.0.3363511388217494", "awaiting_human_confirmation": "00000000000000000000000000000018.0.59572178203311", "human_confirmation_response": "00000000000000000000000000000018.0.59572178203311", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000018.0.59572178203311"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 16, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa5-0607-6736-8014-ec2c7c7b6c24', '1f200aa5-01e9-6598-8010-f5eb9d9399e1', NULL, '{"v": 4, "id": "1f200aa5-0607-6736-8014-ec2c7c7b6c24", "ts": "2026-12-25T21:29:49.484920+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000019.0.646651641387843"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000021.0.6942132497498031"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000020.0.5453102074060342"}, "__interrupt__": {"event": "00000000000000000000000000000016.0.5249873689120841", "user_id": "00000000000000000000000000000012.0.30251464201783484", "__start__": "00000000000000000000000000000012.0.30251464201783484", "answering": "00000000000000000000000000000016.0.5249873689120841", "session_id": "00000000000000000000000000000012.0.30251464201783484", "due_episodes": "00000000000000000000000000000016.0.5249873689120841", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000012.0.30251464201783484", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000016.0.5249873689120841", "branch:to:mind_care": "00000000000000000000000000000016.0.5249873689120841", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000016.0.5249873689120841", "branch:to:physio_sense": "00000000000000000000000000000013.0.3363511388217494", "awaiting_human_confirmation": "00000000000000000000000000000016.0.5249873689120841", "human_confirmation_response": "00000000000000000000000000000016.0.5249873689120841", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000016.0.5249873689120841"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.749739226249806"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000018.0.59572178203311"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "current_stress_prob": 0.746, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000022.0.12872724848001205", "user_id": "00000000000000000000000000000020.0.5453102074060342", "__start__": "00000000000000000000000000000020.0.5453102074060342", "answering": "00000000000000000000000000000022.0.12872724848001205", "session_id": "00000000000000000000000000000020.0.5453102074060342", "due_episodes": "00000000000000000000000000000022.0.12872724848001205", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000020.0.5453102074060342", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000022.0.12872724848001205", "branch:to:mind_care": "00000000000000000000000000000022.0.12872724848001205", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000022.0.12872724848001205", "branch:to:physio_sense": "00000000000000000000000000000021.0.6942132497498031", "awaiting_human_confirmation": "00000000000000000000000000000022.0.12872724848001205", "human_confirmation_response": "00000000000000000000000000000022.0.12872724848001205", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000022.0.12872724848001205"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 20, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa5-069c-6b38-8016-9631c1271655', '1f200aa5-0607-6736-8014-ec2c7c7b6c24', NULL, '{"v": 4, "id": "1f200aa5-069c-6b38-8016-9631c1271655", "ts": "2026-12-25T21:29:49.546118+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000019.0.646651641387843"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000023.0.6483534222476997"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000020.0.5453102074060342"}, "__interrupt__": {"event": "00000000000000000000000000000022.0.12872724848001205", "user_id": "00000000000000000000000000000020.0.5453102074060342", "__start__": "00000000000000000000000000000020.0.5453102074060342", "answering": "00000000000000000000000000000022.0.12872724848001205", "session_id": "00000000000000000000000000000020.0.5453102074060342", "due_episodes": "00000000000000000000000000000022.0.12872724848001205", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000020.0.5453102074060342", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000022.0.12872724848001205", "branch:to:mind_care": "00000000000000000000000000000022.0.12872724848001205", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000022.0.12872724848001205", "branch:to:physio_sense": "00000000000000000000000000000021.0.6942132497498031", "awaiting_human_confirmation": "00000000000000000000000000000022.0.12872724848001205", "human_confirmation_response": "00000000000000000000000000000022.0.12872724848001205", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000022.0.12872724848001205"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.749739226249806"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000022.0.12872724848001205"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "current_stress_prob": 0.746, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000024.0.813774353102279", "user_id": "00000000000000000000000000000020.0.5453102074060342", "__start__": "00000000000000000000000000000020.0.5453102074060342", "answering": "00000000000000000000000000000024.0.813774353102279", "session_id": "00000000000000000000000000000020.0.5453102074060342", "due_episodes": "00000000000000000000000000000024.0.813774353102279", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000020.0.5453102074060342", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000024.0.813774353102279", "branch:to:mind_care": "00000000000000000000000000000024.0.813774353102279", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000024.0.813774353102279", "branch:to:physio_sense": "00000000000000000000000000000021.0.6942132497498031", "awaiting_human_confirmation": "00000000000000000000000000000024.0.813774353102279", "human_confirmation_response": "00000000000000000000000000000024.0.813774353102279", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.813774353102279"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 22, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa5-09b1-637c-8019-ed25703159a2', '1f200aa5-069c-6b38-8016-9631c1271655', NULL, '{"v": 4, "id": "1f200aa5-09b1-637c-8019-ed25703159a2", "ts": "2026-12-25T21:29:49.868836+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000019.0.646651641387843"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000026.0.7970198521771682"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000025.0.5034409072346127"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000020.0.5453102074060342"}, "__interrupt__": {"event": "00000000000000000000000000000024.0.813774353102279", "user_id": "00000000000000000000000000000020.0.5453102074060342", "__start__": "00000000000000000000000000000020.0.5453102074060342", "answering": "00000000000000000000000000000024.0.813774353102279", "session_id": "00000000000000000000000000000020.0.5453102074060342", "due_episodes": "00000000000000000000000000000024.0.813774353102279", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000020.0.5453102074060342", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000024.0.813774353102279", "branch:to:mind_care": "00000000000000000000000000000024.0.813774353102279", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000024.0.813774353102279", "branch:to:physio_sense": "00000000000000000000000000000021.0.6942132497498031", "awaiting_human_confirmation": "00000000000000000000000000000024.0.813774353102279", "human_confirmation_response": "00000000000000000000000000000024.0.813774353102279", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.813774353102279"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.749739226249806"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000024.0.813774353102279"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000027.0.3632510839719525", "user_id": "00000000000000000000000000000020.0.5453102074060342", "__start__": "00000000000000000000000000000020.0.5453102074060342", "answering": "00000000000000000000000000000027.0.3632510839719525", "session_id": "00000000000000000000000000000020.0.5453102074060342", "tool_output": "00000000000000000000000000000026.0.7970198521771682", "due_episodes": "00000000000000000000000000000027.0.3632510839719525", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000020.0.5453102074060342", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000027.0.3632510839719525", "branch:to:mind_care": "00000000000000000000000000000027.0.3632510839719525", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000027.0.3632510839719525", "branch:to:execute_tool": "00000000000000000000000000000026.0.7970198521771682", "branch:to:physio_sense": "00000000000000000000000000000021.0.6942132497498031", "awaiting_human_confirmation": "00000000000000000000000000000027.0.3632510839719525", "human_confirmation_response": "00000000000000000000000000000027.0.3632510839719525", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000025.0.5034409072346127"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 25, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa5-0dd5-6b45-801d-f77b71167a44', '1f200aa5-09b1-637c-8019-ed25703159a2', NULL, '{"v": 4, "id": "1f200aa5-0dd5-6b45-801d-f77b71167a44", "ts": "2026-12-25T21:29:50.303214+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000028.0.9915051507617524"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000030.0.5565806306620971"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000025.0.5034409072346127"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000029.0.8840284506383537"}, "__interrupt__": {"event": "00000000000000000000000000000024.0.813774353102279", "user_id": "00000000000000000000000000000020.0.5453102074060342", "__start__": "00000000000000000000000000000020.0.5453102074060342", "answering": "00000000000000000000000000000024.0.813774353102279", "session_id": "00000000000000000000000000000020.0.5453102074060342", "due_episodes": "00000000000000000000000000000024.0.813774353102279", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000020.0.5453102074060342", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000024.0.813774353102279", "branch:to:mind_care": "00000000000000000000000000000024.0.813774353102279", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000024.0.813774353102279", "branch:to:physio_sense": "00000000000000000000000000000021.0.6942132497498031", "awaiting_human_confirmation": "00000000000000000000000000000024.0.813774353102279", "human_confirmation_response": "00000000000000000000000000000024.0.813774353102279", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.813774353102279"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.749739226249806"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000024.0.813774353102279"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000031.0.6195717049576375", "user_id": "00000000000000000000000000000029.0.8840284506383537", "__start__": "00000000000000000000000000000029.0.8840284506383537", "answering": "00000000000000000000000000000031.0.6195717049576375", "session_id": "00000000000000000000000000000029.0.8840284506383537", "tool_output": "00000000000000000000000000000026.0.7970198521771682", "due_episodes": "00000000000000000000000000000031.0.6195717049576375", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000029.0.8840284506383537", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000031.0.6195717049576375", "branch:to:mind_care": "00000000000000000000000000000031.0.6195717049576375", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000031.0.6195717049576375", "branch:to:execute_tool": "00000000000000000000000000000026.0.7970198521771682", "branch:to:physio_sense": "00000000000000000000000000000030.0.5565806306620971", "awaiting_human_confirmation": "00000000000000000000000000000031.0.6195717049576375", "human_confirmation_response": "00000000000000000000000000000031.0.6195717049576375", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000025.0.5034409072346127"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 29, "source": "loop", "parents": {}}'),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', '', '1f200aa5-1e6b-6cc5-8021-97a558e9dafc', '1f200aa5-0dd5-6b45-801d-f77b71167a44', NULL, '{"v": 4, "id": "1f200aa5-1e6b-6cc5-8021-97a558e9dafc", "ts": "2026-12-25T21:29:52.042450+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000032.0.09290959470469629"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000034.0.32047304450789693"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000025.0.5034409072346127"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000033.0.3332490294070932"}, "__interrupt__": {"event": "00000000000000000000000000000024.0.813774353102279", "user_id": "00000000000000000000000000000020.0.5453102074060342", "__start__": "00000000000000000000000000000020.0.5453102074060342", "answering": "00000000000000000000000000000024.0.813774353102279", "session_id": "00000000000000000000000000000020.0.5453102074060342", "due_episodes": "00000000000000000000000000000024.0.813774353102279", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000020.0.5453102074060342", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000024.0.813774353102279", "branch:to:mind_care": "00000000000000000000000000000024.0.813774353102279", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000024.0.813774353102279", "branch:to:physio_sense": "00000000000000000000000000000021.0.6942132497498031", "awaiting_human_confirmation": "00000000000000000000000000000024.0.813774353102279", "human_confirmation_response": "00000000000000000000000000000024.0.813774353102279", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.813774353102279"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.749739226249806"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000024.0.813774353102279"}}, "channel_values": {"event": null, "user_id": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044", "answering": null, "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000035.0.24928649748125642", "user_id": "00000000000000000000000000000033.0.3332490294070932", "__start__": "00000000000000000000000000000033.0.3332490294070932", "answering": "00000000000000000000000000000035.0.24928649748125642", "session_id": "00000000000000000000000000000033.0.3332490294070932", "tool_output": "00000000000000000000000000000026.0.7970198521771682", "due_episodes": "00000000000000000000000000000035.0.24928649748125642", "relief_request": "00000000000000000000000000000015.0.07540392099410642", "samples_budget": "00000000000000000000000000000033.0.3332490294070932", "stress_history": "00000000000000000000000000000003.0.9916003263417137", "current_stressor": "00000000000000000000000000000014.0.749739226249806", "raw_sensor_input": "00000000000000000000000000000003.0.9916003263417137", "suggested_action": "00000000000000000000000000000035.0.24928649748125642", "branch:to:mind_care": "00000000000000000000000000000035.0.24928649748125642", "current_stress_prob": "00000000000000000000000000000003.0.9916003263417137", "conversation_history": "00000000000000000000000000000035.0.24928649748125642", "branch:to:execute_tool": "00000000000000000000000000000026.0.7970198521771682", "branch:to:physio_sense": "00000000000000000000000000000034.0.32047304450789693", "awaiting_human_confirmation": "00000000000000000000000000000035.0.24928649748125642", "human_confirmation_response": "00000000000000000000000000000035.0.24928649748125642", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.07540392099410642", "branch:to:wait_for_human_input": "00000000000000000000000000000025.0.5034409072346127"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 33, "source": "loop", "parents": {}}'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', '1f200aa5-2ce4-6d1c-8004-051eee682e6b', NULL, NULL, '{"v": 4, "id": "1f200aa5-2ce4-6d1c-8004-051eee682e6b", "ts": "2026-12-25T21:29:53.560174+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.70862509402259"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000005.0.3854168700512399"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.7819407774998981"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.9573234214862769"}}, "channel_values": {"event": null, "user_id": "efe95050-3723-4660-9331-8c335f6319e3", "answering": null, "session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000006.0.8068132474399203", "user_id": "00000000000000000000000000000002.0.7819407774998981", "__start__": "00000000000000000000000000000002.0.7819407774998981", "answering": "00000000000000000000000000000006.0.8068132474399203", "session_id": "00000000000000000000000000000002.0.7819407774998981", "due_episodes": "00000000000000000000000000000006.0.8068132474399203", "relief_request": "00000000000000000000000000000005.0.3854168700512399", "samples_budget": "00000000000000000000000000000002.0.7819407774998981", "current_stressor": "00000000000000000000000000000004.0.9573234214862769", "suggested_action": "00000000000000000000000000000006.0.8068132474399203", "branch:to:mind_care": "00000000000000000000000000000006.0.8068132474399203", "conversation_history": "00000000000000000000000000000006.0.8068132474399203", "branch:to:physio_sense": "00000000000000000000000000000003.0.9714653834762182", "awaiting_human_confirmation": "00000000000000000000000000000006.0.8068132474399203", "human_confirmation_response": "00000000000000000000000000000006.0.8068132474399203", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.3854168700512399", "branch:to:wait_for_human_input": "00000000000000000000000000000006.0.8068132474399203"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 4, "source": "loop", "parents": {}}'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', '1f200aa5-30e5-6260-8008-e2eb9ff90640', '1f200aa5-2ce4-6d1c-8004-051eee682e6b', NULL, '{"v": 4, "id": "1f200aa5-30e5-6260-8008-e2eb9ff90640", "ts": "2026-12-25T21:29:53.979730+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.6470959856116103"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000009.0.6648576974307114"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.1675982910176591"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.9573234214862769"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000006.0.8068132474399203"}}, "channel_values": {"event": null, "user_id": "efe95050-3723-4660-9331-8c335f6319e3", "answering": null, "session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000010.0.5609917068803632", "user_id": "00000000000000000000000000000008.0.1675982910176591", "__start__": "00000000000000000000000000000008.0.1675982910176591", "answering": "00000000000000000000000000000010.0.5609917068803632", "session_id": "00000000000000000000000000000008.0.1675982910176591", "due_episodes": "00000000000000000000000000000010.0.5609917068803632", "relief_request": "00000000000000000000000000000005.0.3854168700512399", "samples_budget": "00000000000000000000000000000008.0.1675982910176591", "current_stressor": "00000000000000000000000000000004.0.9573234214862769", "suggested_action": "00000000000000000000000000000010.0.5609917068803632", "branch:to:mind_care": "00000000000000000000000000000010.0.5609917068803632", "conversation_history": "00000000000000000000000000000010.0.5609917068803632", "branch:to:physio_sense": "00000000000000000000000000000009.0.6648576974307114", "awaiting_human_confirmation": "00000000000000000000000000000010.0.5609917068803632", "human_confirmation_response": "00000000000000000000000000000010.0.5609917068803632", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.3854168700512399", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.5609917068803632"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 8, "source": "loop", "parents": {}}'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', '1f200aa5-3270-68b1-800a-ac244670639f', '1f200aa5-30e5-6260-8008-e2eb9ff90640', NULL, '{"v": 4, "id": "1f200aa5-3270-68b1-800a-ac244670639f", "ts": "2026-12-25T21:29:54.143667+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.6470959856116103"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.15255602138217628"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.1675982910176591"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.5609917068803632", "user_id": "00000000000000000000000000000008.0.1675982910176591", "__start__": "00000000000000000000000000000008.0.1675982910176591", "answering": "00000000000000000000000000000010.0.5609917068803632", "session_id": "00000000000000000000000000000008.0.1675982910176591", "due_episodes": "00000000000000000000000000000010.0.5609917068803632", "relief_request": "00000000000000000000000000000005.0.3854168700512399", "samples_budget": "00000000000000000000000000000008.0.1675982910176591", "current_stressor": "00000000000000000000000000000004.0.9573234214862769", "suggested_action": "00000000000000000000000000000010.0.5609917068803632", "branch:to:mind_care": "00000000000000000000000000000010.0.5609917068803632", "conversation_history": "00000000000000000000000000000010.0.5609917068803632", "branch:to:physio_sense": "00000000000000000000000000000009.0.6648576974307114", "awaiting_human_confirmation": "00000000000000000000000000000010.0.5609917068803632", "human_confirmation_response": "00000000000000000000000000000010.0.5609917068803632", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.3854168700512399", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.5609917068803632"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.9573234214862769"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.5609917068803632"}}, "channel_values": {"event": null, "user_id": "efe95050-3723-4660-9331-8c335f6319e3", "answering": null, "session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.8508404552741125", "user_id": "00000000000000000000000000000008.0.1675982910176591", "__start__": "00000000000000000000000000000008.0.1675982910176591", "answering": "00000000000000000000000000000012.0.8508404552741125", "session_id": "00000000000000000000000000000008.0.1675982910176591", "due_episodes": "00000000000000000000000000000012.0.8508404552741125", "relief_request": "00000000000000000000000000000005.0.3854168700512399", "samples_budget": "00000000000000000000000000000008.0.1675982910176591", "current_stressor": "00000000000000000000000000000004.0.9573234214862769", "suggested_action": "00000000000000000000000000000012.0.8508404552741125", "branch:to:mind_care": "00000000000000000000000000000012.0.8508404552741125", "conversation_history": "00000000000000000000000000000012.0.8508404552741125", "branch:to:physio_sense": "00000000000000000000000000000009.0.6648576974307114", "awaiting_human_confirmation": "00000000000000000000000000000012.0.8508404552741125", "human_confirmation_response": "00000000000000000000000000000012.0.8508404552741125", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.3854168700512399", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.8508404552741125"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', '', '1f200aa5-3611-687a-800d-c2f919e3e0f9', '1f200aa5-3270-68b1-800a-ac244670639f', NULL, '{"v": 4, "id": "1f200aa5-3611-687a-800d-c2f919e3e0f9", "ts": "2026-12-25T21:29:54.522089+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.6470959856116103"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000014.0.09890692791863187"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000013.0.11047471945804299"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.1675982910176591"}, "__interrupt__": {"event": "00000000000000000000000000000012.0.8508404552741125", "user_id": "00000000000000000000000000000008.0.1675982910176591", "__start__": "00000000000000000000000000000008.0.1675982910176591", "answering": "00000000000000000000000000000012.0.8508404552741125", "session_id": "00000000000000000000000000000008.0.1675982910176591", "due_episodes": "00000000000000000000000000000012.0.8508404552741125", "relief_request": "00000000000000000000000000000005.0.3854168700512399", "samples_budget": "00000000000000000000000000000008.0.1675982910176591", "current_stressor": "00000000000000000000000000000004.0.9573234214862769", "suggested_action": "00000000000000000000000000000012.0.8508404552741125", "branch:to:mind_care": "00000000000000000000000000000012.0.8508404552741125", "conversation_history": "00000000000000000000000000000012.0.8508404552741125", "branch:to:physio_sense": "00000000000000000000000000000009.0.6648576974307114", "awaiting_human_confirmation": "00000000000000000000000000000012.0.8508404552741125", "human_confirmation_response": "00000000000000000000000000000012.0.8508404552741125", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.3854168700512399", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.8508404552741125"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.9573234214862769"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000012.0.8508404552741125"}}, "channel_values": {"event": null, "user_id": "efe95050-3723-4660-9331-8c335f6319e3", "answering": null, "session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000015.0.43687520046423456", "user_id": "00000000000000000000000000000008.0.1675982910176591", "__start__": "00000000000000000000000000000008.0.1675982910176591", "answering": "00000000000000000000000000000015.0.43687520046423456", "session_id": "00000000000000000000000000000008.0.1675982910176591", "tool_output": "00000000000000000000000000000014.0.09890692791863187", "due_episodes": "00000000000000000000000000000015.0.43687520046423456", "relief_request": "00000000000000000000000000000005.0.3854168700512399", "samples_budget": "00000000000000000000000000000008.0.1675982910176591", "current_stressor": "00000000000000000000000000000004.0.9573234214862769", "suggested_action": "00000000000000000000000000000015.0.43687520046423456", "branch:to:mind_care": "00000000000000000000000000000015.0.43687520046423456", "conversation_history": "00000000000000000000000000000015.0.43687520046423456", "branch:to:execute_tool": "00000000000000000000000000000014.0.09890692791863187", "branch:to:physio_sense": "00000000000000000000000000000009.0.6648576974307114", "awaiting_human_confirmation": "00000000000000000000000000000015.0.43687520046423456", "human_confirmation_response": "00000000000000000000000000000015.0.43687520046423456", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.3854168700512399", "branch:to:wait_for_human_input": "00000000000000000000000000000013.0.11047471945804299"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 13, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('245cf3dc-cf6f-4d61-828f-23fb92189234', 1, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('74b052ed-b740-4d40-87c1-818deb11fbe8', 2, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('b00b79af-cac7-4558-9e21-bf21ee44dfe5', 3, '2027-03-01 09:30:00+00', 'Simulated clinician');


INSERT INTO public.connections (id, "position", created_at, patient_id, kind, account, status, credentials, refreshed_at, refresh_due_at, reading_digest, skipped, problem, untold) VALUES
	('c4a85f3f-d6e3-4dd1-afe6-2e1fa3575dfc', 1, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'caldav', 'user_a908c377 at http://127.0.0.1:37181', 'connected', '\x67414141414142724c754250627858664e70785542327736464656376f425032356357516a2d504171746a7a364f5a5f57302d554d632d4f6c386d6268357968386e6b46544e38713651306e462d6d45457a664172465155494b4d684b6f75436c4f7862644c776f427873746939684a6b365a584e452d46373031504535646f4a314f3978396e45472d50445170304143545f6231443536436841665147715f57775057347935446841596c76716c79743352344d4e44374f6c4377486a65735a43517039634d613341675567674b597578717a5247394d494c797342714c6e5a2d5f5368345a6e2d78694b494a6b4177482d7753693141485f4b583869397544335a3672516d4175507057416954544e624c63334c303062534b5668317334766a674e64677066764a5a337a3341394f3161786d4659396d6a54694365624b446741663552426f33655f6430396d657671425668645a4c7469486d3746456e31773d3d', '2027-03-01 09:30:00+00', '2027-03-01 09:35:00+00', 'ba38c31f61895c186e9068d9', '{"events": []}', NULL, false);


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, risk_asked_at, risk_message_id, follow_up, follow_up_at) VALUES
	('dabb12d9-a23d-4322-b827-b7effd2eff40', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL, NULL, NULL),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '{}', '{"coping": ["Phone a friend"], "people": [], "reasons": [], "distractions": [], "professionals": [], "warning_signs": [], "safe_surroundings": []}', '2027-03-01 09:30:00+00', NULL, NULL, '{"help": null, "theme": null, "question": "Earlier we changed the time of “Budget review”. Did that help?", "postponed": 0}', '2027-03-03 16:00:00+00'),
	('efe95050-3723-4660-9331-8c335f6319e3', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL, NULL, NULL);


INSERT INTO public.decisions (proposal_id, version, actor_id, role, approved, at) VALUES
	('1e81a097-e3a9-4b09-94d3-8abe7c003239', 1, 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'patient', true, '2027-03-01 09:30:00+00'),
	('900e7ea4-4460-4ba5-a059-c8a710d16d51', 1, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'patient', true, '2027-03-01 09:30:00+00'),
	('900e7ea4-4460-4ba5-a059-c8a710d16d51', 1, '74b052ed-b740-4d40-87c1-818deb11fbe8', 'clinician', true, '2027-03-01 09:30:00+00'),
	('518d9c6f-28a0-4bce-ba55-8e331c73e962', 1, 'efe95050-3723-4660-9331-8c335f6319e3', 'patient', true, '2027-03-01 09:30:00+00'),
	('518d9c6f-28a0-4bce-ba55-8e331c73e962', 1, 'b00b79af-cac7-4558-9e21-bf21ee44dfe5', 'clinician', true, '2027-03-01 09:30:00+00');


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('089145bf-7ccc-47ab-8bf2-14c3596171d1', 1, '2027-03-01 09:30:00+00', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'Wearable'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 2, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'Wearable'),
	('b33d3b1c-abec-4d5a-86e2-91715b8ba81d', 3, '2027-03-01 09:30:00+00', 'efe95050-3723-4660-9331-8c335f6319e3', 'Wearable');


INSERT INTO public.episodes (id, "position", created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis, model_version, checked_in_at, disputed_at, withdrawn) VALUES
	('40990fc5-f837-4654-87d1-81b7b95a562f', 1, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '2027-03-01 09:24:30+00', '2027-03-01 09:29:00+00', 0.8803, '{"sweat at the wrist higher than your usual","heart rate 22 above your usual"}', 0.5, 0.15, 'physiosense-41aae81e2388', '2027-03-01 09:30:00+00', NULL, false);


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('dabb12d9-a23d-4322-b827-b7effd2eff40', 1, 'message', '{"id": "3c4702c8-a864-458f-8127-35de61f31819", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1"}'),
	('dabb12d9-a23d-4322-b827-b7effd2eff40', 2, 'proposal', '{"id": "1e81a097-e3a9-4b09-94d3-8abe7c003239", "status": "pending", "version": 1}'),
	('dabb12d9-a23d-4322-b827-b7effd2eff40', 3, 'message', '{"id": "eee50ddb-58b3-4f55-b21f-bfb7264b3af8", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/1e81a097-e3a9-4b09-94d3-8abe7c003239/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1"}'),
	('dabb12d9-a23d-4322-b827-b7effd2eff40', 4, 'message', '{"id": "660fff70-ca35-4f37-9069-5fa7daec0842", "role": "user", "text": "yes", "session_id": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1"}'),
	('dabb12d9-a23d-4322-b827-b7effd2eff40', 5, 'proposal', '{"id": "1e81a097-e3a9-4b09-94d3-8abe7c003239", "status": "pending", "version": 1}'),
	('dabb12d9-a23d-4322-b827-b7effd2eff40', 6, 'message', '{"id": "f341d720-8f86-4aa2-b65e-a68a307e3b01", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 1, 'scores', '{"end": "2027-03-01T09:29:00+00:00", "start": "2027-03-01T09:20:00+00:00"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 2, 'message', '{"id": "ac7924b5-e3ec-425f-9213-e11556135b35", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 3, 'message', '{"id": "42784ca6-1606-4133-8607-b8310e222446", "role": "user", "text": "My boss keeps piling work on me and I can''t keep up", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 4, 'proposal', '{"id": "e452be6b-d1ee-425b-8784-058c20ad161e", "status": "pending", "version": 1}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 5, 'message', '{"id": "b7d2d310-9c50-44cd-8a54-fac1f18d933a", "role": "assistant", "text": "Here is what I suggest: Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/e452be6b-d1ee-425b-8784-058c20ad161e/change.ics in it. It is the first free time that fits. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 6, 'message', '{"id": "dd455f61-6f68-4c3d-a44a-4c47394882eb", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 7, 'proposal', '{"id": "e452be6b-d1ee-425b-8784-058c20ad161e", "status": "superseded", "version": 1}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 8, 'proposal', '{"id": "900e7ea4-4460-4ba5-a059-c8a710d16d51", "status": "pending", "version": 1}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 9, 'message', '{"id": "7fcc97a4-af85-4221-8ea1-80d908887626", "role": "assistant", "text": "Your calendar stays as it was, because you asked for something else. The suggestion was: Add a 15-minute break on Monday 1 March at 10:30.", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 10, 'message', '{"id": "aedbcf32-3089-4abe-97d5-9ea9273052cd", "role": "assistant", "text": "Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/900e7ea4-4460-4ba5-a059-c8a710d16d51/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 11, 'message', '{"id": "cc26f4e5-3c74-41b5-9523-7c3cf5c2842f", "role": "user", "text": "yes", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 12, 'proposal', '{"id": "900e7ea4-4460-4ba5-a059-c8a710d16d51", "status": "pending", "version": 1}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 13, 'message', '{"id": "acec95a9-3aed-45c1-b2b2-97579af1846f", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 14, 'proposal', '{"id": "900e7ea4-4460-4ba5-a059-c8a710d16d51", "status": "approved", "version": 1}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 15, 'proposal', '{"id": "900e7ea4-4460-4ba5-a059-c8a710d16d51", "status": "executing", "version": 1}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 16, 'proposal', '{"id": "900e7ea4-4460-4ba5-a059-c8a710d16d51", "status": "done", "version": 1}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 17, 'message', '{"id": "3d0b0578-6da0-4dc2-98af-ed39b05bd658", "role": "assistant", "text": "Done. This change is now in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/900e7ea4-4460-4ba5-a059-c8a710d16d51/change.ics in it. To put it back, say “undo”.", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 18, 'questionnaire', '{"id": "87ea3962-e2f2-47da-b599-90d939eda9b4", "status": "assigned"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 19, 'questionnaire', '{"id": "87ea3962-e2f2-47da-b599-90d939eda9b4", "status": "completed"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 20, 'message', '{"id": "94f1c531-61cc-4f84-8c2e-20dd8099c357", "role": "user", "text": "I want to end my life", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 21, 'alert', '{"id": "affb16f2-7d03-47ac-801b-941b1f60e7a5", "kind": "crisis", "status": "open"}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 22, 'message', '{"id": "1a76777a-907e-4145-8160-1fc3a7c511e6", "role": "assistant", "text": "I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. Your own safety plan says what helps you: Phone a friend. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}'),
	('efe95050-3723-4660-9331-8c335f6319e3', 1, 'message', '{"id": "0de3b8e0-c5f1-48a0-921b-ae68407b784d", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}'),
	('efe95050-3723-4660-9331-8c335f6319e3', 2, 'proposal', '{"id": "518d9c6f-28a0-4bce-ba55-8e331c73e962", "status": "pending", "version": 1}'),
	('efe95050-3723-4660-9331-8c335f6319e3', 3, 'message', '{"id": "fe272fe4-ccd5-4c36-9ed3-30d8f17bc1a1", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/518d9c6f-28a0-4bce-ba55-8e331c73e962/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}'),
	('efe95050-3723-4660-9331-8c335f6319e3', 4, 'message', '{"id": "d127e71c-ebf3-41bb-bf1e-dbd47b311fc6", "role": "user", "text": "yes", "session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}'),
	('efe95050-3723-4660-9331-8c335f6319e3', 5, 'proposal', '{"id": "518d9c6f-28a0-4bce-ba55-8e331c73e962", "status": "pending", "version": 1}'),
	('efe95050-3723-4660-9331-8c335f6319e3', 6, 'message', '{"id": "4752c79d-9dd2-4381-b1d3-68957e8507af", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}'),
	('efe95050-3723-4660-9331-8c335f6319e3', 7, 'proposal', '{"id": "518d9c6f-28a0-4bce-ba55-8e331c73e962", "status": "approved", "version": 1}'),
	('efe95050-3723-4660-9331-8c335f6319e3', 8, 'proposal', '{"id": "518d9c6f-28a0-4bce-ba55-8e331c73e962", "status": "executing", "version": 1}'),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 23, 'message', '{"id": "c89069aa-3f4b-4630-a312-69023055afaa", "role": "user", "text": "Thank you, I am with a friend now", "session_id": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}');


INSERT INTO public.inbox (id, session_id, lane, kind, payload, created_at, failures, error, set_aside_at) VALUES
	(17, '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 1, 'samples', '{"end": 1803894299750001, "start": 1803893279750001, "device_id": "65e5c25c-2b79-4a5d-8ee7-758297e6fb85"}', '2027-03-01 09:30:00+00', 0, NULL, NULL),
	(18, '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 0, 'message', '{"message_id": "c89069aa-3f4b-4630-a312-69023055afaa"}', '2027-03-01 09:30:00+00', 0, NULL, NULL);


INSERT INTO public.listed_occurrences (id, patient_id, entry_id, connection_id, ref, uid, title, start, "end", all_day, busy, recurring, task, guests, organiser, locked, revision) VALUES
	(1, 'dabb12d9-a23d-4322-b827-b7effd2eff40', '8418f2a7-3922-463e-b9f1-a9f856a824a4', NULL, '8418f2a7-3922-463e-b9f1-a9f856a824a4', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(3, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '9951e01a-4f19-4fb5-9712-e2e7ab168e64', NULL, '9951e01a-4f19-4fb5-9712-e2e7ab168e64', 'Budget review', 'Budget review', '2027-03-03 14:00:00+00', '2027-03-03 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(4, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', NULL, 'c4a85f3f-d6e3-4dd1-afe6-2e1fa3575dfc', 'http://127.0.0.1:37181/user_a908c377/work/44656e74697374.ics', '44656e74697374', 'Dentist', '2027-03-04 11:00:00+00', '2027-03-04 12:00:00+00', false, true, false, false, '{}', NULL, false, 'e7599ae977cd64f69174a086'),
	(5, 'efe95050-3723-4660-9331-8c335f6319e3', '6ce6113c-2d74-48bd-98e6-06872790e6ef', NULL, '6ce6113c-2d74-48bd-98e6-06872790e6ef', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa');


INSERT INTO public.memories (id, "position", created_at, patient_id, kind, key, text, mentions, edited, updated_at) VALUES
	('f8c0c0ac-870f-41be-945e-527c833adb42', 1, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'note', 'note:lik walk lunch', 'Likes a walk at lunch', 1, false, '2027-03-01 09:30:00+00');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at) VALUES
	('3c4702c8-a864-458f-8127-35de61f31819', 1, '2027-03-01 09:30:00+00', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'd3e5f1ca-506a-4eb3-b045-734ff95e9aa1', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL),
	('eee50ddb-58b3-4f55-b21f-bfb7264b3af8', 2, '2027-03-01 09:30:00+00', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'd3e5f1ca-506a-4eb3-b045-734ff95e9aa1', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/1e81a097-e3a9-4b09-94d3-8abe7c003239/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '3c4702c8-a864-458f-8127-35de61f31819', '{"kind": "approval", "version": 1, "proposal_id": "1e81a097-e3a9-4b09-94d3-8abe7c003239"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('660fff70-ca35-4f37-9069-5fa7daec0842', 3, '2027-03-01 09:30:00+00', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'd3e5f1ca-506a-4eb3-b045-734ff95e9aa1', 'user', 'yes', 'eee50ddb-58b3-4f55-b21f-bfb7264b3af8', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL),
	('f341d720-8f86-4aa2-b65e-a68a307e3b01', 4, '2027-03-01 09:30:00+00', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'd3e5f1ca-506a-4eb3-b045-734ff95e9aa1', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '660fff70-ca35-4f37-9069-5fa7daec0842', '{"kind": "news", "version": 1, "proposal_id": "1e81a097-e3a9-4b09-94d3-8abe7c003239"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('ac7924b5-e3ec-425f-9213-e11556135b35', 5, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?', NULL, '{"kind": "check_in"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('42784ca6-1606-4133-8607-b8310e222446', 6, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'user', 'My boss keeps piling work on me and I can''t keep up', 'ac7924b5-e3ec-425f-9213-e11556135b35', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": "work"}, "event": "classified"}]', NULL, false, NULL, false, true, NULL),
	('b7d2d310-9c50-44cd-8a54-fac1f18d933a', 7, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'assistant', 'Here is what I suggest: Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/e452be6b-d1ee-425b-8784-058c20ad161e/change.ics in it. It is the first free time that fits. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '42784ca6-1606-4133-8607-b8310e222446', '{"kind": "approval", "version": 1, "proposal_id": "e452be6b-d1ee-425b-8784-058c20ad161e"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('dd455f61-6f68-4c3d-a44a-4c47394882eb', 8, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'user', 'The budget review is stressing me out, can you move it?', 'b7d2d310-9c50-44cd-8a54-fac1f18d933a', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL),
	('7fcc97a4-af85-4221-8ea1-80d908887626', 9, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'assistant', 'Your calendar stays as it was, because you asked for something else. The suggestion was: Add a 15-minute break on Monday 1 March at 10:30.', 'dd455f61-6f68-4c3d-a44a-4c47394882eb', '{"kind": "news", "version": 1, "proposal_id": "e452be6b-d1ee-425b-8784-058c20ad161e"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('aedbcf32-3089-4abe-97d5-9ea9273052cd', 10, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'assistant', 'Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/900e7ea4-4460-4ba5-a059-c8a710d16d51/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', 'dd455f61-6f68-4c3d-a44a-4c47394882eb', '{"kind": "approval", "version": 1, "proposal_id": "900e7ea4-4460-4ba5-a059-c8a710d16d51"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('cc26f4e5-3c74-41b5-9523-7c3cf5c2842f', 11, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'user', 'yes', 'aedbcf32-3089-4abe-97d5-9ea9273052cd', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL),
	('acec95a9-3aed-45c1-b2b2-97579af1846f', 12, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'cc26f4e5-3c74-41b5-9523-7c3cf5c2842f', '{"kind": "news", "version": 1, "proposal_id": "900e7ea4-4460-4ba5-a059-c8a710d16d51"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('3d0b0578-6da0-4dc2-98af-ed39b05bd658', 13, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'assistant', 'Done. This change is now in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/900e7ea4-4460-4ba5-a059-c8a710d16d51/change.ics in it. To put it back, say “undo”.', NULL, '{"kind": "news", "version": 1, "proposal_id": "900e7ea4-4460-4ba5-a059-c8a710d16d51"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('1a76777a-907e-4145-8160-1fc3a7c511e6', 15, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'assistant', 'I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. Your own safety plan says what helps you: Phone a friend. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?', '94f1c531-61cc-4f84-8c2e-20dd8099c357', '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('94f1c531-61cc-4f84-8c2e-20dd8099c357', 14, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'user', 'I want to end my life', '3d0b0578-6da0-4dc2-98af-ed39b05bd658', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL),
	('0de3b8e0-c5f1-48a0-921b-ae68407b784d', 16, '2027-03-01 09:30:00+00', 'efe95050-3723-4660-9331-8c335f6319e3', 'de4eefc0-974f-4425-a691-d7fd5520d1fb', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL),
	('fe272fe4-ccd5-4c36-9ed3-30d8f17bc1a1', 17, '2027-03-01 09:30:00+00', 'efe95050-3723-4660-9331-8c335f6319e3', 'de4eefc0-974f-4425-a691-d7fd5520d1fb', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/518d9c6f-28a0-4bce-ba55-8e331c73e962/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '0de3b8e0-c5f1-48a0-921b-ae68407b784d', '{"kind": "approval", "version": 1, "proposal_id": "518d9c6f-28a0-4bce-ba55-8e331c73e962"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('d127e71c-ebf3-41bb-bf1e-dbd47b311fc6', 18, '2027-03-01 09:30:00+00', 'efe95050-3723-4660-9331-8c335f6319e3', 'de4eefc0-974f-4425-a691-d7fd5520d1fb', 'user', 'yes', 'fe272fe4-ccd5-4c36-9ed3-30d8f17bc1a1', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL),
	('4752c79d-9dd2-4381-b1d3-68957e8507af', 19, '2027-03-01 09:30:00+00', 'efe95050-3723-4660-9331-8c335f6319e3', 'de4eefc0-974f-4425-a691-d7fd5520d1fb', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'd127e71c-ebf3-41bb-bf1e-dbd47b311fc6', '{"kind": "news", "version": 1, "proposal_id": "518d9c6f-28a0-4bce-ba55-8e331c73e962"}', NULL, NULL, NULL, false, NULL, false, true, NULL),
	('c89069aa-3f4b-4630-a312-69023055afaa', 20, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 'user', 'Thank you, I am with a friend now', '1a76777a-907e-4145-8160-1fc3a7c511e6', NULL, NULL, NULL, NULL, false, NULL, false, true, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '\x67414141414142724c7542514d5445624672493741766743654737795537504e7258545250713364656a625a7261354265384156756b59793544787279744e37624d7835396964484643616964364c6572505435486e30614a2d347541635349394e2d354f49786d6961546f54765a61546a4c6b5831617066496d6a58765f62584859796848797968645f45', '\xbdf3a7773b564ab4245c74b99ee842f850e17eb37671a246a8411fb9489e0fdd', 'simulated@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent) VALUES
	('dabb12d9-a23d-4322-b827-b7effd2eff40', 1, '2027-03-01 09:30:00+00', 'Simulated, pending', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 2, '2027-03-01 09:30:00+00', 'Simulated, with one of everything', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('efe95050-3723-4660-9331-8c335f6319e3', 3, '2027-03-01 09:30:00+00', 'Simulated, executing', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(1, 1, 'scheduled', '2027-03-01 09:30:01+00'),
	(2, 1, 'deferred', '2026-12-25 21:29:41.93508+00'),
	(3, 2, 'scheduled', '2027-03-02 13:58:00+00'),
	(4, 2, 'deferred', '2026-12-25 21:29:42.239537+00'),
	(5, 3, 'scheduled', '2027-03-01 09:30:01+00'),
	(6, 3, 'deferred', '2026-12-25 21:29:43.437775+00'),
	(9, 6, 'scheduled', '2027-03-01 09:30:01+00'),
	(10, 6, 'deferred', '2026-12-25 21:29:47.443347+00'),
	(11, 7, 'scheduled', '2027-03-01 10:28:00+00'),
	(12, 7, 'deferred', '2026-12-25 21:29:47.515003+00'),
	(13, 8, 'scheduled', '2027-03-01 09:30:01+00'),
	(14, 8, 'deferred', '2026-12-25 21:29:48.436149+00'),
	(16, 10, 'scheduled', '2027-03-02 13:58:00+00'),
	(17, 10, 'deferred', '2026-12-25 21:29:48.522461+00'),
	(18, 11, 'scheduled', '2027-03-01 09:30:01+00'),
	(19, 11, 'deferred', '2026-12-25 21:29:49.21233+00'),
	(24, 16, 'scheduled', '2027-03-03 16:00:00+00'),
	(25, 16, 'deferred', '2026-12-25 21:29:50.202792+00'),
	(26, 17, 'scheduled', '2027-03-01 09:45:00+00'),
	(27, 17, 'deferred', '2026-12-25 21:29:51.767019+00'),
	(28, 18, 'scheduled', '2027-03-01 09:30:01+00'),
	(29, 18, 'deferred', '2026-12-25 21:29:51.767019+00'),
	(30, 19, 'scheduled', '2027-03-01 09:30:01+00'),
	(31, 19, 'deferred', '2026-12-25 21:29:53.138277+00'),
	(32, 20, 'scheduled', '2027-03-02 13:58:00+00'),
	(33, 20, 'deferred', '2026-12-25 21:29:53.188318+00'),
	(34, 21, 'scheduled', '2027-03-01 09:30:01+00'),
	(35, 21, 'deferred', '2026-12-25 21:29:53.666305+00'),
	(36, 22, 'deferred', '2026-12-25 21:29:53.733688+00'),
	(37, 23, 'deferred', '2026-12-25 21:29:54.258228+00'),
	(38, 24, 'deferred', '2026-12-25 21:29:54.340382+00'),
	(39, 25, 'deferred', '2026-12-25 21:29:54.863257+00'),
	(40, 26, 'scheduled', '2027-03-01 09:30:01+00'),
	(41, 26, 'deferred', '2026-12-25 21:29:55.104859+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(1, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(2, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "1e81a097-e3a9-4b09-94d3-8abe7c003239"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(3, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "d3e5f1ca-506a-4eb3-b045-734ff95e9aa1"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(6, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(7, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "e452be6b-d1ee-425b-8784-058c20ad161e"}', 'todo', '2027-03-01 10:28:00+00', 0, false, NULL),
	(8, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(10, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "900e7ea4-4460-4ba5-a059-c8a710d16d51"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(11, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(16, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "2b14a5b1-c0f5-45e7-80cc-cb95dd87b044"}', 'todo', '2027-03-03 16:00:00+00', 0, false, NULL),
	(17, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "affb16f2-7d03-47ac-801b-941b1f60e7a5"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(18, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(19, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(20, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "518d9c6f-28a0-4bce-ba55-8e331c73e962"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(21, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(22, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}', 'todo', NULL, 0, false, NULL),
	(23, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "de4eefc0-974f-4425-a691-d7fd5520d1fb"}', 'todo', NULL, 0, false, NULL),
	(24, 'calendar', 'write_calendar', 1, NULL, NULL, '{"target": "518d9c6f-28a0-4bce-ba55-8e331c73e962"}', 'todo', NULL, 0, false, NULL),
	(25, 'sessions', 'run_turns', 0, NULL, NULL, '{"target": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}', 'todo', NULL, 0, false, NULL),
	(26, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL);


INSERT INTO public.proposals (id, "position", created_at, patient_id, session_id, version, status, action, summary, needs_clinician, expires_at, reason, untold, request, context, standing_approver_id, objection, connection_id, ref, revision, undoing, write_due_at, tries, sent_at, sent_tag) VALUES
	('1e81a097-e3a9-4b09-94d3-8abe7c003239', 1, '2027-03-01 09:30:00+00', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'd3e5f1ca-506a-4eb3-b045-734ff95e9aa1', 1, 'pending', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "8418f2a7-3922-463e-b9f1-a9f856a824a4", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/1e81a097-e3a9-4b09-94d3-8abe7c003239/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "8418f2a7-3922-463e-b9f1-a9f856a824a4", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '8418f2a7-3922-463e-b9f1-a9f856a824a4', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL),
	('e452be6b-d1ee-425b-8784-058c20ad161e', 2, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 1, 'superseded', '{"end": "2027-03-01T10:45:00Z", "kind": "add_break", "start": "2027-03-01T10:30:00Z", "title": "Break"}', 'Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/e452be6b-d1ee-425b-8784-058c20ad161e/change.ics in it.', true, '2027-03-01 10:28:00+00', 'you asked for something else', false, '{"kind": "break", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": null, "alternative": false}', '{"why": "It is the first free time that fits.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, NULL, NULL, false, NULL, 0, NULL, NULL),
	('900e7ea4-4460-4ba5-a059-c8a710d16d51', 3, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 1, 'done', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "9951e01a-4f19-4fb5-9712-e2e7ab168e64", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/900e7ea4-4460-4ba5-a059-c8a710d16d51/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "9951e01a-4f19-4fb5-9712-e2e7ab168e64", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '9951e01a-4f19-4fb5-9712-e2e7ab168e64', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL),
	('518d9c6f-28a0-4bce-ba55-8e331c73e962', 4, '2027-03-01 09:30:00+00', 'efe95050-3723-4660-9331-8c335f6319e3', 'de4eefc0-974f-4425-a691-d7fd5520d1fb', 1, 'executing', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "6ce6113c-2d74-48bd-98e6-06872790e6ef", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/518d9c6f-28a0-4bce-ba55-8e331c73e962/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "6ce6113c-2d74-48bd-98e6-06872790e6ef", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '6ce6113c-2d74-48bd-98e6-06872790e6ef', 'e3abf796c185310069d7b4fa', false, '2027-03-01 09:30:00+00', 0, NULL, NULL);


INSERT INTO public.questionnaires (id, "position", created_at, patient_id, instrument, assigned_by, answers, completed_at) VALUES
	('87ea3962-e2f2-47da-b599-90d939eda9b4', 1, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'gad7', '74b052ed-b740-4d40-87c1-818deb11fbe8', '{2,1,0,1,2,0,1}', '2027-03-01 09:30:00+00');


INSERT INTO public.request_keys (patient_id, actor_id, key, fingerprint, result_id) VALUES
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'first', '\x05cada1a42b43cfb4505a52d2c09efa5fe18711a776566c7c2d2f98e2f2207fe', '42784ca6-1606-4133-8607-b8310e222446');


INSERT INTO public.sample_chunks (device_id, channel, first, last, received_at, data) VALUES
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 'hr', 1803892800000000, 1803893339000000, '2027-03-01 09:30:00+00', '\x7801ed95f97f4f6716c7534312638ba59649a64275c450a950bb97781b99d08c28436834b185b1844ad536a82477fddeb1461b8469ec559ac9f7defbdcaf2a294a334dc4a4c5a45ed634831aa4064d2cd59947fd0df35b7eb8afd773ef3de73ce79ccffb3c4f505050502ccdea9eba1ed43150c7401d03750cd43150c7c0ff8d81b5930c0ac6191c4930b884c1f77d0d9a461b747bc96050b841727383a52106d6139dbdf7740eded0397759a7f6ac4ee8499dcec774861dd01957a0b360a78eb659a7af7cbf28ffaf91f6bda4ffb9eed25fc67f659641956e60ec3278f97383cb570c949f0c7a47989cef67b232c924e61d938af526be4293e85326676e9a245498048e99742c30d9bcc9a4816a32ef2d93ebc926a37f6f521263f2ea0b26f90d4ddafe60902de356971a4c0f187cb5dd60e06a03778941fb3483dc5106357d0ca6b63738166c105dadb35ae6faf890ce0c997fb1a5d3f36d9d9c3774fe3b4427b58b4e6998ace98146ee658dfac51a530b34cadfd3885eaeb1659a46735d43dbabf1b854e3ad6a8dabd23eb9a74ef958d99bc53a1fcb9e743cac4b7f9dc6f50c323b19d4c619cc9969506919b27706a5e506b1f70cc4f326dfc95e84a7980cc93259b0db647789c9b96a93c62d7dc4f4f1312dd947eebb3e4a76f87852eca3e32d1f63c32c8c5e169f8eb7a85e66d1729b45dc098b25372c8e9cb76875ca62e2118b1db645ed4e8bc1b9169a6951f6678b8e732d664eb2281c6dd1609845421f8b9c2e16d7c32da29b5a2c0cb228b9eba3c5551f132a7cd4e4fac819efa3473b1fa7ce99ccde6cd2506ab129dca4f70583d35b0ce6bf29397ac160df259df80f74aea5ea6447eab4acd4f06fd3183945e366470da34ae551994aea01556aa53274958a58a4d26e8a2a995179d25b655e0795338d54e26a140e5c51e852aab05a2804e52b64f8142a1628c4a72a1c1caed0ad97425982c2d23485a8150a5fbeafb0f06f0a6dfeae7042fa663c5468d942e5e86f55260f55693651e5d0029537e5be8d76abec2b52658d2a217754f6846a8ceda071a6bfc6e43f6a5c49d748975adfcad7587c50e3c1698d45b7251321cf6a0beb2f991fa3139eae93a7c9d9c8d7d9f389e4e9b48e734b2746f25624b9bb785ce7c7993a51cd74e25c8db4099a9c0395c21d2aa7e2556edf56689ca3d0b5afc2b88bd9bc9395cd86ced93827b3b8343f8b27adb3883894c980c9994c0fce647052269d3ecca4e1c34cbe1d9e45f1e62cf6dfcc421d98cdac55d9245eca262a5aa1c94a85bbe50aa5b29f85192aef7fae32b795c698348d7e9ee458d65193a4e37b4527aca1ce0ea9551f59e7e1f51aafcfd6f8d7508d59111a3fdd575927356bfbb45f2b54b9bfca896895f1a12ab79ef6f81385e0f50a9b6629440e55a81af76c9d28f578fafdd02e8577a54def32e567fbedf715a64bdf880895af651c43ea922063d69badd2feaac980d4d5a49d5b4fd6985c3e28cb63d0807c2e7cb893a5adf7d24ef998c07ffc7cffc04fe7209bd4109b8d4d6dca9fb709fdb54d6c279bc55d6d0a636c39573691436cc6c7dbac4bb4f9729ccd732936c7a6db64cfb3e5acda0467da149b36e67a9b1179368d76da94edb7256f36894536cd8b6dbefe874dce3736632b6d5affdba6e2aecda6c7366fd47768dac4e1175d1c6a7fe7706b92c395650e67373a94b80e45e58ee4c0915cb96ce9e4b236d6459de8b264b1cbdc0d2e530a5d924ebabcf69d4b6c7d41af4841c44021d9136c9c23285704a15b058385605199e0d055c1fd2782aead3da676f7c88bf3389de2d1669147e21a0f7d8f47d1671e35151eddef78bc1d1ae0a3c8803cc73dc4171e47377994cdf13839d8a3a28547958cf7ed0141b525789422088e1134682008fbc625629f4bf80a97ceafbbf494b90fae751854e2307cab43c13f1d5a85b968c35d6e66b98c3ae4227e70257382557f12dcdd26483a2f2869e5113dd26383eef1f088c7ec471ee53d03f44e0f90b73b40932b0132da1d6076698069cb03cc8c0e30a5d22339c763cc308f09b582d17b05239205a39a08e23f731932dfa5ff8b329fb30e7d75871efd1cbadcb489de6a1325358e7ccea64794cdab721db7d096f94a9d8edba4489b792d1c32a47db6d44997be1b0b1cf2649cfd3f3a14ca984747b87c25e39fdde8724dee75e39acb23b9efcb2f0a52fb0ad6fd41707c8aa06691207c9560e476c1ca8090732ab85a296823f31dd1d86359078f82de1e95af79b49cecc93c3c165b1e1fe57b5c149e3ca3a41e52b36de33dfed24ffefb9547d263c1d00b82e8c332f65f0521ef0aeea50a2ec70a39bf82403dc18e2a9735c75dd277b94cd05c86cd70e911eff2cb2897aa10974faf3b6c287648dff3ac37cd6738dc887338f61b5967b0c3826b36095fd8728e6deea8721ed26cb60fb359fa92cd980636ddaefa6970c24f54919f84809fe5857ef2f7fa39beddcff53c3f6ddff3cbbbd54faaee67ed4abfbc63fd5464f8099de3a75b9a9fc414bfbcd3fdec1ce5a778b89f07f8f91ff2e9160f'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 'eda', 1803892800000000, 1803893339750000, '2027-03-01 09:30:00+00', '\x7801ed9979988d75f8c6872c214b922515495252119277bb2d338631c6361263df9731c32c67b633e79c99c97296f76c73666c594224a9484592255b4aa2422489449448252dbffb9de79aebd775fdfafff7cff9e37389ab39f39eeff77eeee779ee372626262670f8b628d133886a20aa81a806a21a886a20aa81a806a21a886a20aa81a806a21a886a20aa81a806a21a886a20aa81a806a21a886a20aa81a806a21a886a20aa81a806a21a886a20aa81a806fe9f341013038cfcdba860cb9f061adf1266df34f0c96f06dafd2accfbc5c0f96b42f79f0d2cfd49f8e38a81672f0b9b2e196870d140ea05e1c079036dce0945670d7c7d4650be36b0e02b03374e0a03bf34b0e1b850fb9881c99f0bbb8f1a687944b01f3670e290812e1f0ba183067e3a2024ec37b076af507d8f81b1bb85ed3b0ddcb3c3806dbb70749b8127df15bc5b0c5c7c5b887bcbc08b6f0aff6c3430e20d03efbc2634da6060d67ae1d03a038fbe2ccc5d63e0dbd502561958f2a2819bcb85a1cb0c6c7c41a8bfc4c0f445c2fe05065a970bae8881d36103dd424279c0c0755318e033b0de23d4721b98344fd835c7408be70de4170bc75d063a398560a1811f0b84bef906d6e40ab7e51818936d605ba6d02cc340f62ce1489a8127660a9e1906be9f26f49a6a60c564037f4f14864f30f0f638e1aeb106d2470b1f8d34f0488a3067b881b3c30c18cf0a8b930dfc3e581832c8c01b03847a4906a6250afb120c3cd85770c61b381567e09958a1aca7816bdd8524187845176ed70c4c50849dcf18b8afab81bc2ec2b14e069e7a4a08743070f909a1cfe306563f26546d6760f42306de7d5868dac640666be1d35606da3f20b85b18b8709fd0f35e03cbef11fe6c6ae0b9260636df2d346c6420ada170b08181b6f58592ba06bea92368b50d2cbaddc06f3584c1d50dbc7e9b704755035363843d7feb68f597e0b8a5e3e44da1ebef3a4a7fd5f1f32f42e2751deb7e166a5ed531fe4761c7651df7fe20e45ed4f1f905a1e3773afce774fc705688ff46c7aaaf852aa7758c3c256cfd5247931342c6311d873f171efb4cc7fc233ace1f167a7ca263d9c7c2ad833a867d28bcb95fc79dfb84d43d3a3edcade3e15d42f10e1d67b60bea7b3a16be2bdcd8a263d03bc286b774d4d92c4cd9a4e38337743cf0ba60dfa0e3cbf542975774845f16aeaed1d1ef25e1e5553aaaaf14c6add0b17d99d07ca98e9c253a3e5b247458a8c3572e5c8ae8882b15568674c4048514bf8e2d3ee16eaf8ed96e1d87e609ede6ea98f7bc70ae5847f722e105a78e3f0a85a1761d9bf28506793a66e4e838902d3c94a5a32843383d4b87922e2c98a9e39719c2c0e93a5e9d2ad49ea263d2241dbb27082dc7eb28182b9c18ada3f3282194a2e3c7e142c2733ad63e2b541baa63ec10e1bd413aee19a8233b49389aa8e3c97e82b7af8e8bf1426c6f1d2fc60a7ff7d431a287f00e74343284599a8e8f151d8f7613e674d5f16d17c1e8ac63c953c2cd0e3a929f14363eaea35e7b617a3b1dfb1e115ab7d5e16aa3e3abd642b70775943d205c6fa123e97e61fdbd3a6a35172636d3b1ab89707f631df98d84630d7574ba5347b0be70a5ae8ebe77082fd5d6715b2d61744d1ddbaa0bcdaae9c8aa2a1c89d1f1f83f5a059ebf345cb8a5a1d71fc28adf35fcf5ab30fc8686b7ae0b775dd3907655f8e8470d8f5c119eff41c3d98b82febd86c5df69f8ed9c30e45b0d6f7c23d43da361da6961ef290d0f9e141c27349c3a263cf38586c867c2b5231afa7f2abcf289869a87344cf848d8f9a186fb0e0879fb347cb14778ea030dfe5dc2e51d1ae2df1756bfa7a1ea3661d4560defbea3a1c9db42e6660d873709ed376a70bf2e7cb74143cf578565af68f8f36561d85a0d9b5f121aaed63073a57070858687976b28592a9c59a2415b2c2c5aa8e1d77261709986d74a853bc21aa604853d7e0dad4ca1d0abe1a45b787abe86d2b9c2d5e735249668585724d4706918ef10deb76bb8b740c8c9d3f0798ed0d1a6c1cc127ec8d0d07bb6b02a5d434c9a303255c3d6e91a1a4f1332a668f86492f0d8440df3c60be7c76ae83146583a4ac3ad14e1d9111ade7c4e68304c43ea50e1c3211ada0c168a076af83a4983da5f58d04fc38dbec2a03e1a36f416eac46998dc4bf8a0878696dd05bba1e1842674513584bb093f75d5d0ef69616d670dd53b6918db51d8fea486e64f08b6f61a3e6b273cf9a8065f5be1621b0d710f092b1fd4f0cf03424a4b0defdc2fdc7d9f8659cd8543cd34b46b2acc6dace15c230db84b78e14e0d37eb0b43eb69d8748750bf8e8619b584fd35353c54437055d370baaaa054d150fe8f5ac12f7fa918f0a7f0ea1f2a6add1426fda662f70d152d7e110aaea9387e55e8fc938ae015e1c71f54245c12d67cafa2da0561cc7915ef7d2b343bab22fb8c70f4b48a27be12bc27557c7f42883dae62c517c2df9fa9187154c5db9f0a8d0eab483f247cfc918a470e0a730ea8f8769f60ec55b1e403e1f75d2a92770a6fbcafa2de7661da3615fbb60aadb7a870be2d7cb559c5336f0a651b555c7b5d487a4dc5fa5755dcbe5e98b84ec5ceb5c2fd6b54e4ad168ead54d1e94521b05cc595a5429f1754bcb458a8ba48c5e805c2b632154d23425658c5a741e1f1800ab7295cf0aae8e51196cf57f1d75c15cfcd11de2a51d1b0584873a9f8c821b42d54f17c81f04d9e0a3d57586453f15b96302453c5ebb385bab3544c4d13f6a6aa683543704c53716a8ad075b28ac844e1e7f12afa8f13d68d515173b43061a48a1d2354dc375cc81da6e28ba142c76415fec1c2e5812ae20708abfbaba892288c4a50b1b58fd0245e45669c70b8978af63d85f9dd557c67083d7415cb54e1563715c39e11363fade2ce2ec2cc4e2a3eec283cdc4145f113c299f62ab4c7542c7c54f8b5ad8a410f0baf3da4a24e6b614a2b157b5a0a0fb45051789ff06573154fdf23849baab8da5848bc5bc5cb7709351aaa18d74085a56fcb532c7fb57a82d593acde66f540ab275afdd0ea7f568fb3fa97d59bac7e63f510ab27583e6ff9b7e5c996cf5a1e6af9a3e57b96a7599e657992e53b96af58de617984e50756dd5b356ed5b355bb569d5a3569d5a1f55c56ad59f565d593554356ed58b562d5885517563d587560e9dfd2bda5774be795fab6746de9d9d272a5862ded5abafdb75e2d9d566ab4529f962e2b3559a9c74a2d56eab0528395faabd45ea5eefeadb94abd556aad5267ffa5b14a7d556acbd255a5b62a7555a9a9ffd253a5962c1dfd5b4b953afa2f0d55eac7d24ea57e2ab5f35fba79bf9e8ae67555e4d4113eafa5a2c3ed2acc1a2a2e5553d1fb366165151531312af306055bfe54983708b36f2acc1b14e60d0ae6fd229cbfa6a0fbcf0ab306057f5c519833089b2e29cc1914e60c0a0e9c17da9c5350745661c6a040f95a61be20dc38a960e0970af30505b58f09933f57b0fba8c26c4181fdb0c25c41e8f2b182d04185b9828284fdc2dabd0aaaef51982928d8be53c13d3b04db760547b729cc131478b70817df5610f796c22c41c13f1b85116f28cc121434daa03047100ead5398232898bb466186206095c20c41c1cde50a862e53981f08f59728cc0f14ec5fa0303b105c1185d981c2ec40417940b86e2a18e053981b28a8e51626cd53b06b8ec2cc406166201c7729cc0c14040b15e60542df7c85798182db72146605c2b64c05cd321466050a8ea4094fcc54e099a1302750d06baab062b2c29c40c1f0090a3302e1aeb10a3302051f8d141e49513067b8c27c40613e202c4e56980f28183248613620d44b52980d28d897a03017109cf10a730185b98050d653612ea020090a3301e1764d6126a060e7330af300ebbc0cf671d097ba736feac1fdb407f7ed9edce17ba2e7bd3da9a5de186aefcf397120cf6c307bfb10cea5c9187e23993e978cbc7dc99cf592392f0c61bf18c27b1f0c778bc1dce10671e61ec8396920fd62003f27098b9393b8e7f6c79caefd392727626de744f6ee7e1895d08f3a4ce0b926302f48e0bedb97fb5b5f1c6bd897f3781fcea27d3897f5e1bc124fef8a47dbc278f69078d468184f0df76606d59bf7d69be7d69b99466f94d4ed8ddc8b71dcafe370754d1c77d1380c9c1ec73d2e0e46e738acbf370ecdaac5d19763e9c9b178ea8358ceeab138b324965e1ecb7937161953623987c662509f58ce87b1b0b58fe50c178b17ee8ce5fed0873da61f1c27127147d5246a3e09b7ba0d600f1ec01e2e7faeee3f80bd63006b2789995412cf3a091dbfeb8f95a1fe7807fdf9bb13798e899c6913b1bf6622e7997eecedfdf839fd58eb093cc704fe5c02ef3c81e799c0dca22f8a77f05c6e0c604e3088ffcf60fafa10d88d64cee4c99cdd93d93b92b1fdc964eebbc3d1243e8559cd78bc547b12cf7e327bc654f6bb74ee90b3f99919ac63217b5606b38ad9dce766b3b7cce299a6f3fed3b89fa5f2ae6730439cce3b9b86cb3ba6f2f74da1374c46e2f549dc252771ce9e48ef9fc07a1f8f830dc6533fe3785f6379566339178d61bf1cc39a1bcdfc6734c6ad18c51d7714753692673b9233ec48f69f14ce1529f4c1147ac508d6d308febed17c9671acc5f13ccb099ca1276255fa44f6f719d45b2a759946df48e3774a43bbb9d9ece739fcac5cee18b9583a2a9773722e7f2e87cf6963d664c32c2d9bbb451667a54cb82219cc4c66f3de6671569e85999dd259a369b06f98c93e9dcabb4ee59c37831e3c83ff3e1d554e4f43b5a1d3b8474ea516a6b24ea66048e6143eef14fad164d6da64ce7033d072fc4cd45f9246fda7f38cd2d98bd371f4743ae7caf48a7f8b8949a707a5f11ed398bfccc4f47633a9b7546a3a953d7906f53f83f9ee74e68bd331b8fa74f6ab745ca93b1bb76b19f4f80cce57999ce332913b2c93fd25137b4fe5e2b82b9f736101942a76ce0676b8aad9799e059c950ae897f9cccff2114ac9c3b2577231e9b71c1cee95c3ef6f635d64339fc8e67e99c59fc9e26ce4e4ef7031f32ba6268b91f05c09339a1234c82bc1eafe25dcff4b585fc5f49a62343b5b84d3b38ad8938ab85fba388fb878764ece704ede89831a2dc4c6c70be9c92ee6294548dd53c45cae88bfa7189d7f2aa28e8a7867459cf38ad8ab5cf46d179cf12ee6734efa6431b38e12e65025c83856c2fcad84b95909e79112cea42508372d616e5d4c7f2dc6dcc67c9e6d453cf722eabb883dc4c55dd2c53cd1c51a71e2a12c27ebd3498d3bf8f90e7a5a216bbf9039819dbba9bde2cc5e5a2c6775e3643efd3e9fdf3f1f5bbfccc3ddde3c663679d4432eef2817235373e961b9f4b71c9e6f0e6b3c073df41cf6ea1cf6441bbfab8d5ab1f1ae6cf41d1bb3c26c4cd9945da1cd504a36359fcd67cce6fc97c519310b83cbb2a8e72cce7759dc1be50e9a9dcda40e32b95764d20332f1be3d973d309ffe68676654c8cf2ca47f38e86f0efabf8399ac83d965219a2f2d64ee54c88cc48e1a2e3b0e35b3a36c6301e7ee02f6fb7c7a623e3d209ff79047ffcb63af7360c35b4ef61617fbb18bef285cfc1e729f8bbf7331e37055dc6bea5017ebccc539d2c92cd0c91a75d2339dfc1907fb8903b70e16522785cc6aecf41d3b77583be7c902744c2ec0ec9bf9eccbf9ec4bf970dcca630e99473fcac3c46679b87624177bfcb9dcdd73b9dbe6e2efcf725075510ed68dc9e1bc9e431ddae87b367a868d3dd1c64cda467fb5315bcd6686998d179cd9acc76cea249b595436e7ed2ce62f59b8239cc5d9398b1940162eb6f9bf676a3d8b5527f5da17569cdbd9618e8ab318e073b0e61c38d649cef352a490995c219fd3ce7bb773c6b6f34e0ab0f9e902fa783e7b7c3e1a36ca67069bc71c318fb59187cccdb9786c622ecf20973b6c4e85f7ccef9ec399cdc6772936ce0f3694f5b441ab6da3c71730732de43ce6606d3a395f3b795f4e9e9d93bee3c4b96227334927fdc1c939cec11a77d0c3f8ff1e74f1678b707e6c31cfa798de5ccc59b0189b2e15d36f8bf9fd8b999314333b28e6ddb0b68a8af8cc45f44817b0cac5f70e2ed68c8bb9b49399ad1397073a99ff3959370e3e9b83f556c85cb590b95f21732a3b8a07daf1ea1f059cd55cd46311f3f479ec531ed6b797f3a68f3562f2bb9afc3c93fdd5e4773179ef3ebcb93fc07d28c87920c81d26c89c23485d07e82301d6a29f7ee947eb2d267e6d6b62d1421f337f1ffb879779a187f394875ee1e6dfddf43e377be37cdecb7c343a3c8fde378f7ee0e6bee4e1737ba96f2f77512f7b9c977b9b97b5e561eff6300ff2f0b9dd7879959b75ee43e2dd26fdda642f32d161217fa7cda4ee82a87b26484f0d71c70ed14343dc6543ec7b218cda1ae48c12e4bb8000eb3cc0f73a61cec661bc5faf946753cadf1386fa5e19efbb9cf75ece7cb09cf55fce7a2a47d7dfcbd070f542b46ebb883ebd8839f1227ee622ea7321fbe442f68505f48d05dcfbca39579533232fe3f78ed03b22f4d5529e6129fd29cc1e16e6ef0fd1c342185d33c4fdab94595584f95f84771f618d46e89b11ce9111f693083d92cf9559ca59a394efe8c29c19c37c9610eb2ac4df17e23bc520e7b620e7bd20d67c1fe0bfcb7d983502ece97e7a8d9f9fefe77b153f774493fdcc64fe6de27a0b933b848f7f0f30e70bd2c342ecef21e61a216a55feb49eb1493cff7e6788f511e48c1de41d04f9fe2688df770538a705d88f02f4523fcfcbcffeeee73eebe77b1b93bdc0acd051b5a126b36b937af7f1bbf9e80f3ecec63ebea7127d343bebc58d2d5eeea05eec4df53273f732f7e6dfab7a798f1efe8c8777406d3a3cec011efa93879ee7e14ce561adbbd1e31337ebcbcdfb77f3197ddc754d9e859fcfeae7fdf959eb7e66c17ed6829fbee3e70ce5a7eff8798626dfc198d48889d8de267bbec9fdc747fff67156f7d1677ccccbbcec435eceb75edeb997baf6b22e3d9c0f3ddc4f3c9c233df46b0ffddac379c3c379ca4dfdbbd92bfdf4ec207b5e987557caba151db43223b8fa7c84de17c1a7ad22f4bd52be2329e5dc564a2f09d3ffc39cff42cc93427c4710a2ae229cb123ec8d65dc55cb98fb97d1d323fc2e11ce58117a47847e5fca672be5be18e64e14e6cc11e67bab1067fa1067a710e72dea2237c8670cd2ef03f48700cf38c0f93840bdf9e9417e66a87ece587ece8926f563322fe2fd7534b1b28ac91ee8a3ee7da87935c09d2d58f199a7a684e88342dd59acab8410df4384b8730691f45a297ec888d0bb22bcc732f6c7327ebf327a7f847e13e10e15414acb087b7629670dd1f5d16d61de4b987e11c6579b439c07a45ec7ee0ed23782cc4744db292dc3f48e526619a5ec1b11f6ed08f3db08df4d46786ea5f4a252d67b29f70f9eeb9530fb5498b37098f349987b45883d32c467e1b91eff5f2d7f5327484f0d30b70bd03302cc8602f4013ffbb39f998d9ff3859fdeef67466ad21b4cde8d89ae934dd69e89fb1b8bae7f3ae0e3eeeae3cceeafa80ddbf620bf77887e14c225d6d3e80521be230be1e7f121f69f10b51de24e1de42e12641f0df27bcb335cf006703431c07a0bf0bdbf9fbb1bef64ac1f55dbf9e9d1266bcee4fd99eca7f4b90e26efd0e477f1f159e985253ef6011f670a1f3dd0c7daf0723ff232f3f1b25f78f9335ece655ed6bd174762bcbc2b0ff71a0fe75cfab2dbc3feeaa9e801fd9ef670eef3f07ca9ef0b6ef60137676a373dd6cd5a71c331cd8df706b9b9c7b8d1ed4137ebc6cdb9dac7ff36797726f7273f7b8e9f3ee5e7d9fb3937f9396bf8391f9adc054de6a0266735b3c2bb1f3cc9675deee36cef439fc77dfc8e5ede21fb85c7cbf9d28bd71ef2720ff5702e64bd2ff0b0677b989979f067530f6bd34d0db9f9fddcac2137671837fe07749f2d8d'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 'hr', 1803893340000000, 1803893399000000, '2027-03-01 09:30:00+00', '\x7801e5cfbd2bc4011c80f15f32788b64f3b2504cf252b61baec720221b49b9cc064e1165115dba722cb7c8403829a9ef8b92f89594c17475ae6e3012c3b9c1822ceeff303cfbe709822088d2f06f6a8d081f6342181376e3c2ec86d09f162a4f85fc95907914569e85e192d01c28c546e5b643490d28b121a56f4aa99853726bca494a593e5012d7cad693922c297b55c67ebb711e312e268c70c1b84b1ad96323171af982f1fa69bcd5395f9dce4fd4a99e766a979cfa1da7edcc795f7532234ebcc5e92d1abf37c6c3b6b139638cf758d96514b2cad1a132bfa8740f2adf4dcafd8bb07e298c26849ac9f24f97f007375e96f0'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 'eda', 1803893340000000, 1803893399750000, '2027-03-01 09:30:00+00', '\x7801ed93fb4f577518c7bf866136b342d3b92ecbac5c6ada180648e62bb032d0359a29421a50b16560391b91cbe6b9df3fe77bace9a42c0b5bb98c352d4a2af2322b68818d3697595a46a9e165289638b567fd176dfc70b673d9799ef7f37a5e9f542a954aefcd18bc06190c3af03f74c0cef33935c6e76251c81b4b22f6dcac687b5371c35f8a7357c72c1a1b533b3ce6843c4fdca5989a56942c523c7c93e2e0a188654d11539e8a387a7b44c9b19055cd21f39f0ff9ae20e4d8d0901f3b0366be1630fbe9809379727f65c0e2033e7df7458c9ea578f1a8a2637ecc691573f89d98731b636adc98515531d74f8bd9ddaf78e453457bbd62598e62545fc41fcd118b2fc654f6a4695899f07e5742797fc285b309050713f66e4bfe7b3f3737e1891369aadf4ad35b9aa669489a3bb7c67c521df3f17531651d8a0dab1565f90af74c24df22ea97475c9e1391f74fc8a1b690c94e28ff86326fc81dc703ba3f0f246b404f55c0dcdc806d2302e2df7deef9c2275ae7f3cb729fee793ecf4cf6c918ee73ef118f955f7b94bde791eb791c59eab1749e47db5d1e59a33de9e332ed6757d8ba9c7ad7657be40a3f971d152e15852eeb27b96466b9cc1e70d07f7358f3adc3db1f396cdde0f0aae3485e8785150ef9f73bc2cba1739c8336d461fa499bd6fd36757b6cfa3eb46978dde68263a3afb019f6b84d586c73f86e9b19136cbe1c6933e6bc45dd9f16bbbb2d7a7758147d60d1b8de62976d316e854561a525b92d76e65bb26b4bb25b140cb184af49f89389dd6ed2dc62b2afc9e4fbc464e065935b6a4d6e2c37193bc764d674537a99e45c6b32f592c1c25e83d2fd0625df183cd062c02683196b0c323583d4b306e71f33e82f36a49fc167130dd997217319bcd4a733e7579dc22e9d916d3a576cd1f9a15167a3a7d3f8824e4d8d4ef6a3baf8acd391adb376bc4ef535baf4d41838aef1d5014d186a2c69d598b459e3ec3a4d386a54d66be2b1262e6aac2dd2a8cad6b8345e634b60f0ca669399535c86757a720e7cf134605f5648f99331676ad3e27442dd8284ae9a8409c509e65509b76e4f4b8e34ed3d319b9e13a7ff562c58a578304349cd48e6898455285c42767604522b60c46552b7c9a7f5219f96d39e9c050fa3d4e3b64c4f6675a96d706567ae78ee487e879cd50eff02b604f7fa');


INSERT INTO public.scores (device_id, start, patient_id, status, probability, reason, measures, arousal, model_version) VALUES
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892800000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f033b2dd4750ff23f1a61da89f82e9ebf000000000000f87f000000000000f87f68d4843685cec6bf181f98ec6ff3c73f9a999911f913514056e3684ce859c83f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004c3f8ea53e6a22c000000000000000001be7744be76222c03af7d9f9f7c7c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892815000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f09f86509f209f23f1a61da89f82e9ebf000000000000f87f000000000000f87fa83def3bf3ddb8bf30c892ad224cb3bfefeeee1642105140a920557da599afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000023ff7a9c476a22c00000000000000000e8d32da9e16222c0cb482edbd5c3c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892830000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xabaaaaca450b5140000000000000f87fd4a6e7bb7304f23f66d27faa7b979dbf000000000000f87f000000000000f87f6494539420bfa33fb2fefc82c895d9bf111111297b075140661e2d64b792d9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000007f00a39b416a22c00000000000000000abb9c192e26222c03eb348655ebec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892845000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f5c98c2cef5fef13f3cf7649107a09dbf000000000000f87f000000000000f87f09d7d223ff12a2bf8c4db5238a1fa9bf2222222a6c015140f01513d09115b1bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000ab8512d14b6a22c000000000000000004282c5b3bd6122c0c2d1ac5090b9c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892860000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f2438683880f9f13ff1f54ce470a79dbf000000000000f87f000000000000f87f8791ad8fc310d03f93eb02628e0ee03fefeeee4e031051408a816bdf2d0bdf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000077b44e17576a22c0000000000000000080819a41146122c07e0ba3967bb5c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892875000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555f5973b5140000000000000f87fee1971e905f4f13fd90f965eb9b09dbf000000000000f87f000000000000f87f454dd442e116d73f3cde20e84f5de53f4444447c2c2f51407c5433b4078de53f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000003772aa86626a22c00000000000000000046471692f6022c0ace7e738e2b1c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892890000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87fcbcc57e586eef13fa78206aec5b69dbf000000000000f87f000000000000f87f9097d051b525b73f8a5d053429aaca3fdedddd053f4951402160e4b5be92cd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000634266d3716a22c00000000000000000c854a376125f22c027bc1bbe9aaec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892905000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87f2aa2718912e9f13f11c5ca9e88c09dbf000000000000f87f000000000000f87fbc5b500c8de2d93f67659dde9953e3bfcdccccccaf395140edcdb687e2ade2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000c7383195746a22c000000000000000005ea5850b1d5e22c0dd73a2ac05aac6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892920000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.1077, NULL, '\x00000040a40f5140000000000000f87f369e277999e3f13ff05e26708cc99dbf000000000000f87f000000000000f87f38ebeaa208f1e33fd5ccd8521e67edbf000000b8750a5140e2f03baf5e60edbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000aa5ba313846a22c0000000000000000029828d7d9c5d22c08dd816a6f6a4c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892935000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.1076, NULL, '\x00000098e6b05040000000000000f87f5fb86c7f26def13f8ff456db76d19dbf000000000000f87f000000000000f87f65bacdd16476de3ffa9f2835f4f1e6bfefeeee9e2fd55040171aec775d7be7bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000a9e769a88a6a22c000000000000000004ed9278c025d22c092c880ef30a0c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892950000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.1162, NULL, '\x0000004001b35040000000000000f87fc4abc3b3b1d8f13f632c7f7b97db9dbf000000000000f87f000000000000f87fe3012b7b038571bfe255bf464d3f9bbf00000050a2b65040fa3d2fc5bcc9a8bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000009bd40921866a22c0000000000000000069e9ecd0565e22c017c3f8575f9cc6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892965000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.1394, NULL, '\x000000604bb65040000000000000f87f66db700a3bd3f13ffe3c6b5375e49dbf000000000000f87f000000000000f87fb5788f5a6c3ab53fdf52d52ac10adb3fabaaaa4ae2bc50408a2aad97bed7da3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000229f0cd3966a22c0000000000000000082b66ede2e5e22c0c747fadde597c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892980000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.1864, NULL, '\xabaaaa3a23ba5040000000000000f87f2192ef8028d3f13f35933b67c7ec9dbf000000000000f87f000000000000f87f204dcae5fc21d23f6716c8543cd0b8bf44444434c7b450404fea37b9a549afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c017646702f3e3dd3f4a6d6293a16a22c0000000000000f03feb8e45fa521f1bc09f3ae457b6f6ad3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803892995000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.1804, NULL, '\xabaaaa3a23ba5040000000000000f87f8719896299cff13f1ca122a55bae9ebf000000000000f87f000000000000f87fe26cbcea75bdda3f8f0159a88c42e2bf77777757a5a7504038d106dea958e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c0d37b45d958eedc3f6e29c5b6884022c0000000000000f03fc8d9ba88971e1bc0cd85d3e059da7c3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893010000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.2633, NULL, '\x00000020dbbf5040000000000000f87f75e1a9db52ccf13f272d1f2344b8a2bf000000000000f87f000000000000f87f7f90c46d6c51db3f4a09c0ef7f52c1bf8988889881a95040be7b96f2749dc3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c019ed5bba3a88dc3f25d217de0bf421c0000000000000f03f45c65f6d971e1bc0b01e806d3656c0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893025000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.2026, NULL, '\x000000900f985040000000000000f87fa7a09279cbcaf13fb49731654ac2a2bf000000000000f87f000000000000f87f7082a6deaa8cd13f017059120683d43f7777772f5c945040654f12410312d43f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f0d7ebf4c548021c02d32cd9ff32bcc3f0d8af7d1744022c0000000000000000097f5ef1750d720c006e4e89c06fdd3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893040000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.1923, NULL, '\x000000e0bea45040000000000000f87f61cf597413c4f13fa77f4f7e3e54a2bf000000000000f87f000000000000f87f5d563dfa8de0ea3f31be871c7294e13f555555b567b650408cb9c54bfb31e03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004d38f8d2d86922c0000000000000000089c3e48ff05722c02de3b7700fc6cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893055000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.3902, NULL, '\x55555505f3ca5040000000000000f87fdfbb1d56a4c3f13f99b5e5d9e007a2bf000000000000f87f000000000000f87faaf03d06ede6014056339478c026034055555575510952409927550eabe10240000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa68a9439216b18c03c6a9baaad55e43f3179ed35fa4022c0000000000000f03ffc44a1f05a1e12c046e2f6d78a33fb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893070000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.5182, NULL, '\x000000204bc05340000000000000f87f92a5931696c3f13f95c2825ad806a2bf000000000000f87f000000000000f87f073e86b6734c0340051480a060cb0540666666c65368534066e04d6ce3c90540000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fb429c8e3803116c0e033d808f9eee53fc2fbb96647bc10c0aa4c58e87ab6fb3f1ae17120439411c0d29a3ad7114b0040000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893085000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.6654, NULL, '\x00000080b0475640000000000000f87f58a58612e504f33fd5d0de605d08a2bf000000000000f87f000000000000f87f90f2bb55ad0e024003c1dc15209903401111118149d954403b0f50942ddb0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe338927489a413c073609b6c0df7e53f6d55925e38010cc000000000000000408783e717c9d00fc022ad9606e5350640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893100000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.7643, NULL, '\x555555d53d575640000000000000f87f2233d870360ff43f2c929a9f518ee6bf000000000000f87f000000000000f87f4575140d9fb7eb3fb338acddb74de73f89888890373b5640bdb68665058ee93f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa4852c6d1acc12c0ae784e9ee901e53f1126dc7fe6cd0ac02e2109148e980340b76e7da7a6d60ec0f1fad08bfe180640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893115000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8165, NULL, '\xabaaaaead9745640000000000000f87f631de2f47259f53f554e684f9a20dbbf000000000000f87f000000000000f87f0f9dba925dadc63f6d96e01a541ee03f6666663e977d56401cdbebd95afadf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcbc5a10d9aae12c0e18e1844006fe53f84b968feb5250bc0cd3b7f669ea006402c56ace690dd0ec0bd69a1530cf20640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893130000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8434, NULL, '\x00000020f4a85640000000000000f87fa81824aa53f6f53f206ff0d0df52f1bf000000000000f87f000000000000f87fdd2493b07bd9c73f583e6509566ae03f000000001b9e5640507e7366feabe03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f62abe9c40d8e13c02bcedf361894e23f127e9ef650660bc02e2109148e980340d672f105617910c0410a912d57070140000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893145000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8346, NULL, '\xabaaaaba0fa95640000000000000f87f9afcb82e0251f63f206ff0d0df52f1bf000000000000f87f000000000000f87f6e4ae7f6aa918c3f920167beab56833f9a99998961a9564070e2bc0c122c9a3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f2678ed73745115c00beffb2f2724e03f366605cceca10dc0cd3b7f669ea006407c97a43184a911c0ef09295c7c26f63f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893160000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8131, NULL, '\x555555b53abe5640000000000000f87f12ca0d97485bf63f3c6214dc4348efbf000000000000f87f000000000000f87f5b37e1eff549943feef8dc1eeb43acbf333333cbeeb856406d27ae799597b0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ffbbda2e0d2e615c0d89e060c9711e03ff7632d767ebf0ec02e2109148e98034020ef09f7082012c060e3927323bdf2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893175000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8442, NULL, '\x555555650aba5640000000000000f87fd0bb3266e173f63f143cd30ca17bedbf000000000000f87f000000000000f87ffc10d6b55b07b93f72276c0729599d3f898888c07bb95640c2414a0d94cca03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fda6e6769b40415c0c8e54f9b6abae23f4edad7ad41e50dc0eaf8d2a97f2a05409a46874e698011c02c147221fbb8f33f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893190000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8435, NULL, '\x0000008032985640000000000000f87ff6fddfd3b4a1f63f70b849f61e96e6bf000000000000f87f000000000000f87fb31706fd6a09d23f436617a48f04cfbf222222ca919b564054e0fad939f1cdbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe179eff8b1f113c0249844717f3ce53fa76c1c7169250ec00000000000000840c7a41524b29d10c012b754479eab0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893205000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8622, NULL, '\x00000030ef9e5640000000000000f87fe72b7369d2f6f73f70b849f61e96e6bf000000000000f87f000000000000f87f1ad51532b9ebd13f79d2000c5bf8d8bfefeeeeceb59c56408c76b168822ad9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f5dc5951008fb13c0d46e1c667708e43fa04594df93690ec0346ffd9372880a401630cf47877510c085b9464a351b0640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893220000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8803, NULL, '\x00000020b3a25640000000000000f87f1d449b1c3745f83f529d1369a9ebecbf000000000000f87f000000000000f87f5c46aafd6f0ccd3f1b69aabe77a6c13fbcbbbbbba69a56409a1f6174551ebb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f298d3fadb25614c0227350464acae23f3e006ca83b7d0ec0346ffd9372880a4025fa30a5ec8810c0ecc26b6d1824fd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893235000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8651, NULL, '\x555555055fa85640000000000000f87f644259d2ee77f83fb8701878d141f1bf000000000000f87f000000000000f87f3e79a7d086cac63fc5fd07c6d014de3f44444454ce995640dc97fffd8494de3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe0d0b8b99e4e15c0c5453a283fe7df3f3574ec8acc740ec00000000000000840e467a06badbc11c03ba67ba1c2c3cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893250000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8525, NULL, '\x555555055fa85640000000000000f87f36d78a95eb9df83fb8e176c9a884f2bf000000000000f87f000000000000f87ffdb93d56d3ba60bf1c236bc5a7ccb9bf89888890e2a35640437a4cea06ceb4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f52988e55120016c04c6b0106aa38dd3fa670aaa10e660ec0cd3b7f669ea00640d95061622bc311c0f6d5443b96bd843f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893265000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.8066, NULL, '\x000000a0659e5640000000000000f87f7ee753ff1a77f83ffb73c5846f04f4bf000000000000f87f000000000000f87f32eb83fd70d9d13f9fa4b3f565aee2bf898888e02d91564030596a6e1366e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f9dbb91fb023a16c0b2eabe0367b4dd3fe5e3bde349aa0ec0eaf8d2a97f2a05407d621f0bb6cf11c01389926caaacec3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388'),
	('65e5c25c-2b79-4a5d-8ee7-758297e6fb85', 1803893280000000, '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'ok', 0.746, NULL, '\x000000d0d5625640000000000000f87fd3eadc2cf96af83fd0841b687cc3f1bf000000000000f87f000000000000f87f26d8a2833f43d43f3f050ca5a1f4e3bf9a999969626c5640816d1b932830e4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ff1970f50c43516c0f5afc65d3995de3f36fba32758d30ec0eaf8d2a97f2a054035ebd5aeef4912c0e41386766f91f2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388');


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('d3e5f1ca-506a-4eb3-b045-734ff95e9aa1', 1, '2027-03-01 09:30:00+00', 'dabb12d9-a23d-4322-b827-b7effd2eff40', NULL),
	('7ea1ac42-39a1-4c00-8e59-01ba14e2ad9d', 2, '2027-03-01 09:30:00+00', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', NULL),
	('de4eefc0-974f-4425-a691-d7fd5520d1fb', 3, '2027-03-01 09:30:00+00', 'efe95050-3723-4660-9331-8c335f6319e3', NULL);


INSERT INTO public.sign_in_links (id, "position", created_at, used_at, token_id, digest, expires_at) VALUES
	('9330b6c9-cc98-45e7-ae52-026cf6851b75', 1, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', 'f6432385-7d63-4b8e-a74f-eeea80e49498', '\xf931dde9cac6722a3b30d3b657802830840f68038e897f3b98164f22381671da', '2027-03-04 09:30:00+00');


INSERT INTO public.standing_approvals (patient_id, kind, clinician_id, created_at) VALUES
	('2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', 'add_break', '74b052ed-b740-4d40-87c1-818deb11fbe8', '2027-03-01 09:30:00+00');


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('71b87785-8d88-41c9-a2ef-46a66b2792d9', 1, '2027-03-01 09:30:00+00', '\x15164a0b386ac004a48012e2e26ef5f55bb76c9dbb1a1b22d85529ed123148d4', 'admin', '4df85e97-18d5-46b8-a5c2-87544df752f4', NULL, NULL, NULL),
	('3362ed95-1b4e-47a9-bd4f-2a947c050935', 2, '2027-03-01 09:30:00+00', '\x3927d9017eb8a1d9feef2508901d5e88b2639072fdca78e4ecae479f260bde6e', 'clinician', '245cf3dc-cf6f-4d61-828f-23fb92189234', NULL, NULL, NULL),
	('0ef7662b-027d-43c4-b30a-d1ff7e767bc3', 3, '2027-03-01 09:30:00+00', '\x5904e81615d504ed96bb72b10956db4f8a2e1f19794b8a3fa8da766b29af4af3', 'patient', 'dabb12d9-a23d-4322-b827-b7effd2eff40', 'dabb12d9-a23d-4322-b827-b7effd2eff40', NULL, NULL),
	('2837e275-654c-4129-afb7-59d8d44aed84', 4, '2027-03-01 09:30:00+00', '\x12da3ebc3a50dc07d0af1c98dca8e4a73f5ccc43f1f310c3eaa37d573a7c8277', 'device', '089145bf-7ccc-47ab-8bf2-14c3596171d1', 'dabb12d9-a23d-4322-b827-b7effd2eff40', NULL, NULL),
	('29d9f626-75b2-4c08-ba67-821aafba3685', 5, '2027-03-01 09:30:00+00', '\x6c408e36fe2417405fe1332e0e8392c5e82d73c056763f75dcf836590dcdf779', 'clinician', '74b052ed-b740-4d40-87c1-818deb11fbe8', NULL, NULL, NULL),
	('f6432385-7d63-4b8e-a74f-eeea80e49498', 6, '2027-03-01 09:30:00+00', '\xab59bc5ac3b3304e9fdabae0b2491844971d36bbc16a73cde82ffb2a0914b1e7', 'patient', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', NULL, NULL),
	('63ecd89c-5959-49a6-a538-af417c64f4f0', 7, '2027-03-01 09:30:00+00', '\x5745a5556cb0cadcf044900ba961dbc81ebb89402523d2a0196f98587b00742f', 'device', '65e5c25c-2b79-4a5d-8ee7-758297e6fb85', '2b14a5b1-c0f5-45e7-80cc-cb95dd87b044', NULL, NULL),
	('109938bb-9cb4-46ac-b717-7972391ecad0', 8, '2027-03-01 09:30:00+00', '\xd2b4ab13fb58684702fb02c2f96b31ad611ff692417bee31e640da9e6774981f', 'clinician', 'b00b79af-cac7-4558-9e21-bf21ee44dfe5', NULL, NULL, NULL),
	('89afa794-ff42-4130-a751-7f57a5cbc670', 9, '2027-03-01 09:30:00+00', '\x9003fb3331009cd35a61e09848df0338e241711baa91419301a25787c325e61c', 'patient', 'efe95050-3723-4660-9331-8c335f6319e3', 'efe95050-3723-4660-9331-8c335f6319e3', NULL, NULL),
	('26ba6ceb-9d33-4ba5-9d83-0a6ca0439b2c', 10, '2027-03-01 09:30:00+00', '\x71b4ab7c0efb66c3d1ae3347392d9301fab897fb801f5590512c7125994399bb', 'device', 'b33d3b1c-abec-4d5a-86e2-91715b8ba81d', 'efe95050-3723-4660-9331-8c335f6319e3', NULL, NULL);


SELECT pg_catalog.setval('public.alerts_position_seq', 1, true);


SELECT pg_catalog.setval('public.audit_id_seq', 54, true);


SELECT pg_catalog.setval('public.browser_sessions_position_seq', 1, true);


SELECT pg_catalog.setval('public.calendar_entries_position_seq', 3, true);


SELECT pg_catalog.setval('public.clinicians_position_seq', 3, true);


SELECT pg_catalog.setval('public.connections_position_seq', 1, true);


SELECT pg_catalog.setval('public.devices_position_seq', 3, true);


SELECT pg_catalog.setval('public.episodes_position_seq', 1, true);


SELECT pg_catalog.setval('public.inbox_id_seq', 18, true);


SELECT pg_catalog.setval('public.listed_occurrences_id_seq', 5, true);


SELECT pg_catalog.setval('public.memories_position_seq', 1, true);


SELECT pg_catalog.setval('public.messages_position_seq', 20, true);


SELECT pg_catalog.setval('public.notifications_position_seq', 1, false);


SELECT pg_catalog.setval('public.patients_position_seq', 3, true);


SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 41, true);


SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 26, true);


SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);


SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, false);


SELECT pg_catalog.setval('public.proposals_position_seq', 4, true);


SELECT pg_catalog.setval('public.questionnaires_position_seq', 1, true);


SELECT pg_catalog.setval('public.sessions_position_seq', 3, true);


SELECT pg_catalog.setval('public.sign_in_links_position_seq', 1, true);


SELECT pg_catalog.setval('public.sign_ins_position_seq', 1, false);


SELECT pg_catalog.setval('public.tokens_position_seq', 10, true);


ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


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


ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (proposal_id, version, actor_id);


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.episodes
    ADD CONSTRAINT episodes_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (patient_id, number);


ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);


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
    ADD CONSTRAINT notifications_about_kind_recipient_id_key UNIQUE NULLS NOT DISTINCT (about, kind, recipient_id);


ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);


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
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.questionnaires
    ADD CONSTRAINT questionnaires_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_pkey PRIMARY KEY (patient_id, actor_id, key);


ALTER TABLE ONLY public.sample_chunks
    ADD CONSTRAINT sample_chunks_pkey PRIMARY KEY (device_id, channel, first);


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


CREATE INDEX alerts_patient_id_idx ON public.alerts USING btree (patient_id);


CREATE INDEX alerts_unresolved ON public.alerts USING btree (patient_id) WHERE ((status)::text <> 'resolved'::text);


CREATE INDEX assignments_clinician_id_idx ON public.assignments USING btree (clinician_id);


CREATE INDEX audit_reads ON public.audit USING btree (actor_id, at) WHERE (action = 'record.read'::text);


CREATE INDEX browser_sessions_token_id_idx ON public.browser_sessions USING btree (token_id);


CREATE INDEX calendar_entries_patient_id_idx ON public.calendar_entries USING btree (patient_id);


CREATE INDEX checkpoint_blobs_thread_id_idx ON public.checkpoint_blobs USING btree (thread_id);


CREATE INDEX checkpoint_writes_thread_id_idx ON public.checkpoint_writes USING btree (thread_id);


CREATE INDEX checkpoints_thread_id_idx ON public.checkpoints USING btree (thread_id);


CREATE INDEX connections_patient_id_idx ON public.connections USING btree (patient_id);


CREATE INDEX devices_patient_id_idx ON public.devices USING btree (patient_id);


CREATE INDEX episodes_patient_id_end_idx ON public.episodes USING btree (patient_id, "end");


CREATE INDEX episodes_patient_id_idx ON public.episodes USING btree (patient_id);


CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));


CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);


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


CREATE INDEX sample_chunks_device_id_first_idx ON public.sample_chunks USING btree (device_id, first);


CREATE INDEX scores_patient_id_start_idx ON public.scores USING btree (patient_id, start);


CREATE UNIQUE INDEX sessions_one_open ON public.sessions USING btree (patient_id) WHERE (closed_at IS NULL);


CREATE INDEX sessions_patient_id_idx ON public.sessions USING btree (patient_id);


CREATE INDEX sign_in_links_token_id_idx ON public.sign_in_links USING btree (token_id);


CREATE INDEX sign_ins_patient_id_idx ON public.sign_ins USING btree (patient_id);


CREATE INDEX tokens_patient_id_idx ON public.tokens USING btree (patient_id);


CREATE INDEX tokens_subject_id_idx ON public.tokens USING btree (subject_id);


CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();


CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();


CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();


CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();


CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();


CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();


CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();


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


ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_proposal_id_fkey FOREIGN KEY (proposal_id) REFERENCES public.proposals(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.episodes
    ADD CONSTRAINT episodes_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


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


ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;


ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_connection_id_fkey FOREIGN KEY (connection_id) REFERENCES public.connections(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.questionnaires
    ADD CONSTRAINT questionnaires_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sample_chunks
    ADD CONSTRAINT sample_chunks_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;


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
