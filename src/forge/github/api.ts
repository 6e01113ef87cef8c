import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import { sameJson } from "../../data/json.js";
import { ifReadable } from "./refusals.js";

export interface Api {
  readonly octokit: Octokit;
  readonly place: { readonly owner: string; readonly repo: string };
}

const items = z.array(z.unknown()).nullable();

export const isBot = (login = ""): boolean => login.endsWith("[bot]");

/**
 * Every page of a list. Gitea gives these lists a count in place of a link to the next page. The count is not always
 * of the whole list, so there it ends with a page that brings nothing new.
 */
export async function allPages(octokit: Octokit, route: string, parameters: object): Promise<unknown[]> {
  const pages: unknown[][] = [];
  for (;;) {
    const reply = await octokit.request(`GET ${route}`, { ...parameters, per_page: 100, page: pages.length + 1 });
    const [page, isCounted] = [items.parse(reply.data) ?? [], reply.headers["x-total-count"] !== undefined];
    if (isCounted && (page.length === 0 || sameJson(page, pages.at(-1)))) return pages.flat();
    pages.push(page);
    if (!isCounted && !reply.headers.link?.includes('rel="next"')) return pages.flat();
  }
}

/** Those that this token wrote. An installation's token, such as the job's own, may not ask who it is: it is a bot. */
export async function ownAmong<T extends { user?: { login: string } | null }>(
  octokit: Octokit,
  written: readonly T[],
): Promise<T[]> {
  if (written.length === 0) return [];
  const login = await ifReadable(async () => (await octokit.rest.users.getAuthenticated()).data.login);
  return written.filter(({ user }) => (login === undefined ? isBot(user?.login) : user?.login === login));
}
