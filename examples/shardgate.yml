# Every setting is optional: see docs/settings.md.
check: server
