import { once } from 'node:events';
import { createServer } from 'node:net';
import { secretsOf } from '../secretsOf';
import { sqlSettingsSchema } from '../sqlSettings';
import { dialects } from './dialects';
import { readOnlyTsql } from './readOnlyTsql';
import { sqlServerColumn } from './sqlServerColumn';

const settingsWith = more =>
  sqlSettingsSchema.parse({
    dialect: 'sqlserver',
    host: 'db.test',
    database: 'cmdb',
    auth: { type: 'password', username: 'reader' },
    ...more,
  });

describe('SQL Server, without a server', () => {
  it.each([
    'SELECT 1 COMMIT DELETE t',
    'SELECT 1commit',
    'SELECT 1e2EXEC p',
    'SELECT * INTO copy FROM t',
    "SELECT 1 -- '\rCOMMIT --'",
    "SELECT 1 AS [a]]'] COMMIT --'",
  ])('refuses %j', query => {
    expect(() => readOnlyTsql(query)).toThrow('may only read');
  });

  it('allows those words in names and strings, and drops comments', () => {
    const query =
      "SELECT [update], last_commit FROM t WHERE a = 'it''s -- set'";
    expect(readOnlyTsql(`${query}/* drop */`)).toBe(`${query} `);
  });

  const time = Object.assign(new Date('2024-03-10T02:30:00.123Z'), {
    nanosecondsDelta: 0.0004567,
  });
  it.each([
    ['date', time, '2024-03-10'],
    ['time(7)', time, '02:30:00.1234567'],
    ['datetime2(7)', time, '2024-03-10T02:30:00.1234567'],
    ['datetimeoffset(7)', time, '2024-03-10T02:30:00.1234567Z'],
    ['datetime', new Date('2024-03-10T02:30:00Z'), '2024-03-10T02:30:00'],
    ['decimal(38,18)', '1.500000000000000000', 1.5],
    ['bigint', '9007199254740993', '9007199254740993'],
    ['real', Math.fround(0.1), 0.1],
  ])('reads %s', (type, value, expected) => {
    expect(sqlServerColumn('c', type).decode(value)).toBe(expected);
  });

  it.each(['entraManagedIdentity', 'entraDefault'])(
    "marks %s as the host's own",
    type => {
      expect(
        secretsOf(settingsWith({ auth: { type } })).usesHostCredentials,
      ).toBe(true);
    },
  );

  it.each([
    { host: 'b.test' },
    { port: 1 },
    { instance: 'b' },
    { encrypt: false },
    { trustServerCertificate: true },
  ])('takes %j for another destination', change => {
    expect(secretsOf(settingsWith(change))).not.toEqual(
      secretsOf(settingsWith({})),
    );
  });

  it("connects to the guard's address", async () => {
    const packets = [];
    const server = createServer(socket =>
      socket.once('data', data => {
        packets.push(data[0]);
        socket.destroy();
      }),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const lookup = jest.fn((_, __, callback) =>
      callback(null, [{ address: '127.0.0.1', family: 4 }]),
    );
    await expect(
      dialects.sqlserver.open({
        settings: settingsWith({
          host: 'localhost',
          port: server.address().port,
        }),
        secrets: { password: 'secret' },
        network: { check: async () => {}, lookup },
      }),
    ).rejects.toThrow(/lost|hang up/);
    server.close();
    const PRELOGIN = 0x12;
    expect(packets).toEqual([PRELOGIN]);
    expect(lookup).toHaveBeenCalledTimes(1);
  }, 30_000);
});
