import { Alert, Badge, Text } from '@backstage/ui';
import { Code } from '../../components/Code';
import { ErrorAlert } from '../../components/ErrorAlert';
import { counted } from '../../components/format';
import { Notes } from '../../drafts/Notes';
import { SampleTable } from '../../drafts/SampleTable';
import { Section } from '../../drafts/Section';
import { toYaml } from '../../editors/parseYaml';
import { isSink, type WiredNode } from './nodes';
import type { Preview } from './usePreview';

const SHOWN_NOTES = 1;

/** What a node gives: a table of items or, for a sink, its first entity or patch. */
export function NodePreview({
  node,
  preview,
}: {
  node: WiredNode;
  preview: Preview;
}): JSX.Element {
  const { result, error, isPending } = preview;
  const output = preview.outputOf(node.name);
  const idle = output
    ? 'No item comes out of it.'
    : 'Fill in this node, and those before it, to see what it gives.';
  return (
    <Section
      title="Preview"
      hint={`of ${node.name}`}
      actions={
        output && !error && <Badge>{counted(output.output, 'item')}</Badge>
      }
    >
      {error && <ErrorAlert title="It cannot be tried yet" error={error} />}
      {!error && result?.status === 'failed' && (
        <Alert
          icon
          status="danger"
          title="The dry run failed"
          description={result.message}
        />
      )}
      {!error && result && (
        <>
          <Notes
            title={`${counted(result.problemCount, 'problem')} in the workflow`}
            notes={result.problems}
            limit={SHOWN_NOTES}
          />
          <Notes title="Warnings" notes={result.warnings} limit={SHOWN_NOTES} />
        </>
      )}
      {!error && !output?.sample.length && (
        <Text color="secondary">{isPending ? 'Working it out…' : idle}</Text>
      )}
      {isSink(node) ? (
        !error && output?.sample[0] && <Code>{toYaml(output.sample[0])}</Code>
      ) : (
        <SampleTable
          label={`Items of ${node.name}`}
          items={output?.sample ?? []}
        />
      )}
    </Section>
  );
}
