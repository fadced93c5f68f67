SELECT error_type, message, threads, last_seen FROM signature_summary WHERE site = getvariable('site')
QUALIFY row_number() OVER (PARTITION BY error_type ORDER BY rank) <= 6 ORDER BY rank
