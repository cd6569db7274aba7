import type { Adventure } from '../model';
import { DROWNED_BELL } from './drowned-bell';
import { GOBLIN_POST } from './goblin-post';
import { WINTER_GUEST } from './winter-guest';

/** The adventures that come with the app, by level. */
export const SHIPPED: readonly Adventure[] = [DROWNED_BELL, GOBLIN_POST, WINTER_GUEST];
