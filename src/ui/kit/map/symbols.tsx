import type { ExitView, FeatureKind, FeatureView, FoeView, Side } from '../../../rules/crypt-master/model';

// What stands on a square, drawn about the square's middle. Shape tells them apart, so they print in black and white.

const FEATURES: Record<FeatureKind, string> = {
  trap: 'M-7 5l2.3-10 2.4 8 2.3-10 2.3 10 2.4-8 2.3 10z',
  lock: 'M-5-1h10v7.5h-10zM-3-1v-2.5a3 3 0 0 1 6 0v2.5M0 1.5v2.5',
  chest: 'M-7 5.5v-7q0-4 4-4h6q4 0 4 4v7zM-7-.5h14M-1.2-2h2.4v3.6h-2.4z',
  lever: 'M-6 6a6 5 0 0 1 12 0zM0 1l3.5-5M2.8-5.5a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0',
  captive: 'M-2.8-4a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0M-5.5 7q0-7 5.5-7t5.5 7z',
  choice: 'M0-7l2 5 5 2-5 2-2 5-2-5-5-2 5-2z',
};

const ENDED: Partial<Record<FeatureView['state'], string>> = { done: 'M1 4l3 3 5-7', failed: 'M2 1l6 6m0-6l-6 6' };

export function FeatureSymbol({ kind, state, hidden }: Pick<FeatureView, 'kind' | 'state' | 'hidden'>): VNode {
  const isSpent = state !== 'untouched' && state !== 'missed';
  return (
    <g class={`map-feature ${kind}${isSpent ? ' spent' : ''}`}>
      {hidden && <circle class="map-secret" r="9.5" />}
      <path d={FEATURES[kind]} transform={hidden ? 'scale(.85)' : undefined} />
      {ENDED[state] && <path class={`map-${state}`} d={ENDED[state]} />}
    </g>
  );
}

/** A symbol beside its name. */
export const MapIcon = ({ of }: { of: VNode }): VNode => (
  <svg class="map" width="24" height="24" viewBox="-11 -11 22 22" aria-hidden="true">
    {of}
  </svg>
);

export const FeatureIcon: typeof FeatureSymbol = (feature) => <MapIcon of={<FeatureSymbol {...feature} />} />;

export const FoeSymbol = ({ foe: { boss, hidden, tag } }: { foe: FoeView }): VNode => (
  <g class={hidden ? 'map-foe hidden' : 'map-foe'}>
    {boss && <path class="map-crown" d="M-7-7l-1.5-6 5 2.5 3.5-4 3.5 4 5-2.5-1.5 6z" />}
    <rect x="-8.5" y="-8.5" width="17" height="17" rx="3.5" />
    <text transform={`scale(${Math.min(1, 1.5 / tag.length)})`}>{tag}</text>
  </g>
);

const TURNS: Record<Side, number> = { north: 0, east: 90, south: 180, west: 270 };

function Door({ kind, side = 'north', locked, secret, hidden }: ExitView): VNode {
  const isBarred = kind === 'door' || locked || secret;
  return (
    <g transform={`rotate(${TURNS[side]}) translate(0 -10)`}>
      {!hidden && <path class="map-gap" d="M-7 0h14" />}
      {isBarred && <rect class={hidden ? 'map-secret' : 'map-door'} x="-7" y="-3.5" width="14" height="7" rx="1" />}
      {locked && !secret && <path class="map-bars" d="M-3.5-3.5v7m3.5 0v-7m3.5 0v7" />}
      {secret && <text transform={`rotate(${-TURNS[side]}) scale(.5)`}>S</text>}
    </g>
  );
}

const badge = (x: number, label: string | number): VNode => (
  <g transform={`translate(${x} 6)`}>
    <circle class="map-badge" r="3.8" />
    <text transform="scale(.42)">{label}</text>
  </g>
);

/** A door whose rooms do not touch lies on the floor, like stairs, with the number of the room beyond. */
export function ExitSymbol(exit: ExitView): VNode {
  const { kind, side, to, hidden, locked, secret } = exit;
  if (side) return <Door {...exit} />;
  return (
    <g>
      <rect class={hidden ? 'map-secret' : 'map-door'} x="-8" y="-8" width="16" height="16" rx="1" />
      <path
        class="map-steps"
        d={kind === 'stairs' ? 'M-6-5h12M-5-1.7h10M-3.5 1.7h7M-2 5h4' : 'M-4 6v-7a4 4 0 0 1 8 0v7z'}
      />
      {locked && <path class="map-bars" d="M-8-8l16 16" />}
      {secret && badge(-6, 'S')}
      {to && badge(6, to)}
    </g>
  );
}
