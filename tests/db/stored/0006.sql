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
	('f625eed2-342d-41b3-922a-f97785c4a3c3', 1, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', '81ea5379-68e8-4a1e-b058-df75d0ee5310'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', '41d2992a-1f34-4225-973b-d836b05ac26e');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:30:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "4efed251-2442-4435-b1a9-7a645063d6bf", "subject_id": "43e2ab28-afb4-4142-ba7b-8b3867e48382"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'clinician.enrolled', '{"subject_id": "81ea5379-68e8-4a1e-b058-df75d0ee5310"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "clinician", "token_id": "13282d82-7c00-4e85-866f-3e4f87b3f1f6", "subject_id": "81ea5379-68e8-4a1e-b058-df75d0ee5310"}', NULL),
	(4, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 1, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'patient.enrolled', '{"clinician_ids": ["81ea5379-68e8-4a1e-b058-df75d0ee5310"]}', '\xcff736d0718be86ae4f1ee29eb98a10d4d5901abffea10a5bc5403589d4f2a27'),
	(5, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 2, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'session.opened', '{"session_id": "d6fb474c-dc29-4d5d-b70e-8b7371df5894"}', '\x209a7472db9631dc9dbe176fcc19764a388a71e8ac79117c61b9fed2f3d3abe6'),
	(6, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 3, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "patient", "token_id": "a361ca8a-3ec7-4838-b84a-044ee00fb740", "subject_id": "b7b08528-7294-4a28-bd08-8ba0bf62996e"}', '\xb4c3207480c691873023a62368139ef7f02fc00c6ff26ce1618958ea4fc97041'),
	(7, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 4, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'device.added', '{"device_id": "e6a0e9f9-7676-47fc-84c4-7270ace18069"}', '\x02a6dd16b1bfd797f5f958708a5b367b204b32d26b42e8008d101a64ead37d9c'),
	(8, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 5, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "device", "token_id": "312e95d0-0322-4b71-bee9-1c1e0ebffbed", "subject_id": "e6a0e9f9-7676-47fc-84c4-7270ace18069"}', '\x804da3a39108c5801eaa4a87242168709935d7c6cc00e1f0b9fb178f96721833'),
	(9, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 6, '2027-03-01 09:30:00+00', 'patient', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x6953e4f666805f8bb8b065f6dc73deb940ba1b77909c769bf327d13798c2ecde'),
	(10, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "4d47578b-3bd3-4715-9742-cef7a0fb9aab", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "70a2b763-1cd2-4f46-a5ed-c27f97aada58", "standing_approver_id": null}', '\x3fee54bc3df9b9357c67588804333c87b96531279a334c619ddd9b84b80f9d78'),
	(11, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 8, '2027-03-01 09:30:00+00', 'patient', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "70a2b763-1cd2-4f46-a5ed-c27f97aada58"}', '\x1ff3acb3dc4ed5dc4af17d431dcc48e79c0ee23462a1138c313e28c05982507e'),
	(12, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'clinician.enrolled', '{"subject_id": "c43dd40d-17a6-4490-8af7-da7ac5c44bfd"}', NULL),
	(13, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "clinician", "token_id": "a786e94b-569d-4b6f-9e9b-672f2967a83c", "subject_id": "c43dd40d-17a6-4490-8af7-da7ac5c44bfd"}', NULL),
	(14, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 1, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'patient.enrolled', '{"clinician_ids": ["c43dd40d-17a6-4490-8af7-da7ac5c44bfd"]}', '\x5a73ef09110602baa4b8caf07fc05139ba992f5cab53663c32b94de53211efdf'),
	(15, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 2, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'session.opened', '{"session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}', '\x3f11b3fd673af1db3a641328023aab83461a51d064b5842e81e86f741c277624'),
	(16, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 3, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "patient", "token_id": "3b378995-7b1f-4fb7-b508-4f2dfa40c30c", "subject_id": "7caf2987-e0d0-4b82-8909-79bc103ffdc6"}', '\xdd4c4b1acb5725a967ad2f26bfb0cd0c4877b68131925de0f0331785cb7cb287'),
	(17, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 4, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'device.added', '{"device_id": "713be501-5fbe-47e8-a095-5846eebad92d"}', '\x2b9244893f50af78d385bd02b0af017b6359ca3c598ac4cee7a85c15f341e4b7'),
	(18, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 5, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "device", "token_id": "da53db3f-cb93-4c07-be27-43c4ed1344dd", "subject_id": "713be501-5fbe-47e8-a095-5846eebad92d"}', '\x1d01fdaa001879e079ba8191706289b3961166f5ceed2784202c7a3c3abeb3ff'),
	(19, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 6, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x00aa260ea6a547fd389a20bdbbfa00a673e338dd92197771794153618c3d768d'),
	(20, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'episode.detected', '{"episode_id": "25372b4b-3e81-45bc-b956-111e3605a3d0", "model_version": "physiosense-41aae81e2388"}', '\x7be4566001823b8b56ea6bd616237e2fece2b9bb833fecb6dc016d83e70138cd'),
	(21, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'check_in.sent', '{"episode_id": "25372b4b-3e81-45bc-b956-111e3605a3d0", "model_version": "physiosense-41aae81e2388"}', '\x8e31e4c01893152cb9e33057f45aaff84c1e87484c6cdf50ecbc4bced816f641'),
	(22, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 9, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-01T10:45:00Z", "kind": "add_break", "start": "2027-03-01T10:30:00Z", "title": "Break"}, "version": 1, "proposal_id": "af73e1ba-6c15-4eb5-9405-19f0d67f35e1", "standing_approver_id": null}', '\xa30d12aef99e311c2138b95d3dd04ac40ee8a15df82151d73852ccc02761d4af'),
	(23, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 10, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'safety_plan.changed', '{}', '\xdc8fa22a8a0b2002b2bd5169f359fe1914f8b619ee549f303009adf498886e0f'),
	(24, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 11, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calendar.preferences_changed', '{"fields": ["protected"]}', '\x194294189a4b8eeb25317d7a83a56e5d1d2977f6f4b6aeafed83f7d161f4e31c'),
	(25, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 12, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calendar.feed_opened', '{}', '\x23a9c65de7c3d132d9980f1670fd8da3ae6f7dc1fbc1caf44634333bbbb6bd69'),
	(26, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.superseded', '{"reason": "you asked for something else", "version": 1, "proposal_id": "af73e1ba-6c15-4eb5-9405-19f0d67f35e1", "unconfirmed": false}', '\xf720471113559faac7aca624286cbd19c96b8aaebb5f2e085d57ffa92fba610a'),
	(27, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 14, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "8dce1e5b-017b-4c72-9918-55399d0dffdb", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "95795112-c278-454d-86bf-538d56370a73", "standing_approver_id": null}', '\x82c2a36bbad0707333ce634bd274d294d4c3ce2ead40280abed04da46854b742'),
	(28, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 15, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "95795112-c278-454d-86bf-538d56370a73"}', '\x78c98a4c9d6a47c7a48f0d063cf3509979d8b771782de632e28447d64c590576'),
	(29, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 16, '2027-03-01 09:30:00+00', 'clinician', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "95795112-c278-454d-86bf-538d56370a73"}', '\x1383e6a9623b34f563cf0b93a72d9a32e6ccaab6d8d9f269671dc8745d6ef384'),
	(30, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 17, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "95795112-c278-454d-86bf-538d56370a73"}', '\xfa2b1d561335d00d39dfab96c0138b79590a4651500b9077a4aa9501368406b4'),
	(31, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 18, '2027-03-01 09:30:00+00', 'clinician', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', 'record.read', '{"what": "proposals"}', '\x841e24aa6fb20326552167354d6b440287b45c2a83c8a82c1bc414844baca049'),
	(32, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 19, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "8dce1e5b-017b-4c72-9918-55399d0dffdb", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "95795112-c278-454d-86bf-538d56370a73"}', '\xab00bfa2f236a28d541588daaca696ce0a1418cc0c52b9a09c57e2fceb292fe2'),
	(33, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 20, '2027-03-01 09:30:00+00', 'clinician', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', 'standing_approval.given', '{"kind": "add_break"}', '\xcb4f5e1a874c13513c033a816bb3539dce2d4d0bdd2885890741b4463ad63e91'),
	(34, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 21, '2027-03-01 09:30:00+00', 'clinician', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', 'questionnaire.assigned', '{"instrument": "gad7", "questionnaire_id": "17f67604-ec47-42f8-bd49-19dfa9fae22c"}', '\x1c5ad1d89c2044b245beffc00ba33ac92fa050d6b591d0785bff4e0ff3b23961'),
	(35, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 22, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'questionnaire.completed', '{"instrument": "gad7", "questionnaire_id": "17f67604-ec47-42f8-bd49-19dfa9fae22c"}', '\x9d45757790bb227ea7c81f50e65725fd4d60f0af94a264bbdaac31100443b86d'),
	(36, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 23, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calendar.connected', '{"kind": "caldav", "connection_id": "765dea82-7c86-4ae5-aa9c-b57fc0f372d8"}', '\x1951cf8ad45182590a8d913732d5e702ff4a9eb1f6b28ada99ec65060ca12fc3'),
	(37, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 24, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "f625eed2-342d-41b3-922a-f97785c4a3c3"}', '\xf3b082a1e27670e4583854d9186e52044921e17887aeb0fd51d3f6bccbcb6afc'),
	(38, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 25, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'notifications.address_set', '{"subject_id": "7caf2987-e0d0-4b82-8909-79bc103ffdc6"}', '\x29288223f3592d6be64fa8aceead255d0f89778ecce5bbc3ac0f29367889d572'),
	(39, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 26, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'link.issued', '{"role": "patient", "subject_id": "7caf2987-e0d0-4b82-8909-79bc103ffdc6"}', '\x4ac32f7718e5746a9d56771be07dd887311b913c7c3c5e73a02954565af4ee38'),
	(40, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 27, '2027-03-01 09:30:00+00', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'signed_in', '{"subject_id": "7caf2987-e0d0-4b82-8909-79bc103ffdc6"}', '\xb92b7c97857b0e489d5f65d5c774a3e37b9a814ffd1dd557b1bdab8c968663b2'),
	(41, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'clinician.enrolled', '{"subject_id": "41d2992a-1f34-4225-973b-d836b05ac26e"}', NULL),
	(42, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "clinician", "token_id": "749e6526-4f8e-4c06-b816-497b66b350ad", "subject_id": "41d2992a-1f34-4225-973b-d836b05ac26e"}', NULL),
	(43, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 1, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'patient.enrolled', '{"clinician_ids": ["41d2992a-1f34-4225-973b-d836b05ac26e"]}', '\x6b3f48be6b20e98fabc4714e44f22fe1d9b216aeee308cf9cf3221e758355bb5'),
	(44, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 2, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'session.opened', '{"session_id": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}', '\x6c1e321ab99add6d989f60aea2e7de4d4d96bc4977aad8b9a9a43c573c2b312a'),
	(45, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 3, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "patient", "token_id": "242fe7df-275c-442c-b82b-50ce147369d4", "subject_id": "59048bb7-caa0-4ff4-8f0d-b17cff694d6e"}', '\x0afa7396682d9506790cfffcd1d555f09d091100130cb81cad55d18c26a0d56c'),
	(46, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 4, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'device.added', '{"device_id": "3c3efa3e-7036-4e77-9c9a-de70003985c6"}', '\x9cbb7d40d5d2274fb5f425fcc3c1a79b2d8144a23fa2c6235f41e01c05738ae2'),
	(47, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 5, '2027-03-01 09:30:00+00', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', 'token.issued', '{"role": "device", "token_id": "e5dbc271-44e7-4645-aaa3-13fe4a0a96e7", "subject_id": "3c3efa3e-7036-4e77-9c9a-de70003985c6"}', '\xd939e99e7727c3fe2a723c3279810fb5cb1f627f2cc719fcd0ece302cdff6e6f'),
	(48, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 6, '2027-03-01 09:30:00+00', 'patient', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xf118a20140943fe4e8668b88b0f2c333079d7c2715599b32e14ceb7d46eb1e6d'),
	(49, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "75c40615-54f7-42d4-9ef6-9d9433393447", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2", "standing_approver_id": null}', '\x05114b8f2fe3d0ac58749266df6d3087f777bceeeec872e4b4ca38aec50bb9b0'),
	(50, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 8, '2027-03-01 09:30:00+00', 'patient', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2"}', '\x12e758655bfc973bb3e336a0da92cb976e1e59a54ee729f910ccd8867b417214'),
	(51, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 9, '2027-03-01 09:30:00+00', 'clinician', '41d2992a-1f34-4225-973b-d836b05ac26e', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2"}', '\xd40da69a5b3cb6938567510332122ccd8852b8e90c5332e22b16eeae45df219e'),
	(52, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2"}', '\x591de9b323bc2922c96c70fa731429fd8e4e8f8f94e2928aa1651651bc801353'),
	(53, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 11, '2027-03-01 09:30:00+00', 'clinician', '41d2992a-1f34-4225-973b-d836b05ac26e', 'record.read', '{"what": "proposals"}', '\x4cc6ea55099c935dbaa811f16e34b603203e00f9c39595a2fedcec6274c14666'),
	(54, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 28, '2027-03-01 09:30:00+00', 'clinician', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', 'record.read', '{"what": "alerts"}', '\x0a9fd4130098f9e94ad790589f3ca8c4d0d60f83dd9c076204680f53a78fc7bb');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', 8, '\x1ff3acb3dc4ed5dc4af17d431dcc48e79c0ee23462a1138c313e28c05982507e'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 11, '\x4cc6ea55099c935dbaa811f16e34b603203e00f9c39595a2fedcec6274c14666'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 28, '\x0a9fd4130098f9e94ad790589f3ca8c4d0d60f83dd9c076204680f53a78fc7bb');


INSERT INTO public.browser_sessions (id, "position", created_at, token_id, digest, expires_at) VALUES
	('a6dc804e-fc9b-4fc6-93b1-611171df2df0', 1, '2027-03-01 09:30:00+00', '3b378995-7b1f-4fb7-b508-4f2dfa40c30c', '\x7ad383ef6d5704eb72625e164b2d5e8d951208fddc62c4efe47190a2e5d0c2e1', '2027-03-31 09:30:00+00');


INSERT INTO public.calendar_entries (id, "position", created_at, patient_id, uid, ics, earliest, latest, imported_digest, imported_at, owner, listed_from, listed_until) VALUES
	('4d47578b-3bd3-4715-9742-cef7a0fb9aab', 1, '2027-03-01 09:30:00+00', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'Budget review', 'BEGIN:VCALENDAR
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
	('8dce1e5b-017b-4c72-9918-55399d0dffdb', 2, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'Budget review', 'BEGIN:VCALENDAR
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
	('75c40615-54f7-42d4-9ef6-9d9433393447', 3, '2027-03-01 09:30:00+00', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'Budget review', 'BEGIN:VCALENDAR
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
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', '{"protected": ["school run"]}', '\xab414f2c55e1b0a0cd03e7cf3c8167c8e99332eeca2409edf60b4db6c00dd46a');


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('d6fb474c-dc29-4d5d-b70e-8b7371df5894', '', 'due_episodes', '00000000000000000000000000000012.0.018068841544048864', 'msgpack', '\x90'),
	('d6fb474c-dc29-4d5d-b70e-8b7371df5894', '', 'suggested_action', '00000000000000000000000000000012.0.018068841544048864', 'msgpack', '\x83ab70726f706f73616c5f6964d92437306132623736332d316364322d346634362d613565642d633237663937616164613538a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92434643437353738622d336264332d343731352d393734322d636566376130666239616162a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('d6fb474c-dc29-4d5d-b70e-8b7371df5894', '', 'conversation_history', '00000000000000000000000000000012.0.018068841544048864', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f37306132623736332d316364322d346634362d613565642d6332376639376161646135382f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('45c1a10e-1a0b-46cd-a917-73146f9f8689', '', 'raw_sensor_input', '00000000000000000000000000000003.0.5724789141853273', 'msgpack', '\x83a3656e64cf000668a1db5f6771a57374617274cf000668a181fb0901a96465766963655f6964d92437313362653530312d356662652d343765382d613039352d353834366565626164393264'),
	('45c1a10e-1a0b-46cd-a917-73146f9f8689', '', 'stress_history', '00000000000000000000000000000003.0.5724789141853273', 'msgpack', '\xdc0011cb3fc89d495182a993cb3fd8f9096bb98c7ecb3fe095182a9930becb3fe54af4f0d844d0cb3fe87525460aa64ccb3fea20c49ba5e354cb3feafd21ff2e48e9cb3feab50b0f27bb30cb3fea04ea4a8c154dcb3feb03afb7e90ff9cb3feafdf3b645a1cbcb3feb972474538ef3cb3fec2b6ae7d566cfcb3febaee631f8a090cb3feb47ae147ae148cb3fe9cfaacd9e83e4cb3fe7df3b645a1cac'),
	('45c1a10e-1a0b-46cd-a917-73146f9f8689', '', 'tool_output', '00000000000000000000000000000026.0.40343904814260734', 'msgpack', '\x82ab70726f706f73616c5f6964d92439353739353131322d633237382d343534642d383662662d353338643536333730613733a6726573756c74a7636c61696d6564'),
	('45c1a10e-1a0b-46cd-a917-73146f9f8689', '', 'due_episodes', '00000000000000000000000000000035.0.4476810705341403', 'msgpack', '\x90'),
	('45c1a10e-1a0b-46cd-a917-73146f9f8689', '', 'conversation_history', '00000000000000000000000000000035.0.4476810705341403', 'msgpack', '\x9882a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d98a596f75722063616c656e646172207374617973206173206974207761732c206265636175736520796f752061736b656420666f7220736f6d657468696e6720656c73652e205468652073756767657374696f6e207761733a2041646420612031352d6d696e75746520627265616b206f6e204d6f6e6461792031204d617263682061742031303a33302e82a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39353739353131322d633237382d343534642d383662662d3533386435363337306137332f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e206282a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874da0194446f6e652e2054686973206368616e6765206973206e6f7720696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f39353739353131322d633237382d343534642d383662662d3533386435363337306137332f6368616e67652e69637320696e2069742e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e82a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da01f449276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e20596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e20496620796f752063616e2c206265207769746820736f6d656f6e6520796f752074727573742c20616e64206d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662e20596f7572206f776e2073616665747920706c616e207361797320776861742068656c707320796f753a2050686f6e65206120667269656e642e2049276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742c20736f20706c6561736520646f6e2774207761697420666f72207468656d2e20446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f'),
	('c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', '', 'due_episodes', '00000000000000000000000000000015.0.6212448749653379', 'msgpack', '\x90'),
	('c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', '', 'conversation_history', '00000000000000000000000000000015.0.6212448749653379', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f35383539366337322d366136622d346263382d626662392d3339636234356165343465322f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', '', 'tool_output', '00000000000000000000000000000014.0.7165230423448063', 'msgpack', '\x82ab70726f706f73616c5f6964d92435383539366337322d366136622d346263382d626662392d333963623435616534346532a6726573756c74a7636c61696d6564');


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
	('d6fb474c-dc29-4d5d-b70e-8b7371df5894', '', '1f200aed-224c-6bee-800a-658efaf8e348', '1f200aed-2217-6b04-8008-052141d4ea76', NULL, '{"v": 4, "id": "1f200aed-224c-6bee-800a-658efaf8e348", "ts": "2026-12-25T22:02:05.184660+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.6440243908177149"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.15550273935989223"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.42252959608212426"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.3312017713023584", "user_id": "00000000000000000000000000000008.0.42252959608212426", "__start__": "00000000000000000000000000000008.0.42252959608212426", "answering": "00000000000000000000000000000010.0.3312017713023584", "session_id": "00000000000000000000000000000008.0.42252959608212426", "due_episodes": "00000000000000000000000000000010.0.3312017713023584", "relief_request": "00000000000000000000000000000005.0.6659112138619634", "samples_budget": "00000000000000000000000000000008.0.42252959608212426", "current_stressor": "00000000000000000000000000000004.0.43169515513210466", "suggested_action": "00000000000000000000000000000010.0.3312017713023584", "branch:to:mind_care": "00000000000000000000000000000010.0.3312017713023584", "conversation_history": "00000000000000000000000000000010.0.3312017713023584", "branch:to:physio_sense": "00000000000000000000000000000009.0.22576572588284827", "awaiting_human_confirmation": "00000000000000000000000000000010.0.3312017713023584", "human_confirmation_response": "00000000000000000000000000000010.0.3312017713023584", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.6659112138619634", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.3312017713023584"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.43169515513210466"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.3312017713023584"}}, "channel_values": {"event": null, "user_id": "b7b08528-7294-4a28-bd08-8ba0bf62996e", "answering": null, "session_id": "d6fb474c-dc29-4d5d-b70e-8b7371df5894", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.018068841544048864", "user_id": "00000000000000000000000000000008.0.42252959608212426", "__start__": "00000000000000000000000000000008.0.42252959608212426", "answering": "00000000000000000000000000000012.0.018068841544048864", "session_id": "00000000000000000000000000000008.0.42252959608212426", "due_episodes": "00000000000000000000000000000012.0.018068841544048864", "relief_request": "00000000000000000000000000000005.0.6659112138619634", "samples_budget": "00000000000000000000000000000008.0.42252959608212426", "current_stressor": "00000000000000000000000000000004.0.43169515513210466", "suggested_action": "00000000000000000000000000000012.0.018068841544048864", "branch:to:mind_care": "00000000000000000000000000000012.0.018068841544048864", "conversation_history": "00000000000000000000000000000012.0.018068841544048864", "branch:to:physio_sense": "00000000000000000000000000000009.0.22576572588284827", "awaiting_human_confirmation": "00000000000000000000000000000012.0.018068841544048864", "human_confirmation_response": "00000000000000000000000000000012.0.018068841544048864", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.6659112138619634", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.018068841544048864"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('45c1a10e-1a0b-46cd-a917-73146f9f8689', '', '1f200aed-2eda-60f2-8021-5f3a38ea7a87', '1f200aed-2c11-67b2-801d-19fa630aed18', NULL, '{"v": 4, "id": "1f200aed-2eda-60f2-8021-5f3a38ea7a87", "ts": "2026-12-25T22:02:06.500628+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000032.0.29185972709095054"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000034.0.6409218112027805"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000025.0.7737985333198893"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000033.0.8931116408805798"}, "__interrupt__": {"event": "00000000000000000000000000000024.0.8656246861123235", "user_id": "00000000000000000000000000000020.0.50901056384802", "__start__": "00000000000000000000000000000020.0.50901056384802", "answering": "00000000000000000000000000000024.0.8656246861123235", "session_id": "00000000000000000000000000000020.0.50901056384802", "due_episodes": "00000000000000000000000000000024.0.8656246861123235", "relief_request": "00000000000000000000000000000015.0.7419189172339986", "samples_budget": "00000000000000000000000000000020.0.50901056384802", "stress_history": "00000000000000000000000000000003.0.5724789141853273", "current_stressor": "00000000000000000000000000000014.0.2319344147342811", "raw_sensor_input": "00000000000000000000000000000003.0.5724789141853273", "suggested_action": "00000000000000000000000000000024.0.8656246861123235", "branch:to:mind_care": "00000000000000000000000000000024.0.8656246861123235", "current_stress_prob": "00000000000000000000000000000003.0.5724789141853273", "conversation_history": "00000000000000000000000000000024.0.8656246861123235", "branch:to:physio_sense": "00000000000000000000000000000021.0.4084955516518486", "awaiting_human_confirmation": "00000000000000000000000000000024.0.8656246861123235", "human_confirmation_response": "00000000000000000000000000000024.0.8656246861123235", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.7419189172339986", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.8656246861123235"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.2319344147342811"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000024.0.8656246861123235"}}, "channel_values": {"event": null, "user_id": "7caf2987-e0d0-4b82-8909-79bc103ffdc6", "answering": null, "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000035.0.4476810705341403", "user_id": "00000000000000000000000000000033.0.8931116408805798", "__start__": "00000000000000000000000000000033.0.8931116408805798", "answering": "00000000000000000000000000000035.0.4476810705341403", "session_id": "00000000000000000000000000000033.0.8931116408805798", "tool_output": "00000000000000000000000000000026.0.40343904814260734", "due_episodes": "00000000000000000000000000000035.0.4476810705341403", "relief_request": "00000000000000000000000000000015.0.7419189172339986", "samples_budget": "00000000000000000000000000000033.0.8931116408805798", "stress_history": "00000000000000000000000000000003.0.5724789141853273", "current_stressor": "00000000000000000000000000000014.0.2319344147342811", "raw_sensor_input": "00000000000000000000000000000003.0.5724789141853273", "suggested_action": "00000000000000000000000000000035.0.4476810705341403", "branch:to:mind_care": "00000000000000000000000000000035.0.4476810705341403", "current_stress_prob": "00000000000000000000000000000003.0.5724789141853273", "conversation_history": "00000000000000000000000000000035.0.4476810705341403", "branch:to:execute_tool": "00000000000000000000000000000026.0.40343904814260734", "branch:to:physio_sense": "00000000000000000000000000000034.0.6409218112027805", "awaiting_human_confirmation": "00000000000000000000000000000035.0.4476810705341403", "human_confirmation_response": "00000000000000000000000000000035.0.4476810705341403", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.7419189172339986", "branch:to:wait_for_human_input": "00000000000000000000000000000025.0.7737985333198893"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 33, "source": "loop", "parents": {}}'),
	('c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', '', '1f200aed-3317-619b-800d-0800ee0ff634', '1f200aed-3259-6c67-800a-e6dbd2234eaf', NULL, '{"v": 4, "id": "1f200aed-3317-619b-800d-0800ee0ff634", "ts": "2026-12-25T22:02:06.945056+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.9785084045458101"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000014.0.7165230423448063"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000013.0.15119428672184165"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.9810126257820878"}, "__interrupt__": {"event": "00000000000000000000000000000012.0.40345549379603574", "user_id": "00000000000000000000000000000008.0.9810126257820878", "__start__": "00000000000000000000000000000008.0.9810126257820878", "answering": "00000000000000000000000000000012.0.40345549379603574", "session_id": "00000000000000000000000000000008.0.9810126257820878", "due_episodes": "00000000000000000000000000000012.0.40345549379603574", "relief_request": "00000000000000000000000000000005.0.2912998352826277", "samples_budget": "00000000000000000000000000000008.0.9810126257820878", "current_stressor": "00000000000000000000000000000004.0.9905395529490875", "suggested_action": "00000000000000000000000000000012.0.40345549379603574", "branch:to:mind_care": "00000000000000000000000000000012.0.40345549379603574", "conversation_history": "00000000000000000000000000000012.0.40345549379603574", "branch:to:physio_sense": "00000000000000000000000000000009.0.6472943884024198", "awaiting_human_confirmation": "00000000000000000000000000000012.0.40345549379603574", "human_confirmation_response": "00000000000000000000000000000012.0.40345549379603574", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.2912998352826277", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.40345549379603574"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.9905395529490875"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000012.0.40345549379603574"}}, "channel_values": {"event": null, "user_id": "59048bb7-caa0-4ff4-8f0d-b17cff694d6e", "answering": null, "session_id": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000015.0.6212448749653379", "user_id": "00000000000000000000000000000008.0.9810126257820878", "__start__": "00000000000000000000000000000008.0.9810126257820878", "answering": "00000000000000000000000000000015.0.6212448749653379", "session_id": "00000000000000000000000000000008.0.9810126257820878", "tool_output": "00000000000000000000000000000014.0.7165230423448063", "due_episodes": "00000000000000000000000000000015.0.6212448749653379", "relief_request": "00000000000000000000000000000005.0.2912998352826277", "samples_budget": "00000000000000000000000000000008.0.9810126257820878", "current_stressor": "00000000000000000000000000000004.0.9905395529490875", "suggested_action": "00000000000000000000000000000015.0.6212448749653379", "branch:to:mind_care": "00000000000000000000000000000015.0.6212448749653379", "conversation_history": "00000000000000000000000000000015.0.6212448749653379", "branch:to:execute_tool": "00000000000000000000000000000014.0.7165230423448063", "branch:to:physio_sense": "00000000000000000000000000000009.0.6472943884024198", "awaiting_human_confirmation": "00000000000000000000000000000015.0.6212448749653379", "human_confirmation_response": "00000000000000000000000000000015.0.6212448749653379", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.2912998352826277", "branch:to:wait_for_human_input": "00000000000000000000000000000013.0.15119428672184165"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 13, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('81ea5379-68e8-4a1e-b058-df75d0ee5310', 1, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('c43dd40d-17a6-4490-8af7-da7ac5c44bfd', 2, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('41d2992a-1f34-4225-973b-d836b05ac26e', 3, '2027-03-01 09:30:00+00', 'Simulated clinician');


INSERT INTO public.connections (id, "position", created_at, patient_id, kind, account, status, credentials, refreshed_at, refresh_due_at, reading_digest, skipped, problem, untold) VALUES
	('765dea82-7c86-4ae5-aa9c-b57fc0f372d8', 1, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'caldav', 'user_18dba4c9 at http://127.0.0.1:38811', 'connected', '\x67414141414142724c756665675f657770417751704f545154584243527844706c6b6f696c7863427950786a335043624c6242626b4d74776b38393368756d4277454b67544743796d5362704f6c735430354669494b796b32535558524d414679735a485063754b746978706d6c2d4f56675034693977566b4148447635326a4a676671654c61734f50355530435462524e6248394d795f42596173727743426477466d4b6e7630445a7836676935726d5f634848545f656434383847506a533433354a4750346e34763871307252743877665731364e57616f425376473142433838675945334f36627062384339324a4938596c53426d37706f395853385465346c5a75514574475344543268415448685376676e6733786c586345455a4b4b696b535464674a6874624f6d6f4f414b726d39663355456c494c6668344e6e7634492d705578756f32794e324545327a636d57566942423642364f4d664d6144673d3d', '2027-03-01 09:30:00+00', '2027-03-01 09:35:00+00', 'f07d6c827cab00cc83661ccf', '{"events": []}', NULL, false);


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, risk_asked_at, risk_message_id, follow_up, follow_up_at) VALUES
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL, NULL, NULL),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', '{}', '{"coping": ["Phone a friend"], "people": [], "reasons": [], "distractions": [], "professionals": [], "warning_signs": [], "safe_surroundings": []}', '2027-03-01 09:30:00+00', NULL, NULL, '{"help": null, "theme": null, "question": "Earlier we changed the time of “Budget review”. Did that help?", "postponed": 0}', '2027-03-03 16:00:00+00'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL, NULL, NULL);


INSERT INTO public.decisions (proposal_id, version, actor_id, role, approved, at) VALUES
	('70a2b763-1cd2-4f46-a5ed-c27f97aada58', 1, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'patient', true, '2027-03-01 09:30:00+00'),
	('95795112-c278-454d-86bf-538d56370a73', 1, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'patient', true, '2027-03-01 09:30:00+00'),
	('95795112-c278-454d-86bf-538d56370a73', 1, 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', 'clinician', true, '2027-03-01 09:30:00+00'),
	('58596c72-6a6b-4bc8-bfb9-39cb45ae44e2', 1, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'patient', true, '2027-03-01 09:30:00+00'),
	('58596c72-6a6b-4bc8-bfb9-39cb45ae44e2', 1, '41d2992a-1f34-4225-973b-d836b05ac26e', 'clinician', true, '2027-03-01 09:30:00+00');


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('e6a0e9f9-7676-47fc-84c4-7270ace18069', 1, '2027-03-01 09:30:00+00', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'Wearable'),
	('713be501-5fbe-47e8-a095-5846eebad92d', 2, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'Wearable'),
	('3c3efa3e-7036-4e77-9c9a-de70003985c6', 3, '2027-03-01 09:30:00+00', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'Wearable');


INSERT INTO public.episodes (id, "position", created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis, model_version, checked_in_at, disputed_at, withdrawn) VALUES
	('25372b4b-3e81-45bc-b956-111e3605a3d0', 1, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '2027-03-01 09:24:30+00', '2027-03-01 09:29:00+00', 0.8803, '{"sweat at the wrist higher than your usual","heart rate 22 above your usual"}', 0.5, 0.15, 'physiosense-41aae81e2388', '2027-03-01 09:30:00+00', NULL, false);


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', 1, 'message', '{"id": "06f61279-1283-4a72-8429-6b5a5b6ab4f3", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "d6fb474c-dc29-4d5d-b70e-8b7371df5894"}'),
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', 2, 'proposal', '{"id": "70a2b763-1cd2-4f46-a5ed-c27f97aada58", "status": "pending", "version": 1}'),
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', 3, 'message', '{"id": "984e21af-ac7b-458b-8447-2c7caae63c64", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/70a2b763-1cd2-4f46-a5ed-c27f97aada58/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "d6fb474c-dc29-4d5d-b70e-8b7371df5894"}'),
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', 4, 'message', '{"id": "6554ebd5-2cc6-4abb-922d-b64c65b085db", "role": "user", "text": "yes", "session_id": "d6fb474c-dc29-4d5d-b70e-8b7371df5894"}'),
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', 5, 'proposal', '{"id": "70a2b763-1cd2-4f46-a5ed-c27f97aada58", "status": "pending", "version": 1}'),
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', 6, 'message', '{"id": "fa0a591f-3805-4744-88ff-e1c67aa61395", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "d6fb474c-dc29-4d5d-b70e-8b7371df5894"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 1, 'scores', '{"end": "2027-03-01T09:29:00+00:00", "start": "2027-03-01T09:20:00+00:00"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 2, 'message', '{"id": "3e213082-a46d-419c-8411-f534916c0e7c", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 3, 'message', '{"id": "4377c462-66b7-4ae6-b6a1-ecfbc0fb0455", "role": "user", "text": "My boss keeps piling work on me and I can''t keep up", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 4, 'proposal', '{"id": "af73e1ba-6c15-4eb5-9405-19f0d67f35e1", "status": "pending", "version": 1}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 5, 'message', '{"id": "ec16e3c6-bfc0-4547-bcb9-9b29952bbd0e", "role": "assistant", "text": "Here is what I suggest: Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/af73e1ba-6c15-4eb5-9405-19f0d67f35e1/change.ics in it. It is the first free time that fits. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 6, 'message', '{"id": "9ab221ff-f19e-4853-ba3c-1c1020faf490", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 7, 'proposal', '{"id": "af73e1ba-6c15-4eb5-9405-19f0d67f35e1", "status": "superseded", "version": 1}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 8, 'proposal', '{"id": "95795112-c278-454d-86bf-538d56370a73", "status": "pending", "version": 1}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 9, 'message', '{"id": "a731c295-e1f6-4519-b308-cea019118edc", "role": "assistant", "text": "Your calendar stays as it was, because you asked for something else. The suggestion was: Add a 15-minute break on Monday 1 March at 10:30.", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 10, 'message', '{"id": "54f8c2ce-78d4-4780-8e6b-5c92d941401b", "role": "assistant", "text": "Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/95795112-c278-454d-86bf-538d56370a73/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 11, 'message', '{"id": "b4307682-9ee9-4346-b523-43c3352a158d", "role": "user", "text": "yes", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 12, 'proposal', '{"id": "95795112-c278-454d-86bf-538d56370a73", "status": "pending", "version": 1}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 13, 'message', '{"id": "41a9eb27-8597-4520-8ea6-5d2915c0245b", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 14, 'proposal', '{"id": "95795112-c278-454d-86bf-538d56370a73", "status": "approved", "version": 1}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 15, 'proposal', '{"id": "95795112-c278-454d-86bf-538d56370a73", "status": "executing", "version": 1}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 16, 'proposal', '{"id": "95795112-c278-454d-86bf-538d56370a73", "status": "done", "version": 1}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 17, 'message', '{"id": "57927e99-1286-4d4c-8319-f3527ba42adf", "role": "assistant", "text": "Done. This change is now in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/95795112-c278-454d-86bf-538d56370a73/change.ics in it. To put it back, say “undo”.", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 18, 'questionnaire', '{"id": "17f67604-ec47-42f8-bd49-19dfa9fae22c", "status": "assigned"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 19, 'questionnaire', '{"id": "17f67604-ec47-42f8-bd49-19dfa9fae22c", "status": "completed"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 20, 'message', '{"id": "0babd7c8-b544-4f50-8c01-23f15511d030", "role": "user", "text": "I want to end my life", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 21, 'alert', '{"id": "f625eed2-342d-41b3-922a-f97785c4a3c3", "kind": "crisis", "status": "open"}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 22, 'message', '{"id": "aa930b6d-be33-4401-8778-ef437fe344c4", "role": "assistant", "text": "I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. Your own safety plan says what helps you: Phone a friend. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 1, 'message', '{"id": "c386db4e-129d-4377-8989-14e637783510", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 2, 'proposal', '{"id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2", "status": "pending", "version": 1}'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 3, 'message', '{"id": "a8ca2218-70dd-46b4-8594-6294f2d2caf9", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/58596c72-6a6b-4bc8-bfb9-39cb45ae44e2/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 4, 'message', '{"id": "ec2aae24-ebaf-44ad-8d35-fda70652c591", "role": "user", "text": "yes", "session_id": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 5, 'proposal', '{"id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2", "status": "pending", "version": 1}'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 6, 'message', '{"id": "ab1e44be-8187-4e51-8676-2a06bc88a310", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 7, 'proposal', '{"id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2", "status": "approved", "version": 1}'),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 8, 'proposal', '{"id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2", "status": "executing", "version": 1}'),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 23, 'message', '{"id": "9c5a5327-9382-4be4-b31c-2caf1957cb12", "role": "user", "text": "Thank you, I am with a friend now", "session_id": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}');


INSERT INTO public.inbox (id, session_id, lane, kind, payload, created_at, failures, error, set_aside_at, ranked_at) VALUES
	(17, '45c1a10e-1a0b-46cd-a917-73146f9f8689', 1, 'samples', '{"end": 1803894299750001, "start": 1803893280000001, "device_id": "713be501-5fbe-47e8-a095-5846eebad92d"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00'),
	(18, '45c1a10e-1a0b-46cd-a917-73146f9f8689', 0, 'message', '{"message_id": "9c5a5327-9382-4be4-b31c-2caf1957cb12"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00');


INSERT INTO public.listed_occurrences (id, patient_id, entry_id, connection_id, ref, uid, title, start, "end", all_day, busy, recurring, task, guests, organiser, locked, revision) VALUES
	(1, 'b7b08528-7294-4a28-bd08-8ba0bf62996e', '4d47578b-3bd3-4715-9742-cef7a0fb9aab', NULL, '4d47578b-3bd3-4715-9742-cef7a0fb9aab', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(3, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '8dce1e5b-017b-4c72-9918-55399d0dffdb', NULL, '8dce1e5b-017b-4c72-9918-55399d0dffdb', 'Budget review', 'Budget review', '2027-03-03 14:00:00+00', '2027-03-03 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(4, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', NULL, '765dea82-7c86-4ae5-aa9c-b57fc0f372d8', 'http://127.0.0.1:38811/user_18dba4c9/work/44656e74697374.ics', '44656e74697374', 'Dentist', '2027-03-04 11:00:00+00', '2027-03-04 12:00:00+00', false, true, false, false, '{}', NULL, false, 'e7599ae977cd64f69174a086'),
	(5, '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', '75c40615-54f7-42d4-9ef6-9d9433393447', NULL, '75c40615-54f7-42d4-9ef6-9d9433393447', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa');


INSERT INTO public.memories (id, "position", created_at, patient_id, kind, key, text, mentions, edited, updated_at) VALUES
	('d82758db-7d79-4e49-bb9a-5fe96f9e3f5f', 1, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'note', 'note:lik walk lunch', 'Likes a walk at lunch', 1, false, '2027-03-01 09:30:00+00');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at, reply_lease_until) VALUES
	('06f61279-1283-4a72-8429-6b5a5b6ab4f3', 1, '2027-03-01 09:30:00+00', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'd6fb474c-dc29-4d5d-b70e-8b7371df5894', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('984e21af-ac7b-458b-8447-2c7caae63c64', 2, '2027-03-01 09:30:00+00', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'd6fb474c-dc29-4d5d-b70e-8b7371df5894', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/70a2b763-1cd2-4f46-a5ed-c27f97aada58/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '06f61279-1283-4a72-8429-6b5a5b6ab4f3', '{"kind": "approval", "version": 1, "proposal_id": "70a2b763-1cd2-4f46-a5ed-c27f97aada58"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('6554ebd5-2cc6-4abb-922d-b64c65b085db', 3, '2027-03-01 09:30:00+00', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'd6fb474c-dc29-4d5d-b70e-8b7371df5894', 'user', 'yes', '984e21af-ac7b-458b-8447-2c7caae63c64', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('fa0a591f-3805-4744-88ff-e1c67aa61395', 4, '2027-03-01 09:30:00+00', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'd6fb474c-dc29-4d5d-b70e-8b7371df5894', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '6554ebd5-2cc6-4abb-922d-b64c65b085db', '{"kind": "news", "version": 1, "proposal_id": "70a2b763-1cd2-4f46-a5ed-c27f97aada58"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('3e213082-a46d-419c-8411-f534916c0e7c', 5, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?', NULL, '{"kind": "check_in"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('4377c462-66b7-4ae6-b6a1-ecfbc0fb0455', 6, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'user', 'My boss keeps piling work on me and I can''t keep up', '3e213082-a46d-419c-8411-f534916c0e7c', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": "work"}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('ec16e3c6-bfc0-4547-bcb9-9b29952bbd0e', 7, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'assistant', 'Here is what I suggest: Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/af73e1ba-6c15-4eb5-9405-19f0d67f35e1/change.ics in it. It is the first free time that fits. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '4377c462-66b7-4ae6-b6a1-ecfbc0fb0455', '{"kind": "approval", "version": 1, "proposal_id": "af73e1ba-6c15-4eb5-9405-19f0d67f35e1"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('9ab221ff-f19e-4853-ba3c-1c1020faf490', 8, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'user', 'The budget review is stressing me out, can you move it?', 'ec16e3c6-bfc0-4547-bcb9-9b29952bbd0e', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('a731c295-e1f6-4519-b308-cea019118edc', 9, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'assistant', 'Your calendar stays as it was, because you asked for something else. The suggestion was: Add a 15-minute break on Monday 1 March at 10:30.', '9ab221ff-f19e-4853-ba3c-1c1020faf490', '{"kind": "news", "version": 1, "proposal_id": "af73e1ba-6c15-4eb5-9405-19f0d67f35e1"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('54f8c2ce-78d4-4780-8e6b-5c92d941401b', 10, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'assistant', 'Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/95795112-c278-454d-86bf-538d56370a73/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '9ab221ff-f19e-4853-ba3c-1c1020faf490', '{"kind": "approval", "version": 1, "proposal_id": "95795112-c278-454d-86bf-538d56370a73"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('b4307682-9ee9-4346-b523-43c3352a158d', 11, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'user', 'yes', '54f8c2ce-78d4-4780-8e6b-5c92d941401b', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('41a9eb27-8597-4520-8ea6-5d2915c0245b', 12, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'b4307682-9ee9-4346-b523-43c3352a158d', '{"kind": "news", "version": 1, "proposal_id": "95795112-c278-454d-86bf-538d56370a73"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('57927e99-1286-4d4c-8319-f3527ba42adf', 13, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'assistant', 'Done. This change is now in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/95795112-c278-454d-86bf-538d56370a73/change.ics in it. To put it back, say “undo”.', NULL, '{"kind": "news", "version": 1, "proposal_id": "95795112-c278-454d-86bf-538d56370a73"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('aa930b6d-be33-4401-8778-ef437fe344c4', 15, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'assistant', 'I''m so sorry you''re in this much pain, and I''m glad you told me. You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911. If you can, be with someone you trust, and move away from anything you could use to harm yourself. Your own safety plan says what helps you: Phone a friend. I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it, so please don''t wait for them. Do you have a plan to act on these thoughts?', '0babd7c8-b544-4f50-8c01-23f15511d030', '{"kind": "crisis", "step": 1}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('0babd7c8-b544-4f50-8c01-23f15511d030', 14, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'user', 'I want to end my life', '57927e99-1286-4d4c-8319-f3527ba42adf', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('c386db4e-129d-4377-8989-14e637783510', 16, '2027-03-01 09:30:00+00', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('a8ca2218-70dd-46b4-8594-6294f2d2caf9', 17, '2027-03-01 09:30:00+00', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/58596c72-6a6b-4bc8-bfb9-39cb45ae44e2/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', 'c386db4e-129d-4377-8989-14e637783510', '{"kind": "approval", "version": 1, "proposal_id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('ec2aae24-ebaf-44ad-8d35-fda70652c591', 18, '2027-03-01 09:30:00+00', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', 'user', 'yes', 'a8ca2218-70dd-46b4-8594-6294f2d2caf9', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL),
	('ab1e44be-8187-4e51-8676-2a06bc88a310', 19, '2027-03-01 09:30:00+00', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'ec2aae24-ebaf-44ad-8d35-fda70652c591', '{"kind": "news", "version": 1, "proposal_id": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL),
	('9c5a5327-9382-4be4-b31c-2caf1957cb12', 20, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 'user', 'Thank you, I am with a friend now', 'aa930b6d-be33-4401-8778-ef437fe344c4', NULL, NULL, NULL, NULL, false, NULL, false, true, NULL, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '\x67414141414142724c7566654a765944486657742d4f376b302d506b646766393046524430724b333876477a3571533034577831394a653230337044545365336a4639665654496e79655a69564e55454e634c4d74556150515442614b7765345a70714578757551337066634241574a4673436a4d43764868355942465839414c6a7466643470614e317570', '\xbdf3a7773b564ab4245c74b99ee842f850e17eb37671a246a8411fb9489e0fdd', 'simulated@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent) VALUES
	('b7b08528-7294-4a28-bd08-8ba0bf62996e', 1, '2027-03-01 09:30:00+00', 'Simulated, pending', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 2, '2027-03-01 09:30:00+00', 'Simulated, with one of everything', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 3, '2027-03-01 09:30:00+00', 'Simulated, executing', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(1, 1, 'scheduled', '2027-03-01 09:30:01+00'),
	(2, 1, 'deferred', '2026-12-25 22:02:04.585909+00'),
	(3, 2, 'scheduled', '2027-03-02 13:58:00+00'),
	(4, 2, 'deferred', '2026-12-25 22:02:04.635313+00'),
	(5, 3, 'scheduled', '2027-03-01 09:30:01+00'),
	(6, 3, 'deferred', '2026-12-25 22:02:05.07852+00'),
	(8, 5, 'scheduled', '2027-03-01 09:30:01+00'),
	(9, 5, 'deferred', '2026-12-25 22:02:05.467614+00'),
	(10, 6, 'scheduled', '2027-03-01 10:28:00+00'),
	(11, 6, 'deferred', '2026-12-25 22:02:05.496357+00'),
	(12, 7, 'scheduled', '2027-03-01 09:30:01+00'),
	(13, 7, 'deferred', '2026-12-25 22:02:05.714127+00'),
	(15, 9, 'scheduled', '2027-03-02 13:58:00+00'),
	(16, 9, 'deferred', '2026-12-25 22:02:05.732361+00'),
	(17, 10, 'scheduled', '2027-03-01 09:30:01+00'),
	(18, 10, 'deferred', '2026-12-25 22:02:05.888421+00'),
	(23, 15, 'scheduled', '2027-03-03 16:00:00+00'),
	(24, 15, 'deferred', '2026-12-25 22:02:06.17888+00'),
	(25, 16, 'scheduled', '2027-03-01 09:45:00+00'),
	(26, 16, 'deferred', '2026-12-25 22:02:06.439376+00'),
	(27, 17, 'scheduled', '2027-03-01 09:30:01+00'),
	(28, 17, 'deferred', '2026-12-25 22:02:06.439376+00'),
	(29, 18, 'scheduled', '2027-03-01 09:30:01+00'),
	(30, 18, 'deferred', '2026-12-25 22:02:06.674432+00'),
	(31, 19, 'scheduled', '2027-03-02 13:58:00+00'),
	(32, 19, 'deferred', '2026-12-25 22:02:06.690324+00'),
	(33, 20, 'scheduled', '2027-03-01 09:30:01+00'),
	(34, 20, 'deferred', '2026-12-25 22:02:06.778097+00'),
	(35, 21, 'deferred', '2026-12-25 22:02:06.791783+00'),
	(36, 22, 'deferred', '2026-12-25 22:02:06.888784+00'),
	(37, 23, 'deferred', '2026-12-25 22:02:06.90912+00'),
	(38, 24, 'scheduled', '2027-03-01 09:30:01+00'),
	(39, 24, 'deferred', '2026-12-25 22:02:07.017405+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(1, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "d6fb474c-dc29-4d5d-b70e-8b7371df5894"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(2, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "70a2b763-1cd2-4f46-a5ed-c27f97aada58"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(3, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "d6fb474c-dc29-4d5d-b70e-8b7371df5894"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(5, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(6, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "af73e1ba-6c15-4eb5-9405-19f0d67f35e1"}', 'todo', '2027-03-01 10:28:00+00', 0, false, NULL),
	(7, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(9, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "95795112-c278-454d-86bf-538d56370a73"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(10, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(15, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "7caf2987-e0d0-4b82-8909-79bc103ffdc6"}', 'todo', '2027-03-03 16:00:00+00', 0, false, NULL),
	(16, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "f625eed2-342d-41b3-922a-f97785c4a3c3"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(17, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(18, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(19, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(20, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(21, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}', 'todo', NULL, 0, false, NULL),
	(22, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "c720acf8-1ccc-47e6-bdac-9c6f24e1f46a"}', 'todo', NULL, 0, false, NULL),
	(23, 'calendar', 'write_calendar', 1, NULL, NULL, '{"target": "58596c72-6a6b-4bc8-bfb9-39cb45ae44e2"}', 'todo', NULL, 0, false, NULL),
	(24, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "45c1a10e-1a0b-46cd-a917-73146f9f8689"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL);


INSERT INTO public.proposals (id, "position", created_at, patient_id, session_id, version, status, action, summary, needs_clinician, expires_at, reason, untold, request, context, standing_approver_id, objection, connection_id, ref, revision, undoing, write_due_at, tries, sent_at, sent_tag) VALUES
	('70a2b763-1cd2-4f46-a5ed-c27f97aada58', 1, '2027-03-01 09:30:00+00', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'd6fb474c-dc29-4d5d-b70e-8b7371df5894', 1, 'pending', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "4d47578b-3bd3-4715-9742-cef7a0fb9aab", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/70a2b763-1cd2-4f46-a5ed-c27f97aada58/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "4d47578b-3bd3-4715-9742-cef7a0fb9aab", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '4d47578b-3bd3-4715-9742-cef7a0fb9aab', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL),
	('af73e1ba-6c15-4eb5-9405-19f0d67f35e1', 2, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 1, 'superseded', '{"end": "2027-03-01T10:45:00Z", "kind": "add_break", "start": "2027-03-01T10:30:00Z", "title": "Break"}', 'Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/af73e1ba-6c15-4eb5-9405-19f0d67f35e1/change.ics in it.', true, '2027-03-01 10:28:00+00', 'you asked for something else', false, '{"kind": "break", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": null, "alternative": false}', '{"why": "It is the first free time that fits.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, NULL, NULL, false, NULL, 0, NULL, NULL),
	('95795112-c278-454d-86bf-538d56370a73', 3, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '45c1a10e-1a0b-46cd-a917-73146f9f8689', 1, 'done', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "8dce1e5b-017b-4c72-9918-55399d0dffdb", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/95795112-c278-454d-86bf-538d56370a73/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "8dce1e5b-017b-4c72-9918-55399d0dffdb", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '8dce1e5b-017b-4c72-9918-55399d0dffdb', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL),
	('58596c72-6a6b-4bc8-bfb9-39cb45ae44e2', 4, '2027-03-01 09:30:00+00', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', 'c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', 1, 'executing', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "75c40615-54f7-42d4-9ef6-9d9433393447", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/58596c72-6a6b-4bc8-bfb9-39cb45ae44e2/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "75c40615-54f7-42d4-9ef6-9d9433393447", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '75c40615-54f7-42d4-9ef6-9d9433393447', 'e3abf796c185310069d7b4fa', false, '2027-03-01 09:30:00+00', 0, NULL, NULL);


INSERT INTO public.questionnaires (id, "position", created_at, patient_id, instrument, assigned_by, answers, completed_at) VALUES
	('17f67604-ec47-42f8-bd49-19dfa9fae22c', 1, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'gad7', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', '{2,1,0,1,2,0,1}', '2027-03-01 09:30:00+00');


INSERT INTO public.request_keys (patient_id, actor_id, key, fingerprint, result_id) VALUES
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'first', '\x5ba644c14411032f0584d6e720656bad349f72147e6f2909ee6d6cc35fb403be', '4377c462-66b7-4ae6-b6a1-ecfbc0fb0455');


INSERT INTO public.sample_chunks (device_id, channel, first, last, received_at, data) VALUES
	('713be501-5fbe-47e8-a095-5846eebad92d', 'hr', 1803892800000000, 1803893339000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e00f5d0900c20b2c2c90376dd095b6d312683afd4c64b70389918ffeb3ed4af8ffb7f7d192d878e78e2e90223e3a4af961b4b27b07894035c63880036b4a61ce39273b040830c46258534a35388473ff95affcffbfadb5d66a002184d072b15c7ef2937ffc60dcdedededd4e29a594a17180f028c839e70c411104b5b5d66a8c6110c8a3dddb9d1251a2073f0f8e313a627444c982e425de4b3c2913a464d86bafbdf6daab582c14524664c4699cc6699c06a681d4488c1449a860d669aa610c5083ba1d12a0204a8602198a21c030863157fc37916526d70333b43eb012ca1d495567c2628df88d659a632107895e4de73d673de161b6ae175c56dc732600cabc672178e6dad0433806a39d321f06235988755f8c7bf0044121eb4c0dd081ae16a069e0fcd517c379a1e742e78223f8'),
	('713be501-5fbe-47e8-a095-5846eebad92d', 'eda', 1803892800000000, 1803893339750000, '2027-03-01 09:30:00+00', '\x010528b52ffd608042bd2900d442009000d000030060010001010001010001f87c5a3c2a180c040107090d0d0f0f110f0f0f0f0d0d0d0d0b0b0b0b090907090707070707050505050505030503050103030101030101000000010000010001000100010000015a921abe7a461c02e202b07e9aec6a083f7197adbfc5cbcbc9c5bdb9b1a9a199918b837b776f69635d59534f4b45433f3b3935332f2d2b29252523211f1d1d191b1717171515131113110f110fc8e40c6aee904814132f43515b6163656363615b5b55534f4b4745413d3b37943280f892420c213d5652608a4e60a27c6a980071c3fb213b494f4f4b433b2f23170bfdf1e7d9cfc3b9b1a59f958d857f77736b67615b594cb2da38be603c325ebe440ef818720963a3d3f103111515110b05fbf3e7dfd3cbbfb9ada59d958f877f79756e407eee802c0f3d5d73838d93959593918d87857f643272e272221b490602369e2c276591afc5cfd7dbd9d5d1cbc5bdc86af6da04641369a9d5f305111515130d05fdf3e92ec20c801a336993adbfcbcfd30ada18881c336d97b3c7d3d9dbd9d7d1cdc5bfb7b1a7a399958d87817b77716b69635f5d5755514f4b494743433f3d3d39393735353331312f2f2d2d2b2b2b292927291cacde40c86c2a0b2f4b5d6b75797d7d7b7b7775736d404e8cf484300f3d5f77879199999d9997958f8b87817d79736f6b67615f5b5755514d4d474745413f3f3b3b393735353133292726166ee8863c042545596773797b7d7d7d7975736f6d6765615d595753514d4b4945fa4c8efe9240042b4963737d8587845888ea721a27597b93a3adb3b5b3b3afa9a59f99958d89837d79736f69e6dcd0c4ec8072a20a67b7f1dc26642b93df13374b595f5d5951493d3325190f01f5ebfcd2188a202b678dabbfcbd1c89ee860055156fc1a740763a7d5f50b153020780563f69ac42055abeb8840761d8dd913374f5d65635f5951453b2f21170b4098e45e055187abc7d9e3e7ebe7e5dfdbd3cbc5bfb7afa9a39b95918b857f7d663474e072201f4d6d85959fa5a9a9a7a7a19f9995918b87837f7975736d6b6765615d5b595753534f4d4d4b49474545434141e20c5ed876280f39576d7d878b9191918f8d8985837f7b77736f6d6965615f5d5b572e54b87e8eda52135d93bbd3e5eff3f5f3ed8c50ae34256997b9d1dfe5ebebe9e5dfd9d3cbc3bdb5afa7a19b958f89857f7b77736d0acc24a84800335b7589d6e0228e242d6793afc5d1d7dddbd9d5d1cbc3bfb7b1ab6a4476de66103161839badb5bbbfbdbbb9b5afaba5a19b958f8b85817d79756f6d696763615d5b57b68ebc1ea64a062d516d7f8d95999b9b999993918f89857f7d7975716f695551514f47454343433f413f3d3d3d3b3b39393939ea1466e07a300b3353697783898d8d8d8d89875d5955ea050101050803020105020201070602080302010801050201010000080201000008060d04020100000006060507010f05060101010706010c070580bba8f156690a52aa577360833449321c128050a09c92668c2308918090482012c8c488484a0a52561edd005ae1f6d6504cbafabc47cc47c16ecc6c71d8e9e5affd9045c7dc1ab61940041aee979b82850e890a0113798016fb0d41a4bcc30904e69f05d28f400a04017737d304977d4fc35aa2b9bf0f1aa2b21b27f65f7508dd90d15dcc561b0174989103b2a61b45665fae915c89e221b0dbfbba897e642ce290024a1ffd672f5c6d4dd57af9d2623176d8dff40e6b45cf37ae73f9a31421ac7de93e6850a3fe9424217e95c8f0c413923ddbd922882b415e183656f1f1717379f1f8aac7ac4c2bcb5d6aeace248bc1116902c76011a84797084a36d0740d87d790f21ab4860f'),
	('713be501-5fbe-47e8-a095-5846eebad92d', 'hr', 1803893340000000, 1803893399000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e000fd0100040200400042000f003cb8faf8f8faf8faf8fa333533353335330b02020203071b000c0013a4083c864b04988b8e0d6838e712902080c40ece7670b69fa00d'),
	('713be501-5fbe-47e8-a095-5846eebad92d', 'eda', 1803893340000000, 1803893399750000, '2027-03-01 09:30:00+00', '\x010528b52ffd6080067d0800940d009000d0000300745150b2da36b85a1221476579858f9595979793918d8985837d7975716fda6aa0068e380b3b5f798b959fa1a1a3a4346cd05c0439698ba3b1bbc1c3c1c1bbb7b3ada7a19d95918b87817d77756f6d6767615f5b5b5753534f4f4b4b494745454341413f3f3d3b3d393b3939373737353333333133312f2f312f2f2f2d2f2f2d2f2d2d2f2d2d2d2d2d2b2b2d2b2b2b2929292b292927e4ba92fcbac60a1a8680ba284593cdf30f1d272929231f150d03f9efe5dbd1c9c1b7afa99f9b938d51000502010105020105020803020101080201011500d6390542b90024e0f405032e0005a0981f04f89c82a2c30218ca8d0bc6d88d41370c5cc1c0326c408935a0f01a50784d012c');


INSERT INTO public.scores (device_id, start, patient_id, status, probability, reason, measures, arousal, model_version, sealed) VALUES
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892800000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f033b2dd4750ff23f1a61da89f82e9ebf000000000000f87f000000000000f87f68d4843685cec6bf181f98ec6ff3c73f9a999911f913514056e3684ce859c83f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004c3f8ea53e6a22c000000000000000001be7744be76222c03af7d9f9f7c7c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892815000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f09f86509f209f23f1a61da89f82e9ebf000000000000f87f000000000000f87fa83def3bf3ddb8bf30c892ad224cb3bfefeeee1642105140a920557da599afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000023ff7a9c476a22c00000000000000000e8d32da9e16222c0cb482edbd5c3c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892830000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xabaaaaca450b5140000000000000f87fd4a6e7bb7304f23f66d27faa7b979dbf000000000000f87f000000000000f87f6494539420bfa33fb2fefc82c895d9bf111111297b075140661e2d64b792d9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000007f00a39b416a22c00000000000000000abb9c192e26222c03eb348655ebec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892845000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f5c98c2cef5fef13f3cf7649107a09dbf000000000000f87f000000000000f87f09d7d223ff12a2bf8c4db5238a1fa9bf2222222a6c015140f01513d09115b1bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000ab8512d14b6a22c000000000000000004282c5b3bd6122c0c2d1ac5090b9c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892860000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f2438683880f9f13ff1f54ce470a79dbf000000000000f87f000000000000f87f8791ad8fc310d03f93eb02628e0ee03fefeeee4e031051408a816bdf2d0bdf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000077b44e17576a22c0000000000000000080819a41146122c07e0ba3967bb5c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892875000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555f5973b5140000000000000f87fee1971e905f4f13fd90f965eb9b09dbf000000000000f87f000000000000f87f454dd442e116d73f3cde20e84f5de53f4444447c2c2f51407c5433b4078de53f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000003772aa86626a22c00000000000000000046471692f6022c0ace7e738e2b1c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892890000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87fcbcc57e586eef13fa78206aec5b69dbf000000000000f87f000000000000f87f9097d051b525b73f8a5d053429aaca3fdedddd053f4951402160e4b5be92cd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000634266d3716a22c00000000000000000c854a376125f22c027bc1bbe9aaec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892905000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87f2aa2718912e9f13f11c5ca9e88c09dbf000000000000f87f000000000000f87fbc5b500c8de2d93f67659dde9953e3bfcdccccccaf395140edcdb687e2ade2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000c7383195746a22c000000000000000005ea5850b1d5e22c0dd73a2ac05aac6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892920000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.1077, NULL, '\x00000040a40f5140000000000000f87f369e277999e3f13ff05e26708cc99dbf000000000000f87f000000000000f87f38ebeaa208f1e33fd5ccd8521e67edbf000000b8750a5140e2f03baf5e60edbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000aa5ba313846a22c0000000000000000029828d7d9c5d22c08dd816a6f6a4c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892935000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.1076, NULL, '\x00000098e6b05040000000000000f87f5fb86c7f26def13f8ff456db76d19dbf000000000000f87f000000000000f87f65bacdd16476de3ffa9f2835f4f1e6bfefeeee9e2fd55040171aec775d7be7bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000a9e769a88a6a22c000000000000000004ed9278c025d22c092c880ef30a0c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892950000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.1162, NULL, '\x0000004001b35040000000000000f87fc4abc3b3b1d8f13f632c7f7b97db9dbf000000000000f87f000000000000f87fe3012b7b038571bfe255bf464d3f9bbf00000050a2b65040fa3d2fc5bcc9a8bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000009bd40921866a22c0000000000000000069e9ecd0565e22c017c3f8575f9cc6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892965000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.1394, NULL, '\x000000604bb65040000000000000f87f66db700a3bd3f13ffe3c6b5375e49dbf000000000000f87f000000000000f87fb5788f5a6c3ab53fdf52d52ac10adb3fabaaaa4ae2bc50408a2aad97bed7da3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000229f0cd3966a22c0000000000000000082b66ede2e5e22c0c747fadde597c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892980000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.1864, NULL, '\xabaaaa3a23ba5040000000000000f87f2192ef8028d3f13f35933b67c7ec9dbf000000000000f87f000000000000f87f204dcae5fc21d23f6716c8543cd0b8bf44444434c7b450404fea37b9a549afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c017646702f3e3dd3f4a6d6293a16a22c0000000000000f03feb8e45fa521f1bc09f3ae457b6f6ad3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803892995000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.1804, NULL, '\xabaaaa3a23ba5040000000000000f87f8719896299cff13f1ca122a55bae9ebf000000000000f87f000000000000f87fe26cbcea75bdda3f8f0159a88c42e2bf77777757a5a7504038d106dea958e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c0d37b45d958eedc3f6e29c5b6884022c0000000000000f03fc8d9ba88971e1bc0cd85d3e059da7c3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893010000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.2633, NULL, '\x00000020dbbf5040000000000000f87f75e1a9db52ccf13f272d1f2344b8a2bf000000000000f87f000000000000f87f7f90c46d6c51db3f4a09c0ef7f52c1bf8988889881a95040be7b96f2749dc3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c019ed5bba3a88dc3f25d217de0bf421c0000000000000f03f45c65f6d971e1bc0b01e806d3656c0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893025000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.2026, NULL, '\x000000900f985040000000000000f87fa7a09279cbcaf13fb49731654ac2a2bf000000000000f87f000000000000f87f7082a6deaa8cd13f017059120683d43f7777772f5c945040654f12410312d43f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f0d7ebf4c548021c02d32cd9ff32bcc3f0d8af7d1744022c0000000000000000097f5ef1750d720c006e4e89c06fdd3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893040000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.1923, NULL, '\x000000e0bea45040000000000000f87f61cf597413c4f13fa77f4f7e3e54a2bf000000000000f87f000000000000f87f5d563dfa8de0ea3f31be871c7294e13f555555b567b650408cb9c54bfb31e03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004d38f8d2d86922c0000000000000000089c3e48ff05722c02de3b7700fc6cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893055000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.3902, NULL, '\x55555505f3ca5040000000000000f87fdfbb1d56a4c3f13f99b5e5d9e007a2bf000000000000f87f000000000000f87faaf03d06ede6014056339478c026034055555575510952409927550eabe10240000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa68a9439216b18c03c6a9baaad55e43f3179ed35fa4022c0000000000000f03ffc44a1f05a1e12c046e2f6d78a33fb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893070000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.5182, NULL, '\x000000204bc05340000000000000f87f92a5931696c3f13f95c2825ad806a2bf000000000000f87f000000000000f87f073e86b6734c0340051480a060cb0540666666c65368534066e04d6ce3c90540000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fb429c8e3803116c0e033d808f9eee53fc2fbb96647bc10c0aa4c58e87ab6fb3f1ae17120439411c0d29a3ad7114b0040000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893085000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.6654, NULL, '\x00000080b0475640000000000000f87f58a58612e504f33fd5d0de605d08a2bf000000000000f87f000000000000f87f90f2bb55ad0e024003c1dc15209903401111118149d954403b0f50942ddb0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe338927489a413c073609b6c0df7e53f6d55925e38010cc000000000000000408783e717c9d00fc022ad9606e5350640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893100000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.7643, NULL, '\x555555d53d575640000000000000f87f2233d870360ff43f2c929a9f518ee6bf000000000000f87f000000000000f87f4575140d9fb7eb3fb338acddb74de73f89888890373b5640bdb68665058ee93f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa4852c6d1acc12c0ae784e9ee901e53f1126dc7fe6cd0ac02e2109148e980340b76e7da7a6d60ec0f1fad08bfe180640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893115000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8165, NULL, '\xabaaaaead9745640000000000000f87f631de2f47259f53f554e684f9a20dbbf000000000000f87f000000000000f87f0f9dba925dadc63f6d96e01a541ee03f6666663e977d56401cdbebd95afadf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcbc5a10d9aae12c0e18e1844006fe53f84b968feb5250bc0cd3b7f669ea006402c56ace690dd0ec0bd69a1530cf20640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893130000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8434, NULL, '\x00000020f4a85640000000000000f87fa81824aa53f6f53f206ff0d0df52f1bf000000000000f87f000000000000f87fdd2493b07bd9c73f583e6509566ae03f000000001b9e5640507e7366feabe03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f62abe9c40d8e13c02bcedf361894e23f127e9ef650660bc02e2109148e980340d672f105617910c0410a912d57070140000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893145000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8346, NULL, '\xabaaaaba0fa95640000000000000f87f9afcb82e0251f63f206ff0d0df52f1bf000000000000f87f000000000000f87f6e4ae7f6aa918c3f920167beab56833f9a99998961a9564070e2bc0c122c9a3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f2678ed73745115c00beffb2f2724e03f366605cceca10dc0cd3b7f669ea006407c97a43184a911c0ef09295c7c26f63f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893160000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8131, NULL, '\x555555b53abe5640000000000000f87f12ca0d97485bf63f3c6214dc4348efbf000000000000f87f000000000000f87f5b37e1eff549943feef8dc1eeb43acbf333333cbeeb856406d27ae799597b0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ffbbda2e0d2e615c0d89e060c9711e03ff7632d767ebf0ec02e2109148e98034020ef09f7082012c060e3927323bdf2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893175000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8442, NULL, '\x555555650aba5640000000000000f87fd0bb3266e173f63f143cd30ca17bedbf000000000000f87f000000000000f87ffc10d6b55b07b93f72276c0729599d3f898888c07bb95640c2414a0d94cca03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fda6e6769b40415c0c8e54f9b6abae23f4edad7ad41e50dc0eaf8d2a97f2a05409a46874e698011c02c147221fbb8f33f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893190000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8435, NULL, '\x0000008032985640000000000000f87ff6fddfd3b4a1f63f70b849f61e96e6bf000000000000f87f000000000000f87fb31706fd6a09d23f436617a48f04cfbf222222ca919b564054e0fad939f1cdbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe179eff8b1f113c0249844717f3ce53fa76c1c7169250ec00000000000000840c7a41524b29d10c012b754479eab0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893205000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8622, NULL, '\x00000030ef9e5640000000000000f87fe72b7369d2f6f73f70b849f61e96e6bf000000000000f87f000000000000f87f1ad51532b9ebd13f79d2000c5bf8d8bfefeeeeceb59c56408c76b168822ad9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f5dc5951008fb13c0d46e1c667708e43fa04594df93690ec0346ffd9372880a401630cf47877510c085b9464a351b0640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893220000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8803, NULL, '\x00000020b3a25640000000000000f87f1d449b1c3745f83f529d1369a9ebecbf000000000000f87f000000000000f87f5c46aafd6f0ccd3f1b69aabe77a6c13fbcbbbbbba69a56409a1f6174551ebb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f298d3fadb25614c0227350464acae23f3e006ca83b7d0ec0346ffd9372880a4025fa30a5ec8810c0ecc26b6d1824fd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893235000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8651, NULL, '\x555555055fa85640000000000000f87f644259d2ee77f83fb8701878d141f1bf000000000000f87f000000000000f87f3e79a7d086cac63fc5fd07c6d014de3f44444454ce995640dc97fffd8494de3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe0d0b8b99e4e15c0c5453a283fe7df3f3574ec8acc740ec00000000000000840e467a06badbc11c03ba67ba1c2c3cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893250000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8525, NULL, '\x555555055fa85640000000000000f87f36d78a95eb9df83fb8e176c9a884f2bf000000000000f87f000000000000f87ffdb93d56d3ba60bf1c236bc5a7ccb9bf89888890e2a35640437a4cea06ceb4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f52988e55120016c04c6b0106aa38dd3fa670aaa10e660ec0cd3b7f669ea00640d95061622bc311c0f6d5443b96bd843f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893265000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.8066, NULL, '\x000000a0659e5640000000000000f87f7ee753ff1a77f83ffb73c5846f04f4bf000000000000f87f000000000000f87f32eb83fd70d9d13f9fa4b3f565aee2bf898888e02d91564030596a6e1366e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f9dbb91fb023a16c0b2eabe0367b4dd3fe5e3bde349aa0ec0eaf8d2a97f2a05407d621f0bb6cf11c01389926caaacec3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('713be501-5fbe-47e8-a095-5846eebad92d', 1803893280000000, '7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'ok', 0.746, NULL, '\x000000d0d5625640000000000000f87fd3eadc2cf96af83fd0841b687cc3f1bf000000000000f87f000000000000f87f26d8a2833f43d43f3f050ca5a1f4e3bf9a999969626c5640816d1b932830e4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ff1970f50c43516c0f5afc65d3995de3f36fba32758d30ec0eaf8d2a97f2a054035ebd5aeef4912c0e41386766f91f2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false);


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('d6fb474c-dc29-4d5d-b70e-8b7371df5894', 1, '2027-03-01 09:30:00+00', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', NULL),
	('45c1a10e-1a0b-46cd-a917-73146f9f8689', 2, '2027-03-01 09:30:00+00', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', NULL),
	('c720acf8-1ccc-47e6-bdac-9c6f24e1f46a', 3, '2027-03-01 09:30:00+00', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', NULL);


INSERT INTO public.sign_in_links (id, "position", created_at, used_at, token_id, digest, expires_at) VALUES
	('eb9a3866-46ca-494a-92cd-52cb624fe0c6', 1, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', '3b378995-7b1f-4fb7-b508-4f2dfa40c30c', '\x1b73f5bb02fa7727684560a95c1e50d64c68f74f48203a2806a51465aa428f86', '2027-03-04 09:30:00+00');


INSERT INTO public.standing_approvals (patient_id, kind, clinician_id, created_at) VALUES
	('7caf2987-e0d0-4b82-8909-79bc103ffdc6', 'add_break', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', '2027-03-01 09:30:00+00');


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('4efed251-2442-4435-b1a9-7a645063d6bf', 1, '2027-03-01 09:30:00+00', '\x152e032da588e71593208bf6b5169d06c832a8d6edd730b3fd5b1beaf58de14d', 'admin', '43e2ab28-afb4-4142-ba7b-8b3867e48382', NULL, NULL, NULL),
	('13282d82-7c00-4e85-866f-3e4f87b3f1f6', 2, '2027-03-01 09:30:00+00', '\x4d722bdc52b8ced89252033a93d5793da6277e90034c296fae92a7f8d539e781', 'clinician', '81ea5379-68e8-4a1e-b058-df75d0ee5310', NULL, NULL, NULL),
	('a361ca8a-3ec7-4838-b84a-044ee00fb740', 3, '2027-03-01 09:30:00+00', '\xc6fd2d1a123bb0c205dcd0de94a6edda100af9b2c49f6ec8b4a16ccecbb18e87', 'patient', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', NULL, NULL),
	('312e95d0-0322-4b71-bee9-1c1e0ebffbed', 4, '2027-03-01 09:30:00+00', '\xf3dc727f5a52ab19d6c4838befd76b9f321329abd9e5e93d42fb55965ca9106c', 'device', 'e6a0e9f9-7676-47fc-84c4-7270ace18069', 'b7b08528-7294-4a28-bd08-8ba0bf62996e', NULL, NULL),
	('a786e94b-569d-4b6f-9e9b-672f2967a83c', 5, '2027-03-01 09:30:00+00', '\x0fa9fd67f64a0ab566ce38df744fd79eb5ceb2d469c3b0e2a71f5ce236a58fa7', 'clinician', 'c43dd40d-17a6-4490-8af7-da7ac5c44bfd', NULL, NULL, NULL),
	('3b378995-7b1f-4fb7-b508-4f2dfa40c30c', 6, '2027-03-01 09:30:00+00', '\x028df4fd5e37cbdb3e988dd26e7883d9aee38172a08d48b66b05cd57dbe802d8', 'patient', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', NULL, NULL),
	('da53db3f-cb93-4c07-be27-43c4ed1344dd', 7, '2027-03-01 09:30:00+00', '\x8f0443f369fb1aeea643e223a8c74cd6ee50d80a2ca0c66d07239d9ebbf34310', 'device', '713be501-5fbe-47e8-a095-5846eebad92d', '7caf2987-e0d0-4b82-8909-79bc103ffdc6', NULL, NULL),
	('749e6526-4f8e-4c06-b816-497b66b350ad', 8, '2027-03-01 09:30:00+00', '\xae709052b4d79036d001c1f0eb7f1954b9363be09d22892b9000fd7a21db8693', 'clinician', '41d2992a-1f34-4225-973b-d836b05ac26e', NULL, NULL, NULL),
	('242fe7df-275c-442c-b82b-50ce147369d4', 9, '2027-03-01 09:30:00+00', '\x2808e0be02d980551eeebf8cb541e3c5ec22241a779cfbdcc1b9ff0fc212ba4e', 'patient', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', NULL, NULL),
	('e5dbc271-44e7-4645-aaa3-13fe4a0a96e7', 10, '2027-03-01 09:30:00+00', '\xefdd4267b9d0cf896a752fa4554cd4432c578e5d034bca6860518cc1ac5de927', 'device', '3c3efa3e-7036-4e77-9c9a-de70003985c6', '59048bb7-caa0-4ff4-8f0d-b17cff694d6e', NULL, NULL);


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


SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 39, true);


SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 24, true);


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
