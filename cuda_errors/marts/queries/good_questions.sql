-- Are questions with a traceback, code or versions resolved more often?
-- Sites differ in what they ask for and in how often they resolve, so pooled rows would compare sites, not questions.
SELECT feature, is_present, known_threads, share_resolved, share_resolved_low AS low, share_resolved_high AS high, site
FROM question_summary WHERE $site IN (site, 'all') AND site <> 'all'
ORDER BY sum(known_threads) OVER (PARTITION BY site) DESC, site, feature, is_present DESC
