import type { JsonValue } from '@backstage/types';
import {
  RiBox3Line,
  RiDatabase2Line,
  RiFilter3Line,
  RiFunctions,
  RiGitForkLine,
  RiGitMergeLine,
  RiPriceTag3Line,
  RiStackLine,
  RiUninstallLine,
} from '@remixicon/react';
import type { NodeType } from './nodes';

export const NODE_KINDS: Record<
  NodeType,
  { title: string; hint: string; icon: JSX.Element; blank: JsonValue }
> = {
  source: {
    title: 'Source',
    hint: "read a source's objects",
    icon: <RiDatabase2Line />,
    blank: '',
  },
  filter: {
    title: 'Filter',
    hint: 'keep some of the items',
    icon: <RiFilter3Line />,
    blank: '',
  },
  map: {
    title: 'Map',
    hint: 'reshape each item',
    icon: <RiFunctions />,
    blank: '',
  },
  split: {
    title: 'Split',
    hint: 'make an item of each element of a list',
    icon: <RiGitForkLine />,
    blank: '',
  },
  union: {
    title: 'Union',
    hint: 'give the items of several nodes',
    icon: <RiUninstallLine />,
    blank: [],
  },
  group: {
    title: 'Group',
    hint: 'gather the items of each key',
    icon: <RiStackLine />,
    blank: { key: '', as: 'items' },
  },
  merge: {
    title: 'Merge',
    hint: 'add the match from another node',
    icon: <RiGitMergeLine />,
    blank: { right: '', leftKey: '', rightKey: '', as: 'match' },
  },
  entities: {
    title: 'Entities',
    hint: 'make a catalog entity of each item',
    icon: <RiBox3Line />,
    blank: {},
  },
  patch: {
    title: 'Patch',
    hint: 'add to an entity that something else owns',
    icon: <RiPriceTag3Line />,
    blank: {
      entityRef: 'component:default/{{ name }}',
      set: { metadata: { annotations: { 'example.com/id': '{{ id }}' } } },
    },
  },
};
