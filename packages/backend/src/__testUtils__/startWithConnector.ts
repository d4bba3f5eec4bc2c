import { eventually, startPortal } from './startPortal';

/** A portal with one more module, and handles on its integrations and sources. */
export async function startWithConnector(module) {
  const encryptionKeys = [Buffer.alloc(32, 1).toString('base64')];
  const config = { dataSources: { encryptionKeys } };
  const { client, save, stop } = await startPortal('SQLITE_3', {}, config, [
    module,
  ]);
  let names = 0;
  const definition = (kind, name, spec) => ({
    apiVersion: 'tributary/v1',
    kind,
    metadata: { name },
    spec,
  });
  const finished = ({ id }) =>
    eventually(async () => {
      const run = await client.getRun({ id });
      return run.finishedAt && run;
    });

  return {
    client,
    stop,
    finished,
    async integration(spec, secrets?) {
      const name = `i${++names}`;
      const body = { ...definition('Integration', name, spec), secrets };
      await client.putIntegration({ name, body });
      return name;
    },
    async source(spec) {
      const name = `s${++names}`;
      await save('DataSource', name, spec);
      return {
        name,
        run: async () => finished(await client.runSource({ name })),
        list: () => client.listSourceObjects({ name }),
        dryRun: () =>
          client.dryRun({
            body: { definition: definition('DataSource', name, spec) },
          }),
      };
    },
  };
}
