/** A mistake in a template. The evaluator adds the line on the way out. */
export class TemplateError extends Error {
  constructor(
    message: string,
    public line?: number,
  ) {
    super(message);
  }
}

/** A bound was passed. Unlike other errors, this also ends a branch that is only being explored. */
export class LimitError extends TemplateError {}

export function fail(message: string): never {
  throw new TemplateError(message);
}
