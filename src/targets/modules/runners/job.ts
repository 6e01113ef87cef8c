import { type Data, type DataMap, dig, digList, digText } from "../../../data/data.js";
import { imageOf } from "../decide.js";
import type { ModuleConfiguration } from "../item.js";
import { parseKey, provisionFields } from "../names.js";
import type { Work } from "./runner.js";

export const LAUNCH_ANNOTATION = "shardgate.io/launch";
const KEPT_SECONDS = 3600;
const CREDENTIALS_KEY = "credentials";

interface JobOrder extends Pick<Work, "action" | "module"> {
  readonly key: string;
  readonly name: string;
  readonly id: string;
  readonly isDryRun: boolean;
  readonly outputsImage: string;
}

/** The Secrets in the workers' namespace that hold an account's credentials. Only the first must exist. */
export function accountSecrets(key: string): [credentials: string, variables: string] {
  const { provision_provider: type, provisioner_name: account } = parseKey(key);
  return [`credentials-${type}-${account}`, `dotenv-${type}-${account}`];
}

function resourcesOf({ resources }: ModuleConfiguration): DataMap {
  const set = (quantities: DataMap): DataMap =>
    Object.fromEntries(Object.entries(quantities).filter(([, value]) => value !== null));
  return { requests: set(resources.requests), limits: set(resources.limits) };
}

function containersOf({ key, action, module, isDryRun, outputsImage }: JobOrder): DataMap {
  const env = [
    { name: "DRY_RUN", value: isDryRun ? "True" : "False" },
    { name: "ACTION", value: action },
  ];
  const mounts = (credentialsAt: string): DataMap[] => [
    { name: "credentials", mountPath: credentialsAt, subPath: CREDENTIALS_KEY },
    { name: "workdir", mountPath: "/work" },
    { name: "inputs", mountPath: "/inputs" },
  ];
  const job = {
    name: "job",
    image: imageOf(module),
    imagePullPolicy: "Always",
    resources: resourcesOf(module),
    env,
    envFrom: [{ secretRef: { name: accountSecrets(key)[1], optional: true } }],
    volumeMounts: mounts("/credentials"),
  };
  const outputs = {
    name: "outputs",
    image: outputsImage,
    imagePullPolicy: "Always",
    resources: { requests: { memory: "128Mi" }, limits: { memory: "128Mi" } },
    env: [{ name: "NAMESPACE", valueFrom: { fieldRef: { fieldPath: "metadata.namespace" } } }, ...env],
    volumeMounts: mounts("/.aws/credentials"),
  };
  return action === "Apply" ? { initContainers: [job], containers: [outputs] } : { containers: [job] };
}

/** The Job that qontract-reconcile would make, so that existing module images run unchanged. */
export function jobOf(order: JobOrder): DataMap {
  const { key, name, id, module } = order;
  const annotations = provisionFields(key);
  const pod = {
    ...containersOf(order),
    restartPolicy: "Never",
    serviceAccountName: "external-resources-sa",
    imagePullSecrets: [{ name: "quay.io" }],
    volumes: [
      { name: "credentials", secret: { secretName: accountSecrets(key)[0] } },
      { name: "workdir", emptyDir: { sizeLimit: "10Mi" } },
      { name: "inputs", secret: { secretName: name } },
    ] as DataMap[],
  };
  return {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: { name, annotations: { ...annotations, [LAUNCH_ANNOTATION]: id } },
    spec: {
      backoffLimit: 0,
      activeDeadlineSeconds: module.timeout_minutes * 60,
      ttlSecondsAfterFinished: KEPT_SECONDS,
      template: { metadata: { annotations }, spec: pod },
    },
  };
}

/** It goes when its Job does. */
export function inputSecretOf(job: DataMap, input: string): DataMap {
  const [name = "", uid = ""] = ["name", "uid"].map((field) => digText(job, "metadata", field));
  return {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name, ownerReferences: [{ apiVersion: "batch/v1", kind: "Job", name, uid }] },
    data: { "input.json": Buffer.from(input).toString("base64") },
  };
}

function failureOf(job: DataMap): Data | undefined {
  return digList(job, "status", "conditions").find(
    (one) => dig(one, "type") === "Failed" && dig(one, "status") === "True",
  );
}

/** A last line for the log of a Job that was stopped, since its module had no chance to say so. */
export function timeoutLine(job: DataMap): string {
  const isLate = dig(failureOf(job), "reason") === "DeadlineExceeded";
  return isLate ? "\nError: The Job was stopped at its deadline. Raise reconcile_timeout_minutes." : "";
}

export function stateOf(job: DataMap): "running" | "succeeded" | "failed" {
  const count = (...path: string[]): number => Number(dig(job, ...path) ?? 0);
  if (count("status", "succeeded") > 0) return "succeeded";
  return count("status", "failed") > count("spec", "backoffLimit") || failureOf(job) !== undefined
    ? "failed"
    : "running";
}

export function secondsOf(job: DataMap): number | undefined {
  const at = (field: string): number => Date.parse(digText(job, "status", field) ?? "");
  const seconds = (at("completionTime") - at("startTime")) / 1000;
  return Number.isNaN(seconds) ? undefined : seconds;
}
