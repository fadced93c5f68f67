-- Statistics that several marts share. All are TEMP, so none is stored in the warehouse.
-- A sum of doubles depends on the order of its rows, so such sums go through whole numbers: exact() and inexact().

CREATE OR REPLACE TEMP MACRO exact(x) AS (x * 1e14)::BIGINT;
CREATE OR REPLACE TEMP MACRO inexact(total) AS total::DOUBLE / 1e14;
CREATE OR REPLACE TEMP MACRO z95() AS 1.959963984540054::DOUBLE;
CREATE OR REPLACE TEMP MACRO ratio(k, n) AS k / nullif(n, 0);
CREATE OR REPLACE TEMP MACRO days_between(since, until) AS
    CASE WHEN until < since THEN 0 ELSE (epoch_us(until) - epoch_us(since)) / 86400e6 END;

CREATE OR REPLACE TEMP MACRO wilson_end(k, n, z) AS
    (k + z * z / 2 + z * sqrt(k * (1 - k / n) + z * z / 4)) / (n + z * z);
CREATE OR REPLACE TEMP MACRO wilson_low(k, n) AS
    CASE WHEN n = 0 THEN NULL WHEN k = 0 THEN 0 ELSE wilson_end(k, n, -z95()) END;
CREATE OR REPLACE TEMP MACRO wilson_high(k, n) AS
    CASE WHEN n = 0 THEN NULL WHEN k = n THEN 1 ELSE wilson_end(k, n, z95()) END;

-- P(X >= k) for X ~ Binomial(n, p), summed away from the mean for as long as the terms matter.
CREATE OR REPLACE TEMP MACRO binomial_sum(since, until, n, p) AS list_sum([
    exp(lgamma(n + 1) - lgamma(i + 1) - lgamma(n - i + 1) + i * ln(p) + (n - i) * ln(1 - p))
    FOR i IN generate_series(greatest(0, since)::BIGINT, least(n, until)::BIGINT)
]);
CREATE OR REPLACE TEMP MACRO binomial_tail(k, n, p) AS CASE
    WHEN k = 0 OR p >= 1 THEN 1
    WHEN k = 1 THEN 1 - (1 - p) ^ n
    WHEN k > n * p THEN binomial_sum(k, k + 6 + 7 * sqrt(n * p), n, p)
    ELSE 1 - binomial_sum(k - 1 - 7 * sqrt(n * p), k - 1, n, p) END;

-- Above this confidence the solution post is right nine times in ten; docs/scores.md has the measurement.
CREATE OR REPLACE TEMP MACRO firm_confidence() AS 0.85;

-- The one order of fixes, best first. What worked leads, but a catch-all names nothing to try, so it follows the rest
-- of those. Then come successes, the less firm ones at half weight, times the smoothed share of tries that worked.
CREATE OR REPLACE TEMP MACRO fix_order(fix_type, worked, worked_firmly, worked_for_others, failed) AS row(
    worked + worked_for_others = 0,
    fix_type IN ('other_code_change', 'other_procedure', 'change_setting'),
    -(worked + worked_firmly + worked_for_others) / 2 * (worked + 1) / (worked + failed + 2),
    failed
);

-- Each row twice: under its own site, and under 'all'.
CREATE OR REPLACE TEMP MACRO pooled(source) AS TABLE
    SELECT *, site AS thread_site FROM query_table(source)
    UNION ALL
    SELECT * REPLACE ('all' AS site), site FROM query_table(source);

-- A time well past that of our copy is a fault of the dump, and must not move a window.
CREATE OR REPLACE TEMP MACRO has_come(moment, observed_at) AS moment <= observed_at + INTERVAL 2 DAY;

-- Where more of a site's threads miss their replies than hold one, the known endings are a chosen few, mostly of threads
-- that nobody answered. A study sets the variable beforehand, since a part of a site may not show it.
CREATE OR REPLACE TEMP MACRO sites_lacking_replies() AS coalesce(getvariable('lacking_replies')::VARCHAR[], ARRAY(
    SELECT site FROM thread_facts GROUP BY site
    HAVING count(*) FILTER (outcome = 'unknown') > count(*) FILTER (has_reply OR solution_post > 1)
));

-- source: pooled rows of thread_facts. Blanks what no resolution figure may count.
CREATE OR REPLACE TEMP MACRO fair_endings(source) AS TABLE
    SELECT * REPLACE (
        CASE WHEN has_replies THEN is_resolved END AS is_resolved,
        CASE WHEN has_replies AND resolution_days <= days_observed + 2 THEN resolution_days END AS resolution_days,
        CASE WHEN has_replies AND reply_days <= days_observed + 2 THEN reply_days END AS reply_days
    )
    FROM (SELECT *, NOT list_contains(sites_lacking_replies(), thread_site) AS has_replies FROM query_table(source));

-- source: site, subject, days, happened. One row for each time at which something happened, and for the last time.
CREATE OR REPLACE TEMP MACRO kaplan_meier(source) AS TABLE
    WITH times AS (
        SELECT site, subject, days, happened, count(*) OVER longest_first AS at_risk FROM query_table(source)
        WINDOW longest_first AS (PARTITION BY site, subject ORDER BY days DESC)
        QUALIFY happened OR rank() OVER longest_first = 1
    ), risks AS (
        SELECT site, subject, days, at_risk, count(*) FILTER (happened) AS events FROM times GROUP BY ALL
    )
    SELECT site, subject, days, at_risk, events,
        CASE WHEN events = at_risk THEN 0
            ELSE round(exp(inexact(sum(exact(ln(nullif(at_risk - events, 0) / at_risk))) OVER so_far)), 12)
        END AS waiting,
        inexact(sum(exact(ratio(events, at_risk * (at_risk - events)))) OVER so_far) AS greenwood
    FROM risks WINDOW so_far AS (PARTITION BY site, subject ORDER BY days ROWS UNBOUNDED PRECEDING);

-- source: pooled rows of thread_facts, with a subject. The columns are schema.marts.columns.OUTCOME_FIGURES.
CREATE OR REPLACE TEMP MACRO outcome_figures(source) AS TABLE
    WITH endings AS (
        FROM fair_endings(source)
    ), counts AS (
        SELECT site, subject, count(*) AS threads, min(least(created_at, observed_at)) AS first_seen,
            coalesce(max(created_at) FILTER (has_come(created_at, observed_at)), first_seen) AS last_seen,
            count(is_resolved) AS known_threads,
            count(*) FILTER (is_resolved) AS resolved,
            count(*) FILTER (outcome = 'unanswered') AS unanswered,
            count(*) FILTER (resolution_days IS NOT NULL AND days_observed >= 1) AS observed_1d,
            count(*) FILTER (resolution_days IS NOT NULL AND days_observed >= 7) AS observed_7d,
            count(*) FILTER (resolution_days IS NOT NULL AND days_observed >= 30) AS observed_30d,
            count(*) FILTER (is_resolved AND resolution_days <= 1 AND days_observed >= 1) AS resolved_1d,
            count(*) FILTER (is_resolved AND resolution_days <= 7 AND days_observed >= 7) AS resolved_7d,
            count(*) FILTER (is_resolved AND resolution_days <= 30 AND days_observed >= 30) AS resolved_30d,
            median(resolution_days) FILTER (is_resolved) AS median_days_among_resolved
        FROM endings GROUP BY ALL
    ), reply_waits AS (
        SELECT site, subject, reply_days AS days, has_reply AS happened FROM endings WHERE days IS NOT NULL
    ), resolution_waits AS (
        SELECT site, subject, resolution_days AS days, is_resolved AS happened FROM endings WHERE days IS NOT NULL
    ), reply_medians AS (
        SELECT site, subject, 24 * min(days) AS median_hours_to_first_reply
        FROM kaplan_meier(reply_waits) WHERE waiting <= 0.5 + 1e-9 GROUP BY ALL
    ), resolution_medians AS (
        SELECT site, subject, min(days) AS median_days_to_resolution
        FROM kaplan_meier(resolution_waits) WHERE waiting <= 0.5 + 1e-9 GROUP BY ALL
    )
    SELECT *,
        ratio(resolved, known_threads) AS share_resolved,
        wilson_low(resolved, known_threads) AS share_resolved_low,
        wilson_high(resolved, known_threads) AS share_resolved_high,
        ratio(resolved_1d, observed_1d) AS share_resolved_1d,
        wilson_low(resolved_1d, observed_1d) AS share_resolved_1d_low,
        wilson_high(resolved_1d, observed_1d) AS share_resolved_1d_high,
        ratio(resolved_7d, observed_7d) AS share_resolved_7d,
        wilson_low(resolved_7d, observed_7d) AS share_resolved_7d_low,
        wilson_high(resolved_7d, observed_7d) AS share_resolved_7d_high,
        ratio(resolved_30d, observed_30d) AS share_resolved_30d,
        wilson_low(resolved_30d, observed_30d) AS share_resolved_30d_low,
        wilson_high(resolved_30d, observed_30d) AS share_resolved_30d_high
    FROM counts LEFT JOIN reply_medians USING (site, subject) LEFT JOIN resolution_medians USING (site, subject);

-- source: site, family, tests, p_value. Adds the Benjamini-Hochberg q_value; tests without a row count as p = 1.
CREATE OR REPLACE TEMP MACRO with_q_values(source) AS TABLE
    WITH scaled AS (
        SELECT *, p_value * tests / count(p_value) OVER (PARTITION BY site, family ORDER BY p_value) AS scaled_p
        FROM query_table(source)
    )
    SELECT * EXCLUDE (family, tests, scaled_p),
        CASE WHEN p_value IS NOT NULL
            THEN least(1, min(scaled_p) OVER (PARTITION BY site, family ORDER BY p_value DESC NULLS LAST))
        END AS q_value
    FROM scaled;

-- source: site, thread_id, month, error_type, family, subject, one row for each thing that a thread states.
-- A thread is compared with those of its site and quarter that state something of the same family.
CREATE OR REPLACE TEMP MACRO over_representation(source) AS TABLE
    WITH stated AS (
        SELECT * EXCLUDE (month), date_trunc('quarter', month) AS quarter FROM query_table(source)
    ), peers AS (
        SELECT site, quarter, family, error_type, count(DISTINCT thread_id) AS n FROM stated GROUP BY ALL
    ), rates AS (
        SELECT *, exact(n / sum(n) OVER (PARTITION BY site, quarter, family)) AS rate FROM peers
    ), exposures AS (
        SELECT site, quarter, family, subject, count(*) AS n FROM stated GROUP BY ALL
    ), site_expected AS (
        SELECT site, family, subject, error_type, sum(exposures.n::HUGEINT * rate) AS total
        FROM exposures JOIN rates USING (site, quarter, family) WHERE error_type IS NOT NULL GROUP BY ALL
    ), expected AS (
        SELECT site, family, subject, error_type, inexact(sum(total)) AS expected_threads
        FROM pooled(site_expected) GROUP BY ALL
    ), site_counts AS (
        SELECT site, family, subject, error_type, count(*) AS n FROM stated GROUP BY ALL
    ), counts AS (
        SELECT site, family, subject, error_type, sum(n)::BIGINT AS threads FROM pooled(site_counts) GROUP BY ALL
    ), observed AS (
        SELECT *, sum(threads) OVER (PARTITION BY site, family, subject)::BIGINT AS stating_threads FROM counts
    ), families AS (
        SELECT site, family, count(DISTINCT subject) FILTER (stating_threads >= 5) * count(DISTINCT error_type) AS tests
        FROM observed GROUP BY ALL
    ), tested AS (
        SELECT *, family AS subject_family, threads / stating_threads AS share,
            wilson_low(threads, stating_threads) AS share_low, wilson_high(threads, stating_threads) AS share_high,
            least(1, expected_threads / stating_threads) AS expected_share,
            CASE WHEN stating_threads >= 5 THEN binomial_tail(threads, stating_threads, expected_share) END AS p_value
        FROM observed JOIN expected USING (site, family, subject, error_type) JOIN families USING (site, family)
    )
    SELECT *, share / expected_share AS lift, share_low / expected_share AS lift_low,
        share_high / expected_share AS lift_high,
        coalesce(q_value < 0.05 AND threads >= 3, false) AS is_over_represented
    FROM with_q_values(tested);
