import { renderInTestApp } from '@backstage/frontend-test-utils';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { dataSourcesApiRef } from '../../api/dataSourcesApiRef';
import { QueryProvider } from '../../api/QueryProvider';
import { rootRouteRef } from '../../routes';
import { DatasetListPage } from './DatasetListPage';

const source = (name: string, status = {}) => ({
  apiVersion: 'tributary/v1',
  kind: 'DataSource',
  metadata: { name },
  spec: { integration: 'git', steps: [] },
  status: { revision: 3, objectCount: 42, ...status },
});

const admin = { can: { manage: 'all', run: 'all' }, sources: {} };

function renderList(api: object) {
  renderInTestApp(
    <QueryProvider>
      <DatasetListPage kind="DataSource" />
    </QueryProvider>,
    {
      apis: [[dataSourcesApiRef, { getCaller: async () => admin, ...api }]],
      mountedRoutes: { '/data-sources': rootRouteRef },
    },
  );
}

describe('DatasetListPage', () => {
  it('lists every page, and locks the switch of a source from a file', async () => {
    renderList({
      listSources: async ({ cursor }: { cursor?: string }) =>
        cursor
          ? { items: [source('teams', { origin: 'teams.yaml' })] }
          : { items: [source('repos')], nextCursor: 'next' },
    });

    const row = await screen.findByRole('row', { name: /teams/ });
    expect(row).toHaveTextContent(/Read only.*42.*Never run/);
    expect(within(row).getByRole('switch')).toBeDisabled();
    expect(screen.getByRole('switch', { name: 'Active: repos' })).toBeEnabled();
  });

  it('activates the revision that it shows', async () => {
    const putSource = jest.fn();
    renderList({
      listSources: async () => ({ items: [source('repos')] }),
      putSource,
    });

    await userEvent.click(await screen.findByRole('switch'));

    const { spec, status, ...rest } = source('repos');
    expect(putSource).toHaveBeenCalledWith({
      name: 'repos',
      ifMatch: '3',
      body: { ...rest, spec: { ...spec, active: true } },
    });
  });

  it('says why the list could not be loaded', async () => {
    renderList({
      listSources: () => Promise.reject(new Error('Not an admin')),
    });

    expect(await screen.findByText('Not an admin')).toBeInTheDocument();
  });
});
