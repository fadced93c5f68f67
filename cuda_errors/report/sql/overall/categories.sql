SELECT * FROM category_summary WHERE site = getvariable('site')
QUALIFY row_number() OVER (ORDER BY threads DESC, category) <= 25
ORDER BY observed_7d < 10, share_resolved_7d_high, category
