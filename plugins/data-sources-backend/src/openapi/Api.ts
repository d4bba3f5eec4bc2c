import type { Endpoint } from '@tributary/plugin-data-sources-common';
import { TimeSlice } from '../streams';
import { findParent, nounOf } from './chains/findParent';
import { toEndpoint } from './chains/toEndpoint';
import type { Operation } from './Operation';
import { PathTree } from './PathTree';
import { SearchIndex } from './search/SearchIndex';

/** The operations of one spec, ready to be looked up. */
export class Api {
  /** Without those that have left the spec. */
  readonly operations: Operation[];
  readonly #tree = new PathTree();
  readonly #listsByNoun = new Map<string, Operation[]>();
  #index?: Promise<SearchIndex<Operation>>;

  private constructor(readonly everKnown: Operation[]) {
    this.operations = everKnown.filter(({ removed }) => !removed);
  }

  static async of(operations: Operation[]): Promise<Api> {
    const api = new Api(operations);
    const slice = new TimeSlice();
    for (const operation of operations) {
      api.#add(operation);
      if (slice.isOver) {
        await slice.giveWay();
      }
    }
    return api;
  }

  /** The operation that a request belongs to, also if it has left the spec. */
  find(method: string, path: string): Operation | undefined {
    return this.#tree.find(method, path);
  }

  /** Built on first use, since runs need none. */
  index(): Promise<SearchIndex<Operation>> {
    return (this.#index ??= SearchIndex.of(this.operations));
  }

  endpointOf(operation: Operation): Endpoint {
    return toEndpoint(operation, child => findParent(child, this.#listsByNoun));
  }

  #add(operation: Operation): void {
    this.#tree.add(operation);
    const { isList, method, path, removed } = operation;
    if (isList && method === 'GET' && !removed && !path.endsWith('}')) {
      const noun = nounOf(path);
      const lists = this.#listsByNoun.get(noun) ?? [];
      lists.push(operation);
      this.#listsByNoun.set(noun, lists);
    }
  }
}
