-- Grain: a person who replied to other people's threads on a site
-- Caveats: A user name belongs to its site, so pooled rows rank all responders without joining any. Askers who solved
-- their own thread and deleted users are not responders.
WITH replies AS (
    SELECT site, author, thread_id, bool_or(is_staff) AS is_staff,
        coalesce(bool_or(is_resolved AND post_number = solution_post), false) AS solved
    FROM posts JOIN thread_facts USING (site, thread_id)
    WHERE NOT is_asker AND post_number > 1 AND author IS NOT NULL GROUP BY ALL
), people AS (
    SELECT site, author, bool_or(is_staff) AS is_staff, count(*) AS threads_replied,
        count(*) FILTER (solved) AS solutions
    FROM replies GROUP BY ALL
), ranked AS (
    SELECT * EXCLUDE (thread_site), thread_site AS author_site, row_number() OVER best_first AS rank,
        sum(solutions) OVER best_first::BIGINT AS cumulative_solutions
    FROM pooled(people)
    JOIN (SELECT site, sum(solutions)::BIGINT AS all_solutions FROM pooled(people) GROUP BY ALL) USING (site)
    WINDOW best_first AS (
        PARTITION BY site ORDER BY solutions DESC, threads_replied DESC, thread_site, author ROWS UNBOUNDED PRECEDING
    )
)
SELECT *, ratio(solutions, all_solutions) AS share,
    wilson_low(solutions, all_solutions) AS share_low, wilson_high(solutions, all_solutions) AS share_high,
    ratio(cumulative_solutions, all_solutions) AS cumulative_share,
    wilson_low(cumulative_solutions, all_solutions) AS cumulative_share_low,
    wilson_high(cumulative_solutions, all_solutions) AS cumulative_share_high
FROM ranked
