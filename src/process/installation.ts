/** What `init` writes in a program's variable: a command, or a pinned release. */
interface Installation {
  /** For Ubuntu on x86-64. */
  readonly github: string;
  /** For the template's image, which is Alpine. */
  readonly gitlab: string;
}

const apt = (name: string): string => `sudo apt-get update && sudo apt-get install -y ${name}`;
const apk = (name: string): string => `apk add --no-cache ${name}`;

const RELEASES = {
  tofu: "https://github.com/opentofu/opentofu/releases/download/v1.12.6/tofu_1.12.6_linux_amd64.tar.gz#sha256=50a6106fa4de523d09c87af85f3db1dd47535fc005727fdca6852146476b88ec",
  kustomize:
    "https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize/v5.8.1/kustomize_v5.8.1_linux_amd64.tar.gz#sha256=029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d",
  helm: "https://get.helm.sh/helm-v4.2.0-linux-amd64.tar.gz#sha256=97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096",
  sops: "https://github.com/getsops/sops/releases/download/v3.13.1/sops-v3.13.1.linux.amd64#sha256=620a9d7e3352ababeca6908cea24a6e8b14ce89a448ddbd3f94f1ef3398f470a",
  conftest:
    "https://github.com/open-policy-agent/conftest/releases/download/v0.68.0/conftest_0.68.0_Linux_x86_64.tar.gz#sha256=6b17eb541b1f9389aa05df651f42ee899609c96802609977a9ef2479e37611b3",
};

/** The programs that some repositories need, and how a pipeline usually gets each. */
export const PROGRAMS = {
  tofu: { github: RELEASES.tofu, gitlab: apk("opentofu") },
  kustomize: { github: RELEASES.kustomize, gitlab: apk("kustomize") },
  helm: { github: RELEASES.helm, gitlab: apk("helm") },
  sops: { github: RELEASES.sops, gitlab: apk("sops") },
  conftest: { github: RELEASES.conftest, gitlab: RELEASES.conftest },
  promtool: { github: apt("prometheus"), gitlab: apk("prometheus") },
  amtool: { github: apt("prometheus-alertmanager"), gitlab: apk("alertmanager") },
  ssh: { github: apt("openssh-client"), gitlab: apk("openssh-client") },
} as const satisfies Record<string, Installation>;

export type Program = keyof typeof PROGRAMS;

/** The programs that the settings call for, whatever the files. */
export function programsFor(settings: { readonly policies: readonly string[] } | undefined): Program[] {
  return settings?.policies.length ? ["conftest"] : [];
}

export const INSTALL_PREFIX = "SHARDGATE_INSTALL_";

/** The variable in which a job says how to install the program. */
export function installVariable(program: string): string {
  return INSTALL_PREFIX + program.toUpperCase();
}

/** The lines of YAML that set those variables. */
export function installLines(programs: readonly Program[], forge: keyof Installation): string[] {
  return programs.map((program) => `${installVariable(program)}: ${PROGRAMS[program][forge]}`);
}

/** Says that a program is missing, and how a job gets it. */
export function notInstalled(program: string): string {
  const missing = `This needs ${program}, which is not on PATH. Install it`;
  const known = Object.entries(PROGRAMS).find(([name]) => name === program)?.[1];
  if (!known) return `${missing} in a step before shardgate's.`;
  const { github, gitlab } = known;
  const value = github === gitlab ? `\`${github}\`` : `\`${github}\` on GitHub, or \`${gitlab}\` on GitLab`;
  return `${missing}, or set the job's variable ${installVariable(program)} to ${value}.`;
}

/** The programs whose output is part of a desired state. */
export const BUILDERS = ["helm", "kustomize"] as const;

export type Builder = (typeof BUILDERS)[number];
