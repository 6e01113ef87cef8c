import { dump } from "js-yaml";

// Builders for the files of a test repository.
export const yaml = (value) => dump(value, { noRefs: true, lineWidth: -1 });

export const cluster = (name, fields = {}) => ({
  $schema: "/openshift/cluster-1.yml",
  name,
  serverUrl: `https://${name}.example.com`,
  ...fields,
});

export const namespace = (name, openshiftResources = [], fields = {}) => ({
  $schema: "/openshift/namespace-1.yml",
  name,
  cluster: { $ref: "/east.yml" },
  openshiftResources,
  ...fields,
});

export const shared = (openshiftResources) => ({
  $schema: "/openshift/shared-resources-1.yml",
  name: "shared",
  openshiftResources,
});
export const resource = (path) => ({ provider: "resource", path });
export const directory = (path) => ({ provider: "directory", path });
export const template = (path, variables = undefined) => ({
  provider: "resource-template",
  path,
  ...(variables && { variables }),
});
export const vaultSecret = (path, fields = {}) => ({ provider: "vault-secret", path, ...fields });

export const configMap = (name, data = { key: "value" }, metadata = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, ...metadata },
  data,
});

export const deployment = (name, container = {}, spec = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name },
  spec: {
    selector: { matchLabels: { app: name } },
    template: {
      metadata: { labels: { app: name } },
      spec: { containers: [{ name: "main", image: "web:1", ...container }] },
    },
    ...spec,
  },
});

export const job = (name, image = "task:1") => ({
  apiVersion: "batch/v1",
  kind: "Job",
  metadata: { name },
  spec: { suspend: true, template: { spec: { restartPolicy: "Never", containers: [{ name: "main", image }] } } },
});

export const volumeClaim = (name, storageClassName = "slow") => ({
  apiVersion: "v1",
  kind: "PersistentVolumeClaim",
  metadata: { name },
  spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
});

export const definition = (group, kind, { scope = "Namespaced", fields = ["size"] } = {}) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `${kind.toLowerCase()}s.${group}` },
  spec: {
    group,
    scope,
    names: { kind, plural: `${kind.toLowerCase()}s` },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: {
          openAPIV3Schema: {
            type: "object",
            properties: {
              spec: {
                type: "object",
                properties: Object.fromEntries(fields.map((field) => [field, { type: "integer" }])),
              },
            },
          },
        },
      },
    ],
  },
});
