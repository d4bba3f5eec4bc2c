import { InputError } from '@backstage/errors';
import { ScmIntegrations } from '@backstage/integration';
import type { ConnectOptions } from '@tributary/plugin-data-sources-node';
import { TextTemplate } from '../../../expressions';
import type { HttpSettings } from '../httpSettings';
import type { Authenticator } from './Authenticator';
import { withHeader } from './headerAuthenticator';
import { listHostSystems } from './listHostSystems';

/** Signs with the credentials under `integrations` in the host's configuration. */
export function backstageAuthenticator(
  credentialsUrl: string | undefined,
  { settings, config, addSecret }: ConnectOptions<HttpSettings>,
): Authenticator {
  const { origin } = new URL(settings.baseUrl);
  const system = listHostSystems(ScmIntegrations.fromConfig(config)).find(
    ({ host, apiBaseUrl }) =>
      origin === `https://${host}` ||
      (apiBaseUrl && origin === new URL(apiBaseUrl).origin),
  );
  if (!system) {
    throw new InputError(
      `No entry under integrations in the portal's configuration has ${origin} as its host or its API. Add one, or use another type of auth`,
    );
  }
  const template = credentialsUrl && new TextTemplate(credentialsUrl);

  return {
    async sign(call, { scope }) {
      const url = template
        ? await template.render(scope, encodeURIComponent)
        : (system.credentialsUrlOf?.(call.url) ?? call.url.href);
      if (template && URL.parse(url)?.host !== system.host) {
        throw new InputError(
          `auth.credentialsUrl must be a URL on ${system.host}, but gives ${url}`,
        );
      }
      const [header] = Object.entries((await system.headersFor(url)) ?? {});
      if (!header) {
        throw new InputError(
          `The portal has no credentials for ${url}. Add them under integrations, or set auth.credentialsUrl`,
        );
      }
      const [name, value] = header;
      const after = value.slice(0, value.indexOf(' ') + 1);
      addSecret(value.slice(after.length), { after });
      return withHeader(call, name, value);
    },
  };
}
