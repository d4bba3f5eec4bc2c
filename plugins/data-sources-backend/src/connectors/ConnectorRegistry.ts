import { InputError } from '@backstage/errors';
import type { Integration } from '@tributary/plugin-data-sources-common';
import type {
  Connector,
  ConnectorsExtensionPoint,
  SecretNeeds,
} from '@tributary/plugin-data-sources-node';
import { DefinitionCompiler } from '../expressions';

export interface ResolvedIntegration {
  connector: Connector;
  settings: unknown;
  needs: SecretNeeds;
}

export class ConnectorRegistry implements ConnectorsExtensionPoint {
  readonly #connectors = new Map<string, Connector>();

  addConnector(connector: Connector): void {
    if (this.#connectors.has(connector.type)) {
      throw new Error(`There are two connectors of type '${connector.type}'`);
    }
    this.#connectors.set(connector.type, connector);
  }

  list(): Connector[] {
    return [...this.#connectors.values()];
  }

  /** Finds an integration's connector and has it validate the settings. */
  resolve(integration: Pick<Integration, 'spec'>): ResolvedIntegration {
    const { type, ...rest } = integration.spec;
    const compiler: DefinitionCompiler = new DefinitionCompiler(['spec']);
    const connector =
      this.#connectors.get(type) ??
      compiler
        .at('type')
        .refuse(
          `there is no connector '${type}'. Use one of ${[...this.#connectors.keys()].join(', ')}, or add its module to the backend`,
        );
    const settings = compiler.parse(connector.settingsSchema, rest);
    return { connector, settings, needs: connector.secretsOf(settings) };
  }

  /** The needs of an integration that may be saved or used with this origin. */
  checkedNeedsOf(integration: Integration, origin?: string): SecretNeeds {
    const { needs } = this.resolve(integration);
    if (needs.usesHostCredentials && !origin) {
      throw new InputError(
        "spec.auth: only an integration from a file in dataSources.definitions may use the portal's own credentials. Move it to one, or give it a secret of its own",
      );
    }
    return needs;
  }

  /** None when its connector is gone, so that it can still be listed and deleted. */
  secretNeedsOf(integration: Integration): SecretNeeds {
    return this.#connectors.has(integration.spec.type)
      ? this.resolve(integration).needs
      : { names: [], destinations: [] };
  }
}
