import { subjectOf } from "../../src/engine/change.js";
import { declared } from "../../src/targets/controller/desired.js";

/** The desired states that the Flux and Argo CD sources yield. An object is a body, or `{ body, … }`. */
function stateOf(declaration, namespace, objects, more) {
  return {
    cluster: "test",
    namespace,
    declaration: { cluster: "test", body: declared(declaration) },
    followsMerges: true,
    objects: objects.map((object) => (object.body ? object : { body: object })),
    ...more,
  };
}

export const edited = (body, metadata) => ({ ...body, metadata: { ...body.metadata, ...metadata } });
export const annotated = (body, annotations) =>
  edited(body, { annotations: { ...body.metadata.annotations, ...annotations } });
export const object = (apiVersion, kind, name, rest = {}) => ({ apiVersion, kind, metadata: { name }, ...rest });

/** Each maker takes the objects, the declaration's spec, and other fields of the state. */
export function declarationsIn(namespace) {
  const declaration = (apiVersion, kind, name, spec, finalizers = undefined) =>
    edited(object(apiVersion, kind, name, { spec }), { namespace, ...(finalizers && { finalizers }) });
  return {
    kustomization(objects, spec = {}, { name = "apps", ...more } = {}) {
      const whole = { prune: true, targetNamespace: namespace, ...spec };
      const body = declaration("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, whole);
      return stateOf(body, whole.targetNamespace ?? "", objects, more);
    },
    /** `crds` are the objects of the chart's folder of that name. */
    helmRelease(objects, spec = {}, { crds = [], ...more } = {}) {
      const release = { name: "app", isChart: true };
      const all = [...objects.map((one) => ({ release, ...(one.body ? one : { body: one }) })), ...crds];
      const body = declaration("helm.toolkit.fluxcd.io/v2", "HelmRelease", "app", spec);
      return stateOf(body, spec.targetNamespace ?? namespace, all, { followsMerges: false, ...more });
    },
    application(objects, { automated = { prune: true }, syncOptions = [], finalizers, ...spec } = {}, more = {}) {
      const whole = { destination: { namespace }, syncPolicy: { automated, syncOptions }, ...spec };
      const body = declaration("argoproj.io/v1alpha1", "Application", "web", whole, finalizers);
      return stateOf(body, whole.destination.namespace, objects, more);
    },
  };
}

export const CASCADE = { finalizers: ["resources-finalizer.argocd.argoproj.io"] };
export const syncOptions = (body, options) => annotated(body, { "argocd.argoproj.io/sync-options": options });
export const fluxSwitch = (body, key, value) => annotated(body, { [`kustomize.toolkit.fluxcd.io/${key}`]: value });
export const keep = (body, word = "keep") => annotated(body, { "helm.sh/resource-policy": word });
export const helmHook = (body, events) => annotated(body, { "helm.sh/hook": events });

/** Such as "delete PersistentVolumeClaim/data!", with a mark for a risk, and a hook's event in place of the action. */
export const summary = (changes) =>
  changes.map((change) => `${change.hook ?? change.action} ${subjectOf(change)}${change.risk ? "!" : ""}`).sort();

/** The paths of the fields that the change of this name shows. */
export function fieldsOf(changes, name) {
  const { fields = [], drifted = [] } = changes.find((change) => change.name === name) ?? {};
  return [...fields, ...drifted].map(({ path }) => path.map((step) => step.name ?? step).join(".")).sort();
}
