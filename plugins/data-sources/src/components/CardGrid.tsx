import { Grid } from '@backstage/ui';
import type { ReactNode } from 'react';

export function CardGrid({ children }: { children: ReactNode }): JSX.Element {
  return (
    <Grid.Root columns={{ initial: '1', sm: '2', md: '3' }}>
      {children}
    </Grid.Root>
  );
}
