SELECT outcome, count(*) AS threads, count(error_type) AS error_threads
FROM thread_facts GROUP BY outcome
