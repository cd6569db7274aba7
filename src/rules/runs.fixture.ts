/** `npm run test:full` runs each test file that imports this one again, with every case. */
export const IS_FULL = import.meta.env.MODE === 'full';

/** How many cases a long test tries: all of them, or the first few. */
export const runs = (all, few = Math.ceil(all / 5)) => (IS_FULL ? all : few);
