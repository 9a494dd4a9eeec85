import type { VNode } from 'preact';
import { own } from '../lib/records.ts';
import { Prize, type PrizeProps } from '../room/Prize.tsx';
import { Shelves, type ShelvesProps } from '../room/Shelves.tsx';
import type { GameToy, Toy } from '../room/toy.ts';
import { ToyBox } from '../room/ToyBox.tsx';
import type { Profile } from '../storage/schema.ts';
import { TILES } from './tiles.ts';

// Everything that shows toys is one download, with every game's toys handed to it.

const found = import.meta.glob<Toy[]>('../games/*/toys.ts', { eager: true, import: 'toys' });

/** In the order of the home screen. */
export const TOYS: GameToy[] = TILES.flatMap((game) =>
  (own(found, `../games/${game.id}/toys.ts`) ?? []).map((toy) => ({ ...toy, game })),
);

export const HomeToys = (props: ShelvesProps): VNode => <Shelves {...props} toys={TOYS} />;
export const EndingToys = (props: PrizeProps): VNode => <Prize {...props} toys={TOYS} />;
export const ToyBoxScreen = ({ player }: { player: Profile }): VNode => (
  <ToyBox player={player} toys={TOYS} />
);
