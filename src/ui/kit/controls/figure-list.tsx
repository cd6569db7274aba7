export const FigureList = ({ of }: { of: readonly (readonly [name: string, value: string | number])[] }): VNode => (
  <dl>
    {of.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
