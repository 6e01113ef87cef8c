$schema: /openshift/namespace-1.yml
name: shop-production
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
      replicas: 3
      tag: v1.3.2
  - provider: vault-secret
    path: secret/shop/production/database
    version: 1
