import { Button } from '@backstage/ui';
import { RiUploadLine } from '@remixicon/react';
import { useRef } from 'react';

export function FileButton(props: {
  label: string;
  accept?: string;
  isPending?: boolean;
  onPick(file: File): void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="secondary"
        iconStart={<RiUploadLine />}
        isPending={props.isPending}
        onPress={() => input.current?.click()}
      >
        {props.label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) {
            props.onPick(file);
          }
          // So that the same file can be picked again.
          target.value = '';
        }}
      />
    </>
  );
}
