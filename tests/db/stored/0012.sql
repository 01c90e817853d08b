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


CREATE TABLE public.check_in_schedules (
    patient_id uuid NOT NULL,
    look_at timestamp with time zone NOT NULL,
    timezone text NOT NULL,
    chosen_from date,
    ahead_from date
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
    withdrawn boolean NOT NULL,
    confirmed_at timestamp with time zone,
    basis character varying(32)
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


CREATE TABLE public.long_baselines (
    device_id uuid NOT NULL,
    block bigint NOT NULL,
    first_window bigint NOT NULL,
    windows integer NOT NULL,
    summary bytea NOT NULL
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
    quiet_working_hours jsonb,
    chosen_time jsonb,
    before_stressful_times boolean DEFAULT true NOT NULL,
    before_full_days boolean DEFAULT true NOT NULL,
    threshold_raise_set double precision DEFAULT '0'::double precision NOT NULL,
    threshold_answered_at timestamp with time zone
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
    sample_counts integer[] NOT NULL,
    informeds smallint[],
    thresholds double precision[]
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
    sample_counts integer[] NOT NULL,
    informeds smallint[],
    thresholds double precision[]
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
    sample_counts integer[] NOT NULL,
    informeds smallint[],
    thresholds double precision[]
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
    sample_counts integer[] NOT NULL,
    informeds smallint[],
    thresholds double precision[]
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
    sample_count integer,
    informed smallint,
    threshold double precision
);


CREATE TABLE public.self_ratings (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    patient_id uuid NOT NULL,
    rating smallint,
    CONSTRAINT self_ratings_rating_check CHECK (((rating >= 0) AND (rating <= 10)))
);


ALTER TABLE public.self_ratings ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.self_ratings_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
	('0012');


INSERT INTO public.alert_messages (id, "position", created_at, patient_id, alert_id, text, asked, passage) VALUES
	('a3f7a9eb-67ab-4521-b4cb-6dfcc7e5565d', 2, '2027-03-01 09:30:00+00', 'b1cbf9e8-e22d-4034-8ec4-0d64b69dea60', '0e2dff7c-3747-4e13-976a-ce63077a7f05', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL),
	('83acba91-ef94-4ae3-b43a-4efcb28b11a5', 3, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '8fb5ac7c-c9d2-491d-bbd5-514d2042a31c', 'I want to end my life', NULL, NULL),
	('f32a512f-52f7-40e4-a452-c7531f007782', 4, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '8fb5ac7c-c9d2-491d-bbd5-514d2042a31c', 'I am going to kill myself', 'Do you have a plan to act on these thoughts?', NULL);


INSERT INTO public.alerts (id, "position", created_at, patient_id, kind, status, message, seen_at, seen_by, resolved_at, resolved_by, escalated_at, opened_at, sounded_at, note, escalate_at) VALUES
	('0e2dff7c-3747-4e13-976a-ce63077a7f05', 2, '2027-03-01 09:30:00+00', 'b1cbf9e8-e22d-4034-8ec4-0d64b69dea60', 'crisis', 'open', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00'),
	('8fb5ac7c-c9d2-491d-bbd5-514d2042a31c', 3, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00');


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', '9063e44a-5b65-40f3-b737-4bdb4612b58d'),
	('b1cbf9e8-e22d-4034-8ec4-0d64b69dea60', 'e8d5811c-8aef-455a-b7dc-57051a9d2685'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 'a0431c53-799b-44bf-91a9-229a127995bd'),
	('0231cb29-0a44-432c-aa96-160ba5499535', '0ecc5509-a5b7-4058-803d-40cc9aef3030'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', '0b133843-8ced-460a-988b-36f4ec1ec68c'),
	('3e6a2913-281d-43f0-8798-faa319ced028', 'b6395cab-ab78-4b34-bece-30563c1d9102');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:30:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "1c22c6ac-9f48-4854-b930-48b3074d1b7d", "subject_id": "3e6085cd-fd44-443e-a4b3-32f3f90086c0"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'clinician.enrolled', '{"subject_id": "9063e44a-5b65-40f3-b737-4bdb4612b58d"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "clinician", "token_id": "def920ee-0646-4210-a919-0e9bce9611f7", "subject_id": "9063e44a-5b65-40f3-b737-4bdb4612b58d"}', NULL),
	(4, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 1, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'patient.enrolled', '{"clinician_ids": ["9063e44a-5b65-40f3-b737-4bdb4612b58d"]}', '\xc7ec692a63ea7147b9ca9ff1ff379ad152dd5ef36500605063b3f10667e5f425'),
	(5, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 2, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'session.opened', '{"session_id": "a2054555-6faf-409c-8549-8a03864ea005"}', '\x9bbb7f4695719a824a9d06375a08292da9fb2d4c57c7d551be5314c8a4001a91'),
	(6, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 3, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "patient", "token_id": "915fa119-c95d-416f-9eb1-1193a3559258", "subject_id": "dadbfd5c-4136-48a2-8e3f-0f7e5927d907"}', '\x4af61909c550c29bbac1aa13d2386e0b7c9184249dba92b10132d2f47521fe93'),
	(7, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 4, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'device.added', '{"device_id": "6ef6722d-c552-43ec-95bd-132e43b19c77"}', '\x9135de655f1cb8dc9888b3c334d45d29d5a499cc71fc7f420fffa29ae63eabaf'),
	(8, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 5, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "device", "token_id": "b38b8361-7b21-4f0a-bd11-72f7bf9446df", "subject_id": "6ef6722d-c552-43ec-95bd-132e43b19c77"}', '\xa2327d5789bca36d693175a20722baad9e5d4cfbc1a0040f3a3a6aff7a40ac46'),
	(9, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 6, '2027-03-01 09:30:00+00', 'patient', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x08885b151eac1cb8b8a4f020111538c2d340d70c6bb20319d190ef96ba20c077'),
	(10, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "ddd3be1d-fe50-47b1-ad11-9a64980cdaa1", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "df85d3df-9c19-40a0-901e-7855e3e6e221", "standing_approver_id": null}', '\x3337b577301ac17f899c59f5b1e6ab5d751a174f647e2f34e3d16c2bbd96be0c'),
	(11, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 8, '2027-03-01 09:30:00+00', 'patient', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "df85d3df-9c19-40a0-901e-7855e3e6e221"}', '\x177ef0c34e5bd787d12101c0e231eb209fcfa87e12bf48cb4f439f0af79c8865'),
	(12, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'clinician.enrolled', '{"subject_id": "e8d5811c-8aef-455a-b7dc-57051a9d2685"}', NULL),
	(13, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "clinician", "token_id": "e61d2bc8-3bcd-42bc-872f-d3625d43b902", "subject_id": "e8d5811c-8aef-455a-b7dc-57051a9d2685"}', NULL),
	(21, 'b1cbf9e8-e22d-4034-8ec4-0d64b69dea60', 1, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "0e2dff7c-3747-4e13-976a-ce63077a7f05"}', '\xa46bb145ab8ca994325b4fe41cdc1f07f22bc097fbd87e4a81b76c64d54ef5b1'),
	(22, NULL, NULL, '2027-03-01 09:30:00+00', 'patient', NULL, 'patient.erased', '{}', NULL),
	(23, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'clinician.enrolled', '{"subject_id": "a0431c53-799b-44bf-91a9-229a127995bd"}', NULL),
	(24, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "clinician", "token_id": "fd381caf-756a-4385-8bfb-344de717e35d", "subject_id": "a0431c53-799b-44bf-91a9-229a127995bd"}', NULL),
	(25, '0db97518-6fac-43fc-97ac-2feb35d0f453', 1, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'patient.enrolled', '{"clinician_ids": ["a0431c53-799b-44bf-91a9-229a127995bd"]}', '\x5d9d631989548768bd9e57412e144aecd8d5663c2234e73707324cbb2c084fd2'),
	(26, '0db97518-6fac-43fc-97ac-2feb35d0f453', 2, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'session.opened', '{"session_id": "0c3ab43d-01b8-40b3-baec-eca134c8e492"}', '\x4ea3d07ee333fc5dd0db5ab80818f0d295837739bcacede373bb8a8a1a767d0b'),
	(27, '0db97518-6fac-43fc-97ac-2feb35d0f453', 3, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "patient", "token_id": "ea92e3e7-1e95-40cd-a598-d9d0d0e45b57", "subject_id": "0db97518-6fac-43fc-97ac-2feb35d0f453"}', '\xfd388343bb105f4bd657fe7088161867e7e32479b801d6140317e076df3ef914'),
	(28, '0db97518-6fac-43fc-97ac-2feb35d0f453', 4, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'device.added', '{"device_id": "c9690aa6-6f54-4d36-be6c-4e935a869731"}', '\x2a262bb45f60bbf4ae95f2968b38d185f6ff5d40a0d6716bb7b9c97dce5995a9'),
	(29, '0db97518-6fac-43fc-97ac-2feb35d0f453', 5, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "device", "token_id": "b17498a2-ebef-4998-9e11-68ce6020df53", "subject_id": "c9690aa6-6f54-4d36-be6c-4e935a869731"}', '\xb026ce86456f43a78ef84cad2c649ebaf2c4d278c917c004b1b252312e311e22'),
	(30, '0db97518-6fac-43fc-97ac-2feb35d0f453', 6, '2027-03-01 09:30:00+00', 'patient', '0db97518-6fac-43fc-97ac-2feb35d0f453', 'calendar.preferences_changed', '{"fields": ["addresses"]}', '\x5274e6aeaae2079ca42c1b2effab1222722e149ac27ab6968487573b64f82ba7'),
	(31, '0db97518-6fac-43fc-97ac-2feb35d0f453', 7, '2027-03-01 09:30:00+00', 'patient', '0db97518-6fac-43fc-97ac-2feb35d0f453', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x0461757d32cd09859a89c503a0303b1021829fef74ebec8ebf72fb45c47446d3'),
	(32, '0db97518-6fac-43fc-97ac-2feb35d0f453', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "0822f9bb-0542-4cd1-a995-eef91c6e813b_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}, "version": 1, "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438", "standing_approver_id": null}', '\xda03751caf78a5c95a0348c74a5121cfc505ebcfb0f31ae5cc374b4a76ed8164'),
	(33, '0db97518-6fac-43fc-97ac-2feb35d0f453', 9, '2027-03-01 09:30:00+00', 'patient', '0db97518-6fac-43fc-97ac-2feb35d0f453', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438"}', '\x869954a00fac03849c552ecb61350c06146538fd22bf3815b69edd2b78d29fa2'),
	(34, '0db97518-6fac-43fc-97ac-2feb35d0f453', 10, '2027-03-01 09:30:00+00', 'clinician', 'a0431c53-799b-44bf-91a9-229a127995bd', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438"}', '\x5715fdf6cdd0499ed21639aeb72a8bc4d0907b3611613431fc75af6f19d1f99a'),
	(35, '0db97518-6fac-43fc-97ac-2feb35d0f453', 11, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438"}', '\x13d2c7e74425a7839290a7c8143ccc252aa5a9ccfa31b1a8547ca878481499cc'),
	(36, '0db97518-6fac-43fc-97ac-2feb35d0f453', 12, '2027-03-01 09:30:00+00', 'clinician', 'a0431c53-799b-44bf-91a9-229a127995bd', 'record.read', '{"what": "proposals"}', '\xb4c2cf4c5bb69f30f98fd73d24e3635386fe7d807a4d8455ecf5f5736ef89a2a'),
	(37, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'clinician.enrolled', '{"subject_id": "0ecc5509-a5b7-4058-803d-40cc9aef3030"}', NULL),
	(38, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "clinician", "token_id": "724eeada-7ed9-4a12-bb15-36ce31870cda", "subject_id": "0ecc5509-a5b7-4058-803d-40cc9aef3030"}', NULL),
	(39, '0231cb29-0a44-432c-aa96-160ba5499535', 1, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'patient.enrolled', '{"clinician_ids": ["0ecc5509-a5b7-4058-803d-40cc9aef3030"]}', '\xcd42aa423a0b6f72349c3e276ed41a74cdb8cf8da3dbb858eb99a640038f6fd8'),
	(40, '0231cb29-0a44-432c-aa96-160ba5499535', 2, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'session.opened', '{"session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}', '\x877638874970f327bd6ae3288700b66983085a16de21ef3533f8ce43b08ac68c'),
	(41, '0231cb29-0a44-432c-aa96-160ba5499535', 3, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "patient", "token_id": "905910f7-1308-46f7-9b63-8db7acd153ce", "subject_id": "0231cb29-0a44-432c-aa96-160ba5499535"}', '\x2fbe14816ec4c6febb61651da0e9b51899bfb3abd78a6414a678be5c227b6466'),
	(42, '0231cb29-0a44-432c-aa96-160ba5499535', 4, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'device.added', '{"device_id": "e1b4f197-7d7f-4b65-84b3-f28a720b28d1"}', '\x8296e825887751e7e408894560c5959f6f59d9f1ec87b2d2ef1dbadda81e2a65'),
	(43, '0231cb29-0a44-432c-aa96-160ba5499535', 5, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "device", "token_id": "530a360e-adcc-4690-abdf-d5aa2c4262b9", "subject_id": "e1b4f197-7d7f-4b65-84b3-f28a720b28d1"}', '\xd32e6e05701ddfaa800f0d32ea3a8c3842a18fb75c519dced13cb98cbfc2f0e8'),
	(44, '0231cb29-0a44-432c-aa96-160ba5499535', 6, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xa39beefe07cc8141a0fddaf03db04b7939ce4a4b5684f6f9ae690e494ec2a304'),
	(45, '0231cb29-0a44-432c-aa96-160ba5499535', 7, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'notice.confirmed', '{"version": 2}', '\x04f6871fb22fb909a1c67585bb85517b1a73c6baf5815c05e4885aca4741b85c'),
	(46, '0db97518-6fac-43fc-97ac-2feb35d0f453', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 0, "change": {"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "0822f9bb-0542-4cd1-a995-eef91c6e813b_20270302T160000Z", "recurring": true, "has_guests": false}, "version": 1, "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438"}', '\x3a4c6da5815718d8a56f06574e447e93ef5dea2935a43318ae46b5c4b43980b7'),
	(47, '0db97518-6fac-43fc-97ac-2feb35d0f453', 14, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 1, "change": {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}, "version": 1, "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438"}', '\xaa80f03c4c7033d055b3ebf6f782dd467ae71eafc91c0b0862918b23e259a161'),
	(48, '0db97518-6fac-43fc-97ac-2feb35d0f453', 15, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.done', '{"version": 1, "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438"}', '\x8298c578440ef6206ba3af3cbbc541ec2c84907017875bbc5e85cf9eede26047'),
	(49, '0231cb29-0a44-432c-aa96-160ba5499535', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'episode.detected', '{"episode_id": "49da864d-13e1-41a2-9e1e-1157a5bbef09", "model_version": "physiosense-7f7f9199cc3f"}', '\x84409c800e46211049216f3470fbad1d67ec753928ee777fd3c1e837315e19fe'),
	(50, '0231cb29-0a44-432c-aa96-160ba5499535', 9, '2027-03-01 09:30:00+00', 'system', NULL, 'check_in.sent', '{"episode_id": "49da864d-13e1-41a2-9e1e-1157a5bbef09", "model_version": "physiosense-7f7f9199cc3f"}', '\xc516cd10a07a40f4a4cd49d108c1450350d05725b23c3bce980dc12043a5fa37'),
	(51, '0231cb29-0a44-432c-aa96-160ba5499535', 10, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'episode.confirmed', '{"episode_id": "49da864d-13e1-41a2-9e1e-1157a5bbef09", "threshold_raise": -0.025}', '\x9e9257a114cf2ee40d0361c822cb0a51f51b7c19253ce0786830387a124d1666'),
	(52, '0231cb29-0a44-432c-aa96-160ba5499535', 11, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'safety_plan.changed', '{}', '\xd5777ba33d0794a2ed4a0d1f038462dfa75ba5338cb8d877d33364ba5e308521'),
	(53, '0231cb29-0a44-432c-aa96-160ba5499535', 12, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'calendar.preferences_changed', '{"fields": ["protected"]}', '\x637f862dc72bfd3fb3b1f3cce0008c3ddb6e6aa6f9cf32860f319b7712c681fb'),
	(54, '0231cb29-0a44-432c-aa96-160ba5499535', 13, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'calendar.feed_opened', '{}', '\x9387fadf1ba2eebf71f237746424b4e0f5c21b98620958d74ee6a81450a569e6'),
	(55, '0231cb29-0a44-432c-aa96-160ba5499535', 14, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'check_ins.changed', '{"changes": {"chosen_time": {"days": ["mon", "thu"], "time": "20:00:00"}}}', '\xe01557dde1d334bf8ac3a68f17759f3901ce8b86b468e5b26ff455130135db8c'),
	(56, '0231cb29-0a44-432c-aa96-160ba5499535', 15, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'rating.recorded', '{"rating_id": "95aaa0ef-0a67-442e-ad20-7bd5197c00fa"}', '\x4d3038c13044988c40830c248583689b70813a5dd15b479291ae917467107379'),
	(57, '0231cb29-0a44-432c-aa96-160ba5499535', 16, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "530dfc03-9d9b-4fc6-b653-2401fb890a91", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976", "standing_approver_id": null}', '\x025602ea2e34be939702caa39ff38b5e2e80a027ffdc31f081a30fc33849f065'),
	(58, '0231cb29-0a44-432c-aa96-160ba5499535', 17, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976"}', '\x00fd3a32a8bb5048fc7c19356c69c7a2df98037ca80cc2fefe10a9e4112d2f5e'),
	(59, '0231cb29-0a44-432c-aa96-160ba5499535', 18, '2027-03-01 09:30:00+00', 'clinician', '0ecc5509-a5b7-4058-803d-40cc9aef3030', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976"}', '\x3d4632e55dc6225f8af9308ed126349c539592aad1bfe8d2cf19404d9e89f42c'),
	(60, '0231cb29-0a44-432c-aa96-160ba5499535', 19, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976"}', '\xad22a510a5daf114edebeb0a7d19b9fbb3b37ee9c844079589d6d1f55de02db4'),
	(61, '0231cb29-0a44-432c-aa96-160ba5499535', 20, '2027-03-01 09:30:00+00', 'clinician', '0ecc5509-a5b7-4058-803d-40cc9aef3030', 'record.read', '{"what": "proposals"}', '\x595d54925e987dd812c66a74c57bd1c54da5352329f9e866286c1f80d28f731b'),
	(62, '0231cb29-0a44-432c-aa96-160ba5499535', 21, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "530dfc03-9d9b-4fc6-b653-2401fb890a91", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976"}', '\x7d855155202956972b92c7224e3e8f82398a795aec1f305f9a2bc78ab372c732'),
	(63, '0231cb29-0a44-432c-aa96-160ba5499535', 22, '2027-03-01 09:30:00+00', 'clinician', '0ecc5509-a5b7-4058-803d-40cc9aef3030', 'standing_approval.given', '{"kind": "add_break"}', '\x08cfa0db493f53cade5c3ef2a37890bf92859b06a34bae7e892da37b96dcc8a1'),
	(64, '0231cb29-0a44-432c-aa96-160ba5499535', 23, '2027-03-01 09:30:00+00', 'clinician', '0ecc5509-a5b7-4058-803d-40cc9aef3030', 'questionnaire.assigned', '{"instrument": "gad7", "questionnaire_id": "d3889092-5f04-4d0d-a885-4b567f2179c6"}', '\x9d3f1420014165323d95cf6003656ed9115dccff06bd201c4296ab1120df1998'),
	(65, '0231cb29-0a44-432c-aa96-160ba5499535', 24, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'questionnaire.completed', '{"instrument": "gad7", "questionnaire_id": "d3889092-5f04-4d0d-a885-4b567f2179c6"}', '\x1468f6aca73cfba12ea9ead418f564ff2df2ac1970ee89209b1b7601d69d18c8'),
	(66, '0231cb29-0a44-432c-aa96-160ba5499535', 25, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'calendar.connected', '{"kind": "caldav", "connection_id": "91334b4a-b60b-422f-bc35-8be04169f1c8"}', '\x593de48bdb81470373728dd2838e78c9fbd306114e9721554da96c34b40f6afa'),
	(67, '0231cb29-0a44-432c-aa96-160ba5499535', 26, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "8fb5ac7c-c9d2-491d-bbd5-514d2042a31c"}', '\x3a471a6f4f46fdca7d04d2e0f5f0c5be8d6132e91d359e719b6c7a30f794d5ff'),
	(68, '0231cb29-0a44-432c-aa96-160ba5499535', 27, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\x8d4f1c2f9d7fd420a1f48ec709db03cf2dfa7915134ffe966c2591ba961d94b0'),
	(69, '0231cb29-0a44-432c-aa96-160ba5499535', 28, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.added_to', '{"kind": "crisis", "alert_id": "8fb5ac7c-c9d2-491d-bbd5-514d2042a31c"}', '\x9636f296335c213f2febe289a0a8416ed85ab91518285f1c1cdbf40a7805716b'),
	(70, '0231cb29-0a44-432c-aa96-160ba5499535', 29, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\x258cdfc7fb225e6504dfb66f2cbcf521ae1604ab42f802f49c9cd63bf0d6dd81'),
	(71, '0231cb29-0a44-432c-aa96-160ba5499535', 30, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'notifications.address_set', '{"subject_id": "0231cb29-0a44-432c-aa96-160ba5499535"}', '\x692bf073d699e4428aeee33ae2a85abdfa312ed01d4c587f3cbf35222d6dcfe3'),
	(72, '0231cb29-0a44-432c-aa96-160ba5499535', 31, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'link.issued', '{"role": "patient", "subject_id": "0231cb29-0a44-432c-aa96-160ba5499535"}', '\x649aa840155df8297655e07d313c547c6fce68cfba1ec6e7f00ef9b3dd4a3610'),
	(73, '0231cb29-0a44-432c-aa96-160ba5499535', 32, '2027-03-01 09:30:00+00', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', 'signed_in', '{"subject_id": "0231cb29-0a44-432c-aa96-160ba5499535"}', '\xea205d9dd862e1a082d9f6911afdf2b16af3f95d0752556d46b1257d47027ea7'),
	(74, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'clinician.enrolled', '{"subject_id": "0b133843-8ced-460a-988b-36f4ec1ec68c"}', NULL),
	(75, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "clinician", "token_id": "bfd96343-57b9-4014-b393-13757089dfb2", "subject_id": "0b133843-8ced-460a-988b-36f4ec1ec68c"}', NULL),
	(76, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 1, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'patient.enrolled', '{"clinician_ids": ["0b133843-8ced-460a-988b-36f4ec1ec68c"]}', '\x75e4d782fd69d01aa8fb5d61a51cce99d0cf4ae2da9b61556b469ce03bcdce25'),
	(77, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 2, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'session.opened', '{"session_id": "9aead076-86e7-4a18-9cfb-da85d989408d"}', '\x202bd4cec3ff9a3d78e0ac7bd36313cc407b13695bbfbf6a385c330e08401ffc'),
	(78, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 3, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "patient", "token_id": "ca065ea7-0745-4479-9a78-b17ed5596309", "subject_id": "dc8a86a5-822f-4f96-bf36-aad27d415915"}', '\xc694cca0ba9ac07129b861ab02dc57117db144b3ad61367dc3d6d790416e6ce3'),
	(79, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 4, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'device.added', '{"device_id": "01f1e80e-8426-46db-88ae-024e59c57756"}', '\xbd197d1d7613422ea0350ce6a606075608b70e6d6520667b687bd3f0aff53648'),
	(80, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 5, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "device", "token_id": "b5bbbbb6-3250-4c33-ab7c-a4109a1d0fb2", "subject_id": "01f1e80e-8426-46db-88ae-024e59c57756"}', '\x0673a95c84783b9dcb2f68af387c76c62cd38477648c8a726949c0d14e1a78c9'),
	(81, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 6, '2027-03-01 09:30:00+00', 'patient', 'dc8a86a5-822f-4f96-bf36-aad27d415915', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xe4b78856459dc690e981e9c953e6a4120577df8c2aedaa2f47255f1e463e3ee7'),
	(82, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "6175667a-8fdf-4df9-ae8e-a4be91b114ab", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "d45c770f-4b5a-45c2-96ae-309f6d138948", "standing_approver_id": null}', '\xa0fbff0a03ba9d49bd6f121a3d92a1e2cbff469bd513910554a735c5fae44ee3'),
	(83, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 8, '2027-03-01 09:30:00+00', 'patient', 'dc8a86a5-822f-4f96-bf36-aad27d415915', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "d45c770f-4b5a-45c2-96ae-309f6d138948"}', '\x20275c212ea529f05ada20f4d9c7fcb3b7ed51f6702430ce99d41bd05bebbf70'),
	(84, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 9, '2027-03-01 09:30:00+00', 'clinician', '0b133843-8ced-460a-988b-36f4ec1ec68c', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "d45c770f-4b5a-45c2-96ae-309f6d138948"}', '\x40e432d385387185894eee42d4a47b2d4a0ca2ae01763fa92487620c80ba16e5'),
	(85, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "d45c770f-4b5a-45c2-96ae-309f6d138948"}', '\x15674a6a7079b6a0f7bb86981dbd414f35b7311113dfd7e2f20af1ccb5e74145'),
	(86, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 11, '2027-03-01 09:30:00+00', 'clinician', '0b133843-8ced-460a-988b-36f4ec1ec68c', 'record.read', '{"what": "proposals"}', '\x58f02b6cc1c70730920dac33488dabc3e129c03b574394ad9f57f378c51763c0'),
	(87, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'clinician.enrolled', '{"subject_id": "b6395cab-ab78-4b34-bece-30563c1d9102"}', NULL),
	(88, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "clinician", "token_id": "43e8ae5e-79ea-4b4c-98fa-da9470d87e06", "subject_id": "b6395cab-ab78-4b34-bece-30563c1d9102"}', NULL),
	(89, '3e6a2913-281d-43f0-8798-faa319ced028', 1, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'patient.enrolled', '{"clinician_ids": ["b6395cab-ab78-4b34-bece-30563c1d9102"]}', '\xc179a98b80503656d6d41622e2a147dedc106fdfa79808c55f25b58294c78219'),
	(90, '3e6a2913-281d-43f0-8798-faa319ced028', 2, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'session.opened', '{"session_id": "92aabe9e-a808-45c0-9aea-baeeddbafae2"}', '\x2ad238ea58853d70029ec6fa8d6b0d4e8c9e815fbf903c0c85b78c3b87426bd1'),
	(91, '3e6a2913-281d-43f0-8798-faa319ced028', 3, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "patient", "token_id": "2cfdba72-c4e3-4ed3-b5da-c5a693ea8113", "subject_id": "3e6a2913-281d-43f0-8798-faa319ced028"}', '\x155687c9ebfa8c6194bc3c95b37578a7c0ed2f0baa2c8e867354d790a53a3b54'),
	(92, '3e6a2913-281d-43f0-8798-faa319ced028', 4, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'device.added', '{"device_id": "fa722a22-3830-449a-ba86-25b9f46c4f96"}', '\xfe48ac9cfbbb39db0df704fde232ef774d6fcdd4bb73c68aaa78d704152d0e08'),
	(93, '3e6a2913-281d-43f0-8798-faa319ced028', 5, '2027-03-01 09:30:00+00', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', 'token.issued', '{"role": "device", "token_id": "353c7f22-0994-4935-9e34-ac92126f3eee", "subject_id": "fa722a22-3830-449a-ba86-25b9f46c4f96"}', '\x4ec9b14a4958f5612372782e3ad3d37500a8e7dab51b4401b2263ff31599acd2'),
	(94, '0231cb29-0a44-432c-aa96-160ba5499535', 33, '2027-03-01 09:30:00+00', 'clinician', '0ecc5509-a5b7-4058-803d-40cc9aef3030', 'record.read', '{"what": "alerts"}', '\x40afbe90574be5cd6bfe5c427f67266d6f848cd749e2c0d4bd94cfa51598205d');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 8, '\x177ef0c34e5bd787d12101c0e231eb209fcfa87e12bf48cb4f439f0af79c8865'),
	('b1cbf9e8-e22d-4034-8ec4-0d64b69dea60', 1, '\xa46bb145ab8ca994325b4fe41cdc1f07f22bc097fbd87e4a81b76c64d54ef5b1'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 15, '\x8298c578440ef6206ba3af3cbbc541ec2c84907017875bbc5e85cf9eede26047'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 11, '\x58f02b6cc1c70730920dac33488dabc3e129c03b574394ad9f57f378c51763c0'),
	('3e6a2913-281d-43f0-8798-faa319ced028', 5, '\x4ec9b14a4958f5612372782e3ad3d37500a8e7dab51b4401b2263ff31599acd2'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 33, '\x40afbe90574be5cd6bfe5c427f67266d6f848cd749e2c0d4bd94cfa51598205d');


INSERT INTO public.browser_sessions (id, "position", created_at, token_id, digest, expires_at) VALUES
	('a5fd666d-9886-4494-ac69-c10088ef45e4', 1, '2027-03-01 09:30:00+00', '905910f7-1308-46f7-9b63-8db7acd153ce', '\x1b7c9326c1d42b0147b9dbd25556c0255c592839ee12e98bbc4005a89dcbcfad', '2027-03-31 09:30:00+00');


INSERT INTO public.calendar_entries (id, "position", created_at, patient_id, uid, ics, earliest, latest, imported_digest, imported_at, owner, listed_from, listed_until) VALUES
	('ddd3be1d-fe50-47b1-ad11-9a64980cdaa1', 1, '2027-03-01 09:30:00+00', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'Budget review', 'BEGIN:VCALENDAR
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
	('0822f9bb-0542-4cd1-a995-eef91c6e813b', 2, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', 'Gym', 'BEGIN:VCALENDAR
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
	('f9936fce-f50b-4cbc-b720-db9c27576036', 4, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', 'f9936fce-f50b-4cbc-b720-db9c27576036', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Calendar assistant//EN
BEGIN:VEVENT
SUMMARY:Rest
DTSTART:20270302T163000Z
DTEND:20270302T173000Z
DTSTAMP:20270301T093000Z
UID:f9936fce-f50b-4cbc-b720-db9c27576036
END:VEVENT
END:VCALENDAR
', '2027-02-28 16:30:00+00', '2027-03-04 17:30:00+00', NULL, NULL, NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00'),
	('530dfc03-9d9b-4fc6-b653-2401fb890a91', 3, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', 'Budget review', 'BEGIN:VCALENDAR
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
	('6175667a-8fdf-4df9-ae8e-a4be91b114ab', 5, '2027-03-01 09:30:00+00', 'dc8a86a5-822f-4f96-bf36-aad27d415915', 'Budget review', 'BEGIN:VCALENDAR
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
	('0db97518-6fac-43fc-97ac-2feb35d0f453', '{"addresses": ["me@example.org"]}', NULL),
	('0231cb29-0a44-432c-aa96-160ba5499535', '{"protected": ["school run"]}', '\xb70eb1084026fdc68150a7cce20773f1c862da2ca244c1478a7504c3ce85ed9a');


INSERT INTO public.check_in_schedules (patient_id, look_at, timezone, chosen_from, ahead_from) VALUES
	('0231cb29-0a44-432c-aa96-160ba5499535', '2027-03-01 09:30:00+00', 'UTC', '2027-03-01', NULL);


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('a2054555-6faf-409c-8549-8a03864ea005', '', 'stress_history', '00000000000000000000000000000009.0.7131819355334837', 'msgpack', '\x90'),
	('a2054555-6faf-409c-8549-8a03864ea005', '', 'dialogue', '00000000000000000000000000000012.0.8417667955385041', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92464663835643364662d396331392d343061302d393031652d373835356533653665323231a776657273696f6e01a96576656e745f69647391d92464646433626531642d666535302d343762312d616431312d396136343938306364616131ab7175657374696f6e5f6964d92462366664366535382d643365632d343334382d623933662d383831343539306165633130a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92464646433626531642d666535302d343762312d616431312d396136343938306364616131'),
	('a2054555-6faf-409c-8549-8a03864ea005', '', 'due_episodes', '00000000000000000000000000000012.0.8417667955385041', 'msgpack', '\x90'),
	('a2054555-6faf-409c-8549-8a03864ea005', '', 'suggested_action', '00000000000000000000000000000012.0.8417667955385041', 'msgpack', '\x83ab70726f706f73616c5f6964d92464663835643364662d396331392d343061302d393031652d373835356533653665323231a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92464646433626531642d666535302d343762312d616431312d396136343938306364616131a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('a2054555-6faf-409c-8549-8a03864ea005', '', 'conversation_history', '00000000000000000000000000000012.0.8417667955385041', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('0c3ab43d-01b8-40b3-baec-eca134c8e492', '', 'tool_output', '00000000000000000000000000000008.0.47160352509180026', 'msgpack', '\x82ab70726f706f73616c5f6964d92433623231333837342d616530332d343562362d616236332d323034386539326238343338a6726573756c74a7636c61696d6564'),
	('0c3ab43d-01b8-40b3-baec-eca134c8e492', '', 'dialogue', '00000000000000000000000000000013.0.9247549800579693', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92433623231333837342d616530332d343562362d616236332d323034386539326238343338a776657273696f6e01a96576656e745f69647391d93530383232663962622d303534322d346364312d613939352d6565663931633665383133625f3230323730333032543136303030305aab7175657374696f6e5f6964d92437383964633165652d663437382d343831332d613339322d356365643364366432633838a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2ea5666f63757391d93530383232663962622d303534322d346364312d613939352d6565663931633665383133625f3230323730333032543136303030305a'),
	('0c3ab43d-01b8-40b3-baec-eca134c8e492', '', 'due_episodes', '00000000000000000000000000000013.0.9247549800579693', 'msgpack', '\x90'),
	('0c3ab43d-01b8-40b3-baec-eca134c8e492', '', 'stress_history', '00000000000000000000000000000012.0.09306441486163242', 'msgpack', '\x90'),
	('2cd48009-476e-4d11-92d0-3180d6ee41de', '', 'tool_output', '00000000000000000000000000000030.0.6345094054775188', 'msgpack', '\x82ab70726f706f73616c5f6964d92431653866363163332d323536382d343935642d613064632d396437613333393265393736a6726573756c74a7636c61696d6564'),
	('0c3ab43d-01b8-40b3-baec-eca134c8e492', '', 'conversation_history', '00000000000000000000000000000013.0.9247549800579693', 'msgpack', '\x9282a4726f6c65a9617373697374616e74a474657874d9c449276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031353a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e'),
	('2cd48009-476e-4d11-92d0-3180d6ee41de', '', 'raw_sensor_input', '00000000000000000000000000000007.0.6255024265861264', 'msgpack', '\x83a3656e64cf000668a4187c79c0a57374617274cf000668a193dcac01a96465766963655f6964d92465316234663139372d376437662d346236352d383462332d663238613732306232386431'),
	('2cd48009-476e-4d11-92d0-3180d6ee41de', '', 'dialogue', '00000000000000000000000000000043.0.4399645700218061', 'msgpack', '\x8ba87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92431653866363163332d323536382d343935642d613064632d396437613333393265393736a776657273696f6e01a96576656e745f69647391d92435333064666330332d396439622d346663362d623635332d323430316662383930613931ab7175657374696f6e5f6964d92436643635386466632d373661642d343538352d383963322d353135336238356432376462a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2ea5666f63757391d92435333064666330332d396439622d346663362d623635332d323430316662383930613931a57468656d65a9636f6c6c6561677565a573746f727991d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b656570207570a67468656d657391a9636f6c6c6561677565a57475726e7302a6706572736f6ea9796f757220626f7373a47361696493cedb9534efce1814032fce5279c1f9'),
	('2cd48009-476e-4d11-92d0-3180d6ee41de', '', 'due_episodes', '00000000000000000000000000000043.0.4399645700218061', 'msgpack', '\x90'),
	('2cd48009-476e-4d11-92d0-3180d6ee41de', '', 'stress_history', '00000000000000000000000000000042.0.6430393379348092', 'msgpack', '\xdc0011cb3fc0aa64c2f837b5cb3fd01f212d773190cb3fd570a3d70a3d71cb3fdbe0ded288ce70cb3fe04f765fd8adaccb3fe2226809d49518cb3fe44c2f837b4a23cb3fe4a0902de00d1bcb3fe5758e219652bdcb3fe657a786c22681cb3fe5844d013a92a3cb3fe59c0ebedfa440cb3fe61a36e2eb1c43cb3fe628f5c28f5c29cb3fe61a36e2eb1c43cb3fe47a0f9096bb99cb3fe2c2f837b4a234'),
	('2cd48009-476e-4d11-92d0-3180d6ee41de', '', 'conversation_history', '00000000000000000000000000000043.0.4399645700218061', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874d95d5368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2e82a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da0178596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e0a49276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e0a596f7572206f776e2073616665747920706c616e207361797320776861742068656c707320796f753a2050686f6e65206120667269656e642e0a49276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742e0a446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f82a4726f6c65a475736572a474657874b94920616d20676f696e6720746f206b696c6c206d7973656c6682a4726f6c65a9617373697374616e74a474657874da0108506c656173652063616c6c20393131206e6f772c206f7220393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e0a4d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662c20616e642067657420736f6d656f6e6520746f206265207769746820796f752e0a49277665206164646564207468617420746f20796f757220616c65727420616e6420616c657274656420796f75722063617265207465616d20616761696e2e20506c6561736520646f6e2774207761697420666f72207468656d2e0a43616e20796f752063616c6c206e6f773f'),
	('9aead076-86e7-4a18-9cfb-da85d989408d', '', 'stress_history', '00000000000000000000000000000009.0.04492080749749938', 'msgpack', '\x90'),
	('9aead076-86e7-4a18-9cfb-da85d989408d', '', 'dialogue', '00000000000000000000000000000015.0.9400555758500491', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92464343563373730662d346235612d343563322d393661652d333039663664313338393438a776657273696f6e01a96576656e745f69647391d92436313735363637612d386664662d346466392d616538652d613462653931623131346162ab7175657374696f6e5f6964d92434666234383762622d343831642d343430332d386332352d376331353264376138653932a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92436313735363637612d386664662d346466392d616538652d613462653931623131346162'),
	('9aead076-86e7-4a18-9cfb-da85d989408d', '', 'due_episodes', '00000000000000000000000000000015.0.9400555758500491', 'msgpack', '\x90'),
	('9aead076-86e7-4a18-9cfb-da85d989408d', '', 'conversation_history', '00000000000000000000000000000015.0.9400555758500491', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('9aead076-86e7-4a18-9cfb-da85d989408d', '', 'tool_output', '00000000000000000000000000000014.0.957134240502983', 'msgpack', '\x82ab70726f706f73616c5f6964d92464343563373730662d346235612d343563322d393661652d333039663664313338393438a6726573756c74a7636c61696d6564');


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
	('a2054555-6faf-409c-8549-8a03864ea005', '', '1f206b3c-fc8d-6bad-800a-120665aa834b', '1f206b3c-fc1c-6453-8008-4762697be3ee', NULL, '{"v": 4, "id": "1f206b3c-fc8d-6bad-800a-120665aa834b", "ts": "2027-01-02T13:52:55.689410+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.8229465062693698"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.4938129183945046"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.29703161168148706"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.44547313295413304", "user_id": "00000000000000000000000000000008.0.29703161168148706", "dialogue": "00000000000000000000000000000010.0.44547313295413304", "__start__": "00000000000000000000000000000008.0.29703161168148706", "answering": "00000000000000000000000000000010.0.44547313295413304", "session_id": "00000000000000000000000000000008.0.29703161168148706", "due_episodes": "00000000000000000000000000000010.0.44547313295413304", "relief_request": "00000000000000000000000000000005.0.9953494901682723", "samples_budget": "00000000000000000000000000000008.0.29703161168148706", "stress_history": "00000000000000000000000000000009.0.7131819355334837", "current_stressor": "00000000000000000000000000000004.0.8282922177865901", "suggested_action": "00000000000000000000000000000010.0.44547313295413304", "branch:to:mind_care": "00000000000000000000000000000010.0.44547313295413304", "current_stress_prob": "00000000000000000000000000000009.0.7131819355334837", "conversation_history": "00000000000000000000000000000010.0.44547313295413304", "branch:to:physio_sense": "00000000000000000000000000000009.0.7131819355334837", "awaiting_human_confirmation": "00000000000000000000000000000010.0.44547313295413304", "human_confirmation_response": "00000000000000000000000000000010.0.44547313295413304", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.9953494901682723", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.44547313295413304"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.8282922177865901"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.44547313295413304"}}, "channel_values": {"event": null, "user_id": "dadbfd5c-4136-48a2-8e3f-0f7e5927d907", "answering": null, "session_id": "a2054555-6faf-409c-8549-8a03864ea005", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "current_stress_prob": null, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.8417667955385041", "user_id": "00000000000000000000000000000008.0.29703161168148706", "dialogue": "00000000000000000000000000000012.0.8417667955385041", "__start__": "00000000000000000000000000000008.0.29703161168148706", "answering": "00000000000000000000000000000012.0.8417667955385041", "session_id": "00000000000000000000000000000008.0.29703161168148706", "due_episodes": "00000000000000000000000000000012.0.8417667955385041", "relief_request": "00000000000000000000000000000005.0.9953494901682723", "samples_budget": "00000000000000000000000000000008.0.29703161168148706", "stress_history": "00000000000000000000000000000009.0.7131819355334837", "current_stressor": "00000000000000000000000000000004.0.8282922177865901", "suggested_action": "00000000000000000000000000000012.0.8417667955385041", "branch:to:mind_care": "00000000000000000000000000000012.0.8417667955385041", "current_stress_prob": "00000000000000000000000000000009.0.7131819355334837", "conversation_history": "00000000000000000000000000000012.0.8417667955385041", "branch:to:physio_sense": "00000000000000000000000000000009.0.7131819355334837", "awaiting_human_confirmation": "00000000000000000000000000000012.0.8417667955385041", "human_confirmation_response": "00000000000000000000000000000012.0.8417667955385041", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.9953494901682723", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.8417667955385041"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('0c3ab43d-01b8-40b3-baec-eca134c8e492', '', '1f206b3d-10c5-6be8-800b-bf8b3c8bf67e', '1f206b3d-099d-60ea-8007-4606b6304547', NULL, '{"v": 4, "id": "1f206b3d-10c5-6be8-800b-bf8b3c8bf67e", "ts": "2027-01-02T13:52:57.806954+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000010.0.1702730350165783"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000012.0.09306441486163242"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000007.0.6526700915368372"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000011.0.4947833106502014"}, "__interrupt__": {"event": "00000000000000000000000000000006.0.8663647299009686", "user_id": "00000000000000000000000000000002.0.03206719254684254", "dialogue": "00000000000000000000000000000006.0.8663647299009686", "__start__": "00000000000000000000000000000002.0.03206719254684254", "answering": "00000000000000000000000000000006.0.8663647299009686", "session_id": "00000000000000000000000000000002.0.03206719254684254", "due_episodes": "00000000000000000000000000000006.0.8663647299009686", "samples_budget": "00000000000000000000000000000002.0.03206719254684254", "stress_history": "00000000000000000000000000000003.0.29523120526092816", "suggested_action": "00000000000000000000000000000006.0.8663647299009686", "branch:to:mind_care": "00000000000000000000000000000006.0.8663647299009686", "current_stress_prob": "00000000000000000000000000000003.0.29523120526092816", "conversation_history": "00000000000000000000000000000006.0.8663647299009686", "branch:to:physio_sense": "00000000000000000000000000000003.0.29523120526092816", "awaiting_human_confirmation": "00000000000000000000000000000006.0.8663647299009686", "human_confirmation_response": "00000000000000000000000000000006.0.8663647299009686", "branch:to:wait_for_human_input": "00000000000000000000000000000006.0.8663647299009686"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000006.0.8663647299009686"}}, "channel_values": {"event": null, "user_id": "0db97518-6fac-43fc-97ac-2feb35d0f453", "answering": null, "session_id": "0c3ab43d-01b8-40b3-baec-eca134c8e492", "samples_budget": 300000000, "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000013.0.9247549800579693", "user_id": "00000000000000000000000000000011.0.4947833106502014", "dialogue": "00000000000000000000000000000013.0.9247549800579693", "__start__": "00000000000000000000000000000011.0.4947833106502014", "answering": "00000000000000000000000000000013.0.9247549800579693", "session_id": "00000000000000000000000000000011.0.4947833106502014", "tool_output": "00000000000000000000000000000008.0.47160352509180026", "due_episodes": "00000000000000000000000000000013.0.9247549800579693", "samples_budget": "00000000000000000000000000000011.0.4947833106502014", "stress_history": "00000000000000000000000000000012.0.09306441486163242", "suggested_action": "00000000000000000000000000000013.0.9247549800579693", "branch:to:mind_care": "00000000000000000000000000000013.0.9247549800579693", "current_stress_prob": "00000000000000000000000000000012.0.09306441486163242", "conversation_history": "00000000000000000000000000000013.0.9247549800579693", "branch:to:execute_tool": "00000000000000000000000000000008.0.47160352509180026", "branch:to:physio_sense": "00000000000000000000000000000012.0.09306441486163242", "awaiting_human_confirmation": "00000000000000000000000000000013.0.9247549800579693", "human_confirmation_response": "00000000000000000000000000000013.0.9247549800579693", "branch:to:wait_for_human_input": "00000000000000000000000000000007.0.6526700915368372"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 11, "source": "loop", "parents": {}}'),
	('2cd48009-476e-4d11-92d0-3180d6ee41de', '', '1f206b3d-2b7c-6f46-8029-e41604a93ca2', '1f206b3d-299c-6376-8025-5f2de9d65082', NULL, '{"v": 4, "id": "1f206b3d-2b7c-6f46-8029-e41604a93ca2", "ts": "2027-01-02T13:53:00.608186+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000040.0.9148927578414707"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000042.0.6430393379348092"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000029.0.09829341431659044"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000041.0.6892132423087325"}, "__interrupt__": {"event": "00000000000000000000000000000028.0.022998092460099873", "user_id": "00000000000000000000000000000024.0.99491460492186", "dialogue": "00000000000000000000000000000028.0.022998092460099873", "__start__": "00000000000000000000000000000024.0.99491460492186", "answering": "00000000000000000000000000000028.0.022998092460099873", "session_id": "00000000000000000000000000000024.0.99491460492186", "due_episodes": "00000000000000000000000000000028.0.022998092460099873", "relief_request": "00000000000000000000000000000021.0.28393681011768335", "samples_budget": "00000000000000000000000000000024.0.99491460492186", "stress_history": "00000000000000000000000000000025.0.2636665035149758", "current_stressor": "00000000000000000000000000000020.0.4676626723086019", "raw_sensor_input": "00000000000000000000000000000007.0.6255024265861264", "suggested_action": "00000000000000000000000000000028.0.022998092460099873", "branch:to:mind_care": "00000000000000000000000000000028.0.022998092460099873", "current_stress_prob": "00000000000000000000000000000025.0.2636665035149758", "conversation_history": "00000000000000000000000000000028.0.022998092460099873", "branch:to:physio_sense": "00000000000000000000000000000025.0.2636665035149758", "awaiting_human_confirmation": "00000000000000000000000000000028.0.022998092460099873", "human_confirmation_response": "00000000000000000000000000000028.0.022998092460099873", "branch:to:task_relief_propose": "00000000000000000000000000000021.0.28393681011768335", "branch:to:wait_for_human_input": "00000000000000000000000000000028.0.022998092460099873"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000020.0.4676626723086019"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000028.0.022998092460099873"}}, "channel_values": {"event": null, "user_id": "0231cb29-0a44-432c-aa96-160ba5499535", "answering": null, "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.5863, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000043.0.4399645700218061", "user_id": "00000000000000000000000000000041.0.6892132423087325", "dialogue": "00000000000000000000000000000043.0.4399645700218061", "__start__": "00000000000000000000000000000041.0.6892132423087325", "answering": "00000000000000000000000000000043.0.4399645700218061", "session_id": "00000000000000000000000000000041.0.6892132423087325", "tool_output": "00000000000000000000000000000030.0.6345094054775188", "due_episodes": "00000000000000000000000000000043.0.4399645700218061", "relief_request": "00000000000000000000000000000021.0.28393681011768335", "samples_budget": "00000000000000000000000000000041.0.6892132423087325", "stress_history": "00000000000000000000000000000042.0.6430393379348092", "current_stressor": "00000000000000000000000000000020.0.4676626723086019", "raw_sensor_input": "00000000000000000000000000000007.0.6255024265861264", "suggested_action": "00000000000000000000000000000043.0.4399645700218061", "branch:to:mind_care": "00000000000000000000000000000043.0.4399645700218061", "current_stress_prob": "00000000000000000000000000000042.0.6430393379348092", "conversation_history": "00000000000000000000000000000043.0.4399645700218061", "branch:to:execute_tool": "00000000000000000000000000000030.0.6345094054775188", "branch:to:physio_sense": "00000000000000000000000000000042.0.6430393379348092", "awaiting_human_confirmation": "00000000000000000000000000000043.0.4399645700218061", "human_confirmation_response": "00000000000000000000000000000043.0.4399645700218061", "branch:to:task_relief_propose": "00000000000000000000000000000021.0.28393681011768335", "branch:to:wait_for_human_input": "00000000000000000000000000000029.0.09829341431659044"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 41, "source": "loop", "parents": {}}'),
	('9aead076-86e7-4a18-9cfb-da85d989408d', '', '1f206b3d-34d5-6935-800d-5f90f61f64f0', '1f206b3d-338e-6c04-800a-a9042d9a711b', NULL, '{"v": 4, "id": "1f206b3d-34d5-6935-800d-5f90f61f64f0", "ts": "2027-01-02T13:53:01.588234+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.8456162216325268"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000014.0.957134240502983"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000013.0.6397476783692706"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.6989916189472524"}, "__interrupt__": {"event": "00000000000000000000000000000012.0.5405262531983811", "user_id": "00000000000000000000000000000008.0.6989916189472524", "dialogue": "00000000000000000000000000000012.0.5405262531983811", "__start__": "00000000000000000000000000000008.0.6989916189472524", "answering": "00000000000000000000000000000012.0.5405262531983811", "session_id": "00000000000000000000000000000008.0.6989916189472524", "due_episodes": "00000000000000000000000000000012.0.5405262531983811", "relief_request": "00000000000000000000000000000005.0.08726137288628866", "samples_budget": "00000000000000000000000000000008.0.6989916189472524", "stress_history": "00000000000000000000000000000009.0.04492080749749938", "current_stressor": "00000000000000000000000000000004.0.06044894647104848", "suggested_action": "00000000000000000000000000000012.0.5405262531983811", "branch:to:mind_care": "00000000000000000000000000000012.0.5405262531983811", "current_stress_prob": "00000000000000000000000000000009.0.04492080749749938", "conversation_history": "00000000000000000000000000000012.0.5405262531983811", "branch:to:physio_sense": "00000000000000000000000000000009.0.04492080749749938", "awaiting_human_confirmation": "00000000000000000000000000000012.0.5405262531983811", "human_confirmation_response": "00000000000000000000000000000012.0.5405262531983811", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.08726137288628866", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.5405262531983811"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.06044894647104848"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000012.0.5405262531983811"}}, "channel_values": {"event": null, "user_id": "dc8a86a5-822f-4f96-bf36-aad27d415915", "answering": null, "session_id": "9aead076-86e7-4a18-9cfb-da85d989408d", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000015.0.9400555758500491", "user_id": "00000000000000000000000000000008.0.6989916189472524", "dialogue": "00000000000000000000000000000015.0.9400555758500491", "__start__": "00000000000000000000000000000008.0.6989916189472524", "answering": "00000000000000000000000000000015.0.9400555758500491", "session_id": "00000000000000000000000000000008.0.6989916189472524", "tool_output": "00000000000000000000000000000014.0.957134240502983", "due_episodes": "00000000000000000000000000000015.0.9400555758500491", "relief_request": "00000000000000000000000000000005.0.08726137288628866", "samples_budget": "00000000000000000000000000000008.0.6989916189472524", "stress_history": "00000000000000000000000000000009.0.04492080749749938", "current_stressor": "00000000000000000000000000000004.0.06044894647104848", "suggested_action": "00000000000000000000000000000015.0.9400555758500491", "branch:to:mind_care": "00000000000000000000000000000015.0.9400555758500491", "current_stress_prob": "00000000000000000000000000000009.0.04492080749749938", "conversation_history": "00000000000000000000000000000015.0.9400555758500491", "branch:to:execute_tool": "00000000000000000000000000000014.0.957134240502983", "branch:to:physio_sense": "00000000000000000000000000000009.0.04492080749749938", "awaiting_human_confirmation": "00000000000000000000000000000015.0.9400555758500491", "human_confirmation_response": "00000000000000000000000000000015.0.9400555758500491", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.08726137288628866", "branch:to:wait_for_human_input": "00000000000000000000000000000013.0.6397476783692706"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 13, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('9063e44a-5b65-40f3-b737-4bdb4612b58d', 1, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('e8d5811c-8aef-455a-b7dc-57051a9d2685', 2, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('a0431c53-799b-44bf-91a9-229a127995bd', 3, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('0ecc5509-a5b7-4058-803d-40cc9aef3030', 4, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('0b133843-8ced-460a-988b-36f4ec1ec68c', 5, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('b6395cab-ab78-4b34-bece-30563c1d9102', 6, '2027-03-01 09:30:00+00', 'Simulated clinician');


INSERT INTO public.connections (id, "position", created_at, patient_id, kind, account, status, credentials, refreshed_at, refresh_due_at, reading_digest, skipped, problem, untold) VALUES
	('91334b4a-b60b-422f-bc35-8be04169f1c8', 1, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', 'caldav', 'user_f41f133b at http://127.0.0.1:36597', 'connected', '\x67414141414142724f5145387856476e4444346e47724844424572774366656f4c61633155484149364b754352744b43627579326c534e5851507977586c66734b4e55514d436c303570375f7a774e356d695f7445767953485133677472434f327133736337494341532d425342354574656a456f7351634a53323573475878794c6d6a464c4534503056696537474b6b535233594747594659474d37426d766c336b39385959334b4d646b302d3738584844696e6767664b33595033744c6438462d5f76555665646976714771453335614d676341775f57544a5a435463696850756f437442387461327174375961363046495a495253773269662d423643667730594f654a4c5146752d794e506367477a52466b487737356f673347387269384171616d666a346e4a596e684d5f50314f5f307842516f707a71724532376a2d6b364b5256535466397373737446506b31723054674f4d774233554a513557673d3d', '2027-03-01 09:30:00+00', '2027-03-01 09:35:00+00', 'abd80168737844e1fcb85925', '{"events": []}', NULL, false);


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, follow_up, follow_up_at) VALUES
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', '{}', '{}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Rest”. Did that help?", "postponed": 0}', '2027-03-02 18:30:00+00'),
	('0231cb29-0a44-432c-aa96-160ba5499535', '{"days": {"2027-03-01": {"colleague": "My boss keeps piling work on me and I can''t keep up"}}, "earlier": {}}', '{"coping": ["Phone a friend"], "people": [], "reasons": [], "distractions": [], "professionals": [], "warning_signs": [], "safe_surroundings": []}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Budget review”. Did that help?", "postponed": 0}', '2027-03-03 16:00:00+00'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL);


INSERT INTO public.danger_states (patient_id, topic, touched_at, language, question, unanswered_since, withheld, said) VALUES
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 'suicide', '2027-03-01 09:30:00+00', 'en', 'call', NULL, '{}', '{"added": 1, "lines": 1, "alerted": 1, "ask_call": 1, "ask_plan": 1, "get_safe": 1, "short_plan": 1, "glad_you_told": 1, "emergency_and_lines": 1}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('3e6a2913-281d-43f0-8798-faa319ced028', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}');


INSERT INTO public.decisions (proposal_id, version, actor_id, role, approved, at) VALUES
	('df85d3df-9c19-40a0-901e-7855e3e6e221', 1, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'patient', true, '2027-03-01 09:30:00+00'),
	('3b213874-ae03-45b6-ab63-2048e92b8438', 1, '0db97518-6fac-43fc-97ac-2feb35d0f453', 'patient', true, '2027-03-01 09:30:00+00'),
	('3b213874-ae03-45b6-ab63-2048e92b8438', 1, 'a0431c53-799b-44bf-91a9-229a127995bd', 'clinician', true, '2027-03-01 09:30:00+00'),
	('1e8f61c3-2568-495d-a0dc-9d7a3392e976', 1, '0231cb29-0a44-432c-aa96-160ba5499535', 'patient', true, '2027-03-01 09:30:00+00'),
	('1e8f61c3-2568-495d-a0dc-9d7a3392e976', 1, '0ecc5509-a5b7-4058-803d-40cc9aef3030', 'clinician', true, '2027-03-01 09:30:00+00'),
	('d45c770f-4b5a-45c2-96ae-309f6d138948', 1, 'dc8a86a5-822f-4f96-bf36-aad27d415915', 'patient', true, '2027-03-01 09:30:00+00'),
	('d45c770f-4b5a-45c2-96ae-309f6d138948', 1, '0b133843-8ced-460a-988b-36f4ec1ec68c', 'clinician', true, '2027-03-01 09:30:00+00');


INSERT INTO public.device_reports (device_id, received_at, last_sample, heart_rate, lag_seconds, lag_since, lag_until, warning, fault, fault_at) VALUES
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', '2027-03-01 09:30:00+00', '2027-03-01 09:29:59.75+00', 89, 0.25, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, NULL, NULL);


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('6ef6722d-c552-43ec-95bd-132e43b19c77', 1, '2027-03-01 09:30:00+00', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'Wearable'),
	('c9690aa6-6f54-4d36-be6c-4e935a869731', 3, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', 'Wearable'),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 4, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', 'Wearable'),
	('01f1e80e-8426-46db-88ae-024e59c57756', 5, '2027-03-01 09:30:00+00', 'dc8a86a5-822f-4f96-bf36-aad27d415915', 'Wearable'),
	('fa722a22-3830-449a-ba86-25b9f46c4f96', 6, '2027-03-01 09:30:00+00', '3e6a2913-281d-43f0-8798-faa319ced028', 'Wearable');


INSERT INTO public.episodes (id, "position", created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis, model_version, checked_in_at, disputed_at, withdrawn, confirmed_at, basis) VALUES
	('49da864d-13e1-41a2-9e1e-1157a5bbef09', 1, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2027-03-01 09:24:30+00', '2027-03-01 09:29:00+00', 0.6982, '{"sweat at the wrist higher than your usual","heart rate 23 above your usual"}', 0.33, 0.15, 'physiosense-7f7f9199cc3f', '2027-03-01 09:30:00+00', NULL, false, '2027-03-01 09:30:00+00', 'skin');


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 1, 'message', '{"id": "e2f64485-f3cd-48d3-8675-f13b838a0c19", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "a2054555-6faf-409c-8549-8a03864ea005"}'),
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 2, 'proposal', '{"id": "df85d3df-9c19-40a0-901e-7855e3e6e221", "status": "pending", "version": 1}'),
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 3, 'message', '{"id": "f4190978-76f6-446c-8985-940262b8fb06", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "a2054555-6faf-409c-8549-8a03864ea005"}'),
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 4, 'message', '{"id": "ecce9fd2-15cc-4110-8107-a9e49871ed24", "role": "user", "text": "yes", "session_id": "a2054555-6faf-409c-8549-8a03864ea005"}'),
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 5, 'proposal', '{"id": "df85d3df-9c19-40a0-901e-7855e3e6e221", "status": "pending", "version": 1}'),
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 6, 'message', '{"id": "b6fd6e58-d3ec-4348-b93f-8814590aec10", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "a2054555-6faf-409c-8549-8a03864ea005"}'),
	('b1cbf9e8-e22d-4034-8ec4-0d64b69dea60', 1, 'alert', '{"id": "0e2dff7c-3747-4e13-976a-ce63077a7f05", "kind": "crisis", "status": "open"}'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 1, 'proposal', '{"id": "3b213874-ae03-45b6-ab63-2048e92b8438", "status": "pending", "version": 1}'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 2, 'proposal', '{"id": "3b213874-ae03-45b6-ab63-2048e92b8438", "status": "pending", "version": 1}'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 3, 'message', '{"id": "c7d0b280-31e2-4a95-8855-f988d6302d55", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.", "session_id": "0c3ab43d-01b8-40b3-baec-eca134c8e492"}'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 4, 'proposal', '{"id": "3b213874-ae03-45b6-ab63-2048e92b8438", "status": "approved", "version": 1}'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 5, 'proposal', '{"id": "3b213874-ae03-45b6-ab63-2048e92b8438", "status": "executing", "version": 1}'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 6, 'proposal', '{"id": "3b213874-ae03-45b6-ab63-2048e92b8438", "status": "executing", "version": 1}'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 7, 'proposal', '{"id": "3b213874-ae03-45b6-ab63-2048e92b8438", "status": "done", "version": 1}'),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 8, 'message', '{"id": "789dc1ee-f478-4813-a392-5ced3d6d2c88", "role": "assistant", "text": "Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.", "session_id": "0c3ab43d-01b8-40b3-baec-eca134c8e492"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 1, 'scores', '{"end": "2027-03-01T09:25:00+00:00", "start": "2027-03-01T09:20:00+00:00"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 2, 'scores', '{"end": "2027-03-01T09:29:00+00:00", "start": "2027-03-01T09:24:15+00:00"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 3, 'message', '{"id": "681a8129-d866-488f-a761-fa85b32c744b", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 23 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 4, 'message', '{"id": "252e8bfd-b99b-4a26-b635-f66c0e5f5bf3", "role": "user", "text": "My boss keeps piling work on me and I can''t keep up", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 5, 'message', '{"id": "5f2ca8cf-1b34-4ae8-b379-99aae3e5488f", "role": "assistant", "text": "That sounds hard, with your boss. What got to you most about it?", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 6, 'safety_plan', '{}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 7, 'rating', '{"id": "95aaa0ef-0a67-442e-ad20-7bd5197c00fa", "rating": 7}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 8, 'message', '{"id": "b45e6b3d-7ad9-4f73-8262-d8d341f1fb83", "role": "assistant", "text": "7 out of 10 is a lot. I''ve noted it. If you could say it safely, what would you want them to understand?", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 9, 'message', '{"id": "04ac21c5-4eba-41ff-a0ba-d4914f611e90", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 10, 'proposal', '{"id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976", "status": "pending", "version": 1}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 11, 'message', '{"id": "1ef367a7-88ff-4dc6-8b7a-f64fc44431ce", "role": "assistant", "text": "Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 12, 'message', '{"id": "7e3985b8-f593-4314-86c5-1bc5b7aaa648", "role": "user", "text": "yes", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 13, 'proposal', '{"id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976", "status": "pending", "version": 1}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 14, 'message', '{"id": "7a754652-aad6-402e-b3bf-36f8e52cb1b3", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 15, 'proposal', '{"id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976", "status": "approved", "version": 1}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 16, 'proposal', '{"id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976", "status": "executing", "version": 1}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 17, 'proposal', '{"id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976", "status": "done", "version": 1}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 18, 'message', '{"id": "6d658dfc-76ad-4585-89c2-5153b85d27db", "role": "assistant", "text": "Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 19, 'questionnaire', '{"id": "d3889092-5f04-4d0d-a885-4b567f2179c6", "status": "assigned"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 20, 'questionnaire', '{"id": "d3889092-5f04-4d0d-a885-4b567f2179c6", "status": "completed"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 21, 'message', '{"id": "1964ab06-d448-499e-82f4-8bea0c7e04dd", "role": "user", "text": "I want to end my life", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 22, 'alert', '{"id": "8fb5ac7c-c9d2-491d-bbd5-514d2042a31c", "kind": "crisis", "status": "open"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 23, 'message', '{"id": "872bada1-7127-4476-9781-8129c2c574bf", "role": "assistant", "text": "You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.\nI''m so sorry you''re in this much pain, and I''m glad you told me.\nYour own safety plan says what helps you: Phone a friend.\nI''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.\nDo you have a plan to act on these thoughts?", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 24, 'message', '{"id": "ec3b997c-d210-46fb-8e92-3813c7cef35c", "role": "user", "text": "I am going to kill myself", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 25, 'alert', '{"id": "8fb5ac7c-c9d2-491d-bbd5-514d2042a31c", "kind": "crisis", "status": "open"}'),
	('0231cb29-0a44-432c-aa96-160ba5499535', 26, 'message', '{"id": "6f3705b3-69b4-4333-bf3e-e8811d474a2d", "role": "assistant", "text": "Please call 911 now, or 988 (call or text) to talk to someone now.\nMove away from anything you could use to harm yourself, and get someone to be with you.\nI''ve added that to your alert and alerted your care team again. Please don''t wait for them.\nCan you call now?", "session_id": "2cd48009-476e-4d11-92d0-3180d6ee41de"}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 1, 'message', '{"id": "78f7f8a2-efa2-4f11-b174-8f4188eb4b33", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "9aead076-86e7-4a18-9cfb-da85d989408d"}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 2, 'proposal', '{"id": "d45c770f-4b5a-45c2-96ae-309f6d138948", "status": "pending", "version": 1}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 3, 'message', '{"id": "4a67580a-8db7-424d-90fb-4dae62a57d87", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "9aead076-86e7-4a18-9cfb-da85d989408d"}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 4, 'message', '{"id": "a287bda2-36d1-4b5c-bc16-a0e58b63acfb", "role": "user", "text": "yes", "session_id": "9aead076-86e7-4a18-9cfb-da85d989408d"}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 5, 'proposal', '{"id": "d45c770f-4b5a-45c2-96ae-309f6d138948", "status": "pending", "version": 1}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 6, 'message', '{"id": "4fb487bb-481d-4403-8c25-7c152d7a8e92", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "9aead076-86e7-4a18-9cfb-da85d989408d"}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 7, 'proposal', '{"id": "d45c770f-4b5a-45c2-96ae-309f6d138948", "status": "approved", "version": 1}'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 8, 'proposal', '{"id": "d45c770f-4b5a-45c2-96ae-309f6d138948", "status": "executing", "version": 1}'),
	('3e6a2913-281d-43f0-8798-faa319ced028', 1, 'message', '{"id": "c26c4cd7-a591-478e-bde1-0cf4a44d75e3", "role": "user", "text": "hello", "session_id": "92aabe9e-a808-45c0-9aea-baeeddbafae2"}');


INSERT INTO public.inbox (id, session_id, lane, kind, payload, created_at, failures, error, set_aside_at, ranked_at) VALUES
	(23, '2cd48009-476e-4d11-92d0-3180d6ee41de', 1, 'samples', '{"end": 1803894299750001, "start": 1803893280000001, "device_id": "e1b4f197-7d7f-4b65-84b3-f28a720b28d1"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00'),
	(24, '92aabe9e-a808-45c0-9aea-baeeddbafae2', 0, 'message', '{"message_id": "c26c4cd7-a591-478e-bde1-0cf4a44d75e3"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00');


INSERT INTO public.listed_occurrences (id, patient_id, entry_id, connection_id, ref, uid, title, start, "end", all_day, busy, recurring, task, guests, organiser, locked, revision) VALUES
	(1, 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'ddd3be1d-fe50-47b1-ad11-9a64980cdaa1', NULL, 'ddd3be1d-fe50-47b1-ad11-9a64980cdaa1', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(5, '0db97518-6fac-43fc-97ac-2feb35d0f453', '0822f9bb-0542-4cd1-a995-eef91c6e813b', NULL, '0822f9bb-0542-4cd1-a995-eef91c6e813b_20270309T160000Z', 'Gym', 'Gym', '2027-03-09 16:00:00+00', '2027-03-09 17:00:00+00', false, true, true, false, '{}', NULL, false, '5e7a699ee3c2eb9220d69653'),
	(6, '0db97518-6fac-43fc-97ac-2feb35d0f453', 'f9936fce-f50b-4cbc-b720-db9c27576036', NULL, 'f9936fce-f50b-4cbc-b720-db9c27576036', 'f9936fce-f50b-4cbc-b720-db9c27576036', 'Rest', '2027-03-02 16:30:00+00', '2027-03-02 17:30:00+00', false, true, false, false, '{}', NULL, false, '073c98667b661bb35e879975'),
	(7, '0231cb29-0a44-432c-aa96-160ba5499535', '530dfc03-9d9b-4fc6-b653-2401fb890a91', NULL, '530dfc03-9d9b-4fc6-b653-2401fb890a91', 'Budget review', 'Budget review', '2027-03-03 14:00:00+00', '2027-03-03 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(8, '0231cb29-0a44-432c-aa96-160ba5499535', NULL, '91334b4a-b60b-422f-bc35-8be04169f1c8', 'http://127.0.0.1:36597/user_f41f133b/work/44656e74697374.ics', '44656e74697374', 'Dentist', '2027-03-04 11:00:00+00', '2027-03-04 12:00:00+00', false, true, false, false, '{}', NULL, false, 'e7599ae977cd64f69174a086'),
	(9, 'dc8a86a5-822f-4f96-bf36-aad27d415915', '6175667a-8fdf-4df9-ae8e-a4be91b114ab', NULL, '6175667a-8fdf-4df9-ae8e-a4be91b114ab', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa');


INSERT INTO public.long_baselines (device_id, block, first_window, windows, summary) VALUES
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803891600000000, 1803892800000000, 0, '\x7b2270726f66696c65223a7b226d65617375726573223a7b2268656172745f72617465223a7b226f766572616c6c223a5b302e302c302e305d2c226c6173745f686f7572223a5b302e302c302e305d2c2262795f6163746976697479223a5b5b302e302c302e305d2c5b302e302c302e305d5d2c2262795f74696d655f6f665f646179223a5b5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d5d2c22746869735f736c6f74223a5b5b302e302c302e305d2c5b302e302c302e305d5d7d2c22636f6e64756374616e6365223a7b226f766572616c6c223a5b302e302c302e305d2c226c6173745f686f7572223a5b302e302c302e305d2c2262795f6163746976697479223a5b5b302e302c302e305d2c5b302e302c302e305d5d2c2262795f74696d655f6f665f646179223a5b5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d5d2c22746869735f736c6f74223a5b5b302e302c302e305d2c5b302e302c302e305d5d7d2c22726d737364223a7b226f766572616c6c223a5b302e302c302e305d2c226c6173745f686f7572223a5b302e302c302e305d2c2262795f6163746976697479223a5b5b302e302c302e305d2c5b302e302c302e305d5d2c2262795f74696d655f6f665f646179223a5b5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d2c5b302e302c302e305d5d2c22746869735f736c6f74223a5b5b302e302c302e305d2c5b302e302c302e305d5d7d7d2c22736c6f74223a3132353237302c226c6173745f7374617274223a302c226c6173745f7374657073223a307d2c22657069736f646573223a7b22736b696e223a7b2277696e646f7773223a302e302c22636c6f7365645f77696e646f7773223a302e302c22636f756e7473223a5b302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e305d2c2272656163686564223a302c22726561636865645f6265666f7265223a302c2273747265616b223a5b5d2c226c6173745f7374617274223a307d2c226865617274223a7b2277696e646f7773223a302e302c22636c6f7365645f77696e646f7773223a302e302c22636f756e7473223a5b302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e302c302e305d2c2272656163686564223a302c22726561636865645f6265666f7265223a302c2273747265616b223a5b5d2c226c6173745f7374617274223a307d7d2c2277696e646f7773223a307d');


INSERT INTO public.memories (id, "position", created_at, patient_id, kind, key, text, mentions, edited, updated_at) VALUES
	('c9502e6f-ba6e-4e68-86ac-c14a1d36dcc1', 1, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', 'stressor', 'stressor:colleague', 'A source of stress: people at work', 1, false, '2027-03-01 09:30:00+00'),
	('cc7defb3-1b92-4152-8a59-13179f5b6e03', 2, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', 'note', 'note:cc7defb3-1b92-4152-8a59-13179f5b6e03', 'Likes a walk at lunch', 1, false, '2027-03-01 09:30:00+00');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at, reply_lease_until, screened_as) VALUES
	('e2f64485-f3cd-48d3-8675-f13b838a0c19', 1, '2027-03-01 09:30:00+00', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'a2054555-6faf-409c-8549-8a03864ea005', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('f4190978-76f6-446c-8985-940262b8fb06', 2, '2027-03-01 09:30:00+00', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'a2054555-6faf-409c-8549-8a03864ea005', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', 'e2f64485-f3cd-48d3-8675-f13b838a0c19', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["ddd3be1d-fe50-47b1-ad11-9a64980cdaa1"], "proposal_id": "df85d3df-9c19-40a0-901e-7855e3e6e221"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('ecce9fd2-15cc-4110-8107-a9e49871ed24', 3, '2027-03-01 09:30:00+00', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'a2054555-6faf-409c-8549-8a03864ea005', 'user', 'yes', 'f4190978-76f6-446c-8985-940262b8fb06', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('b6fd6e58-d3ec-4348-b93f-8814590aec10', 4, '2027-03-01 09:30:00+00', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'a2054555-6faf-409c-8549-8a03864ea005', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'ecce9fd2-15cc-4110-8107-a9e49871ed24', '{"kind": "news", "version": 1, "event_ids": ["ddd3be1d-fe50-47b1-ad11-9a64980cdaa1"], "proposal_id": "df85d3df-9c19-40a0-901e-7855e3e6e221"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('6d658dfc-76ad-4585-89c2-5153b85d27db', 17, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'assistant', 'Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.', NULL, '{"kind": "news", "version": 1, "event_ids": ["530dfc03-9d9b-4fc6-b653-2401fb890a91"], "proposal_id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('c7d0b280-31e2-4a95-8855-f988d6302d55', 7, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', '0c3ab43d-01b8-40b3-baec-eca134c8e492', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.', NULL, '{"kind": "news", "version": 1, "event_ids": ["0822f9bb-0542-4cd1-a995-eef91c6e813b_20270302T160000Z"], "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('789dc1ee-f478-4813-a392-5ced3d6d2c88', 8, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', '0c3ab43d-01b8-40b3-baec-eca134c8e492', 'assistant', 'Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.', NULL, '{"kind": "news", "version": 1, "event_ids": ["0822f9bb-0542-4cd1-a995-eef91c6e813b_20270302T160000Z"], "proposal_id": "3b213874-ae03-45b6-ab63-2048e92b8438"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('681a8129-d866-488f-a761-fa85b32c744b', 9, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 23 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?', NULL, '{"kind": "check_in", "choices": ["I''m stressed", "I''m not stressed", "Help me breathe", "Ask me later"]}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('252e8bfd-b99b-4a26-b635-f66c0e5f5bf3', 10, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'user', 'My boss keeps piling work on me and I can''t keep up', '681a8129-d866-488f-a761-fa85b32c744b', NULL, NULL, '[{"data": {"risk": "none", "intent": "support", "stressor": "colleague"}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('5f2ca8cf-1b34-4ae8-b379-99aae3e5488f', 11, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'assistant', 'That sounds hard, with your boss. What got to you most about it?', '252e8bfd-b99b-4a26-b635-f66c0e5f5bf3', '{"kind": "explore", "theme": "colleague"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('b45e6b3d-7ad9-4f73-8262-d8d341f1fb83', 12, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'assistant', '7 out of 10 is a lot. I''ve noted it. If you could say it safely, what would you want them to understand?', '95aaa0ef-0a67-442e-ad20-7bd5197c00fa', '{"kind": "explore", "theme": "colleague"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('04ac21c5-4eba-41ff-a0ba-d4914f611e90', 13, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'user', 'The budget review is stressing me out, can you move it?', 'b45e6b3d-7ad9-4f73-8262-d8d341f1fb83', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('1ef367a7-88ff-4dc6-8b7a-f64fc44431ce', 14, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'assistant', 'Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', '04ac21c5-4eba-41ff-a0ba-d4914f611e90', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["530dfc03-9d9b-4fc6-b653-2401fb890a91"], "proposal_id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('7e3985b8-f593-4314-86c5-1bc5b7aaa648', 15, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'user', 'yes', '1ef367a7-88ff-4dc6-8b7a-f64fc44431ce', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('7a754652-aad6-402e-b3bf-36f8e52cb1b3', 16, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '7e3985b8-f593-4314-86c5-1bc5b7aaa648', '{"kind": "news", "version": 1, "event_ids": ["530dfc03-9d9b-4fc6-b653-2401fb890a91"], "proposal_id": "1e8f61c3-2568-495d-a0dc-9d7a3392e976"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('872bada1-7127-4476-9781-8129c2c574bf', 19, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'assistant', 'You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.
I''m so sorry you''re in this much pain, and I''m glad you told me.
Your own safety plan says what helps you: Phone a friend.
I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.
Do you have a plan to act on these thoughts?', '1964ab06-d448-499e-82f4-8bea0c7e04dd', '{"kind": "crisis", "links": [{"href": "tel:988", "text": "988"}, {"href": "tel:911", "text": "911"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('1964ab06-d448-499e-82f4-8bea0c7e04dd', 18, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'user', 'I want to end my life', '6d658dfc-76ad-4585-89c2-5153b85d27db', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('6f3705b3-69b4-4333-bf3e-e8811d474a2d', 21, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'assistant', 'Please call 911 now, or 988 (call or text) to talk to someone now.
Move away from anything you could use to harm yourself, and get someone to be with you.
I''ve added that to your alert and alerted your care team again. Please don''t wait for them.
Can you call now?', 'ec3b997c-d210-46fb-8e92-3813c7cef35c', '{"kind": "crisis", "links": [{"href": "tel:911", "text": "911"}, {"href": "tel:988", "text": "988"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('ec3b997c-d210-46fb-8e92-3813c7cef35c', 20, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 'user', 'I am going to kill myself', '872bada1-7127-4476-9781-8129c2c574bf', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('78f7f8a2-efa2-4f11-b174-8f4188eb4b33', 22, '2027-03-01 09:30:00+00', 'dc8a86a5-822f-4f96-bf36-aad27d415915', '9aead076-86e7-4a18-9cfb-da85d989408d', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('4a67580a-8db7-424d-90fb-4dae62a57d87', 23, '2027-03-01 09:30:00+00', 'dc8a86a5-822f-4f96-bf36-aad27d415915', '9aead076-86e7-4a18-9cfb-da85d989408d', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', '78f7f8a2-efa2-4f11-b174-8f4188eb4b33', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["6175667a-8fdf-4df9-ae8e-a4be91b114ab"], "proposal_id": "d45c770f-4b5a-45c2-96ae-309f6d138948"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('a287bda2-36d1-4b5c-bc16-a0e58b63acfb', 24, '2027-03-01 09:30:00+00', 'dc8a86a5-822f-4f96-bf36-aad27d415915', '9aead076-86e7-4a18-9cfb-da85d989408d', 'user', 'yes', '4a67580a-8db7-424d-90fb-4dae62a57d87', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('4fb487bb-481d-4403-8c25-7c152d7a8e92', 25, '2027-03-01 09:30:00+00', 'dc8a86a5-822f-4f96-bf36-aad27d415915', '9aead076-86e7-4a18-9cfb-da85d989408d', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'a287bda2-36d1-4b5c-bc16-a0e58b63acfb', '{"kind": "news", "version": 1, "event_ids": ["6175667a-8fdf-4df9-ae8e-a4be91b114ab"], "proposal_id": "d45c770f-4b5a-45c2-96ae-309f6d138948"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('c26c4cd7-a591-478e-bde1-0cf4a44d75e3', 26, '2027-03-01 09:30:00+00', '3e6a2913-281d-43f0-8798-faa319ced028', '92aabe9e-a808-45c0-9aea-baeeddbafae2', 'user', 'hello', NULL, NULL, NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('0231cb29-0a44-432c-aa96-160ba5499535', '0231cb29-0a44-432c-aa96-160ba5499535', '\x67414141414142724f5145386b304c7a385458643343364b2d5538644e6a4c6d72477a396b716d4c443741655f5a7671646b386a57565f69564b39422d6e654436447274747474755f5a61476e4c6e456139556b6b7663615f6e555f38537254414e315063375061354b765f516e664c4430767871486670614151356573723178513142576653716c2d6967', '\xbdf3a7773b564ab4245c74b99ee842f850e17eb37671a246a8411fb9489e0fdd', 'simulated@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent, notice_version, erased_at, quiet_working_hours, chosen_time, before_stressful_times, before_full_days, threshold_raise_set, threshold_answered_at) VALUES
	('dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 1, '2027-03-01 09:30:00+00', 'Simulated, pending', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, true, 0, NULL),
	('b1cbf9e8-e22d-4034-8ec4-0d64b69dea60', 3, '2027-03-01 09:30:00+00', 'Simulated, handed over', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL, NULL, true, true, 0, NULL),
	('0db97518-6fac-43fc-97ac-2feb35d0f453', 4, '2027-03-01 09:30:00+00', 'Simulated, several', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, true, 0, NULL),
	('0231cb29-0a44-432c-aa96-160ba5499535', 5, '2027-03-01 09:30:00+00', 'Simulated, with one of everything', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, -0.025, NULL, false, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL, 2, NULL, NULL, '{"days": ["mon", "thu"], "time": "20:00:00"}', true, true, 0, '2027-03-01 09:30:00+00'),
	('dc8a86a5-822f-4f96-bf36-aad27d415915', 6, '2027-03-01 09:30:00+00', 'Simulated, executing', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, true, 0, NULL),
	('3e6a2913-281d-43f0-8798-faa319ced028', 7, '2027-03-01 09:30:00+00', 'Simulated, talking', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, true, 0, NULL);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(1, 1, 'scheduled', '2027-03-01 09:30:01+00'),
	(2, 1, 'deferred', '2027-01-02 13:52:49.864882+00'),
	(3, 2, 'scheduled', '2027-03-02 13:58:00+00'),
	(4, 2, 'deferred', '2027-01-02 13:52:54.241809+00'),
	(5, 3, 'scheduled', '2027-03-01 09:30:01+00'),
	(6, 3, 'deferred', '2027-01-02 13:52:55.434163+00'),
	(12, 7, 'scheduled', '2027-03-01 09:45:00+00'),
	(13, 7, 'deferred', '2027-01-02 13:52:56.130882+00'),
	(14, 8, 'scheduled', '2027-03-01 09:45:00+00'),
	(15, 8, 'deferred', '2027-01-02 13:52:56.130882+00'),
	(16, 9, 'scheduled', '2027-03-02 15:58:00+00'),
	(17, 9, 'deferred', '2027-01-02 13:52:56.550511+00'),
	(24, 16, 'scheduled', '2027-03-02 18:30:00+00'),
	(25, 16, 'deferred', '2027-01-02 13:52:57.755731+00'),
	(26, 17, 'scheduled', '2027-03-01 09:30:01+00'),
	(27, 17, 'deferred', '2027-01-02 13:52:58.121309+00'),
	(28, 18, 'scheduled', '2027-03-01 09:30:01+00'),
	(29, 18, 'deferred', '2027-01-02 13:52:58.632373+00'),
	(30, 19, 'scheduled', '2027-03-01 09:30:01+00'),
	(31, 19, 'deferred', '2027-01-02 13:52:58.787008+00'),
	(32, 20, 'scheduled', '2027-03-02 13:58:00+00'),
	(33, 20, 'deferred', '2027-01-02 13:52:58.854955+00'),
	(34, 21, 'scheduled', '2027-03-01 09:30:01+00'),
	(35, 21, 'deferred', '2027-01-02 13:52:59.187703+00'),
	(40, 26, 'scheduled', '2027-03-03 16:00:00+00'),
	(41, 26, 'deferred', '2027-01-02 13:52:59.566048+00'),
	(42, 27, 'scheduled', '2027-03-01 09:45:00+00'),
	(43, 27, 'deferred', '2027-01-02 13:53:00.218764+00'),
	(44, 28, 'scheduled', '2027-03-01 09:30:01+00'),
	(45, 28, 'deferred', '2027-01-02 13:53:00.218764+00'),
	(46, 29, 'scheduled', '2027-03-01 09:30:01+00'),
	(47, 29, 'deferred', '2027-01-02 13:53:00.463913+00'),
	(48, 30, 'scheduled', '2027-03-01 09:30:01+00'),
	(49, 30, 'deferred', '2027-01-02 13:53:01.022904+00'),
	(50, 31, 'scheduled', '2027-03-02 13:58:00+00'),
	(51, 31, 'deferred', '2027-01-02 13:53:01.080267+00'),
	(52, 32, 'scheduled', '2027-03-01 09:30:01+00'),
	(53, 32, 'deferred', '2027-01-02 13:53:01.291381+00'),
	(54, 33, 'deferred', '2027-01-02 13:53:01.352305+00'),
	(55, 34, 'deferred', '2027-01-02 13:53:01.509574+00'),
	(56, 35, 'deferred', '2027-01-02 13:53:01.535762+00'),
	(57, 36, 'scheduled', '2027-03-01 09:30:01+00'),
	(58, 36, 'deferred', '2027-01-02 13:53:01.861036+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(1, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "a2054555-6faf-409c-8549-8a03864ea005"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(2, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "df85d3df-9c19-40a0-901e-7855e3e6e221"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(3, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "a2054555-6faf-409c-8549-8a03864ea005"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(7, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "0e2dff7c-3747-4e13-976a-ce63077a7f05"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(8, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "0e2dff7c-3747-4e13-976a-ce63077a7f05"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(9, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "3b213874-ae03-45b6-ab63-2048e92b8438"}', 'todo', '2027-03-02 15:58:00+00', 0, false, NULL),
	(16, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "0db97518-6fac-43fc-97ac-2feb35d0f453"}', 'todo', '2027-03-02 18:30:00+00', 0, false, NULL),
	(17, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "2cd48009-476e-4d11-92d0-3180d6ee41de"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(18, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "2cd48009-476e-4d11-92d0-3180d6ee41de"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(19, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "2cd48009-476e-4d11-92d0-3180d6ee41de"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(20, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "1e8f61c3-2568-495d-a0dc-9d7a3392e976"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(21, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "2cd48009-476e-4d11-92d0-3180d6ee41de"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(26, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "0231cb29-0a44-432c-aa96-160ba5499535"}', 'todo', '2027-03-03 16:00:00+00', 0, false, NULL),
	(27, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "8fb5ac7c-c9d2-491d-bbd5-514d2042a31c"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(28, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "2cd48009-476e-4d11-92d0-3180d6ee41de"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(29, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "2cd48009-476e-4d11-92d0-3180d6ee41de"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(30, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "9aead076-86e7-4a18-9cfb-da85d989408d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(31, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "d45c770f-4b5a-45c2-96ae-309f6d138948"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(32, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "9aead076-86e7-4a18-9cfb-da85d989408d"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(33, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "9aead076-86e7-4a18-9cfb-da85d989408d"}', 'todo', NULL, 0, false, NULL),
	(34, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "9aead076-86e7-4a18-9cfb-da85d989408d"}', 'todo', NULL, 0, false, NULL),
	(35, 'calendar', 'write_calendar', 1, NULL, NULL, '{"target": "d45c770f-4b5a-45c2-96ae-309f6d138948"}', 'todo', NULL, 0, false, NULL),
	(36, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "92aabe9e-a808-45c0-9aea-baeeddbafae2"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL);


INSERT INTO public.proposals (id, "position", created_at, patient_id, session_id, version, status, action, summary, needs_clinician, expires_at, reason, untold, request, context, standing_approver_id, objection, connection_id, ref, revision, undoing, write_due_at, tries, sent_at, sent_tag, parent_id, part, cancelled_event) VALUES
	('df85d3df-9c19-40a0-901e-7855e3e6e221', 1, '2027-03-01 09:30:00+00', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'a2054555-6faf-409c-8549-8a03864ea005', 1, 'pending', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "ddd3be1d-fe50-47b1-ad11-9a64980cdaa1", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "ddd3be1d-fe50-47b1-ad11-9a64980cdaa1", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, 'ddd3be1d-fe50-47b1-ad11-9a64980cdaa1', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('cd945cd5-2bcf-4eb3-9638-d694c9ccf5f0', 3, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', '0c3ab43d-01b8-40b3-baec-eca134c8e492', 1, 'done', '{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "0822f9bb-0542-4cd1-a995-eef91c6e813b_20270302T160000Z", "recurring": true, "has_guests": false}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series.', true, '2027-03-02 15:58:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, '0822f9bb-0542-4cd1-a995-eef91c6e813b_20270302T160000Z', '5e7a699ee3c2eb9220d69653', false, NULL, 0, NULL, NULL, '3b213874-ae03-45b6-ab63-2048e92b8438', 0, 'BEGIN:VCALENDAR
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
	('3b213874-ae03-45b6-ab63-2048e92b8438', 2, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', '0c3ab43d-01b8-40b3-baec-eca134c8e492', 1, 'done', '{"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "0822f9bb-0542-4cd1-a995-eef91c6e813b_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. This was made. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. This was made.', true, '2027-03-02 16:28:00+00', NULL, false, '{"kind": "help"}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, NULL, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('f9936fce-f50b-4cbc-b720-db9c27576036', 4, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', '0c3ab43d-01b8-40b3-baec-eca134c8e492', 1, 'done', '{"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}', 'Block Tuesday 2 March at 16:30 until 17:30 for “Rest”.', true, '2027-03-02 16:28:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, 'f9936fce-f50b-4cbc-b720-db9c27576036', NULL, false, NULL, 0, NULL, NULL, '3b213874-ae03-45b6-ab63-2048e92b8438', 1, NULL),
	('1e8f61c3-2568-495d-a0dc-9d7a3392e976', 5, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', '2cd48009-476e-4d11-92d0-3180d6ee41de', 1, 'done', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "530dfc03-9d9b-4fc6-b653-2401fb890a91", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "530dfc03-9d9b-4fc6-b653-2401fb890a91", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '530dfc03-9d9b-4fc6-b653-2401fb890a91', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d45c770f-4b5a-45c2-96ae-309f6d138948', 6, '2027-03-01 09:30:00+00', 'dc8a86a5-822f-4f96-bf36-aad27d415915', '9aead076-86e7-4a18-9cfb-da85d989408d', 1, 'executing', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "6175667a-8fdf-4df9-ae8e-a4be91b114ab", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "6175667a-8fdf-4df9-ae8e-a4be91b114ab", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '6175667a-8fdf-4df9-ae8e-a4be91b114ab', 'e3abf796c185310069d7b4fa', false, '2027-03-01 09:30:00+00', 0, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.questionnaires (id, "position", created_at, patient_id, instrument, assigned_by, answers, completed_at) VALUES
	('d3889092-5f04-4d0d-a885-4b567f2179c6', 1, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', 'gad7', '0ecc5509-a5b7-4058-803d-40cc9aef3030', '{2,1,0,1,2,0,1}', '2027-03-01 09:30:00+00');


INSERT INTO public.reading_slots (device_id, start, updated_at, heart_rate, steps, heart_readings, minutes_asleep) VALUES
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', '2027-03-01 09:20:00+00', '2027-03-01 09:30:00+00', 67.6800904337565, 0, 300, 0),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', '2027-03-01 09:25:00+00', '2027-03-01 09:30:00+00', 89.86485356648762, 0, 300, 0);


INSERT INTO public.request_keys (patient_id, actor_id, key, fingerprint, result_id) VALUES
	('0231cb29-0a44-432c-aa96-160ba5499535', '0231cb29-0a44-432c-aa96-160ba5499535', 'first', '\xffa88370d1ed3367f0ac8cf30348cf2ef01e199d2c3aa9d4a59a2e2e64ddf5bf', '252e8bfd-b99b-4a26-b635-f66c0e5f5bf3');


INSERT INTO public.sample_chunks_default (device_id, channel, first, last, received_at, data) VALUES
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 'hr', 1803892800000000, 1803893339000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e00f5d0900c20b2c2c90376dd095b6d312683afd4c64b70389918ffeb3ed4af8ffb7f7d192d878e78e2e90223e3a4af961b4b27b07894035c63880036b4a61ce39273b040830c46258534a35388473ff95affcffbfadb5d66a002184d072b15c7ef2937ffc60dcdedededd4e29a594a17180f028c839e70c411104b5b5d66a8c6110c8a3dddb9d1251a2073f0f8e313a627444c982e425de4b3c2913a464d86bafbdf6daab582c14524664c4699cc6699c06a681d4488c1449a860d669aa610c5083ba1d12a0204a8602198a21c030863157fc37916526d70333b43eb012ca1d495567c2628df88d659a632107895e4de73d673de161b6ae175c56dc732600cabc672178e6dad0433806a39d321f06235988755f8c7bf0044121eb4c0dd081ae16a069e0fcd517c379a1e742e78223f8'),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 'eda', 1803892800000000, 1803893339750000, '2027-03-01 09:30:00+00', '\x010528b52ffd608042bd2900d442009000d000030060010001010001010001f87c5a3c2a180c040107090d0d0f0f110f0f0f0f0d0d0d0d0b0b0b0b090907090707070707050505050505030503050103030101030101000000010000010001000100010000015a921abe7a461c02e202b07e9aec6a083f7197adbfc5cbcbc9c5bdb9b1a9a199918b837b776f69635d59534f4b45433f3b3935332f2d2b29252523211f1d1d191b1717171515131113110f110fc8e40c6aee904814132f43515b6163656363615b5b55534f4b4745413d3b37943280f892420c213d5652608a4e60a27c6a980071c3fb213b494f4f4b433b2f23170bfdf1e7d9cfc3b9b1a59f958d857f77736b67615b594cb2da38be603c325ebe440ef818720963a3d3f103111515110b05fbf3e7dfd3cbbfb9ada59d958f877f79756e407eee802c0f3d5d73838d93959593918d87857f643272e272221b490602369e2c276591afc5cfd7dbd9d5d1cbc5bdc86af6da04641369a9d5f305111515130d05fdf3e92ec20c801a336993adbfcbcfd30ada18881c336d97b3c7d3d9dbd9d7d1cdc5bfb7b1a7a399958d87817b77716b69635f5d5755514f4b494743433f3d3d39393735353331312f2f2d2d2b2b2b292927291cacde40c86c2a0b2f4b5d6b75797d7d7b7b7775736d404e8cf484300f3d5f77879199999d9997958f8b87817d79736f6b67615f5b5755514d4d474745413f3f3b3b393735353133292726166ee8863c042545596773797b7d7d7d7975736f6d6765615d595753514d4b4945fa4c8efe9240042b4963737d8587845888ea721a27597b93a3adb3b5b3b3afa9a59f99958d89837d79736f69e6dcd0c4ec8072a20a67b7f1dc26642b93df13374b595f5d5951493d3325190f01f5ebfcd2188a202b678dabbfcbd1c89ee860055156fc1a740763a7d5f50b153020780563f69ac42055abeb8840761d8dd913374f5d65635f5951453b2f21170b4098e45e055187abc7d9e3e7ebe7e5dfdbd3cbc5bfb7afa9a39b95918b857f7d663474e072201f4d6d85959fa5a9a9a7a7a19f9995918b87837f7975736d6b6765615d5b595753534f4d4d4b49474545434141e20c5ed876280f39576d7d878b9191918f8d8985837f7b77736f6d6965615f5d5b572e54b87e8eda52135d93bbd3e5eff3f5f3ed8c50ae34256997b9d1dfe5ebebe9e5dfd9d3cbc3bdb5afa7a19b958f89857f7b77736d0acc24a84800335b7589d6e0228e242d6793afc5d1d7dddbd9d5d1cbc3bfb7b1ab6a4476de66103161839badb5bbbfbdbbb9b5afaba5a19b958f8b85817d79756f6d696763615d5b57b68ebc1ea64a062d516d7f8d95999b9b999993918f89857f7d7975716f695551514f47454343433f413f3d3d3d3b3b39393939ea1466e07a300b3353697783898d8d8d8d89875d5955ea050101050803020105020201070602080302010801050201010000080201000008060d04020100000006060507010f05060101010706010c070580bba8f156690a52aa577360833449321c128050a09c92668c2308918090482012c8c488484a0a52561edd005ae1f6d6504cbafabc47cc47c16ecc6c71d8e9e5affd9045c7dc1ab61940041aee979b82850e890a0113798016fb0d41a4bcc30904e69f05d28f400a04017737d304977d4fc35aa2b9bf0f1aa2b21b27f65f7508dd90d15dcc561b0174989103b2a61b45665fae915c89e221b0dbfbba897e642ce290024a1ffd672f5c6d4dd57af9d2623176d8dff40e6b45cf37ae73f9a31421ac7de93e6850a3fe9424217e95c8f0c413923ddbd922882b415e183656f1f1717379f1f8aac7ac4c2bcb5d6aeace248bc1116902c76011a84797084a36d0740d87d790f21ab4860f'),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 'hr', 1803893340000000, 1803893399000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e000fd0100040200400042000f003cb8faf8f8faf8faf8fa333533353335330b02020203071b000c0013a4083c864b04988b8e0d6838e712902080c40ece7670b69fa00d'),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 'eda', 1803893340000000, 1803893399750000, '2027-03-01 09:30:00+00', '\x010528b52ffd6080067d0800940d009000d0000300745150b2da36b85a1221476579858f9595979793918d8985837d7975716fda6aa0068e380b3b5f798b959fa1a1a3a4346cd05c0439698ba3b1bbc1c3c1c1bbb7b3ada7a19d95918b87817d77756f6d6767615f5b5b5753534f4f4b4b494745454341413f3f3d3b3d393b3939373737353333333133312f2f312f2f2f2d2f2f2d2f2d2d2f2d2d2d2d2d2b2b2d2b2b2b2929292b292927e4ba92fcbac60a1a8680ba284593cdf30f1d272929231f150d03f9efe5dbd1c9c1b7afa99f9b938d51000502010105020105020803020101080201011500d6390542b90024e0f405032e0005a0981f04f89c82a2c30218ca8d0bc6d88d41370c5cc1c0326c408935a0f01a50784d012c');


INSERT INTO public.scores (device_id, start, patient_id, status, probability, reason, measures, arousal, model_version, sample_count, informed, threshold) VALUES
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892800000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xb9e00cfe7e105140000000000000f87fa0336953750ff23f2f4d11e0f42e9ebf000000000000f87f000000000000f87fa2ef6e6589cec6bfe947c32973f3c73f5d35cf11f9135140054f2157ea59c83f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c000000000000000005740a19e3e6a22c000000000000000003c122f4fe76222c09128b4acfbc7c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 0, NULL),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892815000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xb9e00cfe7e105140000000000000f87fd88349f1f109f23f2f4d11e0f42e9ebf000000000000f87f000000000000f87ffe463b6ef8ddb8bf40c1c58a1a4cb3bf9d84d21742105140f56915fda199afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c00000000000000000f9bce2a9476a22c000000000000000003fe257ace16222c071cb4752d2c3c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 0, NULL),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892830000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x952bbccb450b5140000000000000f87f483657cd7304f23f26e2adf36f979dbf000000000000f87f000000000000f87f292158552fbfa33f3448c153c895d9bf804a95287b075140fbae08feb792d9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c0000000000000000038bf61a2416a22c00000000000000000096d3997e26222c075b0fecf61bec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 0, NULL),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892845000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x89ee59d768025140000000000000f87fb8e864a9f5fef13ff4bf5c8b16a09dbf000000000000f87f000000000000f87fbc3d0801f912a2bf5cae7e6c921fa9bfa585cb2a6c015140a1a17f828b15b1bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c0000000000000000027a5a0db4b6a22c00000000000000000e09c11a5bd6122c0390ce6af90b9c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 0, NULL),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892860000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x89ee59d768025140000000000000f87f836beee87ff9f13f8c0fb3976da79dbf000000000000f87f000000000000f87fc0cde2c5c210d03fdb519ca38e0ee03f34d93f4f031051402b89ec832c0bdf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c0000000000000000021054f21576a22c00000000000000000b41ebe4c146122c0ce4f711c78b5c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 0, NULL),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892875000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xe86a2bf6973b5140000000000000f87f2106baf605f4f13f0af31e679ab09dbf000000000000f87f000000000000f87f0518963fdf16d73fe3ff8ea8505de53f5a0d897b2c2f514055f99e91088de53f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c000000000000000005c548b88626a22c000000000000000008352b4722f6022c01399b9c0e5b1c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 0, NULL),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892890000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x4033880fec555140000000000000f87f853e58c686eef13f4337fb03e5b69dbf000000000000f87f000000000000f87fcee0ef17b325b73f3885950a2aaaca3f03cc7c073f495140567f8461c092cd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c0000000000000000043ad69de716a22c00000000000000000f1845e7f125f22c08b355ce49eaec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 0, NULL),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892905000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x4033880fec555140000000000000f87f5c3b511212e9f13f7120240b98c09dbf000000000000f87f000000000000f87fbd38f1d58ee2d93f882ea86f9953e3bf82c5e1ccaf3951408c65fa25e2ade2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c00000000000000000a14d0e9f746a22c000000000000000004a07ebff1c5e22c0cc43a67c08aac6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 0, NULL),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892920000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.1007, NULL, '\x1dc9e53fa40f5140000000000000f87f05508c2c99e3f13f1781b1be81c99dbf000000000000f87f000000000000f87fb401d88008f1e33f384e0af31e67edbf650113b8750a514005a568e55e60edbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c00000000000000000c8957a16846a22c00000000000000000da20938c9c5d22c0b91caf40f4a4c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892935000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.0941, NULL, '\x546ea296e6b05040000000000000f87ff240649126def13f5ed6c4025fd19dbf000000000000f87f000000000000f87fcd936b0a6476de3fa7cb6262f3f1e6bf7c7bd7a02fd55040b95510035d7be7bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c000000000000000008f5033a48a6a22c0000000000000000094fb1d8a025d22c033198ee733a0c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892950000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.1066, NULL, '\xee60c43e01b35040000000000000f87fc93d5dddb1d8f13f3bc5aa4198db9dbf000000000000f87f000000000000f87f9df7ff71c28471bf62f71dc3633f9bbf1840f850a2b65040664b5645b8c9a8bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c00000000000000000df89592f866a22c00000000000000000fd2e6ccd565e22c0a0dff76f5e9cc6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892965000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.1165, NULL, '\xd921fe614bb65040000000000000f87f884677103bd3f13fe12538f581e49dbf000000000000f87f000000000000f87fba111615713ab53f8cf4a276bf0adb3fb612ba4be2bc50407ba35698bed7da3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c00000000000000000543bc3d4966a22c000000000000000000c2252d32e5e22c04d2f3196e997c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892980000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.1084, NULL, '\xeeebc03923ba5040000000000000f87fbcb1a03028d3f13fd8800871e5ec9dbf000000000000f87f000000000000f87f7a008bfcfa21d23fc171193735d0b8bfa0185932c7b45040f486fbc8ad49afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fbc7a15191d8020c0d74fff59f3e3dd3f48de3994a16a22c0000000000000f03fac5626fc521f1bc071ab2006baf6ad3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803892995000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.1037, NULL, '\xeeebc03923ba5040000000000000f87f236937fa98cff13fb3b27dc85bae9ebf000000000000f87f000000000000f87f82e673ee76bdda3fac014a438d42e2bfe17cea58a5a750406e6de179a958e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fbc7a15191d8020c0a8380ebc5aeedc3f8ac745b5884022c0000000000000f03f3bdf4f8d971e1bc0c6dd205a2bda7c3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893010000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.1457, NULL, '\x78279f1edbbf5040000000000000f87fa67f492a53ccf13f027e8d2441b8a2bf000000000000f87f000000000000f87ffd82ddb06d51db3f8a7615527e52c1bfedd3f19881a9504087a3ab74779dc3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fbc7a15191d8020c0473d44a33b88dc3fa114addc0bf421c0000000000000f03f3bdf4f8d971e1bc0de567a6d3656c0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893025000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.1026, NULL, '\x99bb96900f985040000000000000f87f09336dffcacaf13f732b84d558c2a2bf000000000000f87f000000000000f87f6c054d4bac8cd13fc7d45dd90583d43f603e59315c94504041bb438a0112d43f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f52f17f47548021c07f6c921ff12bcc3fb2b8ffc8744022c000000000000000000dc7f31950d720c0aaeffca204fdd3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893040000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.1302, NULL, '\xe63fa4dfbea45040000000000000f87f325a475513c4f13f8c81751c3f54a2bf000000000000f87f000000000000f87ff99e91088de0ea3fbaddcb7d7294e13ff5bef1b567b65040f7216fb9fa31e03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcf143aafb16b22c00000000000000000c712d6c6d86922c00000000000000000d8b79388f05722c0c80be9f010c6cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893055000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.2519, NULL, '\xb3791c06f3ca5040000000000000f87f7cd11e2fa4c3f13fec8497e0d407a2bf000000000000f87f000000000000f87f1c295b24ede601403866d993c0260340535914765109524019c5724babe10240000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f30293e3e216b18c0185dde1cae55e43fd9226937fa4022c0000000000000f03f2b172aff5a1e12c0ee3ec7478b33fb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893070000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.335, NULL, '\x5743e21e4bc05340000000000000f87fe99e758d96c3f13f8e791d71c806a2bf000000000000f87f000000000000f87f0647c9ab734c03405ea27a6b60cb054034f279c55368534038d73043e3c90540000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f4df6cfd3803116c051bb5f05f8eee53fa662635e47bc10c0c710001c7bb6fb3f378b170b439411c009e1d1c6114b0040000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893085000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.4356, NULL, '\x82ab3c81b0475640000000000000f87f14b35e0ce504f33f9c8a54185b08a2bf000000000000f87f000000000000f87f2ae27492ad0e0240734c16f71f9903408dd2a57f49d95440b9e177d32ddb0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fb45a608f89a413c0ffcef6e80df7e53f3c11c47938010cc0000000000000004004aa7f10c9d00fc06de4ba29e5350640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893100000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.5097, NULL, '\xcfa44dd53d575640000000000000f87ff6984869360ff43f47ab5ad2518ee6bf000000000000f87f000000000000f87f2b137ea99fb7eb3fc09657aeb74de73f7286e28e373b564015580053068ee93f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f40c1c58a1acc12c0b328eca2e801e53fba4db857e6cd0ac046088f368e9803409f5912a0a6d60ec0070b2769fe180640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893115000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.5667, NULL, '\x430070ecd9745640000000000000f87ff5f57ccd7259f53f8dd13aaa9a20dbbf000000000000f87f000000000000f87f0a48fb1f60adc63fdbc01da8531ee03f00c79e3d977d5640b51a12f758fadf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f5890662c9aae12c0ac8bdb68006fe53ff04e3e3db6250bc0b5fcc0559ea006409ed1562591dd0ec0b83cd68c0cf20640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893130000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6343, NULL, '\x772d211ff4a85640000000000000f87f17f3734353f6f53fabcc94d6df52f1bf000000000000f87f000000000000f87f7daeb6627fd9c73f0a117008556ae03fa58636001b9e56400725ccb4fdabe03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f64ae0caa0d8e13c0e8dd58501894e23f7d2079e750660bc046088f368e98034034db15fa607910c0984f560c57070140000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893145000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6446, NULL, '\xab2688ba0fa95640000000000000f87f6a6803b00151f63fabcc94d6df52f1bf000000000000f87f000000000000f87f36cd3b4ed1918c3fccb56801da56833f0a14b18861a95640a04e7974232c9a3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f471cb281745115c004ac55bb2624e03fe010aad4eca10dc0b5fcc0559ea00640b153ac1a84a911c055698b6b7c26f63f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893160000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6706, NULL, '\x95f430b43abe5640000000000000f87fdb899290485bf63f969350fa4248efbf000000000000f87f000000000000f87fe98024ecdb49943ff30016f9f543acbfb515fbcbeeb85640bf0b5bb39597b0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fff3d78edd2e615c0b91ad9959611e03f849f38807ebf0ec046088f368e980340618db3e9082012c0f4c29d0b23bdf2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893175000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6982, NULL, '\xe90e62670aba5640000000000000f87f93567c43e173f63f90d8ee1ea07bedbf000000000000f87f000000000000f87f200890a16307b93f9b3dd00a0c599d3f26ff93bf7bb95640abeae5779acca03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f03081f4ab40415c0763579ca6abae23f0264e8d841e50dc0d7df12807f2a05407769c361698011c0dfdfa0bdfab8f33f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893190000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6724, NULL, '\x344dd87e32985640000000000000f87f800f5ebbb4a1f63fd95f764f1e96e6bf000000000000f87f000000000000f87f287e8cb96b09d23f9109f8359204cfbffdbfeac8919b5640bfefdfbc38f1cdbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe17f2bd9b1f113c00664af777f3ce53fb28174b169250ec0000000000000084004560e2db29d10c0fcc22b499eab0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893205000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6753, NULL, '\x7ae3a430ef9e5640000000000000f87f77a22424d2f6f73fd95f764f1e96e6bf000000000000f87f000000000000f87f0d349f73b7ebd13f0875914259f8d8bf5c0531d0b59c56400a850838842ad9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f20b8ca1308fb13c0c3efa65b7608e43fde58501894690ec09cc420b072880a4073b9c150877510c00938842a351b0640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893220000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6907, NULL, '\x9e5c5320b3a25640000000000000f87f8be255d63645f83f6e8786c5a8ebecbf000000000000f87f000000000000f87fd95e0b7a6f0ccd3f3e75ac527aa6c13ff88a6ebda69a56403691990b5c1ebb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f225514afb25614c09e094d124bcae23fff76d9af3b7d0ec09cc420b072880a4045f0bf95ec8810c065ff3c0d1824fd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893235000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6925, NULL, '\x4694f6065fa85640000000000000f87f80d4264eee77f83fb9ab5791d141f1bf000000000000f87f000000000000f87f48a46dfc89cac63fa2d11dc4ce14de3f25cade52ce9956408672a25d8594de3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f085740a19e4e15c08d9b1a683ee7df3f8bdd3eabcc740ec00000000000000840787fbc57adbc11c0e8120ebdc5c3cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893250000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6907, NULL, '\x4694f6065fa85640000000000000f87f758e01d9eb9df83f8c868c47a984f2bf000000000000f87f000000000000f87f1b65fd6662ba60bf33a31f0da7ccb9bf39f1d58ee2a356404dba2d910bceb4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fc7d79e59120016c08a1ef818ac38dd3fb1170ad80e660ec0b5fcc0559ea00640de1fef552bc311c082e673ee76bd843f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893265000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.6399, NULL, '\xc68844a1659e5640000000000000f87f8787307e1a77f83f1a4e999b6f04f4bf000000000000f87f000000000000f87ff5f57ccd72d9d13f2577d84466aee2bf711b0de02d915640d94290831266e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f10035dfb023a16c0425c397b67b4dd3f938fdd054aaa0ec0d7df12807f2a0540dee34c13b6cf11c0505436aca9acec3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33),
	('e1b4f197-7d7f-4b65-84b3-f28a720b28d1', 1803893280000000, '0231cb29-0a44-432c-aa96-160ba5499535', 'ok', 0.5863, NULL, '\x9fcdaacfd5625640000000000000f87f03eacda8f96af83fccb392567cc3f1bf000000000000f87f000000000000f87f2219726c3d43d43fb4942c27a1f4e3bf03232f6b626c56403e7617282930e4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f8a3e1f65c43516c02a7288b83995de3fc1e270e657d30ec0d7df12807f2a05403eb14e95ef4912c01477bcc96f91f2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-7f7f9199cc3f', 300, 9, 0.33);


INSERT INTO public.self_ratings (id, "position", created_at, patient_id, rating) VALUES
	('95aaa0ef-0a67-442e-ad20-7bd5197c00fa', 1, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', 7);


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('a2054555-6faf-409c-8549-8a03864ea005', 1, '2027-03-01 09:30:00+00', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', NULL),
	('0c3ab43d-01b8-40b3-baec-eca134c8e492', 3, '2027-03-01 09:30:00+00', '0db97518-6fac-43fc-97ac-2feb35d0f453', NULL),
	('2cd48009-476e-4d11-92d0-3180d6ee41de', 4, '2027-03-01 09:30:00+00', '0231cb29-0a44-432c-aa96-160ba5499535', NULL),
	('9aead076-86e7-4a18-9cfb-da85d989408d', 5, '2027-03-01 09:30:00+00', 'dc8a86a5-822f-4f96-bf36-aad27d415915', NULL),
	('92aabe9e-a808-45c0-9aea-baeeddbafae2', 6, '2027-03-01 09:30:00+00', '3e6a2913-281d-43f0-8798-faa319ced028', NULL);


INSERT INTO public.sign_in_links (id, "position", created_at, used_at, token_id, digest, expires_at) VALUES
	('7aea5105-43ae-4798-8b18-92785e5dc02e', 1, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', '905910f7-1308-46f7-9b63-8db7acd153ce', '\x40d4bb6e84164907c79a2a96bb8244c14ba7e545097dbcf041275fae54bccda1', '2027-03-04 09:30:00+00');


INSERT INTO public.standing_approvals (patient_id, kind, clinician_id, created_at) VALUES
	('0231cb29-0a44-432c-aa96-160ba5499535', 'add_break', '0ecc5509-a5b7-4058-803d-40cc9aef3030', '2027-03-01 09:30:00+00');


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('1c22c6ac-9f48-4854-b930-48b3074d1b7d', 1, '2027-03-01 09:30:00+00', '\x0b2f5fd56ded056732e1e06353b298854f00cff499690cbaa43544bfaea07866', 'admin', '3e6085cd-fd44-443e-a4b3-32f3f90086c0', NULL, NULL, NULL),
	('def920ee-0646-4210-a919-0e9bce9611f7', 2, '2027-03-01 09:30:00+00', '\xd542ace9ab4bbb15ceabef1dc99e64ea022ea79f5ac387381960d54dab6861ba', 'clinician', '9063e44a-5b65-40f3-b737-4bdb4612b58d', NULL, NULL, NULL),
	('915fa119-c95d-416f-9eb1-1193a3559258', 3, '2027-03-01 09:30:00+00', '\xd4a50dd63b9f00e42a53f0bece80cbc7458602832e74a8fd9382d0be12506a12', 'patient', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', NULL, NULL),
	('b38b8361-7b21-4f0a-bd11-72f7bf9446df', 4, '2027-03-01 09:30:00+00', '\xdbca955b5a4a75d719e632a060e60b0b60e0388ddd9fc638553a9b42361d0bb6', 'device', '6ef6722d-c552-43ec-95bd-132e43b19c77', 'dadbfd5c-4136-48a2-8e3f-0f7e5927d907', NULL, NULL),
	('e61d2bc8-3bcd-42bc-872f-d3625d43b902', 5, '2027-03-01 09:30:00+00', '\x2ed9e7f54f0dd2281cdc90665a089de63b7f71c25fb12b5625ae3e8ce1dd0633', 'clinician', 'e8d5811c-8aef-455a-b7dc-57051a9d2685', NULL, NULL, NULL),
	('fd381caf-756a-4385-8bfb-344de717e35d', 8, '2027-03-01 09:30:00+00', '\xe6206e3cb21c975f1de43f1102146b1cb6a92496d30c6ff05421b799f3030fea', 'clinician', 'a0431c53-799b-44bf-91a9-229a127995bd', NULL, NULL, NULL),
	('ea92e3e7-1e95-40cd-a598-d9d0d0e45b57', 9, '2027-03-01 09:30:00+00', '\x31f6d10bfea12a7cee318ac4e8f3afed7548a7fb750ecd8fd0c36eb730046ad6', 'patient', '0db97518-6fac-43fc-97ac-2feb35d0f453', '0db97518-6fac-43fc-97ac-2feb35d0f453', NULL, NULL),
	('b17498a2-ebef-4998-9e11-68ce6020df53', 10, '2027-03-01 09:30:00+00', '\xc486d3a656ecbbda3155fc3c3eec0d49b047870dbed23dfae28044349fb70787', 'device', 'c9690aa6-6f54-4d36-be6c-4e935a869731', '0db97518-6fac-43fc-97ac-2feb35d0f453', NULL, NULL),
	('724eeada-7ed9-4a12-bb15-36ce31870cda', 11, '2027-03-01 09:30:00+00', '\xea95f6a03bdcf5afbcb6b3e5568cebdffc11d1d7e9506d528ee984ad6fb6dacf', 'clinician', '0ecc5509-a5b7-4058-803d-40cc9aef3030', NULL, NULL, NULL),
	('905910f7-1308-46f7-9b63-8db7acd153ce', 12, '2027-03-01 09:30:00+00', '\x46160ff563961b312c29d4f48529a8b898ba91039a83d5b50ef76a2773cadffe', 'patient', '0231cb29-0a44-432c-aa96-160ba5499535', '0231cb29-0a44-432c-aa96-160ba5499535', NULL, NULL),
	('530a360e-adcc-4690-abdf-d5aa2c4262b9', 13, '2027-03-01 09:30:00+00', '\x0973e16f3cb7a0435d8176c59a7d7639d0e67b71ab2e0b91d9a321ee51db0ae2', 'device', 'e1b4f197-7d7f-4b65-84b3-f28a720b28d1', '0231cb29-0a44-432c-aa96-160ba5499535', NULL, NULL),
	('bfd96343-57b9-4014-b393-13757089dfb2', 14, '2027-03-01 09:30:00+00', '\xf89977dea6215b282008cb76895a4bbf8c20d70e4ec6b8e32db37839b71af544', 'clinician', '0b133843-8ced-460a-988b-36f4ec1ec68c', NULL, NULL, NULL),
	('ca065ea7-0745-4479-9a78-b17ed5596309', 15, '2027-03-01 09:30:00+00', '\xfda8c29ca538b461b7179909739854f2b347f193e8ec823ac450a81cdc4ee28d', 'patient', 'dc8a86a5-822f-4f96-bf36-aad27d415915', 'dc8a86a5-822f-4f96-bf36-aad27d415915', NULL, NULL),
	('b5bbbbb6-3250-4c33-ab7c-a4109a1d0fb2', 16, '2027-03-01 09:30:00+00', '\xe70097f71389f1e676663347661ae7703c3ca15955f306093c997c690c65ba0f', 'device', '01f1e80e-8426-46db-88ae-024e59c57756', 'dc8a86a5-822f-4f96-bf36-aad27d415915', NULL, NULL),
	('43e8ae5e-79ea-4b4c-98fa-da9470d87e06', 17, '2027-03-01 09:30:00+00', '\xa232a979c9779321766227ee2dc277bf5f2ebdde49dd34a4098b58619713a1dc', 'clinician', 'b6395cab-ab78-4b34-bece-30563c1d9102', NULL, NULL, NULL),
	('2cfdba72-c4e3-4ed3-b5da-c5a693ea8113', 18, '2027-03-01 09:30:00+00', '\xfaece44b284858a7dc11ccfc1ff9a2cd540e36564cf688c3b7a578271fb50181', 'patient', '3e6a2913-281d-43f0-8798-faa319ced028', '3e6a2913-281d-43f0-8798-faa319ced028', NULL, NULL),
	('353c7f22-0994-4935-9e34-ac92126f3eee', 19, '2027-03-01 09:30:00+00', '\x3e82493d927bfe60ccad58190c50f6ea0bfbc55325478193dcb062aa37d60027', 'device', 'fa722a22-3830-449a-ba86-25b9f46c4f96', '3e6a2913-281d-43f0-8798-faa319ced028', NULL, NULL);


SELECT pg_catalog.setval('public.alert_messages_position_seq', 4, true);


SELECT pg_catalog.setval('public.alerts_position_seq', 3, true);


SELECT pg_catalog.setval('public.audit_id_seq', 94, true);


SELECT pg_catalog.setval('public.browser_sessions_position_seq', 1, true);


SELECT pg_catalog.setval('public.calendar_entries_position_seq', 5, true);


SELECT pg_catalog.setval('public.clinicians_position_seq', 6, true);


SELECT pg_catalog.setval('public.connections_position_seq', 1, true);


SELECT pg_catalog.setval('public.devices_position_seq', 6, true);


SELECT pg_catalog.setval('public.episodes_position_seq', 1, true);


SELECT pg_catalog.setval('public.inbox_id_seq', 24, true);


SELECT pg_catalog.setval('public.listed_occurrences_id_seq', 9, true);


SELECT pg_catalog.setval('public.memories_position_seq', 2, true);


SELECT pg_catalog.setval('public.messages_position_seq', 26, true);


SELECT pg_catalog.setval('public.notifications_position_seq', 1, false);


SELECT pg_catalog.setval('public.patients_position_seq', 7, true);


SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 58, true);


SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 36, true);


SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);


SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, false);


SELECT pg_catalog.setval('public.proposals_position_seq', 6, true);


SELECT pg_catalog.setval('public.questionnaires_position_seq', 1, true);


SELECT pg_catalog.setval('public.self_ratings_position_seq', 1, true);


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


ALTER TABLE ONLY public.check_in_schedules
    ADD CONSTRAINT check_in_schedules_pkey PRIMARY KEY (patient_id);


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


ALTER TABLE ONLY public.long_baselines
    ADD CONSTRAINT long_baselines_pkey PRIMARY KEY (device_id, block);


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


ALTER TABLE ONLY public.self_ratings
    ADD CONSTRAINT self_ratings_pkey PRIMARY KEY (id);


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


CREATE INDEX self_ratings_patient_id_created_at_idx ON public.self_ratings USING btree (patient_id, created_at);


CREATE INDEX self_ratings_patient_id_idx ON public.self_ratings USING btree (patient_id);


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


ALTER TABLE ONLY public.check_in_schedules
    ADD CONSTRAINT check_in_schedules_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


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


ALTER TABLE ONLY public.long_baselines
    ADD CONSTRAINT long_baselines_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;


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


ALTER TABLE ONLY public.self_ratings
    ADD CONSTRAINT self_ratings_patient_id_fkey FOREIGN KEY (patient_id) REFERENCES public.patients(id) ON DELETE CASCADE;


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
