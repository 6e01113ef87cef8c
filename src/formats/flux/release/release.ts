import { distinct } from "../../../data/collections.js";
import { type DataMap, same } from "../../../data/data.js";
import { hashOf, sortedJson } from "../../../data/json.js";
import { messageOf, NoCredentials } from "../../../errors/problem.js";
import { hookOf } from "../../../kubernetes/objects/hooks.js";
import { releaseNameOf } from "../../../kubernetes/objects/release-name.js";
import type { Programs } from "../../../process/programs.js";
import { hashOfInput, type Rendered } from "../../../renderers/build.js";
import type { Chart } from "../../../renderers/helm/chart.js";
import { actionsIn } from "../../../renderers/helm/go-template.js";
import { type HelmBuild, helmBuild, isFromCrds } from "../../../renderers/helm/helm.js";
import type { Values } from "../../../renderers/helm/values.js";
import { patched } from "../../../renderers/kustomize/patch.js";
import { objectsOfBuild } from "../../../renderers/objects.js";
import type { Gathering } from "../../../renderers/remotes.js";
import { STAND_INS } from "../../../renderers/sops/stand-ins.js";
import { Unrenderable, withCommonMetadata } from "../held.js";
import type { Intake } from "../intake.js";
import { Outline } from "../outline.js";
import type { Prepared, Rendition } from "../prepared.js";
import { imageOf, patchesOf, releaseSpec, type ReleaseSpec } from "../specs.js";
import { formOf, hasStandIn, MODEL } from "../stand-ins.js";
import { type ChartSource, chartSourceOf, versionOf } from "./chart.js";
import { type ReleaseValues, valuesOf } from "./values.js";

/** The post-renderers in order, and then `commonMetadata`. Neither sees `crds/`. */
async function postRendered(
  all: readonly Rendered[],
  spec: ReleaseSpec,
  hasSecrets: boolean,
  programs: Programs,
): Promise<Rendered[]> {
  const strategy = spec.postRenderStrategy ?? "combined";
  const streamOf = ({ body, origin }: Rendered): string => {
    if (isFromCrds(origin)) return "none";
    return hookOf(body, "helm") ? { combined: "main", separate: "hooks", nohooks: "none" }[strategy] : "main";
  };
  const result = all.filter((object) => streamOf(object) === "none");
  for (const stream of ["main", "hooks"]) {
    let objects = all.filter((object) => streamOf(object) === stream);
    for (const { kustomize } of spec.postRenderers) {
      const patching = kustomize && {
        patches: patchesOf(kustomize),
        images: kustomize.images.map(imageOf),
        hasSecrets,
      };
      if (patching) objects = await patched(objects, patching, programs);
    }
    result.push(...objects.map((one) => ({ ...one, body: withCommonMetadata(one.body, spec.commonMetadata) })));
  }
  return result;
}

/** What shapes the chart's output after Helm. */
const finishingOf = ({ postRenderers, postRenderStrategy, commonMetadata }: ReleaseSpec): unknown => [
  postRenderers,
  postRenderStrategy,
  commonMetadata,
];

/** They change with the secrets, and with nothing else but five-digit numbers. */
function standInsIn(input: unknown): string[] {
  const text = sortedJson(input);
  return [...(text.match(STAND_INS) ?? []), ...(text.match(/\b[34]\d{4}\b/g) ?? [])];
}

class Release {
  /** Both are set once the input has been gathered. */
  private chart: Chart | undefined;
  private chartName: string | undefined;

  constructor(
    private readonly intake: Intake,
    private readonly name: string,
    private readonly source: ChartSource,
    private readonly values: ReleaseValues,
  ) {}

  async render(): Promise<Rendition> {
    const { intake, source, values, name } = this;
    const { notes, scope, declaration, unknown } = intake;
    const isHashing = scope.resolving === undefined;
    const pending = unknown.length > 0 ? hashOf(unknown) : undefined;
    if (pending && isHashing) notes.unbuilt.push({ inputs: pending, sources: [] });
    const request = {
      gather: (how: Gathering) => this.gather(how),
      place: declaration.place,
      releaseName: name,
      mayBeEmpty: true,
    };
    const objects = await objectsOfBuild(request, notes, scope.home.clients.remotes).catch(async (error: unknown) => {
      const isGuess = values.isIncomplete || (pending && sortedJson(await values.read(MODEL)).includes("${"));
      if (!isGuess || this.chartName === undefined || error instanceof NoCredentials) throw error;
      throw new Unrenderable(
        `Its chart does not render without what only the cluster has. Give stand-ins under flux.values or flux.variables. ${messageOf(error)}`,
      );
    });
    const { chart, chartName } = this;
    // It is no part of the hash, or a chart's README would affect every release.
    const packaged =
      chart && source.isByVersion && !isHashing
        ? { version: versionOf(chart), files: hashOfInput(chart.files, null) }
        : undefined;
    return { objects: objects.map((object) => ({ ...object, pending })), packaged, chartName: chartName || undefined };
  }

  /** A chart is a program: with a secret at hand, which fields the plan masks could spell that secret out. */
  async program(): Promise<string | undefined> {
    if (!(await this.hasSecrets())) return undefined;
    const { postRenderers } = releaseSpec(this.intake.declaration);
    const actions = actionsIn(sortedJson(await this.values.read("decrypted")));
    return hashOf([this.source.author, postRenderers, distinct(actions).sort()]);
  }

  private async hasSecrets(): Promise<boolean> {
    const finishing = sortedJson(finishingOf(releaseSpec(this.intake.declaration)));
    return hasStandIn(finishing) || !same(await this.values.read(MODEL), await this.values.read("by key"));
  }

  private async gather(gathering: Gathering): Promise<HelmBuild> {
    const { intake, name } = this;
    const { decryption, sources } = gathering;
    const { reading } = decryption;
    const spec = releaseSpec(intake.declaration, await formOf(intake.declaration, reading));
    const [chart, inline, hasSecrets] = [
      await this.source.gather(gathering),
      await this.values.read(reading),
      await this.hasSecrets(),
    ];
    // In one order, so that equal values give equal input.
    const bytes = Buffer.from(sortedJson(inline));
    if (hasSecrets) decryption.digests.push(hashOf(standInsIn([inline, finishingOf(spec)])));
    const values: Values = hasSecrets
      ? { file: "values", bytes, isDecrypted: reading === "decrypted", vouch: () => Promise.resolve() }
      : { inline: JSON.parse(String(bytes)) as DataMap };
    const { install, upgrade } = spec;
    const build = await helmBuild(
      chart ?? { files: new Map() },
      {
        name,
        namespace: spec.targetNamespace || intake.ref.namespace,
        values: [values],
        includeCRDs: install?.crds ? install.crds !== "Skip" : !install?.skipCRDs,
        // A placeholder need not fit the schema, and values that are left out may be required.
        skipSchemaValidation:
          install?.disableSchemaValidation ||
          upgrade?.disableSchemaValidation ||
          this.values.isIncomplete ||
          (intake.unknown.length > 0 && bytes.includes("${")),
      },
      gathering,
    );
    [this.chart, this.chartName] = [chart, build.chartName];
    return {
      ...build,
      inputs: hashOf([
        build.inputs,
        finishingOf(spec),
        chart ? null : intake.inputs,
        chart ? null : intake.files.map(({ path, id }) => [path, id]),
      ]),
      run: async (variant) => postRendered(await build.run(variant), spec, hasSecrets, sources.programs),
    };
  }
}

/** Finds all that a HelmRelease is made from, and runs nothing. */
export async function prepareRelease(intake: Intake): Promise<Prepared> {
  const spec = releaseSpec(intake.declaration);
  intake.inputs.push({ ...spec, chart: undefined });
  const values = await valuesOf(intake, spec);
  const source = await chartSourceOf(intake, spec);
  intake.literal(spec.targetNamespace ?? "", "Its targetNamespace");
  const release = new Release(
    intake,
    intake.literal(releaseNameOf(spec, intake.ref.name), "Its release's name"),
    source,
    values,
  );
  return {
    followsMerges: source.followsMerges,
    outline: Outline.ANYTHING,
    render: () => release.render(),
    program: () => release.program(),
  };
}
