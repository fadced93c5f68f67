SELECT * FROM version_moves WHERE site = getvariable('site')
QUALIFY row_number() OVER (
    PARTITION BY error_type ORDER BY threads DESC, last_seen DESC, component, from_version, to_version) <= 10
ORDER BY threads DESC, last_seen DESC, component, from_version, to_version
