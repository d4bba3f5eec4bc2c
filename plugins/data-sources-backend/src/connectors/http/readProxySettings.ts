import { InputError } from '@backstage/errors';

export interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** Reads the standard variables or, without them, those of `global-agent`. */
export function readProxySettings(env: NodeJS.ProcessEnv): ProxySettings {
  const namespace =
    env.GLOBAL_AGENT_ENVIRONMENT_VARIABLE_NAMESPACE ?? 'GLOBAL_AGENT_';
  const read = (name: string): string =>
    env[name.toLowerCase()] || env[name] || env[namespace + name] || '';
  const readProxy = (name: string): string => {
    const url = read(name);
    // Through any other kind, connections would pass by the network guard.
    if (url && !/^https?:\/\//i.test(url)) {
      throw new InputError(
        `The host's ${name} must begin with http:// or https://`,
      );
    }
    return url;
  };
  return {
    httpProxy: readProxy('HTTP_PROXY'),
    httpsProxy: readProxy('HTTPS_PROXY'),
    noProxy: read('NO_PROXY'),
  };
}
