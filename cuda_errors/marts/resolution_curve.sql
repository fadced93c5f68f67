-- Grain: a step of the Kaplan-Meier curve of an error type on a site: a time at which threads were resolved, or the
-- longest time observed
-- Caveats: An unresolved thread is censored at its `observed_at`. Threads with no time to resolution in `thread_facts`
-- are left out. The interval is pointwise (Greenwood, log-log), and null while the share is 0 or 1.
WITH members AS (
    FROM pooled(thread_facts)
), waits AS (
    SELECT site, error_type AS subject, resolution_days AS days, is_resolved AS happened
    FROM fair_endings(members) WHERE error_type IS NOT NULL AND resolution_days IS NOT NULL
), steps AS (
    SELECT *, CASE WHEN waiting > 0 AND waiting < 1 THEN exp(z95() * sqrt(greenwood) / -ln(waiting)) END AS spread
    FROM kaplan_meier(waits)
)
SELECT site, subject AS error_type, days, at_risk, events AS resolved, round(1 - waiting, 12) AS share_resolved,
    1 - waiting ^ (1 / spread) AS share_resolved_low, 1 - waiting ^ spread AS share_resolved_high
FROM steps
