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
	('0009');


INSERT INTO public.alert_messages (id, "position", created_at, patient_id, alert_id, text, asked, passage) VALUES
	('2708328f-8d35-4d7c-a5a8-1b1f32b53e34', 2, '2027-03-01 09:30:00+00', '29269def-8b81-489a-b586-ed9ea1156fcd', '9d0dfe35-f670-4942-8f1d-4dfaed3054d0', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL),
	('336f7415-3070-4f78-9e92-9f250790f929', 3, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', '7e02106e-0c4e-44c0-8b53-6afd396e18f1', 'I want to end my life', NULL, NULL),
	('f5e62051-6dd9-41a1-9f18-5985fe6e60b3', 4, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', '7e02106e-0c4e-44c0-8b53-6afd396e18f1', 'I am going to kill myself', 'Do you have a plan to act on these thoughts?', NULL);


INSERT INTO public.alerts (id, "position", created_at, patient_id, kind, status, message, seen_at, seen_by, resolved_at, resolved_by, escalated_at, opened_at, sounded_at, note, escalate_at) VALUES
	('9d0dfe35-f670-4942-8f1d-4dfaed3054d0', 2, '2027-03-01 09:30:00+00', '29269def-8b81-489a-b586-ed9ea1156fcd', 'crisis', 'open', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00'),
	('7e02106e-0c4e-44c0-8b53-6afd396e18f1', 3, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00');


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 'd3dba2af-8ac6-42ed-b8e1-b137e80e8d51'),
	('29269def-8b81-489a-b586-ed9ea1156fcd', '0be59f03-ae45-42e9-8cf3-358827b1b728'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 'aa5aedff-8fdd-4c48-86a7-1084e9f686d6'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', '77425453-6ca0-43bc-bf03-58562fb358cc'),
	('31553108-4532-4659-b89e-10a4b7d0a997', '6b098c03-9989-4b5b-aa57-a03e099cb7c2'),
	('957408e1-a730-4b50-b407-b6a62de43e65', '985ce94d-4405-406a-a02b-740fc83febfa');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:30:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "1f5b3302-b9d4-474d-9293-57cf1cd8f324", "subject_id": "d8a6ca05-db50-4bc5-aeb1-77dd235fc1d2"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'clinician.enrolled', '{"subject_id": "d3dba2af-8ac6-42ed-b8e1-b137e80e8d51"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "clinician", "token_id": "af1f8f6b-ac51-4f6e-9157-9886d5fdb54d", "subject_id": "d3dba2af-8ac6-42ed-b8e1-b137e80e8d51"}', NULL),
	(4, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 1, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'patient.enrolled', '{"clinician_ids": ["d3dba2af-8ac6-42ed-b8e1-b137e80e8d51"]}', '\x8f7294f868c1db2f616d01a8ccb0a503499322eb2646afd776c1fb92dc406a9f'),
	(5, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 2, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'session.opened', '{"session_id": "331ce757-56b9-4f34-b2dd-7ddde9a451a8"}', '\xa16de3859a7dff0076d8cae5edff139aed0cda612cbd5696489aa19b5dd3ecff'),
	(6, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 3, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "patient", "token_id": "31a9a594-58b5-40a5-b95a-d2886260570c", "subject_id": "b0e2b8ce-6bff-4abe-904c-70dbd4179192"}', '\xd2fd8c54b2f971d304079ccb40cdbed5b862dc33e2603d4ee8c780634859e92a'),
	(7, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 4, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'device.added', '{"device_id": "587bf875-ef94-493b-9e57-2f176c0b220c"}', '\xfa8cf41a93625588fe7c9eedc45c7ded1cfb1c9031bc49ae50a253dace59fa9b'),
	(8, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 5, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "device", "token_id": "d373b05d-a465-415e-9dd2-150d37002ba6", "subject_id": "587bf875-ef94-493b-9e57-2f176c0b220c"}', '\xf72f9c2201ca23de608ab9a95377d394511b23138407480fc8466a34a38f843d'),
	(9, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 6, '2027-03-01 09:30:00+00', 'patient', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x68d51169b6fbe075f90715b3620c5ddb874dc6f4d6210d8914b2e91f0f4a7132'),
	(10, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "62acb132-7589-4985-b597-5ee03a5589d8", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "076024cc-b74c-4a3e-981f-b478ba1312cf", "standing_approver_id": null}', '\x4f66fc4aa8788b63a69a40a16c9e4037c310ea85a5f2dc9f551dc606516bed4e'),
	(11, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 8, '2027-03-01 09:30:00+00', 'patient', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "076024cc-b74c-4a3e-981f-b478ba1312cf"}', '\xca24db9af5d4228b60fc56dac0c4f7df3ec41dee423fe31f4d4bc58537e52e4c'),
	(12, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'clinician.enrolled', '{"subject_id": "0be59f03-ae45-42e9-8cf3-358827b1b728"}', NULL),
	(13, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "clinician", "token_id": "572585b1-4a25-4861-8569-b34dec0c9626", "subject_id": "0be59f03-ae45-42e9-8cf3-358827b1b728"}', NULL),
	(21, '29269def-8b81-489a-b586-ed9ea1156fcd', 1, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "9d0dfe35-f670-4942-8f1d-4dfaed3054d0"}', '\x120dda4c3afd5778cfcb821686c017c48e3f8205dbacf5f5ae5d1f060603b1b0'),
	(22, NULL, NULL, '2027-03-01 09:30:00+00', 'patient', NULL, 'patient.erased', '{}', NULL),
	(23, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'clinician.enrolled', '{"subject_id": "aa5aedff-8fdd-4c48-86a7-1084e9f686d6"}', NULL),
	(24, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "clinician", "token_id": "aadd5698-9fad-425c-8211-81e6729e14a6", "subject_id": "aa5aedff-8fdd-4c48-86a7-1084e9f686d6"}', NULL),
	(25, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 1, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'patient.enrolled', '{"clinician_ids": ["aa5aedff-8fdd-4c48-86a7-1084e9f686d6"]}', '\xe7e4e67b651d2df7a0804c22c3023035f2e6f8b3cc1b9f2197fb02fdde2e345b'),
	(26, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 2, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'session.opened', '{"session_id": "6cc473bf-20a9-4273-83b3-fbbf300f187a"}', '\x02fa7f3934f02fabcef5997c76a0cc10d7f6a69ec202ed7508495496b2b9b144'),
	(27, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 3, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "patient", "token_id": "ac2310aa-fe46-466b-a1ba-52f00ad1c515", "subject_id": "02441eab-11c1-46fc-bad9-1741e3e2eb32"}', '\xa0300a446abd28fe5d1df2eb0f10e60a35d78ca6426c9308001bc2e43115a54e'),
	(28, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 4, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'device.added', '{"device_id": "a26fcba1-78fa-4ae0-9035-2a94f175837b"}', '\x697e9bae12a5c1ee0ad22a2bbc00c78a8a859cfc33aaafc6f3fe936120d88e35'),
	(29, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 5, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "device", "token_id": "07e86a3a-25c9-4cd2-96b2-dab0760c0f8e", "subject_id": "a26fcba1-78fa-4ae0-9035-2a94f175837b"}', '\xfaafb2bc024a3a9de70fe28eea9f3de6786e520da0f7acbdf8dd2302f3c412b0'),
	(30, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 6, '2027-03-01 09:30:00+00', 'patient', '02441eab-11c1-46fc-bad9-1741e3e2eb32', 'calendar.preferences_changed', '{"fields": ["addresses"]}', '\x98dc549fcc25ecf733f81bb3d4365346176431560a42d8d162a46e8899abd2bc'),
	(31, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 7, '2027-03-01 09:30:00+00', 'patient', '02441eab-11c1-46fc-bad9-1741e3e2eb32', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x4f27018e259dd4b2b530c44fd3c024d5f998a111fbde234ada28676d2b398f7f'),
	(32, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "c4426829-93b9-478e-bebe-d637ecca4163_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}, "version": 1, "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1", "standing_approver_id": null}', '\x6f6eeb5b178cdca10cc7a037a5caff8a85f62a6d11860208c1f0ffe56c41eafd'),
	(33, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 9, '2027-03-01 09:30:00+00', 'patient', '02441eab-11c1-46fc-bad9-1741e3e2eb32', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', '\xf8add3422548cd5a50eb89aa9b414cba2c8d8ec40fe451707cd9a82b1520a045'),
	(34, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 10, '2027-03-01 09:30:00+00', 'clinician', 'aa5aedff-8fdd-4c48-86a7-1084e9f686d6', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', '\x9a6a3825f6113f47a9117f0ec6217c0a76efb6ab35ab6d33dbda4c887e47ac97'),
	(35, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 11, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', '\xaba81194bdb5db9d03e5795483b833eae0e9b0b64bbe7e480fee53bced31ae1c'),
	(36, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 12, '2027-03-01 09:30:00+00', 'clinician', 'aa5aedff-8fdd-4c48-86a7-1084e9f686d6', 'record.read', '{"what": "proposals"}', '\x6fa6537359d7da38df326e9ed9cfd1c852c53e319e66657fad65bb961045ac9c'),
	(37, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'clinician.enrolled', '{"subject_id": "77425453-6ca0-43bc-bf03-58562fb358cc"}', NULL),
	(38, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "clinician", "token_id": "6e24e1f8-4171-4d0c-bbdc-511cdb2a6199", "subject_id": "77425453-6ca0-43bc-bf03-58562fb358cc"}', NULL),
	(39, '203347df-06aa-4dee-a9d7-ccad17e680f7', 1, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'patient.enrolled', '{"clinician_ids": ["77425453-6ca0-43bc-bf03-58562fb358cc"]}', '\x28c2bc054a9bd26357793a915fe1f0f6faaecd68741bdfeef73e58e2c39060d0'),
	(40, '203347df-06aa-4dee-a9d7-ccad17e680f7', 2, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'session.opened', '{"session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}', '\xd429b69455cede6bebae0d8eb0adeedf43d2a092ccc7d51477121808077b49ac'),
	(41, '203347df-06aa-4dee-a9d7-ccad17e680f7', 3, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "patient", "token_id": "be6cdcf1-12bd-4f19-af5b-60023a7c0108", "subject_id": "203347df-06aa-4dee-a9d7-ccad17e680f7"}', '\xe65b84030a5453929f604505279c5f04dc9468d791856d92bb62aa6eb47c3ca0'),
	(42, '203347df-06aa-4dee-a9d7-ccad17e680f7', 4, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'device.added', '{"device_id": "5d4d4eab-d76a-492e-9d31-7cb53b27962f"}', '\xecb0ca9fba431bfc201200e4b33cf5239c9b8d66b47d9f9973bbdb71e97e1f96'),
	(43, '203347df-06aa-4dee-a9d7-ccad17e680f7', 5, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "device", "token_id": "914c99f3-16ce-4e2c-a169-6b7cca5b8004", "subject_id": "5d4d4eab-d76a-492e-9d31-7cb53b27962f"}', '\xa5e204276485050cff1d70b581154683e8075b2fbf1e2aedc0a190f726534a58'),
	(44, '203347df-06aa-4dee-a9d7-ccad17e680f7', 6, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xcd64525d34e33e91b257a48132342dce39e5a60dd293ea964aca6d4e95ade0fb'),
	(45, '203347df-06aa-4dee-a9d7-ccad17e680f7', 7, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'notice.confirmed', '{"version": 2}', '\x8b0422d1a0bae1bde6a623b6efbbd8ac1805ff7bbf5d19a9a4b7c1910c2ee1bf'),
	(46, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 0, "change": {"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "c4426829-93b9-478e-bebe-d637ecca4163_20270302T160000Z", "recurring": true, "has_guests": false}, "version": 1, "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', '\x5f632306289e363d47ac5c7bfed7792cf2116eaa60139933c1368c56b6eafa95'),
	(47, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 14, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 1, "change": {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}, "version": 1, "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', '\x315e4d952a4d1da5c04b2fee1a50c068cc5aeb4359da288e362563c8efd48799'),
	(48, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 15, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.done', '{"version": 1, "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', '\xfe71f7d6f024b78e8d53ee1ffd45058a223210e645824986284457acf85869da'),
	(49, '203347df-06aa-4dee-a9d7-ccad17e680f7', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'episode.detected', '{"episode_id": "b9a18788-d25d-4d8a-a7af-9150a61bd088", "model_version": "physiosense-41aae81e2388"}', '\x620932ffbc1c46b04d0d61861436a857da7641061b967589997355e9a9dd1c90'),
	(50, '203347df-06aa-4dee-a9d7-ccad17e680f7', 9, '2027-03-01 09:30:00+00', 'system', NULL, 'check_in.sent', '{"episode_id": "b9a18788-d25d-4d8a-a7af-9150a61bd088", "model_version": "physiosense-41aae81e2388"}', '\x3d016558b529254303f9908a029e705a389940926570ac065641cb163e18cbfe'),
	(51, '203347df-06aa-4dee-a9d7-ccad17e680f7', 10, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'safety_plan.changed', '{}', '\x75eaa52d9d5f71c5659b81bf4c92cd77b68d5a10c84dc6d5e5cd78fef89cb7d0'),
	(52, '203347df-06aa-4dee-a9d7-ccad17e680f7', 11, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calendar.preferences_changed', '{"fields": ["protected"]}', '\x5205c5bb39fa4a39d1b97f19af4a48ff2e4e2f1a65c5c5e030a20f30fbecadb7'),
	(53, '203347df-06aa-4dee-a9d7-ccad17e680f7', 12, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calendar.feed_opened', '{}', '\x20f5878e4e77326981a4c39c4f486d051586d49e67c273cbc4c5179e3359b9a2'),
	(54, '203347df-06aa-4dee-a9d7-ccad17e680f7', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "51c1335c-a57e-4b4e-9a98-723f7ec4e5bf", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e", "standing_approver_id": null}', '\x9919cb786ce2a3e2699ad8fa21d62edf447e9e5df7447d5f0e49fa1b1c54e786'),
	(55, '203347df-06aa-4dee-a9d7-ccad17e680f7', 14, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e"}', '\x150cd704425843713ff5dd4fadcf20f759e5ee89283af58dff226446d199abdd'),
	(56, '203347df-06aa-4dee-a9d7-ccad17e680f7', 15, '2027-03-01 09:30:00+00', 'clinician', '77425453-6ca0-43bc-bf03-58562fb358cc', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e"}', '\x706a371a46de47973298933689c40afe8d6c613c1ababa7b00f2fc9e99210e23'),
	(57, '203347df-06aa-4dee-a9d7-ccad17e680f7', 16, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e"}', '\xcc25b09239740051c276e2f3e5be8f6c5736afa5ee12c2cc4dbfed068aa92822'),
	(58, '203347df-06aa-4dee-a9d7-ccad17e680f7', 17, '2027-03-01 09:30:00+00', 'clinician', '77425453-6ca0-43bc-bf03-58562fb358cc', 'record.read', '{"what": "proposals"}', '\xb5ca33da2e3efed15d9a16f5d0bc225a7c5264ac85786acb1b37c91612600f73'),
	(59, '203347df-06aa-4dee-a9d7-ccad17e680f7', 18, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "51c1335c-a57e-4b4e-9a98-723f7ec4e5bf", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e"}', '\x574076fa429c53f61db26f2b87b068a2567af52ffc723823c85c457186e5028f'),
	(60, '203347df-06aa-4dee-a9d7-ccad17e680f7', 19, '2027-03-01 09:30:00+00', 'clinician', '77425453-6ca0-43bc-bf03-58562fb358cc', 'standing_approval.given', '{"kind": "add_break"}', '\x6150d92e7d941b165b72089317bf44d53585e30410bfc32d05ffc47fc93990c8'),
	(61, '203347df-06aa-4dee-a9d7-ccad17e680f7', 20, '2027-03-01 09:30:00+00', 'clinician', '77425453-6ca0-43bc-bf03-58562fb358cc', 'questionnaire.assigned', '{"instrument": "gad7", "questionnaire_id": "937c39b1-2902-466d-a998-27307cd758a3"}', '\x12af5d457dd5478a6038d2cec3c8744732d0e2d908c373995730e143c2bc26cd'),
	(62, '203347df-06aa-4dee-a9d7-ccad17e680f7', 21, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'questionnaire.completed', '{"instrument": "gad7", "questionnaire_id": "937c39b1-2902-466d-a998-27307cd758a3"}', '\xaba64b5aaa7566fc8c8e6c6f396c8f54e0c2fb6bd4158370b788ef976073207f'),
	(63, '203347df-06aa-4dee-a9d7-ccad17e680f7', 22, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calendar.connected', '{"kind": "caldav", "connection_id": "b3ca76e0-4135-4fe3-97e6-5358342eec69"}', '\x0e7a200b7bf82568cc282697c63c276b80716322fd12ce3b33292221ba6adc0e'),
	(64, '203347df-06aa-4dee-a9d7-ccad17e680f7', 23, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "7e02106e-0c4e-44c0-8b53-6afd396e18f1"}', '\x9b7fab51c12c2baad04f413d2f1a74d28535b7d87370b7a29127b6169822ebc9'),
	(65, '203347df-06aa-4dee-a9d7-ccad17e680f7', 24, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\x8e02d840f3c05f39e91a5a8cb1b0bb9b0501be552104eccbad990d1780e41524'),
	(66, '203347df-06aa-4dee-a9d7-ccad17e680f7', 25, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.added_to', '{"kind": "crisis", "alert_id": "7e02106e-0c4e-44c0-8b53-6afd396e18f1"}', '\x0ef30d8866c90ae473448da423bfeee8714462d38ea2a7a615529a9d5ccae9c5'),
	(67, '203347df-06aa-4dee-a9d7-ccad17e680f7', 26, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\x5931ab39444d2b95dad2cf597c0cbebfbdf82d45e75e2a21d9d8ca1d2338ed9a'),
	(68, '203347df-06aa-4dee-a9d7-ccad17e680f7', 27, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'notifications.address_set', '{"subject_id": "203347df-06aa-4dee-a9d7-ccad17e680f7"}', '\x0c82368a0b14889e965fb0af5264eb6bb88231d91ee2bfdfae17169c6e15003e'),
	(69, '203347df-06aa-4dee-a9d7-ccad17e680f7', 28, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'link.issued', '{"role": "patient", "subject_id": "203347df-06aa-4dee-a9d7-ccad17e680f7"}', '\x082a5e042006d01dfb82ad1e788585cdee859de252b98bf8c92f0ad5e9f55dd8'),
	(70, '203347df-06aa-4dee-a9d7-ccad17e680f7', 29, '2027-03-01 09:30:00+00', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'signed_in', '{"subject_id": "203347df-06aa-4dee-a9d7-ccad17e680f7"}', '\x0c6cf61c9ce8493a407b221398e044bd397cbd2b710e0141a075228d9004e1f0'),
	(71, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'clinician.enrolled', '{"subject_id": "6b098c03-9989-4b5b-aa57-a03e099cb7c2"}', NULL),
	(72, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "clinician", "token_id": "543c0e79-370a-4948-bc21-769e732f1074", "subject_id": "6b098c03-9989-4b5b-aa57-a03e099cb7c2"}', NULL),
	(73, '31553108-4532-4659-b89e-10a4b7d0a997', 1, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'patient.enrolled', '{"clinician_ids": ["6b098c03-9989-4b5b-aa57-a03e099cb7c2"]}', '\xd647b143bba24ac51f1c9f64a9a64423917c7b347390a58aa0b6a080e6f5050e'),
	(74, '31553108-4532-4659-b89e-10a4b7d0a997', 2, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'session.opened', '{"session_id": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}', '\x6b89dda176d78c738337f783b381db6d7df9d1ba94b4b5d9c2940f9140620366'),
	(75, '31553108-4532-4659-b89e-10a4b7d0a997', 3, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "patient", "token_id": "f66a60c1-fc87-449d-a25d-eb155f001fb1", "subject_id": "31553108-4532-4659-b89e-10a4b7d0a997"}', '\x52a16b68d5dd307a5a445e58ae09060ac33aa98d8c4cd6616262786fa0e76e08'),
	(76, '31553108-4532-4659-b89e-10a4b7d0a997', 4, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'device.added', '{"device_id": "adf29fde-2773-4a31-96cd-7cf61461807b"}', '\x1d6423447fc4fac7a623a2ba640d529fa88e0328e07757af1ba9668e49da583b'),
	(77, '31553108-4532-4659-b89e-10a4b7d0a997', 5, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "device", "token_id": "3d2db124-b690-439e-acd3-2fbcd6e2fcec", "subject_id": "adf29fde-2773-4a31-96cd-7cf61461807b"}', '\xce380312555c24ff7df4dce3c2858ee1700b8188ecae6f9e293f536cb2e89518'),
	(78, '31553108-4532-4659-b89e-10a4b7d0a997', 6, '2027-03-01 09:30:00+00', 'patient', '31553108-4532-4659-b89e-10a4b7d0a997', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xd2ddd14331b32b017c509a93cf7ea1d685533c0f50038c7e367db138bcd80ab4'),
	(79, '31553108-4532-4659-b89e-10a4b7d0a997', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f", "standing_approver_id": null}', '\x979fc6447727b83bcc97524ae285f16df7c6457f9b6e57e137d4786c9ac86c71'),
	(80, '31553108-4532-4659-b89e-10a4b7d0a997', 8, '2027-03-01 09:30:00+00', 'patient', '31553108-4532-4659-b89e-10a4b7d0a997', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f"}', '\x79f832cf365be48c1b6256955ea4527af4f6617fb4c28aed0cc7905ecb4b992d'),
	(81, '31553108-4532-4659-b89e-10a4b7d0a997', 9, '2027-03-01 09:30:00+00', 'clinician', '6b098c03-9989-4b5b-aa57-a03e099cb7c2', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f"}', '\xdd37d1c357bdc691ef4334eaf959215d9f9524c7423e3cc12e9553a3b0536c30'),
	(82, '31553108-4532-4659-b89e-10a4b7d0a997', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f"}', '\x14997d9898feb4443390a4952ec9182ce7fda172a38c706cd890143bfc8c3488'),
	(83, '31553108-4532-4659-b89e-10a4b7d0a997', 11, '2027-03-01 09:30:00+00', 'clinician', '6b098c03-9989-4b5b-aa57-a03e099cb7c2', 'record.read', '{"what": "proposals"}', '\x446703676a78500997637b27c63e24c2b5663edb5ac5356c4d811a66c666e936'),
	(84, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'clinician.enrolled', '{"subject_id": "985ce94d-4405-406a-a02b-740fc83febfa"}', NULL),
	(85, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "clinician", "token_id": "4eacc22f-5b62-41e3-9955-89e78cb4a302", "subject_id": "985ce94d-4405-406a-a02b-740fc83febfa"}', NULL),
	(86, '957408e1-a730-4b50-b407-b6a62de43e65', 1, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'patient.enrolled', '{"clinician_ids": ["985ce94d-4405-406a-a02b-740fc83febfa"]}', '\xd8a51b23a044789666bb144c2b80694864c708ad54bf29759060721a7771db7b'),
	(87, '957408e1-a730-4b50-b407-b6a62de43e65', 2, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'session.opened', '{"session_id": "1d0cdf36-e9d6-4fba-96db-051234a11efe"}', '\x7f09626a357b52aed56bbd41d5427437a94fda0fdda46c492564df12e697bf88'),
	(88, '957408e1-a730-4b50-b407-b6a62de43e65', 3, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "patient", "token_id": "0d8b3937-e606-43ae-b176-bf344e2f2d9f", "subject_id": "957408e1-a730-4b50-b407-b6a62de43e65"}', '\xb0c4a57e91214f15b6e97ede2cc32601725fce343e4b04feb41edb523ed7c78e'),
	(89, '957408e1-a730-4b50-b407-b6a62de43e65', 4, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'device.added', '{"device_id": "683a5206-5f71-48e3-a221-94ce954fc0a9"}', '\x919e851e2db8f05bdfdedd1d7731a9fb6af2f2e392eeef089b60771694bbd0d2'),
	(90, '957408e1-a730-4b50-b407-b6a62de43e65', 5, '2027-03-01 09:30:00+00', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', 'token.issued', '{"role": "device", "token_id": "2f7e5b7a-c455-44bc-94a3-0ffb54beef9d", "subject_id": "683a5206-5f71-48e3-a221-94ce954fc0a9"}', '\xc73a03a096135b5c70dae3eaa4015a5856ba280544ebf50be5299a087694ff16'),
	(91, '203347df-06aa-4dee-a9d7-ccad17e680f7', 30, '2027-03-01 09:30:00+00', 'clinician', '77425453-6ca0-43bc-bf03-58562fb358cc', 'record.read', '{"what": "alerts"}', '\x35a19c7ec0035df1b63da0be7bf667111173ad0144e7808de2412ee7954fdb32');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 8, '\xca24db9af5d4228b60fc56dac0c4f7df3ec41dee423fe31f4d4bc58537e52e4c'),
	('29269def-8b81-489a-b586-ed9ea1156fcd', 1, '\x120dda4c3afd5778cfcb821686c017c48e3f8205dbacf5f5ae5d1f060603b1b0'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 15, '\xfe71f7d6f024b78e8d53ee1ffd45058a223210e645824986284457acf85869da'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 11, '\x446703676a78500997637b27c63e24c2b5663edb5ac5356c4d811a66c666e936'),
	('957408e1-a730-4b50-b407-b6a62de43e65', 5, '\xc73a03a096135b5c70dae3eaa4015a5856ba280544ebf50be5299a087694ff16'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 30, '\x35a19c7ec0035df1b63da0be7bf667111173ad0144e7808de2412ee7954fdb32');


INSERT INTO public.browser_sessions (id, "position", created_at, token_id, digest, expires_at) VALUES
	('8d39b428-119c-4e60-8de7-5b4372f83c18', 1, '2027-03-01 09:30:00+00', 'be6cdcf1-12bd-4f19-af5b-60023a7c0108', '\x4c64774643bca5f43d4bdde9d2ac9f2c0efcce16c13b6f50b4c8f576fccf0bb3', '2027-03-31 09:30:00+00');


INSERT INTO public.calendar_entries (id, "position", created_at, patient_id, uid, ics, earliest, latest, imported_digest, imported_at, owner, listed_from, listed_until) VALUES
	('62acb132-7589-4985-b597-5ee03a5589d8', 1, '2027-03-01 09:30:00+00', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 'Budget review', 'BEGIN:VCALENDAR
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
	('c4426829-93b9-478e-bebe-d637ecca4163', 2, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', 'Gym', 'BEGIN:VCALENDAR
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
	('92d875cf-3595-4e46-9ea2-c1b4e7689a2d', 4, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', '92d875cf-3595-4e46-9ea2-c1b4e7689a2d', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Calendar assistant//EN
BEGIN:VEVENT
SUMMARY:Rest
DTSTART:20270302T163000Z
DTEND:20270302T173000Z
DTSTAMP:20270301T093000Z
UID:92d875cf-3595-4e46-9ea2-c1b4e7689a2d
END:VEVENT
END:VCALENDAR
', '2027-02-28 16:30:00+00', '2027-03-04 17:30:00+00', NULL, NULL, NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00'),
	('51c1335c-a57e-4b4e-9a98-723f7ec4e5bf', 3, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'Budget review', 'BEGIN:VCALENDAR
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
	('6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3', 5, '2027-03-01 09:30:00+00', '31553108-4532-4659-b89e-10a4b7d0a997', 'Budget review', 'BEGIN:VCALENDAR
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
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', '{"addresses": ["me@example.org"]}', NULL),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', '{"protected": ["school run"]}', '\x0613bf9775aa021949a28b39bd21493fbc8d1c358740a9d68c3f322e40b88abd');


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('331ce757-56b9-4f34-b2dd-7ddde9a451a8', '', 'stress_history', '00000000000000000000000000000009.0.5692512118385682', 'msgpack', '\x90'),
	('331ce757-56b9-4f34-b2dd-7ddde9a451a8', '', 'dialogue', '00000000000000000000000000000012.0.6966926139249946', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92430373630323463632d623734632d346133652d393831662d623437386261313331326366a776657273696f6e01a96576656e745f69647391d92436326163623133322d373538392d343938352d623539372d356565303361353538396438ab7175657374696f6e5f6964d92437383232343331352d316261642d343638652d616434332d303438306133383436643835a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92436326163623133322d373538392d343938352d623539372d356565303361353538396438'),
	('331ce757-56b9-4f34-b2dd-7ddde9a451a8', '', 'due_episodes', '00000000000000000000000000000012.0.6966926139249946', 'msgpack', '\x90'),
	('331ce757-56b9-4f34-b2dd-7ddde9a451a8', '', 'suggested_action', '00000000000000000000000000000012.0.6966926139249946', 'msgpack', '\x83ab70726f706f73616c5f6964d92430373630323463632d623734632d346133652d393831662d623437386261313331326366a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92436326163623133322d373538392d343938352d623539372d356565303361353538396438a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('331ce757-56b9-4f34-b2dd-7ddde9a451a8', '', 'conversation_history', '00000000000000000000000000000012.0.6966926139249946', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('6cc473bf-20a9-4273-83b3-fbbf300f187a', '', 'tool_output', '00000000000000000000000000000008.0.4933053433812107', 'msgpack', '\x82ab70726f706f73616c5f6964d92465643431326664312d613839342d346665612d393766372d326364336265393938666231a6726573756c74a7636c61696d6564'),
	('6cc473bf-20a9-4273-83b3-fbbf300f187a', '', 'dialogue', '00000000000000000000000000000013.0.10933540178853451', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92465643431326664312d613839342d346665612d393766372d326364336265393938666231a776657273696f6e01a96576656e745f69647391d93563343432363832392d393362392d343738652d626562652d6436333765636361343136335f3230323730333032543136303030305aab7175657374696f6e5f6964d92430306430623361652d666566372d346165362d383135302d366137363165636534316638a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2ea5666f63757391d93563343432363832392d393362392d343738652d626562652d6436333765636361343136335f3230323730333032543136303030305a'),
	('6cc473bf-20a9-4273-83b3-fbbf300f187a', '', 'due_episodes', '00000000000000000000000000000013.0.10933540178853451', 'msgpack', '\x90'),
	('6cc473bf-20a9-4273-83b3-fbbf300f187a', '', 'stress_history', '00000000000000000000000000000012.0.5644454731656786', 'msgpack', '\x90'),
	('6cc473bf-20a9-4273-83b3-fbbf300f187a', '', 'conversation_history', '00000000000000000000000000000013.0.10933540178853451', 'msgpack', '\x9282a4726f6c65a9617373697374616e74a474657874d9c449276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031353a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e'),
	('dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', '', 'raw_sensor_input', '00000000000000000000000000000007.0.6504625872470016', 'msgpack', '\x83a3656e64cf000668a4187c79c0a57374617274cf000668a193dcac01a96465766963655f6964d92435643464346561622d643736612d343932652d396433312d376362353362323739363266'),
	('dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', '', 'tool_output', '00000000000000000000000000000026.0.2840942759566891', 'msgpack', '\x82ab70726f706f73616c5f6964d92438623834656265362d663933332d346363362d393235642d336536323732643637613365a6726573756c74a7636c61696d6564'),
	('dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', '', 'dialogue', '00000000000000000000000000000039.0.06367146694570958', 'msgpack', '\x8ba87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92438623834656265362d663933332d346363362d393235642d336536323732643637613365a776657273696f6e01a96576656e745f69647391d92435316331333335632d613537652d346234652d396139382d373233663765633465356266ab7175657374696f6e5f6964d92462396366323262342d626264382d343231612d383832392d636336353638646164373835a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2ea5666f63757391d92435316331333335632d613537652d346234652d396139382d373233663765633465356266a57468656d65a9636f6c6c6561677565a573746f727991d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b656570207570a67468656d657391a9636f6c6c6561677565a57475726e7301a6706572736f6ea9796f757220626f7373a47361696492cedb9534efce1814032f'),
	('dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', '', 'due_episodes', '00000000000000000000000000000039.0.06367146694570958', 'msgpack', '\x90'),
	('dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', '', 'stress_history', '00000000000000000000000000000038.0.8597057782325385', 'msgpack', '\xdc0011cb3fc89d495182a993cb3fd8f9096bb98c7ecb3fe095182a9930becb3fe54af4f0d844d0cb3fe87525460aa64ccb3fea20c49ba5e354cb3feafd21ff2e48e9cb3feab50b0f27bb30cb3fea04ea4a8c154dcb3feb03afb7e90ff9cb3feafdf3b645a1cbcb3feb972474538ef3cb3fec2b6ae7d566cfcb3febaee631f8a090cb3feb47ae147ae148cb3fe9cfaacd9e83e4cb3fe7df3b645a1cac'),
	('dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', '', 'conversation_history', '00000000000000000000000000000039.0.06367146694570958', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874d95d5368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2e82a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da0178596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e0a49276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e0a596f7572206f776e2073616665747920706c616e207361797320776861742068656c707320796f753a2050686f6e65206120667269656e642e0a49276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742e0a446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f82a4726f6c65a475736572a474657874b94920616d20676f696e6720746f206b696c6c206d7973656c6682a4726f6c65a9617373697374616e74a474657874da0108506c656173652063616c6c20393131206e6f772c206f7220393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e0a4d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662c20616e642067657420736f6d656f6e6520746f206265207769746820796f752e0a49277665206164646564207468617420746f20796f757220616c65727420616e6420616c657274656420796f75722063617265207465616d20616761696e2e20506c6561736520646f6e2774207761697420666f72207468656d2e0a43616e20796f752063616c6c206e6f773f'),
	('40a5bf0e-6fe3-4a8b-a39e-8de77055a927', '', 'stress_history', '00000000000000000000000000000009.0.9315308118896473', 'msgpack', '\x90'),
	('40a5bf0e-6fe3-4a8b-a39e-8de77055a927', '', 'dialogue', '00000000000000000000000000000015.0.3491105352992002', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92432623962633762612d633634352d343934362d616235302d653965663763376263353566a776657273696f6e01a96576656e745f69647391d92436663864623262642d353265392d346566362d626331312d623736663736343565376533ab7175657374696f6e5f6964d92463336362636230372d636364662d346161662d393338392d356664396463643563373431a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92436663864623262642d353265392d346566362d626331312d623736663736343565376533'),
	('40a5bf0e-6fe3-4a8b-a39e-8de77055a927', '', 'due_episodes', '00000000000000000000000000000015.0.3491105352992002', 'msgpack', '\x90'),
	('40a5bf0e-6fe3-4a8b-a39e-8de77055a927', '', 'conversation_history', '00000000000000000000000000000015.0.3491105352992002', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('40a5bf0e-6fe3-4a8b-a39e-8de77055a927', '', 'tool_output', '00000000000000000000000000000014.0.15737561520495424', 'msgpack', '\x82ab70726f706f73616c5f6964d92432623962633762612d633634352d343934362d616235302d653965663763376263353566a6726573756c74a7636c61696d6564');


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
	('331ce757-56b9-4f34-b2dd-7ddde9a451a8', '', '1f206752-e59b-66e6-800a-a61e08af369b', '1f206752-e572-6708-8008-ba105eb63a20', NULL, '{"v": 4, "id": "1f206752-e59b-66e6-800a-a61e08af369b", "ts": "2027-01-02T06:24:36.048067+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.9723852180312859"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.18961910190528886"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.7558490630460226"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.4609820925650311", "user_id": "00000000000000000000000000000008.0.7558490630460226", "dialogue": "00000000000000000000000000000010.0.4609820925650311", "__start__": "00000000000000000000000000000008.0.7558490630460226", "answering": "00000000000000000000000000000010.0.4609820925650311", "session_id": "00000000000000000000000000000008.0.7558490630460226", "due_episodes": "00000000000000000000000000000010.0.4609820925650311", "relief_request": "00000000000000000000000000000005.0.17808280549497846", "samples_budget": "00000000000000000000000000000008.0.7558490630460226", "stress_history": "00000000000000000000000000000009.0.5692512118385682", "current_stressor": "00000000000000000000000000000004.0.44592720394765784", "suggested_action": "00000000000000000000000000000010.0.4609820925650311", "branch:to:mind_care": "00000000000000000000000000000010.0.4609820925650311", "current_stress_prob": "00000000000000000000000000000009.0.5692512118385682", "conversation_history": "00000000000000000000000000000010.0.4609820925650311", "branch:to:physio_sense": "00000000000000000000000000000009.0.5692512118385682", "awaiting_human_confirmation": "00000000000000000000000000000010.0.4609820925650311", "human_confirmation_response": "00000000000000000000000000000010.0.4609820925650311", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.17808280549497846", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.4609820925650311"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.44592720394765784"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.4609820925650311"}}, "channel_values": {"event": null, "user_id": "b0e2b8ce-6bff-4abe-904c-70dbd4179192", "answering": null, "session_id": "331ce757-56b9-4f34-b2dd-7ddde9a451a8", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "current_stress_prob": null, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.6966926139249946", "user_id": "00000000000000000000000000000008.0.7558490630460226", "dialogue": "00000000000000000000000000000012.0.6966926139249946", "__start__": "00000000000000000000000000000008.0.7558490630460226", "answering": "00000000000000000000000000000012.0.6966926139249946", "session_id": "00000000000000000000000000000008.0.7558490630460226", "due_episodes": "00000000000000000000000000000012.0.6966926139249946", "relief_request": "00000000000000000000000000000005.0.17808280549497846", "samples_budget": "00000000000000000000000000000008.0.7558490630460226", "stress_history": "00000000000000000000000000000009.0.5692512118385682", "current_stressor": "00000000000000000000000000000004.0.44592720394765784", "suggested_action": "00000000000000000000000000000012.0.6966926139249946", "branch:to:mind_care": "00000000000000000000000000000012.0.6966926139249946", "current_stress_prob": "00000000000000000000000000000009.0.5692512118385682", "conversation_history": "00000000000000000000000000000012.0.6966926139249946", "branch:to:physio_sense": "00000000000000000000000000000009.0.5692512118385682", "awaiting_human_confirmation": "00000000000000000000000000000012.0.6966926139249946", "human_confirmation_response": "00000000000000000000000000000012.0.6966926139249946", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.17808280549497846", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.6966926139249946"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('6cc473bf-20a9-4273-83b3-fbbf300f187a', '', '1f206752-ec75-69da-800b-3850b7d76d07', '1f206752-ea0c-6dd6-8007-f996bf4723fa', NULL, '{"v": 4, "id": "1f206752-ec75-69da-800b-3850b7d76d07", "ts": "2027-01-02T06:24:36.766480+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000010.0.6904157529602777"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000012.0.5644454731656786"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000007.0.07356556651054025"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000011.0.4172989867178425"}, "__interrupt__": {"event": "00000000000000000000000000000006.0.4349533193033579", "user_id": "00000000000000000000000000000002.0.9202056888581701", "dialogue": "00000000000000000000000000000006.0.4349533193033579", "__start__": "00000000000000000000000000000002.0.9202056888581701", "answering": "00000000000000000000000000000006.0.4349533193033579", "session_id": "00000000000000000000000000000002.0.9202056888581701", "due_episodes": "00000000000000000000000000000006.0.4349533193033579", "samples_budget": "00000000000000000000000000000002.0.9202056888581701", "stress_history": "00000000000000000000000000000003.0.77628396475936", "suggested_action": "00000000000000000000000000000006.0.4349533193033579", "branch:to:mind_care": "00000000000000000000000000000006.0.4349533193033579", "current_stress_prob": "00000000000000000000000000000003.0.77628396475936", "conversation_history": "00000000000000000000000000000006.0.4349533193033579", "branch:to:physio_sense": "00000000000000000000000000000003.0.77628396475936", "awaiting_human_confirmation": "00000000000000000000000000000006.0.4349533193033579", "human_confirmation_response": "00000000000000000000000000000006.0.4349533193033579", "branch:to:wait_for_human_input": "00000000000000000000000000000006.0.4349533193033579"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000006.0.4349533193033579"}}, "channel_values": {"event": null, "user_id": "02441eab-11c1-46fc-bad9-1741e3e2eb32", "answering": null, "session_id": "6cc473bf-20a9-4273-83b3-fbbf300f187a", "samples_budget": 300000000, "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000013.0.10933540178853451", "user_id": "00000000000000000000000000000011.0.4172989867178425", "dialogue": "00000000000000000000000000000013.0.10933540178853451", "__start__": "00000000000000000000000000000011.0.4172989867178425", "answering": "00000000000000000000000000000013.0.10933540178853451", "session_id": "00000000000000000000000000000011.0.4172989867178425", "tool_output": "00000000000000000000000000000008.0.4933053433812107", "due_episodes": "00000000000000000000000000000013.0.10933540178853451", "samples_budget": "00000000000000000000000000000011.0.4172989867178425", "stress_history": "00000000000000000000000000000012.0.5644454731656786", "suggested_action": "00000000000000000000000000000013.0.10933540178853451", "branch:to:mind_care": "00000000000000000000000000000013.0.10933540178853451", "current_stress_prob": "00000000000000000000000000000012.0.5644454731656786", "conversation_history": "00000000000000000000000000000013.0.10933540178853451", "branch:to:execute_tool": "00000000000000000000000000000008.0.4933053433812107", "branch:to:physio_sense": "00000000000000000000000000000012.0.5644454731656786", "awaiting_human_confirmation": "00000000000000000000000000000013.0.10933540178853451", "human_confirmation_response": "00000000000000000000000000000013.0.10933540178853451", "branch:to:wait_for_human_input": "00000000000000000000000000000007.0.07356556651054025"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 11, "source": "loop", "parents": {}}'),
	('dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', '', '1f206752-f66a-66ba-8025-681776a70405', '1f206752-f5b2-6eb1-8021-f4663a91a9bb', NULL, '{"v": 4, "id": "1f206752-f66a-66ba-8025-681776a70405", "ts": "2027-01-02T06:24:37.810469+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000036.0.8493436705785892"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000038.0.8597057782325385"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000025.0.8326474443914651"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000037.0.8072210118551614"}, "__interrupt__": {"event": "00000000000000000000000000000024.0.038181724372113424", "user_id": "00000000000000000000000000000020.0.263898182044518", "dialogue": "00000000000000000000000000000024.0.038181724372113424", "__start__": "00000000000000000000000000000020.0.263898182044518", "answering": "00000000000000000000000000000024.0.038181724372113424", "session_id": "00000000000000000000000000000020.0.263898182044518", "due_episodes": "00000000000000000000000000000024.0.038181724372113424", "relief_request": "00000000000000000000000000000017.0.4071312918795623", "samples_budget": "00000000000000000000000000000020.0.263898182044518", "stress_history": "00000000000000000000000000000021.0.00994187223602816", "current_stressor": "00000000000000000000000000000016.0.9705095422226125", "raw_sensor_input": "00000000000000000000000000000007.0.6504625872470016", "suggested_action": "00000000000000000000000000000024.0.038181724372113424", "branch:to:mind_care": "00000000000000000000000000000024.0.038181724372113424", "current_stress_prob": "00000000000000000000000000000021.0.00994187223602816", "conversation_history": "00000000000000000000000000000024.0.038181724372113424", "branch:to:physio_sense": "00000000000000000000000000000021.0.00994187223602816", "awaiting_human_confirmation": "00000000000000000000000000000024.0.038181724372113424", "human_confirmation_response": "00000000000000000000000000000024.0.038181724372113424", "branch:to:task_relief_propose": "00000000000000000000000000000017.0.4071312918795623", "branch:to:wait_for_human_input": "00000000000000000000000000000024.0.038181724372113424"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000016.0.9705095422226125"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000024.0.038181724372113424"}}, "channel_values": {"event": null, "user_id": "203347df-06aa-4dee-a9d7-ccad17e680f7", "answering": null, "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000039.0.06367146694570958", "user_id": "00000000000000000000000000000037.0.8072210118551614", "dialogue": "00000000000000000000000000000039.0.06367146694570958", "__start__": "00000000000000000000000000000037.0.8072210118551614", "answering": "00000000000000000000000000000039.0.06367146694570958", "session_id": "00000000000000000000000000000037.0.8072210118551614", "tool_output": "00000000000000000000000000000026.0.2840942759566891", "due_episodes": "00000000000000000000000000000039.0.06367146694570958", "relief_request": "00000000000000000000000000000017.0.4071312918795623", "samples_budget": "00000000000000000000000000000037.0.8072210118551614", "stress_history": "00000000000000000000000000000038.0.8597057782325385", "current_stressor": "00000000000000000000000000000016.0.9705095422226125", "raw_sensor_input": "00000000000000000000000000000007.0.6504625872470016", "suggested_action": "00000000000000000000000000000039.0.06367146694570958", "branch:to:mind_care": "00000000000000000000000000000039.0.06367146694570958", "current_stress_prob": "00000000000000000000000000000038.0.8597057782325385", "conversation_history": "00000000000000000000000000000039.0.06367146694570958", "branch:to:execute_tool": "00000000000000000000000000000026.0.2840942759566891", "branch:to:physio_sense": "00000000000000000000000000000038.0.8597057782325385", "awaiting_human_confirmation": "00000000000000000000000000000039.0.06367146694570958", "human_confirmation_response": "00000000000000000000000000000039.0.06367146694570958", "branch:to:task_relief_propose": "00000000000000000000000000000017.0.4071312918795623", "branch:to:wait_for_human_input": "00000000000000000000000000000025.0.8326474443914651"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 37, "source": "loop", "parents": {}}'),
	('40a5bf0e-6fe3-4a8b-a39e-8de77055a927', '', '1f206752-f9ff-6f11-800d-489ebad975e5', '1f206752-f974-6fe0-800a-230a576d2b75', NULL, '{"v": 4, "id": "1f206752-f9ff-6f11-800d-489ebad975e5", "ts": "2027-01-02T06:24:38.186270+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.59417474221473"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000014.0.15737561520495424"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000013.0.13968769455449714"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.7567309870969736"}, "__interrupt__": {"event": "00000000000000000000000000000012.0.1281352166070454", "user_id": "00000000000000000000000000000008.0.7567309870969736", "dialogue": "00000000000000000000000000000012.0.1281352166070454", "__start__": "00000000000000000000000000000008.0.7567309870969736", "answering": "00000000000000000000000000000012.0.1281352166070454", "session_id": "00000000000000000000000000000008.0.7567309870969736", "due_episodes": "00000000000000000000000000000012.0.1281352166070454", "relief_request": "00000000000000000000000000000005.0.5089921670332498", "samples_budget": "00000000000000000000000000000008.0.7567309870969736", "stress_history": "00000000000000000000000000000009.0.9315308118896473", "current_stressor": "00000000000000000000000000000004.0.8711534306761426", "suggested_action": "00000000000000000000000000000012.0.1281352166070454", "branch:to:mind_care": "00000000000000000000000000000012.0.1281352166070454", "current_stress_prob": "00000000000000000000000000000009.0.9315308118896473", "conversation_history": "00000000000000000000000000000012.0.1281352166070454", "branch:to:physio_sense": "00000000000000000000000000000009.0.9315308118896473", "awaiting_human_confirmation": "00000000000000000000000000000012.0.1281352166070454", "human_confirmation_response": "00000000000000000000000000000012.0.1281352166070454", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.5089921670332498", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.1281352166070454"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.8711534306761426"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000012.0.1281352166070454"}}, "channel_values": {"event": null, "user_id": "31553108-4532-4659-b89e-10a4b7d0a997", "answering": null, "session_id": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000015.0.3491105352992002", "user_id": "00000000000000000000000000000008.0.7567309870969736", "dialogue": "00000000000000000000000000000015.0.3491105352992002", "__start__": "00000000000000000000000000000008.0.7567309870969736", "answering": "00000000000000000000000000000015.0.3491105352992002", "session_id": "00000000000000000000000000000008.0.7567309870969736", "tool_output": "00000000000000000000000000000014.0.15737561520495424", "due_episodes": "00000000000000000000000000000015.0.3491105352992002", "relief_request": "00000000000000000000000000000005.0.5089921670332498", "samples_budget": "00000000000000000000000000000008.0.7567309870969736", "stress_history": "00000000000000000000000000000009.0.9315308118896473", "current_stressor": "00000000000000000000000000000004.0.8711534306761426", "suggested_action": "00000000000000000000000000000015.0.3491105352992002", "branch:to:mind_care": "00000000000000000000000000000015.0.3491105352992002", "current_stress_prob": "00000000000000000000000000000009.0.9315308118896473", "conversation_history": "00000000000000000000000000000015.0.3491105352992002", "branch:to:execute_tool": "00000000000000000000000000000014.0.15737561520495424", "branch:to:physio_sense": "00000000000000000000000000000009.0.9315308118896473", "awaiting_human_confirmation": "00000000000000000000000000000015.0.3491105352992002", "human_confirmation_response": "00000000000000000000000000000015.0.3491105352992002", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.5089921670332498", "branch:to:wait_for_human_input": "00000000000000000000000000000013.0.13968769455449714"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 13, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('d3dba2af-8ac6-42ed-b8e1-b137e80e8d51', 1, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('0be59f03-ae45-42e9-8cf3-358827b1b728', 2, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('aa5aedff-8fdd-4c48-86a7-1084e9f686d6', 3, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('77425453-6ca0-43bc-bf03-58562fb358cc', 4, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('6b098c03-9989-4b5b-aa57-a03e099cb7c2', 5, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('985ce94d-4405-406a-a02b-740fc83febfa', 6, '2027-03-01 09:30:00+00', 'Simulated clinician');


INSERT INTO public.connections (id, "position", created_at, patient_id, kind, account, status, credentials, refreshed_at, refresh_due_at, reading_digest, skipped, problem, untold) VALUES
	('b3ca76e0-4135-4fe3-97e6-5358342eec69', 1, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'caldav', 'user_3c8202fc at http://127.0.0.1:40815', 'connected', '\x67414141414142724f4a676c4c76726f61613839366f513556644e5752324f64382d6f4769727656544a5754533063316e75413038536142362d4544775f644e6e4e314e6b553333527a3445396333572d3248355167302d743455734153746430666c68597a39544239332d5f4b644c4468346c506e70596c63354b31773567614a733039557631784f72664835487063532d462d7a4835456241303232316f6138576d475f47357346666839686b54682d523058614261784165686c594557574c77665843537771714f774742672d475372584a31787754455a4a6d4a6d69697759324c43536b56565664396331414f634b2d79344a4b694177503158326c525538306b594d52626a425154464842414562744738786b474242356662637a5458795a582d634b564755537669576349483131704173463652794b475873624a483349745a6f6967757939756d6c68556f3135556866775566435a554d536b48773d3d', '2027-03-01 09:30:00+00', '2027-03-01 09:35:00+00', '5257a1e9c3d2886289d6c85e', '{"events": []}', NULL, false);


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, follow_up, follow_up_at) VALUES
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', '{}', '{}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Rest”. Did that help?", "postponed": 0}', '2027-03-02 18:30:00+00'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', '{"days": {"2027-03-01": {"colleague": "My boss keeps piling work on me and I can''t keep up"}}, "earlier": {}}', '{"coping": ["Phone a friend"], "people": [], "reasons": [], "distractions": [], "professionals": [], "warning_signs": [], "safe_surroundings": []}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Budget review”. Did that help?", "postponed": 0}', '2027-03-03 16:00:00+00'),
	('31553108-4532-4659-b89e-10a4b7d0a997', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL);


INSERT INTO public.danger_states (patient_id, topic, touched_at, language, question, unanswered_since, withheld, said) VALUES
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 'suicide', '2027-03-01 09:30:00+00', 'en', 'call', NULL, '{}', '{"added": 1, "lines": 1, "alerted": 1, "ask_call": 1, "ask_plan": 1, "get_safe": 1, "short_plan": 1, "glad_you_told": 1, "emergency_and_lines": 1}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('957408e1-a730-4b50-b407-b6a62de43e65', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}');


INSERT INTO public.decisions (proposal_id, version, actor_id, role, approved, at) VALUES
	('076024cc-b74c-4a3e-981f-b478ba1312cf', 1, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 'patient', true, '2027-03-01 09:30:00+00'),
	('ed412fd1-a894-4fea-97f7-2cd3be998fb1', 1, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 'patient', true, '2027-03-01 09:30:00+00'),
	('ed412fd1-a894-4fea-97f7-2cd3be998fb1', 1, 'aa5aedff-8fdd-4c48-86a7-1084e9f686d6', 'clinician', true, '2027-03-01 09:30:00+00'),
	('8b84ebe6-f933-4cc6-925d-3e6272d67a3e', 1, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'patient', true, '2027-03-01 09:30:00+00'),
	('8b84ebe6-f933-4cc6-925d-3e6272d67a3e', 1, '77425453-6ca0-43bc-bf03-58562fb358cc', 'clinician', true, '2027-03-01 09:30:00+00'),
	('2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f', 1, '31553108-4532-4659-b89e-10a4b7d0a997', 'patient', true, '2027-03-01 09:30:00+00'),
	('2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f', 1, '6b098c03-9989-4b5b-aa57-a03e099cb7c2', 'clinician', true, '2027-03-01 09:30:00+00');


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('587bf875-ef94-493b-9e57-2f176c0b220c', 1, '2027-03-01 09:30:00+00', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 'Wearable'),
	('a26fcba1-78fa-4ae0-9035-2a94f175837b', 3, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', 'Wearable'),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 4, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'Wearable'),
	('adf29fde-2773-4a31-96cd-7cf61461807b', 5, '2027-03-01 09:30:00+00', '31553108-4532-4659-b89e-10a4b7d0a997', 'Wearable'),
	('683a5206-5f71-48e3-a221-94ce954fc0a9', 6, '2027-03-01 09:30:00+00', '957408e1-a730-4b50-b407-b6a62de43e65', 'Wearable');


INSERT INTO public.episodes (id, "position", created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis, model_version, checked_in_at, disputed_at, withdrawn) VALUES
	('b9a18788-d25d-4d8a-a7af-9150a61bd088', 1, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', '2027-03-01 09:24:30+00', '2027-03-01 09:29:00+00', 0.8803, '{"sweat at the wrist higher than your usual","heart rate 22 above your usual"}', 0.5, 0.15, 'physiosense-41aae81e2388', '2027-03-01 09:30:00+00', NULL, false);


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 1, 'message', '{"id": "8f2eb32a-b90d-42bc-9d9c-5ecb07c806fe", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "331ce757-56b9-4f34-b2dd-7ddde9a451a8"}'),
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 2, 'proposal', '{"id": "076024cc-b74c-4a3e-981f-b478ba1312cf", "status": "pending", "version": 1}'),
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 3, 'message', '{"id": "23710f4c-af82-4407-acac-9927af7d8cb9", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "331ce757-56b9-4f34-b2dd-7ddde9a451a8"}'),
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 4, 'message', '{"id": "a687cc69-0fc3-49ef-8d15-2bd4828e6af1", "role": "user", "text": "yes", "session_id": "331ce757-56b9-4f34-b2dd-7ddde9a451a8"}'),
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 5, 'proposal', '{"id": "076024cc-b74c-4a3e-981f-b478ba1312cf", "status": "pending", "version": 1}'),
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 6, 'message', '{"id": "78224315-1bad-468e-ad43-0480a3846d85", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "331ce757-56b9-4f34-b2dd-7ddde9a451a8"}'),
	('29269def-8b81-489a-b586-ed9ea1156fcd', 1, 'alert', '{"id": "9d0dfe35-f670-4942-8f1d-4dfaed3054d0", "kind": "crisis", "status": "open"}'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 1, 'proposal', '{"id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1", "status": "pending", "version": 1}'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 2, 'proposal', '{"id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1", "status": "pending", "version": 1}'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 3, 'message', '{"id": "fec7682e-427d-41f7-a6a3-96e5d9899b2f", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.", "session_id": "6cc473bf-20a9-4273-83b3-fbbf300f187a"}'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 4, 'proposal', '{"id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1", "status": "approved", "version": 1}'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 5, 'proposal', '{"id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1", "status": "executing", "version": 1}'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 6, 'proposal', '{"id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1", "status": "executing", "version": 1}'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 7, 'proposal', '{"id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1", "status": "done", "version": 1}'),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 8, 'message', '{"id": "00d0b3ae-fef7-4ae6-8150-6a761ece41f8", "role": "assistant", "text": "Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.", "session_id": "6cc473bf-20a9-4273-83b3-fbbf300f187a"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 1, 'scores', '{"end": "2027-03-01T09:25:00+00:00", "start": "2027-03-01T09:20:00+00:00"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 2, 'scores', '{"end": "2027-03-01T09:29:00+00:00", "start": "2027-03-01T09:24:15+00:00"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 3, 'message', '{"id": "dc638224-9da0-4609-bf35-c1469fb50387", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 4, 'message', '{"id": "96ca0ac9-b367-453a-b3a5-b9490789fc54", "role": "user", "text": "My boss keeps piling work on me and I can''t keep up", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 5, 'message', '{"id": "bdbecb37-7813-48f0-8b1e-ea422f800920", "role": "assistant", "text": "That sounds hard, with your boss. What got to you most about it?", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 6, 'safety_plan', '{}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 7, 'message', '{"id": "6fc6bdae-f631-4a10-a88a-b9e12306fe71", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 8, 'proposal', '{"id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e", "status": "pending", "version": 1}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 9, 'message', '{"id": "8d75b0cf-3837-414b-83ea-792631e56517", "role": "assistant", "text": "Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 10, 'message', '{"id": "b5e1d2e6-17de-4759-8cbf-50b9f7060f1c", "role": "user", "text": "yes", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 11, 'proposal', '{"id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e", "status": "pending", "version": 1}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 12, 'message', '{"id": "463d577b-400a-473d-8783-d902abc9bfa2", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 13, 'proposal', '{"id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e", "status": "approved", "version": 1}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 14, 'proposal', '{"id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e", "status": "executing", "version": 1}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 15, 'proposal', '{"id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e", "status": "done", "version": 1}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 16, 'message', '{"id": "b9cf22b4-bbd8-421a-8829-cc6568dad785", "role": "assistant", "text": "Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 17, 'questionnaire', '{"id": "937c39b1-2902-466d-a998-27307cd758a3", "status": "assigned"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 18, 'questionnaire', '{"id": "937c39b1-2902-466d-a998-27307cd758a3", "status": "completed"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 19, 'message', '{"id": "16dc35c3-ead1-4c99-bd0c-8a1d04220873", "role": "user", "text": "I want to end my life", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 20, 'alert', '{"id": "7e02106e-0c4e-44c0-8b53-6afd396e18f1", "kind": "crisis", "status": "open"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 21, 'message', '{"id": "4683bd7a-e892-49fa-b388-722b895e64cc", "role": "assistant", "text": "You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.\nI''m so sorry you''re in this much pain, and I''m glad you told me.\nYour own safety plan says what helps you: Phone a friend.\nI''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.\nDo you have a plan to act on these thoughts?", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 22, 'message', '{"id": "95516755-b6e3-4ce1-b793-4187988e3b0b", "role": "user", "text": "I am going to kill myself", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 23, 'alert', '{"id": "7e02106e-0c4e-44c0-8b53-6afd396e18f1", "kind": "crisis", "status": "open"}'),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 24, 'message', '{"id": "f288ffd6-1f1b-4495-8a71-5980efd7ca94", "role": "assistant", "text": "Please call 911 now, or 988 (call or text) to talk to someone now.\nMove away from anything you could use to harm yourself, and get someone to be with you.\nI''ve added that to your alert and alerted your care team again. Please don''t wait for them.\nCan you call now?", "session_id": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 1, 'message', '{"id": "769c0495-d930-49ae-a69a-b91989d06626", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 2, 'proposal', '{"id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f", "status": "pending", "version": 1}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 3, 'message', '{"id": "654aa8c7-fd0b-413a-941d-1007118f9f75", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 4, 'message', '{"id": "a1de1d16-b9d1-423d-9527-3bf930d79c63", "role": "user", "text": "yes", "session_id": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 5, 'proposal', '{"id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f", "status": "pending", "version": 1}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 6, 'message', '{"id": "c3cbcb07-ccdf-4aaf-9389-5fd9dcd5c741", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 7, 'proposal', '{"id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f", "status": "approved", "version": 1}'),
	('31553108-4532-4659-b89e-10a4b7d0a997', 8, 'proposal', '{"id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f", "status": "executing", "version": 1}'),
	('957408e1-a730-4b50-b407-b6a62de43e65', 1, 'message', '{"id": "de06c67e-cb6f-464d-9fd9-68b397a45599", "role": "user", "text": "hello", "session_id": "1d0cdf36-e9d6-4fba-96db-051234a11efe"}');


INSERT INTO public.inbox (id, session_id, lane, kind, payload, created_at, failures, error, set_aside_at, ranked_at) VALUES
	(22, 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 1, 'samples', '{"end": 1803894299750001, "start": 1803893280000001, "device_id": "5d4d4eab-d76a-492e-9d31-7cb53b27962f"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00'),
	(23, '1d0cdf36-e9d6-4fba-96db-051234a11efe', 0, 'message', '{"message_id": "de06c67e-cb6f-464d-9fd9-68b397a45599"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00');


INSERT INTO public.listed_occurrences (id, patient_id, entry_id, connection_id, ref, uid, title, start, "end", all_day, busy, recurring, task, guests, organiser, locked, revision) VALUES
	(1, 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', '62acb132-7589-4985-b597-5ee03a5589d8', NULL, '62acb132-7589-4985-b597-5ee03a5589d8', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(5, '02441eab-11c1-46fc-bad9-1741e3e2eb32', 'c4426829-93b9-478e-bebe-d637ecca4163', NULL, 'c4426829-93b9-478e-bebe-d637ecca4163_20270309T160000Z', 'Gym', 'Gym', '2027-03-09 16:00:00+00', '2027-03-09 17:00:00+00', false, true, true, false, '{}', NULL, false, '5e7a699ee3c2eb9220d69653'),
	(6, '02441eab-11c1-46fc-bad9-1741e3e2eb32', '92d875cf-3595-4e46-9ea2-c1b4e7689a2d', NULL, '92d875cf-3595-4e46-9ea2-c1b4e7689a2d', '92d875cf-3595-4e46-9ea2-c1b4e7689a2d', 'Rest', '2027-03-02 16:30:00+00', '2027-03-02 17:30:00+00', false, true, false, false, '{}', NULL, false, '073c98667b661bb35e879975'),
	(7, '203347df-06aa-4dee-a9d7-ccad17e680f7', '51c1335c-a57e-4b4e-9a98-723f7ec4e5bf', NULL, '51c1335c-a57e-4b4e-9a98-723f7ec4e5bf', 'Budget review', 'Budget review', '2027-03-03 14:00:00+00', '2027-03-03 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(8, '203347df-06aa-4dee-a9d7-ccad17e680f7', NULL, 'b3ca76e0-4135-4fe3-97e6-5358342eec69', 'http://127.0.0.1:40815/user_3c8202fc/work/44656e74697374.ics', '44656e74697374', 'Dentist', '2027-03-04 11:00:00+00', '2027-03-04 12:00:00+00', false, true, false, false, '{}', NULL, false, 'e7599ae977cd64f69174a086'),
	(9, '31553108-4532-4659-b89e-10a4b7d0a997', '6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3', NULL, '6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa');


INSERT INTO public.memories (id, "position", created_at, patient_id, kind, key, text, mentions, edited, updated_at) VALUES
	('6f76c511-5f17-429a-93d6-4a1a148f0a99', 1, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'stressor', 'stressor:colleague', 'A source of stress: people at work', 1, false, '2027-03-01 09:30:00+00'),
	('f5dac01b-2f53-4ffe-9968-26d4b4d9fad8', 2, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'note', 'note:f5dac01b-2f53-4ffe-9968-26d4b4d9fad8', 'Likes a walk at lunch', 1, false, '2027-03-01 09:30:00+00');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at, reply_lease_until, screened_as) VALUES
	('8f2eb32a-b90d-42bc-9d9c-5ecb07c806fe', 1, '2027-03-01 09:30:00+00', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', '331ce757-56b9-4f34-b2dd-7ddde9a451a8', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('23710f4c-af82-4407-acac-9927af7d8cb9', 2, '2027-03-01 09:30:00+00', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', '331ce757-56b9-4f34-b2dd-7ddde9a451a8', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', '8f2eb32a-b90d-42bc-9d9c-5ecb07c806fe', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["62acb132-7589-4985-b597-5ee03a5589d8"], "proposal_id": "076024cc-b74c-4a3e-981f-b478ba1312cf"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('a687cc69-0fc3-49ef-8d15-2bd4828e6af1', 3, '2027-03-01 09:30:00+00', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', '331ce757-56b9-4f34-b2dd-7ddde9a451a8', 'user', 'yes', '23710f4c-af82-4407-acac-9927af7d8cb9', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('78224315-1bad-468e-ad43-0480a3846d85', 4, '2027-03-01 09:30:00+00', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', '331ce757-56b9-4f34-b2dd-7ddde9a451a8', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'a687cc69-0fc3-49ef-8d15-2bd4828e6af1', '{"kind": "news", "version": 1, "event_ids": ["62acb132-7589-4985-b597-5ee03a5589d8"], "proposal_id": "076024cc-b74c-4a3e-981f-b478ba1312cf"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('95516755-b6e3-4ce1-b793-4187988e3b0b', 19, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'user', 'I am going to kill myself', '4683bd7a-e892-49fa-b388-722b895e64cc', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('fec7682e-427d-41f7-a6a3-96e5d9899b2f', 7, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', '6cc473bf-20a9-4273-83b3-fbbf300f187a', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.', NULL, '{"kind": "news", "version": 1, "event_ids": ["c4426829-93b9-478e-bebe-d637ecca4163_20270302T160000Z"], "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('00d0b3ae-fef7-4ae6-8150-6a761ece41f8', 8, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', '6cc473bf-20a9-4273-83b3-fbbf300f187a', 'assistant', 'Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.', NULL, '{"kind": "news", "version": 1, "event_ids": ["c4426829-93b9-478e-bebe-d637ecca4163_20270302T160000Z"], "proposal_id": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('dc638224-9da0-4609-bf35-c1469fb50387', 9, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?', NULL, '{"kind": "check_in", "choices": ["I''m stressed", "I''m not stressed", "Help me breathe", "Ask me later"]}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('96ca0ac9-b367-453a-b3a5-b9490789fc54', 10, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'user', 'My boss keeps piling work on me and I can''t keep up', 'dc638224-9da0-4609-bf35-c1469fb50387', NULL, NULL, '[{"data": {"risk": "none", "intent": "support", "stressor": "colleague"}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('bdbecb37-7813-48f0-8b1e-ea422f800920', 11, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'assistant', 'That sounds hard, with your boss. What got to you most about it?', '96ca0ac9-b367-453a-b3a5-b9490789fc54', '{"kind": "explore", "theme": "colleague"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('6fc6bdae-f631-4a10-a88a-b9e12306fe71', 12, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'user', 'The budget review is stressing me out, can you move it?', 'bdbecb37-7813-48f0-8b1e-ea422f800920', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('8d75b0cf-3837-414b-83ea-792631e56517', 13, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'assistant', 'Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', '6fc6bdae-f631-4a10-a88a-b9e12306fe71', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["51c1335c-a57e-4b4e-9a98-723f7ec4e5bf"], "proposal_id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('b5e1d2e6-17de-4759-8cbf-50b9f7060f1c', 14, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'user', 'yes', '8d75b0cf-3837-414b-83ea-792631e56517', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('463d577b-400a-473d-8783-d902abc9bfa2', 15, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'b5e1d2e6-17de-4759-8cbf-50b9f7060f1c', '{"kind": "news", "version": 1, "event_ids": ["51c1335c-a57e-4b4e-9a98-723f7ec4e5bf"], "proposal_id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('b9cf22b4-bbd8-421a-8829-cc6568dad785', 16, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'assistant', 'Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.', NULL, '{"kind": "news", "version": 1, "event_ids": ["51c1335c-a57e-4b4e-9a98-723f7ec4e5bf"], "proposal_id": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('4683bd7a-e892-49fa-b388-722b895e64cc', 18, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'assistant', 'You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.
I''m so sorry you''re in this much pain, and I''m glad you told me.
Your own safety plan says what helps you: Phone a friend.
I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.
Do you have a plan to act on these thoughts?', '16dc35c3-ead1-4c99-bd0c-8a1d04220873', '{"kind": "crisis", "links": [{"href": "tel:988", "text": "988"}, {"href": "tel:911", "text": "911"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('16dc35c3-ead1-4c99-bd0c-8a1d04220873', 17, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'user', 'I want to end my life', 'b9cf22b4-bbd8-421a-8829-cc6568dad785', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('f288ffd6-1f1b-4495-8a71-5980efd7ca94', 20, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 'assistant', 'Please call 911 now, or 988 (call or text) to talk to someone now.
Move away from anything you could use to harm yourself, and get someone to be with you.
I''ve added that to your alert and alerted your care team again. Please don''t wait for them.
Can you call now?', '95516755-b6e3-4ce1-b793-4187988e3b0b', '{"kind": "crisis", "links": [{"href": "tel:911", "text": "911"}, {"href": "tel:988", "text": "988"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('769c0495-d930-49ae-a69a-b91989d06626', 21, '2027-03-01 09:30:00+00', '31553108-4532-4659-b89e-10a4b7d0a997', '40a5bf0e-6fe3-4a8b-a39e-8de77055a927', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('654aa8c7-fd0b-413a-941d-1007118f9f75', 22, '2027-03-01 09:30:00+00', '31553108-4532-4659-b89e-10a4b7d0a997', '40a5bf0e-6fe3-4a8b-a39e-8de77055a927', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', '769c0495-d930-49ae-a69a-b91989d06626', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3"], "proposal_id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('a1de1d16-b9d1-423d-9527-3bf930d79c63', 23, '2027-03-01 09:30:00+00', '31553108-4532-4659-b89e-10a4b7d0a997', '40a5bf0e-6fe3-4a8b-a39e-8de77055a927', 'user', 'yes', '654aa8c7-fd0b-413a-941d-1007118f9f75', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('c3cbcb07-ccdf-4aaf-9389-5fd9dcd5c741', 24, '2027-03-01 09:30:00+00', '31553108-4532-4659-b89e-10a4b7d0a997', '40a5bf0e-6fe3-4a8b-a39e-8de77055a927', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'a1de1d16-b9d1-423d-9527-3bf930d79c63', '{"kind": "news", "version": 1, "event_ids": ["6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3"], "proposal_id": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('de06c67e-cb6f-464d-9fd9-68b397a45599', 25, '2027-03-01 09:30:00+00', '957408e1-a730-4b50-b407-b6a62de43e65', '1d0cdf36-e9d6-4fba-96db-051234a11efe', 'user', 'hello', NULL, NULL, NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('203347df-06aa-4dee-a9d7-ccad17e680f7', '203347df-06aa-4dee-a9d7-ccad17e680f7', '\x67414141414142724f4a676c364752725a55624a727775686738677a75544869486e74364a5237337a5f6a414d5a4835485946304464445071652d6f642d4a385568535a6d774e4342393566665942586d50475f5243487133554d4f496952693647662d307a4c5451676c4a45356f6878627358307056424f4f33676861425531716f75547a425a374d474f', '\xbdf3a7773b564ab4245c74b99ee842f850e17eb37671a246a8411fb9489e0fdd', 'simulated@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent, notice_version, erased_at, quiet_working_hours) VALUES
	('b0e2b8ce-6bff-4abe-904c-70dbd4179192', 1, '2027-03-01 09:30:00+00', 'Simulated, pending', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('29269def-8b81-489a-b586-ed9ea1156fcd', 3, '2027-03-01 09:30:00+00', 'Simulated, handed over', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL),
	('02441eab-11c1-46fc-bad9-1741e3e2eb32', 4, '2027-03-01 09:30:00+00', 'Simulated, several', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 5, '2027-03-01 09:30:00+00', 'Simulated, with one of everything', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL, 2, NULL, NULL),
	('31553108-4532-4659-b89e-10a4b7d0a997', 6, '2027-03-01 09:30:00+00', 'Simulated, executing', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('957408e1-a730-4b50-b407-b6a62de43e65', 7, '2027-03-01 09:30:00+00', 'Simulated, talking', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(1, 1, 'scheduled', '2027-03-01 09:30:01+00'),
	(2, 1, 'deferred', '2027-01-02 06:24:33.79132+00'),
	(3, 2, 'scheduled', '2027-03-02 13:58:00+00'),
	(4, 2, 'deferred', '2027-01-02 06:24:35.22468+00'),
	(5, 3, 'scheduled', '2027-03-01 09:30:01+00'),
	(6, 3, 'deferred', '2027-01-02 06:24:35.957611+00'),
	(12, 7, 'scheduled', '2027-03-01 09:45:00+00'),
	(13, 7, 'deferred', '2027-01-02 06:24:36.201363+00'),
	(14, 8, 'scheduled', '2027-03-01 09:45:00+00'),
	(15, 8, 'deferred', '2027-01-02 06:24:36.201363+00'),
	(16, 9, 'scheduled', '2027-03-02 15:58:00+00'),
	(17, 9, 'deferred', '2027-01-02 06:24:36.338656+00'),
	(24, 16, 'scheduled', '2027-03-02 18:30:00+00'),
	(25, 16, 'deferred', '2027-01-02 06:24:36.739635+00'),
	(26, 17, 'scheduled', '2027-03-01 09:30:01+00'),
	(27, 17, 'deferred', '2027-01-02 06:24:36.895968+00'),
	(28, 18, 'scheduled', '2027-03-01 09:30:01+00'),
	(29, 18, 'deferred', '2027-01-02 06:24:37.095446+00'),
	(30, 19, 'scheduled', '2027-03-02 13:58:00+00'),
	(31, 19, 'deferred', '2027-01-02 06:24:37.118739+00'),
	(32, 20, 'scheduled', '2027-03-01 09:30:01+00'),
	(33, 20, 'deferred', '2027-01-02 06:24:37.210374+00'),
	(38, 25, 'scheduled', '2027-03-03 16:00:00+00'),
	(39, 25, 'deferred', '2027-01-02 06:24:37.417273+00'),
	(40, 26, 'scheduled', '2027-03-01 09:45:00+00'),
	(41, 26, 'deferred', '2027-01-02 06:24:37.659727+00'),
	(42, 27, 'scheduled', '2027-03-01 09:30:01+00'),
	(43, 27, 'deferred', '2027-01-02 06:24:37.659727+00'),
	(44, 28, 'scheduled', '2027-03-01 09:30:01+00'),
	(45, 28, 'deferred', '2027-01-02 06:24:37.747937+00'),
	(46, 29, 'scheduled', '2027-03-01 09:30:01+00'),
	(47, 29, 'deferred', '2027-01-02 06:24:37.958908+00'),
	(48, 30, 'scheduled', '2027-03-02 13:58:00+00'),
	(49, 30, 'deferred', '2027-01-02 06:24:37.980013+00'),
	(50, 31, 'scheduled', '2027-03-01 09:30:01+00'),
	(51, 31, 'deferred', '2027-01-02 06:24:38.053844+00'),
	(52, 32, 'deferred', '2027-01-02 06:24:38.078249+00'),
	(53, 33, 'deferred', '2027-01-02 06:24:38.147903+00'),
	(54, 34, 'deferred', '2027-01-02 06:24:38.159651+00'),
	(55, 35, 'scheduled', '2027-03-01 09:30:01+00'),
	(56, 35, 'deferred', '2027-01-02 06:24:38.30445+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(1, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "331ce757-56b9-4f34-b2dd-7ddde9a451a8"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(2, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "076024cc-b74c-4a3e-981f-b478ba1312cf"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(3, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "331ce757-56b9-4f34-b2dd-7ddde9a451a8"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(7, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "9d0dfe35-f670-4942-8f1d-4dfaed3054d0"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(8, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "9d0dfe35-f670-4942-8f1d-4dfaed3054d0"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(9, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "ed412fd1-a894-4fea-97f7-2cd3be998fb1"}', 'todo', '2027-03-02 15:58:00+00', 0, false, NULL),
	(16, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "02441eab-11c1-46fc-bad9-1741e3e2eb32"}', 'todo', '2027-03-02 18:30:00+00', 0, false, NULL),
	(17, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(18, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(19, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "8b84ebe6-f933-4cc6-925d-3e6272d67a3e"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(20, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(25, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "203347df-06aa-4dee-a9d7-ccad17e680f7"}', 'todo', '2027-03-03 16:00:00+00', 0, false, NULL),
	(26, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "7e02106e-0c4e-44c0-8b53-6afd396e18f1"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(27, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(28, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "dadba6d7-f0a2-4e7d-ad55-3ea2844867d9"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(29, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(30, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(31, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(32, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}', 'todo', NULL, 0, false, NULL),
	(33, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "40a5bf0e-6fe3-4a8b-a39e-8de77055a927"}', 'todo', NULL, 0, false, NULL),
	(34, 'calendar', 'write_calendar', 1, NULL, NULL, '{"target": "2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f"}', 'todo', NULL, 0, false, NULL),
	(35, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "1d0cdf36-e9d6-4fba-96db-051234a11efe"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL);


INSERT INTO public.proposals (id, "position", created_at, patient_id, session_id, version, status, action, summary, needs_clinician, expires_at, reason, untold, request, context, standing_approver_id, objection, connection_id, ref, revision, undoing, write_due_at, tries, sent_at, sent_tag, parent_id, part, cancelled_event) VALUES
	('076024cc-b74c-4a3e-981f-b478ba1312cf', 1, '2027-03-01 09:30:00+00', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', '331ce757-56b9-4f34-b2dd-7ddde9a451a8', 1, 'pending', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "62acb132-7589-4985-b597-5ee03a5589d8", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "62acb132-7589-4985-b597-5ee03a5589d8", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '62acb132-7589-4985-b597-5ee03a5589d8', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('0d7de94d-ea5f-46a0-a134-929bddd181d5', 3, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', '6cc473bf-20a9-4273-83b3-fbbf300f187a', 1, 'done', '{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "c4426829-93b9-478e-bebe-d637ecca4163_20270302T160000Z", "recurring": true, "has_guests": false}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series.', true, '2027-03-02 15:58:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, 'c4426829-93b9-478e-bebe-d637ecca4163_20270302T160000Z', '5e7a699ee3c2eb9220d69653', false, NULL, 0, NULL, NULL, 'ed412fd1-a894-4fea-97f7-2cd3be998fb1', 0, 'BEGIN:VCALENDAR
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
	('ed412fd1-a894-4fea-97f7-2cd3be998fb1', 2, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', '6cc473bf-20a9-4273-83b3-fbbf300f187a', 1, 'done', '{"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "c4426829-93b9-478e-bebe-d637ecca4163_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. This was made. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. This was made.', true, '2027-03-02 16:28:00+00', NULL, false, '{"kind": "help"}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, NULL, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('92d875cf-3595-4e46-9ea2-c1b4e7689a2d', 4, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', '6cc473bf-20a9-4273-83b3-fbbf300f187a', 1, 'done', '{"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}', 'Block Tuesday 2 March at 16:30 until 17:30 for “Rest”.', true, '2027-03-02 16:28:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, '92d875cf-3595-4e46-9ea2-c1b4e7689a2d', NULL, false, NULL, 0, NULL, NULL, 'ed412fd1-a894-4fea-97f7-2cd3be998fb1', 1, NULL),
	('8b84ebe6-f933-4cc6-925d-3e6272d67a3e', 5, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 1, 'done', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "51c1335c-a57e-4b4e-9a98-723f7ec4e5bf", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "51c1335c-a57e-4b4e-9a98-723f7ec4e5bf", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '51c1335c-a57e-4b4e-9a98-723f7ec4e5bf', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('2b9bc7ba-c645-4946-ab50-e9ef7c7bc55f', 6, '2027-03-01 09:30:00+00', '31553108-4532-4659-b89e-10a4b7d0a997', '40a5bf0e-6fe3-4a8b-a39e-8de77055a927', 1, 'executing', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '6f8db2bd-52e9-4ef6-bc11-b76f7645e7e3', 'e3abf796c185310069d7b4fa', false, '2027-03-01 09:30:00+00', 0, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.questionnaires (id, "position", created_at, patient_id, instrument, assigned_by, answers, completed_at) VALUES
	('937c39b1-2902-466d-a998-27307cd758a3', 1, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'gad7', '77425453-6ca0-43bc-bf03-58562fb358cc', '{2,1,0,1,2,0,1}', '2027-03-01 09:30:00+00');


INSERT INTO public.request_keys (patient_id, actor_id, key, fingerprint, result_id) VALUES
	('203347df-06aa-4dee-a9d7-ccad17e680f7', '203347df-06aa-4dee-a9d7-ccad17e680f7', 'first', '\x626b97515618f17ff8ec8000e38a72cb690db02674940ba32fe104f73a716402', '96ca0ac9-b367-453a-b3a5-b9490789fc54');


INSERT INTO public.sample_chunks_default (device_id, channel, first, last, received_at, data) VALUES
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 'hr', 1803892800000000, 1803893339000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e00f5d0900c20b2c2c90376dd095b6d312683afd4c64b70389918ffeb3ed4af8ffb7f7d192d878e78e2e90223e3a4af961b4b27b07894035c63880036b4a61ce39273b040830c46258534a35388473ff95affcffbfadb5d66a002184d072b15c7ef2937ffc60dcdedededd4e29a594a17180f028c839e70c411104b5b5d66a8c6110c8a3dddb9d1251a2073f0f8e313a627444c982e425de4b3c2913a464d86bafbdf6daab582c14524664c4699cc6699c06a681d4488c1449a860d669aa610c5083ba1d12a0204a8602198a21c030863157fc37916526d70333b43eb012ca1d495567c2628df88d659a632107895e4de73d673de161b6ae175c56dc732600cabc672178e6dad0433806a39d321f06235988755f8c7bf0044121eb4c0dd081ae16a069e0fcd517c379a1e742e78223f8'),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 'eda', 1803892800000000, 1803893339750000, '2027-03-01 09:30:00+00', '\x010528b52ffd608042bd2900d442009000d000030060010001010001010001f87c5a3c2a180c040107090d0d0f0f110f0f0f0f0d0d0d0d0b0b0b0b090907090707070707050505050505030503050103030101030101000000010000010001000100010000015a921abe7a461c02e202b07e9aec6a083f7197adbfc5cbcbc9c5bdb9b1a9a199918b837b776f69635d59534f4b45433f3b3935332f2d2b29252523211f1d1d191b1717171515131113110f110fc8e40c6aee904814132f43515b6163656363615b5b55534f4b4745413d3b37943280f892420c213d5652608a4e60a27c6a980071c3fb213b494f4f4b433b2f23170bfdf1e7d9cfc3b9b1a59f958d857f77736b67615b594cb2da38be603c325ebe440ef818720963a3d3f103111515110b05fbf3e7dfd3cbbfb9ada59d958f877f79756e407eee802c0f3d5d73838d93959593918d87857f643272e272221b490602369e2c276591afc5cfd7dbd9d5d1cbc5bdc86af6da04641369a9d5f305111515130d05fdf3e92ec20c801a336993adbfcbcfd30ada18881c336d97b3c7d3d9dbd9d7d1cdc5bfb7b1a7a399958d87817b77716b69635f5d5755514f4b494743433f3d3d39393735353331312f2f2d2d2b2b2b292927291cacde40c86c2a0b2f4b5d6b75797d7d7b7b7775736d404e8cf484300f3d5f77879199999d9997958f8b87817d79736f6b67615f5b5755514d4d474745413f3f3b3b393735353133292726166ee8863c042545596773797b7d7d7d7975736f6d6765615d595753514d4b4945fa4c8efe9240042b4963737d8587845888ea721a27597b93a3adb3b5b3b3afa9a59f99958d89837d79736f69e6dcd0c4ec8072a20a67b7f1dc26642b93df13374b595f5d5951493d3325190f01f5ebfcd2188a202b678dabbfcbd1c89ee860055156fc1a740763a7d5f50b153020780563f69ac42055abeb8840761d8dd913374f5d65635f5951453b2f21170b4098e45e055187abc7d9e3e7ebe7e5dfdbd3cbc5bfb7afa9a39b95918b857f7d663474e072201f4d6d85959fa5a9a9a7a7a19f9995918b87837f7975736d6b6765615d5b595753534f4d4d4b49474545434141e20c5ed876280f39576d7d878b9191918f8d8985837f7b77736f6d6965615f5d5b572e54b87e8eda52135d93bbd3e5eff3f5f3ed8c50ae34256997b9d1dfe5ebebe9e5dfd9d3cbc3bdb5afa7a19b958f89857f7b77736d0acc24a84800335b7589d6e0228e242d6793afc5d1d7dddbd9d5d1cbc3bfb7b1ab6a4476de66103161839badb5bbbfbdbbb9b5afaba5a19b958f8b85817d79756f6d696763615d5b57b68ebc1ea64a062d516d7f8d95999b9b999993918f89857f7d7975716f695551514f47454343433f413f3d3d3d3b3b39393939ea1466e07a300b3353697783898d8d8d8d89875d5955ea050101050803020105020201070602080302010801050201010000080201000008060d04020100000006060507010f05060101010706010c070580bba8f156690a52aa577360833449321c128050a09c92668c2308918090482012c8c488484a0a52561edd005ae1f6d6504cbafabc47cc47c16ecc6c71d8e9e5affd9045c7dc1ab61940041aee979b82850e890a0113798016fb0d41a4bcc30904e69f05d28f400a04017737d304977d4fc35aa2b9bf0f1aa2b21b27f65f7508dd90d15dcc561b0174989103b2a61b45665fae915c89e221b0dbfbba897e642ce290024a1ffd672f5c6d4dd57af9d2623176d8dff40e6b45cf37ae73f9a31421ac7de93e6850a3fe9424217e95c8f0c413923ddbd922882b415e183656f1f1717379f1f8aac7ac4c2bcb5d6aeace248bc1116902c76011a84797084a36d0740d87d790f21ab4860f'),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 'hr', 1803893340000000, 1803893399000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e000fd0100040200400042000f003cb8faf8f8faf8faf8fa333533353335330b02020203071b000c0013a4083c864b04988b8e0d6838e712902080c40ece7670b69fa00d'),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 'eda', 1803893340000000, 1803893399750000, '2027-03-01 09:30:00+00', '\x010528b52ffd6080067d0800940d009000d0000300745150b2da36b85a1221476579858f9595979793918d8985837d7975716fda6aa0068e380b3b5f798b959fa1a1a3a4346cd05c0439698ba3b1bbc1c3c1c1bbb7b3ada7a19d95918b87817d77756f6d6767615f5b5b5753534f4f4b4b494745454341413f3f3d3b3d393b3939373737353333333133312f2f312f2f2f2d2f2f2d2f2d2d2f2d2d2d2d2d2b2b2d2b2b2b2929292b292927e4ba92fcbac60a1a8680ba284593cdf30f1d272929231f150d03f9efe5dbd1c9c1b7afa99f9b938d51000502010105020105020803020101080201011500d6390542b90024e0f405032e0005a0981f04f89c82a2c30218ca8d0bc6d88d41370c5cc1c0326c408935a0f01a50784d012c');


INSERT INTO public.scores (device_id, start, patient_id, status, probability, reason, measures, arousal, model_version, sample_count) VALUES
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892800000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f033b2dd4750ff23f1a61da89f82e9ebf000000000000f87f000000000000f87f68d4843685cec6bf181f98ec6ff3c73f9a999911f913514056e3684ce859c83f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004c3f8ea53e6a22c000000000000000001be7744be76222c03af7d9f9f7c7c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892815000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f09f86509f209f23f1a61da89f82e9ebf000000000000f87f000000000000f87fa83def3bf3ddb8bf30c892ad224cb3bfefeeee1642105140a920557da599afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000023ff7a9c476a22c00000000000000000e8d32da9e16222c0cb482edbd5c3c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892830000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xabaaaaca450b5140000000000000f87fd4a6e7bb7304f23f65d27faa7b979dbf000000000000f87f000000000000f87f6494539420bfa33fb2fefc82c895d9bf111111297b075140661e2d64b792d9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000007f00a39b416a22c00000000000000000abb9c192e26222c03eb348655ebec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892845000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f5c98c2cef5fef13f3cf7649107a09dbf000000000000f87f000000000000f87f09d7d223ff12a2bf8c4db5238a1fa9bf2222222a6c015140f01513d09115b1bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000ab8512d14b6a22c000000000000000004282c5b3bd6122c0c2d1ac5090b9c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892860000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f2438683880f9f13ff1f54ce470a79dbf000000000000f87f000000000000f87f8791ad8fc310d03f93eb02628e0ee03fefeeee4e031051408a816bdf2d0bdf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000077b44e17576a22c0000000000000000080819a41146122c07e0ba3967bb5c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892875000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555f5973b5140000000000000f87fee1971e905f4f13fd90f965eb9b09dbf000000000000f87f000000000000f87f454dd442e116d73f3cde20e84f5de53f4444447c2c2f51407c5433b4078de53f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000003772aa86626a22c00000000000000000046471692f6022c0ace7e738e2b1c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892890000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87fcbcc57e586eef13fa78206aec5b69dbf000000000000f87f000000000000f87f9097d051b525b73f8a5d053429aaca3fdedddd053f4951402160e4b5be92cd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000634266d3716a22c00000000000000000c854a376125f22c027bc1bbe9aaec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892905000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87f2aa2718912e9f13f10c5ca9e88c09dbf000000000000f87f000000000000f87fbc5b500c8de2d93f67659dde9953e3bfcdccccccaf395140edcdb687e2ade2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000c7383195746a22c000000000000000005ea5850b1d5e22c0dd73a2ac05aac6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892920000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.1077, NULL, '\x00000040a40f5140000000000000f87f369e277999e3f13ff05e26708cc99dbf000000000000f87f000000000000f87f38ebeaa208f1e33fd5ccd8521e67edbf000000b8750a5140e2f03baf5e60edbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000aa5ba313846a22c0000000000000000029828d7d9c5d22c08dd816a6f6a4c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892935000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.1076, NULL, '\x00000098e6b05040000000000000f87f5fb86c7f26def13f90f456db76d19dbf000000000000f87f000000000000f87f65bacdd16476de3ffa9f2835f4f1e6bfefeeee9e2fd55040171aec775d7be7bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000a9e769a88a6a22c000000000000000004ed9278c025d22c092c880ef30a0c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892950000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.1162, NULL, '\x0000004001b35040000000000000f87fc4abc3b3b1d8f13f632c7f7b97db9dbf000000000000f87f000000000000f87fe3012b7b038571bfe255bf464d3f9bbf00000050a2b65040fa3d2fc5bcc9a8bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000009bd40921866a22c0000000000000000069e9ecd0565e22c017c3f8575f9cc6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892965000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.1394, NULL, '\x000000604bb65040000000000000f87f66db700a3bd3f13ffe3c6b5375e49dbf000000000000f87f000000000000f87fb5788f5a6c3ab53fdf52d52ac10adb3fabaaaa4ae2bc50408a2aad97bed7da3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000229f0cd3966a22c0000000000000000082b66ede2e5e22c0c747fadde597c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892980000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.1864, NULL, '\xabaaaa3a23ba5040000000000000f87f2192ef8028d3f13f34933b67c7ec9dbf000000000000f87f000000000000f87f204dcae5fc21d23f6716c8543cd0b8bf44444434c7b450404fea37b9a549afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c017646702f3e3dd3f4a6d6293a16a22c0000000000000f03feb8e45fa521f1bc09f3ae457b6f6ad3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803892995000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.1804, NULL, '\xabaaaa3a23ba5040000000000000f87f8719896299cff13f1da122a55bae9ebf000000000000f87f000000000000f87fe26cbcea75bdda3f8f0159a88c42e2bf77777757a5a7504038d106dea958e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c0d37b45d958eedc3f6e29c5b6884022c0000000000000f03fc8d9ba88971e1bc0cd85d3e059da7c3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893010000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.2633, NULL, '\x00000020dbbf5040000000000000f87f75e1a9db52ccf13f272d1f2344b8a2bf000000000000f87f000000000000f87f7f90c46d6c51db3f4a09c0ef7f52c1bf8988889881a95040be7b96f2749dc3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c019ed5bba3a88dc3f25d217de0bf421c0000000000000f03f45c65f6d971e1bc0b01e806d3656c0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893025000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.2026, NULL, '\x000000900f985040000000000000f87fa7a09279cbcaf13fb49731654ac2a2bf000000000000f87f000000000000f87f7082a6deaa8cd13f017059120683d43f7777772f5c945040654f12410312d43f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f0d7ebf4c548021c02d32cd9ff32bcc3f0d8af7d1744022c0000000000000000097f5ef1750d720c006e4e89c06fdd3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893040000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.1923, NULL, '\x000000e0bea45040000000000000f87f61cf597413c4f13fa77f4f7e3e54a2bf000000000000f87f000000000000f87f5d563dfa8de0ea3f31be871c7294e13f555555b567b650408cb9c54bfb31e03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004d38f8d2d86922c0000000000000000089c3e48ff05722c02de3b7700fc6cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893055000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.3902, NULL, '\x55555505f3ca5040000000000000f87fdfbb1d56a4c3f13f99b5e5d9e007a2bf000000000000f87f000000000000f87faaf03d06ede6014056339478c026034055555575510952409927550eabe10240000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa68a9439216b18c03c6a9baaad55e43f3179ed35fa4022c0000000000000f03ffc44a1f05a1e12c046e2f6d78a33fb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893070000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.5182, NULL, '\x000000204bc05340000000000000f87f92a5931696c3f13f95c2825ad806a2bf000000000000f87f000000000000f87f073e86b6734c0340051480a060cb0540666666c65368534066e04d6ce3c90540000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fb429c8e3803116c0e033d808f9eee53fc2fbb96647bc10c0aa4c58e87ab6fb3f1ae17120439411c0d29a3ad7114b0040000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893085000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.6654, NULL, '\x00000080b0475640000000000000f87f58a58612e504f33fd5d0de605d08a2bf000000000000f87f000000000000f87f90f2bb55ad0e024003c1dc15209903401111118149d954403b0f50942ddb0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe338927489a413c073609b6c0df7e53f6d55925e38010cc000000000000000408783e717c9d00fc022ad9606e5350640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893100000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.7643, NULL, '\x555555d53d575640000000000000f87f2233d870360ff43f2c929a9f518ee6bf000000000000f87f000000000000f87f4575140d9fb7eb3fb338acddb74de73f89888890373b5640bdb68665058ee93f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa4852c6d1acc12c0ae784e9ee901e53f1126dc7fe6cd0ac02e2109148e980340b76e7da7a6d60ec0f1fad08bfe180640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893115000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8165, NULL, '\xabaaaaead9745640000000000000f87f631de2f47259f53f554e684f9a20dbbf000000000000f87f000000000000f87f0f9dba925dadc63f6d96e01a541ee03f6666663e977d56401cdbebd95afadf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcbc5a10d9aae12c0e18e1844006fe53f84b968feb5250bc0cd3b7f669ea006402c56ace690dd0ec0bd69a1530cf20640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893130000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8434, NULL, '\x00000020f4a85640000000000000f87fa81824aa53f6f53f206ff0d0df52f1bf000000000000f87f000000000000f87fdd2493b07bd9c73f583e6509566ae03f000000001b9e5640507e7366feabe03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f62abe9c40d8e13c02bcedf361894e23f127e9ef650660bc02e2109148e980340d672f105617910c0410a912d57070140000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893145000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8346, NULL, '\xabaaaaba0fa95640000000000000f87f9afcb82e0251f63f206ff0d0df52f1bf000000000000f87f000000000000f87f6e4ae7f6aa918c3f920167beab56833f9a99998961a9564070e2bc0c122c9a3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f2678ed73745115c00beffb2f2724e03f366605cceca10dc0cd3b7f669ea006407c97a43184a911c0ef09295c7c26f63f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893160000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8131, NULL, '\x555555b53abe5640000000000000f87f12ca0d97485bf63f3c6214dc4348efbf000000000000f87f000000000000f87f5b37e1eff549943feef8dc1eeb43acbf333333cbeeb856406d27ae799597b0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ffbbda2e0d2e615c0d89e060c9711e03ff7632d767ebf0ec02e2109148e98034020ef09f7082012c060e3927323bdf2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893175000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8442, NULL, '\x555555650aba5640000000000000f87fd0bb3266e173f63f143cd30ca17bedbf000000000000f87f000000000000f87ffc10d6b55b07b93f72276c0729599d3f898888c07bb95640c2414a0d94cca03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fda6e6769b40415c0c8e54f9b6abae23f4edad7ad41e50dc0eaf8d2a97f2a05409a46874e698011c02c147221fbb8f33f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893190000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8435, NULL, '\x0000008032985640000000000000f87ff6fddfd3b4a1f63f71b849f61e96e6bf000000000000f87f000000000000f87fb31706fd6a09d23f436617a48f04cfbf222222ca919b564054e0fad939f1cdbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe179eff8b1f113c0249844717f3ce53fa76c1c7169250ec00000000000000840c7a41524b29d10c012b754479eab0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893205000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8622, NULL, '\x00000030ef9e5640000000000000f87fe72b7369d2f6f73f71b849f61e96e6bf000000000000f87f000000000000f87f1ad51532b9ebd13f79d2000c5bf8d8bfefeeeeceb59c56408c76b168822ad9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f5dc5951008fb13c0d46e1c667708e43fa04594df93690ec0346ffd9372880a401630cf47877510c085b9464a351b0640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893220000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8803, NULL, '\x00000020b3a25640000000000000f87f1d449b1c3745f83f519d1369a9ebecbf000000000000f87f000000000000f87f5c46aafd6f0ccd3f1b69aabe77a6c13fbcbbbbbba69a56409a1f6174551ebb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f298d3fadb25614c0227350464acae23f3e006ca83b7d0ec0346ffd9372880a4025fa30a5ec8810c0ecc26b6d1824fd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893235000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8651, NULL, '\x555555055fa85640000000000000f87f644259d2ee77f83fb8701878d141f1bf000000000000f87f000000000000f87f3e79a7d086cac63fc5fd07c6d014de3f44444454ce995640dc97fffd8494de3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe0d0b8b99e4e15c0c5453a283fe7df3f3574ec8acc740ec00000000000000840e467a06badbc11c03ba67ba1c2c3cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893250000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8525, NULL, '\x555555055fa85640000000000000f87f36d78a95eb9df83fb8e176c9a884f2bf000000000000f87f000000000000f87ffdb93d56d3ba60bf1c236bc5a7ccb9bf89888890e2a35640437a4cea06ceb4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f52988e55120016c04c6b0106aa38dd3fa670aaa10e660ec0cd3b7f669ea00640d95061622bc311c0f6d5443b96bd843f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893265000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.8066, NULL, '\x000000a0659e5640000000000000f87f7ee753ff1a77f83ffb73c5846f04f4bf000000000000f87f000000000000f87f32eb83fd70d9d13f9fa4b3f565aee2bf898888e02d91564030596a6e1366e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f9dbb91fb023a16c0b2eabe0367b4dd3fe5e3bde349aa0ec0eaf8d2a97f2a05407d621f0bb6cf11c01389926caaacec3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('5d4d4eab-d76a-492e-9d31-7cb53b27962f', 1803893280000000, '203347df-06aa-4dee-a9d7-ccad17e680f7', 'ok', 0.746, NULL, '\x000000d0d5625640000000000000f87fd3eadc2cf96af83fd0841b687cc3f1bf000000000000f87f000000000000f87f26d8a2833f43d43f3f050ca5a1f4e3bf9a999969626c5640816d1b932830e4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ff1970f50c43516c0f5afc65d3995de3f36fba32758d30ec0eaf8d2a97f2a054035ebd5aeef4912c0e41386766f91f2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300);


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('331ce757-56b9-4f34-b2dd-7ddde9a451a8', 1, '2027-03-01 09:30:00+00', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', NULL),
	('6cc473bf-20a9-4273-83b3-fbbf300f187a', 3, '2027-03-01 09:30:00+00', '02441eab-11c1-46fc-bad9-1741e3e2eb32', NULL),
	('dadba6d7-f0a2-4e7d-ad55-3ea2844867d9', 4, '2027-03-01 09:30:00+00', '203347df-06aa-4dee-a9d7-ccad17e680f7', NULL),
	('40a5bf0e-6fe3-4a8b-a39e-8de77055a927', 5, '2027-03-01 09:30:00+00', '31553108-4532-4659-b89e-10a4b7d0a997', NULL),
	('1d0cdf36-e9d6-4fba-96db-051234a11efe', 6, '2027-03-01 09:30:00+00', '957408e1-a730-4b50-b407-b6a62de43e65', NULL);


INSERT INTO public.sign_in_links (id, "position", created_at, used_at, token_id, digest, expires_at) VALUES
	('1261619b-ed00-412c-9a87-50c3dcad4a0b', 1, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', 'be6cdcf1-12bd-4f19-af5b-60023a7c0108', '\x6e82d712ac8b42b6dee011451bd2f5996cff7ab5f6831b077e267d6c564a7002', '2027-03-04 09:30:00+00');


INSERT INTO public.standing_approvals (patient_id, kind, clinician_id, created_at) VALUES
	('203347df-06aa-4dee-a9d7-ccad17e680f7', 'add_break', '77425453-6ca0-43bc-bf03-58562fb358cc', '2027-03-01 09:30:00+00');


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('1f5b3302-b9d4-474d-9293-57cf1cd8f324', 1, '2027-03-01 09:30:00+00', '\x85f509e8eec6260c19a551e61a1cd27dc09a7b63652c3d97acd99eb6d67d8e9a', 'admin', 'd8a6ca05-db50-4bc5-aeb1-77dd235fc1d2', NULL, NULL, NULL),
	('af1f8f6b-ac51-4f6e-9157-9886d5fdb54d', 2, '2027-03-01 09:30:00+00', '\x839b986166db11d8ab6370b331be7d71e5b76899fa69a9877c0aed3ff7c16bb9', 'clinician', 'd3dba2af-8ac6-42ed-b8e1-b137e80e8d51', NULL, NULL, NULL),
	('31a9a594-58b5-40a5-b95a-d2886260570c', 3, '2027-03-01 09:30:00+00', '\x6121dd7afd1a6bc87b0a26b2b3d115d0a1362732001b3f6c59bc3db80152b25e', 'patient', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', NULL, NULL),
	('d373b05d-a465-415e-9dd2-150d37002ba6', 4, '2027-03-01 09:30:00+00', '\x787f629c8246302213efcd82fd9fa557570b48f4300dd33edc70b545bf7e19c6', 'device', '587bf875-ef94-493b-9e57-2f176c0b220c', 'b0e2b8ce-6bff-4abe-904c-70dbd4179192', NULL, NULL),
	('572585b1-4a25-4861-8569-b34dec0c9626', 5, '2027-03-01 09:30:00+00', '\x4b500b69b5e9c157e7b675c28c4613626fe1d9f225ac6e7498b72bd18a9095f5', 'clinician', '0be59f03-ae45-42e9-8cf3-358827b1b728', NULL, NULL, NULL),
	('aadd5698-9fad-425c-8211-81e6729e14a6', 8, '2027-03-01 09:30:00+00', '\x3b4f91958bf9932c4c4e93dce15347b897f41b602db58ff4a60632e842f9cebd', 'clinician', 'aa5aedff-8fdd-4c48-86a7-1084e9f686d6', NULL, NULL, NULL),
	('ac2310aa-fe46-466b-a1ba-52f00ad1c515', 9, '2027-03-01 09:30:00+00', '\xd4bd2b2fa4da26c5e95401b6e5c01fc2099ea0ef306eeb9ba3685685c9df2ca6', 'patient', '02441eab-11c1-46fc-bad9-1741e3e2eb32', '02441eab-11c1-46fc-bad9-1741e3e2eb32', NULL, NULL),
	('07e86a3a-25c9-4cd2-96b2-dab0760c0f8e', 10, '2027-03-01 09:30:00+00', '\x165e1e12e60c273c9e5dcf523cb0b546e04bca2065460be553fb8c98cac43220', 'device', 'a26fcba1-78fa-4ae0-9035-2a94f175837b', '02441eab-11c1-46fc-bad9-1741e3e2eb32', NULL, NULL),
	('6e24e1f8-4171-4d0c-bbdc-511cdb2a6199', 11, '2027-03-01 09:30:00+00', '\x696ca5240cbea75e8b7559b47ade9c5c584f0d439093bbb457860864715390cd', 'clinician', '77425453-6ca0-43bc-bf03-58562fb358cc', NULL, NULL, NULL),
	('be6cdcf1-12bd-4f19-af5b-60023a7c0108', 12, '2027-03-01 09:30:00+00', '\x5cd0e6f645107c4551efd767b3b6a76613fd2434759d0fd2a90c557e84a1d3cb', 'patient', '203347df-06aa-4dee-a9d7-ccad17e680f7', '203347df-06aa-4dee-a9d7-ccad17e680f7', NULL, NULL),
	('914c99f3-16ce-4e2c-a169-6b7cca5b8004', 13, '2027-03-01 09:30:00+00', '\xf3e54f67d4b27e3b28b73d9e56c8d1ef7d8b40916101f4cd2c5ece3c1438d926', 'device', '5d4d4eab-d76a-492e-9d31-7cb53b27962f', '203347df-06aa-4dee-a9d7-ccad17e680f7', NULL, NULL),
	('543c0e79-370a-4948-bc21-769e732f1074', 14, '2027-03-01 09:30:00+00', '\x23713aa7f60a555bf81ed5001855bd5a6f5259df3fa19d17e7f008d50d2f92fd', 'clinician', '6b098c03-9989-4b5b-aa57-a03e099cb7c2', NULL, NULL, NULL),
	('f66a60c1-fc87-449d-a25d-eb155f001fb1', 15, '2027-03-01 09:30:00+00', '\xce29b1cf297f231be1f93e88bd767165447377637f81f394b118dfacf7d1ac36', 'patient', '31553108-4532-4659-b89e-10a4b7d0a997', '31553108-4532-4659-b89e-10a4b7d0a997', NULL, NULL),
	('3d2db124-b690-439e-acd3-2fbcd6e2fcec', 16, '2027-03-01 09:30:00+00', '\x9be5da259f34e29e4ef9529adbc026e507443397f0eb30e3b72b762f329076e5', 'device', 'adf29fde-2773-4a31-96cd-7cf61461807b', '31553108-4532-4659-b89e-10a4b7d0a997', NULL, NULL),
	('4eacc22f-5b62-41e3-9955-89e78cb4a302', 17, '2027-03-01 09:30:00+00', '\x46d5859192d2760956227a36e759f300f944eab4785292868cc46b1a484c20d7', 'clinician', '985ce94d-4405-406a-a02b-740fc83febfa', NULL, NULL, NULL),
	('0d8b3937-e606-43ae-b176-bf344e2f2d9f', 18, '2027-03-01 09:30:00+00', '\xb46492baf864505bdc5a545b24e371795ceed5f40de0d8cf4e02cbf5ec9d3c88', 'patient', '957408e1-a730-4b50-b407-b6a62de43e65', '957408e1-a730-4b50-b407-b6a62de43e65', NULL, NULL),
	('2f7e5b7a-c455-44bc-94a3-0ffb54beef9d', 19, '2027-03-01 09:30:00+00', '\xa9c557c2ed387b9cec1159f1e071c607eee9d7f60d47b153fed04095c1416a6d', 'device', '683a5206-5f71-48e3-a221-94ce954fc0a9', '957408e1-a730-4b50-b407-b6a62de43e65', NULL, NULL);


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
    ADD CONSTRAINT proposals_parent_id_part_key UNIQUE (parent_id, part);


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.questionnaires
    ADD CONSTRAINT questionnaires_pkey PRIMARY KEY (id);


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
    ADD CONSTRAINT proposals_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.proposals(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.questionnaires
    ADD CONSTRAINT questionnaires_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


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
