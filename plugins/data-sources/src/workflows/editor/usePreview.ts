import { useApi } from '@backstage/core-plugin-api';
import type { JsonObject } from '@backstage/types';
import {
  keepPreviousData,
  useIsFetching,
  useQuery,
} from '@tanstack/react-query';
import {
  type DryRunResult,
  parseJson,
  workflowNodeSchema,
  workflowSchema,
} from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import { useCan } from '../../access/useCan';
import { dataSourcesApiRef } from '../../api/dataSourcesApiRef';
import { NAME, parseDraft } from '../../drafts/envelope';
import {
  type Draft,
  objectAt,
  setAt,
  textAt,
  valueAt,
} from '../../drafts/paths';
import { useSettled } from '../../components/useSettled';
import { looseEnds, NODES, nodesOf, type WiredNode } from './nodes';

const NEEDED = [
  ['filter'],
  ['map'],
  ['split'],
  ['group', 'key'],
  ['merge', 'leftKey'],
  ['merge', 'rightKey'],
  ['patch', 'entityRef'],
];

/** The nodes that are filled in, as are all that lead to them. */
export function readyNodesOf(draft: Draft): WiredNode[] {
  const ready: WiredNode[] = [];
  for (const wired of nodesOf(draft)) {
    if (
      workflowNodeSchema.safeParse(wired.node).success &&
      NEEDED.every(path => valueAt(wired.node, path) !== '') &&
      wired.reads.every(read => ready.some(({ name }) => name === read.name))
    ) {
      ready.push(wired);
    }
  }
  return ready;
}

/** The part of a draft that can run. Only what leads to a sink runs, so loose ends get one that no item reaches. */
function runnablePartOf(draft: Draft): Draft | null {
  const ready = readyNodesOf(draft);
  const loose = looseEnds(ready).map(({ name }) => name);
  const drain: JsonObject[] = [
    { name: 'preview.all', union: loose },
    { name: 'preview.none', filter: 'false' },
    {
      name: 'preview.end',
      entities: {
        kind: 'System',
        metadata: { name: 'none' },
        spec: { owner: 'none' },
      },
    },
  ];
  const nodes = [
    ...ready.map(({ node }) => node),
    ...(loose.length ? drain : []),
  ];
  const named = setAt(draft, ['metadata'], {
    name: textAt(draft, NAME) || 'draft',
  });
  return nodes.length ? setAt(named, NODES, nodes) : null;
}

export interface Preview {
  /** The last dry run that could be made, which may be of an earlier draft. */
  result?: DryRunResult;
  error?: Error;
  isPending: boolean;
  outputOf(name: string | undefined): DryRunResult['steps'][number] | undefined;
}

interface Tried {
  names: string[];
  result: DryRunResult;
}

const KEY = 'workflow-preview';

/** Dry-runs a draft whenever the typing pauses, one run at a time. That makes no API call. */
export function usePreview(draft: Draft): Preview {
  const api = useApi(dataSourcesApiRef);
  const can = useCan();
  const current = JSON.stringify(runnablePartOf(draft));
  const settled = useSettled(current);
  const [text, setText] = useState(settled);
  if (useIsFetching({ queryKey: [KEY] }) === 0 && text !== settled) {
    setText(settled);
  }
  const isAllowed = can('manage') && can('run') && can('read');
  const { data, error, isFetching } = useQuery({
    queryKey: [KEY, text],
    async queryFn(): Promise<Tried> {
      const definition = parseDraft(
        workflowSchema,
        objectAt(parseJson(text), []),
      );
      const result = await api.dryRun({ body: { definition } });
      return { names: definition.spec.nodes.map(({ name }) => name), result };
    },
    enabled: isAllowed && text !== 'null',
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  // A half-typed expression must not take away the examples that help to finish it.
  const [last, setLast] = useState(data);
  if (data && data !== last) {
    setLast(data);
  }
  const ready = new Set(readyNodesOf(draft).map(({ name }) => name));
  return {
    result: last?.result,
    error: isAllowed
      ? (error ?? undefined)
      : new Error('A preview needs the permissions to manage, run and read.'),
    isPending: isFetching || text !== current,
    outputOf: (name = '') =>
      ready.has(name)
        ? last?.result.steps[last.names.indexOf(name)]
        : undefined,
  };
}
