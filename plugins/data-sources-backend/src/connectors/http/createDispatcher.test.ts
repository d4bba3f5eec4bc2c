import { createMockDirectory } from '@backstage/backend-test-utils';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { request } from 'undici';
import { AddressPolicy, createNetworkGuard } from '../../network';
import { createDispatcher } from './createDispatcher';

const directory = createMockDirectory();
const closers: Array<() => unknown> = [];
const { env } = process;

function selfSigned(name: string) {
  const options = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1 -keyout key.pem`;
  const cert = execFileSync('openssl', options.split(' '), {
    cwd: directory.path,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return { cert, key: readFileSync(directory.resolve('key.pem'), 'utf8') };
}

async function listen(server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

async function startProxy() {
  const tunnels: string[] = [];
  const server = createServer().on('connect', ({ url = '' }, socket) => {
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const port = Number(url.split(':')[1]);
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});
  });
  return { url: `http://${await listen(server)}`, tunnels };
}

async function get(
  url,
  { allow = ['127.0.0.1'], secrets = {}, ...settings }: any = {},
) {
  const dispatcher = createDispatcher({
    settings: { baseUrl: url, ...settings },
    secrets,
    network: createNetworkGuard(new AddressPolicy(allow)),
  } as any);
  closers.push(() => dispatcher.destroy());
  return (await request(url, { dispatcher })).body.text();
}

describe('createDispatcher', () => {
  let identity;
  let client;
  let mutual;
  let plain: string;
  let secure: string;
  let connections: number;

  beforeAll(() => {
    [identity, client] = ['server', 'client'].map(selfSigned);
    mutual = {
      tls: { ca: identity.cert, clientCertificate: client.cert },
      secrets: { clientKey: client.key },
    };
  });
  beforeEach(async () => {
    process.env = {};
    connections = 0;
    plain = await listen(
      createServer((_, response) => response.end('plain')).on(
        'connection',
        () => connections++,
      ),
    );
    secure = await listen(
      createSecureServer(
        {
          ...identity,
          ca: client.cert,
          requestCert: true,
          rejectUnauthorized: false,
        },
        ({ socket }: any, response) =>
          response.end(socket.authorized ? 'known' : 'anonymous'),
      ),
    );
  });
  afterEach(async () => {
    process.env = env;
    await Promise.all(closers.splice(0).map(close => close()));
  });

  it('trusts a private CA only when it is given', async () => {
    const url = `https://${secure}`;
    await expect(get(url)).rejects.toMatchObject({
      code: 'DEPTH_ZERO_SELF_SIGNED_CERT',
    });
    expect(await get(url, { tls: { ca: identity.cert } })).toBe('anonymous');
  });

  it("shows a client certificate to the integration's own origins only", async () => {
    const url = `https://${secure}`;
    const elsewhere = { ...mutual, baseUrl: `http://${plain}` };
    const auth = { type: 'oauth2', grant: 'clientCredentials', tokenUrl: url };
    expect(await get(url, mutual)).toBe('known');
    expect(await get(url, elsewhere)).toBe('anonymous');
    expect(await get(url, { ...elsewhere, auth })).toBe('known');
  });

  it('names a key that does not fit the certificate', async () => {
    const secrets = { clientKey: identity.key };
    await expect(
      get(`https://${secure}`, { ...mutual, secrets }),
    ).rejects.toThrow(/clientKey must be the key of/);
  });

  it.each(['HTTP_PROXY', 'http_proxy', 'GLOBAL_AGENT_HTTP_PROXY'])(
    'goes through %s, which need not be allowed itself',
    async name => {
      const proxy = await startProxy();
      process.env[name] = proxy.url;
      const host = plain.replace('127.0.0.1', 'localhost');
      expect(await get(`http://${host}`, { allow: ['localhost'] })).toBe(
        'plain',
      );
      expect(proxy.tunnels).toEqual([host]);
    },
  );

  it('keeps its TLS settings through HTTPS_PROXY, and honours NO_PROXY', async () => {
    const proxy = await startProxy();
    process.env.HTTPS_PROXY = proxy.url;
    expect(await get(`https://${secure}`, mutual)).toBe('known');
    process.env.NO_PROXY = '127.0.0.1';
    expect(await get(`https://${secure}`, mutual)).toBe('known');
    expect(proxy.tunnels).toEqual([secure]);
  });

  describe.each(['directly', 'through a proxy'])('%s', route => {
    it.each(['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '2130706433'])(
      'opens no connection to %s unless it is allowed',
      async host => {
        const proxy = await startProxy();
        process.env.HTTP_PROXY = route === 'directly' ? '' : proxy.url;
        const url = `http://${plain.replace('127.0.0.1', host)}`;
        await expect(get(url, { allow: [] })).rejects.toMatchObject({
          name: 'NotAllowedError',
          message: expect.stringContaining('network.allow'),
        });
        expect([connections, proxy.tunnels]).toEqual([0, []]);
      },
    );
  });

  it('reaches a name whose address is in an allowed range', async () => {
    const url = `http://${plain.replace('127.0.0.1', 'localhost')}`;
    expect(await get(url, { allow: ['127.0.0.0/30'] })).toBe('plain');
  });
});
