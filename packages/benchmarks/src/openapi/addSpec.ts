import { serve } from '@tributary/demo-api';
import type { SpecStatus } from '@tributary/plugin-data-sources-common';
import type { Bench } from '../startBench';

let count = 0;

/** Saves an integration whose spec a local server gives, and has that read. */
export async function addSpec(
  { client }: Bench,
  body: Buffer,
): Promise<{ name: string; status: SpecStatus }> {
  const server = await serve(({ path }) =>
    path === '/spec' ? { body } : undefined,
  );
  const name = `api-${++count}`;
  try {
    await client.putIntegration({
      name,
      body: {
        apiVersion: 'tributary/v1',
        kind: 'Integration',
        metadata: { name },
        spec: { type: 'http', baseUrl: server.url, openapi: '/spec' },
      },
    });
    return { name, status: await client.refreshSpec({ name }) };
  } finally {
    server.close();
  }
}
