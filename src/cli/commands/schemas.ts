import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { distinctBy } from "../../data/collections.js";
import { kindsOf } from "../../formats/app-interface/bundle/data-files.js";
import { jsonText, logText } from "../../report/log.js";
import { integrationName, settingsShape } from "../../settings/settings.js";
import type { Session } from "../session.js";
import { UsageError } from "../usage.js";

function jsonSchemaOf(shape: z.core.$ZodType, integrations: string[]): z.core.JSONSchema.BaseSchema {
  return z.toJSONSchema(shape, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === integrationName) jsonSchema.enum = integrations;
      const { def } = zodSchema._zod;
      // `open` and `closed` look at the keys first, and then pass anything on to the mapping's own shape.
      if (def.type === "pipe" && def.in._zod.def.type === "unknown")
        Object.assign(jsonSchema, jsonSchemaOf(def.out, integrations), { $schema: undefined });
    },
  });
}

export async function schemas(session: Session): Promise<number> {
  const { "output-dir": folder, json } = session.flags;
  if (folder === undefined) throw new UsageError("Say where to write the schemas, with --output-dir.");
  const context = await session.context();
  await context.load(context.formats);
  const kinds = kindsOf(context.integrations);
  const integrations = session.formats.flatMap((format) => format.integrations);
  const shapes = [{ schema: "/settings.yml", shape: settingsShape }, ...distinctBy(kinds, ({ schema }) => schema)];
  const files = shapes.map(({ schema, shape }) => ({
    path: join(
      folder,
      schema
        .slice(1)
        .replaceAll("/", "-")
        .replace(/\.yml$/, ".json"),
    ),
    text: jsonText({ ...jsonSchemaOf(shape, integrations), $schema: "http://json-schema.org/draft-07/schema#" }),
  }));
  await mkdir(folder, { recursive: true });
  await Promise.all(files.map(({ path, text }) => writeFile(path, text)));
  const written = files.map(({ path }) => path);
  session.print(json ? { ok: true, written } : logText(written.map((path) => `Wrote ${path}`)));
  return 0;
}
