import { useRef } from 'preact/hooks';

/**
 * Rows that a tap can use up, each with a key. One that goes leaves its room behind until the list is next opened, so
 * that a late second tap never lands on the row below.
 */
export function SteadyList({ children }: { children: VNode[] }): VNode {
  const list = useRef<HTMLUListElement>(null);
  const rows = new Map(children.map((row) => [row.key, row]));
  const keys = useRef<VNode['key'][]>([]);
  keys.current = [...new Set([...keys.current, ...rows.keys()])];
  const room = (at: number): number | undefined => list.current?.children[at]?.getBoundingClientRect().height;
  return (
    <ul ref={list} class="columns">
      {keys.current.map(
        (key, at) =>
          rows.get(key) ?? (
            <li key={key} class="gone" style={{ height: `${room(at)}px` }} aria-hidden="true">
              None left
            </li>
          ),
      )}
    </ul>
  );
}
