import { type DataMap, digText } from "../../../data/data.js";

export const GROUP = "kustomize.toolkit.fluxcd.io";
/** With these the kustomize-controller writes nothing to an object. */
export const LEFT_ALONE = ["reconcile: disabled", "ssa: Ignore"];
export const NOT_PRUNED = ["prune: disabled", ...LEFT_ALONE];

/** The first of the switches that any of the objects has, as a label or an annotation, and in any case. */
export function firstSwitch(
  objects: readonly (DataMap | undefined)[],
  switches: readonly string[],
): string | undefined {
  const isSet = (text: string): boolean => {
    const [key = "", value] = text.toLowerCase().split(": ");
    return objects.some((object) =>
      ["labels", "annotations"].some(
        (field) => digText(object, "metadata", field, `${GROUP}/${key}`)?.toLowerCase() === value,
      ),
    );
  };
  const found = switches.find(isSet);
  return found && `${GROUP}/${found}`;
}
