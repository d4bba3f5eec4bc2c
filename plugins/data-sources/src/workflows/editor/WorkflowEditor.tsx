import { Flex, Grid } from '@backstage/ui';
import { workflowSchema } from '@tributary/plugin-data-sources-common';
import { useState } from 'react';
import type { Dataset } from '../../datasets/Dataset';
import { TextAt } from '../../drafts/controls';
import styles from '../../drafts/drafts.module.css';
import { DraftYaml } from '../../drafts/DraftYaml';
import { Editor } from '../../drafts/Editor';
import { parseDraft } from '../../drafts/envelope';
import { NameFields } from '../../drafts/NameFields';
import type { Draft } from '../../drafts/paths';
import { ScheduleSection } from '../../drafts/ScheduleSection';
import { Section } from '../../drafts/Section';
import { useDraftState } from '../../drafts/useDraftState';
import { Canvas } from './Canvas';
import { NodeForm } from './NodeForm';
import { NodePreview } from './NodePreview';
import { nodesOf } from './nodes';
import { readyNodesOf, usePreview } from './usePreview';

export function WorkflowEditor(props: {
  saved?: Dataset;
  blank?: Draft;
}): JSX.Element {
  const [blank] = useState(props.blank ?? {});
  const state = useDraftState(props.saved, blank, draft =>
    parseDraft(workflowSchema, draft),
  );
  const preview = usePreview(state.draft);
  const nodes = nodesOf(state.draft);
  const [wanted, select] = useState(() =>
    readyNodesOf(state.draft).length ? nodes.length - 1 : 0,
  );
  const selected = Math.min(wanted, nodes.length - 1);
  const node = nodes.at(selected);
  return (
    <Editor kind="Workflow" state={state} view="Canvas">
      {isYaml => (
        <>
          {!isYaml && (
            <Canvas
              selected={selected}
              preview={preview}
              isLocked={state.textError !== undefined}
              onSelect={select}
            />
          )}
          <div className={styles.columns}>
            {isYaml ? (
              <DraftYaml />
            ) : (
              <Flex direction="column">
                {node && (
                  <NodeForm
                    key={`${selected} of ${nodes.length}`}
                    index={selected}
                    preview={preview}
                  />
                )}
                <Section title="About">
                  <Grid.Root columns="2">
                    <NameFields />
                  </Grid.Root>
                  <TextAt
                    path={['metadata', 'description']}
                    label="Description"
                  />
                </Section>
                <ScheduleSection />
              </Flex>
            )}
            <div className={styles.aside}>
              {node && <NodePreview node={node} preview={preview} />}
            </div>
          </div>
        </>
      )}
    </Editor>
  );
}
