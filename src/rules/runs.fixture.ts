/** How many cases a property test tries. `npm run test:rules` tries the first fifth of them. */
export const runs = (all) => (import.meta.env.MODE === 'quick' ? Math.ceil(all / 5) : all);
