import { defineConfig } from "@playwright/test";

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    // Only offline.spec.js wants the site kept.
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // A name for loopback that the browser does not trust, as it would not trust a trainer's laptop.
      args: ["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
