import { defineConfig } from "vitest/config";

export default defineConfig({
  // Many tests start real processes. The time-outs only catch a hang; no test measures speed.
  test: { include: ["test/**/*.test.js"], testTimeout: 120_000, hookTimeout: 120_000, maxWorkers: 2 },
});
