import { effect } from '@preact/signals';
import { recordLook } from '../kit/look/hero-look';
import { currentHero, preferences } from '../phone';

/** Keeps the page in its theme and in the current hero's colour. Call it before the first render, which it would restyle. */
export function dressPage(): void {
  const { dataset } = document.documentElement;
  effect(() => {
    const look = currentHero.value && recordLook(currentHero.value);
    dataset.theme = preferences.value.theme;
    dataset.colour = look?.colour ?? '';
  });
}
