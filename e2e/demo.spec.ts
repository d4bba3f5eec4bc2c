import { serve } from '@tributary/demo-api';
import { expect, test } from './fixtures';

test('the examples become Components with owners', async ({ page }) => {
  await expect(async () => {
    await page.goto('/catalog/default/component/checkout-api');
    await expect(
      page.getByRole('link', { name: /payments/i }).first(),
    ).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 60_000 });
});

test("a source's page shows its objects and runs", async ({ page }) => {
  await page.getByRole('link', { name: 'Data sources' }).click();
  await expect(page.getByRole('row', { name: 'Repositories' })).toContainText(
    /38.*Succeeded/,
  );

  await page.getByRole('link', { name: 'Repositories' }).click();
  await page.getByRole('row', { name: '1001' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    '"name": "checkout-api"',
  );
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Runs' }).click();
  await expect(page.getByRole('row', { name: 'On save' })).toContainText(
    '42 → 38 → 38',
  );
});

test('a source is activated, run, and has its removals approved', async ({
  page,
  save,
}) => {
  let records = [{ id: 1 }, { id: 2 }];
  const api = await serve(() => ({ json: records }));
  await save('Integration', 'scripted', { type: 'http', baseUrl: api.url });
  await save('DataSource', 'pets', {
    integration: 'scripted',
    steps: [{ fetch: { path: '/' } }],
  });
  await page.goto('/data-sources');
  const row = page.getByRole('row', { name: 'pets' });
  await expect(row).toContainText('Never run');

  await row.locator('label', { has: page.getByRole('switch') }).click();
  await expect(row).toContainText('Succeeded');

  records = [];
  await row.getByRole('button', { name: 'Run now' }).click();
  await expect(row).toContainText('Held');
  await row.getByRole('link').click();
  await page.getByRole('button', { name: 'Review removals' }).click();
  await expect(page.getByRole('dialog').getByRole('rowheader')).toHaveText([
    '1',
    '2',
  ]);
  await page.getByRole('button', { name: 'Approve 2 removals' }).click();
  await expect(page.getByText('The last run found nothing.')).toBeVisible();
  api.close();
});
