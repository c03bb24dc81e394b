import type { VNode } from 'preact';
import { Button, IconButton } from '../ui/buttons.tsx';
import { type Command, isAvailable } from './command.ts';

interface Props {
  readonly command: Command | undefined;
  /** With `icon`, its label is only a tooltip. */
  readonly look?: 'icon' | 'plain' | 'primary';
}

export function CommandButton({ command, look = 'plain' }: Props): VNode | null {
  if (!command) return null;
  const { label, icon, keys, run } = command;
  const shared = { disabled: !isAvailable(command), onClick: () => run() };
  if (look === 'icon' && icon)
    return <IconButton icon={icon} label={label} shortcut={keys?.[0]} {...shared} />;
  return (
    <Button icon={icon} primary={look === 'primary'} {...shared}>
      {label}
    </Button>
  );
}
