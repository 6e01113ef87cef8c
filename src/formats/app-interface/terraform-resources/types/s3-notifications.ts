import { z } from "zod";
import { list, open } from "../../../../data/shapes.js";
import type { Block, Term } from "../../../../tofu/literal.js";
import type { Builder, Handle, Location } from "../builder.js";
import { topicArn } from "./sns.js";
import { queueArn } from "./sqs.js";
import { text } from "./type.js";

const filters = { filter_prefix: text, filter_suffix: text };
const notification = z.object({
  destination_type: z.enum(["sns", "sqs"]),
  destination: z.string(),
  event_type: z.array(z.string()),
  ...filters,
});
export const notificationOptions = {
  event_notifications: list(open(notification)),
  sqs_identifier: text,
  s3_events: z.array(z.string()).nullish(),
  ...filters,
};
type Options = z.infer<z.ZodObject<typeof notificationOptions>>;
type Filters = Pick<Options, "filter_prefix" | "filter_suffix">;

function filtersOf({ filter_prefix, filter_suffix }: Filters): Block {
  return { filter_prefix: filter_prefix ?? undefined, filter_suffix: filter_suffix ?? undefined };
}

/** Adds the bucket's notifications. `ownQueue` is one that the entry makes itself. */
export function addNotifications(
  builder: Builder,
  options: Options,
  bucket: Handle,
  { home, provider }: Location,
  ownQueue?: { readonly name: string; readonly arn: Term },
): void {
  const { sqs_identifier, event_notifications: listed, s3_events } = options;
  const add = (label: string, destinations: Block): void =>
    void builder.add("aws_s3_bucket_notification", label, { bucket: bucket.get("id"), ...destinations, provider });
  const arnOf = (type: "sns" | "sqs", name: string): Term =>
    name.startsWith("arn:") ? name : (type === "sns" ? topicArn : queueArn)(builder, home, name);
  const queues = [
    ...(ownQueue ? [ownQueue] : []),
    ...(sqs_identifier ? [{ name: sqs_identifier, arn: arnOf("sqs", sqs_identifier) }] : []),
  ];
  for (const { name, arn } of queues) {
    const events = s3_events ?? ["s3:ObjectCreated:*"];
    add(name, { queue: [{ id: name, queue_arn: arn, events, ...filtersOf(options) }] });
  }
  const blocks = (type: "sns" | "sqs", field: string): Block[] | undefined => {
    const wanted = listed.filter(({ destination_type }) => destination_type === type);
    if (wanted.length === 0) return undefined;
    return wanted.map((one) => ({
      id: one.destination.split(":").at(-1),
      [field]: arnOf(type, one.destination),
      events: one.event_type,
      ...filtersOf(one),
    }));
  };
  if (listed.length > 0)
    add(`${builder.id}-event-notifications`, { queue: blocks("sqs", "queue_arn"), topic: blocks("sns", "topic_arn") });
  const names = [...queues.map(({ name }) => name), ...(listed.length > 0 ? ["event_notifications"] : [])];
  if (names.length > 1)
    builder.warn(`the notifications for ${names.join(" and ")} overwrite each other on every apply. Keep one.`);
}
