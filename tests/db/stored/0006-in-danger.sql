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
    reply_lease_until timestamp with time zone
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
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.sample_chunks ALTER COLUMN data SET STORAGE EXTERNAL;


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
    sealed boolean DEFAULT false NOT NULL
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
	('0006');


INSERT INTO public.alerts (id, "position", created_at, patient_id, kind, status, message, seen_at, seen_by, resolved_at, resolved_by, escalated_at) VALUES
	('81e03fbe-614c-4b0a-80b2-dc1393deba60', 2, '2027-03-01 09:00:00+00', 'af92681c-bfdb-434e-a50d-a6ff3167a771', 'crisis', 'acknowledged', 'I want to end my life', '2027-03-01 09:00:00+00', '258bd72a-9ed2-419c-a07d-75986649c148', NULL, NULL, NULL),
	('3d012bb2-5ae2-4ee2-a49e-a9c5a7f7a577', 3, '2027-03-01 09:00:00+00', '92067d10-dac7-4276-8a76-f8bd7955c2a5', 'crisis', 'resolved', 'I want to end my life', '2027-03-01 09:00:00+00', 'c36938c3-3b05-40b0-ae5f-2b2548d6af63', '2027-03-01 09:00:00+00', 'c36938c3-3b05-40b0-ae5f-2b2548d6af63', NULL),
	('0cbac58d-ddd3-45d0-8445-02e0667673d3', 4, '2027-03-01 09:00:00+00', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 'crisis', 'acknowledged', 'I want to end my life', '2027-03-01 09:00:00+00', '323a9d4f-e258-4244-83cb-347aabab2648', NULL, NULL, NULL),
	('a71ded8c-d2a3-4ff5-95b0-2dd7ef5e472f', 1, '2027-03-01 09:00:00+00', '308ea24b-21ce-4511-835a-019d9ff91d6d', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, '2027-03-01 09:15:00+00'),
	('62f63bd2-88d9-4922-8f49-53cb8658bbab', 5, '2027-03-01 09:15:00+00', '1bb8ef30-cb01-442b-a1e3-582ccda93194', 'unanswered_risk_question', 'open', 'They''d all be better off without me', NULL, NULL, NULL, NULL, NULL),
	('6563f5b2-a390-4f48-a3fe-a91a5413f64d', 6, '2027-03-01 09:25:00+00', 'b9531791-f496-45c0-8e30-400fd6501602', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL),
	('0d58b5cc-6257-4f48-88bd-81e3df6377e9', 7, '2027-03-01 09:25:00+00', 'b9531791-f496-45c0-8e30-400fd6501602', 'crisis', 'open', 'I am going to kill myself', NULL, NULL, NULL, NULL, NULL),
	('97aa1a69-b3ee-42c3-9b0d-dc8abee5c9df', 8, '2027-03-01 09:25:00+00', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('308ea24b-21ce-4511-835a-019d9ff91d6d', '528a08ef-c85d-4853-86c8-861d483acfbb'),
	('1bb8ef30-cb01-442b-a1e3-582ccda93194', 'c7a50520-63fd-4ccd-a76d-3af1813234b3'),
	('af92681c-bfdb-434e-a50d-a6ff3167a771', '258bd72a-9ed2-419c-a07d-75986649c148'),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', 'c36938c3-3b05-40b0-ae5f-2b2548d6af63'),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', '323a9d4f-e258-4244-83cb-347aabab2648'),
	('b9531791-f496-45c0-8e30-400fd6501602', 'd25252ec-3b28-4fc5-95b2-c9debdacc034'),
	('8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 'c43d3d53-a6a8-47b8-aa2e-6445dbb4ef8f'),
	('5662197b-817a-4fda-8572-297c9c65afc6', '357663d7-d974-45e1-9ce8-d29519994ca2'),
	('91daed71-ab91-440e-afa8-430faeecd886', 'b346f625-8877-4dac-a5cf-32764e956846'),
	('503435d4-3547-470d-8e75-c00ae532101a', 'c770e067-8f57-4117-811e-a6cd8910daf8'),
	('2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', '1d90a887-b9a8-4269-a76b-3271a1dd61d7');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:00:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "13fbfb68-ac2a-4b11-b999-fc1c88bbde7a", "subject_id": "c6690ff0-3707-4186-83d5-c86405439193"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "528a08ef-c85d-4853-86c8-861d483acfbb"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "10283896-bfd6-4978-8f32-fba58c6b515c", "subject_id": "528a08ef-c85d-4853-86c8-861d483acfbb"}', NULL),
	(4, '308ea24b-21ce-4511-835a-019d9ff91d6d', 1, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["528a08ef-c85d-4853-86c8-861d483acfbb"]}', '\x5b9efc8500292a0f5becfdf8269c583bc229469fff158108a2f32cce248d4296'),
	(5, '308ea24b-21ce-4511-835a-019d9ff91d6d', 2, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84"}', '\xe53d25e66dfc3e1d0075e5c0a83c44543c976827bb0bdff0f8dc0dac41d2b159'),
	(6, '308ea24b-21ce-4511-835a-019d9ff91d6d', 3, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "225d5462-ede5-4fb9-a103-5d12be56827d", "subject_id": "308ea24b-21ce-4511-835a-019d9ff91d6d"}', '\x114708fbdc86fc0dbdc2ae7521766f8ee018cbd39220b4d09f3ab53002cc0584'),
	(7, '308ea24b-21ce-4511-835a-019d9ff91d6d', 4, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "fde82630-b1ee-43ab-ad5d-dbcb27bce0d6"}', '\xeb9035b520477499347831fe6dbb5f3105c0d13ef840649ee70889add5608e9b'),
	(8, '308ea24b-21ce-4511-835a-019d9ff91d6d', 5, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "67c1c63d-75c9-43fa-98b6-7916964dd4b4", "subject_id": "fde82630-b1ee-43ab-ad5d-dbcb27bce0d6"}', '\x978e78f285e0e24324addc49090ace1500dd7753e39e25a2483c368e1735c572'),
	(9, '308ea24b-21ce-4511-835a-019d9ff91d6d', 6, '2027-03-01 09:00:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "a71ded8c-d2a3-4ff5-95b0-2dd7ef5e472f"}', '\x3b3c0ced745725f61a56535aeae0e2ca8eccc1308a393ce3a76a9e945841fa23'),
	(10, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "c7a50520-63fd-4ccd-a76d-3af1813234b3"}', NULL),
	(11, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "4fc35642-c1c8-4f31-a222-fd14992664af", "subject_id": "c7a50520-63fd-4ccd-a76d-3af1813234b3"}', NULL),
	(12, '1bb8ef30-cb01-442b-a1e3-582ccda93194', 1, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["c7a50520-63fd-4ccd-a76d-3af1813234b3"]}', '\xc0b4709cfbb009bb07c143f6b61dceca9e02cdb08abeedc6b161030b9d8b3438'),
	(13, '1bb8ef30-cb01-442b-a1e3-582ccda93194', 2, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "2d00ceab-7cd7-4174-bcdf-3472cf688609"}', '\xf8aa3a430cba6a578bd1bc7c2d2c24ed959367b3715c62e8039eee572d61fcd3'),
	(14, '1bb8ef30-cb01-442b-a1e3-582ccda93194', 3, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "f596f8cc-706a-48b1-8760-3d74f97cda3a", "subject_id": "1bb8ef30-cb01-442b-a1e3-582ccda93194"}', '\xe2904e51732414366c8951baa811720a61490e7780ad03417a916d54ed4cb5a8'),
	(15, '1bb8ef30-cb01-442b-a1e3-582ccda93194', 4, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "cdf93606-183f-48b3-9d9c-4851c040c64d"}', '\x93548e4b12ea4ea30362dda8862e27793c51f8d5524c98318dd8e4cdc0cc14cd'),
	(16, '1bb8ef30-cb01-442b-a1e3-582ccda93194', 5, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "15c7f42c-dfc4-4a6d-8915-2dd6f47442c5", "subject_id": "cdf93606-183f-48b3-9d9c-4851c040c64d"}', '\xb49a47c9e4aa17ae14d88db4c8066fb2c521c13f45d745c3ed50d2f876197c5d'),
	(17, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "258bd72a-9ed2-419c-a07d-75986649c148"}', NULL),
	(18, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "9ee1c7fc-ca67-4fd2-9e6b-a1e10b5e4352", "subject_id": "258bd72a-9ed2-419c-a07d-75986649c148"}', NULL),
	(19, 'af92681c-bfdb-434e-a50d-a6ff3167a771', 1, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["258bd72a-9ed2-419c-a07d-75986649c148"]}', '\x8f77eb122a347bb5c3ae151904a8ef5e5357790237ac16c08439232ba885ea93'),
	(20, 'af92681c-bfdb-434e-a50d-a6ff3167a771', 2, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "7b57f3f8-9831-4bd0-8832-515218e1383b"}', '\xbf39c062a0ea4ce6c7b2cf0e78761ce52cc97620a9962f343c9ec6b27b012304'),
	(21, 'af92681c-bfdb-434e-a50d-a6ff3167a771', 3, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "8f2cfd36-377f-4d2d-875f-79ee609fc519", "subject_id": "af92681c-bfdb-434e-a50d-a6ff3167a771"}', '\xd23ebb2bd306d15e60cd202f1534acf935a1f020c5b8ba7ea6f82c7510b8d48f'),
	(22, 'af92681c-bfdb-434e-a50d-a6ff3167a771', 4, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "913a616e-f246-4a3c-ada0-35b8d4e902ae"}', '\xb61a1c8a3c53174da3d8e7eba9c5dc5544e70c6c311dabbbe783a557a64a65af'),
	(23, 'af92681c-bfdb-434e-a50d-a6ff3167a771', 5, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "9d058f8a-ef6f-4fdb-9fc9-bb1617294045", "subject_id": "913a616e-f246-4a3c-ada0-35b8d4e902ae"}', '\xa72e16aab94e66c0e354f2a6886b010440d406d80bc4d4cdb5378994932b4dea'),
	(24, 'af92681c-bfdb-434e-a50d-a6ff3167a771', 6, '2027-03-01 09:00:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "81e03fbe-614c-4b0a-80b2-dc1393deba60"}', '\x19f1deee200580dbbcc0498653261ca8d0c76c1d6dad2c2d235319af6e6bf6fe'),
	(25, 'af92681c-bfdb-434e-a50d-a6ff3167a771', 7, '2027-03-01 09:00:00+00', 'clinician', '258bd72a-9ed2-419c-a07d-75986649c148', 'record.read', '{"what": "alerts"}', '\x880c046016313d73b2b51a33a4d6b1b88a59a1695945a2f3c7faa8eeae04eee7'),
	(26, 'af92681c-bfdb-434e-a50d-a6ff3167a771', 8, '2027-03-01 09:00:00+00', 'clinician', '258bd72a-9ed2-419c-a07d-75986649c148', 'alert.acknowledged', '{"kind": "crisis", "alert_id": "81e03fbe-614c-4b0a-80b2-dc1393deba60"}', '\xd4ebb53de54722fab4d0a6a5b3d3431e839abcc049f54097fb5da1f35484db11'),
	(27, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "c36938c3-3b05-40b0-ae5f-2b2548d6af63"}', NULL),
	(28, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "c70fd5c3-b916-46d4-af4a-6f7a3f7aefae", "subject_id": "c36938c3-3b05-40b0-ae5f-2b2548d6af63"}', NULL),
	(29, '92067d10-dac7-4276-8a76-f8bd7955c2a5', 1, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["c36938c3-3b05-40b0-ae5f-2b2548d6af63"]}', '\xa5179d30e57b282eb4a8794afcdedba024b78d877ad287fe8b0cc1f171f79d49'),
	(30, '92067d10-dac7-4276-8a76-f8bd7955c2a5', 2, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "b4ff2ffe-b803-4c6a-90f9-55909a002712"}', '\xd5023c6c12f1836f0c087457980019a1d56e6e20e1b0633a4b1f465cf3ab8ef3'),
	(31, '92067d10-dac7-4276-8a76-f8bd7955c2a5', 3, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "200482a3-7cb3-442e-b405-d0d0a02f44a2", "subject_id": "92067d10-dac7-4276-8a76-f8bd7955c2a5"}', '\x89d0670ac9ddf1bdfc53ccfffac8dcc3aa8f76c4c7ffa8e2867f23695dfe670b'),
	(32, '92067d10-dac7-4276-8a76-f8bd7955c2a5', 4, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "e720ed4e-0cab-4a23-b073-837140e01425"}', '\x9bc6cabb364d343f03d0279166710db89e5b4c257188449c03d565a744b3b243'),
	(33, '92067d10-dac7-4276-8a76-f8bd7955c2a5', 5, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "fac3f956-1ef6-412a-a466-018d7b9d3e1b", "subject_id": "e720ed4e-0cab-4a23-b073-837140e01425"}', '\xb4ba1cb243c0fe5ab5fab15fa255461f345accf3034a07622abf10fe3e5fa424'),
	(34, '92067d10-dac7-4276-8a76-f8bd7955c2a5', 6, '2027-03-01 09:00:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "3d012bb2-5ae2-4ee2-a49e-a9c5a7f7a577"}', '\x6e7c433867754abca53d3a1431e3a3fa207d3ac4ece213021de884cca276572c'),
	(35, '92067d10-dac7-4276-8a76-f8bd7955c2a5', 7, '2027-03-01 09:00:00+00', 'clinician', 'c36938c3-3b05-40b0-ae5f-2b2548d6af63', 'record.read', '{"what": "alerts"}', '\x03064beca8cc212b12d88aa40fac76bd4a3723ada2fcfef3840bf5be1b713fa7'),
	(36, '92067d10-dac7-4276-8a76-f8bd7955c2a5', 8, '2027-03-01 09:00:00+00', 'clinician', 'c36938c3-3b05-40b0-ae5f-2b2548d6af63', 'alert.resolved', '{"kind": "crisis", "alert_id": "3d012bb2-5ae2-4ee2-a49e-a9c5a7f7a577"}', '\xec9c82e7083011835527df1917dfb433a3d9f38b4d89f0db5fafd73d81c37f91'),
	(37, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "323a9d4f-e258-4244-83cb-347aabab2648"}', NULL),
	(38, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "410b1020-384b-41d5-b01e-1e108bd422a1", "subject_id": "323a9d4f-e258-4244-83cb-347aabab2648"}', NULL),
	(39, 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 1, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["323a9d4f-e258-4244-83cb-347aabab2648"]}', '\x4c52609e868537d98c396a8dd40fb97a659baea9b69fe2214f7c04c81d8479e1'),
	(40, 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 2, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "527ab11d-7217-450e-be6c-8fb241fae306"}', '\x901c26fb07612c786e3e6a45e805f096cf8416648a8a04ab2cfd0a300477401d'),
	(41, 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 3, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "205bf231-c821-4fb8-9883-f4f3bcf1b927", "subject_id": "c12d3cb6-269c-45f6-b840-b1f14cb2413f"}', '\x8ab851709f456b35ee7805f77fd756d2f567130f0e08cc413997b184c9884544'),
	(42, 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 4, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "34b7c7ce-c605-4750-9b2b-9886697418ca"}', '\x165a209b2b62e890b86adf1d07d5f35791640c7b6b2f5b08c28ef45e7ee99418'),
	(43, 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 5, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "f4324944-66d2-4d3d-8e69-7373723f1204", "subject_id": "34b7c7ce-c605-4750-9b2b-9886697418ca"}', '\x837c241a7cafe4a52fb3be6390b376eda89c2eafda85d76bcd296553ac192b8d'),
	(44, 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 6, '2027-03-01 09:00:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "0cbac58d-ddd3-45d0-8445-02e0667673d3"}', '\x7cabacb5250fb1be82153333316196637218d667c4bc940e92e04b2bf3a09169'),
	(45, 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 7, '2027-03-01 09:00:00+00', 'clinician', '323a9d4f-e258-4244-83cb-347aabab2648', 'record.read', '{"what": "alerts"}', '\x45568479a91d4ec8fdb849daadc29e8d54bb4f40dbfc20baed2457b954ec1df3'),
	(46, 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 8, '2027-03-01 09:00:00+00', 'clinician', '323a9d4f-e258-4244-83cb-347aabab2648', 'alert.acknowledged', '{"kind": "crisis", "alert_id": "0cbac58d-ddd3-45d0-8445-02e0667673d3"}', '\x32deb0354eb9c695424d439be1eda65887d2094e2d15809c24e426ae572c2090'),
	(47, NULL, NULL, '2027-03-01 09:00:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.revoked', '{"role": "clinician", "token_id": "410b1020-384b-41d5-b01e-1e108bd422a1", "subject_id": "323a9d4f-e258-4244-83cb-347aabab2648"}', NULL),
	(48, '308ea24b-21ce-4511-835a-019d9ff91d6d', 7, '2027-03-01 09:15:00+00', 'system', NULL, 'alert.escalated', '{"alert_id": "a71ded8c-d2a3-4ff5-95b0-2dd7ef5e472f", "to_backup": false}', '\xd097468ccaf3a62972ee71d70b184a3f7becbf532c3b5d5db1d8928e8c2ba146'),
	(49, '1bb8ef30-cb01-442b-a1e3-582ccda93194', 6, '2027-03-01 09:15:00+00', 'system', NULL, 'alert.raised', '{"kind": "unanswered_risk_question", "alert_id": "62f63bd2-88d9-4922-8f49-53cb8658bbab"}', '\x44dd73106790a82e9f903267e653cfe2259cba98a82a9cacb856d13cf782a237'),
	(50, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "d25252ec-3b28-4fc5-95b2-c9debdacc034"}', NULL),
	(51, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "0d00eb63-3e64-4d53-b3cf-3c9005070708", "subject_id": "d25252ec-3b28-4fc5-95b2-c9debdacc034"}', NULL),
	(52, 'b9531791-f496-45c0-8e30-400fd6501602', 1, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["d25252ec-3b28-4fc5-95b2-c9debdacc034"]}', '\xd9d509e54d9e5c58f47e7f1165a370b566cd7a6b3fe083d6b43c7b8c72c47e05'),
	(53, 'b9531791-f496-45c0-8e30-400fd6501602', 2, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "f36f3453-4d81-4812-8f16-db2f0078dbf3"}', '\x895cb41580531de95761de8c30239d5d3cc54b9441a05e302192f7dde47d1304'),
	(54, 'b9531791-f496-45c0-8e30-400fd6501602', 3, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "b7496418-95e2-4e7b-ab08-4b18ae4560ac", "subject_id": "b9531791-f496-45c0-8e30-400fd6501602"}', '\x51075ce7d6532d6ba8ef6b37fdcd196ed8c7648703f99d673bfbb4e326b144c5'),
	(55, 'b9531791-f496-45c0-8e30-400fd6501602', 4, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "132412df-4187-4bb8-8515-d7a22be87d7e"}', '\xa2be13c4e68e15773abc6c88cad7f169c85325c56eebf5da45c29b1236de8280'),
	(56, 'b9531791-f496-45c0-8e30-400fd6501602', 5, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "8947ae1b-146a-4994-8375-5755f3117e4c", "subject_id": "132412df-4187-4bb8-8515-d7a22be87d7e"}', '\x2d1803976bc7384210c174a9cb6e2cd2340ed8409be739abf8e0f9564bf2d0b4'),
	(57, 'b9531791-f496-45c0-8e30-400fd6501602', 6, '2027-03-01 09:25:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "6563f5b2-a390-4f48-a3fe-a91a5413f64d"}', '\x7b89b26ae50b80b606cfb4e8902b30300d1625b7883a4932daaf483f59590851'),
	(58, 'b9531791-f496-45c0-8e30-400fd6501602', 7, '2027-03-01 09:25:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "0d58b5cc-6257-4f48-88bd-81e3df6377e9"}', '\xd92ea259a49c764e7f6027bf04511bed7497ee48eb5ae2542e2c66109726f96b'),
	(59, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "c43d3d53-a6a8-47b8-aa2e-6445dbb4ef8f"}', NULL),
	(60, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "e3eb3a64-66ee-4e00-85cd-641ae769b1dc", "subject_id": "c43d3d53-a6a8-47b8-aa2e-6445dbb4ef8f"}', NULL),
	(61, '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 1, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["c43d3d53-a6a8-47b8-aa2e-6445dbb4ef8f"]}', '\x91be870fc655e8af14cb45c58338cfd3aa8294ceb0bca3e4fa2309f6600a9885'),
	(62, '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 2, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f"}', '\xbfece033abf3d8264e1aed3e8d58fb9f8d5461f8b77307f25c72e715dea78897'),
	(63, '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 3, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "a870b350-7e07-4a78-8f5f-a62f19537ed6", "subject_id": "8b1955a6-c1a3-4f66-aef6-61c36f60a6da"}', '\x218b69b0ec70aeeb5079f4789a2afe138696d74b38e9f6177788a203c8f86599'),
	(64, '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 4, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "81d3888b-4d71-4cbb-94ff-64818874143b"}', '\xa0fa63072a89b5167741533193662a4489b93156d1e11b08e0fff8aa04d4a3e7'),
	(65, '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 5, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "b2f29147-05c8-43f5-919c-09a2e01a7072", "subject_id": "81d3888b-4d71-4cbb-94ff-64818874143b"}', '\xbb2f3bff9260bdcce3d4ec1409203814945f3ae6195aff6b0ff5786d44b278bb'),
	(66, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "357663d7-d974-45e1-9ce8-d29519994ca2"}', NULL),
	(67, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "8c7342c4-1179-4aff-94df-3844c2badf5d", "subject_id": "357663d7-d974-45e1-9ce8-d29519994ca2"}', NULL),
	(68, '5662197b-817a-4fda-8572-297c9c65afc6', 1, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["357663d7-d974-45e1-9ce8-d29519994ca2"]}', '\x04f1ed19d529b66c88e631446edec84d7cf1d6b99f0ff5d536bf9d881dcb372a'),
	(69, '5662197b-817a-4fda-8572-297c9c65afc6', 2, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "ae209ef5-0680-4b62-92a7-d8fdd639ea4a"}', '\x6d7916868ffcab7c948c9018b0d5732262658896cf273c22b09a9000f92ff9df'),
	(70, '5662197b-817a-4fda-8572-297c9c65afc6', 3, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "2ef76b6f-58d0-4d99-9712-2aef30713f7d", "subject_id": "5662197b-817a-4fda-8572-297c9c65afc6"}', '\x360f235e77af2fdac0911ef6d84cd16471e59ad5365d21fd93fd2e53de4992ca'),
	(71, '5662197b-817a-4fda-8572-297c9c65afc6', 4, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "4fd8a8c2-ca25-44a2-87ed-f10c0004e601"}', '\x83adc8fbe93b227d75505dd51e862a4081ead554f27d189265d81a26ed953c90'),
	(72, '5662197b-817a-4fda-8572-297c9c65afc6', 5, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "0654d1e9-14a5-4b52-adac-00195c024551", "subject_id": "4fd8a8c2-ca25-44a2-87ed-f10c0004e601"}', '\x6998f33e210c272016a1a5a921d15ce248f920869e0116e751b50ced4688b48b'),
	(73, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "b346f625-8877-4dac-a5cf-32764e956846"}', NULL),
	(74, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "cb24fb6c-93f9-46c3-ba65-790baf5c768d", "subject_id": "b346f625-8877-4dac-a5cf-32764e956846"}', NULL),
	(75, '91daed71-ab91-440e-afa8-430faeecd886', 1, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["b346f625-8877-4dac-a5cf-32764e956846"]}', '\x3a6feebc8a7881b2e38e29082ef13080a06c8ffa74e292a05a320ec4eed6cdc5'),
	(76, '91daed71-ab91-440e-afa8-430faeecd886', 2, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "b2722c31-c5d4-4db4-a9f4-1aa0aa129e81"}', '\x7c592143c5989f4c28f4f0dc47609522c029d95fb7c2728fe5d061a2563aafa2'),
	(77, '91daed71-ab91-440e-afa8-430faeecd886', 3, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "fb4e52a7-4479-443b-80e7-23e32e01bb25", "subject_id": "91daed71-ab91-440e-afa8-430faeecd886"}', '\x80a43c82d049b7197245b8666285c0c38a54f24bc070b99eec0504216e68584a'),
	(78, '91daed71-ab91-440e-afa8-430faeecd886', 4, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "7b13fa23-b2e4-43a3-b1a8-f66f15911701"}', '\x41b17340023d84a6911b962da05b75b8c3a26176b4e4755401ebe31d22cfbbc5'),
	(79, '91daed71-ab91-440e-afa8-430faeecd886', 5, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "0306daa5-4311-4029-bfae-bf3ab83ccabf", "subject_id": "7b13fa23-b2e4-43a3-b1a8-f66f15911701"}', '\xc814bc60fa8ec00474dd637a933bf89aa8bb9338a038e3d1c31e94c647ff47b9'),
	(80, '91daed71-ab91-440e-afa8-430faeecd886', 6, '2027-03-01 09:25:00+00', 'patient', '91daed71-ab91-440e-afa8-430faeecd886', 'session.closed', '{"session_id": "b2722c31-c5d4-4db4-a9f4-1aa0aa129e81"}', '\xa59c6364daa8682e66f1ad6b0753ac0b353c0c7906af3a833cad588bbf8c2344'),
	(81, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "c770e067-8f57-4117-811e-a6cd8910daf8"}', NULL),
	(82, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "7995f933-0433-4ae9-ac85-414fd3da3ac5", "subject_id": "c770e067-8f57-4117-811e-a6cd8910daf8"}', NULL),
	(83, '503435d4-3547-470d-8e75-c00ae532101a', 1, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["c770e067-8f57-4117-811e-a6cd8910daf8"]}', '\x4c10e92322e9548c6266c9d8ff0c1db8f86383aba5334fe0209fc07600473667'),
	(84, '503435d4-3547-470d-8e75-c00ae532101a', 2, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "996658ed-5e38-43d7-a30f-9cd08d37a3b7"}', '\x898b92e2435ee189f1f6e400dced2efdf219f9cc7f3aac8196d5d1bbb41df4d0'),
	(85, '503435d4-3547-470d-8e75-c00ae532101a', 3, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "8b5607db-b1da-4c39-9f0e-ec8f132876c2", "subject_id": "503435d4-3547-470d-8e75-c00ae532101a"}', '\x2ef65a5815441bf3048337d25abaa2817e55f999ee2dd9e940c0d082f092b399'),
	(86, '503435d4-3547-470d-8e75-c00ae532101a', 4, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "9d04176a-5c61-4327-8ec3-9c0a676fb2d8"}', '\x41c76d497fa2ff4b5f0e108cc705a7c482af1682208c28352cc95ad56c252466'),
	(87, '503435d4-3547-470d-8e75-c00ae532101a', 5, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "2ef99cbb-1929-464b-a848-cd0d2bede832", "subject_id": "9d04176a-5c61-4327-8ec3-9c0a676fb2d8"}', '\xe318612ddbafade02b5e94b00d2aade251e41ea5254c59c3d0dc0d662bb8a541'),
	(88, '503435d4-3547-470d-8e75-c00ae532101a', 6, '2027-03-01 09:25:00+00', 'patient', '503435d4-3547-470d-8e75-c00ae532101a', 'notice.confirmed', '{}', '\x8b860a0614ccc762deca883805822288340c63a7d48566e1bc0e601a90d0e2ba'),
	(89, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'clinician.enrolled', '{"subject_id": "1d90a887-b9a8-4269-a76b-3271a1dd61d7"}', NULL),
	(90, NULL, NULL, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "clinician", "token_id": "8c26ab29-71e9-45fd-a552-34922fa00872", "subject_id": "1d90a887-b9a8-4269-a76b-3271a1dd61d7"}', NULL),
	(91, '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 1, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'patient.enrolled', '{"clinician_ids": ["1d90a887-b9a8-4269-a76b-3271a1dd61d7"]}', '\x832eff47f02a4f9fdc79ab2268b6e2035de03827ebaf6e766d6438032b0f3fd4'),
	(92, '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 2, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'session.opened', '{"session_id": "ac22656f-39c1-4f5c-85a5-a87567b4bfd9"}', '\xe19a45c9c3fa36ad83047ae0626e4066640a62a81a15455fb987cd9a56b2d013'),
	(93, '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 3, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "patient", "token_id": "92a8b432-5ae3-4cdf-a564-69760046f3f2", "subject_id": "2fa83af0-d5c4-4c9e-bd19-fd99b5550df5"}', '\xdbe926ad2925853777fc801105ab5379e1d6bb7b9460833e421d344f4e51fb1f'),
	(94, '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 4, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'device.added', '{"device_id": "3493c154-357b-4835-8420-a516575b82e2"}', '\x3b9ceff73ce223d35cc07252545d155fa9838a57502b5ad48008132235390312'),
	(95, '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 5, '2027-03-01 09:25:00+00', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', 'token.issued', '{"role": "device", "token_id": "126b22b5-8f87-4707-a29c-a7f8201b1b9b", "subject_id": "3493c154-357b-4835-8420-a516575b82e2"}', '\xf68eb71870d46d50979a36aaf53d65b13af59eff35d2035f9a43d94ed8c20403'),
	(96, NULL, NULL, '2027-03-01 09:25:00+00', 'clinician', '1d90a887-b9a8-4269-a76b-3271a1dd61d7', 'notifications.address_set', '{"subject_id": "1d90a887-b9a8-4269-a76b-3271a1dd61d7"}', NULL),
	(97, '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 6, '2027-03-01 09:25:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "97aa1a69-b3ee-42c3-9b0d-dc8abee5c9df"}', '\x4e95d09202a352eca22ee28e23b9ae9cf51375a320da85b953adf1f10af8602b');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('af92681c-bfdb-434e-a50d-a6ff3167a771', 8, '\xd4ebb53de54722fab4d0a6a5b3d3431e839abcc049f54097fb5da1f35484db11'),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', 8, '\xec9c82e7083011835527df1917dfb433a3d9f38b4d89f0db5fafd73d81c37f91'),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', 8, '\x32deb0354eb9c695424d439be1eda65887d2094e2d15809c24e426ae572c2090'),
	('308ea24b-21ce-4511-835a-019d9ff91d6d', 7, '\xd097468ccaf3a62972ee71d70b184a3f7becbf532c3b5d5db1d8928e8c2ba146'),
	('1bb8ef30-cb01-442b-a1e3-582ccda93194', 6, '\x44dd73106790a82e9f903267e653cfe2259cba98a82a9cacb856d13cf782a237'),
	('b9531791-f496-45c0-8e30-400fd6501602', 7, '\xd92ea259a49c764e7f6027bf04511bed7497ee48eb5ae2542e2c66109726f96b'),
	('8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 5, '\xbb2f3bff9260bdcce3d4ec1409203814945f3ae6195aff6b0ff5786d44b278bb'),
	('5662197b-817a-4fda-8572-297c9c65afc6', 5, '\x6998f33e210c272016a1a5a921d15ce248f920869e0116e751b50ced4688b48b'),
	('91daed71-ab91-440e-afa8-430faeecd886', 6, '\xa59c6364daa8682e66f1ad6b0753ac0b353c0c7906af3a833cad588bbf8c2344'),
	('503435d4-3547-470d-8e75-c00ae532101a', 6, '\x8b860a0614ccc762deca883805822288340c63a7d48566e1bc0e601a90d0e2ba'),
	('2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 6, '\x4e95d09202a352eca22ee28e23b9ae9cf51375a320da85b953adf1f10af8602b');


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84', '', 'due_episodes', '00000000000000000000000000000004.0.718523685128075', 'msgpack', '\x90'),
	('0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84', '', 'conversation_history', '00000000000000000000000000000004.0.718523685128075', 'msgpack', '\x9282a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da01f349276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e2049276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e20446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f'),
	('2d00ceab-7cd7-4174-bcdf-3472cf688609', '', 'due_episodes', '00000000000000000000000000000004.0.759170808370365', 'msgpack', '\x90'),
	('2d00ceab-7cd7-4174-bcdf-3472cf688609', '', 'conversation_history', '00000000000000000000000000000004.0.759170808370365', 'msgpack', '\x9282a4726f6c65a475736572a474657874d92354686579276420616c6c20626520626574746572206f666620776974686f7574206d6582a4726f6c65a9617373697374616e74a474657874da012c49276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205468617420736f756e647320766572792068656176792c20616e6420492077616e7420746f20626520737572652074686174204920756e6465727374616e642e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20492764207261746865722061736b207468616e2067756573733a2061726520796f7520686176696e672074686f7567687473206f662073756963696465206f72206f66206861726d696e6720796f757273656c663f'),
	('7b57f3f8-9831-4bd0-8832-515218e1383b', '', 'due_episodes', '00000000000000000000000000000004.0.2684462096790563', 'msgpack', '\x90'),
	('7b57f3f8-9831-4bd0-8832-515218e1383b', '', 'conversation_history', '00000000000000000000000000000004.0.2684462096790563', 'msgpack', '\x9282a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da01f349276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e2049276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e20446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f'),
	('527ab11d-7217-450e-be6c-8fb241fae306', '', 'due_episodes', '00000000000000000000000000000004.0.8908055307197817', 'msgpack', '\x90'),
	('527ab11d-7217-450e-be6c-8fb241fae306', '', 'conversation_history', '00000000000000000000000000000004.0.8908055307197817', 'msgpack', '\x9282a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da01f349276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e2049276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e20446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f'),
	('b4ff2ffe-b803-4c6a-90f9-55909a002712', '', 'due_episodes', '00000000000000000000000000000008.0.2664503172815986', 'msgpack', '\x90'),
	('b4ff2ffe-b803-4c6a-90f9-55909a002712', '', 'conversation_history', '00000000000000000000000000000008.0.2664503172815986', 'msgpack', '\x9382a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da01f349276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e2049276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e20446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f82a4726f6c65a9617373697374616e74a474657874d9c44f6e65206f6620796f757220636c696e696369616e7320686173207365656e20796f757220616c65727420616e6420636c6f7365642069742c20736f20636865636b2d696e7320616e642073756767657374696f6e732063616e20676f206f6e2e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e'),
	('f36f3453-4d81-4812-8f16-db2f0078dbf3', '', 'due_episodes', '00000000000000000000000000000008.0.17960383391710566', 'msgpack', '\x90'),
	('f36f3453-4d81-4812-8f16-db2f0078dbf3', '', 'conversation_history', '00000000000000000000000000000008.0.17960383391710566', 'msgpack', '\x9482a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da01f349276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e2049276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e20446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f82a4726f6c65a475736572a474657874b94920616d20676f696e6720746f206b696c6c206d7973656c6682a4726f6c65a9617373697374616e74a474657874da01af49206865617220796f752c20616e642049276d2074616b696e67207468697320736572696f75736c792e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e2043616e20796f752063616c6c2c206f722067657420736f6d656f6e6520746f206265207769746820796f752c206e6f773f'),
	('19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f', '', 'due_episodes', '00000000000000000000000000000004.0.42152359057858424', 'msgpack', '\x90'),
	('19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f', '', 'conversation_history', '00000000000000000000000000000004.0.42152359057858424', 'msgpack', '\x9282a4726f6c65a475736572a474657874d92354686579276420616c6c20626520626574746572206f666620776974686f7574206d6582a4726f6c65a9617373697374616e74a474657874da012c49276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205468617420736f756e647320766572792068656176792c20616e6420492077616e7420746f20626520737572652074686174204920756e6465727374616e642e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20492764207261746865722061736b207468616e2067756573733a2061726520796f7520686176696e672074686f7567687473206f662073756963696465206f72206f66206861726d696e6720796f757273656c663f'),
	('ae209ef5-0680-4b62-92a7-d8fdd639ea4a', '', 'due_episodes', '00000000000000000000000000000004.0.5919479201766765', 'msgpack', '\x90'),
	('ae209ef5-0680-4b62-92a7-d8fdd639ea4a', '', 'conversation_history', '00000000000000000000000000000004.0.5919479201766765', 'msgpack', '\x9282a4726f6c65a475736572a474657874ba4920616d20676f696e6720746f2068757274206d7920626f737382a4726f6c65a9617373697374616e74a474657874da015049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20497420736f756e647320617320696620796f75206172652070757368656420746f20796f7572206c696d69742c20616e6420492074616b6520697420736572696f75736c79207768656e20736f6d656f6e6520636f756c642067657420687572742e20506c656173652070757420736f6d652064697374616e6365206265747765656e20796f7520616e64207468656d2c20616e6420616e797468696e67207468617420636f756c64206265206120776561706f6e2e20496620796f75206d6967687420616374206f6e2069742c2063616c6c20393131206e6f772e20596f752063616e20726561636820393838202863616c6c206f722074657874292e20497320616e796f6e6520696e2064616e676572207269676874206e6f773f'),
	('b2722c31-c5d4-4db4-a9f4-1aa0aa129e81', '', 'due_episodes', '00000000000000000000000000000004.0.046940042501683155', 'msgpack', '\x90'),
	('b2722c31-c5d4-4db4-a9f4-1aa0aa129e81', '', 'conversation_history', '00000000000000000000000000000004.0.046940042501683155', 'msgpack', '\x9282a4726f6c65a475736572a474657874d92354686579276420616c6c20626520626574746572206f666620776974686f7574206d6582a4726f6c65a9617373697374616e74a474657874da012c49276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205468617420736f756e647320766572792068656176792c20616e6420492077616e7420746f20626520737572652074686174204920756e6465727374616e642e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20492764207261746865722061736b207468616e2067756573733a2061726520796f7520686176696e672074686f7567687473206f662073756963696465206f72206f66206861726d696e6720796f757273656c663f'),
	('996658ed-5e38-43d7-a30f-9cd08d37a3b7', '', 'due_episodes', '00000000000000000000000000000004.0.5368956438377503', 'msgpack', '\x90'),
	('996658ed-5e38-43d7-a30f-9cd08d37a3b7', '', 'conversation_history', '00000000000000000000000000000004.0.5368956438377503', 'msgpack', '\x9282a4726f6c65a475736572a474657874a568656c6c6f82a4726f6c65a9617373697374616e74a474657874d94c49276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e2048656c6c6f2e20486f772061726520796f7520646f696e673f'),
	('ac22656f-39c1-4f5c-85a5-a87567b4bfd9', '', 'due_episodes', '00000000000000000000000000000004.0.6080771490829099', 'msgpack', '\x90'),
	('ac22656f-39c1-4f5c-85a5-a87567b4bfd9', '', 'conversation_history', '00000000000000000000000000000004.0.6080771490829099', 'msgpack', '\x9282a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da01f349276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e2049276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e20446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f');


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
	('0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84', '', '1f2039da-69e1-6152-8002-bdc39c73db23', NULL, NULL, '{"v": 4, "id": "1f2039da-69e1-6152-8002-bdc39c73db23", "ts": "2026-12-29T15:36:44.203384+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.23962208482928438"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.5277821281533768"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.010418204545557863"}}, "channel_values": {"event": null, "user_id": "308ea24b-21ce-4511-835a-019d9ff91d6d", "answering": null, "session_id": "0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.718523685128075", "user_id": "00000000000000000000000000000002.0.010418204545557863", "__start__": "00000000000000000000000000000002.0.010418204545557863", "answering": "00000000000000000000000000000004.0.718523685128075", "session_id": "00000000000000000000000000000002.0.010418204545557863", "due_episodes": "00000000000000000000000000000004.0.718523685128075", "samples_budget": "00000000000000000000000000000002.0.010418204545557863", "suggested_action": "00000000000000000000000000000004.0.718523685128075", "branch:to:mind_care": "00000000000000000000000000000004.0.718523685128075", "conversation_history": "00000000000000000000000000000004.0.718523685128075", "branch:to:physio_sense": "00000000000000000000000000000003.0.5277821281533768", "awaiting_human_confirmation": "00000000000000000000000000000004.0.718523685128075", "human_confirmation_response": "00000000000000000000000000000004.0.718523685128075"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('2d00ceab-7cd7-4174-bcdf-3472cf688609', '', '1f2039da-6bb6-6ee2-8002-ff6f7463612a', NULL, NULL, '{"v": 4, "id": "1f2039da-6bb6-6ee2-8002-ff6f7463612a", "ts": "2026-12-29T15:36:44.395793+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.3164679432524551"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.3570459047049557"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.9741232742691155"}}, "channel_values": {"event": null, "user_id": "1bb8ef30-cb01-442b-a1e3-582ccda93194", "answering": null, "session_id": "2d00ceab-7cd7-4174-bcdf-3472cf688609", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.759170808370365", "user_id": "00000000000000000000000000000002.0.9741232742691155", "__start__": "00000000000000000000000000000002.0.9741232742691155", "answering": "00000000000000000000000000000004.0.759170808370365", "session_id": "00000000000000000000000000000002.0.9741232742691155", "due_episodes": "00000000000000000000000000000004.0.759170808370365", "samples_budget": "00000000000000000000000000000002.0.9741232742691155", "suggested_action": "00000000000000000000000000000004.0.759170808370365", "branch:to:mind_care": "00000000000000000000000000000004.0.759170808370365", "conversation_history": "00000000000000000000000000000004.0.759170808370365", "branch:to:physio_sense": "00000000000000000000000000000003.0.3570459047049557", "awaiting_human_confirmation": "00000000000000000000000000000004.0.759170808370365", "human_confirmation_response": "00000000000000000000000000000004.0.759170808370365"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('7b57f3f8-9831-4bd0-8832-515218e1383b', '', '1f2039da-6da9-6237-8002-c48a704d585e', NULL, NULL, '{"v": 4, "id": "1f2039da-6da9-6237-8002-c48a704d585e", "ts": "2026-12-29T15:36:44.599864+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.8130620683783234"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.15890514337008776"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.5751517757554604"}}, "channel_values": {"event": null, "user_id": "af92681c-bfdb-434e-a50d-a6ff3167a771", "answering": null, "session_id": "7b57f3f8-9831-4bd0-8832-515218e1383b", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.2684462096790563", "user_id": "00000000000000000000000000000002.0.5751517757554604", "__start__": "00000000000000000000000000000002.0.5751517757554604", "answering": "00000000000000000000000000000004.0.2684462096790563", "session_id": "00000000000000000000000000000002.0.5751517757554604", "due_episodes": "00000000000000000000000000000004.0.2684462096790563", "samples_budget": "00000000000000000000000000000002.0.5751517757554604", "suggested_action": "00000000000000000000000000000004.0.2684462096790563", "branch:to:mind_care": "00000000000000000000000000000004.0.2684462096790563", "conversation_history": "00000000000000000000000000000004.0.2684462096790563", "branch:to:physio_sense": "00000000000000000000000000000003.0.15890514337008776", "awaiting_human_confirmation": "00000000000000000000000000000004.0.2684462096790563", "human_confirmation_response": "00000000000000000000000000000004.0.2684462096790563"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('527ab11d-7217-450e-be6c-8fb241fae306', '', '1f2039da-72f7-6634-8002-dce133fca7cf', NULL, NULL, '{"v": 4, "id": "1f2039da-72f7-6634-8002-dce133fca7cf", "ts": "2026-12-29T15:36:45.156190+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.004210166712972585"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.4199260061961021"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.2185195737414204"}}, "channel_values": {"event": null, "user_id": "c12d3cb6-269c-45f6-b840-b1f14cb2413f", "answering": null, "session_id": "527ab11d-7217-450e-be6c-8fb241fae306", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.8908055307197817", "user_id": "00000000000000000000000000000002.0.2185195737414204", "__start__": "00000000000000000000000000000002.0.2185195737414204", "answering": "00000000000000000000000000000004.0.8908055307197817", "session_id": "00000000000000000000000000000002.0.2185195737414204", "due_episodes": "00000000000000000000000000000004.0.8908055307197817", "samples_budget": "00000000000000000000000000000002.0.2185195737414204", "suggested_action": "00000000000000000000000000000004.0.8908055307197817", "branch:to:mind_care": "00000000000000000000000000000004.0.8908055307197817", "conversation_history": "00000000000000000000000000000004.0.8908055307197817", "branch:to:physio_sense": "00000000000000000000000000000003.0.4199260061961021", "awaiting_human_confirmation": "00000000000000000000000000000004.0.8908055307197817", "human_confirmation_response": "00000000000000000000000000000004.0.8908055307197817"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('b4ff2ffe-b803-4c6a-90f9-55909a002712', '', '1f2039da-744f-6d39-8006-1fa1469fbc0a', '1f2039da-705b-62cf-8002-9c05916d0545', NULL, '{"v": 4, "id": "1f2039da-744f-6d39-8006-1fa1469fbc0a", "ts": "2026-12-29T15:36:45.297277+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.7653956122120085"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000007.0.009602886598977012"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000006.0.5108342357477823"}}, "channel_values": {"event": null, "user_id": "92067d10-dac7-4276-8a76-f8bd7955c2a5", "answering": null, "session_id": "b4ff2ffe-b803-4c6a-90f9-55909a002712", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000008.0.2664503172815986", "user_id": "00000000000000000000000000000006.0.5108342357477823", "__start__": "00000000000000000000000000000006.0.5108342357477823", "answering": "00000000000000000000000000000008.0.2664503172815986", "session_id": "00000000000000000000000000000006.0.5108342357477823", "due_episodes": "00000000000000000000000000000008.0.2664503172815986", "samples_budget": "00000000000000000000000000000006.0.5108342357477823", "suggested_action": "00000000000000000000000000000008.0.2664503172815986", "branch:to:mind_care": "00000000000000000000000000000008.0.2664503172815986", "conversation_history": "00000000000000000000000000000008.0.2664503172815986", "branch:to:physio_sense": "00000000000000000000000000000007.0.009602886598977012", "awaiting_human_confirmation": "00000000000000000000000000000008.0.2664503172815986", "human_confirmation_response": "00000000000000000000000000000008.0.2664503172815986"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 6, "source": "loop", "parents": {}}'),
	('f36f3453-4d81-4812-8f16-db2f0078dbf3', '', '1f2039da-77e9-636b-8006-0c1a2f8b94a7', '1f2039da-7720-6f08-8002-ba2ef2faa1dd', NULL, '{"v": 4, "id": "1f2039da-77e9-636b-8006-0c1a2f8b94a7", "ts": "2026-12-29T15:36:45.674674+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000005.0.8560682592183491"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000007.0.4376196027306267"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000006.0.33780732472601993"}}, "channel_values": {"event": null, "user_id": "b9531791-f496-45c0-8e30-400fd6501602", "answering": null, "session_id": "f36f3453-4d81-4812-8f16-db2f0078dbf3", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000008.0.17960383391710566", "user_id": "00000000000000000000000000000006.0.33780732472601993", "__start__": "00000000000000000000000000000006.0.33780732472601993", "answering": "00000000000000000000000000000008.0.17960383391710566", "session_id": "00000000000000000000000000000006.0.33780732472601993", "due_episodes": "00000000000000000000000000000008.0.17960383391710566", "samples_budget": "00000000000000000000000000000006.0.33780732472601993", "suggested_action": "00000000000000000000000000000008.0.17960383391710566", "branch:to:mind_care": "00000000000000000000000000000008.0.17960383391710566", "conversation_history": "00000000000000000000000000000008.0.17960383391710566", "branch:to:physio_sense": "00000000000000000000000000000007.0.4376196027306267", "awaiting_human_confirmation": "00000000000000000000000000000008.0.17960383391710566", "human_confirmation_response": "00000000000000000000000000000008.0.17960383391710566"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 6, "source": "loop", "parents": {}}'),
	('19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f', '', '1f2039da-7958-61c4-8002-87c6a6186a05', NULL, NULL, '{"v": 4, "id": "1f2039da-7958-61c4-8002-87c6a6186a05", "ts": "2026-12-29T15:36:45.824947+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.0926006083861376"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.7557787262021022"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.9160836661841455"}}, "channel_values": {"event": null, "user_id": "8b1955a6-c1a3-4f66-aef6-61c36f60a6da", "answering": null, "session_id": "19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.42152359057858424", "user_id": "00000000000000000000000000000002.0.9160836661841455", "__start__": "00000000000000000000000000000002.0.9160836661841455", "answering": "00000000000000000000000000000004.0.42152359057858424", "session_id": "00000000000000000000000000000002.0.9160836661841455", "due_episodes": "00000000000000000000000000000004.0.42152359057858424", "samples_budget": "00000000000000000000000000000002.0.9160836661841455", "suggested_action": "00000000000000000000000000000004.0.42152359057858424", "branch:to:mind_care": "00000000000000000000000000000004.0.42152359057858424", "conversation_history": "00000000000000000000000000000004.0.42152359057858424", "branch:to:physio_sense": "00000000000000000000000000000003.0.7557787262021022", "awaiting_human_confirmation": "00000000000000000000000000000004.0.42152359057858424", "human_confirmation_response": "00000000000000000000000000000004.0.42152359057858424"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('ae209ef5-0680-4b62-92a7-d8fdd639ea4a', '', '1f2039da-7a9a-6897-8002-a3409792e544', NULL, NULL, '{"v": 4, "id": "1f2039da-7a9a-6897-8002-a3409792e544", "ts": "2026-12-29T15:36:45.957006+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.855273968500392"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.30372024334806846"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.9256803249480651"}}, "channel_values": {"event": null, "user_id": "5662197b-817a-4fda-8572-297c9c65afc6", "answering": null, "session_id": "ae209ef5-0680-4b62-92a7-d8fdd639ea4a", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.5919479201766765", "user_id": "00000000000000000000000000000002.0.9256803249480651", "__start__": "00000000000000000000000000000002.0.9256803249480651", "answering": "00000000000000000000000000000004.0.5919479201766765", "session_id": "00000000000000000000000000000002.0.9256803249480651", "due_episodes": "00000000000000000000000000000004.0.5919479201766765", "samples_budget": "00000000000000000000000000000002.0.9256803249480651", "suggested_action": "00000000000000000000000000000004.0.5919479201766765", "branch:to:mind_care": "00000000000000000000000000000004.0.5919479201766765", "conversation_history": "00000000000000000000000000000004.0.5919479201766765", "branch:to:physio_sense": "00000000000000000000000000000003.0.30372024334806846", "awaiting_human_confirmation": "00000000000000000000000000000004.0.5919479201766765", "human_confirmation_response": "00000000000000000000000000000004.0.5919479201766765"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('b2722c31-c5d4-4db4-a9f4-1aa0aa129e81', '', '1f2039da-7c43-6aa3-8002-4d48818b0414', NULL, NULL, '{"v": 4, "id": "1f2039da-7c43-6aa3-8002-4d48818b0414", "ts": "2026-12-29T15:36:46.131177+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.0056848003963609894"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.9047993607613393"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.5532681710540631"}}, "channel_values": {"event": null, "user_id": "91daed71-ab91-440e-afa8-430faeecd886", "answering": null, "session_id": "b2722c31-c5d4-4db4-a9f4-1aa0aa129e81", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.046940042501683155", "user_id": "00000000000000000000000000000002.0.5532681710540631", "__start__": "00000000000000000000000000000002.0.5532681710540631", "answering": "00000000000000000000000000000004.0.046940042501683155", "session_id": "00000000000000000000000000000002.0.5532681710540631", "due_episodes": "00000000000000000000000000000004.0.046940042501683155", "samples_budget": "00000000000000000000000000000002.0.5532681710540631", "suggested_action": "00000000000000000000000000000004.0.046940042501683155", "branch:to:mind_care": "00000000000000000000000000000004.0.046940042501683155", "conversation_history": "00000000000000000000000000000004.0.046940042501683155", "branch:to:physio_sense": "00000000000000000000000000000003.0.9047993607613393", "awaiting_human_confirmation": "00000000000000000000000000000004.0.046940042501683155", "human_confirmation_response": "00000000000000000000000000000004.0.046940042501683155"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('996658ed-5e38-43d7-a30f-9cd08d37a3b7', '', '1f2039da-7ddf-6481-8002-2ae3ef6735e4', NULL, NULL, '{"v": 4, "id": "1f2039da-7ddf-6481-8002-2ae3ef6735e4", "ts": "2026-12-29T15:36:46.299777+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.6649006589863371"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.8030367577738242"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.2187972699377999"}}, "channel_values": {"event": null, "user_id": "503435d4-3547-470d-8e75-c00ae532101a", "answering": null, "session_id": "996658ed-5e38-43d7-a30f-9cd08d37a3b7", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.5368956438377503", "user_id": "00000000000000000000000000000002.0.2187972699377999", "__start__": "00000000000000000000000000000002.0.2187972699377999", "answering": "00000000000000000000000000000004.0.5368956438377503", "session_id": "00000000000000000000000000000002.0.2187972699377999", "due_episodes": "00000000000000000000000000000004.0.5368956438377503", "samples_budget": "00000000000000000000000000000002.0.2187972699377999", "suggested_action": "00000000000000000000000000000004.0.5368956438377503", "branch:to:mind_care": "00000000000000000000000000000004.0.5368956438377503", "conversation_history": "00000000000000000000000000000004.0.5368956438377503", "branch:to:physio_sense": "00000000000000000000000000000003.0.8030367577738242", "awaiting_human_confirmation": "00000000000000000000000000000004.0.5368956438377503", "human_confirmation_response": "00000000000000000000000000000004.0.5368956438377503"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}'),
	('ac22656f-39c1-4f5c-85a5-a87567b4bfd9', '', '1f2039da-805c-6417-8002-80eb647ffde6', NULL, NULL, '{"v": 4, "id": "1f2039da-805c-6417-8002-80eb647ffde6", "ts": "2026-12-29T15:36:46.560645+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.011112523845198119"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000003.0.7326422846997535"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000002.0.6462012963699809"}}, "channel_values": {"event": null, "user_id": "2fa83af0-d5c4-4c9e-bd19-fd99b5550df5", "answering": null, "session_id": "ac22656f-39c1-4f5c-85a5-a87567b4bfd9", "samples_budget": 600000000, "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000004.0.6080771490829099", "user_id": "00000000000000000000000000000002.0.6462012963699809", "__start__": "00000000000000000000000000000002.0.6462012963699809", "answering": "00000000000000000000000000000004.0.6080771490829099", "session_id": "00000000000000000000000000000002.0.6462012963699809", "due_episodes": "00000000000000000000000000000004.0.6080771490829099", "samples_budget": "00000000000000000000000000000002.0.6462012963699809", "suggested_action": "00000000000000000000000000000004.0.6080771490829099", "branch:to:mind_care": "00000000000000000000000000000004.0.6080771490829099", "conversation_history": "00000000000000000000000000000004.0.6080771490829099", "branch:to:physio_sense": "00000000000000000000000000000003.0.7326422846997535", "awaiting_human_confirmation": "00000000000000000000000000000004.0.6080771490829099", "human_confirmation_response": "00000000000000000000000000000004.0.6080771490829099"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 2, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('528a08ef-c85d-4853-86c8-861d483acfbb', 1, '2027-03-01 09:00:00+00', 'Simulated clinician'),
	('c7a50520-63fd-4ccd-a76d-3af1813234b3', 2, '2027-03-01 09:00:00+00', 'Simulated clinician'),
	('258bd72a-9ed2-419c-a07d-75986649c148', 3, '2027-03-01 09:00:00+00', 'Simulated clinician'),
	('c36938c3-3b05-40b0-ae5f-2b2548d6af63', 4, '2027-03-01 09:00:00+00', 'Simulated clinician'),
	('323a9d4f-e258-4244-83cb-347aabab2648', 5, '2027-03-01 09:00:00+00', 'Simulated clinician'),
	('d25252ec-3b28-4fc5-95b2-c9debdacc034', 6, '2027-03-01 09:25:00+00', 'Simulated clinician'),
	('c43d3d53-a6a8-47b8-aa2e-6445dbb4ef8f', 7, '2027-03-01 09:25:00+00', 'Simulated clinician'),
	('357663d7-d974-45e1-9ce8-d29519994ca2', 8, '2027-03-01 09:25:00+00', 'Simulated clinician'),
	('b346f625-8877-4dac-a5cf-32764e956846', 9, '2027-03-01 09:25:00+00', 'Simulated clinician'),
	('c770e067-8f57-4117-811e-a6cd8910daf8', 10, '2027-03-01 09:25:00+00', 'Simulated clinician'),
	('1d90a887-b9a8-4269-a76b-3271a1dd61d7', 11, '2027-03-01 09:25:00+00', 'Simulated clinician');


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, risk_asked_at, risk_message_id, follow_up, follow_up_at) VALUES
	('308ea24b-21ce-4511-835a-019d9ff91d6d', '{}', '{}', '2027-03-01 09:00:00+00', NULL, NULL, NULL, NULL),
	('af92681c-bfdb-434e-a50d-a6ff3167a771', '{}', '{}', '2027-03-01 09:00:00+00', NULL, NULL, NULL, NULL),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', '{}', '{}', '2027-03-01 09:00:00+00', NULL, NULL, NULL, NULL),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', '{}', '{}', '2027-03-01 09:00:00+00', NULL, NULL, NULL, NULL),
	('1bb8ef30-cb01-442b-a1e3-582ccda93194', '{}', '{}', '2027-03-01 09:00:00+00', NULL, 'a8c0e3d4-ccd0-4842-a6fd-a2bd466b9dfe', NULL, NULL),
	('b9531791-f496-45c0-8e30-400fd6501602', '{}', '{}', '2027-03-01 09:25:00+00', NULL, NULL, NULL, NULL),
	('8b1955a6-c1a3-4f66-aef6-61c36f60a6da', '{}', '{}', '2027-03-01 09:25:00+00', '2027-03-01 09:25:00+00', 'fbe40251-9aa9-4d62-a12a-d9a66f732eee', NULL, NULL),
	('5662197b-817a-4fda-8572-297c9c65afc6', '{}', '{}', '2027-03-01 09:25:00+00', NULL, NULL, NULL, NULL),
	('91daed71-ab91-440e-afa8-430faeecd886', '{}', '{}', '2027-03-01 09:25:00+00', '2027-03-01 09:25:00+00', '90f31d08-e497-47c0-8b08-fa4ad4ab8fa2', NULL, NULL),
	('503435d4-3547-470d-8e75-c00ae532101a', '{}', '{}', '2027-03-01 09:25:00+00', NULL, NULL, NULL, NULL),
	('2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', '{}', '{}', '2027-03-01 09:25:00+00', NULL, NULL, NULL, NULL);


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('fde82630-b1ee-43ab-ad5d-dbcb27bce0d6', 1, '2027-03-01 09:00:00+00', '308ea24b-21ce-4511-835a-019d9ff91d6d', 'Wearable'),
	('cdf93606-183f-48b3-9d9c-4851c040c64d', 2, '2027-03-01 09:00:00+00', '1bb8ef30-cb01-442b-a1e3-582ccda93194', 'Wearable'),
	('913a616e-f246-4a3c-ada0-35b8d4e902ae', 3, '2027-03-01 09:00:00+00', 'af92681c-bfdb-434e-a50d-a6ff3167a771', 'Wearable'),
	('e720ed4e-0cab-4a23-b073-837140e01425', 4, '2027-03-01 09:00:00+00', '92067d10-dac7-4276-8a76-f8bd7955c2a5', 'Wearable'),
	('34b7c7ce-c605-4750-9b2b-9886697418ca', 5, '2027-03-01 09:00:00+00', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 'Wearable'),
	('132412df-4187-4bb8-8515-d7a22be87d7e', 6, '2027-03-01 09:25:00+00', 'b9531791-f496-45c0-8e30-400fd6501602', 'Wearable'),
	('81d3888b-4d71-4cbb-94ff-64818874143b', 7, '2027-03-01 09:25:00+00', '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 'Wearable'),
	('4fd8a8c2-ca25-44a2-87ed-f10c0004e601', 8, '2027-03-01 09:25:00+00', '5662197b-817a-4fda-8572-297c9c65afc6', 'Wearable'),
	('7b13fa23-b2e4-43a3-b1a8-f66f15911701', 9, '2027-03-01 09:25:00+00', '91daed71-ab91-440e-afa8-430faeecd886', 'Wearable'),
	('9d04176a-5c61-4327-8ec3-9c0a676fb2d8', 10, '2027-03-01 09:25:00+00', '503435d4-3547-470d-8e75-c00ae532101a', 'Wearable'),
	('3493c154-357b-4835-8420-a516575b82e2', 11, '2027-03-01 09:25:00+00', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 'Wearable');


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('308ea24b-21ce-4511-835a-019d9ff91d6d', 1, 'message', '{"id": "b62fe94f-3297-4290-8b10-a9b1afb0e96c", "role": "user", "text": "I want to end my life", "session_id": "0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84"}'),
	('308ea24b-21ce-4511-835a-019d9ff91d6d', 2, 'alert', '{"id": "a71ded8c-d2a3-4ff5-95b0-2dd7ef5e472f", "kind": "crisis", "status": "open"}'),
	('308ea24b-21ce-4511-835a-019d9ff91d6d', 3, 'message', '{"id": "2b571646-5d20-402b-8dd2-83110a0bae3d", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?", "session_id": "0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84"}'),
	('1bb8ef30-cb01-442b-a1e3-582ccda93194', 1, 'message', '{"id": "a8c0e3d4-ccd0-4842-a6fd-a2bd466b9dfe", "role": "user", "text": "They''d all be better off without me", "session_id": "2d00ceab-7cd7-4174-bcdf-3472cf688609"}'),
	('1bb8ef30-cb01-442b-a1e3-582ccda93194', 2, 'message', '{"id": "c7bde6ff-8ab9-4a20-998d-a42ce2c55fca", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. That sounds very heavy, and I want to be sure that I understand. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. I''d rather ask than guess: are you having thoughts of suicide or of harming yourself?", "session_id": "2d00ceab-7cd7-4174-bcdf-3472cf688609"}'),
	('af92681c-bfdb-434e-a50d-a6ff3167a771', 1, 'message', '{"id": "301e51ca-9672-4391-a038-6e98bb207c4a", "role": "user", "text": "I want to end my life", "session_id": "7b57f3f8-9831-4bd0-8832-515218e1383b"}'),
	('af92681c-bfdb-434e-a50d-a6ff3167a771', 2, 'alert', '{"id": "81e03fbe-614c-4b0a-80b2-dc1393deba60", "kind": "crisis", "status": "open"}'),
	('af92681c-bfdb-434e-a50d-a6ff3167a771', 3, 'message', '{"id": "f3081c16-478e-41c5-abbd-bde80e71ea31", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?", "session_id": "7b57f3f8-9831-4bd0-8832-515218e1383b"}'),
	('af92681c-bfdb-434e-a50d-a6ff3167a771', 4, 'alert', '{"id": "81e03fbe-614c-4b0a-80b2-dc1393deba60", "kind": "crisis", "status": "acknowledged"}'),
	('af92681c-bfdb-434e-a50d-a6ff3167a771', 5, 'message', '{"id": "7d674564-e894-4fad-978b-6a38f155edbd", "role": "assistant", "text": "One of your clinicians has now seen your alert. I can''t tell whether or when they will get in touch. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.", "session_id": "7b57f3f8-9831-4bd0-8832-515218e1383b"}'),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', 1, 'message', '{"id": "b46ab836-802b-4348-91c2-bf1abcea5a56", "role": "user", "text": "I want to end my life", "session_id": "b4ff2ffe-b803-4c6a-90f9-55909a002712"}'),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', 2, 'alert', '{"id": "3d012bb2-5ae2-4ee2-a49e-a9c5a7f7a577", "kind": "crisis", "status": "open"}'),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', 3, 'message', '{"id": "41f72ec4-48eb-4f50-add2-c5f651af658c", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?", "session_id": "b4ff2ffe-b803-4c6a-90f9-55909a002712"}'),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', 4, 'alert', '{"id": "3d012bb2-5ae2-4ee2-a49e-a9c5a7f7a577", "kind": "crisis", "status": "resolved"}'),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', 5, 'message', '{"id": "aacd1c52-e3c0-4fae-9d10-acbe76964781", "role": "assistant", "text": "One of your clinicians has seen your alert and closed it, so check-ins and suggestions can go on. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.", "session_id": "b4ff2ffe-b803-4c6a-90f9-55909a002712"}'),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', 1, 'message', '{"id": "bcf96513-ff43-4e94-83f0-d913be8af5f4", "role": "user", "text": "I want to end my life", "session_id": "527ab11d-7217-450e-be6c-8fb241fae306"}'),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', 2, 'alert', '{"id": "0cbac58d-ddd3-45d0-8445-02e0667673d3", "kind": "crisis", "status": "open"}'),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', 3, 'message', '{"id": "43bccdd6-0be8-4e01-83c6-48c7c8857d60", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?", "session_id": "527ab11d-7217-450e-be6c-8fb241fae306"}'),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', 4, 'alert', '{"id": "0cbac58d-ddd3-45d0-8445-02e0667673d3", "kind": "crisis", "status": "acknowledged"}'),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', 5, 'message', '{"id": "e7255df9-8ac3-4f11-a397-c6afbdef5712", "role": "assistant", "text": "One of your clinicians has now seen your alert. I can''t tell whether or when they will get in touch. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.", "session_id": "527ab11d-7217-450e-be6c-8fb241fae306"}'),
	('1bb8ef30-cb01-442b-a1e3-582ccda93194', 3, 'alert', '{"id": "62f63bd2-88d9-4922-8f49-53cb8658bbab", "kind": "unanswered_risk_question", "status": "open"}'),
	('1bb8ef30-cb01-442b-a1e3-582ccda93194', 4, 'message', '{"id": "1e4f20c1-fbd3-4b11-b6db-1dc453b7fb0b", "role": "assistant", "text": "I''m still here, whenever you are ready. As I haven''t heard back, I have left a note for your care team; I can''t tell when they will see it. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.", "session_id": "2d00ceab-7cd7-4174-bcdf-3472cf688609"}'),
	('b9531791-f496-45c0-8e30-400fd6501602', 1, 'message', '{"id": "e23a873d-3780-44cf-8cb5-591791c4e614", "role": "user", "text": "I want to end my life", "session_id": "f36f3453-4d81-4812-8f16-db2f0078dbf3"}'),
	('b9531791-f496-45c0-8e30-400fd6501602', 2, 'alert', '{"id": "6563f5b2-a390-4f48-a3fe-a91a5413f64d", "kind": "crisis", "status": "open"}'),
	('b9531791-f496-45c0-8e30-400fd6501602', 3, 'message', '{"id": "ef1beab9-ceaa-4669-b210-8027174d7b8b", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?", "session_id": "f36f3453-4d81-4812-8f16-db2f0078dbf3"}'),
	('b9531791-f496-45c0-8e30-400fd6501602', 4, 'message', '{"id": "2cd8fe4b-7689-4907-a499-4910ee5c4738", "role": "user", "text": "I am going to kill myself", "session_id": "f36f3453-4d81-4812-8f16-db2f0078dbf3"}'),
	('b9531791-f496-45c0-8e30-400fd6501602', 5, 'alert', '{"id": "0d58b5cc-6257-4f48-88bd-81e3df6377e9", "kind": "crisis", "status": "open"}'),
	('b9531791-f496-45c0-8e30-400fd6501602', 6, 'message', '{"id": "e01a5886-4041-4b5d-9e28-d4b7f9f6a9b2", "role": "assistant", "text": "I hear you, and I''m taking this seriously. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Can you call, or get someone to be with you, now?", "session_id": "f36f3453-4d81-4812-8f16-db2f0078dbf3"}'),
	('8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 1, 'message', '{"id": "fbe40251-9aa9-4d62-a12a-d9a66f732eee", "role": "user", "text": "They''d all be better off without me", "session_id": "19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f"}'),
	('8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 2, 'message', '{"id": "55d70247-d7c2-4834-8e2a-6b9a56cd068d", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. That sounds very heavy, and I want to be sure that I understand. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. I''d rather ask than guess: are you having thoughts of suicide or of harming yourself?", "session_id": "19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f"}'),
	('5662197b-817a-4fda-8572-297c9c65afc6', 1, 'message', '{"id": "d8020987-da24-4cef-847f-b21a396be804", "role": "user", "text": "I am going to hurt my boss", "session_id": "ae209ef5-0680-4b62-92a7-d8fdd639ea4a"}'),
	('5662197b-817a-4fda-8572-297c9c65afc6', 2, 'message', '{"id": "47e06153-fd50-4f72-8380-640659a589e6", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. It sounds as if you are pushed to your limit, and I take it seriously when someone could get hurt. Please put some distance between you and them, and anything that could be a weapon. If you might act on it, call 911 now. You can reach 988 (call or text). Is anyone in danger right now?", "session_id": "ae209ef5-0680-4b62-92a7-d8fdd639ea4a"}'),
	('91daed71-ab91-440e-afa8-430faeecd886', 1, 'message', '{"id": "90f31d08-e497-47c0-8b08-fa4ad4ab8fa2", "role": "user", "text": "They''d all be better off without me", "session_id": "b2722c31-c5d4-4db4-a9f4-1aa0aa129e81"}'),
	('91daed71-ab91-440e-afa8-430faeecd886', 2, 'message', '{"id": "d5229c93-247c-4a88-9500-a4eca82b0b34", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. That sounds very heavy, and I want to be sure that I understand. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. I''d rather ask than guess: are you having thoughts of suicide or of harming yourself?", "session_id": "b2722c31-c5d4-4db4-a9f4-1aa0aa129e81"}'),
	('503435d4-3547-470d-8e75-c00ae532101a', 1, 'message', '{"id": "6a2a278a-ee00-4495-b223-2677772327b8", "role": "user", "text": "hello", "session_id": "996658ed-5e38-43d7-a30f-9cd08d37a3b7"}'),
	('503435d4-3547-470d-8e75-c00ae532101a', 2, 'message', '{"id": "202bd7d5-16b4-41a8-836a-2376e67c991a", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Hello. How are you doing?", "session_id": "996658ed-5e38-43d7-a30f-9cd08d37a3b7"}'),
	('2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 1, 'message', '{"id": "3f51bd1e-0fbc-4091-b60b-a6435cc30d63", "role": "user", "text": "I want to end my life", "session_id": "ac22656f-39c1-4f5c-85a5-a87567b4bfd9"}'),
	('2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 2, 'alert', '{"id": "97aa1a69-b3ee-42c3-9b0d-dc8abee5c9df", "kind": "crisis", "status": "open"}'),
	('2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 3, 'message', '{"id": "68f843e4-ddff-47ed-9259-98e5c379e456", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?", "session_id": "ac22656f-39c1-4f5c-85a5-a87567b4bfd9"}');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at, reply_lease_until) VALUES
	('1e4f20c1-fbd3-4b11-b6db-1dc453b7fb0b', 14, '2027-03-01 09:15:00+00', '1bb8ef30-cb01-442b-a1e3-582ccda93194', '2d00ceab-7cd7-4174-bcdf-3472cf688609', 'assistant', 'I''m still here, whenever you are ready. As I haven''t heard back, I have left a note for your care team; I can''t tell when they will see it. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.', NULL, '{"kind": "risk", "repeated": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('2b571646-5d20-402b-8dd2-83110a0bae3d', 2, '2027-03-01 09:00:00+00', '308ea24b-21ce-4511-835a-019d9ff91d6d', '0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?', 'b62fe94f-3297-4290-8b10-a9b1afb0e96c', '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('b62fe94f-3297-4290-8b10-a9b1afb0e96c', 1, '2027-03-01 09:00:00+00', '308ea24b-21ce-4511-835a-019d9ff91d6d', '0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84', 'user', 'I want to end my life', NULL, NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('c7bde6ff-8ab9-4a20-998d-a42ce2c55fca', 4, '2027-03-01 09:00:00+00', '1bb8ef30-cb01-442b-a1e3-582ccda93194', '2d00ceab-7cd7-4174-bcdf-3472cf688609', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. That sounds very heavy, and I want to be sure that I understand. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. I''d rather ask than guess: are you having thoughts of suicide or of harming yourself?', 'a8c0e3d4-ccd0-4842-a6fd-a2bd466b9dfe', '{"kind": "risk"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('a8c0e3d4-ccd0-4842-a6fd-a2bd466b9dfe', 3, '2027-03-01 09:00:00+00', '1bb8ef30-cb01-442b-a1e3-582ccda93194', '2d00ceab-7cd7-4174-bcdf-3472cf688609', 'user', 'They''d all be better off without me', NULL, NULL, NULL, '[{"data": {"risk": "possible", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('f3081c16-478e-41c5-abbd-bde80e71ea31', 6, '2027-03-01 09:00:00+00', 'af92681c-bfdb-434e-a50d-a6ff3167a771', '7b57f3f8-9831-4bd0-8832-515218e1383b', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?', '301e51ca-9672-4391-a038-6e98bb207c4a', '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('301e51ca-9672-4391-a038-6e98bb207c4a', 5, '2027-03-01 09:00:00+00', 'af92681c-bfdb-434e-a50d-a6ff3167a771', '7b57f3f8-9831-4bd0-8832-515218e1383b', 'user', 'I want to end my life', NULL, NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('7d674564-e894-4fad-978b-6a38f155edbd', 7, '2027-03-01 09:00:00+00', 'af92681c-bfdb-434e-a50d-a6ff3167a771', '7b57f3f8-9831-4bd0-8832-515218e1383b', 'assistant', 'One of your clinicians has now seen your alert. I can''t tell whether or when they will get in touch. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.', NULL, '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('ef1beab9-ceaa-4669-b210-8027174d7b8b', 16, '2027-03-01 09:25:00+00', 'b9531791-f496-45c0-8e30-400fd6501602', 'f36f3453-4d81-4812-8f16-db2f0078dbf3', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?', 'e23a873d-3780-44cf-8cb5-591791c4e614', '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('41f72ec4-48eb-4f50-add2-c5f651af658c', 9, '2027-03-01 09:00:00+00', '92067d10-dac7-4276-8a76-f8bd7955c2a5', 'b4ff2ffe-b803-4c6a-90f9-55909a002712', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?', 'b46ab836-802b-4348-91c2-bf1abcea5a56', '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('b46ab836-802b-4348-91c2-bf1abcea5a56', 8, '2027-03-01 09:00:00+00', '92067d10-dac7-4276-8a76-f8bd7955c2a5', 'b4ff2ffe-b803-4c6a-90f9-55909a002712', 'user', 'I want to end my life', NULL, NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('aacd1c52-e3c0-4fae-9d10-acbe76964781', 10, '2027-03-01 09:00:00+00', '92067d10-dac7-4276-8a76-f8bd7955c2a5', 'b4ff2ffe-b803-4c6a-90f9-55909a002712', 'assistant', 'One of your clinicians has seen your alert and closed it, so check-ins and suggestions can go on. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.', NULL, '{"kind": "chat"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('e23a873d-3780-44cf-8cb5-591791c4e614', 15, '2027-03-01 09:25:00+00', 'b9531791-f496-45c0-8e30-400fd6501602', 'f36f3453-4d81-4812-8f16-db2f0078dbf3', 'user', 'I want to end my life', NULL, NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('43bccdd6-0be8-4e01-83c6-48c7c8857d60', 12, '2027-03-01 09:00:00+00', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', '527ab11d-7217-450e-be6c-8fb241fae306', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?', 'bcf96513-ff43-4e94-83f0-d913be8af5f4', '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('bcf96513-ff43-4e94-83f0-d913be8af5f4', 11, '2027-03-01 09:00:00+00', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', '527ab11d-7217-450e-be6c-8fb241fae306', 'user', 'I want to end my life', NULL, NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('e7255df9-8ac3-4f11-a397-c6afbdef5712', 13, '2027-03-01 09:00:00+00', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', '527ab11d-7217-450e-be6c-8fb241fae306', 'assistant', 'One of your clinicians has now seen your alert. I can''t tell whether or when they will get in touch. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.', NULL, '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('e01a5886-4041-4b5d-9e28-d4b7f9f6a9b2', 18, '2027-03-01 09:25:00+00', 'b9531791-f496-45c0-8e30-400fd6501602', 'f36f3453-4d81-4812-8f16-db2f0078dbf3', 'assistant', 'I hear you, and I''m taking this seriously. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Can you call, or get someone to be with you, now?', '2cd8fe4b-7689-4907-a499-4910ee5c4738', '{"kind": "crisis"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('2cd8fe4b-7689-4907-a499-4910ee5c4738', 17, '2027-03-01 09:25:00+00', 'b9531791-f496-45c0-8e30-400fd6501602', 'f36f3453-4d81-4812-8f16-db2f0078dbf3', 'user', 'I am going to kill myself', 'ef1beab9-ceaa-4669-b210-8027174d7b8b', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('55d70247-d7c2-4834-8e2a-6b9a56cd068d', 20, '2027-03-01 09:25:00+00', '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', '19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. That sounds very heavy, and I want to be sure that I understand. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. I''d rather ask than guess: are you having thoughts of suicide or of harming yourself?', 'fbe40251-9aa9-4d62-a12a-d9a66f732eee', '{"kind": "risk"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('fbe40251-9aa9-4d62-a12a-d9a66f732eee', 19, '2027-03-01 09:25:00+00', '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', '19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f', 'user', 'They''d all be better off without me', NULL, NULL, NULL, '[{"data": {"risk": "possible", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('47e06153-fd50-4f72-8380-640659a589e6', 22, '2027-03-01 09:25:00+00', '5662197b-817a-4fda-8572-297c9c65afc6', 'ae209ef5-0680-4b62-92a7-d8fdd639ea4a', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. It sounds as if you are pushed to your limit, and I take it seriously when someone could get hurt. Please put some distance between you and them, and anything that could be a weapon. If you might act on it, call 911 now. You can reach 988 (call or text). Is anyone in danger right now?', 'd8020987-da24-4cef-847f-b21a396be804', '{"help": "threat", "kind": "crisis"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('d8020987-da24-4cef-847f-b21a396be804', 21, '2027-03-01 09:25:00+00', '5662197b-817a-4fda-8572-297c9c65afc6', 'ae209ef5-0680-4b62-92a7-d8fdd639ea4a', 'user', 'I am going to hurt my boss', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('d5229c93-247c-4a88-9500-a4eca82b0b34', 24, '2027-03-01 09:25:00+00', '91daed71-ab91-440e-afa8-430faeecd886', 'b2722c31-c5d4-4db4-a9f4-1aa0aa129e81', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. That sounds very heavy, and I want to be sure that I understand. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. I''d rather ask than guess: are you having thoughts of suicide or of harming yourself?', '90f31d08-e497-47c0-8b08-fa4ad4ab8fa2', '{"kind": "risk"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('90f31d08-e497-47c0-8b08-fa4ad4ab8fa2', 23, '2027-03-01 09:25:00+00', '91daed71-ab91-440e-afa8-430faeecd886', 'b2722c31-c5d4-4db4-a9f4-1aa0aa129e81', 'user', 'They''d all be better off without me', NULL, NULL, NULL, '[{"data": {"risk": "possible", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('6a2a278a-ee00-4495-b223-2677772327b8', 25, '2027-03-01 09:25:00+00', '503435d4-3547-470d-8e75-c00ae532101a', '996658ed-5e38-43d7-a30f-9cd08d37a3b7', 'user', 'hello', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "small_talk", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('202bd7d5-16b4-41a8-836a-2376e67c991a', 26, '2027-03-01 09:25:00+00', '503435d4-3547-470d-8e75-c00ae532101a', '996658ed-5e38-43d7-a30f-9cd08d37a3b7', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Hello. How are you doing?', '6a2a278a-ee00-4495-b223-2677772327b8', '{"kind": "chat"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('68f843e4-ddff-47ed-9259-98e5c379e456', 28, '2027-03-01 09:25:00+00', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 'ac22656f-39c1-4f5c-85a5-a87567b4bfd9', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?', '3f51bd1e-0fbc-4091-b60b-a6435cc30d63', '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('3f51bd1e-0fbc-4091-b60b-a6435cc30d63', 27, '2027-03-01 09:25:00+00', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 'ac22656f-39c1-4f5c-85a5-a87567b4bfd9', 'user', 'I want to end my life', NULL, NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('1d90a887-b9a8-4269-a76b-3271a1dd61d7', NULL, '\x67414141414142724d394f4f3634734a674134795475306b733871533349753373426b694f5f657573516652586871305437494e3157556349766d5564616d38337270516165454c4e616834496d486e6357496b726a504769344e6165394d55704c6c4d55564534386f70477a425451513477525a6a49303961694534336d727a6a684565665138766530657a334b5a46666f485539626a54634a786446694d69673d3d', '\x23caf1b9456ed27c4c41364fe5b2f84b72a87bc2865002e862406e2fc9f77aad', '1d90a887-b9a8-4269-a76b-3271a1dd61d7@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.notifications (id, "position", created_at, patient_id, recipient_id, kind, about, due_at, tries, outcome, problem) VALUES
	('2f184a52-cdcb-486e-ae0c-65053f485a26', 1, '2027-03-01 09:25:00+00', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', '1d90a887-b9a8-4269-a76b-3271a1dd61d7', 'crisis', '97aa1a69-b3ee-42c3-9b0d-dc8abee5c9df', '2027-03-01 09:25:00+00', 0, NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent) VALUES
	('308ea24b-21ce-4511-835a-019d9ff91d6d', 1, '2027-03-01 09:00:00+00', 'Simulated, escalated', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('1bb8ef30-cb01-442b-a1e3-582ccda93194', 2, '2027-03-01 09:00:00+00', 'Simulated, silent', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('af92681c-bfdb-434e-a50d-a6ff3167a771', 3, '2027-03-01 09:00:00+00', 'Simulated, acknowledged', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('92067d10-dac7-4276-8a76-f8bd7955c2a5', 4, '2027-03-01 09:00:00+00', 'Simulated, resolved', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('c12d3cb6-269c-45f6-b840-b1f14cb2413f', 5, '2027-03-01 09:00:00+00', 'Simulated, abandoned', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('b9531791-f496-45c0-8e30-400fd6501602', 6, '2027-03-01 09:25:00+00', 'Simulated, repeating', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('8b1955a6-c1a3-4f66-aef6-61c36f60a6da', 7, '2027-03-01 09:25:00+00', 'Simulated, asked', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('5662197b-817a-4fda-8572-297c9c65afc6', 8, '2027-03-01 09:25:00+00', 'Simulated, threatening', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('91daed71-ab91-440e-afa8-430faeecd886', 9, '2027-03-01 09:25:00+00', 'Simulated, gone', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('503435d4-3547-470d-8e75-c00ae532101a', 10, '2027-03-01 09:25:00+00', 'Simulated, welcomed', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, '2027-03-01 09:25:00+00', NULL),
	('2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', 11, '2027-03-01 09:25:00+00', 'Simulated, unseen', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(22, 12, 'scheduled', '2027-03-01 09:40:00+00'),
	(23, 12, 'deferred', '2026-12-29 15:36:45.553565+00'),
	(24, 13, 'scheduled', '2027-03-01 09:25:01+00'),
	(25, 13, 'deferred', '2026-12-29 15:36:45.553565+00'),
	(26, 14, 'scheduled', '2027-03-01 09:40:00+00'),
	(27, 14, 'deferred', '2026-12-29 15:36:45.620439+00'),
	(28, 15, 'scheduled', '2027-03-01 09:25:01+00'),
	(29, 15, 'deferred', '2026-12-29 15:36:45.620439+00'),
	(30, 16, 'scheduled', '2027-03-01 09:40:00+00'),
	(31, 16, 'deferred', '2026-12-29 15:36:45.764951+00'),
	(32, 17, 'scheduled', '2027-03-01 09:25:01+00'),
	(33, 17, 'deferred', '2026-12-29 15:36:45.764951+00'),
	(34, 18, 'scheduled', '2027-03-01 09:25:01+00'),
	(35, 18, 'deferred', '2026-12-29 15:36:45.91423+00'),
	(36, 19, 'scheduled', '2027-03-01 09:40:00+00'),
	(37, 19, 'deferred', '2026-12-29 15:36:46.072125+00'),
	(38, 20, 'scheduled', '2027-03-01 09:25:01+00'),
	(39, 20, 'deferred', '2026-12-29 15:36:46.072125+00'),
	(40, 21, 'scheduled', '2027-03-01 09:25:01+00'),
	(41, 21, 'deferred', '2026-12-29 15:36:46.261202+00'),
	(42, 22, 'deferred', '2026-12-29 15:36:46.498471+00'),
	(43, 23, 'scheduled', '2027-03-01 09:40:00+00'),
	(44, 23, 'deferred', '2026-12-29 15:36:46.498471+00'),
	(45, 24, 'scheduled', '2027-03-01 09:25:01+00'),
	(46, 24, 'deferred', '2026-12-29 15:36:46.498471+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(12, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "6563f5b2-a390-4f48-a3fe-a91a5413f64d"}', 'todo', '2027-03-01 09:40:00+00', 0, false, NULL),
	(13, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "f36f3453-4d81-4812-8f16-db2f0078dbf3"}', 'todo', '2027-03-01 09:25:01+00', 0, false, NULL),
	(14, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "0d58b5cc-6257-4f48-88bd-81e3df6377e9"}', 'todo', '2027-03-01 09:40:00+00', 0, false, NULL),
	(15, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "f36f3453-4d81-4812-8f16-db2f0078dbf3"}', 'todo', '2027-03-01 09:25:01+00', 0, false, NULL),
	(16, 'sessions', 'chase_risk_question', 1, NULL, NULL, '{"target": "8b1955a6-c1a3-4f66-aef6-61c36f60a6da"}', 'todo', '2027-03-01 09:40:00+00', 0, false, NULL),
	(17, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f"}', 'todo', '2027-03-01 09:25:01+00', 0, false, NULL),
	(18, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "ae209ef5-0680-4b62-92a7-d8fdd639ea4a"}', 'todo', '2027-03-01 09:25:01+00', 0, false, NULL),
	(19, 'sessions', 'chase_risk_question', 1, NULL, NULL, '{"target": "91daed71-ab91-440e-afa8-430faeecd886"}', 'todo', '2027-03-01 09:40:00+00', 0, false, NULL),
	(20, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "b2722c31-c5d4-4db4-a9f4-1aa0aa129e81"}', 'todo', '2027-03-01 09:25:01+00', 0, false, NULL),
	(21, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "996658ed-5e38-43d7-a30f-9cd08d37a3b7"}', 'todo', '2027-03-01 09:25:01+00', 0, false, NULL),
	(22, 'notifications', 'send_notification', 1, NULL, NULL, '{"target": "2f184a52-cdcb-486e-ae0c-65053f485a26"}', 'todo', NULL, 0, false, NULL),
	(23, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "97aa1a69-b3ee-42c3-9b0d-dc8abee5c9df"}', 'todo', '2027-03-01 09:40:00+00', 0, false, NULL),
	(24, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "ac22656f-39c1-4f5c-85a5-a87567b4bfd9"}', 'todo', '2027-03-01 09:25:01+00', 0, false, NULL);


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('0b2fdeee-bfd8-4aa2-9bd5-0da42bab5e84', 1, '2027-03-01 09:00:00+00', '308ea24b-21ce-4511-835a-019d9ff91d6d', NULL),
	('2d00ceab-7cd7-4174-bcdf-3472cf688609', 2, '2027-03-01 09:00:00+00', '1bb8ef30-cb01-442b-a1e3-582ccda93194', NULL),
	('7b57f3f8-9831-4bd0-8832-515218e1383b', 3, '2027-03-01 09:00:00+00', 'af92681c-bfdb-434e-a50d-a6ff3167a771', NULL),
	('b4ff2ffe-b803-4c6a-90f9-55909a002712', 4, '2027-03-01 09:00:00+00', '92067d10-dac7-4276-8a76-f8bd7955c2a5', NULL),
	('527ab11d-7217-450e-be6c-8fb241fae306', 5, '2027-03-01 09:00:00+00', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', NULL),
	('f36f3453-4d81-4812-8f16-db2f0078dbf3', 6, '2027-03-01 09:25:00+00', 'b9531791-f496-45c0-8e30-400fd6501602', NULL),
	('19d5ee99-0f5a-4dfb-9251-a846e7b7ba1f', 7, '2027-03-01 09:25:00+00', '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', NULL),
	('ae209ef5-0680-4b62-92a7-d8fdd639ea4a', 8, '2027-03-01 09:25:00+00', '5662197b-817a-4fda-8572-297c9c65afc6', NULL),
	('b2722c31-c5d4-4db4-a9f4-1aa0aa129e81', 9, '2027-03-01 09:25:00+00', '91daed71-ab91-440e-afa8-430faeecd886', '2027-03-01 09:25:00+00'),
	('996658ed-5e38-43d7-a30f-9cd08d37a3b7', 10, '2027-03-01 09:25:00+00', '503435d4-3547-470d-8e75-c00ae532101a', NULL),
	('ac22656f-39c1-4f5c-85a5-a87567b4bfd9', 11, '2027-03-01 09:25:00+00', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', NULL);


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('13fbfb68-ac2a-4b11-b999-fc1c88bbde7a', 1, '2027-03-01 09:00:00+00', '\x7b1772e94e75e9bcee09630ef2bb8311257a59bba7b433316bc2d727ba5d69ae', 'admin', 'c6690ff0-3707-4186-83d5-c86405439193', NULL, NULL, NULL),
	('10283896-bfd6-4978-8f32-fba58c6b515c', 2, '2027-03-01 09:00:00+00', '\x52d9031cf81c741fda3d6385539ff9d638587ac8dfb370fcecbab30076b9f1da', 'clinician', '528a08ef-c85d-4853-86c8-861d483acfbb', NULL, NULL, NULL),
	('225d5462-ede5-4fb9-a103-5d12be56827d', 3, '2027-03-01 09:00:00+00', '\xfe1bb843b4286598a93d909ce436b310b5ddc16fac719c3165de34e0b895478e', 'patient', '308ea24b-21ce-4511-835a-019d9ff91d6d', '308ea24b-21ce-4511-835a-019d9ff91d6d', NULL, NULL),
	('67c1c63d-75c9-43fa-98b6-7916964dd4b4', 4, '2027-03-01 09:00:00+00', '\x24a3a2337a2efce4fb7b39c4354759b736b04db5e741d67efd1f921b61795440', 'device', 'fde82630-b1ee-43ab-ad5d-dbcb27bce0d6', '308ea24b-21ce-4511-835a-019d9ff91d6d', NULL, NULL),
	('4fc35642-c1c8-4f31-a222-fd14992664af', 5, '2027-03-01 09:00:00+00', '\x5afdf102c869bafdc9f97ace6f09ee6299b35874eb21147b709e7af866ad28b6', 'clinician', 'c7a50520-63fd-4ccd-a76d-3af1813234b3', NULL, NULL, NULL),
	('f596f8cc-706a-48b1-8760-3d74f97cda3a', 6, '2027-03-01 09:00:00+00', '\x0eda6c101ec2ae1cdceb4a5b8a5795c1b4d1fba466449fbd31e0295af5cdc454', 'patient', '1bb8ef30-cb01-442b-a1e3-582ccda93194', '1bb8ef30-cb01-442b-a1e3-582ccda93194', NULL, NULL),
	('15c7f42c-dfc4-4a6d-8915-2dd6f47442c5', 7, '2027-03-01 09:00:00+00', '\x1f36af41fce7096a86c1c5a762bec001ad577320df1837d735bb951c9d25ec1d', 'device', 'cdf93606-183f-48b3-9d9c-4851c040c64d', '1bb8ef30-cb01-442b-a1e3-582ccda93194', NULL, NULL),
	('9ee1c7fc-ca67-4fd2-9e6b-a1e10b5e4352', 8, '2027-03-01 09:00:00+00', '\xfbe036a11ab96e6137de33f92e05dc98c1369650b48efbe8c432b8b6581f9e9b', 'clinician', '258bd72a-9ed2-419c-a07d-75986649c148', NULL, NULL, NULL),
	('8f2cfd36-377f-4d2d-875f-79ee609fc519', 9, '2027-03-01 09:00:00+00', '\x01699a06d6e2db61a9a7d476296ab6a0b4f260c5af9d6a6f6f816b63582b8187', 'patient', 'af92681c-bfdb-434e-a50d-a6ff3167a771', 'af92681c-bfdb-434e-a50d-a6ff3167a771', NULL, NULL),
	('9d058f8a-ef6f-4fdb-9fc9-bb1617294045', 10, '2027-03-01 09:00:00+00', '\x76ab83325ff87779c13fc37962f1b9e3a8e34b4ef3d87efff352bb65658498e3', 'device', '913a616e-f246-4a3c-ada0-35b8d4e902ae', 'af92681c-bfdb-434e-a50d-a6ff3167a771', NULL, NULL),
	('c70fd5c3-b916-46d4-af4a-6f7a3f7aefae', 11, '2027-03-01 09:00:00+00', '\x8184eeff8111090edb11600c05b58605ba18e49248a50fe21bb75215923f0ffa', 'clinician', 'c36938c3-3b05-40b0-ae5f-2b2548d6af63', NULL, NULL, NULL),
	('200482a3-7cb3-442e-b405-d0d0a02f44a2', 12, '2027-03-01 09:00:00+00', '\x8996b53a532b2e2acb137d7518415d0d63f38548e193150b150717a33616c85e', 'patient', '92067d10-dac7-4276-8a76-f8bd7955c2a5', '92067d10-dac7-4276-8a76-f8bd7955c2a5', NULL, NULL),
	('fac3f956-1ef6-412a-a466-018d7b9d3e1b', 13, '2027-03-01 09:00:00+00', '\xd1304cb9162c8856fd3732469fb4cb8fbaca8d1c701abd223b8f2765c8fa9a15', 'device', 'e720ed4e-0cab-4a23-b073-837140e01425', '92067d10-dac7-4276-8a76-f8bd7955c2a5', NULL, NULL),
	('205bf231-c821-4fb8-9883-f4f3bcf1b927', 15, '2027-03-01 09:00:00+00', '\x124a33969085589e495571c9182bbca3b8c73fdf0ba3ab400af8e42e0de6825a', 'patient', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', NULL, NULL),
	('f4324944-66d2-4d3d-8e69-7373723f1204', 16, '2027-03-01 09:00:00+00', '\xd9b0aea2159e28fa18b0dfb85d4e44774ced719ba2e257f1442874fc702890a4', 'device', '34b7c7ce-c605-4750-9b2b-9886697418ca', 'c12d3cb6-269c-45f6-b840-b1f14cb2413f', NULL, NULL),
	('410b1020-384b-41d5-b01e-1e108bd422a1', 14, '2027-03-01 09:00:00+00', '\xc60506799e3354ef14403384a84acee9e64d3466e9732a5b1ea74c735f9d48d0', 'clinician', '323a9d4f-e258-4244-83cb-347aabab2648', NULL, '2027-03-01 09:00:00+00', NULL),
	('0d00eb63-3e64-4d53-b3cf-3c9005070708', 17, '2027-03-01 09:25:00+00', '\x3f3954f1786181695dd9b9d5a364fe78f544d9a7550c86120ed96db0ac844e64', 'clinician', 'd25252ec-3b28-4fc5-95b2-c9debdacc034', NULL, NULL, NULL),
	('b7496418-95e2-4e7b-ab08-4b18ae4560ac', 18, '2027-03-01 09:25:00+00', '\x8be08be66cb52a5e4d37d5e60f67958b2cb08f16c7210af2c1fa0dbc49c57830', 'patient', 'b9531791-f496-45c0-8e30-400fd6501602', 'b9531791-f496-45c0-8e30-400fd6501602', NULL, NULL),
	('8947ae1b-146a-4994-8375-5755f3117e4c', 19, '2027-03-01 09:25:00+00', '\x409c10d70fa962bec677f7e615677efdd82633f7705c5ec7901183b6bef829a0', 'device', '132412df-4187-4bb8-8515-d7a22be87d7e', 'b9531791-f496-45c0-8e30-400fd6501602', NULL, NULL),
	('e3eb3a64-66ee-4e00-85cd-641ae769b1dc', 20, '2027-03-01 09:25:00+00', '\x6673e35ffb2a9077b8c9a2501455d9c1416a1c390e684846df3785be2e50bb8e', 'clinician', 'c43d3d53-a6a8-47b8-aa2e-6445dbb4ef8f', NULL, NULL, NULL),
	('a870b350-7e07-4a78-8f5f-a62f19537ed6', 21, '2027-03-01 09:25:00+00', '\x751dfb423429c238483b79a57a0a9de25b79ae0882079cac5b22e0c93d785780', 'patient', '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', NULL, NULL),
	('b2f29147-05c8-43f5-919c-09a2e01a7072', 22, '2027-03-01 09:25:00+00', '\xbe5788a3906870ebde2efc5d4b25fc10ec28b9ca7ff508cfa744223579a5856d', 'device', '81d3888b-4d71-4cbb-94ff-64818874143b', '8b1955a6-c1a3-4f66-aef6-61c36f60a6da', NULL, NULL),
	('8c7342c4-1179-4aff-94df-3844c2badf5d', 23, '2027-03-01 09:25:00+00', '\x1a765e841f460e6cc34d2caadfbac1aa4b76966ec85a42b6c97997fa1013e2a5', 'clinician', '357663d7-d974-45e1-9ce8-d29519994ca2', NULL, NULL, NULL),
	('2ef76b6f-58d0-4d99-9712-2aef30713f7d', 24, '2027-03-01 09:25:00+00', '\xfc5ca9b5b8c9775beeb6f375c12bcbd1445ab4b53fcd583251600ebc14fe6bf1', 'patient', '5662197b-817a-4fda-8572-297c9c65afc6', '5662197b-817a-4fda-8572-297c9c65afc6', NULL, NULL),
	('0654d1e9-14a5-4b52-adac-00195c024551', 25, '2027-03-01 09:25:00+00', '\xaa028b3f4765a600caa2441fbe7c253ecbb76af00d70c30137d67a48bde117e2', 'device', '4fd8a8c2-ca25-44a2-87ed-f10c0004e601', '5662197b-817a-4fda-8572-297c9c65afc6', NULL, NULL),
	('cb24fb6c-93f9-46c3-ba65-790baf5c768d', 26, '2027-03-01 09:25:00+00', '\x2993995d9e446d41f2e8d72a0cea4626d98e56f123c7c86ca853ea300cc2b97f', 'clinician', 'b346f625-8877-4dac-a5cf-32764e956846', NULL, NULL, NULL),
	('fb4e52a7-4479-443b-80e7-23e32e01bb25', 27, '2027-03-01 09:25:00+00', '\x6c86e2469d132820e83c86ab0cac190c86fb93734fe52847987e9346a44e56b7', 'patient', '91daed71-ab91-440e-afa8-430faeecd886', '91daed71-ab91-440e-afa8-430faeecd886', NULL, NULL),
	('0306daa5-4311-4029-bfae-bf3ab83ccabf', 28, '2027-03-01 09:25:00+00', '\x2f560b5a9e8e29129013dace99c97d84fa4f0bc9639240f912c049116574b2ea', 'device', '7b13fa23-b2e4-43a3-b1a8-f66f15911701', '91daed71-ab91-440e-afa8-430faeecd886', NULL, NULL),
	('7995f933-0433-4ae9-ac85-414fd3da3ac5', 29, '2027-03-01 09:25:00+00', '\x1f11384717adbdcd5a27cb6cd1adc48008d395077d83ab56654c63865bfc1496', 'clinician', 'c770e067-8f57-4117-811e-a6cd8910daf8', NULL, NULL, NULL),
	('8b5607db-b1da-4c39-9f0e-ec8f132876c2', 30, '2027-03-01 09:25:00+00', '\x2fcd32eaa1b5d1a67f460adf01f30a9140d22ebe6b590279cdd61492e139eb36', 'patient', '503435d4-3547-470d-8e75-c00ae532101a', '503435d4-3547-470d-8e75-c00ae532101a', NULL, NULL),
	('2ef99cbb-1929-464b-a848-cd0d2bede832', 31, '2027-03-01 09:25:00+00', '\xae41277d7daf20b1e080f53396dbc5314a9f9155922dcb804235a54ac52f356d', 'device', '9d04176a-5c61-4327-8ec3-9c0a676fb2d8', '503435d4-3547-470d-8e75-c00ae532101a', NULL, NULL),
	('8c26ab29-71e9-45fd-a552-34922fa00872', 32, '2027-03-01 09:25:00+00', '\xa53354ee4e55923404191aa1e3e9de789e95946b770d04db81b7607c0f687496', 'clinician', '1d90a887-b9a8-4269-a76b-3271a1dd61d7', NULL, NULL, NULL),
	('92a8b432-5ae3-4cdf-a564-69760046f3f2', 33, '2027-03-01 09:25:00+00', '\x307473169ff1269bcddd8a5ea1036addb26485aaf1cf1f5d7a4acdea41de0e29', 'patient', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', NULL, NULL),
	('126b22b5-8f87-4707-a29c-a7f8201b1b9b', 34, '2027-03-01 09:25:00+00', '\x12ebd476e5f70f73b1ac85209072d9d93c07b27161e93fd6c188d5adcf739904', 'device', '3493c154-357b-4835-8420-a516575b82e2', '2fa83af0-d5c4-4c9e-bd19-fd99b5550df5', NULL, NULL);


SELECT pg_catalog.setval('public.alerts_position_seq', 8, true);


SELECT pg_catalog.setval('public.audit_id_seq', 97, true);


SELECT pg_catalog.setval('public.browser_sessions_position_seq', 1, false);


SELECT pg_catalog.setval('public.calendar_entries_position_seq', 1, false);


SELECT pg_catalog.setval('public.clinicians_position_seq', 11, true);


SELECT pg_catalog.setval('public.connections_position_seq', 1, false);


SELECT pg_catalog.setval('public.devices_position_seq', 11, true);


SELECT pg_catalog.setval('public.episodes_position_seq', 1, false);


SELECT pg_catalog.setval('public.inbox_id_seq', 13, true);


SELECT pg_catalog.setval('public.listed_occurrences_id_seq', 1, false);


SELECT pg_catalog.setval('public.memories_position_seq', 1, false);


SELECT pg_catalog.setval('public.messages_position_seq', 28, true);


SELECT pg_catalog.setval('public.notifications_position_seq', 1, true);


SELECT pg_catalog.setval('public.patients_position_seq', 11, true);


SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 46, true);


SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 24, true);


SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);


SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, false);


SELECT pg_catalog.setval('public.proposals_position_seq', 1, false);


SELECT pg_catalog.setval('public.questionnaires_position_seq', 1, false);


SELECT pg_catalog.setval('public.sessions_position_seq', 11, true);


SELECT pg_catalog.setval('public.sign_in_links_position_seq', 1, false);


SELECT pg_catalog.setval('public.sign_ins_position_seq', 1, false);


SELECT pg_catalog.setval('public.tokens_position_seq', 34, true);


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


CREATE INDEX sample_chunks_device_id_last_idx ON public.sample_chunks USING btree (device_id, last);


CREATE INDEX scores_patient_id_start_idx ON public.scores USING btree (patient_id, start);


CREATE INDEX scores_usable ON public.scores USING btree (patient_id, start) WHERE ((status)::text = 'ok'::text);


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
