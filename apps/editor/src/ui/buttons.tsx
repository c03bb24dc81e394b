import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface Common {
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

interface ButtonProps extends Common {
  readonly icon?: LucideIcon;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ icon: Icon, primary, pressed, children, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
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
}

export function IconButton({ icon: Icon, label, pressed, ...rest }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon size={17} />
    </button>
  );
}
