import { duration, parseDuration } from '@tributary/plugin-data-sources-common';
import { z } from 'zod';

const name = z.string().min(1);
const timeout = duration.refine(
  text => parseDuration(text).as('days') <= 1,
  'must be at most 1d',
);

const auth = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('password').describe('A login of the database'),
    username: name.describe('The login. Its password is the secret password'),
  }),
  z.strictObject({
    type: z.literal('windows').describe('A Windows domain account'),
    domain: name.describe('The Windows domain'),
    username: name.describe('The account. Its password is the secret password'),
  }),
  z.strictObject({
    type: z.literal('entraServicePrincipal').describe('An Entra application'),
    tenantId: name.describe('The Entra tenant'),
    clientId: name.describe('The application. Its secret is clientSecret'),
  }),
  z.strictObject({
    type: z.literal('entraManagedIdentity').describe("The host's identity"),
    clientId: name.optional().describe('Picks a user-assigned identity'),
  }),
  z.strictObject({
    type: z.literal('entraDefault').describe("The host's default credential"),
  }),
]);

export const sqlSettingsSchema = z
  .strictObject({
    dialect: z
      .enum(['postgres', 'mysql', 'sqlserver'])
      .describe('The kind of server. MariaDB is mysql'),
    host: z
      .string()
      .refine(
        host => /^[\w.-]+$/.test(host) || z.ipv6().safeParse(host).success,
        'must be only a name or an IP address: port and instance have their own keys',
      )
      .describe("The server's name or IP address"),
    port: z
      .int()
      .min(1)
      .max(65535)
      .optional()
      .describe('5432, 3306 or 1433 by default'),
    instance: name
      .optional()
      .describe('A named instance of SQL Server, in place of a port'),
    database: name.describe('The database to read'),
    auth: auth.describe('How to sign in. All but password are for SQL Server'),
    encrypt: z.boolean().default(true).describe('Whether TLS is required'),
    ca: name
      .optional()
      .describe("A certificate to trust, as PEM: the server's or its issuer's"),
    trustServerCertificate: z
      .boolean()
      .default(false)
      .describe('Accepts any certificate, also that of an impostor'),
    readOnlyReplica: z
      .boolean()
      .default(false)
      .describe('Asks a SQL Server listener for a readable secondary'),
    connectTimeout: timeout
      .default('15s')
      .describe('How long connecting and signing in may take'),
    queryTimeout: timeout
      .default('5m')
      .describe('How long the server may take over each batch of rows'),
  })
  .superRefine((settings, context) => {
    const refuse = (key: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [key], message });
    if (settings.instance && settings.port) {
      refuse('instance', 'cannot be set together with port');
    }
    if (settings.dialect === 'sqlserver') {
      return;
    }
    if (settings.instance) {
      refuse('instance', 'is only for SQL Server. Set port');
    }
    if (settings.readOnlyReplica) {
      refuse(
        'readOnlyReplica',
        'is only for SQL Server. Set host to the replica',
      );
    }
    if (settings.auth.type !== 'password') {
      refuse('auth', 'must be of type password, except for SQL Server');
    }
  });

export type SqlSettings = z.infer<typeof sqlSettingsSchema>;

export function portOf({ dialect, port }: SqlSettings): number {
  return port ?? { postgres: 5432, mysql: 3306, sqlserver: 1433 }[dialect];
}
