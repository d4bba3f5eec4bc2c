import { randomBytes } from 'node:crypto';
import { createConnection } from 'mysql2/promise';
import { Client } from 'pg';

export const PASSWORD = 'correct-horse-battery';

/** Real servers. `open` makes a database, and a login that may write to it. */
export const sqlServers = [
  {
    dialect: 'postgres',
    product: /PostgreSQL \d+/,
    url: process.env.BACKSTAGE_TEST_DATABASE_POSTGRES15_CONNECTION_STRING,
    series: 'generate_series(1, 25000) AS seq',
    sleep: 'pg_sleep(60)',
    running: name =>
      `SELECT 1 FROM pg_stat_activity WHERE usename = '${name}' AND wait_event = 'PgSleep'`,
    async open(url, name = `t${randomBytes(6).toString('hex')}`) {
      const admin = new Client(url);
      await admin.connect();
      await admin.query(`CREATE USER ${name} PASSWORD '${PASSWORD}'`);
      await admin.query(`CREATE DATABASE ${name} OWNER ${name}`);
      await admin.query(`ALTER USER ${name} SET TimeZone = 'Asia/Tokyo'`);
      await admin.query(`ALTER USER ${name} SET DateStyle = 'German'`);
      const client = new Client(new URL(`/${name}`, url).href);
      await client.connect();
      await client.query(`SET ROLE ${name}; SET TimeZone = 'UTC'`);
      return {
        name,
        sql: async text => (await client.query(text)).rows,
        async drop() {
          await client.end();
          await admin.query(`DROP DATABASE ${name} WITH (FORCE)`);
          await admin.query(`DROP USER ${name}`);
          await admin.end();
        },
      };
    },
  },
  {
    dialect: 'mysql',
    product: /MariaDB \d+/,
    url: process.env.TRIBUTARY_TEST_MARIADB,
    series: 'seq_1_to_25000',
    sleep: 'SLEEP(60)',
    running: name =>
      `SELECT 1 FROM information_schema.processlist WHERE user = '${name}' AND state = 'User sleep'`,
    async open(url, name = `t${randomBytes(6).toString('hex')}`) {
      const client = await createConnection({
        uri: url,
        multipleStatements: true,
      });
      await client.query(`
        CREATE DATABASE ${name}; USE ${name};
        GRANT ALL ON *.* TO ${name}@localhost IDENTIFIED BY '${PASSWORD}';
        SET time_zone = '+00:00', sql_mode = 'ANSI_QUOTES'`);
      return {
        name,
        sql: async text => (await client.query(text))[0],
        async drop() {
          await client.query(
            `DROP DATABASE ${name}; DROP USER ${name}@localhost`,
          );
          await client.end();
        },
      };
    },
  },
];
