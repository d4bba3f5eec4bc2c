import type { SourceResource } from '@tributary/plugin-data-sources-common';
import styles from '../drafts/drafts.module.css';
import { DraftYaml } from '../drafts/DraftYaml';
import { Editor } from '../drafts/Editor';
import { useDraftState } from '../drafts/useDraftState';
import { checkDraft } from './draft/checkDraft';
import { appliesTo, newDraft } from './draft/edits';
import { DryRunPanel } from './dryRun/DryRunPanel';
import { useDryRun } from './dryRun/useDryRun';
import { RunSavedButton } from './RunSavedButton';
import { SourceForm } from './SourceForm';

export function Builder(props: {
  saved?: SourceResource;
  integration?: string;
}): JSX.Element {
  const { saved } = props;
  const state = useDraftState(saved, newDraft(props.integration), checkDraft);
  const dryRun = useDryRun(state);
  return (
    <Editor
      kind="DataSource"
      state={state}
      view="Form"
      actions={
        saved &&
        appliesTo(state.draft, 'schedule') && <RunSavedButton saved={saved} />
      }
    >
      {isYaml => (
        <div className={styles.columns}>
          {isYaml ? <DraftYaml /> : <SourceForm dryRun={dryRun} />}
          <div className={styles.aside}>
            {appliesTo(state.draft, 'steps') && <DryRunPanel dryRun={dryRun} />}
          </div>
        </div>
      )}
    </Editor>
  );
}
