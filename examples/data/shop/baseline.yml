$schema: /openshift/shared-resources-1.yml
name: baseline
openshiftResources:
  - provider: resource
    path: /shared/allow-metrics.yml
