-- Steps too close to tell apart on a logarithmic axis are drawn as one.
SELECT error_type, greatest(days, 10 / 1440) AS day, max(at_risk) OVER (PARTITION BY error_type) AS threads,
    share_resolved, coalesce(share_resolved_low, share_resolved) AS low,
    coalesce(share_resolved_high, share_resolved) AS high
FROM resolution_curve WHERE site = getvariable('site')
QUALIFY row_number() OVER (PARTITION BY error_type, floor(6 * ln(day)) ORDER BY days DESC) = 1 ORDER BY day
