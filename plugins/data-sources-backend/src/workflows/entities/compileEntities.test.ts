import { DefinitionCompiler } from '../../expressions';
import { compileEntities } from './compileEntities';

const spec = { type: 'service', lifecycle: 'production', owner: 'team' };

async function make(template, data, isTrusted = true) {
  const full = {
    kind: 'Component',
    spec,
    ...template,
    metadata: { name: 'a', ...template.metadata },
  };
  const maker = compileEntities(full, new DefinitionCompiler(), {
    isTrusted,
  });
  return (await maker({ data, origin: '' })).data as any;
}

describe('entities', () => {
  it('fits values to the kind', async () => {
    const entity = await make(
      {
        kind: 'component',
        metadata: {
          name: '{{ name }}',
          description: '{{ none }}',
          tags: '{{ tag }}',
          annotations: { 'example.com/n': '{{ n }}' },
          links: [{ url: '{{ none }}', title: 'gone' }],
        },
        spec: {
          ...spec,
          owner: '{{ team }}',
          system: 'system:default/{{ none }}',
          dependsOn: 'resource:{{ name }}',
        },
      },
      {
        name: 'Payments API',
        none: null,
        tag: 'Node.js',
        n: 42,
        team: 'R&D / Oslo',
      },
    );

    expect(entity).toEqual({
      apiVersion: 'backstage.io/v1alpha1',
      kind: 'Component',
      metadata: {
        name: 'payments-api',
        tags: ['node-js'],
        annotations: { 'example.com/n': '42' },
        links: [],
      },
      spec: {
        ...spec,
        owner: 'r-d-oslo',
        dependsOn: ['resource:payments-api'],
      },
    });
  });

  it('gives a required list a default', async () => {
    expect(
      (await make({ kind: 'Group', spec: { type: 'team' } }, {})).spec.children,
    ).toEqual([]);
  });

  it('lets only a trusted workflow write a placeholder', async () => {
    const metadata = { extra: { $text: 'http://a.test' } };

    expect((await make({ metadata }, {})).metadata).toMatchObject(metadata);
    await expect(make({ metadata }, {}, false)).rejects.toThrow(
      /\$text .*trustedWorkflows/,
    );
  });

  it.each([
    [{ spec: { ...spec, owner: '{{ x }}' } }, {}, /owner/],
    [{ spec: { ...spec, dependsOn: '{{ x }}' } }, { x: 'db' }, /needs a kind/],
    [
      { metadata: { extra: '{{ x }}' } },
      { x: [{ $text: 'http://a.test' }] },
      /\$text/,
    ],
    [
      { metadata: { extra: { $text: '{{ x }}' } } },
      { x: 'http://a.test' },
      /\$text/,
    ],
    [
      { metadata: { annotations: '{{ x }}' } },
      { x: { 'backstage.io/managed-by-location': 'url:a' } },
      /managed-by-location/,
    ],
    [{ metadata: { title: '{{ x }}' } }, { x: 'a\0b' }, /title has a NUL/],
    [
      { metadata: { extra: '{{ x }}' } },
      { x: [{ Env: 1 }, { env: 2 }] },
      /extra.Env and metadata.extra.env differ only in case/,
    ],
  ])('refuses %j for %j', async (template, data, message) => {
    await expect(make(template, data)).rejects.toThrow(message);
  });
});
