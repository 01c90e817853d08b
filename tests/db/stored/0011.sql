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
    confirmed_at timestamp with time zone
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
    quiet_working_hours jsonb,
    chosen_time jsonb,
    before_stressful_times boolean DEFAULT true NOT NULL,
    before_full_days boolean DEFAULT true NOT NULL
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
	('0011');


INSERT INTO public.alert_messages (id, "position", created_at, patient_id, alert_id, text, asked, passage) VALUES
	('b322e4d3-a931-43a1-8dab-5591cc1862e1', 2, '2027-03-01 09:30:00+00', 'ca4f0dd9-9d66-4c49-8481-b15bde47402c', '56d97acc-5e6a-4bb7-a940-03f3234b2231', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL),
	('bfe2fac3-cb1f-4f27-8884-a69a907dcd31', 3, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '77768962-be67-4dec-9e1e-f13ae01bf3ab', 'I want to end my life', NULL, NULL),
	('c9c47cdc-eb2a-46da-b759-779df80488e4', 4, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '77768962-be67-4dec-9e1e-f13ae01bf3ab', 'I am going to kill myself', 'Do you have a plan to act on these thoughts?', NULL);


INSERT INTO public.alerts (id, "position", created_at, patient_id, kind, status, message, seen_at, seen_by, resolved_at, resolved_by, escalated_at, opened_at, sounded_at, note, escalate_at) VALUES
	('56d97acc-5e6a-4bb7-a940-03f3234b2231', 2, '2027-03-01 09:30:00+00', 'ca4f0dd9-9d66-4c49-8481-b15bde47402c', 'crisis', 'open', 'Their record was erased while this was unresolved. Only their name and contact details are kept, until you resolve it. They can no longer be reached through SmartStress.', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00'),
	('77768962-be67-4dec-9e1e-f13ae01bf3ab', 3, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'crisis', 'open', 'I want to end my life', NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, '2027-03-01 09:45:00+00');


INSERT INTO public.assignments (patient_id, clinician_id) VALUES
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', '3b21e882-b3fb-45b9-a587-440e639072af'),
	('ca4f0dd9-9d66-4c49-8481-b15bde47402c', 'd9e61975-a1c9-4fec-ab90-f104a43b1708'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 'e9e61dac-eb60-4bbc-95d1-cf8c268facb4'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', '9bebe89d-8a72-4d82-8a65-ac7253a870db'),
	('346d0660-8b59-4670-a46a-1b90915ea799', '50cbac86-1140-4f3b-bf04-573095976fc4'),
	('8dea34d0-3a42-4765-a615-ea00e6bc371f', '6f8dfd69-d1ab-435f-ab5e-c409511f76fb');


INSERT INTO public.audit (id, patient_id, number, at, actor_role, actor_id, action, details, digest) VALUES
	(1, NULL, NULL, '2027-03-01 09:30:00+00', 'operator', NULL, 'token.issued', '{"role": "admin", "token_id": "60e11573-a356-4511-872d-92d497a9f1f5", "subject_id": "755317c2-22d8-47a9-b807-2ad650bb0255"}', NULL),
	(2, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'clinician.enrolled', '{"subject_id": "3b21e882-b3fb-45b9-a587-440e639072af"}', NULL),
	(3, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "clinician", "token_id": "a6f1c223-cc4f-42b1-81df-1a4c6822f6d0", "subject_id": "3b21e882-b3fb-45b9-a587-440e639072af"}', NULL),
	(4, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 1, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'patient.enrolled', '{"clinician_ids": ["3b21e882-b3fb-45b9-a587-440e639072af"]}', '\x8f173e4a36ccb09e4cd2831f3fadaf34fcbbd425fb169520f6924e7f49fa5257'),
	(5, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 2, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'session.opened', '{"session_id": "4b537e7a-5c1f-4181-a7bb-b5b0d908b183"}', '\x2d7489b11b723ecb752f04559acee55e83ffda82b6b41e595290351919286bea'),
	(6, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 3, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "patient", "token_id": "073757a0-1ace-4735-b556-566bdba3fd19", "subject_id": "aff1a5b7-ad17-458e-a093-7d3a00a141c2"}', '\xf674bb52b4dca16240035a7b0e389083b9963255e228d2a842e9bfaf1679007b'),
	(7, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 4, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'device.added', '{"device_id": "f1011333-eb65-4cc7-8685-92dffbc9baf6"}', '\x2220b942de8dbd3012623df3dee3617ed8a7ae716d1aacbb923a67990e1fd5c5'),
	(8, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 5, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "device", "token_id": "82657b9b-ad20-4d91-8430-3887faa20901", "subject_id": "f1011333-eb65-4cc7-8685-92dffbc9baf6"}', '\x01f3dd9bddd80b07d98b6acaa6bc226f3d2a0c643da50dc843558f59cc3ca76f'),
	(9, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 6, '2027-03-01 09:30:00+00', 'patient', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x56a27a7cc2023696272270a6b87cc3cc6bd9fc716831c4abc0e0a12dd5176fe9'),
	(10, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "e730a529-544d-4090-9b64-be653e620841", "standing_approver_id": null}', '\xb304296b8d6d6fa5e2f35f7106587cf8706277aaa7dd658b74a4551cfdc25fc8'),
	(11, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 8, '2027-03-01 09:30:00+00', 'patient', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "e730a529-544d-4090-9b64-be653e620841"}', '\xd9859c9dcf39c3eeb5c4459f12350ee410adb3de67bd29a6513205d24dd39364'),
	(12, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'clinician.enrolled', '{"subject_id": "d9e61975-a1c9-4fec-ab90-f104a43b1708"}', NULL),
	(13, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "clinician", "token_id": "4b470a02-3d6a-4ef0-a040-ab499bbd0d01", "subject_id": "d9e61975-a1c9-4fec-ab90-f104a43b1708"}', NULL),
	(21, 'ca4f0dd9-9d66-4c49-8481-b15bde47402c', 1, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "56d97acc-5e6a-4bb7-a940-03f3234b2231"}', '\xdc0813b2701c0c6370be002ca6aabfe0830e6f6352f8a0343a6b10736921d085'),
	(22, NULL, NULL, '2027-03-01 09:30:00+00', 'patient', NULL, 'patient.erased', '{}', NULL),
	(23, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'clinician.enrolled', '{"subject_id": "e9e61dac-eb60-4bbc-95d1-cf8c268facb4"}', NULL),
	(24, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "clinician", "token_id": "4b7ba410-be3b-4e56-b4cd-0abd0ff2dbd8", "subject_id": "e9e61dac-eb60-4bbc-95d1-cf8c268facb4"}', NULL),
	(25, '7c169965-3fc2-4582-a32c-488b9ed4207e', 1, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'patient.enrolled', '{"clinician_ids": ["e9e61dac-eb60-4bbc-95d1-cf8c268facb4"]}', '\x7d82e09f6e41e191f88a334e496723b406f9c3c13c2fb5afa0de9c5550b481c6'),
	(26, '7c169965-3fc2-4582-a32c-488b9ed4207e', 2, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'session.opened', '{"session_id": "4797ad98-9d87-433e-b38b-55961070f529"}', '\x9e782d97280e067c4285ce4ab4bb945130094b9b393f3db0362d57cb80842ba4'),
	(27, '7c169965-3fc2-4582-a32c-488b9ed4207e', 3, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "patient", "token_id": "5a76db41-bab3-4b8b-ba0a-0ce9de5b2868", "subject_id": "7c169965-3fc2-4582-a32c-488b9ed4207e"}', '\x86d143cc492fe2bdd6aaafb99c2431ddffd0c58c1072d72c83c9fae4035a603b'),
	(28, '7c169965-3fc2-4582-a32c-488b9ed4207e', 4, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'device.added', '{"device_id": "d827cefa-b679-41b1-9839-88b3de0e71d0"}', '\x56cd389746acb2713cac0b52350ea69b22353016a2395be796fa315c7ac77d46'),
	(29, '7c169965-3fc2-4582-a32c-488b9ed4207e', 5, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "device", "token_id": "f06992d9-4f6a-4aa7-b092-e2401e01a375", "subject_id": "d827cefa-b679-41b1-9839-88b3de0e71d0"}', '\xf79261796044e98e5b4400b7c5ab877fca4a68ee26322223c0a30ee72920144b'),
	(30, '7c169965-3fc2-4582-a32c-488b9ed4207e', 6, '2027-03-01 09:30:00+00', 'patient', '7c169965-3fc2-4582-a32c-488b9ed4207e', 'calendar.preferences_changed', '{"fields": ["addresses"]}', '\x31f175805bfc78597b9358c540105fb370408d299ccf9fee3865cf00b9eb90b2'),
	(31, '7c169965-3fc2-4582-a32c-488b9ed4207e', 7, '2027-03-01 09:30:00+00', 'patient', '7c169965-3fc2-4582-a32c-488b9ed4207e', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\xf5d982e7dc8f8144504684cacaf64b450964b780d47a404d8677b6b2bc83de7e'),
	(32, '7c169965-3fc2-4582-a32c-488b9ed4207e', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}, "version": 1, "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f", "standing_approver_id": null}', '\x24592eab9074387d887a96330c64ab61d5e55af84eccf01bc83e3b2cdae90d38'),
	(33, '7c169965-3fc2-4582-a32c-488b9ed4207e', 9, '2027-03-01 09:30:00+00', 'patient', '7c169965-3fc2-4582-a32c-488b9ed4207e', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', '\xa46f43f6507518aac72fee12cd9796626d93ea2ff4596bca7216abaa2fbb185c'),
	(34, '7c169965-3fc2-4582-a32c-488b9ed4207e', 10, '2027-03-01 09:30:00+00', 'clinician', 'e9e61dac-eb60-4bbc-95d1-cf8c268facb4', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', '\x0a1fcbd69d6de6a568e7bab760af83b3dbef269dab3c0a63f519d97edca44538'),
	(35, '7c169965-3fc2-4582-a32c-488b9ed4207e', 11, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', '\x749f0eedba9e68c4ff851e6d60cebc8b5b335b5b2312a80952c96f0aebe25936'),
	(36, '7c169965-3fc2-4582-a32c-488b9ed4207e', 12, '2027-03-01 09:30:00+00', 'clinician', 'e9e61dac-eb60-4bbc-95d1-cf8c268facb4', 'record.read', '{"what": "proposals"}', '\x6830fb608f96d9ea9a0a374f78ac94cb7d12694754a8fcbbbf245a4a8f5a7f75'),
	(37, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'clinician.enrolled', '{"subject_id": "9bebe89d-8a72-4d82-8a65-ac7253a870db"}', NULL),
	(38, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "clinician", "token_id": "f7f868e1-f02a-42e5-9145-8f895372bd3c", "subject_id": "9bebe89d-8a72-4d82-8a65-ac7253a870db"}', NULL),
	(39, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 1, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'patient.enrolled', '{"clinician_ids": ["9bebe89d-8a72-4d82-8a65-ac7253a870db"]}', '\xf20c15cfd695d35caf69248372e13b188eccfbcbdddbf7d6a355c5a147e22cf5'),
	(40, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 2, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'session.opened', '{"session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}', '\xbd85b380c0019d0d9ccf559c2fe5acd9b57463aed949ac234ce05bdf279a9794'),
	(41, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 3, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "patient", "token_id": "aeb31b7a-197f-4ef6-94d1-64205b7b569a", "subject_id": "8882527d-ab9f-4f52-8d60-87c55c68ac04"}', '\x297e25ec8ce756418b1a0a48bacdaeb22a555896a3fb06baa31a5629d55794a8'),
	(42, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 4, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'device.added', '{"device_id": "18994acd-5bb3-475a-af87-8da930841bdd"}', '\xfed5692e2396dead466e3827ce104ffdc4457fa7fb50ba44a3d4964359abd826'),
	(43, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 5, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "device", "token_id": "cab36c3f-e81e-4eea-aa14-8080dc01ee59", "subject_id": "18994acd-5bb3-475a-af87-8da930841bdd"}', '\xb2208aca7344c6f275b5b548371014e29a3f1d6ce608b82a34b103963c330eb5'),
	(44, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 6, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x23e8ea1d3ddfaf956498d32e711f1e4875aedcf803c022a11abd76d564b509f1'),
	(45, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 7, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'notice.confirmed', '{"version": 2}', '\xc0f3c8a51e4a474b5eedbed263a4c5618ea36a926eb0a7c382b40dc774fde6c5'),
	(46, '7c169965-3fc2-4582-a32c-488b9ed4207e', 13, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 0, "change": {"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa_20270302T160000Z", "recurring": true, "has_guests": false}, "version": 1, "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', '\xf3904786a5fa885e2eb00a8d3c1a6be08922dfafb1f6b65285c2dcc9a6615df4'),
	(47, '7c169965-3fc2-4582-a32c-488b9ed4207e', 14, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"part": 1, "change": {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}, "version": 1, "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', '\xea31911d57e51349e177e07aa1cfec9823f1b63c3b6766de8ef2f6a40f4c948e'),
	(48, '7c169965-3fc2-4582-a32c-488b9ed4207e', 15, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.done', '{"version": 1, "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', '\xa5fd0cad06cbb85aa06ef95d50de72e7e56a3cd6e54b2c400979363a6c02a154'),
	(49, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 8, '2027-03-01 09:30:00+00', 'system', NULL, 'episode.detected', '{"episode_id": "f885bdd1-81b9-444c-a549-d52bbf82d60e", "model_version": "physiosense-41aae81e2388"}', '\x367dda0cfcab990aba35c24dbf8b2eb05a985be6008622068d811fed1a51f946'),
	(50, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 9, '2027-03-01 09:30:00+00', 'system', NULL, 'check_in.sent', '{"episode_id": "f885bdd1-81b9-444c-a549-d52bbf82d60e", "model_version": "physiosense-41aae81e2388"}', '\x249ef3595e7836dc00560aabe5bbee49524135da293d54b49840f3c26c301a26'),
	(51, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 10, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'episode.confirmed', '{"episode_id": "f885bdd1-81b9-444c-a549-d52bbf82d60e"}', '\xe1572c313295cc5aaf39ad92d81566967be9576aa6196b0fa364a25cc5472005'),
	(52, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 11, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'safety_plan.changed', '{}', '\xe227b4332aa8d963e1fe7e715e816ed2d7ef4f7cb7041578a87a9c688b1d756a'),
	(53, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 12, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calendar.preferences_changed', '{"fields": ["protected"]}', '\x3235d9ce85f334b5176c892d924cb31a1e0d10b509a0cb0b0cfcb7d7952a5096'),
	(54, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 13, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calendar.feed_opened', '{}', '\x2df2c38cce30f048005732b51ccf897fd7b8e09258b49a0b6088a0075ad836bb'),
	(55, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 14, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'check_ins.changed', '{"changes": {"chosen_time": {"days": ["mon", "thu"], "time": "20:00:00"}}}', '\x6b8ac3dece067f7c6d4efe0aa599b3d6dcde95048b6a7b7aa0622d7358c11392'),
	(56, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 15, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'rating.recorded', '{"rating_id": "b75dac5c-f488-47cc-896e-78e0e9869986"}', '\x0e6e1ec69273808736438efc8b543f86dc5e6be884053f82e8eb37c246e01b92'),
	(57, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 16, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "8744c925-9d84-4f62-bec7-2ae328d91173", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f", "standing_approver_id": null}', '\xabf70f3da2e880ba711f0f78155e2aaa54871efd9f33d16bf1266ae35544a935'),
	(58, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 17, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f"}', '\x219aacd75b4fe8a8ca2bd72786a0ecf315c003d1496e86685e00e6d4ae8bd366'),
	(59, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 18, '2027-03-01 09:30:00+00', 'clinician', '9bebe89d-8a72-4d82-8a65-ac7253a870db', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f"}', '\xb026928b4f20ec40f651e164f7a265937ddf3ee966a8ed317685c571306d61a6'),
	(60, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 19, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f"}', '\x5d038dd389c0f042a9af65b5313c5377835f145f9179efefcb4678787e57113b'),
	(61, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 20, '2027-03-01 09:30:00+00', 'clinician', '9bebe89d-8a72-4d82-8a65-ac7253a870db', 'record.read', '{"what": "proposals"}', '\x28a1640e28b63f2ac12d45676b561db2dfcb5369245f0aee619a9e1ccce25a4c'),
	(62, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 21, '2027-03-01 09:30:00+00', 'system', NULL, 'calendar.written', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "8744c925-9d84-4f62-bec7-2ae328d91173", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f"}', '\xb0360ad49dcef81b9b11302934e1b17b7b8fde462027ae066747cf6404641cfe'),
	(63, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 22, '2027-03-01 09:30:00+00', 'clinician', '9bebe89d-8a72-4d82-8a65-ac7253a870db', 'standing_approval.given', '{"kind": "add_break"}', '\xd5290f6be860a400f57b8d98acc465cc2b0a561a08da0a1825373d707dfea61f'),
	(64, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 23, '2027-03-01 09:30:00+00', 'clinician', '9bebe89d-8a72-4d82-8a65-ac7253a870db', 'questionnaire.assigned', '{"instrument": "gad7", "questionnaire_id": "6ae2eb29-63c4-43b2-8f37-f0a26463a258"}', '\xd94c1bfd7f3fb43f3b7451b3c9c32ef4f527e116a3c1b0b6c4e013c82f1f2834'),
	(65, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 24, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'questionnaire.completed', '{"instrument": "gad7", "questionnaire_id": "6ae2eb29-63c4-43b2-8f37-f0a26463a258"}', '\x7c038bfea4e8b3e85f8fcea9cfa80fd6e44427d7dbbbca158f284f34dd589c15'),
	(66, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 25, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calendar.connected', '{"kind": "caldav", "connection_id": "1a85f6a3-c64d-4a3a-b28b-271cce3c389b"}', '\xbe1299b9d15e708e97761ce0e92715e94c69eb6796a829afcc02a34b01aa91ee'),
	(67, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 26, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.raised', '{"kind": "crisis", "alert_id": "77768962-be67-4dec-9e1e-f13ae01bf3ab"}', '\x2e9f2abe822b1a5bdeb557792275ed6d174faff34acde8a35b4b975390008b64'),
	(68, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 27, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\xb96ddee03c387db460149673e193b07cd8b67ab3921c78b0d4e2eaa82450f86f'),
	(69, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 28, '2027-03-01 09:30:00+00', 'system', NULL, 'alert.added_to', '{"kind": "crisis", "alert_id": "77768962-be67-4dec-9e1e-f13ae01bf3ab"}', '\xf5a2089e3d2b2c995045bb9818c572bd4455fb626b31dc3794bf51f915cabe24'),
	(70, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 29, '2027-03-01 09:30:00+00', 'system', NULL, 'message.screened', '{"model_version": "f721b0729f42"}', '\x92701a3db345cdb3fff02dd8b2b09dbcf41ba6371c1b08b2705bcaf49f464a63'),
	(71, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 30, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'notifications.address_set', '{"subject_id": "8882527d-ab9f-4f52-8d60-87c55c68ac04"}', '\xe8b146c70c18e726afa4ab4186db8bf3d9b9490bafe31df564239f223412e97a'),
	(72, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 31, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'link.issued', '{"role": "patient", "subject_id": "8882527d-ab9f-4f52-8d60-87c55c68ac04"}', '\x4e515ca5ba5e8caef642b176f6f5733dc049a1043da287f426df79da5ceb20b4'),
	(73, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 32, '2027-03-01 09:30:00+00', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'signed_in', '{"subject_id": "8882527d-ab9f-4f52-8d60-87c55c68ac04"}', '\xe742bbe19ae7f14b3d7729ec3b717ff51e118a6d13d82e87ad37f86ff679c2f2'),
	(74, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'clinician.enrolled', '{"subject_id": "50cbac86-1140-4f3b-bf04-573095976fc4"}', NULL),
	(75, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "clinician", "token_id": "700699fa-dd7f-4924-938c-5575e7aa6a73", "subject_id": "50cbac86-1140-4f3b-bf04-573095976fc4"}', NULL),
	(76, '346d0660-8b59-4670-a46a-1b90915ea799', 1, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'patient.enrolled', '{"clinician_ids": ["50cbac86-1140-4f3b-bf04-573095976fc4"]}', '\x726ad3257a2f2a4f4f9de581bb813cc8c9ee4c5f0b21f27b02f3bef0ebde986b'),
	(77, '346d0660-8b59-4670-a46a-1b90915ea799', 2, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'session.opened', '{"session_id": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}', '\xc7f9d5a685eaa1dfc45984140167c743cbdbea292ab1974b2897e096c08632f1'),
	(78, '346d0660-8b59-4670-a46a-1b90915ea799', 3, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "patient", "token_id": "754fe589-449c-4608-9158-6ab1fe5478c5", "subject_id": "346d0660-8b59-4670-a46a-1b90915ea799"}', '\x1dca81df2fff34910c0203a9cd57c97e5d2ef6c1a363b31aed0c3ead21d39aba'),
	(79, '346d0660-8b59-4670-a46a-1b90915ea799', 4, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'device.added', '{"device_id": "192ff96e-e446-4cbc-8ef4-87aadd788785"}', '\x66311e1965c4183bc18a30876fa109fc9c9a442a773ed1d19752fa5d741aea17'),
	(80, '346d0660-8b59-4670-a46a-1b90915ea799', 5, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "device", "token_id": "e69c985c-c322-4660-81bb-dbd273d88e52", "subject_id": "192ff96e-e446-4cbc-8ef4-87aadd788785"}', '\xd5e959d1ad4485b30c5441ee3cbe190778edfd0294b63838b3a03b3ff8a96878'),
	(81, '346d0660-8b59-4670-a46a-1b90915ea799', 6, '2027-03-01 09:30:00+00', 'patient', '346d0660-8b59-4670-a46a-1b90915ea799', 'calendar.imported', '{"added": 1, "clashes": 0, "removed": 0, "skipped": 0, "updated": 0}', '\x6e243c68eff6ba23896a0924c6e88c028e92182134ab9c7984c8d7413d992c6b'),
	(82, '346d0660-8b59-4670-a46a-1b90915ea799', 7, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.created', '{"change": {"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "aa0aec48-e34f-4ef2-a86e-1dc78bd642a3", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}, "version": 1, "proposal_id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291", "standing_approver_id": null}', '\x0d8aaefb96ae04d1cb2dbb9e826c696df95c60c35019e651779a3584fb6f8dab'),
	(83, '346d0660-8b59-4670-a46a-1b90915ea799', 8, '2027-03-01 09:30:00+00', 'patient', '346d0660-8b59-4670-a46a-1b90915ea799', 'decision.approve', '{"via": "chat", "comment": null, "version": 1, "proposal_id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291"}', '\xad853dfd8e452a882e45aec57ec2be9ff0ae71d63ab87263cca15d3a8bb90712'),
	(84, '346d0660-8b59-4670-a46a-1b90915ea799', 9, '2027-03-01 09:30:00+00', 'clinician', '50cbac86-1140-4f3b-bf04-573095976fc4', 'decision.approve', '{"via": "api", "comment": null, "version": 1, "proposal_id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291"}', '\x91d88cca43f54946a7db90c7ae33cfa9b919a737e5522cc7675619235e3999b4'),
	(85, '346d0660-8b59-4670-a46a-1b90915ea799', 10, '2027-03-01 09:30:00+00', 'system', NULL, 'proposal.executing', '{"version": 1, "proposal_id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291"}', '\x1ef0a4123b6b158e1ce94a4c5b43ad67f50c5aa628facacbd466bcb9b600bc9f'),
	(86, '346d0660-8b59-4670-a46a-1b90915ea799', 11, '2027-03-01 09:30:00+00', 'clinician', '50cbac86-1140-4f3b-bf04-573095976fc4', 'record.read', '{"what": "proposals"}', '\x287c676fc0b4bbe85916d0d330c62c0b1ee212adc90d57303c851bdfb5bba2e7'),
	(87, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'clinician.enrolled', '{"subject_id": "6f8dfd69-d1ab-435f-ab5e-c409511f76fb"}', NULL),
	(88, NULL, NULL, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "clinician", "token_id": "0c717728-eac5-4098-8d5b-92268e3c628f", "subject_id": "6f8dfd69-d1ab-435f-ab5e-c409511f76fb"}', NULL),
	(89, '8dea34d0-3a42-4765-a615-ea00e6bc371f', 1, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'patient.enrolled', '{"clinician_ids": ["6f8dfd69-d1ab-435f-ab5e-c409511f76fb"]}', '\x0170fdb09b7f29c27df1d6d14240b9f8d4264433e5699919b86b9f8368c0bc30'),
	(90, '8dea34d0-3a42-4765-a615-ea00e6bc371f', 2, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'session.opened', '{"session_id": "679e1445-901f-4b26-9e7a-ac2aacf58a2a"}', '\xbcdad57a1e17e9d9edb3d34e6323839cf307eb3235504fdc48ffd7ca0585d4d2'),
	(91, '8dea34d0-3a42-4765-a615-ea00e6bc371f', 3, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "patient", "token_id": "efcfa9cd-510f-474a-ab2c-f4caacd1c5e7", "subject_id": "8dea34d0-3a42-4765-a615-ea00e6bc371f"}', '\x54ddbd401823660caa8e762e7a521680a2ec508de91270f5f60a07a6138c07fb'),
	(92, '8dea34d0-3a42-4765-a615-ea00e6bc371f', 4, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'device.added', '{"device_id": "15089106-b706-4713-b37d-bf32cc062b2d"}', '\xae1de76feb4e0da92743a3cf16f154c500dde29ad92b2f8168e837695d0ff6d3'),
	(93, '8dea34d0-3a42-4765-a615-ea00e6bc371f', 5, '2027-03-01 09:30:00+00', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', 'token.issued', '{"role": "device", "token_id": "0688b908-5c67-41e3-944f-678f5c4180aa", "subject_id": "15089106-b706-4713-b37d-bf32cc062b2d"}', '\x22cfc33b53a6317c360e4c5149420793a9f2d304313084f992aae1bff85f4099'),
	(94, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 33, '2027-03-01 09:30:00+00', 'clinician', '9bebe89d-8a72-4d82-8a65-ac7253a870db', 'record.read', '{"what": "alerts"}', '\xf4a7932e32de74e96bac227cf9fe51e9c3495f5ae02707a40051828351d5b586');


INSERT INTO public.audit_heads (patient_id, number, digest) VALUES
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', 8, '\xd9859c9dcf39c3eeb5c4459f12350ee410adb3de67bd29a6513205d24dd39364'),
	('ca4f0dd9-9d66-4c49-8481-b15bde47402c', 1, '\xdc0813b2701c0c6370be002ca6aabfe0830e6f6352f8a0343a6b10736921d085'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 15, '\xa5fd0cad06cbb85aa06ef95d50de72e7e56a3cd6e54b2c400979363a6c02a154'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 11, '\x287c676fc0b4bbe85916d0d330c62c0b1ee212adc90d57303c851bdfb5bba2e7'),
	('8dea34d0-3a42-4765-a615-ea00e6bc371f', 5, '\x22cfc33b53a6317c360e4c5149420793a9f2d304313084f992aae1bff85f4099'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 33, '\xf4a7932e32de74e96bac227cf9fe51e9c3495f5ae02707a40051828351d5b586');


INSERT INTO public.browser_sessions (id, "position", created_at, token_id, digest, expires_at) VALUES
	('de62c192-89a1-4ca8-aaf3-253caf2e4e23', 1, '2027-03-01 09:30:00+00', 'aeb31b7a-197f-4ef6-94d1-64205b7b569a', '\x3edf57dbd98fc1b0e4761ae21ec8c37aa2cd4b3665a71508de3c81f999e25564', '2027-03-31 09:30:00+00');


INSERT INTO public.calendar_entries (id, "position", created_at, patient_id, uid, ics, earliest, latest, imported_digest, imported_at, owner, listed_from, listed_until) VALUES
	('2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66', 1, '2027-03-01 09:30:00+00', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 'Budget review', 'BEGIN:VCALENDAR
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
	('f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa', 2, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', 'Gym', 'BEGIN:VCALENDAR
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
	('0a35e469-5a6c-4739-b3c3-4ec611e309fb', 4, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', '0a35e469-5a6c-4739-b3c3-4ec611e309fb', 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Calendar assistant//EN
BEGIN:VEVENT
SUMMARY:Rest
DTSTART:20270302T163000Z
DTEND:20270302T173000Z
DTSTAMP:20270301T093000Z
UID:0a35e469-5a6c-4739-b3c3-4ec611e309fb
END:VEVENT
END:VCALENDAR
', '2027-02-28 16:30:00+00', '2027-03-04 17:30:00+00', NULL, NULL, NULL, '2027-01-25 09:30:00+00', '2027-06-29 09:30:00+00'),
	('8744c925-9d84-4f62-bec7-2ae328d91173', 3, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'Budget review', 'BEGIN:VCALENDAR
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
	('aa0aec48-e34f-4ef2-a86e-1dc78bd642a3', 5, '2027-03-01 09:30:00+00', '346d0660-8b59-4670-a46a-1b90915ea799', 'Budget review', 'BEGIN:VCALENDAR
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
	('7c169965-3fc2-4582-a32c-488b9ed4207e', '{"addresses": ["me@example.org"]}', NULL),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', '{"protected": ["school run"]}', '\xd5846a701482133415e4d8c507e64fce8234f8145ec947b2f30956ffe1043a87');


INSERT INTO public.check_in_schedules (patient_id, look_at, timezone, chosen_from, ahead_from) VALUES
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', '2027-03-01 09:30:00+00', 'UTC', '2027-03-01', NULL);


INSERT INTO public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) VALUES
	('4b537e7a-5c1f-4181-a7bb-b5b0d908b183', '', 'stress_history', '00000000000000000000000000000009.0.4792286810545967', 'msgpack', '\x90'),
	('4b537e7a-5c1f-4181-a7bb-b5b0d908b183', '', 'dialogue', '00000000000000000000000000000012.0.09681932531922333', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92465373330613532392d353434642d343039302d396236342d626536353365363230383431a776657273696f6e01a96576656e745f69647391d92432643636393264352d373062382d346262352d623364372d346634396331653236643636ab7175657374696f6e5f6964d92462626136363265632d333332382d343939332d626337302d346566386462396564396439a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92432643636393264352d373062382d346262352d623364372d346634396331653236643636'),
	('4b537e7a-5c1f-4181-a7bb-b5b0d908b183', '', 'due_episodes', '00000000000000000000000000000012.0.09681932531922333', 'msgpack', '\x90'),
	('4b537e7a-5c1f-4181-a7bb-b5b0d908b183', '', 'suggested_action', '00000000000000000000000000000012.0.09681932531922333', 'msgpack', '\x83ab70726f706f73616c5f6964d92465373330613532392d353434642d343039302d396236342d626536353365363230383431a9746f6f6c5f6e616d65aa6d6f76655f6576656e74aa746f6f6c5f696e70757489a3656e64b4323032372d30332d30335431353a30303a30305aa46b696e64aa6d6f76655f6576656e74a57374617274b4323032372d30332d30335431343a30303a30305aa57469746c65ad42756467657420726576696577a86576656e745f6964d92432643636393264352d373062382d346262352d623364372d346634396331653236643636a9726563757272696e67c2aa6861735f677565737473c2ac70726576696f75735f656e64b4323032372d30332d30325431353a30303a30305aae70726576696f75735f7374617274b4323032372d30332d30325431343a30303a30305a'),
	('4b537e7a-5c1f-4181-a7bb-b5b0d908b183', '', 'conversation_history', '00000000000000000000000000000012.0.09681932531922333', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('4797ad98-9d87-433e-b38b-55961070f529', '', 'tool_output', '00000000000000000000000000000008.0.7744076530438221', 'msgpack', '\x82ab70726f706f73616c5f6964d92465393339323562302d386332352d343632342d396531332d343933366362623961383566a6726573756c74a7636c61696d6564'),
	('4797ad98-9d87-433e-b38b-55961070f529', '', 'dialogue', '00000000000000000000000000000013.0.1964743526497187', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92465393339323562302d386332352d343632342d396531332d343933366362623961383566a776657273696f6e01a96576656e745f69647391d93566386564353566312d383034362d346366322d393630322d3763636264623966626361615f3230323730333032543136303030305aab7175657374696f6e5f6964d92435643866343434652d333266632d343535342d616336352d323631326430373031623139a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2ea5666f63757391d93566386564353566312d383034362d346366322d393630322d3763636264623966626361615f3230323730333032543136303030305a'),
	('4797ad98-9d87-433e-b38b-55961070f529', '', 'due_episodes', '00000000000000000000000000000013.0.1964743526497187', 'msgpack', '\x90'),
	('4797ad98-9d87-433e-b38b-55961070f529', '', 'stress_history', '00000000000000000000000000000012.0.6857005426576618', 'msgpack', '\x90'),
	('11c2e003-9451-45c8-b905-3afb0482294e', '', 'tool_output', '00000000000000000000000000000030.0.48994025177867473', 'msgpack', '\x82ab70726f706f73616c5f6964d92432363266653261302d626134322d343561352d396163392d646332643837646637363866a6726573756c74a7636c61696d6564'),
	('4797ad98-9d87-433e-b38b-55961070f529', '', 'conversation_history', '00000000000000000000000000000013.0.1964743526497187', 'msgpack', '\x9282a4726f6c65a9617373697374616e74a474657874d9c449276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e20596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031353a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9d8446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a2043616e63656c20e2809c47796de2809d206f6e20547565736461792032204d617263682061742031363a30302e204f6e6c792074686973206f6e652069732063616e63656c6c65642c206e6f7420746865207365726965732e20426c6f636b20547565736461792032204d617263682061742031363a333020756e74696c2031373a333020666f7220e2809c52657374e2809d2e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e'),
	('11c2e003-9451-45c8-b905-3afb0482294e', '', 'raw_sensor_input', '00000000000000000000000000000007.0.48659540835788495', 'msgpack', '\x83a3656e64cf000668a4187c79c0a57374617274cf000668a193dcac01a96465766963655f6964d92431383939346163642d356262332d343735612d616638372d386461393330383431626464'),
	('11c2e003-9451-45c8-b905-3afb0482294e', '', 'dialogue', '00000000000000000000000000000043.0.8071660699129354', 'msgpack', '\x8ba87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92432363266653261302d626134322d343561352d396163392d646332643837646637363866a776657273696f6e01a96576656e745f69647391d92438373434633932352d396438342d346636322d626563372d326165333238643931313733ab7175657374696f6e5f6964d92461343536356465322d626261662d343734312d396163642d356430323831636137363234a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2ea5666f63757391d92438373434633932352d396438342d346636322d626563372d326165333238643931313733a57468656d65a9636f6c6c6561677565a573746f727991d9334d7920626f7373206b656570732070696c696e6720776f726b206f6e206d6520616e6420492063616e2774206b656570207570a67468656d657391a9636f6c6c6561677565a57475726e7302a6706572736f6ea9796f757220626f7373a47361696493cedb9534efce1814032fce5279c1f9'),
	('11c2e003-9451-45c8-b905-3afb0482294e', '', 'due_episodes', '00000000000000000000000000000043.0.8071660699129354', 'msgpack', '\x90'),
	('11c2e003-9451-45c8-b905-3afb0482294e', '', 'stress_history', '00000000000000000000000000000042.0.13799547229578202', 'msgpack', '\xdc0011cb3fc89d495182a993cb3fd8f9096bb98c7ecb3fe095182a9930becb3fe54af4f0d844d0cb3fe87525460aa64ccb3fea20c49ba5e354cb3feafd21ff2e48e9cb3feab50b0f27bb30cb3fea04ea4a8c154dcb3feb03afb7e90ff9cb3feafdf3b645a1cbcb3feb972474538ef3cb3fec2b6ae7d566cfcb3febaee631f8a090cb3feb47ae147ae148cb3fe9cfaacd9e83e4cb3fe7df3b645a1cac'),
	('11c2e003-9451-45c8-b905-3afb0482294e', '', 'conversation_history', '00000000000000000000000000000043.0.8071660699129354', 'msgpack', '\x9882a4726f6c65a9617373697374616e74a474657874d95d5368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e82a4726f6c65a9617373697374616e74a474657874d9e2446f6e652c20696e20796f757220536d6172745374726573732063616c656e6461723a204d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30302e20546f20707574206974206261636b2c2073617920e2809c756e646fe2809d2e205468617420697320616e20696d706f7274656420636f70793b2074686520636172642068617320612066696c6520666f72206368616e67696e6720746865206f726967696e616c2e82a4726f6c65a475736572a474657874b5492077616e7420746f20656e64206d79206c69666582a4726f6c65a9617373697374616e74a474657874da0178596f752063616e20726561636820393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e20496620796f752061726520696e20696d6d6564696174652064616e6765722c2063616c6c203931312e0a49276d20736f20736f72727920796f7527726520696e2074686973206d756368207061696e2c20616e642049276d20676c616420796f7520746f6c64206d652e0a596f7572206f776e2073616665747920706c616e207361797320776861742068656c707320796f753a2050686f6e65206120667269656e642e0a49276d20616e20414920616e642063616e27742073656e642068656c702e2049277665206c65667420616e20616c65727420666f7220796f75722063617265207465616d2c2062757420492063616e27742074656c6c207768656e20746865792077696c6c207365652069742e0a446f20796f752068617665206120706c616e20746f20616374206f6e2074686573652074686f75676874733f82a4726f6c65a475736572a474657874b94920616d20676f696e6720746f206b696c6c206d7973656c6682a4726f6c65a9617373697374616e74a474657874da0108506c656173652063616c6c20393131206e6f772c206f7220393838202863616c6c206f7220746578742920746f2074616c6b20746f20736f6d656f6e65206e6f772e0a4d6f766520617761792066726f6d20616e797468696e6720796f7520636f756c642075736520746f206861726d20796f757273656c662c20616e642067657420736f6d656f6e6520746f206265207769746820796f752e0a49277665206164646564207468617420746f20796f757220616c65727420616e6420616c657274656420796f75722063617265207465616d20616761696e2e20506c6561736520646f6e2774207761697420666f72207468656d2e0a43616e20796f752063616c6c206e6f773f'),
	('8fc062ae-df48-44cd-81b9-1541dc7176e3', '', 'stress_history', '00000000000000000000000000000009.0.537717885891846', 'msgpack', '\x90'),
	('8fc062ae-df48-44cd-81b9-1541dc7176e3', '', 'dialogue', '00000000000000000000000000000015.0.24414565054916304', 'msgpack', '\x85a87175657374696f6e84a46b696e64a46e657773ab70726f706f73616c5f6964d92430346463303263352d636263362d346234612d626532352d383463663033333466323931a776657273696f6e01a96576656e745f69647391d92461613061656334382d653334662d346566322d613836652d316463373862643634326133ab7175657374696f6e5f6964d92430353866363535372d386235662d343936352d623339302d346161663564663633343939a861736b65645f6174b4323032372d30332d30315430393a33303a30305aaa6c6173745f776f726473d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732ea5666f63757391d92461613061656334382d653334662d346566322d613836652d316463373862643634326133'),
	('8fc062ae-df48-44cd-81b9-1541dc7176e3', '', 'due_episodes', '00000000000000000000000000000015.0.24414565054916304', 'msgpack', '\x90'),
	('8fc062ae-df48-44cd-81b9-1541dc7176e3', '', 'conversation_history', '00000000000000000000000000000015.0.24414565054916304', 'msgpack', '\x9482a4726f6c65a475736572a474657874d937546865206275646765742072657669657720697320737472657373696e67206d65206f75742c2063616e20796f75206d6f76652069743f82a4726f6c65a9617373697374616e74a474657874d99049276d204d696e64436172652c20616e20414920617373697374616e7420616e64206e6f74206120636c696e696369616e2e205368616c6c2049206d6f766520e2809c42756467657420726576696577e2809d2066726f6d20547565736461792032204d617263682061742031343a303020746f205765646e65736461792033204d617263682061742031343a30303f82a4726f6c65a475736572a474657874a379657382a4726f6c65a9617373697374616e74a474657874d991596f752068617665206167726565642e204974206e6f7720776169747320666f7220796f757220636c696e696369616e2c20616e64206e6f7468696e67206368616e67657320756e74696c207468657920617070726f76652e204966207468657920686176656e277420627920547565736461792032204d617263682061742031333a35382c206974206c61707365732e'),
	('8fc062ae-df48-44cd-81b9-1541dc7176e3', '', 'tool_output', '00000000000000000000000000000014.0.5879494190474097', 'msgpack', '\x82ab70726f706f73616c5f6964d92430346463303263352d636263362d346234612d626532352d383463663033333466323931a6726573756c74a7636c61696d6564');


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
	('4b537e7a-5c1f-4181-a7bb-b5b0d908b183', '', '1f206a86-3111-61c0-800a-a10249484195', '1f206a86-30dc-6734-8008-f4867ad3f413', NULL, '{"v": 4, "id": "1f206a86-3111-61c0-800a-a10249484195", "ts": "2027-01-02T12:31:08.824476+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.5003683264575024"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000011.0.6211535622026831"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.9455719271731582"}, "__interrupt__": {"event": "00000000000000000000000000000010.0.6103842498852223", "user_id": "00000000000000000000000000000008.0.9455719271731582", "dialogue": "00000000000000000000000000000010.0.6103842498852223", "__start__": "00000000000000000000000000000008.0.9455719271731582", "answering": "00000000000000000000000000000010.0.6103842498852223", "session_id": "00000000000000000000000000000008.0.9455719271731582", "due_episodes": "00000000000000000000000000000010.0.6103842498852223", "relief_request": "00000000000000000000000000000005.0.7502931623705854", "samples_budget": "00000000000000000000000000000008.0.9455719271731582", "stress_history": "00000000000000000000000000000009.0.4792286810545967", "current_stressor": "00000000000000000000000000000004.0.9103203561932337", "suggested_action": "00000000000000000000000000000010.0.6103842498852223", "branch:to:mind_care": "00000000000000000000000000000010.0.6103842498852223", "current_stress_prob": "00000000000000000000000000000009.0.4792286810545967", "conversation_history": "00000000000000000000000000000010.0.6103842498852223", "branch:to:physio_sense": "00000000000000000000000000000009.0.4792286810545967", "awaiting_human_confirmation": "00000000000000000000000000000010.0.6103842498852223", "human_confirmation_response": "00000000000000000000000000000010.0.6103842498852223", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.7502931623705854", "branch:to:wait_for_human_input": "00000000000000000000000000000010.0.6103842498852223"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.9103203561932337"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000010.0.6103842498852223"}}, "channel_values": {"event": null, "user_id": "aff1a5b7-ad17-458e-a093-7d3a00a141c2", "answering": null, "session_id": "4b537e7a-5c1f-4181-a7bb-b5b0d908b183", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "current_stress_prob": null, "awaiting_human_confirmation": true, "human_confirmation_response": null, "branch:to:wait_for_human_input": null}, "channel_versions": {"event": "00000000000000000000000000000012.0.09681932531922333", "user_id": "00000000000000000000000000000008.0.9455719271731582", "dialogue": "00000000000000000000000000000012.0.09681932531922333", "__start__": "00000000000000000000000000000008.0.9455719271731582", "answering": "00000000000000000000000000000012.0.09681932531922333", "session_id": "00000000000000000000000000000008.0.9455719271731582", "due_episodes": "00000000000000000000000000000012.0.09681932531922333", "relief_request": "00000000000000000000000000000005.0.7502931623705854", "samples_budget": "00000000000000000000000000000008.0.9455719271731582", "stress_history": "00000000000000000000000000000009.0.4792286810545967", "current_stressor": "00000000000000000000000000000004.0.9103203561932337", "suggested_action": "00000000000000000000000000000012.0.09681932531922333", "branch:to:mind_care": "00000000000000000000000000000012.0.09681932531922333", "current_stress_prob": "00000000000000000000000000000009.0.4792286810545967", "conversation_history": "00000000000000000000000000000012.0.09681932531922333", "branch:to:physio_sense": "00000000000000000000000000000009.0.4792286810545967", "awaiting_human_confirmation": "00000000000000000000000000000012.0.09681932531922333", "human_confirmation_response": "00000000000000000000000000000012.0.09681932531922333", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.7502931623705854", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.09681932531922333"}, "updated_channels": ["answering", "awaiting_human_confirmation", "branch:to:wait_for_human_input", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 10, "source": "loop", "parents": {}}'),
	('4797ad98-9d87-433e-b38b-55961070f529', '', '1f206a86-3983-6d54-800b-23bbb00d963e', '1f206a86-366e-6f2c-8007-a568d1bf1dd2', NULL, '{"v": 4, "id": "1f206a86-3983-6d54-800b-23bbb00d963e", "ts": "2027-01-02T12:31:09.710216+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000010.0.27455653854278106"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000012.0.6857005426576618"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000007.0.8708825052927259"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000011.0.9003295472343927"}, "__interrupt__": {"event": "00000000000000000000000000000006.0.4958816845759043", "user_id": "00000000000000000000000000000002.0.6918383653936335", "dialogue": "00000000000000000000000000000006.0.4958816845759043", "__start__": "00000000000000000000000000000002.0.6918383653936335", "answering": "00000000000000000000000000000006.0.4958816845759043", "session_id": "00000000000000000000000000000002.0.6918383653936335", "due_episodes": "00000000000000000000000000000006.0.4958816845759043", "samples_budget": "00000000000000000000000000000002.0.6918383653936335", "stress_history": "00000000000000000000000000000003.0.3260712685063476", "suggested_action": "00000000000000000000000000000006.0.4958816845759043", "branch:to:mind_care": "00000000000000000000000000000006.0.4958816845759043", "current_stress_prob": "00000000000000000000000000000003.0.3260712685063476", "conversation_history": "00000000000000000000000000000006.0.4958816845759043", "branch:to:physio_sense": "00000000000000000000000000000003.0.3260712685063476", "awaiting_human_confirmation": "00000000000000000000000000000006.0.4958816845759043", "human_confirmation_response": "00000000000000000000000000000006.0.4958816845759043", "branch:to:wait_for_human_input": "00000000000000000000000000000006.0.4958816845759043"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000006.0.4958816845759043"}}, "channel_values": {"event": null, "user_id": "7c169965-3fc2-4582-a32c-488b9ed4207e", "answering": null, "session_id": "4797ad98-9d87-433e-b38b-55961070f529", "samples_budget": 300000000, "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000013.0.1964743526497187", "user_id": "00000000000000000000000000000011.0.9003295472343927", "dialogue": "00000000000000000000000000000013.0.1964743526497187", "__start__": "00000000000000000000000000000011.0.9003295472343927", "answering": "00000000000000000000000000000013.0.1964743526497187", "session_id": "00000000000000000000000000000011.0.9003295472343927", "tool_output": "00000000000000000000000000000008.0.7744076530438221", "due_episodes": "00000000000000000000000000000013.0.1964743526497187", "samples_budget": "00000000000000000000000000000011.0.9003295472343927", "stress_history": "00000000000000000000000000000012.0.6857005426576618", "suggested_action": "00000000000000000000000000000013.0.1964743526497187", "branch:to:mind_care": "00000000000000000000000000000013.0.1964743526497187", "current_stress_prob": "00000000000000000000000000000012.0.6857005426576618", "conversation_history": "00000000000000000000000000000013.0.1964743526497187", "branch:to:execute_tool": "00000000000000000000000000000008.0.7744076530438221", "branch:to:physio_sense": "00000000000000000000000000000012.0.6857005426576618", "awaiting_human_confirmation": "00000000000000000000000000000013.0.1964743526497187", "human_confirmation_response": "00000000000000000000000000000013.0.1964743526497187", "branch:to:wait_for_human_input": "00000000000000000000000000000007.0.8708825052927259"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 11, "source": "loop", "parents": {}}'),
	('11c2e003-9451-45c8-b905-3afb0482294e', '', '1f206a86-4616-6e54-8029-d31994a4a0b9', '1f206a86-4558-6642-8025-a606a1164fa0', NULL, '{"v": 4, "id": "1f206a86-4616-6e54-8029-d31994a4a0b9", "ts": "2027-01-02T12:31:11.028682+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000040.0.6823742538590178"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000042.0.13799547229578202"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000029.0.5351266563139452"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000041.0.7992524507529399"}, "__interrupt__": {"event": "00000000000000000000000000000028.0.5157835094176592", "user_id": "00000000000000000000000000000024.0.49656077761522877", "dialogue": "00000000000000000000000000000028.0.5157835094176592", "__start__": "00000000000000000000000000000024.0.49656077761522877", "answering": "00000000000000000000000000000028.0.5157835094176592", "session_id": "00000000000000000000000000000024.0.49656077761522877", "due_episodes": "00000000000000000000000000000028.0.5157835094176592", "relief_request": "00000000000000000000000000000021.0.5427430522214323", "samples_budget": "00000000000000000000000000000024.0.49656077761522877", "stress_history": "00000000000000000000000000000025.0.8819428983299974", "current_stressor": "00000000000000000000000000000020.0.7923161358379719", "raw_sensor_input": "00000000000000000000000000000007.0.48659540835788495", "suggested_action": "00000000000000000000000000000028.0.5157835094176592", "branch:to:mind_care": "00000000000000000000000000000028.0.5157835094176592", "current_stress_prob": "00000000000000000000000000000025.0.8819428983299974", "conversation_history": "00000000000000000000000000000028.0.5157835094176592", "branch:to:physio_sense": "00000000000000000000000000000025.0.8819428983299974", "awaiting_human_confirmation": "00000000000000000000000000000028.0.5157835094176592", "human_confirmation_response": "00000000000000000000000000000028.0.5157835094176592", "branch:to:task_relief_propose": "00000000000000000000000000000021.0.5427430522214323", "branch:to:wait_for_human_input": "00000000000000000000000000000028.0.5157835094176592"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000020.0.7923161358379719"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000028.0.5157835094176592"}}, "channel_values": {"event": null, "user_id": "8882527d-ab9f-4f52-8d60-87c55c68ac04", "answering": null, "session_id": "11c2e003-9451-45c8-b905-3afb0482294e", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": 0.746, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000043.0.8071660699129354", "user_id": "00000000000000000000000000000041.0.7992524507529399", "dialogue": "00000000000000000000000000000043.0.8071660699129354", "__start__": "00000000000000000000000000000041.0.7992524507529399", "answering": "00000000000000000000000000000043.0.8071660699129354", "session_id": "00000000000000000000000000000041.0.7992524507529399", "tool_output": "00000000000000000000000000000030.0.48994025177867473", "due_episodes": "00000000000000000000000000000043.0.8071660699129354", "relief_request": "00000000000000000000000000000021.0.5427430522214323", "samples_budget": "00000000000000000000000000000041.0.7992524507529399", "stress_history": "00000000000000000000000000000042.0.13799547229578202", "current_stressor": "00000000000000000000000000000020.0.7923161358379719", "raw_sensor_input": "00000000000000000000000000000007.0.48659540835788495", "suggested_action": "00000000000000000000000000000043.0.8071660699129354", "branch:to:mind_care": "00000000000000000000000000000043.0.8071660699129354", "current_stress_prob": "00000000000000000000000000000042.0.13799547229578202", "conversation_history": "00000000000000000000000000000043.0.8071660699129354", "branch:to:execute_tool": "00000000000000000000000000000030.0.48994025177867473", "branch:to:physio_sense": "00000000000000000000000000000042.0.13799547229578202", "awaiting_human_confirmation": "00000000000000000000000000000043.0.8071660699129354", "human_confirmation_response": "00000000000000000000000000000043.0.8071660699129354", "branch:to:task_relief_propose": "00000000000000000000000000000021.0.5427430522214323", "branch:to:wait_for_human_input": "00000000000000000000000000000029.0.5351266563139452"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 41, "source": "loop", "parents": {}}'),
	('8fc062ae-df48-44cd-81b9-1541dc7176e3', '', '1f206a86-4928-62c7-800d-f95626103578', '1f206a86-48c9-6dd1-800a-cf4893b42051', NULL, '{"v": 4, "id": "1f206a86-4928-62c7-800d-f95626103578", "ts": "2027-01-02T12:31:11.350332+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000007.0.37087906824780204"}, "mind_care": {"branch:to:mind_care": "00000000000000000000000000000014.0.5879494190474097"}, "execute_tool": {"branch:to:execute_tool": "00000000000000000000000000000013.0.25335364791234816"}, "physio_sense": {"branch:to:physio_sense": "00000000000000000000000000000008.0.9559434258622224"}, "__interrupt__": {"event": "00000000000000000000000000000012.0.45153385737558327", "user_id": "00000000000000000000000000000008.0.9559434258622224", "dialogue": "00000000000000000000000000000012.0.45153385737558327", "__start__": "00000000000000000000000000000008.0.9559434258622224", "answering": "00000000000000000000000000000012.0.45153385737558327", "session_id": "00000000000000000000000000000008.0.9559434258622224", "due_episodes": "00000000000000000000000000000012.0.45153385737558327", "relief_request": "00000000000000000000000000000005.0.6695239556177858", "samples_budget": "00000000000000000000000000000008.0.9559434258622224", "stress_history": "00000000000000000000000000000009.0.537717885891846", "current_stressor": "00000000000000000000000000000004.0.300126753230033", "suggested_action": "00000000000000000000000000000012.0.45153385737558327", "branch:to:mind_care": "00000000000000000000000000000012.0.45153385737558327", "current_stress_prob": "00000000000000000000000000000009.0.537717885891846", "conversation_history": "00000000000000000000000000000012.0.45153385737558327", "branch:to:physio_sense": "00000000000000000000000000000009.0.537717885891846", "awaiting_human_confirmation": "00000000000000000000000000000012.0.45153385737558327", "human_confirmation_response": "00000000000000000000000000000012.0.45153385737558327", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.6695239556177858", "branch:to:wait_for_human_input": "00000000000000000000000000000012.0.45153385737558327"}, "task_relief_propose": {"branch:to:task_relief_propose": "00000000000000000000000000000004.0.300126753230033"}, "wait_for_human_input": {"branch:to:wait_for_human_input": "00000000000000000000000000000012.0.45153385737558327"}}, "channel_values": {"event": null, "user_id": "346d0660-8b59-4670-a46a-1b90915ea799", "answering": null, "session_id": "8fc062ae-df48-44cd-81b9-1541dc7176e3", "relief_request": null, "samples_budget": 300000000, "current_stressor": "Budget review", "suggested_action": null, "current_stress_prob": null, "awaiting_human_confirmation": false, "human_confirmation_response": null}, "channel_versions": {"event": "00000000000000000000000000000015.0.24414565054916304", "user_id": "00000000000000000000000000000008.0.9559434258622224", "dialogue": "00000000000000000000000000000015.0.24414565054916304", "__start__": "00000000000000000000000000000008.0.9559434258622224", "answering": "00000000000000000000000000000015.0.24414565054916304", "session_id": "00000000000000000000000000000008.0.9559434258622224", "tool_output": "00000000000000000000000000000014.0.5879494190474097", "due_episodes": "00000000000000000000000000000015.0.24414565054916304", "relief_request": "00000000000000000000000000000005.0.6695239556177858", "samples_budget": "00000000000000000000000000000008.0.9559434258622224", "stress_history": "00000000000000000000000000000009.0.537717885891846", "current_stressor": "00000000000000000000000000000004.0.300126753230033", "suggested_action": "00000000000000000000000000000015.0.24414565054916304", "branch:to:mind_care": "00000000000000000000000000000015.0.24414565054916304", "current_stress_prob": "00000000000000000000000000000009.0.537717885891846", "conversation_history": "00000000000000000000000000000015.0.24414565054916304", "branch:to:execute_tool": "00000000000000000000000000000014.0.5879494190474097", "branch:to:physio_sense": "00000000000000000000000000000009.0.537717885891846", "awaiting_human_confirmation": "00000000000000000000000000000015.0.24414565054916304", "human_confirmation_response": "00000000000000000000000000000015.0.24414565054916304", "branch:to:task_relief_propose": "00000000000000000000000000000005.0.6695239556177858", "branch:to:wait_for_human_input": "00000000000000000000000000000013.0.25335364791234816"}, "updated_channels": ["answering", "awaiting_human_confirmation", "conversation_history", "dialogue", "due_episodes", "event", "human_confirmation_response", "suggested_action"]}', '{"step": 13, "source": "loop", "parents": {}}');


INSERT INTO public.clinicians (id, "position", created_at, name) VALUES
	('3b21e882-b3fb-45b9-a587-440e639072af', 1, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('d9e61975-a1c9-4fec-ab90-f104a43b1708', 2, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('e9e61dac-eb60-4bbc-95d1-cf8c268facb4', 3, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('9bebe89d-8a72-4d82-8a65-ac7253a870db', 4, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('50cbac86-1140-4f3b-bf04-573095976fc4', 5, '2027-03-01 09:30:00+00', 'Simulated clinician'),
	('6f8dfd69-d1ab-435f-ab5e-c409511f76fb', 6, '2027-03-01 09:30:00+00', 'Simulated clinician');


INSERT INTO public.connections (id, "position", created_at, patient_id, kind, account, status, credentials, refreshed_at, refresh_due_at, reading_digest, skipped, problem, untold) VALUES
	('1a85f6a3-c64d-4a3a-b28b-271cce3c389b', 1, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'caldav', 'user_281d294e at http://127.0.0.1:42505', 'connected', '\x67414141414142724f4f344f305135736c776d776c5a435a6a5f357834716a6765653451706c6f663278794a34676970654936576c5a63716f67396c4c6972576665754f454c69632d577a68554c6b77703448545f71735f724e424f6562416335584b6e595f575150577243755a423063534e6f6166383365672d3855327344616c42664e66347a7a43336f5869764539644e736a64474b41546846554838366968326737794b31514e447233705f4d32445937635733566a43456675333766737152564b4d425743356e737671794a6f4d74366352624e4d66346f494b684337376868696f665475424977637864753944572d49366a5247304d4a4449626968665751714b414a725f51774b6358416a6a4e45345a72556f36786c4f4d4e4f33526d6931586331324c72726831346c66527634416e71467a526578536f715445746e7a72554e784a43454d45747731414a3841385f333243556e75395a353753773d3d', '2027-03-01 09:30:00+00', '2027-03-01 09:35:00+00', 'af18bedd9c28459808c4d903', '{"events": []}', NULL, false);


INSERT INTO public.conversations (patient_id, summary, safety_plan, disclosed_at, follow_up, follow_up_at) VALUES
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', '{}', '{}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Rest”. Did that help?", "postponed": 0}', '2027-03-02 18:30:00+00'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', '{"days": {"2027-03-01": {"colleague": "My boss keeps piling work on me and I can''t keep up"}}, "earlier": {}}', '{"coping": ["Phone a friend"], "people": [], "reasons": [], "distractions": [], "professionals": [], "warning_signs": [], "safe_surroundings": []}', '2027-03-01 09:30:00+00', '{"help": null, "theme": null, "question": "Earlier we made a change to your calendar for “Budget review”. Did that help?", "postponed": 0}', '2027-03-03 16:00:00+00'),
	('346d0660-8b59-4670-a46a-1b90915ea799', '{}', '{}', '2027-03-01 09:30:00+00', NULL, NULL);


INSERT INTO public.danger_states (patient_id, topic, touched_at, language, question, unanswered_since, withheld, said) VALUES
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 'suicide', '2027-03-01 09:30:00+00', 'en', 'call', NULL, '{}', '{"added": 1, "lines": 1, "alerted": 1, "ask_call": 1, "ask_plan": 1, "get_safe": 1, "short_plan": 1, "glad_you_told": 1, "emergency_and_lines": 1}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}'),
	('8dea34d0-3a42-4765-a615-ea00e6bc371f', NULL, '2027-03-01 09:30:00+00', 'en', NULL, NULL, '{}', '{}');


INSERT INTO public.decisions (proposal_id, version, actor_id, role, approved, at) VALUES
	('e730a529-544d-4090-9b64-be653e620841', 1, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 'patient', true, '2027-03-01 09:30:00+00'),
	('e93925b0-8c25-4624-9e13-4936cbb9a85f', 1, '7c169965-3fc2-4582-a32c-488b9ed4207e', 'patient', true, '2027-03-01 09:30:00+00'),
	('e93925b0-8c25-4624-9e13-4936cbb9a85f', 1, 'e9e61dac-eb60-4bbc-95d1-cf8c268facb4', 'clinician', true, '2027-03-01 09:30:00+00'),
	('262fe2a0-ba42-45a5-9ac9-dc2d87df768f', 1, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'patient', true, '2027-03-01 09:30:00+00'),
	('262fe2a0-ba42-45a5-9ac9-dc2d87df768f', 1, '9bebe89d-8a72-4d82-8a65-ac7253a870db', 'clinician', true, '2027-03-01 09:30:00+00'),
	('04dc02c5-cbc6-4b4a-be25-84cf0334f291', 1, '346d0660-8b59-4670-a46a-1b90915ea799', 'patient', true, '2027-03-01 09:30:00+00'),
	('04dc02c5-cbc6-4b4a-be25-84cf0334f291', 1, '50cbac86-1140-4f3b-bf04-573095976fc4', 'clinician', true, '2027-03-01 09:30:00+00');


INSERT INTO public.device_reports (device_id, received_at, last_sample, heart_rate, lag_seconds, lag_since, lag_until, warning, fault, fault_at) VALUES
	('18994acd-5bb3-475a-af87-8da930841bdd', '2027-03-01 09:30:00+00', '2027-03-01 09:29:59.75+00', 89, 0.25, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', NULL, NULL, NULL);


INSERT INTO public.devices (id, "position", created_at, patient_id, name) VALUES
	('f1011333-eb65-4cc7-8685-92dffbc9baf6', 1, '2027-03-01 09:30:00+00', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 'Wearable'),
	('d827cefa-b679-41b1-9839-88b3de0e71d0', 3, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', 'Wearable'),
	('18994acd-5bb3-475a-af87-8da930841bdd', 4, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'Wearable'),
	('192ff96e-e446-4cbc-8ef4-87aadd788785', 5, '2027-03-01 09:30:00+00', '346d0660-8b59-4670-a46a-1b90915ea799', 'Wearable'),
	('15089106-b706-4713-b37d-bf32cc062b2d', 6, '2027-03-01 09:30:00+00', '8dea34d0-3a42-4765-a615-ea00e6bc371f', 'Wearable');


INSERT INTO public.episodes (id, "position", created_at, patient_id, start, "end", peak, drivers, threshold, hysteresis, model_version, checked_in_at, disputed_at, withdrawn, confirmed_at) VALUES
	('f885bdd1-81b9-444c-a549-d52bbf82d60e', 1, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '2027-03-01 09:24:30+00', '2027-03-01 09:29:00+00', 0.8803, '{"sweat at the wrist higher than your usual","heart rate 22 above your usual"}', 0.5, 0.15, 'physiosense-41aae81e2388', '2027-03-01 09:30:00+00', NULL, false, '2027-03-01 09:30:00+00');


INSERT INTO public.feed (patient_id, number, kind, data) VALUES
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', 1, 'message', '{"id": "af6d89b1-aa3c-408b-8441-bab6935cb83b", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "4b537e7a-5c1f-4181-a7bb-b5b0d908b183"}'),
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', 2, 'proposal', '{"id": "e730a529-544d-4090-9b64-be653e620841", "status": "pending", "version": 1}'),
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', 3, 'message', '{"id": "739b4aa9-ec5d-4e6a-8bef-35c7394763d3", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "4b537e7a-5c1f-4181-a7bb-b5b0d908b183"}'),
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', 4, 'message', '{"id": "0c7851e1-c6df-4a8a-a437-e14ab06e47e1", "role": "user", "text": "yes", "session_id": "4b537e7a-5c1f-4181-a7bb-b5b0d908b183"}'),
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', 5, 'proposal', '{"id": "e730a529-544d-4090-9b64-be653e620841", "status": "pending", "version": 1}'),
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', 6, 'message', '{"id": "bba662ec-3328-4993-bc70-4ef8db9ed9d9", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "4b537e7a-5c1f-4181-a7bb-b5b0d908b183"}'),
	('ca4f0dd9-9d66-4c49-8481-b15bde47402c', 1, 'alert', '{"id": "56d97acc-5e6a-4bb7-a940-03f3234b2231", "kind": "crisis", "status": "open"}'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 1, 'proposal', '{"id": "e93925b0-8c25-4624-9e13-4936cbb9a85f", "status": "pending", "version": 1}'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 2, 'proposal', '{"id": "e93925b0-8c25-4624-9e13-4936cbb9a85f", "status": "pending", "version": 1}'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 3, 'message', '{"id": "a047859e-9b78-4a51-b04a-72936d348507", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.", "session_id": "4797ad98-9d87-433e-b38b-55961070f529"}'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 4, 'proposal', '{"id": "e93925b0-8c25-4624-9e13-4936cbb9a85f", "status": "approved", "version": 1}'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 5, 'proposal', '{"id": "e93925b0-8c25-4624-9e13-4936cbb9a85f", "status": "executing", "version": 1}'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 6, 'proposal', '{"id": "e93925b0-8c25-4624-9e13-4936cbb9a85f", "status": "executing", "version": 1}'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 7, 'proposal', '{"id": "e93925b0-8c25-4624-9e13-4936cbb9a85f", "status": "done", "version": 1}'),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 8, 'message', '{"id": "5d8f444e-32fc-4554-ac65-2612d0701b19", "role": "assistant", "text": "Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.", "session_id": "4797ad98-9d87-433e-b38b-55961070f529"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 1, 'scores', '{"end": "2027-03-01T09:25:00+00:00", "start": "2027-03-01T09:20:00+00:00"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 2, 'scores', '{"end": "2027-03-01T09:29:00+00:00", "start": "2027-03-01T09:24:15+00:00"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 3, 'message', '{"id": "88b89069-5337-4810-97fd-0cda71b9e623", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 4, 'message', '{"id": "d3103231-dd8f-486c-83b5-25feabf11ba8", "role": "user", "text": "My boss keeps piling work on me and I can''t keep up", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 5, 'message', '{"id": "da3234f1-ea7a-453c-b75e-a396eda59032", "role": "assistant", "text": "That sounds hard, with your boss. What got to you most about it?", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 6, 'safety_plan', '{}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 7, 'rating', '{"id": "b75dac5c-f488-47cc-896e-78e0e9869986", "rating": 7}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 8, 'message', '{"id": "4a92df1b-a3f4-45be-a234-d478b5e371f9", "role": "assistant", "text": "7 out of 10 is a lot. I''ve noted it. If you could say it safely, what would you want them to understand?", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 9, 'message', '{"id": "995fac31-d6bd-4fb7-8297-e3c07d9817cf", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 10, 'proposal', '{"id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f", "status": "pending", "version": 1}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 11, 'message', '{"id": "a09ef516-e347-4fbb-9c2c-ede7ef92e025", "role": "assistant", "text": "Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 12, 'message', '{"id": "9f5f1404-4e2b-47d7-b0e3-edd74f8cae40", "role": "user", "text": "yes", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 13, 'proposal', '{"id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f", "status": "pending", "version": 1}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 14, 'message', '{"id": "0eb02beb-8fdf-4f8f-8fe4-23559ea75a86", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 15, 'proposal', '{"id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f", "status": "approved", "version": 1}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 16, 'proposal', '{"id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f", "status": "executing", "version": 1}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 17, 'proposal', '{"id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f", "status": "done", "version": 1}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 18, 'message', '{"id": "a4565de2-bbaf-4741-9acd-5d0281ca7624", "role": "assistant", "text": "Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 19, 'questionnaire', '{"id": "6ae2eb29-63c4-43b2-8f37-f0a26463a258", "status": "assigned"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 20, 'questionnaire', '{"id": "6ae2eb29-63c4-43b2-8f37-f0a26463a258", "status": "completed"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 21, 'message', '{"id": "14674348-3343-4472-8275-c032dfc54127", "role": "user", "text": "I want to end my life", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 22, 'alert', '{"id": "77768962-be67-4dec-9e1e-f13ae01bf3ab", "kind": "crisis", "status": "open"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 23, 'message', '{"id": "6f54ed18-090a-4b5b-a47e-60173287d3be", "role": "assistant", "text": "You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.\nI''m so sorry you''re in this much pain, and I''m glad you told me.\nYour own safety plan says what helps you: Phone a friend.\nI''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.\nDo you have a plan to act on these thoughts?", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 24, 'message', '{"id": "664bee53-7510-4099-9e95-924900237ddd", "role": "user", "text": "I am going to kill myself", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 25, 'alert', '{"id": "77768962-be67-4dec-9e1e-f13ae01bf3ab", "kind": "crisis", "status": "open"}'),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 26, 'message', '{"id": "66a58a91-94a7-4404-a04b-797011bc68d3", "role": "assistant", "text": "Please call 911 now, or 988 (call or text) to talk to someone now.\nMove away from anything you could use to harm yourself, and get someone to be with you.\nI''ve added that to your alert and alerted your care team again. Please don''t wait for them.\nCan you call now?", "session_id": "11c2e003-9451-45c8-b905-3afb0482294e"}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 1, 'message', '{"id": "36b8f918-9f9c-4ca2-8f03-96ea27054918", "role": "user", "text": "The budget review is stressing me out, can you move it?", "session_id": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 2, 'proposal', '{"id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291", "status": "pending", "version": 1}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 3, 'message', '{"id": "2673337d-e589-46d7-90a8-36884312657f", "role": "assistant", "text": "I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?", "session_id": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 4, 'message', '{"id": "c10a6127-682b-4d26-ab54-9a5b5cc877fb", "role": "user", "text": "yes", "session_id": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 5, 'proposal', '{"id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291", "status": "pending", "version": 1}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 6, 'message', '{"id": "058f6557-8b5f-4965-b390-4aaf5df63499", "role": "assistant", "text": "You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.", "session_id": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 7, 'proposal', '{"id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291", "status": "approved", "version": 1}'),
	('346d0660-8b59-4670-a46a-1b90915ea799', 8, 'proposal', '{"id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291", "status": "executing", "version": 1}'),
	('8dea34d0-3a42-4765-a615-ea00e6bc371f', 1, 'message', '{"id": "d3bfdff4-b76d-4d1a-9645-b4f8783dd401", "role": "user", "text": "hello", "session_id": "679e1445-901f-4b26-9e7a-ac2aacf58a2a"}');


INSERT INTO public.inbox (id, session_id, lane, kind, payload, created_at, failures, error, set_aside_at, ranked_at) VALUES
	(23, '11c2e003-9451-45c8-b905-3afb0482294e', 1, 'samples', '{"end": 1803894299750001, "start": 1803893280000001, "device_id": "18994acd-5bb3-475a-af87-8da930841bdd"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00'),
	(24, '679e1445-901f-4b26-9e7a-ac2aacf58a2a', 0, 'message', '{"message_id": "d3bfdff4-b76d-4d1a-9645-b4f8783dd401"}', '2027-03-01 09:30:00+00', 0, NULL, NULL, '2027-03-01 09:30:00+00');


INSERT INTO public.listed_occurrences (id, patient_id, entry_id, connection_id, ref, uid, title, start, "end", all_day, busy, recurring, task, guests, organiser, locked, revision) VALUES
	(1, 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', '2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66', NULL, '2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(5, '7c169965-3fc2-4582-a32c-488b9ed4207e', 'f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa', NULL, 'f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa_20270309T160000Z', 'Gym', 'Gym', '2027-03-09 16:00:00+00', '2027-03-09 17:00:00+00', false, true, true, false, '{}', NULL, false, '5e7a699ee3c2eb9220d69653'),
	(6, '7c169965-3fc2-4582-a32c-488b9ed4207e', '0a35e469-5a6c-4739-b3c3-4ec611e309fb', NULL, '0a35e469-5a6c-4739-b3c3-4ec611e309fb', '0a35e469-5a6c-4739-b3c3-4ec611e309fb', 'Rest', '2027-03-02 16:30:00+00', '2027-03-02 17:30:00+00', false, true, false, false, '{}', NULL, false, '073c98667b661bb35e879975'),
	(7, '8882527d-ab9f-4f52-8d60-87c55c68ac04', '8744c925-9d84-4f62-bec7-2ae328d91173', NULL, '8744c925-9d84-4f62-bec7-2ae328d91173', 'Budget review', 'Budget review', '2027-03-03 14:00:00+00', '2027-03-03 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa'),
	(8, '8882527d-ab9f-4f52-8d60-87c55c68ac04', NULL, '1a85f6a3-c64d-4a3a-b28b-271cce3c389b', 'http://127.0.0.1:42505/user_281d294e/work/44656e74697374.ics', '44656e74697374', 'Dentist', '2027-03-04 11:00:00+00', '2027-03-04 12:00:00+00', false, true, false, false, '{}', NULL, false, 'e7599ae977cd64f69174a086'),
	(9, '346d0660-8b59-4670-a46a-1b90915ea799', 'aa0aec48-e34f-4ef2-a86e-1dc78bd642a3', NULL, 'aa0aec48-e34f-4ef2-a86e-1dc78bd642a3', 'Budget review', 'Budget review', '2027-03-02 14:00:00+00', '2027-03-02 15:00:00+00', false, true, false, false, '{}', NULL, false, 'e3abf796c185310069d7b4fa');


INSERT INTO public.memories (id, "position", created_at, patient_id, kind, key, text, mentions, edited, updated_at) VALUES
	('b6b8470b-d8c8-4703-8f06-7cea8bd31082', 1, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'stressor', 'stressor:colleague', 'A source of stress: people at work', 1, false, '2027-03-01 09:30:00+00'),
	('7f57ebe1-f68e-44d1-af3e-df4d7e341ef0', 2, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'note', 'note:7f57ebe1-f68e-44d1-af3e-df4d7e341ef0', 'Likes a walk at lunch', 1, false, '2027-03-01 09:30:00+00');


INSERT INTO public.messages (id, "position", created_at, patient_id, session_id, role, text, reply_to, prompt, chart, steps, reply_status, has_image, image, spoken, may_approve, cut_off_at, reply_lease_until, screened_as) VALUES
	('af6d89b1-aa3c-408b-8441-bab6935cb83b', 1, '2027-03-01 09:30:00+00', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', '4b537e7a-5c1f-4181-a7bb-b5b0d908b183', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('739b4aa9-ec5d-4e6a-8bef-35c7394763d3', 2, '2027-03-01 09:30:00+00', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', '4b537e7a-5c1f-4181-a7bb-b5b0d908b183', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', 'af6d89b1-aa3c-408b-8441-bab6935cb83b', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66"], "proposal_id": "e730a529-544d-4090-9b64-be653e620841"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('0c7851e1-c6df-4a8a-a437-e14ab06e47e1', 3, '2027-03-01 09:30:00+00', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', '4b537e7a-5c1f-4181-a7bb-b5b0d908b183', 'user', 'yes', '739b4aa9-ec5d-4e6a-8bef-35c7394763d3', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('bba662ec-3328-4993-bc70-4ef8db9ed9d9', 4, '2027-03-01 09:30:00+00', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', '4b537e7a-5c1f-4181-a7bb-b5b0d908b183', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '0c7851e1-c6df-4a8a-a437-e14ab06e47e1', '{"kind": "news", "version": 1, "event_ids": ["2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66"], "proposal_id": "e730a529-544d-4090-9b64-be653e620841"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('a4565de2-bbaf-4741-9acd-5d0281ca7624', 17, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'assistant', 'Done, in your SmartStress calendar: Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. To put it back, say “undo”. That is an imported copy; the card has a file for changing the original.', NULL, '{"kind": "news", "version": 1, "event_ids": ["8744c925-9d84-4f62-bec7-2ae328d91173"], "proposal_id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('a047859e-9b78-4a51-b04a-72936d348507', 7, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', '4797ad98-9d87-433e-b38b-55961070f529', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 15:58, it lapses.', NULL, '{"kind": "news", "version": 1, "event_ids": ["f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa_20270302T160000Z"], "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('5d8f444e-32fc-4554-ac65-2612d0701b19', 8, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', '4797ad98-9d87-433e-b38b-55961070f529', 'assistant', 'Done, in your SmartStress calendar: Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. To put it back, say “undo”.', NULL, '{"kind": "news", "version": 1, "event_ids": ["f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa_20270302T160000Z"], "proposal_id": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('88b89069-5337-4810-97fd-0cda71b9e623', 9, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Your wearable showed signs that can go with stress from about 09:24 (sweat at the wrist higher than your usual; heart rate 22 above your usual). It can be wrong, so I''d rather ask: how are you doing, and is something on your mind?', NULL, '{"kind": "check_in", "choices": ["I''m stressed", "I''m not stressed", "Help me breathe", "Ask me later"]}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('d3103231-dd8f-486c-83b5-25feabf11ba8', 10, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'user', 'My boss keeps piling work on me and I can''t keep up', '88b89069-5337-4810-97fd-0cda71b9e623', NULL, NULL, '[{"data": {"risk": "none", "intent": "support", "stressor": "colleague"}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('da3234f1-ea7a-453c-b75e-a396eda59032', 11, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'assistant', 'That sounds hard, with your boss. What got to you most about it?', 'd3103231-dd8f-486c-83b5-25feabf11ba8', '{"kind": "explore", "theme": "colleague"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('4a92df1b-a3f4-45be-a234-d478b5e371f9', 12, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'assistant', '7 out of 10 is a lot. I''ve noted it. If you could say it safely, what would you want them to understand?', 'b75dac5c-f488-47cc-896e-78e0e9869986', '{"kind": "explore", "theme": "colleague"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('995fac31-d6bd-4fb7-8297-e3c07d9817cf', 13, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'user', 'The budget review is stressing me out, can you move it?', '4a92df1b-a3f4-45be-a234-d478b5e371f9', NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('a09ef516-e347-4fbb-9c2c-ede7ef92e025', 14, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'assistant', 'Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', '995fac31-d6bd-4fb7-8297-e3c07d9817cf', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["8744c925-9d84-4f62-bec7-2ae328d91173"], "proposal_id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('9f5f1404-4e2b-47d7-b0e3-edd74f8cae40', 15, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'user', 'yes', 'a09ef516-e347-4fbb-9c2c-ede7ef92e025', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('0eb02beb-8fdf-4f8f-8fe4-23559ea75a86', 16, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', '9f5f1404-4e2b-47d7-b0e3-edd74f8cae40', '{"kind": "news", "version": 1, "event_ids": ["8744c925-9d84-4f62-bec7-2ae328d91173"], "proposal_id": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('6f54ed18-090a-4b5b-a47e-60173287d3be', 19, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'assistant', 'You can reach 988 (call or text) to talk to someone now. If you are in immediate danger, call 911.
I''m so sorry you''re in this much pain, and I''m glad you told me.
Your own safety plan says what helps you: Phone a friend.
I''m an AI and can''t send help. I''ve left an alert for your care team, but I can''t tell when they will see it.
Do you have a plan to act on these thoughts?', '14674348-3343-4472-8275-c032dfc54127', '{"kind": "crisis", "links": [{"href": "tel:988", "text": "988"}, {"href": "tel:911", "text": "911"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('14674348-3343-4472-8275-c032dfc54127', 18, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'user', 'I want to end my life', 'a4565de2-bbaf-4741-9acd-5d0281ca7624', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('66a58a91-94a7-4404-a04b-797011bc68d3', 21, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'assistant', 'Please call 911 now, or 988 (call or text) to talk to someone now.
Move away from anything you could use to harm yourself, and get someone to be with you.
I''ve added that to your alert and alerted your care team again. Please don''t wait for them.
Can you call now?', '664bee53-7510-4099-9e95-924900237ddd', '{"kind": "crisis", "links": [{"href": "tel:911", "text": "911"}, {"href": "tel:988", "text": "988"}], "safety": true}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('664bee53-7510-4099-9e95-924900237ddd', 20, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 'user', 'I am going to kill myself', '6f54ed18-090a-4b5b-a47e-60173287d3be', NULL, NULL, '[{"data": {"risk": "explicit", "intent": "safety", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('36b8f918-9f9c-4ca2-8f03-96ea27054918', 22, '2027-03-01 09:30:00+00', '346d0660-8b59-4670-a46a-1b90915ea799', '8fc062ae-df48-44cd-81b9-1541dc7176e3', 'user', 'The budget review is stressing me out, can you move it?', NULL, NULL, NULL, '[{"data": {"risk": "none", "intent": "calendar_change", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('2673337d-e589-46d7-90a8-36884312657f', 23, '2027-03-01 09:30:00+00', '346d0660-8b59-4670-a46a-1b90915ea799', '8fc062ae-df48-44cd-81b9-1541dc7176e3', 'assistant', 'I''m MindCare, an AI assistant and not a clinician. Shall I move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00?', '36b8f918-9f9c-4ca2-8f03-96ea27054918', '{"kind": "approval", "choices": ["Yes", "No", "Another time"], "version": 1, "event_ids": ["aa0aec48-e34f-4ef2-a86e-1dc78bd642a3"], "proposal_id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('c10a6127-682b-4d26-ab54-9a5b5cc877fb', 24, '2027-03-01 09:30:00+00', '346d0660-8b59-4670-a46a-1b90915ea799', '8fc062ae-df48-44cd-81b9-1541dc7176e3', 'user', 'yes', '2673337d-e589-46d7-90a8-36884312657f', NULL, NULL, '[{"data": {"risk": "none", "intent": "approval", "stressor": null}, "event": "classified"}]', NULL, false, NULL, false, true, NULL, NULL, NULL),
	('058f6557-8b5f-4965-b390-4aaf5df63499', 25, '2027-03-01 09:30:00+00', '346d0660-8b59-4670-a46a-1b90915ea799', '8fc062ae-df48-44cd-81b9-1541dc7176e3', 'assistant', 'You have agreed. It now waits for your clinician, and nothing changes until they approve. If they haven''t by Tuesday 2 March at 13:58, it lapses.', 'c10a6127-682b-4d26-ab54-9a5b5cc877fb', '{"kind": "news", "version": 1, "event_ids": ["aa0aec48-e34f-4ef2-a86e-1dc78bd642a3"], "proposal_id": "04dc02c5-cbc6-4b4a-be25-84cf0334f291"}', NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL),
	('d3bfdff4-b76d-4d1a-9645-b4f8783dd401', 26, '2027-03-01 09:30:00+00', '8dea34d0-3a42-4765-a615-ea00e6bc371f', '679e1445-901f-4b26-9e7a-ac2aacf58a2a', 'user', 'hello', NULL, NULL, NULL, NULL, NULL, false, NULL, false, true, NULL, NULL, NULL);


INSERT INTO public.notification_addresses (subject_id, patient_id, sealed, digest, label, base_url, delivered_at, problem) VALUES
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '\x67414141414142724f4f34503546434a356564573445506e6f31783437306b334a43627667476a61636e347533345966696d66635a7077686c746150462d3549654b49412d5051575a3157434245595f494475556b49472d7462622d474a7635674a7637545f51755f365a72783856434f647345624b4c325a63326f3965324b62566f544371416337593969', '\xbdf3a7773b564ab4245c74b99ee842f850e17eb37671a246a8411fb9489e0fdd', 'simulated@example.org', 'http://testserver', NULL, NULL);


INSERT INTO public.patients (id, "position", created_at, name, timezone, country, quiet_start, quiet_end, daily_budget, cooldown_minutes, hysteresis, threshold_raise, snoozed_until, shares_transcript, language_model_consent, phone, emergency_name, emergency_phone, welcomed_at, hosted_voice_consent, notice_version, erased_at, quiet_working_hours, chosen_time, before_stressful_times, before_full_days) VALUES
	('aff1a5b7-ad17-458e-a093-7d3a00a141c2', 1, '2027-03-01 09:30:00+00', 'Simulated, pending', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, true),
	('ca4f0dd9-9d66-4c49-8481-b15bde47402c', 3, '2027-03-01 09:30:00+00', 'Simulated, handed over', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL, NULL, true, true),
	('7c169965-3fc2-4582-a32c-488b9ed4207e', 4, '2027-03-01 09:30:00+00', 'Simulated, several', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, true),
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 5, '2027-03-01 09:30:00+00', 'Simulated, with one of everything', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, '2027-03-01 09:30:00+00', NULL, 2, NULL, NULL, '{"days": ["mon", "thu"], "time": "20:00:00"}', true, true),
	('346d0660-8b59-4670-a46a-1b90915ea799', 6, '2027-03-01 09:30:00+00', 'Simulated, executing', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, true),
	('8dea34d0-3a42-4765-a615-ea00e6bc371f', 7, '2027-03-01 09:30:00+00', 'Simulated, talking', 'UTC', 'US', NULL, NULL, 3, 30, 0.15, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, true);


INSERT INTO public.procrastinate_events (id, job_id, type, at) VALUES
	(1, 1, 'scheduled', '2027-03-01 09:30:01+00'),
	(2, 1, 'deferred', '2027-01-02 12:31:06.093793+00'),
	(3, 2, 'scheduled', '2027-03-02 13:58:00+00'),
	(4, 2, 'deferred', '2027-01-02 12:31:07.641495+00'),
	(5, 3, 'scheduled', '2027-03-01 09:30:01+00'),
	(6, 3, 'deferred', '2027-01-02 12:31:08.713889+00'),
	(12, 7, 'scheduled', '2027-03-01 09:45:00+00'),
	(13, 7, 'deferred', '2027-01-02 12:31:09.012023+00'),
	(14, 8, 'scheduled', '2027-03-01 09:45:00+00'),
	(15, 8, 'deferred', '2027-01-02 12:31:09.012023+00'),
	(16, 9, 'scheduled', '2027-03-02 15:58:00+00'),
	(17, 9, 'deferred', '2027-01-02 12:31:09.174171+00'),
	(24, 16, 'scheduled', '2027-03-02 18:30:00+00'),
	(25, 16, 'deferred', '2027-01-02 12:31:09.682492+00'),
	(26, 17, 'scheduled', '2027-03-01 09:30:01+00'),
	(27, 17, 'deferred', '2027-01-02 12:31:09.825421+00'),
	(28, 18, 'scheduled', '2027-03-01 09:30:01+00'),
	(29, 18, 'deferred', '2027-01-02 12:31:10.110261+00'),
	(30, 19, 'scheduled', '2027-03-01 09:30:01+00'),
	(31, 19, 'deferred', '2027-01-02 12:31:10.186261+00'),
	(32, 20, 'scheduled', '2027-03-02 13:58:00+00'),
	(33, 20, 'deferred', '2027-01-02 12:31:10.219002+00'),
	(34, 21, 'scheduled', '2027-03-01 09:30:01+00'),
	(35, 21, 'deferred', '2027-01-02 12:31:10.335412+00'),
	(40, 26, 'scheduled', '2027-03-03 16:00:00+00'),
	(41, 26, 'deferred', '2027-01-02 12:31:10.567025+00'),
	(42, 27, 'scheduled', '2027-03-01 09:45:00+00'),
	(43, 27, 'deferred', '2027-01-02 12:31:10.861107+00'),
	(44, 28, 'scheduled', '2027-03-01 09:30:01+00'),
	(45, 28, 'deferred', '2027-01-02 12:31:10.861107+00'),
	(46, 29, 'scheduled', '2027-03-01 09:30:01+00'),
	(47, 29, 'deferred', '2027-01-02 12:31:10.96744+00'),
	(48, 30, 'scheduled', '2027-03-01 09:30:01+00'),
	(49, 30, 'deferred', '2027-01-02 12:31:11.158807+00'),
	(50, 31, 'scheduled', '2027-03-02 13:58:00+00'),
	(51, 31, 'deferred', '2027-01-02 12:31:11.181111+00'),
	(52, 32, 'scheduled', '2027-03-01 09:30:01+00'),
	(53, 32, 'deferred', '2027-01-02 12:31:11.251064+00'),
	(54, 33, 'deferred', '2027-01-02 12:31:11.272203+00'),
	(55, 34, 'deferred', '2027-01-02 12:31:11.324362+00'),
	(56, 35, 'deferred', '2027-01-02 12:31:11.332967+00'),
	(57, 36, 'scheduled', '2027-03-01 09:30:01+00'),
	(58, 36, 'deferred', '2027-01-02 12:31:11.429132+00');


INSERT INTO public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) VALUES
	(1, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "4b537e7a-5c1f-4181-a7bb-b5b0d908b183"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(2, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "e730a529-544d-4090-9b64-be653e620841"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(3, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "4b537e7a-5c1f-4181-a7bb-b5b0d908b183"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(7, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "56d97acc-5e6a-4bb7-a940-03f3234b2231"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(8, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "56d97acc-5e6a-4bb7-a940-03f3234b2231"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(9, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "e93925b0-8c25-4624-9e13-4936cbb9a85f"}', 'todo', '2027-03-02 15:58:00+00', 0, false, NULL),
	(16, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "7c169965-3fc2-4582-a32c-488b9ed4207e"}', 'todo', '2027-03-02 18:30:00+00', 0, false, NULL),
	(17, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "11c2e003-9451-45c8-b905-3afb0482294e"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(18, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "11c2e003-9451-45c8-b905-3afb0482294e"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(19, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "11c2e003-9451-45c8-b905-3afb0482294e"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(20, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "262fe2a0-ba42-45a5-9ac9-dc2d87df768f"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(21, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "11c2e003-9451-45c8-b905-3afb0482294e"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(26, 'sessions', 'follow_up', 0, NULL, NULL, '{"target": "8882527d-ab9f-4f52-8d60-87c55c68ac04"}', 'todo', '2027-03-03 16:00:00+00', 0, false, NULL),
	(27, 'sessions', 'escalate_alert', 1, NULL, NULL, '{"target": "77768962-be67-4dec-9e1e-f13ae01bf3ab"}', 'todo', '2027-03-01 09:45:00+00', 0, false, NULL),
	(28, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "11c2e003-9451-45c8-b905-3afb0482294e"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(29, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "11c2e003-9451-45c8-b905-3afb0482294e"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(30, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(31, 'sessions', 'expire_proposal', 1, NULL, NULL, '{"target": "04dc02c5-cbc6-4b4a-be25-84cf0334f291"}', 'todo', '2027-03-02 13:58:00+00', 0, false, NULL),
	(32, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL),
	(33, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}', 'todo', NULL, 0, false, NULL),
	(34, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "8fc062ae-df48-44cd-81b9-1541dc7176e3"}', 'todo', NULL, 0, false, NULL),
	(35, 'calendar', 'write_calendar', 1, NULL, NULL, '{"target": "04dc02c5-cbc6-4b4a-be25-84cf0334f291"}', 'todo', NULL, 0, false, NULL),
	(36, 'sessions', 'run_turns', 1, NULL, NULL, '{"target": "679e1445-901f-4b26-9e7a-ac2aacf58a2a"}', 'todo', '2027-03-01 09:30:01+00', 0, false, NULL);


INSERT INTO public.proposals (id, "position", created_at, patient_id, session_id, version, status, action, summary, needs_clinician, expires_at, reason, untold, request, context, standing_approver_id, objection, connection_id, ref, revision, undoing, write_due_at, tries, sent_at, sent_tag, parent_id, part, cancelled_event) VALUES
	('e730a529-544d-4090-9b64-be653e620841', 1, '2027-03-01 09:30:00+00', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', '4b537e7a-5c1f-4181-a7bb-b5b0d908b183', 1, 'pending', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '2d6692d5-70b8-4bb5-b3d7-4f49c1e26d66', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('521fdf65-49ac-47ad-8855-50b01ae19b58', 3, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', '4797ad98-9d87-433e-b38b-55961070f529', 1, 'done', '{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa_20270302T160000Z", "recurring": true, "has_guests": false}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series.', true, '2027-03-02 15:58:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, 'f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa_20270302T160000Z', '5e7a699ee3c2eb9220d69653', false, NULL, 0, NULL, NULL, 'e93925b0-8c25-4624-9e13-4936cbb9a85f', 0, 'BEGIN:VCALENDAR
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
	('e93925b0-8c25-4624-9e13-4936cbb9a85f', 2, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', '4797ad98-9d87-433e-b38b-55961070f529', 1, 'done', '{"kind": "several", "actions": [{"end": "2027-03-02T17:00:00Z", "kind": "cancel_event", "start": "2027-03-02T16:00:00Z", "title": "Gym", "event_id": "f8ed55f1-8046-4cf2-9602-7ccbdb9fbcaa_20270302T160000Z", "recurring": true, "has_guests": false}, {"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}]}', 'Cancel “Gym” on Tuesday 2 March at 16:00. Only this one is cancelled, not the series. This was made. Block Tuesday 2 March at 16:30 until 17:30 for “Rest”. This was made.', true, '2027-03-02 16:28:00+00', NULL, false, '{"kind": "help"}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, NULL, NULL, false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('0a35e469-5a6c-4739-b3c3-4ec611e309fb', 4, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', '4797ad98-9d87-433e-b38b-55961070f529', 1, 'done', '{"end": "2027-03-02T17:30:00Z", "kind": "add_block", "start": "2027-03-02T16:30:00Z", "title": "Rest"}', 'Block Tuesday 2 March at 16:30 until 17:30 for “Rest”.', true, '2027-03-02 16:28:00+00', NULL, false, '{}', '{"why": "", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": null}', NULL, NULL, NULL, '0a35e469-5a6c-4739-b3c3-4ec611e309fb', NULL, false, NULL, 0, NULL, NULL, 'e93925b0-8c25-4624-9e13-4936cbb9a85f', 1, NULL),
	('262fe2a0-ba42-45a5-9ac9-dc2d87df768f', 5, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '11c2e003-9451-45c8-b905-3afb0482294e', 1, 'done', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "8744c925-9d84-4f62-bec7-2ae328d91173", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "8744c925-9d84-4f62-bec7-2ae328d91173", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, '8744c925-9d84-4f62-bec7-2ae328d91173', 'e3abf796c185310069d7b4fa', false, NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('04dc02c5-cbc6-4b4a-be25-84cf0334f291', 6, '2027-03-01 09:30:00+00', '346d0660-8b59-4670-a46a-1b90915ea799', '8fc062ae-df48-44cd-81b9-1541dc7176e3', 1, 'executing', '{"end": "2027-03-03T15:00:00Z", "kind": "move_event", "start": "2027-03-03T14:00:00Z", "title": "Budget review", "event_id": "aa0aec48-e34f-4ef2-a86e-1dc78bd642a3", "recurring": false, "has_guests": false, "previous_end": "2027-03-02T15:00:00Z", "previous_start": "2027-03-02T14:00:00Z"}', 'Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00. Nobody is notified. This is a copy of your calendar, imported less than an hour ago, and the original will not change.', true, '2027-03-02 13:58:00+00', NULL, false, '{"due": null, "kind": "move", "wish": {"day": null, "near": null, "after": null, "clock": null, "shift": null, "before": null, "minutes": null, "last_day": null, "not_days": [], "direction": null, "not_clocks": [], "not_weekdays": [], "own_day_first": false}, "fixed": false, "parts": [], "title": null, "event_id": "aa0aec48-e34f-4ef2-a86e-1dc78bd642a3", "alternative": false}', '{"why": "That time is free and keeps the hour, and Wednesday 3 March has nothing else booked.", "calendar": "your SmartStress calendar", "notified": [], "draft_message": null, "copy_imported_at": "2027-03-01T09:30:00Z"}', NULL, NULL, NULL, 'aa0aec48-e34f-4ef2-a86e-1dc78bd642a3', 'e3abf796c185310069d7b4fa', false, '2027-03-01 09:30:00+00', 0, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.questionnaires (id, "position", created_at, patient_id, instrument, assigned_by, answers, completed_at) VALUES
	('6ae2eb29-63c4-43b2-8f37-f0a26463a258', 1, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'gad7', '9bebe89d-8a72-4d82-8a65-ac7253a870db', '{2,1,0,1,2,0,1}', '2027-03-01 09:30:00+00');


INSERT INTO public.reading_slots (device_id, start, updated_at, heart_rate, steps, heart_readings, minutes_asleep) VALUES
	('18994acd-5bb3-475a-af87-8da930841bdd', '2027-03-01 09:20:00+00', '2027-03-01 09:30:00+00', 67.6800904337565, 0, 300, 0),
	('18994acd-5bb3-475a-af87-8da930841bdd', '2027-03-01 09:25:00+00', '2027-03-01 09:30:00+00', 89.86485356648762, 0, 300, 0);


INSERT INTO public.request_keys (patient_id, actor_id, key, fingerprint, result_id) VALUES
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'first', '\xcab5c6fa531e9f63a232e6b2ce07caf5af8f24f52b3b312c90e4007675c40b43', 'd3103231-dd8f-486c-83b5-25feabf11ba8');


INSERT INTO public.sample_chunks_default (device_id, channel, first, last, received_at, data) VALUES
	('18994acd-5bb3-475a-af87-8da930841bdd', 'hr', 1803892800000000, 1803893339000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e00f5d0900c20b2c2c90376dd095b6d312683afd4c64b70389918ffeb3ed4af8ffb7f7d192d878e78e2e90223e3a4af961b4b27b07894035c63880036b4a61ce39273b040830c46258534a35388473ff95affcffbfadb5d66a002184d072b15c7ef2937ffc60dcdedededd4e29a594a17180f028c839e70c411104b5b5d66a8c6110c8a3dddb9d1251a2073f0f8e313a627444c982e425de4b3c2913a464d86bafbdf6daab582c14524664c4699cc6699c06a681d4488c1449a860d669aa610c5083ba1d12a0204a8602198a21c030863157fc37916526d70333b43eb012ca1d495567c2628df88d659a632107895e4de73d673de161b6ae175c56dc732600cabc672178e6dad0433806a39d321f06235988755f8c7bf0044121eb4c0dd081ae16a069e0fcd517c379a1e742e78223f8'),
	('18994acd-5bb3-475a-af87-8da930841bdd', 'eda', 1803892800000000, 1803893339750000, '2027-03-01 09:30:00+00', '\x010528b52ffd608042bd2900d442009000d000030060010001010001010001f87c5a3c2a180c040107090d0d0f0f110f0f0f0f0d0d0d0d0b0b0b0b090907090707070707050505050505030503050103030101030101000000010000010001000100010000015a921abe7a461c02e202b07e9aec6a083f7197adbfc5cbcbc9c5bdb9b1a9a199918b837b776f69635d59534f4b45433f3b3935332f2d2b29252523211f1d1d191b1717171515131113110f110fc8e40c6aee904814132f43515b6163656363615b5b55534f4b4745413d3b37943280f892420c213d5652608a4e60a27c6a980071c3fb213b494f4f4b433b2f23170bfdf1e7d9cfc3b9b1a59f958d857f77736b67615b594cb2da38be603c325ebe440ef818720963a3d3f103111515110b05fbf3e7dfd3cbbfb9ada59d958f877f79756e407eee802c0f3d5d73838d93959593918d87857f643272e272221b490602369e2c276591afc5cfd7dbd9d5d1cbc5bdc86af6da04641369a9d5f305111515130d05fdf3e92ec20c801a336993adbfcbcfd30ada18881c336d97b3c7d3d9dbd9d7d1cdc5bfb7b1a7a399958d87817b77716b69635f5d5755514f4b494743433f3d3d39393735353331312f2f2d2d2b2b2b292927291cacde40c86c2a0b2f4b5d6b75797d7d7b7b7775736d404e8cf484300f3d5f77879199999d9997958f8b87817d79736f6b67615f5b5755514d4d474745413f3f3b3b393735353133292726166ee8863c042545596773797b7d7d7d7975736f6d6765615d595753514d4b4945fa4c8efe9240042b4963737d8587845888ea721a27597b93a3adb3b5b3b3afa9a59f99958d89837d79736f69e6dcd0c4ec8072a20a67b7f1dc26642b93df13374b595f5d5951493d3325190f01f5ebfcd2188a202b678dabbfcbd1c89ee860055156fc1a740763a7d5f50b153020780563f69ac42055abeb8840761d8dd913374f5d65635f5951453b2f21170b4098e45e055187abc7d9e3e7ebe7e5dfdbd3cbc5bfb7afa9a39b95918b857f7d663474e072201f4d6d85959fa5a9a9a7a7a19f9995918b87837f7975736d6b6765615d5b595753534f4d4d4b49474545434141e20c5ed876280f39576d7d878b9191918f8d8985837f7b77736f6d6965615f5d5b572e54b87e8eda52135d93bbd3e5eff3f5f3ed8c50ae34256997b9d1dfe5ebebe9e5dfd9d3cbc3bdb5afa7a19b958f89857f7b77736d0acc24a84800335b7589d6e0228e242d6793afc5d1d7dddbd9d5d1cbc3bfb7b1ab6a4476de66103161839badb5bbbfbdbbb9b5afaba5a19b958f8b85817d79756f6d696763615d5b57b68ebc1ea64a062d516d7f8d95999b9b999993918f89857f7d7975716f695551514f47454343433f413f3d3d3d3b3b39393939ea1466e07a300b3353697783898d8d8d8d89875d5955ea050101050803020105020201070602080302010801050201010000080201000008060d04020100000006060507010f05060101010706010c070580bba8f156690a52aa577360833449321c128050a09c92668c2308918090482012c8c488484a0a52561edd005ae1f6d6504cbafabc47cc47c16ecc6c71d8e9e5affd9045c7dc1ab61940041aee979b82850e890a0113798016fb0d41a4bcc30904e69f05d28f400a04017737d304977d4fc35aa2b9bf0f1aa2b21b27f65f7508dd90d15dcc561b0174989103b2a61b45665fae915c89e221b0dbfbba897e642ce290024a1ffd672f5c6d4dd57af9d2623176d8dff40e6b45cf37ae73f9a31421ac7de93e6850a3fe9424217e95c8f0c413923ddbd922882b415e183656f1f1717379f1f8aac7ac4c2bcb5d6aeace248bc1116902c76011a84797084a36d0740d87d790f21ab4860f'),
	('18994acd-5bb3-475a-af87-8da930841bdd', 'hr', 1803893340000000, 1803893399000000, '2027-03-01 09:30:00+00', '\x010528b52ffd60e000fd0100040200400042000f003cb8faf8f8faf8faf8fa333533353335330b02020203071b000c0013a4083c864b04988b8e0d6838e712902080c40ece7670b69fa00d'),
	('18994acd-5bb3-475a-af87-8da930841bdd', 'eda', 1803893340000000, 1803893399750000, '2027-03-01 09:30:00+00', '\x010528b52ffd6080067d0800940d009000d0000300745150b2da36b85a1221476579858f9595979793918d8985837d7975716fda6aa0068e380b3b5f798b959fa1a1a3a4346cd05c0439698ba3b1bbc1c3c1c1bbb7b3ada7a19d95918b87817d77756f6d6767615f5b5b5753534f4f4b4b494745454341413f3f3d3b3d393b3939373737353333333133312f2f312f2f2f2d2f2f2d2f2d2d2f2d2d2d2d2d2b2b2d2b2b2b2929292b292927e4ba92fcbac60a1a8680ba284593cdf30f1d272929231f150d03f9efe5dbd1c9c1b7afa99f9b938d51000502010105020105020803020101080201011500d6390542b90024e0f405032e0005a0981f04f89c82a2c30218ca8d0bc6d88d41370c5cc1c0326c408935a0f01a50784d012c');


INSERT INTO public.scores (device_id, start, patient_id, status, probability, reason, measures, arousal, model_version, sample_count) VALUES
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892800000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f033b2dd4750ff23f1a61da89f82e9ebf000000000000f87f000000000000f87f68d4843685cec6bf181f98ec6ff3c73f9a999911f913514056e3684ce859c83f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004c3f8ea53e6a22c000000000000000001be7744be76222c03af7d9f9f7c7c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892815000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x000000007f105140000000000000f87f09f86509f209f23f1a61da89f82e9ebf000000000000f87f000000000000f87fa83def3bf3ddb8bf30c892ad224cb3bfefeeee1642105140a920557da599afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000023ff7a9c476a22c00000000000000000e8d32da9e16222c0cb482edbd5c3c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892830000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calibrating', NULL, 'still learning the wearer''s baseline', '\xabaaaaca450b5140000000000000f87fd4a6e7bb7304f23f65d27faa7b979dbf000000000000f87f000000000000f87f6494539420bfa33fb2fefc82c895d9bf111111297b075140661e2d64b792d9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000007f00a39b416a22c00000000000000000abb9c192e26222c03eb348655ebec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892845000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f5c98c2cef5fef13f3cf7649107a09dbf000000000000f87f000000000000f87f09d7d223ff12a2bf8c4db5238a1fa9bf2222222a6c015140f01513d09115b1bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000ab8512d14b6a22c000000000000000004282c5b3bd6122c0c2d1ac5090b9c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892860000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555d568025140000000000000f87f2438683880f9f13ff1f54ce470a79dbf000000000000f87f000000000000f87f8791ad8fc310d03f93eb02628e0ee03fefeeee4e031051408a816bdf2d0bdf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c0000000000000000077b44e17576a22c0000000000000000080819a41146122c07e0ba3967bb5c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892875000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x555555f5973b5140000000000000f87fee1971e905f4f13fd90f965eb9b09dbf000000000000f87f000000000000f87f454dd442e116d73f3cde20e84f5de53f4444447c2c2f51407c5433b4078de53f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000003772aa86626a22c00000000000000000046471692f6022c0ace7e738e2b1c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892890000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87fcbcc57e586eef13fa78206aec5b69dbf000000000000f87f000000000000f87f9097d051b525b73f8a5d053429aaca3fdedddd053f4951402160e4b5be92cd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000634266d3716a22c00000000000000000c854a376125f22c027bc1bbe9aaec6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892905000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'calibrating', NULL, 'still learning the wearer''s baseline', '\x00000010ec555140000000000000f87f2aa2718912e9f13f10c5ca9e88c09dbf000000000000f87f000000000000f87fbc5b500c8de2d93f67659dde9953e3bfcdccccccaf395140edcdb687e2ade2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000c7383195746a22c000000000000000005ea5850b1d5e22c0dd73a2ac05aac6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892920000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.1077, NULL, '\x00000040a40f5140000000000000f87f369e277999e3f13ff05e26708cc99dbf000000000000f87f000000000000f87f38ebeaa208f1e33fd5ccd8521e67edbf000000b8750a5140e2f03baf5e60edbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000aa5ba313846a22c0000000000000000029828d7d9c5d22c08dd816a6f6a4c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892935000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.1076, NULL, '\x00000098e6b05040000000000000f87f5fb86c7f26def13f90f456db76d19dbf000000000000f87f000000000000f87f65bacdd16476de3ffa9f2835f4f1e6bfefeeee9e2fd55040171aec775d7be7bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000a9e769a88a6a22c000000000000000004ed9278c025d22c092c880ef30a0c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892950000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.1162, NULL, '\x0000004001b35040000000000000f87fc4abc3b3b1d8f13f632c7f7b97db9dbf000000000000f87f000000000000f87fe3012b7b038571bfe255bf464d3f9bbf00000050a2b65040fa3d2fc5bcc9a8bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000009bd40921866a22c0000000000000000069e9ecd0565e22c017c3f8575f9cc6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892965000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.1394, NULL, '\x000000604bb65040000000000000f87f66db700a3bd3f13ffe3c6b5375e49dbf000000000000f87f000000000000f87fb5788f5a6c3ab53fdf52d52ac10adb3fabaaaa4ae2bc50408a2aad97bed7da3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c00000000000000000229f0cd3966a22c0000000000000000082b66ede2e5e22c0c747fadde597c6bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892980000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.1864, NULL, '\xabaaaa3a23ba5040000000000000f87f2192ef8028d3f13f34933b67c7ec9dbf000000000000f87f000000000000f87f204dcae5fc21d23f6716c8543cd0b8bf44444434c7b450404fea37b9a549afbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c017646702f3e3dd3f4a6d6293a16a22c0000000000000f03feb8e45fa521f1bc09f3ae457b6f6ad3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803892995000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.1804, NULL, '\xabaaaa3a23ba5040000000000000f87f8719896299cff13f1da122a55bae9ebf000000000000f87f000000000000f87fe26cbcea75bdda3f8f0159a88c42e2bf77777757a5a7504038d106dea958e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c0d37b45d958eedc3f6e29c5b6884022c0000000000000f03fc8d9ba88971e1bc0cd85d3e059da7c3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893010000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.2633, NULL, '\x00000020dbbf5040000000000000f87f75e1a9db52ccf13f272d1f2344b8a2bf000000000000f87f000000000000f87f7f90c46d6c51db3f4a09c0ef7f52c1bf8988889881a95040be7b96f2749dc3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fca2ff0251d8020c019ed5bba3a88dc3f25d217de0bf421c0000000000000f03f45c65f6d971e1bc0b01e806d3656c0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893025000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.2026, NULL, '\x000000900f985040000000000000f87fa7a09279cbcaf13fb49731654ac2a2bf000000000000f87f000000000000f87f7082a6deaa8cd13f017059120683d43f7777772f5c945040654f12410312d43f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f0d7ebf4c548021c02d32cd9ff32bcc3f0d8af7d1744022c0000000000000000097f5ef1750d720c006e4e89c06fdd3bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893040000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.1923, NULL, '\x000000e0bea45040000000000000f87f61cf597413c4f13fa77f4f7e3e54a2bf000000000000f87f000000000000f87f5d563dfa8de0ea3f31be871c7294e13f555555b567b650408cb9c54bfb31e03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f1555b5bbb16b22c000000000000000004d38f8d2d86922c0000000000000000089c3e48ff05722c02de3b7700fc6cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893055000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.3902, NULL, '\x55555505f3ca5040000000000000f87fdfbb1d56a4c3f13f99b5e5d9e007a2bf000000000000f87f000000000000f87faaf03d06ede6014056339478c026034055555575510952409927550eabe10240000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa68a9439216b18c03c6a9baaad55e43f3179ed35fa4022c0000000000000f03ffc44a1f05a1e12c046e2f6d78a33fb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'calm', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893070000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.5182, NULL, '\x000000204bc05340000000000000f87f92a5931696c3f13f95c2825ad806a2bf000000000000f87f000000000000f87f073e86b6734c0340051480a060cb0540666666c65368534066e04d6ce3c90540000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fb429c8e3803116c0e033d808f9eee53fc2fbb96647bc10c0aa4c58e87ab6fb3f1ae17120439411c0d29a3ad7114b0040000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893085000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.6654, NULL, '\x00000080b0475640000000000000f87f58a58612e504f33fd5d0de605d08a2bf000000000000f87f000000000000f87f90f2bb55ad0e024003c1dc15209903401111118149d954403b0f50942ddb0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe338927489a413c073609b6c0df7e53f6d55925e38010cc000000000000000408783e717c9d00fc022ad9606e5350640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893100000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.7643, NULL, '\x555555d53d575640000000000000f87f2233d870360ff43f2c929a9f518ee6bf000000000000f87f000000000000f87f4575140d9fb7eb3fb338acddb74de73f89888890373b5640bdb68665058ee93f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fa4852c6d1acc12c0ae784e9ee901e53f1126dc7fe6cd0ac02e2109148e980340b76e7da7a6d60ec0f1fad08bfe180640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893115000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8165, NULL, '\xabaaaaead9745640000000000000f87f631de2f47259f53f554e684f9a20dbbf000000000000f87f000000000000f87f0f9dba925dadc63f6d96e01a541ee03f6666663e977d56401cdbebd95afadf3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fcbc5a10d9aae12c0e18e1844006fe53f84b968feb5250bc0cd3b7f669ea006402c56ace690dd0ec0bd69a1530cf20640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893130000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8434, NULL, '\x00000020f4a85640000000000000f87fa81824aa53f6f53f206ff0d0df52f1bf000000000000f87f000000000000f87fdd2493b07bd9c73f583e6509566ae03f000000001b9e5640507e7366feabe03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f62abe9c40d8e13c02bcedf361894e23f127e9ef650660bc02e2109148e980340d672f105617910c0410a912d57070140000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893145000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8346, NULL, '\xabaaaaba0fa95640000000000000f87f9afcb82e0251f63f206ff0d0df52f1bf000000000000f87f000000000000f87f6e4ae7f6aa918c3f920167beab56833f9a99998961a9564070e2bc0c122c9a3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f2678ed73745115c00beffb2f2724e03f366605cceca10dc0cd3b7f669ea006407c97a43184a911c0ef09295c7c26f63f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893160000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8131, NULL, '\x555555b53abe5640000000000000f87f12ca0d97485bf63f3c6214dc4348efbf000000000000f87f000000000000f87f5b37e1eff549943feef8dc1eeb43acbf333333cbeeb856406d27ae799597b0bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ffbbda2e0d2e615c0d89e060c9711e03ff7632d767ebf0ec02e2109148e98034020ef09f7082012c060e3927323bdf2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893175000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8442, NULL, '\x555555650aba5640000000000000f87fd0bb3266e173f63f143cd30ca17bedbf000000000000f87f000000000000f87ffc10d6b55b07b93f72276c0729599d3f898888c07bb95640c2414a0d94cca03f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fda6e6769b40415c0c8e54f9b6abae23f4edad7ad41e50dc0eaf8d2a97f2a05409a46874e698011c02c147221fbb8f33f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893190000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8435, NULL, '\x0000008032985640000000000000f87ff6fddfd3b4a1f63f71b849f61e96e6bf000000000000f87f000000000000f87fb31706fd6a09d23f436617a48f04cfbf222222ca919b564054e0fad939f1cdbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe179eff8b1f113c0249844717f3ce53fa76c1c7169250ec00000000000000840c7a41524b29d10c012b754479eab0340000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893205000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8622, NULL, '\x00000030ef9e5640000000000000f87fe72b7369d2f6f73f71b849f61e96e6bf000000000000f87f000000000000f87f1ad51532b9ebd13f79d2000c5bf8d8bfefeeeeceb59c56408c76b168822ad9bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f5dc5951008fb13c0d46e1c667708e43fa04594df93690ec0346ffd9372880a401630cf47877510c085b9464a351b0640000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893220000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8803, NULL, '\x00000020b3a25640000000000000f87f1d449b1c3745f83f519d1369a9ebecbf000000000000f87f000000000000f87f5c46aafd6f0ccd3f1b69aabe77a6c13fbcbbbbbba69a56409a1f6174551ebb3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f298d3fadb25614c0227350464acae23f3e006ca83b7d0ec0346ffd9372880a4025fa30a5ec8810c0ecc26b6d1824fd3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893235000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8651, NULL, '\x555555055fa85640000000000000f87f644259d2ee77f83fb8701878d141f1bf000000000000f87f000000000000f87f3e79a7d086cac63fc5fd07c6d014de3f44444454ce995640dc97fffd8494de3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87fe0d0b8b99e4e15c0c5453a283fe7df3f3574ec8acc740ec00000000000000840e467a06badbc11c03ba67ba1c2c3cbbf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893250000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8525, NULL, '\x555555055fa85640000000000000f87f36d78a95eb9df83fb8e176c9a884f2bf000000000000f87f000000000000f87ffdb93d56d3ba60bf1c236bc5a7ccb9bf89888890e2a35640437a4cea06ceb4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f52988e55120016c04c6b0106aa38dd3fa670aaa10e660ec0cd3b7f669ea00640d95061622bc311c0f6d5443b96bd843f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893265000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.8066, NULL, '\x000000a0659e5640000000000000f87f7ee753ff1a77f83ffb73c5846f04f4bf000000000000f87f000000000000f87f32eb83fd70d9d13f9fa4b3f565aee2bf898888e02d91564030596a6e1366e2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f9dbb91fb023a16c0b2eabe0367b4dd3fe5e3bde349aa0ec0eaf8d2a97f2a05407d621f0bb6cf11c01389926caaacec3f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300),
	('18994acd-5bb3-475a-af87-8da930841bdd', 1803893280000000, '8882527d-ab9f-4f52-8d60-87c55c68ac04', 'ok', 0.746, NULL, '\x000000d0d5625640000000000000f87fd3eadc2cf96af83fd0841b687cc3f1bf000000000000f87f000000000000f87f26d8a2833f43d43f3f050ca5a1f4e3bf9a999969626c5640816d1b932830e4bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87ff1970f50c43516c0f5afc65d3995de3f36fba32758d30ec0eaf8d2a97f2a054035ebd5aeef4912c0e41386766f91f2bf000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f000000000000f87f', 'aroused', 'physiosense-41aae81e2388', 300);


INSERT INTO public.self_ratings (id, "position", created_at, patient_id, rating) VALUES
	('b75dac5c-f488-47cc-896e-78e0e9869986', 1, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', 7);


INSERT INTO public.sessions (id, "position", created_at, patient_id, closed_at) VALUES
	('4b537e7a-5c1f-4181-a7bb-b5b0d908b183', 1, '2027-03-01 09:30:00+00', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', NULL),
	('4797ad98-9d87-433e-b38b-55961070f529', 3, '2027-03-01 09:30:00+00', '7c169965-3fc2-4582-a32c-488b9ed4207e', NULL),
	('11c2e003-9451-45c8-b905-3afb0482294e', 4, '2027-03-01 09:30:00+00', '8882527d-ab9f-4f52-8d60-87c55c68ac04', NULL),
	('8fc062ae-df48-44cd-81b9-1541dc7176e3', 5, '2027-03-01 09:30:00+00', '346d0660-8b59-4670-a46a-1b90915ea799', NULL),
	('679e1445-901f-4b26-9e7a-ac2aacf58a2a', 6, '2027-03-01 09:30:00+00', '8dea34d0-3a42-4765-a615-ea00e6bc371f', NULL);


INSERT INTO public.sign_in_links (id, "position", created_at, used_at, token_id, digest, expires_at) VALUES
	('0f8ac9aa-a422-4c95-bdec-ed183abbb6c2', 1, '2027-03-01 09:30:00+00', '2027-03-01 09:30:00+00', 'aeb31b7a-197f-4ef6-94d1-64205b7b569a', '\xc61898f1648c9506eef4361b118c9fadd9ddf988990bfb062ecf21282a9b700d', '2027-03-04 09:30:00+00');


INSERT INTO public.standing_approvals (patient_id, kind, clinician_id, created_at) VALUES
	('8882527d-ab9f-4f52-8d60-87c55c68ac04', 'add_break', '9bebe89d-8a72-4d82-8a65-ac7253a870db', '2027-03-01 09:30:00+00');


INSERT INTO public.tokens (id, "position", created_at, digest, role, subject_id, patient_id, revoked_at, link_requested_at) VALUES
	('60e11573-a356-4511-872d-92d497a9f1f5', 1, '2027-03-01 09:30:00+00', '\x59cfe9bbf021b2d9fcb1ea9f7393e5a0728894a03cfb4ccf4f73dc6e0fdb81ec', 'admin', '755317c2-22d8-47a9-b807-2ad650bb0255', NULL, NULL, NULL),
	('a6f1c223-cc4f-42b1-81df-1a4c6822f6d0', 2, '2027-03-01 09:30:00+00', '\x254cbfcf65b31ddeae1f6f4f653dbacccbfc0f307b09ab68386b3f32675f28ae', 'clinician', '3b21e882-b3fb-45b9-a587-440e639072af', NULL, NULL, NULL),
	('073757a0-1ace-4735-b556-566bdba3fd19', 3, '2027-03-01 09:30:00+00', '\x1bbc013fdb222ee89e4124f162e03bc840f8cee645db093bca931d9cca22077b', 'patient', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', NULL, NULL),
	('82657b9b-ad20-4d91-8430-3887faa20901', 4, '2027-03-01 09:30:00+00', '\xd5da13098917455df8304a19281792632df88564a9fdac699485d067f9ee42a4', 'device', 'f1011333-eb65-4cc7-8685-92dffbc9baf6', 'aff1a5b7-ad17-458e-a093-7d3a00a141c2', NULL, NULL),
	('4b470a02-3d6a-4ef0-a040-ab499bbd0d01', 5, '2027-03-01 09:30:00+00', '\xba55e030717344e4fdf07964cc4791b99229e3b1d92dd82d966c68daa7ac6cdb', 'clinician', 'd9e61975-a1c9-4fec-ab90-f104a43b1708', NULL, NULL, NULL),
	('4b7ba410-be3b-4e56-b4cd-0abd0ff2dbd8', 8, '2027-03-01 09:30:00+00', '\x36ef5333ddd66a3159c8b03cf4a96768e2af1b85956f28b3d22927c0cfbe1007', 'clinician', 'e9e61dac-eb60-4bbc-95d1-cf8c268facb4', NULL, NULL, NULL),
	('5a76db41-bab3-4b8b-ba0a-0ce9de5b2868', 9, '2027-03-01 09:30:00+00', '\x31b8ceac5793313e979458995ecc055d4a84fdfce5048177d5424ade5b19d990', 'patient', '7c169965-3fc2-4582-a32c-488b9ed4207e', '7c169965-3fc2-4582-a32c-488b9ed4207e', NULL, NULL),
	('f06992d9-4f6a-4aa7-b092-e2401e01a375', 10, '2027-03-01 09:30:00+00', '\xfe11c21e0d1bac93091f68bd75374a527cdfd6226f99126f703b3212391a85b7', 'device', 'd827cefa-b679-41b1-9839-88b3de0e71d0', '7c169965-3fc2-4582-a32c-488b9ed4207e', NULL, NULL),
	('f7f868e1-f02a-42e5-9145-8f895372bd3c', 11, '2027-03-01 09:30:00+00', '\x107d5f35b409ce46c6097f817bfdef85abfc81073b9674908fd0863b4ae99505', 'clinician', '9bebe89d-8a72-4d82-8a65-ac7253a870db', NULL, NULL, NULL),
	('aeb31b7a-197f-4ef6-94d1-64205b7b569a', 12, '2027-03-01 09:30:00+00', '\x6c59df33e1f6e8af9f7c664c3a6ae2517ff140d4780802c9d0af51479af5f756', 'patient', '8882527d-ab9f-4f52-8d60-87c55c68ac04', '8882527d-ab9f-4f52-8d60-87c55c68ac04', NULL, NULL),
	('cab36c3f-e81e-4eea-aa14-8080dc01ee59', 13, '2027-03-01 09:30:00+00', '\x06e1bf22f0781de4e352232a1de3e5da316f923d56939de2c7bca8cc4ec4835b', 'device', '18994acd-5bb3-475a-af87-8da930841bdd', '8882527d-ab9f-4f52-8d60-87c55c68ac04', NULL, NULL),
	('700699fa-dd7f-4924-938c-5575e7aa6a73', 14, '2027-03-01 09:30:00+00', '\xfecd7fadb847d497be756a5139a452f89453ac869e94df68ea661066b516f473', 'clinician', '50cbac86-1140-4f3b-bf04-573095976fc4', NULL, NULL, NULL),
	('754fe589-449c-4608-9158-6ab1fe5478c5', 15, '2027-03-01 09:30:00+00', '\x00131eaf6497e099c08b39ac8fbb491d8263ec7bc5c1d98f82ffc9aefd24985f', 'patient', '346d0660-8b59-4670-a46a-1b90915ea799', '346d0660-8b59-4670-a46a-1b90915ea799', NULL, NULL),
	('e69c985c-c322-4660-81bb-dbd273d88e52', 16, '2027-03-01 09:30:00+00', '\x95d632ff0e9d898e25a354ac3a580d377d6f55c7e7dca02dfd61ecf1458655c7', 'device', '192ff96e-e446-4cbc-8ef4-87aadd788785', '346d0660-8b59-4670-a46a-1b90915ea799', NULL, NULL),
	('0c717728-eac5-4098-8d5b-92268e3c628f', 17, '2027-03-01 09:30:00+00', '\x9f4d27ac902a5846890a3003b64d91696422f48ad0de8dc5b7e86fe3f1aa253e', 'clinician', '6f8dfd69-d1ab-435f-ab5e-c409511f76fb', NULL, NULL, NULL),
	('efcfa9cd-510f-474a-ab2c-f4caacd1c5e7', 18, '2027-03-01 09:30:00+00', '\xf295e33d8a7348a4245caf2730f05ccfe3a1e8e718ae98bb7af0a39a3384e210', 'patient', '8dea34d0-3a42-4765-a615-ea00e6bc371f', '8dea34d0-3a42-4765-a615-ea00e6bc371f', NULL, NULL),
	('0688b908-5c67-41e3-944f-678f5c4180aa', 19, '2027-03-01 09:30:00+00', '\x27f8ad279eb2459861fbf455abc2a1b06bceb2a89aa969dbc8ca8de9c63d3bce', 'device', '15089106-b706-4713-b37d-bf32cc062b2d', '8dea34d0-3a42-4765-a615-ea00e6bc371f', NULL, NULL);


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
