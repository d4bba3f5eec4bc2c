import { createMockDirectory } from '@backstage/backend-test-utils';
import sqlModule from '@tributary/plugin-data-sources-backend-module-sql';
import { isUnderWay } from '@tributary/plugin-data-sources-common';
import { PASSWORD, sqlServers } from './__testUtils__/sqlServers';
import { eventually, startPortal } from './__testUtils__/startPortal';

const folder = createMockDirectory();

describe.each(sqlServers)('sql on $dialect', server => {
  const { dialect, url } = server;
  const isPostgres = dialect === 'postgres';
  const suite =
    url || process.env.TRIBUTARY_TEST_SERVERS ? describe : describe.skip;

  suite('a real server', () => {
    let portal;
    let db;
    let count = 0;

    async function integration(settings = {}, { client } = portal) {
      const name = `i${++count}`;
      const { hostname: host, port } = new URL(url);
      const spec = {
        type: 'sql',
        dialect,
        host,
        port: Number(port),
        database: db.name,
        auth: { type: 'password', username: db.name },
        encrypt: false,
        ...settings,
      };
      const head = { apiVersion: 'tributary/v1', kind: 'Integration' };
      const secrets = { password: PASSWORD };
      await client.putIntegration({
        name,
        body: { ...head, metadata: { name }, spec, secrets },
      });
      return name;
    }
    const tryOut = async (settings?, on = portal) =>
      on.client.testIntegration({ name: await integration(settings, on) });

    async function source(fetch, spec = {}, settings = {}) {
      const name = `s${++count}`;
      await portal.save('DataSource', name, {
        integration: await integration(settings),
        steps: [{ fetch }],
        ...spec,
      });
      return name;
    }
    const finished = ({ id }) =>
      eventually(async () => {
        const current = await portal.client.getRun({ id });
        return !isUnderWay(current) && current;
      });
    const run = async name => finished(await portal.client.runSource({ name }));
    const list = name => portal.client.listSourceObjects({ name, limit: 10 });
    const objects = async name =>
      (await list(name)).items.map(item => item.data);
    const live = async (fetch, spec = {}) =>
      objects(await source(fetch, { mode: 'live', ...spec }));
    const failureOf = (call: Promise<unknown>) =>
      call.then(
        () => 'no failure',
        error => error.cause.message,
      );
    const isSleeping = async () =>
      (await db.sql(server.running(db.name))).length > 0;
    const start = (more = {}) =>
      startPortal(
        'SQLITE_3',
        {},
        {
          dataSources: {
            encryptionKeys: [Buffer.alloc(32, 1).toString('base64')],
            ...more,
          },
        },
        [sqlModule],
      );

    beforeAll(async () => {
      if (!url) {
        throw new Error(`The environment names no ${dialect} server`);
      }
      db = await server.open(url);
      await db.sql(`
        CREATE TABLE hosts (id int PRIMARY KEY, name varchar(40));
        INSERT INTO hosts SELECT seq, CONCAT('host-', seq) FROM ${server.series};
        CREATE VIEW few AS SELECT * FROM hosts WHERE id < 3`);
      portal = await start();
    });
    afterAll(async () => {
      await portal?.stop();
      await db?.drop();
    });

    it('names the version, and lists what can be read', async () => {
      expect(await tryOut()).toEqual({
        ok: true,
        message: expect.stringMatching(server.product),
      });
      const { items } = await portal.client.listEndpoints({
        name: await integration(),
      });
      const hosts = items.find(item => item.summary === 'Table hosts');
      const few = items.find(item => item.summary === 'View few');
      expect(hosts).toMatchObject({
        id: 'id',
        fields: [{ path: 'id' }, { path: 'name' }],
      });
      expect(await live(few.steps[0].fetch)).toHaveLength(2);
    });

    it('imports 25,000 rows', async () => {
      const name = await source({ table: 'hosts' });
      expect(await run(name)).toMatchObject({ status: 'succeeded' });
      expect(await list(name)).toMatchObject({ total: 25000 });
    });

    it('fails when an id comes twice, batches apart', async () => {
      const query = 'SELECT id % 2000 AS id, name FROM hosts ORDER BY hosts.id';
      expect(await run(await source({ query }))).toMatchObject({
        status: 'failed',
      });
    });

    it('reads only the start of a huge result in a dry run', async () => {
      const spec = {
        integration: await integration(),
        steps: [
          {
            fetch: {
              query:
                'SELECT a.id * 100000.0 + b.id AS id FROM hosts a, hosts b',
            },
          },
        ],
      };
      const definition = {
        apiVersion: 'tributary/v1',
        kind: 'DataSource',
        metadata: { name: 'dry' },
        spec,
      };
      expect(
        await portal.client.dryRun({ body: { definition, limit: 5 } }),
      ).toMatchObject({ truncated: true });
    });

    it('binds values in a chained step, and quotes names', async () => {
      const text = "x' OR '1'='1 \\ ? $1 é";
      await db.sql(
        `CREATE TABLE "o""d\`d" (id int, "the name" text); INSERT INTO "o""d\`d" VALUES (7, 'host-2')`,
      );
      const steps = [
        { fetch: { table: 'few' } },
        {
          enrich: {
            as: 'odd',
            table: 'o"d`d',
            columns: ['the name'],
            where: 'id = {{ id + 5 }}',
          },
        },
        {
          enrich: {
            as: 'echo',
            query: "SELECT TRIM('<{{ $text }}>') AS said; ",
          },
        },
      ];
      const echo = [{ said: `<${text}>` }];
      expect(
        await live({}, { steps, parameters: { text: { default: text } } }),
      ).toEqual([
        { id: 1, name: 'host-1', odd: [], echo },
        { id: 2, name: 'host-2', odd: [{ 'the name': 'host-2' }], echo },
      ]);
    });

    it('keeps values exact', async () => {
      await db.sql(`
        CREATE TABLE exact (id bigint, small bigint, wide decimal(30, 10), price decimal(8, 2), ratio float4,
          day date, wall ${isPostgres ? 'timestamp' : 'datetime'}(6),
          instant ${isPostgres ? 'timestamptz' : 'timestamp'}(6), doc json, nothing text);
        INSERT INTO exact VALUES (9007199254740993, 5, 12345678901234567890.0123456789, 12.50, 0.1,
          '2024-03-10', '2024-03-10 02:30:00.123456', '2024-03-10 02:30:00.5', '{"n":9007199254740993}', NULL)`);
      expect(await live({ table: 'exact' })).toEqual([
        {
          id: '9007199254740993',
          small: 5,
          wide: '12345678901234567890.0123456789',
          price: 12.5,
          ratio: 0.1,
          day: '2024-03-10',
          wall: '2024-03-10T02:30:00.123456',
          instant: '2024-03-10T02:30:00.5Z',
          doc: { n: '9007199254740993' },
          nothing: null,
        },
      ]);
      expect(
        await live({ table: 'exact', where: 'id = {{ "9007199254740992" }}' }),
      ).toEqual([]);
    });

    it.each([
      ['at', { since: 'at' }, { lookback: '5m' }],
      ['version', { where: ['id > 0', 'version >= {{ $since }}'] }, {}],
    ])('refreshes by the exact %s', async (field, request, more) => {
      const table = `by_${field}`;
      await db.sql(`
        CREATE TABLE ${table} (id int, note text, at ${isPostgres ? 'timestamp' : 'datetime'}, version bigint);
        INSERT INTO ${table} VALUES (1, 'old', '2024-01-01 09:00', 9007199254740992), (2, 'old', '2024-01-01 10:00', 9007199254740993)`);
      const name = await source(
        { table, ...request },
        { incremental: { field, ...more } },
      );
      await run(name);
      await db.sql(`UPDATE ${table} SET note = 'new'`);
      expect(await run(name)).toMatchObject({ status: 'succeeded' });
      expect((await objects(name)).map(row => row.note)).toEqual([
        'old',
        'new',
      ]);
    });

    it('cannot write, though the login may', async () => {
      await db.sql(`CREATE TABLE kept (id int); INSERT INTO kept VALUES (1)`);
      await db.sql(
        isPostgres
          ? `CREATE FUNCTION wipe() RETURNS int AS 'DELETE FROM kept RETURNING 1' LANGUAGE sql`
          : 'CREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM kept; RETURN 1; END',
      );
      for (const [query, reason] of [
        ['COMMIT; DELETE FROM kept', /starts with SELECT/],
        [
          'SELECT 1 AS id; COMMIT; DELETE FROM kept',
          /multiple commands|syntax/,
        ],
        [
          'WITH d AS (DELETE FROM kept RETURNING id) SELECT * FROM d',
          /data-modifying|syntax/,
        ],
        ['SELECT wipe() AS id', /read.only/i],
        [
          `SELECT 1 INTO OUTFILE '${folder.resolve('out')}'`,
          /cannot write|syntax/,
        ],
      ]) {
        expect(await failureOf(live({ query }))).toMatch(reason);
      }
      expect(await db.sql('SELECT * FROM kept')).toEqual([{ id: 1 }]);
    });

    it('refuses two columns of one name', async () => {
      expect(
        await failureOf(live({ query: 'SELECT 1 AS id, 2 AS id' })),
      ).toMatch(/two columns named 'id'/);
    });

    it('stops the query on the server when cancelled', async () => {
      const name = await source({ query: `SELECT 1 AS id, ${server.sleep}` });
      const { id } = await portal.client.runSource({ name });
      await eventually(isSleeping);
      await portal.client.cancelRun({ id });
      await finished({ id });
      await new Promise(resolve => setTimeout(resolve, 500));
      expect(await isSleeping()).toBe(false);
    });

    it('fails when the server hangs up', async () => {
      const name = await source({ query: `SELECT 1 AS id, ${server.sleep}` });
      const started = await portal.client.runSource({ name });
      await eventually(isSleeping);
      await db.sql(
        isPostgres
          ? `RESET ROLE; SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '${db.name}'; SET ROLE ${db.name}`
          : `KILL USER ${db.name}@localhost`,
      );
      expect(await finished(started)).toMatchObject({ status: 'failed' });
    });

    it('stops the query on the server at the timeout', async () => {
      const query = `SELECT 1 AS id, ${server.sleep}`;
      const name = await source(
        { query },
        { mode: 'live' },
        { queryTimeout: '1s' },
      );
      expect(await failureOf(list(name))).toMatch(/raise queryTimeout/);
      await new Promise(resolve => setTimeout(resolve, 500));
      expect(await isSleeping()).toBe(false);
    });

    it('passes the network guard, by address and by name', async () => {
      const guarded = await start({ network: { allow: [] } });
      try {
        for (const host of ['127.0.0.1', 'localhost']) {
          expect((await tryOut({ host }, guarded)).message).toMatch(
            /private network/,
          );
        }
      } finally {
        await guarded.stop();
      }
    });

    it('wants verified TLS by default', async () => {
      expect((await tryOut({ encrypt: undefined })).message).toMatch(
        /encrypt: false|in ca$/,
      );
    });

    // Only the MariaDB server has a certificate.
    if (!isPostgres) {
      it('verifies the name on a certificate', async () => {
        const tls = {
          encrypt: true,
          ca: process.env.TRIBUTARY_TEST_MARIADB_CA,
        };
        expect(await tryOut({ ...tls, host: 'localhost' })).toMatchObject({
          ok: true,
        });
        expect((await tryOut(tls)).message).toMatch(
          /a name on the certificate/,
        );
        expect(
          await tryOut({ encrypt: true, trustServerCertificate: true }),
        ).toMatchObject({ ok: true });
      });
    }
  });
});
