error_codes:
