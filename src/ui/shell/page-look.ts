import { effect } from '@preact/signals';
import { route } from '../../app/browser/routes';
import { isDead, isInDanger } from '../../rules/crypt-master/queries';
import { recordLook } from '../kit/look';
import { currentHero, preferences, scene } from '../phone';

/** How the hero on Play stands, which colours the whole page. */
function healthOnPlay(): string {
  const [id = '', now] = [currentHero.value?.id, scene.value];
  if (route.value !== 'play' || !now.creatures.has(id)) return '';
  return isDead(now, id) ? 'dead' : isInDanger(now, id) ? 'danger' : '';
}

/** Keeps the page in its theme and in the current hero's colour. Call it before the first render, which it would restyle. */
export function dressPage(): void {
  const { dataset } = document.documentElement;
  effect(() => {
    const look = currentHero.value && recordLook(currentHero.value);
    const wanted = { theme: preferences.value.theme, colour: look?.colour ?? '', health: healthOnPlay() };
    for (const [name, value] of Object.entries(wanted)) if (dataset[name] !== value) dataset[name] = value;
  });
}
