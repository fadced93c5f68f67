-- Which errors are rising beyond chance?
SELECT error_type, recent_threads, recent_all_threads, recent_share, recent_share_low AS low, recent_share_high AS high,
    baseline_share, q_value, recent_since::DATE AS since
FROM emerging_errors WHERE site = $site AND is_emerging ORDER BY q_value, p_value, error_type
