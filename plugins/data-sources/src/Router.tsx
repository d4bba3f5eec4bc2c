import { useRouteRef } from '@backstage/core-plugin-api';
import { ReactRouterV6PageRouter } from '@backstage/frontend-adapter-react-router-v6';
import { PluginHeader } from '@backstage/ui';
import { RiDatabase2Line } from '@remixicon/react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { QueryProvider } from './api/QueryProvider';
import { EditSourcePage, NewSourcePage } from './builder/BuilderPage';
import { WORDS } from './datasets/Dataset';
import { DatasetListPage } from './datasets/DatasetListPage';
import { DatasetPage } from './datasets/DatasetPage';
import { rootRouteRef } from './routes';

function Pages(): JSX.Element {
  const root = useRouteRef(rootRouteRef)();
  return (
    <>
      <PluginHeader
        icon={<RiDatabase2Line />}
        title="Data sources"
        titleLink={root}
        tabs={Object.values(WORDS).map(({ plural, path }) => ({
          id: path,
          label: plural,
          href: `${root}/${path}`,
          matchStrategy: 'prefix',
        }))}
      />
      <Routes>
        <Route path="sources" element={<DatasetListPage kind="DataSource" />} />
        <Route
          path="sources/:name"
          element={<DatasetPage kind="DataSource" />}
        />
        <Route path="new-source" element={<NewSourcePage />} />
        <Route path="sources/:name/edit" element={<EditSourcePage />} />
        <Route path="workflows" element={<DatasetListPage kind="Workflow" />} />
        <Route
          path="workflows/:name"
          element={<DatasetPage kind="Workflow" />}
        />
        <Route path="*" element={<Navigate to={`${root}/sources`} replace />} />
      </Routes>
    </>
  );
}

/** All of the plugin's pages, for either frontend system. */
export function Router(): JSX.Element {
  return (
    <ReactRouterV6PageRouter>
      <QueryProvider>
        <Pages />
      </QueryProvider>
    </ReactRouterV6PageRouter>
  );
}
