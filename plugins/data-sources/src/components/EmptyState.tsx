import { Flex, Text } from '@backstage/ui';
import type { ReactNode } from 'react';

export function EmptyState(props: {
  children: ReactNode;
  action?: ReactNode;
}): JSX.Element {
  return (
    <Flex
      direction="column"
      align="center"
      p="10"
      style={{
        border: '1px dashed var(--bui-border-2)',
        borderRadius: 'var(--bui-radius-3)',
      }}
    >
      <Text color="secondary">{props.children}</Text>
      {props.action}
    </Flex>
  );
}
