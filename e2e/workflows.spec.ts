import type { Page } from '@playwright/test';
import { expectAccessible } from './expectAccessible';
import { expect, test } from './fixtures';

const button = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) =>
  page.getByRole('textbox', { name, exact: true });

async function pick(page: Page, label: RegExp, name: string) {
  await page.getByRole('button', { name: label }).last().click();
  await page.getByRole('option', { name, exact: true }).click();
  await expect(page.getByRole('listbox')).toBeHidden();
}

test.beforeEach(async ({ request }) => {
  for (const path of [
    'sources/repos',
    'relations/repo-on-call',
    'relations/service-incidents',
    'sources/incidents',
  ]) {
    await expect(async () => {
      const response = await request.get(`/api/data-sources/${path}`, {
        headers: { authorization: 'Bearer browser-tests-only' },
      });
      const { status } = await response.json();
      expect(status.objectCount).toBeGreaterThan(0);
      expect(status.lastRun.status).toBe('succeeded');
    }).toPass({ timeout: 30_000 });
  }
});

test('a workflow of two sources is built on the canvas, and its entity says so', async ({
  page,
}) => {
  // It waits for a run, and then for the catalog.
  test.slow();
  const preview = page.getByRole('region', { name: 'Preview' });
  await page.goto('/data-sources/sources/repos');
  await page.getByRole('link', { name: 'Create workflow' }).click();
  // The demo's own workflow has these names already.
  await expect(preview).toContainText('belongs to');

  await button(page, 'Source').click();
  await pick(page, /Pick a source/, 'On-call services');
  await field(page, 'Node name').fill('duty');
  await expect(
    preview.getByRole('columnheader', { name: 'tier' }),
  ).toBeVisible();
  await button(page, 'Merge').click();
  // The bracket keeps the list of completions from opening.
  await field(page, 'Left key').fill('(name)');
  await field(page, 'Right key').fill('(name)');
  await field(page, 'Add the match as').fill('duty');
  await pick(page, /Keep$/, 'Only those that match');
  await expect(
    preview.getByRole('columnheader', { name: 'duty' }),
  ).toBeVisible();
  await expect(
    page.getByRole('group', { name: 'Nodes' }).getByText(/^\d+$/),
  ).toHaveCount(3);
  await expectAccessible(page);

  await button(page, 'entities Component').click();
  await field(page, 'Entity template').fill(
    "{ kind: Resource, metadata: { name: 'pager-{{ id }}', description: 'Paged as {{ duty.name }}' }, spec: { type: pager, owner: nobody } }",
  );
  await expect(preview).toContainText('name: pager-1');
  await button(page, 'Review and save').click();
  const plan = page.getByRole('dialog', { name: 'Plan' });
  await expect(plan).toContainText('group:default/nobody');
  const ref = await plan.getByRole('cell').first().innerText();
  await expectAccessible(page);
  await button(page, 'Save workflow').click();

  await page.getByRole('tab', { name: 'Catalog' }).click();
  await field(page, 'Object id').fill('none');
  await button(page, 'Explain').click();
  await expect(page.getByText("reads no object 'none'")).toBeVisible();
  await expectAccessible(page);

  const card = page.getByRole('region', { name: 'Provenance' });
  await expect(async () => {
    await page.goto(`/catalog/default/resource/${ref.split('/')[1]}`);
    await expect(card).toBeVisible({ timeout: 4000 });
  }).toPass({ timeout: 40_000 });
  await expect(card).toContainText('Paged as {{ duty.name }}');
  await expect(
    card.getByRole('link', { name: /^(repos|on-call-services) \// }),
  ).toHaveCount(2);

  await card.getByRole('link', { name: 'repos-entities' }).click();
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await page.getByRole('radio', { name: 'YAML' }).click();
  await expect(field(page, 'Definition')).toContainText('join: inner');
  await page.getByRole('radio', { name: 'Canvas' }).click();
  await field(page, 'Entity template').fill(
    "{ kind: Resource, metadata: { name: 'pager-{{ id }}' }, spec: { type: pager, owner: nobody } }",
  );
  await button(page, 'Review and save').click();
  await expect(plan.getByRole('row', { name: ref })).toContainText(
    'metadata.descriptionPaged as',
  );
});

test('the graph of an object expands', async ({ page }) => {
  await page.goto('/data-sources/sources/repos');
  await page.getByRole('row', { name: '1001' }).click();
  await page.getByRole('tab', { name: 'In the catalog?' }).click();
  await expect(page.getByText(/It goes into component:/)).toBeVisible();
  await page.getByRole('link', { name: 'Explore links' }).click();

  const graph = page.getByRole('group', { name: 'Objects' });
  const incidents = graph.getByRole('button', { name: / incidents$/ });
  await expect(graph.getByText('coveredBy')).toBeVisible();
  await expect(incidents).toHaveCount(0);
  await graph.getByRole('button', { name: / on-call-services$/ }).click();
  await expect(incidents.first()).toBeVisible();
  await expectAccessible(page);
});

test('a suggested relation is saved, edited and deleted', async ({ page }) => {
  await page.goto('/data-sources/relations');
  await pick(page, /Pick a source/, 'Repositories');
  const suggestion = page.getByRole('row', { name: /team\.slug teams slug/ });
  await expect(suggestion).toContainText('100%');
  await suggestion.getByRole('button', { name: 'Save' }).click();
  const row = page.getByRole('row', { name: 'repos-teams' });
  await expect(row).toContainText('Succeeded');
  await expectAccessible(page);

  await row.getByRole('link').click();
  await field(page, 'Link name').fill('ownedBy');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(row).toContainText('ownedBy');
  await button(page, 'Delete repos-teams').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(row).toBeHidden();
});
