$schema: /openshift/namespace-1.yml
name: shop-cache
cluster:
  $ref: /clusters/east.yml

openshiftResources:
  # This needs helm on PATH, but only in runs that look at this namespace.
  - provider: helm
    path: /charts/cache
    releaseName: cache
    values:
      maxMemory: 256mb
