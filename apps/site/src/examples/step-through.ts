/** Shows one of its steps at a time. Without script, they all stand in a list. */
export class StepThrough extends HTMLElement {
  connectedCallback(): void {
    const steps = [...this.querySelectorAll('.step')];
    const buttons = [...this.querySelectorAll<HTMLButtonElement>('button[value]')];
    let current = 0;
    const targetOf = (button: HTMLButtonElement): number => current + Number(button.value);

    for (const button of buttons) {
      button.addEventListener('click', () => {
        if (!steps[targetOf(button)]) return;
        current = targetOf(button);
        for (const [index, step] of steps.entries())
          step.classList.toggle('current', index === current);
        // A truly disabled button would drop the keyboard's focus.
        for (const each of buttons) each.ariaDisabled = String(!steps[targetOf(each)]);
        this.querySelector('output')?.replaceChildren(`${current + 1} of ${steps.length}`);
      });
    }
  }
}
