// Search words and links that follow from what a spell or item does, so that homebrew has them too.
import type { Power, Step } from '../model/content';

function wordsOfStep(step: Step): string {
  if (step.do === 'effect') {
    if (step.condition === 'silenced') return 'stop enemy spell';
    const amounts = Object.values(step.modifiers ?? {});
    return amounts.length === 0 ? '' : amounts.some((amount = 0) => amount < 0) ? 'debuff reduce' : 'buff increase';
  }
  if (step.do === 'cure') return `cure ${step.ailment} antidote`;
  if (step.do === 'blast' || step.do === 'volley') return 'area aoe';
  return (
    { heal: 'heal', slay: 'instant kill', summon: 'conjure creature', counter: 'counterspell stop enemy spell' }[
      step.do as string
    ] ?? ''
  );
}

function linkOfStep(step: Step): string {
  if ('ailment' in step) return `rule/${step.ailment}`;
  if (step.do === 'effect') return step.condition || step.aura ? 'rule/conditions rule/effects' : 'rule/effects';
  if (step.do === 'summon') return 'missing/summoned-creatures';
  if (step.do === 'heal') return 'rule/healing';
  return step.do === 'damage' || step.do === 'blast' || step.do === 'volley' ? 'rule/defending' : '';
}

export const wordsOfPower = (power?: Power): string => power?.steps.map(wordsOfStep).join(' ') ?? '';

export const linksOfPower = (power?: Power): string =>
  power ? [...power.steps.map(linkOfStep), power.check || power.resist ? 'rule/checks' : ''].join(' ') : '';
