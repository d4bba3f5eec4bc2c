import { AddressPolicy } from './AddressPolicy';

describe('AddressPolicy', () => {
  const closed = new AddressPolicy([]);

  it.each(
    `0.0.0.0 127.0.0.1 10.1.2.3 172.31.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1
     255.255.255.255 168.63.129.16 :: ::1 fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1
     ::7f00:1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::a00:1 2002:a00:1:: 2001:0:a00:1::`.split(
      /\s+/,
    ),
  )('refuses %s', address => {
    expect(closed.allows('api.test', address)).toBe(false);
  });

  it.each([
    '8.8.8.8',
    '172.32.0.1',
    '2606:4700::1',
    '::ffff:8.8.8.8',
    '64:ff9b::808:808',
  ])('allows %s', address => {
    expect(closed.allows('api.test', address)).toBe(true);
  });

  it.each([
    ['jira.internal.', '10.9.9.9', true],
    ['x.jira.internal', '10.9.9.9', false],
    ['a', '10.20.255.1', true],
    ['a', '::ffff:10.20.0.1', true],
    ['a', '10.21.0.1', false],
    ['a', '127.0.0.1', true],
    ['a', '127.0.0.2', false],
    ['a', 'fd00::5', true],
    ['own.internal', '10.9.9.9', true],
    ['a', '::1', true],
  ])('judges %s at %s by the list', (host, address, expected) => {
    const policy = new AddressPolicy([
      'Jira.internal',
      '10.20.0.0/16',
      '127.0.0.1',
      'fd00::/64',
    ]).withHostsOf(['https://own.internal/api', 'http://[::1]:80']);
    expect(policy.allows(host, address)).toBe(expected);
  });

  it.each(['https://jira.internal', 'jira:8080', '10.0.0.0/33', '*.internal'])(
    'refuses the entry %s',
    entry => {
      expect(() => new AddressPolicy([entry])).toThrow(/network\.allow/);
    },
  );
});
