import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
/** Azure serves each machine's own platform services from this public address. */
const AZURE_PLATFORM = '168.63.129.16';

/** One spelling for a host: lower case, without brackets or a final dot. */
export function bareHost(host: string): string {
  return host.toLowerCase().replace(/^\[|[\].]$/g, '');
}

/** An IPv6 address that stands for an IPv4 one is judged as that one. */
function parseAddress(text: string): Address {
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 && address.match(NAT64)
    ? ipaddr.fromByteArray(address.toByteArray().slice(12))
    : address;
}

function isPublic(address: Address): boolean {
  return (
    address.range() === 'unicast' &&
    (address instanceof ipaddr.IPv6
      ? address.match(GLOBAL_IPV6)
      : address.toString() !== AZURE_PLATFORM)
  );
}

/** Allows public addresses, and private ones by host name, address or range. */
export class AddressPolicy {
  readonly #names = new Set<string>();
  readonly #ranges: Array<[Address, number]> = [];

  constructor(private readonly allowed: string[]) {
    for (const entry of allowed.map(bareHost)) {
      if (ipaddr.isValidCIDR(entry)) {
        this.#ranges.push(ipaddr.parseCIDR(entry));
      } else if (ipaddr.isValid(entry)) {
        const address = parseAddress(entry);
        this.#ranges.push([address, address.toByteArray().length * 8]);
      } else if (/^[\w.-]+$/.test(entry)) {
        this.#names.add(entry);
      } else {
        throw new Error(
          `dataSources.network.allow: '${entry}' must be a host name, an IP address or a range such as 10.20.0.0/16, with no scheme, port or wildcard`,
        );
      }
    }
  }

  /** This policy, with the hosts of some URLs allowed too. */
  withHostsOf(urls: string[]): AddressPolicy {
    const hosts = urls.map(url => new URL(url).hostname).filter(Boolean);
    return new AddressPolicy([...this.allowed, ...hosts]);
  }

  /** Whether `host` may be reached at `ip`, which it resolves to. */
  allows(host: string, ip: string): boolean {
    const address = parseAddress(ip);
    return (
      isPublic(address) ||
      this.#names.has(bareHost(host)) ||
      this.#ranges.some(
        range => range[0].kind() === address.kind() && address.match(range),
      )
    );
  }
}
