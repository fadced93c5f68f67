SELECT outcome, count(*) AS threads, count(error_type) AS error_threads
FROM thread_facts WHERE getvariable('site') IN (site, 'all') GROUP BY outcome
