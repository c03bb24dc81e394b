import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface Common {
  readonly onClick: () => unknown;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

interface ButtonProps extends Common {
  readonly icon?: LucideIcon | undefined;
  readonly small?: boolean;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

export function Button({
  icon: Icon,
  primary,
  small,
  pressed,
  children,
  ...rest
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={['button', primary && 'primary', small && 'small'].filter(Boolean).join(' ')}
      aria-pressed={pressed}
      {...rest}
    >
      {Icon && <Icon size={16} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps extends Common {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly shortcut?: string | undefined;
}

export function IconButton({
  icon: Icon,
  label,
  shortcut,
  pressed,
  ...rest
}: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-label={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon size={17} />
    </button>
  );
}
