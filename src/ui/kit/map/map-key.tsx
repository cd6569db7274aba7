import { exitViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { squareName } from '../../../rules/crypt-master/map/squares';
import type { RoomView, Square } from '../../../rules/crypt-master/model';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { ExitSymbol, FeatureSymbol, FoeSymbol } from './symbols';

function entry(symbol: VNode, name: string, { at, hidden }: { at?: Square; hidden?: boolean }, state = ''): VNode {
  return (
    <li>
      <svg class="map map-icon" viewBox="-11 -11 22 22" aria-hidden="true">
        {symbol}
      </svg>
      <span>
        {name}{' '}
        <small>{[at && squareName(at), hidden && 'hidden', state.toLowerCase()].filter(Boolean).join(', ')}</small>
      </span>
    </li>
  );
}

/** How to set a room out: each thing on its map, with its square. */
export function MapKey({ room: { foes, features, exits, layout } }: { room: RoomView }): VNode {
  return (
    <ul class="map-key" aria-label="On the map">
      {foes.map((foe) => entry(<FoeSymbol foe={foe} />, foe.name, foe))}
      {features
        .filter(({ at }) => at)
        .map((each) => entry(<FeatureSymbol {...each} />, each.name, each, stateText(each.kind, each.state)))}
      {exits.map((exit) =>
        entry(
          <g transform={exit.side && 'translate(0 10)'}>
            <ExitSymbol {...exit} side={exit.side && 'north'} kind={exit.kind} />
            {exit.kind === 'gap' && exit.side && <path class="map-walls" d="M-11-10h3m16 0h3" />}
          </g>,
          exitViewText(exit),
          exit,
        ),
      )}
      {layout?.start?.length ? entry(<circle class="map-start" r="5.5" />, 'Heroes start here', {}) : null}
    </ul>
  );
}
