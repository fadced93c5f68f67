-- Are questions with a traceback, code or versions resolved more often?
SELECT feature, is_present, known_threads, share_resolved, share_resolved_low AS low, share_resolved_high AS high
FROM question_summary WHERE site = $site ORDER BY feature, is_present DESC
