-- An error with few threads is drawn by quarter or by year, so that a point rests on more than one or two.
WITH months AS (
    SELECT *, avg(threads) OVER (PARTITION BY error_type) AS monthly, max(month) OVER () AS last_month,
        CASE WHEN monthly >= 5 THEN 'month' WHEN monthly >= 1 THEN 'quarter' ELSE 'year' END AS period
    FROM error_trend_monthly WHERE site = getvariable('site')
), periods AS (
    SELECT error_type, period, date_trunc(period, month)::DATE AS start, sum(threads)::BIGINT AS k,
        sum(all_threads)::BIGINT AS n,
        bool_or(is_partial_month)
            OR bool_or(month = last_month AND date_trunc(period, month + INTERVAL 1 MONTH) = date_trunc(period, month))
            AS partial
    FROM months GROUP BY 1, 2, 3 HAVING n >= 10
)
SELECT error_type, period, list(start::VARCHAR ORDER BY start) AS x, list(k ORDER BY start) AS k,
    list(n ORDER BY start) AS n,
    list(round(k / n, 5) ORDER BY start) AS y, list(round(wilson_low(k, n), 5) ORDER BY start) AS low,
    list(round(wilson_high(k, n), 5) ORDER BY start) AS high, list(partial ORDER BY start) AS partial
FROM periods GROUP BY error_type, period
