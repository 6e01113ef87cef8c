$schema: /openshift/namespace-1.yml
name: shop-staging
labels:
  team: shop
cluster:
  $ref: /clusters/east.yml

sharedResources:
  - $ref: /shop/baseline.yml

openshiftResources:
  - provider: directory
    path: /shop/static
  - provider: resource-template
    path: /shop/web.yml
    variables:
      replicas: 1
      tag: v1.4.0
  - provider: vault-secret
    path: secret/shop/staging/database
    version: 1
