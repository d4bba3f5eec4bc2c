import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { serve, startDemoApi } from '@tributary/demo-api';
import type { AddressInfo } from 'node:net';
import { expect, test } from './fixtures';

const field = (within: Page | Locator, name: string) =>
  within.getByRole('textbox', { name, exact: true });
const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
const section = (page: Page, name: string) =>
  page.getByRole('region', { name, exact: true });

/** Reaches a control with the Tab key alone. */
async function tabTo(target: Locator, key = 'Tab') {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate(node => node === document.activeElement)) {
      return;
    }
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${target}`);
}

async function expectAccessible(page: Page) {
  // A button that is still fading in has too little contrast.
  await page.waitForFunction(() =>
    document.getAnimations().every(one => !(one instanceof CSSTransition)),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious).toEqual([]);
}

let demo: Awaited<ReturnType<typeof startDemoApi>>;
let git: string;
let pets: Awaited<ReturnType<typeof serve>>;
const PETS = { integration: 'shelter', steps: [{ fetch: { path: '/pets' } }] };

test.beforeAll(async () => {
  demo = await startDemoApi(0);
  git = `http://127.0.0.1:${(demo.address() as AddressInfo).port}/git`;
  pets = await serve(() => ({
    json: {
      items: [
        { id: 1, name: 'Whiskers' },
        { id: 2, name: 'Rex' },
      ],
    },
  }));
});
test.afterAll(() => {
  pets.close();
  demo.close();
});

test.beforeEach(async ({ request, save }) => {
  await save('Integration', 'shelter', { type: 'http', baseUrl: pets.url });
  await request.put('/api/data-sources/integrations/forge', {
    headers: { authorization: 'Bearer browser-tests-only' },
    data: {
      apiVersion: 'tributary/v1',
      kind: 'Integration',
      metadata: { name: 'forge' },
      spec: {
        type: 'http',
        baseUrl: git,
        openapi: '/openapi.json',
        auth: { type: 'bearer' },
      },
      secrets: { token: 'demo-git-token' },
    },
    failOnStatusCode: true,
  });
});

test('an integration and a chained, scheduled source are made by keyboard alone', async ({
  page,
}) => {
  test.slow();
  const { keyboard } = page;
  await page.goto('/data-sources/new-integration');
  await tabTo(page.getByRole('link', { name: 'HTTP API' }));
  await expect(page.getByText('Software catalog')).toBeHidden();
  await keyboard.press('Enter');
  await tabTo(field(page, 'Title'));
  await keyboard.type('Code host');
  await tabTo(page.getByRole('textbox', { name: 'Base URL' }));
  await keyboard.type(git);
  await tabTo(page.getByRole('textbox', { name: /OpenAPI/i }));
  await keyboard.type('/openapi.json');
  await tabTo(page.getByRole('button', { name: 'Authentication' }));
  await keyboard.type('bearer');
  await tabTo(page.getByLabel(/^Token/));
  await keyboard.type('demo-git-token');
  await keyboard.press('Enter');
  await expect(page.getByText('The connection works')).toBeVisible();
  await tabTo(page.getByRole('link', { name: 'New source', exact: true }));
  await keyboard.press('Enter');

  await tabTo(page.getByRole('searchbox', { name: 'Search endpoints' }));
  await keyboard.type('languages');
  await expect(
    page.getByRole('row', { name: 'List organisations' }),
  ).toBeHidden();
  await tabTo(page.getByRole('row', { name: /languages/ }));
  await keyboard.press('Enter');
  await expect(field(page, 'Which org?')).toBeFocused();
  await keyboard.type('acme');
  await keyboard.press('Enter');
  await expect(section(page, '2. Enrich')).toContainText('42 items');

  await tabTo(button(page, 'Filter'));
  await keyboard.press('Enter');
  await tabTo(field(page, 'Keep items where'));
  await keyboard.type('$not(archived)');
  await expect(section(page, '3. Filter')).toContainText('first item: true');
  await tabTo(button(page, 'Move step 3 up'), 'Shift+Tab');
  await keyboard.press('Enter');
  await expect(section(page, '2. Filter')).toBeFocused();

  await tabTo(field(page, 'Title'));
  await keyboard.type('Repos & Languages');
  await expect(page.getByLabel('Technical name')).toHaveValue(
    'repos-languages',
  );
  await tabTo(page.getByRole('textbox', { name: 'Every' }));
  await keyboard.type('30m');
  await expect(section(page, 'Schedule')).toContainText('Next runs');
  await tabTo(button(page, 'Dry run'));
  await keyboard.press('Enter');
  await expect(section(page, '3. Enrich')).toContainText('38 items');
  await expectAccessible(page);

  await tabTo(button(page, 'Save'), 'Shift+Tab');
  await keyboard.press('Enter');
  await expect(page).toHaveURL(/sources\/repos-languages$/);
  await expect(page.getByRole('row', { name: '1001' })).toBeVisible();
});

test('a link, words or a curl command draft the steps', async ({ page }) => {
  await page.goto('/data-sources/new-source?integration=forge&endpoint=/orgs');
  await expect(section(page, 'Preview')).toContainText('1 object from');

  await button(page, 'Pick again').click();
  await page.getByRole('tab', { name: 'Describe or paste' }).click();
  const wish = page.getByLabel('What do you want to read?');
  await wish.fill(`curl ${git}/orgs/acme/repos`);
  await button(page, 'Draft the steps').click();
  await expect(page.getByText('High confidence')).toBeVisible();
  await expect(section(page, '1. Fetch')).toContainText('42 items');

  await field(page, 'org').fill('nobody');
  await expect(field(page, 'Path')).toHaveText('/orgs/nobody/repos');
  await button(page, 'Dry run').click();
  await expect(section(page, 'Preview')).toContainText('404');

  await wish.fill('languages of each repository');
  await button(page, 'Draft the steps').click();
  await expect(section(page, '2. Enrich')).toContainText('/languages');
});

test('expressions complete and evaluate, and YAML loses nothing', async ({
  page,
}) => {
  await page.goto('/data-sources/new-source?integration=shelter');
  await button(page, 'Fetch').click();
  await field(page, 'Path').fill('/pets');
  await button(page, 'Dry run').click();
  await expect(section(page, '1. Fetch')).toContainText('Records: items');

  await button(page, 'Map').click();
  const map = field(page, 'Replace each item by');
  await map.pressSequentially('$length(na');
  await page.getByRole('option', { name: 'name' }).click();
  await map.pressSequentially(')');
  await expect(section(page, '2. Map')).toContainText('first item: 8');
  await map.fill('$nope(name)');
  await expect(section(page, '2. Map')).toContainText('$nope is not a known');

  await button(page, 'Remove step 2').click();

  await page.getByRole('radio', { name: 'YAML' }).click();
  const yaml = field(page, 'Definition');
  await expect(yaml).toContainText('records: items');
  await yaml.fill('spec: [');
  await expect(page.getByRole('radio', { name: 'Form' })).toBeDisabled();
  await yaml.fill(
    '{ apiVersion: tributary/v1, kind: DataSource, spec: { colour: red } }',
  );
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Form' }).click();
  await field(page, 'Title').fill('Kept');
  await button(page, 'Save').click();
  await expect(page.getByText(/Unrecognized key.*colour/)).toBeVisible();
  await page.getByRole('radio', { name: 'YAML' }).click();
  await expect(yaml).toContainText(/colour: red.*title: Kept/);
});

test('leaving asks, and saving reviews dependents and conflicts', async ({
  page,
  save,
}) => {
  await save('DataSource', 'animals', PETS);
  await save('DataSource', 'adoptable', {
    active: true,
    schedule: { every: '1d' },
    steps: [{ from: 'animals' }],
  });
  await page.goto('/data-sources/sources/animals/edit');
  await field(page, 'Title').fill('Animals');
  await button(page, 'Run saved version').click();
  await expect(page.getByText('Succeeded')).toBeVisible();

  const asked: string[] = [];
  page.on('dialog', dialog => {
    asked.push(dialog.message());
    return dialog.dismiss();
  });
  await page.getByRole('link', { name: 'Cancel' }).click();
  await page.getByRole('link', { name: 'Catalog' }).click();
  await expect.poll(() => asked.length).toBe(2);
  await expect(field(page, 'Title')).toHaveValue('Animals');

  await save('DataSource', 'animals', { ...PETS, keepSnapshots: 3 });
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText(/adoptable.*Scheduled/);
  await button(page, 'Update source').click();
  await expect(field(page, 'Their version')).toContainText('keepSnapshots');
  await button(page, 'Replace theirs').click();
  await expect(
    page.getByRole('heading', { name: 'Animals', exact: true }),
  ).toBeVisible();
  expect(asked).toHaveLength(2);
});

test('a source from a file is read only', async ({ page }) => {
  await page.goto('/data-sources/sources/repos/edit');
  await expect(page.getByText('Edit that file to change it')).toBeVisible();
  await expect(field(page, 'Title')).not.toBeEditable();
  await expect(button(page, 'Save')).toBeHidden();
});
