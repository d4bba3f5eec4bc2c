import { addNode, removeNode, renameNode } from './edits';
import { NODE_KINDS } from './nodeKinds';
import { nodesOf } from './nodes';
import { fieldsIn, starterOf } from './starters';

const draft = {
  spec: {
    nodes: [
      { name: 'pagers', source: 'pagers' },
      { name: 'repos', source: 'repos' },
      { name: 'live', filter: 'live' },
      { name: 'out', entities: {} },
    ],
  },
};
const wiring = (of: Parameters<typeof nodesOf>[0]) =>
  nodesOf(of).map(({ name, reads }) =>
    [name, ...reads.map(read => read.name)].join(' '),
  );

describe('editing nodes', () => {
  it.each([0, 2, 3])(
    'merges a loose source into the main line from node %i',
    selected => {
      const [next, index] = addNode(
        draft,
        selected,
        'merge',
        NODE_KINDS.merge.blank,
      );
      expect(wiring(next)).toEqual([
        'pagers',
        'repos',
        'live repos',
        'merge live pagers',
        'out merge',
      ]);
      expect(index).toBe(3);
    },
  );

  it('names an input only where the order does not imply it', () => {
    const [next] = addNode(draft, 1, 'patch', {});
    expect(next).toEqual({
      spec: {
        nodes: [
          ...draft.spec.nodes,
          { name: 'patch', patch: {}, input: 'repos' },
        ],
      },
    });
  });

  it('follows a renamed node, and closes the gap of a removed one', () => {
    const [joined] = addNode(draft, 2, 'union', []);
    expect(wiring(renameNode(joined, 0, 'duty'))).toContain('union live duty');
    expect(wiring(removeNode(joined, 2))).toContain('union repos pagers');
    expect(wiring(removeNode(joined, 0))).toContain('union live');
    expect(removeNode(joined, 3)).toEqual(draft);
  });

  it('starts a template from the fields whose names fit', () => {
    const fields = fieldsIn([
      { id: 1, Name: 'a', 'Display name': 'A', team: { slug: 't' } },
    ]);
    expect(starterOf('System', fields)).toEqual({
      kind: 'System',
      metadata: { name: '{{ Name }}', title: '{{ `Display name` }}' },
      spec: { owner: '{{ team.slug }}' },
    });
  });
});
