-- The time axis is logarithmic and starts at ten minutes. Steps too close to tell apart are drawn as one.
WITH steps AS (
    SELECT *, greatest(days, 10 / 1440) AS day, max(at_risk) OVER (PARTITION BY error_type) AS threads
    FROM resolution_curve WHERE site = getvariable('site')
    QUALIFY row_number() OVER (PARTITION BY error_type, floor(12 * ln(day)) ORDER BY days DESC) = 1
)
SELECT error_type, threads, list(round(day, 5) ORDER BY day) AS x, list(round(share_resolved, 4) ORDER BY day) AS y,
    list(round(coalesce(share_resolved_low, share_resolved), 4) ORDER BY day) AS low,
    list(round(coalesce(share_resolved_high, share_resolved), 4) ORDER BY day) AS high, list(at_risk ORDER BY day) AS n
FROM steps GROUP BY error_type, threads
