-- Grain: a category on a site, with all of its threads, whether or not they report an error
-- Caveats: Pooled rows join categories of one name; one known only by its number keeps its site. Resolution figures
-- leave out `unknown` outcomes. `question_summary` says what in a question goes with being resolved.
WITH members AS (
    SELECT *, CASE WHEN site = 'all' AND category SIMILAR TO '[0-9]+' THEN thread_site || ' category ' || category
        ELSE coalesce(category, '(none)') END AS subject
    FROM pooled(thread_facts)
)
SELECT * EXCLUDE (subject), subject AS category FROM outcome_figures(members)
