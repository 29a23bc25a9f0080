/** A one-colour rule. Bit n of each mask is set if n live neighbours bring that outcome. */
export interface LifeRule {
  readonly kind: 'life';
  readonly birth: number;
  readonly survival: number;
}

export type Rule = LifeRule | { readonly kind: 'p2life' };

export const EDGES = ['dead', 'wrap'] as const;
export type Edges = (typeof EDGES)[number];

export const LIFE: LifeRule = { kind: 'life', birth: 1 << 3, survival: (1 << 2) | (1 << 3) };
export const P2LIFE: Rule = { kind: 'p2life' };
