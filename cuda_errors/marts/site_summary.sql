-- Grain: a site, with all of its threads, whether or not they report an error
-- Caveats: Where many outcomes are `unknown`, the known ones are mostly threads that never had a reply, and the share
-- resolved is too low: compare `known_threads` with `threads`.
WITH members AS (
    SELECT *, '' AS subject FROM pooled(thread_facts)
), totals AS (
    SELECT site, count(error_type) AS error_threads, max(observed_at) AS last_observed FROM members GROUP BY ALL
)
SELECT * EXCLUDE (subject) FROM outcome_figures(members) JOIN totals USING (site)
