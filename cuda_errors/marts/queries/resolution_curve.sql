-- What share of an error's threads is resolved as the days pass?
-- $error_type
SELECT days, at_risk, resolved, share_resolved, share_resolved_low AS low, share_resolved_high AS high
FROM resolution_curve WHERE site = $site AND error_type = $error_type ORDER BY days
