import { TextAreaField, TextField } from '@backstage/ui';
import { type ComponentProps, useState } from 'react';

type Props = ComponentProps<typeof TextField> &
  ComponentProps<typeof TextAreaField>;

/** One line, unless the text has had more: that box would drop the breaks. */
export function TextBox({
  isLong,
  ...props
}: Props & { isLong?: boolean }): JSX.Element {
  const [hadLines, setHadLines] = useState(false);
  if (!hadLines && props.value?.includes('\n')) {
    setHadLines(true);
  }
  return isLong || hadLines ? (
    <TextAreaField {...props} />
  ) : (
    <TextField {...props} />
  );
}
