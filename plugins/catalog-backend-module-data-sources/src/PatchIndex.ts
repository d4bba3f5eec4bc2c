import type {
  DataSourcesClient,
  Patch,
} from '@tributary/plugin-data-sources-common';
import { isDeepStrictEqual } from 'node:util';

/** All workflows' patches, in memory, since the processor sees every entity again and again. */
export class PatchIndex {
  #patches?: Map<string, Patch[]>;
  #version?: string;
  #syncing: Promise<void> = Promise.resolve();
  #firstSync?: Promise<void>;
  /** Whether an entity was processed before the patches could be loaded. */
  #wasMissed = false;

  constructor(
    private readonly options: {
      client: Pick<DataSourcesClient, 'listPatches'>;
      /** Has the catalog process these entities again now. */
      refresh(entityRefs: string[]): Promise<void>;
    },
  ) {}

  /** Gives nothing while the patches are unknown. Never rejects. */
  async patchesOf(entityRef: string): Promise<Patch[] | undefined> {
    if (!this.#patches) {
      await (this.#firstSync ??= this.sync().catch(() => {}));
    }
    this.#wasMissed ||= !this.#patches;
    return this.#patches && (this.#patches.get(entityRef) ?? []);
  }

  /**
   * Loads what has changed. Each replica refreshes those entities itself, so the
   * last refresh comes when no replica has the old patches any more.
   */
  sync(): Promise<void> {
    this.#syncing = this.#syncing.catch(() => {}).then(() => this.#load());
    return this.#syncing;
  }

  async #load(): Promise<void> {
    const { version, patches } = await this.options.client.listPatches({
      known: this.#version,
    });
    if (!patches) {
      return;
    }
    const after = Map.groupBy(patches, patch => patch.entityRef);
    const before =
      this.#patches ?? (this.#wasMissed ? new Map<string, Patch[]>() : after);
    [this.#patches, this.#version] = [after, version];
    const refs = new Set([...before.keys(), ...after.keys()]);
    await this.options.refresh(
      [...refs].filter(
        ref => !isDeepStrictEqual(before.get(ref), after.get(ref)),
      ),
    );
  }
}
