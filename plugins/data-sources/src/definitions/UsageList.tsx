import { Badge, Flex, Link, Text } from '@backstage/ui';
import type { DefinitionRef } from '@tributary/plugin-data-sources-common';
import { useLinks } from '../components/useLinks';
import { KINDS } from './kinds';

/** Links to definitions. */
export function UsageList(props: {
  items: Array<DefinitionRef & { scheduled?: boolean }>;
}): JSX.Element {
  const links = useLinks();
  return (
    <Flex role="list" direction="column" gap="2">
      {props.items.map(item => (
        <Flex role="listitem" key={links.page(item)} align="center" gap="2">
          <Link href={links.page(item)}>{item.name}</Link>
          <Text color="secondary">{KINDS[item.kind].noun}</Text>
          {item.scheduled && <Badge size="small">Scheduled</Badge>}
        </Flex>
      ))}
    </Flex>
  );
}
