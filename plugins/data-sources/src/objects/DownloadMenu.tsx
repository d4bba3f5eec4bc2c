import { Button, Menu, MenuItem, MenuTrigger } from '@backstage/ui';
import { RiDownloadLine } from '@remixicon/react';
import { useAction } from '../api/useAction';
import { saveFile } from '../components/saveFile';
import type { Dataset } from '../datasets/Dataset';
import { KINDS } from '../definitions/kinds';

// Spreadsheets need the mark to read UTF-8, and decoding the answer drops it.
const PREFIXES = { Csv: '\ufeff', Json: '' };

export function DownloadMenu(props: {
  dataset: Dataset;
  snapshot?: number;
}): JSX.Element {
  const {
    dataset: {
      kind,
      metadata: { name },
    },
    snapshot,
  } = props;
  const download = useAction(async (api, format: 'Csv' | 'Json') => {
    const text = await api[`download${KINDS[kind].noun}${format}`]({
      name,
      snapshot,
    });
    saveFile(`${name}.${format.toLowerCase()}`, PREFIXES[format] + text);
  });
  return (
    <MenuTrigger>
      <Button
        variant="secondary"
        iconStart={<RiDownloadLine />}
        isPending={download.isPending}
      >
        Download
      </Button>
      <Menu placement="bottom end">
        <MenuItem onAction={() => download.mutate('Csv')}>All as CSV</MenuItem>
        <MenuItem onAction={() => download.mutate('Json')}>
          All as JSON
        </MenuItem>
      </Menu>
    </MenuTrigger>
  );
}
