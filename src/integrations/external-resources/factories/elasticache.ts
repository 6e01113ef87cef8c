import { type DataMap, digMap, digText, without } from "../../../common/data.js";
import { ENVIRONMENT } from "../../../repo/kinds/environment.js";
import { type Factory, inlined, reject, textOf, type Workbench } from "./factory.js";

function environmentType({ reader, resource: { namespace } }: Workbench): string {
  const { environment } = namespace.value;
  const site = { source: namespace.source, path: ["environment", "$ref"] };
  return (environment && reader.follow(environment, site, ENVIRONMENT).value.labels?.type) ?? "production";
}

async function parameterGroup(values: DataMap, groupId: string, workbench: Workbench): Promise<DataMap> {
  const { resource } = workbench;
  const address = textOf(resource, values, "parameter_group");
  if (address === undefined) return {};
  const group = await inlined(workbench, address, "parameter_group");
  const name = `${groupId}-${digText(group, "name") || "pg"}`;
  if ((textOf(resource, values, "parameter_group_name") || name) !== name) {
    reject(
      resource,
      "parameter_group_name",
      `With a parameter_group, parameter_group_name is ${name}. Remove the field.`,
    );
  }
  return { parameter_group: { ...group, name }, parameter_group_name: name };
}

export const elasticache: Factory = async (values, workbench) => {
  const { resource } = workbench;
  const groupId = textOf(resource, values, "replication_group_id") ?? resource.identifier;
  return {
    ...without(values, "cluster_mode"),
    output_prefix: resource.outputPrefix,
    replication_group_id: groupId,
    environment: environmentType(workbench),
    ...digMap(values, "cluster_mode"),
    ...(await parameterGroup(values, groupId, workbench)),
  };
};
