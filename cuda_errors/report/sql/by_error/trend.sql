-- By month, quarter or year: the shortest that gives at most 36 periods, with five threads in the average one.
-- A period in which the site has no thread has a row too, so that it leaves a gap.
WITH months AS (
    SELECT *, min(month) OVER whole AS first_month, max(month) OVER whole AS last_month,
        date_diff('month', first_month, last_month) + 1 AS span,
        greatest(span / 36, 5 * span / greatest(sum(threads) OVER whole, 1)) AS least_months,
        CASE WHEN least_months <= 1 THEN 1 WHEN least_months <= 3 THEN 3 ELSE 12 END AS length,
        time_bucket(to_months(length), month) AS start
    FROM error_trend_monthly WHERE site = getvariable('site') WINDOW whole AS (PARTITION BY error_type)
), periods AS (
    SELECT error_type, length, unnest(generate_series(min(start), max(start), to_months(length)))::DATE AS start
    FROM months GROUP BY error_type, length
), counts AS (
    SELECT error_type, length, start, coalesce(sum(threads), 0)::BIGINT AS threads,
        coalesce(sum(all_threads), 0)::BIGINT AS all_threads, count(month) AS months,
        count(month) < length OR bool_or(is_partial_month AND month IN (first_month, last_month)) AS is_partial
    FROM periods LEFT JOIN months USING (error_type, length, start) GROUP BY error_type, length, start
)
SELECT *, CASE length WHEN 1 THEN 'month' WHEN 3 THEN 'quarter' ELSE 'year' END AS period,
    year(start) || CASE length WHEN 1 THEN strftime(start, '-%m') WHEN 3 THEN ' Q' || quarter(start) ELSE '' END AS name,
    ratio(threads, all_threads) AS share,
    wilson_low(threads, all_threads) AS share_low, wilson_high(threads, all_threads) AS share_high
FROM counts ORDER BY start
