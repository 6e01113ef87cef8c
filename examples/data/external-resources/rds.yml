$schema: /external-resources/module-1.yml
provision_provider: aws
provider: rds
reconcile_drift_interval_minutes: 1440
reconcile_timeout_minutes: 90
outputs_secret_sync: true

default_channel: stable
channels:
  # A folder of this repository runs in the CI job. An image would run as a Job: see docs/external-resources.md.
  - name: stable
    image: /modules/rds
