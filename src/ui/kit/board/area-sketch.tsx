import type { Area, Power } from '../../../rules/crypt-master/model';

/** Three rows of six: `@` is its user, and `x` what it covers. */
const SKETCHES: Record<Area, string> = {
  burst: '...xxx@..xxx...xxx',
  around: '.xxx...x@x...xxx..',
  line: '......@xxxxx......',
  rectangle: '...xxx@..xxx......',
  joined: '...xx.@..x.....x..',
  ground: 'xxxxxxx@xxxxxxxxxx',
};

const FILLS: Record<string, string> = { '@': 'var(--ink)', x: 'var(--tint)', '.': 'var(--raised)' };

const cornerOf = (nth: number): object => ({ x: 10 * (nth % 6), y: 10 * Math.floor(nth / 6) });

/** A power's area or range, in small. Words beside it say the same. */
export function AreaSketch({ area, range }: Pick<Power, 'area' | 'range'>): VNode | null {
  const sketch = area ? SKETCHES[area] : range && `......${`@${'x'.repeat(range)}.....`.slice(0, 6)}......`;
  return sketch ? (
    <svg width="72" height="36" viewBox="0 0 60 30" aria-hidden="true">
      {[...sketch].map((sign, nth) => (
        <rect key={nth} {...cornerOf(nth)} width="9" height="9" rx={sign === '@' ? 5 : 2} fill={FILLS[sign]} />
      ))}
    </svg>
  ) : null;
}
