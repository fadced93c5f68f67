-- Messages outside the catalogue are many errors, not one, so they come last.
SELECT error_summary.*, coalesce(error_types.title, error_type) AS title, explanation, causes, first_steps,
    coalesce(fix_types.title, best.fix_type) AS best_fix, best.worked AS best_fix_worked, messages,
    error_type = 'other.unclassified' AS is_unclassified
FROM error_summary
LEFT JOIN error_types USING (error_type)
LEFT JOIN (FROM fix_effectiveness WHERE rank = 1 AND worked > 0) AS best USING (site, error_type)
LEFT JOIN (SELECT fix_type, title FROM fix_types) AS fix_types USING (fix_type)
LEFT JOIN (
    SELECT site, error_type, arg_min(left(message, 200), rank, 10) AS messages FROM signature_summary GROUP BY ALL
) USING (site, error_type)
WHERE site = getvariable('site') ORDER BY is_unclassified, error_summary.rank
