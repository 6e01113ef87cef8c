import { describe } from "vitest";

// The topics share one process, since loading and warming up the engine for each would take longer than its tests.
// `-t NAME` runs one of them.
describe("selection", () => import("./selection.js"));
describe("ledger", () => import("./ledger.js"));
describe("approvals", () => import("./approvals.js"));
describe("policies", () => import("./policies.js"));
describe("owners", () => import("./owners.js"));
describe("trust", () => import("./trust.js"));
describe("stages", () => import("./stages.js"));
describe("order", () => import("./order.js"));
describe("groups", () => import("./groups.js"));
describe("faults", () => import("./faults.js"));

describe("histories", () => import("./histories.js"));
