SELECT * FROM emerging_errors WHERE site = getvariable('site') ORDER BY q_value, p_value, error_type
