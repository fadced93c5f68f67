-- Which messages make up an error type?
-- $error_type
-- $limit = 20
SELECT signature_id, signature, threads, known_threads, share_resolved,
    share_resolved_low AS low, share_resolved_high AS high, message
FROM signature_summary WHERE site = $site AND error_type = $error_type ORDER BY rank LIMIT $limit
