apiVersion: v2
name: cache
description: A Valkey cache with a password that the chart makes up.
version: 0.1.0
