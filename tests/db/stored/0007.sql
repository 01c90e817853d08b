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
    erased_at timestamp with time zone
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
	('0007');


INSERT INTO public.alert_messages (id, "position", created_at, patient_id, alert_id, text, asked, passage) VALUES
	('04af606c-71b2-4df4-b51b-f5e4bf67f426', 2, '2027-03-01 09:30:00+00', '09a9a5cb-e15e-4de9-aa99-d289eaffa44e', '794ff373-3bca-4213-ba77-abc349803692', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL),
	('665eefb1-bd6b-46b4-ac46-44155623087d', 3, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', '5c297225-ff73-4474-b4bd-05462bdac4f0', 'I want to end my life', NULL, NULL),
	('5ebab518-5dd6-4535-b027-30395a9aeb13', 4, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', '5c297225-ff73-4474-b4bd-05462bdac4f0', 'I am going to kill myself', 'Do you have a plan to act on these thoughts?', NULL);


INSERT INTO public.alerts (id, "position", created_at, patient_id, kind, status, message, seen_at, seen_by, resolved_at, resolved_by, escalated_at, opened_at, sounded_at, note, escalate_at) VALUES
	('794ff373-3bca-4213-ba77-abc349803692', 2, '2027-03-01 09:30:00+00', '09a9a5cb-e15e-4de9-aa99-d289eaffa44e', 'crisis', 'open', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00'),
	('5c297225-ff73-4474-b4bd-05462bdac4f0', 3, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00');


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('883b970e-7044-4199-b6b9-409572691f2c', '091ba0c7-bff2-47d8-9a82-ab66aa411f6d'),
	('09a9a5cb-e15e-4de9-aa99-d289eaffa44e', '1f27f0ac-f399-45b5-9aa7-80be11e0e2e0'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', '76348b1e-a86e-40ba-b489-31ce98c517cb'),
	('5121b061-0419-43ad-848f-7c3773a21971', '4433cc8c-501f-4a08-b119-13286969ec3d');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:30:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "7f9c74a7-6197-4339-bf24-228f241a0478", "subject_id": "78622a50-fe0d-4565-b9b9-b77a15b8c665"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'clinician.enrolled', '{"subject_id": "091ba0c7-bff2-47d8-9a82-ab66aa411f6d"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "clinician", "token_id": "3d42f8a4-fe36-48ad-9d2d-1603e75ef75c", "subject_id": "091ba0c7-bff2-47d8-9a82-ab66aa411f6d"}', NULL),
	(4, '883b970e-7044-4199-b6b9-409572691f2c', 1, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'patient.enrolled', '{"clinician_ids": ["091ba0c7-bff2-47d8-9a82-ab66aa411f6d"]}', '\x42cf3cac9f606c566ea705a51186dc353c33b8fd190796b9b4b58346e8fe4d7e'),
	(5, '883b970e-7044-4199-b6b9-409572691f2c', 2, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'session.opened', '{"session_id": "09fe6d76-ec44-4aab-8f55-7c5b8641bb2d"}', '\x446488f80bc9e99010f0f3303bed0cca3ae98e0993c3eec65e87f813ac269b3a'),
	(6, '883b970e-7044-4199-b6b9-409572691f2c', 3, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "patient", "token_id": "b3b3160e-fbdf-481f-a0ac-de22315ddf38", "subject_id": "883b970e-7044-4199-b6b9-409572691f2c"}', '\xf05c420cb43db2659bdbc4f23d92af4a02b2564a3f13272d99c4a7e1a284c9b3'),
	(7, '883b970e-7044-4199-b6b9-409572691f2c', 4, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'device.added', '{"device_id": "7920d797-658e-4b49-ba7a-1f1901692618"}', '\xdbe6b7f2ac03f10d24fc86fc8c5c4da5ef11cbaedbdb5abbe9ecddb0d48df805'),
	(8, '883b970e-7044-4199-b6b9-409572691f2c', 5, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "device", "token_id": "19a31ab4-787e-42a8-bf80-b9447e957c29", "subject_id": "7920d797-658e-4b49-ba7a-1f1901692618"}', '\xedd52ebc7f1e37ef9412faa038b8f033096e81cce6e096bc919de9c1ebb50124'),
	(9, '883b970e-7044-4199-b6b9-409572691f2c', 6, '2027-03-01 09:30:00+00', 'patient', '883b970e-7044-4199-b6b9-409572691f2c', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x723a17bab4ee73f4818a6cf8229d24ece41e2a66a06184dbf611cf56f64de297'),
	(10, '883b970e-7044-4199-b6b9-409572691f2c', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "5a00fc0c-d797-4aab-aa41-bb32e75de09a", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "a2693d9e-92e6-4f2c-9ef5-cb435e856376", "standing_approver_id": null}', '\xc80ec75284abcb4c9f43cc2d12a34b9a42768317e30008db86e82acdc771ebdc'),
	(11, '883b970e-7044-4199-b6b9-409572691f2c', 8, '2027-03-01 09:30:00+00', 'patient', '883b970e-7044-4199-b6b9-409572691f2c', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "a2693d9e-92e6-4f2c-9ef5-cb435e856376"}', '\xbfac972d972b95d6e11b3eb76168d81c913af648296b072a324e7ae9d45eb161'),
	(12, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'clinician.enrolled', '{"subject_id": "1f27f0ac-f399-45b5-9aa7-80be11e0e2e0"}', NULL),
	(13, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "clinician", "token_id": "fe6cbb92-683f-47ce-b3a9-81297616180b", "subject_id": "1f27f0ac-f399-45b5-9aa7-80be11e0e2e0"}', NULL),
	(21, '09a9a5cb-e15e-4de9-aa99-d289eaffa44e', 1, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "794ff373-3bca-4213-ba77-abc349803692"}', '\x6cf6ea43b72a5374054d53f7f06fc8146adc321e9fcbfd43edc596040e1736e5'),
	(22, NULL, NULL, '2027-03-01 09:30:00+00', 'patient', NULL, 'patient.erased', '{}', NULL),
	(23, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'clinician.enrolled', '{"subject_id": "f4924740-fd56-4242-b5e9-83f2cbcc99c6"}', NULL),
	(24, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "clinician", "token_id": "ea75d7f5-71ce-45bb-af8c-3b515217eecb", "subject_id": "f4924740-fd56-4242-b5e9-83f2cbcc99c6"}', NULL),
	(25, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 1, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'patient.enrolled', '{"clinician_ids": ["f4924740-fd56-4242-b5e9-83f2cbcc99c6"]}', '\x211ebd82220201591652f5dcafc8955ce7fd402c627b7f70b3e359fd88f8c819'),
	(26, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 2, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'session.opened', '{"session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}', '\xdb7d3d518118ee10f1ed7965d7c012d45bc6e0e30339a2c611baadb960e92551'),
	(27, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 3, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "patient", "token_id": "9e23ebf5-c77d-4a04-854d-3e75ffae50e2", "subject_id": "b74e337d-b465-40ed-a8fd-4ee82c86adf3"}', '\x77277f0eb07ebe5254f385f22981ecfeedc46bb2d87d1008c960f32437b224a8'),
	(28, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 4, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'device.added', '{"device_id": "40dd7819-5c42-4d00-91be-d116965a4360"}', '\xd03aee94411e9723dc41a28bd265b5bac8e8aaff5f49131b3e43455e33612ba6'),
	(29, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 5, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "device", "token_id": "fdfd1a59-e4ea-44c2-b6f3-38372e8606e9", "subject_id": "40dd7819-5c42-4d00-91be-d116965a4360"}', '\x17dfe5716090bed01dd53f35487facc06b8095cc4aa6ab9a19d954cd1b7e37ac'),
	(30, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 6, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x8d0c3438322f2b4d51198c3443b4abdbff1eb0e66586279066b43ef08fb4fa96'),
	(31, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 7, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'notice.confirmed', '{"version": 2}', '\x9b84967f94a66ba670edf72818304b719e6c613c6129e3fec0aacfc48ccee0c6'),
	(32, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'episode.detected', '{"episode_id": "fed76dc4-232c-4c95-a8fc-97921fbf3383", "model_version": "physiosense-41aae81e2388"}', '\x156dc4c66cb0d02d41407ffe2543af631ba96d8477b6647d5bff72ee04d7b399'),
	(33, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 9, '2027-03-01 09:30:00+00', 'system', NULL, 'check_in.sent', '{"episode_id": "fed76dc4-232c-4c95-a8fc-97921fbf3383", "model_version": "physiosense-41aae81e2388"}', '\xf016efc8df88a6b4241c5c0adb0c08ea65ad072762bdb9b028e89ede049c9158'),
	(34, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-01T10:45:00Z", "kind": "add_break", "start": "2027-03-01T10:30:00Z", "title": "Break"}, "version": 1, "proposal_id": "33c402cf-0384-4834-b5e7-9a70fc27c8f5", "standing_approver_id": null}', '\x20d872b77a19b20845ada079b688ce75c0b2977ff3b0d6ddd6d4af7990e33c4e'),
	(35, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 11, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'safety_plan.changed', '{}', '\x8014f4600e384bfee8a878f67c0387718c6077fc4e68a0044fb6ba69d191ebde'),
	(36, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 12, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calendar.preferences_changed', '{"fields": ["protected"]}', '\xcfd3b7535c048602b7cb1cd8ff907c2c96a5ed817324a03459190d3e3daca33d'),
	(37, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 13, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calendar.feed_opened', '{}', '\xe2b6c283bc64d6565f19da81c76cf9dd9e837a6383fae1ecab6e9e337338d150'),
	(38, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 14, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.superseded', '{"reason": "you asked for something else", "version": 1, "proposal_id": "33c402cf-0384-4834-b5e7-9a70fc27c8f5", "unconfirmed": false}', '\xcefcbd6b77e8ffd6d62000dced3de1912b5d863cebe718ecf4dd575b174e69c4'),
	(39, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 15, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "76c079b3-ba36-40bd-be8b-e0f2ed4034fc", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2", "standing_approver_id": null}', '\x18b6cf110329ae1ae7f16b4528ffa4d225c203a4c2ed2ace0e02339066c1dc78'),
	(40, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 16, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2"}', '\x6229db6c32db01f931931c58bff79bd26b7c9d9e70925979e45e978f43e57dee'),
	(41, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 17, '2027-03-01 09:30:00+00', 'clinician', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2"}', '\x2c711f5001676b25878755a8266c08470dde380f4aeb132a5d434e607d5d752d'),
	(42, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 18, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2"}', '\xc788602a8426cb0cf029bf1f34469a4738d0cb78b36a58b2845929809a6859bc'),
	(43, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 19, '2027-03-01 09:30:00+00', 'clinician', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', 'record.read', '{"what": "proposals"}', '\xe7d34baaacb9e1853f2f922a4ae1493d36ab7384f818ccad96127fd72e39b93f'),
	(44, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 20, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "76c079b3-ba36-40bd-be8b-e0f2ed4034fc", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2"}', '\x3ce643750a1afd65833d962df68822a2917f3c3afd3507a9a04a9f2181980be0'),
	(45, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 21, '2027-03-01 09:30:00+00', 'clinician', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', 'standing_approval.given', '{"kind": "add_break"}', '\x3cb30ed27058d93178fe3a4656192cc3d61c5e98b95cfe6ed1d78548f1668be6'),
	(46, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 22, '2027-03-01 09:30:00+00', 'clinician', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', 'questionnaire.assigned', '{"instrument": "gad7", "questionnaire_id": "dc3f02be-97ac-46f6-951d-5acc21723c83"}', '\x542446e88774daae543c66fd45d19839854858c8a720a2e0699dbf02e3828e8e'),
	(47, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 23, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'questionnaire.completed', '{"instrument": "gad7", "questionnaire_id": "dc3f02be-97ac-46f6-951d-5acc21723c83"}', '\xe32bed70906e69e3ba15aa1a395bdd67ab33f76b7db6a0a5956452925d1b4bf5'),
	(48, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 24, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calendar.connected', '{"kind": "caldav", "connection_id": "5905b97c-e929-44cd-b1f5-8598df6148c2"}', '\xfe53b485e8581079b80d9bffcbc0bfb43979456a5224e90a348ba990871b9852'),
	(49, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 25, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "5c297225-ff73-4474-b4bd-05462bdac4f0"}', '\x3eba3b470667571d9761ce2f7dc3a11998e59501ae0843bee3a15f10497ae7a3'),
	(50, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 26, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "649e248907a6"}', '\xcf7e87749f9d12364068e5891c4ae52a1913d9932dda9332d3d217eb449e96cb'),
	(51, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 27, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.added_to', '{"kind": "crisis", "alert_id": "5c297225-ff73-4474-b4bd-05462bdac4f0"}', '\xb55c0523128c58369853cb32d150da129c946d570d2c66b7661452f930424157'),
	(52, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 28, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "649e248907a6"}', '\xbf3cad1c171d3f26d2c6938c4e1333d2fb2bdb7e8eb82f3bcb036313f01d6ea9'),
	(53, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 29, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'notifications.address_set', '{"subject_id": "b74e337d-b465-40ed-a8fd-4ee82c86adf3"}', '\x6d2f1b48c846ee4e4fb42ab5cfca74edc099cafdf7a90e2c278a15211d270814'),
	(54, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 30, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'link.issued', '{"role": "patient", "subject_id": "b74e337d-b465-40ed-a8fd-4ee82c86adf3"}', '\xc4bd6022d993dd4aee05dd9506f16ff2d84ddaed9252a24f64f1221a23b7aa6c'),
	(55, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 31, '2027-03-01 09:30:00+00', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'signed_in', '{"subject_id": "b74e337d-b465-40ed-a8fd-4ee82c86adf3"}', '\x1a4d87a74633a6616a04f137faad30397a91b5606bef6eed436ba0c18fd53748'),
	(56, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'clinician.enrolled', '{"subject_id": "76348b1e-a86e-40ba-b489-31ce98c517cb"}', NULL),
	(57, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "clinician", "token_id": "c7e7e048-7d13-415e-8031-80f2a381ec01", "subject_id": "76348b1e-a86e-40ba-b489-31ce98c517cb"}', NULL),
	(58, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 1, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'patient.enrolled', '{"clinician_ids": ["76348b1e-a86e-40ba-b489-31ce98c517cb"]}', '\x57eb011927cab768fcb1fb8c44f00350d9208e83acb70abb7d25c950c549bb58'),
	(59, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 2, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'session.opened', '{"session_id": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}', '\x596659d6da8522d02fc73274832bcaf4a705fb45df6507ed1c884d0c92b30a27'),
	(60, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 3, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "patient", "token_id": "11b77120-bcef-43a4-985d-113ab48a43f8", "subject_id": "552e058f-130c-49a8-b0ac-3c7f9407dcb9"}', '\xc0b5367740aeb5ae238ffd8483955f61c40627f0714995f84f8ece63a161e92d'),
	(61, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 4, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'device.added', '{"device_id": "cdd1e1dd-59bd-4ee7-b343-0b314aecd9b6"}', '\xcf7f3ccdee482cdd69a77bed9872de28341628fddb7ad85851d04b0da3028f33'),
	(62, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 5, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "device", "token_id": "0b9503c6-4c79-4065-8110-82b149d1da86", "subject_id": "cdd1e1dd-59bd-4ee7-b343-0b314aecd9b6"}', '\x8c18d7784c4e287aa5f90edeedc930e643906ebf32ad7f1a59bc7f3eeb3d5c22'),
	(63, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 6, '2027-03-01 09:30:00+00', 'patient', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xba77797617242ed4a33a4f52e5ad900d25bf45a276add067237032ab89cc84f5'),
	(64, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "2edfa0d6-1e8d-4937-930a-74cbbb87a523", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "2b76cdc2-2434-4c1f-855e-789cb4591589", "standing_approver_id": null}', '\x76d545c5072df3f28b9e0b8a78948ce7bc324758e46bb64ac25efb5a486b6e25'),
	(65, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 8, '2027-03-01 09:30:00+00', 'patient', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "2b76cdc2-2434-4c1f-855e-789cb4591589"}', '\x5945670412f6bbded949c28881931fd02a479a59e3fb1d8b669d15b54bb215ca'),
	(66, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 9, '2027-03-01 09:30:00+00', 'clinician', '76348b1e-a86e-40ba-b489-31ce98c517cb', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "2b76cdc2-2434-4c1f-855e-789cb4591589"}', '\x1c470d6708b43df350062ad81daa49af95fecab4ca04091bdb936067db37b6d0'),
	(67, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "2b76cdc2-2434-4c1f-855e-789cb4591589"}', '\x7bda2ae50031b40afd5329144a8b153e4e7a473e9aa8db05ccf21610dc9dcbdf'),
	(68, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 11, '2027-03-01 09:30:00+00', 'clinician', '76348b1e-a86e-40ba-b489-31ce98c517cb', 'record.read', '{"what": "proposals"}', '\xe9d06a5fef82a47024c2d9d0bafe3403742b2c1cbed688a8a1a31b6e309500ff'),
	(69, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'clinician.enrolled', '{"subject_id": "4433cc8c-501f-4a08-b119-13286969ec3d"}', NULL),
	(70, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "clinician", "token_id": "d70856aa-b4c6-4777-8f45-6aa92a910ef9", "subject_id": "4433cc8c-501f-4a08-b119-13286969ec3d"}', NULL),
	(71, '5121b061-0419-43ad-848f-7c3773a21971', 1, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'patient.enrolled', '{"clinician_ids": ["4433cc8c-501f-4a08-b119-13286969ec3d"]}', '\x8390ac2afca2f7814d25a04671acb4b83a84e58b685824e6fa52cf77e911d125'),
	(72, '5121b061-0419-43ad-848f-7c3773a21971', 2, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'session.opened', '{"session_id": "eb7355b5-47f0-40a1-8010-248fab4d9c3b"}', '\xbfbb06ed7cdc4013290aece15cc137d3b5bfc626b69358bb1ece2308b0d372c7'),
	(73, '5121b061-0419-43ad-848f-7c3773a21971', 3, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "patient", "token_id": "227cf6ab-e803-4ae1-b0c3-f7dc0071f107", "subject_id": "5121b061-0419-43ad-848f-7c3773a21971"}', '\x41c668c41bc0762393f7e34bc57f0bb90f2dd96a3a64bd7103e2c443a722e792'),
	(74, '5121b061-0419-43ad-848f-7c3773a21971', 4, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'device.added', '{"device_id": "1bb19877-eaad-40ff-93b0-e6b27317d0e9"}', '\x31f41f36aeb414409b01c6a07a19af344a7f49799cb29e0781e42bd6bfca9a76'),
	(75, '5121b061-0419-43ad-848f-7c3773a21971', 5, '2027-03-01 09:30:00+00', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', 'token.issued', '{"role": "device", "token_id": "9c3462b8-5a64-4b47-85a1-158d0d12af9b", "subject_id": "1bb19877-eaad-40ff-93b0-e6b27317d0e9"}', '\x183c611298ab16ad34abb968e8e6e94a349ee26edcb3e01d6d737e13f8f565ed'),
	(76, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 32, '2027-03-01 09:30:00+00', 'clinician', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', 'record.read', '{"what": "alerts"}', '\xa670c0fcde5847dde9f2377b17b35183ffdc37383f3071ab4e413672dd80f269');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('883b970e-7044-4199-b6b9-409572691f2c', 8, '\xbfac972d972b95d6e11b3eb76168d81c913af648296b072a324e7ae9d45eb161'),
	('09a9a5cb-e15e-4de9-aa99-d289eaffa44e', 1, '\x6cf6ea43b72a5374054d53f7f06fc8146adc321e9fcbfd43edc596040e1736e5'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 11, '\xe9d06a5fef82a47024c2d9d0bafe3403742b2c1cbed688a8a1a31b6e309500ff'),
	('5121b061-0419-43ad-848f-7c3773a21971', 5, '\x183c611298ab16ad34abb968e8e6e94a349ee26edcb3e01d6d737e13f8f565ed'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 32, '\xa670c0fcde5847dde9f2377b17b35183ffdc37383f3071ab4e413672dd80f269');


INSERT INTO public.browser_sessions (id, "position", created_at, token_id, digest, expires_at) VALUES
	('a343a9dd-76f2-4650-a5e1-f28569699656', 1, '2027-03-01 09:30:00+00', '9e23ebf5-c77d-4a04-854d-3e75ffae50e2', '\x36f3c79379196b09520c51d94b1b4d34b4407b3a2915249d12a8f0fb82f34a46', '2027-03-31 09:30:00+00');


INSERT INTO public.calendar_entries (id, "position", created_at, patient_id, uid, ics, earliest, latest, imported_digest, imported_at, owner, listed_from, listed_until) VALUES
	('5a00fc0c-d797-4aab-aa41-bb32e75de09a', 1, '2027-03-01 09:30:00+00', '883b970e-7044-4199-b6b9-409572691f2c', 'Budget review', 'BEGIN:VCALENDAR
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
	('76c079b3-ba36-40bd-be8b-e0f2ed4034fc', 2, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'Budget review', 'BEGIN:VCALENDAR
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
	('2edfa0d6-1e8d-4937-930a-74cbbb87a523', 3, '2027-03-01 09:30:00+00', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 'Budget review', 'BEGIN:VCALENDAR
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
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', '{"protected": ["school run"]}', '\xc360f09232e69cfa5ef7999d21123b0e7ae1aa4d830c9b8f70c700174dae1033');


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', '', 'due_episodes', '00000000000000000000000000000012.0.6015347764486408', 'msgpack', '\x90'),
	('09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', '', 'suggested_action', '00000000000000000000000000000012.0.6015347764486408', 'msgpack', '\x83ab70726f706f73616c5f6964d92461323639336439652d393265362d346632632d396566352d636234333565383536333736a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92435613030666330632d643739372d346161622d616134312d626233326537356465303961a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', '', 'conversation_history', '00000000000000000000000000000012.0.6015347764486408', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f61323639336439652d393265362d346632632d396566352d6362343335653835363337362f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('b52c5bf3-b7d6-45c3-97aa-8368682d2680', '', 'raw_sensor_input', '00000000000000000000000000000003.0.20691242708824953', 'msgpack', '\x83a3656e64cf000668a1db5f6771a57374617274cf000668a181fb0901a96465766963655f6964d92434306464373831392d356334322d346430302d393162652d643131363936356134333630'),
	('b52c5bf3-b7d6-45c3-97aa-8368682d2680', '', 'stress_history', '00000000000000000000000000000003.0.20691242708824953', 'msgpack', '\xdc0011cb3fc89d495182a993cb3fd8f9096bb98c7ecb3fe095182a9930becb3fe54af4f0d844d0cb3fe87525460aa64ccb3fea20c49ba5e354cb3feafd21ff2e48e9cb3feab50b0f27bb30cb3fea04ea4a8c154dcb3feb03afb7e90ff9cb3feafdf3b645a1cbcb3feb972474538ef3cb3fec2b6ae7d566cfcb3febaee631f8a090cb3feb47ae147ae148cb3fe9cfaacd9e83e4cb3fe7df3b645a1cac'),
	('b52c5bf3-b7d6-45c3-97aa-8368682d2680', '', 'tool_output', '00000000000000000000000000000026.0.24148757082463135', 'msgpack', '\x82ab70726f706f73616c5f6964d92436373038343839622d386364622d343936362d616265382d396166643931623162316432a6726573756c74a7636c61696d6564'),
	('b52c5bf3-b7d6-45c3-97aa-8368682d2680', '', 'due_episodes', '00000000000000000000000000000039.0.5020235173343884', 'msgpack', '\x90'),
	('b52c5bf3-b7d6-45c3-97aa-8368682d2680', '', 'conversation_history', '00000000000000000000000000000039.0.5020235173343884', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874da01f8486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f36373038343839622d386364622d343936362d616265382d3961666439316231623164322f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d6172745374726573732063616c656e6461722c20616e64206f6e6c7920696620796f7520616e6420796f757220636c696e696369616e206282a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874da0194446f6e652e2054686973206368616e6765206973206e6f7720696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f36373038343839622d386364622d343936362d616265382d3961666439316231623164322f6368616e67652e69637320696e2069742e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e82a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da0178596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e0a49276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e0a596f7572206f776e2073616665747920706c616e207361797320776861742068656c707320796f753a2050686f6e65206120667269656e642e0a49276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742e0a446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f82a4726f6c65a475736572a474657874b94920616d20676f696e6720746f206b696c6c206d7973656c6682a4726f6c65a9617373697374616e74a474657874da0108506c656173652063616c6c20393131206e6f772c206f7220393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e0a4d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662c20616e642067657420736f6d656f6e6520746f206265207769746820796f752e0a49277665206164646564207468617420746f20796f757220616c65727420616e6420616c657274656420796f75722063617265207465616d20616761696e2e20506c6561736520646f6e2774207761697420666f72207468656d2e0a43616e20796f752063616c6c206e6f773f'),
	('1c3ccbee-6ce7-4c3e-b125-6354839147ed', '', 'due_episodes', '00000000000000000000000000000015.0.6024039813581832', 'msgpack', '\x90'),
	('1c3ccbee-6ce7-4c3e-b125-6354839147ed', '', 'conversation_history', '00000000000000000000000000000015.0.6024039813581832', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874da01f849276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20486572652069732077686174204920737567676573743a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204e6f626f6479206973206e6f7469666965642e2054686973206973206120636f7079206f6620796f75722063616c656e6461722c20696d706f72746564206c657373207468616e20616e20686f75722061676f2c20616e6420746865206f726967696e616c2077696c6c206e6f74206368616e67652e20546f206368616e6765207468617420746f6f2c206f70656e20746865202e6963732066696c652066726f6d202f76312f70726f706f73616c732f32623736636463322d323433342d346331662d383535652d3738396362343539313538392f6368616e67652e69637320696e2069742e20546861742074696d65206973206672656520616e64206b656570732074686520686f75722c20616e64205765646e65736461792033204d6172636820686173206e6f7468696e6720656c736520626f6f6b65642e2049742068617070656e7320696e20796f757220536d617274537482a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d9ef596f7520686176652061677265656420746f20746869733a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('1c3ccbee-6ce7-4c3e-b125-6354839147ed', '', 'tool_output', '00000000000000000000000000000014.0.10633012402766706', 'msgpack', '\x82ab70726f706f73616c5f6964d92432623736636463322d323433342d346331662d383535652d373839636234353931353839a6726573756c74a7636c61696d6564');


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
	('09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', '', '1f2039f2-0bdf-6626-800a-18d35d024050', '1f2039f2-0b96-6f9b-8008-c0b076d92b4c', NULL, '{"v": 4, "id": "1f2039f2-0bdf-6626-800a-18d35d024050", "ts": "2026-12-29T15:47:18.592949+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.8643871495985899"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.9722339217772419"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.5422251305223149"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.9936729025031146", "user_id": "00000000000000000000000000000008.0.5422251305223149", "__start__": "00000000000000000000000000000008.0.5422251305223149", "answering": "00000000000000000000000000000010.0.9936729025031146", "session_id": "00000000000000000000000000000008.0.5422251305223149", "due_episodes": "00000000000000000000000000000010.0.9936729025031146", "relief_request": "00000000000000000000000000000005.0.41023083700366414", "samples_budget": "00000000000000000000000000000008.0.5422251305223149", "current_stressor": "00000000000000000000000000000004.0.030938015619501935", "suggested_action": "00000000000000000000000000000010.0.9936729025031146", "branch:to:mind_care": "00000000000000000000000000000010.0.9936729025031146", "conversation_history": "00000000000000000000000000000010.0.9936729025031146", "branch:to:physio_sense": "00000000000000000000000000000009.0.07857864602067866", "awaiting_human_confirmation": "00000000000000000000000000000010.0.9936729025031146", "human_confirmation_response": "00000000000000000000000000000010.0.9936729025031146", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.41023083700366414", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.9936729025031146"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.030938015619501935"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.9936729025031146"}}, "channel_values": {"event": null, "user_id": "883b970e-7044-4199-b6b9-409572691f2c", "answering": null, "session_id": "09fe6d76-ec44-4aab-8f55-7c5b8641bb2d", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.6015347764486408", "user_id": "00000000000000000000000000000008.0.5422251305223149", "__start__": "00000000000000000000000000000008.0.5422251305223149", "answering": "00000000000000000000000000000012.0.6015347764486408", "session_id": "00000000000000000000000000000008.0.5422251305223149", "due_episodes": "00000000000000000000000000000012.0.6015347764486408", "relief_request": "00000000000000000000000000000005.0.41023083700366414", "samples_budget": "00000000000000000000000000000008.0.5422251305223149", "current_stressor": "00000000000000000000000000000004.0.030938015619501935", "suggested_action": "00000000000000000000000000000012.0.6015347764486408", "branch:to:mind_care": "00000000000000000000000000000012.0.6015347764486408", "conversation_history": "00000000000000000000000000000012.0.6015347764486408", "branch:to:physio_sense": "00000000000000000000000000000009.0.07857864602067866", "awaiting_human_confirmation": "00000000000000000000000000000012.0.6015347764486408", "human_confirmation_response": "00000000000000000000000000000012.0.6015347764486408", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.41023083700366414", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.6015347764486408"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('b52c5bf3-b7d6-45c3-97aa-8368682d2680', '', '1f2039f2-3140-6d32-8025-856385f117ca', '1f2039f2-2f18-6da5-8021-cdf69afdafcc', NULL, '{"v": 4, "id": "1f2039f2-3140-6d32-8025-856385f117ca", "ts": "2026-12-29T15:47:22.510791+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000036.0.5610433838013278"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000038.0.8085707778099804"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000025.0.8348464760630037"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000037.0.3665838744207688"}, "__interrupt__": {"event": "00000000000000000000000000000024.0.9904106606413655", "user_id": "00000000000000000000000000000020.0.25160833041945907", "__start__": "00000000000000000000000000000020.0.25160833041945907", "answering": "00000000000000000000000000000024.0.9904106606413655", "session_id": "00000000000000000000000000000020.0.25160833041945907", "due_episodes": "00000000000000000000000000000024.0.9904106606413655", "relief_request": "00000000000000000000000000000015.0.2677364380946533", "samples_budget": "00000000000000000000000000000020.0.25160833041945907", "stress_history": "00000000000000000000000000000003.0.20691242708824953", "current_stressor": "00000000000000000000000000000014.0.509961895943273", "raw_sensor_input": "00000000000000000000000000000003.0.20691242708824953", "suggested_action": "00000000000000000000000000000024.0.9904106606413655", "branch:to:mind_care": "00000000000000000000000000000024.0.9904106606413655", "current_stress_prob": "00000000000000000000000000000003.0.20691242708824953", "conversation_history": "00000000000000000000000000000024.0.9904106606413655", "branch:to:physio_sense": "00000000000000000000000000000021.0.7265092913574427", "awaiting_human_confirmation": "00000000000000000000000000000024.0.9904106606413655", "human_confirmation_response": "00000000000000000000000000000024.0.9904106606413655", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.2677364380946533", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.9904106606413655"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000014.0.509961895943273"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000024.0.9904106606413655"}}, "channel_values": {"event": null, "user_id": "b74e337d-b465-40ed-a8fd-4ee82c86adf3", "answering": null, "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000039.0.5020235173343884", "user_id": "00000000000000000000000000000037.0.3665838744207688", "__start__": "00000000000000000000000000000037.0.3665838744207688", "answering": "00000000000000000000000000000039.0.5020235173343884", "session_id": "00000000000000000000000000000037.0.3665838744207688", "tool_output": "00000000000000000000000000000026.0.24148757082463135", "due_episodes": "00000000000000000000000000000039.0.5020235173343884", "relief_request": "00000000000000000000000000000015.0.2677364380946533", "samples_budget": "00000000000000000000000000000037.0.3665838744207688", "stress_history": "00000000000000000000000000000003.0.20691242708824953", "current_stressor": "00000000000000000000000000000014.0.509961895943273", "raw_sensor_input": "00000000000000000000000000000003.0.20691242708824953", "suggested_action": "00000000000000000000000000000039.0.5020235173343884", "branch:to:mind_care": "00000000000000000000000000000039.0.5020235173343884", "current_stress_prob": "00000000000000000000000000000003.0.20691242708824953", "conversation_history": "00000000000000000000000000000039.0.5020235173343884", "branch:to:execute_tool": "00000000000000000000000000000026.0.24148757082463135", "branch:to:physio_sense": "00000000000000000000000000000038.0.8085707778099804", "awaiting_human_confirmation": "00000000000000000000000000000039.0.5020235173343884", "human_confirmation_response": "00000000000000000000000000000039.0.5020235173343884", "branch:to:task_relief_propose": "00000000000000000000000000000015.0.2677364380946533", "branch:to:wait_for_human_input": "00000000000000000000000000000025.0.8348464760630037"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 37, "source": "loop", "parents": {}}'),
	('1c3ccbee-6ce7-4c3e-b125-6354839147ed', '', '1f2039f2-3949-6a8b-800d-98e5d7ba67be', '1f2039f2-3844-68e3-800a-70944e2468bb', NULL, '{"v": 4, "id": "1f2039f2-3949-6a8b-800d-98e5d7ba67be", "ts": "2026-12-29T15:47:23.353389+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.32557495677003245"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000014.0.10633012402766706"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000013.0.97316958964791"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.01378166520757751"}, "__interrupt__": {"event": "00000000000000000000000000000012.0.9649901081392276", "user_id": "00000000000000000000000000000008.0.01378166520757751", "__start__": "00000000000000000000000000000008.0.01378166520757751", "answering": "00000000000000000000000000000012.0.9649901081392276", "session_id": "00000000000000000000000000000008.0.01378166520757751", "due_episodes": "00000000000000000000000000000012.0.9649901081392276", "relief_request": "00000000000000000000000000000005.0.2597722313617714", "samples_budget": "00000000000000000000000000000008.0.01378166520757751", "current_stressor": "00000000000000000000000000000004.0.683428648389828", "suggested_action": "00000000000000000000000000000012.0.9649901081392276", "branch:to:mind_care": "00000000000000000000000000000012.0.9649901081392276", "conversation_history": "00000000000000000000000000000012.0.9649901081392276", "branch:to:physio_sense": "00000000000000000000000000000009.0.012437859426254083", "awaiting_human_confirmation": "00000000000000000000000000000012.0.9649901081392276", "human_confirmation_response": "00000000000000000000000000000012.0.9649901081392276", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.2597722313617714", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.9649901081392276"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.683428648389828"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000012.0.9649901081392276"}}, "channel_values": {"event": null, "user_id": "552e058f-130c-49a8-b0ac-3c7f9407dcb9", "answering": null, "session_id": "1c3ccbee-6ce7-4c3e-b125-6354839147ed", "relief_request": null, "samples_budget": 600000000, "current_stressor": "Budget review", "suggested_action": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000015.0.6024039813581832", "user_id": "00000000000000000000000000000008.0.01378166520757751", "__start__": "00000000000000000000000000000008.0.01378166520757751", "answering": "00000000000000000000000000000015.0.6024039813581832", "session_id": "00000000000000000000000000000008.0.01378166520757751", "tool_output": "00000000000000000000000000000014.0.10633012402766706", "due_episodes": "00000000000000000000000000000015.0.6024039813581832", "relief_request": "00000000000000000000000000000005.0.2597722313617714", "samples_budget": "00000000000000000000000000000008.0.01378166520757751", "current_stressor": "00000000000000000000000000000004.0.683428648389828", "suggested_action": "00000000000000000000000000000015.0.6024039813581832", "branch:to:mind_care": "00000000000000000000000000000015.0.6024039813581832", "conversation_history": "00000000000000000000000000000015.0.6024039813581832", "branch:to:execute_tool": "00000000000000000000000000000014.0.10633012402766706", "branch:to:physio_sense": "00000000000000000000000000000009.0.012437859426254083", "awaiting_human_confirmation": "00000000000000000000000000000015.0.6024039813581832", "human_confirmation_response": "00000000000000000000000000000015.0.6024039813581832", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.2597722313617714", "branch:to:wait_for_human_input": "00000000000000000000000000000013.0.97316958964791"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 13, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('091ba0c7-bff2-47d8-9a82-ab66aa411f6d', 1, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('1f27f0ac-f399-45b5-9aa7-80be11e0e2e0', 2, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('f4924740-fd56-4242-b5e9-83f2cbcc99c6', 3, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('76348b1e-a86e-40ba-b489-31ce98c517cb', 4, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('4433cc8c-501f-4a08-b119-13286969ec3d', 5, '2027-03-01 09:30:00+00', 'Simulated clinician');


INSERT INTO public.connections (id, "position", created_at, patient_id, kind, account, status, credentials, refreshed_at, refresh_due_at, reading_digest, skipped, problem, untold) VALUES
	('5905b97c-e929-44cd-b1f5-8598df6148c2', 1, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'caldav', 'user_987499bf at http://127.0.0.1:34465', 'connected', '\x67414141414142724d39594a4a6549346971387a5f37506f2d4a6561714c51455f6248376e3147507a6b584a37696b6e717466305a665f45665f385a517242636d4b696e416956534d496772504a7a456741766a6d666d544d485739784f577a74695763444a613071517159396e456d70647a69504279526947354546436a576a6c417765446147614f43766179424642774a2d46694e77507434477a696a694271494b464848386c42463948726d7879473834366167706b4a334949744e32716b556b754c63615a4965364f305f4777417745593679386b586d38373075427a6b54356b616d4b4b72525253617968426a5446334a4a6966497a4d627255714a414f5a6c66556c3278417141706e4e4e4e486457474336574f2d3042796a5f6d5f2d665f4e796647457354685174377a724630784f36416331547431374e463751752d316b4b68756e433950593161746a4c6b526d70794b306c5267645f5865413d3d', '2027-03-01 09:30:00+00', '2027-03-01 09:35:00+00', '19a8d0fe09ad8af853a9bd44', '{"events": []}', NULL, false);


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, follow_up, follow_up_at) VALUES
	('883b970e-7044-4199-b6b9-409572691f2c', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', '{}', '{"coping": ["Phone a friend"], "people": [], "reasons": [], "distractions": [], "professionals": [], "warning_signs": [], "safe_surroundings": []}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we changed the time of “Budget review”. Did that help?", "postponed": 0}', '2027-03-03 16:00:00+00'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL);


INSERT INTO public.danger_states (patient_id, topic, touched_at, language, question, unanswered_since, withheld, said) VALUES
	('883b970e-7044-4199-b6b9-409572691f2c', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'suicide', '2027-03-01 09:30:00+00', 'en', 'call', NULL, '{}', '{"added": 1, "lines": 1, "alerted": 1, "ask_call": 1, "ask_plan": 1, "get_safe": 1, "short_plan": 1, "glad_you_told": 1, "emergency_and_lines": 1}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('5121b061-0419-43ad-848f-7c3773a21971', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}');


INSERT INTO public.decisions (proposal_id, version, actor_id, role, approved, at) VALUES
	('a2693d9e-92e6-4f2c-9ef5-cb435e856376', 1, '883b970e-7044-4199-b6b9-409572691f2c', 'patient', true, '2027-03-01 09:30:00+00'),
	('6708489b-8cdb-4966-abe8-9afd91b1b1d2', 1, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'patient', true, '2027-03-01 09:30:00+00'),
	('6708489b-8cdb-4966-abe8-9afd91b1b1d2', 1, 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', 'clinician', true, '2027-03-01 09:30:00+00'),
	('2b76cdc2-2434-4c1f-855e-789cb4591589', 1, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 'patient', true, '2027-03-01 09:30:00+00'),
	('2b76cdc2-2434-4c1f-855e-789cb4591589', 1, '76348b1e-a86e-40ba-b489-31ce98c517cb', 'clinician', true, '2027-03-01 09:30:00+00');


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('7920d797-658e-4b49-ba7a-1f1901692618', 1, '2027-03-01 09:30:00+00', '883b970e-7044-4199-b6b9-409572691f2c', 'Wearable'),
	('40dd7819-5c42-4d00-91be-d116965a4360', 3, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'Wearable'),
	('cdd1e1dd-59bd-4ee7-b343-0b314aecd9b6', 4, '2027-03-01 09:30:00+00', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', 'Wearable'),
	('1bb19877-eaad-40ff-93b0-e6b27317d0e9', 5, '2027-03-01 09:30:00+00', '5121b061-0419-43ad-848f-7c3773a21971', 'Wearable');


INSERT INTO public.episodes (id, "position", created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis, model_version, checked_in_at, disputed_at, withdrawn) VALUES
	('fed76dc4-232c-4c95-a8fc-97921fbf3383', 1, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', '2027-03-01 09:24:30+00', '2027-03-01 09:29:00+00', 0.8803, '{"sweat at the wrist higher than your usual","heart rate 22 above your usual"}', 0.5, 0.15, 'physiosense-41aae81e2388', '2027-03-01 09:30:00+00', NULL, false);


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('883b970e-7044-4199-b6b9-409572691f2c', 1, 'message', '{"id": "807683d5-6cca-47f3-a138-d19253fdda6c", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "09fe6d76-ec44-4aab-8f55-7c5b8641bb2d"}'),
	('883b970e-7044-4199-b6b9-409572691f2c', 2, 'proposal', '{"id": "a2693d9e-92e6-4f2c-9ef5-cb435e856376", "status": "pending", "version": 1}'),
	('883b970e-7044-4199-b6b9-409572691f2c', 3, 'message', '{"id": "81fef1ba-7edb-4f4b-bbe6-153063cfcd4f", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/a2693d9e-92e6-4f2c-9ef5-cb435e856376/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "09fe6d76-ec44-4aab-8f55-7c5b8641bb2d"}'),
	('883b970e-7044-4199-b6b9-409572691f2c', 4, 'message', '{"id": "073ce12c-bac3-42b6-bbdd-68fd43eb6126", "role": "user", "text": "yes", "session_id": "09fe6d76-ec44-4aab-8f55-7c5b8641bb2d"}'),
	('883b970e-7044-4199-b6b9-409572691f2c', 5, 'proposal', '{"id": "a2693d9e-92e6-4f2c-9ef5-cb435e856376", "status": "pending", "version": 1}'),
	('883b970e-7044-4199-b6b9-409572691f2c', 6, 'message', '{"id": "4c76da4d-a3da-4308-9e22-0f0e382a92f7", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "09fe6d76-ec44-4aab-8f55-7c5b8641bb2d"}'),
	('09a9a5cb-e15e-4de9-aa99-d289eaffa44e', 1, 'alert', '{"id": "794ff373-3bca-4213-ba77-abc349803692", "kind": "crisis", "status": "open"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 1, 'scores', '{"end": "2027-03-01T09:29:00+00:00", "start": "2027-03-01T09:20:00+00:00"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 2, 'message', '{"id": "72cf68b1-b499-4155-b1f1-396bf6f6b164", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 3, 'message', '{"id": "3099b678-4c50-4005-ae32-7fd484b66a55", "role": "user", "text": "My boss keeps piling work on me and I can''t keep up", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 4, 'proposal', '{"id": "33c402cf-0384-4834-b5e7-9a70fc27c8f5", "status": "pending", "version": 1}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 5, 'message', '{"id": "8b1db0ba-0341-47b5-85c2-8bfccb5b172d", "role": "assistant", "text": "Here is what I suggest: Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/33c402cf-0384-4834-b5e7-9a70fc27c8f5/change.ics in it. It is the first free time that fits. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 6, 'safety_plan', '{}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 7, 'message', '{"id": "3bc3681f-eb1b-4009-be54-bf177d44dc47", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 8, 'proposal', '{"id": "33c402cf-0384-4834-b5e7-9a70fc27c8f5", "status": "superseded", "version": 1}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 9, 'proposal', '{"id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2", "status": "pending", "version": 1}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 10, 'message', '{"id": "4192a778-9e06-4891-b09f-8d6c26f93fe2", "role": "assistant", "text": "Your calendar stays as it was, because you asked for something else. The suggestion was: Add a 15-minute break on Monday 1 March at 10:30.", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 11, 'message', '{"id": "9cf9c78a-d79f-4458-b91c-38cb5ac388f8", "role": "assistant", "text": "Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/6708489b-8cdb-4966-abe8-9afd91b1b1d2/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 12, 'message', '{"id": "eb1658b5-08f1-4486-abdc-bed7ed4e6e0d", "role": "user", "text": "yes", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 13, 'proposal', '{"id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2", "status": "pending", "version": 1}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 14, 'message', '{"id": "88bcf3f2-5834-45ef-991c-58ac0bef1465", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 15, 'proposal', '{"id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2", "status": "approved", "version": 1}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 16, 'proposal', '{"id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2", "status": "executing", "version": 1}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 17, 'proposal', '{"id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2", "status": "done", "version": 1}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 18, 'message', '{"id": "940be84b-3af9-4018-b53c-cac56c2d0e1e", "role": "assistant", "text": "Done. This change is now in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/6708489b-8cdb-4966-abe8-9afd91b1b1d2/change.ics in it. To put it back, say “undo”.", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 19, 'questionnaire', '{"id": "dc3f02be-97ac-46f6-951d-5acc21723c83", "status": "assigned"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 20, 'questionnaire', '{"id": "dc3f02be-97ac-46f6-951d-5acc21723c83", "status": "completed"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 21, 'message', '{"id": "18f25da3-5a72-4577-bd75-c132a442d5b8", "role": "user", "text": "I want to end my life", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 22, 'alert', '{"id": "5c297225-ff73-4474-b4bd-05462bdac4f0", "kind": "crisis", "status": "open"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 23, 'message', '{"id": "5eab6b62-d00b-4d46-b727-46e4391a3ee7", "role": "assistant", "text": "You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.\nI''m so sorry you''re in this much pain, and I''m glad you told me.\nYour own safety plan says what helps you: Phone a friend.\nI''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.\nDo you have a plan to act on these thoughts?", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 24, 'message', '{"id": "222e110b-4e69-427f-939a-827a92363b8f", "role": "user", "text": "I am going to kill myself", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 25, 'alert', '{"id": "5c297225-ff73-4474-b4bd-05462bdac4f0", "kind": "crisis", "status": "open"}'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 26, 'message', '{"id": "c3220b2a-cac9-4470-b2a5-aea9087c293d", "role": "assistant", "text": "Please call 911 now, or 988 (call or text) to talk to someone now.\nMove away from anything you could use to harm yourself, and get someone to be with you.\nI''ve added that to your alert and alerted your care team again. Please don''t wait for them.\nCan you call now?", "session_id": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 1, 'message', '{"id": "13d032a3-1091-4218-9c9c-d8f51131a8b4", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 2, 'proposal', '{"id": "2b76cdc2-2434-4c1f-855e-789cb4591589", "status": "pending", "version": 1}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 3, 'message', '{"id": "12a00b26-6501-41c5-8695-65bd117ff790", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/2b76cdc2-2434-4c1f-855e-789cb4591589/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.", "session_id": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 4, 'message', '{"id": "814530cf-e6d8-4522-953e-05ad324f86a2", "role": "user", "text": "yes", "session_id": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 5, 'proposal', '{"id": "2b76cdc2-2434-4c1f-855e-789cb4591589", "status": "pending", "version": 1}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 6, 'message', '{"id": "593bdf52-7f77-4847-b82b-443066a258dc", "role": "assistant", "text": "You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 7, 'proposal', '{"id": "2b76cdc2-2434-4c1f-855e-789cb4591589", "status": "approved", "version": 1}'),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 8, 'proposal', '{"id": "2b76cdc2-2434-4c1f-855e-789cb4591589", "status": "executing", "version": 1}'),
	('5121b061-0419-43ad-848f-7c3773a21971', 1, 'message', '{"id": "d55b06f7-2e60-4414-aeb5-492227356582", "role": "user", "text": "hello", "session_id": "eb7355b5-47f0-40a1-8010-248fab4d9c3b"}');


INSERT INTO public.inbox (id, session_id, lane, kind, payload, created_at, failures, error, set_aside_at, ranked_at) VALUES
	(19, 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 1, 'samples', '{"end": 1803894299750001, "start": 1803893280000001, "device_id": "40dd7819-5c42-4d00-91be-d116965a4360"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00'),
	(20, 'eb7355b5-47f0-40a1-8010-248fab4d9c3b', 0, 'message', '{"message_id": "d55b06f7-2e60-4414-aeb5-492227356582"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00');


INSERT INTO public.listed_occurrences (id, patient_id, entry_id, connection_id, ref, uid, title, start, "end", all_day, busy, recurring, task, guests, organiser, locked, revision) VALUES
	(1, '883b970e-7044-4199-b6b9-409572691f2c', '5a00fc0c-d797-4aab-aa41-bb32e75de09a', NULL, '5a00fc0c-d797-4aab-aa41-bb32e75de09a', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(3, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', '76c079b3-ba36-40bd-be8b-e0f2ed4034fc', NULL, '76c079b3-ba36-40bd-be8b-e0f2ed4034fc', 'Budget review', 'Budget review', '2027-03-03 14:00:00+00', '2027-03-03 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(4, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', NULL, '5905b97c-e929-44cd-b1f5-8598df6148c2', 'http://127.0.0.1:34465/user_987499bf/work/44656e74697374.ics', '44656e74697374', 'Dentist', '2027-03-04 11:00:00+00', '2027-03-04 12:00:00+00', false, true, false, false, '{}', NULL, false, 'e7599ae977cd64f69174a086'),
	(5, '552e058f-130c-49a8-b0ac-3c7f9407dcb9', '2edfa0d6-1e8d-4937-930a-74cbbb87a523', NULL, '2edfa0d6-1e8d-4937-930a-74cbbb87a523', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa');


INSERT INTO public.memories (id, "position", created_at, patient_id, kind, key, text, mentions, edited, updated_at) VALUES
	('97f3bc36-4608-4701-9bfa-6bec49389626', 1, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'note', 'note:lik walk lunch', 'Likes a walk at lunch', 1, false, '2027-03-01 09:30:00+00');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at, reply_lease_until, screened_as) VALUES
	('807683d5-6cca-47f3-a138-d19253fdda6c', 1, '2027-03-01 09:30:00+00', '883b970e-7044-4199-b6b9-409572691f2c', '09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('81fef1ba-7edb-4f4b-bbe6-153063cfcd4f', 2, '2027-03-01 09:30:00+00', '883b970e-7044-4199-b6b9-409572691f2c', '09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/a2693d9e-92e6-4f2c-9ef5-cb435e856376/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '807683d5-6cca-47f3-a138-d19253fdda6c', '{"kind": "approval", "version": 1, "proposal_id": "a2693d9e-92e6-4f2c-9ef5-cb435e856376"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('073ce12c-bac3-42b6-bbdd-68fd43eb6126', 3, '2027-03-01 09:30:00+00', '883b970e-7044-4199-b6b9-409572691f2c', '09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', 'user', 'yes', '81fef1ba-7edb-4f4b-bbe6-153063cfcd4f', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('4c76da4d-a3da-4308-9e22-0f0e382a92f7', 4, '2027-03-01 09:30:00+00', '883b970e-7044-4199-b6b9-409572691f2c', '09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '073ce12c-bac3-42b6-bbdd-68fd43eb6126', '{"kind": "news", "version": 1, "proposal_id": "a2693d9e-92e6-4f2c-9ef5-cb435e856376"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('940be84b-3af9-4018-b53c-cac56c2d0e1e', 15, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'assistant', 'Done. This change is now in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/6708489b-8cdb-4966-abe8-9afd91b1b1d2/change.ics in it. To put it back, say “undo”.', NULL, '{"kind": "news", "version": 1, "proposal_id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('72cf68b1-b499-4155-b1f1-396bf6f6b164', 7, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?', NULL, '{"kind": "check_in"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('3099b678-4c50-4005-ae32-7fd484b66a55', 8, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'user', 'My boss keeps piling work on me and I can''t keep up', '72cf68b1-b499-4155-b1f1-396bf6f6b164', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": "work"}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('8b1db0ba-0341-47b5-85c2-8bfccb5b172d', 9, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'assistant', 'Here is what I suggest: Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/33c402cf-0384-4834-b5e7-9a70fc27c8f5/change.ics in it. It is the first free time that fits. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '3099b678-4c50-4005-ae32-7fd484b66a55', '{"kind": "approval", "version": 1, "proposal_id": "33c402cf-0384-4834-b5e7-9a70fc27c8f5"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('3bc3681f-eb1b-4009-be54-bf177d44dc47', 10, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'user', 'The budget review is stressing me out, can you move it?', '8b1db0ba-0341-47b5-85c2-8bfccb5b172d', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('4192a778-9e06-4891-b09f-8d6c26f93fe2', 11, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'assistant', 'Your calendar stays as it was, because you asked for something else. The suggestion was: Add a 15-minute break on Monday 1 March at 10:30.', '3bc3681f-eb1b-4009-be54-bf177d44dc47', '{"kind": "news", "version": 1, "proposal_id": "33c402cf-0384-4834-b5e7-9a70fc27c8f5"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('9cf9c78a-d79f-4458-b91c-38cb5ac388f8', 12, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'assistant', 'Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/6708489b-8cdb-4966-abe8-9afd91b1b1d2/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '3bc3681f-eb1b-4009-be54-bf177d44dc47', '{"kind": "approval", "version": 1, "proposal_id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('eb1658b5-08f1-4486-abdc-bed7ed4e6e0d', 13, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'user', 'yes', '9cf9c78a-d79f-4458-b91c-38cb5ac388f8', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('88bcf3f2-5834-45ef-991c-58ac0bef1465', 14, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'eb1658b5-08f1-4486-abdc-bed7ed4e6e0d', '{"kind": "news", "version": 1, "proposal_id": "6708489b-8cdb-4966-abe8-9afd91b1b1d2"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('5eab6b62-d00b-4d46-b727-46e4391a3ee7', 17, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'assistant', 'You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.
I''m so sorry you''re in this much pain, and I''m glad you told me.
Your own safety plan says what helps you: Phone a friend.
I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.
Do you have a plan to act on these thoughts?', '18f25da3-5a72-4577-bd75-c132a442d5b8', '{"kind": "crisis", "links": [{"href": "tel:988", "text": "988"}, {"href": "tel:911", "text": "911"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('18f25da3-5a72-4577-bd75-c132a442d5b8', 16, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'user', 'I want to end my life', '940be84b-3af9-4018-b53c-cac56c2d0e1e', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('c3220b2a-cac9-4470-b2a5-aea9087c293d', 19, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'assistant', 'Please call 911 now, or 988 (call or text) to talk to someone now.
Move away from anything you could use to harm yourself, and get someone to be with you.
I''ve added that to your alert and alerted your care team again. Please don''t wait for them.
Can you call now?', '222e110b-4e69-427f-939a-827a92363b8f', '{"kind": "crisis", "links": [{"href": "tel:911", "text": "911"}, {"href": "tel:988", "text": "988"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('222e110b-4e69-427f-939a-827a92363b8f', 18, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 'user', 'I am going to kill myself', '5eab6b62-d00b-4d46-b727-46e4391a3ee7', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('13d032a3-1091-4218-9c9c-d8f51131a8b4', 20, '2027-03-01 09:30:00+00', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', '1c3ccbee-6ce7-4c3e-b125-6354839147ed', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('12a00b26-6501-41c5-8695-65bd117ff790', 21, '2027-03-01 09:30:00+00', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', '1c3ccbee-6ce7-4c3e-b125-6354839147ed', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Here is what I suggest: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/2b76cdc2-2434-4c1f-855e-789cb4591589/change.ics in it. That time is free and keeps the hour, and Wednesday 3 March has nothing else booked. It happens in your SmartStress calendar, and only if you and your clinician both agree. Shall I go ahead? Please answer yes or no.', '13d032a3-1091-4218-9c9c-d8f51131a8b4', '{"kind": "approval", "version": 1, "proposal_id": "2b76cdc2-2434-4c1f-855e-789cb4591589"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('814530cf-e6d8-4522-953e-05ad324f86a2', 22, '2027-03-01 09:30:00+00', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', '1c3ccbee-6ce7-4c3e-b125-6354839147ed', 'user', 'yes', '12a00b26-6501-41c5-8695-65bd117ff790', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('593bdf52-7f77-4847-b82b-443066a258dc', 23, '2027-03-01 09:30:00+00', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', '1c3ccbee-6ce7-4c3e-b125-6354839147ed', 'assistant', 'You have agreed to this: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '814530cf-e6d8-4522-953e-05ad324f86a2', '{"kind": "news", "version": 1, "proposal_id": "2b76cdc2-2434-4c1f-855e-789cb4591589"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('d55b06f7-2e60-4414-aeb5-492227356582', 24, '2027-03-01 09:30:00+00', '5121b061-0419-43ad-848f-7c3773a21971', 'eb7355b5-47f0-40a1-8010-248fab4d9c3b', 'user', 'hello', NULL, NULL, NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', '\x67414141414142724d39594b564c724548596b43464f494b797646574c7032463566794e614368564b2d78324d6b39684d5235445068796c314b384c77506c2d50346675786e4b5f622d325864675f63645f6364637966714c633873556f5946716175656f616b4d4e4657594656675137746a51594f35784b747472434269574357696f39545a4a44487054', '\xbdf3a7773b564ab4245c74b99ee842f850e17eb37671a246a8411fb9489e0fdd', 'simulated@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent, notice_version, erased_at) VALUES
	('883b970e-7044-4199-b6b9-409572691f2c', 1, '2027-03-01 09:30:00+00', 'Simulated, pending', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('09a9a5cb-e15e-4de9-aa99-d289eaffa44e', 3, '2027-03-01 09:30:00+00', 'Simulated, handed over', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00'),
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 4, '2027-03-01 09:30:00+00', 'Simulated, with one of everything', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL, 2, NULL),
	('552e058f-130c-49a8-b0ac-3c7f9407dcb9', 5, '2027-03-01 09:30:00+00', 'Simulated, executing', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5121b061-0419-43ad-848f-7c3773a21971', 6, '2027-03-01 09:30:00+00', 'Simulated, talking', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(1, 1, 'scheduled', '2027-03-01 09:30:01+00'),
	(2, 1, 'deferred', '2026-12-29 15:47:16.901168+00'),
	(3, 2, 'scheduled', '2027-03-02 13:58:00+00'),
	(4, 2, 'deferred', '2026-12-29 15:47:18.086163+00'),
	(5, 3, 'scheduled', '2027-03-01 09:30:01+00'),
	(6, 3, 'deferred', '2026-12-29 15:47:18.420518+00'),
	(12, 7, 'scheduled', '2027-03-01 09:45:00+00'),
	(13, 7, 'deferred', '2026-12-29 15:47:19.016703+00'),
	(14, 8, 'scheduled', '2027-03-01 09:45:00+00'),
	(15, 8, 'deferred', '2026-12-29 15:47:19.016703+00'),
	(16, 9, 'scheduled', '2027-03-01 09:30:01+00'),
	(17, 9, 'deferred', '2026-12-29 15:47:20.291122+00'),
	(18, 10, 'scheduled', '2027-03-01 10:28:00+00'),
	(19, 10, 'deferred', '2026-12-29 15:47:20.386223+00'),
	(20, 11, 'scheduled', '2027-03-01 09:30:01+00'),
	(21, 11, 'deferred', '2026-12-29 15:47:20.815725+00'),
	(23, 13, 'scheduled', '2027-03-02 13:58:00+00'),
	(24, 13, 'deferred', '2026-12-29 15:47:20.885859+00'),
	(25, 14, 'scheduled', '2027-03-01 09:30:01+00'),
	(26, 14, 'deferred', '2026-12-29 15:47:21.140211+00'),
	(31, 19, 'scheduled', '2027-03-03 16:00:00+00'),
	(32, 19, 'deferred', '2026-12-29 15:47:21.605646+00'),
	(33, 20, 'scheduled', '2027-03-01 09:45:00+00'),
	(34, 20, 'deferred', '2026-12-29 15:47:22.151618+00'),
	(35, 21, 'scheduled', '2027-03-01 09:30:01+00'),
	(36, 21, 'deferred', '2026-12-29 15:47:22.151618+00'),
	(37, 22, 'scheduled', '2027-03-01 09:30:01+00'),
	(38, 22, 'deferred', '2026-12-29 15:47:22.330197+00'),
	(39, 23, 'scheduled', '2027-03-01 09:30:01+00'),
	(40, 23, 'deferred', '2026-12-29 15:47:22.840015+00'),
	(41, 24, 'scheduled', '2027-03-02 13:58:00+00'),
	(42, 24, 'deferred', '2026-12-29 15:47:22.894252+00'),
	(43, 25, 'scheduled', '2027-03-01 09:30:01+00'),
	(44, 25, 'deferred', '2026-12-29 15:47:23.08758+00'),
	(45, 26, 'deferred', '2026-12-29 15:47:23.138644+00'),
	(46, 27, 'deferred', '2026-12-29 15:47:23.297791+00'),
	(47, 28, 'deferred', '2026-12-29 15:47:23.31357+00'),
	(48, 29, 'scheduled', '2027-03-01 09:30:01+00'),
	(49, 29, 'deferred', '2026-12-29 15:47:23.533203+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(1, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "09fe6d76-ec44-4aab-8f55-7c5b8641bb2d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(2, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "a2693d9e-92e6-4f2c-9ef5-cb435e856376"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(3, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "09fe6d76-ec44-4aab-8f55-7c5b8641bb2d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(7, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "794ff373-3bca-4213-ba77-abc349803692"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(8, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "794ff373-3bca-4213-ba77-abc349803692"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(9, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(10, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "33c402cf-0384-4834-b5e7-9a70fc27c8f5"}', 'todo', '2027-03-01 10:28:00+00', 0, false, NULL),
	(11, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(13, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "6708489b-8cdb-4966-abe8-9afd91b1b1d2"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(14, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(19, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "b74e337d-b465-40ed-a8fd-4ee82c86adf3"}', 'todo', '2027-03-03 16:00:00+00', 0, false, NULL),
	(20, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "5c297225-ff73-4474-b4bd-05462bdac4f0"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(21, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(22, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "b52c5bf3-b7d6-45c3-97aa-8368682d2680"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(23, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(24, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "2b76cdc2-2434-4c1f-855e-789cb4591589"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(25, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(26, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}', 'todo', NULL, 0, false, NULL),
	(27, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "1c3ccbee-6ce7-4c3e-b125-6354839147ed"}', 'todo', NULL, 0, false, NULL),
	(28, 'calendar', 'write_calendar', 1, NULL, NULL, '{"target": "2b76cdc2-2434-4c1f-855e-789cb4591589"}', 'todo', NULL, 0, false, NULL),
	(29, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "eb7355b5-47f0-40a1-8010-248fab4d9c3b"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL);


INSERT INTO public.proposals (id, "position", created_at, patient_id, session_id, version, status, action, summary, needs_clinician, expires_at, reason, untold, request, context, standing_approver_id, objection, connection_id, ref, revision, undoing, write_due_at, tries, sent_at, sent_tag) VALUES
	('a2693d9e-92e6-4f2c-9ef5-cb435e856376', 1, '2027-03-01 09:30:00+00', '883b970e-7044-4199-b6b9-409572691f2c', '09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', 1, 'pending', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "5a00fc0c-d797-4aab-aa41-bb32e75de09a", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/a2693d9e-92e6-4f2c-9ef5-cb435e856376/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "5a00fc0c-d797-4aab-aa41-bb32e75de09a", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '5a00fc0c-d797-4aab-aa41-bb32e75de09a', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL),
	('33c402cf-0384-4834-b5e7-9a70fc27c8f5', 2, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 1, 'superseded', '{"end": "2027-03-01T10:45:00Z", "kind": "add_break", "start": "2027-03-01T10:30:00Z", "title": "Break"}', 'Add a 15-minute break on Monday 1 March at 10:30. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/33c402cf-0384-4834-b5e7-9a70fc27c8f5/change.ics in it.', true, '2027-03-01 10:28:00+00', 'you asked for something else', false, '{"kind": "break", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": null, "alternative": false}', '{"why": "It is the first free time that fits.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, NULL, NULL, false, NULL, 0, NULL, NULL),
	('6708489b-8cdb-4966-abe8-9afd91b1b1d2', 3, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b52c5bf3-b7d6-45c3-97aa-8368682d2680', 1, 'done', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "76c079b3-ba36-40bd-be8b-e0f2ed4034fc", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/6708489b-8cdb-4966-abe8-9afd91b1b1d2/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "76c079b3-ba36-40bd-be8b-e0f2ed4034fc", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '76c079b3-ba36-40bd-be8b-e0f2ed4034fc', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL),
	('2b76cdc2-2434-4c1f-855e-789cb4591589', 4, '2027-03-01 09:30:00+00', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', '1c3ccbee-6ce7-4c3e-b125-6354839147ed', 1, 'executing', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "2edfa0d6-1e8d-4937-930a-74cbbb87a523", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change. To change that too, open the .ics file from /v1/proposals/2b76cdc2-2434-4c1f-855e-789cb4591589/change.ics in it.', true, '2027-03-02 13:58:00+00', NULL, false, '{"kind": "move", "wish": {"day": null, "after": null, "clock": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "not_clocks": [], "not_weekdays": []}, "event_id": "2edfa0d6-1e8d-4937-930a-74cbbb87a523", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '2edfa0d6-1e8d-4937-930a-74cbbb87a523', 'e3abf796c185310069d7b4fa', false, '2027-03-01 09:30:00+00', 0, NULL, NULL);


INSERT INTO public.questionnaires (id, "position", created_at, patient_id, instrument, assigned_by, answers, completed_at) VALUES
	('dc3f02be-97ac-46f6-951d-5acc21723c83', 1, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'gad7', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', '{2,1,0,1,2,0,1}', '2027-03-01 09:30:00+00');


INSERT INTO public.request_keys (patient_id, actor_id, key, fingerprint, result_id) VALUES
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'first', '\x6bacd049955f3d14ebee187776c8355a41134c164152e713d852956e92b4313e', '3099b678-4c50-4005-ae32-7fd484b66a55');


INSERT INTO public.sample_chunks (device_id, channel, first, last, received_at, data) VALUES
	('40dd7819-5c42-4d00-91be-d116965a4360', 'hr', 1803892800000000, 1803893339000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e00f5d0900c20b2c2c90376dd095b6d312683afd4c64b70389918ffeb3ed4af8ffb7f7d192d878e78e2e90223e3a4af961b4b27b07894035c63880036b4a61ce39273b040830c46258534a35388473ff95affcffbfadb5d66a002184d072b15c7ef2937ffc60dcdedededd4e29a594a17180f028c839e70c411104b5b5d66a8c6110c8a3dddb9d1251a2073f0f8e313a627444c982e425de4b3c2913a464d86bafbdf6daab582c14524664c4699cc6699c06a681d4488c1449a860d669aa610c5083ba1d12a0204a8602198a21c030863157fc37916526d70333b43eb012ca1d495567c2628df88d659a632107895e4de73d673de161b6ae175c56dc732600cabc672178e6dad0433806a39d321f06235988755f8c7bf0044121eb4c0dd081ae16a069e0fcd517c379a1e742e78223f8'),
	('40dd7819-5c42-4d00-91be-d116965a4360', 'eda', 1803892800000000, 1803893339750000, '2027-03-01 09:30:00+00', '\x010528b52ffd608042bd2900d442009000d000030060010001010001010001f87c5a3c2a180c040107090d0d0f0f110f0f0f0f0d0d0d0d0b0b0b0b090907090707070707050505050505030503050103030101030101000000010000010001000100010000015a921abe7a461c02e202b07e9aec6a083f7197adbfc5cbcbc9c5bdb9b1a9a199918b837b776f69635d59534f4b45433f3b3935332f2d2b29252523211f1d1d191b1717171515131113110f110fc8e40c6aee904814132f43515b6163656363615b5b55534f4b4745413d3b37943280f892420c213d5652608a4e60a27c6a980071c3fb213b494f4f4b433b2f23170bfdf1e7d9cfc3b9b1a59f958d857f77736b67615b594cb2da38be603c325ebe440ef818720963a3d3f103111515110b05fbf3e7dfd3cbbfb9ada59d958f877f79756e407eee802c0f3d5d73838d93959593918d87857f643272e272221b490602369e2c276591afc5cfd7dbd9d5d1cbc5bdc86af6da04641369a9d5f305111515130d05fdf3e92ec20c801a336993adbfcbcfd30ada18881c336d97b3c7d3d9dbd9d7d1cdc5bfb7b1a7a399958d87817b77716b69635f5d5755514f4b494743433f3d3d39393735353331312f2f2d2d2b2b2b292927291cacde40c86c2a0b2f4b5d6b75797d7d7b7b7775736d404e8cf484300f3d5f77879199999d9997958f8b87817d79736f6b67615f5b5755514d4d474745413f3f3b3b393735353133292726166ee8863c042545596773797b7d7d7d7975736f6d6765615d595753514d4b4945fa4c8efe9240042b4963737d8587845888ea721a27597b93a3adb3b5b3b3afa9a59f99958d89837d79736f69e6dcd0c4ec8072a20a67b7f1dc26642b93df13374b595f5d5951493d3325190f01f5ebfcd2188a202b678dabbfcbd1c89ee860055156fc1a740763a7d5f50b153020780563f69ac42055abeb8840761d8dd913374f5d65635f5951453b2f21170b4098e45e055187abc7d9e3e7ebe7e5dfdbd3cbc5bfb7afa9a39b95918b857f7d663474e072201f4d6d85959fa5a9a9a7a7a19f9995918b87837f7975736d6b6765615d5b595753534f4d4d4b49474545434141e20c5ed876280f39576d7d878b9191918f8d8985837f7b77736f6d6965615f5d5b572e54b87e8eda52135d93bbd3e5eff3f5f3ed8c50ae34256997b9d1dfe5ebebe9e5dfd9d3cbc3bdb5afa7a19b958f89857f7b77736d0acc24a84800335b7589d6e0228e242d6793afc5d1d7dddbd9d5d1cbc3bfb7b1ab6a4476de66103161839badb5bbbfbdbbb9b5afaba5a19b958f8b85817d79756f6d696763615d5b57b68ebc1ea64a062d516d7f8d95999b9b999993918f89857f7d7975716f695551514f47454343433f413f3d3d3d3b3b39393939ea1466e07a300b3353697783898d8d8d8d89875d5955ea050101050803020105020201070602080302010801050201010000080201000008060d04020100000006060507010f05060101010706010c070580bba8f156690a52aa577360833449321c128050a09c92668c2308918090482012c8c488484a0a52561edd005ae1f6d6504cbafabc47cc47c16ecc6c71d8e9e5affd9045c7dc1ab61940041aee979b82850e890a0113798016fb0d41a4bcc30904e69f05d28f400a04017737d304977d4fc35aa2b9bf0f1aa2b21b27f65f7508dd90d15dcc561b0174989103b2a61b45665fae915c89e221b0dbfbba897e642ce290024a1ffd672f5c6d4dd57af9d2623176d8dff40e6b45cf37ae73f9a31421ac7de93e6850a3fe9424217e95c8f0c413923ddbd922882b415e183656f1f1717379f1f8aac7ac4c2bcb5d6aeace248bc1116902c76011a84797084a36d0740d87d790f21ab4860f'),
	('40dd7819-5c42-4d00-91be-d116965a4360', 'hr', 1803893340000000, 1803893399000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e000fd0100040200400042000f003cb8faf8f8faf8faf8fa333533353335330b02020203071b000c0013a4083c864b04988b8e0d6838e712902080c40ece7670b69fa00d'),
	('40dd7819-5c42-4d00-91be-d116965a4360', 'eda', 1803893340000000, 1803893399750000, '2027-03-01 09:30:00+00', '\x010528b52ffd6080067d0800940d009000d0000300745150b2da36b85a1221476579858f9595979793918d8985837d7975716fda6aa0068e380b3b5f798b959fa1a1a3a4346cd05c0439698ba3b1bbc1c3c1c1bbb7b3ada7a19d95918b87817d77756f6d6767615f5b5b5753534f4f4b4b494745454341413f3f3d3b3d393b3939373737353333333133312f2f312f2f2f2d2f2f2d2f2d2d2f2d2d2d2d2d2b2b2d2b2b2b2929292b292927e4ba92fcbac60a1a8680ba284593cdf30f1d272929231f150d03f9efe5dbd1c9c1b7afa99f9b938d51000502010105020105020803020101080201011500d6390542b90024e0f405032e0005a0981f04f89c82a2c30218ca8d0bc6d88d41370c5cc1c0326c408935a0f01a50784d012c');


INSERT INTO public.scores (device_id, start, patient_id, status, probability, reason, measures, arousal, model_version, sealed) VALUES
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892800000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f033b2dd4750ff23f1a61da89f82e9ebf000000000000f87f000000000000f87f68d4843685cec6bf181f98ec6ff3c73f9a999911f913514056e3684ce859c83f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004c3f8ea53e6a22c000000000000000001be7744be76222c03af7d9f9f7c7c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892815000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f09f86509f209f23f1a61da89f82e9ebf000000000000f87f000000000000f87fa83def3bf3ddb8bf30c892ad224cb3bfefeeee1642105140a920557da599afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000023ff7a9c476a22c00000000000000000e8d32da9e16222c0cb482edbd5c3c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892830000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xabaaaaca450b5140000000000000f87fd4a6e7bb7304f23f66d27faa7b979dbf000000000000f87f000000000000f87f6494539420bfa33fb2fefc82c895d9bf111111297b075140661e2d64b792d9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000007f00a39b416a22c00000000000000000abb9c192e26222c03eb348655ebec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892845000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f5c98c2cef5fef13f3cf7649107a09dbf000000000000f87f000000000000f87f09d7d223ff12a2bf8c4db5238a1fa9bf2222222a6c015140f01513d09115b1bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000ab8512d14b6a22c000000000000000004282c5b3bd6122c0c2d1ac5090b9c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892860000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f2438683880f9f13ff1f54ce470a79dbf000000000000f87f000000000000f87f8791ad8fc310d03f93eb02628e0ee03fefeeee4e031051408a816bdf2d0bdf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000077b44e17576a22c0000000000000000080819a41146122c07e0ba3967bb5c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892875000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555f5973b5140000000000000f87fee1971e905f4f13fd90f965eb9b09dbf000000000000f87f000000000000f87f454dd442e116d73f3cde20e84f5de53f4444447c2c2f51407c5433b4078de53f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000003772aa86626a22c00000000000000000046471692f6022c0ace7e738e2b1c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892890000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87fcbcc57e586eef13fa78206aec5b69dbf000000000000f87f000000000000f87f9097d051b525b73f8a5d053429aaca3fdedddd053f4951402160e4b5be92cd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000634266d3716a22c00000000000000000c854a376125f22c027bc1bbe9aaec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892905000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87f2aa2718912e9f13f11c5ca9e88c09dbf000000000000f87f000000000000f87fbc5b500c8de2d93f67659dde9953e3bfcdccccccaf395140edcdb687e2ade2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000c7383195746a22c000000000000000005ea5850b1d5e22c0dd73a2ac05aac6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892920000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.1077, NULL, '\x00000040a40f5140000000000000f87f369e277999e3f13ff05e26708cc99dbf000000000000f87f000000000000f87f38ebeaa208f1e33fd5ccd8521e67edbf000000b8750a5140e2f03baf5e60edbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000aa5ba313846a22c0000000000000000029828d7d9c5d22c08dd816a6f6a4c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892935000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.1076, NULL, '\x00000098e6b05040000000000000f87f5fb86c7f26def13f8ff456db76d19dbf000000000000f87f000000000000f87f65bacdd16476de3ffa9f2835f4f1e6bfefeeee9e2fd55040171aec775d7be7bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000a9e769a88a6a22c000000000000000004ed9278c025d22c092c880ef30a0c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892950000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.1162, NULL, '\x0000004001b35040000000000000f87fc4abc3b3b1d8f13f632c7f7b97db9dbf000000000000f87f000000000000f87fe3012b7b038571bfe255bf464d3f9bbf00000050a2b65040fa3d2fc5bcc9a8bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000009bd40921866a22c0000000000000000069e9ecd0565e22c017c3f8575f9cc6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892965000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.1394, NULL, '\x000000604bb65040000000000000f87f66db700a3bd3f13ffe3c6b5375e49dbf000000000000f87f000000000000f87fb5788f5a6c3ab53fdf52d52ac10adb3fabaaaa4ae2bc50408a2aad97bed7da3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000229f0cd3966a22c0000000000000000082b66ede2e5e22c0c747fadde597c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892980000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.1864, NULL, '\xabaaaa3a23ba5040000000000000f87f2192ef8028d3f13f35933b67c7ec9dbf000000000000f87f000000000000f87f204dcae5fc21d23f6716c8543cd0b8bf44444434c7b450404fea37b9a549afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c017646702f3e3dd3f4a6d6293a16a22c0000000000000f03feb8e45fa521f1bc09f3ae457b6f6ad3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803892995000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.1804, NULL, '\xabaaaa3a23ba5040000000000000f87f8719896299cff13f1ca122a55bae9ebf000000000000f87f000000000000f87fe26cbcea75bdda3f8f0159a88c42e2bf77777757a5a7504038d106dea958e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c0d37b45d958eedc3f6e29c5b6884022c0000000000000f03fc8d9ba88971e1bc0cd85d3e059da7c3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893010000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.2633, NULL, '\x00000020dbbf5040000000000000f87f75e1a9db52ccf13f272d1f2344b8a2bf000000000000f87f000000000000f87f7f90c46d6c51db3f4a09c0ef7f52c1bf8988889881a95040be7b96f2749dc3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c019ed5bba3a88dc3f25d217de0bf421c0000000000000f03f45c65f6d971e1bc0b01e806d3656c0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893025000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.2026, NULL, '\x000000900f985040000000000000f87fa7a09279cbcaf13fb49731654ac2a2bf000000000000f87f000000000000f87f7082a6deaa8cd13f017059120683d43f7777772f5c945040654f12410312d43f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f0d7ebf4c548021c02d32cd9ff32bcc3f0d8af7d1744022c0000000000000000097f5ef1750d720c006e4e89c06fdd3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893040000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.1923, NULL, '\x000000e0bea45040000000000000f87f61cf597413c4f13fa77f4f7e3e54a2bf000000000000f87f000000000000f87f5d563dfa8de0ea3f31be871c7294e13f555555b567b650408cb9c54bfb31e03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004d38f8d2d86922c0000000000000000089c3e48ff05722c02de3b7700fc6cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893055000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.3902, NULL, '\x55555505f3ca5040000000000000f87fdfbb1d56a4c3f13f99b5e5d9e007a2bf000000000000f87f000000000000f87faaf03d06ede6014056339478c026034055555575510952409927550eabe10240000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa68a9439216b18c03c6a9baaad55e43f3179ed35fa4022c0000000000000f03ffc44a1f05a1e12c046e2f6d78a33fb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893070000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.5182, NULL, '\x000000204bc05340000000000000f87f92a5931696c3f13f95c2825ad806a2bf000000000000f87f000000000000f87f073e86b6734c0340051480a060cb0540666666c65368534066e04d6ce3c90540000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fb429c8e3803116c0e033d808f9eee53fc2fbb96647bc10c0aa4c58e87ab6fb3f1ae17120439411c0d29a3ad7114b0040000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893085000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.6654, NULL, '\x00000080b0475640000000000000f87f58a58612e504f33fd5d0de605d08a2bf000000000000f87f000000000000f87f90f2bb55ad0e024003c1dc15209903401111118149d954403b0f50942ddb0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe338927489a413c073609b6c0df7e53f6d55925e38010cc000000000000000408783e717c9d00fc022ad9606e5350640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893100000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.7643, NULL, '\x555555d53d575640000000000000f87f2233d870360ff43f2c929a9f518ee6bf000000000000f87f000000000000f87f4575140d9fb7eb3fb338acddb74de73f89888890373b5640bdb68665058ee93f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa4852c6d1acc12c0ae784e9ee901e53f1126dc7fe6cd0ac02e2109148e980340b76e7da7a6d60ec0f1fad08bfe180640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893115000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8165, NULL, '\xabaaaaead9745640000000000000f87f631de2f47259f53f554e684f9a20dbbf000000000000f87f000000000000f87f0f9dba925dadc63f6d96e01a541ee03f6666663e977d56401cdbebd95afadf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcbc5a10d9aae12c0e18e1844006fe53f84b968feb5250bc0cd3b7f669ea006402c56ace690dd0ec0bd69a1530cf20640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893130000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8434, NULL, '\x00000020f4a85640000000000000f87fa81824aa53f6f53f206ff0d0df52f1bf000000000000f87f000000000000f87fdd2493b07bd9c73f583e6509566ae03f000000001b9e5640507e7366feabe03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f62abe9c40d8e13c02bcedf361894e23f127e9ef650660bc02e2109148e980340d672f105617910c0410a912d57070140000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893145000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8346, NULL, '\xabaaaaba0fa95640000000000000f87f9afcb82e0251f63f206ff0d0df52f1bf000000000000f87f000000000000f87f6e4ae7f6aa918c3f920167beab56833f9a99998961a9564070e2bc0c122c9a3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f2678ed73745115c00beffb2f2724e03f366605cceca10dc0cd3b7f669ea006407c97a43184a911c0ef09295c7c26f63f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893160000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8131, NULL, '\x555555b53abe5640000000000000f87f12ca0d97485bf63f3c6214dc4348efbf000000000000f87f000000000000f87f5b37e1eff549943feef8dc1eeb43acbf333333cbeeb856406d27ae799597b0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ffbbda2e0d2e615c0d89e060c9711e03ff7632d767ebf0ec02e2109148e98034020ef09f7082012c060e3927323bdf2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893175000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8442, NULL, '\x555555650aba5640000000000000f87fd0bb3266e173f63f143cd30ca17bedbf000000000000f87f000000000000f87ffc10d6b55b07b93f72276c0729599d3f898888c07bb95640c2414a0d94cca03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fda6e6769b40415c0c8e54f9b6abae23f4edad7ad41e50dc0eaf8d2a97f2a05409a46874e698011c02c147221fbb8f33f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893190000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8435, NULL, '\x0000008032985640000000000000f87ff6fddfd3b4a1f63f70b849f61e96e6bf000000000000f87f000000000000f87fb31706fd6a09d23f436617a48f04cfbf222222ca919b564054e0fad939f1cdbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe179eff8b1f113c0249844717f3ce53fa76c1c7169250ec00000000000000840c7a41524b29d10c012b754479eab0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893205000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8622, NULL, '\x00000030ef9e5640000000000000f87fe72b7369d2f6f73f70b849f61e96e6bf000000000000f87f000000000000f87f1ad51532b9ebd13f79d2000c5bf8d8bfefeeeeceb59c56408c76b168822ad9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f5dc5951008fb13c0d46e1c667708e43fa04594df93690ec0346ffd9372880a401630cf47877510c085b9464a351b0640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893220000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8803, NULL, '\x00000020b3a25640000000000000f87f1d449b1c3745f83f529d1369a9ebecbf000000000000f87f000000000000f87f5c46aafd6f0ccd3f1b69aabe77a6c13fbcbbbbbba69a56409a1f6174551ebb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f298d3fadb25614c0227350464acae23f3e006ca83b7d0ec0346ffd9372880a4025fa30a5ec8810c0ecc26b6d1824fd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893235000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8651, NULL, '\x555555055fa85640000000000000f87f644259d2ee77f83fb8701878d141f1bf000000000000f87f000000000000f87f3e79a7d086cac63fc5fd07c6d014de3f44444454ce995640dc97fffd8494de3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe0d0b8b99e4e15c0c5453a283fe7df3f3574ec8acc740ec00000000000000840e467a06badbc11c03ba67ba1c2c3cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893250000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8525, NULL, '\x555555055fa85640000000000000f87f36d78a95eb9df83fb8e176c9a884f2bf000000000000f87f000000000000f87ffdb93d56d3ba60bf1c236bc5a7ccb9bf89888890e2a35640437a4cea06ceb4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f52988e55120016c04c6b0106aa38dd3fa670aaa10e660ec0cd3b7f669ea00640d95061622bc311c0f6d5443b96bd843f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893265000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.8066, NULL, '\x000000a0659e5640000000000000f87f7ee753ff1a77f83ffb73c5846f04f4bf000000000000f87f000000000000f87f32eb83fd70d9d13f9fa4b3f565aee2bf898888e02d91564030596a6e1366e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f9dbb91fb023a16c0b2eabe0367b4dd3fe5e3bde349aa0ec0eaf8d2a97f2a05407d621f0bb6cf11c01389926caaacec3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false),
	('40dd7819-5c42-4d00-91be-d116965a4360', 1803893280000000, 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'ok', 0.746, NULL, '\x000000d0d5625640000000000000f87fd3eadc2cf96af83fd0841b687cc3f1bf000000000000f87f000000000000f87f26d8a2833f43d43f3f050ca5a1f4e3bf9a999969626c5640816d1b932830e4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ff1970f50c43516c0f5afc65d3995de3f36fba32758d30ec0eaf8d2a97f2a054035ebd5aeef4912c0e41386766f91f2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', false);


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('09fe6d76-ec44-4aab-8f55-7c5b8641bb2d', 1, '2027-03-01 09:30:00+00', '883b970e-7044-4199-b6b9-409572691f2c', NULL),
	('b52c5bf3-b7d6-45c3-97aa-8368682d2680', 3, '2027-03-01 09:30:00+00', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', NULL),
	('1c3ccbee-6ce7-4c3e-b125-6354839147ed', 4, '2027-03-01 09:30:00+00', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', NULL),
	('eb7355b5-47f0-40a1-8010-248fab4d9c3b', 5, '2027-03-01 09:30:00+00', '5121b061-0419-43ad-848f-7c3773a21971', NULL);


INSERT INTO public.sign_in_links (id, "position", created_at, used_at, token_id, digest, expires_at) VALUES
	('f153fc4b-1eab-4c42-8133-e61cbff3f898', 1, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', '9e23ebf5-c77d-4a04-854d-3e75ffae50e2', '\xb069fc3ff3ef4a9af3440d1d438954c6b3e7530d1a2cee6c3922c2ac86a29dc7', '2027-03-04 09:30:00+00');


INSERT INTO public.standing_approvals (patient_id, kind, clinician_id, created_at) VALUES
	('b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'add_break', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', '2027-03-01 09:30:00+00');


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('7f9c74a7-6197-4339-bf24-228f241a0478', 1, '2027-03-01 09:30:00+00', '\x228de404df92ccd39a22d6c08a314bf5d89146e0bad6fd1e6bab0aa2e9cf6e99', 'admin', '78622a50-fe0d-4565-b9b9-b77a15b8c665', NULL, NULL, NULL),
	('3d42f8a4-fe36-48ad-9d2d-1603e75ef75c', 2, '2027-03-01 09:30:00+00', '\x1f25d759a792c0dd5715eb3a1d040b4381ad32d73deaca80ae820abe0d4e6c36', 'clinician', '091ba0c7-bff2-47d8-9a82-ab66aa411f6d', NULL, NULL, NULL),
	('b3b3160e-fbdf-481f-a0ac-de22315ddf38', 3, '2027-03-01 09:30:00+00', '\x179cef229d8b43d0f3de6ca194e8eab36db028130fb3e2aeb87b292fccee00fb', 'patient', '883b970e-7044-4199-b6b9-409572691f2c', '883b970e-7044-4199-b6b9-409572691f2c', NULL, NULL),
	('19a31ab4-787e-42a8-bf80-b9447e957c29', 4, '2027-03-01 09:30:00+00', '\x0fc947da6e24c738cd6b1f6778853ff5088956bd8ee0ad1e9d9db1a4ad9e4a0b', 'device', '7920d797-658e-4b49-ba7a-1f1901692618', '883b970e-7044-4199-b6b9-409572691f2c', NULL, NULL),
	('fe6cbb92-683f-47ce-b3a9-81297616180b', 5, '2027-03-01 09:30:00+00', '\xba14c2f61b5d09526746fa3347f87103d5b95c11d042733f3e68b67428c8965c', 'clinician', '1f27f0ac-f399-45b5-9aa7-80be11e0e2e0', NULL, NULL, NULL),
	('ea75d7f5-71ce-45bb-af8c-3b515217eecb', 8, '2027-03-01 09:30:00+00', '\x1b01b7f6edbcf7c66e6f050b3609274c6a666e15f6cc4f4cef55e24f34355eb0', 'clinician', 'f4924740-fd56-4242-b5e9-83f2cbcc99c6', NULL, NULL, NULL),
	('9e23ebf5-c77d-4a04-854d-3e75ffae50e2', 9, '2027-03-01 09:30:00+00', '\xe4f6d8a0737539f107390da2540a8b4610fcdc4e7187105315d891b4eede126e', 'patient', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', NULL, NULL),
	('fdfd1a59-e4ea-44c2-b6f3-38372e8606e9', 10, '2027-03-01 09:30:00+00', '\x16fb228a303be22022e531ceec69c45f2ee8f772b71f4c04564b932142b7d6d6', 'device', '40dd7819-5c42-4d00-91be-d116965a4360', 'b74e337d-b465-40ed-a8fd-4ee82c86adf3', NULL, NULL),
	('c7e7e048-7d13-415e-8031-80f2a381ec01', 11, '2027-03-01 09:30:00+00', '\x707f4ccb02da500a9fa928c41ab8210ce312c7a876029908ee1baf1d51c72672', 'clinician', '76348b1e-a86e-40ba-b489-31ce98c517cb', NULL, NULL, NULL),
	('11b77120-bcef-43a4-985d-113ab48a43f8', 12, '2027-03-01 09:30:00+00', '\x18b919869c4fa396dd0101cdc8088b714c64045cf97d26bb0d3e37719d41b5bb', 'patient', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', NULL, NULL),
	('0b9503c6-4c79-4065-8110-82b149d1da86', 13, '2027-03-01 09:30:00+00', '\x4caa4c98b837c7addbd8fa6167a0ce82791bc1b5c401d9106efbc6ec6152cd20', 'device', 'cdd1e1dd-59bd-4ee7-b343-0b314aecd9b6', '552e058f-130c-49a8-b0ac-3c7f9407dcb9', NULL, NULL),
	('d70856aa-b4c6-4777-8f45-6aa92a910ef9', 14, '2027-03-01 09:30:00+00', '\xc5c0e43943254bf84a6c34217ee7e2df05609936b86989645500143efd58a8f5', 'clinician', '4433cc8c-501f-4a08-b119-13286969ec3d', NULL, NULL, NULL),
	('227cf6ab-e803-4ae1-b0c3-f7dc0071f107', 15, '2027-03-01 09:30:00+00', '\x271767434296dfc6a17edee0d54b9df88210391d717fda2f5fe12faed6dbabd3', 'patient', '5121b061-0419-43ad-848f-7c3773a21971', '5121b061-0419-43ad-848f-7c3773a21971', NULL, NULL),
	('9c3462b8-5a64-4b47-85a1-158d0d12af9b', 16, '2027-03-01 09:30:00+00', '\x37f0156f9371c023dc104d8ff93ad7f23ae4fb468fbe4d6d4b36094f08b4a3ab', 'device', '1bb19877-eaad-40ff-93b0-e6b27317d0e9', '5121b061-0419-43ad-848f-7c3773a21971', NULL, NULL);


SELECT pg_catalog.setval('public.alert_messages_position_seq', 4, true);


SELECT pg_catalog.setval('public.alerts_position_seq', 3, true);


SELECT pg_catalog.setval('public.audit_id_seq', 76, true);


SELECT pg_catalog.setval('public.browser_sessions_position_seq', 1, true);


SELECT pg_catalog.setval('public.calendar_entries_position_seq', 3, true);


SELECT pg_catalog.setval('public.clinicians_position_seq', 5, true);


SELECT pg_catalog.setval('public.connections_position_seq', 1, true);


SELECT pg_catalog.setval('public.devices_position_seq', 5, true);


SELECT pg_catalog.setval('public.episodes_position_seq', 1, true);


SELECT pg_catalog.setval('public.inbox_id_seq', 20, true);


SELECT pg_catalog.setval('public.listed_occurrences_id_seq', 5, true);


SELECT pg_catalog.setval('public.memories_position_seq', 1, true);


SELECT pg_catalog.setval('public.messages_position_seq', 24, true);


SELECT pg_catalog.setval('public.notifications_position_seq', 1, false);


SELECT pg_catalog.setval('public.patients_position_seq', 6, true);


SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 49, true);


SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 29, true);


SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);


SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, false);


SELECT pg_catalog.setval('public.proposals_position_seq', 4, true);


SELECT pg_catalog.setval('public.questionnaires_position_seq', 1, true);


SELECT pg_catalog.setval('public.sessions_position_seq', 5, true);


SELECT pg_catalog.setval('public.sign_in_links_position_seq', 1, true);


SELECT pg_catalog.setval('public.sign_ins_position_seq', 1, false);


SELECT pg_catalog.setval('public.tokens_position_seq', 16, true);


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
