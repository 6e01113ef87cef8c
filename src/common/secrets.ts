export const HIDDEN = "(hidden)";

/** Shorter values, such as "true" or "5432", would blot out ordinary text. Masking by origin still hides them. */
const SHORTEST = 6;

/** The last net under masking by origin: every secret that the run has read, to be cut from any text on its way out. */
export class KnownSecrets {
  /** By their first characters, so that one pass over a text finds any of thousands. */
  private readonly byStart = new Map<string, Set<string>>();

  add(secret: string): void {
    const forms = [
      secret,
      ...secret.split("\n").map((line) => line.trim()),
      Buffer.from(secret).toString("base64"),
      JSON.stringify(secret).slice(1, -1),
    ];
    if (secret.length < SHORTEST) return;
    for (const form of forms.filter(({ length }) => length >= SHORTEST)) {
      const start = form.slice(0, SHORTEST);
      this.byStart.set(start, (this.byStart.get(start) ?? new Set<string>()).add(form));
    }
  }

  redact(text: string): string {
    if (this.byStart.size === 0) return text;
    let clean = "";
    let copied = 0;
    for (let at = 0; at + SHORTEST <= text.length; at++) {
      for (const form of this.byStart.get(text.slice(at, at + SHORTEST)) ?? []) {
        if (!text.startsWith(form, at)) continue;
        if (at >= copied) clean += text.slice(copied, at) + HIDDEN;
        copied = Math.max(copied, at + form.length);
      }
    }
    return clean + text.slice(copied);
  }
}
