import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: 3,
    projects: [
      { extends: true, test: { name: "unit", include: ["test/unit/**/*.test.ts"] } },
      // These run the bundle as a process, against real services.
      {
        extends: true,
        test: { name: "e2e", include: ["test/e2e/**/*.test.ts"], globalSetup: "test/support/setup.ts" },
      },
      // Too long for every commit: `npm run test:slow`.
      {
        extends: true,
        test: { name: "slow", include: ["test/slow/**/*.test.ts"], globalSetup: "test/support/setup.ts" },
      },
    ],
  },
});
