import {
  DefaultAzureDevOpsCredentialsProvider,
  getBitbucketCloudRequestOptions,
  getBitbucketServerRequestOptions,
  getGerritRequestOptions,
  getGiteaRequestOptions,
  getGitLabRequestOptions,
  getHarnessRequestOptions,
  type GithubIntegrationConfig,
  type ScmIntegrationRegistry,
  SingleInstanceGithubCredentialsProvider,
} from '@backstage/integration';

type Headers = Record<string, string> | undefined;

/** An entry under `integrations` in the host's configuration. */
export interface HostSystem {
  host: string;
  apiBaseUrl?: string;
  /** The URL to get credentials for, where that is not the request's own. */
  credentialsUrlOf?(request: URL): string;
  headersFor(url: string): Promise<Headers>;
}

function github(config: GithubIntegrationConfig): HostSystem {
  const { host, apiBaseUrl } = config;
  const provider = SingleInstanceGithubCredentialsProvider.create(config);
  return {
    host,
    apiBaseUrl,
    credentialsUrlOf({ pathname }) {
      const owner = /\/(?:orgs|repos|users)\/([^/]+)/.exec(pathname)?.[1];
      return `https://${host}/${owner ?? ''}`;
    },
    headersFor: async url => (await provider.getCredentials({ url })).headers,
  };
}

function withOptions<
  TConfig extends { host: string; apiBaseUrl?: string; baseUrl?: string },
>(
  group: { list(): Array<{ config: TConfig }> },
  optionsOf: (
    config: TConfig,
  ) => { headers?: Headers } | Promise<{ headers?: Headers }>,
): HostSystem[] {
  return group.list().map(({ config }) => ({
    host: config.host,
    apiBaseUrl: config.apiBaseUrl ?? config.baseUrl,
    headersFor: async () => (await optionsOf(config)).headers,
  }));
}

export function listHostSystems(all: ScmIntegrationRegistry): HostSystem[] {
  const azure = DefaultAzureDevOpsCredentialsProvider.fromIntegrations(all);
  return [
    ...all.github.list().map(({ config }) => github(config)),
    ...all.azure.list().map(({ config }) => ({
      host: config.host,
      headersFor: async (url: string) =>
        (await azure.getCredentials({ url }))?.headers,
    })),
    ...withOptions(all.gitlab, getGitLabRequestOptions),
    ...withOptions(all.bitbucketCloud, getBitbucketCloudRequestOptions),
    ...withOptions(all.bitbucketServer, getBitbucketServerRequestOptions),
    ...withOptions(all.gerrit, getGerritRequestOptions),
    ...withOptions(all.gitea, getGiteaRequestOptions),
    ...withOptions(all.harness, getHarnessRequestOptions),
  ];
}
