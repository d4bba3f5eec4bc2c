import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const port = process.env.E2E_PORT ?? '7107';
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: 'e2e',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 10_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      // The system's Chromium if there is one, and otherwise Playwright's own.
      executablePath: process.env.PATH?.split(delimiter)
        .map(folder => join(folder, 'chromium'))
        .find(existsSync),
    },
  },
  webServer: {
    command: 'yarn start --config e2e/app-config.yaml',
    env: { E2E_PORT: port },
    url: `${baseURL}/.backstage/health/v1/readiness`,
    timeout: 300_000,
  },
});
