import { type Data, type DataMap, dig } from "../../../data/data.js";
import { hashOf } from "../../../data/json.js";
import { Failure, NoCredentials, Untrusted } from "../../../errors/problem.js";
import { type Lookup, type LookupsByStage, type Reply, type Stage, STAGE_OF } from "../../../renderers/jinja/lookup.js";
import { type Rendering, renderTemplate, type Template } from "../../../renderers/jinja/template.js";

/** A lookup's arguments may come from another lookup, this many times over. */
const MOST_ROUNDS = 20;
const MOST_LOOKUPS = 1000;

/** All that a rendering needs from the repository. It is hashed whole, because a real value may take another branch. */
export interface TemplateRecipe extends Template {
  readonly context: DataMap;
  /** What the repository answered, by the hash of each lookup. */
  readonly replies: Readonly<Record<string, Reply>>;
}

/** Renders a template again and again, and in between fetches what it asked for. */
export class Rounds {
  readonly replies: Map<string, Reply>;
  /** The lookups whose arguments anyone can work out from the repository. Only those may be named in a message. */
  private readonly open = new Set<string>();
  private hasHidden = false;

  constructor(private readonly recipe: TemplateRecipe) {
    this.replies = new Map(Object.entries(recipe.replies));
  }

  /** Answers the lookups of one stage. Those of later stages stay unknown. */
  async settle<S extends Stage>(stage: S, fetch: (lookup: LookupsByStage[S]) => Promise<Data>): Promise<Rendering> {
    for (let round = 0; round <= MOST_ROUNDS; round++) {
      const [certain, doubtful] = [new Map<string, Lookup>(), new Map<string, Lookup>()];
      const rendering = this.render((key, lookup, isCertain) => {
        if (STAGE_OF[lookup.source] === stage) (isCertain ? certain : doubtful).set(key, lookup);
      });
      // What a later stage may lead to is fetched too, so that no request shows which way a secret went.
      const asked = certain.size > 0 || stage === "secret" ? certain : doubtful;
      if (asked.size === 0) return rendering;
      if (this.replies.size + asked.size > MOST_LOOKUPS)
        throw new Failure("The template makes more than 1,000 lookups. Split it.");
      await Promise.all(
        [...asked].map(async ([key, lookup]) =>
          this.replies.set(key, await this.reply(key, () => fetch(lookup as LookupsByStage[S]))),
        ),
      );
      this.hasHidden ||= stage !== "local";
    }
    throw new Failure(`The template chains more than ${MOST_ROUNDS} lookups. Shorten the chain.`);
  }

  private render(ask: (key: string, lookup: Lookup, isCertain: boolean) => void): Rendering {
    const { recipe } = this;
    return renderTemplate(
      recipe,
      (name) => dig(recipe.context, name),
      (lookup, isCertain) => {
        const key = hashOf(lookup);
        if (!this.hasHidden) this.open.add(key);
        if (!this.replies.has(key)) ask(key, lookup, isCertain);
        return this.replies.get(key);
      },
    );
  }

  private async reply(key: string, fetch: () => Promise<Data>): Promise<Reply> {
    try {
      return { value: await fetch() };
    } catch (error) {
      const isOpen = this.open.has(key);
      if (error instanceof Untrusted && !isOpen)
        throw new Untrusted("a lookup whose address comes from another one may not be made before the merge.");
      if (isOpen && (error instanceof NoCredentials || !(error instanceof Failure))) throw error;
      return {
        failure:
          isOpen && error instanceof Failure
            ? error.message
            : "A lookup whose address comes from another one failed. Check what that one gives.",
      };
    }
  }
}
