import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export async function expectAccessible(page: Page) {
  await page.waitForFunction(() =>
    document.getAnimations().every(one => one.playState !== 'running'),
  );
  const { violations } = await new AxeBuilder({ page })
    // The portal's sidebar, and what is left of React Aria's announcements.
    .exclude('nav[aria-label="sidebar nav"]')
    .exclude('[data-live-announcer]')
    .analyze();
  expect
    .soft(
      violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    )
    .toEqual([]);
}
