-- Grain: a site, with all of its threads, whether or not they report an error
-- Caveats: A site whose dump lacks its replies has `known_threads` 0, and is in no resolution figure of any mart.
WITH members AS (
    SELECT *, '' AS subject FROM pooled(thread_facts)
), totals AS (
    SELECT site, count(error_type) AS error_threads, max(observed_at) AS last_observed FROM members GROUP BY ALL
)
SELECT * EXCLUDE (subject) FROM outcome_figures(members) JOIN totals USING (site)
