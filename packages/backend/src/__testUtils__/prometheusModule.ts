import { createBackendModule } from '@backstage/backend-plugin-api';
import {
  type Connection,
  type Connector,
  connectorsExtensionPoint,
  IncompleteReadError,
  type JsonClient,
} from '@tributary/plugin-data-sources-node';
import { z } from 'zod';

const answerSchema = z.object({
  data: z.array(z.string()),
  warnings: z.array(z.string()).default([]),
});

const prometheus: Connector<
  { baseUrl: string },
  { label: string },
  Connection & JsonClient
> = {
  type: 'prometheus',
  description: 'Reads the values of a label.',
  defaultId: 'value',
  settingsSchema: z.strictObject({ baseUrl: z.url().describe('The server') }),
  requestSchema: z.strictObject({ label: z.string().describe('Such as job') }),
  secretsOf: ({ baseUrl }) => ({ names: ['token'], destinations: [baseUrl] }),
  connect: ({ settings, createJsonClient }) => ({
    ...createJsonClient({ ...settings, auth: { type: 'bearer' } }),
    concurrency: 4,
  }),
  compile(request, compiler) {
    const template = compiler.at('label').template(request.label);
    return {
      async *read(connection, context) {
        const label = await template.render(context.scope, encodeURIComponent);
        const path = `/api/v1/label/${label}/values`;
        const { data, warnings } = answerSchema.parse(
          await connection.send({ method: 'GET', path }, context),
        );
        yield { records: data.map(value => ({ value })) };
        if (warnings.length > 0) {
          throw new IncompleteReadError(warnings.join('; '));
        }
      },
    };
  },
};

export default createBackendModule({
  pluginId: 'data-sources',
  moduleId: 'prometheus',
  register(env) {
    env.registerInit({
      deps: { connectors: connectorsExtensionPoint },
      async init({ connectors }) {
        connectors.addConnector(prometheus);
      },
    });
  },
});
